anchors:
  - &cube {shape: [3, 4, 5], random: normal}
  - &specials {shape: [3, 4, 5], values: [nan, inf, -0.0, -inf, 0.1, -3, 0]}
  - &large {shape: [3, 4, 5], values: [9007199254740993, -9223372036854775808, 9223372036854775807, 0, -1, 7, 16777217]}
  - &small {shape: [3, 4, 5], random: integers, high: 2}
  - &matrix {shape: [3, 5], random: normal}
tags: [edge]
cases:
  - id: edge
    op: [concat, stack]
    inputs: {a: *matrix, b: *matrix, c: *matrix}
    attrs: {axis: 1}
    edges: [attributes, layouts, derivatives, aliasing, forward_mode]
  - id: types
    op: [concat, stack]
    attrs: {axis: -1}
    matrix:
      type:
        float16: {dtype: float16, inputs: {a: *specials, b: *cube}}
        bfloat16: {dtype: bfloat16, inputs: {a: *specials, b: *cube}}
        float64: {dtype: float64, inputs: {a: *specials, b: *cube}}
        int64: {dtype: int64, inputs: {a: *small, b: *large}}
        bool: {dtype: bool, inputs: {a: *small, b: *small}}
        float16-float32: {inputs: {a: {<<: *cube, dtype: float16}, b: *cube}}
        int32-int64: {dtype: int64, inputs: {a: {<<: *small, dtype: int32}, b: *large}}
  - id: counts
    op: [concat, stack]
    inputs: {a: *matrix}
    matrix:
      count:
        one: {}
        eight: {inputs: {a: *matrix, b: *matrix, c: *matrix, d: *matrix, e: *matrix, f: *matrix, g: *matrix, h: *matrix}}
        empty: {inputs: {a: &nothing {shape: [0, 5], random: normal}, b: *nothing}}
  - id: lengths
    op: concat
    inputs: {a: *matrix, b: *matrix, c: {shape: [3, 17], random: normal}}
    attrs: {axis: -1}
    matrix: {inputs.a.shape: [[3, 0], [3, 1]]}
  - {id: scalars, op: stack, inputs: {a: 1.5, b: -2.5}}
  - id: invalid
    op: [concat, stack]
    expect: error
    inputs: {a: *matrix, b: *matrix}
    matrix: {inputs.b.shape: [[3, 4], [5, 3], [3, 5, 1], [0, 4]]}
