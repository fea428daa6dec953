"""Events of a newsroom's real sizes, in nonsense words that compress no better than news does."""

import random
import uuid
from collections.abc import Iterator
from datetime import datetime
from string import ascii_lowercase

from shared.events import Event
from shared.events.discovery import CandidateFound, CycleLogged
from shared.events.editor import HOUSE, Held, Selected, Spiked
from shared.events.stances import StanceTaken
from shared.events.writer import Passage, Published, Sentence
from shared.report import Report

SPIKES_EACH = 50
_dice = random.Random(7)
_WORDS = ["".join(_dice.choices(ascii_lowercase, k=_dice.randint(3, 9))) for _ in range(5000)]


def _prose(words: int) -> str:
    return " ".join(_dice.choices(_WORDS, k=words)).capitalize() + "."


def post_id(number: int) -> str:
    return str(uuid.UUID(int=number))


def dispatch(number: int) -> Published:
    """As long as a model's: 2 KB in the feed. Every fifth is a follow-up."""
    url = f"https://example.com/{number}/{SPIKES_EACH + 1}"
    sentences = tuple(Sentence(text=_prose(24), kind="fact", passages=(n,)) for n in range(8))
    return Published(
        id=post_id(number),
        story=f"{number}-{SPIKES_EACH + 1}",
        kind="dispatch" if number % 5 else "follow_up",
        refers_to=None if number % 5 else post_id(number - 3),
        beat="Ports",
        title=_prose(11),
        text="Harbour " + " ".join(sentence.text for sentence in sentences),
        rationale=_prose(76),
        sources=(url,),
        sentences=sentences,
        passages=tuple(Passage(url=url, publisher="Example", text=_prose(30)) for _ in sentences),
        author=HOUSE,
    )


def slot(number: int, now: datetime) -> Iterator[Event]:
    """Eight hours of a newsroom, ending in a dispatch."""
    yield CycleLogged(trigger="clock", outcome="found", why=_prose(8), screened=600, found=52)
    for place in range(SPIKES_EACH + 2):
        story, title, url = f"{number}-{place}", _prose(11), f"https://example.com/{number}/{place}"
        report = Report(
            url=url, publisher="Example", title=title, summary=_prose(30), published=now
        )
        yield CandidateFound(story=story, beat="Ports", fit=0.5, outlets=1, reports=(report,))
        verdict = {"story": story, "title": title, "url": url, "outlets": 1, "score": place}
        verdict |= {"reason": _prose(18), "judge": HOUSE, "until": now}
        kind = Spiked if place < SPIKES_EACH else Held if place == SPIKES_EACH else Selected
        yield kind.model_validate(verdict)
    yield dispatch(number)
    yield StanceTaken(post=post_id(number), text=_prose(20))
