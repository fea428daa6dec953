"""The manifests' own commands, settings and probes, on a real three-node cluster."""

import json
import re
import subprocess
import sys
import time
from contextlib import ExitStack
from datetime import timedelta

import httpx
import pytest
import yaml

from benchmarks.cluster.manifests import INFRA, rendered, workloads
from nightdesk.staff import STAFF
from services.discovery.archive import span
from shared.clock import ArchiveClock
from tests.ops.kubelet import Cluster
from tests.premises.wire import DEMO, eventually

SERVICES = (*STAFF, "gateway")
PERSONA = {"persona": {"name": "Harbour Light", "domain": "Ocean shipping and ports"}}


def test_compose_and_kubernetes_run_every_service():
    composed = yaml.safe_load((INFRA / "compose.yaml").read_text())["services"]
    assert set(composed) == set(workloads(rendered())) == {*SERVICES, "nats", "redis"}
    assert all(composed[name]["command"] == ["serve", name] for name in SERVICES)


def seat_every_node(nodes, stack):
    """NATS can leave a node out of a new cluster for good. The manual's remedy is a restart."""

    def seated():
        groups = [node.get("monitor", "/jsz").json().get("meta_cluster", {}) for node in nodes]
        peers = {peer["name"] for group in groups for peer in group.get("replicas", ())}
        return peers and peers | {group.get("leader") for group in groups}

    def left_out():
        eventually(lambda: all(node.passes("liveness") for node in nodes))
        names = eventually(seated)
        return [node for node in nodes if node.name not in names]

    for _ in range(5):
        patience = time.monotonic() + 5
        eventually(lambda patience=patience: not left_out() or time.monotonic() > patience)
        for node in left_out():
            node.restart(stack)


@pytest.mark.skipif(sys.platform != "linux", reason="needs the whole of 127.0.0.0/8")
def test_containers_wait_for_their_servers_pass_their_probes_file_and_stop(tmp_path):
    subprocess.run([sys.executable, INFRA / "keep_model.py", tmp_path / "model"], check=True)
    clock = ArchiveClock(start=span(DEMO)[0] + timedelta(days=1), speed=10)
    news = {"NIGHTDESK_ARCHIVE": str(DEMO), "NIGHTDESK_CLOCK": clock.model_dump_json()}
    with ExitStack() as stack:
        web = stack.enter_context(httpx.Client(trust_env=False, timeout=20))
        cluster = Cluster(rendered(), tmp_path, web, news)
        pods, gateway = cluster.pods, cluster.pods["gateway"]
        services = [pods[name] for name in SERVICES]

        # One NATS node has no leader, and Redis is not there at all.
        for pod in (pods["nats-0"], *services):
            pod.start(stack)
        eventually(lambda: all(pod.passes("startup", "liveness") for pod in services))
        assert not any(pod.passes("readiness") for pod in services)
        for name in ("nats-1", "nats-2", "redis"):
            pods[name].start(stack)
        seat_every_node([pods[f"nats-{n}"] for n in range(3)], stack)
        for pod in pods.values():
            eventually(lambda pod=pod: pod.passes("startup", "readiness", "liveness"))

        nats = pods["nats-0"].get("monitor", "/varz").json()
        assert (nats["max_payload"], nats["jetstream"]["config"]["sync_always"]) == (8 << 20, True)
        [account] = (
            pods["nats-2"].get("monitor", "/jsz?streams=1&config=1").json()["account_details"]
        )
        assert {stream["config"]["num_replicas"] for stream in account["stream_detail"]} == {3}

        assert gateway.get("http", "/api/agent/init", "POST", json=PERSONA).status_code == 401
        bearer = {"authorization": f"Bearer {cluster.data['operator']['token']}"}
        agent = gateway.get("http", "/api/agent/init", "POST", json=PERSONA, headers=bearer).json()
        posts = eventually(
            lambda: gateway.get("http", "/api/agent/feed", params=agent).json().get("posts")
        )
        eventually(lambda: gateway.get("http", "/api/health").json()["ok"])

        scraped = "".join(pods[name].get("probes", "/metrics").text for name in SERVICES)
        alerted_on = set(re.findall(r"nightdesk_\w+", (INFRA / "alerts.yaml").read_text()))
        assert alerted_on - set(re.findall(r"^# TYPE (\w+)", scraped, re.MULTILINE)) == set()
        assert 'nightdesk_service_up{service="writer"} 1.0' in scraped

        for pod in services:
            pod.process.terminate()
        assert [pod.process.wait(40) for pod in services] == [0] * len(services)

    lines = [json.loads(line) for pod in services for line in pod.said().splitlines()]
    [story] = (line["story"] for line in lines if line.get("id") == posts[-1]["id"])
    steps = {(line["service"], line["event"]) for line in lines if line.get("story") == story}
    assert steps >= {
        ("discovery", "CandidateFound"),
        ("editor", "Selected"),
        ("writer", "Published"),
    }
    assert cluster.data["servers"]["nats"] not in json.dumps(lines)
    # A container's root is read-only.
    assert [path for pod in services for path in pod.home.iterdir()] == []
