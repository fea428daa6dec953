"""Entailment by a model on this machine, which needs the `entailment` extra."""

from collections.abc import Sequence
from functools import cache, lru_cache
from importlib import import_module

from services.writer.check.premises import Premises
from shared.errors import NightdeskError
from shared.text.prose import sentences

DEFAULT_MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
PINNED = {DEFAULT_MODEL: "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"}
THRESHOLD = 0.5
"""A sentence must be more likely entailed than not."""
MOST_TOKENS = 384
BATCH = 8

_premises = lru_cache(maxsize=64)(Premises)


class LocalJudge:
    def __init__(self, model: str) -> None:
        try:
            self._torch, transformers = import_module("torch"), import_module("transformers")
        except ImportError:
            raise NightdeskError(
                "Local entailment needs an extra. In Nightdesk's folder, run: "
                "pip install '.[entailment]'"
            ) from None
        # Several times faster where the processor has it, and far slower where it has not.
        precision = "bfloat16" if self._torch.cpu._is_avx512_bf16_supported() else "float32"
        try:
            pin = {"revision": PINNED.get(model)}
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(model, **pin)
            self._model = transformers.AutoModelForSequenceClassification.from_pretrained(
                model, dtype=precision, use_safetensors=True, **pin
            )
        except (OSError, ValueError) as error:
            raise NightdeskError(
                f"Cannot load the entailment model {model} ({type(error).__name__}). If this "
                "machine is offline, set NIGHTDESK_ENTAILMENT_MODEL to a folder that holds it."
            ) from None
        labels = {label.lower(): n for n, label in self._model.config.id2label.items()}
        if "entailment" not in labels:
            raise NightdeskError(f"The model {model} has no label called entailment.")
        self._entailed = labels["entailment"]

    def findings(self, facts: Sequence[tuple[str, str]]) -> list[list[str]]:
        """For each (claim, source), its sentences that do not follow. A lead-in asserts nothing."""
        pairs = [
            [(_premises(source).premise(s), s) for s in sentences(claim) if not s.endswith(":")]
            for claim, source in facts
        ]
        likely = self._likelihoods({pair for of_one in pairs for pair in of_one})
        return [
            [
                f"The source does not bear out: {pair[1]}"
                for pair in of_one
                if likely[pair] < THRESHOLD
            ]
            for of_one in pairs
        ]

    def _likelihoods(self, pairs: set[tuple[str, str]]) -> dict[tuple[str, str], float]:
        # Like lengths go together, so that little of a batch is padding.
        ordered = sorted(pairs, key=lambda pair: (len(pair[0] + pair[1]), pair))
        found: list[float] = []
        for start in range(0, len(ordered), BATCH):
            premises, claims = map(list, zip(*ordered[start : start + BATCH], strict=True))
            given = self._tokenizer(
                premises,
                claims,
                padding=True,
                truncation=True,
                max_length=MOST_TOKENS,
                return_tensors="pt",
            )
            with self._torch.inference_mode():
                found += self._model(**given).logits.float().softmax(-1)[:, self._entailed].tolist()
        return dict(zip(ordered, found, strict=True))


local_judge = cache(LocalJudge)
