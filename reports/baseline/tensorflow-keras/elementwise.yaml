# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-constant-of-the-formula-is
  reason: A constant of the formula is rounded to float32, so a float64 result has only about 8 right digits.
  version: 2.22.1
  cases:
    gelu/approximate[float64,derivatives:second] @c8ed6a11: y imprecise 7.79e-10 1.43e+06x (off=33 sum=272.65/-262.23/1.7), grad2:x imprecise 2.17e-09 1.24e+06x (off=33 sum=358/-76.83/0.02), grad:x imprecise 1.23e-09 1.54e+06x (off=33 sum=321.86/64.22/0.16)
    gelu/approximate[float64,tails:grid-1..1] @522e47e8: y imprecise 3.27e-10 8.86e+05x (off=253 sum=1898.15/-1897.38/8.98), grad2:x imprecise 2.91e-09 8.25e+05x (off=257 sum=2821.04/-249.74/1.1), grad:x imprecise 1.28e-09 1.45e+06x (off=254 sum=2400.52/248.63/2.57)
    gelu/approximate[float64,tails:grid-9..-1] @05cde7eb: grad2:x imprecise 3.74e-09 7.69e+06x (off=257 sum=1435.28/-158.79/10.62), grad:x imprecise 1.23e-09 7.04e+10x (off=257 sum=1295.93/-186.68/11.15)
    gelu/approximate[float64,tails:grid1..9] @6716e06e: y imprecise 9e-10 1.75e+05x (off=135 sum=1018.14/-1018.69/12.26), grad2:x imprecise 3.74e-09 7.69e+06x (off=257 sum=1435.28/-158.79/10.62), grad:x imprecise 1.23e-09 2.3e+05x (off=150 sum=1249.6/175.1/10.25)
    gelu/approximate[float64,tails:grid9..1e4] @dc2c2aeb: grad2:x imprecise 1.43e-32 5.99e+06x (off=32)
    gelu/approximate[float64,tails:x=-10] @a5c8f741: grad2:x imprecise 2.83e-40 5.73e+06x (off=33), grad:x imprecise 1.65e-38 1.01e+10x (off=33)
    gelu/approximate[float64,tails:x=-17] @21b282be: grad2:x imprecise 1.44e-164 4.91e+06x (off=33), grad:x imprecise 1.3e-164 3.82e+08x (off=33)
    gelu/approximate[float64,tails:x=10] @0189b1d4: grad2:x imprecise 2.83e-40 5.73e+06x (off=33)
    gelu/approximate[float64,tails:x=17] @16a648c4: grad2:x imprecise 1.44e-164 4.91e+06x (off=33)
    gelu/approximate[float64] @34038266: y imprecise 7.79e-10 1.43e+06x (off=33 sum=272.65/-262.23/1.7), grad:x imprecise 1.23e-09 1.54e+06x (off=33 sum=321.86/64.22/0.16)
    gelu/edge[float64,derivatives:second] @7f077c6a: y imprecise 5.02e-09 1.11e+07x (off=33 sum=400.77/-395.58/0.22), grad2:x wrong 2.33e-08 9.51e+06x (off=33 sum=449.53/-99.06/0.02), grad:x imprecise 7.36e-09 6.93e+06x (off=33 sum=409.65/-93.6/0.02)
    gelu/edge[float64,special:x=-0] @1d731485: grad2:x wrong 2.7e-08 3.77e+06x (off=33 sum=467.97/86.09/0.02)
    gelu/edge[float64,special:x=0] @3dbe939f: grad2:x wrong 2.7e-08 3.77e+06x (off=33 sum=467.97/86.09/0.02)
    gelu/edge[float64,structure:halves] @9abd6ae7: y imprecise 4.99e-09 8.07e+06x (off=33 sum=413.63/-409.78/0.02), grad2:x wrong 1.84e-08 5.88e+06x (off=33 sum=445.29/64.86/0.02), grad:x imprecise 7.89e-09 6.42e+06x (off=33 sum=417.27/-91.65/0.02)
    gelu/edge[float64,structure:minus-one] @e0eb8739: y imprecise 4.14e-09 6.54e+06x (off=33 sum=440.98/-436.42/0.02), grad2:x wrong 1.64e-08 4.91e+06x (off=33 sum=461.93/-85.66/0.02), grad:x imprecise 6.2e-09 6.84e+06x (off=33 sum=440.83/-133.57/0.02)
    gelu/edge[float64,structure:minus-whole] @07714f1b: y imprecise 3.7e-09 7.61e+06x (off=33 sum=236.92/-238.99/6.02), grad2:x imprecise 4.94e-09 7.16e+06x (off=33 sum=276.43/10.73/0.4), grad:x imprecise 5.41e-09 7.32e+06x (off=33 sum=259.17/119.05/2.07)
    gelu/edge[float64,structure:one] @b182a319: y imprecise 4.14e-09 9.06e+05x (off=33 sum=432.6/-428.13/0.02), grad2:x wrong 1.64e-08 4.91e+06x (off=33 sum=461.93/-85.66/0.02), grad:x imprecise 6.2e-09 1.08e+06x (off=33 sum=428.07/128.15/0.02)
    gelu/edge[float64,structure:whole] @a588bf78: y imprecise 3.7e-09 4.52e+05x (off=21 sum=210.68/-212.48/0.03), grad2:x imprecise 4.94e-09 7.16e+06x (off=33 sum=276.43/10.73/0.4), grad:x imprecise 5.41e-09 9.31e+05x (off=27 sum=251.7/-114.66/2.5)
    gelu/edge[float64,tails:grid-1..1] @87a7cc9a: y imprecise 4.13e-09 1.1e+07x (off=257 sum=2981.29/-2981.36/1.08), grad2:x wrong 2.48e-08 5.8e+06x (off=257 sum=3425.32/-189.06/0.02), grad:x imprecise 8.4e-09 1.47e+07x (off=257 sum=3342.19/-274.51/0.02)
    gelu/edge[float64,tails:grid-9..-1] @e4172b8d: y imprecise 5.02e-09 1.32e+07x (off=257 sum=1434.09/-1435.08/13.95), grad2:x wrong 1.92e-08 1.23e+07x (off=257 sum=1715.18/-209/14.35), grad:x imprecise 5.4e-09 1.75e+07x (off=257 sum=1548.79/157.36/15.84)
    gelu/edge[float64,tails:grid1..9] @1ad661a5: y imprecise 5.02e-09 1.3e+06x (off=151 sum=1236.97/-1237.68/13.93), grad2:x wrong 1.92e-08 1.23e+07x (off=257 sum=1715.18/-209/14.35), grad:x imprecise 5.4e-09 1.02e+06x (off=169 sum=1499.15/-150.72/15.01)
    gelu/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x imprecise 2.39e-23 9.07e+06x (off=52)
    gelu/edge[float64,tails:x=-10] @b85fbfc0: y imprecise 1.32e-28 7.73e+06x (off=33), grad2:x imprecise 2.05e-26 7.73e+06x (off=33), grad:x imprecise 1.89e-27 7.82e+06x (off=33)
    gelu/edge[float64,tails:x=-17] @1caf7662: y imprecise 3.46e-69 8.48e+06x (off=33), grad2:x imprecise 1.61e-66 7.07e+06x (off=33), grad:x imprecise 8.55e-68 7.08e+06x (off=33)
    gelu/edge[float64,tails:x=10] @feed4dc1: grad2:x imprecise 2.05e-26 7.73e+06x (off=33)
    gelu/edge[float64,tails:x=17] @b052859d: grad2:x imprecise 1.61e-66 7.07e+06x (off=33)
    gelu/edge[float64,tails:x~0.0001] @1d545b7e: y imprecise 6.14e-16 1.01e+03x (off=33), grad2:x wrong 2.7e-08 4.59e+06x (off=33 sum=469.2/86.19/0.02), grad:x imprecise 5.99e-12 2.2e+03x (off=33 sum=193.18/8.43/0.15)
    gelu/edge[float64,tails:x~1e-20] @4d6a14a9: grad2:x wrong 2.7e-08 3.77e+06x (off=33 sum=467.97/86.09/0.02)
    gelu/edge[float64] @83197c51: y imprecise 5.02e-09 1.11e+07x (off=33 sum=400.77/-395.58/0.22), grad:x imprecise 7.36e-09 6.93e+06x (off=33 sum=409.65/-93.6/0.02)
