# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-sparse-operand-is-not-broadcast
  reason: 'A sparse operand is not broadcast along an axis of length 1: all but the first column of the product are 0.'
  link: https://github.com/pytorch/pytorch/issues/158861
  version: 2.13.0+cpu
  cases:
    multiply/edge[float32,sparse:a=coo-broadcast] @173ad5c6: y wrong 1.72 4.22e+05x (off=8 sum=80.33/41.29/0.02)
    multiply/torch-158861 @0f0a0335: y wrong 300 4.03e+05x (off=4 sum=46.19/-43.35/0.02)
- id: a-zero-remainder-takes-the-sign
  reason: A zero remainder takes the sign of the dividend; Python and the Array API standard give it the divisor's.
  version: 2.13.0+cpu
  cases:
    remainder/edge[bfloat16,magnitudes:a=huge] @90106cf4: y imprecise 0 1x (cause=zero_sign odd=1 at=7fd2)
    remainder/edge[bfloat16,magnitudes:b=min] @637d5c8d: y imprecise 0 1x (cause=zero_sign odd=9 at=8e86)
    remainder/edge[float16,magnitudes:a=huge] @24b4621a: y imprecise 0 1x (cause=zero_sign odd=1 at=7fd2)
    remainder/edge[float16,magnitudes:b=min] @0809c441: y imprecise 0 1x (cause=zero_sign odd=8 at=fc0a)
    remainder/edge[float16,magnitudes:b=tiny] @34d81543: y imprecise 0 1x (cause=zero_sign odd=4 at=1e04)
    remainder/edge[float16,special:0&inf] @1eebe0f4: y imprecise 0 1x (cause=zero_sign odd=16 at=8b0a)
    remainder/edge[float16,special:a=-0] @934352d6: y imprecise 0 1x (cause=zero_sign odd=17 at=1569)
    remainder/edge[float16,special:a=0] @4539b5a1: y imprecise 0 1x (cause=zero_sign odd=16 at=0274)
    remainder/edge[float32,magnitudes:b=min] @9fddd271: y imprecise 0 1x (cause=zero_sign odd=9 at=8e86)
    remainder/edge[float32,magnitudes:huge&huge] @80b2231c: y imprecise 0 1x (cause=zero_sign odd=3 at=973c)
    remainder/edge[float32,magnitudes:max&max] @3e1e8961: y imprecise 0 1x (cause=zero_sign odd=3 at=973c)
    remainder/edge[float32,magnitudes:tiny&tiny] @7b2d819d: y imprecise 0 1x (cause=zero_sign odd=3 at=973c)
    remainder/edge[float32,scalars:b=-0.5] @b10d7c22: y imprecise 0 1x (cause=zero_sign odd=4 at=7186)
    remainder/edge[float32,scalars:b=-1] @71f66f25: y imprecise 2.98e-08 1x (cause=zero_sign odd=4 at=7186)
    remainder/edge[float32,scalars:b=0.5] @2bd706dd: y imprecise 0 1x (cause=zero_sign odd=4 at=b78e)
    remainder/edge[float32,scalars:b=2] @6493eeda: y imprecise 0 1x (cause=zero_sign odd=4 at=b78e)
    remainder/edge[float32,special:0&inf] @198adf3f: y imprecise 0 1x (cause=zero_sign odd=16 at=8b0a)
    remainder/edge[float32,special:a=-0] @b19273be: y imprecise 0 1x (cause=zero_sign odd=17 at=1569)
    remainder/edge[float32,special:a=0] @ef6e41d4: y imprecise 0 1x (cause=zero_sign odd=16 at=0274)
    remainder/edge[float32,structure:whole] @ce4b79af: y imprecise 0 1x (cause=zero_sign odd=12 at=1e66)
    remainder/edge[float64,magnitudes:b=min] @ef0d99f5: y imprecise 0 1x (cause=zero_sign odd=9 at=8e86)
    remainder/edge[float64,magnitudes:huge&huge] @bca18d1f: y imprecise 0 1x (cause=zero_sign odd=3 at=973c)
    remainder/edge[float64,magnitudes:max&max] @7fbbe873: y imprecise 0 1x (cause=zero_sign odd=3 at=973c)
    remainder/edge[float64,magnitudes:tiny&tiny] @70bc5b9d: y imprecise 0 1x (cause=zero_sign odd=3 at=973c)
    remainder/edge[float64,special:0&inf] @c1a42bc2: y imprecise 0 1x (cause=zero_sign odd=16 at=8b0a)
    remainder/edge[float64,special:a=-0] @10f46e59: y imprecise 0 1x (cause=zero_sign odd=17 at=1569)
    remainder/edge[float64,special:a=0] @301102d3: y imprecise 0 1x (cause=zero_sign odd=16 at=0274)
    remainder/edge[float64,structure:whole] @908022a3: y imprecise 0 1x (cause=zero_sign odd=12 at=1e66)
    remainder/jax-40028 @91fa1f78: y imprecise 0 1x (cause=zero_sign odd=2 at=45af)
- id: above-the-documented-threshold-of-20
  reason: Above the documented threshold of 20 the function is taken to be x, which loses up to 2e-9 of the value and the gradient, and all of the second derivative.
  version: 2.13.0+cpu
  cases:
    softplus/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x imprecise 7.77e-08 5.3e+04x (off=82)
    softplus/edge[float32,tails:x=45] @0cf16953: grad2:x imprecise 4.92e-20 2.14e+04x (off=33)
    softplus/edge[float64,tails:grid9..1e4] @1aadf309: y imprecise 1.94e-09 2.57e+04x (off=15 sum=69/-73.96/3.14), grad2:x imprecise 1.4e-09 2.42e+13x (off=160 sum=120.4/-14.23/3.05), grad:x imprecise 1.45e-09 4.76e+05x (off=19 sum=119.07/18.51/3.06)
    softplus/edge[float64,tails:x=45] @875fcceb: grad2:x imprecise 4.92e-20 1.13e+13x (off=33)
- id: addcdiv-and-its-gradient-multiply-by
  reason: addcdiv and its gradient multiply by value before they divide, which overflows where the result does not.
  version: 2.13.0+cpu
  cases:
    addcdiv/edge[attributes:value=max] @7e07a611: y wrong inf 0.5x 16 misplaced (inf=16 at=dc15), grad:b wrong inf 0.5x 18 misplaced (inf=18 at=40cd)
- id: an-int64-exponent-is-cut-to
  reason: An int64 exponent is cut to its low 32 bits.
  version: 2.13.0+cpu
  cases:
    ldexp/exponent-beyond-int32 @1e98381e: y wrong inf 4.25e+37x 1 misplaced (odd=1 off=1 at=df69 sum=23.4/27.69/0.02)
- id: at-a-nan-the-gradient-is
  reason: At a NaN the gradient is 0 in the vectorised loop, and the upstream value in its scalar tail.
  version: 2.13.0+cpu
  depends_on: cpu
  cases:
    hardshrink/edge[special:x=nan] @a47098d6: grad:x wrong 0.965 (cause=unequal_derivatives odd=1 at=5ab3 sum=11.14/-14.54/0.02)
    hardshrink/edge[special:x=some-nan] @43906630: grad:x wrong 0.965 (cause=unequal_derivatives odd=1 at=5ab3 sum=11.14/-14.54/0.02)
    softshrink/edge[special:x=nan] @a47098d6: grad:x wrong 0.574 (cause=unequal_derivatives odd=1 at=5ab3 sum=10.67/13.94/0.02)
    softshrink/edge[special:x=some-nan] @43906630: grad:x wrong 0.574 (cause=unequal_derivatives odd=1 at=5ab3 sum=10.67/13.94/0.02)
