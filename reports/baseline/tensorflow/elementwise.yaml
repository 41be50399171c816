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
- id: a-zero-remainder-takes-the-sign
  reason: A zero remainder takes the sign of the dividend; Python and the Array API standard give it the divisor's.
  version: 2.22.1
  cases:
    remainder/edge[bfloat16,magnitudes:a=huge] @90106cf4: y imprecise 0 1x (cause=zero_sign odd=1 at=7fd2)
    remainder/edge[bfloat16,magnitudes:a=max] @955f3384: y imprecise 0 1x (cause=zero_sign odd=1 at=7fd2)
    remainder/edge[bfloat16,magnitudes:b=min] @637d5c8d: y imprecise 3.29e-38 1x (cause=zero_sign odd=9 at=8e86)
    remainder/edge[float16,magnitudes:a=huge] @24b4621a: y imprecise 0 1x (cause=zero_sign odd=1 at=7fd2)
    remainder/edge[float16,magnitudes:b=min] @0809c441: y imprecise 0 1x (cause=zero_sign odd=8 at=fc0a)
    remainder/edge[float16,magnitudes:b=tiny] @34d81543: y imprecise 0 1x (cause=zero_sign odd=4 at=1e04)
    remainder/edge[float16,special:0&inf] @1eebe0f4: y imprecise 0 1x (cause=zero_sign odd=16 at=8b0a)
    remainder/edge[float16,special:a=-0] @934352d6: y imprecise 0 1x (cause=zero_sign odd=17 at=1569)
    remainder/edge[float16,special:a=0] @4539b5a1: y imprecise 0 1x (cause=zero_sign odd=16 at=0274)
    remainder/edge[float32,magnitudes:b=min] @9fddd271: y imprecise 3.29e-38 1x (cause=zero_sign odd=9 at=8e86)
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
    remainder/edge[float64,magnitudes:b=min] @ef0d99f5: y imprecise 6.23e-308 1x (cause=zero_sign odd=9 at=8e86)
    remainder/edge[float64,magnitudes:huge&huge] @bca18d1f: y imprecise 0 1x (cause=zero_sign odd=3 at=973c)
    remainder/edge[float64,magnitudes:max&max] @7fbbe873: y imprecise 0 1x (cause=zero_sign odd=3 at=973c)
    remainder/edge[float64,magnitudes:tiny&tiny] @70bc5b9d: y imprecise 0 1x (cause=zero_sign odd=3 at=973c)
    remainder/edge[float64,special:0&inf] @c1a42bc2: y imprecise 0 1x (cause=zero_sign odd=16 at=8b0a)
    remainder/edge[float64,special:a=-0] @10f46e59: y imprecise 0 1x (cause=zero_sign odd=17 at=1569)
    remainder/edge[float64,special:a=0] @301102d3: y imprecise 0 1x (cause=zero_sign odd=16 at=0274)
    remainder/edge[float64,structure:whole] @908022a3: y imprecise 0 1x (cause=zero_sign odd=12 at=1e66)
    remainder/jax-40028 @91fa1f78: y imprecise 0 1x (cause=zero_sign odd=2 at=45af)
- id: at-a-0-the-mixed-second
  reason: At a = 0 the mixed second derivative, 1 / b, is lost.
  version: 2.22.1
  cases:
    xlogy/edge[special:a=-0] @b134edf5: grad2:a wrong 1.44 4.44e+05x (off=33 sum=365.22/34.84/0.02)
    xlogy/edge[special:a=0] @63e11cbc: grad2:a wrong 1.44 4.44e+05x (off=33 sum=365.22/34.84/0.02)
    xlogy/edge[structure:zero&whole] @f792b6cb: grad2:a wrong 2.12 4.56e+05x (off=33 sum=387.41/35.64/0.02)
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
- id: erfinv-loses-digits-near-0
  reason: erfinv loses digits near 0.
  version: 2.22.1
  cases:
    erfinv/ends[float64,zero] @680e96fa: y imprecise 9.77e-17 1.8e+13x (off=4), grad2:x imprecise 1.74e-16 1.26e+13x (off=4)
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
- id: heaviside-gives-a-number-for-nan
  reason: heaviside gives a number for NaN.
  version: 2.22.1
  cases:
    heaviside/edge[special:a=nan] @9dd22685: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd sum=419.97/-48.28/0.02)
    heaviside/edge[special:a=some-nan] @7b00efd1: y wrong inf 0.5x 3 misplaced (odd=3 at=b900 sum=39.68/-11.74/0.02)
    heaviside/edge[special:nan&0] @2de76c21: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    heaviside/edge[special:nan&inf] @8fedff66: y wrong inf 0.5x 33 misplaced (inf=33 at=6bae)
    heaviside/torch-187296 @3e6e7e82: y wrong inf 0.5x 1 misplaced (odd=1 at=d193 sum=8.67/15.65/0.02)
- id: in-float32-the-second-derivative-is
  reason: 'In float32 the second derivative is wrong for negative x: -0.056 instead of 19.7 at -17.25.'
  version: 2.22.1
  cases:
    lgamma/edge[float32,tails:grid-9..-1] @56763404: grad2:x wrong inf 1.34e+22x 8 misplaced (nan=5 inf=3 off=52 at=51f6 sum=962.73/-168.32/2.64)
    lgamma/edge[float32,tails:x=-1000] @1ff4148f: grad2:x wrong 37.1 123x (off=16 sum=66.37/18.22/0.28)
    lgamma/edge[float32,tails:x=-10] @edde0667: grad2:x wrong 518 1.84e+05x (off=16 sum=183.81/-50.47/0.02)
    lgamma/edge[float32,tails:x=-17] @ccaaeb36: grad2:x wrong 37.1 6.61e+03x (off=16 sum=130.36/35.79/0.02)
    lgamma/edge[float32,tails:x=-45] @39229b81: grad2:x wrong 37.1 3.3e+03x (off=16 sum=119.25/32.74/0.03)
    lgamma/edge[float32,tails:x=-88] @7146294e: grad2:x wrong 37.1 1.65e+03x (off=16 sum=108.12/29.68/0.04)
- id: in-float64-erf-is-nan-for
  reason: In float64, erf is NaN for huge and infinite input, instead of 1 or -1.
  link: https://github.com/tensorflow/tensorflow/issues/124773
  version: 2.22.1
  cases:
    erf/edge[float64,magnitudes:x=-max] @581fd890: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    erf/edge[float64,magnitudes:x=huge] @71611e59: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    erf/edge[float64,magnitudes:x=max] @ce384dda: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    erf/edge[float64,special:x=-inf] @f87e888c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    erf/edge[float64,special:x=inf] @10cea258: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    erf/tensorflow-124773 @f5faded9: y wrong inf 0.5x 2 misplaced (nan=2 at=d4a0)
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
- id: keras-s-round-takes-the-power
  reason: Keras's round takes the power of ten through float32, so a float64 result has only about 8 right digits.
  version: 2.22.1
  cases:
    round/decimals[float64,decimals=-1] @aca9d839: y imprecise 3.58e-06 (off=32 sum=471.48/-123.01/0.02)
