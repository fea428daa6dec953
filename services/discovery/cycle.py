"""An agent's cycle: queue its searches, screen what is new, and log the outcome."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from services.discovery.beat import Beat, probes_for
from services.discovery.screen import FEWEST_OPEN, Screen, open_candidates
from services.discovery.stories import Own, Stories
from services.discovery.supply import Supply
from shared.cadence import CYCLE
from shared.charter import Charter
from shared.embeddings import embedder
from shared.events import Event
from shared.events.discovery import CandidateCorroborated, CandidateFound, CycleLogged
from shared.newsroom import Newsroom
from shared.state.agent import Agent

QUERIES_A_CYCLE = 2
QUIET_ENTRY_EVERY = timedelta(hours=1)
NEWBORN = timedelta(minutes=2)
NEWBORN_CYCLE = timedelta(seconds=4)
"""A new agent looks again as its first searches return, so that its first post does not wait."""


@dataclass
class Watch:
    """What is remembered of an agent between cycles. Losing it costs one early cycle."""

    charter: Charter
    own: Own
    screen: Screen
    due: datetime | None = None
    cycles: int = 0
    screened: int = 0


class Cycles:
    def __init__(self, room: Newsroom, stories: Stories, supply: Supply) -> None:
        self._room, self._stories, self._supply = room, stories, supply
        self._watches: dict[str, Watch] = {}

    async def step(self, agent_id: str) -> datetime | None:
        journal = self._room.agent(agent_id)
        agent, now = await journal.read(), self._room.clock.now()
        if not (agent.working and agent.persona and agent.charter):
            self._watches.pop(agent_id, None)
            return None
        watch = await self._watch(agent_id, agent.persona.domain, agent.charter)
        if watch.due and now < watch.due and not agent.requested:
            return watch.due
        widened = len(open_candidates(agent.desk, now)) < FEWEST_OPEN
        newborn = not agent.wire.filed and now - (agent.created_at or now) < NEWBORN
        self._supply.want(
            agent_id, watch.charter, queries_for(watch.charter, now, widened), newborn
        )
        if not self._supply.ready:
            return now + timedelta(seconds=1)
        watch.cycles += 1
        screened = watch.screen.look(agent.desk, now)
        if not watch.due and (last := agent.last_cycle_at):
            # A new screen goes over every fresh story, and earlier cycles counted most of them.
            arrivals = self._stories.since(0, watch.own)
            screened = len({new.story for new in arrivals if new.report.published > last})
        watch.screened += screened
        # Most cycles have nothing to log, and then the log need not be asked again.
        events = self._outcome(watch, agent, now, widened)
        seq = agent.seq

        def outcome(latest: Agent, at: datetime) -> list[Event]:
            return events if latest.seq == seq else self._outcome(watch, latest, at, widened)

        if events and (entry := await journal.decide("cycle", outcome)):
            watch.cycles = watch.screened = 0
            for event in entry.events:
                if isinstance(event, CandidateFound | CandidateCorroborated) and (
                    story := watch.screen.story(event.story)
                ):
                    self._supply.read(story)
        watch.screen.logged(journal.state.desk, now)
        watch.due = now + (NEWBORN_CYCLE if newborn else CYCLE)
        return watch.due

    async def _watch(self, agent_id: str, domain: str, charter: Charter) -> Watch:
        watch, own = self._watches.get(agent_id), self._supply.own(agent_id)
        if not watch or (watch.charter, watch.own) != (charter, own):
            model = embedder(self._room.settings.embedding_model)
            beat = Beat(domain, charter, await model.embed_aside(probes_for(domain, charter)))
            watch = self._watches[agent_id] = Watch(charter, own, Screen(beat, self._stories, own))
        return watch

    def _outcome(self, watch: Watch, agent: Agent, now: datetime, widened: bool) -> list[Event]:
        if not agent.working:
            return []
        found = watch.screen.offers(agent.desk, now, widened)
        grown = watch.screen.corroborations(agent.desk, now)
        down = self._supply.down()
        logged = CycleLogged(
            trigger=agent.requested or "clock",
            outcome="found" if found or grown else "no_sources" if down else "quiet",
            why=_why(found, len(grown), down, widened),
            cycles=watch.cycles,
            screened=watch.screened,
            found=len(found),
            widened=widened,
        )
        return [] if says_nothing_new(logged, agent, now) else [*found, *grown, logged]


def queries_for(charter: Charter, now: datetime, widened: bool) -> list[str]:
    """Rotates by the clock, so agents with one plan ask together and a restart keeps its place."""
    if "searches" in charter.without:
        return []
    plan = [*charter.queries, *charter.beats]
    count = QUERIES_A_CYCLE * (2 if widened else 1)
    start = int(now.timestamp() // CYCLE.total_seconds()) * QUERIES_A_CYCLE
    turn = [plan[(start + step) % len(plan)] for step in range(count)]
    return list(dict.fromkeys([plan[0], *turn] if widened else turn))


def says_nothing_new(cycle: CycleLogged, agent: Agent, now: datetime) -> bool:
    last, at = agent.last_cycle, agent.last_cycle_at
    if agent.requested or cycle.outcome == "found" or not (last and at):
        return False
    return (last.outcome, last.why) == (cycle.outcome, cycle.why) and now - at < QUIET_ENTRY_EVERY


def _why(found: list[CandidateFound], grown: int, down: str | None, widened: bool) -> str:
    if found or grown:
        parts = [f"{len(found)} new on the beat"] * bool(found)
        return ", ".join(parts + [f"{grown} taken up more widely"] * bool(grown)) + "."
    return down or f"Nothing new on the beat{', even with a wider search' if widened else ''}."
