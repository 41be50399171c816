op: batch_norm
tags: [one_element]
source: https://github.com/PaddlePaddle/Paddle/pull/11578
dtype: [float16, bfloat16, float32, float64]
# Exact in float32, in which some kernels hold them: that loss has its own cases.
attrs: {eps: 0.0009765625, momentum: 0.875}
inputs:
  x: {random: normal, mean: 1}
  gamma: [2, 3, 4]
  beta: [0.5, -1, 0.25]
  running_mean: [0.25, -0.5, 0]
  running_var: [1, 2, 0.5]
matrix: {attrs.training: [true, false]}
cases:
  - id: one-element
    description: One element per channel. Its variance is zero, so that training gives y = beta.
    matrix:
      inputs.x.shape: [[1, 3], [1, 3, 1], [1, 3, 1, 1], [1, 3, 1, 1, 1]]
      inputs.x.layout: [contiguous, channels_last]

  - id: one-element-in-all
    description: One channel with one element, and no gamma or beta.
    inputs: {gamma: null, beta: null, running_mean: null, running_var: null}
    matrix: {inputs.x.shape: [[1, 1], [1, 1, 1, 1]]}

  - id: one-site
    description: A feature map of one element in a batch of several is ordinary input.
    matrix:
      inputs.x.shape: [[5, 3, 1], [5, 3, 1, 1], [5, 3, 1, 1, 1]]
      inputs.x.layout: [contiguous, channels_last]

  - id: one-sample
    description: A batch of one with several sites is ordinary input.
    matrix:
      inputs.x.shape: [[1, 3, 5], [1, 3, 1, 5], [1, 3, 5, 1], [1, 3, 1, 5, 1]]
      inputs.x.layout: [contiguous, channels_last]