- id: ldexp-multiplies-by-the-power-of
  reason: ldexp multiplies by the power of two, which overflows or underflows where the result does not.
  version: 2.22.1
  cases:
    ldexp/power-out-of-range[float16] @4fb018ca: y wrong inf 0.5x 1 misplaced (inf=1 at=d814)
    ldexp/power-out-of-range[float32] @7fe4603a: y wrong inf 1e+300x 1 misplaced (inf=1 off=1 at=d814)
    ldexp/power-out-of-range[float64] @2382bf16: y wrong inf 1e+300x 1 misplaced (inf=1 off=1 at=d814)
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
- id: near-the-dtype-s-maximum-the-2
  reason: 'Near the dtype''s maximum the gradient overflows on its way through the scaled formula: that of 1.5 * hypot(3e38, 1) is NaN in float32, although the slope is at most 1.'
  version: 2.22.1
  cases:
    hypot/edge[bfloat16,magnitudes:a=-max] @6c044373: grad:a wrong inf 0.5x 11 misplaced (inf=11 at=64da), grad:b wrong inf 0.5x 11 misplaced (nan=11 at=eb5f)
    hypot/edge[bfloat16,magnitudes:a=max] @955f3384: grad:a wrong inf 0.5x 11 misplaced (inf=11 at=5619), grad:b wrong inf 0.5x 11 misplaced (nan=11 at=eb5f)
    hypot/edge[bfloat16,magnitudes:b=-max] @dc314058: grad:a wrong inf 0.5x 11 misplaced (nan=11 at=eb5f), grad:b wrong inf 0.5x 11 misplaced (inf=11 at=64da)
    hypot/edge[bfloat16,magnitudes:b=max] @02a09443: grad:a wrong inf 0.5x 11 misplaced (nan=11 at=eb5f), grad:b wrong inf 0.5x 11 misplaced (inf=11 at=5619)
    hypot/edge[float16,magnitudes:a=-max] @3ab80d83: grad:a wrong inf 0.5x 11 misplaced (nan=11 at=eb5f), grad:b wrong inf 0.5x 11 misplaced (inf=11 at=377b)
    hypot/edge[float16,magnitudes:a=max] @2a0fcd56: grad:a wrong inf 0.5x 11 misplaced (nan=11 at=eb5f), grad:b wrong inf 0.5x 11 misplaced (inf=11 at=377b)
    hypot/edge[float16,magnitudes:b=-max] @bf8e2e65: grad:a wrong inf 0.5x 11 misplaced (inf=11 at=a29e), grad:b wrong inf 0.5x 11 misplaced (nan=11 at=eb5f)
    hypot/edge[float16,magnitudes:b=max] @1ed4d716: grad:a wrong inf 0.5x 11 misplaced (inf=11 at=a29e), grad:b wrong inf 0.5x 11 misplaced (nan=11 at=eb5f)
    hypot/edge[float32,magnitudes:a=-max] @0358cb70: grad:a wrong inf 0.5x 12 misplaced (nan=12 at=a2ff), grad:b wrong inf 0.5x 12 misplaced (nan=12 at=a2ff)
    hypot/edge[float32,magnitudes:a=max] @221f52e7: grad:a wrong inf 0.5x 12 misplaced (nan=12 at=a2ff), grad:b wrong inf 0.5x 12 misplaced (nan=12 at=a2ff)
    hypot/edge[float32,magnitudes:b=-max] @3c3baab7: grad:a wrong inf 0.5x 12 misplaced (nan=12 at=a2ff), grad:b wrong inf 0.5x 12 misplaced (nan=12 at=a2ff)
    hypot/edge[float32,magnitudes:b=max] @6d613385: grad:a wrong inf 0.5x 12 misplaced (nan=12 at=a2ff), grad:b wrong inf 0.5x 12 misplaced (nan=12 at=a2ff)
    hypot/edge[float32,magnitudes:max&max] @3e1e8961: grad:a wrong inf 0.5x 1 misplaced (inf=1 at=9e26), grad:b wrong inf 4.72e+05x 1 misplaced (nan=1 off=5 at=99c5 sum=63.3/-9.93/0.02)
    hypot/edge[float64,magnitudes:a=-max] @e846e62d: grad:a wrong inf 0.5x 12 misplaced (nan=12 at=a2ff), grad:b wrong inf 0.5x 12 misplaced (nan=12 at=a2ff)
    hypot/edge[float64,magnitudes:a=max] @6e76c5e8: grad:a wrong inf 0.5x 12 misplaced (nan=12 at=a2ff), grad:b wrong inf 0.5x 12 misplaced (nan=12 at=a2ff)
    hypot/edge[float64,magnitudes:b=-max] @e2f16d08: grad:a wrong inf 0.5x 12 misplaced (nan=12 at=a2ff), grad:b wrong inf 0.5x 12 misplaced (nan=12 at=a2ff)
    hypot/edge[float64,magnitudes:b=max] @598039bd: grad:a wrong inf 0.5x 12 misplaced (nan=12 at=a2ff), grad:b wrong inf 0.5x 12 misplaced (nan=12 at=a2ff)
    hypot/edge[float64,magnitudes:max&max] @7fbbe873: grad:a wrong inf 0.5x 1 misplaced (inf=1 at=9e26), grad:b wrong inf 2.49e+14x 1 misplaced (nan=1 off=5 at=99c5 sum=171.03/-26.88/0.02)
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
- id: sinc-takes-the-sine-of-pi
  reason: sinc takes the sine of pi * x where that is infinite, so it misses its value or limit of 0.
  version: 2.22.1
  cases:
    sinc/edge[magnitudes:x=-max] @b0411059: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5), grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    sinc/edge[magnitudes:x=max] @d18417ba: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5), grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    sinc/edge[special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    sinc/edge[special:x=inf] @99fe0c0c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: tanhshrink-is-computed-as-x-tanh
  reason: tanhshrink is computed as x - tanh(x), which cancels near 0, and so do derivatives made from it.
  version: 2.22.1
  cases:
    tanhshrink/tails[tails:x~0.0001] @1d545b7e: y imprecise 1.81e-20 5.31e+06x (off=33), grad2:x imprecise 3.92e-16 188x (off=33), grad:x imprecise 1.93e-16 1.12e+06x (off=33)
    tanhshrink/tails[tails:x~1e-20] @4d6a14a9: y imprecise 9e-60 1.27e+14x (off=33), grad2:x imprecise 1.17e-19 2.05e+14x (off=33), grad:x imprecise 1.28e-39 2.14e+14x (off=33)
- id: tf-experimental-numpy-computes-in-float64
  reason: tf.experimental.numpy computes in float64 for a dtype that is none of NumPy's floats; a gradient then fails on the mixed dtypes.
  version: 2.22.1
  cases:
    exp2/ordinary[bfloat16] @0bf152d8: y wrong (cause=dtype dtype=float64 shape=33), grad:x raised (error=176fe0)
    heaviside/ordinary[bfloat16] @fd5bb380: y wrong (cause=dtype dtype=float64 shape=33)
    heaviside/whole @f092d2d0: y wrong 1 (cause=dtype dtype=float64 shape=4 off=1)
    sinc/ordinary[bfloat16] @0bf152d8: y wrong (cause=dtype dtype=float64 shape=33), grad:x raised (error=47f456)
- id: the-attribute-is-held-in-float32
  reason: The attribute is held in float32, so a float64 result has only about 8 right digits.
  version: 2.22.1
  cases:
    leaky_relu/inexact-attribute[float64] @4be1b65d: y imprecise 4.42e-10 6.29e+06x (off=20 sum=206.8/202.66/0.02), grad:x imprecise 3.29e-10 6.84e+06x (off=20 sum=211.64/-95.92/0.02)
- id: the-derivatives-form-the-lower-power
  reason: The derivatives form the lower power of a on its own, which is flushed to 0 where it is subnormal, although its product with a large b is a normal number.
  version: 2.22.1
  cases:
    pow/edge[float32,tails:b=1000] @5967ad0d: grad2:a wrong 4.19e-34 481x (off=1), grad:a wrong 5.78e-37 3.06x (off=1)
- id: the-derivatives-of-sinc-at-0
  reason: 'The derivatives of sinc at 0 are NaN: the branch not taken divides by 0.'
  version: 2.22.1
  cases:
    sinc/edge[special:x=-0] @5e2560cf: grad2:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5), grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    sinc/edge[special:x=0] @032d1735: grad2:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5), grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: the-derivatives-of-sinc-come-from
  reason: The derivatives of sinc come from the quotient rule, which cancels near 0.
  version: 2.22.1
  cases:
    sinc/edge[magnitudes:x=min] @a1f8a17a: grad:x wrong 1.99e+30 1.06e+67x (off=6 sum=278.02/115.1/0.02)
    sinc/edge[magnitudes:x=tiny] @885ce366: grad:x wrong 1.81e+18 1.97e+48x (off=33 sum=189.7/-143/0.02)
    sinc/ordinary[float16] @775fa8a0: grad:x imprecise 0.0184 10.3x (off=3 sum=2.04/-2.25/2.21)
    sinc/tails[tails:grid-1..1] @87a7cc9a: grad2:x imprecise 2.51e-10 8.47e+03x (off=25 sum=35.43/-7.67/20.78), grad:x imprecise 1.94e-13 1.09e+04x (off=16 sum=5.48/-1.87/13.03)
    sinc/tails[tails:x~0.0001] @1d545b7e: grad2:x wrong 5.77e-08 2.66e+06x (off=33 sum=401.09/24.23/0.02), grad:x imprecise 2.92e-12 1.5e+06x (off=33 sum=155.95/-9.57/0.46)
    sinc/tails[tails:x~1e-20] @4d6a14a9: grad2:x wrong 3.8e+24 2.07e+38x (off=33 sum=2250.72/-190.81/0.02), grad:x wrong 2.57e+04 1.14e+38x (off=33 sum=415.45/38.71/0.02)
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
- id: the-formula-max-a-b-log1p
  reason: The formula max(a, b) + log1p(exp(-|a - b|)) has kinks at a = b, where the gradient is (1, 0) and not (0.5, 0.5), and the second derivative is lost.
  version: 2.22.1
  cases:
    logaddexp/edge[float16,special:0&0] @1c938a06: grad:a wrong 0.729 113x (off=33 sum=131.67/-6.76/0.64), grad:b wrong 0.729 113x (off=33 sum=131.67/6.76/0.64)
    logaddexp/edge[float32,magnitudes:huge&huge] @80b2231c: grad:a wrong 0.73 4.83e+05x (off=6 sum=74.4/3.09/0.02), grad:b wrong 0.73 4.83e+05x (off=6 sum=74.4/-3.09/0.02)
    logaddexp/edge[float32,magnitudes:max&max] @3e1e8961: grad:a wrong 0.73 4.83e+05x (off=6 sum=74.4/3.09/0.02), grad:b wrong 0.73 4.83e+05x (off=6 sum=74.4/-3.09/0.02)
    logaddexp/edge[float32,magnitudes:tiny&tiny] @7b2d819d: grad:a wrong 0.73 5.03e+05x (off=6 sum=74.4/3.09/0.02), grad:b wrong 0.73 5.03e+05x (off=6 sum=74.4/-3.09/0.02)
    logaddexp/edge[float32,scalars:b=0] @897b12d6: grad:a wrong 0.715 5.06e+05x (off=8 sum=100.91/-19.29/0.02)
    logaddexp/edge[float32,special:0&0] @e314f3a3: grad:a wrong 0.73 5.06e+05x (off=33 sum=391.72/-18.17/0.02), grad:b wrong 0.73 5.06e+05x (off=33 sum=391.72/18.17/0.02)
    logaddexp/edge[float32,structure:equal] @120ce70a: grad2:a wrong 0.874 4.82e+05x (off=33 sum=352.26/108.89/0.02), grad2:b wrong 0.874 4.82e+05x (off=33 sum=352.26/-108.89/0.02), grad:a wrong 0.73 5.01e+05x (off=33 sum=372.51/-12/0.02), grad:b wrong 0.73 5.01e+05x (off=33 sum=373.03/12.45/0.02)
    logaddexp/edge[float32,structure:whole] @ce4b79af: grad2:a wrong 0.838 4.52e+05x (off=4 sum=50.3/3.67/0.02), grad2:b wrong 0.838 4.52e+05x (off=4 sum=50.3/-3.67/0.02), grad:a wrong 0.665 4.41e+05x (off=4 sum=50.81/-18.6/0.02), grad:b wrong 0.665 4.4e+05x (off=4 sum=50.74/18.6/0.02)
    logaddexp/edge[float64,magnitudes:huge&huge] @bca18d1f: grad:a wrong 0.73 2.59e+14x (off=6 sum=201.24/7.97/0.02), grad:b wrong 0.73 2.59e+14x (off=6 sum=201.24/-7.97/0.02)
    logaddexp/edge[float64,magnitudes:max&max] @7fbbe873: grad:a wrong 0.73 2.59e+14x (off=6 sum=201.24/7.97/0.02), grad:b wrong 0.73 2.59e+14x (off=6 sum=201.24/-7.97/0.02)
    logaddexp/edge[float64,magnitudes:tiny&tiny] @70bc5b9d: grad:a wrong 0.73 2.7e+14x (off=6 sum=201.24/7.97/0.02), grad:b wrong 0.73 2.7e+14x (off=6 sum=201.24/-7.97/0.02)
    logaddexp/edge[float64,special:0&0] @33ce5f82: grad:a wrong 0.73 2.72e+14x (off=33 sum=1059.43/-54.48/0.02), grad:b wrong 0.73 2.72e+14x (off=33 sum=1059.43/54.48/0.02)
    logaddexp/edge[float64,structure:equal] @819cf2c7: grad2:a wrong 0.874 2.56e+14x (off=33 sum=1020.02/286.63/0.02), grad2:b wrong 0.874 2.56e+14x (off=33 sum=1020.02/-286.63/0.02), grad:a wrong 0.73 2.69e+14x (off=33 sum=1040.27/-48.26/0.02), grad:b wrong 0.73 2.69e+14x (off=33 sum=1040.78/48.76/0.02)
    logaddexp/edge[float64,structure:whole] @908022a3: grad2:a wrong 0.838 2.21e+14x (off=4 sum=137.78/7.94/0.02), grad2:b wrong 0.838 2.21e+14x (off=4 sum=137.78/-7.94/0.02), grad:a wrong 0.665 2.84e+14x (off=4 sum=138.3/-51.56/0.02), grad:b wrong 0.665 2.36e+14x (off=4 sum=138.15/51.51/0.02)
