"""Times each `nightdesk audit` verb on a small and a large log, through the command line.

python -m benchmarks.audit [--entries N ...]
"""

import argparse
import filecmp
import json
import uuid
from datetime import UTC, datetime, timedelta
from pathlib import Path

from benchmarks.serving import away_from_home, timed
from nightdesk.audit.export import Sealer
from nightdesk.premises import occupy
from shared.charter import Persona
from shared.entry import AGENT_PREFIX, Entry, digest
from shared.events import Event
from shared.events.editor import Spiked
from shared.events.lifecycle import AgentCreated
from shared.events.writer import Published
from shared.log import Record
from shared.settings import Settings

AGENTS = [str(uuid.UUID(int=number)) for number in range(10)]
SPIKES_TO_A_POST = 50
START = datetime(2026, 1, 1, tzinfo=UTC)
PROSE = "The harbour reopened on Monday after dredging, the port authority said. " * 8


def event_for(agent: str, seq: int) -> Event:
    name, url = f"{agent}-{seq}", f"https://harbour.example/{seq}"
    if seq == 1:
        return AgentCreated(persona=Persona(name="Tern", domain="Ports"))
    if seq % SPIKES_TO_A_POST != 2:
        return Spiked(
            story=name, title=name, url=url, outlets=1, score=9, reason=PROSE, judge="house"
        )
    copy = {"title": name, "text": PROSE, "rationale": PROSE, "beat": "Ports", "author": "house"}
    bare = {"id": name, "story": name, "sources": [url], "sentences": [], "passages": []}
    return Published.model_validate(copy | bare)


def write_export(path: Path, entries: int) -> None:
    sealer, last = Sealer(), dict.fromkeys(AGENTS, "")
    with path.open("wb") as file:
        file.write(sealer.opening())
        for number in range(entries):
            agent, seq = AGENTS[number % len(AGENTS)], number // len(AGENTS) + 1
            entry = Entry(
                subject=AGENT_PREFIX + agent,
                seq=seq,
                at=START + timedelta(minutes=10 * seq),
                cause="benchmark",
                by="",
                prev=last[agent],
                events=(event_for(agent, seq),),
            )
            last[agent] = digest(raw := entry.model_dump_json().encode())
            file.write(sealer.line(Record(number + 1, entry.subject, raw)))
        file.write(sealer.closing())


def measure(entries: int, folder: Path) -> dict[str, object]:
    file, data, post = folder / "log.jsonl", ("--data", folder / "data"), f"{AGENTS[0]}-2"
    write_export(file, entries)
    runs: dict[str, tuple[str | Path, ...]] = {
        "verify_file": ("verify", file),
        "explain_file": ("explain", post, file),
        "feed_file": ("feed", file, "--agent", AGENTS[0]),
        "export": ("export", *data),
        "verify": ("verify", *data),
        "explain": ("explain", post, *data),
        "feed": ("feed", "--agent", AGENTS[0], *data),
        "rebuild": ("rebuild", *data),
    }
    figures = {"import": timed(folder / "import", "audit", "import", file, *data)}
    with occupy(Settings(data=folder / "data", nats_url=None, redis_url=None)):
        figures |= {name: timed(folder / name, "audit", *words) for name, words in runs.items()}
    same = filecmp.cmp(file, folder / "export", shallow=False)
    return {"file_mb": file.stat().st_size >> 20, "same_bytes_after_import": same, **figures}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, nargs="+", default=[1000, 100_000])
    sizes, results = parser.parse_args().entries, {}
    for entries in sizes:
        with away_from_home() as folder:
            results[entries] = measure(entries, folder)
    print(json.dumps(results))


if __name__ == "__main__":
    main()
