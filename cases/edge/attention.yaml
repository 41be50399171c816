op: attention
dtype: float32
anchors:
  - &keys {shape: [2, 3, 5, 16], random: normal}
  - &seen [1, 0, 1, 1, 0, 0, 1, 1, 1, 0, 1, 1, 0, 0, 1, 0, 0, 1, 0, 1]
inputs:
  q: {shape: [2, 3, 4, 16], random: normal}
  k: *keys
  v: *keys
cases:
  - id: edge
    dtype: [float16, bfloat16, float32, float64]
    edges: all

  - id: causal
    dtype: [float16, float32]
    attrs: {is_causal: true}
    edges: [magnitudes, tails, derivatives]

  - id: causal-self
    description: As many queries as keys, so that the mask's diagonal crosses the borders of a kernel's tiles.
    inputs: {q: &sequence {shape: [1, 1, 5, 8], random: normal}, k: *sequence, v: *sequence}
    attrs: {is_causal: true}
    edges: [lengths]

  - id: mask
    tags: [edge]
    dtype: [float16, float32]
    matrix:
      mask:
        bool: {inputs.mask: {shape: [4, 5], values: *seen}}
        per-head: {inputs.mask: {shape: [2, 3, 4, 5], values: [1, 0, 1, 1, 0, 1, 0]}}
        padding: {inputs.mask: {shape: [2, 1, 1, 5], values: [1, 1, 1, 0, 0, 1, 1, 1, 1, 0]}}
        causal-too: {inputs.mask: {shape: [4, 5], values: [1, 1, 0, 1, 1]}, attrs.is_causal: true}

  - id: bias
    description: A mask of numbers is added to the scores.
    tags: [edge]
    inputs: {mask: {shape: [4, 5], random: normal, dtype: float32}}
    matrix:
      with:
        finite: {}
        -inf: {inputs.mask.set: [{at: [1, 0], value: -inf}, {at: [2, 4], value: -inf}]}
        nan: {inputs.mask.set: [{at: [1, 2], value: nan}]}

  - id: no-key
    description: One query has every key masked.
    tags: [edge]
    matrix:
      mask:
        bool: {inputs.mask: {shape: [4, 5], values: *seen, set: [{at: [2], value: 0}]}}
        bias: {inputs.mask: {shape: [4, 5], values: 0, dtype: float32, set: [{at: [2], value: -inf}]}}

  - id: grouped-heads
    description: Neighbouring query heads share a key head.
    tags: [edge]
    inputs: {q: {shape: [2, 6, 4, 16], random: normal}}
    attrs: {enable_gqa: true}
    matrix: {attrs.is_causal: [false, true]}

  - id: shapes
    tags: [edge]
    order: 2
    matrix:
      shape:
        narrow-values: {inputs.v.shape: [2, 3, 5, 6]}
        shared-keys: {inputs.k.shape: [1, 3, 5, 16], inputs.v.shape: [1, 3, 5, 16]}
        no-heads: {inputs.q.shape: [2, 4, 16], inputs.k.shape: [2, 5, 16], inputs.v.shape: [2, 5, 16]}
        no-batch: {inputs.q.shape: [4, 16], inputs.k.shape: [5, 16], inputs.v.shape: [5, 16]}

  - id: many-keys
    description: More keys than one block of a tiled kernel.
    tags: [edge]
    dtype: [float16, bfloat16, float32]
    inputs: {q: {shape: [1, 1, 4, 16], random: normal}, k: &many {shape: [1, 1, 1100, 16], random: normal}, v: *many}

  - id: scale
    tags: [edge]
    dtype: [float32, float64]
    description: A scale that no float32 holds. That of 16 features, as in the other cases, is exact.
    inputs: {q: {shape: [2, 3, 4, 8], random: normal}, k: &narrow {shape: [2, 3, 5, 8], random: normal}, v: *narrow}
    matrix: {attrs.scale: [null, 0.3]}

  - id: mismatched
    tags: [edge]
    expect: error
    matrix:
      shape:
        features: {inputs.k.shape: [2, 3, 5, 6]}
        fewer-values: {inputs.v.shape: [2, 3, 4, 16]}
        mask: {inputs.mask: {shape: [3, 5], values: 1}}

  - id: compiled
    tags: [compiled]
    attrs: {is_causal: true}