- id: at-an-infinite-input-x-1
  reason: At an infinite input x / (1 + |x|) is inf / inf, so the result is NaN where the limit is 1 or -1.
  version: 2.13.0+cpu
  cases:
    softsign/edge[bfloat16,special:x=-inf] @e9baf356: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[bfloat16,special:x=inf] @d900ceb0: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float16,special:x=-inf] @91b809de: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float16,special:x=inf] @09391410: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float32,special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float32,special:x=inf] @99fe0c0c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float64,special:x=-inf] @f87e888c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float64,special:x=inf] @10cea258: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: at-inf-the-result-is-nan
  reason: At -inf the result is NaN, as the plain formula gives for infinity times a gate of 0, where the function's limit is 0.
  link: https://github.com/pytorch/pytorch/pull/195197
  version: 2.13.0+cpu
  cases:
    gelu/approximate[float16,special:x=-inf] @d5c5a2ef: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float32,special:x=-inf] @1b2d5dc7: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float64,special:x=-inf] @c1a34e97: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/edge[bfloat16,special:x=-inf] @e9baf356: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/edge[float16,special:x=-inf] @91b809de: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/edge[float32,special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/edge[float64,special:x=-inf] @f87e888c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hardswish/edge[bfloat16,special:x=-inf] @e9baf356: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hardswish/edge[float16,special:x=-inf] @91b809de: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hardswish/edge[float32,special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hardswish/edge[float64,special:x=-inf] @f87e888c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    mish/edge[bfloat16,special:x=-inf] @e9baf356: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    mish/edge[float16,special:x=-inf] @91b809de: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    mish/edge[float32,special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    mish/edge[float64,special:x=-inf] @f87e888c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    silu/edge[bfloat16,special:x=-inf] @e9baf356: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    silu/edge[float16,special:x=-inf] @91b809de: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    silu/edge[float32,special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    silu/edge[float64,special:x=-inf] @f87e888c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: for-large-x-the-second-derivative
  reason: 'For large x the second derivative cancels: it is 0 at x = 10 in float32.'
  version: 2.13.0+cpu
  cases:
    mish/edge[float32,structure:whole] @d8835198: grad2:x imprecise 5.42e-07 2.58e+03x (off=19)
    mish/edge[float32,tails:grid1..9] @d4bae891: grad2:x imprecise 1.75e-06 3.59e+04x (off=167 sum=0/0/5.02)
    mish/edge[float32,tails:x=10] @1aee076f: grad2:x imprecise 2.39e-07 4.36e+04x (off=33)
    mish/edge[float32,tails:x=17] @c5b9400f: grad2:x imprecise 3.54e-13 2.15e+04x (off=33)
    mish/edge[float32,tails:x=45] @0cf16953: grad2:x imprecise 4.66e-37 2.47x (off=17)
    mish/edge[float64,structure:whole] @a588bf78: grad2:x imprecise 1.9e-15 4.95e+03x (off=19 sum=0/0/1.02)
    mish/edge[float64,tails:grid1..9] @1ad661a5: grad2:x imprecise 2.39e-15 2.44e+04x (off=170 sum=0/0/5.02)
    mish/edge[float64,tails:x=10] @feed4dc1: grad2:x imprecise 3.56e-15 4.24e+05x (off=33 sum=0/0/15.02)
    mish/edge[float64,tails:x=17] @b052859d: grad2:x imprecise 3.92e-15 1.63e+11x (off=33 sum=0/0/5.02)
    mish/edge[float64,tails:x=45] @875fcceb: grad2:x imprecise 4.66e-37 5.67e+12x (off=33)
- id: gelu-inf-is-nan-instead-of
  reason: gelu(inf) is NaN instead of inf in float32 and bfloat16.
  link: https://github.com/pytorch/pytorch/issues/185770
  version: 2.13.0+cpu
  depends_on: cpu
  cases:
    gelu/edge[bfloat16,special:x=inf] @d900ceb0: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/edge[float32,special:x=inf] @99fe0c0c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/torch-185770 @8b884762: y wrong inf 0.5x 1 misplaced (nan=1 at=dff7)
- id: heaviside-gives-a-number-for-nan
  reason: heaviside gives a number for NaN.
  link: https://github.com/pytorch/pytorch/issues/187296
  version: 2.13.0+cpu
  cases:
    heaviside/edge[special:a=nan] @9dd22685: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    heaviside/edge[special:a=some-nan] @7b00efd1: y wrong inf 0.5x 3 misplaced (odd=3 at=b900)
    heaviside/edge[special:nan&0] @2de76c21: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    heaviside/edge[special:nan&inf] @8fedff66: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    heaviside/edge[special:nan&nan] @a282a1fe: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    heaviside/torch-187296 @3e6e7e82: y wrong inf 0.5x 1 misplaced (odd=1 at=d193)
- id: in-bfloat16-the-vector-loop-has
  reason: In bfloat16 the vector loop has an absolute rather than a relative error, so erf of a tiny x is 0.
  version: 2.13.0+cpu
  depends_on: cpu
  cases:
    erf/edge[bfloat16,magnitudes:x=tiny] @97c780e6: y imprecise 1.22e-25 15.5x (off=33)
- id: lerp-overflows-where-b-a-does
  reason: lerp overflows where b - a does, though the result lies between a and b.
  version: 2.13.0+cpu
  cases:
    lerp/way-overflows @cebcea72: y wrong inf 0.5x 2 misplaced (inf=2 at=672f)
- id: ndtr-is-computed-as-1-erf
  reason: ndtr is computed as (1 + erf) / 2, which cancels to 0 in the left tail.
  version: 2.13.0+cpu
  cases:
    ndtr/tails[tails:grid-9..-1] @e4172b8d: y imprecise 1.11e-16 7.28e+12x (off=177)
    ndtr/tails[tails:x=-10] @b85fbfc0: y imprecise 7.62e-24 4.44e+12x (off=33)
    ndtr/tails[tails:x=-17] @1caf7662: y imprecise 4.11e-65 1.65e+12x (off=33)
- id: near-0-the-second-derivative-is
  reason: Near 0 the second derivative is a difference of nearly equal terms, such as 1 - 2y, and cancels to 0.
  version: 2.13.0+cpu
  cases:
    sigmoid/edge[float32,derivatives:second] @bc23f68c: grad2:x negligible 1.9e-08 6.41x (off=1)
    sigmoid/edge[float32,tails:grid-1..1] @91bec68a: grad2:x negligible 3.37e-08 43.2x (off=8)
    sigmoid/edge[float32,tails:x~0.0001] @e6fccd9e: grad2:x imprecise 3.17e-08 511x (off=33)
    sigmoid/edge[float32,tails:x~1e-20] @11bac580: grad2:x imprecise 5.47e-21 3.94e+05x (off=33)
    sigmoid/edge[float64,derivatives:second] @7f077c6a: grad2:x negligible 4.16e-17 3.87x (off=2)
    sigmoid/edge[float64,tails:grid-1..1] @87a7cc9a: grad2:x negligible 6.94e-17 6.85x (off=5)
    sigmoid/edge[float64,tails:x~0.0001] @1d545b7e: grad2:x imprecise 1.3e-17 93.1x (off=33)
    sigmoid/edge[float64,tails:x~1e-20] @4d6a14a9: grad2:x imprecise 5.47e-21 2.01e+14x (off=33)
- id: near-the-dtype-s-maximum-the
  reason: Near the dtype's maximum the result overflows to inf, although it equals x.
  version: 2.13.0+cpu
  depends_on: cpu
  cases:
    gelu/edge[bfloat16,magnitudes:x=max] @7ec2249f: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc)
    gelu/edge[float32,magnitudes:x=max] @d18417ba: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc)
- id: near-x-89-in-float32-and
  reason: Near x = -89 in float32 and -710 in float64 the result or its gradient loses all its digits, although it is still a normal number.
  version: 2.13.0+cpu
  cases:
    mish/edge[float32,magnitudes:x=-exp-limit] @9fcaa2e1: grad:x imprecise 2.35e-37 1.25x (off=3)
    mish/edge[float64,magnitudes:x=-exp-limit] @5d445611: grad:x imprecise 3.54e-306 9.94x (off=16)
    silu/edge[float32,magnitudes:x=-exp-limit] @9fcaa2e1: grad:x imprecise 2.17e-37 1.15x (off=3)
    silu/edge[float64,magnitudes:x=-exp-limit] @5d445611: y imprecise 2.4e-306 6.73x (off=16), grad:x imprecise 3.3e-306 9.26x (off=16)
- id: sign-nan-is-0-instead-of
  reason: sign(NaN) is 0 instead of NaN.
  link: https://github.com/pytorch/pytorch/issues/187295
  version: 2.13.0+cpu
  cases:
    sign/edge[bfloat16,special:x=nan] @2ef9d6a7: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    sign/edge[float16,special:x=nan] @01a9a4aa: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    sign/edge[float32,special:x=nan] @a47098d6: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    sign/edge[float32,special:x=some-nan] @43906630: y wrong inf 0.5x 3 misplaced (odd=3 at=b900)
    sign/edge[float64,special:x=nan] @088790e9: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    sign/torch-187295 @6df6113a: y wrong inf 0.5x 1 misplaced (odd=1 at=df69)
- id: sinc-takes-the-sine-of-pi
  reason: sinc takes the sine of pi * x where that is infinite, so it misses its value or limit of 0.
  version: 2.13.0+cpu
  cases:
    sinc/edge[magnitudes:x=-max] @b0411059: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5), grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    sinc/edge[magnitudes:x=max] @d18417ba: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5), grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    sinc/edge[special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    sinc/edge[special:x=inf] @99fe0c0c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: tanhshrink-is-computed-as-x-tanh
  reason: tanhshrink is computed as x - tanh(x), which cancels near 0, and so do derivatives made from it.
  version: 2.13.0+cpu
  cases:
    tanhshrink/tails[tails:x~0.0001] @1d545b7e: y imprecise 1.7e-20 1.33e+06x (off=33), grad:x imprecise 1.11e-16 1.12e+06x (off=33)
    tanhshrink/tails[tails:x~1e-20] @4d6a14a9: y imprecise 9e-60 1.27e+14x (off=33), grad:x imprecise 1.28e-39 2.14e+14x (off=33)
- id: the-derivative-of-expm1-is-computed
  reason: The derivative of expm1 is computed from the output as y + 1, which cancels to 0 in the negative tail.
  link: https://github.com/pytorch/pytorch/issues/192406
  version: 2.13.0+cpu
  cases:
    expm1/edge[bfloat16,tails:grid-9..-1] @90f49e27: grad:x imprecise 0.00325 4.38x (off=112 sum=46.4/7.67/97.47)
    expm1/edge[float32,structure:minus-whole] @0501bf34: grad2:x negligible 4.73e-08 2.08x (off=8), grad:x negligible 3.49e-08 2.12x (off=7)
    expm1/edge[float32,tails:grid-9..-1] @56763404: grad2:x negligible 6.54e-08 15.8x (off=74), grad:x negligible 4.75e-08 16.4x (off=77)
    expm1/edge[float32,tails:x=-10] @edde0667: grad2:x imprecise 3.61e-08 32.9x (off=33), grad:x imprecise 2.73e-08 32.7x (off=33)
    expm1/edge[float32,tails:x=-17] @ccaaeb36: grad2:x imprecise 7.95e-08 4.31e+04x (off=33), grad:x imprecise 6e-08 4.24e+04x (off=33)
    expm1/edge[float32,tails:x=-45] @39229b81: grad2:x imprecise 5.5e-20 2.11e+04x (off=33), grad:x imprecise 4.15e-20 2.11e+04x (off=33)
    expm1/edge[float64,tails:grid-9..-1] @e4172b8d: grad2:x negligible 1.11e-16 15x (off=77), grad:x negligible 7.29e-17 15.6x (off=76)
    expm1/edge[float64,tails:x=-10] @b85fbfc0: grad2:x imprecise 6.22e-17 48.2x (off=33), grad:x imprecise 4.95e-17 46x (off=33)
    expm1/edge[float64,tails:x=-17] @1caf7662: grad2:x imprecise 7.53e-17 2.17e+04x (off=33), grad:x imprecise 5.68e-17 2.15e+04x (off=33)
    expm1/edge[float64,tails:x=-45] @a45947a6: grad2:x imprecise 5.5e-20 1.12e+13x (off=33), grad:x imprecise 4.15e-20 1.11e+13x (off=33)
    expm1/torch-192406 @364e61fc: grad:x imprecise 2.73e-22 6.53e+12x (off=1)
- id: the-derivatives-come-from-the-quotient
  reason: The derivatives come from the quotient rule on x / (1 + |x|), whose two terms cancel for large |x|.
  version: 2.13.0+cpu
  cases:
    softsign/edge[bfloat16,magnitudes:x=-exp-limit] @34a6937d: grad:x imprecise 6.38e-05 4.04x (off=20 sum=4.26/1.21/24.74)
    softsign/edge[bfloat16,magnitudes:x=exp-limit] @bc500022: grad:x imprecise 6.38e-05 4.04x (off=20 sum=4.26/1.21/24.74)
    softsign/edge[bfloat16,magnitudes:x=huge] @8aded015: grad:x imprecise 4.04e-28 4.29e+09x (off=11)
    softsign/edge[bfloat16,tails:x=-45] @bfebacb0: grad:x imprecise 0.000171 2.62x (off=14 sum=0.5/0.29/23.56)
    softsign/edge[bfloat16,tails:x=45] @6657059a: grad:x imprecise 0.000171 2.62x (off=14 sum=0.5/0.29/23.56)
    softsign/edge[float32,magnitudes:x=-exp-limit] @9fcaa2e1: grad:x imprecise 7.23e-10 2.05x (off=11)
    softsign/edge[float32,magnitudes:x=exp-limit] @f808d51e: grad:x imprecise 7.23e-10 2.05x (off=11)
    softsign/edge[float32,magnitudes:x=huge] @d761453c: grad:x imprecise 1.23e-32 6.55e+04x (off=5)
    softsign/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x imprecise 1.7e-09 240x (off=145)
    softsign/edge[float32,tails:x=-1000] @1ff4148f: grad2:x imprecise 3.58e-13 22.5x (off=29), grad:x imprecise 1.46e-10 42x (off=31)
    softsign/edge[float32,tails:x=-45] @39229b81: grad2:x imprecise 1.33e-10 1.45x (off=2), grad:x imprecise 2.63e-09 1.82x (off=8)
    softsign/edge[float32,tails:x=-88] @7146294e: grad2:x imprecise 3.67e-11 2.98x (off=14), grad:x imprecise 1.78e-09 3.2x (off=14)
    softsign/edge[float32,tails:x=1000] @1a20ac65: grad2:x imprecise 3.58e-13 22.5x (off=29), grad:x imprecise 1.46e-10 42x (off=31)
    softsign/edge[float32,tails:x=45] @0cf16953: grad2:x imprecise 1.33e-10 1.45x (off=2), grad:x imprecise 2.63e-09 1.82x (off=8)
    softsign/edge[float32,tails:x=88] @78431ef8: grad2:x imprecise 3.67e-11 2.98x (off=14), grad:x imprecise 1.78e-09 3.2x (off=14)
    softsign/edge[float64,magnitudes:x=-exp-limit] @5d445611: grad:x imprecise 3.47e-19 19.2x (off=27)
    softsign/edge[float64,magnitudes:x=exp-limit] @e9c07a48: grad:x imprecise 3.47e-19 19.2x (off=27)
    softsign/edge[float64,magnitudes:x=huge] @71611e59: grad:x imprecise 3.16e-176 8.87e+130x (off=9)
    softsign/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x imprecise 3.04e-18 149x (off=145), grad:x imprecise 1.73e-17 135x (off=157)
    softsign/edge[float64,tails:x=-1000] @92769839: grad2:x imprecise 4.19e-22 19.5x (off=32), grad:x imprecise 2.13e-19 26.1x (off=32)
    softsign/edge[float64,tails:x=-45] @a45947a6: grad2:x negligible 1.56e-19 1.35x (off=1), grad:x imprecise 4.88e-18 1.55x (off=7)
    softsign/edge[float64,tails:x=-709] @8453a922: grad2:x imprecise 1.06e-21 28.7x (off=32), grad:x imprecise 4.75e-19 30.4x (off=32)
    softsign/edge[float64,tails:x=1000] @a9160673: grad2:x imprecise 4.19e-22 19.5x (off=32), grad:x imprecise 2.13e-19 26.1x (off=32)
    softsign/edge[float64,tails:x=45] @875fcceb: grad2:x negligible 1.56e-19 1.35x (off=1), grad:x imprecise 4.88e-18 1.55x (off=7)
    softsign/edge[float64,tails:x=709] @af7846dc: grad2:x imprecise 1.06e-21 28.7x (off=32), grad:x imprecise 4.75e-19 30.4x (off=32)
- id: the-derivatives-of-sinc-come-from
  reason: The derivatives of sinc come from the quotient rule, which cancels near 0.
  version: 2.13.0+cpu
  cases:
    sinc/edge[magnitudes:x=min] @a1f8a17a: grad:x imprecise 2.22e-37 1.18x (off=5)
    sinc/edge[magnitudes:x=tiny] @885ce366: grad:x imprecise 5.13e-25 5.94e+05x (off=33)
    sinc/ordinary[bfloat16] @0bf152d8: grad:x imprecise 0.0541 1.54x (off=1 sum=0/0/3.02)
    sinc/ordinary[float16] @775fa8a0: grad:x imprecise 0.00693 3.89x (off=1 sum=0.83/0.91/1.53)
    sinc/tails[tails:grid-1..1] @87a7cc9a: grad2:x imprecise 9.59e-11 3.23e+03x (off=20 sum=27.46/-6.27/14.88)
    sinc/tails[tails:x~0.0001] @1d545b7e: grad2:x imprecise 2.82e-08 8.85e+05x (off=33 sum=353.66/-15.83/0.02), grad:x imprecise 7.49e-13 3.42e+05x (off=33 sum=92.09/-4.27/4.43)
    sinc/tails[tails:x~1e-20] @4d6a14a9: grad2:x wrong 5.24 2.18e+14x (off=33 sum=1060.6/-34.8/0.02), grad:x imprecise 1.48e-19 2.2e+14x (off=33)
- id: the-derivatives-of-tanh-are-computed
  reason: The derivatives of tanh are computed from its output, as 1 - y^2, which cancels to 0 in both tails.
  link: https://github.com/pytorch/pytorch/issues/195685
  version: 2.13.0+cpu
  cases:
    tanh/edge[bfloat16,tails:grid-9..-1] @90f49e27: grad:x imprecise 0.00521 3.66x (off=189 sum=26.4/-0.87/131.76)
    tanh/edge[bfloat16,tails:grid1..9] @25f58077: grad:x imprecise 0.00521 3.66x (off=189 sum=26.4/-0.87/131.76)
    tanh/edge[float16,tails:grid-9..-1] @aab4e7b2: grad:x imprecise 0.0007 1.35x (off=3 sum=0/0/30.02)
    tanh/edge[float16,tails:grid1..9] @877f4cd9: grad:x imprecise 0.0007 1.35x (off=3 sum=0/0/30.02)
    tanh/edge[float32,structure:minus-whole] @0501bf34: grad2:x imprecise 2.17e-07 2.87e+03x (off=19), grad:x negligible 8.19e-08 2.9e+03x (off=19)
    tanh/edge[float32,structure:whole] @d8835198: grad2:x imprecise 2.17e-07 2.87e+03x (off=19), grad:x negligible 8.19e-08 2.9e+03x (off=19)
    tanh/edge[float32,tails:grid-9..-1] @56763404: grad2:x imprecise 2.06e-07 3.52e+04x (off=165), grad:x imprecise 8.34e-08 3.49e+04x (off=166)
    tanh/edge[float32,tails:grid1..9] @d4bae891: grad2:x imprecise 2.06e-07 3.52e+04x (off=165), grad:x imprecise 8.34e-08 3.49e+04x (off=166)
    tanh/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x imprecise 7.43e-08 4.97e+04x (off=57), grad:x imprecise 7.31e-08 4.79e+04x (off=57)
    tanh/edge[float32,tails:x=-10] @edde0667: grad2:x imprecise 2.98e-08 4.42e+04x (off=33), grad:x imprecise 1.22e-08 4.3e+04x (off=33)
    tanh/edge[float32,tails:x=-17] @ccaaeb36: grad2:x imprecise 2.48e-14 2.1e+04x (off=33), grad:x imprecise 1.02e-14 2.11e+04x (off=33)
    tanh/edge[float32,tails:x=10] @1aee076f: grad2:x imprecise 2.98e-08 4.42e+04x (off=33), grad:x imprecise 1.22e-08 4.3e+04x (off=33)
    tanh/edge[float32,tails:x=17] @c5b9400f: grad2:x imprecise 2.48e-14 2.1e+04x (off=33), grad:x imprecise 1.02e-14 2.11e+04x (off=33)
    tanh/edge[float64,structure:minus-whole] @07714f1b: grad2:x negligible 2.77e-16 5.24e+03x (off=12), grad:x negligible 1.35e-16 5.4e+03x (off=12)
    tanh/edge[float64,structure:whole] @a588bf78: grad2:x negligible 2.77e-16 5.24e+03x (off=12), grad:x negligible 1.35e-16 5.4e+03x (off=12)
    tanh/edge[float64,tails:grid-9..-1] @e4172b8d: grad2:x imprecise 4.26e-16 2.68e+04x (off=169), grad:x imprecise 1.67e-16 2.58e+04x (off=169)
    tanh/edge[float64,tails:grid1..9] @1ad661a5: grad2:x imprecise 4.26e-16 2.68e+04x (off=169), grad:x imprecise 1.67e-16 2.58e+04x (off=169)
    tanh/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x imprecise 3.21e-16 1.26e+13x (off=135), grad:x imprecise 1.22e-16 1.27e+13x (off=135)
    tanh/edge[float64,tails:x=-10] @b85fbfc0: grad2:x imprecise 2.67e-16 2.03e+05x (off=33), grad:x imprecise 1.09e-16 1.96e+05x (off=33)
    tanh/edge[float64,tails:x=-17] @1caf7662: grad2:x imprecise 2.41e-16 1.66e+11x (off=33), grad:x imprecise 8.63e-17 1.65e+11x (off=33)
    tanh/edge[float64,tails:x=-45] @a45947a6: grad2:x imprecise 1.19e-38 5.61e+12x (off=33), grad:x imprecise 4.86e-39 5.57e+12x (off=33)
    tanh/edge[float64,tails:x=10] @feed4dc1: grad2:x imprecise 2.67e-16 2.03e+05x (off=33), grad:x imprecise 1.09e-16 1.96e+05x (off=33)
    tanh/edge[float64,tails:x=17] @b052859d: grad2:x imprecise 2.41e-16 1.66e+11x (off=33), grad:x imprecise 8.63e-17 1.65e+11x (off=33)
    tanh/edge[float64,tails:x=45] @875fcceb: grad2:x imprecise 1.19e-38 5.61e+12x (off=33), grad:x imprecise 4.86e-39 5.57e+12x (off=33)
    tanh/torch-195685 @f3225f62: grad:x imprecise 8.58e-09 4.1e+04x (off=2)
- id: the-derivatives-of-the-sigmoid-are
  reason: The derivatives of the sigmoid are computed from its output through 1 - y, which cancels to 0 for large x.
  version: 2.13.0+cpu
  cases:
    sigmoid/edge[bfloat16,tails:grid1..9] @25f58077: grad:x imprecise 0.00283 4.39x (off=113 sum=46.52/-5.55/96.4)
    sigmoid/edge[float32,structure:whole] @d8835198: grad2:x negligible 8.04e-08 3.81x (off=12), grad:x negligible 6.38e-08 4.05x (off=12)
    sigmoid/edge[float32,tails:grid1..9] @d4bae891: grad2:x negligible 1.41e-07 42.5x (off=92), grad:x negligible 1.15e-07 45.5x (off=93)
    sigmoid/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x imprecise 7.32e-08 5.3e+04x (off=82), grad:x imprecise 7.14e-08 5.2e+04x (off=82)
    sigmoid/edge[float32,tails:x=10] @1aee076f: grad2:x imprecise 9.12e-08 130x (off=33), grad:x imprecise 7.16e-08 127x (off=33)
    sigmoid/edge[float32,tails:x=17] @c5b9400f: grad2:x imprecise 6.12e-08 4.28e+04x (off=33), grad:x imprecise 6.18e-08 4.14e+04x (off=33)
    sigmoid/edge[float32,tails:x=45] @0cf16953: grad2:x imprecise 4.24e-20 2.12e+04x (off=33), grad:x imprecise 4.27e-20 2.09e+04x (off=33)
    sigmoid/edge[float64,structure:whole] @a588bf78: grad2:x negligible 2.16e-16 16.5x (off=12), grad:x negligible 1.8e-16 17x (off=12)
    sigmoid/edge[float64,tails:grid1..9] @1ad661a5: grad2:x negligible 2.26e-16 49.4x (off=100), grad:x negligible 1.87e-16 49.9x (off=101)
    sigmoid/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x imprecise 1.54e-16 1.23e+13x (off=160), grad:x imprecise 1.36e-16 1.24e+13x (off=160)
    sigmoid/edge[float64,tails:x=10] @feed4dc1: grad2:x imprecise 1.09e-16 78.4x (off=33), grad:x imprecise 8.54e-17 74.7x (off=33)
    sigmoid/edge[float64,tails:x=17] @b052859d: grad2:x imprecise 1.78e-16 6.7e+04x (off=33), grad:x imprecise 1.8e-16 6.57e+04x (off=33)
    sigmoid/edge[float64,tails:x=45] @875fcceb: grad2:x imprecise 4.24e-20 1.12e+13x (off=33), grad:x imprecise 4.27e-20 1.11e+13x (off=33)
    sigmoid/jax-40385 @7064711a: grad:x imprecise 3.89e-20 1.09e+13x (off=1)
    silu/edge[float32,structure:whole] @d8835198: grad2:x imprecise 1.89e-07 4.4x (off=12)
    silu/edge[float32,tails:grid1..9] @d4bae891: grad2:x imprecise 8.45e-07 48.7x (off=107)
    silu/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x imprecise 6.73e-07 5.64e+04x (off=84)
    silu/edge[float32,tails:x=10] @1aee076f: grad2:x imprecise 7.34e-07 158x (off=33)
    silu/edge[float32,tails:x=17] @c5b9400f: grad2:x imprecise 1.09e-06 4.66e+04x (off=33 sum=0/0/2.02)
    silu/edge[float32,tails:x=45] @0cf16953: grad2:x imprecise 2.17e-18 2.19e+04x (off=33)
    silu/edge[float32,tails:x=88] @78431ef8: grad2:x imprecise 9.17e-37 4.87x (off=28)
    silu/edge[float64,structure:whole] @a588bf78: grad2:x imprecise 1.01e-15 18.4x (off=12)
    silu/edge[float64,tails:grid1..9] @1ad661a5: grad2:x imprecise 1.24e-15 61.2x (off=108)
    silu/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x imprecise 3.47e-15 1.26e+13x (off=160 sum=0/0/11.02)
    silu/edge[float64,tails:x=10] @feed4dc1: grad2:x imprecise 8.75e-16 88.9x (off=33)
    silu/edge[float64,tails:x=17] @b052859d: grad2:x imprecise 3.18e-15 7.11e+04x (off=33 sum=0/0/6.02)
    silu/edge[float64,tails:x=45] @875fcceb: grad2:x imprecise 2.17e-18 1.14e+13x (off=33)
    silu/edge[float64,tails:x=709] @af7846dc: grad2:x imprecise 1.51e-305 42.5x (off=33)
- id: the-float64-second-derivative-has-only
  reason: The float64 second derivative has only about 9 right digits.
  version: 2.13.0+cpu
  cases:
    lgamma/edge[float64,derivatives:second] @064a75e0: grad2:x imprecise 1.4e-10 6.73e+04x (off=33 sum=250.64/-42.84/0.05)
    lgamma/edge[float64,structure:halves] @9abd6ae7: grad2:x imprecise 2.24e-09 9.03e+04x (off=33 sum=291.19/23.9/0.04)
    lgamma/edge[float64,structure:one] @b182a319: grad2:x imprecise 1.49e-09 1.55e+05x (off=33 sum=351.57/-60.35/0.02)
    lgamma/edge[float64,structure:whole] @a588bf78: grad2:x imprecise 4e-10 6.24e+04x (off=33 sum=270.96/-35.41/0.06)
    lgamma/edge[float64,tails:grid-1..1] @87a7cc9a: grad2:x imprecise 2.71e-09 1.03e+05x (off=252 sum=1962.1/99.1/4.86)
    lgamma/edge[float64,tails:grid-9..-1] @e4172b8d: grad2:x imprecise 0.000109 3.37e+03x (off=164 sum=417.88/6.33/64.98)
    lgamma/edge[float64,tails:grid1..9] @1ad661a5: grad2:x imprecise 1.07e-09 1.2e+05x (off=257 sum=1950.81/21.4/0.53)
    lgamma/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x imprecise 9.7e-13 1.4e+03x (off=47 sum=71.43/-10.69/10.88)
    lgamma/edge[float64,tails:x=10] @feed4dc1: grad2:x imprecise 9.03e-13 1.22e+03x (off=33 sum=135.44/-25.13/0.63)
    lgamma/edge[float64,tails:x=17] @b052859d: grad2:x imprecise 3.46e-14 61.5x (off=33 sum=27.98/-7/15.45)
- id: the-gate-is-computed-as-1
  reason: 'The gate is computed as 1 + erf(x / sqrt(2)), which cancels for negative x: the float32 result is 0 from about -6 on.'
  version: 2.13.0+cpu
  cases:
    gelu/edge[float32,structure:minus-whole] @0501bf34: y imprecise 5.31e-07 1.62e+04x (off=26), grad:x negligible 1.03e-07 1.26e+04x (off=19)
    gelu/edge[float32,tails:grid-9..-1] @56763404: y imprecise 8.24e-07 2.95e+04x (off=206), grad:x imprecise 1.32e-07 1.8e+04x (off=168)
    gelu/edge[float32,tails:x=-10] @edde0667: y imprecise 7.62e-23 8.24e+03x (off=33), grad:x imprecise 1.11e-21 8.49e+03x (off=33)
    gelu/edge[float64,structure:minus-whole] @07714f1b: y imprecise 9.18e-17 1.21e+11x (off=12), grad:x negligible 1.39e-17 1.94e+09x (off=12)
    gelu/edge[float64,tails:grid-9..-1] @e4172b8d: y imprecise 2.06e-16 7.38e+12x (off=178), grad:x imprecise 1.67e-16 7.99e+10x (off=154)
    gelu/edge[float64,tails:x=-10] @b85fbfc0: y imprecise 7.62e-23 4.47e+12x (off=33), grad:x imprecise 1.11e-23 4.62e+10x (off=33)
    gelu/edge[float64,tails:x=-17] @1caf7662: y imprecise 6.98e-64 1.66e+12x (off=33), grad:x imprecise 6e-65 4.85e+09x (off=33)
- id: the-gate-s-slope-is-made
  reason: The gate's slope is made from the rounded sigmoid, as y * (1 - y), which cancels to 0 in the right tail.
  version: 2.13.0+cpu
  cases:
    glu/edge[tails:x~1000] @f8ae9396: grad:x wrong 8.26e-05 1.83e+04x (off=3)
    glu/edge[tails:x~45] @22f2e0f2: grad:x wrong 2.9e-06 4.92e+04x (off=59 sum=0/0/8.02)
- id: the-gradient-at-a-nan-depends
  reason: 'The gradient at a NaN depends on the element''s position: the vector loop and the scalar tail take different branches.'
  link: https://github.com/pytorch/pytorch/issues/195075
  version: 2.13.0+cpu
  depends_on: cpu
  cases:
    celu/edge[bfloat16,special:x=nan] @2ef9d6a7: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.39/38.38/0.02)
    celu/edge[float16,special:x=nan] @01a9a4aa: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.39/38.38/0.02)
    celu/edge[float32,special:x=nan] @a47098d6: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.39/38.38/0.02)
    celu/edge[float32,special:x=some-nan] @5376ae34: grad:x wrong 4.02e-08 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.39/38.38/0.02)
    celu/edge[float64,special:x=nan] @088790e9: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.39/38.38/0.02)
    elu/edge[bfloat16,special:x=nan] @2ef9d6a7: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.28/38.24/0.02)
    elu/edge[float16,special:x=nan] @01a9a4aa: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.28/38.24/0.02)
    elu/edge[float32,special:x=nan] @a47098d6: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.28/38.24/0.02)
    elu/edge[float32,special:x=some-nan] @4a533027: grad:x wrong 5.18e-08 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.28/38.24/0.02)
    elu/edge[float64,special:x=nan] @088790e9: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.28/38.24/0.02)
    elu/nan-everywhere[bfloat16,x.shape=33] @2ef9d6a7: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.44/38.45/0.02)
    elu/nan-everywhere[float16,x.shape=33] @01a9a4aa: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.44/38.45/0.02)
    elu/nan-everywhere[float32,x.shape=33] @a47098d6: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.44/38.45/0.02)
    elu/nan-everywhere[float64,x.shape=33] @088790e9: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.44/38.45/0.02)
    elu/nan-everywhere[float64,x.shape=9] @7ffc37be: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=bd3f sum=34.49/39.87/0.02)
    elu/torch-195075 @a47098d6: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.15/38.07/0.02)
    hardswish/edge[bfloat16,special:x=nan] @2ef9d6a7: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.12/-38.03/0.02)
    hardswish/edge[float16,special:x=nan] @01a9a4aa: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.12/-38.03/0.02)
    hardswish/edge[float32,special:x=nan] @a47098d6: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.12/-38.03/0.02)
    hardswish/edge[float32,special:x=some-nan] @09731288: grad:x wrong 1.11e-07 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.12/-38.03/0.02)
    hardswish/edge[float64,special:x=nan] @088790e9: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.12/-38.03/0.02)
    hardtanh/edge[bfloat16,special:x=nan] @2ef9d6a7: grad:x wrong 1.42 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.48/-38.5/0.02)
    hardtanh/edge[float16,special:x=nan] @01a9a4aa: grad:x wrong 1.42 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.48/-38.5/0.02)
    hardtanh/edge[float32,special:x=nan] @a47098d6: grad:x wrong 1.42 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.48/-38.5/0.02)
    hardtanh/edge[float32,special:x=some-nan] @09731288: grad:x wrong 1.42 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.48/-38.5/0.02)
    hardtanh/edge[float64,special:x=nan] @088790e9: grad:x wrong 1.42 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.48/-38.5/0.02)
    relu6/edge[bfloat16,special:x=nan] @2ef9d6a7: grad:x wrong 0.922 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.09/37.99/0.02)
    relu6/edge[float16,special:x=nan] @01a9a4aa: grad:x wrong 0.921 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.09/37.99/0.02)
    relu6/edge[float32,special:x=nan] @a47098d6: grad:x wrong 0.921 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.09/37.99/0.02)
    relu6/edge[float32,special:x=some-nan] @09731288: grad:x wrong 0.921 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.09/37.99/0.02)
    relu6/edge[float64,special:x=nan] @088790e9: grad:x wrong 0.921 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.09/37.99/0.02)
    selu/edge[bfloat16,special:x=nan] @2ef9d6a7: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.34/38.32/0.02)
    selu/edge[float16,special:x=nan] @01a9a4aa: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.34/38.32/0.02)
    selu/edge[float32,special:x=nan] @a47098d6: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.34/38.32/0.02)
    selu/edge[float32,special:x=some-nan] @5376ae34: grad:x wrong 1.04e-07 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.34/38.32/0.02)
    selu/edge[float64,special:x=nan] @088790e9: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3 sum=29.34/38.32/0.02)
- id: the-gradient-by-the-base-is
  reason: The gradient by the base is masked to 0 where the exponent is 0, so the mixed second derivative there is 0 and not 1 / a.
  version: 2.13.0+cpu
  cases:
    pow/edge[float32,special:b=-0] @cbf4e56c: grad2:b wrong 3.07 5.29e+05x (off=33 sum=377.61/-31.07/0.02)
    pow/edge[float32,special:b=0] @7417e418: grad2:b wrong 3.07 5.29e+05x (off=33 sum=377.61/-31.07/0.02)
    pow/edge[float32,structure:whole&zero] @6f954418: grad2:b wrong 1.53 5.55e+05x (off=22 sum=249.12/-75.06/0.02)
    pow/edge[float64,special:b=-0] @1a711b28: grad2:b wrong 3.07 2.29e+14x (off=33 sum=1044.81/-80.72/0.02)
    pow/edge[float64,special:b=0] @20541381: grad2:b wrong 3.07 2.29e+14x (off=33 sum=1044.81/-80.72/0.02)
    pow/edge[float64,structure:whole&zero] @29e518e2: grad2:b wrong 1.53 2.85e+14x (off=22 sum=677.97/-201.32/0.02)
- id: the-gradient-divides-by-a-a
  reason: The gradient divides by a*a + b*b formed in the input's dtype, which overflows or underflows, so a finite slope comes out as 0, infinity or NaN.
  version: 2.13.0+cpu
  cases:
    atan2/edge[bfloat16,magnitudes:a=-max] @6c044373: grad:b wrong inf 0.5x 15 misplaced (nan=15 at=bff5)
    atan2/edge[bfloat16,magnitudes:a=huge] @90106cf4: grad:b wrong 1.13e-25 17.4x (off=33)
    atan2/edge[bfloat16,magnitudes:a=max] @955f3384: grad:b wrong inf 0.5x 15 misplaced (nan=15 at=bff5)
    atan2/edge[bfloat16,magnitudes:b=-max] @dc314058: grad:a wrong inf 0.5x 15 misplaced (nan=15 at=bff5)
    atan2/edge[bfloat16,magnitudes:b=huge] @8e7fc1fe: grad:a wrong 1.13e-25 23.2x (off=33)
    atan2/edge[bfloat16,magnitudes:b=max] @02a09443: grad:a wrong inf 0.5x 15 misplaced (nan=15 at=bff5)
    atan2/edge[float16,magnitudes:a=-max] @3ab80d83: grad:b wrong inf 0.5x 15 misplaced (nan=15 at=bff5)
    atan2/edge[float16,magnitudes:a=huge] @24b4621a: grad:b wrong 0.00102 2.05x (off=23 sum=0.03/0.02/33)
    atan2/edge[float16,magnitudes:a=max] @2a0fcd56: grad:b wrong inf 0.5x 15 misplaced (nan=15 at=bff5)
    atan2/edge[float16,magnitudes:b=-max] @bf8e2e65: grad:a wrong inf 0.5x 15 misplaced (nan=15 at=bff5)
    atan2/edge[float16,magnitudes:b=huge] @877adea9: grad:a wrong 0.00102 2.05x (off=23 sum=0.03/-0.02/33)
    atan2/edge[float16,magnitudes:b=max] @1ed4d716: grad:a wrong inf 0.5x 15 misplaced (nan=15 at=bff5)
    atan2/edge[float32,magnitudes:a=-max] @0358cb70: grad:b wrong inf 0.5x 15 misplaced (nan=15 at=bff5)
    atan2/edge[float32,magnitudes:a=huge] @35a058e2: grad:b wrong 1.13e-25 5.7e+05x (off=33)
    atan2/edge[float32,magnitudes:a=max] @221f52e7: grad:b wrong inf 0.5x 15 misplaced (nan=15 at=bff5)
    atan2/edge[float32,magnitudes:b=-max] @3c3baab7: grad:a wrong inf 0.5x 15 misplaced (nan=15 at=bff5)
    atan2/edge[float32,magnitudes:b=huge] @165fb633: grad:a wrong 1.13e-25 7.6e+05x (off=33)
    atan2/edge[float32,magnitudes:b=max] @6d613385: grad:a wrong inf 0.5x 15 misplaced (nan=15 at=bff5)
    atan2/edge[float32,magnitudes:huge&huge] @80b2231c: grad:a wrong 5.58e-26 5.7e+05x (off=33), grad:b wrong 4.88e-26 7.56e+05x (off=33)
    atan2/edge[float32,magnitudes:huge&tiny] @64bf1292: grad:b wrong 1.13e-25 5.7e+05x (off=33)
    atan2/edge[float32,magnitudes:max&max] @3e1e8961: grad:a wrong inf 0.5x 5 misplaced (nan=5 at=5734), grad:b wrong inf 0.5x 11 misplaced (nan=11 at=3bdd)
    atan2/edge[float32,magnitudes:tiny&huge] @28e98ac2: grad:a wrong 9.85e-26 7.6e+05x (off=33)
    atan2/edge[float32,magnitudes:tiny&tiny] @7b2d819d: grad:a wrong 9.49e+24 5.7e+05x (off=33 sum=406.06/83.4/0.02), grad:b wrong 8.3e+24 7.56e+05x (off=33 sum=407.57/65.73/0.02)
    atan2/edge[float64,magnitudes:a=-max] @e846e62d: grad:b wrong inf 0.5x 15 misplaced (nan=15 at=bff5)
    atan2/edge[float64,magnitudes:a=huge] @ed491ed4: grad:b wrong 1.55e-160 2.84e+14x (off=33)
    atan2/edge[float64,magnitudes:a=max] @6e76c5e8: grad:b wrong inf 0.5x 15 misplaced (nan=15 at=bff5)
    atan2/edge[float64,magnitudes:b=-max] @e2f16d08: grad:a wrong inf 0.5x 15 misplaced (nan=15 at=bff5)
    atan2/edge[float64,magnitudes:b=huge] @76eaacc7: grad:a wrong 1.55e-160 4.09e+14x (off=33)
    atan2/edge[float64,magnitudes:b=max] @598039bd: grad:a wrong inf 0.5x 15 misplaced (nan=15 at=bff5)
    atan2/edge[float64,magnitudes:huge&huge] @bca18d1f: grad:a wrong 7.67e-161 3.02e+14x (off=33), grad:b wrong 6.71e-161 2.95e+14x (off=33)
    atan2/edge[float64,magnitudes:huge&tiny] @79680830: grad:b wrong 1.55e-160 3.02e+14x (off=33)
    atan2/edge[float64,magnitudes:max&max] @7fbbe873: grad:a wrong inf 0.5x 5 misplaced (nan=5 at=5734), grad:b wrong inf 0.5x 11 misplaced (nan=11 at=3bdd)
    atan2/edge[float64,magnitudes:tiny&huge] @89ca1e96: grad:a wrong 1.36e-160 4.04e+14x (off=33)
    atan2/edge[float64,magnitudes:tiny&tiny] @70bc5b9d: grad:a wrong inf 0.5x 33 misplaced (inf=33 at=9f89), grad:b wrong inf 0.5x 33 misplaced (inf=33 at=5142)
