anchors:
  - &matrix {shape: [4, 5], random: normal}
  - &cube {shape: [3, 4, 5], random: normal}
  - &specials {shape: [4, 5], values: [nan, inf, -0.0, -inf, 0.1, -3, 0]}
  - &large {shape: [4, 5], values: [9007199254740993, -9007199254740995, 0, -1, 7, 16777217]}
  - &truths {shape: [4, 5], random: integers, high: 2}
  - &reads
    float16: {dtype: float16, inputs.x: *specials}
    bfloat16: {dtype: bfloat16, inputs.x: *specials}
    float64: {dtype: float64, inputs.x: *specials}
    int64: {dtype: int64, inputs.x: *large}
    bool: {dtype: bool, inputs.x: *truths}
  - &strays {past-the-end: {inputs.index.set: [{at: [1], value: 5}]}, negative: {inputs.index.set: [{at: [1], value: -1}]},
             before-the-start: {inputs.index.set: [{at: [1], value: -6}]}, past-int32: {inputs.index.set: [{at: [1], value: 4294967297}]}}
  - &beyond  # inside x's buffer or far from it: a stray write just beside it would bring down a later case
    past-the-end: {inputs.index: [1, 3], inputs.index1: [5, 0]}
    before-the-start: {inputs.index: [2, 0], inputs.index1: [-6, 0]}
    past-int32: {inputs.index: [2, 4294967297], inputs.index1: [0, 0]}
  - &distinct {values: [[2, 0, 4], [1, 3, 0], [4, 3, 2], [0, 1, 2]]}
  - &repeated {values: [[2, 2, 4], [1, 3, 0], [4, 4, 4], [0, 1, 0]]}
  - &src {shape: [4, 3], random: normal}
