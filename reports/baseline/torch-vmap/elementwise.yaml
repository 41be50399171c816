# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
capabilities:
  abs:
    grad output: by=x float32 rank=1
  acos:
    grad output: by=x float32 rank=1
  acosh:
    grad output: by=x float32 rank=1
  add:
    grad output: by=a by=b float32 rank=1
  asin:
    grad output: by=x float32 rank=1
  asinh:
    grad output: by=x float32 rank=1
  atan:
    grad output: by=x float32 rank=1
  atan2:
    grad output: by=a by=b float32 rank=1
  atanh:
    grad output: by=x float32 rank=1
  ceil:
    grad output: by=x float32 rank=1
  celu:
    grad output: by=x float32 rank=1
  clip:
    grad output: by=x float32 max min rank=1
  cos:
    grad output: by=x float32 rank=1
  cosh:
    grad output: by=x float32 rank=1
  divide:
    grad output: by=a by=b float32 rank=1
  elu:
    grad output: by=x float32 rank=1
  erf:
    grad output: by=x float32 rank=1
  erfc:
    grad output: by=x float32 rank=1
  exp:
    grad output: by=x float32 rank=1
  expm1:
    grad output: by=x float32 rank=1
  floor:
    grad output: by=x float32 rank=1
  floor_divide:
    lacks: f5754c
    output: by=a by=b float32 rank=1
  gelu:
    grad output: by=x float32 rank=1
  hardsigmoid:
    grad output: by=x float32 rank=1
  hardswish:
    grad output: by=x float32 rank=1
  hardtanh:
    grad output: by=x float32 rank=1
  hypot:
    grad output: by=a by=b float32 rank=1
  leaky_relu:
    grad output: by=x float32 rank=1
  lgamma:
    grad output: by=x float32 rank=1
  log:
    grad output: by=x float32 rank=1
  log10:
    grad output: by=x float32 rank=1
  log1p:
    grad output: by=x float32 rank=1
  log2:
    grad output: by=x float32 rank=1
  log_sigmoid:
    grad output: by=x float32 rank=1
  logaddexp:
    grad output: by=a by=b float32 rank=1
  maximum:
    grad output: by=a by=b float32 rank=1
  minimum:
    grad output: by=a by=b float32 rank=1
  mish:
    grad output: by=x float32 rank=1
  multiply:
    grad output: by=a by=b float32 rank=1
  negative:
    grad output: by=x float32 rank=1
  pow:
    grad output: by=a by=b float32 rank=1
  prelu:
    grad output: by=weight by=x float32 rank=4
  reciprocal:
    grad output: by=x float32 rank=1
  relu:
    grad output: by=x float32 rank=1
  relu6:
    grad output: by=x float32 rank=1
  remainder:
    grad output: by=a by=b float32 rank=1
  round:
    grad output: by=x float32 rank=1
  rsqrt:
    grad output: by=x float32 rank=1
  selu:
    grad output: by=x float32 rank=1
  sigmoid:
    grad output: by=x float32 rank=1
  sign:
    grad output: by=x float32 rank=1
  silu:
    grad output: by=x float32 rank=1
  sin:
    grad output: by=x float32 rank=1
  sinh:
    grad output: by=x float32 rank=1
  softplus:
    grad output: by=x float32 rank=1
  softsign:
    grad output: by=x float32 rank=1
  sqrt:
    grad output: by=x float32 rank=1
  square:
    grad output: by=x float32 rank=1
  subtract:
    grad output: by=a by=b float32 rank=1
  tan:
    grad output: by=x float32 rank=1
  tanh:
    grad output: by=x float32 rank=1
  trunc:
    grad output: by=x float32 rank=1
  where:
    grad output: bool+float32 by=a by=b rank=1
