"""Trains the network on simulated cells that hold real handwriting, and writes its weights."""

import argparse
import time
from pathlib import Path

import torch
from torch.nn import functional
from torch.optim.lr_scheduler import LambdaLR

from generator.marking.scans import handwriting
from generator.marking.scans.handwriting import CLASSES, OTHER, channels
from training import sources
from training.muon import Muon
from training.network import export, network
from training.patches import some_patches

BATCH, RATE, FINISHING_RATE = 256, 6e-3, 1e-3


def labelled(writing: sources.Writing, count: int, seed: str) -> tuple[torch.Tensor, torch.Tensor]:
    patches, contents = some_patches(writing, count, seed)
    labels = [CLASSES.index(content if content in CLASSES else OTHER) for content in contents]
    return torch.from_numpy(patches), torch.tensor(labels)


def varied(patches: torch.Tensor) -> torch.Tensor:
    """The network's input, a little different each time that a patch is seen."""
    darkness = patches[:, None] / 255 * torch.empty(len(patches), 1, 1, 1).uniform_(0.85, 1.2)
    spread = torch.tensor([(0.02, 0.02, 0.025), (0.015, 0.02, 0.02)])
    matrices = torch.eye(2, 3) + torch.randn(len(patches), 2, 3) * spread
    grid = functional.affine_grid(matrices, darkness.shape, align_corners=False)
    moved = functional.grid_sample(darkness, grid, padding_mode="border", align_corners=False)
    # Moving blurs, so some stay as sharp as they were.
    moved[: len(patches) // 4] = darkness[: len(patches) // 4]
    return torch.from_numpy(channels(moved[:, 0].numpy())).permute(0, 3, 1, 2)


def train(model: torch.nn.Sequential, patches: torch.Tensor, labels: torch.Tensor, epochs: int, rate: float) -> None:
    batches = len(patches) // BATCH
    inner = [each for each in model[1:-1].parameters() if each.ndim > 1]
    others = [each for each in model.parameters() if all(each is not one for one in inner)]
    optimisers = [Muon(inner, rate), torch.optim.AdamW(others, rate, weight_decay=0.01, fused=True)]
    schedules = [LambdaLR(each, lambda step: min((step + 1) / 50, 1 - step / epochs / batches)) for each in optimisers]
    for epoch in range(epochs):
        total = 0
        for batch in torch.randperm(len(patches))[: batches * BATCH].split(BATCH):
            loss = functional.cross_entropy(model(varied(patches[batch])), labels[batch])
            model.zero_grad()
            loss.backward()
            for each in (*optimisers, *schedules):
                each.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / batches:.3f} at {time.process_time():.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("unipen", type=Path, help="the strokes, as README.md describes them")
    parser.add_argument("mnist", type=Path, help="the folder with MNIST's four files")
    parser.add_argument("--cells", type=int, default=300_000)
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--finishing", type=int, default=120_000, help="new cells, of the cleanest sources, seen once")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=Path(handwriting.__file__).with_name(handwriting.WEIGHTS))
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(arguments.seed)
    writing = sources.for_training(arguments.unipen, arguments.mnist)
    patches, labels = labelled(writing, arguments.cells, f"training {arguments.seed}")
    print(f"{len(patches):,} cells at {time.process_time():.0f} s", flush=True)
    train(model := network(), patches, labels, arguments.epochs, RATE)
    writing = sources.for_training(arguments.unipen, arguments.mnist, without=sources.FRAGMENTARY)
    train(model, *labelled(writing, arguments.finishing, f"finishing {arguments.seed}"), 1, FINISHING_RATE)
    export(model, arguments.out)


if __name__ == "__main__":
    main()
