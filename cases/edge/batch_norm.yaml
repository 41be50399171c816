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

  - id: inference
    dtype: [float16, float32]
    inputs:
      x: {shape: [4, 3, 2, 5], random: normal}
      gamma: {shape: [3], random: normal}
      beta: {shape: [3], random: normal}
      running_mean: {shape: [3], random: normal}
      running_var: {shape: [3], random: uniform, low: 0.5, high: 2}
    attrs: {training: false, eps: 0.0009765625}
    edges: [special, degenerate, derivatives]

  - id: channels-last
    description: Channels-last data has kernels of its own.
    tags: [edge]
    dtype: float32
    inputs: {x: {shape: [4, 3, 2, 5], random: normal, layout: channels_last}, gamma: [2, 3, 4], beta: [0.5, -1, 0.25]}
    matrix: {with: {offset: {inputs.x.mean: 10000}, second-order: {order: 2}}}

  - id: wrong-gamma
    description: A gamma that is too short must be refused, and not read past its end.
    tags: [edge]
    dtype: float32
    inputs: {x: {shape: [4, 3, 2, 5], random: normal}, gamma: [1, 2]}
    expect: error

  - id: compiled
    tags: [compiled]
    dtype: float32
    inputs: {x: {shape: [4, 3, 2, 5], random: normal}, gamma: [2, 3, 4], beta: [0.5, -1, 0.25]}
