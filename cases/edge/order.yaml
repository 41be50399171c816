anchors:
  - &dtypes [float16, bfloat16, float64, int32, int64]
  - &rows {x: {shape: [4, 7], random: normal}}
  - &tied {x: {shape: [3, 40], random: integers, low: -3, high: 4}}
  - &past_floats {x: [[9007199254740993, 9007199254740992, -9223372036854775808, 9223372036854775807, 9007199254740994, -1]]}
  - &specials {x: {shape: [2, 21], values: [1, nan, -inf, 0.0, 3, inf, -0.0, -2, nan, 0.5, inf]}}
tags: [edge]
inputs: *rows
cases:
  - {id: edge, op: [sort, argsort, cummax, cummin], edges: &families [attributes, degenerate]}
  - {id: edge, op: [topk, kthvalue], attrs: {k: 3}, edges: *families}
  - {id: edge, op: median, attrs: {axis: 1}, edges: *families}
  - {id: edge, op: quantile, attrs: {q: 0.3, axis: 1}, edges: *families}
  - id: values
    op: [sort, argsort, cummax, cummin]
    matrix: &values
      of:
        ties: {inputs: *tied}
        specials: {order: 0, inputs: *specials}
        one-nan: {order: 0, inputs: {x: {shape: [4, 40], random: normal, set: [{at: [0, 0], value: nan}, {at: [1, 17], value: nan}, {at: [2, 39], value: nan}]}}}
        infinities: {order: 0, inputs: {x: [[inf, 1, -inf, 2, inf], [-inf, -inf, -inf, -inf, -inf], [inf, inf, inf, inf, inf]]}}
        long: {order: 0, inputs: {x: {shape: [2, 3000], random: normal}}}
        strided: {inputs: {x: {shape: [4, 7], random: normal, layout: strided}}}
        float16: {dtype: float16}
        bfloat16: {dtype: bfloat16}
        float64: {dtype: float64, order: 2}
        int32: {dtype: int32, inputs: *tied}
        int64: {dtype: int64, inputs: *past_floats}
  - {id: values, op: [topk, kthvalue], attrs: {k: 3}, matrix: *values}
  - {id: values, op: median, attrs: {axis: 1}, matrix: *values}
  - id: stable
    op: [sort, argsort]
    description: Longer than the runs that are sorted by insertion, which is stable by itself.
    attrs: {stable: true}
    matrix:
      attrs.descending: [false, true]
      of:
        ties: {inputs: *tied}
        zeros: {inputs: {x: {shape: [40], values: [0.0, -0.0, 1, -0.0, -1]}}}
        specials: {inputs: *specials}
  - {id: bool, op: [sort, cummax], dtype: bool, inputs: {x: [false, false, true, false, true]}}
  - {id: smallest, op: topk, attrs: {k: 3, largest: false}, matrix: {of: {ties: {inputs: *tied}, specials: {inputs: *specials}}}}
  - {id: many, op: topk, inputs: {x: {shape: [2, 3000], random: normal}}, matrix: {attrs.k: [200, 3000]}}
  - {id: all-axes, op: median, matrix: {attrs.keepdims: [false, true]}}
  - {id: all-axes-tied, op: median, inputs: *tied}
  - {id: all-axes-nan, op: median, inputs: *specials}
  - {id: near-the-maximum, op: median, inputs: {x: [3e38, 2e38, 3.2e38]}}

  - id: values
    op: quantile
    attrs: {q: 0.3, axis: 1}
    matrix:
      of:
        ties: {inputs: *tied}
        specials: {inputs: *specials}
        beside-an-infinity: {inputs: {x: [[1, 2, 3, inf, inf], [-inf, 1, 2, 3, 4], [1, 2, inf, inf, inf]]}, attrs.q: 0.5}
        gap-overflows: {inputs: {x: [[-3e38, 3e38]]}}
        long: {inputs: {x: {shape: [2, 3000], random: normal}}}
        float16: {dtype: float16}
        bfloat16: {dtype: bfloat16}
        float64: {dtype: float64, order: 2}
  - id: steps
    op: quantile
    description: The position is the last one, whole, a half, and whole only to a rounding.
    inputs: {x: {shape: [11], random: normal}}
    matrix: {attrs.q: [1, 0.25, 0.3], attrs.interpolation: [linear, higher, midpoint, nearest]}

  - id: edge
    op: unique
    inputs: {x: {shape: [4, 7], random: integers, low: -3, high: 4}}
    attrs: {return_inverse: true, return_counts: true}
    edges: [special, degenerate, attributes]
  - {id: dtypes, op: [unique, nonzero], dtype: *dtypes, inputs: *tied}
  - {id: bool, op: [unique, nonzero], dtype: bool, inputs: {x: [[true, false], [true, true]]}}
  - {id: past-floats, op: unique, dtype: int64, inputs: *past_floats}
  - {id: both-zeros, op: unique, inputs: {x: [0.0, 1, -0.0, 0.0]}, attrs: {return_counts: true}}
  - {id: edge, op: nonzero, inputs: {x: {shape: [3, 4, 5], random: normal, density: 0.5}}, edges: [degenerate, layouts]}
  - {id: specials, op: nonzero, inputs: *specials}
  - {id: none, op: nonzero, inputs: {x: [[0, -0.0]]}}
  - {id: scalar, op: nonzero, matrix: {inputs.x: [0, 2]}}
  - {id: tiny, op: nonzero, dtype: float64, inputs: {x: [1e-300, 0, -1e-50]}}

  - id: values
    op: searchsorted
    dtype: [float16, bfloat16, float32, float64, int32, int64]
    inputs: {sorted_sequence: [-3, -1, -1, -1, 0, 2, 2, 5], x: [[-4, -3, -1, 0], [1, 2, 5, 6]]}
    matrix: {attrs.right: [false, true]}
  - id: rows
    op: searchsorted
    matrix:
      attrs.right: [false, true]
      of:
        batch: {inputs: {sorted_sequence: [[1, 3, 5], [2, 2, 6]], x: [[3, 0], [2, 9]]}}
        infinities: {inputs: {sorted_sequence: [-inf, -1, 1, inf, inf], x: [-inf, inf, 0]}}
        zeros: {inputs: {sorted_sequence: [-1, -0.0, 0.0, 1], x: [0.0, -0.0]}}
        nan: {inputs: {sorted_sequence: [-1, 0, 1], x: [nan, 0.5]}}
        no-sequence: {inputs: {sorted_sequence: {shape: [0], values: 0}, x: [1, 2]}}
        no-values: {inputs: {sorted_sequence: [1, 2], x: {shape: [0], values: 0}}}
        past-floats: {dtype: int64, inputs: {sorted_sequence: [9007199254740992, 9007199254740993, 9007199254740994], x: [9007199254740993]}}

  - id: counts
    op: bincount
    inputs: {x: &bins {shape: [33], random: integers, high: 9}}
    edges: [attributes, degenerate]
  - {id: int32, op: bincount, inputs: {x: {shape: [33], random: integers, high: 9, dtype: int32}}}
  - {id: empty, op: bincount, inputs: {x: {shape: [0], values: 0}}, attrs: {minlength: 3}}
  - {id: negative, op: bincount, inputs: {x: [1, -1, 2]}, expect: error}
  - id: weighted
    op: bincount
    dtype: [float16, float32, float64]
    inputs: {x: *bins, weights: {shape: [33], random: normal}}
  - {id: special-weights, op: bincount, order: 0, inputs: {x: [0, 1, 1, 3, 3, 4], weights: [1, nan, 2, inf, 1, 5]}}
  - {id: too-few-weights, op: bincount, inputs: {x: [0, 1, 2], weights: [1, 2]}, expect: error}

  - {id: jvp, op: [sort, cummax, cummin, median], inputs: *tied, attrs: {axis: 1}, forward_mode: true}
  - {id: jvp, op: [topk, kthvalue], inputs: *tied, attrs: {k: 3}, forward_mode: true}
  - {id: jvp, op: quantile, inputs: *tied, attrs: {q: 0.3, axis: 1}, forward_mode: true}
