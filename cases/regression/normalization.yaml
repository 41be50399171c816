tags: [regression]
cases:
  - id: torch-5410
    op: batch_norm
    description: A large constant channel must normalise to zeros.
    source: https://github.com/pytorch/pytorch/issues/5410
    inputs: {x: {shape: [2, 1, 2], values: 3.3e7}}

  - id: tensorflow-118701
    op: batch_norm
    description: Under XLA the variance cancels where the mean is large.
    source: https://github.com/tensorflow/tensorflow/issues/118701
    tags: [regression, compiled]
    inputs:
      x: {shape: [4, 1, 1, 1], values: [10000, 10001, 10002, 10003], layout: channels_last}
      gamma: [1]
      beta: [0]
    attrs: {eps: 0.001}

  - id: mxnet-7346
    op: batch_norm
    description: fix_gamma must leave the caller's gamma as it was.
    source: https://github.com/apache/mxnet/issues/7346
    inputs: {x: [[1], [2], [3], [6]], gamma: [2], beta: [0], running_mean: [0], running_var: [1]}
    attrs: {fix_gamma: true}

  - id: mxnet-18933
    op: instance_norm
    description: An empty batch must not kill the process.
    source: https://github.com/apache/mxnet/issues/18933
    inputs: {x: {shape: [0, 2, 3], values: 0}, gamma: [1, 1], beta: [0, 0]}
  - id: torch-136709
    op: weight_norm
    description: An empty weight, with a g of the wrong shape, must not kill the process.
    source: https://github.com/pytorch/pytorch/issues/136709
    dtype: float64
    inputs: {v: {shape: [3, 0, 2], values: 0}, g: {shape: [3, 0, 2], values: 0}}
    expect: error
