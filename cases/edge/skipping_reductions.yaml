anchors:
  - &floats [float16, bfloat16, float32, float64]
  - &with_nan {x: {shape: [4, 35], random: normal, set: [{at: [0, 0], value: nan}, {at: [1, 17], value: nan}, {at: [1, 34], value: nan}]}}
  - &with_zeros {x: {shape: [4, 35], random: normal, density: 0.6}}
tags: [edge]
inputs: {x: {shape: [4, 7], random: normal}}
attrs: {axis: 1}
cases:
  - {id: some-nan, op: &nan [nansum, nanmean], dtype: *floats, inputs: *with_nan}
  - {id: edge, op: [nansum, nanmean, logcumsumexp], edges: [special, degenerate, attributes, derivatives]}
  - {id: axes, op: *nan, inputs: *with_nan, matrix: {attrs.axis: [null, 0, [0, 1]]}}
  - {id: long, op: [nansum, nanmean, count_nonzero], dtype: [float16, bfloat16], edges: [long]}
  - {id: long, op: logcumsumexp, dtype: [float16, bfloat16], order: 0, edges: [long]}
  - {id: values, op: logcumsumexp, edges: [tails, magnitudes]}
  - {id: double, op: logcumsumexp, dtype: float64, order: 2}
  - {id: flattened, op: logcumsumexp, order: 0, attrs: {axis: null}}
  - id: masked-start
    op: logcumsumexp
    inputs: {x: [[-inf, -inf, 1, 2], [-1e30, -1e30, 1, 2]]}
  - {id: zero-upstream, op: logcumsumexp, inputs: {x: [[1, 2, 0.5, 3]]}, upstream: [[1, 0, 0, 0]], order: 2}
  - {id: edge, op: count_nonzero, inputs: *with_zeros, edges: [degenerate, attributes]}
  - {id: dtypes, op: count_nonzero, dtype: [float64, int32, int64], inputs: {x: {shape: [4, 35], random: integers, low: -1, high: 2}}}
  - {id: bool, op: count_nonzero, dtype: bool, inputs: {x: [[true, false, true]]}}
  - {id: specials, op: count_nonzero, dtype: [float32, float64], inputs: {x: [[nan, inf, -inf, 0.0, -0.0, 1e-30]]}}
  - {id: axes, op: count_nonzero, inputs: *with_zeros, matrix: {attrs.axis: [null, [0, 1]]}}
  - {id: jvp, op: *nan, inputs: *with_nan, forward_mode: true}
  - {id: forms, op: logcumsumexp, edges: [in_place, forward_mode]}
