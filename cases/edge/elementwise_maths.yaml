anchors:
  - &floats [float16, bfloat16, float32, float64]
  - &normal {shape: [33], random: normal, std: 2}
  - &positive {shape: [33], random: uniform, low: 0.5, high: 8}
  - &share {shape: [33], random: uniform, low: 0.05, high: 0.95}
  - &exponents {shape: [33], random: integers, low: -6, high: 7}
tags: [edge]
cases:
  - {id: ordinary, op: &pairs [fmod, fmax, fmin, copysign, nextafter, heaviside], dtype: *floats, inputs: &ab {a: *normal, b: *normal}}
  - {id: edge, op: *pairs, inputs: *ab, edges: [special, structure]}
  - {id: magnitudes, op: [fmod], inputs: *ab, edges: [magnitudes]}
  - {id: broadcast, op: *pairs, order: 2, inputs: {a: {shape: [4, 1], random: normal}, b: {shape: [1, 5], random: normal}}}
  - {id: empty, op: *pairs, inputs: {a: {shape: [2, 0, 3], random: normal}, b: {shape: [3], random: normal}}}
  - {id: whole, op: fmod, dtype: int64, inputs: {a: [7, -7, 7, -7], b: [2, 2, -2, -2]}, edges: [integers]}
  - id: whole
    op: [fmax, fmin, heaviside]
    dtype: int64
    inputs: {a: [9007199254740993, -9007199254740993, 0, -5], b: [9007199254740992, -9007199254740992, 9007199254740993, 3]}
  - id: powers-of-two
    op: nextafter
    description: The spacing changes at a power of two, and the largest number's neighbour is infinite.
    dtype: *floats
    inputs: {a: [1, 1, -1, -1, 1024, 1024, inf, -inf, 65504], b: [0, 2, 0, -2, -inf, inf, 0, 0, inf]}

  - {id: ordinary, op: ldexp, dtype: *floats, inputs: {a: *normal, b: *exponents}}
  - {id: edge, op: ldexp, inputs: {a: *normal, b: *exponents}, edges: [special, derivatives]}
  - {id: positive-exponents, op: ldexp, inputs: {a: *normal, b: {shape: [33], random: integers, high: 9, dtype: int32}}}
  - id: power-out-of-range
    op: ldexp
    description: The result is in range, though two to that power is not.
    order: 0
    matrix:
      in:
        float16: {dtype: float16, inputs: {a: [0.001, 1000, 0], b: [20, -20, 20]}}
        float32: {dtype: float32, inputs: {a: [1e-30, 1e30, 0], b: [200, -200, 200]}}
        float64: {dtype: float64, inputs: {a: [1e-300, 1e300, 0], b: [1500, -1500, 1500]}}
  - {id: exponent-beyond-int32, op: ldexp, order: 0, inputs: {a: [1, 1], b: [4294967297, -4294967297]}}

  - id: replaced
    op: nan_to_num
    dtype: *floats
    inputs: {x: {shape: [33], values: [1.5, nan, inf, -2, -inf]}}
    matrix:
      with:
        defaults: {attrs: {}}
        numbers: {attrs: {nan: 0.3, posinf: 0, neginf: -7}}
  - id: replaced-once
    op: nan_to_num
    description: What stands for a NaN is not replaced in its turn.
    inputs: {x: [nan, inf, -inf, 1]}
    attrs: {nan: inf, posinf: -inf, neginf: 5}
  - {id: whole, op: nan_to_num, dtype: int64, inputs: {x: [9007199254740993, -3]}}
  - {id: edge, op: nan_to_num, inputs: {x: *normal}, edges: [degenerate, derivatives]}

  - {id: ordinary, op: lerp, dtype: *floats, inputs: &lerp {a: *normal, b: *normal, weight: *share}}
  - {id: edge, op: lerp, inputs: *lerp, edges: [special, derivatives, degenerate]}
  - {id: extrapolated, op: lerp, inputs: {a: *normal, b: *normal, weight: *normal}}
  - {id: ends, op: lerp, inputs: {a: [0.1, 0.1, 1e8, 1], b: [0.7, 0.7, 1, 1e8], weight: [0, 1, 0, 0]}}
  - {id: way-overflows, op: lerp, order: 0, inputs: {a: [-3e38, -3e38], b: [3e38, 3e38], weight: [0.25, 0.75]}}
  - id: broadcast
    op: lerp
    inputs: {a: {shape: [4, 1], random: normal}, b: {shape: [5], random: normal}, weight: {shape: [2, 1, 1], random: uniform}}
  - id: ordinary
    op: &fused [addcmul, addcdiv]
    dtype: *floats
    inputs: &xab {x: *normal, a: *normal, b: *positive}
    attrs: {value: -0.3}
  - {id: edge, op: *fused, inputs: *xab, edges: [special, derivatives, attributes]}
  - id: broadcast
    op: *fused
    inputs: {x: {shape: [4, 1], random: normal}, a: {shape: [5], random: normal}, b: {shape: [2, 1, 1], random: normal}}
  - id: half-product-overflows
    op: addcmul
    description: As in Adam's second moment, where the square of a gradient is beyond float16 and its share is not.
    dtype: float16
    inputs: {x: [1, 1], a: [300, -1000], b: [300, -1000]}
    attrs: {value: 0.001}

  - {id: ordinary, op: &unary [exp2, sinc, tanhshrink], dtype: *floats, inputs: {x: *normal}}
  - {id: edge, op: *unary, inputs: {x: *normal}, edges: [special, structure, magnitudes]}
  - {id: tails, op: *unary, dtype: float64, inputs: {x: *normal}, edges: [tails]}
  - {id: ordinary, op: logit, dtype: *floats, inputs: {x: *share}, matrix: {attrs.eps: [null, 0.1]}}
  - {id: edge, op: logit, inputs: {x: *share}, edges: [special, structure, attributes, derivatives]}
  - id: ends
    op: logit
    dtype: [float32, float64]
    inputs: {x: {shape: [33], values: [1e-30, 1e-7, 0.001, 0.4999, 0.5001, 0.999, 0.999999]}}
    matrix: {attrs.eps: [null, 1e-5]}
  - {id: clipped, op: logit, inputs: {x: {shape: [33], values: [-inf, -1, 0, nan, 1, 2, inf]}}, attrs: {eps: 0.01}}
  - {id: ordinary, op: xlogy, dtype: *floats, inputs: {a: *normal, b: *positive}}
  - {id: edge, op: xlogy, inputs: {a: *normal, b: *positive}, edges: [special, structure, derivatives]}

  - {id: ordinary, op: &shrinks [hardshrink, softshrink], dtype: *floats, inputs: {x: *normal}, attrs: {lambd: 0.7}}
  - {id: edge, op: *shrinks, inputs: {x: *normal}, edges: [special, structure, attributes, degenerate]}
  - {id: at-lambd, op: *shrinks, dtype: *floats, inputs: {x: {shape: [33], values: [0.3, -0.3]}}, attrs: {lambd: 0.3}}
  - {id: ordinary, op: glu, dtype: *floats, inputs: &halves {x: {shape: [4, 66], random: normal, std: 2}}}
  - {id: edge, op: glu, inputs: *halves, edges: [special, tails, attributes, degenerate, derivatives]}

  - {id: forms, op: [fmod, copysign, xlogy], inputs: {a: *normal, b: *positive}, edges: [scalars, in_place, forward_mode]}
  - {id: forms, op: [fmax, fmin], inputs: *ab, edges: [aliasing, forward_mode]}
  - {id: forms, op: lerp, inputs: *lerp, edges: [in_place, forward_mode]}
  - {id: number, op: lerp, inputs: {a: *normal, b: *normal, weight: {scalar: 0.999}}}
  - {id: forms, op: *fused, inputs: *xab, edges: [in_place, aliasing, forward_mode]}
  - {id: forms, op: [logit, nan_to_num], inputs: {x: *share}, edges: [in_place]}
  - {id: jvp, op: [exp2, sinc, logit, hardshrink, softshrink, glu], inputs: {x: {shape: [34], random: uniform}}, forward_mode: true}
