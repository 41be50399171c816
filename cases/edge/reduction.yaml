op: [sum, mean, prod, max, min, argmax, argmin, var, std, norm, logsumexp, cumsum, cumprod]
inputs: {x: {shape: [4, 7], random: normal}}
attrs: {axis: 1}
cases:
  - {id: edge, op: [sum, norm], dtype: &floats [float16, bfloat16, float32, float64], edges: [all, millions]}
  - id: edge
    op: [mean, prod, max, min, argmax, argmin, var, std, logsumexp, cumsum, cumprod]
    dtype: *floats
    edges: all
  - {id: ordinary, tags: [compiled]}
  - id: outer-axis
    description: Kernels run their vectors across the results here, and not along the reduced axis.
    dtype: [float16, float32]
    inputs: {x: {shape: [7, 33], random: normal}}
    attrs: {axis: 0}
    edges: [special]
  - id: all-axes
    inputs: {x: {shape: [33], random: normal}}
    attrs: {axis: null}
    edges: [special, magnitudes, degenerate]
  - id: long-outer-axis
    op: [sum, mean, var, norm, cumsum]
    tags: [edge]
    dtype: [float16, bfloat16]
    inputs: {x: {shape: [6000, 2], random: uniform, low: 0.5, high: 1}}
    attrs: {axis: 0}
    order: 0
  - id: scalar
    tags: [edge]
    inputs: {x: 1.5}
    attrs: {axis: null}
  - id: flattened
    tags: [edge]
    inputs: {x: {shape: [2, 7, 3], random: normal}}
    attrs: {axis: null}
  - id: several-axes
    op: [sum, mean, prod, max, min, var, std, norm, logsumexp]
    tags: [edge]
    inputs: {x: {shape: [2, 7, 3], random: normal}}
    matrix: {attrs.axis: [[0, 2], [-1, 1]], attrs.keepdims: [false, true]}
  - id: all-axes-kept
    op: [sum, mean, prod, max, min, argmax, argmin, var, std, norm, logsumexp]
    tags: [edge]
    attrs: {axis: null, keepdims: true}
  - id: one-sign
    description: A running extreme that starts at zero, or at the smallest positive number, never moves.
    op: [max, min, argmax, argmin, logsumexp]
    tags: [edge]
    matrix: {inputs.x.mean: [-1000, 1000]}
  - id: unbiased
    op: [var, std]
    dtype: [float32, float64]
    attrs: {correction: 1}
    edges: [degenerate, derivatives]
  - id: order
    op: norm
    matrix: {attrs.ord: [1, 3, inf]}
    edges: [special, magnitudes, structure, derivatives]
  - id: rare-order
    op: norm
    tags: [edge]
    order: 2
    matrix: {attrs.ord: [0.5, -2, -inf]}
  - id: partial-product-out-of-range
    description: The product underflows, while the product of the other factors, which is a gradient, does not.
    op: [prod, cumprod]
    tags: [edge]
    inputs: {x: [[1e-30, 1e-30, 3]]}
  - id: kept
    op: [sum, mean, norm]
    matrix: {attrs.axis: [0, 1]}
    attrs: {keepdims: true}
    edges: [sparse]
