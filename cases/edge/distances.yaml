anchors: [&floats [float16, bfloat16, float32, float64]]
tags: [edge]
cases:
  - id: edge
    op: cosine_similarity
    inputs: &vectors {a: {shape: [3, 5], random: normal}, b: {shape: [3, 5], random: normal}}
    attrs: {eps: 1e-7}  # the only one that Keras has
    edges: [degenerate, derivatives, magnitudes]
  - {id: types, op: cosine_similarity, dtype: [float16, bfloat16, float64], inputs: *vectors, attrs: {eps: 1e-7}}
  - id: vectors
    op: cosine_similarity
    inputs: *vectors
    attrs: {eps: 1e-7}
    matrix:
      kind:
        first-axis: {attrs.axis: 0}
        last-axis: {attrs.axis: -1, inputs.a.shape: [2, 3, 5], inputs.b.shape: [2, 3, 5]}
        broadcast: {inputs.b.shape: [1, 5]}
        broadcast-along-axis: {inputs.b.shape: [3, 1]}
        both-short: {inputs.a.std: 1e-5, inputs.b.std: 1e-5}
        zero: {inputs.a: {shape: [3, 5], values: 0}}
        nan: {inputs.a.set: [{at: [1, 2], value: nan}]}
        float16-long: {dtype: float16, inputs.a.std: 20, inputs.b.std: 20}

  - id: edge
    op: cdist
    inputs: &points {a: {shape: [2, 3, 5], random: normal}, b: {shape: [2, 4, 5], random: normal}}
    edges: [degenerate, derivatives, magnitudes]
  - {id: types, op: cdist, dtype: [float16, bfloat16, float64], inputs: *points}
  - {id: orders, op: cdist, inputs: *points, matrix: {attrs.p: [0, 0.5, 1, 1.5, 3, inf]}}
  - {id: broadcast, op: cdist, inputs: *points, matrix: {inputs.b.shape: [[4, 5], [3, 1, 4, 5]]}}
  - {id: nan, op: cdist, inputs: {a: [[1, nan, 2], [3, 4, 7]], b: [[0, 1, 5]]}, matrix: {attrs.p: [1, 2, inf]}}
  - id: many
    description: Above 25 rows, kernels expand the square into products, which cancel for points that are close.
    op: cdist
    inputs: {a: {shape: [26, 3], random: normal}, b: {shape: [27, 3], random: normal}}
    matrix: {points: {spread: {}, far-from-zero: {inputs.a.mean: 1000, inputs.b.mean: 1000}}}

  - id: edge
    op: weight_norm
    inputs: &weight {v: {shape: [3, 4, 5], random: normal}, g: {shape: [3, 1, 1], random: normal}}
    edges: [degenerate, derivatives, magnitudes]
  - {id: types, op: weight_norm, dtype: [float16, bfloat16, float64], inputs: *weight, edges: [derivatives]}
  - id: axes
    op: weight_norm
    inputs: *weight
    matrix:
      axis:
        middle: {attrs.axis: 1, inputs.g.shape: [1, 4, 1]}
        last: {attrs.axis: -1, inputs.g.shape: [1, 1, 5]}
        strided: {inputs.v.layout: strided}
  - {id: whole, op: weight_norm, inputs: {v: {shape: [3, 4], random: normal}, g: 1.5}, attrs: {axis: null}}

  - id: edge
    op: local_response_norm
    inputs: &channels {x: {shape: [2, 7, 3, 4], random: normal}}
    attrs: &strong {size: 3, alpha: 0.5}
    edges: [degenerate, derivatives, magnitudes]
  - {id: types, op: local_response_norm, dtype: [float16, bfloat16, float64], inputs: *channels, attrs: *strong}
  - id: settings
    op: local_response_norm
    inputs: *channels
    attrs: *strong
    matrix:
      kind:
        even: {attrs.size: 4}
        one: {attrs.size: 1}
        wide: {attrs.size: 17}
        root: {attrs.beta: 0.5, attrs.k: 2}
        quotient: {attrs.beta: 1}
        rank-3: {inputs.x.shape: [2, 7, 3]}
        rank-5: {inputs.x.shape: [2, 7, 2, 3, 2]}
        channels_last: {inputs.x.layout: channels_last}
        many-channels: {inputs.x.shape: [1, 400, 1, 2]}
        outlier: {inputs.x.set: [{at: [0, 1], value: 1e5}]}
        nan: {inputs.x.set: [{at: [0, 1, 0, 0], value: nan}]}

  - id: edge
    op: smooth_l1_loss
    inputs: &pair {x: {shape: [3, 5], random: normal}, target: {shape: [3, 5], random: normal}}
    attrs: {beta: 0.5}
    edges: [degenerate, derivatives, magnitudes]
  - {id: types, op: smooth_l1_loss, dtype: [float16, bfloat16, float64], inputs: *pair, attrs: {beta: 0.5}}
  - {id: settings, op: smooth_l1_loss, inputs: *pair, matrix: {attrs.beta: [0, 2], attrs.reduction: [none, sum]}}
  - {id: special, op: smooth_l1_loss, inputs: {x: [nan, inf, -inf, 1, 0], target: [0, 0, 0, 0, 0]}, attrs: {reduction: none}}

  - id: edge
    op: binary_cross_entropy
    inputs: &probabilities {x: {shape: [3, 5], random: uniform, low: 0.02, high: 0.98}, target: {shape: [3, 5], random: uniform}}
    edges: [degenerate, derivatives]
  - {id: types, op: binary_cross_entropy, dtype: [float16, bfloat16, float64], inputs: *probabilities}
  - id: weighted
    op: binary_cross_entropy
    inputs: {<<: *probabilities, weight: {shape: [5], random: uniform}}
    matrix: {attrs.reduction: [none, mean, sum]}
  - id: ends
    op: binary_cross_entropy
    attrs: {reduction: none}
    grad: [x]
    matrix:
      at:
        right: {inputs: {x: [0, 1], target: [0, 1]}}
        mistaken: {inputs: {x: [0, 1], target: [1, 0]}}
        nearly-right: {inputs: {x: [1e-10, 1e-5], target: [0, 0]}}
        nearly-mistaken: {inputs: {x: [1e-10, 1e-20], target: [1, 1]}}
        outside: {inputs: {x: [-0.5, 1.5, nan], target: [1, 0, 1]}}

  - id: threshold
    op: softplus
    dtype: [float32, float64]
    inputs: {x: [-3, 0.25, 0.5, 1, 1.25, 2, 2.5, 30]}
    attrs: {threshold: 2}
    matrix: {attrs.beta: [1, 2]}
    order: 2
