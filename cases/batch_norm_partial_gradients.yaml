op: batch_norm
tags: [partial_gradients]
source: https://github.com/PaddlePaddle/Paddle/pull/9299
dtype: [float32, float64]
# Exact in float32, in which some kernels hold them: that loss has its own cases.
attrs: {eps: 0.0009765625, momentum: 0.875}
inputs:
  x: {shape: [4, 3, 2, 3], random: normal}
  gamma: {shape: [3], random: normal}
  beta: {shape: [3], random: normal}
  running_mean: {shape: [3], random: normal}
  running_var: {shape: [3], random: uniform, low: 0.5, high: 2}
matrix: {attrs.training: [true, false]}
cases:
  - id: partial-gradients
    description: Only some inputs need a gradient, as in a frozen layer or a network's first one.
    matrix:
      needed:
        x: {grad: [x]}
        gamma: {grad: [gamma]}
        beta: {grad: [beta]}
        x-gamma: {grad: [x, gamma]}
        x-beta: {grad: [x, beta]}
        gamma-beta: {grad: [gamma, beta]}
      inputs.x.layout: [contiguous, channels_last]

  - id: no-gradients
    description: No input needs a gradient.
    order: 0
