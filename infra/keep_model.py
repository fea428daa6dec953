"""Copies the embedding model into a folder, so that a container downloads nothing."""

import shutil
import sys
from pathlib import Path

import nightdesk  # noqa: F401 (it turns the libraries' telemetry off)
from shared.embeddings import TOKENIZER, WEIGHTS, model_file
from shared.settings import Settings

for name in (TOKENIZER, WEIGHTS):
    kept = Path(sys.argv[1], name)
    kept.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(model_file(Settings.load().embedding_model, name), kept)
