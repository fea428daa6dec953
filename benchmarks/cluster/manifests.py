"""The manifests as Kustomize renders them, and the tools that read them."""

import subprocess
from pathlib import Path
from typing import Any

import yaml
from platformdirs import user_cache_path

from nightdesk.locks import hold
from nightdesk.servers import conda_forge

INFRA = Path(__file__).parents[2] / "infra"
Manifest = dict[str, Any]


def tool(name: str, package: str | None = None) -> Path:
    """From conda-forge, fetched once into the user's cache."""
    shelf, package = user_cache_path("nightdesk", ensure_exists=True), package or name
    with hold(shelf / f"{package}.lock"):
        if not (complete := shelf / package / ".complete").exists():
            conda_forge.fetch(shelf / package, package)
            complete.touch()
    return shelf / package / "bin" / name


def rendered() -> list[Manifest]:
    """With Secrets made as an operator makes them."""
    folder = INFRA / "kubernetes"
    built = subprocess.check_output([tool("kustomize"), "build", folder])
    secrets = subprocess.check_output([folder / "secrets"])
    return [*yaml.safe_load_all(built), *yaml.safe_load_all(secrets)]


def workloads(manifests: list[Manifest]) -> dict[str, Manifest]:
    kinds = ("Deployment", "StatefulSet")
    return {one["metadata"]["name"]: one for one in manifests if one["kind"] in kinds}
