import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

import httpx

from services.gateway.port import free_port
from shared.runtime import probes as probing
from shared.runtime.roll_call import FAILING_AFTER, ROUND, Duty
from shared.settings import Settings


async def test_a_standby_is_ready_and_a_failing_service_is_only_alive(room):
    probes = probing.Probes(room, [duty := Duty("discovery")])
    for state, ready in (("starting", 503), ("standby", 200), ("working", 200)):
        duty.become(state)
        assert (await probes.reply("/readyz"))[0] == ready
    for _ in range(FAILING_AFTER):
        duty.park("an-agent", "Its own trouble.")
    assert probes.unready() is None
    for _ in range(FAILING_AFTER):
        duty.park(ROUND, "Redis is away.")
    assert probes.unready() == "discovery is failing. Redis is away."
    assert (await probes.reply("/livez"))[0] == 200


async def test_a_process_that_will_never_reconnect_is_not_alive(room):
    await room.nats.close()
    assert (await probing.Probes(room).reply("/livez"))[0] == 503


async def test_a_process_whose_loop_is_stuck_is_not_alive(monkeypatch):
    monkeypatch.setattr(probing, "PATIENCE_SECONDS", 0.5)
    port = free_port(Settings(port=0))

    def ask():
        return httpx.get(f"http://127.0.0.1:{port}/livez", trust_env=False, verify=False)

    async with probing.probed(Settings(probe_port=port)):
        with ThreadPoolExecutor(1) as thread:
            assert thread.submit(ask).result().status_code == 503
        assert (await asyncio.to_thread(ask)).status_code == 200


def test_every_gauge_of_trouble_has_an_alert(pytestconfig):
    root = pytestconfig.rootpath
    gauges = (root / "services/gateway/health/gauges.py").read_text()
    named = set(re.findall(r'(?:_one|_each|^ +)\(\s*"(\w+)"', gauges, re.MULTILINE))
    alerted = set(re.findall(r"nightdesk_(\w+)", (root / "infra/alerts.yaml").read_text()))
    assert named - alerted == {"agents", "posts", "model_tokens"}
