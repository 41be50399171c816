"""What the bindings share: the names that a row may use, and the words of the dispatcher."""

import jax
import jax.numpy as jnp
import jax.scipy.special

from harness.worker.adapters.jax import adapter
from harness.worker.conditions import has_dtype, takes_gradient
from harness.worker.table import Table

table = Table(adapter, {"jax": jax, "jnp": jnp}, {"jnp": "jax.numpy"})

adapter.unregistered = {
    r"Differentiation rule for '\w+' not implemented": takes_gradient,
    r"does not accept dtype bool": has_dtype("bool"),
    r"(ConcretizationType|NonConcreteBooleanIndex)Error": lambda call: bool(adapter.options),
}
