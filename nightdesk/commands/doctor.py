"""`nightdesk doctor`."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import aclosing

import msgspec

from nightdesk.deployment import deployment_at
from nightdesk.examination import configuration, machinery, suppliers, workings
from nightdesk.examination.findings import Finding
from nightdesk.premises import DataOption, premises, settings_for
from nightdesk.terminal import one_line
from services.gateway.health.report import health_of
from services.gateway.health.staffing import staffing_of
from services.gateway.store import Store
from services.gateway.views import Views
from shared.errors import NightdeskError
from shared.log import Unreadable
from shared.newsroom import Newsroom, connect
from shared.runtime.faults import OUTAGES, cause_of
from shared.settings import Settings


def doctor(url: str | None = None, /, *, data: DataOption = None) -> None:
    """Check servers, sources and models, or that a deployment is ready for an outside evaluator.

    Parameters
    ----------
    url
        A deployment, to be checked from outside. Default: the wire in the data folder.
    """
    if url and data:
        raise NightdeskError("Give a URL or --data, not both.")
    if url:
        with deployment_at(url) as client:
            failed = _shown(workings.as_an_evaluator(client))
    else:
        failed = asyncio.run(_examine(settings_for(data)))
    if failed:
        raise NightdeskError(f"{failed} {'thing needs' if failed == 1 else 'things need'} mending.")
    print("Ready for an outside evaluator." if url else "Nothing needs mending.")


def _shown(findings: Iterable[Finding]) -> int:
    """Returns how many failed."""
    failed = 0
    for grade, subject, said in findings:
        print(f"{grade:<5} {one_line(subject):<11} {one_line(said)}", flush=True)
        failed += grade == "FAIL"
    return failed


async def _examine(asked: Settings) -> int:
    failed = _shown(
        [
            *configuration.of_settings(),
            configuration.of_terms(asked),
            machinery.of_embeddings(asked),
        ]
    )
    try:
        async with premises(asked) as settings:
            failed += _shown([await machinery.of_redis(settings)])
            async with connect(settings) as room:
                async for finding in _of_wire(room):
                    failed += _shown([finding])
    except (NightdeskError, *OUTAGES) as error:
        said = str(error) if isinstance(error, NightdeskError) else cause_of(error)
        failed += _shown([Finding("FAIL", "wire", said)])
        if isinstance(error, Unreadable):
            _shown([workings.IF_UNREADABLE])
    return failed


async def _of_wire(room: Newsroom) -> AsyncIterator[Finding]:
    async for finding in machinery.of_nats(room):
        yield finding
    services = await staffing_of(room)
    for finding in await suppliers.of_sources(room, bool(services["discovery"]["instances"])):
        yield finding
    for finding in (of_models := [one async for one in suppliers.of_models(room)]):
        yield finding
    if not any(one["instances"] for one in services.values()):
        yield Finding("warn", "services", "None is running. `nightdesk up` starts them.")
        return
    for finding in workings.of_services(services):
        yield finding
    if room.settings.redis_url:
        async with aclosing(Store(room.settings)) as store:
            served = msgspec.json.encode(await health_of(room, Views(room.log, store)))
        for finding in workings.of_filing(msgspec.json.decode(served)):
            if _about(finding) not in map(_about, of_models):
                yield finding


def _about(finding: Finding) -> tuple[str, str, str]:
    """A model that fails its check has usually failed its last call too. That is one fault."""
    return finding.grade, finding.subject, finding.said.partition(": ")[0]
