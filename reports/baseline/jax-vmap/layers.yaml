# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
capabilities:
  attention:
    grad output: by=k by=q by=v float32 is_causal=True rank=4
  avg_pool2d:
    grad output: by=x float32 kernel_size rank=4 stride
  conv1d:
    grad output: bias by=bias by=weight by=x float32 padding rank=3 stride
  conv2d:
    grad output: bias by=bias by=weight by=x float32 padding rank=4 stride
  conv3d:
    grad output: bias by=bias by=weight by=x float32 rank=5
  conv_transpose2d:
    grad output: bias by=bias by=weight by=x float32 output_padding rank=4 stride
  embedding:
    grad output: by=weight float32+int64 rank=2
  interpolate:
    grad output: by=x float32 mode=bilinear rank=4 size
  linear:
    grad output: bias by=bias by=weight by=x float32 rank=2
  matmul:
    grad output: by=a by=b float32 rank=2
  max_pool2d:
    grad output: by=x float32 kernel_size rank=4 stride
  pad:
    grad output: by=x float32 mode=reflect pad rank=4
passed:
  attention/compiled:
    eager grad:k grad:q grad:v y: 01948ca9
  avg_pool2d/compiled:
    eager grad:x y: 8a5f8b04
  conv1d/compiled:
    eager grad:bias grad:weight grad:x y: a5c47675
  conv2d/compiled:
    eager grad:bias grad:weight grad:x y: af062c64
  conv3d/compiled:
    eager grad:bias grad:weight grad:x y: ed4a07fd
  conv_transpose2d/compiled:
    eager grad:bias grad:weight grad:x y: 0b076460
  embedding/compiled:
    eager grad:weight y: 25e71ea0
  interpolate/compiled:
    eager grad:x y: 710aecca
  linear/compiled:
    eager grad:bias grad:weight grad:x y: 96e16b13
  matmul/compiled:
    eager grad:a grad:b y: e35166ea
  max_pool2d/compiled:
    eager grad:x y: 8a5f8b04
  pad/compiled:
    eager grad:x y: af159d76
