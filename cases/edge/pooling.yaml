inputs: {x: {shape: [2, 3, 6, 7], random: normal}}
cases:
  - id: edge
    op: [max_pool2d, avg_pool2d]
    dtype: [float16, bfloat16, float32, float64]
    attrs: {kernel_size: [2, 3], stride: 2}
    edges: all
  - id: padded
    description: With all elements below zero, a maximum that counts the padding as zero shows.
    op: max_pool2d
    dtype: [float32, float64]
    inputs: {x: {shape: [2, 3, 6, 7], random: uniform, low: -2, high: -1}}
    attrs: {kernel_size: 3, stride: 1, padding: 1}
    edges: [geometry, special, structure]
  - id: without-padding
    op: avg_pool2d
    attrs: {kernel_size: 3, stride: 1, padding: 1, count_include_pad: false}
    edges: [derivatives, geometry]
  - id: types
    description: Most frameworks have another kernel for float64.
    op: [max_pool2d, avg_pool2d]
    dtype: float64
    attrs: {kernel_size: 2}
    edges: [geometry]
  - id: divisor
    op: avg_pool2d
    tags: [edge]
    attrs: {kernel_size: 3, stride: 2, divisor_override: 5}
    matrix:
      window:
        inside: {}
        padding: {attrs.padding: 1}
        without-padding: {attrs.padding: 1, attrs.count_include_pad: false}
        overhang: {attrs.ceil_mode: true}
  - id: large-window
    op: avg_pool2d
    dtype: [float16, bfloat16, float32]
    tags: [edge]
    inputs: {x: {shape: [1, 2, 72, 72], random: uniform, low: 0.5, high: 1}}
    attrs: {kernel_size: 72}
  - id: compiled
    op: [max_pool2d, avg_pool2d]
    tags: [compiled]
    attrs: {kernel_size: [2, 3], stride: 2}

  - id: edge
    op: adaptive_avg_pool2d
    dtype: [float16, bfloat16, float32, float64]
    attrs: {output_size: [4, 3]}
    edges: [attributes, degenerate, derivatives, geometry, layouts, lengths, magnitudes, special]
  - id: global
    op: adaptive_avg_pool2d
    dtype: [float16, bfloat16, float32]
    attrs: {output_size: 1}
    edges: [degenerate, layouts, long, magnitudes]
  - {id: compiled, op: adaptive_avg_pool2d, tags: [compiled], attrs: {output_size: [4, 3]}}
