"""Where a folder's servers listen, and the private files that tell them so."""

import secrets
import socket
from pathlib import Path
from typing import Self

from pydantic import Field

from shared.frozen import Frozen

HOST = "127.0.0.1"
SNAPSHOT = "redis.rdb"


class Addresses(Frozen):
    nats_port: int
    redis_port: int
    password: str = Field(repr=False)

    @classmethod
    def fresh(cls) -> Self:
        with socket.create_server((HOST, 0)) as one, socket.create_server((HOST, 0)) as other:
            return cls(
                nats_port=one.getsockname()[1],
                redis_port=other.getsockname()[1],
                password=secrets.token_hex(24),
            )

    @classmethod
    def read(cls, run: Path) -> Self:
        return cls.model_validate_json((run / "servers.json").read_bytes())

    @property
    def nats_url(self) -> str:
        return f"nats://nightdesk:{self.password}@{HOST}:{self.nats_port}"

    @property
    def redis_url(self) -> str:
        return f"redis://:{self.password}@{HOST}:{self.redis_port}"

    def write(self, run: Path, sync: str) -> None:
        """Paths are relative to the data folder, so that its name never needs quoting."""
        write_private(run / "servers.json", self.model_dump_json())
        write_private(
            run / "nats.conf",
            f'listen: "{HOST}:{self.nats_port}"\n'
            f'authorization {{ user: nightdesk, password: "{self.password}" }}\n'
            "max_payload: 8MB\n"
            f'pid_file: "{run.name}/nats.pid"\n'
            f'jetstream {{ store_dir: ".", sync_interval: "{sync}" }}\n',
        )
        write_private(
            run / "redis.conf",
            f"bind {HOST}\nport {self.redis_port}\nrequirepass {self.password}\n"
            f"pidfile {run.name}/redis.pid\nset-proc-title no\nloglevel warning\n"
            # The snapshot only spares the next start a rebuild, so it must never block a write.
            f"dbfilename {SNAPSHOT}\nsave 900 1\nstop-writes-on-bgsave-error no\n",
        )


def write_private(path: Path, text: str) -> None:
    """Whole or not at all, and for the owner's eyes only."""
    draft = path.with_suffix(".draft")
    draft.touch(mode=0o600)
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)