- id: the-formula-takes-abs-of-its
  reason: The formula takes abs of its operands, so the second derivative by an operand that is 0 is 0 and not 1 / |other|.
  version: 2.22.1
  cases:
    hypot/edge[float32,special:a=-0] @b19273be: grad2:a wrong 12.7 4.25e+05x (off=33 sum=395.28/81.23/0.02)
    hypot/edge[float32,special:a=0] @ef6e41d4: grad2:a wrong 12.7 4.25e+05x (off=33 sum=395.28/81.23/0.02)
    hypot/edge[float32,special:b=-0] @282c49f3: grad2:b wrong 29.2 4.32e+05x (off=33 sum=393.13/20.84/0.02)
    hypot/edge[float32,special:b=0] @d5dfeb78: grad2:b wrong 29.2 4.32e+05x (off=33 sum=393.13/20.84/0.02)
    hypot/edge[float32,structure:whole&zero] @6f954418: grad2:b wrong 1.76 3.97e+05x (off=33 sum=381.88/14.83/0.02)
    hypot/edge[float32,structure:zero&whole] @f792b6cb: grad2:a wrong 1.69 4.02e+05x (off=33 sum=385.7/78.7/0.02)
    hypot/edge[float64,special:a=-0] @10f46e59: grad2:a wrong 12.7 2.31e+14x (off=33 sum=1062.9/215.18/0.02)
    hypot/edge[float64,special:a=0] @301102d3: grad2:a wrong 12.7 2.31e+14x (off=33 sum=1062.9/215.18/0.02)
    hypot/edge[float64,special:b=-0] @d45ffe8b: grad2:b wrong 29.2 1.92e+14x (off=33 sum=1060.96/51.76/0.02)
    hypot/edge[float64,special:b=0] @6917ae7b: grad2:b wrong 29.2 1.92e+14x (off=33 sum=1060.96/51.76/0.02)
    hypot/edge[float64,structure:whole&zero] @29e518e2: grad2:b wrong 1.76 2.12e+14x (off=33 sum=1049.59/46.19/0.02)
    hypot/edge[float64,structure:zero&whole] @11b8ef41: grad2:a wrong 1.69 2.17e+14x (off=33 sum=1053.27/213.56/0.02)
- id: the-gate-s-slope-is-made
  reason: The gate's slope is made from the rounded sigmoid, as y * (1 - y), which cancels to 0 in the right tail.
  version: 2.22.1
  cases:
    glu/edge[tails:x~1000] @f8ae9396: grad:x wrong 8.26e-05 1.83e+04x (off=3)
    glu/edge[tails:x~45] @22f2e0f2: grad:x wrong 2.62e-06 4.92e+04x (off=58 sum=0/0/4.02)
- id: the-gradient-b-a-b-1
  reason: 'The gradient b * a**(b - 1) is 0 * infinity = NaN at a = 0 where the power is constant or linear: the first derivative of a**0 and the second of a**1.'
  link: https://github.com/tensorflow/tensorflow/issues/35011
  version: 2.22.1
  cases:
    pow/constant-exponent[float32,structure:zero&whole] @4cb5c82c: grad2:a wrong inf 0.5x 11 misplaced (nan=11 at=4934)
    pow/constant-exponent[float64,structure:zero&whole] @94cb2395: grad2:a wrong inf 0.5x 11 misplaced (nan=11 at=4934)
    pow/edge[bfloat16,special:0&0] @34827e82: grad:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    pow/edge[float16,special:0&0] @1c938a06: grad:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    pow/edge[float32,scalars:b=0] @897b12d6: grad:a wrong inf 0.5x 8 misplaced (nan=8 at=2b87)
    pow/edge[float32,special:0&0] @e314f3a3: grad:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    pow/edge[float64,special:0&0] @33ce5f82: grad:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    pow/tensorflow-35011 @87f44539: grad2:a wrong inf 0.5x 1 misplaced (nan=1 at=dff7)
- id: the-gradient-divides-by-a-a
  reason: The gradient divides by a*a + b*b formed in the input's dtype, which overflows or underflows, so a finite slope comes out as 0, infinity or NaN.
  version: 2.22.1
  cases:
    atan2/edge[bfloat16,magnitudes:a=huge] @90106cf4: grad:b wrong 1.13e-25 17.4x (off=33)
    atan2/edge[bfloat16,magnitudes:b=huge] @8e7fc1fe: grad:a wrong 1.13e-25 23.2x (off=33)
    atan2/edge[float16,magnitudes:a=huge] @24b4621a: grad:b wrong 0.00102 2.05x (off=23 sum=0.03/0.02/33)
    atan2/edge[float16,magnitudes:b=huge] @877adea9: grad:a wrong 0.00102 2.05x (off=23 sum=0.03/-0.02/33)
    atan2/edge[float32,magnitudes:a=huge] @35a058e2: grad:b wrong 1.13e-25 5.7e+05x (off=33)
    atan2/edge[float32,magnitudes:b=huge] @165fb633: grad:a wrong 1.13e-25 7.6e+05x (off=33)
    atan2/edge[float32,magnitudes:huge&huge] @80b2231c: grad:a wrong 5.58e-26 5.7e+05x (off=33), grad:b wrong 4.88e-26 7.56e+05x (off=33)
    atan2/edge[float32,magnitudes:huge&tiny] @64bf1292: grad:b wrong 1.13e-25 5.7e+05x (off=33)
    atan2/edge[float32,magnitudes:tiny&huge] @28e98ac2: grad:a wrong 9.85e-26 7.6e+05x (off=33)
    atan2/edge[float32,magnitudes:tiny&tiny] @7b2d819d: grad:a wrong inf 0.5x 33 misplaced (inf=33 at=9f89), grad:b wrong inf 0.5x 33 misplaced (inf=33 at=5142)
    atan2/edge[float64,magnitudes:a=huge] @ed491ed4: grad:b wrong 1.55e-160 2.84e+14x (off=33)
    atan2/edge[float64,magnitudes:b=huge] @76eaacc7: grad:a wrong 1.55e-160 4.09e+14x (off=33)
    atan2/edge[float64,magnitudes:huge&huge] @bca18d1f: grad:a wrong 7.67e-161 3.02e+14x (off=33), grad:b wrong 6.71e-161 2.95e+14x (off=33)
    atan2/edge[float64,magnitudes:huge&tiny] @79680830: grad:b wrong 1.55e-160 3.02e+14x (off=33)
    atan2/edge[float64,magnitudes:tiny&huge] @89ca1e96: grad:a wrong 1.36e-160 4.04e+14x (off=33)
    atan2/edge[float64,magnitudes:tiny&tiny] @70bc5b9d: grad:a wrong inf 0.5x 33 misplaced (inf=33 at=9f89), grad:b wrong inf 0.5x 33 misplaced (inf=33 at=5142)
- id: the-gradient-forms-a-b-1
  reason: The gradient forms a**(b - 1) on its own, which overflows for a tiny base although its product with b and the upstream gradient is within range.
  version: 2.22.1
  cases:
    pow/edge[bfloat16,magnitudes:a=min] @f3999f6b: grad:a wrong inf 1.87x 1 misplaced (inf=1 off=3 at=f28a sum=0/0/3.02)
    pow/edge[float32,magnitudes:a=min] @2b771c53: grad:a wrong inf 0.5x 1 misplaced (inf=1 at=f28a)
    pow/edge[float32,tails:a~1e-20] @b7a5caca: grad2:a wrong inf 0.5x 2 misplaced (inf=2 at=7f4a)
- id: the-gradient-is-computed-from-the
  reason: The gradient is computed from the output, as 1 / cosh(y) or 1 / sinh(y), which multiplies the output's rounding error by y.
  version: 2.22.1
  cases:
    acosh/edge[bfloat16,magnitudes:x=huge] @8aded015: grad:x imprecise 9.04e-27 1.98x (off=11)
    acosh/edge[float32,magnitudes:x=huge] @d761453c: grad:x negligible 1.54e-31 1.07x (off=1)
    acosh/edge[float64,magnitudes:x=huge] @71611e59: grad:x imprecise 3.19e-174 5.4x (off=22)
    asinh/edge[bfloat16,magnitudes:x=huge] @8aded015: grad:x imprecise 9.94e-27 2x (off=22)
    asinh/edge[float32,magnitudes:x=huge] @d761453c: grad:x imprecise 1.67e-31 1.12x (off=2)
    asinh/edge[float64,magnitudes:x=huge] @71611e59: grad:x imprecise 2.57e-174 5.38x (off=33)
