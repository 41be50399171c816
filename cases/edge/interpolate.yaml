op: interpolate
inputs: {x: {shape: [2, 3, 4, 5], random: normal}}
cases:
  - id: nearest
    dtype: [float16, bfloat16, float32, float64]
    attrs: {scale_factor: 2}
    edges: [attributes, degenerate, derivatives, geometry, layouts, magnitudes]
  - {id: nearest-special, attrs: {scale_factor: 2}, edges: [special]}
  - id: bilinear
    dtype: [float16, bfloat16, float32, float64]
    attrs: {mode: bilinear, size: [7, 9]}
    edges: [attributes, degenerate, derivatives, geometry, layouts, lengths, magnitudes, special]
  - id: bicubic
    attrs: {mode: bicubic, size: [7, 9]}
    edges: [derivatives, geometry, special, structure]
  - id: modes
    attrs: {size: [7, 3]}
    matrix:
      mode:
        nearest-exact: {attrs.mode: nearest-exact}
        area: {attrs.mode: area}
        bilinear-corners: {attrs.mode: bilinear, attrs.align_corners: true}
        bicubic-corners: {attrs.mode: bicubic, attrs.align_corners: true}
        bilinear-antialias: {attrs.mode: bilinear, attrs.antialias: true}
        bicubic-antialias: {attrs.mode: bicubic, attrs.antialias: true}
    edges: [geometry]
  - id: types
    dtype: [float16, bfloat16, float64]
    tags: [edge]
    attrs: {size: [7, 3]}
    matrix:
      mode:
        bicubic: {attrs.mode: bicubic}
        bilinear-corners: {attrs.mode: bilinear, attrs.align_corners: true}
        bilinear-antialias: {attrs.mode: bilinear, attrs.antialias: true}
  - id: wide
    description: Coordinates beyond what the half types can count.
    dtype: [float16, bfloat16, float32]
    tags: [edge]
    inputs: {x: {shape: [1, 1, 2, 2500], random: normal}}
    attrs: {size: [2, 3001]}
    matrix: {attrs.mode: [nearest, bilinear]}
  - id: ranks
    matrix:
      mode:
        linear: {attrs.mode: linear, attrs.size: 9, inputs.x.shape: [2, 3, 5]}
        trilinear: {attrs.mode: trilinear, attrs.size: [3, 7, 4], inputs.x.shape: [2, 3, 2, 4, 5]}
        nearest-1d: {attrs.size: 9, inputs.x.shape: [2, 3, 5]}
        nearest-3d: {attrs.size: [3, 7, 4], inputs.x.shape: [2, 3, 2, 4, 5]}
    edges: [geometry]
  - {id: compiled, tags: [compiled], attrs: {mode: bilinear, size: [7, 9]}}
