anchors:
  - &normal {shape: [33], random: normal}
  - &small {shape: [33], random: integers, high: 4}
  - &truths {a: {shape: [33], values: [true, true, false, false]}, b: {shape: [33], values: [true, false]}}
  - &specials  # seven values against six, so every pair
    a: {shape: [42], values: [nan, inf, -inf, 0, -0.0, 1.5, -2]}
    b: {shape: [42], values: [nan, inf, -inf, 0, -0.0, 1.5]}
  - &large
    a: {shape: [42], values: [9007199254740993, 9007199254740992, -9223372036854775808, 9223372036854775807, 0, -1, 4294967296]}
    b: {shape: [42], values: [9007199254740993, 9007199254740992, -9223372036854775808, 9223372036854775807, 0, -1]}
  - &pairs [equal, not_equal, less, less_equal, greater, greater_equal, logical_and, logical_or, logical_xor]
tags: [edge]
cases:
  - {id: specials, op: *pairs, dtype: [float16, bfloat16, float32, float64], inputs: *specials}
  - {id: large, op: *pairs, dtype: int64, inputs: *large}
  - {id: truths, op: *pairs, dtype: bool, inputs: *truths}
  - id: neighbours
    description: Numbers that a narrower type would take for equal, or for zero.
    op: *pairs
    matrix:
      type:
        float64: {dtype: float64, inputs: {a: {shape: [33], values: [1, 1.0000000001, 1.0e-300]}, b: {shape: [33], values: [1, 1.0000000001, 0, 1.0e-300]}}}
        int32: {dtype: int32, inputs: {a: {shape: [33], values: [16777216, 16777217, -2147483648]}, b: {shape: [33], values: [16777216, 16777217, 0, 2147483647]}}}
        uint8: {dtype: uint8, inputs: {a: {shape: [33], values: [0, 128, 255]}, b: {shape: [33], values: [0, 127, 128, 255]}}}
  - id: mixed-dtypes
    op: [equal, less]
    matrix:
      types:
        int8-uint8: {dtype: int8, inputs: {a: [-1, -128, 5], b: {values: [255, 128, 5], dtype: uint8}}}
        int32-int64: {dtype: int32, inputs: {a: [1, 0, 5], b: {values: [4294967297, 4294967296, 5], dtype: int64}}}
        float32-float64: {inputs: {a: [0.1, 0.7, 5], b: {values: [0.1, 0.7, 5], dtype: float64}}}
        int32-float32: {inputs: {a: {values: [1, 2, -3], dtype: int32}, b: [1.5, 2, -2.5]}}
  - {id: edge, op: [equal, not_equal, less, less_equal, greater, greater_equal], inputs: {a: *small, b: *small}, edges: [degenerate]}
  - {id: forms, op: [equal, less], inputs: {a: *small, b: *small}, edges: [layouts, scalars, aliasing]}
  - {id: edge, op: [logical_and, logical_or, logical_xor], dtype: bool, inputs: *truths, edges: [degenerate]}
  - {id: forms, op: logical_and, dtype: bool, inputs: *truths, edges: [layouts]}
  - {id: shapes-do-not-broadcast, op: *pairs, dtype: bool, expect: error, inputs: {a: {shape: [4, 5], values: true}, b: {shape: [4], values: true}}}

  - id: specials
    op: &tests [logical_not, isnan, isinf, isfinite, signbit]
    dtype: [float16, bfloat16, float32, float64]
    inputs: {x: {shape: [33], values: [inf, -inf, 0, -0.0, 1.5, -2, 0.25]}}
  - {id: nan, op: [logical_not, isnan, isinf, isfinite], dtype: [float16, bfloat16, float32, float64], inputs: {x: {shape: [33], values: [nan, 1]}}}
  - {id: beyond-float32, op: *tests, dtype: float64, inputs: {x: {shape: [33], values: [1.0e+300, -1.7e+308, -1.0e-300]}}}
  - {id: large, op: *tests, dtype: int64, inputs: {x: {shape: [33], values: [0, -1, 4294967296, -9223372036854775808]}}}
  - {id: edge, op: [isnan, isinf, isfinite, signbit], inputs: {x: {shape: [33], values: [inf, -1, 0, 2, -inf]}}, edges: [layouts, degenerate]}
  - {id: edge, op: logical_not, dtype: bool, inputs: {x: {shape: [33], values: [true, false, false]}}, edges: [layouts, degenerate]}

  - id: edge
    op: [any, all]
    dtype: bool
    inputs: {x: {shape: [3, 2, 5], random: integers, high: 2}}
    attrs: {axis: 1}
    edges: [attributes, degenerate, layouts]
  - {id: axes, op: [any, all], dtype: bool, inputs: {x: {shape: [2, 9, 1], random: integers, high: 2}}, attrs: {keepdims: true}, matrix: {axes: {all: {}, two: {attrs.axis: [0, -1]}}}}
  - id: numbers
    op: [any, all]
    attrs: {axis: 1}
    matrix:
      type:
        float32: {inputs: {x: [[0, -0.0], [nan, 0], [nan, inf], [1, -1], [0.25, 1.0e-30], [inf, 0]]}}
        float16: {dtype: float16, inputs: {x: [[0, -0.0], [nan, 0], [0.001, 0.001], [1, -1]]}}
        int64: {dtype: int64, inputs: {x: [[0, 0], [4294967296, 0], [4294967296, 4294967296], [1, -1], [1, 2]]}}
        uint8: {dtype: uint8, inputs: {x: [[0, 0], [128, 128], [1, 2], [0, 16]]}}
  - id: long
    description: A count of 256 true elements is 0 in a byte, and the deciding element is the last.
    op: [any, all]
    dtype: bool
    matrix:
      rows:
        all-true: {inputs: {x: {shape: [1024], values: true}}}
        last-true: {inputs: {x: {shape: [1025], values: false, set: [{at: [-1], value: true}]}}}
        last-false: {inputs: {x: {shape: [1025], values: true, set: [{at: [-1], value: false}]}}}

  - {id: large, op: &bitwise [bitwise_and, bitwise_or, bitwise_xor], dtype: int64, inputs: *large}
  - {id: truths, op: *bitwise, dtype: bool, inputs: *truths}
  - id: types
    op: *bitwise
    matrix:
      type:
        uint8: {dtype: uint8, inputs: {a: &byte {shape: [67], random: integers, high: 256}, b: *byte}}
        int8: {dtype: int8, inputs: {a: &signed {shape: [67], random: integers, low: -128, high: 128}, b: *signed}}
        int16: {dtype: int16, inputs: {a: *signed, b: *byte}}
        int8-uint8: {dtype: int8, inputs: {a: *signed, b: {<<: *byte, dtype: uint8}}}
  - {id: edge, op: *bitwise, dtype: int32, inputs: {a: *signed, b: *signed}, edges: [degenerate]}
  - {id: forms, op: bitwise_xor, dtype: int32, inputs: {a: *signed, b: *signed}, edges: [layouts]}
  - {id: edge, op: bitwise_not, dtype: [int8, uint8, int32, int64], inputs: {x: *small}, edges: [degenerate]}
  - {id: edge, op: bitwise_not, dtype: bool, inputs: {x: {shape: [33], values: [true, false]}}, edges: [layouts]}
  - {id: large, op: bitwise_not, dtype: int64, inputs: {x: {shape: [33], values: [9007199254740993, -9223372036854775808, -1]}}}

  - {id: edge, op: [left_shift, right_shift], dtype: [int32, int64], inputs: {a: *signed, b: {shape: [67], random: integers, high: 8}}, edges: [integers]}
  - {id: layouts, op: left_shift, dtype: int32, inputs: {a: *small, b: *small}, edges: [layouts, in_place]}
  - id: narrow
    op: [left_shift, right_shift]
    matrix:
      type: {int8: {dtype: int8, inputs.a: *signed}, uint8: {dtype: uint8, inputs.a: *byte}, int16: {dtype: int16, inputs.a: *signed}}
      by:
        within: {inputs.b: {shape: [67], values: [0, 1, 3, 7]}}
        past-width: {inputs.b: {shape: [67], values: [8, 9, 16, 32, 33, 64]}}
  - {id: edge, op: gcd, dtype: [int32], inputs: {a: *signed, b: *signed}, edges: [layouts, degenerate]}
  - {id: limits, op: gcd, dtype: int32, inputs: {a: {shape: [20], values: [2147483647, -2147483647, 0, -1, 16777217]}, b: {shape: [20], values: [2147483646, 0, -1, 97]}}}
  - {id: most-negative, description: A hang costs the whole timeout., op: gcd, tags: [slow], dtype: int32, inputs: {a: -2147483648, b: [-7, -6, -2, 1, 2, 3, 7]}}
  - {id: both-most-negative, op: gcd, tags: [slow], dtype: int32, inputs: {a: [-2147483648, 6], b: -2147483648}}
  - {id: large, op: gcd, dtype: int64, inputs: {a: [27021597764222979, 7540113804746346429, -12], b: [18014398509481986, 4660046610375530309, 0]}}
  - {id: narrow, op: gcd, dtype: uint8, inputs: {a: *byte, b: *byte}}
