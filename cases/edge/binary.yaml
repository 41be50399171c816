op: [add, subtract, multiply, divide, floor_divide, remainder, maximum, minimum, atan2, hypot, logaddexp]
inputs:
  a: {shape: [33], random: normal}
  b: {shape: [33], random: normal}
cases:
  - {id: edge, dtype: [float32], edges: all}
  - {id: edge, dtype: [float64], edges: [special, magnitudes, structure, derivatives]}
  - {id: edge, dtype: [float16], edges: [special, magnitudes]}
  - {id: edge, dtype: [bfloat16], edges: [magnitudes]}
  - {id: ordinary, tags: [compiled]}
  - {id: forward, op: floor_divide, tags: [compiled], order: 0}  # PyTorch compiles no graph that lacks its derivative

  - id: tails
    op: [atan2, hypot, logaddexp]
    dtype: [float64]
    edges: [tails]

  - id: edge
    op: pow
    dtype: [float16, bfloat16, float32, float64]
    inputs: &positive_base {a: {shape: [33], random: uniform, low: 0.25, high: 3}}
    edges: all
  - {id: ordinary, op: pow, tags: [compiled], inputs: *positive_base}
  - id: constant-exponent
    description: The base may be negative or zero, where the derivative by the exponent does not exist.
    op: pow
    dtype: [float32, float64]
    inputs: {b: {shape: [33], values: [0, 1, 2, 3, 4]}}
    grad: [a]
    edges: [structure, derivatives]
  - id: square-root
    description: IEEE 754 gives pow other results than sqrt at -0 and -inf.
    op: pow
    tags: [edge]
    dtype: [float32, float64]
    inputs: {a: {shape: [33], values: [-0.0, -inf, 4]}, b: 0.5}
    order: 0
  - id: unit-base
    op: pow
    tags: [edge]
    dtype: [float32, float64]
    inputs: {a: {shape: [33], values: [1, 1, -1, -1]}, b: {shape: [33], values: [nan, inf, inf, -inf]}}
    order: 0

  - id: large-quotient
    op: [floor_divide, remainder]
    tags: [edge]
    dtype: [float16, bfloat16, float32, float64]
    inputs:
      a: {shape: [33], random: uniform, low: 1000, high: 5000}
      b: {shape: [33], random: uniform, low: 0.125, high: 0.5}

  - id: ties-broadcast
    op: [maximum, minimum]
    tags: [edge]
    dtype: [float16, float32]
    inputs:
      a: {shape: [4, 1], values: [1, 2, 2, 3]}
      b: {shape: [1, 5], values: [2, 1, 2, 3, 0]}

  - id: mixed-dtypes
    op: [add, multiply, divide, maximum]
    tags: [edge]
    dtype: float64
    inputs: {a: {shape: [33], random: normal, dtype: float32}}

  - id: shapes-do-not-broadcast
    tags: [edge]
    inputs: {a: {shape: [4, 5], random: normal}, b: {shape: [4], random: normal}}
    expect: error

  - id: edge
    op: where
    dtype: [float16, float32]
    inputs: &condition {condition: {shape: [33], values: [true, false, false, true, true]}}
    edges: [special, layouts, lengths, degenerate, derivatives]
  - {id: ordinary, op: where, tags: [compiled], inputs: *condition}
  - {id: edge, op: where, dtype: [bfloat16, float64], inputs: *condition, edges: [derivatives]}
