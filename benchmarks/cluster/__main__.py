"""Asks a real kube-apiserver, Compose and promtool whether they accept infra/.

Each is also given something broken, which it must refuse.
"""

import copy
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import httpx

from benchmarks.cluster.apiserver import apiserver
from benchmarks.cluster.manifests import INFRA, Manifest, rendered, tool, workloads

ACCOUNT = {
    "apiVersion": "v1",
    "kind": "ServiceAccount",
    "metadata": {"name": "default", "namespace": "nightdesk"},
}
"""A controller would make this, and no Pod is admitted without it."""
BREAKAGES: dict[str, Callable[[Manifest], object]] = {
    "an unknown field": lambda spec: spec.update(replica=2),
    "a selector that misses": lambda spec: spec["selector"]["matchLabels"].update(app="other"),
    "running as root": lambda spec: spec["template"]["spec"]["securityContext"].update(runAsUser=0),
    "no seccomp profile": lambda s: s["template"]["spec"]["securityContext"].pop("seccompProfile"),
}


def pod_of(workload: Manifest) -> Manifest:
    """Pod Security only warns of a template. It refuses a Pod."""
    pod, spec = copy.deepcopy(workload["spec"]["template"]), workload["spec"]
    for claim in spec.get("volumeClaimTemplates", ()):
        name = claim["metadata"]["name"]
        pod["spec"]["volumes"].append({"name": name, "persistentVolumeClaim": {"claimName": name}})
    pod["metadata"] |= {key: workload["metadata"][key] for key in ("name", "namespace")}
    return {"apiVersion": "v1", "kind": "Pod", **pod}


def objection(server: httpx.Client, manifest: Manifest) -> str | None:
    """Creates it for real. A warning counts as a refusal."""
    version, about = manifest["apiVersion"], manifest["metadata"]
    group = f"/apis/{version}" if "/" in version else f"/api/{version}"
    offered = server.get(group).json()["resources"]
    plural = next(one["name"] for one in offered if one["kind"] == manifest["kind"])
    within = f"/namespaces/{about['namespace']}" if "namespace" in about else ""
    reply = server.post(f"{group}{within}/{plural}?fieldValidation=Strict", json=manifest)
    said = reply.headers.get("warning") if reply.is_success else reply.json()["message"]
    return f"{manifest['kind']} {about['name']}: {said}" if said else None


def broken(workload: Manifest) -> Iterator[tuple[str, Manifest]]:
    for number, (how, damage) in enumerate(BREAKAGES.items()):
        damaged = copy.deepcopy(workload)
        damaged["metadata"]["name"] = f"broken-{number}"
        damage(damaged["spec"])
        same_pod = damaged["spec"]["template"] == workload["spec"]["template"]
        yield how, damaged if same_pod else pod_of(damaged)


def complaint(command: list[str | Path], text: str, **variables: str) -> str | None:
    environment = {"PATH": os.environ["PATH"], **variables}
    ran = subprocess.run(
        command, input=text, cwd=INFRA, env=environment, capture_output=True, text=True
    )
    return (ran.stderr + ran.stdout).strip() if ran.returncode else None


def main() -> None:
    if not (promtool := shutil.which("promtool")):
        sys.exit("Put promtool on PATH. On Debian it comes with the `prometheus` package.")
    manifests = rendered()
    pods = [pod_of(workload) for workload in workloads(manifests).values()]
    with apiserver() as server:
        version = server.get("/version").json()["gitVersion"]
        faults = [objection(server, one) for one in (*manifests, ACCOUNT, *pods)]
        caught = {
            how: objection(server, one) for how, one in broken(workloads(manifests)["writer"])
        }
    compose: list[str | Path] = [tool("docker-compose"), "--file", "-", "config", "--quiet"]
    secrets = dict.fromkeys(("NATS_PASSWORD", "REDIS_PASSWORD", "NIGHTDESK_OPERATOR_TOKEN"), "x")
    services = (INFRA / "compose.yaml").read_text()
    faults.append(complaint(compose, services, **secrets))
    caught["Compose with no passwords"] = complaint(compose, services)
    firing = (INFRA / "alerts.test.yaml").read_text()
    faults.append(complaint([promtool, "check", "rules", "alerts.yaml"], ""))
    test: list[str | Path] = [promtool, "test", "rules", "/dev/stdin"]
    firing = firing.replace("[alerts.yaml]", json.dumps([str(INFRA / "alerts.yaml")]))
    faults.append(complaint(test, firing))
    caught["an alert that should fire"] = complaint(test, firing.replace("0.95x", "0.5x"))
    faults += [f"Not refused: {how}" for how, said in caught.items() if not said]
    for how, said in caught.items():
        print(f"{how}: {' '.join(str(said).split())[:200]}", file=sys.stderr)
    found = list(filter(None, faults))
    counts = {"objects": len(manifests), "pods": len(pods), "breakages": len(caught)}
    print(json.dumps({"kubernetes": version, **counts, "faults": found}))
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
