op: batch_norm
tags: [fix_gamma]
source: https://github.com/apache/mxnet/pull/11656
dtype: [float16, bfloat16, float32, float64]
# eps and momentum are exact in float32, in which some kernels hold them: that loss has its own cases.
attrs: {fix_gamma: true, eps: 0.0009765625, momentum: 0.875}
inputs:
  x: {shape: [4, 3, 2, 2], random: normal}
  beta: [0.5, -1, 0.25]
  running_mean: [0.25, -0.5, 0]
  running_var: [1, 2, 0.5]
matrix: {attrs.training: [true, false]}
cases:
  - id: fix-gamma
    description: Gamma counts as ones, its gradient is zero, and the caller's gamma stays as it was.
    inputs: {gamma: [2, 3, 4]}
    matrix:
      inputs.x.shape: [[6, 3], [4, 3, 5], [4, 3, 2, 3], [3, 3, 2, 2, 3]]
      inputs.x.layout: [contiguous, channels_last]

  - id: fix-gamma-already-one
    description: With gamma at one, only its zero gradient tells fix_gamma from none.
    inputs: {gamma: [1, 1, 1]}

  - id: fix-gamma-without-gamma
    description: No gamma is given at all.

  - id: fix-gamma-without-beta
    description: No beta is given.
    inputs: {gamma: [2, 3, 4], beta: null}

  - id: fix-gamma-ignores-value
    description: Whatever gamma holds has no effect.
    dtype: [float32, float64]
    matrix:
      gamma:
        zero: {inputs.gamma: [0, 0, 0]}
        nan: {inputs.gamma: [2, nan, 4]}
        infinite: {inputs.gamma: [inf, 3, -inf]}
