anchors:
  - &cube {shape: [3, 4, 5], random: normal}
  - &specials {shape: [3, 4, 5], values: [nan, inf, -0.0, -inf, 0.1, -3, 0]}
  - &large {shape: [3, 4, 5], values: [9007199254740993, -9223372036854775808, 9223372036854775807, 0, -1, 7, 16777217]}
  - &small {shape: [3, 4, 5], random: integers, high: 2}
  - &int32-attributes [{raises: true, name: refuses_past_int32, why: A kernel may hold its attributes in 32 bits.}]
  - &types  # every dtype's kernel, with the values that a copy through arithmetic or through a float would change
    float16: {dtype: float16, inputs.x: *specials}
    bfloat16: {dtype: bfloat16, inputs.x: *specials}
    float32: {dtype: float32, inputs.x: *specials}
    float64: {dtype: float64, inputs.x: *specials}
    int64: {dtype: int64, inputs.x: *large}
    int8: {dtype: int8, inputs.x: {shape: [3, 4, 5], random: integers, low: -128, high: 128}}
    bool: {dtype: bool, inputs.x: *small}
tags: [edge]
inputs: {x: *cube}
cases:
  - {id: edge, op: identity, edges: [degenerate]}
  - {id: types, op: identity, matrix: {type: *types}}

  - {id: edge, op: reshape, attrs: {shape: [-1, 2, 5]}, edges: [layouts, derivatives]}
  - {id: types, op: reshape, attrs: {shape: [5, 12]}, matrix: {type: *types}}
  - id: shapes
    op: reshape
    matrix:
      shape:
        to-scalar: {inputs.x.shape: [1, 1], attrs.shape: []}
        from-scalar: {inputs.x.shape: [], attrs.shape: [1, -1]}
        empty: {inputs.x.shape: [3, 0], attrs.shape: [0, 7]}
        empty-inferred: {inputs.x.shape: [3, 0], attrs.shape: [-1, 7]}
        rank-8: {attrs.shape: [1, 3, 1, 2, 2, 1, 5, 1]}
  - {id: invalid, op: reshape, expect: error, inputs: {x: [[1, 2, 3], [4, 5, 6]]}, matrix: {attrs.shape: [[7], [5], [-1, 4], [-1, -1], [-2, -3], [0, -1]]}}

  - {id: edge, op: transpose, attrs: {axis0: 0, axis1: -1}, edges: [layouts, derivatives]}
  - {id: types, op: transpose, attrs: {axis0: -1, axis1: -2}, matrix: {type: *types}}
  - id: shapes
    op: transpose
    matrix:
      shape:
        same-axis: {attrs: {axis0: 1, axis1: -2}}
        tiles: {inputs.x.shape: [65, 67]}
        heads: {inputs.x.shape: [2, 17, 3, 8], attrs: {axis0: 1, axis1: 2}}
        empty: {inputs.x.shape: [3, 0, 2]}
  - {id: invalid, op: transpose, expect: error, matrix: {attrs.axis1: [3, -4]}}

  - {id: edge, op: permute, attrs: {axes: [2, 0, 1]}, edges: [layouts, derivatives]}
  - {id: types, op: permute, attrs: {axes: [1, 2, 0]}, matrix: {type: *types}}
  - id: shapes
    op: permute
    matrix:
      shape:
        negative: {attrs.axes: [-1, 0, -2]}
        unit-axes: {inputs.x.shape: [1, 4, 1, 5], attrs.axes: [2, 3, 0, 1]}
        rank-7: {inputs.x.shape: [2, 3, 2, 1, 3, 2, 2], attrs.axes: [6, 0, 5, 3, 1, 4, 2]}
        empty: {inputs.x.shape: [3, 0, 2], attrs.axes: [1, 2, 0]}
        scalar: {inputs.x.shape: [], attrs.axes: []}
  - {id: invalid, op: permute, dtype: float64, expect: error, matrix: {attrs.axes: [[2, 2, 1], [0, 1], [0, 1, 3], [0, 1, -4]]}}

  - {id: edge, op: squeeze, inputs: {x: {shape: [1, 4, 1], random: normal}}, edges: [attributes]}
  - {id: types, op: squeeze, matrix: {type: *types}}
  - id: shapes
    op: squeeze
    matrix:
      shape:
        several: {inputs.x.shape: [1, 3, 1, 1], attrs.axis: [-1, 0]}
        to-scalar: {inputs.x.shape: [1, 1]}
        empty: {inputs.x.shape: [1, 0, 1]}

  - {id: edge, op: unsqueeze, inputs: {x: {shape: [4, 5], random: normal}}, attrs: {axis: 1}, edges: [attributes]}
  - {id: types, op: unsqueeze, attrs: {axis: -1}, matrix: {type: *types}}
  - {id: shapes, op: unsqueeze, attrs: {axis: 0}, matrix: {inputs.x.shape: [[], [0]]}}
  - {id: invalid, op: unsqueeze, expect: error, matrix: {attrs.axis: [4, -5]}}

  - {id: edge, op: flatten, attrs: {start_axis: 1}, edges: [attributes, layouts]}
  - {id: types, op: flatten, attrs: {start_axis: 1}, matrix: {type: *types}}
  - id: shapes
    op: flatten
    matrix:
      shape:
        scalar: {inputs.x.shape: []}
        empty-batch: {inputs.x.shape: [0, 3, 2], attrs.start_axis: 1}
        empty-features: {inputs.x.shape: [2, 0, 3], attrs.start_axis: 1}
        leading: {attrs.end_axis: -2}

  - id: edge
    op: broadcast_to
    inputs: {x: {shape: [3, 1, 5], random: normal}}
    attrs: {shape: [2, 3, 4, 5]}
    edges: [layouts, derivatives]
  - {id: types, op: broadcast_to, attrs: {shape: [2, 3, 4, 5]}, matrix: {type: *types}}
  - id: shapes
    op: broadcast_to
    matrix:
      shape:
        kept: {inputs.x.shape: [3, 1], attrs.shape: [2, -1, 4]}
        scalar: {inputs.x.shape: [], attrs.shape: [2, 3]}
        to-empty: {inputs.x.shape: [3, 1], attrs.shape: [3, 0]}
        rank-7: {inputs.x.shape: [2, 1, 2, 1, 2, 1, 2], attrs.shape: [2, 2, 2, 2, 2, 2, 2]}
  - &many-copies
    id: many-copies
    description: The gradient is a long sum of positive terms.
    op: broadcast_to
    dtype: [float16, bfloat16]
    inputs: {x: {shape: [1, 3], random: normal}}
    attrs: {shape: [4500, 3]}
    upstream: 1
  - {id: invalid, op: broadcast_to, expect: error, matrix: {attrs.shape: [[3, 4, 10], [4, 5], [3, 1, 5], [-2, 3, 4, 5]]}}

  - {id: edge, op: split, attrs: {sizes: [1, 3, 1], axis: 2}, edges: [layouts, derivatives]}
  - {id: types, op: split, attrs: {sizes: [2, 2], axis: -2}, matrix: {type: *types}}
  - {id: sizes, op: split, matrix: {attrs.sizes: [[3], [0, 3], [3, 0], [1, 0, 2], [1, 0, 0, 1, 0, 0, 0, 1]]}}
  - id: invalid
    op: split
    expect: error
    matrix: {fault: {short: {attrs.sizes: [1, 1]}, long: {attrs.sizes: [2, 2]}, negative: {attrs.sizes: [5, -2]}, axis: {attrs: {sizes: [3], axis: 3}}}}

  - {id: edge, op: slice, attrs: {axis: -1, start: 1, end: 4, step: 2}, edges: [layouts, derivatives]}
  - {id: types, op: slice, attrs: {axis: 1, start: 1, step: 2}, matrix: {type: *types}}
  - id: bounds
    op: slice
    inputs: {x: {shape: [2, 7], random: normal}}
    matrix:
      bounds:
        from-the-end: {attrs: {axis: 1, start: -5, end: -1}}
        beyond: {attrs: {axis: 1, start: -100, end: 100, step: 3}}
        int64-end: {attrs: {axis: 1, start: 2, end: 9223372036854775807}, alternatives: *int32-attributes}
        past-int32: {attrs: {axis: 1, end: 4294967298}, alternatives: *int32-attributes}
        crossed: {attrs: {axis: 1, start: 5, end: 2}}
        at-the-end: {attrs: {axis: 1, start: 7}}
        to-zero: {attrs: {axis: 1, end: 0}}
        long-step: {attrs: {axis: 1, start: 1, step: 100}}
        reversed: {attrs: {axis: 1, step: -1}}
        backwards: {attrs: {axis: 1, start: 5, end: 0, step: -2}}
        backwards-to-last: {attrs: {axis: 1, start: 5, end: -1, step: -1}}
        backwards-beyond: {attrs: {axis: 1, start: 100, end: -100, step: -3}}
        backwards-from-before: {attrs: {axis: 1, start: -100, step: -1}}
        first-axis: {attrs: {start: 1}}
  - {id: invalid, op: slice, expect: error, attrs: {step: 0}}

  - {id: edge, op: flip, attrs: {axis: [0, -1]}, edges: [attributes, layouts, derivatives]}
  - {id: types, op: flip, attrs: {axis: -1}, matrix: {type: *types}}
  - {id: shapes, op: flip, matrix: {inputs.x.shape: [[2, 67], [3, 0], [1], [2, 2, 2, 2, 2, 2, 2]]}}
  - {id: invalid, op: flip, expect: error, attrs: {axis: [1, -2]}}

  - {id: edge, op: roll, attrs: {shifts: 2, axis: 1}, edges: [attributes, layouts, derivatives]}
  - {id: types, op: roll, attrs: {shifts: [-1, 7], axis: [0, 2]}, matrix: {type: *types}}
  - id: shapes
    op: roll
    attrs: {shifts: -7}
    matrix:
      shape:
        flat: {}
        axis-twice: {attrs: {shifts: [1, 2], axis: [2, -1]}}
        empty-axis: {inputs.x.shape: [3, 0], attrs.axis: 1}
        past-int32: {attrs: {shifts: 4294967297, axis: 2}, alternatives: *int32-attributes}

  - {id: edge, op: tile, attrs: {reps: [2, 1, 3]}, edges: [layouts, derivatives]}
  - {id: types, op: tile, attrs: {reps: [1, 2, 2]}, matrix: {type: *types}}
  - {id: reps, op: tile, matrix: {attrs.reps: [[2], [2, 1, 1, 2], [1, 1, 1], [1, 0, 2], [2, 1, 1, 1, 1, 1, 2]]}}
  - {id: shapes, op: tile, attrs: {reps: [2, 3]}, matrix: {inputs.x.shape: [[], [0, 2], [1, 1]]}}
  - {<<: *many-copies, op: tile, attrs: {reps: [4500, 1]}}
  - {id: invalid, op: tile, expect: error, attrs: {reps: [1, -1, 2]}}

  - {id: edge, op: repeat_interleave, attrs: {repeats: 2, axis: 1}, edges: [attributes, layouts, derivatives]}
  - {id: types, op: repeat_interleave, attrs: {repeats: 3, axis: -1}, matrix: {type: *types}}
  - {id: repeats, op: repeat_interleave, attrs: {axis: 0}, matrix: {attrs.repeats: [[2, 0, 3], [0, 0, 0], [2]]}}
  - {id: flat, op: repeat_interleave, attrs: {repeats: 2}, matrix: {inputs.x.shape: [[3, 2], [0]]}}
  - {<<: *many-copies, op: repeat_interleave, attrs: {repeats: 4500, axis: 0}}
  - {id: invalid, op: repeat_interleave, expect: error, attrs: {axis: 0}, matrix: {attrs.repeats: [[1, 2], [2, -1, 2]]}}

  - {id: edge, op: [tril, triu], edges: [attributes, layouts, derivatives, in_place]}
  - {id: types, op: [tril, triu], matrix: {type: *types}}
  - id: shapes
    op: [tril, triu]
    matrix:
      shape:
        tall: {inputs.x.shape: [7, 2], attrs.diagonal: -3}
        below-all: {attrs.diagonal: -100}
        past-int32: {attrs.diagonal: 4294967296, alternatives: *int32-attributes}
        specials: {inputs.x: *specials, attrs.diagonal: 1}
        empty: {inputs.x.shape: [2, 0, 3]}
  - {id: invalid, op: [tril, triu], expect: error, inputs: {x: {shape: [3], random: normal}}}

  - {id: edge, op: diagonal, attrs: {offset: 1, axis1: 2, axis2: 0}, edges: [attributes, layouts, derivatives]}
  - {id: types, op: diagonal, attrs: {axis1: -2, axis2: -1}, matrix: {type: *types}}
  - {id: offsets, op: diagonal, inputs: {x: {shape: [3, 5], random: normal}}, matrix: {attrs.offset: [4, 5, -2, -3, -4]}}

  - {id: edge, op: sliding_window, attrs: {size: 3, step: 2, axis: 2}, edges: [attributes, layouts, derivatives]}
  - {id: types, op: sliding_window, attrs: {size: 2, axis: 1}, matrix: {type: *types}}

  - id: edge
    op: unfold
    inputs: {x: {shape: [2, 3, 6, 7], random: normal}}
    attrs: {kernel_size: [2, 3]}
    edges: [geometry, layouts, derivatives]
  - id: types
    op: unfold
    dtype: [float16, bfloat16, float32, float64]
    inputs: {x: &special-image {<<: *specials, shape: [1, 4, 4, 6]}}
    attrs: {kernel_size: 2, stride: [1, 2]}
  - id: shapes
    op: unfold
    attrs: {kernel_size: [3, 2], padding: [1, 2], dilation: [1, 2], stride: [2, 1]}
    matrix: {inputs.x.shape: [[3, 4, 5], [1, 3, 4, 5], [0, 3, 4, 5]]}
  - id: invalid
    op: unfold
    expect: error
    inputs: {x: *special-image}
    attrs: {kernel_size: 2}
    matrix: {fault: {stride: {attrs.stride: 0}, dilation: {attrs.dilation: 0}, kernel: {attrs.kernel_size: 0}}}

  - {id: edge, op: pixel_shuffle, inputs: {x: {shape: [2, 8, 3, 5], random: normal}}, attrs: {upscale_factor: 2}, edges: [layouts, derivatives]}
  - {id: factors, op: pixel_shuffle, inputs: {x: &image {shape: [2, 8, 3, 5], random: normal}}, matrix: {factor: {one: {attrs.upscale_factor: 1}, zero: {attrs.upscale_factor: 0, expect: error}, unfitting: {attrs.upscale_factor: 3, expect: error}}}}
  - {id: negative-factor, description: A hang costs the whole timeout., op: pixel_shuffle, tags: [slow], expect: error, inputs: {x: *image}, attrs: {upscale_factor: -1}}
  - {id: edge, op: pixel_unshuffle, inputs: {x: {shape: [2, 3, 4, 6], random: normal}}, attrs: {downscale_factor: 2}, edges: [attributes, layouts, derivatives]}
  - id: types
    op: pixel_shuffle
    attrs: {upscale_factor: 2}
    matrix: &image-types
      type:
        float16: {dtype: float16, inputs.x: *special-image}
        bfloat16: {dtype: bfloat16, inputs.x: *special-image}
        float64: {dtype: float64, inputs.x: *special-image}
        uint8: {dtype: uint8, inputs.x: {shape: [1, 4, 4, 6], random: integers, high: 256}}
  - {id: types, op: pixel_unshuffle, attrs: {downscale_factor: 2}, matrix: *image-types}
  - {id: shapes, op: pixel_shuffle, attrs: {upscale_factor: 3}, matrix: &images {inputs.x.shape: [[1, 18, 3, 6], [9, 3, 3], [2, 1, 9, 3, 3], [0, 9, 3, 3], [1, 0, 3, 3]]}}
  - {id: shapes, op: pixel_unshuffle, attrs: {downscale_factor: 3}, matrix: *images}
