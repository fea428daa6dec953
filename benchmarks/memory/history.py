"""A seeded year of a newsroom: follow-ups, corrections, stances borne out and stances reversed."""

import random
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from importlib.resources import files
from itertools import product

import yaml

from benchmarks.memory.workload import Probe, Workload
from services.memory.records import records_of
from services.writer.stand import Stand, stance_events
from shared.entry import AGENT_PREFIX, Entry
from shared.events.writer import DispatchKind, Passage, Published, Sentence
from shared.state.stances import Stance

START = datetime(2030, 1, 1, tzinfo=UTC)
NOW = START + timedelta(days=360)
PLOTS: list[dict[str, str]] = yaml.safe_load(files(__package__).joinpath("plots.yaml").read_bytes())
OUTLETS = ("The Harbour Post", "Meridian News", "The Daily Ledger", "Northern Courier")
_HEADS = ("Al", "Bren", "Cor", "Dal", "Ever", "Fen", "Gal", "Hal", "Ist", "Jor", "Kel", "Lum")
_TAILS = ("vex", "dara", "mont", "quist", "tano", "wick", "sora", "brook", "zen", "ford")
_GIVEN = ("Ana", "Bram", "Chidi", "Dara", "Emil", "Farah", "Goran", "Hana")
PLOTS_A_FIRM = 3


class Story:
    """One agent's coverage of one firm's plot, and the truth about it."""

    def __init__(self, agent: str, firm: str, boss: str, plot: int, dice: random.Random) -> None:
        self.entries: list[Entry] = []
        self.withdrawn: list[str] = []
        self.probes: list[Probe] = []
        self._agent, self._firm, self._boss, self._dice = agent, firm, boss, dice
        self._plot, self._id = PLOTS[plot], f"{agent} {firm} {plot}"
        self._at = START + timedelta(days=dice.uniform(0, 300))
        self._tell(dice.choice(("alone", "borne out", "reversed", "corrected")))

    def _tell(self, arc: str) -> None:
        titles = [self._filled(title) for title in self._plot["titles"]]
        figure, view, forecast = map(self._say, ("figure", "view", "forecast"))
        self._file(titles[0], [figure, self._say("detail"), forecast], Stand(text=view))
        self.withdrawn.append(forecast)
        first, then = self._at, [figure, view]
        held = Stance(id=f"{self._id} 0", text=view, belief=None, taken_at=first, last_at=first)
        if arc != "alone":
            self.withdrawn.append(figure)
            while figure == then[0]:
                figure = self._say("figure")
        if arc == "corrected":
            self._file(f"Correction: {titles[0]}", [f"Correction: {figure}"], None, "correction")
            then[0] = figure
        elif arc != "alone":
            self._file(titles[1], [figure], Stand(text=view, earlier=held), "follow_up")
        if arc == "reversed":
            self.withdrawn.append(view)
            view = self._say("contrary")
            stand = Stand(text=view, earlier=held, admission="That was wrong.")
            self._file(titles[2], [], stand, "follow_up")
        self._ask("figure", self._say("ask_figure"), [figure])
        self._ask("stance", self._say("ask_view"), [view])
        self._ask(
            "running story", titles[2], [*titles[: len(self.entries) - (arc == "corrected")], view]
        )
        self._ask("by its boss", self._say("ask_figure", f"the company of {self._boss}"), [figure])
        sort, truth = self._dice.choice(list(zip(("ask_figure", "ask_view"), then, strict=True)))
        self._ask("as of", self._say(sort), [truth], first + timedelta(hours=12))

    def _say(self, line: str, who: str = "") -> str:
        return self._filled(self._plot[line], who)

    def _filled(self, form: str, who: str = "") -> str:
        figure = self._dice.randrange(100, 1000)
        return form.format(firm=self._firm, boss=self._boss, who=who or self._firm, n=figure)

    def _ask(self, sort: str, query: str, truth: list[str], as_of: datetime | None = None) -> None:
        self.probes.append(Probe(self._agent, query, tuple(truth), sort, self._id, as_of))

    def _file(
        self, title: str, facts: Sequence[str], stand: Stand | None, kind: DispatchKind = "dispatch"
    ) -> None:
        self._at += timedelta(days=self._dice.uniform(1, 8))
        post, outlet = f"{self._id} {len(self.entries)}", self._dice.choice(OUTLETS)
        url = f"https://news.example/{self._dice.getrandbits(40)}"
        copy = [
            Sentence(text=f"{fact}, {outlet} reports.", kind="fact", passages=(0,))
            for fact in facts
        ] + ([Sentence(text=stand.text, kind="opinion")] if stand else [])
        published = Published(
            id=post,
            story=self._id,
            kind=kind,
            refers_to=f"{self._id} {len(self.entries) - 1}" if self.entries else None,
            beat="Business",
            title=title,
            text=" ".join(sentence.text for sentence in copy),
            rationale="It stood alone.",
            sources=(url,),
            sentences=tuple(copy),
            passages=(Passage(url=url, publisher=outlet, text=". ".join(facts)),),
            author="house",
        )
        events = (published, *stance_events(post, stand))
        subject = AGENT_PREFIX + self._agent
        self.entries.append(
            Entry(subject=subject, seq=0, at=self._at, cause="draft", by="", prev="", events=events)
        )


def stories(agent: str, firms: int, seed: int) -> Iterator[Story]:
    """Agents with one seed cover the same firms, with figures and fortunes of their own."""
    world, dice = random.Random(seed), random.Random(f"{seed} {agent}")
    names = ["".join(name) for name in product(_HEADS, _TAILS, ("", "ia", "on", "is", "el"))]
    drawn = world.sample(names, len(names))
    for firm, surname in zip(drawn[:firms], reversed(drawn), strict=False):
        boss = f"{world.choice(_GIVEN)} {surname}"
        for plot in world.sample(range(len(PLOTS)), PLOTS_A_FIRM):
            yield Story(agent, firm, boss, plot, dice)


def history(seed: int, firms: int = 30) -> Workload:
    load, entries = Workload("newsroom", NOW), []
    for agent in ("first", "second"):
        for story in stories(agent, firms, seed):
            entries += story.entries
            load.probes += story.probes
            load.withdrawn[agent] += story.withdrawn
    load.filings = [records_of(entry) for entry in sorted(entries, key=lambda entry: entry.at)]
    return load
