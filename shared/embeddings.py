"""Local sentence embeddings, from an ONNX model on the Hugging Face hub or in a folder."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub.constants import HF_HUB_CACHE
from numpy.typing import NDArray
from tokenizers import Tokenizer

from shared.errors import NightdeskError

Vectors = NDArray[np.float32]
PINNED = {"Xenova/all-MiniLM-L6-v2": "751bff37182d3f1213fa05d7196b954e230abad9"}
WEIGHTS = "onnx/model_quantized.onnx"
TOKENIZER = "tokenizer.json"
MOST_TOKENS = 128
THREADS = 2


class Embedder:
    def __init__(self, model: str) -> None:
        self.model = model
        self.tokenizer = Tokenizer.from_file(str(model_file(model, TOKENIZER)))
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(MOST_TOKENS)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        # Every run reuses one small arena: no weights are kept in it, nor a plan for each length.
        options.enable_mem_pattern = False
        options.add_session_config_entry("session.use_device_allocator_for_initializers", "1")
        self._session = onnxruntime.InferenceSession(model_file(model, WEIGHTS), options)
        self._inputs = {wanted.name for wanted in self._session.get_inputs()}
        self._threads = ThreadPoolExecutor(THREADS, "embed")
        self.vector = lru_cache(maxsize=2048)(self._vector)
        """One text's unit vector, remembered: for headlines and beats that come up again."""
        self.dimensions = len(self.vector(""))

    def embed(self, texts: Sequence[str]) -> Vectors:
        """A unit vector for each text, as rows."""
        return self._stack(list(self._threads.map(self.vector, texts)))

    async def embed_aside(self, texts: Sequence[str]) -> Vectors:
        """The same, leaving the event loop free."""
        return await asyncio.to_thread(self.embed, texts)

    def _stack(self, rows: list[Vectors]) -> Vectors:
        return np.array(rows, np.float32).reshape(len(rows), self.dimensions)

    def _vector(self, text: str) -> Vectors:
        # One text a run: a quantised model scales by the whole batch, so a text's vector would
        # depend on its neighbours. With no padding to compute, it is no slower.
        ids = np.array([self.tokenizer.encode(text[: MOST_TOKENS * 16]).ids], np.int64)
        given = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        states = self._session.run(None, {name: given[name] for name in self._inputs})[0]
        mean: Vectors = states[0].mean(axis=0)
        return mean / np.linalg.norm(mean)


@cache
def embedder(model: str) -> Embedder:
    """One copy of the model for all the services in a process."""
    return Embedder(model)


def model_file(model: str, name: str) -> Path:
    if (folder := Path(model).expanduser()).is_dir():
        if not (folder / name).is_file():
            raise NightdeskError(f"The embedding model's folder {folder} has no {name}.")
        return folder / name
    # The hub's client is slow to import and stays resident, so its cache is looked in first.
    snapshots = Path(HF_HUB_CACHE, "--".join(("models", *model.split("/"))), "snapshots")
    if model in PINNED and (cached := snapshots / PINNED[model] / name).is_file():
        return cached
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(model, name, revision=PINNED.get(model)))
    except Exception as error:
        raise NightdeskError(
            f"Cannot download {name} of the embedding model {model} ({type(error).__name__}). "
            "If this machine is offline, set NIGHTDESK_EMBEDDING_MODEL to a folder that holds "
            f"{TOKENIZER} and {WEIGHTS}."
        ) from None
