tags: [regression]
cases:
  - id: torch-193753
    op: remainder
    description: Vector-lane-dependent result.
    source: https://github.com/pytorch/pytorch/issues/193753
    dtype: float32
    inputs: {a: {shape: [33], values: 3.0e+38}, b: {shape: [33], values: 0.375}}
  - id: torch-158861
    op: multiply
    description: Sparse vs dense disagreement.
    source: https://github.com/pytorch/pytorch/issues/158861
    dtype: float32
    inputs: {a: {values: [[2.0], [3.0]], storage: coo}, b: [[1.0, 10.0, 100.0]]}
  - id: jax-40028
    op: remainder
    description: Wrong signed zero.
    source: https://github.com/jax-ml/jax/issues/40028
    dtype: float32
    inputs: {a: [-6.0, 6.0], b: [3.0, -3.0]}
  - id: tensorflow-35011
    op: pow
    description: NaN gradient at a smooth point.
    source: https://github.com/tensorflow/tensorflow/issues/35011
    dtype: float64
    inputs: {a: [0.0, 0.0], b: [1.0, 2.0]}
    order: 2
    grad: [a]
