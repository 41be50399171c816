anchors:
  - &paddings [zeros, border, reflection]
  - &image {x: {shape: [2, 3, 4, 5], random: normal}, grid: {shape: [2, 3, 6, 2], random: uniform, low: -2.5, high: 2.5}}
tags: [edge]
cases:
  - id: modes
    op: grid_sample
    inputs: *image
    matrix: {attrs.mode: [bilinear, nearest, bicubic], attrs.padding_mode: *paddings, attrs.align_corners: [false, true]}
  - id: volume
    op: grid_sample
    inputs: {x: {shape: [2, 2, 3, 4, 5], random: normal}, grid: {shape: [2, 2, 3, 4, 3], random: uniform, low: -1.6, high: 1.6}}
    matrix: {attrs.mode: [bilinear, nearest], attrs.padding_mode: *paddings}
  - {id: types, op: grid_sample, dtype: [float16, bfloat16, float64], inputs: *image, attrs: {align_corners: true}}
  - {id: second, op: grid_sample, inputs: *image, order: 2}
  - {id: layout, op: grid_sample, inputs: *image, matrix: {inputs.x.layout: [channels_last], inputs.grid.layout: [contiguous, strided]}}
  - id: halves
    description: Coordinates that lie exactly between two pixels go to the even one.
    op: grid_sample
    inputs: {x: [[[[1, 2, 3, 4]]]], grid: [[[[-1, 0], [-0.5, 0], [0, 0], [0.5, 0], [1, 0]]]]}
    attrs: {mode: nearest}
  - id: one-pixel
    op: grid_sample
    inputs: {<<: *image, x: {shape: [2, 3, 1, 1], random: normal}}
    attrs: {align_corners: true}
    matrix: {attrs.padding_mode: *paddings}
  - id: far
    op: grid_sample
    order: 0
    inputs: {x: [[[[1, 2, 3], [4, 5, 6]]]], grid: [[[[1e10, 0], [-1e10, 0], [0, 1e30]]]]}
    attrs: {align_corners: true}
    matrix: {attrs.padding_mode: [zeros, border]}

  - id: edge
    op: quantize
    inputs: {x: {shape: [3, 37], random: normal, std: 8}, scale: 0.1, zero_point: 3}
    matrix: {attrs.dtype: [int8, uint8]}
  - id: values
    op: quantize
    inputs: {scale: 0.5, zero_point: 3}
    matrix:
      attrs.dtype: [int8, uint8]
      x:
        halves: {inputs.x: {shape: [37], values: [0.25, 0.75, 1.25, -0.25, -0.75, -1.25]}}
        huge: {inputs.x: {shape: [37], values: [3e9, -3e9, 1e30, -1e30, inf, -inf]}}
  - id: channels
    op: quantize
    inputs: {x: {shape: [3, 3, 3], random: normal, std: 8}, scale: [0.1, 0.25, 2], zero_point: [0, 5, -7]}
    matrix: {attrs.axis: [0, 1, -1]}
  - {id: types, op: quantize, dtype: [float16, float64], inputs: {x: {shape: [37], random: normal}, scale: 0.1, zero_point: 3}}
  - id: edge
    op: dequantize
    dtype: [float16, float32]
    inputs: {scale: 0.1}
    matrix:
      x:
        int8: {inputs.x: {shape: [37], values: [-128, -1, 0, 5, 127], dtype: int8}, inputs.zero_point: 100}
        uint8: {inputs.x: {shape: [37], values: [0, 1, 128, 200, 255], dtype: uint8}, inputs.zero_point: 200}
  - id: channels
    op: dequantize
    inputs: {x: {shape: [3, 3, 3], random: integers, low: -128, high: 128, dtype: int8}, scale: [0.1, 0.25, 2], zero_point: [0, 5, -7]}
    matrix: {attrs.axis: [0, 1, -1]}
