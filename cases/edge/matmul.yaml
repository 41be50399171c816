dtype: [float16, bfloat16, float32, float64]
cases:
  - id: edge
    op: matmul
    inputs: {a: {shape: [3, 5], random: normal}, b: {shape: [5, 4], random: normal}}
    edges: all
  - id: positive
    description: No term cancels, so an accumulator that is too narrow shows.
    op: matmul
    inputs: {a: {shape: [3, 5], random: normal}, b: {shape: [5, 4], random: uniform, low: 0.5, high: 1}}
    dtype: [float16, bfloat16]
    edges: long
  - id: batch
    op: matmul
    dtype: float32
    inputs: {a: {shape: [2, 3, 5], random: normal}, b: {shape: [2, 5, 4], random: normal}}
    edges: [degenerate, derivatives, layouts, special]
  - id: ranks
    op: matmul
    dtype: float32
    inputs: {a: {random: normal}, b: {random: normal}}
    matrix:
      shapes:
        vector-vector: {inputs.a.shape: [5], inputs.b.shape: [5]}
        matrix-vector: {inputs.a.shape: [3, 5], inputs.b.shape: [5]}
        vector-matrix: {inputs.a.shape: [5], inputs.b.shape: [5, 4]}
        batch-matrix: {inputs.a.shape: [2, 3, 5], inputs.b.shape: [5, 4]}
        vector-batch: {inputs.a.shape: [5], inputs.b.shape: [2, 5, 4]}
        matrix-batch: {inputs.a.shape: [3, 5], inputs.b.shape: [2, 5, 4]}
        broadcast: {inputs.a.shape: [2, 1, 3, 5], inputs.b.shape: [6, 5, 4]}
    edges: [derivatives]
  - id: sparse-right
    op: matmul
    dtype: float32
    tags: [edge]
    inputs: {a: {shape: [3, 5], random: normal}, b: {shape: [5, 4], random: normal, density: 0.6}}
    matrix: {inputs.b.storage: [coo, csr, row_sparse]}
  - id: blocked
    description: Large enough for a kernel's tiles, with a rest along every axis.
    op: matmul
    tags: [edge]
    inputs: {a: {shape: [67, 259], random: normal}, b: {shape: [259, 35], random: normal}}
  - id: invalid
    op: matmul
    dtype: float32
    tags: [edge]
    expect: error
    inputs: {a: {random: normal}, b: {random: normal}}
    matrix:
      shapes:
        inner: {inputs.a.shape: [3, 5], inputs.b.shape: [4, 2]}
        inner-1: {inputs.a.shape: [3, 5], inputs.b.shape: [1, 2]}
        vectors: {inputs.a.shape: [5], inputs.b.shape: [4]}
        batch: {inputs.a.shape: [2, 3, 5], inputs.b.shape: [3, 5, 4]}
  - id: compiled
    op: matmul
    dtype: float32
    tags: [compiled]
    inputs: {a: {shape: [3, 5], random: normal}, b: {shape: [5, 4], random: normal}}

  - id: edge
    op: linear
    inputs: &linear
      x: {shape: [3, 5], random: normal}
      weight: {shape: [4, 5], random: normal}
      bias: {shape: [4], random: normal}
    edges: all
  - id: ranks
    op: linear
    dtype: float32
    inputs: *linear
    matrix:
      shapes:
        vector: {inputs.x.shape: [5]}
        sequence: {inputs.x.shape: [2, 3, 5]}
        no-bias: {inputs.bias: null}
    edges: [derivatives, layouts]
  - id: invalid
    op: linear
    dtype: float32
    tags: [edge]
    expect: error
    inputs: *linear
    matrix:
      shapes:
        features: {inputs.x.shape: [3, 6]}
        bias: {inputs.bias.shape: [2]}
  - {id: compiled, op: linear, dtype: float32, tags: [compiled], inputs: *linear}
