tags: [sparse]
source: https://github.com/apache/mxnet/pull/11656
dtype: [float16, bfloat16, float32, float64]
anchors:
  - &exact {eps: 0.0009765625, momentum: 0.875}  # in float32, in which some kernels hold them
cases:
  - id: sparse-x
    op: batch_norm
    attrs: *exact
    description: A sparse input means the same as its dense equal.
    inputs:
      x: {shape: [6, 3], random: normal, density: 0.6}
      gamma: [2, 3, 4]
      beta: [0.5, -1, 0.25]
    matrix:
      inputs.x.storage: [coo, csr, row_sparse]
      attrs.training: [true, false]

  - id: sparse-x-with-space
    op: batch_norm
    attrs: *exact
    description: Sparse input of rank 3 to 5.
    inputs:
      x: {random: normal, density: 0.6}
      gamma: [2, 3, 4]
      beta: [0.5, -1, 0.25]
    matrix:
      inputs.x.shape: [[5, 3, 4], [4, 3, 2, 3], [4, 3, 2, 2, 3]]
      inputs.x.storage: [coo, row_sparse]
      inputs.x.layout: [contiguous, channels_last]
      attrs.training: [true, false]

  - id: sparse-empty-row
    op: batch_norm
    attrs: *exact
    description: The row that is not stored comes first, in the middle or last.
    dtype: [float32, float64]
    inputs:
      x: {values: [[1, 2, 3], [-2, 5, 1], [4, 6, 9], [3, -1, 2]]}
      gamma: [2, 3, 4]
      beta: [0.5, -1, 0.25]
    matrix:
      inputs.x.storage: [coo, csr, row_sparse]
      empty:
        first: {inputs.x.set: [{at: [0], value: 0}]}
        middle: {inputs.x.set: [{at: [2], value: 0}]}
        last: {inputs.x.set: [{at: [-1], value: 0}]}

  - id: sparse-fix-gamma
    op: batch_norm
    attrs: {<<: *exact, fix_gamma: true}
    description: Gamma is pinned to 1 while the input is sparse.
    tags: [fix_gamma]
    inputs:
      x: {values: [[1, 2, 3], [0, 0, 0], [4, 6, 9], [-3, 1, 2]]}
      gamma: [1, 1, 1]
      beta: {shape: [3], random: normal}
    matrix:
      inputs.x.storage: [coo, csr, row_sparse]
      attrs.training: [true, false]

  - id: sparse-parameters
    op: batch_norm
    attrs: *exact
    description: Gamma and beta are row-sparse.
    dtype: [float32, float64]
    inputs:
      x: {shape: [4, 3, 2, 2], random: normal}
      gamma: {values: [2, 0, 4], storage: row_sparse}
      beta: {values: [0, -1, 0.25], storage: row_sparse}
    matrix: {attrs.training: [true, false]}

  - id: sparse-statistics
    op: batch_norm
    attrs: *exact
    description: Row-sparse running statistics are used, and updated, like dense ones.
    dtype: [float32, float64]
    inputs:
      x: {shape: [4, 3, 2, 2], random: normal, mean: 2}
      gamma: [2, 3, 4]
      beta: [0.5, -1, 0.25]
      running_mean: {values: [0.5, 0, -1], storage: row_sparse}
      running_var: {values: [1, 2, 0.5], storage: row_sparse}
    matrix: {attrs.training: [true, false]}

  - id: sparse
    op: [relu, elu]
    description: An activation that keeps zero, on sparse input.
    inputs:
      x: {random: normal, density: 0.5}
    matrix:
      storage:
        coo-1d: {inputs.x.shape: [17], inputs.x.storage: coo}
        coo-2d: {inputs.x.shape: [6, 5], inputs.x.storage: coo}
        coo-4d: {inputs.x.shape: [3, 2, 4, 3], inputs.x.storage: coo}
        csr: {inputs.x.shape: [6, 5], inputs.x.storage: csr}
        row_sparse-2d: {inputs.x.shape: [6, 5], inputs.x.storage: row_sparse}
        row_sparse-3d: {inputs.x.shape: [6, 2, 3], inputs.x.storage: row_sparse}
