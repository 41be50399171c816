# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 1
findings:
- id: under-xla-the-variance-cancels-where
  reason: Under XLA the variance cancels where the mean is large. For 10000 to 10003 it comes out as 0, and y is -47 instead of -1.34; eager execution is right.
  link: https://github.com/tensorflow/tensorflow/issues/118701
  version: 2.22.1
  cases:
    batch_norm/tensorflow-118701: y wrong 46.1 2.84e+03x, grad:gamma wrong 108 2.59e+03x, grad:x wrong 4.15e+04 3.35e+06x, running_var wrong 0.167 105x
passed:
  abs:
    grad:x y: |
      f33853b1
  acos:
    grad:x y: |
      bcff00b3
  acosh:
    grad:x y: |
      17269991
  adaptive_avg_pool2d:
    grad:x y: |
      1e2fe986
  add:
    grad:a grad:b y: |
      a1690ede
  argmax:
    y: |
      501e079c
  argmin:
    y: |
      7960fa84
  asin:
    grad:x y: |
      1ced3376
  asinh:
    grad:x y: |
      fc88bd9d
  atan:
    grad:x y: |
      f4088860
  atan2:
    grad:a grad:b y: |
      8e1f0480
  atanh:
    grad:x y: |
      08b4ed77
  attention:
    grad:k grad:q grad:v y: |
      640994bb
  avg_pool2d:
    grad:x y: |
      02e42674 cff96cc4
  batch_norm:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      3176be0b
    grad:beta running_mean saved: |
      ea522032
  bce_with_logits:
    grad:target grad:x y: |
      94b0f13f
  ceil:
    grad:x y: |
      99186f78
  celu:
    grad:x y: |
      7132a637
  clip:
    grad:x y: |
      53fea79e
  conv1d:
    grad:bias grad:weight grad:x y: |
      4742f1b7
  conv2d:
    grad:bias grad:weight grad:x y: |
      e414771e
  conv3d:
    grad:bias grad:weight grad:x y: |
      33f6f746
  conv_transpose2d:
    grad:bias grad:weight grad:x y: |
      f032e183
  cos:
    grad:x y: |
      0eddb502
  cosh:
    grad:x y: |
      abf2383e
  cross_entropy:
    grad:x y: |
      7a6bfb8e
  cumprod:
    grad:x y: |
      6d554df5
  cumsum:
    grad:x y: |
      d02a096b
  divide:
    grad:a grad:b y: |
      9bace9b8
  elu:
    grad:x y: |
      27d412fb
  embedding:
    grad:weight y: |
      a34a6e06
  erf:
    grad:x y: |
      64cebe1d
  erfc:
    grad:x y: |
      db4755ae
  exp:
    grad:x y: |
      390445f4
  expm1:
    grad:x y: |
      29c451e5
  floor:
    grad:x y: |
      f1479a05
  floor_divide:
    grad:a grad:b y: |
      32f8b44f
    y: |
      407c3bb7
  gelu:
    grad:x y: |
      63cba28c
  group_norm:
    grad:beta grad:gamma grad:x y: |
      e9d29202
  hardsigmoid:
    grad:x y: |
      ad758cf1
  hardswish:
    grad:x y: |
      83fd22c3
  hardtanh:
    grad:x y: |
      9737c2af
  huber_loss:
    grad:target grad:x y: |
      c52e530a
  hypot:
    grad:a grad:b y: |
      6e1714cd
  instance_norm:
    grad:beta grad:gamma grad:x y: |
      966bc88e
  interpolate:
    grad:x y: |
      6c7ee32d
  l1_loss:
    grad:target grad:x y: |
      37ebd6e3
  l2_normalize:
    grad:x y: |
      4555f124
  layer_norm:
    grad:x y: |
      61f038d7
  leaky_relu:
    grad:x y: |
      1b589874
  lgamma:
    grad:x y: |
      e9a2e328
  linear:
    grad:bias grad:weight grad:x y: |
      7249a1ef
  log:
    grad:x y: |
      57494e3d
  log10:
    grad:x y: |
      f5fffb83
  log1p:
    grad:x y: |
      4f728be3
  log2:
    grad:x y: |
      9b66680f
  log_sigmoid:
    grad:x y: |
      437dd4af
  log_softmax:
    grad:x y: |
      b966140a
  logaddexp:
    grad:a grad:b y: |
      5e3934d3
  logsumexp:
    grad:x y: |
      b62ac51f
  matmul:
    grad:a grad:b y: |
      8ad4d917
  max:
    grad:x y: |
      7e8f9b9d
  max_pool2d:
    grad:x y: |
      69faf394
  maximum:
    grad:a grad:b y: |
      17f4c2d6
  mean:
    grad:x y: |
      46a215ce
  min:
    grad:x y: |
      57f16685
  minimum:
    grad:a grad:b y: |
      cc4b9131
  mish:
    grad:x y: |
      fc1ea95b
  mse_loss:
    grad:target grad:x y: |
      9c41c430
  multiply:
    grad:a grad:b y: |
      494be4bd
  negative:
    grad:x y: |
      30ad354b
  norm:
    grad:x y: |
      303b57d2
  pad:
    grad:x y: |
      bf39e5c1
  pow:
    grad:a grad:b y: |
      4a1a84eb
  prelu:
    grad:weight grad:x y: |
      a707b86b
  prod:
    grad:x y: |
      22ed57de
  reciprocal:
    grad:x y: |
      15a86d6f
  relu:
    grad:x y: |
      a50c3745
  relu6:
    grad:x y: |
      cee2037e
  remainder:
    grad:a grad:b y: |
      5ee1f8c6
  rms_norm:
    grad:gamma grad:x y: |
      d346a610
  round:
    grad:x y: |
      3fe1aa79
  rsqrt:
    grad:x y: |
      d0cb2974
  selu:
    grad:x y: |
      3ad6b4db
  sigmoid:
    grad:x y: |
      acc48395
  sign:
    grad:x y: |
      90633d6a
  silu:
    grad:x y: |
      e9e08930
  sin:
    grad:x y: |
      aecf86c7
  sinh:
    grad:x y: |
      405c1c32
  softmax:
    grad:x y: |
      56df4330
  softplus:
    grad:x y: |
      d2464e13
  softsign:
    grad:x y: |
      382cb2e7
  sqrt:
    grad:x y: |
      fc906fda
  square:
    grad:x y: |
      9488ff53
  std:
    grad:x y: |
      9823e87d
  subtract:
    grad:a grad:b y: |
      9b625da1
  sum:
    grad:x y: |
      b7c270c8
  tan:
    grad:x y: |
      462a3dd1
  tanh:
    grad:x y: |
      b4604cd8
  var:
    grad:x y: |
      bebe6e4f
  where:
    grad:a grad:b y: |
      e190ed48
