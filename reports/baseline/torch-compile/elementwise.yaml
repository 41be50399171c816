# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: the-compiled-kernel-computes-a-floor
  reason: The compiled kernel computes a - floor(a / b) * b, which loses digits as the quotient grows; the eager kernel is exact.
  version: 2.13.0+cpu
  depends_on: cpu
  cases:
    remainder/ordinary @191b15ee: y imprecise 5.96e-08 1.62x (off=1)
- id: the-compiled-vector-code-has-an
  reason: The compiled vector code has an absolute rather than a relative error, so erf loses its digits near 0.
  version: 2.13.0+cpu
  depends_on: cpu
  cases:
    erf/ordinary @4d986261: y imprecise 2.27e-07 2.29x (off=1)
marginal:
  atanh/ordinary @33561748: y pass 6.3e-08 0.928x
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
    output: float32 rank=1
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
    grad:x y: 4d986261
  acos/ordinary:
    grad:x y: '33561748'
  acosh/ordinary:
    grad:x y: f0b6443c
  add/ordinary:
    grad:a grad:b y: 191b15ee
  asin/ordinary:
    grad:x y: '33561748'
  asinh/ordinary:
    grad:x y: 4d986261
  atan/ordinary:
    grad:x y: 4d986261
  atan2/ordinary:
    grad:a grad:b y: 191b15ee
  atanh/ordinary:
    grad:x y: '33561748'
  ceil/ordinary:
    grad:x y: 4d986261
  celu/ordinary:
    grad:x y: 0d449bf6
  clip/ordinary:
    grad:x y: 4199ff6a
  cos/ordinary:
    grad:x y: 4d986261
  cosh/ordinary:
    grad:x y: 4d986261
  divide/ordinary:
    grad:a grad:b y: 191b15ee
  elu/ordinary:
    grad:x y: 0d449bf6
  erf/ordinary:
    grad:x: 4d986261
  erfc/ordinary:
    grad:x y: 4d986261
  exp/ordinary:
    grad:x y: 4d986261
  expm1/ordinary:
    grad:x y: 4d986261
  floor/ordinary:
    grad:x y: 4d986261
  floor_divide/forward:
    y: fb8baff9
  gelu/ordinary:
    grad:x y: 0d449bf6
  hardsigmoid/ordinary:
    grad:x y: 0d449bf6
  hardswish/ordinary:
    grad:x y: 0d449bf6
  hardtanh/ordinary:
    grad:x y: 0d449bf6
  hypot/ordinary:
    grad:a grad:b y: 191b15ee
  leaky_relu/ordinary:
    grad:x y: 0d449bf6
  lgamma/ordinary:
    grad:x y: f0b6443c
  log/ordinary:
    grad:x y: f0b6443c
  log10/ordinary:
    grad:x y: f0b6443c
  log1p/ordinary:
    grad:x y: f0b6443c
  log2/ordinary:
    grad:x y: f0b6443c
  log_sigmoid/ordinary:
    grad:x y: 0d449bf6
  logaddexp/ordinary:
    grad:a grad:b y: 191b15ee
  maximum/ordinary:
    grad:a grad:b y: 191b15ee
  minimum/ordinary:
    grad:a grad:b y: 191b15ee
  mish/ordinary:
    grad:x y: 0d449bf6
  multiply/ordinary:
    grad:a grad:b y: 191b15ee
  negative/ordinary:
    grad:x y: 4d986261
  pow/ordinary:
    grad:a grad:b y: b97ac946
  prelu/ordinary:
    grad:weight grad:x y: f5bfeefc
  reciprocal/ordinary:
    grad:x y: 4d986261
  relu/ordinary:
    grad:x y: 0d449bf6
  relu6/ordinary:
    grad:x y: 0d449bf6
  remainder/ordinary:
    grad:a grad:b: 191b15ee
  round/ordinary:
    grad:x y: 4d986261
  rsqrt/ordinary:
    grad:x y: f0b6443c
  selu/ordinary:
    grad:x y: 0d449bf6
  sigmoid/ordinary:
    grad:x y: 0d449bf6
  sign/ordinary:
    grad:x y: 4d986261
  silu/ordinary:
    grad:x y: 0d449bf6
  sin/ordinary:
    grad:x y: 4d986261
  sinh/ordinary:
    grad:x y: 4d986261
  softplus/ordinary:
    grad:x y: 0d449bf6
  softsign/ordinary:
    grad:x y: 0d449bf6
  sqrt/ordinary:
    grad:x y: f0b6443c
  square/ordinary:
    grad:x y: 4d986261
  subtract/ordinary:
    grad:a grad:b y: 191b15ee
  tan/ordinary:
    grad:x y: 4d986261
  tanh/ordinary:
    grad:x y: 0d449bf6
  trunc/ordinary:
    grad:x y: 4d986261
  where/ordinary:
    grad:a grad:b y: 322f64fa