- id: the-gradient-multiplies-the-upstream-gradient
  reason: The gradient multiplies the upstream gradient by the exponent first, which overflows near the dtype's maximum and gives NaN where the slope is 0.
  version: 2.22.1
  cases:
    pow/edge[bfloat16,magnitudes:b=-max] @35c91f44: grad:a wrong inf 0.5x 10 misplaced (nan=10 at=b917)
    pow/edge[bfloat16,magnitudes:b=max] @e9e57e93: grad:a wrong inf 0.5x 3 misplaced (nan=3 at=f7e4)
    pow/edge[float16,magnitudes:b=-max] @78dca349: grad:a wrong inf 0.5x 10 misplaced (nan=10 at=b917)
    pow/edge[float16,magnitudes:b=max] @dd033025: grad:a wrong inf 0.5x 3 misplaced (nan=3 at=f7e4)
    pow/edge[float32,magnitudes:b=-max] @5659e33a: grad:a wrong inf 0.5x 10 misplaced (nan=10 at=b917)
    pow/edge[float32,magnitudes:b=max] @2d67b65b: grad:a wrong inf 0.5x 3 misplaced (nan=3 at=f7e4)
    pow/edge[float32,magnitudes:max&max] @3e1e8961: grad:a wrong inf 0.5x 2 misplaced (nan=2 at=5129)
    pow/edge[float64,magnitudes:b=-max] @d16d49c1: grad:a wrong inf 0.5x 10 misplaced (nan=10 at=b917)
    pow/edge[float64,magnitudes:b=max] @bbc715f8: grad:a wrong inf 0.5x 3 misplaced (nan=3 at=f7e4)
    pow/edge[float64,magnitudes:max&max] @7fbbe873: grad:a wrong inf 0.5x 2 misplaced (nan=2 at=5129)
- id: the-gradient-multiplies-the-upstream-gradient-2
  reason: The gradient multiplies the upstream gradient by alpha first, which overflows for an alpha at the dtype's maximum although exp(x) would bring it back into range.
  version: 2.22.1
  cases:
    elu/edge[float32,attributes:alpha=max] @f6fdee42: grad:x wrong inf 0.5x 5 misplaced (inf=5 at=18da)
- id: the-gradient-rounds-b-1-to
  reason: The gradient rounds b - 1 to bfloat16, which can change a**(b - 1) by over 10% for a very large or very small base.
  version: 2.22.1
  cases:
    pow/edge[bfloat16,magnitudes:a=huge] @90106cf4: grad:a negligible 1.33e-05 1.66x (off=2)
    pow/edge[bfloat16,magnitudes:a=tiny] @c6e644b0: grad:a wrong 6.59e+31 1.3x (off=3 sum=0/0/3.02)
- id: the-second-derivative-is-made-from
  reason: The second derivative is made from the rounded tanh, as 1 - y * y, which cancels in the tails.
  version: 2.22.1
  cases:
    tanhshrink/edge[structure:minus-whole] @0501bf34: grad2:x imprecise 1.45e-06 4.64e+04x (off=19 sum=0/0/4.02)
    tanhshrink/edge[structure:whole] @d8835198: grad2:x imprecise 1.45e-06 4.64e+04x (off=19 sum=0/0/4.02)
- id: the-shrinking-activations-turn-nan-into
  reason: The shrinking activations turn NaN into 0.
  version: 2.22.1
  cases:
    hardshrink/edge[special:x=nan] @a47098d6: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    hardshrink/edge[special:x=some-nan] @43906630: y wrong inf 0.5x 3 misplaced (odd=3 at=b900)
    softshrink/edge[special:x=nan] @a47098d6: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    softshrink/edge[special:x=some-nan] @43906630: y wrong inf 0.5x 3 misplaced (odd=3 at=b900)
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
- id: the-three-replacements-are-made-one
  reason: The three replacements are made one after the other, so a later one replaces what an earlier one put in.
  version: 2.22.1
  cases:
    nan_to_num/replaced-once @c51e6134: y wrong inf 0.5x 2 misplaced (odd=2 at=45af sum=26.12/31.59/0.02)
- id: where-both-operands-are-equally-large
  reason: 'Where both operands are equally large, the first gets twice its gradient and the second none: hypot(3, 3) has the gradient (1.41, 0).'
  version: 2.22.1
  cases:
    hypot/edge[float32,magnitudes:huge&huge] @80b2231c: grad:a wrong 0.963 4.61e+05x (off=9 sum=115.62/-0.86/0.02), grad:b wrong 0.963 4.64e+05x (off=9 sum=115.18/52.5/0.02)
    hypot/edge[float32,magnitudes:tiny&tiny] @7b2d819d: grad:a wrong 0.963 4.91e+05x (off=9 sum=115.55/-0.77/0.02), grad:b wrong 0.963 4.15e+05x (off=9 sum=114.96/52.4/0.02)
    hypot/edge[float32,structure:equal] @120ce70a: grad2:a wrong 3.18 4.21e+05x (off=33 sum=328.11/67.88/0.03), grad2:b wrong 3.18 4.86e+05x (off=33 sum=328.33/-67.77/0.03), grad:a wrong 1.04 5.36e+05x (off=33 sum=399.91/-27.71/0.02), grad:b wrong 1.04 6.05e+05x (off=33 sum=399.67/27.51/0.02)
    hypot/edge[float32,structure:whole] @ce4b79af: grad2:a wrong 1.13 2.34e+05x (off=8 sum=100.59/0.25/0.02), grad2:b wrong 1.13 2.52e+05x (off=8 sum=100.25/-40.92/0.02), grad:a wrong 1.04 4.71e+05x (off=8 sum=114.38/-33.72/0.02), grad:b wrong 1.04 5.55e+05x (off=8 sum=114.94/-68.94/0.02)
    hypot/edge[float64,magnitudes:huge&huge] @bca18d1f: grad:a wrong 0.963 2.45e+14x (off=9 sum=308.88/-1.15/0.02), grad:b wrong 0.963 2.71e+14x (off=9 sum=308.29/138.57/0.02)
    hypot/edge[float64,magnitudes:tiny&tiny] @70bc5b9d: grad:a wrong 0.963 2.37e+14x (off=9 sum=308.71/-1.13/0.02), grad:b wrong 0.963 2.17e+14x (off=9 sum=308.15/138.6/0.02)
    hypot/edge[float64,structure:equal] @819cf2c7: grad2:a wrong 3.18 1.95e+14x (off=33 sum=995.96/191.79/0.02), grad2:b wrong 3.18 2.44e+14x (off=33 sum=996.75/-191.98/0.02), grad:a wrong 1.04 2.44e+14x (off=33 sum=1066.86/-75.02/0.02), grad:b wrong 1.04 2.77e+14x (off=33 sum=1067.28/74.22/0.02)
    hypot/edge[float64,structure:whole] @908022a3: grad2:a wrong 1.13 1.37e+14x (off=8 sum=291.2/0.05/0.02), grad2:b wrong 1.13 1.27e+14x (off=8 sum=290.74/-115.06/0.02), grad:a wrong 1.04 2.59e+14x (off=8 sum=304.94/-90.11/0.02), grad:b wrong 1.04 2.75e+14x (off=8 sum=304.92/-182.8/0.02)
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
  glu/edge @12ed1654: grad:x pass 1.63e-07 0.541x
  glu/edge[attributes:axis=-2] @82b76835: grad:x pass 1.43e-07 0.761x
  glu/edge[attributes:axis=0] @01f5e1d5: grad:x pass 1.43e-07 0.761x
  glu/edge[attributes:axis=1] @893ab290: grad:x pass 1.63e-07 0.541x
  glu/edge[degenerate:4-to-1] @37e44d5e: grad:x pass 1.63e-07 0.612x
  glu/edge[derivatives:second] @32135782: grad:x pass 1.63e-07 0.541x
  glu/edge[special:x=-inf] @0cc1be84: grad:x pass 1.63e-07 0.541x
  glu/edge[special:x=inf] @ef816e24: grad:x pass 1.63e-07 0.541x
  glu/edge[special:x=nan-first] @1d82f18f: grad:x pass 1.63e-07 0.541x
  glu/edge[special:x=nan-last] @de897478: grad:x pass 1.63e-07 0.541x
  glu/edge[special:x=nan] @b14ea28c: grad:x pass 1.63e-07 0.541x
  glu/ordinary[float16] @dc5ecfb9: grad:x pass 0.000874 0.505x
  glu/ordinary[float32] @12ed1654: grad:x pass 1.49e-07 0.535x
  glu/ordinary[float64] @0c92e843: grad:x pass 2.22e-16 0.669x
  mish/edge[float32,structure:halves] @1e637eb9: grad2:x pass 4.15e-07 0.866x
  pow/edge[float32,tails:a~1e-20] @b7a5caca: grad2:b pass 8.16e+24 0.596x
  selu/edge[bfloat16,magnitudes:x=min] @8145d88a: y pass 8.27e-38 0.832x
  selu/edge[float16,magnitudes:x=min] @24b4b882: y pass 0.000429 0.873x
  sigmoid/edge[bfloat16,tails:x=45] @6657059a: grad:x pass 4.27e-20 0.656x
  sigmoid/edge[float64,structure:whole] @a588bf78: grad2:x pass 2.78e-17 0.76x, grad:x pass 4.16e-17 0.785x
  sinc/ordinary[float32] @4d986261: grad:x pass 7.32e-07 0.939x
  tanh/edge[float32,structure:halves] @1e637eb9: grad2:x pass 4e-07 0.516x
  tanhshrink/edge[structure:halves] @1e637eb9: grad2:x pass 3.75e-07 0.509x
  tanhshrink/ordinary[float32] @4d986261: grad:x pass 2.46e-07 0.827x
