op: [cross_entropy, nll_loss]
dtype: float32
anchors:
  - &floats [float16, bfloat16, float32, float64]
  - &weight {shape: [7], random: uniform, low: 0.5, high: 2}
  - &probabilities
    dtype: float32
    values:
      - [0.5, 0.25, 0.125, 0.125, 0, 0, 0]
      - [0, 0, 0, 0, 0, 0, 1]
      - [0.125, 0.125, 0.125, 0.125, 0.125, 0.125, 0.25]
      - [0, 0.75, 0, 0, 0.25, 0, 0]
  - &reductions [none, mean, sum]
inputs:
  x: {shape: [4, 7], random: normal}
  target: [0, 4, 6, 3]
cases:
  - id: edge
    op: cross_entropy
    dtype: *floats
    attrs: {reduction: none}
    edges: [special, magnitudes, tails, structure, derivatives]

  - id: edge
    op: nll_loss
    dtype: [float32, float64]
    attrs: {reduction: none}
    edges: [special, magnitudes, derivatives]

  - id: mean
    dtype: *floats
    inputs: {target: {shape: [4], values: 0}}  # in range for any number of classes
    edges: [attributes, degenerate, layouts, lengths, long]

  - id: many-samples
    description: More samples than the dtype can count.
    tags: [edge]
    inputs: {x: {random: uniform, low: -1, high: -0.5}, target: {random: integers, high: 2}}
    order: 0
    matrix:
      samples:
        float16: {dtype: float16, inputs.x.shape: [70000, 2], inputs.target.shape: [70000]}
        bfloat16: {dtype: bfloat16, inputs.x.shape: [600, 2], inputs.target.shape: [600]}

  - id: many-classes
    description: A class index that the dtype of x cannot hold.
    tags: [edge]
    dtype: [float16, bfloat16]
    inputs: {x: {shape: [2, 2100], random: normal}, target: [2051, 257]}

  - id: ranks
    tags: [edge]
    inputs: {x: {random: normal}, target: {random: integers, high: 7}}
    matrix:
      rank:
        1d: {inputs.x.shape: [7], inputs.target.shape: []}
        3d: {inputs.x.shape: [4, 7, 3], inputs.target.shape: [4, 3]}
        4d: {inputs.x.shape: [4, 7, 3, 2], inputs.target.shape: [4, 3, 2]}
      attrs.reduction: [none, mean]
      weighted: {"no": {}, "yes": {inputs.weight: *weight}}

  - id: weights
    description: The mean divides by the weights of the targets.
    tags: [edge]
    order: 2
    inputs: {weight: *weight}
    matrix: {attrs.reduction: *reductions}

  - id: ignored
    description: An ignored target adds nothing, and does not count in the mean.
    tags: [edge]
    matrix:
      index:
        default: {inputs.target: [0, -100, 6, 3]}
        in-range: {attrs.ignore_index: 4}
        beyond: {attrs.ignore_index: 255, inputs.target: [0, 255, 6, 3]}
      attrs.reduction: [none, mean]
      weighted: {"no": {}, "yes": {inputs.weight: *weight}}

  - id: all-ignored
    tags: [edge]
    inputs: {target: [4, 4, 4, 4]}
    attrs: {ignore_index: 4}
    matrix: {attrs.reduction: *reductions}

  - id: ignored-nan
    description: What an ignored sample holds does not reach the loss.
    tags: [edge]
    order: 0
    inputs: {x: {shape: [4, 7], random: normal, set: [{at: [1], value: nan}]}}
    attrs: {ignore_index: 4, reduction: none}

  - id: class-out-of-range
    tags: [edge]
    expect: error
    matrix:
      class: {above: {inputs.target: [0, 7, 6, 3]}, negative: {inputs.target: [0, -1, 6, 3]}}
      attrs.reduction: [none, mean]

  - id: int32-classes
    tags: [edge]
    inputs: {target: {values: [0, 4, 6, 3], dtype: int32}}

  - id: masked-logits
    op: cross_entropy
    description: A logit of minus infinity rules a class out, and leaves the loss finite.
    tags: [edge]
    inputs: {x: {shape: [4, 7], random: normal, set: [{at: [0, 5], value: -inf}, {at: [3, 0], value: -inf}]}}
    attrs: {reduction: none}
    matrix: {target: {classes: {}, probabilities: {inputs.target: *probabilities}}}

  - id: smoothing
    op: cross_entropy
    tags: [edge]
    attrs: {label_smoothing: 0.125}
    matrix:
      with:
        classes: {}
        weights: {inputs.weight: *weight}
        ignored: {attrs.ignore_index: 4}
        probabilities: {inputs.target: *probabilities}
      attrs.reduction: [none, mean]

  - id: probabilities
    op: cross_entropy
    inputs: {target: *probabilities}
    edges: [tails, derivatives]

  - id: weighted-probabilities
    op: cross_entropy
    tags: [edge]
    inputs: {target: *probabilities, weight: *weight}
    matrix: {attrs.reduction: *reductions}

  - id: compiled
    tags: [compiled]
