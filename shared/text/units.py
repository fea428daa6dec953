"""The scales, currencies and measures that stand beside a figure."""

import re

SCALES = {
    word: scale
    for scale, spellings in {
        12: "dozen",
        10**2: "hundred",
        10**3: "thousand k",
        10**5: "lakh",
        10**6: "million m mn mln",
        10**7: "crore",
        10**9: "billion b bn bln",
        10**12: "trillion t tn trn",
    }.items()
    for word in spellings.split()
}
_SIGNS = {
    "AUD": r"AU?\$|AUD",
    "CAD": r"CA?\$|CAD",
    "HKD": r"HK\$|HKD",
    "USD": r"\$|USD",
    "GBP": "£|GBP",
    "EUR": "€|EUR",
    "JPY": "¥|JPY",
    "CNY": "CNY|RMB",
    "INR": r"₹|INR|Rs\.?",
}
_CURRENCIES = {
    "AUD": "australian dollars?|aud",
    "CAD": "canadian dollars?|cad",
    "HKD": "hong kong dollars?|hkd",
    "USD": r"(?:u\.?s\.? )?dollars?|usd",
    "GBP": "pounds?|gbp",
    "EUR": "euros?|eur|€",
    "JPY": "yen|jpy",
    "CNY": "yuan|renminbi|cny",
    "INR": "rupees?|inr",
    "RUB": "ro?ubles?",
    "CHF": "(?:swiss )?francs?|chf",
    "BTC": "bitcoins?|btc",
}
_SHARES = {"points": "percentage[ -]points?", "bps": "basis[ -]points?", "%": "%|per ?cent|pct"}
_MEASURES = {
    "mph": "mph|miles (?:per|an) hour",
    "km/h": "km/h|kph|kilomet(?:er|re)s (?:per|an) hour",
    "km": "km|kilomet(?:er|re)s?",
    "mile": "miles?",
    "metre": "met(?:er|re)s?",
    "cm": "cm|centimet(?:er|re)s?",
    "nm": "nm|nanomet(?:er|re)s?",
    "foot": "ft|foot|feet",
    "inch": "inch(?:es)?",
    "kg": "kgs?|kilos?|kilograms?",
    "tonne": "(?:metric )?ton(?:ne)?s?",
    "acre": "acres?",
    "hectare": "hectares?",
    "°C": "°? ?C|(?:degrees )?celsius",
    "°F": "°? ?F|(?:degrees )?fahrenheit",
    **{
        f"{p[0].upper()}Wh": f"{p[0]}wh|{p}watt[ -]hours?" for p in ("kilo", "mega", "giga", "tera")
    },
    **{f"{p[0].upper()}W": f"{p[0]}w|{p}watts?" for p in ("kilo", "mega", "giga", "tera")},
    **{f"{p[0].upper()}B": f"{p[0]}b|{p}bytes?" for p in ("kilo", "mega", "giga", "tera", "peta")},
    **{span: f"{span}s?" for span in ("second", "minute", "hour", "day", "week", "month", "year")},
}
_AFTER = _CURRENCIES | _SHARES | _MEASURES
_FOLLOWING = re.compile(
    rf"[ \xa0-]?(?:{'|'.join(f'({spellings})' for spellings in _AFTER.values())})(?![^\W\d])",
    re.IGNORECASE,
)
_LEADING = re.compile(rf"(?:{'|'.join(f'({signs})' for signs in _SIGNS.values())}) ?$")
_LONGEST_SIGN = 4


def unit_before(text: str, start: int) -> tuple[str, str]:
    """The currency, and its sign as written."""
    found = _LEADING.search(text, max(start - _LONGEST_SIGN, 0), start)
    return (list(_SIGNS)[found.lastindex - 1], found[0]) if found and found.lastindex else ("", "")


def unit_after(text: str, end: int) -> tuple[str, int]:
    """The unit, and how many characters it takes."""
    found = _FOLLOWING.match(text, end)
    return (
        (list(_AFTER)[found.lastindex - 1], len(found[0])) if found and found.lastindex else ("", 0)
    )


def is_measure(unit: str) -> bool:
    """Prose may leave a measure to be understood, but never a currency or a percentage."""
    return unit in _MEASURES
