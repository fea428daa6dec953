"""Health, as Prometheus gauges of the whole wire. What could not be read is left out."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from prometheus_client.core import GaugeMetricFamily, Metric

from services.gateway.health.report import health_of
from services.gateway.health.staffing import AT_WORK
from services.gateway.store import Store
from services.gateway.views import Views
from shared.newsroom import Newsroom


async def wire_gauges(room: Newsroom, store: Store) -> list[Metric]:
    return list(_gauges(await health_of(room, Views(room.log, store))))


def _gauges(health: dict[str, Any]) -> Iterator[Metric]:
    parts = {name: state == "up" for name, state in health["parts"].items()}
    yield _each("part_up", "1 if it answers and is level with the log.", "part", parts)
    if parts["redis"]:
        yield _one("agents", "Agents not deleted.", health["agents"])
        yield _one("posts", "Their dispatches.", health["posts"])
        yield _one("silent_agents", "Agents that should have filed.", health["silent"]["count"])
        yield _one("unreadable_messages", "Messages set aside.", health["unreadable"]["count"])
    if health["lag"] is not None:
        yield _one("projector_lag_messages", "Messages not yet in Redis.", health["lag"])
    if services := health["services"]:
        at_work = {name: one["state"] in AT_WORK for name, one in services.items()}
        parked = {name: one["parked"]["count"] for name, one in services.items()}
        yield _each("service_up", "1 if an instance is heard and not failing.", "service", at_work)
        yield _each("parked_agents", "Agents whose step keeps failing.", "service", parked)
    if sources := health["sources"]:
        states = Counter(dict.fromkeys(("ok", "stale", "failing"), 0))
        states.update(one["state"] for one in sources["each"])
        yield _each("sources", "Sources in each state.", "state", states)
        yield _one("sources_down", "1 if no source is answering.", bool(sources["down"]))
    unsent = {one["destination"]: one["failing"] for one in health["deliveries"] or ()}
    yield _each(
        "failing_deliveries", "Dispatches that wait for another try.", "destination", unsent
    )
    models = {f"{one['provider']}/{one['model']}": one for one in health["models"] or ()}
    for name, key, meaning in (
        ("model_tokens", "tokens", "Tokens in the last 24 hours."),
        ("model_budget_used_ratio", "used", "The share of its daily budget that is gone."),
    ):
        yield _each(name, meaning, "model", {model: one[key] for model, one in models.items()})
    troubled = {model: bool(one["trouble"]) for model, one in models.items()}
    yield _each("model_troubled", "1 if its last call failed.", "model", troubled)


def _one(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"nightdesk_{name}", meaning, value)


def _each(name: str, meaning: str, label: str, values: Mapping[str, float]) -> Metric:
    family = GaugeMetricFamily(f"nightdesk_{name}", meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family
