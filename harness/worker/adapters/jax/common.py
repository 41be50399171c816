"""What the bindings share: the names that a row may use, and the words of the dispatcher."""

import jax
import jax.numpy as jnp
import jax.scipy.special

from harness.worker.adapters.jax import adapter
from harness.worker.conditions import takes_gradient
from harness.worker.table import Table

table = Table(adapter, {"jax": jax, "jnp": jnp}, {"jnp": "jax.numpy"})

adapter.unregistered = {r"Differentiation rule for '\w+' not implemented": takes_gradient}
