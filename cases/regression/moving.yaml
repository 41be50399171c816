tags: [regression]
cases:
  - id: torch-91403
    op: triu
    description: Under vmap, a batch of vectors is taken for a matrix, and nothing is raised.
    source: https://github.com/pytorch/pytorch/issues/91403
    inputs: {x: [1, 1, 1]}
    expect: error