- id: the-gradient-forms-a-b-1
  reason: The gradient forms a**(b - 1) on its own, which overflows for a tiny base although its product with b and the upstream gradient is within range.
  version: 2.13.0+cpu
  cases:
    pow/edge[bfloat16,magnitudes:a=min] @f3999f6b: grad:a wrong inf 1.87x 1 misplaced (inf=1 off=3 at=f28a sum=0/0/3.02)
    pow/edge[float32,magnitudes:a=min] @2b771c53: grad:a wrong inf 0.5x 1 misplaced (inf=1 at=f28a)
    pow/edge[float32,tails:a~1e-20] @b7a5caca: grad2:a wrong inf 0.5x 2 misplaced (inf=2 at=7f4a)
- id: the-gradient-is-0-for-a
  reason: The gradient is 0 for a negative exponent, since 2 to that power is taken in integers.
  link: https://github.com/pytorch/pytorch/issues/196680
  version: 2.13.0+cpu
  cases:
    ldexp/edge @8a3f3cca: grad:a wrong 0.212 5.08e+05x (off=17 sum=166.23/-14.4/0.02)
    ldexp/edge[derivatives:second] @f63ff687: grad:a wrong 0.212 5.08e+05x (off=17 sum=166.23/-14.4/0.02)
    ldexp/edge[special:a=-0] @2d0ef5f4: grad:a wrong 0.212 5.08e+05x (off=17 sum=166.23/-14.4/0.02)
    ldexp/edge[special:a=0] @e5e04090: grad:a wrong 0.212 5.08e+05x (off=17 sum=166.23/-14.4/0.02)
    ldexp/edge[special:a=some-nan] @e335b924: grad:a wrong 0.212 5.08e+05x (off=16 sum=158.89/-23.99/0.02)
    ldexp/ordinary[bfloat16] @46288c82: grad:a imprecise 0.457 15.4x (off=14 sum=25.79/-15.97/1.9)
    ldexp/ordinary[float16] @3446d767: grad:a imprecise 0.457 107x (off=14 sum=42.83/-25.48/0.67)
    ldexp/ordinary[float32] @8a3f3cca: grad:a wrong 0.457 5.05e+05x (off=14 sum=127.94/-77.27/0.02)
    ldexp/ordinary[float64] @7cef61c2: grad:a wrong 0.457 2.71e+14x (off=14 sum=386.1/-236.21/0.02)
    ldexp/torch-196680 @5f906741: grad:a wrong 0.167 4.81e+05x (off=1 sum=7.87/14.2/0.02)
- id: the-gradient-is-float32-s-1
  reason: The gradient is float32's 1/6, so in float64 it has only about 8 right digits.
  version: 2.13.0+cpu
  cases:
    hardsigmoid/edge[float64,derivatives:second] @bd726a60: grad:x imprecise 7.23e-09 9.29e+06x (off=16 sum=222.1/57.73/0.02)
    hardsigmoid/edge[float64,magnitudes:x=min] @68b2b882: grad:x imprecise 7.39e-09 9.29e+06x (off=33 sum=446.48/-47.59/0.02)
    hardsigmoid/edge[float64,magnitudes:x=tiny] @fda3d7cf: grad:x imprecise 7.39e-09 9.29e+06x (off=33 sum=446.48/-47.59/0.02)
    hardsigmoid/edge[float64,special:x=-0] @1d731485: grad:x imprecise 7.39e-09 9.29e+06x (off=33 sum=446.48/-47.59/0.02)
    hardsigmoid/edge[float64,special:x=0] @3dbe939f: grad:x imprecise 7.39e-09 9.29e+06x (off=33 sum=446.48/-47.59/0.02)
    hardsigmoid/edge[float64,structure:halves] @9abd6ae7: grad:x imprecise 7.39e-09 9.29e+06x (off=33 sum=446.48/-47.59/0.02)
    hardsigmoid/edge[float64,structure:minus-one] @e0eb8739: grad:x imprecise 7.39e-09 9.29e+06x (off=33 sum=446.48/-47.59/0.02)
    hardsigmoid/edge[float64,structure:minus-whole] @07714f1b: grad:x imprecise 7.19e-09 9.29e+06x (off=7 sum=103.54/-71.96/0.02)
    hardsigmoid/edge[float64,structure:one] @b182a319: grad:x imprecise 7.39e-09 9.29e+06x (off=33 sum=446.48/-47.59/0.02)
    hardsigmoid/edge[float64,structure:whole] @a588bf78: grad:x imprecise 7.19e-09 9.29e+06x (off=7 sum=103.54/-71.96/0.02)
    hardsigmoid/edge[float64,tails:grid-1..1] @87a7cc9a: grad:x imprecise 7.41e-09 9.36e+06x (off=257 sum=3454.24/246.29/0.02)
    hardsigmoid/edge[float64,tails:grid-9..-1] @e4172b8d: grad:x imprecise 7.39e-09 9.36e+06x (off=64 sum=866.72/42.04/0.02)
    hardsigmoid/edge[float64,tails:grid1..9] @1ad661a5: grad:x imprecise 7.39e-09 9.36e+06x (off=64 sum=866.72/42.04/0.02)
    hardsigmoid/edge[float64,tails:x~0.0001] @1d545b7e: grad:x imprecise 7.39e-09 9.29e+06x (off=33 sum=446.48/-47.59/0.02)
    hardsigmoid/edge[float64,tails:x~1e-20] @4d6a14a9: grad:x imprecise 7.39e-09 9.29e+06x (off=33 sum=446.48/-47.59/0.02)
    hardsigmoid/edge[float64] @5ff6cc63: grad:x imprecise 7.23e-09 9.29e+06x (off=16 sum=222.1/57.73/0.02)
- id: the-gradient-multiplies-the-upstream-gradient
  reason: The gradient multiplies the upstream gradient by the input before dividing by the result, which overflows near the dtype's maximum although the slope is at most 1.
  version: 2.13.0+cpu
  cases:
    hypot/edge[bfloat16,magnitudes:a=-max] @6c044373: grad:a wrong inf 0.5x 11 misplaced (inf=11 at=64da)
    hypot/edge[bfloat16,magnitudes:a=max] @955f3384: grad:a wrong inf 0.5x 11 misplaced (inf=11 at=5619)
    hypot/edge[bfloat16,magnitudes:b=-max] @dc314058: grad:b wrong inf 0.5x 11 misplaced (inf=11 at=64da)
    hypot/edge[bfloat16,magnitudes:b=max] @02a09443: grad:b wrong inf 0.5x 11 misplaced (inf=11 at=5619)
    hypot/edge[float16,magnitudes:a=-max] @3ab80d83: grad:a wrong inf 0.5x 11 misplaced (inf=11 at=64da)
    hypot/edge[float16,magnitudes:a=max] @2a0fcd56: grad:a wrong inf 0.5x 11 misplaced (inf=11 at=5619)
    hypot/edge[float16,magnitudes:b=-max] @bf8e2e65: grad:b wrong inf 0.5x 11 misplaced (inf=11 at=64da)
    hypot/edge[float16,magnitudes:b=max] @1ed4d716: grad:b wrong inf 0.5x 11 misplaced (inf=11 at=5619)
    hypot/edge[float32,magnitudes:a=-max] @0358cb70: grad:a wrong inf 0.5x 12 misplaced (inf=12 at=cfb4)
    hypot/edge[float32,magnitudes:a=max] @221f52e7: grad:a wrong inf 0.5x 12 misplaced (inf=12 at=70b5)
    hypot/edge[float32,magnitudes:b=-max] @3c3baab7: grad:b wrong inf 0.5x 12 misplaced (inf=12 at=cfb4)
    hypot/edge[float32,magnitudes:b=max] @6d613385: grad:b wrong inf 0.5x 12 misplaced (inf=12 at=70b5)
    hypot/edge[float32,magnitudes:max&max] @3e1e8961: grad:a wrong 3.14e-08 (cause=unequal_derivatives nan=6 odd=3 at=a31d), grad:b wrong inf 0.5x 1 misplaced (inf=1 at=9e26)
    hypot/edge[float64,magnitudes:a=-max] @e846e62d: grad:a wrong inf 0.5x 12 misplaced (inf=12 at=cfb4)
    hypot/edge[float64,magnitudes:a=max] @6e76c5e8: grad:a wrong inf 0.5x 12 misplaced (inf=12 at=70b5)
    hypot/edge[float64,magnitudes:b=-max] @e2f16d08: grad:b wrong inf 0.5x 12 misplaced (inf=12 at=cfb4)
    hypot/edge[float64,magnitudes:b=max] @598039bd: grad:b wrong inf 0.5x 12 misplaced (inf=12 at=70b5)
    hypot/edge[float64,magnitudes:max&max] @7fbbe873: grad:a wrong 1.11e-16 (cause=unequal_derivatives nan=6 odd=3 at=a31d), grad:b wrong inf 0.5x 1 misplaced (inf=1 at=9e26)
- id: the-gradient-multiplies-the-upstream-gradient-2
  reason: The gradient multiplies the upstream gradient by alpha first, which overflows for an alpha at the dtype's maximum although exp(x) would bring it back into range.
  version: 2.13.0+cpu
  cases:
    elu/edge[float32,attributes:alpha=max] @f6fdee42: grad:x wrong inf 0.5x 5 misplaced (inf=5 at=18da)
- id: the-gradient-rounds-alpha-to-float32
  reason: The gradient rounds alpha to float32, so in float64 it has only about 8 right digits.
  version: 2.13.0+cpu
  cases:
    celu/inexact-attribute[float64] @7b3a0d2d: grad:x imprecise 9.23e-09 3.67e+06x (off=17 sum=194.7/-23.93/0.02)
- id: the-gradient-rounds-b-1-to
  reason: The gradient rounds b - 1 to bfloat16, which can change a**(b - 1) by over 10% for a very large or very small base.
  version: 2.13.0+cpu
  cases:
    pow/edge[bfloat16,magnitudes:a=huge] @90106cf4: grad:a negligible 1.33e-05 1.59x (off=2)
    pow/edge[bfloat16,magnitudes:a=tiny] @c6e644b0: grad:a wrong 6.84e+31 1.3x (off=3 sum=0/0/3.02)
- id: the-gradient-squares-x-which-overflows
  reason: The gradient squares x, which overflows, so it is 0 where it should be about 1 / x.
  version: 2.13.0+cpu
  cases:
    acosh/edge[bfloat16,magnitudes:x=huge] @8aded015: grad:x imprecise 1.15e-25 16.3x (off=22)
    acosh/edge[float16,magnitudes:x=huge] @1c7e6c50: grad:x imprecise 0.00104 2.08x (off=9 sum=0.04/-0.06/21.98)
    acosh/edge[float32,magnitudes:x=huge] @d761453c: grad:x imprecise 1.15e-25 5.35e+05x (off=22)
    acosh/edge[float64,magnitudes:x=huge] @71611e59: grad:x imprecise 1.59e-160 2.69e+14x (off=22)
    asinh/edge[bfloat16,magnitudes:x=huge] @8aded015: grad:x imprecise 9.25e-26 16.3x (off=33)
    asinh/edge[float16,magnitudes:x=huge] @1c7e6c50: grad:x imprecise 0.000833 1.68x (off=17 sum=0/0/33.02)
    asinh/edge[float32,magnitudes:x=huge] @d761453c: grad:x imprecise 9.25e-26 5.35e+05x (off=33)
    asinh/edge[float64,magnitudes:x=huge] @71611e59: grad:x imprecise 1.27e-160 2.75e+14x (off=33)
    asinh/jax-40634 @16843f2f: grad:x imprecise 9.6e-26 3.64e+05x (off=1)
- id: the-product-of-a-broadcast-coo
  reason: The product of a broadcast coo tensor and a dense one runs, but its backward pass raises when the dense operand needs a gradient.
  version: 2.13.0+cpu
  cases:
    multiply/edge[float32,sparse:a=coo-broadcast] @173ad5c6: grad:a raised (error=c69a01), grad:b raised (error=c69a01)
    multiply/torch-158861 @0f0a0335: grad:a raised (error=c69a01), grad:b raised (error=c69a01)
- id: the-product-of-a-csr-and
  reason: 'The product of a csr and a dense tensor runs, but its backward pass fails an internal check: the dense operand''s gradient comes out as csr.'
  version: 2.13.0+cpu
  cases:
    multiply/edge[float32,sparse:a=csr] @10648a75: grad:a raised (error=66695d), grad:b raised (error=66695d)
- id: the-second-derivative-is-computed-as
  reason: The second derivative is computed as s * (1 - s) of a sigmoid s, which cancels to 0 as s nears 1.
  version: 2.13.0+cpu
  cases:
    log_sigmoid/edge[float32,structure:whole] @d8835198: grad2:x negligible 8.37e-08 3.9x (off=12)
    log_sigmoid/edge[float32,tails:grid1..9] @d4bae891: grad2:x negligible 1.39e-07 41.4x (off=91)
    log_sigmoid/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x imprecise 1.11e-07 5.3e+04x (off=82)
    log_sigmoid/edge[float32,tails:x=10] @1aee076f: grad2:x imprecise 9.37e-08 132x (off=33)
    log_sigmoid/edge[float32,tails:x=17] @c5b9400f: grad2:x imprecise 8.71e-08 4.31e+04x (off=33)
    log_sigmoid/edge[float32,tails:x=45] @0cf16953: grad2:x imprecise 6.02e-20 2.11e+04x (off=33)
    log_sigmoid/edge[float64,structure:whole] @a588bf78: grad2:x negligible 2.22e-16 16.2x (off=12)
    log_sigmoid/edge[float64,tails:grid1..9] @1ad661a5: grad2:x negligible 2.8e-16 50.1x (off=100)
    log_sigmoid/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x imprecise 2.53e-16 1.23e+13x (off=160)
    log_sigmoid/edge[float64,tails:x=10] @feed4dc1: grad2:x imprecise 1.12e-16 79.9x (off=33)
    log_sigmoid/edge[float64,tails:x=17] @b052859d: grad2:x imprecise 2.53e-16 6.73e+04x (off=33)
    log_sigmoid/edge[float64,tails:x=45] @875fcceb: grad2:x imprecise 6.02e-20 1.12e+13x (off=33)
    softplus/edge[float32,structure:whole] @d8835198: grad2:x negligible 7.37e-08 3.91x (off=12)
    softplus/edge[float32,tails:grid1..9] @d4bae891: grad2:x negligible 1.3e-07 43x (off=92)
    softplus/edge[float32,tails:x=10] @1aee076f: grad2:x imprecise 9e-08 134x (off=33)
    softplus/edge[float32,tails:x=17] @c5b9400f: grad2:x imprecise 7.12e-08 4.33e+04x (off=33)
    softplus/edge[float64,structure:whole] @a588bf78: grad2:x negligible 1.83e-16 16.4x (off=12)
    softplus/edge[float64,tails:grid1..9] @1ad661a5: grad2:x negligible 2.39e-16 50.1x (off=100)
    softplus/edge[float64,tails:x=10] @feed4dc1: grad2:x imprecise 1.07e-16 81.9x (off=33)
    softplus/edge[float64,tails:x=17] @b052859d: grad2:x imprecise 2.07e-16 6.73e+04x (off=33)
- id: the-second-derivative-is-made-from
  reason: The second derivative is made from the rounded tanh, as 1 - y * y, which cancels in the tails.
  version: 2.13.0+cpu
  cases:
    tanhshrink/tails[tails:grid-9..-1] @e4172b8d: grad2:x imprecise 3.84e-16 2.8e+04x (off=169)
    tanhshrink/tails[tails:grid1..9] @1ad661a5: grad2:x imprecise 3.84e-16 2.8e+04x (off=169)
    tanhshrink/tails[tails:grid9..1e4] @1aadf309: grad2:x imprecise 3.04e-16 1.26e+13x (off=135)
    tanhshrink/tails[tails:x=-10] @b85fbfc0: grad2:x imprecise 2.93e-16 2.07e+05x (off=33)
    tanhshrink/tails[tails:x=-17] @1caf7662: grad2:x imprecise 2.26e-16 1.65e+11x (off=33)
    tanhshrink/tails[tails:x=-45] @a45947a6: grad2:x imprecise 1.3e-38 5.62e+12x (off=33)
    tanhshrink/tails[tails:x=10] @feed4dc1: grad2:x imprecise 2.93e-16 2.07e+05x (off=33)
    tanhshrink/tails[tails:x=17] @b052859d: grad2:x imprecise 2.26e-16 1.65e+11x (off=33)
    tanhshrink/tails[tails:x=45] @875fcceb: grad2:x imprecise 1.3e-38 5.62e+12x (off=33)
- id: the-second-derivative-is-nan-once
  reason: The second derivative is NaN once exp(x) overflows, where it is 0.
  version: 2.13.0+cpu
  cases:
    mish/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x wrong inf 5.29e+04x 173 misplaced (nan=173 off=59 at=10d7)
    mish/edge[float32,tails:x=1000] @1a20ac65: grad2:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    mish/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x wrong inf 1.3e+13x 97 misplaced (nan=97 off=135 at=62e3 sum=0/0/8.02)
    mish/edge[float64,tails:x=1000] @a9160673: grad2:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: the-second-derivative-is-nan-where
  reason: The second derivative is NaN where exp(|a - b|) overflows, and should be 0.
  version: 2.13.0+cpu
  cases:
    logaddexp/edge[float32,tails:a=-1000] @652c5613: grad2:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5), grad2:b wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    logaddexp/edge[float32,tails:a=1000] @5be7af47: grad2:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5), grad2:b wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    logaddexp/edge[float32,tails:b=-1000] @d6e3e386: grad2:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5), grad2:b wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    logaddexp/edge[float32,tails:b=1000] @b2ba18be: grad2:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5), grad2:b wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    logaddexp/tails[float64,tails:a=-1000] @bc3568ca: grad2:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5), grad2:b wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    logaddexp/tails[float64,tails:a=1000] @6fcbebdd: grad2:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5), grad2:b wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    logaddexp/tails[float64,tails:b=-1000] @4abbd4a6: grad2:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5), grad2:b wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    logaddexp/tails[float64,tails:b=1000] @c10d9fb0: grad2:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5), grad2:b wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: the-second-derivative-of-sinc-at
  reason: The second derivative of sinc at 0 is not -pi^2 / 3.
  version: 2.13.0+cpu
  cases:
    sinc/edge[special:x=-0] @5e2560cf: grad2:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    sinc/edge[special:x=0] @032d1735: grad2:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: the-second-derivative-passes-through-the
  reason: The second derivative passes through the subnormal square of 1 / (1 + exp(|a - b|)) in the tails, and loses most digits.
  version: 2.13.0+cpu
  cases:
    logaddexp/edge[float32,tails:a=-45] @a579ee49: grad2:a negligible 2.11e-25 3.1x (off=2), grad2:b negligible 2.11e-25 3.1x (off=2)
    logaddexp/edge[float32,tails:a=45] @83c6bee7: grad2:a negligible 2.34e-25 47.7x (off=4), grad2:b negligible 2.34e-25 47.7x (off=4)
    logaddexp/edge[float32,tails:b=-45] @d14a03dd: grad2:a negligible 2.41e-25 5.81x (off=1), grad2:b negligible 2.41e-25 5.81x (off=1)
    logaddexp/edge[float32,tails:b=45] @15d5e006: grad2:a negligible 4.68e-25 11.7x (off=3), grad2:b negligible 4.68e-25 11.7x (off=3)
- id: the-second-derivatives-through-the-exponent
  reason: The second derivatives through the exponent's gradient are NaN at a base of 0, also for exponents above 1, where they are 0.
  version: 2.13.0+cpu
  cases:
    pow/edge[float32,special:a=-0] @b19273be: grad2:a wrong inf 0.5x 2 misplaced (nan=2 at=5854), grad2:b wrong inf 0.5x 7 misplaced (nan=7 at=c552)
    pow/edge[float32,special:a=0] @ef6e41d4: grad2:a wrong inf 0.5x 2 misplaced (nan=2 at=5854), grad2:b wrong inf 0.5x 7 misplaced (nan=7 at=c552)
    pow/edge[float32,structure:zero&whole] @f792b6cb: grad2:a wrong inf 0.5x 22 misplaced (nan=22 at=e77b), grad2:b wrong inf 0.5x 22 misplaced (nan=22 at=e77b)
    pow/edge[float64,special:a=-0] @10f46e59: grad2:a wrong inf 0.5x 2 misplaced (nan=2 at=5854), grad2:b wrong inf 0.5x 7 misplaced (nan=7 at=c552)
    pow/edge[float64,special:a=0] @301102d3: grad2:a wrong inf 0.5x 2 misplaced (nan=2 at=5854), grad2:b wrong inf 0.5x 7 misplaced (nan=7 at=c552)
    pow/edge[float64,structure:zero&whole] @11b8ef41: grad2:a wrong inf 0.5x 22 misplaced (nan=22 at=e77b), grad2:b wrong inf 0.5x 22 misplaced (nan=22 at=e77b)
- id: the-slope-is-computed-as-y
  reason: The slope is computed as y / a, so its own derivative is a rounding error in place of 0.
  version: 2.13.0+cpu
  cases:
    copysign/edge[special:b=-0] @3466c32b: grad2:a imprecise 2.38e-07 1.27e+30x (off=11)
    copysign/edge[special:b=0] @f8bbc450: grad2:a imprecise 2.38e-07 1.27e+30x (off=11)
    copysign/edge[structure:equal] @120ce70a: grad2:a imprecise 4.77e-07 2.54e+30x (off=7)
    copysign/edge[structure:whole&zero] @6f954418: grad2:a imprecise 2.98e-08 1.58e+29x (off=3)
    copysign/edge[structure:whole] @ce4b79af: grad2:a imprecise 2.98e-08 1.58e+29x (off=3)
    copysign/forms[forward_mode:jvp] @f8362741: grad2:a imprecise 1.19e-07 6.34e+29x (off=6)
- id: the-slope-of-erfcx-is-computed
  reason: The slope of erfcx is computed as 2 * x * y - 2 / sqrt(pi), which cancels in the right tail, and overflows near the largest number.
  version: 2.13.0+cpu
  cases:
    erfcx/edge[magnitudes:x=exp-limit] @f808d51e: grad:x imprecise 7.03e-08 217x (off=33)
    erfcx/edge[magnitudes:x=max] @d18417ba: grad:x wrong inf 0.5x 33 misplaced (inf=33 at=7221)
    erfcx/tails[tails:grid1..9] @1ad661a5: grad2:x imprecise 1.05e-14 572x (off=208 sum=0.65/-0.41/70.42), grad:x imprecise 8.05e-16 11.2x (off=93)
    erfcx/tails[tails:grid9..1e4] @1aadf309: grad2:x imprecise 5.26e-12 2.75e+14x (off=257 sum=528.76/-62.93/77.92), grad:x imprecise 4.43e-16 4.96e+06x (off=253)
    erfcx/tails[tails:x=1000] @a9160673: grad2:x imprecise 8.15e-14 5.08e+09x (off=33 sum=27.79/-1.78/19.23), grad:x imprecise 2.77e-17 6.06e+03x (off=33)
    erfcx/tails[tails:x=10] @feed4dc1: grad2:x imprecise 2.68e-15 150x (off=33 sum=0/0/3.02), grad:x imprecise 9.02e-17 2.04x (off=30)
    erfcx/tails[tails:x=17] @b052859d: grad2:x imprecise 6.55e-15 3.11e+03x (off=33 sum=0/0/17.02), grad:x imprecise 2.06e-16 12x (off=33)
    erfcx/tails[tails:x=45] @875fcceb: grad2:x imprecise 9.7e-15 1.12e+05x (off=33 sum=0.9/-0.65/30.29), grad:x imprecise 1.17e-16 82.7x (off=33)
    erfcx/tails[tails:x=709] @af7846dc: grad2:x imprecise 2.85e-13 1.24e+10x (off=33 sum=94.13/-16.38/2.29), grad:x imprecise 2.19e-16 2.47e+04x (off=33)
- id: the-slope-of-log_ndtr-is-computed
  reason: The slope of log_ndtr is computed as the exponential of -x * x / 2 - y, which cancels in the left tail.
  version: 2.13.0+cpu
  cases:
    log_ndtr/edge[magnitudes:x=-exp-limit] @9fcaa2e1: grad:x wrong 0.0615 294x (off=33 sum=144.02/27.87/0.47)
    log_ndtr/edge[magnitudes:x=-max] @b0411059: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    log_ndtr/edge[magnitudes:x=huge] @d761453c: grad:x wrong inf 0.5x 11 misplaced (nan=11 at=0586)
    log_ndtr/tails[tails:grid-9..-1] @e4172b8d: grad2:x imprecise 2.2e-12 235x (off=193 sum=341.74/-19.03/83.19), grad:x imprecise 1.97e-13 4.03x (off=31 sum=1.34/-0.39/66.26)
    log_ndtr/tails[tails:x=-1000] @92769839: grad2:x wrong 7.92e-05 8.22e+09x (off=33 sum=723.47/226.66/0.02), grad:x imprecise 5.62e-08 9.05e+03x (off=33 sum=266.42/20.79/0.03)
    log_ndtr/tails[tails:x=-10] @b85fbfc0: grad2:x imprecise 3.42e-12 413x (off=33 sum=146.51/45.77/0.48), grad:x imprecise 2.29e-13 3.99x (off=28 sum=7.95/2.3/26.9)
    log_ndtr/tails[tails:x=-17] @1caf7662: grad2:x imprecise 1.23e-11 1.5e+03x (off=33 sum=203.56/63.68/0.09), grad:x imprecise 6.39e-13 4.56x (off=33 sum=20.8/1.91/17.95)
    log_ndtr/tails[tails:x=-45] @a45947a6: grad2:x imprecise 5.18e-10 5.91e+04x (off=33 sum=300.94/96.55/0.03), grad:x imprecise 1.02e-11 29.3x (off=33 sum=45.79/-2.59/14.12)
    log_ndtr/tails[tails:x=-709] @8453a922: grad2:x wrong 3.95e-05 5.32e+09x (off=33 sum=672.78/209.14/0.02), grad:x imprecise 3.95e-08 1.04e+04x (off=33 sum=241.85/21.46/0.05)
    log_ndtr/wide @5f5f1f4a: grad2:x wrong 0.000681 133x (off=96 sum=141.48/-34.01/47), grad:x imprecise 6.4e-05 1.8x (off=8 sum=0/0/24.02)
