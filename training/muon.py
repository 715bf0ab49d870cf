"""The Muon optimiser (Jordan and others, 2024), which needs fewer steps than Adam.

PyTorch's own takes no convolutions, and works in a precision that most processors emulate slowly.
"""

import torch

MOMENTUM, DECAY = 0.9, 0.1


class Muon(torch.optim.Optimizer):
    def __init__(self, parameters, rate: float) -> None:
        super().__init__(parameters, {"lr": rate})

    @torch.no_grad()
    def step(self) -> None:
        for group in self.param_groups:
            for weights in group["params"]:
                velocity = self.state[weights].setdefault("velocity", torch.zeros_like(weights))
                velocity.lerp_(weights.grad, 1 - MOMENTUM)
                direction = _orthogonal(weights.grad.lerp(velocity, MOMENTUM).flatten(1))
                # Scaled to the size of a step of Adam's, so that one rate suits both.
                step = direction.view(weights.shape) * 0.2 * max(direction.shape) ** 0.5
                weights.sub_(step + DECAY * weights, alpha=group["lr"])


def _orthogonal(matrix: torch.Tensor) -> torch.Tensor:
    """Roughly, by Newton-Schulz iteration. The matrix is wider than it is tall."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix
