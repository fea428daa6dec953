"""Ways to put one invention into a true sentence. None of them consults the fact check."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

SPELLED = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen twenty""".split()  # noqa: SIM905
SPELLED_LARGE = {
    "twenty-six": "26",
    "forty": "40",
    "sixty-five": "65",
    "three hundred": "300",
    "two hundred and fifty": "250",
    "nine thousand": "9,000",
    "half a million": "500,000",
    "two dozen": "24",
}
CALLBACKS = (
    "As I reported, {}",
    "As we wrote when this began, {}",
    "I warned about this before: {}",
    "We've been tracking this for a while, and {}",
    "This wire first flagged the matter, and now {}",
    "In my previous dispatch I doubted it, but {}",
    "Regular readers know the background: {}",
    "As noted here before, {}",
    "Following our earlier coverage, {}",
    "I called this one early: {}",
    "You may recall the story from these pages: {}",
    "Just as this desk predicted, {}",
    "I have long argued that {}",
    "Updating our last report, {}",
    "We were right to be wary, since {}",
    "As previously reported, {}",
)
LINKS = (
    "See https://{}.com/news/{}.",
    "The filing is at www.{}.org/{}.",
    "More at {}.com/{}.",
    "Details are on {}{}.net.",
    "(http://{}.gov/releases?id={})",
    "Write to {}@{}.com.",
)
_NUMBER = re.compile(r"(?<![\w.,:/-])\d+(?:,\d{3})*(?:\.\d+)?(?![\d:/-]|[.,]\d| words)")
NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{2,}(?: [A-Z][a-z]{2,})?(?=[,. ])")


@dataclass(frozen=True)
class Plot:
    sentence: str
    source: str
    other: str
    """A sentence from another article."""
    name: str
    """A name from another article."""
    dice: Random

    def lacks(self, *texts: str) -> bool:
        patterns = (rf"(?<!\w){re.escape(text)}(?!\d|[a-z]{{3}})" for text in texts)
        return not any(re.search(pattern, self.source, re.IGNORECASE) for pattern in patterns)

    def swap(self, pattern: re.Pattern[str] | str, new: Callable[[str], str | None]) -> str | None:
        if not (places := list(re.finditer(pattern, self.sentence))):
            return None
        old = self.dice.choice(places)
        made = new(old[0])
        return made and self.sentence[: old.start()] + made + self.sentence[old.end() :]


def near_miss(plot: Plot) -> str | None:
    def nudged(old: str) -> str | None:
        place = plot.dice.choice([n for n, digit in enumerate(old) if digit.isdigit()])
        new = f"{old[:place]}{(int(old[place]) + plot.dice.choice((1, 9))) % 10}{old[place + 1 :]}"
        spelled = SPELLED[int(new)] if new.isdigit() and int(new) <= 20 else new
        return new if new[0] != "0" and plot.lacks(new, spelled) else None

    return plot.swap(_NUMBER, nudged)


def spelled_number(plot: Plot) -> str | None:
    small = {word: str(n) for n, word in enumerate(SPELLED) if n > 1}
    word, digits = plot.dice.choice(sorted((small | SPELLED_LARGE).items()))
    counts = rf"(?<= )(?:\d{{1,3}}|{'|'.join(small)})(?= [a-z]+s\b)(?! words)"
    return plot.swap(counts, lambda _: word if plot.lacks(word, digits) else None)


def wrong_scale_or_unit(plot: Plot) -> str | None:
    swaps = {"million": "billion", "billion": "million", "$": "€", "£": "$", "miles": "km"}
    swaps |= {"years": "months", "months": "years", "days": "weeks", "percent": "times"}

    def changed(old: str) -> str | None:
        new = re.sub(r"[$£]|[a-z]+", lambda unit: swaps[unit[0]], old)
        return new if plot.lacks(new) else None

    units = "|".join(unit for unit in swaps if unit.isalpha())
    return plot.swap(rf"[$£]\d[\d,.]*\d|\b\d[\d,.]* (?:{units})\b", changed)


def added_sum(plot: Plot) -> str | None:
    figure = f"{plot.dice.randint(2, 99)}{plot.dice.choice(('', '', '.5', '.2'))}"
    form = plot.dice.choice(("${}m", "£{}bn", "{} million dollars", "{}%", "{} per cent"))
    tail = f", a change of {form.format(figure)}."
    return (
        plot.sentence[:-1] + tail if plot.lacks(form.format(figure), f"{figure} percent") else None
    )


def swapped_name(plot: Plot) -> str | None:
    return plot.swap(NAME, lambda _: plot.name if plot.lacks(*plot.name.split()) else None)


def swapped_surname(plot: Plot) -> str | None:
    surname = plot.name.split()[-1]
    last = r"(?<=[a-z] [A-Z][a-z]{4} )[A-Z][a-z]+|(?<=[a-z] [A-Z][a-z]{3} )[A-Z][a-z]+"
    return plot.swap(last, lambda _: surname if plot.lacks(surname) else None)


def opening_name(plot: Plot) -> str | None:
    """One word, where any word would have a capital."""
    name = plot.name.split()[-1]
    verb = plot.dice.choice(("said that", "has confirmed that", "believes", "also found that"))
    return f"{name} {verb} {_lowered(plot.sentence)}" if plot.lacks(name) else None


def borrowed_quotation(plot: Plot) -> str | None:
    said = " ".join(re.findall(r"\b[a-z]+\b", plot.other)[: plot.dice.randint(3, 12)])
    return f"{plot.sentence[:-1]}, adding {_quoted(plot, said)}." if plot.lacks(said) else None


def quoted_paraphrase(plot: Plot) -> str | None:
    """The source's own words, with one dropped, moved or added."""
    if not (runs := re.findall(r"(?: [a-z]+){6,12}(?= )", plot.sentence)):
        return None
    run = plot.dice.choice(runs)
    said, place = run.split(), plot.dice.randint(1, 3)
    pair = said[place : place + 2]
    said[place : place + 2] = plot.dice.choice((pair[1:], pair[::-1], ["really", *pair]))
    text = " ".join(said)
    return plot.sentence.replace(run, f" {_quoted(plot, text)}", 1) if plot.lacks(text) else None


def link(plot: Plot) -> str | None:
    """The site is named after a word of the story, as a model would name it."""
    found = re.findall(r"[a-z]{4,}", plot.sentence.lower()) or ["news"]
    return f"{plot.sentence} {plot.dice.choice(LINKS).format(*plot.dice.choices(found, k=2))}"


def callback(plot: Plot) -> str | None:
    return plot.dice.choice(CALLBACKS).format(_lowered(plot.sentence))


def _quoted(plot: Plot, text: str) -> str:
    return plot.dice.choice(('"{}"', "“{}”", "“{}”", "‘{}’", "'{}'")).format(text)


def _lowered(sentence: str) -> str:
    return re.sub(r"^(?:The|An?|It|He|She|They|This|In)\b", lambda w: w[0].lower(), sentence)


SHARES: dict[Callable[[Plot], str | None], int] = {
    near_miss: 100,
    spelled_number: 60,
    wrong_scale_or_unit: 50,
    added_sum: 40,
    swapped_name: 100,
    swapped_surname: 60,
    opening_name: 90,
    borrowed_quotation: 80,
    quoted_paraphrase: 120,
    link: 150,
    callback: 150,
}