- id: the-tanh-approximation-computes-1-tanh
  reason: The tanh approximation computes 1 + tanh(u) and its derivatives from the saturated tanh, which cancels in the tails.
  version: 2.13.0+cpu
  cases:
    gelu/approximate[float32,tails:grid-9..-1] @b0608482: y imprecise 1.24e-07 2.79e+04x (off=182), grad2:x imprecise 5.07e-07 3.31e+03x (off=172), grad:x imprecise 9.15e-07 2.96e+04x (off=182)
    gelu/approximate[float32,tails:grid1..9] @6187d5a9: grad2:x imprecise 5.07e-07 3.31e+03x (off=172)
    gelu/approximate[float32,tails:grid9..1e4] @9d7efd22: grad2:x imprecise 1.79e-28 119x (off=4)
    gelu/approximate[float32,tails:x=-10] @02690376: grad2:x imprecise 2.01e-36 9.28x (off=17), grad:x imprecise 3.78e-36 20x (off=17)
    gelu/approximate[float32,tails:x=10] @393671b3: grad2:x imprecise 2.01e-36 9.28x (off=17)
    gelu/approximate[float64,tails:grid-9..-1] @05cde7eb: y imprecise 2.74e-16 4.61e+12x (off=180), grad2:x imprecise 1.84e-15 1.84e+11x (off=173 sum=0/0/1.02), grad:x imprecise 4.52e-15 4.74e+12x (off=181 sum=0/0/8.02)
    gelu/approximate[float64,tails:grid1..9] @6716e06e: grad2:x imprecise 1.84e-15 1.84e+11x (off=173 sum=0/0/1.02)
    gelu/approximate[float64,tails:grid9..1e4] @dc2c2aeb: grad2:x imprecise 1.79e-28 6.41e+10x (off=31)
    gelu/approximate[float64,tails:x=-10] @a5c8f741: y imprecise 1.2e-37 2.27e+12x (off=33), grad2:x imprecise 2.01e-36 3.98e+10x (off=33), grad:x imprecise 3.78e-36 2.3e+12x (off=33)
    gelu/approximate[float64,tails:x=-17] @21b282be: y imprecise 1.58e-163 4.05e+11x (off=33), grad2:x imprecise 4.39e-162 1.5e+09x (off=33), grad:x imprecise 1.38e-161 4.06e+11x (off=33)
    gelu/approximate[float64,tails:x=10] @0189b1d4: grad2:x imprecise 2.01e-36 3.98e+10x (off=33)
    gelu/approximate[float64,tails:x=17] @16a648c4: grad2:x imprecise 4.39e-162 1.5e+09x (off=33)
- id: the-tanh-approximation-s-gradient-is
  reason: The tanh approximation's gradient is NaN once a power of x overflows, where it is 0 or 1.
  version: 2.13.0+cpu
  cases:
    gelu/approximate[float32,magnitudes:x=-max] @fad838a4: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float32,magnitudes:x=huge] @10c0e946: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float32,magnitudes:x=max] @79ee9076: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float64,magnitudes:x=-max] @15033b1b: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float64,magnitudes:x=huge] @377f4516: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float64,magnitudes:x=max] @9c9d6233: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: the-vector-loop-gives-an-infinity
  reason: The vector loop gives an infinity from |x| = 89 in float32, as the documentation warns, although the result is finite up to 89.4. The scalar tail is right.
  version: 2.13.0+cpu
  depends_on: cpu
  cases:
    cosh/edge[float32,magnitudes:x=-exp-limit] @9fcaa2e1: y wrong inf 0.5x 16 misplaced (inf=16 at=69ea), grad:x wrong inf 0.5x 11 misplaced (inf=11 at=4f6d)
    cosh/edge[float32,magnitudes:x=exp-limit] @f808d51e: y wrong inf 0.5x 16 misplaced (inf=16 at=69ea), grad:x wrong inf 0.5x 11 misplaced (inf=11 at=7dae)
    cosh/edge[float64,magnitudes:x=-exp-limit] @5d445611: y wrong inf 0.5x 16 misplaced (inf=16 at=69ea), grad:x wrong inf 0.5x 11 misplaced (inf=11 at=4f6d)
    cosh/edge[float64,magnitudes:x=exp-limit] @e9c07a48: y wrong inf 0.5x 16 misplaced (inf=16 at=69ea), grad:x wrong inf 0.5x 11 misplaced (inf=11 at=7dae)
    sinh/edge[float32,magnitudes:x=-exp-limit] @9fcaa2e1: y wrong inf 0.5x 16 misplaced (inf=16 at=3dcb), grad:x wrong inf 0.5x 12 misplaced (inf=12 at=f3c2)
    sinh/edge[float32,magnitudes:x=exp-limit] @f808d51e: y wrong inf 0.5x 16 misplaced (inf=16 at=69ea), grad:x wrong inf 0.5x 12 misplaced (inf=12 at=f3c2)
    sinh/edge[float64,magnitudes:x=-exp-limit] @5d445611: y wrong inf 0.5x 16 misplaced (inf=16 at=3dcb), grad:x wrong inf 0.5x 12 misplaced (inf=12 at=f3c2)
    sinh/edge[float64,magnitudes:x=exp-limit] @e9c07a48: y wrong inf 0.5x 16 misplaced (inf=16 at=69ea), grad:x wrong inf 0.5x 12 misplaced (inf=12 at=f3c2)
- id: the-vectorised-fmod-is-nan-where
  reason: The vectorised fmod is NaN where a / b overflows; the scalar one is right.
  version: 2.13.0+cpu
  depends_on: cpu
  cases:
    fmod/magnitudes[magnitudes:a=-max] @6de97030: y wrong inf 0.5x 17 misplaced (nan=17 at=36c7)
    fmod/magnitudes[magnitudes:a=max] @d5adc6a8: y wrong inf 0.5x 17 misplaced (nan=17 at=36c7)
    fmod/magnitudes[magnitudes:huge&tiny] @64bf1292: y wrong inf 0.5x 32 misplaced (nan=32 at=026a)
- id: the-vectorised-kernel-returns-nan-where
  reason: The vectorised kernel returns NaN where a / b overflows, while the scalar tail returns the right remainder.
  link: https://github.com/pytorch/pytorch/issues/193753
  version: 2.13.0+cpu
  depends_on: cpu
  cases:
    remainder/edge[bfloat16,magnitudes:a=-max] @6c044373: y wrong inf 0.5x 16 misplaced (nan=16 at=5680)
    remainder/edge[bfloat16,magnitudes:a=max] @955f3384: y wrong inf 0.5x 16 misplaced (nan=16 at=5680)
    remainder/edge[float32,magnitudes:a=-max] @0358cb70: y wrong inf 0.5x 16 misplaced (nan=16 at=5680)
    remainder/edge[float32,magnitudes:a=max] @221f52e7: y wrong inf 0.5x 16 misplaced (nan=16 at=5680)
    remainder/edge[float32,magnitudes:huge&tiny] @64bf1292: y wrong inf 0.5x 32 misplaced (nan=32 at=026a)
    remainder/edge[float64,magnitudes:a=-max] @e846e62d: y wrong inf 0.5x 16 misplaced (nan=16 at=5680)
    remainder/edge[float64,magnitudes:a=max] @6e76c5e8: y wrong inf 0.5x 16 misplaced (nan=16 at=5680)
    remainder/edge[float64,magnitudes:huge&tiny] @79680830: y wrong inf 0.5x 32 misplaced (nan=32 at=026a)
    remainder/torch-193753 @725df994: y wrong inf 0.5x 32 misplaced (nan=32 at=026a)
- id: with-the-python-number-0-5
  reason: With the Python number 0.5 or -0.5 as the exponent, pow is sqrt or rsqrt, which differ from it at -inf and -0.
  version: 2.13.0+cpu
  cases:
    pow/edge[float32,scalars:b=-0.5] @b10d7c22: y wrong inf 0.5x 8 misplaced (nan=4 inf=4 at=90fd)
    pow/edge[float32,scalars:b=0.5] @2bd706dd: y wrong inf 0.5x 4 misplaced (nan=4 at=d47d)
- id: x-is-multiplied-by-6-before
  reason: x is multiplied by 6 before it is divided by 6, so near the dtype's maximum the result overflows to inf.
  version: 2.13.0+cpu
  cases:
    hardswish/edge[bfloat16,magnitudes:x=max] @7ec2249f: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc)
    hardswish/edge[float32,magnitudes:x=max] @d18417ba: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc)
    hardswish/edge[float64,magnitudes:x=max] @ce384dda: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc)
marginal:
  erf/edge[bfloat16,magnitudes:x=min] @8145d88a: y pass 5.31e-38 0.544x
  erfcx/edge @4d986261: grad:x pass 5.85e+03 0.958x
  erfcx/edge[special:x=some-nan] @43906630: grad:x pass 5.85e+03 0.958x
  erfcx/ordinary[float64] @3201fb00: grad:x pass 2.84e-14 0.625x
  erfcx/tails @3201fb00: grad:x pass 9.09e-13 0.962x
  expm1/edge[bfloat16,tails:x=-45] @bfebacb0: grad:x pass 4.16e-20 0.656x
  expm1/edge[float16,tails:grid-9..-1] @aab4e7b2: grad:x pass 0.000424 0.606x
  expm1/edge[float64,structure:minus-whole] @07714f1b: grad2:x pass 5.55e-17 0.687x, grad:x pass 5.55e-17 0.714x
  gelu/approximate[float32,tails:x=-10] @02690376: y pass 1.2e-37 0.64x
  gelu/approximate[float64,tails:grid1..9] @6716e06e: grad:x pass 4.44e-15 0.681x
  gelu/edge[bfloat16,tails:grid-9..-1] @90f49e27: y pass 0.000344 0.867x, grad:x pass 0.00047 0.749x
  gelu/edge[float32,layouts:x=channels_last] @16c5b75c: y pass 1.7e-07 0.598x
  gelu/edge[float32,layouts:x=offset] @38ee0b5d: grad:x pass 1.77e-07 0.508x
  gelu/edge[float32,layouts:x=transposed] @48a1acfa: y pass 1.53e-07 0.598x
  glu/edge[attributes:axis=-2] @82b76835: grad:x pass 1.88e-07 0.769x
  glu/edge[attributes:axis=0] @01f5e1d5: grad:x pass 1.88e-07 0.769x
  glu/ordinary[float16] @dc5ecfb9: grad:x pass 0.000874 0.505x
  glu/ordinary[float64] @0c92e843: grad:x pass 2.78e-16 0.669x
  pow/edge[float32,tails:a~1e-20] @b7a5caca: grad2:b pass 8.16e+24 0.62x
  sigmoid/edge[bfloat16,tails:x=45] @6657059a: grad:x pass 4.27e-20 0.656x
  sigmoid/edge[float16,tails:grid1..9] @877f4cd9: grad:x pass 0.00032 0.593x
  silu/edge[float32,magnitudes:x=-exp-limit] @9fcaa2e1: y pass 1.59e-37 0.846x
  silu/edge[float64,tails:grid9..1e4] @1aadf309: grad:x pass 4.44e-15 0.902x
  sinc/ordinary[float64] @3201fb00: grad:x pass 9.99e-16 0.62x
  softplus/attribute[float32] @6d23bde5: grad2:x pass 3.7e-07 0.679x
  softsign/edge[bfloat16,tails:grid-9..-1] @90f49e27: grad:x pass 0.00172 0.653x
  softsign/edge[bfloat16,tails:grid1..9] @25f58077: grad:x pass 0.00172 0.653x
  softsign/edge[float32,tails:x=-17] @ccaaeb36: grad:x pass 8.97e-09 0.56x
  softsign/edge[float32,tails:x=17] @c5b9400f: grad:x pass 8.97e-09 0.56x
  softsign/edge[float64,tails:x=-17] @1caf7662: grad:x pass 1.04e-17 0.613x
  softsign/edge[float64,tails:x=17] @b052859d: grad:x pass 1.04e-17 0.613x
  tanhshrink/ordinary[float32] @4d986261: grad:x pass 1.39e-07 0.827x
capabilities:
  abs:
    grad: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32 float64 rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 int32 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  acos:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 7f7b44 dc7bd7
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  acosh:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 04eb25 7f7b44
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  add:
    grad: alpha bfloat16 by=a by=b empty float16 float32 float32+a.coo2+b.coo2 float32+a.csr2+b.csr2 float32+a.csr2+b.dense2 float32+a.row_sparse2+b.row_sparse2 float32+float64 float32+int32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    lacks: 34e171 d30407
    output: alpha bfloat16 bool by=a by=b empty float16 float32 float32+a.coo2+b.coo2 float32+a.csr2+b.csr2 float32+a.csr2+b.dense2 float32+a.row_sparse2+b.row_sparse2 float32+float64 float32+int32 float64 forward_mode=true int32 int64 int8 int8+uint8 into=a into=b into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  addcdiv:
    grad: bfloat16 by=a by=b by=x float16 float32 float64 forward_mode=true rank=1 rank=3 same_as=x value
    grad2 jvp jvp2: by=a by=b by=x float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b by=x float16 float32 float64 forward_mode=true into=a into=new into=x layout=strided rank=1 rank=2 rank=3 same_as=x value
  addcmul:
    grad: bfloat16 by=a by=b by=x float16 float32 float64 forward_mode=true rank=1 rank=3 same_as=x value
    grad2 jvp jvp2: by=a by=b by=x float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b by=x float16 float32 float64 forward_mode=true into=a into=new into=x layout=strided rank=1 rank=2 rank=3 same_as=x value
  asin:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 34e171 d30407
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  asinh:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 7f7b44 d30407
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  atan:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 34e171 d30407
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  atan2:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true into=a into=b into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a
  atanh:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 0341fa 7f7b44
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  ceil:
    grad: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32 float64 rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 int32 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  celu:
    grad: alpha bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: alpha bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 32f201 7f7b44 ead36b
    output: alpha bfloat16 by=x empty float16 float32 float64 forward_mode=true into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  clip:
    grad: bfloat16 by=x empty float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed max min rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 max min rank=1
    lacks: 7f7b44 e05a13
    output: bfloat16 by=x empty float16 float32 float64 int32 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed max min rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  copysign:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=1 rank=2 rank=3 scalar
    grad2: by=a by=b float32 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true into=a into=b into=new layout=strided rank=1 rank=2 rank=3 same_as=a scalar
  cos:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 7f7b44 c577d6
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  cosh:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 7f7b44 c3c2bf
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  divide:
    grad: bfloat16 by=a by=b empty float16 float32 float32+float64 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float32+float64 float64 forward_mode=true int32 int64 int8 into=a into=b into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  elu:
    grad: alpha bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: alpha bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 32f201 7353fa 7f7b44
    output: alpha bfloat16 by=x empty float16 float32 float64 forward_mode=true into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  entr:
    grad output: bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
  erf:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 7f7b44 afb43c
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  erfc:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 7f7b44 d01fdd
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  erfcx:
    grad output: by=x float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
    lacks: 4b8389 c9c4ee
  erfinv:
    grad output: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
  exp:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 7f7b44 afb43c
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  exp2:
    grad output: bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
  expm1:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 34e171 d30407
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  floor:
    grad: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32 float64 rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 int32 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  floor_divide:
    lacks: 81204c f5754c
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true int32 int32+int64 int64 int8 into=a into=b into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  fmax:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=1 rank=2 rank=3 same_as=a
    grad2: by=a by=b float32 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true int64 rank=1 rank=2 rank=3 same_as=a
  fmin:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=1 rank=2 rank=3 same_as=a
    grad2: by=a by=b float32 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true int64 rank=1 rank=2 rank=3 same_as=a
  fmod:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=1 rank=2 rank=3 scalar
    grad2: by=a by=b float32 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true int64 into=a into=b into=new layout=strided rank=1 rank=2 rank=3 same_as=a scalar
  gelu:
    grad: approximate=tanh bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: approximate=tanh by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 7f7b44 efa12b
    output: approximate=tanh bfloat16 by=x empty float16 float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  glu:
    grad output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=1 rank=2
    grad2: by=x float32 rank=2
    jvp: by=x float32 forward_mode=true rank=1
  hardshrink:
    grad output: bfloat16 by=x empty float16 float32 float64 forward_mode=true lambd rank=0 rank=1 rank=3
    grad2: by=x float32 rank=1
    jvp: by=x float32 forward_mode=true rank=1
  hardsigmoid:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    jvp: by=x float32 forward_mode=true rank=1
    lacks: 46c1d1 7f7b44 cf089c d89669 fafe2d
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  hardswish:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 62c3ec abf95a b5886d
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  hardtanh:
    grad output: bfloat16 by=x empty float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed max_val min_val rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 rank=1
    lacks: 1740c0 a261f4
  heaviside:
    lacks: c927a6
    output: bfloat16 by=a by=b empty float16 float32 float64 int64 rank=1 rank=2 rank=3
  hypot:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true into=a into=b into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a
  ldexp:
    grad output: bfloat16+int64 by=a float16+int64 float32+int32 float32+int64 float64+int64 rank=1
    grad2: by=a float32+int64 rank=1
  leaky_relu:
    grad output: bfloat16 by=x empty float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed negative_slope rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 negative_slope rank=1
    lacks: 2456fe 7f7b44
  lerp:
    grad: bfloat16 by=a by=b by=weight empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3 scalar
    grad2 jvp jvp2: by=a by=b by=weight float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b by=weight empty float16 float32 float64 forward_mode=true into=a into=b into=new layout=strided rank=0 rank=1 rank=2 rank=3 same_as=a scalar
  lgamma:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 47a6a5 7f7b44
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  log:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 04548c 7f7b44
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  log10:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 7f7b44 ce1f73
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  log1p:
    grad: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  log2:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 1473b6 7f7b44
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  log_ndtr:
    grad output: by=x float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
    lacks: 083b25 96ed6a
  log_sigmoid:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 0a3e02 2131b2
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  logaddexp:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true into=a into=b into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a
  logit:
    grad: bfloat16 by=x eps float16 float32 float64 forward_mode=true rank=1
    grad2: by=x float32 rank=1
    jvp: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x eps float16 float32 float64 forward_mode=true into=new into=x layout=strided rank=1 rank=2
  maximum:
    grad: bfloat16 by=a by=b empty float16 float32 float32+float64 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 bool by=a by=b empty float16 float32 float32+float64 float64 forward_mode=true int32 int64 int8 int8+uint8 into=a into=b into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a uint8
  minimum:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 bool by=a by=b empty float16 float32 float64 forward_mode=true int32 int64 int8 into=a into=b into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a uint8
  mish:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 3c7dce 3fb0a4 7f7b44
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  multiply:
    grad: bfloat16 by=a by=b empty float16 float32 float32+a.coo2+b.coo2 float32+a.coo2+b.dense2 float32+a.csr2+b.csr2 float32+a.row_sparse2+b.dense2 float32+a.row_sparse2+b.dense2+unlike float32+a.row_sparse2+b.row_sparse2 float32+float64 float32+int32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    lacks: efb17a
    output: bfloat16 bool by=a by=b empty float16 float32 float32+a.coo2+b.coo2 float32+a.coo2+b.dense2 float32+a.coo2+b.dense2+unlike float32+a.csr2+b.csr2 float32+a.csr2+b.dense2 float32+a.row_sparse2+b.dense2 float32+a.row_sparse2+b.dense2+unlike float32+a.row_sparse2+b.row_sparse2 float32+float64 float32+int32 float64 forward_mode=true int32 int64 int8 into=a into=b into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  nan_to_num:
    grad: bfloat16 by=x empty float16 float32 float64 nan neginf posinf rank=0 rank=1 rank=3
    grad2: by=x float32 rank=1
    output: bfloat16 by=x empty float16 float32 float64 int64 into=new into=x layout=strided nan neginf posinf rank=0 rank=1 rank=2 rank=3
  ndtr:
    grad output: bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
  ndtri:
    grad output: by=x empty float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
    lacks: 3fca43 c3478d
  negative:
    grad: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32 float64 rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 int32 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  nextafter:
    output: bfloat16 empty float16 float32 float64 rank=1 rank=2 rank=3
  pow:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true int32 int32+int64 int64 into=a into=b into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
  prelu:
    grad output: bfloat16 by=weight by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3 rank=4 rank=5
    grad2: by=weight by=x float32 float64 forward_mode=true rank=4
    jvp jvp2: by=weight by=x float32 forward_mode=true rank=4
    lacks: cca1b1
  reciprocal:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 55fc90 7f7b44
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  relu:
    grad: bfloat16 bfloat16+x.coo1 bfloat16+x.coo2 bfloat16+x.coo4 bfloat16+x.csr2 bfloat16+x.row_sparse2 bfloat16+x.row_sparse3 by=x empty float16 float16+x.coo1 float16+x.coo2 float16+x.coo4 float16+x.csr2 float16+x.row_sparse2 float16+x.row_sparse3 float32 float32+x.coo1 float32+x.coo2 float32+x.coo4 float32+x.csr2 float32+x.row_sparse2 float32+x.row_sparse3 float64 float64+x.coo1 float64+x.coo2 float64+x.coo4 float64+x.csr2 float64+x.row_sparse2 float64+x.row_sparse3 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: e05fa6
    output: bfloat16 bfloat16+x.coo1 bfloat16+x.coo2 bfloat16+x.coo4 bfloat16+x.csr2 bfloat16+x.row_sparse2 bfloat16+x.row_sparse3 by=x empty float16 float16+x.coo1 float16+x.coo2 float16+x.coo4 float16+x.csr2 float16+x.row_sparse2 float16+x.row_sparse3 float32 float32+x.coo1 float32+x.coo2 float32+x.coo4 float32+x.csr2 float32+x.row_sparse2 float32+x.row_sparse3 float64 float64+x.coo1 float64+x.coo2 float64+x.coo4 float64+x.csr2 float64+x.row_sparse2 float64+x.row_sparse3 forward_mode=true int32 int64 int8 into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  relu6:
    grad output: bfloat16 by=x empty float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 rank=1
    lacks: 1740c0 a261f4
  remainder:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    lacks: de55c5
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true int32 int32+int64 int64 int8 into=a into=b into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  round:
    grad: bfloat16 by=x decimals empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32 float64 rank=1
    output: bfloat16 by=x decimals empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 int32 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  rsqrt:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 48d28a 7f7b44
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  selu:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 32f201 7f7b44 f3a95d
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  sigmoid:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 7ad438 7f7b44
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  sign:
    grad: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32 float64 rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 int32 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  silu:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 1d8491 7f7b44 c89346
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  sin:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 7f7b44 c577d6
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  sinc:
    grad output: bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
  sinh:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 7f7b44 c3c2bf
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  softplus:
    grad: beta bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4 threshold
    grad2: beta bfloat16 by=x float16 float32 float64 forward_mode=true rank=1 threshold
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 5c1a05 7f7b44
    output: beta bfloat16 by=x empty float16 float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 threshold
  softshrink:
    grad output: bfloat16 by=x empty float16 float32 float64 forward_mode=true lambd rank=0 rank=1 rank=3
    grad2: by=x float32 rank=1
    jvp: by=x float32 forward_mode=true rank=1
  softsign:
    grad output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 4aa4ff
  sqrt:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 7f7b44 e3507e
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  square:
    grad: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.row_sparse2 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 7f7b44
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.row_sparse2 float64 forward_mode=true int32 int64 int8 into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  subtract:
    grad: alpha bfloat16 by=a by=b empty float16 float32 float32+a.coo2+b.coo2 float32+a.row_sparse2+b.row_sparse2 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    lacks: 7f7b44 d30407
    output: alpha bfloat16 by=a by=b empty float16 float32 float32+a.coo2+b.coo2 float32+a.row_sparse2+b.row_sparse2 float64 forward_mode=true int32 int64 int8 into=a into=b into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  tan:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 7f7b44 d30407
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  tanh:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 69679a 7f7b44
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  tanhshrink:
    grad output: bfloat16 by=x float16 float32 float64 rank=1
    grad2: by=x float32 float64 rank=1
  trunc:
    grad output: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 layout=channels_last layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32 float64 rank=1
  where:
    grad: bfloat16+bool bool+float16 bool+float32 bool+float64 by=a by=b empty layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: bool+float32 bool+float64 by=a by=b rank=1 rank=2
    output: bfloat16+bool bool+float16 bool+float32 bool+float64 bool+int64 by=a by=b empty layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  xlogy:
    grad: bfloat16 by=a by=b float16 float32 float64 forward_mode=true rank=1 scalar
    grad2 jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b float16 float32 float64 forward_mode=true into=a into=b into=new layout=strided rank=1 rank=2 same_as=a scalar