tags: [edge]
inputs: {x: *matrix}
cases:
  - {id: edge, op: gather, inputs: {index: *repeated}, attrs: {axis: 1}, edges: [attributes, degenerate, layouts, derivatives]}
  - {id: types, op: gather, inputs: {index: *repeated}, attrs: {axis: -1}, matrix: {type: *reads}}
  - id: indices
    op: gather
    attrs: {axis: 1}
    matrix:
      index:
        int32: {inputs.index: {<<: *repeated, dtype: int32}}
        strided: {inputs.index: {<<: *repeated, layout: strided}}
        labels: {inputs.index: [[4], [0], [2], [2]]}
        fewer-rows: {inputs.index: [[4, 0], [1, 1]]}
        one-row: {inputs.index: [[4, 0, 1]]}
        middle-axis: {inputs.x: *cube, inputs.index: {shape: [3, 7, 5], random: integers, high: 4}}
        smaller-everywhere: {inputs.x: *cube, inputs.index: {shape: [2, 7, 3], random: integers, high: 4}}
  - {id: out-of-range, op: gather, expect: error, inputs: {index: [[4], [0], [2], [2]]}, attrs: {axis: 1}, matrix: {index: *strays}}
  - id: frequent
    description: One element's gradient is a long sum of positive terms.
    op: [gather, index_select, index]
    dtype: [float16, bfloat16]
    inputs: {x: [1.5, 2.5], index: {shape: [4500], values: 1}}
    upstream: 1

  - {id: edge, op: index_select, inputs: {index: [3, 0, 3]}, attrs: {axis: 1}, edges: [attributes, degenerate, layouts, derivatives]}
  - {id: types, op: index_select, inputs: {index: [3, 0, 3, 1]}, matrix: {type: *reads}}
  - id: indices
    op: index_select
    inputs: {x: *cube}
    attrs: {axis: 1}
    matrix: {index: {int32: {inputs.index: {values: [3, 0], dtype: int32}}, scalar: {inputs.index: 2}, strided: {inputs.index: {values: [3, 0, 1], layout: strided}}}}
  - {id: out-of-range, op: index_select, expect: error, inputs: {index: [2, 0]}, attrs: {axis: 1}, matrix: {index: *strays}}

  - {id: edge, op: index, inputs: {x: *cube, index: [2, 0, 2, 1, 0, 2], index1: [1, 3, 1, 0, 0, 2]}, edges: [degenerate, layouts, derivatives]}
  - {id: types, op: index, inputs: {index: [[3, 0], [3, 1]]}, matrix: {type: *reads}}
  - id: subscripts
    op: index
    inputs: {x: *cube}
    matrix:
      subscript: &subscripts
        negative: {inputs.index: [-1, 0, -2], order: 0}
        negative-pair: {inputs.index: [2, 1], inputs.index1: [-1, -4]}
        scalar: {inputs.index: 1}
        int32: {inputs.index: {values: [2, 0], dtype: int32}}
        last-axis: {inputs.index: [[4, 0], [1, 2]], attrs.axis: -1}
        outer: {inputs.index: [[2], [0]], inputs.index1: [1, 3, 0]}
        adjacent: {inputs.index: [3, 0], inputs.index1: [4, 1], attrs.axis: 1}
        apart: {inputs.index: [2, 0], inputs.index1: [4, 1], attrs.axis: [0, 2]}
        apart-inside: {inputs.x.shape: [2, 3, 4, 5], inputs.index: [[2, 0, 1]], inputs.index1: [3], attrs.axis: [1, 3]}
        every-axis: {inputs.x.shape: [2, 3, 4, 5], inputs.index: [1, 0], inputs.index1: [2, 2], inputs.index2: [0, 3], inputs.index3: [4, 1]}
  - {id: out-of-range, op: index, expect: error, matrix: {index: *beyond}}
  - {id: invalid, op: index, expect: error, inputs: {index: [0, 1], index1: [0, 1, 2]}}

  - {id: edge, op: scatter, inputs: {index: *distinct, src: *src}, attrs: {axis: 1}, edges: [degenerate, layouts, derivatives]}
  - {id: edge, op: scatter_add, inputs: {index: *repeated, src: *src}, attrs: {axis: 1}, edges: [attributes, layouts, derivatives, forward_mode]}
  - id: types
    op: [scatter, scatter_add]
    inputs: {index: *distinct}
    attrs: {axis: -1}
    matrix:
      type:
        float16: {dtype: float16, inputs.src: {<<: *specials, shape: [4, 3]}}
        bfloat16: {dtype: bfloat16, inputs.src: *src}
        float64: {dtype: float64, inputs.x: *specials, inputs.src: *src}
        int64: {dtype: int64, inputs.x: *large, inputs.src: {<<: *large, shape: [4, 3]}}
        bool: {dtype: bool, inputs.x: *truths, inputs.src: {<<: *truths, shape: [4, 3]}}
  - id: indices
    op: [scatter, scatter_add]
    inputs: {src: *src}
    attrs: {axis: 1}
    matrix:
      index:
        repeated-int32: {inputs.index: {<<: *repeated, dtype: int32}}
        fewer-rows: {inputs.index: [[4, 0], [1, 3]], inputs.src.shape: [2, 2]}
        larger-src: {inputs.index: [[4, 0], [1, 3]]}
        none: {inputs.index: {shape: [4, 0], values: 0}, inputs.src.shape: [4, 0]}
        middle-axis: {inputs.x: *cube, inputs.index: {shape: [3, 1, 5], random: integers, high: 4}, inputs.src.shape: [3, 1, 5]}
  - {id: out-of-range, op: [scatter, scatter_add], expect: error, inputs: {index: [[4], [0], [2], [2]], src: {shape: [4, 1], random: normal}}, attrs: {axis: 1}, matrix: {index: *strays}}
  - id: frequent
    description: One element is a long sum of positive terms.
    op: scatter_add
    dtype: [float16, bfloat16, float32]
    inputs: {x: [1.5, 2.5], index: &many {shape: [4500], values: 1}, src: &terms {shape: [4500], random: uniform, low: 0.5, high: 1}}

  - id: edge
    op: scatter_reduce
    inputs: {index: *repeated, src: *src}
    attrs: {axis: 1}
    matrix: {attrs.reduce: [sum, prod, mean, amax, amin], attrs.include_self: [true, false]}
  - id: values
    op: scatter_reduce
    inputs: {index: *repeated}
    attrs: {axis: -1}
    matrix:
      values:
        amax-nan: {attrs.reduce: amax, inputs.src: {<<: *src, set: [{at: [0, 0], value: nan}, {at: [2, 2], value: nan}]}}
        amin-nan: {attrs.reduce: amin, inputs.src: *src, inputs.x.set: [{at: [2, 4], value: nan}]}
        amax-ties: {attrs.reduce: amax, inputs.src: {shape: [4, 3], values: 2}, inputs.x: {shape: [4, 5], values: [2, 1]}}
        amax-ties-src: {attrs.reduce: amax, inputs.src: {shape: [4, 3], values: 2}, inputs.x: {shape: [4, 5], values: [2, 1]}, grad: [src]}
        amin-ties-excluded: {attrs.reduce: amin, attrs.include_self: false, inputs.src: {shape: [4, 3], values: 2}, inputs.x: {shape: [4, 5], values: 2}}
        amax-minus-inf: {attrs.reduce: amax, attrs.include_self: false, inputs.src: {shape: [4, 3], values: -inf}, order: 0}
        sum-excluded-nan: {attrs.reduce: sum, attrs.include_self: false, inputs.src: *src, inputs.x: *specials}
        prod-one-zero: {attrs.reduce: prod, inputs.src: {<<: *src, set: [{at: [2, 1], value: 0}]}}
        prod-zeros: {attrs.reduce: prod, inputs.src: {<<: *src, set: [{at: [2], value: 0}]}, inputs.x.set: [{at: [0, 2], value: 0}]}
        prod-second: {attrs.reduce: prod, inputs.src: *src, order: 2, dtype: float64, forward_mode: true}
        mean-float16: {attrs.reduce: mean, inputs.src: *src, dtype: float16}
        amax-bfloat16: {attrs.reduce: amax, inputs.src: *src, dtype: bfloat16}
        amax-int64: {attrs.reduce: amax, dtype: int64, inputs.x: *large, inputs.src: {<<: *large, shape: [4, 3]}}
        mean-int32: {attrs.reduce: mean, dtype: int32, inputs.x: *truths, inputs.src: {shape: [4, 3], random: integers, low: -9, high: 9}}
  - {id: frequent, op: scatter_reduce, dtype: [bfloat16], inputs: {x: [1.5, 2.5], index: *many, src: *terms}, attrs: {reduce: mean}}

  - {id: edge, op: index_add, inputs: {index: [3, 0, 3], source: &rows {shape: [3, 5], random: normal}}, edges: [attributes, degenerate, layouts, derivatives]}
  - {id: types, op: index_add, dtype: [float16, bfloat16, float64], inputs: {index: {values: [3, 0, 3], dtype: int32}, source: *src}, attrs: {axis: -1}}
  - {id: large, op: index_add, dtype: int64, inputs: {x: *large, index: [3, 0, 3], source: {<<: *large, shape: [3, 5]}}}
  - {id: frequent, op: index_add, dtype: [float16, bfloat16], inputs: {x: [1.5, 2.5], index: *many, source: *terms}}
  - {id: out-of-range, op: index_add, expect: error, inputs: {index: [2, 0, 3], source: *src}, attrs: {axis: 1}, matrix: {index: *strays}}

  - {id: edge, op: index_put, inputs: {index: [3, 0, 1], values: *rows}, edges: [layouts, derivatives]}
  - {id: repeated, op: index_put, dtype: [float16, float32], inputs: {index: [3, 0, 3], values: *rows}, matrix: {attrs.accumulate: [false, true]}}
  - {id: subscripts, op: index_put, inputs: {x: *cube, values: 7.5}, matrix: {subscript: *subscripts}}
  - {id: broadcast, op: index_put, inputs: {index: [3, -1, 0]}, attrs: {accumulate: true}, matrix: {inputs.values: [{shape: [5], random: normal}, {shape: [3, 1], random: normal}]}}
  - {id: pairs, op: index_put, inputs: {x: *cube, index: [2, 0], index1: [1, 3], values: {shape: [2, 5], random: normal}}}
  - {id: apart, op: index_put, inputs: {x: *cube, index: [2, 0], index1: [4, 1], values: {shape: [2, 4], random: normal}}, attrs: {axis: [0, 2]}}
  - {id: large, op: index_put, dtype: int64, inputs: {x: *large, index: [3, 0, 1], values: {<<: *large, shape: [3, 5]}}}
  - {id: none, op: index_put, inputs: {index: {shape: [0], values: 0}, values: {shape: [0, 5], values: 0}}}
  - {id: frequent, op: index_put, dtype: [bfloat16], inputs: {x: [1.5, 2.5], index: *many, values: *terms}, attrs: {accumulate: true}}
  - {id: out-of-range, op: index_put, expect: error, inputs: {values: [7, 8]}, matrix: {index: *beyond}}
  - {id: invalid, op: index_put, expect: error, inputs: {index: [3, 0], values: *rows}}

  - {id: edge, op: masked_fill, inputs: {mask: *truths}, attrs: {value: -inf}, edges: [degenerate, layouts, derivatives, in_place, forward_mode]}
  - {id: types, op: masked_fill, inputs: {mask: *truths}, attrs: {value: 1}, matrix: {type: *reads}}
  - id: values
    op: masked_fill
    inputs: {mask: *truths}
    matrix:
      value:
        nan: {attrs.value: nan}
        minus-zero: {attrs.value: -0.0}
        tenth-float64: {attrs.value: 0.1, dtype: float64}
        beyond-float16: {attrs.value: -1.0e+9, dtype: float16}
        lowest-float32: {attrs.value: -3.4028234663852886e+38}
        past-floats: {attrs.value: 9007199254740993, dtype: int64, inputs.x: *truths}
  - id: masks
    op: masked_select
    inputs: {x: *cube}
    matrix: &masks
      mask:
        row: {inputs.mask: [true, false, false, true, true]}
        column: {inputs.mask: [[true], [false], [true], [true]]}
        larger: {inputs.x.shape: [5], inputs.mask: *truths}
        scalar: {inputs.mask: true}
        none: {inputs.mask: {shape: [3, 4, 5], values: false}}
        vector: {inputs.x.shape: [33], inputs.mask: {shape: [33], values: [true, false, true]}}
        unfitting: {inputs.mask: [true, false, true, true], expect: error}
  - {id: masks, op: masked_fill, inputs: {x: *cube}, attrs: {value: 2.5}, matrix: *masks}
  - {id: edge, op: masked_select, inputs: {mask: *truths}, edges: [degenerate, layouts, derivatives]}
  - {id: types, op: masked_select, inputs: {mask: *truths}, matrix: {type: *reads}}
