import hashlib
import io
import platform
import tarfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from nightdesk.servers import fetch_nats, programs
from shared.errors import NightdeskError
from tests.standins.loopback import Loopback

NAME = f"nats-server-{fetch_nats.VERSION}-linux-arm64"


def server_saying(version):
    return f"#!/bin/sh\necho 'nats-server: {version}'\n".encode()


def packed(binary):
    with io.BytesIO() as file:
        with tarfile.open(fileobj=file, mode="w:gz") as release:
            member = tarfile.TarInfo(f"{NAME}/nats-server")
            member.size = len(binary)
            release.addfile(member, io.BytesIO(binary))
        return file.getvalue()


class Releases(Loopback):
    """Like the real site, it redirects each download to where the bytes are."""

    def __init__(self, files):
        super().__init__(self._answer)
        self.files, self.served = files, []

    def _answer(self, request):
        name = request.path.rpartition("/")[2]
        if request.path == f"/{fetch_nats.VERSION}/{name}":
            return 302, {"location": f"/assets/{name}"}, b""
        self.served.append(name)
        return 200 if name in self.files else 404, {}, self.files.get(name, b"")


@pytest.fixture
def makers(tmp_path, monkeypatch):
    release = packed(server_saying(fetch_nats.VERSION))
    sums = f"{'0' * 64}  other.zip\n{hashlib.sha256(release).hexdigest()}  {NAME}.tar.gz\n"
    with Releases({"SHA256SUMS": sums.encode(), f"{NAME}.tar.gz": release}) as site:
        monkeypatch.setattr(fetch_nats, "RELEASES", site.url)
        monkeypatch.setattr(platform, "freedesktop_os_release", lambda: {"ID": "fedora"})
        monkeypatch.setattr(platform, "system", lambda: "Linux")
        monkeypatch.setattr(platform, "machine", lambda: "aarch64")
        monkeypatch.setattr(programs, "user_cache_path", lambda *_, **__: tmp_path)
        monkeypatch.setenv("PATH", str(tmp_path / "bin"))
        yield site


def find_nats(_=None):
    return programs.find.__wrapped__(programs.NATS)


def test_many_at_once_fetch_the_release_once(makers):
    with ThreadPoolExecutor(4) as threads:
        (binary,) = set(threads.map(find_nats, range(4)))
    assert binary.read_bytes() == server_saying(fetch_nats.VERSION)
    assert makers.served.count(f"{NAME}.tar.gz") == 1


def test_a_release_that_fails_its_checksum_is_never_installed(makers, tmp_path):
    makers.files[f"{NAME}.tar.gz"] = packed(server_saying("v9.9.9"))
    with pytest.raises(NightdeskError, match="checksum"):
        find_nats()
    assert not (tmp_path / "nats-server/bin/nats-server").exists()


def test_a_failed_fetch_names_the_command_to_run_and_is_tried_again(makers):
    sums = makers.files.pop("SHA256SUMS")
    with pytest.raises(NightdeskError, match=r"(?s)404.*2\.10\.23 or later on PATH: \w+ install"):
        find_nats()
    makers.files["SHA256SUMS"] = sums
    assert find_nats().exists()


@pytest.mark.parametrize(("version", "used"), [("v2.10.23", True), ("v2.9.25", False)])
def test_a_server_on_path_is_used_unless_it_can_lose_writes(makers, tmp_path, version, used):
    own = tmp_path / "bin/nats-server"
    own.parent.mkdir()
    own.write_bytes(server_saying(version))
    own.chmod(0o755)
    assert (find_nats() == own) is used