- id: at-an-infinite-input-x-1
  reason: At an infinite input x / (1 + |x|) is inf / inf, so the result is NaN where the limit is 1 or -1.
  version: 2.22.1
  cases:
    softsign/edge[bfloat16,special:x=-inf] @e9baf356: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[bfloat16,special:x=inf] @d900ceb0: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float16,special:x=-inf] @91b809de: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float16,special:x=inf] @09391410: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float32,special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float32,special:x=inf] @99fe0c0c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float64,special:x=-inf] @f87e888c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float64,special:x=inf] @10cea258: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: at-exactly-0-the-gradient-is
  reason: At exactly 0 the gradient is 2 instead of 1, because both the maximum and the minimum in Keras's formula pass it on.
  version: 2.22.1
  cases:
    celu/edge[bfloat16,special:x=-0] @06f66993: grad:x wrong 1.42 15.8x (off=33 sum=66.42/5.92/4.48)
    celu/edge[bfloat16,special:x=0] @c2e23aaf: grad:x wrong 1.42 15.8x (off=33 sum=66.42/5.92/4.48)
    celu/edge[float16,special:x=-0] @29f3a29a: grad:x wrong 1.42 121x (off=33 sum=133.59/11.94/0.61)
    celu/edge[float16,special:x=0] @2b9ebaca: grad:x wrong 1.42 121x (off=33 sum=133.59/11.94/0.61)
    celu/edge[float32,special:x=-0] @5e2560cf: grad:x wrong 1.42 5.02e+05x (off=33 sum=407.6/36.76/0.02)
    celu/edge[float32,special:x=0] @032d1735: grad:x wrong 1.42 5.02e+05x (off=33 sum=407.6/36.76/0.02)
    celu/edge[float64,special:x=-0] @1d731485: grad:x wrong 1.42 2.69e+14x (off=33 sum=1075.31/95.93/0.02)
    celu/edge[float64,special:x=0] @3dbe939f: grad:x wrong 1.42 2.69e+14x (off=33 sum=1075.31/95.93/0.02)
- id: at-inf-the-result-is-nan
  reason: At -inf the result is NaN, as the plain formula gives for infinity times a gate of 0, where the function's limit is 0.
  version: 2.22.1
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
- id: for-negative-x-near-0-the
  reason: For negative x near 0 the result is computed as exp(x) - 1, which cancels.
  version: 2.22.1
  cases:
    elu/edge[bfloat16,magnitudes:x=tiny] @97c780e6: y wrong 1.08e-25 15.4x (off=11)
    elu/edge[bfloat16,tails:grid-1..1] @1a778fe1: y negligible 0.00292 14.5x (off=2 sum=2.43/1.85/2.16)
    elu/edge[bfloat16,tails:x~0.002] @3a1b6ccd: y wrong 0.00191 14.8x (off=16 sum=21.28/-22.79/4.7)
    elu/edge[float32,magnitudes:x=tiny] @885ce366: y wrong 1.08e-25 4.18e+05x (off=11)
    elu/edge[float32,tails:grid-1..1] @91bec68a: y negligible 5.64e-08 11.5x (off=1)
    elu/edge[float32,tails:x~0.0001] @e6fccd9e: y imprecise 2.44e-08 86.2x (off=16)
    elu/edge[float32,tails:x~1e-20] @11bac580: y wrong 3e-20 5.06e+05x (off=16)
    elu/edge[float64,magnitudes:x=tiny] @fda3d7cf: y wrong 1.49e-160 2.24e+14x (off=11)
    elu/edge[float64,tails:grid-1..1] @87a7cc9a: y negligible 1.11e-16 8.41x (off=1)
    elu/edge[float64,tails:x~0.0001] @1d545b7e: y imprecise 2.13e-17 17.4x (off=16)
    elu/edge[float64,tails:x~1e-20] @4d6a14a9: y wrong 3e-20 2.72e+14x (off=16)
    elu/nan-in-tensor[bfloat16,4d,x.layout=contiguous] @1c7ad6b6: y negligible 0.0028 1.33x (off=2 sum=0/0/3.02)
    selu/edge[bfloat16,magnitudes:x=tiny] @97c780e6: y wrong 1.9e-25 15.4x (off=11)
    selu/edge[bfloat16,tails:grid-1..1] @1a778fe1: y negligible 0.00753 14.5x (off=2 sum=2.43/1.85/2.16)
    selu/edge[bfloat16,tails:x~0.002] @3a1b6ccd: y wrong 0.00336 14.8x (off=16 sum=21.27/-22.78/4.71)
    selu/edge[float32,magnitudes:x=tiny] @885ce366: y wrong 1.91e-25 4.47e+05x (off=11)
    selu/edge[float32,tails:grid-1..1] @91bec68a: y negligible 1.28e-07 11.4x (off=1)
    selu/edge[float32,tails:x~0.0001] @e6fccd9e: y imprecise 4.3e-08 67x (off=16)
    selu/edge[float32,tails:x~1e-20] @11bac580: y wrong 5.27e-20 4.14e+05x (off=16)
    selu/edge[float64,magnitudes:x=tiny] @fda3d7cf: y wrong 2.62e-160 2.31e+14x (off=11)
    selu/edge[float64,tails:grid-1..1] @87a7cc9a: y negligible 2.22e-16 8.18x (off=1)
    selu/edge[float64,tails:x~0.0001] @1d545b7e: y imprecise 3.74e-17 18.7x (off=16)
    selu/edge[float64,tails:x~1e-20] @4d6a14a9: y wrong 5.27e-20 2.9e+14x (off=16)
- id: keras-s-prelu-has-the-gradient
  reason: Keras's PReLU has the gradient 0 at x = 0, which is not between the slopes on either side (1 and the weight).
  version: 2.22.1
  cases:
    prelu/edge[float32,special:x=all-0] @132c577f: grad:x wrong 1.48 3.17e+05x (off=40 sum=457.07/-9.05/0.02)
    prelu/edge[float32,special:x=all-minus-0] @c97c03c3: grad:x wrong 1.48 3.17e+05x (off=40 sum=457.07/-9.05/0.02)
    prelu/edge[float32,structure:many-zeros] @c413ce22: grad:x wrong 1.37 3.17e+05x (off=17 sum=196.53/-20.9/0.02)
    prelu/edge[float64,special:x=all-0] @b9288a53: grad:x wrong 1.48 1.63e+14x (off=40 sum=1252.69/-23.36/0.02)
    prelu/edge[float64,special:x=all-minus-0] @03aa7612: grad:x wrong 1.48 1.63e+14x (off=40 sum=1252.69/-23.36/0.02)
    prelu/edge[float64,structure:many-zeros] @5a5c07be: grad:x wrong 1.37 1.63e+14x (off=17 sum=537.16/-57.15/0.02)
- id: keras-s-prelu-multiplies-the-weight
  reason: Keras's PReLU multiplies the weight by 0 for a positive x, so an infinite or NaN weight gives NaN where it takes no part.
  version: 2.22.1
  cases:
    prelu/edge[float32,special:weight=inf] @edc6fee8: y wrong inf 0.5x 22 misplaced (nan=22 at=3ea9)
    prelu/edge[float32,special:weight=nan] @7ef39f67: y wrong inf 0.5x 22 misplaced (nan=22 at=3ea9)
- id: near-0-the-second-derivative-is
  reason: Near 0 the second derivative is a difference of nearly equal terms, and cancels to 0.
  version: 2.22.1
  cases:
    tanh/edge[float64,tails:grid-1..1] @87a7cc9a: grad2:x negligible 6.66e-16 4.16x (off=2)
    tanh/edge[float64,tails:x~0.0001] @1d545b7e: grad2:x imprecise 3.98e-16 171x (off=31)
    tanh/edge[float64,tails:x~1e-20] @4d6a14a9: grad2:x imprecise 1.09e-19 2.06e+14x (off=33)
    tanh/jax-39801 @a9817e3d: grad2:x imprecise 8.03e-21 2.02e+14x (off=1)
