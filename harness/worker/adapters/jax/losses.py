"""Loss functions."""

from __future__ import annotations

from harness.worker.adapters.jax import adapter

adapter.lacks(
    *("cross_entropy", "nll_loss", "bce_with_logits", "mse_loss", "l1_loss", "huber_loss", "kl_div"),
    why="JAX leaves losses to Optax",
)
