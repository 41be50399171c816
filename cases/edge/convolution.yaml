inputs: {bias: {shape: [4], random: normal}}
cases:
  - id: edge
    op: conv1d
    dtype: [float32, float64]
    inputs: &conv1d
      x: {shape: [2, 5, 7], random: normal}
      weight: {shape: [4, 5, 3], random: normal}
    attrs: {padding: 1}
    edges: [attributes, degenerate, derivatives, geometry, layouts, lengths, magnitudes, special]
  - {id: half, op: conv1d, dtype: [float16, bfloat16], inputs: *conv1d, edges: [long, magnitudes]}
  - id: grouped
    op: conv1d
    tags: [edge]
    inputs: {x: {shape: [2, 6, 7], random: normal}, weight: {shape: [4, 3, 2], random: normal}}
    attrs: {groups: 2}
  - {id: compiled, op: conv1d, tags: [compiled], inputs: *conv1d, attrs: {stride: 2, padding: 1}}

  - id: edge
    op: conv2d
    dtype: [float16, bfloat16, float32, float64]
    inputs: &conv2d
      x: {shape: [2, 5, 6, 7], random: normal}
      weight: {shape: [4, 5, 3, 3], random: normal}
    attrs: {padding: 1}
    edges: [attributes, degenerate, derivatives, geometry, layouts, lengths, magnitudes, sparse, special, structure]
  - id: plain
    description: Most frameworks have another kernel for float64.
    op: conv2d
    dtype: float64
    inputs: *conv2d
    matrix: {bias: {no-bias: {inputs.bias: null}}}
    edges: [degenerate, geometry]
  - id: long
    op: conv2d
    dtype: [float16, bfloat16]
    description: The weight's and the bias's gradients are long sums of positive terms.
    tags: [edge]
    inputs:
      x: {shape: [2, 1, 48, 48], random: uniform, low: 0.5, high: 1}
      weight: {shape: [4, 1, 1, 1], random: normal}
    upstream: 1
  - id: grouped
    op: conv2d
    dtype: [float32, float64]
    inputs: *conv2d
    attrs: {stride: [1, 2], padding: [1, 0]}
    matrix:
      groups:
        two: {attrs.groups: 2, inputs.x.shape: [2, 6, 5, 7], inputs.weight.shape: [4, 3, 3, 2]}
        depthwise: {attrs.groups: 4, inputs.x.shape: [2, 4, 5, 7], inputs.weight.shape: [4, 1, 3, 2]}
        multiplier: {attrs.groups: 2, inputs.x.shape: [2, 2, 5, 7], inputs.weight.shape: [4, 1, 3, 2]}
    edges: [derivatives, layouts]
  - id: same
    description: An even kernel needs more padding at the end than at the start.
    op: conv2d
    tags: [edge]
    inputs: {x: {shape: [2, 5, 6, 7], random: normal}, weight: {shape: [4, 5, 2, 4], random: normal}}
    attrs: {padding: same}
    matrix: {attrs.dilation: [1, 2, 3]}
  - id: blocked
    description: Enough channels for a kernel's blocks, with a rest.
    op: conv2d
    dtype: [float16, bfloat16, float32, float64]
    tags: [edge]
    inputs:
      x: {shape: [2, 35, 9, 10], random: normal}
      weight: {shape: [19, 35, 3, 3], random: normal}
      bias: {shape: [19], random: normal}
    matrix: {inputs.x.layout: [contiguous, channels_last]}
  - id: invalid
    op: [conv2d, conv_transpose2d]
    tags: [edge]
    expect: error
    inputs: {x: {shape: [2, 4, 6, 7], random: normal}, weight: {shape: [4, 4, 3, 3], random: normal}}
    matrix:
      shapes:
        channels: {inputs.x.shape: [2, 5, 6, 7]}
        bias: {inputs.bias.shape: [3]}
  - {id: compiled, op: conv2d, tags: [compiled], inputs: *conv2d, attrs: {stride: [1, 2], padding: 1}}

  - id: edge
    op: conv3d
    inputs: &conv3d
      x: {shape: [2, 5, 6, 6, 7], random: normal}
      weight: {shape: [4, 5, 3, 3, 3], random: normal}
    attrs: {padding: 1}
    edges: [degenerate, derivatives, geometry, layouts, magnitudes, special]
  - {id: types, op: conv3d, dtype: [float16, bfloat16, float64], inputs: *conv3d, edges: [derivatives, magnitudes]}
  - id: attributes
    op: conv3d
    inputs: {x: {shape: [1, 2, 3, 4, 5], random: normal}, weight: {shape: [4, 2, 2, 3, 2], random: normal}}
    edges: [attributes]
  - id: grouped
    op: conv3d
    tags: [edge]
    inputs: {x: {shape: [2, 6, 3, 4, 5], random: normal}, weight: {shape: [4, 3, 2, 3, 2], random: normal}}
    attrs: {groups: 2}
  - {id: compiled, op: conv3d, tags: [compiled], inputs: *conv3d}

  - id: edge
    op: conv_transpose2d
    dtype: [float32, float64]
    inputs: &transposed
      x: {shape: [2, 5, 6, 7], random: normal}
      weight: {shape: [5, 4, 3, 3], random: normal}
    attrs: {stride: 2, padding: 1}
    edges: [attributes, degenerate, derivatives, geometry, layouts, lengths, magnitudes, special]
  - id: plain
    op: conv_transpose2d
    dtype: float64
    inputs: *transposed
    matrix: {bias: {no-bias: {inputs.bias: null}}}
    edges: [geometry]
  - {id: half, op: conv_transpose2d, dtype: [float16, bfloat16], inputs: *transposed, edges: [magnitudes, special]}
  - id: grouped
    op: conv_transpose2d
    dtype: [float32, float64]
    inputs: *transposed
    attrs: {stride: [1, 2], padding: [1, 0]}
    matrix:
      groups:
        two: {attrs.groups: 2, inputs.x.shape: [2, 6, 5, 7], inputs.weight.shape: [6, 2, 3, 2]}
        depthwise: {attrs.groups: 4, inputs.x.shape: [2, 4, 5, 7], inputs.weight.shape: [4, 1, 3, 2]}
    edges: [layouts]
  - {id: compiled, op: conv_transpose2d, tags: [compiled], inputs: *transposed, attrs: {stride: 2, output_padding: 1}}
