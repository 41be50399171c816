tags: [regression]
cases:
  - id: torch-101356
    op: conv2d
    description: Without input channels, each output channel is its bias; it does not vanish.
    source: https://github.com/pytorch/pytorch/issues/101356
    inputs:
      x: {shape: [1, 0, 3, 3], values: 0}
      weight: {shape: [2, 0, 2, 2], values: 0}
      bias: [1, 2]
  - id: paddle-76955
    op: conv2d
    description: The dilated kernel is longer than the input, which must not crash.
    source: https://github.com/PaddlePaddle/Paddle/issues/76955
    inputs:
      x: {shape: [1, 1, 4, 4], values: 1, layout: channels_last}
      weight: {shape: [1, 1, 3, 1], values: 1}
    attrs: {dilation: 2}
    expect: error
  - id: mxnet-11203
    op: conv_transpose2d
    description: A stride together with a dilation.
    source: https://github.com/apache/mxnet/issues/11203
    dtype: float64
    inputs:
      x: [[[[1, 2], [3, 4]]]]
      weight: [[[[1, 10], [100, 1000]]]]
    attrs: {stride: 2, dilation: 2}
  - id: tensorflow-2501
    op: max_pool2d
    description: The maximum of a window of NaN is NaN.
    source: https://github.com/tensorflow/tensorflow/issues/2501
    inputs: {x: {shape: [1, 1, 2, 2], values: nan, layout: channels_last}}
    attrs: {kernel_size: 2, stride: 2}
  - id: torch-198119
    op: avg_pool2d
    description: The gradient of an overhanging window divides by what the forward pass divided by.
    source: https://github.com/pytorch/pytorch/issues/198119
    tags: [compiled]
    inputs: {x: [[[[1, 2, 3, 4]]]]}
    attrs: {kernel_size: [1, 3], stride: [1, 2], ceil_mode: true}
  - id: paddle-51542
    op: avg_pool2d
    description: Ceil mode adds no window that starts beyond the input.
    source: https://github.com/PaddlePaddle/Paddle/issues/51542
    inputs: {x: [[[[1, 2], [3, 4]]]]}
    attrs: {kernel_size: 1, stride: 2, ceil_mode: true, count_include_pad: false}
