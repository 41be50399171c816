tags: [regression]
cases:
  - id: torch-197089
    op: std
    description: Intermediate overflow or underflow.
    source: https://github.com/pytorch/pytorch/issues/197089
    dtype: float32
    inputs: {x: [1.0e-30, -2.0e-30, 3.0e-30, 5.0e-30]}
    attrs: {correction: 1}
    tags: [compiled]
  - id: jax-5816
    op: norm
    description: Intermediate overflow or underflow.
    source: https://github.com/jax-ml/jax/issues/5816
    dtype: float32
    inputs: {x: [3.0e-25, 4.0e-25]}
    attrs: {ord: 2}
  - id: onnxruntime-10514
    op: max
    description: NaN swallowed.
    source: https://github.com/microsoft/onnxruntime/issues/10514
    dtype: float32
    inputs: {x: [[.nan, 1.0, 2.0], [1.0, .nan, 2.0], [1.0, 2.0, .nan]]}
    attrs: {axis: 1, keepdims: false}
  - id: onnxruntime-32576
    op: mean
    description: Intermediate overflow or underflow.
    source: https://github.com/microsoft/onnxruntime/pull/32576
    dtype: float32
    inputs: {x: [2.0e+38, 3.0e+38]}
    attrs: {keepdims: false}
  - id: tensorflow-115732
    op: mean
    description: Intermediate overflow.
    source: https://github.com/tensorflow/tensorflow/issues/115732
    dtype: float16
    inputs: {x: {shape: [65536], values: 0.5}}
  - id: tensorflow-115731
    op: cumsum
    description: Low-precision accumulator.
    source: https://github.com/tensorflow/tensorflow/issues/115731
    dtype: bfloat16
    inputs: {x: {shape: [512], values: 1.0}}
    attrs: {axis: 0}
  - id: mxnet-18563
    op: max
    description: Wrong gradient at a tie.
    source: https://github.com/apache/mxnet/issues/18563
    dtype: float32
    inputs: {x: [2.0, 2.0, 2.0, 1.0]}