- id: near-0-the-second-derivative-is-2
  reason: Near 0 the second derivative is a difference of nearly equal terms, such as 1 - 2y, and cancels to 0.
  version: 2.22.1
  cases:
    sigmoid/edge[float32,derivatives:second] @bc23f68c: grad2:x negligible 4.64e-08 3.69x (off=3)
    sigmoid/edge[float32,tails:grid-1..1] @91bec68a: grad2:x negligible 9.1e-08 15.2x (off=7)
    sigmoid/edge[float32,tails:x~0.0001] @e6fccd9e: grad2:x imprecise 2.69e-08 506x (off=33)
    sigmoid/edge[float32,tails:x~1e-20] @11bac580: grad2:x imprecise 5.47e-21 3.94e+05x (off=33)
    sigmoid/edge[float64,derivatives:second] @7f077c6a: grad2:x negligible 4.16e-17 11.6x (off=2)
    sigmoid/edge[float64,tails:grid-1..1] @87a7cc9a: grad2:x negligible 1.25e-16 23.6x (off=7)
    sigmoid/edge[float64,tails:x~0.0001] @1d545b7e: grad2:x imprecise 3.07e-17 389x (off=33)
    sigmoid/edge[float64,tails:x~1e-20] @4d6a14a9: grad2:x imprecise 5.47e-21 2.01e+14x (off=33)
- id: near-the-dtype-s-maximum-the
  reason: Near the dtype's maximum the gradient is NaN once x times the upstream gradient overflows, as 3e38 times 1.5 does in float32, although the slope is 0 or 1.
  version: 2.22.1
  cases:
    hardswish/edge[bfloat16,magnitudes:x=-max] @14474141: grad:x wrong inf 0.5x 8 misplaced (nan=8 at=ab30)
    hardswish/edge[bfloat16,magnitudes:x=max] @7ec2249f: grad:x wrong inf 0.5x 8 misplaced (nan=8 at=ab30)
    hardswish/edge[float16,magnitudes:x=-max] @eaf42336: grad:x wrong inf 0.5x 8 misplaced (nan=8 at=ab30)
    hardswish/edge[float16,magnitudes:x=max] @27bb356e: grad:x wrong inf 0.5x 8 misplaced (nan=8 at=ab30)
    hardswish/edge[float32,magnitudes:x=-max] @b0411059: grad:x wrong inf 0.5x 8 misplaced (nan=8 at=ab30)
    hardswish/edge[float32,magnitudes:x=max] @d18417ba: grad:x wrong inf 0.5x 8 misplaced (nan=8 at=ab30)
    hardswish/edge[float64,magnitudes:x=-max] @581fd890: grad:x wrong inf 0.5x 8 misplaced (nan=8 at=ab30)
    hardswish/edge[float64,magnitudes:x=max] @ce384dda: grad:x wrong inf 0.5x 8 misplaced (nan=8 at=ab30)
    mish/edge[bfloat16,magnitudes:x=-max] @14474141: grad:x wrong inf 0.5x 9 misplaced (nan=9 at=32c7)
    mish/edge[bfloat16,magnitudes:x=max] @7ec2249f: grad:x wrong inf 0.5x 9 misplaced (nan=9 at=32c7)
    mish/edge[float16,magnitudes:x=-max] @eaf42336: grad:x wrong inf 0.5x 9 misplaced (nan=9 at=32c7)
    mish/edge[float16,magnitudes:x=max] @27bb356e: grad:x wrong inf 0.5x 9 misplaced (nan=9 at=32c7)
    mish/edge[float32,magnitudes:x=-max] @b0411059: grad:x wrong inf 0.5x 9 misplaced (nan=9 at=32c7)
    mish/edge[float32,magnitudes:x=max] @d18417ba: grad:x wrong inf 0.5x 9 misplaced (nan=9 at=32c7)
    mish/edge[float64,magnitudes:x=-max] @581fd890: grad:x wrong inf 0.5x 9 misplaced (nan=9 at=32c7)
    mish/edge[float64,magnitudes:x=max] @ce384dda: grad:x wrong inf 0.5x 9 misplaced (nan=9 at=32c7)
- id: near-x-89-in-float32-and
  reason: Near x = -89 in float32 and -710 in float64 the result or its gradient loses all its digits, although it is still a normal number.
  version: 2.22.1
  cases:
    mish/edge[float32,magnitudes:x=-exp-limit] @9fcaa2e1: y imprecise 4.27e-37 2.27x (off=17), grad:x imprecise 2.32e-37 1.23x (off=2)
    mish/edge[float32,tails:x=-88] @7146294e: y imprecise 5.33e-37 2.83x (off=33)
    mish/edge[float64,magnitudes:x=-exp-limit] @5d445611: y imprecise 6.51e-306 18.3x (off=33), grad:x imprecise 3.53e-306 9.93x (off=16)
    mish/edge[float64,tails:x=-709] @8453a922: y imprecise 8.63e-306 24.2x (off=33)
    silu/edge[float32,magnitudes:x=-exp-limit] @9fcaa2e1: y imprecise 4.27e-37 2.27x (off=17), grad:x imprecise 6.03e-37 3.21x (off=20)
    silu/edge[float32,tails:x=-88] @7146294e: y imprecise 5.33e-37 2.83x (off=33), grad2:x imprecise 9.17e-37 4.87x (off=28), grad:x imprecise 7.52e-37 4x (off=33)
    silu/edge[float64,magnitudes:x=-exp-limit] @5d445611: y imprecise 6.51e-306 18.3x (off=33), grad:x imprecise 9.27e-306 26.1x (off=33)
    silu/edge[float64,tails:x=-709] @8453a922: y imprecise 8.63e-306 24.2x (off=33), grad2:x imprecise 1.51e-305 42.5x (off=33), grad:x imprecise 1.23e-305 34.5x (off=33)
- id: the-attribute-is-held-in-float32
  reason: The attribute is held in float32, so a float64 result has only about 8 right digits.
  version: 2.22.1
  cases:
    leaky_relu/inexact-attribute[float64] @4be1b65d: y imprecise 4.42e-10 6.29e+06x (off=20 sum=206.8/202.66/0.02), grad:x imprecise 3.29e-10 6.84e+06x (off=20 sum=211.64/-95.92/0.02)
- id: the-derivatives-of-tanh-are-computed
  reason: The derivatives of tanh are computed from its output, as 1 - y^2, which cancels to 0 in both tails.
  version: 2.22.1
  cases:
    mish/edge[float32,structure:whole] @d8835198: grad2:x imprecise 9.02e-06 4.3e+04x (off=19 sum=2.09/-0.37/11.05), grad:x imprecise 3.37e-06 1.5x (off=6 sum=0/0/6.02)
    mish/edge[float32,tails:grid1..9] @d4bae891: grad2:x imprecise 1.02e-05 4.78e+04x (off=188 sum=6.04/1.1/86.53), grad:x imprecise 4.44e-06 1.7x (off=8 sum=0/0/35.02)
    mish/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x imprecise 5.08e-07 5.29e+04x (off=59)
    mish/edge[float32,tails:x=10] @1aee076f: grad2:x imprecise 2.39e-07 4.36e+04x (off=33)
    mish/edge[float32,tails:x=17] @c5b9400f: grad2:x imprecise 3.54e-13 2.15e+04x (off=33)
    mish/edge[float32,tails:x=45] @0cf16953: grad2:x imprecise 4.66e-37 2.47x (off=17)
    tanh/edge[bfloat16,tails:grid-9..-1] @90f49e27: grad:x imprecise 0.00597 3.66x (off=189 sum=26.4/-0.87/131.76)
    tanh/edge[bfloat16,tails:grid1..9] @25f58077: grad:x imprecise 0.00597 3.66x (off=189 sum=26.4/-0.87/131.76)
    tanh/edge[float16,tails:grid-9..-1] @aab4e7b2: grad:x imprecise 0.0007 1.35x (off=3 sum=0/0/29.02)
    tanh/edge[float16,tails:grid1..9] @877f4cd9: grad:x imprecise 0.0007 1.35x (off=3 sum=0/0/29.02)
    tanh/edge[float32,structure:minus-whole] @0501bf34: grad2:x imprecise 1.37e-06 4.85e+04x (off=19 sum=0/0/4.02), grad:x imprecise 6.67e-07 4.88e+04x (off=19)
    tanh/edge[float32,structure:whole] @d8835198: grad2:x imprecise 1.37e-06 4.85e+04x (off=19 sum=0/0/4.02), grad:x imprecise 6.67e-07 4.88e+04x (off=19)
    tanh/edge[float32,tails:grid-9..-1] @56763404: grad2:x imprecise 1.26e-06 4.72e+04x (off=190 sum=0/0/4.02), grad:x imprecise 6.92e-07 4.8e+04x (off=188)
    tanh/edge[float32,tails:grid1..9] @d4bae891: grad2:x imprecise 1.26e-06 4.72e+04x (off=190 sum=0/0/4.02), grad:x imprecise 6.92e-07 4.8e+04x (off=188)
    tanh/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x imprecise 7.43e-08 4.97e+04x (off=57), grad:x imprecise 7.31e-08 4.79e+04x (off=57)
    tanh/edge[float32,tails:x=-10] @edde0667: grad2:x imprecise 2.98e-08 4.42e+04x (off=33), grad:x imprecise 1.22e-08 4.3e+04x (off=33)
    tanh/edge[float32,tails:x=-17] @ccaaeb36: grad2:x imprecise 2.48e-14 2.1e+04x (off=33), grad:x imprecise 1.02e-14 2.11e+04x (off=33)
    tanh/edge[float32,tails:x=10] @1aee076f: grad2:x imprecise 2.98e-08 4.42e+04x (off=33), grad:x imprecise 1.22e-08 4.3e+04x (off=33)
    tanh/edge[float32,tails:x=17] @c5b9400f: grad2:x imprecise 2.48e-14 2.1e+04x (off=33), grad:x imprecise 1.02e-14 2.11e+04x (off=33)
    tanh/torch-195685 @f3225f62: grad:x imprecise 8.58e-09 4.1e+04x (off=2)
