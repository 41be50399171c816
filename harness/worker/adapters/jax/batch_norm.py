from harness.worker.adapters.jax import adapter

adapter.lacks("batch_norm", why="JAX has no batch norm; Flax builds one from other operators")
