"""Runs the manifests' containers as processes, each pod at a loopback address of its own.

Only what a cluster would supply is changed: addresses, ports, and where volumes are mounted.
"""

import re
import socket
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx

from benchmarks.cluster.manifests import INFRA, workloads
from nightdesk.servers.programs import NATS, REDIS, find
from nightdesk.tether import dies_with_parent

DOCKERFILE = (INFRA / "Dockerfile").read_text()
PORTS = ("4222", "6222", "8222", "6379", "8000", "9090")


class Pod:
    def __init__(self, cluster, name, spec, extra):
        self.name, self.address, self._cluster = name, cluster.addresses[name], cluster
        [self._container] = spec["containers"]
        self.home = cluster.folder / name / "root"
        self.home.mkdir(parents=True)
        self._mounts = {
            mount["mountPath"]: self.home.with_name(mount["name"])
            for mount in self._container["volumeMounts"]
        }
        for folder in self._mounts.values():
            folder.mkdir()
        for volume in spec["volumes"]:
            files = cluster.data[volume["configMap"]["name"]] if "configMap" in volume else {}
            for file, text in files.items():
                (self.home.with_name(volume["name"]) / file).write_text(self._here(text))
        self._environment = self._variables() | extra

    def start(self, stack):
        [entrypoint] = re.findall(r'^ENTRYPOINT \["(\w+)"\]$', DOCKERFILE, re.MULTILINE)
        words = [*self._container.get("command", [entrypoint]), *self._container.get("args", [])]
        self.process = subprocess.Popen(
            [self._here(_expanded(word, self._environment)) for word in words],
            env=self._environment,
            cwd=self.home,
            stdout=stack.enter_context(self.home.with_name("output").open("w")),
            stderr=subprocess.STDOUT,
            preexec_fn=dies_with_parent(),
        )
        stack.enter_context(self.process)
        stack.callback(self.process.kill)

    def restart(self, stack):
        self.process.kill()
        self.process.wait()
        self.start(stack)

    def said(self):
        return self.home.with_name("output").read_text()

    def get(self, port, path, method="GET", **options):
        url = f"http://{self.address}:{self._port(port)}{path}"
        return self._cluster.web.request(method, url, **options)

    def passes(self, *kinds):
        assert self.process.poll() is None, self.said()
        probes = (self._container.get(f"{kind}Probe") for kind in kinds)
        with suppress(OSError, httpx.TransportError):
            return all(map(self._passes, filter(None, probes)))
        return False

    def _passes(self, probe):
        if asked := probe.get("httpGet"):
            return self.get(asked["port"], asked["path"]).is_success
        if asked := probe.get("tcpSocket"):
            with socket.create_connection((self.address, self._port(asked["port"]))):
                return True
        command = [*map(self._here, probe["exec"]["command"])]
        return not subprocess.run(command, env=self._environment, capture_output=True).returncode

    def _port(self, name):
        [number] = (p["containerPort"] for p in self._container["ports"] if p["name"] == name)
        return self._cluster.ports[str(number)]

    def _variables(self):
        data, found = self._cluster.data, {"NIGHTDESK_PORT": "8000"}
        found |= dict(re.findall(r"^ENV (\w+)=(.*)$", DOCKERFILE, re.MULTILINE))
        for source in self._container.get("envFrom", ()):
            [named] = source.values()
            found |= data.get(named["name"], {}) if named.get("optional") else data[named["name"]]
        for variable in self._container["env"]:
            match variable:
                case {"value": value}:
                    value = _expanded(value, found)
                case {"valueFrom": {"secretKeyRef": {"name": secret, "key": key}}}:
                    value = data[secret][key]
                case {"valueFrom": {"fieldRef": {"fieldPath": "metadata.name"}}}:
                    value = self.name
                case _:
                    raise NotImplementedError(variable)
            found[variable["name"]] = value
        programs = (Path(sys.executable), find(NATS), find(REDIS))
        return {name: self._here(value) for name, value in found.items()} | {
            "PATH": ":".join(str(program.parent) for program in programs),
            "HOME": str(self.home),
        }

    def _here(self, text):
        addresses, ports = self._cluster.addresses, self._cluster.ports
        folders = self._mounts | {"/opt/model": self._cluster.folder / "model"}
        text = re.sub(rf"\b({'|'.join(PORTS)})\b", lambda m: str(ports[m[1]]), text)
        text = re.sub(r"@(nats-\d(?=\.nats:)|redis)[.\w]*", lambda m: f"@{addresses[m[1]]}", text)
        text = re.sub("|".join(folders), lambda m: str(folders[m[0]]), text)
        return text.replace("0.0.0.0", self.address)


def _expanded(text, variables):
    return re.sub(r"\$\((\w+)\)", lambda m: variables[m[1]], text)


class Cluster:
    """Every pod of a StatefulSet, and one of each Deployment."""

    def __init__(self, manifests, folder, web, extra):
        self.folder, self.web = folder, web
        self.data = {
            one["metadata"]["name"]: one.get("data") or one["stringData"]
            for one in manifests
            if one["kind"] in ("ConfigMap", "Secret")
        }
        specs = {}
        for name, workload in workloads(manifests).items():
            spec = workload["spec"]
            ordinals = range(spec["replicas"]) if workload["kind"] == "StatefulSet" else ()
            names = [f"{name}-{number}" for number in ordinals] or [name]
            specs |= dict.fromkeys(names, spec["template"]["spec"])
        # Redis's probe asks its own localhost.
        self.addresses = {name: f"127.0.0.{n}" for n, name in enumerate(specs, 2)}
        self.addresses["redis"] = "127.0.0.1"
        with ExitStack() as stack:
            held = (stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in PORTS)
            self.ports = {port: free.getsockname()[1] for port, free in zip(PORTS, held)}  # noqa: B905
        self.pods = {name: Pod(self, name, spec, extra) for name, spec in specs.items()}
