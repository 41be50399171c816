anchors:
  - &small {shape: [33], random: integers, low: 1, high: 6}
  - &large {shape: [3, 11], values: [9007199254740993, 9007199254740992, -9007199254740995, 0, -1, 4294967297, 16777217]}
  - &bytes {shape: [3, 11], values: [127, -128, 100, -1, 0, 3, -7]}
  - &unsigned {shape: [3, 11], values: [255, 128, 0, 1, 127, 3, 200]}
  - &words {shape: [3, 11], values: [2147483647, -2147483648, 16777217, 16777216, -1, 0, 3]}
  - &truths {shape: [3, 11], values: [true, false, false, true, true]}
  - &types
    int8: {dtype: int8, inputs.x: *bytes}
    uint8: {dtype: uint8, inputs.x: *unsigned}
    int32: {dtype: int32, inputs.x: *words}
    int64: {dtype: int64, inputs.x: *large}
tags: [edge]
cases:
  - {id: integers, op: [floor_divide, remainder, pow], dtype: [int32], inputs: {a: *small, b: *small}, edges: [integers]}
  - id: whole-numbers
    op: [add, subtract, multiply, divide, floor_divide, remainder, maximum, minimum]
    matrix:
      type:
        int8: {dtype: int8, inputs: {a: *bytes, b: {shape: [11], values: [127, -128, 2, -3]}}}
        uint8: {dtype: uint8, inputs: {a: *unsigned, b: {shape: [11], values: [255, 128, 2]}}}
        int32: {dtype: int32, inputs: {a: *words, b: {shape: [11], values: [2147483647, 16777216, 2, -3]}}}
        int64: {dtype: int64, inputs: {a: *large, b: {shape: [11], values: [9007199254740992, 1, 2, -3]}}}
  - {id: truths, op: [add, multiply, maximum, minimum], dtype: bool, inputs: {a: *truths, b: {shape: [11], values: [true, false]}}}
  - {id: unlike-widths, op: [add, maximum], dtype: int8, inputs: {a: *bytes, b: {<<: *unsigned, dtype: uint8}}}
  - {id: beside-floats, op: [add, multiply], inputs: {a: {<<: *bytes, dtype: int32}, b: {shape: [11], random: normal}}}
  - {id: whole-alpha, op: [add, subtract], dtype: int64, inputs: {a: *large, b: *large}, attrs: {alpha: 3}}
  - {id: past-floats, op: pow, dtype: int64, inputs: {a: [3, 7, -3, 94906267, 0], b: [39, 22, 35, 2, 0]}}
  - {id: whole-numbers, op: where, dtype: int64, inputs: {condition: *truths, a: *large, b: 9007199254740995}}

  - {id: whole-numbers, op: [abs, sign, negative, square, relu, floor, ceil, round], matrix: {type: *types}}
  - {id: whole-numbers, op: clip, attrs: {min: 1, max: 100}, matrix: {type: *types}}
  - {id: one-whole-bound, op: clip, dtype: int64, inputs: {x: *large}, matrix: {bound: {min: {attrs.min: 0}, max: {attrs.max: 16777217}}}}

  - {id: whole-numbers, op: [sum, prod, cumsum, cumprod, max, min, argmax, argmin], attrs: {axis: 1}, matrix: {type: *types}}
  - {id: truths, op: [sum, cumsum, max, argmax, argmin], dtype: bool, inputs: {x: *truths}, attrs: {axis: 1}}
  - {id: past-floats, op: [prod, cumprod], dtype: int64, inputs: {x: [94906267, 94906267, -3]}, attrs: {axis: 0}}

  - id: whole-numbers
    op: matmul
    matrix:
      type:
        int8: {dtype: int8, inputs: {a: *bytes, b: &signs {shape: [11, 2], values: [1, -1, 0]}}}
        int32: {dtype: int32, inputs: {a: *words, b: *signs}}
        int64: {dtype: int64, inputs: {a: *large, b: *signs}}
        int8-expanded: {dtype: int8, inputs: {a: {shape: [1, 11], values: [1, 2, 3], layout: expanded}, b: *signs}}
  - {id: whole-numbers, op: pad, attrs: {pad: [1, 2], value: 7}, matrix: {type: *types}}
  - {id: truths, op: pad, dtype: bool, inputs: {x: *truths}, attrs: {pad: [1, 2]}}
  - {id: whole-numbers, op: embedding, dtype: int64, inputs: {indices: [2, 0, 2], weight: *large}}
