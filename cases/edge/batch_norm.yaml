op: batch_norm
dtype: [float16, bfloat16, float32, float64]
cases:
  - id: edge
    inputs:
      x: {shape: [4, 3, 2, 5], random: normal}
      gamma: {shape: [3], random: normal}
      beta: {shape: [3], random: normal}
    attrs: {eps: 0.0009765625, momentum: 0.875}  # exact in float32, in which some kernels hold them
    edges: all
