tags: [regression]
cases:
  - id: torch-132614
    op: gammainc
    description: A number for some NaN arguments.
    source: https://github.com/pytorch/pytorch/issues/132614
    inputs: {a: [nan, inf], x: [0, nan]}
    order: 0
  - id: torch-187296
    op: heaviside
    description: NaN turns into 0.
    source: https://github.com/pytorch/pytorch/issues/187296
    inputs: {a: [2, nan], b: [0.5, 0.5]}
    order: 0
  - id: torch-196680
    op: ldexp
    description: A zero gradient for a negative integer exponent.
    source: https://github.com/pytorch/pytorch/issues/196680
    inputs: {a: [3, 3], b: [2, -3]}
  - id: jax-39797
    op: i0
    description: A zero gradient for a tiny argument.
    source: https://github.com/jax-ml/jax/issues/39797
    dtype: float64
    inputs: {x: 1e-200}
