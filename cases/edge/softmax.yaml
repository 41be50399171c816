op: [softmax, log_softmax]
inputs: {x: {shape: [4, 7], random: normal}}
cases:
  - {id: edge, dtype: [float16, bfloat16, float32, float64], edges: all}
  - {id: ordinary, tags: [compiled]}
  - id: inner-axis
    dtype: [float32, float64]
    inputs: {x: {shape: [2, 7, 3], random: normal}}
    attrs: {axis: 1}
    edges: [special, tails, layouts, derivatives]
  - id: far-from-zero
    description: Every exponential overflows, or every one underflows, unless the largest logit is subtracted.
    tags: [edge]
    dtype: [float32, float64]
    matrix: {inputs.x.mean: [-1000, 1000], attrs.axis: [0, 1]}
  - id: sparse-axis
    tags: [edge]
    inputs: {x: {shape: [4, 7], random: normal, storage: coo, density: 0.6}}
    matrix: {attrs.axis: [0, 1]}
