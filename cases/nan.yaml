tags: [nan]
source: https://github.com/PaddlePaddle/Paddle/pull/31132
dtype: [float16, bfloat16, float32, float64]
anchors:
  - &exact {eps: 0.0009765625, momentum: 0.875}  # in float32, in which some kernels hold them
  - &positions
    first: {inputs.x.set: [{at: [0], value: nan}]}
    middle: {inputs.x.set: [{at: [16], value: nan}]}
    last: {inputs.x.set: [{at: [-1], value: nan}]}
cases:
  - id: nan-position
    op: [relu, elu]
    description: A NaN stays NaN, in the vector body of a kernel and in its tail.
    inputs: {x: {shape: [33], random: normal}}
    matrix: {position: *positions}

  - id: nan-everywhere
    op: [relu, elu]
    description: Every element is NaN.
    inputs: {x: {values: nan}}
    matrix: {inputs.x.shape: [[1], [9], [33]]}

  - id: nan-in-tensor
    op: [relu, elu]
    description: One NaN in a tensor of higher rank.
    inputs: {x: {random: normal}}
    matrix:
      rank:
        2d: {inputs.x.shape: [4, 5], inputs.x.set: [{at: [2, 3], value: nan}]}
        4d: {inputs.x.shape: [2, 3, 4, 5], inputs.x.set: [{at: [1, 0, 2, 3], value: nan}]}
      inputs.x.layout: [contiguous, strided, channels_last]

  - id: nan-with-alpha
    op: elu
    description: NaN survives whatever alpha is.
    inputs: {x: [-1, nan, 2]}
    matrix: {attrs.alpha: [0, 0.25, 2]}

  - id: nan-in-channel
    op: batch_norm
    attrs: *exact
    description: In training a NaN spoils its own channel and no other; in inference only its own element.
    inputs:
      x: {random: normal}
      gamma: [2, 3, 4]
      beta: [0.5, -1, 0.25]
    matrix:
      rank:
        2d-first: {inputs.x.shape: [6, 3], inputs.x.set: [{at: [0, 0], value: nan}]}
        3d-last: {inputs.x.shape: [4, 3, 5], inputs.x.set: [{at: [-1, -1, -1], value: nan}]}
        4d-middle: {inputs.x.shape: [4, 3, 2, 3], inputs.x.set: [{at: [2, 1, 0, 1], value: nan}]}
        5d-middle: {inputs.x.shape: [3, 3, 2, 2, 3], inputs.x.set: [{at: [1, 1, 1, 0, 2], value: nan}]}
      inputs.x.layout: [contiguous, channels_last]
      attrs.training: [true, false]

  - id: nan-in-parameter
    op: batch_norm
    attrs: *exact
    description: A NaN in one channel's parameter or statistic reaches that channel alone.
    inputs:
      x: {shape: [4, 3, 2, 2], random: normal}
      gamma: [2, 3, 4]
      beta: [0.5, -1, 0.25]
    matrix:
      input:
        gamma: {inputs.gamma: [2, nan, 4]}
        beta: {inputs.beta: [nan, -1, 0.25]}
        running_mean: {inputs.running_mean: [0, 0, nan]}
        running_var: {inputs.running_var: [1, nan, 1]}
      attrs.training: [true, false]
