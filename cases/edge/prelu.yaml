op: prelu
inputs:
  x: {shape: [2, 3, 4, 5], random: normal}
  weight: {shape: [3], random: normal}
cases:
  - {id: edge, dtype: [float16, bfloat16, float32, float64], edges: all}
  - {id: ordinary, tags: [compiled]}
  - id: shared-weight
    tags: [edge]
    inputs: {weight: [0.25]}
    matrix: {inputs.x.shape: [[5], [4, 5], [2, 3, 4, 5]]}
  - id: per-channel
    tags: [edge]
    matrix: {inputs.x.shape: [[4, 3], [2, 3, 3], [2, 3, 2, 4, 3]]}
