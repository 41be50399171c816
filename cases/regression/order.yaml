tags: [regression]
cases:
  - id: paddle-73692
    op: unique
    description: The counts lose a NaN.
    source: https://github.com/PaddlePaddle/Paddle/issues/73692
    inputs: {x: [2, nan, 2, 5]}
    attrs: {return_counts: true}
