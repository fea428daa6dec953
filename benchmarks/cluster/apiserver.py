"""A real kube-apiserver and its etcd, on loopback, with no nodes and no controllers."""

import secrets
import ssl
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from benchmarks.cluster.manifests import tool
from nightdesk.tether import dies_with_parent
from services.gateway.port import free_port
from shared.errors import NightdeskError
from shared.settings import Settings

START_SECONDS = 120


@contextmanager
def apiserver() -> Iterator[httpx.Client]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        store, peer, port = (free_port(Settings(host="127.0.0.1", port=0)) for _ in range(3))
        etcd, token = f"http://127.0.0.1:{store}", secrets.token_hex(16)
        (folder / "tokens").write_text(f"{token},admin,1,system:masters\n")
        key = [str(tool("openssl")), "genrsa", "-out", "key", "2048"]
        subprocess.run(key, cwd=folder, check=True, capture_output=True)
        log = stack.enter_context((folder / "log").open("w"))
        for program, flags in (
            (
                tool("etcd"),
                f"--listen-client-urls {etcd} --advertise-client-urls {etcd} "
                f"--listen-peer-urls http://127.0.0.1:{peer}",
            ),
            (
                tool("kube-apiserver", "kubernetes-server"),
                f"--etcd-servers {etcd} --secure-port {port} --cert-dir . "
                "--bind-address 127.0.0.1 --advertise-address 127.0.0.1 "
                "--endpoint-reconciler-type none --token-auth-file tokens "
                "--service-account-key-file key --service-account-signing-key-file key "
                "--service-account-issuer https://cluster.example",
            ),
        ):
            server = subprocess.Popen(
                [program, *flags.split()], cwd=folder, stderr=log, preexec_fn=dies_with_parent()
            )
            stack.enter_context(server)
            stack.callback(server.kill)
        yield stack.enter_context(_once_ready(folder, port, token))


@contextmanager
def _once_ready(folder: Path, port: int, token: str) -> Iterator[httpx.Client]:
    deadline = time.monotonic() + START_SECONDS
    while time.monotonic() < deadline:
        time.sleep(0.5)
        with ExitStack() as stack:
            ready = False
            with suppress(OSError, httpx.TransportError):
                client = httpx.Client(
                    base_url=f"https://127.0.0.1:{port}",
                    headers={"authorization": f"Bearer {token}"},
                    verify=ssl.create_default_context(cafile=folder / "apiserver.crt"),
                    trust_env=False,
                    timeout=30,
                )
                ready = stack.enter_context(client).get("/readyz").is_success
            if ready:
                yield client
                return
    raise NightdeskError(f"kube-apiserver did not start:\n{(folder / 'log').read_text()[-2000:]}")
