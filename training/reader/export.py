"""Writes a reader as runtime/model/reader reads it: 8-bit weights in the order that multiply.wat takes them."""

import json
import shutil
from pathlib import Path

import torch
from safetensors.torch import save
from torch import nn
from torch.nn import functional

import examples
from network import NEUTRAL, SHARPNESS

KERNEL = Path(__file__).resolve().parents[2] / "resources/reader/multiply.wasm"
OUTPUTS_AT_ONCE, INPUTS_AT_ONCE = 8, 2


def quantised(matrix):
    """Each row by a scale of its own."""
    scales = matrix.abs().amax(1).clamp(min=1e-8) / 127
    return (matrix / scales[:, None]).round().to(torch.int8), scales


def linear(name, layer):
    spare = -layer.out_features % OUTPUTS_AT_ONCE
    weights, scales = quantised(functional.pad(layer.weight, (0, 0, 0, spare)))
    packed = weights.unflatten(1, (-1, INPUTS_AT_ONCE)).unflatten(0, (-1, OUTPUTS_AT_ONCE)).transpose(1, 2)
    return {f"{name}.weight": packed, f"{name}.scales": scales, f"{name}.bias": functional.pad(layer.bias, (0, spare))}


def tensors_of(base, top):
    pieces, scales = quantised(base.pieces)
    tensors = {"pieces.weight": pieces, "pieces.scales": scales, "positions": base.positions, "hints": top.hints.weight}
    parts = {"norm": base.norm, **{name: getattr(top, name) for name in ("hidden", "labels", "pointer", "name", "owner")}}
    for number, layer in enumerate([*base.layers, *top.layers]):
        parts |= {f"layers.{number}.{name}": part for name, part in layer.named_children()}
    for name, part in parts.items():
        if isinstance(part, nn.Linear):
            tensors |= linear(name, part)
        elif isinstance(part, nn.LayerNorm):
            tensors |= {f"{name}.weight": part.weight, f"{name}.bias": part.bias}
    return {name: tensor.detach().contiguous() for name, tensor in tensors.items()}


@torch.no_grad()
def write(folder, base, top, labels, tokenizer):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "reader.safetensors").write_bytes(save(tensors_of(base, top)))
    pointing = {"sharpness": SHARPNESS, "neutral": NEUTRAL}
    files = {
        "labels.json": {"hints": labels.hints, "words": labels.words, "whole": labels.whole, "pointing": pointing},
        "tokenizer.json": tokenizer,
        "examples.json": examples.opinions(base, top, labels, tokenizer),
    }
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content, ensure_ascii=False, separators=(",", ":")) + "\n", "utf-8")
    if folder.resolve() != KERNEL.parent:
        shutil.copy(KERNEL, folder)