- id: the-derivatives-of-the-sigmoid-are
  reason: The derivatives of the sigmoid are computed from its output through 1 - y, which cancels to 0 for large x.
  version: 2.22.1
  cases:
    sigmoid/edge[bfloat16,tails:grid1..9] @25f58077: grad:x imprecise 0.00576 6.32x (off=122 sum=57.79/-12.25/95.94)
    sigmoid/edge[float16,tails:grid1..9] @877f4cd9: grad:x imprecise 0.000938 1.57x (off=7 sum=0/0/25.02)
    sigmoid/edge[float32,structure:whole] @d8835198: grad2:x negligible 3.89e-08 3.81x (off=6), grad:x negligible 3.95e-08 4.05x (off=6)
    sigmoid/edge[float32,tails:grid1..9] @d4bae891: grad2:x negligible 4.92e-08 10.3x (off=69), grad:x negligible 5.55e-08 10.9x (off=70)
    sigmoid/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x imprecise 4.07e-08 5.3e+04x (off=82), grad:x imprecise 3.45e-08 5.2e+04x (off=82)
    sigmoid/edge[float32,tails:x=10] @1aee076f: grad2:x imprecise 3.09e-08 37.5x (off=33), grad:x imprecise 3.12e-08 36.2x (off=33)
    sigmoid/edge[float32,tails:x=17] @c5b9400f: grad2:x imprecise 6.12e-08 4.28e+04x (off=33), grad:x imprecise 6.18e-08 4.14e+04x (off=33)
    sigmoid/edge[float32,tails:x=45] @0cf16953: grad2:x imprecise 4.24e-20 2.12e+04x (off=33), grad:x imprecise 4.27e-20 2.09e+04x (off=33)
    sigmoid/edge[float64,tails:grid1..9] @1ad661a5: grad2:x negligible 8.85e-17 15.9x (off=76), grad:x negligible 1.11e-16 15.2x (off=75)
    sigmoid/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x imprecise 9.47e-17 1.23e+13x (off=160), grad:x imprecise 7.75e-17 1.24e+13x (off=160)
    sigmoid/edge[float64,tails:x=10] @feed4dc1: grad2:x imprecise 9.84e-17 71x (off=33), grad:x imprecise 7.73e-17 67.6x (off=33)
    sigmoid/edge[float64,tails:x=17] @b052859d: grad2:x imprecise 8.42e-17 3.17e+04x (off=33), grad:x imprecise 6.61e-17 3.09e+04x (off=33)
    sigmoid/edge[float64,tails:x=45] @875fcceb: grad2:x imprecise 4.24e-20 1.12e+13x (off=33), grad:x imprecise 4.27e-20 1.11e+13x (off=33)
    sigmoid/jax-40385 @7064711a: grad:x imprecise 3.89e-20 1.09e+13x (off=1)
    silu/edge[float32,structure:whole] @d8835198: grad2:x imprecise 1.37e-07 4.39x (off=6)
    silu/edge[float32,tails:grid1..9] @d4bae891: grad2:x imprecise 2.92e-07 12.2x (off=79)
    silu/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x imprecise 6.37e-07 5.64e+04x (off=84)
    silu/edge[float32,tails:x=10] @1aee076f: grad2:x imprecise 2.94e-07 39.2x (off=33)
    silu/edge[float32,tails:x=17] @c5b9400f: grad2:x imprecise 1.09e-06 4.66e+04x (off=33 sum=0/0/2.02)
    silu/edge[float32,tails:x=45] @0cf16953: grad2:x imprecise 2.17e-18 2.19e+04x (off=33)
    silu/edge[float32,tails:x=88] @78431ef8: grad2:x imprecise 9.17e-37 4.87x (off=28)
    silu/edge[float64,tails:x=709] @af7846dc: grad2:x imprecise 1.51e-305 42.5x (off=33)
- id: the-float32-second-derivative-is-0
  reason: The float32 second derivative is 0 near x = 13, where it is still a normal number.
  version: 2.22.1
  cases:
    gelu/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x imprecise 6.83e-23 1.23x (off=1)
- id: the-gradient-multiplies-the-upstream-gradient-2
  reason: The gradient multiplies the upstream gradient by alpha first, which overflows for an alpha at the dtype's maximum although exp(x) would bring it back into range.
  version: 2.22.1
  cases:
    elu/edge[float32,attributes:alpha=max] @f6fdee42: grad:x wrong inf 0.5x 5 misplaced (inf=5 at=18da)
- id: the-tanh-approximation-computes-1-tanh
  reason: The tanh approximation computes 1 + tanh(u) and its derivatives from the saturated tanh, which cancels in the tails.
  version: 2.22.1
  cases:
    gelu/approximate[float16,tails:grid-9..-1] @2e0490b9: grad:x imprecise 0.00228 3.58x (off=20 sum=2.05/1.25/32.52)
    gelu/approximate[float32,tails:grid-9..-1] @b0608482: y imprecise 6.55e-07 4.23e+04x (off=194), grad2:x imprecise 3.55e-05 5.19e+04x (off=198 sum=20.57/-0.07/49.73), grad:x imprecise 5.05e-06 4.78e+04x (off=196 sum=0.32/-0.24/14.78)
    gelu/approximate[float32,tails:grid1..9] @6187d5a9: grad2:x imprecise 3.55e-05 5.19e+04x (off=198 sum=20.57/-0.07/49.73), grad:x imprecise 5.05e-06 1.76x (off=3 sum=0/0/9.02)
    gelu/approximate[float32,tails:grid9..1e4] @9d7efd22: grad2:x imprecise 8.02e-27 5.34e+03x (off=5)
    gelu/approximate[float32,tails:x=-10] @02690376: grad2:x imprecise 1.18e-34 544x (off=24), grad:x imprecise 3.78e-36 20x (off=17)
    gelu/approximate[float32,tails:x=10] @393671b3: grad2:x imprecise 1.18e-34 544x (off=24)
    gelu/approximate[float64,tails:grid-9..-1] @05cde7eb: y imprecise 9e-10 5.73e+12x (off=257 sum=1194.89/-1196.02/13.07)
    gelu/approximate[float64,tails:x=-10] @a5c8f741: y imprecise 1.2e-37 2.27e+12x (off=33)
    gelu/approximate[float64,tails:x=-17] @21b282be: y imprecise 1.58e-163 4.05e+11x (off=33)
