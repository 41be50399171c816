cases:
  - id: constant
    op: pad
    dtype: [float16, bfloat16, float32, float64]
    inputs: &image {x: {shape: [2, 3, 4, 5], random: normal}}
    attrs: {pad: [1, 2, 3, 0], value: 0.1}
    edges: [attributes, degenerate, derivatives, geometry, layouts, magnitudes, special]
  - id: modes
    op: pad
    inputs: *image
    attrs: {pad: [1, 2, 3, 0]}
    matrix: {attrs.mode: [reflect, replicate, circular]}
    edges: [degenerate, derivatives, geometry, layouts]
  - id: types
    op: pad
    dtype: [float16, bfloat16, float64]
    tags: [edge]
    inputs: *image
    attrs: {pad: [1, 2, 3, 0]}
    matrix: {attrs.mode: [reflect, replicate, circular]}
  - id: ranks
    op: pad
    tags: [edge]
    inputs: *image
    matrix:
      attrs.mode: [constant, reflect, replicate, circular]
      axes:
        matrix: {inputs.x.shape: [4, 5], attrs.pad: [1, 2]}
        1d: {inputs.x.shape: [2, 3, 5], attrs.pad: [1, 2]}
        3d: {inputs.x.shape: [2, 3, 3, 4, 5], attrs.pad: [1, 2, 3, 0, 2, 1]}
        all: {attrs.pad: [1, 2, 3, 0, 2, 1, 0, 1]}
  - id: value
    op: pad
    tags: [edge]
    inputs: *image
    attrs: {pad: [1, 2, 3, 0]}
    matrix: {attrs.value: [nan, -inf]}
  - {id: compiled, op: pad, tags: [compiled], inputs: *image, attrs: {pad: [1, 2, 3, 0], mode: reflect}}

  - id: edge
    op: embedding
    dtype: [float16, bfloat16, float32, float64]
    inputs: &table
      indices: [[2, 0, 5], [2, 1, 2]]
      weight: {shape: [6, 4], random: normal}
    edges: [attributes, degenerate, derivatives, layouts, lengths, magnitudes, sparse, special]
  - id: indices
    op: embedding
    tags: [edge]
    inputs: *table
    matrix:
      indices:
        scalar: {inputs.indices: 3}
        int32: {inputs.indices.dtype: int32}
        padding-repeated: {attrs.padding_idx: 2}
        padding-and-frequency: {attrs.padding_idx: 0, attrs.scale_grad_by_freq: true}
  - id: frequent
    description: One row's gradient is a long sum of positive terms.
    op: embedding
    dtype: [float16, bfloat16, float32]
    tags: [edge]
    inputs: {indices: {shape: [4500], values: 1}, weight: {shape: [2, 3], random: normal}}
    upstream: 1
  - id: far-rows
    description: Row numbers that the half types cannot hold.
    op: embedding
    dtype: [float16, bfloat16]
    tags: [edge]
    inputs: {indices: [257, 2049, 4099], weight: {shape: [4100, 2], random: normal}}
  - id: out-of-range
    op: embedding
    tags: [edge]
    expect: error
    inputs: *table
    matrix: {inputs.indices: [[1, 6], [1, -1], [1, -7], [1, 1000000]]}
  - {id: compiled, op: embedding, tags: [compiled], inputs: *table}