passed:
  abs/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 1d731485 1e637eb9 3dbe939f 4a1cdda4 5e2560cf 9abd6ae7 a588bf78
      b182a319 d48855c3 d8835198
      de3dbf81 e0eb8739 edfa449f
    grad:x y: |
      01a9a4aa 06f66993 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1c7e6c50
      24b4b882 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 30818dd0
      3201fb00
      34a6937d 408766af 43906630
      443144de 4b1d0df0
      4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      791f825b 7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 daf1fed8
      dfce8289 e9baf356 e9c07a48
      eaf42336 ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
  abs/ordinary:
    grad:x y: 4d986261
  abs/whole-numbers:
    y: 525d306d 91252234 aacca034 d4004c95
  acos/edge:
    grad2:x grad:x jvp jvp2 y: 8def21eb
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1bcfbfc7 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e e89f2b6b edde0667 feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      10cea258
      12122547 14474141 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2cc7ea28
      2ef9d6a7 3040e860
      30aae69b 33561748
      34a6937d 3772d4f9 3a1b6ccd 3d6cf912 443144de 448c8cb9 4c86e487 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 693eb357 71611e59 79ffaf24 7b8abfd2 7d968e96 7ec2249f 8145d88a 839be38b 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a0bcebe5 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 b0411059 bc500022 bdff00a4 be46938c bfebacb0
      c2e23aaf c4eee051 cb7cadba ce384dda ce76f375 d18417ba d761453c d8d24ebc d900ceb0
      decca484 e619ddd2 e6d14cc0
      e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fb7308b7 fda3d7cf
    y: 59cc2014 a3ad748f d4af57c5
  acos/ordinary:
    grad:x y: '33561748'
  acosh/edge:
    grad2:x grad:x jvp jvp2 y: 296df4f4
    grad2:x grad:x y: |
      032d1735 0501bf34 064a75e0
      07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 fb78bc73 feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      10cea258
      1423629b 14474141 1a778fe1 211d9169 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2c299f98
      2ef9d6a7 34a6937d 3a1b6ccd 443144de 4c86e487 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 7d968e96 7e1ec95f 7ec2249f 80f22d52 8145d88a 84eef4c9 877f4cd9 885ce366 8c4b01a1 90f49e27 91338df8
      91b809de 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a39df61d a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 ac1dbfd2 b0411059 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c1627f8e c2e23aaf c710f5f8
      ce384dda d18417ba d900ceb0
      de5edc06 e7c0d4b2 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fda3d7cf
    y: 1c7e6c50 6fc63815 71611e59 8aded015 acec9cdf d761453c e9a50f48
  acosh/ordinary:
    grad:x y: f0b6443c
  add/beside-floats:
    grad:b y: af20a1c4
  add/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 10648a75 165fb633 16ee3611 16f08f41 191b15ee 198adf3f 1ba99db2 1c938a06 1d3a6ac5 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4128749d 4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4bc324b0
      4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5c3ee199 5e9fa358
      606ec8cb 637d5c8d 64bf1292 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      701b8016 70bc5b9d 7548cc93 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 822522a8
      865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 934352d6 93ba8700
      94cddda6 955f3384 956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      c9d90035 cb91fd63 cdd9808c ceb2b23b cf5ed62c d5baff12 d7e4a34f db923606 dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e43f62bc e846e62d ecae44bd ed491ed4 ef0d99f5 f129c3b2 f28a03b6 f3999f6b
    grad:a y: 2bb8cb5c 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 1a84a377 44b17f1a 615a939b 7fe7b1a7 d1c5df50
  add/mixed-dtypes:
    grad:a grad:b y: fde1a920
  add/ordinary:
    grad:a grad:b y: 191b15ee
  add/shapes-do-not-broadcast:
    call: be5cecd5
  add/truths:
    y: 8fabf56c
  add/unlike-widths:
    y: d7c0c204
  add/whole-alpha:
    y: 064c2add
  add/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
  addcdiv/broadcast:
    grad:a grad:b grad:x y: '34155434'
  addcdiv/edge:
    grad2:a grad2:b grad2:x grad:a grad:b grad:x y: 015c315c 0bec2212 564c97df 76b052ce 87689768 b6750556 be0fdac8
    grad:a grad:b grad:x y: |
      1b9fe17a 2f81199d 3ad9388b 4009bc1b 5bce2378
      67d85fc4 725f8c28
      7c13cbf5 927632ab 94b76615 94d4970b 95c83a26 99a2bc82 edd52f54
    grad:a grad:x: 7e07a611
    grad:a y: 54643bcd
    grad:b y: 7b25386b
    grad:x y: b06f955e
  addcdiv/forms:
    grad2:a grad2:b grad2:x grad:a grad:b grad:x jvp jvp2 y: 01b538ab
    grad:a grad:b grad:x y: 94b76615
    grad:b grad:x y: c8c64a14
    y: 00460b91 6b2a8276 6ca31560 b9bc330f c4c630e0
  addcdiv/ordinary:
    grad:a grad:b grad:x y: 56ed66ae 8a456cad 96581898 d9122ba3
  addcmul/broadcast:
    grad:a grad:b grad:x y: '34155434'
  addcmul/edge:
    grad2:a grad2:b grad2:x grad:a grad:b grad:x y: 015c315c 0bec2212 564c97df 76b052ce 87689768 b6750556 be0fdac8
    grad:a grad:b grad:x y: |
      1b9fe17a 2f81199d 3ad9388b 4009bc1b 5bce2378
      67d85fc4 725f8c28
      7c13cbf5 7e07a611 927632ab 94b76615 94d4970b 95c83a26 99a2bc82 edd52f54
    grad:a y: 54643bcd
    grad:b y: 7b25386b
    grad:x y: b06f955e
  addcmul/forms:
    grad2:a grad2:b grad2:x grad:a grad:b grad:x jvp jvp2 y: 01b538ab
    grad:a grad:b grad:x y: 94b76615
    grad:b grad:x y: c8c64a14
    y: 00460b91 6b2a8276 6ca31560 b9bc330f c4c630e0
  addcmul/half-product-overflows:
    grad:a grad:b grad:x y: 8ff1e450
  addcmul/ordinary:
    grad:a grad:b grad:x y: 56ed66ae 8a456cad 96581898 d9122ba3
  asin/edge:
    grad2:x grad:x jvp jvp2 y: 8def21eb
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1bcfbfc7 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e e89f2b6b edde0667 feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      10cea258
      12122547 14474141 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2cc7ea28
      2ef9d6a7 3040e860
      30aae69b 33561748
      34a6937d 3772d4f9 3a1b6ccd 3d6cf912 443144de 448c8cb9 4c86e487 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 693eb357 71611e59 79ffaf24 7b8abfd2 7d968e96 7ec2249f 8145d88a 839be38b 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a0bcebe5 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 b0411059 bc500022 bdff00a4 be46938c bfebacb0
      c2e23aaf c4eee051 cb7cadba ce384dda ce76f375 d18417ba d761453c d8d24ebc d900ceb0
      decca484 e619ddd2 e6d14cc0
      e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fb7308b7 fda3d7cf
    y: 04532fce 5228e6a1 59cc2014 7af34660 a3ad748f d4af57c5
  asin/ordinary:
    grad:x y: '33561748'
  asinh/edge:
    grad2:x grad:x jvp jvp2 y: 07d19558
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4a1cdda4 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 edfa449f feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1a778fe1 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 30818dd0
      3201fb00
      34a6937d 3a1b6ccd 408766af 43906630
      443144de 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 775fa8a0
      7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d900ceb0
      daf1fed8
      dfce8289 e9baf356 e9c07a48
      eaf42336 ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
    y: |
      1c7e6c50
      4b1d0df0
      71611e59 791f825b 7f5b5802 8aded015 d761453c d99889c2 ea694fbf f4f656fa
  asinh/jax-40634:
    y: 16843f2f
  asinh/ordinary:
    grad:x y: 4d986261
  atan/edge:
    grad2:x grad:x jvp jvp2 y: 07d19558
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4a1cdda4 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 edfa449f feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 30818dd0
      3201fb00
      34a6937d 3a1b6ccd 408766af 43906630
      443144de 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      daf1fed8
      dfce8289 e9baf356 e9c07a48
      eaf42336 ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
    y: 4b1d0df0 791f825b 7f5b5802 d99889c2 ea694fbf f4f656fa
  atan/ordinary:
    grad:x y: 4d986261
  atan2/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb
    grad:a grad:b y: |
      02d4bb9e 03e5eb32 0809c441 085a01ff 0897a87e 16f08f41 191b15ee 198adf3f 1c938a06 1d3a6ac5 1eebe0f4 23d2d5ec 267b6732 27485c14 27a1fca0
      2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 3603d8ce 3acfde10
      3d5c49dc 3f029540
      4128749d 4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4bc324b0
      4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 5c3ee199 606ec8cb 637d5c8d 6a120507 6dd50cd9 7548cc93 7cd7d5a3 822522a8
      865d7000
      87e14b68
      89613320
      8a5f9180
      8d711f07 8fedff66 9055b55b 934352d6 93ba8700
      956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c beadbb99 bf674630
      c1a42bc2 c41b6737 c6e644b0
      c9d90035 cb91fd63 cdd9808c cf5ed62c d5baff12 d7e4a34f e314f3a3 e32dcd06 e3c92b1b e43f62bc ecae44bd ef0d99f5 f129c3b2 f28a03b6 f3999f6b
    grad:a y: |
      0358cb70
      221f52e7 24b4621a 2a0fcd56 2bb8cb5c 35a058e2 3ab80d83 64bf1292 6c044373 6e76c5e8
      79680830
      90106cf4 955f3384 d089c4bf e846e62d ed491ed4
    grad:b y: |
      02a09443 165fb633 1ed4d716 28e98ac2 3c3baab7 41072db5 598039bd 6d613385 76eaacc7 877adea9 89ca1e96 8e7fc1fe bf8e2e65 dc314058
      e2f16d08
    y: |
      1a84a377 3e1e8961 44b17f1a 615a939b 70bc5b9d 7b2d819d 7fbbe873 7fe7b1a7 80b2231c bca18d1f d1c5df50
  atan2/ordinary:
    grad:a grad:b y: 191b15ee
  atan2/shapes-do-not-broadcast:
    call: be5cecd5
  atan2/tails:
    grad2:a grad2:b grad:a grad:b y: |
      09f83798
      207fb503 23073bb7 2d5bc949 4abbd4a6 6fcbebdd 720be5e2 819c829a b25f8fc1 bc3568ca c10d9fb0
      f121b95c
    grad:a grad:b y: 865d7000
  atanh/edge:
    grad2:x grad:x jvp jvp2 y: 8def21eb
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1bcfbfc7 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e e89f2b6b edde0667 feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      10cea258
      12122547 14474141 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2cc7ea28
      2ef9d6a7 3040e860
      30aae69b 33561748
      34a6937d 3772d4f9 3a1b6ccd 3d6cf912 443144de 448c8cb9 4c86e487 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 693eb357 71611e59 79ffaf24 7b8abfd2 7d968e96 7ec2249f 8145d88a 839be38b 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a0bcebe5 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 b0411059 bc500022 bdff00a4 be46938c bfebacb0
      c2e23aaf c4eee051 cb7cadba ce384dda ce76f375 d18417ba d761453c d8d24ebc d900ceb0
      decca484 e619ddd2 e6d14cc0
      e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fb7308b7 fda3d7cf
    y: 04532fce 5228e6a1 59cc2014 7af34660 a3ad748f d4af57c5
  atanh/ordinary:
    grad:x y: '33561748'
  ceil/beside-a-jump:
    grad:x y: 09d2cb6a a33edc2a
  ceil/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 1d731485 1e637eb9 3dbe939f 4a1cdda4 5e2560cf 9abd6ae7 a588bf78
      b182a319 d48855c3 d8835198
      de3dbf81 e0eb8739 edfa449f
    grad:x y: |
      01a9a4aa 06f66993 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1c7e6c50
      24b4b882 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 30818dd0
      3201fb00
      34a6937d 408766af 43906630
      443144de 4b1d0df0
      4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      791f825b 7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 daf1fed8
      dfce8289 e9baf356 e9c07a48
      eaf42336 ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
  ceil/last-fractions:
    grad:x y: 08692915 13eb4f82
  ceil/ordinary:
    grad:x y: 4d986261
  ceil/whole-numbers:
    y: 525d306d 91252234 aacca034 d4004c95
  celu/attribute:
    grad2:x grad:x y: 1afb81b3 3d3f839b c1dde731 f43ee88b
  celu/edge:
    call: 011fa6cf
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      7f077c6a 8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      bc23f68c c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 feed4dc1
    grad:x: afd17f64
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 09391410
      0ae27216 0d449bf6 10cea258
      14474141 16c5b75c 1a778fe1 1c7e6c50
      235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 35d8e8b2 38ee0b5d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 48a1acfa 4c86e487 4fcef0fb 581fd890
      5d445611 5ef3a8db 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 7d968e96 7ec2249f 8145d88a 83197c51 877f4cd9 885ce366 8aded015 90f49e27 91b809de 96cdc28e 97c780e6 99fe0c0c 9bcdd96b 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 aa1fe480
      aab4e7b2 af46fe49 b0411059 bc3cbd98
      bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d10a5984 d18417ba d761453c d900ceb0
      e5a81e84 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fc728b50
      fda3d7cf fe0b867d
    y: 088790e9 11dae5f2 5376ae34 a47098d6 cf093c75
  celu/inexact-attribute:
    grad:x y: 1261222f
    y: 7b3a0d2d
  celu/ordinary:
    grad:x y: 0d449bf6
  clip/edge:
    grad2:x grad:x y: |
      04e45f59 0706bcd5 0f29aa42 1fcf8e18
      2ad1e72b 2aedffd4 36809837 656e580b 7bb634bc 7f9e0298
      8265fea2 84e83595 bbfebdb1 c3db6b3f e4063033 ee95e71d
    grad:x y: |
      006225ff 09907fee 0dd73c95 0e711d12 17440898
      19d76fe8
      1b17c7e2 2074cc5a 22ddc2e8
      25bebd03 26db21b6 38a5f614 3997c3c6 3cfaebf5 4199ff6a 449bd20d 4baad834 53a1fc18
      56aa6c88
      56b4311a 5df75444 61075e23 626ffea8
      64b45767 681903db 6b67f4f1 6d74d67f 6faa71a1 78b06e61 7a634e7b 7bb5417a 7fba9993 82daedc5 84ea9bdb 88fbbc46 8eee1453 90f8553f 92e98f72 932c8727 944c34ab 97a51302 99a23168
      9c6c7242 9edf1ca3 a010b57e a0d0abed a0d67e3d a76a18ab ac0452a6 b34759e7 b3dba68c b79c3dcc c49cc726 caa5dc50
      cd19755d cec765cc d40777a8
      d6a16a87 d701f5f7 d79f556a d801866b d9687ff4 e0984a34 e3971ed7 e3f86249 e6aa7cf4 e9d0d5fe eb85dc08
      ebd8c55b f0a0e1db f0db045a f57a29b2 f88d56e6 fef6cee8
  clip/inexact-attribute:
    grad:x y: 648b6c47 7f69f217 82378eb3 e543ff44
  clip/one-bound:
    grad:x y: 15d5ff0b 3a460d0b 51f23ba7 b29e0bbe b89e0bf3 ca1c0a62 ce12fff2 eccab423
  clip/one-whole-bound:
    y: 66f4be14 8061dbc9
  clip/ordinary:
    grad:x y: 4199ff6a
  clip/whole-numbers:
    y: 08accad0 5176c218 5f902cf8 c43e4df1
  copysign/broadcast:
    grad2:a grad2:b grad:a grad:b y: 81697f59
  copysign/edge:
    grad2:a grad2:b grad:a grad:b y: 0707c98d 45deac4b f792b6cb
    grad2:b grad:a grad:b y: 120ce70a 3466c32b 6f954418 ce4b79af f8bbc450
    grad:a grad:b y: |
      02d4bb9e 0b8f9d3f 198adf3f 1d00717b 2de76c21 36d1116d 4cdabfaa 60bd1d48
      659eb1e1 78d65239 7b00efd1 8fedff66 9dd22685 a282a1fe bf674630
      c41b6737 e314f3a3
  copysign/empty:
    grad:a grad:b y: d5c017c9
  copysign/forms:
    grad2:b grad:a grad:b jvp jvp2 y: f8362741
    grad:a grad:b y: a13cb880
    grad:a y: 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22
    y: 21cff7e1 4368c01b 8eae480e 91422bfe a5e24164
  copysign/ordinary:
    grad:a grad:b y: 5e46e93a 659eb1e1 9694f88f fd5bb380
  cos/edge:
    grad2:x grad:x jvp jvp2 y: 07d19558
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4a1cdda4 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 edfa449f feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 30818dd0
      3201fb00
      34a6937d 3a1b6ccd 408766af 43906630
      443144de 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      daf1fed8
      dfce8289 e9baf356 e9c07a48
      eaf42336 ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
    y: 7f5b5802 ea694fbf f4f656fa
  cos/ordinary:
    grad:x y: 4d986261
  cosh/edge:
    grad2:x grad:x jvp jvp2 y: 07d19558
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4a1cdda4 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 edfa449f feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 30818dd0
      3201fb00
      3a1b6ccd 408766af 43906630
      443144de 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 581fd890
      6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      daf1fed8
      dfce8289 e9baf356 eaf42336 ed944730
      f87e888c fa9d1eca fda3d7cf
    y: 7f5b5802 ea694fbf f4f656fa
  cosh/ordinary:
    grad:x y: 4d986261
  divide/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1d3a6ac5 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4128749d 4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4bc324b0
      4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5c3ee199 606ec8cb 637d5c8d 64bf1292 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      70bc5b9d 7548cc93 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 822522a8
      865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 934352d6 93ba8700
      955f3384 956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      c9d90035 cb91fd63 cdd9808c cf5ed62c d5baff12 d7e4a34f dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e43f62bc e846e62d ecae44bd ed491ed4 ef0d99f5 f129c3b2 f28a03b6 f3999f6b
    grad:a y: 2bb8cb5c 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 1a84a377 44b17f1a 615a939b 7fe7b1a7 d1c5df50
  divide/mixed-dtypes:
    grad:a grad:b y: fde1a920
  divide/ordinary:
    grad:a grad:b y: 191b15ee
  divide/shapes-do-not-broadcast:
    call: be5cecd5
  divide/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
  elu/attribute:
    grad2:x grad:x y: 1afb81b3 3d3f839b c1dde731 f43ee88b
  elu/edge:
    grad2:x grad:x jvp jvp2 y: 60e831d7
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 644c09f2 7146294e 73e7f685 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 feed4dc1
    grad:x y: |
      0031daa2 01a9a4aa 051d11e3 06f66993 075253e3 09391410
      10cea258
      14474141 1a778fe1 1c7e6c50
      1ed080b6 1ee3ec6a 24b4b882 25f58077 27bb356e 28e4939b 29f3a29a 2b9ebaca 2bb0d7c2 2ef9d6a7 34a6937d 3a1b6ccd 3a96982a 443144de 4be1b65d 4c86e487 4fcef0fb 52c572eb 581fd890
      5d445611 5dec7c97 5ead85b3 6657059a 68b2b882 71611e59 71e1de37 75054f87 7726df8e 7d968e96 7ec2249f 8011b24c 8145d88a 877f4cd9 885ce366 8adc1c0f 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a0ef74c1 a1f8a17a aa1fe480
      aab4e7b2 ac988347 b033c247 b0411059 bc500022 bce1b7ee bdff00a4 bfebacb0
      c2e23aaf ce384dda cfaa048d d18417ba d761453c d900ceb0
      e3fa80c1 e9baf356 e9bd7499 e9c07a48
      eaf42336 f808d51e f853aca7 f87e888c fb677a48
      fda3d7cf
    y: 088790e9 4a533027 62f74eac a47098d6 d9e16598 f6fdee42
  elu/inexact-attribute:
    grad:x y: 1261222f 7b3a0d2d
  elu/nan-everywhere:
    grad:x y: |
      01a9a4aa 1b19f00b 2ef9d6a7 7ffc37be 83a33b71 ac903213 d371c2e4 d46509c4 d530df58
      e747e8fa
    y: 088790e9 a47098d6
  elu/nan-in-tensor:
    grad:x y: |
      146f3d88
      1771274a 1c7ad6b6 274e9e81 27d11ce1 2eb8e935 37fb87cb 3836d16c 3ad78afc 3da1c0df 56f6e918
      599024f1 71371484 93474bf3 985b440b af555680
      b3bb2df5 c82cd8e2 c9c2fe32 db47179d e6a36a81 ecbb4c2b ee03ea17 f01aebd1
  elu/nan-position:
    grad:x y: |
      18485ee0
      1e2cad7e 31fcacb9 3b38117e 64c67d08
      73c21e85 7543aa96 850f4566 8e23c238
      9759bccc f8263fda fc675107
  elu/nan-with-alpha:
    grad:x y: |
      0c899de8
      0ffa2a5c 1f7eb8a2 229768bd 42b96ce3 46471e0f 4a572887 5cd651c8
      666ba046 8380dbab 8da02912 8f753a19
  elu/ordinary:
    grad:x y: 0d449bf6
  elu/paddle-79628:
    grad:x y: 02577fe2
  elu/torch-195075:
    y: a47098d6
  entr/edge:
    grad2:x grad:x y: 032d1735 0501bf34 1e637eb9 5e2560cf d48855c3 d8835198 de3dbf81
    grad:x y: |
      7d968e96 885ce366 893e52d8
      99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 b0411059 b18faaf3 d18417ba d761453c f808d51e
  entr/jvp:
    grad:x jvp y: a7ec2ca2
  entr/near-zero:
    grad2:x grad:x y: 45752ff8 47b31e0b
  entr/ordinary:
    grad:x y: 741fcce4 893e52d8 a4f4c433 c50f7651
  erf/edge:
    grad2:x grad:x jvp jvp2 y: 07d19558
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4a1cdda4 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 edfa449f feed4dc1
    grad:x: 97c780e6
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 30818dd0
      3201fb00
      34a6937d 3a1b6ccd 408766af 43906630
      443144de 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      daf1fed8
      dfce8289 e9baf356 e9c07a48
      eaf42336 ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
    y: 4b1d0df0 791f825b 7f5b5802 d99889c2 ea694fbf f4f656fa
  erf/ordinary:
    grad:x y: 4d986261
  erf/tensorflow-124773:
    grad:x y: f5faded9
  erfc/edge:
    grad2:x grad:x jvp jvp2 y: 07d19558
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4a1cdda4 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 edfa449f feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 30818dd0
      3201fb00
      34a6937d 3a1b6ccd 408766af 43906630
      443144de 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      daf1fed8
      dfce8289 e9baf356 e9c07a48
      eaf42336 ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
    y: 7f5b5802 ea694fbf f4f656fa
  erfc/ordinary:
    grad:x y: 4d986261
  erfcx/edge:
    grad2:x grad:x y: 032d1735 5e2560cf
    grad:x y: |
      43906630
      4d986261 7d968e96 885ce366 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 b0411059 d761453c
    y: d18417ba f808d51e
  erfcx/jvp:
    grad:x jvp y: a7ec2ca2
  erfcx/ordinary:
    grad:x y: 3201fb00 4d986261
  erfcx/tails:
    grad2:x grad:x y: |
      1caf7662 1d545b7e 4d6a14a9 8453a922 87a7cc9a 92769839 a45947a6 b85fbfc0
      e4172b8d
    grad:x y: 3201fb00
    y: 1aadf309 1ad661a5 875fcceb a9160673 af7846dc b052859d feed4dc1
  erfcx/wide:
    y: 5f5f1f4a
  erfinv/edge:
    grad2:x grad:x y: 032d1735 0501bf34 1e637eb9 5e2560cf a5a3e691 d48855c3 d8835198 de3dbf81
    grad:x y: 1134fec3 7d968e96 822db313 85a94353 97e83c49 99fe0c0c a47098d6 afe0660f
  erfinv/ends:
    grad2:x grad:x y: 141b5497 5c8d41a7 680e96fa b32c3bc8 ebdd79eb f682d724
  erfinv/grid:
    grad:x y: 770bd613 fa4d2e2a
  erfinv/jvp:
    grad:x jvp y: a7ec2ca2
  erfinv/ordinary:
    grad:x y: 25e22e66 5342502b 5dddc706 822db313
  exp/edge:
    grad2:x grad:x jvp jvp2 y: 07d19558
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4a1cdda4 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 edfa449f feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 30818dd0
      3201fb00
      34a6937d 3a1b6ccd 408766af 43906630
      443144de 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      daf1fed8
      dfce8289 e9baf356 e9c07a48
      eaf42336 ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
    y: 7f5b5802 ea694fbf f4f656fa
  exp/ordinary:
    grad:x y: 4d986261
  exp2/edge:
    grad2:x grad:x y: 032d1735 0501bf34 1e637eb9 5e2560cf d48855c3 d8835198 de3dbf81
    grad:x y: |
      43906630
      4d986261 7d968e96 885ce366 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 b0411059 d18417ba d761453c f808d51e
  exp2/jvp:
    grad:x jvp y: a47e1656
  exp2/ordinary:
    grad:x y: 0bf152d8 3201fb00 4d986261 775fa8a0
  exp2/tails:
    grad2:x grad:x y: |
      1aadf309 1ad661a5 1caf7662 1d545b7e 4d6a14a9 8453a922 875fcceb 87a7cc9a 92769839 a45947a6 a9160673 af7846dc b052859d b85fbfc0
      e4172b8d feed4dc1
    grad:x y: 3201fb00
  expm1/edge:
    grad2:x grad:x jvp jvp2 y: 07d19558
    grad2:x grad:x y: |
      032d1735 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1d545b7e 1d731485 1e637eb9 1ff4148f 3dbe939f 4a1cdda4 4d6a14a9 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a588bf78
      a9160673 af7846dc b052859d b182a319 c5b9400f d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e6fccd9e edfa449f feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 30818dd0
      3201fb00
      34a6937d 3a1b6ccd 408766af 43906630
      443144de 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      daf1fed8
      dfce8289 e9baf356 e9c07a48
      eaf42336 ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
    y: |
      0501bf34 1caf7662 39229b81 4b1d0df0
      56763404 791f825b 7f5b5802 90f49e27 a45947a6 b85fbfc0
      ccaaeb36 d99889c2 e4172b8d ea694fbf edde0667 f4f656fa
  expm1/ordinary:
    grad:x y: 4d986261
  expm1/torch-192406:
    y: 364e61fc
  floor/beside-a-jump:
    grad:x y: 09d2cb6a a33edc2a
  floor/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 1d731485 1e637eb9 3dbe939f 4a1cdda4 5e2560cf 9abd6ae7 a588bf78
      b182a319 d48855c3 d8835198
      de3dbf81 e0eb8739 edfa449f
    grad:x y: |
      01a9a4aa 06f66993 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1c7e6c50
      24b4b882 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 30818dd0
      3201fb00
      34a6937d 408766af 43906630
      443144de 4b1d0df0
      4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      791f825b 7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 daf1fed8
      dfce8289 e9baf356 e9c07a48
      eaf42336 ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
  floor/last-fractions:
    grad:x y: 08692915 13eb4f82
  floor/ordinary:
    grad:x y: 4d986261
  floor/whole-numbers:
    y: 525d306d 91252234 aacca034 d4004c95
  floor_divide/edge:
    y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 10f46e59 11b8ef41 120ce70a 15d5e006 165fb633 16f08f41 191b15ee 198adf3f 1a84a377 1c938a06 1d3a6ac5 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      282c49f3 28e98ac2 29e518e2 2a0fcd56 2b771c53 2bb8cb5c 2bd706dd 2c07a16d 2de76c21 301102d3 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      41072db5 4128749d 4357650a 43df086c 4400614e 44b17f1a 44e82bae 4539b5a1 45888010
      48ce9b85 49975bfb 4bc324b0
      4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5ab9039f 5ae0784f 5be7af47 5c3ee199 5df10077 606ec8cb 615a939b 637d5c8d 6493eeda 64bf1292 652c5613 6917ae7b 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      6f954418
      70bc5b9d 71f66f25 7548cc93 75eab4f5 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 7fe7b1a7 80b2231c 81697f59 819cf2c7 822522a8
      83c6bee7 865d7000
      877adea9 87e14b68
      89613320
      897b12d6 89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 908022a3 934352d6 93ba8700
      955f3384 956b12ca 966fe082 97136b1f 9a7863c9 9c62025d 9c6f20ac 9fddd271 a282a1fe a579ee49 a95cc296 aa61344c aa65d3c6 b10d7c22 b19273be b2ba18be b2f5ca39 b423b7d9 b7a5caca b9a6f756 bc0e903c bc97bc3d bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      c9d90035 cb91fd63 cdd9808c ce4b79af cf5ed62c d089c4bf d14a03dd d1c5df50
      d45ffe8b d5baff12 d5dfeb78
      d6e3e386 d7e4a34f dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e43f62bc e846e62d ecae44bd ed491ed4 ef0d99f5 ef6e41d4 f129c3b2 f28a03b6 f3999f6b f792b6cb fe182b60
  floor_divide/forward:
    y: fb8baff9
  floor_divide/integers:
    y: |
      18de64f2 44dcf48e 51c39d0e 5227a56c 72d49d30
      9beac6db a57631b1 ac2af91b ae48235c b4e03a0e f5947292
  floor_divide/large-quotient:
    y: 33ae2b26 61d148aa e2f8fd44 ecc14de3
  floor_divide/ordinary:
    y: 191b15ee
  floor_divide/shapes-do-not-broadcast:
    call: be5cecd5
  floor_divide/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
  fmax/broadcast:
    grad2:a grad2:b grad:a grad:b y: 81697f59
  fmax/edge:
    grad2:a grad2:b grad:a grad:b y: 0707c98d 120ce70a 3466c32b 45deac4b 6f954418 ce4b79af f792b6cb f8bbc450
    grad:a grad:b y: |
      02d4bb9e 0b8f9d3f 198adf3f 1d00717b 2de76c21 36d1116d 4cdabfaa 60bd1d48
      659eb1e1 78d65239 7b00efd1 8fedff66 9dd22685 a282a1fe bf674630
      c41b6737 e314f3a3
  fmax/empty:
    grad:a grad:b y: d5c017c9
  fmax/forms:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: c522fc53
    grad:a grad:b y: 659eb1e1
    grad:a y: b8e05005
  fmax/ordinary:
    grad:a grad:b y: 5e46e93a 659eb1e1 9694f88f fd5bb380
  fmax/whole:
    y: f092d2d0
  fmin/broadcast:
    grad2:a grad2:b grad:a grad:b y: 81697f59
  fmin/edge:
    grad2:a grad2:b grad:a grad:b y: 0707c98d 120ce70a 3466c32b 45deac4b 6f954418 ce4b79af f792b6cb f8bbc450
    grad:a grad:b y: |
      02d4bb9e 0b8f9d3f 198adf3f 1d00717b 2de76c21 36d1116d 4cdabfaa 60bd1d48
      659eb1e1 78d65239 7b00efd1 8fedff66 9dd22685 a282a1fe bf674630
      c41b6737 e314f3a3
  fmin/empty:
    grad:a grad:b y: d5c017c9
  fmin/forms:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: c522fc53
    grad:a grad:b y: 659eb1e1
    grad:a y: b8e05005
  fmin/ordinary:
    grad:a grad:b y: 5e46e93a 659eb1e1 9694f88f fd5bb380
  fmin/whole:
    y: f092d2d0
  fmod/broadcast:
    grad2:a grad2:b grad:a grad:b y: 81697f59
  fmod/edge:
    grad2:a grad2:b grad:a grad:b y: 0707c98d 120ce70a 3466c32b 45deac4b 6f954418 ce4b79af f792b6cb f8bbc450
    grad:a grad:b y: |
      02d4bb9e 0b8f9d3f 198adf3f 1d00717b 2de76c21 36d1116d 4cdabfaa 60bd1d48
      659eb1e1 78d65239 7b00efd1 8fedff66 9dd22685 a282a1fe bf674630
      c41b6737 e314f3a3
  fmod/empty:
    grad:a grad:b y: d5c017c9
  fmod/forms:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: f8362741
    grad:a grad:b y: a13cb880
    grad:a y: 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22
    y: 21cff7e1 4368c01b 8eae480e 91422bfe a5e24164
  fmod/magnitudes:
    grad:a grad:b: 64bf1292 6de97030 d5adc6a8
    grad:a grad:b y: |
      0a369bd7 28e98ac2 370562cd 3e1e8961 3ee1d3cd 659eb1e1 7b2d819d 80b2231c 97eac869 e114da9f ebee5b86 f3664549 f9dd87f5
  fmod/ordinary:
    grad:a grad:b y: 5e46e93a 659eb1e1 9694f88f fd5bb380
  fmod/whole:
    y: |
      20d47823 8963ab15 8df5dc53 b9464dea b95c0c8a c7b46120
      cd1ce15e d3ec66cd e70ee84d f4c80d68
  gelu/approximate:
    grad2:x grad:x y: |
      13236c62 13605094 1399db2c 1612fec8
      1a5b5a72 1d2ff97d 2c649747 3dff52ef 4d75a92a 522e47e8
      5907160b 72542d3e 7572aa5c 81270ea0
      8e9ef289 ad04cbfb ad5f1b2f c8ed6a11 c8ee3f47 d2cf9090
      d4a50912 d8417133 db53a750
      e62743e0
      faa05f2c fe2c31ab
    grad:x: 1b2d5dc7 c1a34e97 d5c5a2ef
    grad:x y: |
      0189b1d4 088e8261 16a648c4 16d11f3f 1b042ef6 24ad4187 2a819673 2e0490b9 34038266 393671b3 4b91ee23 538da4c1 5600fe85 57eddaf0
      5a39bd3d 6187d5a9 6716e06e 6d6a4614 7432c094 7553e284 7dcd3ef8
      855da429 879c2f64 9d7efd22 9dd64beb 9feed725 a401b683 b1aa254b bac2062a c08b13e0
      c2c671b0
      c38415f5 c549768e c8a441e1 d7b69645 dc2c2aeb e02cf322 e61d07ce f21ce203 f76c4f6e
    y: 02690376 10c0e946 15033b1b 377f4516 79ee9076 9c9d6233 fad838a4
  gelu/edge:
    grad2:x: 0501bf34 07714f1b 1caf7662 56763404 b85fbfc0 e4172b8d edde0667
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      032d1735 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 5e2560cf 7146294e 78431ef8
      7f077c6a 8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 bc23f68c c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e6fccd9e feed4dc1
    grad:x: 7d968e96 91b809de e9baf356 f87e888c
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0d449bf6 10cea258
      14474141 16c5b75c 1a778fe1 1c7e6c50
      235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 38ee0b5d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 48a1acfa 4c86e487 4fcef0fb 5376ae34 581fd890
      5d445611 5ef3a8db 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 7dcd3ef8
      7ec2249f 8145d88a 83197c51 877f4cd9 885ce366 8aded015 90f49e27 96cdc28e 97c780e6 99fe0c0c 9bcdd96b 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a47098d6 aa1fe480
      aab4e7b2 af46fe49 b0411059 bc3cbd98
      bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      e5a81e84 e9c07a48
      eaf42336 f808d51e fc728b50
      fda3d7cf fe0b867d
    y: 11dae5f2 4fde3823 cf093c75
  gelu/ordinary:
    grad:x y: 0d449bf6
  gelu/paddle-79461:
    grad:x y: efb9975c
  gelu/torch-185770:
    grad:x y: 8b884762
  glu/edge:
    call: 1e9628c4 56c50830 710dd060 921a72c4
    grad:x y: |
      01f5e1d5 189fe24e 27365f02 675cc785 82b76835 aaa576f8
      e544db69 e96895d0
      eb1c49fc eda25cd4
    y: |
      0cc1be84 12ed1654 1d82f18f 22f2e0f2 32135782 37e44d5e 893ab290
      a8644ea0
      b14ea28c de897478
      ef816e24 f8ae9396
  glu/jvp:
    grad:x jvp y: a47e1656
  glu/ordinary:
    grad:x y: 0c92e843 dc5ecfb9
    y: 12ed1654 150ac31f
  hardshrink/at-lambd:
    grad:x y: 0ba5ed08 98544573 a8153b0f e1f3422b
  hardshrink/edge:
    grad2:x grad:x y: 032d1735 0501bf34 1e637eb9 5e2560cf d48855c3 d8835198 de3dbf81
    grad:x y: |
      0a369a37 4d986261 6b663250
      73df14c7 78f678ef 7d968e96 99fe0c0c c7f529d0
      d58479ab dfce8289
    y: 43906630 a47098d6
  hardshrink/jvp:
    grad:x jvp y: a47e1656
  hardshrink/ordinary:
    grad:x y: 0320f0ec 2019de02 33a28240 37edc27a
  hardsigmoid/edge:
    grad:x jvp y: be8edf87
    grad:x y: |
      01a9a4aa 032d1735 03aa47b2 0501bf34 051d11e3 06f66993 075253e3 088790e9 09391410
      09731288
      0cf16953 10cea258
      11bac580
      14474141 1a20ac65 1a778fe1 1aadf309 1aee076f 1c7e6c50
      1caf7662 1e637eb9 1ff4148f 21fa737e 23f798c7 24b4b882 25f58077 27bb356e 27dd51e2 29f3a29a 2b9ebaca 2c76b395 2ef9d6a7 34a6937d 39229b81 3a1b6ccd 3d467735 443144de 4c754417 4c86e487 4fcef0fb 56763404 581fd890
      5d445611 5e2560cf 5fe11f9e 6657059a 6a2af3b0
      7016656a 7146294e 71611e59 758fa94f 78431ef8
      7d968e96 7ec2249f 7ee2926a 8145d88a 8453a922 875fcceb 877f4cd9 885ce366 8aded015 8cad2648
      90f49e27 91b809de 91bec68a 92769839 97c780e6 9870b5b0
      99fe0c0c 9b175e10
      9f03cd7f 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a9160673 aa1fe480
      aab4e7b2 af7846dc b0411059 b052859d b7cb2497 b85fbfc0
      bc500022 bdff00a4 bfebacb0
      c2e23aaf c5b9400f ccaaeb36 ce0967f6 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      d900ceb0
      de3dbf81 e0a25f4e e21313dd e6fccd9e e81b6422 e9baf356 e9c07a48
      eaf42336 edde0667 f808d51e f87e888c feed4dc1 ff91c88d
    y: |
      07714f1b 1ad661a5 1d545b7e 1d731485 27c9084d 3dbe939f 4d6a14a9 5ff6cc63 68b2b882 87a7cc9a 9abd6ae7 a588bf78
      a8ef0fbb b182a319 bd726a60
      e0eb8739 e4172b8d fda3d7cf
  hardsigmoid/ordinary:
    grad:x y: 0d449bf6
  hardswish/edge:
    grad2:x grad:x jvp jvp2 y: be8edf87
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      bd726a60
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e e81b6422 edde0667 feed4dc1
    grad:x: 7d968e96 7ec2249f 91b809de ce384dda d18417ba e9baf356 f87e888c
    grad:x y: |
      01a9a4aa 03aa47b2 051d11e3 06f66993 075253e3 09391410
      10cea258
      14474141 1a778fe1 1c7e6c50
      21fa737e 23f798c7 24b4b882 25f58077 27bb356e 27dd51e2 29f3a29a 2b9ebaca 2c76b395 2ef9d6a7 34a6937d 3a1b6ccd 3d467735 443144de 4c754417 4c86e487 4fcef0fb 581fd890
      5d445611 5fe11f9e 5ff6cc63 6657059a 68b2b882 6a2af3b0
      7016656a 71611e59 758fa94f 7ee2926a 8145d88a 877f4cd9 885ce366 8aded015 8cad2648
      90f49e27 97c780e6 9870b5b0
      99fe0c0c 9b175e10
      9fcaa2e1 a1f8a17a aa1fe480
      aab4e7b2 b0411059 b7cb2497 bc500022 bdff00a4 bfebacb0
      c2e23aaf ce0967f6 d761453c d900ceb0
      e0a25f4e e21313dd e9c07a48
      eaf42336 f808d51e fda3d7cf ff91c88d
    y: 088790e9 09731288 27c9084d a47098d6 a8ef0fbb
  hardswish/ordinary:
    grad:x y: 0d449bf6
  hardtanh/edge:
    call: d79db685 ea5f6db4
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 1d731485 1e637eb9 3dbe939f 5e2560cf 9abd6ae7 a588bf78
      b182a319 bd726a60
      d48855c3 d8835198
      de3dbf81 e0eb8739 e81b6422
    grad:x y: |
      03aa47b2 06f66993 09391410
      10cea258
      14474141 1c7e6c50
      21fa737e 23f798c7 24b4b882 27bb356e 27dd51e2 29f3a29a 2b9ebaca 2c76b395 34a6937d 3a7d4e29 3d467735 3e76e61a 443144de 4c754417 4c86e487 4f6af33f 581fd890
      5d445611 5fe11f9e 5ff6cc63 68b2b882 6a2af3b0
      7016656a 71611e59 758fa94f 7d968e96 7ec2249f 7ee2926a 7fbb3500
      8145d88a 885ce366 8aded015 8cad2648
      91b809de 97c780e6 9870b5b0
      99fe0c0c 9b175e10
      9fcaa2e1 a1f8a17a ae75189b b0411059 b7cb2497 bc500022 bdff00a4 c2e23aaf ce0967f6 ce384dda d18417ba d761453c d900ceb0
      e0a25f4e e21313dd e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf ff91c88d
    y: 01a9a4aa 088790e9 09731288 2ef9d6a7 a47098d6
  hardtanh/inexact-attribute:
    grad:x y: 73c540d2 8324ae7d 9d30f7d5 e484abea
  hardtanh/ordinary:
    grad:x y: 0d449bf6
  heaviside/broadcast:
    y: 81697f59
  heaviside/edge:
    y: |
      02d4bb9e 0707c98d 0b8f9d3f 120ce70a 198adf3f 1d00717b 3466c32b 36d1116d 45deac4b 4cdabfaa 60bd1d48
      659eb1e1 6f954418
      78d65239 bf674630
      c41b6737 ce4b79af e314f3a3 f792b6cb f8bbc450
  heaviside/empty:
    y: d5c017c9
  heaviside/ordinary:
    y: 5e46e93a 659eb1e1 9694f88f fd5bb380
  heaviside/whole:
    y: f092d2d0
  hypot/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb
    grad:a grad:b y: |
      02d4bb9e 03e5eb32 0809c441 085a01ff 0897a87e 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1d3a6ac5 1eebe0f4 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3acfde10
      3d5c49dc 3f029540
      4128749d 4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4bc324b0
      4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 5c3ee199 606ec8cb 637d5c8d 64bf1292 6a120507 6dd50cd9 70bc5b9d 7548cc93 76eaacc7 79680830
      7b2d819d 7cd7d5a3 80b2231c 822522a8
      865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 934352d6 93ba8700
      956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      c1a42bc2 c41b6737 c6e644b0
      c9d90035 cb91fd63 cdd9808c cf5ed62c d5baff12 d7e4a34f e314f3a3 e32dcd06 e3c92b1b e43f62bc ecae44bd ed491ed4 ef0d99f5 f129c3b2 f28a03b6 f3999f6b
    grad:a y: |
      02a09443 1ed4d716 2bb8cb5c 3c3baab7 598039bd 6d613385 bf8e2e65 d089c4bf dc314058
      e2f16d08
    grad:b y: |
      0358cb70
      221f52e7 2a0fcd56 3ab80d83 41072db5 6c044373 6e76c5e8
      955f3384 e846e62d
    y: 1a84a377 3e1e8961 44b17f1a 615a939b 7fbbe873 7fe7b1a7 d1c5df50
  hypot/ordinary:
    grad:a grad:b y: 191b15ee
  hypot/shapes-do-not-broadcast:
    call: be5cecd5
  hypot/tails:
    grad2:a grad2:b grad:a grad:b y: |
      09f83798
      207fb503 23073bb7 2d5bc949 4abbd4a6 6fcbebdd 720be5e2 819c829a b25f8fc1 bc3568ca c10d9fb0
      f121b95c
    grad:a grad:b y: 865d7000
  ldexp/edge:
    grad2:a y: 2d0ef5f4 e5e04090 f63ff687
    grad:a y: 756d1554 b71b124a c28f375e
    y: 8a3f3cca e335b924
  ldexp/ordinary:
    y: 3446d767 46288c82 7cef61c2 8a3f3cca
  ldexp/positive-exponents:
    grad:a y: 2d28a8c2
  ldexp/power-out-of-range:
    y: 2382bf16 4fb018ca 7fe4603a
  ldexp/torch-196680:
    y: 5f906741
  leaky_relu/edge:
    grad2:x grad:x y: |
      17dcd22c 186d5199 1fffe268
      240d3796 299300a7 2b5eadf9 3e7b8a00
      45033904 626b9e6e 73ffa934 95ea987e 9bce0071 ae554650
      e10cab25 ea78c61c fcba2da1
    grad:x y: |
      00a56f66 04154d2c 061639c2 0a832226 19966774 1e291b33 23e435cd 2442741a 26851a59 29fda7c1 2b62cedc 3129dcc6 32dbf8a7 377a765c 38575fde 459cc828
      490cf388
      4b1ae1bd 4fc83524 510b4ba7 5112fad1 63430b4d 6cac31b6 6ddf2305 74d9eac4 76cbf061 81414234 83349fcd 83c3af74 850fbf5f 89f4d6cd 93d3f19d 9996b9c8
      a1e0f4e2 a2911664 a3808bd9 a496edc6 a62dc7a4 aa944ace ac80ba2d ad75f846 af41fe22 b6a40909 b7fb9893 b8f9f180
      bc22c7a6 c0545c71 c0ef2bb0
      c2c2da62 c70cc21d c8db8133 c9c45ab5 ce94db59 d06fe6f2 d0821158
      d0a645ab d0e4da66 d1935af6 d24485ef d27e01b6 dfd1969e e27d896a e4eb858a e558991e e5d179ec e5fd7301 effc25c9 f3e6f436 f51febbb f7a01a50
  leaky_relu/inexact-attribute:
    grad:x y: 1ed080b6 4be1b65d 52c572eb 8adc1c0f
  leaky_relu/ordinary:
    grad:x y: 0d449bf6
  lerp/broadcast:
    grad:a grad:b grad:weight y: 9dfc2352
  lerp/edge:
    grad2:a grad2:b grad2:weight grad:a grad:b grad:weight y: 1c148c00 2000ce76 3ef9e98a 679b3441 6b67dd52 8abe01c7 aedd2dc1
    grad:a grad:b grad:weight y: |
      0fa82c45 11086957 15fde8e9 25da9852 30f271c1 5b8534dc 7786c112 7f524512 8817b8e8
      b314831a b71dc246 cce34df9 ce4889c2 eb323f9b
    grad:a y: 06a4b295
    grad:b y: 2bc63c4d
    grad:weight y: c2fd6da9
  lerp/ends:
    grad:a grad:b grad:weight y: e768cd71
  lerp/extrapolated:
    grad:a grad:b grad:weight y: cb2f7855
  lerp/forms:
    grad2:a grad2:b grad2:weight grad:a grad:b grad:weight jvp jvp2 y: 9781ad63
    grad:a grad:b grad:weight y: cce34df9
    y: 0e53d7f9 10cf2d78 4ab0b96c 83a202ca df2ccce2
  lerp/number:
    grad:a grad:b y: 3aadca7f
  lerp/ordinary:
    grad:a grad:b grad:weight y: 117fb16a 8f50bef7 cce34df9 d9aa47f7
  lgamma/edge:
    grad2:x grad:x jvp jvp2 y: 296df4f4
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 91bec68a 92769839 9f03cd7f a45947a6 a9160673 af7846dc b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e6fccd9e edde0667 fb78bc73
    grad:x y: |
      01a9a4aa 051d11e3 064a75e0
      06f66993 075253e3 088790e9 09391410
      10cea258
      1423629b 14474141 1a778fe1 1aadf309 1ad661a5 1c7e6c50
      211d9169 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2c299f98
      2ef9d6a7 34a6937d 3a1b6ccd 443144de 4c86e487 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 71611e59 7d968e96 7e1ec95f 7ec2249f 80f22d52 8145d88a 84eef4c9 877f4cd9 87a7cc9a 885ce366 8aded015 8c4b01a1 90f49e27 91338df8
      91b809de 92d4a8ae 97c780e6 99fe0c0c 9abd6ae7 9fcaa2e1 a1f8a17a a39df61d a47098d6 a588bf78
      a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 ac1dbfd2 b0411059 b052859d b182a319 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c1627f8e c2e23aaf c710f5f8
      ce384dda d18417ba d761453c d900ceb0
      de5edc06 e4172b8d e7c0d4b2 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fda3d7cf feed4dc1
    y: 6fc63815 acec9cdf e9a50f48
  lgamma/ordinary:
    grad:x y: f0b6443c
  log/edge:
    grad2:x grad:x jvp jvp2 y: 296df4f4
    grad2:x grad:x y: |
      032d1735 0501bf34 064a75e0
      07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 fb78bc73 feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      10cea258
      1423629b 14474141 1a778fe1 1c7e6c50
      211d9169 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2c299f98
      2ef9d6a7 34a6937d 3a1b6ccd 443144de 4c86e487 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 71611e59 7d968e96 7e1ec95f 7ec2249f 80f22d52 8145d88a 84eef4c9 877f4cd9 885ce366 8aded015 8c4b01a1 90f49e27 91338df8
      91b809de 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a39df61d a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 ac1dbfd2 b0411059 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c1627f8e c2e23aaf c710f5f8
      ce384dda d18417ba d761453c d900ceb0
      de5edc06 e7c0d4b2 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fda3d7cf
    y: 6fc63815 acec9cdf e9a50f48
  log/ordinary:
    grad:x y: f0b6443c
  log10/edge:
    grad2:x grad:x jvp jvp2 y: 296df4f4
    grad2:x grad:x y: |
      032d1735 0501bf34 064a75e0
      07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 fb78bc73 feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      10cea258
      1423629b 14474141 1a778fe1 1c7e6c50
      211d9169 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2c299f98
      2ef9d6a7 34a6937d 3a1b6ccd 443144de 4c86e487 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 71611e59 7d968e96 7e1ec95f 7ec2249f 80f22d52 8145d88a 84eef4c9 877f4cd9 885ce366 8aded015 8c4b01a1 90f49e27 91338df8
      91b809de 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a39df61d a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 ac1dbfd2 b0411059 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c1627f8e c2e23aaf c710f5f8
      ce384dda d18417ba d761453c d900ceb0
      de5edc06 e7c0d4b2 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fda3d7cf
    y: 6fc63815 acec9cdf e9a50f48
  log10/ordinary:
    grad:x y: f0b6443c
  log1p/edge:
    grad2:x grad:x jvp jvp2 y: 296df4f4
    grad2:x grad:x y: |
      032d1735 0501bf34 064a75e0
      07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 fb78bc73 feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 08ce9c8e 09391410
      10cea258
      1423629b 14474141 1a778fe1 1c7e6c50
      211d9169 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2c299f98
      2ef9d6a7 34a6937d 3a1b6ccd 443144de 4c86e487 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 71611e59 7d968e96 7e1ec95f 7ec2249f 80f22d52 8145d88a 84eef4c9 877f4cd9 883cd4d8
      885ce366 8aded015 8c4b01a1 90f49e27 91338df8
      91b809de 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a39df61d a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 ac1dbfd2 b0411059 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c07d19ff c1627f8e c2e23aaf c710f5f8
      ce384dda d18417ba d761453c d900ceb0
      de5edc06 e7c0d4b2 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fda3d7cf
    y: 6fc63815 acec9cdf e9a50f48
  log1p/ordinary:
    grad:x y: f0b6443c
  log2/edge:
    grad2:x grad:x jvp jvp2 y: 296df4f4
    grad2:x grad:x y: |
      032d1735 0501bf34 064a75e0
      07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 fb78bc73 feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      10cea258
      1423629b 14474141 1a778fe1 1c7e6c50
      211d9169 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2c299f98
      2ef9d6a7 34a6937d 3a1b6ccd 443144de 4c86e487 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 71611e59 7d968e96 7e1ec95f 7ec2249f 80f22d52 8145d88a 84eef4c9 877f4cd9 885ce366 8aded015 8c4b01a1 90f49e27 91338df8
      91b809de 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a39df61d a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 ac1dbfd2 b0411059 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c1627f8e c2e23aaf c710f5f8
      ce384dda d18417ba d761453c d900ceb0
      de5edc06 e7c0d4b2 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fda3d7cf
    y: 6fc63815 acec9cdf e9a50f48
  log2/ordinary:
    grad:x y: f0b6443c
  log_ndtr/edge:
    grad2:x grad:x y: 032d1735 5e2560cf
    grad:x y: |
      43906630
      4d986261 7d968e96 885ce366 99fe0c0c a1f8a17a a47098d6 d18417ba f808d51e
    y: 9fcaa2e1 b0411059 d761453c
  log_ndtr/jvp:
    grad:x jvp y: a7ec2ca2
  log_ndtr/ordinary:
    grad:x y: 3201fb00 4d986261
  log_ndtr/tails:
    grad2:x grad:x y: |
      1aadf309 1ad661a5 1d545b7e 4d6a14a9 875fcceb 87a7cc9a a9160673 af7846dc b052859d feed4dc1
    grad:x y: 3201fb00
    y: 1caf7662 8453a922 92769839 a45947a6 b85fbfc0 e4172b8d
  log_ndtr/wide:
    y: 5f5f1f4a
  log_sigmoid/edge:
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 11bac580
      1a20ac65 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      7f077c6a 8453a922 87a7cc9a 91bec68a 92769839 9abd6ae7 a45947a6 a9160673 af7846dc b182a319 b85fbfc0
      bc23f68c ccaaeb36 d48855c3 de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0cf16953 0d449bf6 10cea258
      14474141 16c5b75c 1a778fe1 1aadf309 1ad661a5 1aee076f 1c7e6c50
      235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 38ee0b5d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 48a1acfa 4c86e487 4fcef0fb 5376ae34 581fd890
      5d445611 5ef3a8db 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 7d968e96 7ec2249f 8145d88a 83197c51 875fcceb 877f4cd9 885ce366 8aded015 90f49e27 91b809de 96cdc28e 97c780e6 99fe0c0c 9bcdd96b 9f03cd7f 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a47098d6 a588bf78
      aa1fe480
      aab4e7b2 af46fe49 b0411059 b052859d bc3cbd98
      bc500022 bdff00a4 bfebacb0
      c2e23aaf c5b9400f ce384dda d18417ba d4bae891 d761453c d8835198
      d900ceb0
      e5a81e84 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fc728b50
      fda3d7cf fe0b867d feed4dc1
    y: 11dae5f2 4fde3823 cf093c75
  log_sigmoid/ordinary:
    grad:x y: 0d449bf6
  logaddexp/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5df10077 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 908022a3 9a7863c9 b19273be b7a5caca bc97bc3d ce4b79af d45ffe8b d5dfeb78
      ef6e41d4 f792b6cb
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 15d5e006 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1d3a6ac5 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4128749d 4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4bc324b0
      4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5be7af47 5c3ee199 606ec8cb 637d5c8d 64bf1292 652c5613 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      70bc5b9d 7548cc93 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 822522a8
      83c6bee7 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 934352d6 93ba8700
      955f3384 956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a579ee49 a95cc296 aa61344c aa65d3c6 b2ba18be b2f5ca39 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      c9d90035 cb91fd63 cdd9808c cf5ed62c d14a03dd d5baff12 d6e3e386 d7e4a34f dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e43f62bc e846e62d ecae44bd ed491ed4 ef0d99f5 f129c3b2 f28a03b6 f3999f6b
    grad:a y: 2bb8cb5c d089c4bf
    grad:b y: 41072db5
    y: 1a84a377 44b17f1a 615a939b 7fe7b1a7 d1c5df50
  logaddexp/ordinary:
    grad:a grad:b y: 191b15ee
  logaddexp/shapes-do-not-broadcast:
    call: be5cecd5
  logaddexp/tails:
    grad2:a grad2:b grad:a grad:b y: 09f83798 207fb503 23073bb7 2d5bc949 720be5e2 819c829a b25f8fc1 f121b95c
    grad:a grad:b y: 4abbd4a6 6fcbebdd 865d7000 bc3568ca c10d9fb0
  logit/clipped:
    grad:x y: e2bc7e2a
  logit/edge:
    grad2:x grad:x y: 032d1735 0501bf34 1e637eb9 5e2560cf a5a3e691 d48855c3 d8835198 de3dbf81
    grad:x y: 63ae0202 7d968e96 822db313 99fe0c0c a47098d6 afe0660f
  logit/ends:
    grad:x y: 045e06ba 149bef10 47106227 97f1984d
  logit/forms:
    grad:x y: 822db313
    y: 121c205d 28eda1cd 3e3172f9
  logit/jvp:
    grad:x jvp y: a47e1656
  logit/ordinary:
    grad:x y: 18c759d1 25e22e66 3498add6 5342502b 5dddc706 66e2f244 822db313 e70699a2
  maximum/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1d3a6ac5 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4128749d 4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4bc324b0
      4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5c3ee199 606ec8cb 637d5c8d 64bf1292 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      70bc5b9d 7548cc93 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 822522a8
      865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 934352d6 93ba8700
      955f3384 956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      c9d90035 cb91fd63 cdd9808c cf5ed62c d5baff12 d7e4a34f dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e43f62bc e846e62d ecae44bd ed491ed4 ef0d99f5 f129c3b2 f28a03b6 f3999f6b
    grad:a y: 2bb8cb5c d089c4bf
    grad:b y: 41072db5
    y: 1a84a377 44b17f1a 615a939b 7fe7b1a7 d1c5df50
  maximum/mixed-dtypes:
    grad:a grad:b y: fde1a920
  maximum/ordinary:
    grad:a grad:b y: 191b15ee
  maximum/shapes-do-not-broadcast:
    call: be5cecd5
  maximum/ties-broadcast:
    grad:a grad:b y: 90120a0d 9951b364
  maximum/truths:
    y: 8fabf56c
  maximum/unlike-widths:
    y: d7c0c204
  maximum/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
  minimum/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1d3a6ac5 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4128749d 4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4bc324b0
      4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5c3ee199 606ec8cb 637d5c8d 64bf1292 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      70bc5b9d 7548cc93 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 822522a8
      865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 934352d6 93ba8700
      955f3384 956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      c9d90035 cb91fd63 cdd9808c cf5ed62c d5baff12 d7e4a34f dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e43f62bc e846e62d ecae44bd ed491ed4 ef0d99f5 f129c3b2 f28a03b6 f3999f6b
    grad:a y: 2bb8cb5c d089c4bf
    grad:b y: 41072db5
    y: 1a84a377 44b17f1a 615a939b 7fe7b1a7 d1c5df50
  minimum/ordinary:
    grad:a grad:b y: 191b15ee
  minimum/shapes-do-not-broadcast:
    call: be5cecd5
  minimum/ties-broadcast:
    grad:a grad:b y: 90120a0d 9951b364
  minimum/truths:
    y: 8fabf56c
  minimum/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
  mish/edge:
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 11bac580
      1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      7f077c6a 8453a922 87a7cc9a 91bec68a 92769839 9abd6ae7 a45947a6 af7846dc b182a319 b85fbfc0
      bc23f68c ccaaeb36 d48855c3 de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667
    grad:x: 7d968e96 91b809de e9baf356 f87e888c
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0cf16953 0d449bf6 10cea258
      14474141 16c5b75c 1a20ac65 1a778fe1 1aadf309 1ad661a5 1aee076f 1c7e6c50
      235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 38ee0b5d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 48a1acfa 4c86e487 4fcef0fb 5376ae34 581fd890
      5ef3a8db 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 7ec2249f 8145d88a 83197c51 875fcceb 877f4cd9 885ce366 8aded015 90f49e27 96cdc28e 97c780e6 99fe0c0c 9bcdd96b 9f03cd7f a0c35b38
      a1f8a17a a2ae9015 a47098d6 a588bf78
      a9160673 aa1fe480
      aab4e7b2 af46fe49 b0411059 b052859d bc3cbd98
      bc500022 bdff00a4 bfebacb0
      c2e23aaf c5b9400f ce384dda d18417ba d4bae891 d761453c d8835198
      d900ceb0
      e5a81e84 e9c07a48
      eaf42336 f808d51e fc728b50
      fda3d7cf fe0b867d feed4dc1
    y: 11dae5f2 5d445611 9fcaa2e1 cf093c75
  mish/ordinary:
    grad:x y: 0d449bf6
  multiply/beside-floats:
    grad:b y: af20a1c4
  multiply/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 165fb633 16f08f41 191b15ee 198adf3f 1ba99db2 1c938a06 1d3a6ac5 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4128749d 4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4bc324b0
      4cdabfaa 4e725517 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5b539080
      5c3ee199 606ec8cb 637d5c8d 64bf1292 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      70bc5b9d 7548cc93 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 822522a8
      865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 934352d6 93ba8700
      94cddda6 955f3384 956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      c9d90035 cb91fd63 cdd9808c cf5ed62c d5baff12 d7e4a34f d83b5e8f db923606 dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e43f62bc e846e62d ecae44bd ed491ed4 ef0d99f5 f129c3b2 f28a03b6 f3999f6b
    grad:a y: 2bb8cb5c 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 10648a75 1a84a377 44b17f1a 615a939b 7fe7b1a7 d1c5df50
  multiply/mixed-dtypes:
    grad:a grad:b y: fde1a920
  multiply/ordinary:
    grad:a grad:b y: 191b15ee
  multiply/shapes-do-not-broadcast:
    call: be5cecd5
  multiply/truths:
    y: 8fabf56c
  multiply/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
  nan_to_num/edge:
    grad2:x grad:x y: 4a1cdda4
    grad:x y: 0a369a37 4d986261 6b663250 dfce8289
  nan_to_num/forms:
    grad:x y: 822db313
    y: 121c205d 28eda1cd 3e3172f9
  nan_to_num/replaced:
    grad:x y: 3496c7e2 739bcbaf 79300109 88651774 99c492ab b28f9303 e76978d1 f48faa08
  nan_to_num/replaced-once:
    grad:x y: c51e6134
  nan_to_num/whole:
    y: 57471fa9
  ndtr/edge:
    grad2:x grad:x y: 032d1735 5e2560cf
    grad:x: 4d986261
    grad:x y: |
      43906630
      7d968e96 885ce366 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 b0411059 d18417ba d761453c f808d51e
  ndtr/jvp:
    grad:x jvp y: a7ec2ca2
  ndtr/ordinary:
    grad:x: 0bf152d8 3201fb00 4d986261
    grad:x y: 775fa8a0
  ndtr/tails:
    grad2:x grad:x: 1caf7662 b85fbfc0 e4172b8d
    grad2:x grad:x y: |
      1aadf309 1ad661a5 1d545b7e 4d6a14a9 8453a922 875fcceb 87a7cc9a 92769839 a45947a6 a9160673 af7846dc b052859d feed4dc1
    grad:x: 3201fb00
  ndtr/wide:
    grad2:x grad:x: 5f5f1f4a
  ndtri/edge:
    grad2:x grad:x y: 032d1735 0501bf34 1e637eb9 5e2560cf a5a3e691 d48855c3 d8835198 de3dbf81
    grad:x y: 1134fec3 7d968e96 822db313 85a94353 97e83c49 99fe0c0c a47098d6 afe0660f
  ndtri/ends:
    grad2:x grad:x y: 141b5497 5c8d41a7 680e96fa b32c3bc8 ebdd79eb f682d724
  ndtri/far-tail:
    grad:x y: dc0a35c2
  ndtri/jvp:
    grad:x jvp y: a7ec2ca2
  ndtri/ordinary:
    grad:x y: 5342502b 822db313
  negative/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 1d731485 1e637eb9 3dbe939f 4a1cdda4 5e2560cf 9abd6ae7 a588bf78
      b182a319 d48855c3 d8835198
      de3dbf81 e0eb8739 edfa449f
    grad:x y: |
      01a9a4aa 06f66993 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1c7e6c50
      24b4b882 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 30818dd0
      3201fb00
      34a6937d 408766af 43906630
      443144de 4b1d0df0
      4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      791f825b 7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 daf1fed8
      dfce8289 e9baf356 e9c07a48
      eaf42336 ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
  negative/ordinary:
    grad:x y: 4d986261
  negative/whole-numbers:
    y: 525d306d 91252234 aacca034 d4004c95
  nextafter/broadcast:
    y: 11b664d0
  nextafter/edge:
    y: |
      09cba766 168badf7 1ae03fa5 22b69211 2da50035 38f0177e 55f1a012 64364e41 6bc76ae1 8880af96 92d29788
      a6069953 a6d477ed a7734431 abae6e3f b8941642 b95101ae bd21253c c0712f4a c8004f87 d46d6eb6 d785bead db4a5d44 f333ce11 f9c7f15f
  nextafter/empty:
    y: a79c6ead
  nextafter/ordinary:
    y: 168badf7 2e6a96d2 60e09476 fa08d74c
  nextafter/powers-of-two:
    y: 1963ac6f 6138ecb6 79c6a404 d80c925f
  pow/constant-exponent:
    grad2:a grad:a y: |
      021193b3 1772b074 408427d7 43d19a65 49704f48
      4cb5c82c 94cb2395 dd88f2e6 e2f3fdf3 e347a978
    grad:a y: 66bb3324 c51d5112
  pow/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: 98fa3e80
    grad2:a grad2:b grad:a grad:b y: |
      120ce70a 34667c0e 460d741a 47ccdffb 48ce9b85 52c5ce6e 53d76b60
      5967ad0d 5adb6250
      5be7af47 652c5613 6fcbebdd 720be5e2 819c829a 819cf2c7 83c6bee7 8c743ad3 908022a3 a011a228
      a09878dd a579ee49 a8d12dac b25f8fc1 b5d42698
      bc3568ca ce4b79af cfcf939b da459965 f121b95c f28b4b3f f311d309 f5f36931
    grad2:a grad:a grad:b y: 1a711b28 20541381 29e518e2 6f954418 7417e418 cbf4e56c
    grad2:b grad:a grad:b y: b7a5caca
    grad:a: 2bd706dd b10d7c22
    grad:a grad:b y: |
      02d4bb9e 0358cb70
      03e5eb32 0a750def 0ee680cc 10f46e59 11b8ef41 1298d869 15136c05 16f08f41 19886cd2 198adf3f 1c938a06 1de4482b 1eebe0f4 221f52e7 24b4621a 27485c14 27a1fca0
      28e98ac2 28fb18f3 2a0fcd56 2c07a16d 2c30e997 2d67b65b 2de76c21 2e570b85 301102d3 3192f41d 33ce5f82 34827e82 35a058e2 35c91f44 3603d8ce 36bc32dc 3a1c46fe 3ab80d83 3acfde10
      3bf5260e 3c647b21 3d5c49dc 3e1e8961 3ff30fbc 43df086c 44e82bae 4539b5a1 459a4394 4949bac9 49975bfb 4cdabfaa 4d42c204 4e0bc59f 51f55ada 5353d04b 53b93b85 5659e33a 59910d4f 6007a962 620990f6 64bf1292 67915239 6a120507 6c044373 6e23117f 6e76c5e8
      6fcb5ccf 70bc5b9d 71fc81f1 7548cc93 78dca349 78fd1fb5 79680830
      79744bc9 7b2d819d 7d00180c 7fbbe873 80b2231c 82697439 83582697 86c04d19 890fded6 89ca1e96 8ae7e5c3 8cd03bc2 8d711f07 8f32553a 8fedff66 91b2eb24 934352d6 94995c3d 949b7ce6 955f3384 96374244 966fe082 97136b1f 9b419ec5 9c3c0540
      a282a1fe a71fb99a a80f23ca a95cc296 a99d5185 a9b13145 aa1e5245 aa61344c adecd063 aefeab3a b14b16f8
      b19273be b2f5ca39 b423b7d9 b4e4796a b5f1f54a b97ac946 b9a6f756 bb66c992 bbc715f8
      bc0e903c bca18d1f beadbb99 bf674630
      bf8301ef c1a42bc2 c3e10f64 c41b6737 c7e80e51 cc2c1a56 cca65926 cd3e5ca7 cdd9808c ceae960b d16d49c1 d84462eb dbdc7ef7 dcac59a8
      dd033025 dfc1a5af e314f3a3 e3c92b1b e3f74b6d e657bffa e6cb92ff e846e62d e9e57e93 ebf28975 ebffe4bc ecae44bd ed17e20e ed393748
      ed491ed4 ef6e41d4 f129c3b2 f792b6cb fdfb0651 fed16d9c fed706a3
    grad:a y: 6493eeda 71f66f25 897b12d6 8d390225 8ef7622c
    grad:b y: 17545511 2b771c53 90106cf4 9c6f20ac c6e644b0 f3999f6b
    y: 14a33a64 9b961c93 a074f8ad c2825a28 da1d3399
  pow/integers:
    y: |
      18de64f2 2b905015 44dcf48e 51c39d0e 5227a56c 72d49d30
      9beac6db a57631b1 ac2af91b ae48235c b4e03a0e f5947292
  pow/ordinary:
    grad:a grad:b y: b97ac946
  pow/past-floats:
    y: f9178171
  pow/square-root:
    y: c6179140 e80e446d
  pow/tensorflow-35011:
    grad2:a grad:a y: 87f44539
  pow/unit-base:
    y: 7e63f030 d7cee869
  prelu/edge:
    grad2:weight grad2:x grad:weight grad:x jvp jvp2 y: '69097465'
    grad2:weight grad2:x grad:weight grad:x y: 58b705c6 5a5c07be 7421a7aa a85c04a7 af741783 c413ce22
    grad:weight grad:x y: |
      03a2d265 03aa7612 0520051e 06554382 132c577f 13ad34a5 13f1d1d1 17fd1c7e 1d5e20f5 2335bbaf 23c7c2a0
      27ef78fc 284003a6 2912689f 2c297148
      31488187 32d08f05 3385b57f 372f5a1d 37c433ba 39cd227d 3b080b2b 43ed11b9 4704af4c 470e7405 4b5d393a 4c9623e1 4eacb0f2 4f0b8363 53ff0c7b 56b446ac 5809f1db 5855b243 58b572b7 5a7e472b 5acbaa56 5da71b70
      664b2edf 66548600
      66e6b002 69451c2e 6a7f39a8
      6ce1fa6b 6d95f0e4 6e970b3a 70bde1be 73a9ef81 74cfd102 78ead38c 7da26523 7ef39f67 80c1c833 837432aa 83867dea 85b46949 868fafba 956318f6 9617e726 984317d6 99488886 9b7ab802 a095c147 a27826aa a4f02ce6 a5243919 aa075348
      adbb7c3c b194b5b8
      b2e3800e b5b18c57 b886746e b887dd00
      b9274602 b9288a53 bd70c3bc bd75103f c7faffc9 c8acd2be c97c03c3 cbb3d20b cc0d8641 ce9fe100
      cec730e6 d15b395b d168ad33 d179d47e d238da3f d2ab9e17 d439253d d56dfc3e d7dc9135 d7e7b9ce de95b2ea e060b4df e26b99b4 e7093914 eb35c640
      edc6fee8
      eebf021f effd5e68
      f27a2d8f f28c3306 f4fa29b9 f5bfeefc f60f903a f749e497 f79948a5 f95e73af
    grad:weight y: dc92cb3a
    grad:x y: 64652b8b
    y: 59ea654b 6ea02ec3
  prelu/ordinary:
    grad:weight grad:x y: f5bfeefc
  prelu/per-channel:
    grad:weight grad:x y: a19c2d36 c90b5bee f66c72e7
  prelu/shared-weight:
    grad:weight grad:x y: 4c4d55fa 5cd907df 8151df85
  reciprocal/edge:
    grad2:x grad:x jvp jvp2 y: 07d19558
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4a1cdda4 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 edfa449f feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 30818dd0
      3201fb00
      34a6937d 3a1b6ccd 408766af 43906630
      443144de 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      daf1fed8
      dfce8289 e9baf356 e9c07a48
      eaf42336 ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
    y: 7f5b5802 ea694fbf f4f656fa
  reciprocal/ordinary:
    grad:x y: 4d986261
  relu/edge:
    grad2:x grad:x jvp jvp2 y: 60e831d7
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 644c09f2 7146294e 73e7f685 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      10cea258
      14474141 1a778fe1 1c7e6c50
      1ed080b6 1ee3ec6a 24b4b882 25f58077 27bb356e 28e4939b 29f3a29a 2b9ebaca 2bb0d7c2 2ef9d6a7 34a6937d 3a1b6ccd 3a96982a 443144de 4a533027 4be1b65d 4c86e487 4fcef0fb 52c572eb 581fd890
      5d445611 5dec7c97 5ead85b3 6657059a 68b2b882 71611e59 71e1de37 7726df8e 7d968e96 7ec2249f 8011b24c 8145d88a 877f4cd9 885ce366 8adc1c0f 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a0ef74c1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 ac988347 b0411059 b9b2f08c bc500022 bce1b7ee bdff00a4 bfebacb0
      c2e23aaf ce384dda cfaa048d d18417ba d761453c d900ceb0
      def4abf6 e3fa80c1 e9baf356 e9bd7499 e9c07a48
      eaf42336 ec4ed4fa f808d51e f853aca7 f87e888c fb677a48
      fda3d7cf
    y: 62f74eac d9e16598
  relu/mxnet-11115:
    grad:x y: 8dd4c9f3
  relu/nan-everywhere:
    grad:x y: |
      01a9a4aa 088790e9 1b19f00b 2ef9d6a7 7ffc37be 83a33b71 a47098d6 ac903213 d371c2e4 d46509c4 d530df58
      e747e8fa
  relu/nan-in-tensor:
    grad:x y: |
      146f3d88
      1771274a 1c7ad6b6 274e9e81 27d11ce1 2eb8e935 37fb87cb 3836d16c 3ad78afc 3da1c0df 56f6e918
      599024f1 71371484 93474bf3 985b440b af555680
      b3bb2df5 c82cd8e2 c9c2fe32 db47179d e6a36a81 ecbb4c2b ee03ea17 f01aebd1
  relu/nan-position:
    grad:x y: |
      18485ee0
      1e2cad7e 31fcacb9 3b38117e 64c67d08
      73c21e85 7543aa96 850f4566 8e23c238
      9759bccc f8263fda fc675107
  relu/ordinary:
    grad:x y: 0d449bf6
  relu/paddle-79351:
    grad:x y: 8dd4c9f3
  relu/sparse:
    grad:x y: |
      0c06ccfd 0c502862 0d01b809 1c9d3098
      1d7fce49 2f0e379b 38242d62 3bb198cb 3c528f5d 46a18c67 484f2532 70331415 74bafdd5 7aa76a6e 8a4b4a9d a050af18
      a50aaf52 ab8e55c0
      bd05ba3e bd5e8624 c004e291 cdde28bb d5cb6ea6 f8eea9f7
  relu/whole-numbers:
    y: 525d306d 91252234 aacca034 d4004c95
  relu6/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 1d731485 1e637eb9 3dbe939f 5e2560cf 9abd6ae7 a588bf78
      b182a319 bd726a60
      d48855c3 d8835198
      de3dbf81 e0eb8739 e81b6422
    grad:x y: |
      03aa47b2 06f66993 09391410
      10cea258
      14474141 1c7e6c50
      21fa737e 23f798c7 24b4b882 27bb356e 27dd51e2 29f3a29a 2b9ebaca 2c76b395 34a6937d 3d467735 443144de 4c754417 4c86e487 581fd890
      5d445611 5fe11f9e 5ff6cc63 68b2b882 6a2af3b0
      7016656a 71611e59 758fa94f 7d968e96 7ec2249f 7ee2926a 8145d88a 885ce366 8aded015 8cad2648
      91b809de 97c780e6 9870b5b0
      99fe0c0c 9b175e10
      9fcaa2e1 a1f8a17a b0411059 b7cb2497 bc500022 bdff00a4 c2e23aaf ce0967f6 ce384dda d18417ba d761453c d900ceb0
      e0a25f4e e21313dd e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf ff91c88d
    y: 01a9a4aa 088790e9 09731288 2ef9d6a7 a47098d6
  relu6/ordinary:
    grad:x y: 0d449bf6
  remainder/edge:
    grad2:a grad2:b grad:a grad:b: 10f46e59 301102d3 908022a3 b19273be ce4b79af ef6e41d4
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 9a7863c9 a579ee49 b2ba18be b7a5caca bc97bc3d d14a03dd d45ffe8b d5dfeb78
      d6e3e386 f792b6cb
    grad:a: 2bd706dd 6493eeda 71f66f25 b10d7c22
    grad:a grad:b: |
      0358cb70
      0809c441 198adf3f 1eebe0f4 221f52e7 24b4621a 34d81543 3e1e8961 4539b5a1 637d5c8d 64bf1292 6c044373 6e76c5e8
      70bc5b9d 79680830
      7b2d819d 7fbbe873 80b2231c 90106cf4 934352d6 955f3384 9fddd271 bca18d1f c1a42bc2 e846e62d ef0d99f5
    grad:a grad:b y: |
      02a09443 02d4bb9e 03e5eb32 085a01ff 0897a87e 165fb633 16f08f41 191b15ee 1c938a06 1d3a6ac5 1ed4d716 23d2d5ec 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3f029540
      4128749d 4357650a 43df086c 4400614e 44e82bae 45888010
      49975bfb 4bc324b0
      4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5c3ee199 606ec8cb 6a120507 6d613385 6dd50cd9 7548cc93 76eaacc7 7cd7d5a3 822522a8
      865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 9055b55b 93ba8700
      956b12ca 966fe082 97136b1f 9c62025d a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c beadbb99 bf674630
      bf8e2e65 c41b6737 c6e644b0
      c9d90035 cb91fd63 cdd9808c cf5ed62c d5baff12 d7e4a34f dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e43f62bc ecae44bd ed491ed4 f129c3b2 f28a03b6 f3999f6b
    grad:a y: 2bb8cb5c 897b12d6 d089c4bf
    grad:b y: 41072db5
    y: 1a84a377 44b17f1a 615a939b 7fe7b1a7 9c6f20ac d1c5df50
  remainder/integers:
    y: |
      18de64f2 44dcf48e 51c39d0e 5227a56c 72d49d30
      9beac6db a57631b1 ac2af91b ae48235c b4e03a0e f5947292
  remainder/jax-40028:
    grad:a grad:b: 91fa1f78
  remainder/large-quotient:
    grad:a grad:b y: 33ae2b26 61d148aa e2f8fd44 ecc14de3
  remainder/ordinary:
    grad:a grad:b y: 191b15ee
  remainder/shapes-do-not-broadcast:
    call: be5cecd5
  remainder/torch-193753:
    grad:a grad:b: 725df994
  remainder/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
  round/beside-a-jump:
    grad:x y: 09d2cb6a a33edc2a
  round/decimals:
    grad:x y: 3f3a9b65 953e6c6e 9ffef428 aca9d839 af82352c b95024bf
  round/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 1d731485 1e637eb9 3dbe939f 4a1cdda4 5e2560cf 9abd6ae7 a588bf78
      b182a319 d48855c3 d8835198
      de3dbf81 e0eb8739 edfa449f
    grad:x y: |
      01a9a4aa 06f66993 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1c7e6c50
      24b4b882 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 30818dd0
      3201fb00
      34a6937d 408766af 43906630
      443144de 4b1d0df0
      4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      791f825b 7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 daf1fed8
      dfce8289 e9baf356 e9c07a48
      eaf42336 ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
  round/last-fractions:
    grad:x y: 08692915 13eb4f82
  round/ordinary:
    grad:x y: 4d986261
  round/whole-numbers:
    y: 525d306d 91252234 aacca034 d4004c95
  rsqrt/edge:
    grad2:x grad:x jvp jvp2 y: 296df4f4
    grad2:x grad:x y: |
      032d1735 0501bf34 064a75e0
      07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 fb78bc73 feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      10cea258
      1423629b 14474141 1a778fe1 1c7e6c50
      211d9169 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2c299f98
      2ef9d6a7 34a6937d 3a1b6ccd 443144de 4c86e487 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 71611e59 7d968e96 7e1ec95f 7ec2249f 80f22d52 8145d88a 84eef4c9 877f4cd9 885ce366 8aded015 8c4b01a1 90f49e27 91338df8
      91b809de 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a39df61d a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 ac1dbfd2 b0411059 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c1627f8e c2e23aaf c710f5f8
      ce384dda d18417ba d761453c d900ceb0
      de5edc06 e7c0d4b2 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fda3d7cf
    y: 6fc63815 acec9cdf e9a50f48
  rsqrt/ordinary:
    grad:x y: f0b6443c
  selu/edge:
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      7f077c6a 8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      bc23f68c c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 09391410
      0ae27216 0d449bf6 10cea258
      14474141 16c5b75c 1a778fe1 1c7e6c50
      235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 38ee0b5d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 48a1acfa 4c86e487 4fcef0fb 581fd890
      5d445611 5ef3a8db 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 7d968e96 7ec2249f 8145d88a 83197c51 877f4cd9 885ce366 8aded015 90f49e27 91b809de 96cdc28e 97c780e6 99fe0c0c 9bcdd96b 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 aa1fe480
      aab4e7b2 af46fe49 b0411059 bc3cbd98
      bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      e5a81e84 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fc728b50
      fda3d7cf fe0b867d
    y: 088790e9 11dae5f2 5376ae34 a47098d6 cf093c75
  selu/ordinary:
    grad:x y: 0d449bf6
  selu/paddle-79629:
    grad:x y: 22b02c41
  sigmoid/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 1a20ac65 1caf7662 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 56763404 5e2560cf 7146294e 78431ef8
      8453a922 92769839 9abd6ae7 a45947a6 a9160673 af7846dc b182a319 b85fbfc0
      ccaaeb36 d48855c3 de3dbf81 e0eb8739 e4172b8d edde0667
    grad:x jvp y: 15b2189a
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0d449bf6 10cea258
      11bac580
      14474141 16c5b75c 1a778fe1 1c7e6c50
      1d545b7e 235da927 24b4b882 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 38ee0b5d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 48a1acfa 4c86e487 4d6a14a9 4fcef0fb 5376ae34 581fd890
      5d445611 5ef3a8db 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 7d968e96 7ec2249f 7f077c6a 8145d88a 83197c51 877f4cd9 87a7cc9a 885ce366 8aded015 90f49e27 91b809de 91bec68a 96cdc28e 97c780e6 99fe0c0c 9bcdd96b 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a47098d6 aa1fe480
      aab4e7b2 af46fe49 b0411059 bc23f68c bc3cbd98
      bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      e5a81e84 e6fccd9e e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fc728b50
      fda3d7cf fe0b867d
    y: |
      0cf16953 11dae5f2 1aadf309 1ad661a5 1aee076f 25f58077 4fde3823 875fcceb 9f03cd7f a588bf78
      b052859d c5b9400f cf093c75 d4bae891 d8835198
      feed4dc1
  sigmoid/jax-40385:
    y: 7064711a
  sigmoid/onnxruntime-10154:
    grad:x y: 4ddf32a4
  sigmoid/ordinary:
    grad:x y: 0d449bf6
  sign/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 1d731485 1e637eb9 3dbe939f 4a1cdda4 5e2560cf 9abd6ae7 a588bf78
      b182a319 d48855c3 d8835198
      de3dbf81 e0eb8739 edfa449f
    grad:x: 01a9a4aa 088790e9 2ef9d6a7 43906630 a47098d6
    grad:x y: |
      06f66993 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1c7e6c50
      24b4b882 27bb356e 29f3a29a 2b9ebaca 30818dd0
      3201fb00
      34a6937d 408766af 443144de 4b1d0df0
      4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      791f825b 7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 daf1fed8
      dfce8289 e9baf356 e9c07a48
      eaf42336 ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
  sign/ordinary:
    grad:x y: 4d986261
  sign/torch-187295:
    grad:x: 6df6113a
  sign/whole-numbers:
    y: 525d306d 91252234 aacca034 d4004c95
  silu/edge:
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 11bac580
      1a20ac65 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 7f077c6a 8453a922 87a7cc9a 91bec68a 92769839 9abd6ae7 a45947a6 a9160673 b182a319 b85fbfc0
      bc23f68c ccaaeb36 d48855c3 de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667
    grad:x: 7d968e96 91b809de e9baf356 f87e888c
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0cf16953 0d449bf6 10cea258
      14474141 16c5b75c 1a778fe1 1aadf309 1ad661a5 1aee076f 1c7e6c50
      235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 38ee0b5d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 48a1acfa 4c86e487 4fcef0fb 5376ae34 581fd890
      5ef3a8db 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 78431ef8
      7ec2249f 8145d88a 83197c51 875fcceb 877f4cd9 885ce366 8aded015 90f49e27 96cdc28e 97c780e6 99fe0c0c 9bcdd96b 9f03cd7f a0c35b38
      a1f8a17a a2ae9015 a47098d6 a588bf78
      aa1fe480
      aab4e7b2 af46fe49 af7846dc b0411059 b052859d bc3cbd98
      bc500022 bdff00a4 bfebacb0
      c2e23aaf c5b9400f ce384dda d18417ba d4bae891 d761453c d8835198
      d900ceb0
      e5a81e84 e9c07a48
      eaf42336 f808d51e fc728b50
      fda3d7cf fe0b867d feed4dc1
    y: 11dae5f2 9fcaa2e1 cf093c75
  silu/ordinary:
    grad:x y: 0d449bf6
  sin/edge:
    grad2:x grad:x jvp jvp2 y: 07d19558
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4a1cdda4 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 edfa449f feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 30818dd0
      3201fb00
      34a6937d 3a1b6ccd 408766af 43906630
      443144de 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      daf1fed8
      dfce8289 e9baf356 e9c07a48
      eaf42336 ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
    y: 4b1d0df0 791f825b 7f5b5802 d99889c2 ea694fbf f4f656fa
  sin/ordinary:
    grad:x y: 4d986261
  sinc/edge:
    grad2:x grad:x y: 0501bf34 1e637eb9 d48855c3 d8835198 de3dbf81
    grad:x: 7d968e96 99fe0c0c
    grad:x y: 032d1735 43906630 4d986261 5e2560cf 9fcaa2e1 a47098d6 d761453c f808d51e
    y: 885ce366 a1f8a17a
  sinc/jvp:
    y: a47e1656
  sinc/ordinary:
    grad:x y: 3201fb00 4d986261
    y: 0bf152d8 775fa8a0
  sinc/tails:
    grad2:x grad:x y: |
      1aadf309 1ad661a5 1caf7662 8453a922 875fcceb 92769839 a45947a6 a9160673 af7846dc b052859d b85fbfc0
      e4172b8d feed4dc1
    y: 1d545b7e 3201fb00 4d6a14a9 87a7cc9a
  sinh/edge:
    grad2:x grad:x jvp jvp2 y: 07d19558
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4a1cdda4 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 edfa449f feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 30818dd0
      3201fb00
      3a1b6ccd 408766af 43906630
      443144de 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 581fd890
      6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      daf1fed8
      dfce8289 e9baf356 eaf42336 ed944730
      f87e888c fa9d1eca fda3d7cf
    y: 4b1d0df0 791f825b 7f5b5802 d99889c2 ea694fbf f4f656fa
  sinh/ordinary:
    grad:x y: 4d986261
  softplus/attribute:
    grad2:x grad:x y: 47077403 62ab24f4 6d23bde5 94c9e9b4
  softplus/edge:
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 11bac580
      1a20ac65 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      7f077c6a 8453a922 87a7cc9a 91bec68a 92769839 9abd6ae7 a45947a6 a9160673 af7846dc b182a319 b85fbfc0
      bc23f68c ccaaeb36 d48855c3 de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0cf16953 0d449bf6 0e62761a 10cea258
      14474141 16c5b75c 1a778fe1 1ad661a5 1aee076f 1c7e6c50
      20a8393f 235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 3566c322 38ee0b5d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 48a1acfa 4c86e487 4fcef0fb 5376ae34 581fd890
      5d445611 5ef3a8db 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 7c25de50
      7d968e96 7ec2249f 8145d88a 83197c51 875fcceb 877f4cd9 885ce366 8aded015 90f49e27 91b71333 91b809de 96cdc28e 97c780e6 99fe0c0c 9bcdd96b 9f03cd7f 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a47098d6 a588bf78
      aa1fe480
      aab4e7b2 af46fe49 b0411059 b052859d bc3cbd98
      bc500022 bdff00a4 bfebacb0
      c2e23aaf c5b9400f cb1453de ce384dda d04e8794 d18417ba d4bae891 d761453c d8835198
      d900ceb0
      e5a81e84 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fc728b50
      fda3d7cf fe0b867d feed4dc1
    y: 11dae5f2 4fde3823 cf093c75
  softplus/inexact-attribute:
    grad:x y: 0e4c269e 12007f96 2481d028 ca3afd72
  softplus/ordinary:
    grad:x y: 0d449bf6
  softplus/threshold:
    grad2:x grad:x y: 055bfb68 4ec077c4 8949a441 acd7dd57
  softshrink/at-lambd:
    grad:x y: 0ba5ed08 98544573 a8153b0f e1f3422b
  softshrink/edge:
    call: f4af111c
    grad2:x grad:x y: 032d1735 0501bf34 1e637eb9 5e2560cf d48855c3 d8835198 de3dbf81
    grad:x y: |
      0a369a37 4d986261 6b663250
      73df14c7 78f678ef 7d968e96 99fe0c0c d58479ab dfce8289
    y: 43906630 a47098d6
  softshrink/jvp:
    grad:x jvp y: a47e1656
  softshrink/ordinary:
    grad:x y: 0320f0ec 2019de02 33a28240 37edc27a
  softsign/edge:
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 11bac580
      1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 3dbe939f 4d6a14a9 56763404 5e2560cf 7f077c6a 87a7cc9a 91bec68a 9abd6ae7 a588bf78
      b052859d b182a319 b85fbfc0
      bc23f68c c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 feed4dc1
    grad:x: 09391410 10cea258 7d968e96 91b809de 99fe0c0c d900ceb0 e9baf356 f87e888c
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 0ae27216 0d449bf6 14474141 16c5b75c 1a778fe1 1c7e6c50
      235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 38ee0b5d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 48a1acfa 4c86e487 4fcef0fb 5376ae34 581fd890
      5ef3a8db 68b2b882 6b4814c1 6dd7ddeb 7ec2249f 8145d88a 83197c51 877f4cd9 885ce366 90f49e27 96cdc28e 97c780e6 9bcdd96b a0c35b38
      a1f8a17a a2ae9015 a47098d6 aa1fe480
      aab4e7b2 af46fe49 b0411059 bc3cbd98
      bdff00a4 c2e23aaf ce384dda d18417ba e5a81e84 eaf42336 fc728b50
      fda3d7cf fe0b867d
    y: |
      0cf16953 1a20ac65 1aadf309 1ff4148f 34a6937d 39229b81 5d445611 6657059a 7146294e 71611e59 78431ef8
      8453a922 875fcceb 8aded015 92769839 9f03cd7f 9fcaa2e1 a45947a6 a9160673 af7846dc bc500022 bfebacb0
      d761453c e9c07a48
      f808d51e
  softsign/ordinary:
    grad:x y: 0d449bf6
  sqrt/edge:
    grad2:x grad:x jvp jvp2 y: 296df4f4
    grad2:x grad:x y: |
      032d1735 0501bf34 064a75e0
      07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 fb78bc73 feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      10cea258
      1423629b 14474141 1a778fe1 1c7e6c50
      211d9169 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2c299f98
      2ef9d6a7 34a6937d 3a1b6ccd 443144de 4c86e487 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 71611e59 7d968e96 7e1ec95f 7ec2249f 80f22d52 8145d88a 84eef4c9 877f4cd9 885ce366 8aded015 8c4b01a1 90f49e27 91338df8
      91b809de 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a39df61d a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 ac1dbfd2 b0411059 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c1627f8e c2e23aaf c710f5f8
      ce384dda d18417ba d761453c d900ceb0
      de5edc06 e7c0d4b2 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fda3d7cf
    y: 08ce9c8e 6fc63815 883cd4d8 acec9cdf c07d19ff e9a50f48
  sqrt/ordinary:
    grad:x y: f0b6443c
  square/edge:
    grad2:x grad:x jvp jvp2 y: 07d19558
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4a1cdda4 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 edfa449f feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 30818dd0
      3201fb00
      34a6937d 3a1b6ccd 408766af 43906630
      443144de 4b1d0df0
      4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      791f825b 7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      daf1fed8
      dfce8289 e9baf356 e9c07a48
      eaf42336 ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
    y: 7f5b5802 ea694fbf f4f656fa
  square/ordinary:
    grad:x y: 4d986261
  square/whole-numbers:
    y: 525d306d 91252234 aacca034 d4004c95
  subtract/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 165fb633 16ee3611 16f08f41 191b15ee 198adf3f 1ba99db2 1c938a06 1d3a6ac5 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4128749d 4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4bc324b0
      4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5c3ee199 5e9fa358
      606ec8cb 637d5c8d 64bf1292 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      701b8016 70bc5b9d 7548cc93 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 822522a8
      865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 934352d6 93ba8700
      955f3384 956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      c9d90035 cb91fd63 cdd9808c ceb2b23b cf5ed62c d5baff12 d7e4a34f db923606 dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e43f62bc e846e62d ecae44bd ed491ed4 ef0d99f5 f129c3b2 f28a03b6 f3999f6b
    grad:a y: 2bb8cb5c 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 1a84a377 44b17f1a 615a939b 7fe7b1a7 d1c5df50
  subtract/ordinary:
    grad:a grad:b y: 191b15ee
  subtract/shapes-do-not-broadcast:
    call: be5cecd5
  subtract/whole-alpha:
    y: 064c2add
  subtract/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
  tan/edge:
    grad2:x grad:x jvp jvp2 y: 07d19558
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4a1cdda4 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 edfa449f feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 30818dd0
      3201fb00
      34a6937d 3a1b6ccd 408766af 43906630
      443144de 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      daf1fed8
      dfce8289 e9baf356 e9c07a48
      eaf42336 ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
    y: 4b1d0df0 791f825b 7f5b5802 d99889c2 ea694fbf f4f656fa
  tan/ordinary:
    grad:x y: 4d986261
  tanh/edge:
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      032d1735 0cf16953 11bac580
      1a20ac65 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 5e2560cf 7146294e 78431ef8
      7f077c6a 8453a922 87a7cc9a 91bec68a 92769839 9abd6ae7 a9160673 af7846dc b182a319 bc23f68c d48855c3 de3dbf81 e0eb8739 e6fccd9e
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0d449bf6 10cea258
      14474141 16c5b75c 1a778fe1 1c7e6c50
      235da927 24b4b882 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 38ee0b5d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 48a1acfa 4c86e487 4fcef0fb 5376ae34 581fd890
      5d445611 5ef3a8db 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 7d968e96 7ec2249f 8145d88a 83197c51 885ce366 8aded015 91b809de 96cdc28e 97c780e6 99fe0c0c 9bcdd96b 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a47098d6 aa1fe480
      af46fe49 b0411059 bc3cbd98
      bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      e5a81e84 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fc728b50
      fda3d7cf fe0b867d
    y: |
      0501bf34 07714f1b 11dae5f2 15f9f0a2 1aadf309 1ad661a5 1aee076f 1caf7662 25f58077 4fde3823 56763404 875fcceb 877f4cd9 90f49e27 9f03cd7f a45947a6 a588bf78
      aab4e7b2 b052859d b85fbfc0
      bd12cc38
      c5b9400f ccaaeb36 cf093c75 d4bae891 d8835198
      dd7b0460
      e4172b8d edde0667 feed4dc1
  tanh/jax-39801:
    grad2:x grad:x y: a9817e3d
  tanh/ordinary:
    grad:x y: 0d449bf6
  tanh/torch-195685:
    y: f3225f62
  tanhshrink/edge:
    grad2:x grad:x y: 032d1735 1e637eb9 5e2560cf d48855c3 de3dbf81
    grad:x y: |
      0501bf34 7d968e96 885ce366 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 b0411059 d18417ba d761453c d8835198
      f808d51e
  tanhshrink/ordinary:
    grad:x: 4d986261
    grad:x y: 775fa8a0
  tanhshrink/tails:
    grad2:x: 1d545b7e 4d6a14a9 87a7cc9a
    grad2:x grad:x y: 8453a922 92769839 a9160673 af7846dc
    grad:x y: |
      1aadf309 1ad661a5 1caf7662 875fcceb a45947a6 b052859d b85fbfc0
      e4172b8d feed4dc1
  trunc/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 1d731485 1e637eb9 3dbe939f 4a1cdda4 5e2560cf 9abd6ae7 a588bf78
      b182a319 d48855c3 d8835198
      de3dbf81 e0eb8739 edfa449f
    grad:x y: |
      01a9a4aa 06f66993 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1c7e6c50
      24b4b882 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3201fb00
      34a6937d 43906630
      443144de 4b1d0df0
      4c86e487 4d986261 4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      71611e59 775fa8a0
      791f825b 7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 dfce8289 e9baf356 e9c07a48
      eaf42336 ed944730
      f808d51e f87e888c fda3d7cf
  trunc/ordinary:
    grad:x y: 4d986261
  where/edge:
    grad2:a grad2:b grad:a grad:b y: |
      2f231f23 6c06b337 84d456d8
      890c4b2f 9bb39610
      a5fc66cf c5a5daa8
      dbf1621e ed6f6262
    grad:a grad:b y: |
      003ab6b5 049e09cd 05608c38
      0cb97433 0d84ab53 1184640c 130d406d 18dcd5c0
      263acc11 27f75412 295200c3 2dabffea 30bd66b9 322f64fa 3e93f3c9 4a420d62 4afd6a0d 5c0ae1c1 619b8d8e 63e8c6ef 66513c48
      6678673e 6b881c7f 6bcaa01b 6c632483 6d393f94 6ec324d5 7773f818
      7eec5c3f 7f3083a1 80c50612 80f6d438
      8168dfd5 833ff86d 869f15e8
      8d01348d 96396a96 9fce4c61 a4a7b6f7 a62c3f4a a8358e2f a932835b af4de738
      b939959c bb4c4eba beb9052a c6b07a1c c6d53039 ca8775af d2606883 d8bb2dd3 e1e5a00d e2d9e72f eab6e2f3 ecc3c5d4 f31eaa3b f52eef3d fe96b49e
    grad:a y: 437bccd3
    grad:b y: ab54fe2d
  where/ordinary:
    grad:a grad:b y: 322f64fa
  where/whole-numbers:
    y: 9b159db9
  xlogy/edge:
    grad2:a grad2:b grad:a grad:b y: |
      120ce70a 3466c32b 63e11cbc 6f954418
      9272a358
      b134edf5 ce4b79af f792b6cb f8bbc450
    grad:a grad:b y: |
      02d4bb9e 198adf3f 1d00717b 2de76c21 4cdabfaa 54eeb9c2 5a4d82b5 60bd1d48
      78d65239 8fedff66 9fb69621 a13cb880
      a282a1fe b63038e0
      bf674630
      c41b6737 e314f3a3
    grad:a y: 330ff482
    grad:b y: f5caecc1
  xlogy/forms:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: f8362741
    grad:a grad:b y: a13cb880
    grad:a y: 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22
    grad:b y: c2d0f0f1
    y: 21cff7e1 4368c01b 8eae480e 91422bfe a5e24164
  xlogy/ordinary:
    grad:a grad:b y: 55658cab 66213699 a13cb880 cc297a25