- id: the-tanh-approximation-s-gradient-is
  reason: The tanh approximation's gradient is NaN once a power of x overflows, where it is 0 or 1.
  version: 2.22.1
  cases:
    gelu/approximate[float16,magnitudes:x=-max] @d7b69645: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float16,magnitudes:x=huge] @879c2f64: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float16,magnitudes:x=max] @f21ce203: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float32,magnitudes:x=-max] @fad838a4: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float32,magnitudes:x=huge] @10c0e946: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float32,magnitudes:x=max] @79ee9076: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float64,magnitudes:x=-max] @15033b1b: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float64,magnitudes:x=huge] @377f4516: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float64,magnitudes:x=max] @9c9d6233: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: with-an-alpha-at-the-dtype
  reason: With an alpha at the dtype's maximum, x / alpha is flushed to 0 and the upstream gradient times alpha overflows, so the result is 0 and the gradient 0, infinite or NaN.
  version: 2.22.1
  cases:
    celu/edge[float32,attributes:alpha=max] @afd17f64: y wrong 1.46 5.09e+05x (off=10 sum=116.94/117.69/0.02), grad:x wrong inf 0.5x 5 misplaced (inf=5 at=49ff)
marginal:
  elu/edge[bfloat16] @1ed080b6: y pass 0.00281 0.598x
  elu/edge[float32,layouts:upstream=expanded] @5ead85b3: y pass 5.71e-08 0.828x
  elu/edge[float32,layouts:upstream=strided] @a0ef74c1: y pass 5.71e-08 0.828x
  elu/edge[float32,lengths:128] @cfaa048d: y pass 5.71e-08 0.828x
  elu/nan-in-tensor[float32,4d,x.layout=contiguous] @56f6e918: y pass 5.69e-08 0.649x
  elu/nan-in-tensor[float64,4d,x.layout=contiguous] @3836d16c: y pass 1.11e-16 0.984x
  gelu/approximate[float16,tails:grid-9..-1] @2e0490b9: y pass 0.00042 0.81x
  gelu/approximate[float32,tails:x=-10] @02690376: y pass 1.2e-37 0.64x
  mish/edge[float32,structure:halves] @1e637eb9: grad2:x pass 4.15e-07 0.866x
  pow/edge[float32,tails:a~1e-20] @b7a5caca: grad2:b pass 8.16e+24 0.596x
  selu/edge[bfloat16,magnitudes:x=min] @8145d88a: y pass 8.27e-38 0.832x
  selu/edge[float16,magnitudes:x=min] @24b4b882: y pass 0.000429 0.873x
  sigmoid/edge[bfloat16,tails:x=45] @6657059a: grad:x pass 4.27e-20 0.656x
  sigmoid/edge[float64,structure:whole] @a588bf78: grad2:x pass 2.78e-17 0.76x, grad:x pass 4.16e-17 0.785x
  tanh/edge[float32,structure:halves] @1e637eb9: grad2:x pass 4e-07 0.516x
capabilities:
  add:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3 same_as=a
    grad2: by=a by=b float32 float64 forward_mode=true rank=1
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    lacks: aeb73e
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4 same_as=a
  celu:
    grad: alpha bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: alpha bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: alpha bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  elu:
    grad: alpha bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: alpha bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: alpha bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  exp:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  gelu:
    grad: approximate=tanh bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: approximate=tanh by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: approximate=tanh bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  hardsigmoid:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  hardswish:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  hardtanh:
    grad: bfloat16 by=x empty float16 float32 float64 rank=0 rank=1 rank=3
    grad2: by=x float32 float64 rank=1
    output: bfloat16 by=x empty float16 float32 float64 layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  leaky_relu:
    grad: bfloat16 by=x empty float16 float32 float64 negative_slope rank=0 rank=1 rank=3
    grad2: by=x float32 float64 negative_slope rank=1
    lacks: 0fd16b
    output: bfloat16 by=x empty float16 float32 float64 layout=expanded layout=strided negative_slope rank=0 rank=1 rank=3 rank=4
  log_sigmoid:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  maximum:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3 same_as=a
    grad2: by=a by=b float32 float64 forward_mode=true rank=1
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    lacks: aeb73e
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4 same_as=a
  minimum:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3 same_as=a
    grad2: by=a by=b float32 float64 forward_mode=true rank=1
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    lacks: aeb73e
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4 same_as=a
  mish:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  multiply:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3 same_as=a
    grad2: by=a by=b float32 float64 forward_mode=true rank=1
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    lacks: aeb73e
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4 same_as=a
  prelu:
    grad: bfloat16 by=weight by=x empty float16 float32 float64 forward_mode=true rank=1 rank=2 rank=3 rank=4 rank=5
    grad2: by=weight by=x float32 float64 forward_mode=true rank=4
    jvp jvp2: by=weight by=x float32 forward_mode=true rank=4
    output: bfloat16 by=weight by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=2 rank=3 rank=4 rank=5
  relu:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  relu6:
    grad: bfloat16 by=x empty float16 float32 float64 rank=0 rank=1 rank=3
    grad2: by=x float32 float64 rank=1
    output: bfloat16 by=x empty float16 float32 float64 layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  selu:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  sigmoid:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  silu:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  softplus:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  softsign:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  subtract:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3 same_as=a
    grad2: by=a by=b float32 float64 forward_mode=true rank=1
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    lacks: aeb73e
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4 same_as=a
  tanh:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
