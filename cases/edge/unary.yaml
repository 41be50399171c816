dtype: [float16, bfloat16, float32, float64]
anchors:
  - &any {x: {shape: [33], random: normal, std: 2}}
  - &positive {x: {shape: [33], random: uniform, low: 2.5, high: 8}}
  - &inside_one {x: {shape: [33], random: uniform, low: -0.9, high: 0.9}}
  - &without_tails [degenerate, derivatives, layouts, lengths, magnitudes, sparse, special, structure]
cases:
  - {id: edge, op: &steps [abs, negative, sign, floor, ceil, trunc, round], inputs: *any, edges: *without_tails}

  - id: edge
    op: &entire [square, reciprocal, exp, expm1, sin, cos, tan, atan, sinh, cosh, asinh, erf, erfc]
    inputs: *any
    edges: all

  - {id: edge, op: &half_line [sqrt, rsqrt, log, log1p, log2, log10, acosh, lgamma], inputs: *positive, edges: all}
  - {id: edge, op: &interval [asin, acos, atanh], inputs: *inside_one, edges: all}

  - id: beside-a-jump
    op: [floor, ceil, round]
    description: The neighbours of a half and of a whole number, where adding 0.5 or narrowing the type goes wrong.
    tags: [edge]
    matrix:
      in:
        float32:
          dtype: float32
          inputs.x: [0.49999997, 0.50000006, -0.49999997, 0.99999994, 1.0000001, -1.0000001, 2.5000002]
        float64:
          dtype: float64
          inputs.x: [0.49999999999999994, 0.5000000000000001, -0.49999999999999994, 0.9999999999999999,
                     1.0000000000000002, -1.0000000000000002, 2.5000000000000004]

  - id: last-fractions
    op: [floor, ceil, round]
    description: The largest numbers with a fraction, the first odd ones without, and some beyond int32 and int64.
    tags: [edge]
    matrix:
      in:
        float32: {dtype: float32, inputs.x: [8388607.5, -8388606.5, 8388609, -8388609, 3e9, -1e19]}
        float64:
          dtype: float64
          inputs.x: [4503599627370495.5, -4503599627370494.5, 4503599627370497, 16777217, 3000000000.25, -1e19]

  - id: decimals
    op: round
    tags: [edge]
    dtype: [float32, float64]
    inputs: {x: {shape: [33], random: normal, std: 100}}
    matrix: {attrs.decimals: [-1, 1, 2]}

  - {id: ordinary, op: *steps, tags: [compiled], dtype: float32, inputs: *any}
  - {id: ordinary, op: *entire, tags: [compiled], dtype: float32, inputs: *any}
  - {id: ordinary, op: *half_line, tags: [compiled], dtype: float32, inputs: *positive}
  - {id: ordinary, op: *interval, tags: [compiled], dtype: float32, inputs: *inside_one}
