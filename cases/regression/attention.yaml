tags: [regression]
cases:
  - id: torch-141128
    op: attention
    description: A NaN in a query must reach its row of the output.
    source: https://github.com/pytorch/pytorch/issues/141128
    inputs:
      q: [[[[nan, 1], [1, 0]]]]
      k: [[[[1, 0], [1, 1]]]]
      v: [[[[1, 2], [3, 4]]]]
