op: batch_norm
dtype: [float16, bfloat16, float32, float64]
inputs:
  x: {shape: [4, 3, 2, 3], random: normal}
  gamma: {shape: [3], random: normal}
  beta: {shape: [3], random: normal}
  running_mean: {shape: [3], random: normal}
  running_var: {shape: [3], random: uniform, low: 0.5, high: 2}
matrix: {attrs.training: [true, false]}
cases:
  - id: ordinary
    description: Ranks 2 to 5 in both layouts.
    matrix:
      inputs.x.shape: [[6, 3], [4, 3, 5], [4, 3, 2, 3], [3, 3, 2, 2, 3]]
      inputs.x.layout: [contiguous, channels_last]

  - id: without-parameters
    description: Gamma, beta or both are left out.
    matrix:
      without:
        gamma: {inputs.gamma: null}
        beta: {inputs.beta: null}
        both: {inputs.gamma: null, inputs.beta: null}

  - id: small-spread
    description: With a spread near the root of eps, a wrong eps shows.
    dtype: [float32, float64]
    inputs: {x: {shape: [8, 3, 2, 2], random: normal, std: 0.01}}
    matrix: {attrs.eps: [1e-5, 1e-3]}

  - id: offset
    description: A mean of 100 shows a variance taken as E[x^2] - E[x]^2.
    dtype: [float32, float64]
    inputs: {x: {shape: [8, 3, 2, 2], random: normal, mean: 100}}

  - id: momentum
    description: Momentum is the weight of the old statistics.
    dtype: [float32, float64]
    matrix: {attrs.training: [true], attrs.momentum: [0, 0.5, 0.99, 1]}
