"""The network in PyTorch, and its weights as generator/marking/scans/handwriting.py reads them."""

from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch import nn

from generator.marking.scans.handwriting import CLASSES, PATCH, STRIDES

SIDES, DEPTHS, HIDDEN = (4, 3, 3, 3, 3), (16, 40, 40, 64, 64), 160


def network() -> nn.Sequential:
    layers, before = [], 2
    for side, depth, stride in zip(SIDES, DEPTHS, STRIDES, strict=True):
        layers += [nn.Conv2d(before, depth, side, stride, 1, bias=False), nn.BatchNorm2d(depth), nn.ReLU(inplace=True)]
        before = depth
    features = before * PATCH[0] * PATCH[1] // int(np.prod(STRIDES)) ** 2
    layers += [nn.Flatten(), nn.Linear(features, HIDDEN, bias=False), nn.BatchNorm1d(HIDDEN), nn.ReLU()]
    return nn.Sequential(*layers, nn.Linear(HIDDEN, len(CLASSES))).to(memory_format=torch.channels_last)


@torch.no_grad()
def export(model: nn.Sequential, path: Path) -> None:
    """With each normalisation folded into the layer before it, and channels last."""
    layers = []
    for layer, norm in pairwise(model):
        if isinstance(norm, nn.BatchNorm1d | nn.BatchNorm2d):
            gain = norm.weight / (norm.running_var + norm.eps).sqrt()
            weights = layer.weight
            if isinstance(layer, nn.Linear):
                weights = weights.reshape(HIDDEN, DEPTHS[-1], -1).permute(2, 1, 0).reshape(-1, HIDDEN)
            else:
                weights = weights.permute(2, 3, 1, 0)
            layers.append((weights * gain, norm.bias - norm.running_mean * gain))
    layers.append((model[-1].weight.T, model[-1].bias))
    arrays = {
        f"{name}{number}": tensor.detach().numpy().astype(np.float16)
        for number, layer in enumerate(layers)
        for name, tensor in zip(("weights", "bias"), layer, strict=True)
    }
    np.savez_compressed(path, **arrays)
