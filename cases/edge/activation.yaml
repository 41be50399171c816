dtype: [float16, bfloat16, float32, float64]
anchors:
  - &ordinary {x: {shape: [33], random: normal}}
  - &unsaturated {x: {shape: [33], random: uniform, low: -1.5, high: 1.5}}  # the tails have cases of their own
  - &wide {x: {shape: [33], random: normal, std: 4}}
  - &without_tails [attributes, degenerate, derivatives, layouts, lengths, magnitudes, sparse, special, structure]
cases:
  - id: edge
    op: [relu, elu]
    inputs: *ordinary
    edges: all

  - id: edge
    op: [selu, celu, gelu, silu, mish, softplus, softsign, sigmoid, log_sigmoid, tanh]
    inputs: *unsaturated
    edges: all

  - id: edge
    op: [hardswish, hardsigmoid]
    inputs: *wide
    edges: all

  - id: edge
    op: [relu6, hardtanh]
    inputs: *wide
    edges: *without_tails

  - id: edge
    op: leaky_relu
    inputs: *ordinary
    attrs: {negative_slope: 0.125}  # exact in float32, in which some kernels hold it
    edges: *without_tails

  - id: edge
    op: clip
    inputs: *wide
    attrs: {min: -1.5, max: 2}
    edges: *without_tails

  - id: approximate
    op: gelu
    dtype: [float16, float32, float64]
    inputs: *unsaturated
    attrs: {approximate: tanh}
    edges: [derivatives, magnitudes, special, tails]

  - id: attribute
    description: An attribute other than its default reaches the value and both derivatives.
    tags: [edge]
    op: [elu, celu]
    inputs: *ordinary
    attrs: {alpha: 0.75}
    order: 2

  - {id: attribute, op: softplus, tags: [edge], inputs: *ordinary, attrs: {beta: 2.5}, order: 2}

  - id: inexact-attribute
    description: An attribute that float32 cannot hold keeps its digits in float64.
    tags: [edge]
    op: [elu, celu]
    dtype: [float32, float64]
    inputs: *ordinary
    attrs: {alpha: 0.7}

  - {id: inexact-attribute, op: leaky_relu, tags: [edge], inputs: *ordinary}
  - {id: inexact-attribute, op: softplus, tags: [edge], inputs: *ordinary, attrs: {beta: 0.7}}
  - {id: inexact-attribute, op: hardtanh, tags: [edge], inputs: *ordinary, attrs: {min_val: -0.3, max_val: 0.7}}
  - {id: inexact-attribute, op: clip, tags: [edge], inputs: *ordinary, attrs: {min: -0.3, max: 0.7}}

  - id: one-bound
    op: clip
    description: The open side clips nothing, however large.
    tags: [edge]
    dtype: [float32, float64]
    matrix:
      bound: {min: {attrs.min: -1.5}, max: {attrs.max: 2}}
      x:
        finite: {inputs.x: [-3e38, -4, 0.5, 4, 3e38]}
        infinite: {inputs.x: [-inf, inf]}

  - id: ordinary
    op: [relu, relu6, leaky_relu, elu, selu, celu, gelu, silu, mish, softplus, softsign, sigmoid, log_sigmoid, tanh,
         hardswish, hardsigmoid, hardtanh]
    tags: [compiled]
    dtype: float32
    inputs: *unsaturated

  - {id: ordinary, op: clip, tags: [compiled], dtype: float32, inputs: *wide, attrs: {min: -1.5, max: 2}}