passed:
  abs/ordinary:
    eager grad:x y: 4d986261
  acos/ordinary:
    eager grad:x y: '33561748'
  acosh/ordinary:
    eager grad:x y: f0b6443c
  add/ordinary:
    eager grad:a grad:b y: 191b15ee
  asin/ordinary:
    eager grad:x y: '33561748'
  asinh/ordinary:
    eager grad:x y: 4d986261
  atan/ordinary:
    eager grad:x y: 4d986261
  atan2/ordinary:
    eager grad:a grad:b y: 191b15ee
  atanh/ordinary:
    eager grad:x y: '33561748'
  ceil/ordinary:
    eager grad:x y: 4d986261
  celu/ordinary:
    eager grad:x y: 0d449bf6
  clip/ordinary:
    eager grad:x y: 4199ff6a
  cos/ordinary:
    eager grad:x y: 4d986261
  cosh/ordinary:
    eager grad:x y: 4d986261
  divide/ordinary:
    eager grad:a grad:b y: 191b15ee
  elu/ordinary:
    eager grad:x y: 0d449bf6
  erf/ordinary:
    eager grad:x y: 4d986261
  erfc/ordinary:
    eager grad:x y: 4d986261
  exp/ordinary:
    eager grad:x y: 4d986261
  expm1/ordinary:
    eager grad:x y: 4d986261
  floor/ordinary:
    eager grad:x y: 4d986261
  floor_divide/forward:
    eager y: fb8baff9
  floor_divide/ordinary:
    eager y: 191b15ee
  gelu/ordinary:
    eager grad:x y: 0d449bf6
  hardsigmoid/ordinary:
    eager grad:x y: 0d449bf6
  hardswish/ordinary:
    eager grad:x y: 0d449bf6
  hardtanh/ordinary:
    eager grad:x y: 0d449bf6
  hypot/ordinary:
    eager grad:a grad:b y: 191b15ee
  leaky_relu/ordinary:
    eager grad:x y: 0d449bf6
  lgamma/ordinary:
    eager grad:x y: f0b6443c
  log/ordinary:
    eager grad:x y: f0b6443c
  log10/ordinary:
    eager grad:x y: f0b6443c
  log1p/ordinary:
    eager grad:x y: f0b6443c
  log2/ordinary:
    eager grad:x y: f0b6443c
  log_sigmoid/ordinary:
    eager grad:x y: 0d449bf6
  logaddexp/ordinary:
    eager grad:a grad:b y: 191b15ee
  maximum/ordinary:
    eager grad:a grad:b y: 191b15ee
  minimum/ordinary:
    eager grad:a grad:b y: 191b15ee
  mish/ordinary:
    eager grad:x y: 0d449bf6
  multiply/ordinary:
    eager grad:a grad:b y: 191b15ee
  negative/ordinary:
    eager grad:x y: 4d986261
  pow/ordinary:
    eager grad:a grad:b y: b97ac946
  prelu/ordinary:
    eager grad:weight grad:x y: f5bfeefc
  reciprocal/ordinary:
    eager grad:x y: 4d986261
  relu/ordinary:
    eager grad:x y: 0d449bf6
  relu6/ordinary:
    eager grad:x y: 0d449bf6
  remainder/ordinary:
    eager grad:a grad:b y: 191b15ee
  round/ordinary:
    eager grad:x y: 4d986261
  rsqrt/ordinary:
    eager grad:x y: f0b6443c
  selu/ordinary:
    eager grad:x y: 0d449bf6
  sigmoid/ordinary:
    eager grad:x y: 0d449bf6
  sign/ordinary:
    eager grad:x y: 4d986261
  silu/ordinary:
    eager grad:x y: 0d449bf6
  sin/ordinary:
    eager grad:x y: 4d986261
  sinh/ordinary:
    eager grad:x y: 4d986261
  softplus/ordinary:
    eager grad:x y: 0d449bf6
  softsign/ordinary:
    eager grad:x y: 0d449bf6
  sqrt/ordinary:
    eager grad:x y: f0b6443c
  square/ordinary:
    eager grad:x y: 4d986261
  subtract/ordinary:
    eager grad:a grad:b y: 191b15ee
  tan/ordinary:
    eager grad:x y: 4d986261
  tanh/ordinary:
    eager grad:x y: 0d449bf6
  trunc/ordinary:
    eager grad:x y: 4d986261
  where/ordinary:
    eager grad:a grad:b y: 322f64fa
