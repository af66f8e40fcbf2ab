"""The published model that the reader starts from."""

import hashlib
from pathlib import Path

from huggingface_hub import hf_hub_download
from safetensors.torch import load_file

REPOSITORY = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WEIGHTS_SHA256 = "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b"


def tokenizer_file():
    return Path(hf_hub_download(REPOSITORY, "tokenizer.json"))


def weights():
    path = hf_hub_download(REPOSITORY, "model.safetensors")
    with open(path, "rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() != WEIGHTS_SHA256:
            raise SystemExit(f"{path} is not the file that the reader was made from.")
    return load_file(path)
