dtype: [float16, bfloat16, float32, float64]
anchors:
  - &exact {eps: 0.0009765625}  # in float32, in which some kernels hold it: that loss has its own case
  - &rows {shape: [4, 7], random: normal}
  - &per_column {shape: [7], random: normal}
  - &maps {shape: [4, 6, 3, 5], random: normal}
  - &per_channel {shape: [6], random: normal}
cases:
  - id: edge
    op: layer_norm
    inputs: {x: *rows, gamma: *per_column, beta: *per_column}
    attrs: *exact
    edges: all

  - id: edge
    op: rms_norm
    inputs: {x: *rows, gamma: *per_column}
    attrs: *exact
    edges: all

  - id: edge
    op: l2_normalize
    inputs: {x: *rows}
    edges: all

  - id: edge
    op: group_norm
    inputs: {x: *maps, gamma: *per_channel, beta: *per_channel}
    attrs: {<<: *exact, num_groups: 2}
    edges: all

  - id: edge
    op: instance_norm
    inputs: {x: *maps, gamma: *per_channel, beta: *per_channel}
    attrs: *exact
    edges: all

  - id: plain
    op: layer_norm
    description: Without gamma and beta, which is all that some frameworks have.
    dtype: [float32, float64]
    inputs: {x: *rows}
    attrs: *exact
    edges: [special, magnitudes, structure, derivatives]

  - id: plain
    op: group_norm
    description: Without gamma and beta, which is all that some frameworks have.
    dtype: float32
    inputs: {x: *maps}
    attrs: {<<: *exact, num_groups: 3}
    edges: [special, magnitudes, structure, derivatives, degenerate]

  - id: one-group
    op: group_norm
    description: One group fits any number of channels.
    dtype: [float16, bfloat16, float32]
    inputs: {x: *maps}
    attrs: {<<: *exact, num_groups: 1}
    edges: [long]

  - id: channels-last
    op: group_norm
    description: Channels-last data has kernels of its own.
    dtype: [float16, float32]
    inputs: {x: {<<: *maps, layout: channels_last}, gamma: *per_channel, beta: *per_channel}
    attrs: {<<: *exact, num_groups: 2}
    edges: [structure, derivatives]

  - id: one-parameter
    op: layer_norm
    tags: [edge]
    dtype: float32
    order: 2
    inputs: {x: *rows}
    matrix: {only: {gamma: {inputs.gamma: *per_column}, beta: {inputs.beta: *per_column}}}

  - id: one-parameter
    op: group_norm
    tags: [edge]
    dtype: float32
    inputs: {x: *maps}
    attrs: {num_groups: 6}
    matrix: &one_per_channel
      only: {gamma: {inputs.gamma: *per_channel}, beta: {inputs.beta: *per_channel}}

  - id: one-parameter
    op: instance_norm
    tags: [edge]
    dtype: float32
    inputs: {x: *maps}
    matrix: *one_per_channel

  - id: axes
    op: [layer_norm, rms_norm]
    description: An inner axis, and several at once.
    tags: [edge]
    dtype: float32
    inputs: {x: *maps}
    matrix:
      over:
        channels: {attrs.axis: 1, inputs.gamma: *per_channel}
        last-two: {attrs.axis: [-2, -1], inputs.gamma: {shape: [3, 5], random: normal}}
        apart: {attrs.axis: [1, 3], inputs.gamma: {shape: [6, 5], random: normal}}

  - id: axes
    op: l2_normalize
    description: An inner axis, and several at once.
    tags: [edge]
    dtype: float32
    inputs: {x: *maps}
    matrix: {over: {channels: {attrs.axis: 1}, last-two: {attrs.axis: [-2, -1]}}}

  - id: ranks
    op: group_norm
    tags: [edge]
    dtype: float32
    inputs: {x: {random: normal}, gamma: *per_channel, beta: *per_channel}
    attrs: {num_groups: 2}
    matrix:
      inputs.x.shape: [[4, 6], [4, 6, 5], [2, 6, 2, 3, 5]]
      inputs.x.layout: [contiguous, channels_last]

  - id: ranks
    op: instance_norm
    tags: [edge]
    dtype: float32
    inputs: {x: {random: normal}, gamma: *per_channel, beta: *per_channel}
    matrix:
      inputs.x.shape: [[4, 6, 5], [2, 6, 2, 3, 5]]
      inputs.x.layout: [contiguous, channels_last]

  - id: default-eps
    op: [layer_norm, rms_norm, instance_norm, l2_normalize]
    description: The default eps is no float32, and shows where the spread is near its root.
    tags: [edge]
    inputs: {x: {shape: [4, 6, 5], random: normal, std: 0.003}}

  - id: default-eps
    op: group_norm
    description: The default eps is no float32, and shows where the spread is near its root.
    tags: [edge]
    inputs: {x: {shape: [4, 6, 5], random: normal, std: 0.003}}
    attrs: {num_groups: 2}

  - id: large-eps
    op: l2_normalize
    description: Some rows are shorter than eps and some are longer.
    tags: [edge]
    dtype: float32
    inputs: {x: [[3, -4], [0.25, 0.125], [0, 0]]}
    attrs: {eps: 0.5}

  - id: zero-vector
    op: [rms_norm, l2_normalize]
    description: The default eps must keep a vector of zeros from 0 / 0.
    tags: [edge]
    order: 0
    inputs: {x: {<<: *rows, set: [{at: [1], value: 0}]}}

  - id: wrong-gamma
    op: [layer_norm, rms_norm, instance_norm]
    description: A gamma that is too short must be refused, and not read past its end.
    tags: [edge]
    dtype: float32
    inputs: {x: *maps, gamma: [1, 2]}
    expect: error

  - id: compiled
    op: layer_norm
    tags: [compiled]
    dtype: float32
    inputs: {x: *rows}

  - id: compiled
    op: rms_norm
    tags: [compiled]
    dtype: float32
    inputs: {x: *rows, gamma: *per_column}

  - id: compiled
    op: l2_normalize
    tags: [compiled]
    dtype: float32
    inputs: {x: *rows}

  - id: compiled
    op: group_norm
    tags: [compiled]
    dtype: float32
    inputs: {x: *maps, gamma: *per_channel, beta: *per_channel}
    attrs: {num_groups: 2}

  - id: compiled
    op: instance_norm
    tags: [compiled]
    dtype: float32
    inputs: {x: *maps, gamma: *per_channel, beta: *per_channel}
