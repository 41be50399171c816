tags: [regression]
cases:
  - id: paddle-69859
    op: log_softmax
    description: Hidden clamp.
    source: https://github.com/PaddlePaddle/Paddle/issues/69859
    dtype: float32
    inputs: {x: [[0.0, -.inf, -100.0]]}
    attrs: {axis: -1}
