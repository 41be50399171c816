tags: [regression]
cases:
  - id: torch-195075
    op: elu
    description: Vector-lane-dependent result.
    source: https://github.com/pytorch/pytorch/issues/195075
    dtype: float32
    inputs: {x: {shape: [33], values: nan}}
    attrs: {alpha: 1.0}

  - id: torch-185770
    op: gelu
    description: Spurious NaN from infinite input.
    source: https://github.com/pytorch/pytorch/issues/185770
    dtype: float32
    inputs: {x: [inf, 1.0]}

  - id: torch-195685
    op: tanh
    description: Cancellation in saturated tail.
    source: https://github.com/pytorch/pytorch/issues/195685
    dtype: float32
    inputs: {x: [-10.0, 10.0]}

  - id: torch-192406
    op: expm1
    description: Cancellation in saturated tail.
    source: https://github.com/pytorch/pytorch/issues/192406
    dtype: float64
    inputs: {x: [-50.0]}

  - id: torch-187295
    op: sign
    description: NaN swallowed.
    source: https://github.com/pytorch/pytorch/issues/187295
    dtype: float32
    inputs: {x: [nan, -2.0]}

  - id: jax-40385
    op: sigmoid
    description: Cancellation in saturated tail.
    source: https://github.com/jax-ml/jax/issues/40385
    dtype: float64
    inputs: {x: [-45.0, 45.0]}

  - id: jax-39801
    op: tanh
    description: Cancellation near zero.
    source: https://github.com/jax-ml/jax/issues/39801
    dtype: float64
    inputs: {x: [1.0e-20]}
    order: 2

  - id: jax-40634
    op: asinh
    description: Intermediate overflow or underflow.
    source: https://github.com/jax-ml/jax/issues/40634
    dtype: float32
    inputs: {x: [1.0e+25]}

  - id: onnxruntime-10154
    op: sigmoid
    description: Cancellation in saturated tail.
    source: https://github.com/microsoft/onnxruntime/issues/10154
    dtype: float32
    inputs: {x: [-16.0, -17.0, -20.0, -50.0]}

  - id: tensorflow-124773
    op: erf
    description: Intermediate overflow.
    source: https://github.com/tensorflow/tensorflow/issues/124773
    dtype: float64
    inputs: {x: [1.0e+200, -1.0e+200]}

  - id: paddle-79628
    op: elu
    description: Cancellation in gradient.
    source: https://github.com/PaddlePaddle/Paddle/issues/79628
    dtype: float64
    inputs: {x: [-40.0]}
    attrs: {alpha: 1.0}

  - id: paddle-79629
    op: selu
    description: Cancellation in gradient.
    source: https://github.com/PaddlePaddle/Paddle/issues/79629
    dtype: float64
    inputs: {x: [-40.0, -700.0]}

  - id: paddle-79461
    op: gelu
    description: Intermediate overflow.
    source: https://github.com/PaddlePaddle/Paddle/issues/79461
    dtype: float32
    inputs: {x: [3.0e+38]}

  - id: paddle-79351
    op: relu
    description: NaN swallowed.
    source: https://github.com/PaddlePaddle/Paddle/issues/79351
    dtype: float32
    inputs: {x: [nan, 1.0]}

  - id: mxnet-11115
    op: relu
    description: NaN swallowed.
    source: https://github.com/apache/mxnet/issues/11115
    dtype: float32
    inputs: {x: [nan, 1.0]}
