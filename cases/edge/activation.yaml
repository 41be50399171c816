dtype: [float16, bfloat16, float32, float64]
cases:
  - id: edge
    op: [relu, elu]
    inputs: {x: {shape: [33], random: normal}}
    edges: all
