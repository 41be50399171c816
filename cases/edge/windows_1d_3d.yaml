anchors:
  - &line {x: {shape: [2, 3, 7], random: normal}}
  - &image {x: {shape: [2, 3, 6, 7], random: normal}}
  - &volume {x: {shape: [2, 3, 4, 5, 7], random: normal}}
  - &transposed1d {x: {shape: [2, 5, 7], random: normal}, weight: {shape: [5, 4, 3], random: normal}, bias: {shape: [4], random: normal}}
  - &transposed3d {x: {shape: [2, 5, 3, 3, 7], random: normal}, weight: {shape: [5, 4, 2, 3, 2], random: normal}, bias: {shape: [4], random: normal}}
  - &values
    nan: {inputs.x.values: [1, nan, 2, 3, 4, -1, nan, 0.5, 6], inputs.x.random: null}
    minus-inf: {inputs.x.values: -inf, inputs.x.random: null}
    ties: {inputs.x.random: integers, inputs.x.low: 1, inputs.x.high: 3}
tags: [edge]
cases:
  - {id: edge, op: conv_transpose1d, inputs: *transposed1d, edges: [derivatives, geometry]}
  - {id: edge, op: conv_transpose3d, inputs: *transposed3d, edges: [derivatives, geometry]}
  - {id: types, op: conv_transpose1d, dtype: [float16, bfloat16, float64], inputs: *transposed1d, attrs: {stride: 2}, matrix: {attrs.dilation: [1, 2]}}
  - {id: types, op: conv_transpose3d, dtype: [float16, bfloat16, float64], inputs: *transposed3d, attrs: {stride: 2}}
  - {id: grouped, op: conv_transpose1d, inputs: {x: {shape: [2, 6, 7], random: normal}, weight: {shape: [6, 2, 3], random: normal}}, attrs: {groups: 2, stride: 2}}
  - {id: grouped, op: conv_transpose3d, inputs: {x: {shape: [2, 6, 2, 3, 4], random: normal}, weight: {shape: [6, 2, 2, 3, 2], random: normal}}, attrs: {groups: 2, stride: 2}}

  - {id: edge, op: [max_pool1d, avg_pool1d], inputs: *line, attrs: {kernel_size: 2}, edges: [derivatives, geometry]}
  - {id: edge, op: [max_pool3d, avg_pool3d], inputs: *volume, attrs: {kernel_size: 2}, edges: [derivatives, geometry]}
  - {id: types, op: [max_pool1d, avg_pool1d], dtype: [float16, bfloat16, float64], inputs: *line, attrs: {kernel_size: 3, stride: 2}}
  - {id: types, op: [max_pool3d, avg_pool3d], dtype: [float16, bfloat16, float64], inputs: *volume, attrs: {kernel_size: 3, stride: 2}}
  - {id: values, op: max_pool1d, inputs: *line, attrs: {kernel_size: 2}, matrix: {x: *values}}
  - {id: values, op: max_pool3d, inputs: *volume, attrs: {kernel_size: 2}, matrix: {x: *values}}
  - id: inference
    description: torch has another kernel where no gradient is due.
    op: max_pool1d
    order: 0
    inputs: *line
    attrs: {kernel_size: 3, stride: 2, padding: 1, ceil_mode: true}
    matrix: {x: *values}
  - {id: without-padding, op: avg_pool1d, inputs: *line, attrs: {kernel_size: 3, stride: 1, padding: 1, count_include_pad: false}}
  - {id: without-padding, op: avg_pool3d, inputs: *volume, attrs: {kernel_size: 3, stride: 1, padding: 1, count_include_pad: false}}
  - {id: divisor, op: avg_pool3d, inputs: *volume, attrs: {kernel_size: 2, divisor_override: 5}, matrix: {attrs.ceil_mode: [false, true]}}

  - {id: edge, op: adaptive_avg_pool1d, inputs: *line, attrs: {output_size: 3}, edges: [derivatives, geometry]}
  - {id: edge, op: adaptive_avg_pool3d, inputs: *volume, attrs: {output_size: [2, 3, 4]}, edges: [derivatives, geometry]}
  - {id: edge, op: adaptive_max_pool2d, inputs: *image, attrs: {output_size: [4, 3]}, edges: [derivatives, geometry]}
  - {id: global, op: adaptive_avg_pool1d, dtype: &floats [float16, bfloat16, float32, float64], inputs: *line, attrs: {output_size: 1}}
  - {id: global, op: adaptive_avg_pool3d, dtype: *floats, inputs: *volume, attrs: {output_size: 1}}
  - {id: global, op: adaptive_max_pool2d, dtype: *floats, inputs: *image, attrs: {output_size: 1}}
  - {id: values, op: adaptive_max_pool2d, inputs: *image, attrs: {output_size: 1}, matrix: {x: *values}}

  - id: indices
    op: max_pool2d
    inputs: *image
    attrs: {kernel_size: [2, 3], stride: 2, return_indices: true}
    matrix:
      x:
        <<: *values
        plain: {}
        channels_last: {inputs.x.layout: channels_last}
        padding: {attrs.kernel_size: 3, attrs.stride: 1, attrs.padding: 1}
        ceil: {attrs.kernel_size: 2, attrs.ceil_mode: true}
        dilation: {attrs.dilation: 2}
        float64: {dtype: float64}
        bfloat16: {dtype: bfloat16}
  - {id: indices, op: max_pool1d, inputs: *line, attrs: {kernel_size: 3, stride: 2, padding: 1, return_indices: true}}
  - id: indices
    op: max_pool3d
    inputs: *volume
    attrs: {kernel_size: [2, 3, 2], return_indices: true}
    matrix: {x: {plain: {}, channels_last: {inputs.x.layout: channels_last}, minus-inf: {inputs.x.values: -inf, inputs.x.random: null}}}
  - {id: indices, op: adaptive_max_pool2d, inputs: *image, attrs: {output_size: [4, 3], return_indices: true}, matrix: {x: {<<: *values, plain: {}}}}

  - {id: unbatched, op: [max_pool1d, avg_pool1d], inputs: {x: &channels1d {shape: [3, 7], random: normal}}, attrs: {kernel_size: 2}}
  - {id: unbatched, op: [max_pool2d, avg_pool2d], inputs: {x: &channels2d {shape: [3, 6, 7], random: normal}}, attrs: {kernel_size: 2}}
  - {id: unbatched, op: [max_pool3d, avg_pool3d], inputs: {x: &channels3d {shape: [3, 4, 5, 7], random: normal}}, attrs: {kernel_size: 2}}
  - {id: unbatched, op: adaptive_avg_pool1d, inputs: {x: *channels1d}, attrs: {output_size: 2}}
  - {id: unbatched, op: [adaptive_avg_pool2d, adaptive_max_pool2d], inputs: {x: *channels2d}, attrs: {output_size: 2}}
  - {id: unbatched, op: adaptive_avg_pool3d, inputs: {x: *channels3d}, attrs: {output_size: 2}}
  - {id: unbatched, op: [conv1d, conv_transpose1d], inputs: {x: *channels1d, weight: {shape: [3, 3, 2], random: normal}, bias: [1, 2, 3]}}
  - {id: unbatched, op: [conv2d, conv_transpose2d], inputs: {x: *channels2d, weight: {shape: [3, 3, 2, 3], random: normal}, bias: [1, 2, 3]}}
  - {id: unbatched, op: [conv3d, conv_transpose3d], inputs: {x: *channels3d, weight: {shape: [3, 3, 2, 3, 2], random: normal}, bias: [1, 2, 3]}}