capabilities:
  abs:
    grad: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 rank=1
    lacks: '507625'
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  acos:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  acosh:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  add:
    grad: bfloat16 by=a by=b empty float16 float32 float32+a.coo2+b.coo2 float32+a.coo2+b.dense2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    lacks: ecb8ca
    output: bfloat16 by=a by=b empty float16 float32 float32+a.coo2+b.coo2 float32+a.coo2+b.dense2 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  asin:
    grad: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  asinh:
    grad: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  atan:
    grad: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  atan2:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
  atanh:
    grad: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  ceil:
    grad: bfloat16 by=x empty float16 float32 float64 rank=0 rank=1 rank=3
    grad2: by=x float32 float64 rank=1
    lacks: 1f0b8b 507625 cb2265 df7315
    output: bfloat16 by=x empty float16 float32 float64 layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  celu:
    grad: alpha bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: alpha bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: alpha bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  clip:
    grad: bfloat16 by=x empty float16 float32 float64 max min rank=0 rank=1 rank=3
    grad2: by=x float32 float64 max min rank=1
    output: bfloat16 by=x empty float16 float32 float64 int32 int64 int8 layout=expanded layout=strided max min rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  copysign:
    grad output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=1 rank=2 rank=3 scalar
    grad2: by=a by=b float32 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
  cos:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  cosh:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  divide:
    grad: bfloat16 by=a by=b empty float16 float32 float32+a.coo2+b.dense2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float32+a.coo2+b.dense2 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  elu:
    grad: alpha bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: alpha bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: alpha bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  erf:
    grad: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  erfc:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  erfinv:
    grad output: by=x empty float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
    lacks: 360335 de47b8
  exp:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  exp2:
    grad: by=x float16 float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
  expm1:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  floor:
    grad: bfloat16 by=x empty float16 float32 float64 rank=0 rank=1 rank=3
    grad2: by=x float32 float64 rank=1
    lacks: 1f0b8b 507625 cb2265 df7315
    output: bfloat16 by=x empty float16 float32 float64 layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  floor_divide:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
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
    lacks: 1841b3 6eed3b 932ad4
    output: by=a by=b empty float32 float64 forward_mode=true int64 rank=1 rank=2 rank=3 scalar
  gelu:
    grad: approximate=tanh bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: approximate=tanh by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: approximate=tanh bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  glu:
    grad output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=1 rank=2
    grad2: by=x float32 rank=2
    jvp: by=x float32 forward_mode=true rank=1
  hardshrink:
    grad output: bfloat16 by=x empty float16 float32 float64 forward_mode=true lambd rank=0 rank=1 rank=3
    grad2: by=x float32 rank=1
    jvp: by=x float32 forward_mode=true rank=1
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
  heaviside:
    grad: bfloat16 by=a by=b empty float16 float32 float64 rank=1 rank=2 rank=3
    grad2: by=a by=b float32 rank=1 rank=2
    output: bfloat16 by=a by=b empty float16 float32 float64 int64 rank=1 rank=2 rank=3
  hypot:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
  ldexp:
    grad output: bfloat16+int64 by=a float16+int64 float32+int32 float32+int64 float64+int64 rank=1
    grad2: by=a float32+int64 rank=1
  leaky_relu:
    grad: bfloat16 by=x empty float16 float32 float64 negative_slope rank=0 rank=1 rank=3
    grad2: by=x float32 float64 negative_slope rank=1
    output: bfloat16 by=x empty float16 float32 float64 layout=expanded layout=strided negative_slope rank=0 rank=1 rank=3 rank=4
  lgamma:
    grad: by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    lacks: 6f9cc1
    output: by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  log:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  log10:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  log1p:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  log2:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  log_sigmoid:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  logaddexp:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
  maximum:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    lacks: a06b98 ecb8ca
    output: bfloat16 by=a by=b empty float16 float32 float32+a.coo2+b.coo2 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  minimum:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    lacks: c4a520 ecb8ca
    output: bfloat16 by=a by=b empty float16 float32 float32+a.coo2+b.coo2 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  mish:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  multiply:
    grad: bfloat16 by=a by=b empty float16 float32 float32+a.coo2+b.dense2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    lacks: ecb8ca
    output: bfloat16 by=a by=b empty float16 float32 float32+a.coo2+b.dense2 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  nan_to_num:
    grad: bfloat16 by=x empty float16 float32 float64 nan neginf posinf rank=0 rank=1 rank=3
    grad2: by=x float32 rank=1
    output: bfloat16 by=x empty float16 float32 float64 int64 nan neginf posinf rank=0 rank=1 rank=3
  ndtri:
    grad output: by=x empty float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
    lacks: 994c58 b27533
  negative:
    grad: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 rank=1
    lacks: '507625'
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  nextafter:
    lacks: 1d8fa4 37cf79
    output: empty float32 float64 rank=1 rank=2 rank=3
  pow:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true int32 int64 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
  prelu:
    grad: bfloat16 by=weight by=x empty float16 float32 float64 forward_mode=true rank=1 rank=2 rank=3 rank=4 rank=5
    grad2: by=weight by=x float32 float64 forward_mode=true rank=4
    jvp jvp2: by=weight by=x float32 forward_mode=true rank=4
    output: bfloat16 by=weight by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=2 rank=3 rank=4 rank=5
  reciprocal:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  relu:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=channels_last rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true int32 int64 int8 layout=channels_last layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  relu6:
    grad: bfloat16 by=x empty float16 float32 float64 rank=0 rank=1 rank=3
    grad2: by=x float32 float64 rank=1
    output: bfloat16 by=x empty float16 float32 float64 layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  remainder:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  round:
    grad: bfloat16 by=x decimals empty float16 float32 float64 rank=0 rank=1 rank=3
    grad2: by=x float32 float64 rank=1
    output: bfloat16 by=x decimals empty float16 float32 float64 int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  rsqrt:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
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
  sign:
    grad: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 rank=1
    lacks: '507625'
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  silu:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  sin:
    grad: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  sinc:
    grad: by=x float16 float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
  sinh:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  softplus:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  softshrink:
    grad output: bfloat16 by=x empty float16 float32 float64 forward_mode=true lambd rank=0 rank=1 rank=3
    grad2: by=x float32 rank=1
    jvp: by=x float32 forward_mode=true rank=1
  softsign:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  sqrt:
    grad: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  square:
    grad: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  subtract:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  tan:
    grad: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  tanh:
    grad: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  tanhshrink:
    grad output: bfloat16 by=x float16 float32 float64 rank=1
    grad2: by=x float32 float64 rank=1
  trunc:
    grad output: bfloat16 by=x empty float16 float32 float64 rank=0 rank=1 rank=3
    grad2: by=x float32 float64 rank=1
  where:
    grad: bfloat16+bool bool+float16 bool+float32 bool+float64 by=a by=b empty rank=0 rank=1 rank=2 rank=3
    grad2: bool+float32 bool+float64 by=a by=b rank=1 rank=2
    output: bfloat16+bool bool+float16 bool+float32 bool+float64 bool+int64 by=a by=b empty layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  xlogy:
    grad output: bfloat16 by=a by=b float16 float32 float64 forward_mode=true rank=1 scalar
    grad2 jvp jvp2: by=a by=b float32 forward_mode=true rank=1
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
      24b4b882 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3201fb00
      34a6937d 43906630
      443144de 4c86e487 4d986261 4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      791f825b 7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0
  abs/ordinary:
    grad:x y: 4d986261
  abs/whole-numbers:
    y: 525d306d 91252234 aacca034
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
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3040e860
      30aae69b 33561748
      34a6937d 3a1b6ccd 443144de 448c8cb9 4c86e487 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 693eb357 71611e59 79ffaf24 7b8abfd2 7d968e96 7ec2249f 8145d88a 839be38b 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 b0411059 bc500022 bdff00a4 be46938c bfebacb0
      c2e23aaf c4eee051 cb7cadba ce384dda d18417ba d761453c d900ceb0
      e619ddd2 e6d14cc0
      e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fb7308b7 fda3d7cf
    y: 2cc7ea28 decca484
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
      1423629b 14474141 1a778fe1 1c7e6c50
      211d9169 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2c299f98
      2ef9d6a7 34a6937d 3a1b6ccd 443144de 4c86e487 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 7d968e96 7ec2249f 8145d88a 84eef4c9 877f4cd9 885ce366 90f49e27 91b809de 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 b0411059 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c1627f8e c2e23aaf c710f5f8
      ce384dda d18417ba d900ceb0
      de5edc06 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fda3d7cf
    y: 71611e59 80f22d52 8aded015 91338df8 d761453c
  acosh/ordinary:
    grad:x y: f0b6443c
  add/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4cdabfaa 4e725517 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5c3ee199 606ec8cb 637d5c8d 64bf1292 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      70bc5b9d 7548cc93 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 934352d6 93ba8700
      955f3384 956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      cb91fd63 cdd9808c d5baff12 db923606 dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 f129c3b2 f3999f6b
    grad:a y: 2bb8cb5c 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 822522a8 f28a03b6
  add/ordinary:
    grad:a grad:b y: 191b15ee
  add/shapes-do-not-broadcast:
    call: be5cecd5
  add/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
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
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3040e860
      30aae69b 33561748
      34a6937d 3a1b6ccd 443144de 448c8cb9 4c86e487 4fcef0fb 5228e6a1 581fd890
      5d445611 6657059a 68b2b882 693eb357 71611e59 79ffaf24 7b8abfd2 7d968e96 7ec2249f 8145d88a 839be38b 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 b0411059 bc500022 bdff00a4 be46938c bfebacb0
      c2e23aaf c4eee051 cb7cadba ce384dda d18417ba d761453c d900ceb0
      e619ddd2 e6d14cc0
      e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fb7308b7 fda3d7cf
    y: 2cc7ea28 decca484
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
      14474141 19466abb 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3201fb00
      34a6937d 3a1b6ccd 43906630
      443144de 4c86e487 4d986261 4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 775fa8a0
      791f825b 7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d900ceb0
      dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0 71611e59 8aded015 d761453c
  asinh/jax-40634:
    grad:x y: 16843f2f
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
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3201fb00
      34a6937d 3a1b6ccd 43906630
      443144de 4c86e487 4d986261 4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      791f825b 7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0
  atan/ordinary:
    grad:x y: 4d986261
  atan2/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 16f08f41 191b15ee 198adf3f 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 267b6732 27485c14 27a1fca0
      2a0fcd56 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5c3ee199 606ec8cb 637d5c8d 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      7548cc93 7cd7d5a3 7fbbe873 865d7000
      87e14b68
      89613320
      8a5f9180
      8d711f07 8fedff66 9055b55b 934352d6 93ba8700
      955f3384 956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      cb91fd63 cdd9808c d5baff12 dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ef0d99f5 f129c3b2 f3999f6b
    grad:a y: |
      24b4621a 2bb8cb5c 2bd706dd 35a058e2 6493eeda 64bf1292 71f66f25 79680830
      897b12d6 90106cf4 b10d7c22 d089c4bf ed491ed4
    grad:b y: 165fb633 28e98ac2 41072db5 76eaacc7 877adea9 89ca1e96 8e7fc1fe 9c6f20ac
    y: 70bc5b9d 7b2d819d 80b2231c 822522a8 bca18d1f f28a03b6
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
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3040e860
      30aae69b 33561748
      34a6937d 3a1b6ccd 443144de 448c8cb9 4c86e487 4fcef0fb 5228e6a1 581fd890
      5d445611 6657059a 68b2b882 693eb357 71611e59 79ffaf24 7b8abfd2 7d968e96 7ec2249f 8145d88a 839be38b 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 b0411059 bc500022 bdff00a4 be46938c bfebacb0
      c2e23aaf c4eee051 cb7cadba ce384dda d18417ba d761453c d900ceb0
      e619ddd2 e6d14cc0
      e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fb7308b7 fda3d7cf
    y: 2cc7ea28 decca484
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
      24b4b882 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3201fb00
      34a6937d 43906630
      443144de 4c86e487 4d986261 4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0
  ceil/last-fractions:
    grad:x y: 08692915 13eb4f82
  ceil/ordinary:
    grad:x y: 4d986261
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
  clip/edge:
    grad2:x grad:x y: |
      04e45f59 0706bcd5 0f29aa42 1fcf8e18
      2ad1e72b 2aedffd4 36809837 656e580b 7bb634bc 7f9e0298
      8265fea2 84e83595 bbfebdb1 c3db6b3f e4063033 ee95e71d
    grad:x y: |
      09907fee 0dd73c95 0e711d12 17440898
      19d76fe8
      1b17c7e2 2074cc5a 22ddc2e8
      25bebd03 26db21b6 38a5f614 3997c3c6 3cfaebf5 4199ff6a 449bd20d 4baad834 53a1fc18
      56aa6c88
      56b4311a 5df75444 626ffea8
      64b45767 681903db 6b67f4f1 6d74d67f 6faa71a1 78b06e61 7a634e7b 7bb5417a 82daedc5 84ea9bdb 88fbbc46 8eee1453 90f8553f 92e98f72 932c8727 97a51302 99a23168
      9c6c7242 9edf1ca3 a010b57e a0d0abed a0d67e3d a76a18ab ac0452a6 b34759e7 b3dba68c b79c3dcc c49cc726 caa5dc50
      cd19755d cec765cc d40777a8
      d6a16a87 d79f556a d801866b d9687ff4 e0984a34 e3971ed7 e9d0d5fe eb85dc08
      ebd8c55b f0a0e1db f0db045a f57a29b2 f88d56e6 fef6cee8
    y: 006225ff 944c34ab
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
    grad2:a grad2:b grad:a grad:b y: 0707c98d 120ce70a 3466c32b 45deac4b 6f954418 ce4b79af f792b6cb f8bbc450
    grad:a grad:b y: |
      02d4bb9e 0b8f9d3f 198adf3f 1d00717b 2de76c21 36d1116d 4cdabfaa 60bd1d48
      659eb1e1 78d65239 7b00efd1 8fedff66 9dd22685 a282a1fe bf674630
      c41b6737 e314f3a3
  copysign/empty:
    grad:a grad:b y: d5c017c9
  copysign/forms:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: f8362741
    grad:a grad:b y: a13cb880
    grad:a y: 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22
    grad:b y: c2d0f0f1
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
      03e5eb32 0809c441 085a01ff 0897a87e 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4cdabfaa 4e725517 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5c3ee199 606ec8cb 637d5c8d 64bf1292 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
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
    grad:a y: 2bb8cb5c 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 822522a8 f28a03b6
  divide/ordinary:
    grad:a grad:b y: 191b15ee
  divide/shapes-do-not-broadcast:
    call: be5cecd5
  divide/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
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
  erf/edge:
    grad2:x grad:x jvp jvp2 y: 07d19558
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4a1cdda4 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 edfa449f feed4dc1
    grad:x: 10cea258 581fd890 71611e59 ce384dda f87e888c
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0a369a37 0bf152d8
      14474141 19466abb 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3201fb00
      34a6937d 3a1b6ccd 43906630
      443144de 4c86e487 4d986261 4ec3d6b7 4fcef0fb 5d445611 6657059a 68b2b882 6b663250
      7099e196 775fa8a0
      791f825b 7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf d18417ba d761453c d900ceb0
      dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e fda3d7cf
    y: 30818dd0 4e8d3dc0
  erf/ordinary:
    grad:x y: 4d986261
  erf/tensorflow-124773:
    grad:x: f5faded9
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
  erfc/ordinary:
    grad:x y: 4d986261
  erfinv/edge:
    grad2:x grad:x y: 032d1735 0501bf34 1e637eb9 5e2560cf a5a3e691 d48855c3 d8835198 de3dbf81
    grad:x y: 1134fec3 7d968e96 822db313 85a94353 97e83c49 99fe0c0c a47098d6 afe0660f
  erfinv/ends:
    grad2:x grad:x y: 141b5497 5c8d41a7 b32c3bc8 ebdd79eb f682d724
    grad:x: 680e96fa
  erfinv/grid:
    grad:x y: 770bd613 fa4d2e2a
  erfinv/jvp:
    grad:x jvp y: a7ec2ca2
  erfinv/ordinary:
    grad:x y: 5342502b 822db313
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
  exp2/edge:
    grad2:x grad:x y: 032d1735 0501bf34 1e637eb9 5e2560cf d48855c3 d8835198 de3dbf81
    grad:x y: |
      43906630
      4d986261 7d968e96 885ce366 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 b0411059 d18417ba d761453c f808d51e
  exp2/jvp:
    grad:x jvp y: a47e1656
  exp2/ordinary:
    grad:x y: 3201fb00 4d986261 775fa8a0
  exp2/tails:
    grad2:x grad:x y: |
      1aadf309 1ad661a5 1caf7662 1d545b7e 4d6a14a9 8453a922 875fcceb 87a7cc9a 92769839 a45947a6 a9160673 af7846dc b052859d b85fbfc0
      e4172b8d feed4dc1
    grad:x y: 3201fb00
  expm1/edge:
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
  expm1/ordinary:
    grad:x y: 4d986261
  expm1/torch-192406:
    grad:x y: 364e61fc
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
      24b4b882 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3201fb00
      34a6937d 43906630
      443144de 4c86e487 4d986261 4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0
  floor/last-fractions:
    grad:x y: 08692915 13eb4f82
  floor/ordinary:
    grad:x y: 4d986261
  floor_divide/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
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
    grad:a y: 2bb8cb5c 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 822522a8 f28a03b6
  floor_divide/forward:
    y: fb8baff9
  floor_divide/integers:
    y: |
      18de64f2 44dcf48e 51c39d0e 5227a56c 72d49d30
      9beac6db a57631b1 ae48235c b4e03a0e f5947292
  floor_divide/large-quotient:
    grad:a grad:b y: 33ae2b26 61d148aa e2f8fd44 ecc14de3
  floor_divide/ordinary:
    grad:a grad:b y: 191b15ee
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
    y: 2bd706dd 6493eeda 71f66f25 897b12d6 a13cb880 b10d7c22 c2d0f0f1 f8362741
  fmod/magnitudes:
    y: |
      0a369bd7 28e98ac2 370562cd 3e1e8961 3ee1d3cd 64bf1292 659eb1e1 6de97030
      7b2d819d 80b2231c 97eac869 d5adc6a8
      e114da9f ebee5b86 f3664549 f9dd87f5
  fmod/ordinary:
    y: 5e46e93a 659eb1e1
  fmod/whole:
    y: |
      20d47823 8963ab15 8df5dc53 b9464dea b95c0c8a c7b46120
      cd1ce15e d3ec66cd e70ee84d f4c80d68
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
  glu/edge:
    call: 1e9628c4 56c50830 710dd060 921a72c4
    grad2:x grad:x y: '32135782'
    grad:x y: |
      01f5e1d5 0cc1be84 12ed1654 189fe24e 1d82f18f 27365f02 37e44d5e 675cc785 82b76835 893ab290
      aaa576f8
      b14ea28c de897478
      e544db69 e96895d0
      eb1c49fc eda25cd4 ef816e24
    y: 22f2e0f2 a8644ea0 f8ae9396
  glu/jvp:
    grad:x jvp y: a47e1656
  glu/ordinary:
    grad:x y: 0c92e843 12ed1654 dc5ecfb9
    y: 150ac31f
  hardshrink/at-lambd:
    grad:x y: 0ba5ed08 98544573 a8153b0f e1f3422b
  hardshrink/edge:
    grad2:x grad:x y: 032d1735 0501bf34 1e637eb9 5e2560cf d48855c3 d8835198 de3dbf81
    grad:x: 43906630 a47098d6
    grad:x y: |
      0a369a37 4d986261 6b663250
      73df14c7 78f678ef 7d968e96 99fe0c0c c7f529d0
      d58479ab dfce8289
  hardshrink/jvp:
    grad:x jvp y: a47e1656
  hardshrink/ordinary:
    grad:x y: 0320f0ec 2019de02 33a28240 37edc27a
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
  heaviside/broadcast:
    grad2:a grad2:b grad:a grad:b y: 81697f59
  heaviside/edge:
    grad2:a grad2:b grad:a grad:b y: 0707c98d 120ce70a 3466c32b 45deac4b 6f954418 ce4b79af f792b6cb f8bbc450
    grad:a grad:b: 2de76c21 7b00efd1 8fedff66 9dd22685
    grad:a grad:b y: |
      02d4bb9e 0b8f9d3f 198adf3f 1d00717b 36d1116d 4cdabfaa 60bd1d48
      659eb1e1 78d65239 a282a1fe bf674630
      c41b6737 e314f3a3
  heaviside/empty:
    grad:a grad:b y: d5c017c9
  heaviside/ordinary:
    grad:a grad:b: fd5bb380
    grad:a grad:b y: 5e46e93a 659eb1e1 9694f88f
  hypot/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      15d5e006 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 75eab4f5 81697f59 83c6bee7 9a7863c9 a579ee49 b2ba18be b7a5caca bc97bc3d d14a03dd d6e3e386
    grad2:a grad:a grad:b y: 282c49f3 29e518e2 6917ae7b 6f954418 d45ffe8b d5dfeb78
    grad2:b grad:a grad:b y: 10f46e59 11b8ef41 301102d3 b19273be ef6e41d4 f792b6cb
    grad:a grad:b y: |
      02d4bb9e 03e5eb32 0809c441 085a01ff 0897a87e 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1eebe0f4 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3acfde10
      3d5c49dc 3f029540
      4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 5c3ee199 606ec8cb 637d5c8d 64bf1292 6a120507 6dd50cd9 7548cc93 76eaacc7 79680830
      7cd7d5a3 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 934352d6 93ba8700
      956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c beadbb99 bf674630
      c1a42bc2 c41b6737 c6e644b0
      cb91fd63 cdd9808c d5baff12 e314f3a3 e32dcd06 e3c92b1b ecae44bd ed491ed4 ef0d99f5 f129c3b2 f3999f6b
    grad:a y: 2bb8cb5c 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: |
      02a09443 0358cb70
      120ce70a 1ed4d716 221f52e7 2a0fcd56 3ab80d83 3c3baab7 3e1e8961 598039bd 6c044373 6d613385 6e76c5e8
      70bc5b9d 7b2d819d 7fbbe873 80b2231c 819cf2c7 822522a8
      908022a3 955f3384 bca18d1f bf8e2e65 ce4b79af dc314058
      e2f16d08
      e846e62d f28a03b6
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
    grad2:a grad:a y: 2d0ef5f4 e5e04090 f63ff687
    grad:a y: 756d1554 8a3f3cca b71b124a c28f375e e335b924
  ldexp/exponent-beyond-int32:
    y: 1e98381e
  ldexp/ordinary:
    grad:a y: 3446d767 46288c82 7cef61c2 8a3f3cca
  ldexp/positive-exponents:
    grad:a y: 2d28a8c2
  ldexp/torch-196680:
    grad:a y: 5f906741
  leaky_relu/edge:
    grad2:x grad:x y: |
      17dcd22c 186d5199 1fffe268
      240d3796 299300a7 2b5eadf9 3e7b8a00
      45033904 626b9e6e 73ffa934 95ea987e 9bce0071 ae554650
      e10cab25 ea78c61c fcba2da1
    grad:x y: |
      00a56f66 04154d2c 061639c2 0a832226 19966774 1e291b33 23e435cd 29fda7c1 2b62cedc 3129dcc6 32dbf8a7 377a765c 38575fde 459cc828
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
  lgamma/edge:
    grad2:x grad:x jvp jvp2 y: 296df4f4
    grad2:x grad:x y: |
      032d1735 0501bf34 064a75e0
      07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 3dbe939f 4d6a14a9 5e2560cf 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e fb78bc73 feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 075253e3 088790e9 09391410
      10cea258
      1c7e6c50
      1ff4148f 211d9169 24b4b882 27bb356e 29f3a29a 2b9ebaca 2c299f98
      39229b81 443144de 4c86e487 4fcef0fb 56763404 581fd890
      5d445611 68b2b882 7146294e 71611e59 7d968e96 84eef4c9 877f4cd9 885ce366 91b809de 92d4a8ae 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 b0411059 b7f8231b b9e3988c bdff00a4 c1627f8e c710f5f8
      ccaaeb36 ce384dda d18417ba d761453c de5edc06 e9c07a48
      eac18452 eaf42336 edde0667 f0b6443c f808d51e f87e888c fda3d7cf
    y: 80f22d52 91338df8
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
      5d445611 6657059a 68b2b882 71611e59 7d968e96 7ec2249f 8145d88a 84eef4c9 877f4cd9 885ce366 8aded015 90f49e27 91b809de 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 b0411059 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c1627f8e c2e23aaf c710f5f8
      ce384dda d18417ba d761453c d900ceb0
      de5edc06 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fda3d7cf
    y: 80f22d52 91338df8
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
      5d445611 6657059a 68b2b882 71611e59 7d968e96 7ec2249f 8145d88a 84eef4c9 877f4cd9 885ce366 8aded015 90f49e27 91b809de 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 b0411059 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c1627f8e c2e23aaf c710f5f8
      ce384dda d18417ba d761453c d900ceb0
      de5edc06 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fda3d7cf
    y: 80f22d52 91338df8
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
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      10cea258
      1423629b 14474141 1a778fe1 1c7e6c50
      211d9169 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2c299f98
      2ef9d6a7 34a6937d 3a1b6ccd 443144de 4c86e487 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 71611e59 7d968e96 7ec2249f 8145d88a 84eef4c9 877f4cd9 885ce366 8aded015 90f49e27 91b809de 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 b0411059 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c1627f8e c2e23aaf c710f5f8
      ce384dda d18417ba d761453c d900ceb0
      de5edc06 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fda3d7cf
    y: 80f22d52 91338df8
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
      5d445611 6657059a 68b2b882 71611e59 7d968e96 7ec2249f 8145d88a 84eef4c9 877f4cd9 885ce366 8aded015 90f49e27 91b809de 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 b0411059 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c1627f8e c2e23aaf c710f5f8
      ce384dda d18417ba d761453c d900ceb0
      de5edc06 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fda3d7cf
    y: 80f22d52 91338df8
  log2/ordinary:
    grad:x y: f0b6443c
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
  logaddexp/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 83c6bee7 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 165fb633 16f08f41 191b15ee 198adf3f 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 2de76c21 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3f029540
      4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5c3ee199 606ec8cb 637d5c8d 64bf1292 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      7548cc93 76eaacc7 79680830
      7cd7d5a3 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 934352d6 93ba8700
      955f3384 956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      cb91fd63 cdd9808c d5baff12 dc314058
      e2f16d08
      e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 f129c3b2 f3999f6b
    grad:a y: 2bb8cb5c 2bd706dd 6493eeda 71f66f25 b10d7c22 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: |
      120ce70a 1c938a06 33ce5f82 3e1e8961 70bc5b9d 7b2d819d 7fbbe873 80b2231c 819cf2c7 822522a8
      897b12d6 908022a3 bca18d1f ce4b79af e314f3a3 f28a03b6
  logaddexp/ordinary:
    grad:a grad:b y: 191b15ee
  logaddexp/shapes-do-not-broadcast:
    call: be5cecd5
  logaddexp/tails:
    grad2:a grad2:b grad:a grad:b y: |
      09f83798
      207fb503 23073bb7 2d5bc949 4abbd4a6 6fcbebdd 720be5e2 819c829a b25f8fc1 bc3568ca c10d9fb0
      f121b95c
    grad:a grad:b y: 865d7000
  maximum/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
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
    grad:a y: 2bb8cb5c 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 822522a8 db923606 f28a03b6
  maximum/ordinary:
    grad:a grad:b y: 191b15ee
  maximum/shapes-do-not-broadcast:
    call: be5cecd5
  maximum/ties-broadcast:
    grad:a grad:b y: 90120a0d 9951b364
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
    grad:a y: 2bb8cb5c 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 822522a8 db923606 f28a03b6
  minimum/ordinary:
    grad:a grad:b y: 191b15ee
  minimum/shapes-do-not-broadcast:
    call: be5cecd5
  minimum/ties-broadcast:
    grad:a grad:b y: 90120a0d 9951b364
  minimum/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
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
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4cdabfaa 4e725517 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5c3ee199 606ec8cb 637d5c8d 64bf1292 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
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
    grad:a y: 2bb8cb5c 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 822522a8 f28a03b6
  multiply/ordinary:
    grad:a grad:b y: 191b15ee
  multiply/shapes-do-not-broadcast:
    call: be5cecd5
  multiply/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
  nan_to_num/edge:
    grad2:x grad:x y: 4a1cdda4
    grad:x y: 0a369a37 4d986261 6b663250 dfce8289
  nan_to_num/forms:
    grad:x y: 822db313
  nan_to_num/replaced:
    grad:x y: 3496c7e2 739bcbaf 79300109 88651774 99c492ab b28f9303 e76978d1 f48faa08
  nan_to_num/replaced-once:
    grad:x: c51e6134
  nan_to_num/whole:
    y: 57471fa9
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
      24b4b882 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3201fb00
      34a6937d 43906630
      443144de 4c86e487 4d986261 4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      791f825b 7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0
  negative/ordinary:
    grad:x y: 4d986261
  negative/whole-numbers:
    y: 525d306d 91252234 aacca034
  nextafter/broadcast:
    y: 11b664d0
  nextafter/edge:
    y: |
      09cba766 168badf7 1ae03fa5 22b69211 2da50035 38f0177e 55f1a012 64364e41 6bc76ae1 8880af96 92d29788
      a6069953 a6d477ed a7734431 abae6e3f b8941642 b95101ae bd21253c c0712f4a c8004f87 d46d6eb6 d785bead db4a5d44 f333ce11 f9c7f15f
  nextafter/empty:
    y: a79c6ead
  nextafter/ordinary:
    y: 168badf7 fa08d74c
  nextafter/powers-of-two:
    y: 6138ecb6 d80c925f
  pow/constant-exponent:
    grad2:a grad:a y: 021193b3 1772b074 408427d7 43d19a65 49704f48 dd88f2e6 e2f3fdf3 e347a978
    grad:a y: 4cb5c82c 66bb3324 94cb2395 c51d5112
  pow/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: 98fa3e80
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 1a711b28
      20541381 29e518e2 301102d3 34667c0e 460d741a 47ccdffb 48ce9b85 52c5ce6e 53d76b60
      5adb6250
      5be7af47 652c5613 6f954418
      6fcbebdd 720be5e2 7417e418
      819c829a 819cf2c7 83c6bee7 8c743ad3 908022a3 a011a228
      a09878dd a579ee49 a8d12dac b19273be b25f8fc1 b5d42698
      bc3568ca cbf4e56c ce4b79af da459965 ef6e41d4 f121b95c f28b4b3f f311d309 f5f36931 f792b6cb
    grad2:b grad:a grad:b y: b7a5caca
    grad2:b grad:b y: 5967ad0d cfcf939b
    grad:a grad:b y: |
      02d4bb9e 0358cb70
      03e5eb32 0a750def 0ee680cc 15136c05 16f08f41 19886cd2 198adf3f 1de4482b 1eebe0f4 221f52e7 24b4621a 27485c14 27a1fca0
      28e98ac2 28fb18f3 2a0fcd56 2c07a16d 2c30e997 2de76c21 3192f41d 35a058e2 3603d8ce 36bc32dc 3a1c46fe 3ab80d83 3acfde10
      3bf5260e 3c647b21 3d5c49dc 3ff30fbc 43df086c 44e82bae 4539b5a1 459a4394 4949bac9 49975bfb 4cdabfaa 4d42c204 4e0bc59f 51f55ada 5353d04b 53b93b85 59910d4f 6007a962 620990f6 64bf1292 67915239 6a120507 6c044373 6e23117f 6e76c5e8
      6fcb5ccf 70bc5b9d 71fc81f1 7548cc93 78fd1fb5 79680830
      79744bc9 7b2d819d 7d00180c 80b2231c 82697439 86c04d19 890fded6 89ca1e96 8ae7e5c3 8cd03bc2 8d711f07 8f32553a 8fedff66 91b2eb24 934352d6 94995c3d 949b7ce6 955f3384 966fe082 97136b1f 9b419ec5 a282a1fe a71fb99a a80f23ca a95cc296 a99d5185 aa1e5245 aa61344c adecd063 aefeab3a b2f5ca39 b423b7d9 b4e4796a b5f1f54a b97ac946 b9a6f756 bb66c992 bc0e903c bca18d1f beadbb99 bf674630
      bf8301ef c1a42bc2 c3e10f64 c41b6737 c7e80e51 cc2c1a56 cca65926 cd3e5ca7 cdd9808c ceae960b d84462eb dcac59a8
      dfc1a5af e3c92b1b e3f74b6d e657bffa e6cb92ff e846e62d ebffe4bc ecae44bd ed17e20e ed393748
      ed491ed4 f129c3b2 fdfb0651 fed16d9c fed706a3
    grad:a y: 2bd706dd 6493eeda 71f66f25 8d390225 8ef7622c b10d7c22
    grad:b y: |
      17545511 1c938a06 2b771c53 2d67b65b 33ce5f82 34827e82 35c91f44 3e1e8961 5659e33a 78dca349 7fbbe873 90106cf4 9c6f20ac bbc715f8
      c6e644b0
      d16d49c1 dd033025 e314f3a3 e9e57e93 f3999f6b
    y: 897b12d6 96374244 b14b16f8
  pow/integers:
    y: 2b905015 5227a56c a57631b1 ae48235c
  pow/ordinary:
    grad:a grad:b y: b97ac946
  pow/past-floats:
    y: f9178171
  pow/square-root:
    y: c6179140 e80e446d
  pow/tensorflow-35011:
    grad:a y: 87f44539
  pow/unit-base:
    y: 7e63f030 d7cee869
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
    y: 43ed11b9 59ea654b 6ea02ec3 d7dc9135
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
  relu/whole-numbers:
    y: 525d306d 91252234 aacca034 d4004c95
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
  remainder/edge:
    grad2:a grad2:b grad:a grad:b: 10f46e59 301102d3 908022a3 b19273be ce4b79af ef6e41d4
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 9a7863c9 a579ee49 b2ba18be b7a5caca bc97bc3d d14a03dd d45ffe8b d5dfeb78
      d6e3e386 f792b6cb
    grad:a: 2bd706dd 6493eeda 71f66f25 b10d7c22
    grad:a grad:b: |
      0809c441 198adf3f 1eebe0f4 24b4621a 34d81543 3e1e8961 4539b5a1 637d5c8d 70bc5b9d 7b2d819d 7fbbe873 80b2231c 90106cf4 934352d6 955f3384 9fddd271 bca18d1f c1a42bc2 ef0d99f5
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 085a01ff 0897a87e 165fb633 16f08f41 191b15ee 1c938a06 1ed4d716 221f52e7 23d2d5ec 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3f029540
      4357650a 43df086c 4400614e 44e82bae 45888010
      49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5c3ee199 606ec8cb 64bf1292 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      7548cc93 76eaacc7 79680830
      7cd7d5a3 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 9055b55b 93ba8700
      956b12ca 966fe082 97136b1f 9c62025d a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c beadbb99 bf674630
      bf8e2e65 c41b6737 c6e644b0
      cb91fd63 cdd9808c d5baff12 dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 f129c3b2 f3999f6b
    grad:a y: 2bb8cb5c 897b12d6 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 822522a8 f28a03b6
  remainder/integers:
    y: |
      18de64f2 44dcf48e 51c39d0e 5227a56c 72d49d30
      9beac6db a57631b1 ae48235c b4e03a0e f5947292
  remainder/jax-40028:
    grad:a grad:b: 91fa1f78
  remainder/large-quotient:
    grad:a grad:b y: 33ae2b26 61d148aa e2f8fd44 ecc14de3
  remainder/ordinary:
    grad:a grad:b y: 191b15ee
  remainder/shapes-do-not-broadcast:
    call: be5cecd5
  remainder/torch-193753:
    grad:a grad:b y: 725df994
  remainder/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
  round/beside-a-jump:
    grad:x y: 09d2cb6a a33edc2a
  round/decimals:
    grad:x: aca9d839
    grad:x y: 3f3a9b65 953e6c6e 9ffef428 af82352c b95024bf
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
      24b4b882 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3201fb00
      34a6937d 43906630
      443144de 4c86e487 4d986261 4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0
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
      5d445611 6657059a 68b2b882 71611e59 7d968e96 7ec2249f 8145d88a 84eef4c9 877f4cd9 885ce366 8aded015 90f49e27 91b809de 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 b0411059 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c1627f8e c2e23aaf c710f5f8
      ce384dda d18417ba d761453c d900ceb0
      de5edc06 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fda3d7cf
    y: 80f22d52 91338df8
  rsqrt/ordinary:
    grad:x y: f0b6443c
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
  sign/edge:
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
      443144de 4c86e487 4d986261 4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      791f825b 7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0
  sign/ordinary:
    grad:x y: 4d986261
  sign/torch-187295:
    grad:x y: 6df6113a
  sign/whole-numbers:
    y: 525d306d 91252234 aacca034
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
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3201fb00
      34a6937d 3a1b6ccd 43906630
      443144de 4c86e487 4d986261 4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      791f825b 7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0
  sin/ordinary:
    grad:x y: 4d986261
  sinc/edge:
    grad2:x grad:x y: 0501bf34 1e637eb9 d48855c3 d8835198 de3dbf81
    grad:x: 7d968e96 99fe0c0c
    grad:x y: 43906630 4d986261 9fcaa2e1 a47098d6 d761453c f808d51e
    y: 032d1735 5e2560cf 885ce366 a1f8a17a
  sinc/jvp:
    grad:x y: a47e1656
  sinc/ordinary:
    grad:x y: 4d986261
    y: 3201fb00 775fa8a0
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
  sinh/ordinary:
    grad:x y: 4d986261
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
  softshrink/at-lambd:
    grad:x y: 0ba5ed08 98544573 a8153b0f e1f3422b
  softshrink/edge:
    grad2:x grad:x y: 032d1735 0501bf34 1e637eb9 5e2560cf d48855c3 d8835198 de3dbf81
    grad:x: 43906630 a47098d6
    grad:x y: |
      0a369a37 4d986261 6b663250
      73df14c7 78f678ef 7d968e96 99fe0c0c d58479ab dfce8289
  softshrink/jvp:
    grad:x jvp y: a47e1656
  softshrink/ordinary:
    grad:x y: 0320f0ec 2019de02 33a28240 37edc27a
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
      5d445611 6657059a 68b2b882 71611e59 7d968e96 7ec2249f 8145d88a 84eef4c9 877f4cd9 883cd4d8
      885ce366 8aded015 90f49e27 91b809de 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 b0411059 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c1627f8e c2e23aaf c710f5f8
      ce384dda d18417ba d761453c d900ceb0
      de5edc06 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fda3d7cf
    y: 80f22d52 91338df8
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
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3201fb00
      34a6937d 3a1b6ccd 43906630
      443144de 4c86e487 4d986261 4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      791f825b 7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0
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
    grad:a y: 2bb8cb5c 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 822522a8 f28a03b6
  subtract/ordinary:
    grad:a grad:b y: 191b15ee
  subtract/shapes-do-not-broadcast:
    call: be5cecd5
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
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3201fb00
      34a6937d 3a1b6ccd 43906630
      443144de 4c86e487 4d986261 4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      791f825b 7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0
  tan/ordinary:
    grad:x y: 4d986261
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
      b0411059 bc500022 bd12cc38
      bdff00a4 bfebacb0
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
  tanhshrink/edge:
    grad2:x grad:x y: 032d1735 1e637eb9 5e2560cf d48855c3 de3dbf81
    grad:x y: |
      0501bf34 7d968e96 885ce366 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 b0411059 d18417ba d761453c d8835198
      f808d51e
  tanhshrink/ordinary:
    grad:x: 4d986261
    grad:x y: 775fa8a0
  tanhshrink/tails:
    grad2:x grad:x y: |
      1aadf309 1ad661a5 1caf7662 8453a922 875fcceb 92769839 a45947a6 a9160673 af7846dc b052859d b85fbfc0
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
      443144de 4c86e487 4d986261 4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
  trunc/ordinary:
    grad:x y: 4d986261
  where/edge:
    grad2:a grad2:b grad:a grad:b y: |
      2f231f23 6c06b337 84d456d8
      890c4b2f 9bb39610
      a5fc66cf c5a5daa8
      dbf1621e ed6f6262
    grad:a grad:b y: |
      003ab6b5 049e09cd 0cb97433 0d84ab53 1184640c 18dcd5c0
      263acc11 27f75412 295200c3 30bd66b9 322f64fa 3e93f3c9 4a420d62 5c0ae1c1 619b8d8e 63e8c6ef 66513c48
      6678673e 6b881c7f 6bcaa01b 6c632483 6d393f94 6ec324d5 7773f818
      7eec5c3f 7f3083a1 80c50612 80f6d438
      833ff86d 96396a96 9fce4c61 a4a7b6f7 a8358e2f a932835b af4de738
      b939959c bb4c4eba beb9052a c6b07a1c c6d53039 ca8775af d2606883 d8bb2dd3 e1e5a00d eab6e2f3 ecc3c5d4 f31eaa3b f52eef3d fe96b49e
    grad:a y: 437bccd3
    grad:b y: ab54fe2d
    y: 130d406d 869f15e8
  where/ordinary:
    grad:a grad:b y: 322f64fa
  where/whole-numbers:
    y: 9b159db9
  xlogy/edge:
    grad2:a grad2:b grad:a grad:b y: 120ce70a 3466c32b 6f954418 9272a358 ce4b79af f8bbc450
    grad2:b grad:a grad:b y: 63e11cbc b134edf5 f792b6cb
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
  xlogy/ordinary:
    grad:a grad:b y: 55658cab 66213699 a13cb880 cc297a25
