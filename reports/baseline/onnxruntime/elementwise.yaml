# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: at-an-infinite-input-x-1
  reason: At an infinite input x / (1 + |x|) is inf / inf, so the result is NaN where the limit is 1 or -1.
  version: 1.32.0
  cases:
    softsign/edge[float16,special:x=-inf] @91b809de: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float16,special:x=inf] @09391410: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float32,special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float32,special:x=inf] @99fe0c0c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: at-inf-the-result-is-nan
  reason: At -inf the result is NaN, as the plain formula gives for infinity times a gate of 0, where the function's limit is 0.
  version: 1.32.0
  cases:
    gelu/approximate[float16,special:x=-inf] @d5c5a2ef: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float32,special:x=-inf] @1b2d5dc7: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float64,special:x=-inf] @c1a34e97: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/edge[float16,special:x=-inf] @91b809de: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/edge[float32,special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hardswish/edge[float16,special:x=-inf] @91b809de: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hardswish/edge[float32,special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    mish/edge[float16,special:x=-inf] @91b809de: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    mish/edge[float32,special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    silu/edge[float16,special:x=-inf] @91b809de: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    silu/edge[float32,special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    silu/edge[float64,special:x=-inf] @f87e888c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: for-negative-x-near-0-the
  reason: For negative x near 0 the result is computed as exp(x) - 1, which cancels.
  version: 1.32.0
  cases:
    celu/edge[bfloat16,magnitudes:x=tiny] @97c780e6: y wrong 1.08e-25 15.4x (off=11)
    celu/edge[float32,attributes:alpha=1000] @d10a5984: y imprecise 5.2e-05 144x (off=9 sum=13.38/-3.69/3.56)
    celu/edge[float32,magnitudes:x=tiny] @885ce366: y wrong 1.08e-25 4.18e+05x (off=11)
    celu/edge[float32,tails:grid-1..1] @91bec68a: y negligible 5.64e-08 11.5x (off=1)
    celu/edge[float32,tails:x~0.0001] @e6fccd9e: y imprecise 2.44e-08 86.2x (off=16)
    celu/edge[float32,tails:x~1e-20] @11bac580: y wrong 3e-20 5.06e+05x (off=16)
    celu/edge[float64,magnitudes:x=tiny] @fda3d7cf: y wrong 1.49e-160 2.24e+14x (off=11)
    celu/edge[float64,tails:x~0.0001] @1d545b7e: y imprecise 2.13e-17 17.4x (off=16)
    celu/edge[float64,tails:x~1e-20] @4d6a14a9: y wrong 3e-20 2.72e+14x (off=16)
    elu/edge[float32,magnitudes:x=tiny] @885ce366: y wrong 1.08e-25 4.18e+05x (off=11)
    elu/edge[float32,tails:grid-1..1] @91bec68a: y negligible 5.64e-08 11.5x (off=1)
    elu/edge[float32,tails:x~0.0001] @e6fccd9e: y imprecise 2.44e-08 86.2x (off=16)
    elu/edge[float32,tails:x~1e-20] @11bac580: y wrong 3e-20 5.06e+05x (off=16)
    selu/edge[float32,magnitudes:x=tiny] @885ce366: y wrong 1.91e-25 4.47e+05x (off=11)
    selu/edge[float32,tails:grid-1..1] @91bec68a: y negligible 1.28e-07 11.4x (off=1)
    selu/edge[float32,tails:x~0.0001] @e6fccd9e: y imprecise 4.3e-08 67x (off=16)
    selu/edge[float32,tails:x~1e-20] @11bac580: y wrong 5.27e-20 4.14e+05x (off=16)
- id: pow-has-the-dtype-of-its
  reason: Pow has the dtype of its base, as ONNX specifies, so an int64 exponent does not widen it.
  version: 1.32.0
  cases:
    pow/integers[int32,integers:b=int64] @ac2af91b: y wrong 9.04e+18 (cause=dtype dtype=int32 shape=33 off=28 sum=1319.92/-1131.97/0.02)
- id: pow-of-integers-goes-through-float64
  reason: 'Pow of integers goes through float64: it loses the digits beyond 2^53, and an overflow neither wraps nor raises.'
  version: 1.32.0
  cases:
    pow/integers[int32,integers:any&max] @ae48235c: y wrong 4.29e+09 (off=45 sum=2135.82/-2116.24/0.02)
    pow/integers[int32,integers:any&past-floats] @9beac6db: y wrong 4.29e+09 (off=15 sum=642.01/-583.37/0.02)
    pow/integers[int32,integers:any&signs] @44dcf48e: y wrong 4.29e+09 (off=19 sum=817.52/-858.49/0.02)
    pow/integers[int32,integers:any&width] @a57631b1: y wrong 4.29e+09 (off=56 sum=2350.25/-2403.15/0.02)
    pow/integers[int32,integers:min&signs] @b4e03a0e: y wrong 2.15e+09 (off=13 sum=505.06/-596.41/0.02)
    pow/past-floats @f9178171: y wrong 239 (off=4)
- id: shrink-passes-float64-through-float32
  reason: Shrink passes float64 through float32.
  version: 1.32.0
  cases:
    hardshrink/ordinary[float64] @2019de02: y wrong 2.36e-07 (off=28 sum=413.39/37.19/0.02)
    softshrink/ordinary[float64] @2019de02: y wrong 2.65e-07 1.88e+07x (off=24 sum=343.9/-0.28/0.02)
- id: sign-nan-is-0-in-float16
  reason: sign(NaN) is 0 in the half types, while the other types give NaN.
  version: 1.32.0
  cases:
    sign/edge[bfloat16,special:x=nan] @2ef9d6a7: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    sign/edge[float16,special:x=nan] @01a9a4aa: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
- id: the-gate-is-computed-as-1
  reason: 'The gate is computed as 1 + erf(x / sqrt(2)), which cancels for negative x: the float32 result is 0 from about -6 on.'
  version: 1.32.0
  cases:
    gelu/edge[float32,structure:minus-whole] @0501bf34: y imprecise 3.45e-08 1.62e+04x (off=19)
    gelu/edge[float32,tails:grid-9..-1] @56763404: y imprecise 7.66e-08 2.95e+04x (off=185)
    gelu/edge[float32,tails:x=-10] @edde0667: y imprecise 7.62e-23 8.24e+03x (off=33)
- id: the-result-is-computed-from-exp
  reason: The result is computed from exp(x / alpha) - 1, which cancels to 0 for a large alpha.
  version: 1.32.0
  cases:
    celu/edge[float32,attributes:alpha=max] @afd17f64: y wrong 1.46 5.09e+05x (off=10 sum=116.94/117.69/0.02)
- id: the-shrinking-activations-turn-nan-into
  reason: The shrinking activations turn NaN into 0.
  version: 1.32.0
  cases:
    hardshrink/edge[special:x=nan] @a47098d6: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    hardshrink/edge[special:x=some-nan] @43906630: y wrong inf 0.5x 3 misplaced (odd=3 at=b900)
    softshrink/edge[special:x=nan] @a47098d6: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    softshrink/edge[special:x=some-nan] @43906630: y wrong inf 0.5x 3 misplaced (odd=3 at=b900)
- id: the-sigmoid-has-an-absolute-rather
  reason: 'The sigmoid has an absolute rather than a relative error for negative x: at -17 it is 8.9e-8 instead of 4.1e-8 in float32, and at -45 it is 0 in float64 too.'
  link: https://github.com/microsoft/onnxruntime/issues/10154
  version: 1.32.0
  cases:
    sigmoid/edge[float32,structure:minus-whole] @0501bf34: y negligible 7.5e-08 19.5x (off=6)
    sigmoid/edge[float32,tails:grid-9..-1] @56763404: y negligible 7.32e-08 43.6x (off=82)
    sigmoid/edge[float32,tails:x=-10] @edde0667: y imprecise 4.05e-08 96.5x (off=33)
    sigmoid/edge[float32,tails:x=-17] @ccaaeb36: y imprecise 4.8e-08 4.56e+04x (off=33)
    sigmoid/edge[float32,tails:x=-45] @39229b81: y imprecise 2.86e-20 2.05e+04x (off=33)
    sigmoid/edge[float64,structure:minus-whole] @07714f1b: y negligible 1.46e-16 15.4x (off=12)
    sigmoid/edge[float64,tails:grid-9..-1] @e4172b8d: y negligible 1.59e-16 51x (off=101)
    sigmoid/edge[float64,tails:x=-10] @b85fbfc0: y imprecise 5.83e-17 70.7x (off=33)
    sigmoid/edge[float64,tails:x=-17] @1caf7662: y imprecise 1.2e-16 6.29e+04x (off=33)
    sigmoid/edge[float64,tails:x=-45] @a45947a6: y imprecise 2.86e-20 1.08e+13x (off=33)
    sigmoid/jax-40385 @7064711a: y imprecise 2.86e-20 1.08e+13x (off=1)
    sigmoid/onnxruntime-10154 @4ddf32a4: y imprecise 5.29e-08 4.56e+04x (off=4)
    silu/edge[float32,magnitudes:x=-exp-limit] @9fcaa2e1: y imprecise 4.27e-37 2.27x (off=17)
    silu/edge[float32,structure:minus-whole] @0501bf34: y imprecise 6e-07 21.5x (off=6)
    silu/edge[float32,tails:grid-9..-1] @56763404: y imprecise 6.49e-07 48.5x (off=86)
    silu/edge[float32,tails:x=-10] @edde0667: y imprecise 4.15e-07 109x (off=33)
    silu/edge[float32,tails:x=-17] @ccaaeb36: y imprecise 8.16e-07 4.81e+04x (off=33)
    silu/edge[float32,tails:x=-45] @39229b81: y imprecise 1.29e-18 2.1e+04x (off=33)
    silu/edge[float32,tails:x=-88] @7146294e: y imprecise 5.33e-37 2.83x (off=33)
    silu/edge[float64,magnitudes:x=-exp-limit] @5d445611: y imprecise 6.51e-306 18.3x (off=33)
    silu/edge[float64,structure:minus-whole] @07714f1b: y imprecise 8.49e-16 17.1x (off=12)
    silu/edge[float64,tails:grid-9..-1] @e4172b8d: y imprecise 1.42e-15 60.2x (off=108)
    silu/edge[float64,tails:x=-10] @b85fbfc0: y imprecise 5.97e-16 77.3x (off=33)
    silu/edge[float64,tails:x=-17] @1caf7662: y imprecise 2.05e-15 6.66e+04x (off=33 sum=0/0/17.02)
    silu/edge[float64,tails:x=-45] @a45947a6: y imprecise 1.29e-18 1.11e+13x (off=33)
    silu/edge[float64,tails:x=-709] @8453a922: y imprecise 8.63e-306 24.2x (off=33)
- id: the-tanh-approximation-computes-1-tanh
  reason: The tanh approximation computes 1 + tanh(u) and its derivatives from the saturated tanh, which cancels in the tails.
  version: 1.32.0
  cases:
    gelu/approximate[float32,tails:grid-9..-1] @b0608482: y imprecise 2.98e-07 4.23e+04x (off=189)
    gelu/approximate[float64,tails:grid-9..-1] @05cde7eb: y imprecise 2.67e-15 5.13e+12x (off=200 sum=0/0/2.02)
    gelu/approximate[float64,tails:x=-10] @a5c8f741: y imprecise 1.2e-37 1.76e+12x (off=33)
    gelu/approximate[float64,tails:x=-17] @21b282be: y imprecise 1.58e-163 3.96e+11x (off=33)
- id: where-returns-0-for-a-0
  reason: Where returns +0 for a -0 that it selects from its first operand.
  version: 1.32.0
  cases:
    where/edge[float16,special:0&0] @295200c3: y imprecise 0 1x (cause=zero_sign odd=8 at=eb7c)
    where/edge[float16,special:0&inf] @0d84ab53: y imprecise 0 1x (cause=zero_sign odd=8 at=eb7c)
    where/edge[float16,special:0&nan] @833ff86d: y imprecise 0 1x (cause=zero_sign odd=9 at=dd1e)
    where/edge[float16,special:a=-0] @7eec5c3f: y imprecise 0 1x (cause=zero_sign odd=19 at=1757)
    where/edge[float32,special:0&0] @6678673e: y imprecise 0 1x (cause=zero_sign odd=8 at=eb7c)
    where/edge[float32,special:0&inf] @ecc3c5d4: y imprecise 0 1x (cause=zero_sign odd=8 at=eb7c)
    where/edge[float32,special:0&nan] @66513c48: y imprecise 0 1x (cause=zero_sign odd=9 at=dd1e)
    where/edge[float32,special:a=-0] @2f231f23: y imprecise 0 1x (cause=zero_sign odd=19 at=1757)
marginal:
  celu/edge[float32,lengths:257] @0ae27216: y pass 6.16e-08 0.567x
  elu/edge[float32,layouts:upstream=expanded] @5ead85b3: y pass 5.71e-08 0.828x
  elu/edge[float32,layouts:upstream=strided] @a0ef74c1: y pass 5.71e-08 0.828x
  elu/edge[float32,lengths:128] @cfaa048d: y pass 5.71e-08 0.828x
  elu/nan-in-tensor[float32,4d,x.layout=contiguous] @56f6e918: y pass 5.69e-08 0.649x
  gelu/approximate[float32,tails:x=-10] @02690376: y pass 1.2e-37 0.64x
capabilities:
  abs:
    lacks: '358494'
    output: by=x empty float16 float32 float64 int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  acos:
    lacks: 203c46 8326f8
    output: by=x empty float16 float32 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  acosh:
    lacks: 8326f8 8ec8e8
    output: by=x empty float16 float32 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  add:
    lacks: 866935 dff577
    output: by=a by=b empty float16 float32 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a uint8
  asin:
    lacks: 8326f8 daab91
    output: by=x empty float16 float32 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  asinh:
    lacks: 5f7508 8326f8
    output: by=x empty float16 float32 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  atan:
    lacks: 8326f8 e4ee6b
    output: by=x empty float16 float32 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  atanh:
    lacks: 30504f 8326f8
    output: by=x empty float16 float32 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  ceil:
    lacks: 11689e 290efd 86e781 86fd71 a86ca5
    output: by=x empty float16 float32 float64 layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  celu:
    lacks: 42cb10 f90e27
    output: alpha bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  clip:
    lacks: 3ee1d0
    output: by=x empty float16 float32 float64 int32 int64 int8 layout=expanded layout=strided max min rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  cos:
    lacks: 8326f8
    output: by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  cosh:
    lacks: 8326f8 d8a7b2
    output: by=x empty float16 float32 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  divide:
    lacks: 1c2c7f
    output: by=a by=b empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a
  elu:
    lacks: 28c2e0 8326f8
    output: alpha by=x empty float16 float32 forward_mode=true layout=channels_last layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  erf:
    lacks: b22967
    output: by=x empty float16 float32 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  exp:
    lacks: 28a144
    output: by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  floor:
    lacks: 290efd 86e781 86fd71 888d2b a86ca5
    output: by=x empty float16 float32 float64 layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  fmod:
    lacks: ac9867
    output: by=a by=b empty float16 float32 float64 forward_mode=true int64 rank=1 rank=2 rank=3
  gelu:
    lacks: b22967 b7f43c
    output: approximate=tanh by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  hardshrink:
    lacks: 8326f8
    output: by=x empty float16 float32 float64 forward_mode=true lambd rank=0 rank=1 rank=3
  hardsigmoid:
    lacks: 8326f8 94dfbe
    output: by=x empty float16 float32 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  hardswish:
    lacks: 8326f8 94dfbe
    output: by=x empty float16 float32 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  hardtanh:
    lacks: 3ee1d0
    output: by=x empty float16 float32 float64 layout=expanded layout=strided max_val min_val rank=0 rank=1 rank=3 rank=4
  leaky_relu:
    lacks: e98383
    output: by=x empty float16 float32 layout=expanded layout=strided negative_slope rank=0 rank=1 rank=3 rank=4
  log:
    lacks: 369a74
    output: by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  maximum:
    lacks: 866935 8d8da7
    output: by=a by=b empty float16 float32 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a uint8
  minimum:
    lacks: 2b9543 866935
    output: by=a by=b empty float16 float32 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a uint8
  mish:
    lacks: 673ea1 8326f8
    output: by=x empty float16 float32 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  multiply:
    lacks: 866935 c2410c
    output: by=a by=b empty float16 float32 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a uint8
  negative:
    lacks: a86ca5 ce2eae
    output: by=x empty float16 float32 float64 int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  pow:
    lacks: 4b81f8
    output: by=a by=b empty float16 float32 float64 forward_mode=true int32 int32+int64 int64 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a
  prelu:
    lacks: 30862d
    output: by=weight by=x empty float16 float32 forward_mode=true layout=expanded layout=strided rank=1 rank=2 rank=3 rank=4 rank=5
  reciprocal:
    lacks: 8a62b4
    output: by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  relu:
    lacks: 430f00 a86ca5
    output: by=x empty float16 float32 float64 forward_mode=true int32 int8 layout=channels_last layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  relu6:
    lacks: 3ee1d0
    output: by=x empty float16 float32 float64 layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  remainder:
    lacks: ac9867
    output: by=a by=b empty float16 float32 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a uint8
  round:
    lacks: 290efd 8326f8 86e781 86fd71 a86ca5
    output: by=x empty float16 float32 float64 layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  selu:
    lacks: 8326f8 a18f58
    output: by=x empty float16 float32 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  sigmoid:
    lacks: d29434
    output: by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  sign:
    output: bfloat16 by=x empty float16 float32 float64 int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  silu:
    lacks: c2410c
    output: by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  sin:
    lacks: 8326f8
    output: by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  sinh:
    lacks: 091a52 8326f8
    output: by=x empty float16 float32 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  softplus:
    lacks: 673ea1 8326f8
    output: by=x empty float16 float32 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  softshrink:
    lacks: 8326f8
    output: by=x empty float16 float32 float64 forward_mode=true lambd rank=0 rank=1 rank=3
  softsign:
    lacks: 8326f8 cbac92
    output: by=x empty float16 float32 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  sqrt:
    lacks: b7f43c
    output: by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  subtract:
    lacks: cef936
    output: by=a by=b empty float16 float32 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a uint8
  tan:
    lacks: 8326f8 9b9e28
    output: by=x empty float16 float32 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  tanh:
    lacks: 663f15
    output: by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  where:
    lacks: f529a1
    output: bool+float16 bool+float32 bool+float64 bool+int64 by=a by=b empty layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
passed:
  abs/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 07714f1b 088790e9 09391410
      0a369a37 10cea258
      19466abb 1c7e6c50
      1d731485 1e637eb9 24b4b882 27bb356e 29f3a29a 2b9ebaca 30818dd0
      3201fb00
      3dbe939f 43906630
      443144de 4a1cdda4 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7fabeed7 86637ed6 885ce366 91b809de 99fe0c0c 9abd6ae7 9fcaa2e1 a1f8a17a a47098d6 a588bf78
      acac04e9 b0411059 b182a319 b31ef67c bdff00a4 ce384dda d18417ba d48855c3 d761453c d8835198
      de3dbf81 dfce8289 e0eb8739 e9c07a48
      eaf42336 edfa449f f808d51e f87e888c fda3d7cf
  abs/ordinary:
    y: 4d986261
  abs/whole-numbers:
    y: 525d306d 91252234 aacca034 d4004c95
  acos/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 09391410
      0cf16953 11bac580
      12122547 1a20ac65 1aee076f 1bcfbfc7 1c7e6c50
      1e637eb9 1ff4148f 24b4b882 27bb356e 29f3a29a 2b9ebaca 2cc7ea28
      3040e860
      30aae69b 33561748
      39229b81 443144de 448c8cb9 4c86e487 4fcef0fb 56763404 5e2560cf 693eb357 7146294e 78431ef8
      79ffaf24 7b8abfd2 7d968e96 839be38b 877f4cd9 885ce366 8def21eb 91b809de 91bec68a 99fe0c0c 9f03cd7f 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 b0411059 bdff00a4 be46938c c4eee051 c5b9400f ccaaeb36 d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 decca484 e619ddd2 e6fccd9e eaf42336 edde0667 f808d51e fb7308b7
  acos/ordinary:
    y: '33561748'
  acosh/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 09391410
      0cf16953 11bac580
      1a20ac65 1aee076f 1c7e6c50
      1e637eb9 1ff4148f 24b4b882 27bb356e 296df4f4 29f3a29a 2b9ebaca 2c299f98
      39229b81 443144de 4c86e487 4fcef0fb 56763404 5e2560cf 7146294e 78431ef8
      7d968e96 80f22d52 84eef4c9 877f4cd9 885ce366 91338df8
      91b809de 91bec68a 92d4a8ae 99fe0c0c 9f03cd7f 9fcaa2e1 a1f8a17a a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 b0411059 b7f8231b b9e3988c bdff00a4 c1627f8e c5b9400f c710f5f8
      ccaaeb36 d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 de5edc06 e6fccd9e eac18452 eaf42336 edde0667 f0b6443c f808d51e fb78bc73
  acosh/ordinary:
    y: f0b6443c
  add/edge:
    y: |
      02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 10f46e59 11b8ef41 120ce70a 15d5e006 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      282c49f3 28e98ac2 29e518e2 2a0fcd56 2b771c53 2bb8cb5c 2c07a16d 2de76c21 301102d3 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      41072db5 43df086c 4400614e 44e82bae 4539b5a1 45888010
      48ce9b85 49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5ab9039f 5ae0784f 5be7af47 5c3ee199 5df10077 606ec8cb 64bf1292 652c5613 6917ae7b 6a120507 6d613385 6e76c5e8
      6f954418
      70bc5b9d 7548cc93 75eab4f5 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 81697f59 819cf2c7 822522a8
      83c6bee7 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8fedff66 9055b55b 908022a3 934352d6 93ba8700
      956b12ca 966fe082 97136b1f 9a7863c9 9c62025d 9fddd271 a282a1fe a579ee49 a95cc296 aa61344c aa65d3c6 b19273be b2ba18be b2f5ca39 b423b7d9 b7a5caca b9a6f756 bc0e903c bc97bc3d bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 cb91fd63 cdd9808c ce4b79af d089c4bf d14a03dd d45ffe8b d5baff12 d5dfeb78
      d6e3e386 e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 ef6e41d4 f129c3b2 f28a03b6 f792b6cb fe182b60
  add/ordinary:
    y: 191b15ee
  add/shapes-do-not-broadcast:
    call: be5cecd5
  add/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
  asin/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 09391410
      0cf16953 11bac580
      12122547 1a20ac65 1aee076f 1bcfbfc7 1c7e6c50
      1e637eb9 1ff4148f 24b4b882 27bb356e 29f3a29a 2b9ebaca 2cc7ea28
      3040e860
      30aae69b 33561748
      39229b81 443144de 448c8cb9 4c86e487 4fcef0fb 56763404 5e2560cf 693eb357 7146294e 78431ef8
      79ffaf24 7b8abfd2 7d968e96 839be38b 877f4cd9 885ce366 8def21eb 91b809de 91bec68a 99fe0c0c 9f03cd7f 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 b0411059 bdff00a4 be46938c c4eee051 c5b9400f ccaaeb36 d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 decca484 e619ddd2 e6fccd9e eaf42336 edde0667 f808d51e fb7308b7
  asin/ordinary:
    y: '33561748'
  asinh/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 07d19558
      09391410
      0a369a37 0cf16953 11bac580
      19466abb 1a20ac65 1aee076f 1c7e6c50
      1e637eb9 1ff4148f 24b4b882 27bb356e 29f3a29a 2b9ebaca 30818dd0
      39229b81 43906630
      443144de 4a1cdda4 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 56763404 5e2560cf 6b663250
      7099e196 7146294e 775fa8a0
      78431ef8
      7d968e96 7fabeed7 86637ed6 877f4cd9 885ce366 91b809de 91bec68a 99fe0c0c 9f03cd7f 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bdff00a4 c5b9400f ccaaeb36 d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 dfce8289 e6fccd9e eaf42336 edde0667 f808d51e
  asinh/jax-40634:
    y: 16843f2f
  asinh/ordinary:
    y: 4d986261
  atan/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 07d19558
      09391410
      0a369a37 0cf16953 11bac580
      19466abb 1a20ac65 1aee076f 1c7e6c50
      1e637eb9 1ff4148f 24b4b882 27bb356e 29f3a29a 2b9ebaca 30818dd0
      39229b81 43906630
      443144de 4a1cdda4 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 56763404 5e2560cf 6b663250
      7099e196 7146294e 775fa8a0
      78431ef8
      7d968e96 7fabeed7 86637ed6 877f4cd9 885ce366 91b809de 91bec68a 99fe0c0c 9f03cd7f 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bdff00a4 c5b9400f ccaaeb36 d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 dfce8289 e6fccd9e eaf42336 edde0667 f808d51e
  atan/ordinary:
    y: 4d986261
  atanh/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 09391410
      0cf16953 11bac580
      12122547 1a20ac65 1aee076f 1bcfbfc7 1c7e6c50
      1e637eb9 1ff4148f 24b4b882 27bb356e 29f3a29a 2b9ebaca 2cc7ea28
      3040e860
      30aae69b 33561748
      39229b81 443144de 448c8cb9 4c86e487 4fcef0fb 56763404 5e2560cf 693eb357 7146294e 78431ef8
      79ffaf24 7b8abfd2 7d968e96 839be38b 877f4cd9 885ce366 8def21eb 91b809de 91bec68a 99fe0c0c 9f03cd7f 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 b0411059 bdff00a4 be46938c c4eee051 c5b9400f ccaaeb36 d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 decca484 e619ddd2 e6fccd9e eaf42336 edde0667 f808d51e fb7308b7
  atanh/ordinary:
    y: '33561748'
  ceil/beside-a-jump:
    y: 09d2cb6a a33edc2a
  ceil/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 07714f1b 088790e9 09391410
      0a369a37 10cea258
      19466abb 1c7e6c50
      1d731485 1e637eb9 24b4b882 27bb356e 29f3a29a 2b9ebaca 30818dd0
      3201fb00
      3dbe939f 43906630
      443144de 4a1cdda4 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7fabeed7 86637ed6 885ce366 91b809de 99fe0c0c 9abd6ae7 9fcaa2e1 a1f8a17a a47098d6 a588bf78
      acac04e9 b0411059 b182a319 b31ef67c bdff00a4 ce384dda d18417ba d48855c3 d761453c d8835198
      de3dbf81 dfce8289 e0eb8739 e9c07a48
      eaf42336 edfa449f f808d51e f87e888c fda3d7cf
  ceil/last-fractions:
    y: 08692915 13eb4f82
  ceil/ordinary:
    y: 4d986261
  celu/attribute:
    y: 1afb81b3 3d3f839b c1dde731 f43ee88b
  celu/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 06f66993 075253e3 07714f1b 088790e9 09391410
      0ae27216 0cf16953 0d449bf6 10cea258
      14474141 15b2189a 1a20ac65 1a778fe1 1aadf309 1ad661a5 1aee076f 1c7e6c50
      1caf7662 1d731485 1e637eb9 1ff4148f 235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 35d8e8b2 39229b81 3a1b6ccd 3dbe939f 3fcfbb40
      443144de 453bdf86 4c86e487 4fcef0fb 5376ae34 56763404 581fd890
      5d445611 5e2560cf 5ef3a8db 6657059a 68b2b882 6b4814c1 6dd7ddeb 7146294e 71611e59 78431ef8
      7d968e96 7ec2249f 7f077c6a 8145d88a 83197c51 875fcceb 877f4cd9 8aded015 90f49e27 91b809de 92769839 96cdc28e 99fe0c0c 9abd6ae7 9bcdd96b 9f03cd7f 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a45947a6 a47098d6 a588bf78
      a9160673 aa1fe480
      aab4e7b2 b0411059 b052859d b182a319 b85fbfc0
      bc23f68c bc500022 bdff00a4 bfebacb0
      c2e23aaf c5b9400f ccaaeb36 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      d900ceb0
      de3dbf81 e0eb8739 e4172b8d e5a81e84 e9baf356 e9c07a48
      eaf42336 edde0667 f808d51e f87e888c fc728b50
      fe0b867d feed4dc1
  celu/inexact-attribute:
    y: 1261222f 7b3a0d2d
  celu/ordinary:
    y: 0d449bf6
  clip/edge:
    y: |
      006225ff 04e45f59 0706bcd5 09907fee 0dd73c95 0e711d12 0f29aa42 17440898
      19d76fe8
      1b17c7e2 1fcf8e18
      2074cc5a 25bebd03 2ad1e72b 2aedffd4 36809837 38a5f614 3997c3c6 3cfaebf5 4199ff6a 449bd20d 4baad834 53a1fc18
      56b4311a 5df75444 626ffea8
      656e580b 681903db 6d74d67f 6faa71a1 78b06e61 7a634e7b 7bb5417a 7bb634bc 7f9e0298
      8265fea2 84e83595 88fbbc46 8eee1453 90f8553f 92e98f72 944c34ab 97a51302 99a23168
      9c6c7242 a010b57e a0d0abed a0d67e3d ac0452a6 b34759e7 b3dba68c b79c3dcc bbfebdb1 c3db6b3f c49cc726 caa5dc50
      cec765cc d40777a8
      d79f556a d801866b d9687ff4 e0984a34 e3971ed7 e4063033 e9d0d5fe eb85dc08
      ebd8c55b ee95e71d f0a0e1db f0db045a f57a29b2 f88d56e6
  clip/inexact-attribute:
    y: 648b6c47 82378eb3 e543ff44
  clip/one-bound:
    y: 15d5ff0b 3a460d0b 51f23ba7 b29e0bbe b89e0bf3 ca1c0a62 ce12fff2 eccab423
  clip/one-whole-bound:
    y: 66f4be14 8061dbc9
  clip/ordinary:
    y: 4199ff6a
  clip/whole-numbers:
    y: 08accad0 5176c218 5f902cf8 c43e4df1
  cos/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 07714f1b 07d19558
      088790e9 09391410
      0a369a37 0cf16953 10cea258
      11bac580
      19466abb 1a20ac65 1aadf309 1ad661a5 1aee076f 1c7e6c50
      1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 24b4b882 27bb356e 29f3a29a 2b9ebaca 30818dd0
      3201fb00
      39229b81 3dbe939f 43906630
      443144de 4a1cdda4 4c86e487 4d6a14a9 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 56763404 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      7099e196 7146294e 71611e59 775fa8a0
      78431ef8
      7d968e96 7fabeed7 8453a922 86637ed6 875fcceb 877f4cd9 87a7cc9a 885ce366 91b809de 91bec68a 92769839 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a588bf78
      a9160673 aa1fe480
      aab4e7b2 acac04e9 af7846dc b0411059 b052859d b182a319 b31ef67c b85fbfc0
      bdff00a4 c5b9400f ccaaeb36 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 dfce8289 e0eb8739 e4172b8d e6fccd9e e9c07a48
      eaf42336 edde0667 edfa449f f808d51e f87e888c fda3d7cf feed4dc1
  cos/ordinary:
    y: 4d986261
  cosh/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 07d19558
      09391410
      0a369a37 0cf16953 11bac580
      19466abb 1a20ac65 1aee076f 1c7e6c50
      1e637eb9 1ff4148f 24b4b882 27bb356e 29f3a29a 2b9ebaca 30818dd0
      39229b81 43906630
      443144de 4a1cdda4 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 56763404 5e2560cf 6b663250
      7099e196 7146294e 775fa8a0
      78431ef8
      7d968e96 7fabeed7 86637ed6 877f4cd9 885ce366 91b809de 91bec68a 99fe0c0c 9f03cd7f 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bdff00a4 c5b9400f ccaaeb36 d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 dfce8289 e6fccd9e eaf42336 edde0667 f808d51e
  cosh/ordinary:
    y: 4d986261
  divide/edge:
    y: |
      02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 10f46e59 11b8ef41 120ce70a 15d5e006 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      282c49f3 28e98ac2 29e518e2 2a0fcd56 2b771c53 2bb8cb5c 2c07a16d 2de76c21 301102d3 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      41072db5 43df086c 4400614e 44e82bae 4539b5a1 45888010
      48ce9b85 49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5ab9039f 5ae0784f 5be7af47 5c3ee199 5df10077 606ec8cb 64bf1292 652c5613 6917ae7b 6a120507 6d613385 6e76c5e8
      6f954418
      70bc5b9d 7548cc93 75eab4f5 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 81697f59 819cf2c7 822522a8
      83c6bee7 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8fedff66 9055b55b 908022a3 934352d6 93ba8700
      956b12ca 966fe082 97136b1f 9a7863c9 9c62025d 9fddd271 a282a1fe a579ee49 a95cc296 aa61344c aa65d3c6 b19273be b2ba18be b2f5ca39 b423b7d9 b7a5caca b9a6f756 bc0e903c bc97bc3d bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 cb91fd63 cdd9808c ce4b79af d089c4bf d14a03dd d45ffe8b d5baff12 d5dfeb78
      d6e3e386 e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 ef6e41d4 f129c3b2 f28a03b6 f792b6cb fe182b60
  divide/ordinary:
    y: 191b15ee
  divide/shapes-do-not-broadcast:
    call: be5cecd5
  elu/attribute:
    y: 3d3f839b f43ee88b
  elu/edge:
    y: |
      0031daa2 01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 09391410
      0cf16953 1a20ac65 1aee076f 1c7e6c50
      1e637eb9 1ff4148f 24b4b882 27bb356e 29f3a29a 2b9ebaca 2bb0d7c2 39229b81 443144de 4a533027 4c86e487 4fcef0fb 52c572eb 56763404 5e2560cf 5ead85b3 60e831d7 7146294e 71e1de37 73e7f685 75054f87 7726df8e 78431ef8
      7d968e96 8011b24c 877f4cd9 8adc1c0f 91b809de 99fe0c0c 9f03cd7f 9fcaa2e1 a0ef74c1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 ac988347 b033c247 b0411059 bce1b7ee bdff00a4 c5b9400f ccaaeb36 cfaa048d d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 e3fa80c1 e9bd7499 eaf42336 edde0667 f6fdee42 f808d51e
  elu/inexact-attribute:
    y: 1261222f
  elu/nan-everywhere:
    y: 01a9a4aa 83a33b71 a47098d6 d371c2e4 d530df58 e747e8fa
  elu/nan-in-tensor:
    y: 274e9e81 27d11ce1 56f6e918 599024f1 af555680 c82cd8e2
  elu/nan-position:
    y: 31fcacb9 3b38117e 7543aa96 850f4566 9759bccc f8263fda
  elu/nan-with-alpha:
    y: 0ffa2a5c 229768bd 42b96ce3 46471e0f 8380dbab 8f753a19
  elu/ordinary:
    y: 0d449bf6
  elu/torch-195075:
    y: a47098d6
  erf/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 07d19558
      09391410
      0a369a37 0cf16953 11bac580
      19466abb 1a20ac65 1aee076f 1c7e6c50
      1e637eb9 1ff4148f 24b4b882 27bb356e 29f3a29a 2b9ebaca 30818dd0
      39229b81 43906630
      443144de 4a1cdda4 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 56763404 5e2560cf 6b663250
      7099e196 7146294e 775fa8a0
      78431ef8
      7d968e96 7fabeed7 86637ed6 877f4cd9 885ce366 91b809de 91bec68a 99fe0c0c 9f03cd7f 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bdff00a4 c5b9400f ccaaeb36 d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 dfce8289 e6fccd9e eaf42336 edde0667 f808d51e
  erf/ordinary:
    y: 4d986261
  exp/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 07714f1b 07d19558
      088790e9 09391410
      0a369a37 0cf16953 10cea258
      11bac580
      19466abb 1a20ac65 1aadf309 1ad661a5 1aee076f 1c7e6c50
      1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 24b4b882 27bb356e 29f3a29a 2b9ebaca 30818dd0
      3201fb00
      39229b81 3dbe939f 43906630
      443144de 4a1cdda4 4c86e487 4d6a14a9 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 56763404 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      7099e196 7146294e 71611e59 775fa8a0
      78431ef8
      7d968e96 7fabeed7 8453a922 86637ed6 875fcceb 877f4cd9 87a7cc9a 885ce366 91b809de 91bec68a 92769839 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a588bf78
      a9160673 aa1fe480
      aab4e7b2 acac04e9 af7846dc b0411059 b052859d b182a319 b31ef67c b85fbfc0
      bdff00a4 c5b9400f ccaaeb36 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 dfce8289 e0eb8739 e4172b8d e6fccd9e e9c07a48
      eaf42336 edde0667 edfa449f f808d51e f87e888c fda3d7cf feed4dc1
  exp/ordinary:
    y: 4d986261
  floor/beside-a-jump:
    y: 09d2cb6a a33edc2a
  floor/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 07714f1b 088790e9 09391410
      0a369a37 10cea258
      19466abb 1c7e6c50
      1d731485 1e637eb9 24b4b882 27bb356e 29f3a29a 2b9ebaca 30818dd0
      3201fb00
      3dbe939f 43906630
      443144de 4a1cdda4 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7fabeed7 86637ed6 885ce366 91b809de 99fe0c0c 9abd6ae7 9fcaa2e1 a1f8a17a a47098d6 a588bf78
      acac04e9 b0411059 b182a319 b31ef67c bdff00a4 ce384dda d18417ba d48855c3 d761453c d8835198
      de3dbf81 dfce8289 e0eb8739 e9c07a48
      eaf42336 edfa449f f808d51e f87e888c fda3d7cf
  floor/last-fractions:
    y: 08692915 13eb4f82
  floor/ordinary:
    y: 4d986261
  fmod/broadcast:
    y: 81697f59
  fmod/edge:
    y: |
      02d4bb9e 0707c98d 0b8f9d3f 120ce70a 198adf3f 1d00717b 2de76c21 3466c32b 36d1116d 45deac4b 4cdabfaa 60bd1d48
      659eb1e1 6f954418
      78d65239 7b00efd1 8fedff66 9dd22685 a282a1fe bf674630
      c41b6737 ce4b79af e314f3a3 f792b6cb f8bbc450
  fmod/empty:
    y: d5c017c9
  fmod/forms:
    y: a13cb880 f8362741
  fmod/magnitudes:
    y: |
      0a369bd7 28e98ac2 370562cd 3e1e8961 3ee1d3cd 64bf1292 659eb1e1 6de97030
      7b2d819d 80b2231c 97eac869 d5adc6a8
      e114da9f ebee5b86 f3664549 f9dd87f5
  fmod/ordinary:
    y: 5e46e93a 659eb1e1 9694f88f
  fmod/whole:
    y: |
      20d47823 8963ab15 8df5dc53 b9464dea b95c0c8a c7b46120
      cd1ce15e d3ec66cd e70ee84d f4c80d68
  gelu/approximate:
    y: |
      0189b1d4 02690376 088e8261 10c0e946 13236c62 13605094 1399db2c 15033b1b 1612fec8
      16a648c4 16d11f3f 1a5b5a72 1b042ef6 1d2ff97d 24ad4187 2a819673 2c649747 2e0490b9 34038266 377f4516 393671b3 3dff52ef 4b91ee23 4d75a92a 522e47e8
      538da4c1 5600fe85 57eddaf0
      5907160b 5a39bd3d 6187d5a9 6716e06e 6d6a4614 72542d3e 7432c094 7553e284 7572aa5c 79ee9076 7dcd3ef8
      81270ea0
      855da429 879c2f64 8e9ef289 9c9d6233 9d7efd22 9dd64beb 9feed725 a401b683 ad04cbfb ad5f1b2f b1aa254b bac2062a c08b13e0
      c2c671b0
      c38415f5 c549768e c8a441e1 c8ed6a11 c8ee3f47 d2cf9090
      d4a50912 d7b69645 d8417133 db53a750
      dc2c2aeb e02cf322 e61d07ce e62743e0
      f21ce203 f76c4f6e faa05f2c fad838a4 fe2c31ab
  gelu/edge:
    y: |
      01a9a4aa 032d1735 051d11e3 075253e3 09391410
      0ae27216 0cf16953 0d449bf6 11bac580
      15b2189a 1a20ac65 1aee076f 1c7e6c50
      1e637eb9 1ff4148f 235da927 24b4b882 27bb356e 29f3a29a 2b9ebaca 39229b81 3fcfbb40
      443144de 453bdf86 4c86e487 4fcef0fb 5376ae34 5e2560cf 5ef3a8db 6b4814c1 6dd7ddeb 7146294e 78431ef8
      7dcd3ef8
      877f4cd9 885ce366 91bec68a 96cdc28e 99fe0c0c 9bcdd96b 9f03cd7f 9fcaa2e1 a0c35b38
      a1f8a17a a47098d6 aa1fe480
      aab4e7b2 b0411059 bc23f68c bdff00a4 c5b9400f ccaaeb36 d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 e5a81e84 e6fccd9e eaf42336 f808d51e fc728b50
      fe0b867d
  gelu/ordinary:
    y: 0d449bf6
  gelu/paddle-79461:
    y: efb9975c
  gelu/torch-185770:
    y: 8b884762
  hardshrink/at-lambd:
    y: 98544573 a8153b0f e1f3422b
  hardshrink/edge:
    y: |
      032d1735 0501bf34 0a369a37 1e637eb9 4d986261 5e2560cf 6b663250
      73df14c7 78f678ef 7d968e96 99fe0c0c c7f529d0
      d48855c3 d58479ab d8835198
      de3dbf81 dfce8289
  hardshrink/jvp:
    y: a47e1656
  hardshrink/ordinary:
    y: 0320f0ec 37edc27a
  hardsigmoid/edge:
    y: |
      01a9a4aa 032d1735 03aa47b2 0501bf34 051d11e3 075253e3 09391410
      09731288
      0cf16953 11bac580
      1a20ac65 1aee076f 1c7e6c50
      1e637eb9 1ff4148f 21fa737e 23f798c7 24b4b882 27bb356e 29f3a29a 2b9ebaca 2c76b395 39229b81 443144de 4c86e487 4fcef0fb 56763404 5e2560cf 5fe11f9e 7016656a 7146294e 758fa94f 78431ef8
      7d968e96 7ee2926a 877f4cd9 885ce366 8cad2648
      91b809de 91bec68a 9870b5b0
      99fe0c0c 9f03cd7f 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 b0411059 bdff00a4 be8edf87 c5b9400f ccaaeb36 ce0967f6 d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 e0a25f4e e21313dd e6fccd9e e81b6422 eaf42336 edde0667 f808d51e ff91c88d
  hardsigmoid/ordinary:
    y: 0d449bf6
  hardswish/edge:
    y: |
      01a9a4aa 032d1735 03aa47b2 0501bf34 051d11e3 075253e3 09391410
      09731288
      0cf16953 11bac580
      1a20ac65 1aee076f 1c7e6c50
      1e637eb9 1ff4148f 21fa737e 23f798c7 24b4b882 27bb356e 29f3a29a 2b9ebaca 2c76b395 39229b81 443144de 4c86e487 4fcef0fb 56763404 5e2560cf 5fe11f9e 7016656a 7146294e 758fa94f 78431ef8
      7ee2926a 877f4cd9 885ce366 8cad2648
      91bec68a 9870b5b0
      99fe0c0c 9f03cd7f 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 b0411059 bdff00a4 be8edf87 c5b9400f ccaaeb36 ce0967f6 d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 e0a25f4e e21313dd e6fccd9e e81b6422 eaf42336 edde0667 f808d51e ff91c88d
  hardswish/ordinary:
    y: 0d449bf6
  hardtanh/edge:
    y: |
      01a9a4aa 032d1735 03aa47b2 0501bf34 07714f1b 088790e9 09391410
      09731288
      10cea258
      1c7e6c50
      1d731485 1e637eb9 21fa737e 23f798c7 24b4b882 27bb356e 29f3a29a 2b9ebaca 2c76b395 3a7d4e29 3dbe939f 3e76e61a 443144de 4c86e487 4f6af33f 581fd890
      5d445611 5e2560cf 5fe11f9e 5ff6cc63 68b2b882 7016656a 71611e59 758fa94f 7d968e96 7ee2926a 7fbb3500
      885ce366 8cad2648
      91b809de 9870b5b0
      99fe0c0c 9abd6ae7 9fcaa2e1 a1f8a17a a47098d6 a588bf78
      ae75189b b0411059 b182a319 bd726a60
      bdff00a4 ce0967f6 ce384dda d18417ba d48855c3 d761453c d8835198
      de3dbf81 e0a25f4e e0eb8739 e21313dd e81b6422 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf ff91c88d
  hardtanh/inexact-attribute:
    y: 73c540d2 8324ae7d 9d30f7d5
  hardtanh/ordinary:
    y: 0d449bf6
  leaky_relu/edge:
    y: |
      00a56f66 061639c2 0a832226 1fffe268
      23e435cd 240d3796 26851a59 299300a7 29fda7c1 2b5eadf9 2b62cedc 3129dcc6 32dbf8a7 38575fde 3e7b8a00
      459cc828
      4b1ae1bd 63430b4d 6cac31b6 73ffa934 76cbf061 83349fcd 83c3af74 9bce0071 a1e0f4e2 a2911664 a3808bd9 a496edc6 a62dc7a4 ad75f846 af41fe22 b6a40909 b8f9f180
      c0545c71 c0ef2bb0
      c2c2da62 c8db8133 d06fe6f2 d0a645ab d0e4da66 d1935af6 d24485ef d27e01b6 e27d896a e4eb858a e558991e e5fd7301 ea78c61c f3e6f436
  leaky_relu/inexact-attribute:
    y: 52c572eb 8adc1c0f
  leaky_relu/ordinary:
    y: 0d449bf6
  log/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 064a75e0
      075253e3 07714f1b 088790e9 09391410
      0cf16953 10cea258
      11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1c7e6c50
      1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 211d9169 24b4b882 27bb356e 296df4f4 29f3a29a 2b9ebaca 2c299f98
      39229b81 3dbe939f 443144de 4c86e487 4d6a14a9 4fcef0fb 56763404 581fd890
      5d445611 5e2560cf 68b2b882 7146294e 71611e59 78431ef8
      7d968e96 80f22d52 8453a922 84eef4c9 875fcceb 877f4cd9 87a7cc9a 885ce366 91338df8
      91b809de 91bec68a 92769839 92d4a8ae 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a588bf78
      a81361ca a9160673 a9f44c5e aa1fe480
      aa859f6a aab4e7b2 af7846dc b0411059 b052859d b182a319 b7f8231b b85fbfc0
      b9e3988c bdff00a4 c1627f8e c5b9400f c710f5f8
      ccaaeb36 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 de5edc06 e0eb8739 e4172b8d e6fccd9e e9c07a48
      eac18452 eaf42336 edde0667 f0b6443c f808d51e f87e888c fb78bc73 fda3d7cf feed4dc1
  log/ordinary:
    y: f0b6443c
  maximum/edge:
    y: |
      02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 10f46e59 11b8ef41 120ce70a 15d5e006 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      282c49f3 28e98ac2 29e518e2 2a0fcd56 2b771c53 2bb8cb5c 2c07a16d 2de76c21 301102d3 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      41072db5 43df086c 4400614e 44e82bae 4539b5a1 45888010
      48ce9b85 49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5ab9039f 5ae0784f 5be7af47 5c3ee199 5df10077 606ec8cb 64bf1292 652c5613 6917ae7b 6a120507 6d613385 6e76c5e8
      6f954418
      70bc5b9d 7548cc93 75eab4f5 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 81697f59 819cf2c7 822522a8
      83c6bee7 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8fedff66 9055b55b 908022a3 934352d6 93ba8700
      956b12ca 966fe082 97136b1f 9a7863c9 9c62025d 9fddd271 a282a1fe a579ee49 a95cc296 aa61344c aa65d3c6 b19273be b2ba18be b2f5ca39 b423b7d9 b7a5caca b9a6f756 bc0e903c bc97bc3d bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 cb91fd63 cdd9808c ce4b79af d089c4bf d14a03dd d45ffe8b d5baff12 d5dfeb78
      d6e3e386 e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 ef6e41d4 f129c3b2 f28a03b6 f792b6cb fe182b60
  maximum/ordinary:
    y: 191b15ee
  maximum/shapes-do-not-broadcast:
    call: be5cecd5
  maximum/ties-broadcast:
    y: 90120a0d 9951b364
  maximum/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
  minimum/edge:
    y: |
      02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 10f46e59 11b8ef41 120ce70a 15d5e006 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      282c49f3 28e98ac2 29e518e2 2a0fcd56 2b771c53 2bb8cb5c 2c07a16d 2de76c21 301102d3 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      41072db5 43df086c 4400614e 44e82bae 4539b5a1 45888010
      48ce9b85 49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5ab9039f 5ae0784f 5be7af47 5c3ee199 5df10077 606ec8cb 64bf1292 652c5613 6917ae7b 6a120507 6d613385 6e76c5e8
      6f954418
      70bc5b9d 7548cc93 75eab4f5 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 81697f59 819cf2c7 822522a8
      83c6bee7 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8fedff66 9055b55b 908022a3 934352d6 93ba8700
      956b12ca 966fe082 97136b1f 9a7863c9 9c62025d 9fddd271 a282a1fe a579ee49 a95cc296 aa61344c aa65d3c6 b19273be b2ba18be b2f5ca39 b423b7d9 b7a5caca b9a6f756 bc0e903c bc97bc3d bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 cb91fd63 cdd9808c ce4b79af d089c4bf d14a03dd d45ffe8b d5baff12 d5dfeb78
      d6e3e386 e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 ef6e41d4 f129c3b2 f28a03b6 f792b6cb fe182b60
  minimum/ordinary:
    y: 191b15ee
  minimum/shapes-do-not-broadcast:
    call: be5cecd5
  minimum/ties-broadcast:
    y: 90120a0d 9951b364
  minimum/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
  mish/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 09391410
      0ae27216 0cf16953 0d449bf6 11bac580
      15b2189a 1a20ac65 1aee076f 1c7e6c50
      1e637eb9 1ff4148f 235da927 24b4b882 27bb356e 29f3a29a 2b9ebaca 39229b81 3fcfbb40
      443144de 453bdf86 4c86e487 4fcef0fb 5376ae34 56763404 5e2560cf 5ef3a8db 6b4814c1 6dd7ddeb 7146294e 78431ef8
      877f4cd9 885ce366 91bec68a 96cdc28e 99fe0c0c 9bcdd96b 9f03cd7f 9fcaa2e1 a0c35b38
      a1f8a17a a47098d6 aa1fe480
      aab4e7b2 b0411059 bc23f68c bdff00a4 c5b9400f ccaaeb36 d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 e5a81e84 e6fccd9e eaf42336 edde0667 f808d51e fc728b50
      fe0b867d
  mish/ordinary:
    y: 0d449bf6
  multiply/edge:
    y: |
      02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 10f46e59 11b8ef41 120ce70a 15d5e006 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      282c49f3 28e98ac2 29e518e2 2a0fcd56 2b771c53 2bb8cb5c 2c07a16d 2de76c21 301102d3 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      41072db5 43df086c 4400614e 44e82bae 4539b5a1 45888010
      48ce9b85 49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5ab9039f 5ae0784f 5be7af47 5c3ee199 5df10077 606ec8cb 64bf1292 652c5613 6917ae7b 6a120507 6d613385 6e76c5e8
      6f954418
      70bc5b9d 7548cc93 75eab4f5 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 81697f59 819cf2c7 822522a8
      83c6bee7 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8fedff66 9055b55b 908022a3 934352d6 93ba8700
      956b12ca 966fe082 97136b1f 9a7863c9 9c62025d 9fddd271 a282a1fe a579ee49 a95cc296 aa61344c aa65d3c6 b19273be b2ba18be b2f5ca39 b423b7d9 b7a5caca b9a6f756 bc0e903c bc97bc3d bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 cb91fd63 cdd9808c ce4b79af d089c4bf d14a03dd d45ffe8b d5baff12 d5dfeb78
      d6e3e386 e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 ef6e41d4 f129c3b2 f28a03b6 f792b6cb fe182b60
  multiply/ordinary:
    y: 191b15ee
  multiply/shapes-do-not-broadcast:
    call: be5cecd5
  multiply/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
  negative/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 07714f1b 088790e9 09391410
      0a369a37 10cea258
      19466abb 1c7e6c50
      1d731485 1e637eb9 24b4b882 27bb356e 29f3a29a 2b9ebaca 30818dd0
      3201fb00
      3dbe939f 43906630
      443144de 4a1cdda4 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7fabeed7 86637ed6 885ce366 91b809de 99fe0c0c 9abd6ae7 9fcaa2e1 a1f8a17a a47098d6 a588bf78
      acac04e9 b0411059 b182a319 b31ef67c bdff00a4 ce384dda d18417ba d48855c3 d761453c d8835198
      de3dbf81 dfce8289 e0eb8739 e9c07a48
      eaf42336 edfa449f f808d51e f87e888c fda3d7cf
  negative/ordinary:
    y: 4d986261
  negative/whole-numbers:
    y: 525d306d 91252234 aacca034
  pow/constant-exponent:
    y: |
      021193b3 1772b074 408427d7 43d19a65 49704f48
      4cb5c82c 66bb3324 94cb2395 c51d5112 dd88f2e6 e2f3fdf3 e347a978
  pow/edge:
    y: |
      02d4bb9e 0358cb70
      03e5eb32 0a750def 0ee680cc 10f46e59 11b8ef41 120ce70a 15136c05 16f08f41 17545511 19886cd2 198adf3f 1a711b28
      1c938a06 1de4482b 1eebe0f4 20541381 221f52e7 24b4621a 27485c14 27a1fca0
      28e98ac2 29e518e2 2a0fcd56 2b771c53 2c07a16d 2d67b65b 2de76c21 301102d3 33ce5f82 34667c0e 35a058e2 3603d8ce 3a1c46fe 3ab80d83 3acfde10
      3bf5260e 3d5c49dc 3e1e8961 43df086c 44e82bae 4539b5a1 459a4394 460d741a 47ccdffb 48ce9b85 4949bac9 49975bfb 4cdabfaa 4d42c204 4e0bc59f 51f55ada 52c5ce6e 5353d04b 53b93b85 53d76b60
      5659e33a 5967ad0d 59910d4f 5adb6250
      5be7af47 64bf1292 652c5613 67915239 6a120507 6e23117f 6e76c5e8
      6f954418
      6fcbebdd 70bc5b9d 720be5e2 7417e418
      7548cc93 78dca349 79680830
      7b2d819d 7fbbe873 80b2231c 819c829a 819cf2c7 83c6bee7 89ca1e96 8c743ad3 8d390225 8d711f07 8ef7622c 8f32553a 8fedff66 908022a3 934352d6 94995c3d 949b7ce6 96374244 966fe082 97136b1f 98fa3e80
      9b419ec5 a011a228
      a09878dd a282a1fe a579ee49 a71fb99a a80f23ca a8d12dac a95cc296 a99d5185 aa1e5245 aa61344c aefeab3a b14b16f8
      b19273be b25f8fc1 b2f5ca39 b423b7d9 b5d42698
      b5f1f54a b7a5caca b97ac946 b9a6f756 bb66c992 bbc715f8
      bc0e903c bc3568ca bca18d1f beadbb99 bf674630
      c1a42bc2 c3e10f64 c41b6737 c7e80e51 cbf4e56c cc2c1a56 cca65926 cd3e5ca7 cdd9808c ce4b79af ceae960b cfcf939b d16d49c1 da459965 dcac59a8
      dd033025 e314f3a3 e3c92b1b e3f74b6d e657bffa e846e62d ebffe4bc ecae44bd ed491ed4 ef6e41d4 f121b95c f129c3b2 f28b4b3f f311d309 f5f36931 f792b6cb fed16d9c fed706a3
  pow/integers:
    y: 18de64f2 2b905015 51c39d0e 5227a56c 72d49d30 f5947292
  pow/ordinary:
    y: b97ac946
  pow/square-root:
    y: c6179140 e80e446d
  pow/tensorflow-35011:
    y: 87f44539
  pow/unit-base:
    y: 7e63f030 d7cee869
  prelu/edge:
    y: |
      03a2d265 0520051e 132c577f 13f1d1d1 17fd1c7e 23c7c2a0
      27ef78fc 284003a6 2912689f 2c297148
      372f5a1d 37c433ba 39cd227d 3b080b2b 43ed11b9 4704af4c 470e7405 4b5d393a 4c9623e1 4eacb0f2 4f0b8363 56b446ac 5809f1db 5855b243 58b572b7 59ea654b 5a7e472b 64652b8b 66548600
      69097465 69451c2e 6ce1fa6b 6d95f0e4 6e970b3a 6ea02ec3 70bde1be 74cfd102 78ead38c 7ef39f67 83867dea 85b46949 984317d6 99488886 9b7ab802 a27826aa a4f02ce6 a5243919 a85c04a7 aa075348
      af741783 b194b5b8
      b2e3800e b5b18c57 b887dd00
      bd70c3bc c413ce22 c8acd2be c97c03c3 cc0d8641 ce9fe100
      cec730e6 d168ad33 d179d47e d238da3f d2ab9e17 d7dc9135 dc92cb3a de95b2ea e060b4df e26b99b4 edc6fee8
      eebf021f f28c3306 f4fa29b9 f5bfeefc f749e497 f79948a5
  prelu/ordinary:
    y: f5bfeefc
  prelu/per-channel:
    y: a19c2d36 c90b5bee f66c72e7
  prelu/shared-weight:
    y: 4c4d55fa 5cd907df 8151df85
  reciprocal/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 07714f1b 07d19558
      088790e9 09391410
      0a369a37 0cf16953 10cea258
      11bac580
      19466abb 1a20ac65 1aadf309 1ad661a5 1aee076f 1c7e6c50
      1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 24b4b882 27bb356e 29f3a29a 2b9ebaca 30818dd0
      3201fb00
      39229b81 3dbe939f 43906630
      443144de 4a1cdda4 4c86e487 4d6a14a9 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 56763404 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      7099e196 7146294e 71611e59 775fa8a0
      78431ef8
      7d968e96 7fabeed7 8453a922 86637ed6 875fcceb 877f4cd9 87a7cc9a 885ce366 91b809de 91bec68a 92769839 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a588bf78
      a9160673 aa1fe480
      aab4e7b2 acac04e9 af7846dc b0411059 b052859d b182a319 b31ef67c b85fbfc0
      bdff00a4 c5b9400f ccaaeb36 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 dfce8289 e0eb8739 e4172b8d e6fccd9e e9c07a48
      eaf42336 edde0667 edfa449f f808d51e f87e888c fda3d7cf feed4dc1
  reciprocal/ordinary:
    y: 4d986261
  relu/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 07714f1b 088790e9 09391410
      0cf16953 10cea258
      11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1c7e6c50
      1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 24b4b882 27bb356e 28e4939b 29f3a29a 2b9ebaca 2bb0d7c2 39229b81 3dbe939f 443144de 4a533027 4be1b65d 4c86e487 4d6a14a9 4fcef0fb 52c572eb 56763404 581fd890
      5d445611 5e2560cf 5ead85b3 60e831d7 644c09f2 68b2b882 7146294e 71611e59 71e1de37 73e7f685 7726df8e 78431ef8
      7d968e96 8011b24c 8453a922 875fcceb 877f4cd9 87a7cc9a 885ce366 8adc1c0f 91b809de 91bec68a 92769839 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a0ef74c1 a1f8a17a a45947a6 a47098d6 a588bf78
      a9160673 aa1fe480
      aab4e7b2 ac988347 af7846dc b0411059 b052859d b182a319 b85fbfc0
      bce1b7ee bdff00a4 c5b9400f ccaaeb36 ce384dda cfaa048d d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 e0eb8739 e3fa80c1 e4172b8d e6fccd9e e9bd7499 e9c07a48
      eaf42336 edde0667 f808d51e f87e888c fda3d7cf feed4dc1
  relu/mxnet-11115:
    y: 8dd4c9f3
  relu/nan-everywhere:
    y: |
      01a9a4aa 088790e9 7ffc37be 83a33b71 a47098d6 ac903213 d371c2e4 d530df58
      e747e8fa
  relu/nan-in-tensor:
    y: |
      1771274a 274e9e81 27d11ce1 3836d16c 56f6e918
      599024f1 af555680
      c82cd8e2 ee03ea17
  relu/nan-position:
    y: |
      18485ee0
      1e2cad7e 31fcacb9 3b38117e 73c21e85 7543aa96 850f4566 9759bccc f8263fda
  relu/ordinary:
    y: 0d449bf6
  relu/paddle-79351:
    y: 8dd4c9f3
  relu/whole-numbers:
    y: 91252234 aacca034
  relu6/edge:
    y: |
      01a9a4aa 032d1735 03aa47b2 0501bf34 07714f1b 088790e9 09391410
      09731288
      10cea258
      1c7e6c50
      1d731485 1e637eb9 21fa737e 23f798c7 24b4b882 27bb356e 29f3a29a 2b9ebaca 2c76b395 3dbe939f 443144de 4c86e487 581fd890
      5d445611 5e2560cf 5fe11f9e 5ff6cc63 68b2b882 7016656a 71611e59 758fa94f 7d968e96 7ee2926a 885ce366 8cad2648
      91b809de 9870b5b0
      99fe0c0c 9abd6ae7 9fcaa2e1 a1f8a17a a47098d6 a588bf78
      b0411059 b182a319 bd726a60
      bdff00a4 ce0967f6 ce384dda d18417ba d48855c3 d761453c d8835198
      de3dbf81 e0a25f4e e0eb8739 e21313dd e81b6422 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf ff91c88d
  relu6/ordinary:
    y: 0d449bf6
  remainder/edge:
    y: |
      02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 10f46e59 11b8ef41 120ce70a 15d5e006 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      282c49f3 28e98ac2 29e518e2 2a0fcd56 2b771c53 2bb8cb5c 2c07a16d 2de76c21 301102d3 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      41072db5 43df086c 4400614e 44e82bae 4539b5a1 45888010
      48ce9b85 49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5ab9039f 5ae0784f 5be7af47 5c3ee199 5df10077 606ec8cb 64bf1292 652c5613 6917ae7b 6a120507 6d613385 6e76c5e8
      6f954418
      70bc5b9d 7548cc93 75eab4f5 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 81697f59 819cf2c7 822522a8
      83c6bee7 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8fedff66 9055b55b 908022a3 934352d6 93ba8700
      956b12ca 966fe082 97136b1f 9a7863c9 9c62025d 9fddd271 a282a1fe a579ee49 a95cc296 aa61344c aa65d3c6 b19273be b2ba18be b2f5ca39 b423b7d9 b7a5caca b9a6f756 bc0e903c bc97bc3d bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 cb91fd63 cdd9808c ce4b79af d089c4bf d14a03dd d45ffe8b d5baff12 d5dfeb78
      d6e3e386 e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 ef6e41d4 f129c3b2 f28a03b6 f792b6cb fe182b60
  remainder/integers:
    y: |
      18de64f2 44dcf48e 51c39d0e 5227a56c 72d49d30
      9beac6db a57631b1 ae48235c b4e03a0e f5947292
  remainder/jax-40028:
    y: 91fa1f78
  remainder/large-quotient:
    y: 33ae2b26 e2f8fd44 ecc14de3
  remainder/ordinary:
    y: 191b15ee
  remainder/shapes-do-not-broadcast:
    call: be5cecd5
  remainder/torch-193753:
    y: 725df994
  remainder/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
  round/beside-a-jump:
    y: 09d2cb6a a33edc2a
  round/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 07714f1b 088790e9 09391410
      0a369a37 10cea258
      19466abb 1c7e6c50
      1d731485 1e637eb9 24b4b882 27bb356e 29f3a29a 2b9ebaca 30818dd0
      3201fb00
      3dbe939f 43906630
      443144de 4a1cdda4 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7fabeed7 86637ed6 885ce366 91b809de 99fe0c0c 9abd6ae7 9fcaa2e1 a1f8a17a a47098d6 a588bf78
      acac04e9 b0411059 b182a319 b31ef67c bdff00a4 ce384dda d18417ba d48855c3 d761453c d8835198
      de3dbf81 dfce8289 e0eb8739 e9c07a48
      eaf42336 edfa449f f808d51e f87e888c fda3d7cf
  round/last-fractions:
    y: 08692915 13eb4f82
  round/ordinary:
    y: 4d986261
  selu/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 09391410
      0ae27216 0cf16953 0d449bf6 15b2189a 1a20ac65 1aee076f 1c7e6c50
      1e637eb9 1ff4148f 235da927 24b4b882 27bb356e 29f3a29a 2b9ebaca 39229b81 3fcfbb40
      443144de 453bdf86 4c86e487 4fcef0fb 5376ae34 56763404 5e2560cf 5ef3a8db 6b4814c1 6dd7ddeb 7146294e 78431ef8
      7d968e96 877f4cd9 91b809de 96cdc28e 99fe0c0c 9bcdd96b 9f03cd7f 9fcaa2e1 a0c35b38
      a1f8a17a a47098d6 aa1fe480
      aab4e7b2 b0411059 bc23f68c bdff00a4 c5b9400f ccaaeb36 d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 e5a81e84 eaf42336 edde0667 f808d51e fc728b50
      fe0b867d
  selu/ordinary:
    y: 0d449bf6
  sigmoid/edge:
    y: |
      01a9a4aa 032d1735 051d11e3 075253e3 088790e9 09391410
      0ae27216 0cf16953 0d449bf6 10cea258
      11bac580
      15b2189a 1a20ac65 1aadf309 1ad661a5 1aee076f 1c7e6c50
      1d545b7e 1d731485 1e637eb9 1ff4148f 235da927 24b4b882 27bb356e 29f3a29a 2b9ebaca 3dbe939f 3fcfbb40
      443144de 453bdf86 4c86e487 4d6a14a9 4fcef0fb 5376ae34 581fd890
      5d445611 5e2560cf 5ef3a8db 68b2b882 6b4814c1 6dd7ddeb 7146294e 71611e59 78431ef8
      7d968e96 7f077c6a 83197c51 8453a922 875fcceb 877f4cd9 87a7cc9a 885ce366 91b809de 91bec68a 92769839 96cdc28e 99fe0c0c 9abd6ae7 9bcdd96b 9f03cd7f 9fcaa2e1 a0c35b38
      a1f8a17a a47098d6 a588bf78
      a9160673 aa1fe480
      aab4e7b2 af7846dc b0411059 b052859d b182a319 bc23f68c bdff00a4 c5b9400f ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 e0eb8739 e5a81e84 e6fccd9e e9c07a48
      eaf42336 f808d51e f87e888c fc728b50
      fda3d7cf fe0b867d feed4dc1
  sigmoid/ordinary:
    y: 0d449bf6
  sign/edge:
    y: |
      032d1735 0501bf34 06f66993 07714f1b 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1c7e6c50
      1d731485 1e637eb9 24b4b882 27bb356e 29f3a29a 2b9ebaca 30818dd0
      3201fb00
      34a6937d 3dbe939f 43906630
      443144de 4a1cdda4 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9abd6ae7 9fcaa2e1 a1f8a17a a47098d6 a588bf78
      acac04e9 b0411059 b182a319 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d48855c3 d761453c d8835198
      d900ceb0
      de3dbf81 dfce8289 e0eb8739 e9baf356 e9c07a48
      eaf42336 edfa449f f808d51e f87e888c fda3d7cf
  sign/ordinary:
    y: 4d986261
  sign/torch-187295:
    y: 6df6113a
  sign/whole-numbers:
    y: 525d306d 91252234 aacca034 d4004c95
  silu/edge:
    y: |
      01a9a4aa 032d1735 051d11e3 075253e3 088790e9 09391410
      0ae27216 0cf16953 0d449bf6 10cea258
      11bac580
      15b2189a 1a20ac65 1aadf309 1ad661a5 1aee076f 1c7e6c50
      1d545b7e 1d731485 1e637eb9 1ff4148f 235da927 24b4b882 27bb356e 29f3a29a 2b9ebaca 3dbe939f 3fcfbb40
      443144de 453bdf86 4c86e487 4d6a14a9 4fcef0fb 5376ae34 581fd890
      5e2560cf 5ef3a8db 68b2b882 6b4814c1 6dd7ddeb 71611e59 78431ef8
      7f077c6a 83197c51 875fcceb 877f4cd9 87a7cc9a 885ce366 91bec68a 92769839 96cdc28e 99fe0c0c 9abd6ae7 9bcdd96b 9f03cd7f a0c35b38
      a1f8a17a a47098d6 a588bf78
      a9160673 aa1fe480
      aab4e7b2 af7846dc b0411059 b052859d b182a319 bc23f68c bdff00a4 c5b9400f ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 e0eb8739 e5a81e84 e6fccd9e e9c07a48
      eaf42336 f808d51e fc728b50
      fda3d7cf fe0b867d feed4dc1
  silu/ordinary:
    y: 0d449bf6
  sin/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 07714f1b 07d19558
      088790e9 09391410
      0a369a37 0cf16953 10cea258
      11bac580
      19466abb 1a20ac65 1aadf309 1ad661a5 1aee076f 1c7e6c50
      1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 24b4b882 27bb356e 29f3a29a 2b9ebaca 30818dd0
      3201fb00
      39229b81 3dbe939f 43906630
      443144de 4a1cdda4 4c86e487 4d6a14a9 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 56763404 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      7099e196 7146294e 71611e59 775fa8a0
      78431ef8
      7d968e96 7fabeed7 8453a922 86637ed6 875fcceb 877f4cd9 87a7cc9a 885ce366 91b809de 91bec68a 92769839 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a588bf78
      a9160673 aa1fe480
      aab4e7b2 acac04e9 af7846dc b0411059 b052859d b182a319 b31ef67c b85fbfc0
      bdff00a4 c5b9400f ccaaeb36 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 dfce8289 e0eb8739 e4172b8d e6fccd9e e9c07a48
      eaf42336 edde0667 edfa449f f808d51e f87e888c fda3d7cf feed4dc1
  sin/ordinary:
    y: 4d986261
  sinh/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 07d19558
      09391410
      0a369a37 0cf16953 11bac580
      19466abb 1a20ac65 1aee076f 1c7e6c50
      1e637eb9 1ff4148f 24b4b882 27bb356e 29f3a29a 2b9ebaca 30818dd0
      39229b81 43906630
      443144de 4a1cdda4 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 56763404 5e2560cf 6b663250
      7099e196 7146294e 775fa8a0
      78431ef8
      7d968e96 7fabeed7 86637ed6 877f4cd9 885ce366 91b809de 91bec68a 99fe0c0c 9f03cd7f 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bdff00a4 c5b9400f ccaaeb36 d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 dfce8289 e6fccd9e eaf42336 edde0667 f808d51e
  sinh/ordinary:
    y: 4d986261
  softplus/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 09391410
      0ae27216 0cf16953 0d449bf6 11bac580
      15b2189a 1a20ac65 1aee076f 1c7e6c50
      1e637eb9 1ff4148f 235da927 24b4b882 27bb356e 29f3a29a 2b9ebaca 39229b81 3fcfbb40
      443144de 453bdf86 4c86e487 4fcef0fb 5376ae34 56763404 5e2560cf 5ef3a8db 6b4814c1 6dd7ddeb 7146294e 78431ef8
      7d968e96 877f4cd9 885ce366 91b809de 91bec68a 96cdc28e 99fe0c0c 9bcdd96b 9f03cd7f 9fcaa2e1 a0c35b38
      a1f8a17a a47098d6 aa1fe480
      aab4e7b2 b0411059 bc23f68c bdff00a4 c5b9400f ccaaeb36 d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 e5a81e84 e6fccd9e eaf42336 edde0667 f808d51e fc728b50
      fe0b867d
  softplus/ordinary:
    y: 0d449bf6
  softshrink/at-lambd:
    y: 98544573 a8153b0f e1f3422b
  softshrink/edge:
    y: |
      032d1735 0501bf34 0a369a37 1e637eb9 4d986261 5e2560cf 6b663250
      73df14c7 78f678ef 7d968e96 99fe0c0c d48855c3 d58479ab d8835198
      de3dbf81 dfce8289
  softshrink/jvp:
    y: a47e1656
  softshrink/ordinary:
    y: 0320f0ec 37edc27a
  softsign/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 0ae27216 0cf16953 0d449bf6 11bac580
      15b2189a 1a20ac65 1aee076f 1c7e6c50
      1e637eb9 1ff4148f 235da927 24b4b882 27bb356e 29f3a29a 2b9ebaca 39229b81 3fcfbb40
      443144de 453bdf86 4c86e487 4fcef0fb 5376ae34 56763404 5e2560cf 5ef3a8db 6b4814c1 6dd7ddeb 7146294e 78431ef8
      877f4cd9 885ce366 91bec68a 96cdc28e 9bcdd96b 9f03cd7f 9fcaa2e1 a0c35b38
      a1f8a17a a47098d6 aa1fe480
      aab4e7b2 b0411059 bc23f68c bdff00a4 c5b9400f ccaaeb36 d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 e5a81e84 e6fccd9e eaf42336 edde0667 f808d51e fc728b50
      fe0b867d
  softsign/ordinary:
    y: 0d449bf6
  sqrt/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 064a75e0
      075253e3 07714f1b 088790e9 09391410
      0cf16953 10cea258
      11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1c7e6c50
      1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 211d9169 24b4b882 27bb356e 296df4f4 29f3a29a 2b9ebaca 2c299f98
      39229b81 3dbe939f 443144de 4c86e487 4d6a14a9 4fcef0fb 56763404 581fd890
      5d445611 5e2560cf 68b2b882 7146294e 71611e59 78431ef8
      7d968e96 80f22d52 8453a922 84eef4c9 875fcceb 877f4cd9 87a7cc9a 885ce366 91338df8
      91b809de 91bec68a 92769839 92d4a8ae 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a588bf78
      a81361ca a9160673 a9f44c5e aa1fe480
      aa859f6a aab4e7b2 af7846dc b0411059 b052859d b182a319 b7f8231b b85fbfc0
      b9e3988c bdff00a4 c1627f8e c5b9400f c710f5f8
      ccaaeb36 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 de5edc06 e0eb8739 e4172b8d e6fccd9e e9c07a48
      eac18452 eaf42336 edde0667 f0b6443c f808d51e f87e888c fb78bc73 fda3d7cf feed4dc1
  sqrt/ordinary:
    y: f0b6443c
  subtract/edge:
    y: |
      02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 10f46e59 11b8ef41 120ce70a 15d5e006 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      282c49f3 28e98ac2 29e518e2 2a0fcd56 2b771c53 2bb8cb5c 2c07a16d 2de76c21 301102d3 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      41072db5 43df086c 4400614e 44e82bae 4539b5a1 45888010
      48ce9b85 49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5ab9039f 5ae0784f 5be7af47 5c3ee199 5df10077 606ec8cb 64bf1292 652c5613 6917ae7b 6a120507 6d613385 6e76c5e8
      6f954418
      70bc5b9d 7548cc93 75eab4f5 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 81697f59 819cf2c7 822522a8
      83c6bee7 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8fedff66 9055b55b 908022a3 934352d6 93ba8700
      956b12ca 966fe082 97136b1f 9a7863c9 9c62025d 9fddd271 a282a1fe a579ee49 a95cc296 aa61344c aa65d3c6 b19273be b2ba18be b2f5ca39 b423b7d9 b7a5caca b9a6f756 bc0e903c bc97bc3d bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 cb91fd63 cdd9808c ce4b79af d089c4bf d14a03dd d45ffe8b d5baff12 d5dfeb78
      d6e3e386 e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 ef6e41d4 f129c3b2 f28a03b6 f792b6cb fe182b60
  subtract/ordinary:
    y: 191b15ee
  subtract/shapes-do-not-broadcast:
    call: be5cecd5
  subtract/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
  tan/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 07d19558
      09391410
      0a369a37 0cf16953 11bac580
      19466abb 1a20ac65 1aee076f 1c7e6c50
      1e637eb9 1ff4148f 24b4b882 27bb356e 29f3a29a 2b9ebaca 30818dd0
      39229b81 43906630
      443144de 4a1cdda4 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 56763404 5e2560cf 6b663250
      7099e196 7146294e 775fa8a0
      78431ef8
      7d968e96 7fabeed7 86637ed6 877f4cd9 885ce366 91b809de 91bec68a 99fe0c0c 9f03cd7f 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bdff00a4 c5b9400f ccaaeb36 d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 dfce8289 e6fccd9e eaf42336 edde0667 f808d51e
  tan/ordinary:
    y: 4d986261
  tanh/edge:
    y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 07714f1b 088790e9 09391410
      0ae27216 0cf16953 0d449bf6 10cea258
      11bac580
      15b2189a 1a20ac65 1aadf309 1ad661a5 1aee076f 1c7e6c50
      1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 235da927 24b4b882 27bb356e 29f3a29a 2b9ebaca 39229b81 3dbe939f 3fcfbb40
      443144de 453bdf86 4c86e487 4d6a14a9 4fcef0fb 5376ae34 56763404 581fd890
      5d445611 5e2560cf 5ef3a8db 68b2b882 6b4814c1 6dd7ddeb 7146294e 71611e59 78431ef8
      7d968e96 7f077c6a 83197c51 8453a922 875fcceb 877f4cd9 87a7cc9a 885ce366 91b809de 91bec68a 92769839 96cdc28e 99fe0c0c 9abd6ae7 9bcdd96b 9f03cd7f 9fcaa2e1 a0c35b38
      a1f8a17a a45947a6 a47098d6 a588bf78
      a9160673 aa1fe480
      aab4e7b2 af7846dc b0411059 b052859d b182a319 b85fbfc0
      bc23f68c bdff00a4 c5b9400f ccaaeb36 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 e0eb8739 e4172b8d e5a81e84 e6fccd9e e9c07a48
      eaf42336 edde0667 f808d51e f87e888c fc728b50
      fda3d7cf fe0b867d feed4dc1
  tanh/jax-39801:
    y: a9817e3d
  tanh/ordinary:
    y: 0d449bf6
  tanh/torch-195685:
    y: f3225f62
  where/edge:
    y: |
      003ab6b5 049e09cd 0cb97433 1184640c 130d406d 18dcd5c0
      263acc11 27f75412 30bd66b9 322f64fa 3e93f3c9 437bccd3 4a420d62 5c0ae1c1 619b8d8e 63e8c6ef 6b881c7f 6bcaa01b 6c06b337 6c632483 6d393f94 6ec324d5 7773f818
      7f3083a1 80c50612 80f6d438
      84d456d8
      869f15e8
      890c4b2f 96396a96 9bb39610
      9fce4c61 a4a7b6f7 a5fc66cf a8358e2f a932835b ab54fe2d af4de738
      b939959c bb4c4eba beb9052a c5a5daa8
      c6b07a1c c6d53039 ca8775af d8bb2dd3 dbf1621e e1e5a00d eab6e2f3 ed6f6262 f31eaa3b f52eef3d fe96b49e
  where/ordinary:
    y: 322f64fa
  where/whole-numbers:
    y: 9b159db9
