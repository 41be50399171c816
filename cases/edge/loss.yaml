dtype: [float16, bfloat16, float32, float64]
anchors:
  - &normal {shape: [4, 9], random: normal}
  - &probabilities {shape: [4, 9], random: uniform, low: 0.05, high: 0.95}
  - &logarithms {shape: [4, 9], random: uniform, low: -4, high: -0.1}
  - &per_column {shape: [9], random: uniform, low: 0.5, high: 2}
  - &values [special, magnitudes, tails, structure, derivatives]
  - &reductions [none, mean, sum]
cases:
  - id: edge
    op: [mse_loss, l1_loss, huber_loss]
    inputs: {x: *normal, target: *normal}
    attrs: {reduction: none}
    edges: *values

  - id: edge
    op: bce_with_logits
    inputs: {x: *normal, target: {shape: [4, 9], values: [0, 1]}}
    attrs: {reduction: none}
    edges: *values

  - id: edge
    op: kl_div
    inputs: {x: *logarithms, target: *probabilities}
    attrs: {reduction: none}
    edges: *values

  - id: mean
    op: [mse_loss, l1_loss, huber_loss, bce_with_logits]
    inputs: {x: *normal, target: *probabilities}
    edges: &shapes [attributes, degenerate, layouts, lengths, long]

  - id: sum
    op: kl_div
    inputs: {x: *logarithms, target: *probabilities}
    attrs: {reduction: sum}
    edges: *shapes

  - id: second-order
    op: [mse_loss, l1_loss, huber_loss, bce_with_logits, kl_div]
    tags: [edge]
    dtype: float32
    order: 2
    inputs: {x: *normal, target: *probabilities}
    matrix: {attrs.reduction: [mean, sum]}

  - id: broadcast
    op: [mse_loss, l1_loss, huber_loss, kl_div]
    tags: [edge]
    dtype: float32
    inputs: {x: *normal, target: *per_column}
    matrix: {attrs.reduction: [none, mean]}

  - id: mismatched
    op: [mse_loss, l1_loss, huber_loss, bce_with_logits, kl_div]
    tags: [edge]
    dtype: float32
    inputs: {x: *normal, target: [0.25, 0.5]}
    expect: error

  - id: equal
    op: [mse_loss, l1_loss, huber_loss]
    description: x is the target, where the absolute value has its kink.
    tags: [edge]
    dtype: float32
    order: 2
    inputs: {x: &same [0.3, -1.7, 0, 40.1], target: *same}

  - id: delta
    op: huber_loss
    description: Differences below, at and above delta.
    tags: [edge]
    dtype: [float32, float64]
    inputs: {x: [0.25, 0.75, -0.25, 1.5, -3, 2.75, -2.25], target: {shape: [7], values: 0.25}}
    attrs: {reduction: none}
    matrix: {attrs.delta: [0.1, 0.5, 2.5], order: [1, 2]}

  - id: zero-logit
    op: bce_with_logits
    description: The loss is smooth at zero, where the usual formula is pieced together.
    tags: [edge]
    dtype: float32
    inputs: {x: [0, 0, 0, -0.0], target: [0, 1, 0.25, 0]}
    attrs: {reduction: none}
    matrix: {order: [1, 2], inputs.pos_weight: [null, [2, 2, 2, 2]]}

  - id: weights
    op: bce_with_logits
    tags: [edge]
    dtype: float32
    inputs: {x: *normal, target: *probabilities}
    matrix:
      given:
        weight: {inputs.weight: *per_column}
        pos_weight: {inputs.pos_weight: *per_column}
        both: {inputs.weight: *probabilities, inputs.pos_weight: *per_column}
      attrs.reduction: *reductions

  - id: impossible-class
    op: kl_div
    description: A target of zero adds nothing, as 0 log 0 is 0.
    tags: [edge]
    dtype: [float16, float32, float64]
    inputs: {target: [0, 0.25, 0.75]}
    attrs: {reduction: none}
    matrix: {x: {finite: {inputs.x: [-3, -1, -0.5]}, impossible: {inputs.x: [-inf, -1, -0.5]}}}

  - id: rare-class
    op: kl_div
    description: A tiny target shows a constant added inside the logarithm.
    tags: [edge]
    dtype: [float32, float64]
    inputs: {x: [-3, -30, -0.5], target: [1e-20, 1e-13, 1e-8]}
    attrs: {reduction: none}

  - id: log-target
    op: kl_div
    dtype: [float32, float64]
    inputs: {x: *logarithms, target: *logarithms}
    attrs: {log_target: true, reduction: batchmean}
    edges: [derivatives]

  - id: compiled
    op: [mse_loss, l1_loss, huber_loss, bce_with_logits, kl_div]
    tags: [compiled]
    dtype: float32
    inputs: {x: *normal, target: *probabilities}