passed:
  add/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5c3ee199 606ec8cb 637d5c8d 64bf1292 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      70bc5b9d 7548cc93 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 934352d6 93ba8700
      955f3384 956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      cb91fd63 cdd9808c d5baff12 dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 f129c3b2 f3999f6b
    grad:a y: 2bb8cb5c d089c4bf
    grad:b y: 41072db5
    y: 822522a8 f28a03b6
  add/ordinary:
    grad:a grad:b y: 191b15ee
  celu/attribute:
    grad2:x grad:x y: 1afb81b3 3d3f839b c1dde731 f43ee88b
  celu/edge:
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1e637eb9 1ff4148f 39229b81 4d6a14a9 56763404 7146294e 78431ef8
      7f077c6a 8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      bc23f68c c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 feed4dc1
    grad2:x y: 032d1735 1d731485 3dbe939f 5e2560cf
    grad:x y: |
      01a9a4aa 051d11e3 075253e3 088790e9 09391410
      0ae27216 0d449bf6 10cea258
      14474141 1a778fe1 1c7e6c50
      235da927 24b4b882 25f58077 27bb356e 2ef9d6a7 34a6937d 35d8e8b2 3a1b6ccd 3fcfbb40
      443144de 453bdf86 4c86e487 4fcef0fb 5376ae34 581fd890
      5d445611 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 7d968e96 7ec2249f 8145d88a 83197c51 877f4cd9 885ce366 8aded015 90f49e27 91b809de 96cdc28e 97c780e6 99fe0c0c 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a47098d6 aa1fe480
      aab4e7b2 b0411059 bc500022 bdff00a4 bfebacb0
      ce384dda d10a5984 d18417ba d761453c d900ceb0
      e5a81e84 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fc728b50
      fda3d7cf fe0b867d
    y: 06f66993 29f3a29a 2b9ebaca 5ef3a8db 9bcdd96b c2e23aaf
  celu/inexact-attribute:
    grad:x y: 1261222f 7b3a0d2d
  celu/ordinary:
    grad:x y: 0d449bf6
  elu/attribute:
    grad2:x grad:x y: 1afb81b3 3d3f839b c1dde731 f43ee88b
  elu/edge:
    grad2:x grad:x: 11bac580 1d545b7e 4d6a14a9 87a7cc9a 91bec68a e6fccd9e
    grad2:x grad:x jvp jvp2 y: 60e831d7
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 56763404 5e2560cf 644c09f2 7146294e 73e7f685 78431ef8
      8453a922 875fcceb 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d edde0667 feed4dc1
    grad:x: 1a778fe1 28e4939b 3a1b6ccd 885ce366 97c780e6 fda3d7cf
    grad:x y: |
      0031daa2 01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      10cea258
      14474141 1c7e6c50
      1ed080b6 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2bb0d7c2 2ef9d6a7 34a6937d 443144de 4a533027 4be1b65d 4c86e487 4fcef0fb 52c572eb 581fd890
      5d445611 6657059a 68b2b882 71611e59 71e1de37 75054f87 7726df8e 7d968e96 7ec2249f 8011b24c 8145d88a 877f4cd9 8adc1c0f 8aded015 90f49e27 91b809de 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 ac988347 b033c247 b0411059 bc500022 bce1b7ee bdff00a4 bfebacb0
      c2e23aaf ce384dda cfaa048d d18417ba d761453c d900ceb0
      e3fa80c1 e9baf356 e9bd7499 e9c07a48
      eaf42336 f808d51e f87e888c
    y: 5ead85b3 a0ef74c1 f6fdee42
  elu/inexact-attribute:
    grad:x y: 1261222f 7b3a0d2d
  elu/nan-everywhere:
    grad:x y: |
      01a9a4aa 088790e9 1b19f00b 2ef9d6a7 7ffc37be 83a33b71 a47098d6 ac903213 d371c2e4 d46509c4 d530df58
      e747e8fa
  elu/nan-in-tensor:
    grad:x: 1c7ad6b6
    grad:x y: |
      146f3d88
      1771274a 274e9e81 27d11ce1 37fb87cb 3836d16c 56f6e918
      599024f1 af555680
      c82cd8e2 ee03ea17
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
    grad:x y: a47098d6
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
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3201fb00
      34a6937d 3a1b6ccd 43906630
      443144de 4c86e487 4d986261 4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0
  exp/ordinary:
    grad:x y: 4d986261
  gelu/approximate:
    grad2:x grad:x y: |
      13236c62 13605094 1399db2c 1612fec8
      1a5b5a72 1d2ff97d 2c649747 3dff52ef 4d75a92a 5907160b 72542d3e 7572aa5c 81270ea0
      8e9ef289 ad04cbfb ad5f1b2f c8ee3f47 d2cf9090
      d4a50912 d8417133 db53a750
      e62743e0
      faa05f2c fe2c31ab
    grad:x: 1b2d5dc7 c1a34e97 d5c5a2ef
    grad:x y: |
      0189b1d4 088e8261 16a648c4 16d11f3f 1b042ef6 24ad4187 2a819673 393671b3 4b91ee23 538da4c1 5600fe85 57eddaf0
      5a39bd3d 6d6a4614 7432c094 7553e284 7dcd3ef8
      855da429 9d7efd22 9dd64beb 9feed725 a401b683 b1aa254b bac2062a c08b13e0
      c2c671b0
      c38415f5 c549768e c8a441e1 dc2c2aeb e02cf322 e61d07ce f76c4f6e
    y: |
      02690376 10c0e946 15033b1b 2e0490b9 377f4516 6187d5a9 79ee9076 879c2f64 9c9d6233 d7b69645 f21ce203 fad838a4
  gelu/edge:
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      032d1735 0501bf34 0cf16953 11bac580
      1a20ac65 1aee076f 1e637eb9 1ff4148f 39229b81 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 91bec68a 92769839 a45947a6 a9160673 af7846dc bc23f68c c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e6fccd9e edde0667
    grad:x: 7d968e96 91b809de e9baf356 f87e888c
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0d449bf6 10cea258
      14474141 1a778fe1 1aadf309 1c7e6c50
      1d731485 235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 3a1b6ccd 3dbe939f 3fcfbb40
      443144de 453bdf86 4c86e487 4d6a14a9 4fcef0fb 5376ae34 581fd890
      5d445611 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 7dcd3ef8
      7ec2249f 8145d88a 877f4cd9 885ce366 8aded015 90f49e27 96cdc28e 97c780e6 99fe0c0c 9f03cd7f 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a47098d6 aa1fe480
      aab4e7b2 b0411059 b052859d bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      e5a81e84 e9c07a48
      eaf42336 f808d51e fc728b50
      fda3d7cf fe0b867d feed4dc1
    y: 5ef3a8db 9bcdd96b
  gelu/ordinary:
    grad:x y: 0d449bf6
  gelu/paddle-79461:
    grad:x y: efb9975c
  gelu/torch-185770:
    grad:x y: 8b884762
  hardsigmoid/edge:
    grad2:x grad:x jvp jvp2 y: be8edf87
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      bd726a60
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e e81b6422 edde0667 feed4dc1
    grad:x y: |
      01a9a4aa 03aa47b2 051d11e3 06f66993 075253e3 088790e9 09391410
      09731288
      10cea258
      14474141 1a778fe1 1c7e6c50
      23f798c7 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2c76b395 2ef9d6a7 34a6937d 3a1b6ccd 443144de 4c86e487 4fcef0fb 581fd890
      5d445611 5fe11f9e 5ff6cc63 6657059a 68b2b882 7016656a 71611e59 758fa94f 7d968e96 7ec2249f 7ee2926a 8145d88a 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 9870b5b0
      99fe0c0c 9b175e10
      9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 b0411059 bc500022 bdff00a4 bfebacb0
      c2e23aaf ce0967f6 ce384dda d18417ba d761453c d900ceb0
      e0a25f4e e21313dd e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf ff91c88d
    y: 21fa737e 8cad2648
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
    grad:x: 7d968e96 91b809de e9baf356 f87e888c
    grad:x y: |
      01a9a4aa 03aa47b2 051d11e3 06f66993 075253e3 088790e9 09391410
      09731288
      10cea258
      1a778fe1 1c7e6c50
      23f798c7 24b4b882 25f58077 29f3a29a 2b9ebaca 2c76b395 2ef9d6a7 34a6937d 3a1b6ccd 443144de 4c86e487 4fcef0fb 5d445611 5fe11f9e 5ff6cc63 6657059a 68b2b882 7016656a 71611e59 758fa94f 7ee2926a 8145d88a 877f4cd9 885ce366 8aded015 90f49e27 97c780e6 9870b5b0
      99fe0c0c 9b175e10
      9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 bc500022 bdff00a4 bfebacb0
      c2e23aaf ce0967f6 d761453c d900ceb0
      e0a25f4e e21313dd e9c07a48
      f808d51e fda3d7cf ff91c88d
    y: |
      14474141 21fa737e 27bb356e 581fd890
      7ec2249f 8cad2648
      b0411059 ce384dda d18417ba eaf42336
  hardswish/ordinary:
    grad:x y: 0d449bf6
  hardtanh/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 1d731485 1e637eb9 3dbe939f 5e2560cf 9abd6ae7 a588bf78
      b182a319 bd726a60
      d48855c3 d8835198
      de3dbf81 e0eb8739 e81b6422
    grad:x y: |
      01a9a4aa 03aa47b2 06f66993 088790e9 09391410
      09731288
      10cea258
      14474141 1c7e6c50
      23f798c7 24b4b882 27bb356e 29f3a29a 2b9ebaca 2c76b395 2ef9d6a7 34a6937d 443144de 4c86e487 581fd890
      5d445611 5fe11f9e 5ff6cc63 68b2b882 7016656a 71611e59 758fa94f 7d968e96 7ec2249f 7ee2926a 8145d88a 885ce366 8aded015 91b809de 97c780e6 9870b5b0
      99fe0c0c 9b175e10
      9fcaa2e1 a1f8a17a a47098d6 b0411059 bc500022 bdff00a4 c2e23aaf ce0967f6 ce384dda d18417ba d761453c d900ceb0
      e0a25f4e e21313dd e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf ff91c88d
    y: 21fa737e 8cad2648
  hardtanh/ordinary:
    grad:x y: 0d449bf6
  leaky_relu/edge:
    grad2:x grad:x y: |
      17dcd22c 186d5199 1fffe268
      240d3796 299300a7 2b5eadf9 3e7b8a00
      45033904 626b9e6e 73ffa934 95ea987e 9bce0071 ae554650
      e10cab25 ea78c61c fcba2da1
    grad:x y: |
      00a56f66 04154d2c 0a832226 19966774 1e291b33 23e435cd 29fda7c1 2b62cedc 3129dcc6 32dbf8a7 377a765c 38575fde 459cc828
      4b1ae1bd 4fc83524 5112fad1 63430b4d 6cac31b6 6ddf2305 74d9eac4 83349fcd 83c3af74 850fbf5f 89f4d6cd 93d3f19d 9996b9c8
      a1e0f4e2 a2911664 a3808bd9 a496edc6 a62dc7a4 aa944ace ac80ba2d ad75f846 af41fe22 b6a40909 b7fb9893 b8f9f180
      bc22c7a6 c0545c71 c0ef2bb0
      c2c2da62 c70cc21d c8db8133 c9c45ab5 ce94db59 d06fe6f2 d0821158
      d0a645ab d0e4da66 d1935af6 d24485ef d27e01b6 e27d896a e4eb858a e558991e e5d179ec e5fd7301 effc25c9 f3e6f436 f51febbb f7a01a50
    y: 26851a59 76cbf061
  leaky_relu/inexact-attribute:
    grad:x y: 1ed080b6 52c572eb 8adc1c0f
  leaky_relu/ordinary:
    grad:x y: 0d449bf6
  log_sigmoid/edge:
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      7f077c6a 8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      bc23f68c c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0d449bf6 10cea258
      14474141 1a778fe1 1c7e6c50
      235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 4c86e487 4fcef0fb 5376ae34 581fd890
      5d445611 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 7d968e96 7ec2249f 8145d88a 83197c51 877f4cd9 885ce366 8aded015 90f49e27 91b809de 96cdc28e 97c780e6 99fe0c0c 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a47098d6 aa1fe480
      aab4e7b2 b0411059 bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      e5a81e84 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fc728b50
      fda3d7cf fe0b867d
    y: 5ef3a8db 9bcdd96b
  log_sigmoid/ordinary:
    grad:x y: 0d449bf6
  maximum/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5c3ee199 606ec8cb 637d5c8d 64bf1292 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      70bc5b9d 7548cc93 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 934352d6 93ba8700
      955f3384 956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      cb91fd63 cdd9808c d5baff12 dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 f129c3b2 f3999f6b
    grad:a y: 2bb8cb5c d089c4bf
    grad:b y: 41072db5
    y: 822522a8 f28a03b6
  maximum/ordinary:
    grad:a grad:b y: 191b15ee
  minimum/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5c3ee199 606ec8cb 637d5c8d 64bf1292 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      70bc5b9d 7548cc93 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 934352d6 93ba8700
      955f3384 956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      cb91fd63 cdd9808c d5baff12 dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 f129c3b2 f3999f6b
    grad:a y: 2bb8cb5c d089c4bf
    grad:b y: 41072db5
    y: 822522a8 f28a03b6
  minimum/ordinary:
    grad:a grad:b y: 191b15ee
  mish/edge:
    grad2:x grad:x: 7146294e 8453a922
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 11bac580
      1a20ac65 1aadf309 1ad661a5 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 78431ef8
      7f077c6a 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      bc23f68c ccaaeb36 d48855c3 de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 feed4dc1
    grad:x: 7d968e96 91b809de e9baf356 f87e888c
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0cf16953 0d449bf6 10cea258
      1a778fe1 1aee076f 1c7e6c50
      235da927 24b4b882 25f58077 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 4c86e487 4fcef0fb 5376ae34 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 8145d88a 83197c51 877f4cd9 885ce366 8aded015 90f49e27 96cdc28e 97c780e6 99fe0c0c 9f03cd7f a0c35b38
      a1f8a17a a2ae9015 a47098d6 aa1fe480
      aab4e7b2 bc500022 bdff00a4 bfebacb0
      c2e23aaf c5b9400f d761453c d900ceb0
      e5a81e84 e9c07a48
      f808d51e fc728b50
      fda3d7cf fe0b867d
    y: |
      14474141 27bb356e 581fd890
      5ef3a8db 7ec2249f 9bcdd96b b0411059 ce384dda d18417ba d4bae891 d8835198
      eaf42336
  mish/ordinary:
    grad:x y: 0d449bf6
  multiply/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5c3ee199 606ec8cb 637d5c8d 64bf1292 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      70bc5b9d 7548cc93 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 934352d6 93ba8700
      955f3384 956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      cb91fd63 cdd9808c d5baff12 dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 f129c3b2 f3999f6b
    grad:a y: 2bb8cb5c d089c4bf
    grad:b y: 41072db5
    y: 822522a8 f28a03b6
  multiply/ordinary:
    grad:a grad:b y: 191b15ee
  prelu/edge:
    grad2:weight grad2:x grad:weight grad:x jvp jvp2 y: '69097465'
    grad2:weight grad2:x grad:weight grad:x y: 58b705c6 7421a7aa a85c04a7 af741783
    grad2:weight grad2:x grad:weight y: 5a5c07be c413ce22
    grad:weight grad:x: 7ef39f67 edc6fee8
    grad:weight grad:x y: |
      03a2d265 0520051e 06554382 13ad34a5 13f1d1d1 17fd1c7e 1d5e20f5 23c7c2a0
      27ef78fc 284003a6 2912689f 2c297148
      31488187 32d08f05 3385b57f 372f5a1d 37c433ba 39cd227d 3b080b2b 4704af4c 470e7405 4b5d393a 4c9623e1 4eacb0f2 4f0b8363 53ff0c7b 56b446ac 5809f1db 5855b243 58b572b7 5a7e472b 5acbaa56 5da71b70
      664b2edf 66548600
      66e6b002 69451c2e 6ce1fa6b 6d95f0e4 6e970b3a 70bde1be 73a9ef81 74cfd102 78ead38c 7da26523 80c1c833 83867dea 85b46949 868fafba 956318f6 9617e726 984317d6 99488886 9b7ab802 a095c147 a27826aa a4f02ce6 a5243919 aa075348
      adbb7c3c b194b5b8
      b2e3800e b5b18c57 b887dd00
      b9274602 bd70c3bc bd75103f c8acd2be cc0d8641 ce9fe100
      cec730e6 d15b395b d168ad33 d179d47e d238da3f d2ab9e17 d439253d d56dfc3e d7e7b9ce de95b2ea e060b4df e26b99b4 e7093914 eb35c640
      eebf021f effd5e68
      f27a2d8f f28c3306 f4fa29b9 f5bfeefc f60f903a f749e497 f79948a5 f95e73af
    grad:weight y: 03aa7612 132c577f b9288a53 c97c03c3 dc92cb3a
    grad:x y: 64652b8b
    y: 43ed11b9 59ea654b d7dc9135
  prelu/ordinary:
    grad:weight grad:x y: f5bfeefc
  prelu/per-channel:
    grad:weight grad:x y: a19c2d36 c90b5bee f66c72e7
  prelu/shared-weight:
    grad:weight grad:x y: 4c4d55fa 5cd907df 8151df85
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
      1ed080b6 24b4b882 25f58077 27bb356e 28e4939b 29f3a29a 2b9ebaca 2bb0d7c2 2ef9d6a7 34a6937d 3a1b6ccd 443144de 4a533027 4be1b65d 4c86e487 4fcef0fb 52c572eb 581fd890
      5d445611 6657059a 68b2b882 71611e59 71e1de37 7726df8e 7d968e96 7ec2249f 8011b24c 8145d88a 877f4cd9 885ce366 8adc1c0f 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 ac988347 b0411059 bc500022 bce1b7ee bdff00a4 bfebacb0
      c2e23aaf ce384dda cfaa048d d18417ba d761453c d900ceb0
      e3fa80c1 e9baf356 e9bd7499 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 5ead85b3 a0ef74c1
  relu/mxnet-11115:
    grad:x y: 8dd4c9f3
  relu/nan-everywhere:
    grad:x y: |
      01a9a4aa 088790e9 1b19f00b 2ef9d6a7 7ffc37be 83a33b71 a47098d6 ac903213 d371c2e4 d46509c4 d530df58
      e747e8fa
  relu/nan-in-tensor:
    grad:x y: |
      146f3d88
      1771274a 1c7ad6b6 274e9e81 27d11ce1 37fb87cb 3836d16c 56f6e918
      599024f1 af555680
      c82cd8e2 ee03ea17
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
  relu6/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 1d731485 1e637eb9 3dbe939f 5e2560cf 9abd6ae7 a588bf78
      b182a319 bd726a60
      d48855c3 d8835198
      de3dbf81 e0eb8739 e81b6422
    grad:x y: |
      01a9a4aa 03aa47b2 06f66993 088790e9 09391410
      09731288
      10cea258
      14474141 1c7e6c50
      23f798c7 24b4b882 27bb356e 29f3a29a 2b9ebaca 2c76b395 2ef9d6a7 34a6937d 443144de 4c86e487 581fd890
      5d445611 5fe11f9e 5ff6cc63 68b2b882 7016656a 71611e59 758fa94f 7d968e96 7ec2249f 7ee2926a 8145d88a 885ce366 8aded015 91b809de 97c780e6 9870b5b0
      99fe0c0c 9b175e10
      9fcaa2e1 a1f8a17a a47098d6 b0411059 bc500022 bdff00a4 c2e23aaf ce0967f6 ce384dda d18417ba d761453c d900ceb0
      e0a25f4e e21313dd e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf ff91c88d
    y: 21fa737e 8cad2648
  relu6/ordinary:
    grad:x y: 0d449bf6
  selu/edge:
    grad2:x grad:x: 11bac580 1d545b7e 4d6a14a9 87a7cc9a 91bec68a e6fccd9e
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 56763404 5e2560cf 7146294e 78431ef8
      7f077c6a 8453a922 875fcceb 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      bc23f68c c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d edde0667 feed4dc1
    grad:x: 1a778fe1 3a1b6ccd 885ce366 97c780e6 fda3d7cf
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0d449bf6 10cea258
      14474141 1c7e6c50
      235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 3fcfbb40
      443144de 453bdf86 4c86e487 4fcef0fb 5376ae34 581fd890
      5d445611 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 7d968e96 7ec2249f 8145d88a 83197c51 877f4cd9 8aded015 90f49e27 91b809de 96cdc28e 99fe0c0c 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a47098d6 aa1fe480
      aab4e7b2 b0411059 bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      e5a81e84 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fc728b50
      fe0b867d
    y: 5ef3a8db 9bcdd96b
  selu/ordinary:
    grad:x y: 0d449bf6
  selu/paddle-79629:
    grad:x y: 22b02c41
  sigmoid/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 1a20ac65 1caf7662 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 56763404 5e2560cf 7146294e 78431ef8
      8453a922 92769839 9abd6ae7 a45947a6 a588bf78
      a9160673 af7846dc b182a319 b85fbfc0
      ccaaeb36 d48855c3 de3dbf81 e0eb8739 e4172b8d edde0667
    grad:x jvp y: 15b2189a
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0d449bf6 10cea258
      11bac580
      14474141 1a778fe1 1c7e6c50
      1d545b7e 235da927 24b4b882 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 4c86e487 4d6a14a9 4fcef0fb 5376ae34 581fd890
      5d445611 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 7d968e96 7ec2249f 7f077c6a 8145d88a 83197c51 87a7cc9a 885ce366 8aded015 90f49e27 91b809de 91bec68a 96cdc28e 97c780e6 99fe0c0c 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a47098d6 aa1fe480
      aab4e7b2 b0411059 bc23f68c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      e5a81e84 e6fccd9e e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fc728b50
      fda3d7cf fe0b867d
    y: |
      0cf16953 1aadf309 1ad661a5 1aee076f 25f58077 5ef3a8db 875fcceb 877f4cd9 9bcdd96b 9f03cd7f b052859d c5b9400f d4bae891 d8835198
      feed4dc1
  sigmoid/jax-40385:
    y: 7064711a
  sigmoid/onnxruntime-10154:
    grad:x y: 4ddf32a4
  sigmoid/ordinary:
    grad:x y: 0d449bf6
  silu/edge:
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 11bac580
      1a20ac65 1aadf309 1ad661a5 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7f077c6a 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 a45947a6 a588bf78
      a9160673 b052859d b182a319 b85fbfc0
      bc23f68c ccaaeb36 d48855c3 de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 feed4dc1
    grad:x: 7d968e96 91b809de e9baf356 f87e888c
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0cf16953 0d449bf6 10cea258
      14474141 1a778fe1 1aee076f 1c7e6c50
      235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 4c86e487 4fcef0fb 5376ae34 581fd890
      6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 78431ef8
      7ec2249f 8145d88a 83197c51 877f4cd9 885ce366 8aded015 90f49e27 96cdc28e 97c780e6 99fe0c0c 9f03cd7f a0c35b38
      a1f8a17a a2ae9015 a47098d6 aa1fe480
      aab4e7b2 af7846dc b0411059 bc500022 bdff00a4 bfebacb0
      c2e23aaf c5b9400f ce384dda d18417ba d4bae891 d761453c d8835198
      d900ceb0
      e5a81e84 e9c07a48
      eaf42336 f808d51e fc728b50
      fda3d7cf fe0b867d
    y: 5ef3a8db 9bcdd96b
  silu/ordinary:
    grad:x y: 0d449bf6
  softplus/edge:
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      7f077c6a 8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      bc23f68c c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0d449bf6 10cea258
      14474141 1a778fe1 1c7e6c50
      235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 4c86e487 4fcef0fb 5376ae34 581fd890
      5d445611 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 7d968e96 7ec2249f 8145d88a 83197c51 877f4cd9 885ce366 8aded015 90f49e27 91b809de 96cdc28e 97c780e6 99fe0c0c 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a47098d6 aa1fe480
      aab4e7b2 b0411059 bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      e5a81e84 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fc728b50
      fda3d7cf fe0b867d
    y: 5ef3a8db 9bcdd96b
  softplus/ordinary:
    grad:x y: 0d449bf6
  softsign/edge:
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      7f077c6a 8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      bc23f68c c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 feed4dc1
    grad:x: 09391410 10cea258 7d968e96 91b809de 99fe0c0c d900ceb0 e9baf356 f87e888c
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 0ae27216 0d449bf6 14474141 1a778fe1 1c7e6c50
      235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 4c86e487 4fcef0fb 5376ae34 581fd890
      5d445611 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 7ec2249f 8145d88a 83197c51 877f4cd9 885ce366 8aded015 90f49e27 96cdc28e 97c780e6 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a47098d6 aa1fe480
      aab4e7b2 b0411059 bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c e5a81e84 e9c07a48
      eaf42336 f808d51e fc728b50
      fda3d7cf fe0b867d
    y: 5ef3a8db 9bcdd96b
  softsign/ordinary:
    grad:x y: 0d449bf6
  subtract/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5c3ee199 606ec8cb 637d5c8d 64bf1292 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      70bc5b9d 7548cc93 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 934352d6 93ba8700
      955f3384 956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      cb91fd63 cdd9808c d5baff12 dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 f129c3b2 f3999f6b
    grad:a y: 2bb8cb5c d089c4bf
    grad:b y: 41072db5
    y: 822522a8 f28a03b6
  subtract/ordinary:
    grad:a grad:b y: 191b15ee
  tanh/edge:
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      032d1735 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1caf7662 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 5e2560cf 7146294e 78431ef8
      7f077c6a 8453a922 875fcceb 91bec68a 92769839 9abd6ae7 a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      bc23f68c d48855c3 de3dbf81 e0eb8739 e4172b8d e6fccd9e feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0d449bf6 10cea258
      14474141 1a778fe1 1c7e6c50
      1d545b7e 235da927 24b4b882 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 4c86e487 4d6a14a9 4fcef0fb 5376ae34 581fd890
      5d445611 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 7d968e96 7ec2249f 8145d88a 83197c51 87a7cc9a 885ce366 8aded015 91b809de 96cdc28e 97c780e6 99fe0c0c 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a47098d6 aa1fe480
      b0411059 bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      e5a81e84 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fc728b50
      fda3d7cf fe0b867d
    y: |
      0501bf34 1aee076f 25f58077 56763404 5ef3a8db 877f4cd9 90f49e27 9bcdd96b 9f03cd7f aab4e7b2 c5b9400f ccaaeb36 d4bae891 d8835198
      edde0667
  tanh/jax-39801:
    grad:x y: a9817e3d
  tanh/ordinary:
    grad:x y: 0d449bf6
  tanh/torch-195685:
    y: f3225f62
