tags: [regression]
cases:
  - id: torch-195529
    op: bce_with_logits
    description: The loss of a confident, right prediction is tiny and not zero.
    source: https://github.com/pytorch/pytorch/issues/195529
    dtype: float64
    inputs: {x: [45, -45], target: [1, 0]}
    attrs: {reduction: none}
