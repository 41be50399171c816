# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-csr-column-that-is-broadcast
  reason: A csr column that is broadcast against a dense row goes to a kernel that cannot widen it, and fails an internal shape check.
  version: 1.9.1
  cases:
    add/edge[float32,sparse:a=csr-broadcast] @d317ac5f: call raised (error=d0f592)
    subtract/edge[float32,sparse:a=csr-broadcast] @d317ac5f: call raised (error=d0f592)
- id: a-csr-operand-is-not-broadcast
  reason: 'A csr operand is not broadcast along an axis of length 1: all but the first column of the result are 0.'
  version: 1.9.1
  cases:
    divide/edge[float32,sparse:a=csr-broadcast] @d317ac5f: y wrong 3.71 3.99e+05x (off=8 sum=88.53/101.25/0.02)
    multiply/edge[float32,sparse:a=csr-broadcast] @d317ac5f: y wrong 1.72 4.22e+05x (off=8 sum=80.33/41.29/0.02)
- id: a-whole-number-attribute-is-held
  reason: A whole-number attribute is held in floating point, which loses its last digits.
  version: 1.9.1
  cases:
    clip/one-whole-bound[max] @8061dbc9: y wrong 1 (off=14 sum=232.53/-199.94/0.02)
- id: a-zero-remainder-by-a-python
  reason: A zero remainder by a Python number does not take that number's sign, as Python and the Array API standard have it.
  version: 1.9.1
  cases:
    remainder/edge[float32,scalars:b=-0.5] @b10d7c22: y imprecise 0 1x (cause=zero_sign odd=8 at=9adc)
    remainder/edge[float32,scalars:b=-1] @71f66f25: y imprecise 2.98e-08 1x (cause=zero_sign odd=8 at=9adc)
    remainder/edge[float32,scalars:b=0.5] @2bd706dd: y imprecise 0 1x (cause=zero_sign odd=4 at=b78e)
    remainder/edge[float32,scalars:b=2] @6493eeda: y imprecise 0 1x (cause=zero_sign odd=4 at=b78e)
- id: a-zero-remainder-is-0-for
  reason: A zero remainder is +0 for a negative divisor too; Python and the Array API standard give it the divisor's sign.
  version: 1.9.1
  cases:
    remainder/edge[float16,magnitudes:a=huge] @24b4621a: y imprecise 0 1x (cause=zero_sign odd=1 at=7fd2)
    remainder/edge[float16,magnitudes:b=min] @0809c441: y imprecise 0 1x (cause=zero_sign odd=6 at=96dc)
    remainder/edge[float16,magnitudes:b=tiny] @34d81543: y imprecise 0 1x (cause=zero_sign odd=3 at=265a)
    remainder/edge[float16,special:0&inf] @1eebe0f4: y imprecise 0 1x (cause=zero_sign odd=24 at=defa)
    remainder/edge[float16,special:a=-0] @934352d6: y imprecise 0 1x (cause=zero_sign odd=33 at=cdfd)
    remainder/edge[float16,special:a=0] @4539b5a1: y imprecise 0 1x (cause=zero_sign odd=16 at=0274)
    remainder/edge[float32,magnitudes:b=min] @9fddd271: y imprecise 0 1x (cause=zero_sign odd=6 at=96dc)
    remainder/edge[float32,special:0&inf] @198adf3f: y imprecise 0 1x (cause=zero_sign odd=24 at=defa)
    remainder/edge[float32,special:a=-0] @b19273be: y imprecise 0 1x (cause=zero_sign odd=33 at=cdfd)
    remainder/edge[float32,special:a=0] @ef6e41d4: y imprecise 0 1x (cause=zero_sign odd=16 at=0274)
    remainder/edge[float32,structure:whole] @ce4b79af: y imprecise 0 1x (cause=zero_sign odd=6 at=833c)
    remainder/edge[float64,magnitudes:b=min] @ef0d99f5: y imprecise 0 1x (cause=zero_sign odd=6 at=96dc)
    remainder/edge[float64,special:0&inf] @c1a42bc2: y imprecise 0 1x (cause=zero_sign odd=24 at=defa)
    remainder/edge[float64,special:a=-0] @10f46e59: y imprecise 0 1x (cause=zero_sign odd=33 at=cdfd)
    remainder/edge[float64,special:a=0] @301102d3: y imprecise 0 1x (cause=zero_sign odd=16 at=0274)
    remainder/edge[float64,structure:whole] @908022a3: y imprecise 0 1x (cause=zero_sign odd=6 at=833c)
    remainder/jax-40028 @91fa1f78: y imprecise 0 1x (cause=zero_sign odd=1 at=d193)
- id: above-20-the-float64-result-is
  reason: Above 20 the float64 result is x itself, which loses up to 2e-9.
  version: 1.9.1
  cases:
    softplus/edge[float64,tails:grid9..1e4] @1aadf309: y imprecise 1.94e-09 2.57e+04x (off=15 sum=69/-73.96/3.14)
- id: activation-s-relu-turns-nan-into
  reason: Activation's relu turns NaN into 0 in float32 and bfloat16, so a NaN disappears.
  link: https://github.com/apache/mxnet/issues/11115
  version: 1.9.1
  cases:
    relu/edge[bfloat16,special:x=nan] @2ef9d6a7: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    relu/edge[float32,special:x=nan] @a47098d6: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    relu/edge[float32,special:x=some-nan] @4a533027: y wrong inf 0.5x 3 misplaced (odd=3 at=b900)
    relu/mxnet-11115 @8dd4c9f3: y wrong inf 0.5x 1 misplaced (odd=1 at=df69)
    relu/nan-everywhere[bfloat16,x.shape=1] @d46509c4: y wrong inf 0.5x 1 misplaced (odd=1 at=df69)
    relu/nan-everywhere[bfloat16,x.shape=33] @2ef9d6a7: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    relu/nan-everywhere[bfloat16,x.shape=9] @1b19f00b: y wrong inf 0.5x 9 misplaced (odd=9 at=f112)
    relu/nan-everywhere[float32,x.shape=1] @83a33b71: y wrong inf 0.5x 1 misplaced (odd=1 at=df69)
    relu/nan-everywhere[float32,x.shape=33] @a47098d6: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    relu/nan-everywhere[float32,x.shape=9] @d530df58: y wrong inf 0.5x 9 misplaced (odd=9 at=f112)
    relu/nan-in-tensor[bfloat16,2d,x.layout=channels_last] @146f3d88: y wrong inf 0.5x 1 misplaced (odd=1 at=82ee)
    relu/nan-in-tensor[bfloat16,2d,x.layout=contiguous] @37fb87cb: y wrong inf 0.5x 1 misplaced (odd=1 at=82ee)
    relu/nan-in-tensor[bfloat16,4d,x.layout=contiguous] @1c7ad6b6: y wrong inf 0.5x 1 misplaced (odd=1 at=b871)
    relu/nan-in-tensor[float32,2d,x.layout=channels_last] @27d11ce1: y wrong inf 0.5x 1 misplaced (odd=1 at=82ee)
    relu/nan-in-tensor[float32,2d,x.layout=contiguous] @599024f1: y wrong inf 0.5x 1 misplaced (odd=1 at=82ee)
    relu/nan-in-tensor[float32,4d,x.layout=contiguous] @56f6e918: y wrong inf 0.5x 1 misplaced (odd=1 at=b871)
    relu/nan-position[bfloat16,first] @8e23c238: y wrong inf 0.5x 1 misplaced (odd=1 at=df69)
    relu/nan-position[bfloat16,last] @fc675107: y wrong inf 0.5x 1 misplaced (odd=1 at=5ab3)
    relu/nan-position[bfloat16,middle] @64c67d08: y wrong inf 0.5x 1 misplaced (odd=1 at=1d84)
    relu/nan-position[float32,first] @9759bccc: y wrong inf 0.5x 1 misplaced (odd=1 at=df69)
    relu/nan-position[float32,last] @3b38117e: y wrong inf 0.5x 1 misplaced (odd=1 at=5ab3)
    relu/nan-position[float32,middle] @7543aa96: y wrong inf 0.5x 1 misplaced (odd=1 at=1d84)
    relu/paddle-79351 @8dd4c9f3: y wrong inf 0.5x 1 misplaced (odd=1 at=df69)
- id: an-attribute-at-float32-s-maximum
  reason: An attribute at float32's maximum reaches the kernel as infinity, while 3.4e38 arrives as a finite number.
  version: 1.9.1
  cases:
    clip/edge[float32,attributes:min=max] @a0d67e3d: y wrong inf 0.5x 26 misplaced (inf=26 at=d1e3)
    elu/edge[float32,attributes:alpha=max] @f6fdee42: y wrong inf 0.5x 12 misplaced (inf=12 at=3331), grad:x wrong inf 0.5x 11 misplaced (inf=11 at=6d39)
    leaky_relu/edge[float32,attributes:negative_slope=max] @a2911664: y wrong inf 0.5x 15 misplaced (inf=15 at=e65f), grad:x wrong inf 0.5x 14 misplaced (inf=14 at=3f5f)
- id: an-empty-float32-input-fails-an
  reason: An empty float32 input fails an internal check (delay_alloc) in NumPy shape mode; float64 gives an empty result.
  version: 1.9.1
  cases:
    relu/edge[float32,degenerate:0] @7726df8e: call raised (error=3b6594)
    relu/edge[float32,degenerate:2x0x3] @8011b24c: call raised (error=3b6594)
    sigmoid/edge[float32,degenerate:0] @e5a81e84: call raised (error=3b6594)
    sigmoid/edge[float32,degenerate:2x0x3] @fe0b867d: call raised (error=3b6594)
    softplus/edge[float32,degenerate:0] @e5a81e84: call raised (error=3b6594)
    softplus/edge[float32,degenerate:2x0x3] @fe0b867d: call raised (error=3b6594)
    tanh/edge[float32,degenerate:0] @e5a81e84: call raised (error=3b6594)
    tanh/edge[float32,degenerate:2x0x3] @fe0b867d: call raised (error=3b6594)
- id: at-an-infinite-input-x-1
  reason: At an infinite input x / (1 + |x|) is inf / inf, so the result is NaN where the limit is 1 or -1.
  version: 1.9.1
  cases:
    softsign/edge[float16,special:x=-inf] @91b809de: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float16,special:x=inf] @09391410: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float32,special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float32,special:x=inf] @99fe0c0c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float64,special:x=-inf] @f87e888c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float64,special:x=inf] @10cea258: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: at-inf-the-result-is-nan
  reason: At -inf the result is NaN, as the plain formula gives for infinity times a gate of 0, where the function's limit is 0.
  version: 1.9.1
  cases:
    gelu/edge[bfloat16,special:x=-inf] @e9baf356: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/edge[float16,special:x=-inf] @91b809de: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/edge[float32,special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/edge[float64,special:x=-inf] @f87e888c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    silu/edge[bfloat16,special:x=-inf] @e9baf356: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    silu/edge[float16,special:x=-inf] @91b809de: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    silu/edge[float32,special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    silu/edge[float64,special:x=-inf] @f87e888c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: copysign-compares-with-0-and-does
  reason: copysign compares with 0 and does not read the sign bit, so -0 counts as positive.
  version: 1.9.1
  cases:
    copysign/edge[special:0&0] @e314f3a3: y imprecise 0 1x (cause=zero_sign odd=16 at=8b0a)
    copysign/edge[special:0&inf] @198adf3f: y imprecise 0 1x (cause=zero_sign odd=16 at=fa44)
    copysign/edge[special:a=-0] @0707c98d: y imprecise 0 1x (cause=zero_sign odd=33 at=cdfd)
    copysign/edge[special:b=-0] @3466c32b: y wrong 10.7 (off=33 sum=424.29/419.24/0.02), grad:a wrong 2.89 1e+06x (off=33 sum=430.12/-38.66/0.02)
    copysign/edge[special:inf&0] @bf674630: y wrong inf 0.5x 16 misplaced (inf=16 at=69ea)
- id: erfinv-loses-digits-near-0
  reason: erfinv loses digits near 0.
  version: 1.9.1
  cases:
    erfinv/ends[float64,zero] @680e96fa: y imprecise 9.75e-17 2.05e+04x (off=2)
- id: float64-input-is-computed-in-float32
  reason: 'float64 input is computed in float32: 7 right digits at best, and inf, NaN or 0 outside float32''s range.'
  version: 1.9.1
  cases:
    gelu/edge[float64,derivatives:second] @7f077c6a: y wrong 8.07e-08 4.66e+07x (off=33 sum=447.92/6.04/0.02), grad:x wrong 5.88e-08 3.35e+07x (off=33 sum=471.42/-59.65/0.02)
    gelu/edge[float64,magnitudes:x=-max] @581fd890: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5), grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/edge[float64,magnitudes:x=exp-limit] @e9c07a48: y imprecise 1.95e-06 7.52e+05x (off=33 sum=424.99/420.59/0.02)
    gelu/edge[float64,magnitudes:x=huge] @71611e59: y wrong inf 0.5x 33 misplaced (nan=11 inf=22 at=dea9), grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/edge[float64,magnitudes:x=max] @ce384dda: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/edge[float64,magnitudes:x=tiny] @fda3d7cf: y wrong 7.46e-161 2.73e+14x (off=33)
    gelu/edge[float64,structure:halves] @9abd6ae7: y wrong 1.35e-07 6.64e+07x (off=33 sum=469.45/-34.96/0.02), grad:x wrong 5.98e-08 2.21e+07x (off=33 sum=463.39/-66.28/0.02)
    gelu/edge[float64,structure:minus-one] @e0eb8739: y imprecise 2.1e-09 3.32e+06x (off=33 sum=418.45/-414.12/0.02), grad:x imprecise 9.26e-09 1.02e+07x (off=33 sum=454.16/137.51/0.02)
    gelu/edge[float64,structure:minus-whole] @07714f1b: y wrong 3.45e-08 8.55e+12x (off=33 sum=403.83/-30.08/6.02), grad:x imprecise 1.22e-08 2.66e+11x (off=33 sum=365.28/-44.78/0.02)
    gelu/edge[float64,structure:one] @b182a319: y wrong 3.19e-08 6.98e+06x (off=33 sum=500.43/-495.25/0.02), grad:x wrong 3.16e-08 5.48e+06x (off=33 sum=482.14/-144.13/0.02)
    gelu/edge[float64,structure:whole] @a588bf78: y wrong 1.54e-07 9.31e+06x (off=27 sum=391.09/-231.09/0.02), grad:x wrong 6.06e-08 1.14e+07x (off=33 sum=425.38/90.65/1.41)
    gelu/edge[float64,tails:grid-1..1] @87a7cc9a: y wrong 6.13e-08 6.23e+07x (off=257 sum=3399.5/-98.79/0.02), grad:x wrong 9.83e-08 7.53e+07x (off=257 sum=3644.54/-606.97/0.02)
    gelu/edge[float64,tails:grid-9..-1] @e4172b8d: y wrong 7.66e-08 2.23e+13x (off=257 sum=2819.87/666.21/9.57), grad:x wrong 5.28e-08 6.68e+11x (off=257 sum=2549.75/-97.49/10.63)
    gelu/edge[float64,tails:grid1..9] @1ad661a5: y wrong 5.81e-07 3.08e+07x (off=257 sum=3772.95/-1186.23/0.02), grad:x wrong 1.17e-07 2.67e+07x (off=234 sum=2916.3/52.93/9.49)
    gelu/edge[float64,tails:grid9..1e4] @1aadf309: y wrong 0.000445 1.52e+07x (off=257 sum=3723.77/440.93/0.02)
    gelu/edge[float64,tails:x=-10] @b85fbfc0: y imprecise 7.62e-23 4.47e+12x (off=33), grad:x imprecise 1.11e-23 4.62e+10x (off=33)
    gelu/edge[float64,tails:x=-17] @1caf7662: y imprecise 6.98e-64 1.66e+12x (off=33), grad:x imprecise 1.74e-62 1.4e+12x (off=33)
    gelu/edge[float64,tails:x~0.0001] @1d545b7e: y wrong 1.24e-11 2.03e+07x (off=33 sum=210.4/-19.05/0.09), grad:x wrong 4.69e-08 1.96e+07x (off=33 sum=481.32/-55.45/0.02)
    gelu/edge[float64,tails:x~1e-20] @4d6a14a9: y wrong 4.76e-28 8.62e+06x (off=33)
    gelu/edge[float64] @83197c51: y wrong 8.07e-08 4.66e+07x (off=33 sum=447.92/6.04/0.02), grad:x wrong 5.88e-08 3.35e+07x (off=33 sum=471.42/-59.65/0.02)
- id: for-float64-input-the-product-with
  reason: For float64 input the product with the weight is rounded to float32, in precision and in range.
  version: 1.9.1
  cases:
    prelu/edge[float64,derivatives:second] @58b705c6: y wrong 1.74e-07 1.23e+07x (off=55 sum=740.92/-411.71/0.02)
    prelu/edge[float64,magnitudes:x=huge] @7da26523: y wrong inf 0.5x 55 misplaced (inf=55 at=7c3e)
    prelu/edge[float64,magnitudes:x=tiny] @3385b57f: y wrong 5.95e-160 3.28e+14x (off=55)
    prelu/edge[float64,special:x=-inf] @1d5e20f5: y wrong 1.74e-07 1.23e+07x (off=54 sum=729.31/-399.91/0.02)
    prelu/edge[float64,special:x=inf] @e7093914: y wrong 1.74e-07 1.23e+07x (off=54 sum=729.31/-399.91/0.02)
    prelu/edge[float64,special:x=nan-first] @b9274602: y wrong 1.74e-07 1.23e+07x (off=54 sum=727.99/-401.13/0.02)
    prelu/edge[float64,special:x=nan-last] @956318f6: y wrong 1.74e-07 1.23e+07x (off=55 sum=740.92/-411.71/0.02)
    prelu/edge[float64,special:x=nan] @f27a2d8f: y wrong 1.74e-07 1.23e+07x (off=54 sum=729.31/-399.91/0.02)
    prelu/edge[float64,structure:many-zeros] @5a5c07be: y wrong 1.27e-07 1.23e+07x (off=31 sum=424.17/-260.84/0.02)
    prelu/edge[float64,structure:one-zero] @7421a7aa: y wrong 1.74e-07 1.23e+07x (off=54 sum=729.31/-399.91/0.02)
    prelu/edge[float64,tails:x~0.0001] @f60f903a: y wrong 2.32e-11 1.49e+07x (off=55 sum=288.63/-96.14/0.75)
    prelu/edge[float64,tails:x~1000] @bd75103f: y wrong 0.000234 1.74e+07x (off=55 sum=766.81/-374.45/0.02)
    prelu/edge[float64,tails:x~10] @32d08f05: y wrong 2.77e-06 2.03e+07x (off=55 sum=764.2/-270.32/0.02)
    prelu/edge[float64,tails:x~45] @d56dfc3e: y wrong 9.48e-06 1.91e+07x (off=55 sum=762.18/-273.95/0.02)
    prelu/edge[float64] @664b2edf: y wrong 1.74e-07 1.23e+07x (off=55 sum=740.92/-411.71/0.02)
- id: for-negative-x-near-0-the
  reason: For negative x near 0 the result is computed as exp(x) - 1, which cancels.
  version: 1.9.1
  cases:
    elu/edge[bfloat16,magnitudes:x=tiny] @97c780e6: y wrong 1.08e-25 15.4x (off=11)
    elu/edge[float32,magnitudes:x=tiny] @885ce366: y wrong 1.08e-25 4.18e+05x (off=11)
    elu/edge[float32,tails:grid-1..1] @91bec68a: y negligible 9.86e-08 11.5x (off=1)
    elu/edge[float32,tails:x~0.0001] @e6fccd9e: y imprecise 2.44e-08 86.2x (off=16)
    elu/edge[float32,tails:x~1e-20] @11bac580: y wrong 3e-20 5.06e+05x (off=16)
- id: for-negative-x-the-gradient-is
  reason: For negative x the gradient is too low by a constant 0.089, so that it tends to -0.089 instead of 0.
  version: 1.9.1
  cases:
    selu/edge[float16,magnitudes:x=-exp-limit] @4c86e487: grad:x wrong 0.131 268x (off=33 sum=151.42/0.37/0.39)
    selu/edge[float16,magnitudes:x=-max] @eaf42336: grad:x wrong 0.131 268x (off=33 sum=151.53/0.36/0.39)
    selu/edge[float16,magnitudes:x=huge] @1c7e6c50: grad:x wrong 0.127 259x (off=11 sum=50.37/20.28/0.15)
    selu/edge[float16,tails:grid-1..1] @051d11e3: grad:x wrong 0.0774 8.77x (off=107 sum=74.52/-3.97/71)
    selu/edge[float16,tails:grid-9..-1] @aab4e7b2: grad:x wrong 0.132 246x (off=257 sum=925.85/-3.89/11.19)
    selu/edge[float16,tails:x=-45] @4fcef0fb: grad:x wrong 0.131 268x (off=33 sum=151.53/0.36/0.39)
    selu/edge[float16] @a0c35b38: grad:x wrong 0.089 17.3x (off=12 sum=15.19/-2.81/6.16)
    selu/edge[float32,derivatives:second] @bc23f68c: grad:x wrong 0.0886 6.73e+04x (off=13 sum=127.38/-23.77/0.02)
    selu/edge[float32,forward_mode:jvp] @15b2189a: grad:x wrong 0.0886 6.73e+04x (off=13 sum=127.38/-23.77/0.02)
    selu/edge[float32,lengths:128] @453bdf86: grad:x wrong 0.0886 6.25e+04x (off=63 sum=550.77/-115.99/0.04)
    selu/edge[float32,lengths:15] @96cdc28e: grad:x wrong 0.072 5.02e+04x (off=5 sum=42.88/-4.25/0.02)
    selu/edge[float32,lengths:16] @6dd7ddeb: grad:x wrong 0.072 4.29e+04x (off=6 sum=54.75/-14.09/0.02)
    selu/edge[float32,lengths:257] @0ae27216: grad:x wrong 0.0933 6.82e+04x (off=123 sum=1072.55/-51.79/0.07)
    selu/edge[float32,lengths:2] @3fcfbb40: grad:x wrong 0.024 5.37e+03x (off=1 sum=5.81/10.49/0.02)
    selu/edge[float32,lengths:9] @6b4814c1: grad:x wrong 0.0662 5.02e+04x (off=2 sum=19.03/3.24/0.02)
    selu/edge[float32,magnitudes:x=-exp-limit] @9fcaa2e1: grad:x wrong 0.131 6.99e+35x (off=33 sum=335.84/5.41/0.02)
    selu/edge[float32,magnitudes:x=-max] @b0411059: grad:x wrong 0.131 6.99e+35x (off=33 sum=335.84/5.41/0.02)
    selu/edge[float32,magnitudes:x=huge] @d761453c: grad:x wrong 0.127 6.76e+35x (off=11 sum=111.81/46.4/0.02)
    selu/edge[float32,sparse:x=csr] @dd7b0460: grad:x wrong 0.072 5.46e+04x (off=5 sum=43.22/-4.81/0.02)
    selu/edge[float32,sparse:x=row_sparse] @15f9f0a2: grad:x wrong 0.072 5.46e+04x (off=5 sum=43.22/-4.81/0.02)
    selu/edge[float32,special:x=some-nan] @5376ae34: grad:x wrong 0.0886 6.73e+04x (off=11 sum=111.96/-16.56/0.02)
    selu/edge[float32,structure:halves] @1e637eb9: grad:x wrong 0.121 1.42e+05x (off=16 sum=152.72/-2.63/0.02)
    selu/edge[float32,structure:minus-one] @d48855c3: grad:x wrong 0.0831 4.17e+04x (off=33 sum=315.91/5.83/0.02)
    selu/edge[float32,structure:minus-whole] @0501bf34: grad:x wrong 0.129 1.45e+07x (off=33 sum=334.23/5.21/0.02)
    selu/edge[float32,tails:grid-1..1] @91bec68a: grad:x wrong 0.0776 3.87e+04x (off=129 sum=1077.48/-80.2/0.22)
    selu/edge[float32,tails:grid-9..-1] @56763404: grad:x wrong 0.133 3.13e+07x (off=257 sum=2558.29/-39.25/0.03)
    selu/edge[float32,tails:x=-1000] @1ff4148f: grad:x wrong 0.131 6.99e+35x (off=33 sum=335.84/5.41/0.02)
    selu/edge[float32,tails:x=-10] @edde0667: grad:x wrong 0.131 1.46e+08x (off=33 sum=335.84/5.41/0.02)
    selu/edge[float32,tails:x=-17] @ccaaeb36: grad:x wrong 0.131 6.85e+10x (off=33 sum=335.84/5.41/0.02)
    selu/edge[float32,tails:x=-45] @39229b81: grad:x wrong 0.131 4.82e+22x (off=33 sum=335.84/5.41/0.02)
    selu/edge[float32,tails:x=-88] @7146294e: grad:x wrong 0.131 6.99e+35x (off=33 sum=335.84/5.41/0.02)
    selu/edge[float32,tails:x~0.0001] @e6fccd9e: grad:x imprecise 3.83e-05 6.95x (off=16 sum=10.23/-3.19/9.99)
    selu/edge[float32] @0d449bf6: grad:x wrong 0.0886 6.73e+04x (off=13 sum=127.38/-23.77/0.02)
    selu/edge[float64,derivatives:second] @7f077c6a: grad:x wrong 0.0886 5.02e+13x (off=33 sum=697.85/-117.69/0.02)
    selu/edge[float64,magnitudes:x=-exp-limit] @5d445611: grad:x wrong 0.131 3.69e+305x (off=33 sum=1003.55/23.68/0.02)
    selu/edge[float64,magnitudes:x=-max] @581fd890: grad:x wrong 0.131 3.69e+305x (off=33 sum=1003.55/23.68/0.02)
    selu/edge[float64,magnitudes:x=huge] @71611e59: grad:x wrong 0.127 3.57e+305x (off=33 sum=670.81/199.48/0.02)
    selu/edge[float64,structure:halves] @9abd6ae7: grad:x wrong 0.121 7.99e+13x (off=33 sum=733.86/-5.43/0.02)
    selu/edge[float64,structure:minus-one] @e0eb8739: grad:x wrong 0.0831 2.38e+13x (off=33 sum=981.44/24.9/0.02)
    selu/edge[float64,structure:minus-whole] @07714f1b: grad:x wrong 0.129 7.93e+15x (off=33 sum=1001.93/23.49/0.02)
    selu/edge[float64,tails:grid-1..1] @87a7cc9a: grad:x wrong 0.0776 1.75e+13x (off=257 sum=5593.73/-346.13/0.02)
    selu/edge[float64,tails:grid-9..-1] @e4172b8d: grad:x wrong 0.133 1.61e+16x (off=257 sum=7727.97/-106.26/0.02)
    selu/edge[float64,tails:x=-1000] @92769839: grad:x wrong 0.131 3.69e+305x (off=33 sum=1003.55/23.68/0.02)
    selu/edge[float64,tails:x=-10] @b85fbfc0: grad:x wrong 0.131 6.93e+16x (off=33 sum=1003.55/23.68/0.02)
    selu/edge[float64,tails:x=-17] @1caf7662: grad:x wrong 0.131 3.55e+19x (off=33 sum=1003.55/23.68/0.02)
    selu/edge[float64,tails:x=-45] @a45947a6: grad:x wrong 0.131 2.54e+31x (off=33 sum=1003.55/23.68/0.02)
    selu/edge[float64,tails:x=-709] @8453a922: grad:x wrong 0.131 3.69e+305x (off=33 sum=1003.55/23.68/0.02)
    selu/edge[float64,tails:x~0.0001] @1d545b7e: grad:x wrong 3.83e-05 4.76e+09x (off=33 sum=591.06/-7.84/0.02)
    selu/edge[float64] @83197c51: grad:x wrong 0.0886 5.02e+13x (off=33 sum=697.85/-117.69/0.02)
    selu/ordinary @0d449bf6: grad:x wrong 0.0854 6.07e+04x (off=17 sum=156.45/-54.94/0.02)
    selu/paddle-79629 @22b02c41: grad:x wrong 0.122 3.44e+305x (off=2 sum=56.35/-68.22/0.02)
- id: in-bfloat16-a-bound-is-cut
  reason: 'In bfloat16 a bound is cut off instead of rounded to the nearest number: 0.3 becomes 0.2988, not 0.3008.'
  version: 1.9.1
  cases:
    clip/inexact-attribute[bfloat16] @7f69f217: y imprecise 0.00195 (off=12 sum=66.73/86.8/0.11)
    hardtanh/inexact-attribute[bfloat16] @e484abea: y imprecise 0.00195 (off=13 sum=69.72/81.8/0.12)
- id: in-bfloat16-both-gradients-of-the
  reason: In bfloat16 both gradients of the remainder are 0. A zero remainder is also +0 for a negative divisor, as in the other types.
  version: 1.9.1
  cases:
    remainder/edge[bfloat16,magnitudes:a=-max] @6c044373: grad:a wrong 1.49 15.5x (off=32 sum=64.78/-17.84/4.32), grad:b wrong inf 15.5x 3 misplaced (off=15 sum=67.67/-5.68/1.64)
    remainder/edge[bfloat16,magnitudes:a=huge] @90106cf4: y imprecise 0 1x (cause=zero_sign odd=1 at=7fd2), grad:a wrong 1.49 15.5x (off=32 sum=64.78/-17.84/4.32), grad:b wrong 1.05e+27 15.5x (off=32 sum=64.78/-3.01/4.32)
    remainder/edge[bfloat16,magnitudes:a=max] @955f3384: y imprecise 0 1x (cause=zero_sign odd=1 at=7fd2), grad:a wrong 1.49 15.5x (off=32 sum=64.78/-17.84/4.32), grad:b wrong inf 15.5x 3 misplaced (off=15 sum=67.67/5.68/1.64)
    remainder/edge[bfloat16,magnitudes:a=min] @f3999f6b: grad:a wrong 1.49 15.5x (off=33 sum=66.71/-16.11/4.45), grad:b wrong 1.49 15.5x (off=17 sum=34.03/-8.69/2.29)
    remainder/edge[bfloat16,magnitudes:a=tiny] @c6e644b0: grad:a wrong 1.49 15.5x (off=33 sum=66.71/-16.11/4.45), grad:b wrong 1.49 15.5x (off=17 sum=34.03/-8.69/2.29)
    remainder/edge[bfloat16,magnitudes:b=-max] @dc314058: grad:a wrong 1.4 15.5x (off=15 sum=31.46/-0.4/2.04)
    remainder/edge[bfloat16,magnitudes:b=huge] @8e7fc1fe: grad:a wrong 1.49 15.5x (off=33 sum=66.71/-16.11/4.45), grad:b wrong 1.49 15.5x (off=16 sum=33.57/-8.66/2.17)
    remainder/edge[bfloat16,magnitudes:b=max] @02a09443: grad:a wrong 1.49 15.5x (off=18 sum=35.24/-15.7/2.43)
    remainder/edge[bfloat16,magnitudes:b=min] @637d5c8d: y imprecise 0 1x (cause=zero_sign odd=6 at=96dc), grad:a wrong 1.4 15.5x (off=11 sum=23.91/-6.53/1.49), grad:b wrong 3.62e+37 15.5x (off=11 sum=23.91/-7.61/1.49)
    remainder/edge[bfloat16,magnitudes:b=tiny] @4357650a: grad:a wrong 1.49 15.5x (off=33 sum=66.71/-16.11/4.45), grad:b wrong 1.57e+25 15.5x (off=33 sum=66.71/-1.21/4.45)
    remainder/edge[bfloat16] @6dd50cd9: grad:a wrong 1.49 15.5x (off=33 sum=66.71/-16.11/4.45), grad:b wrong 34.9 15.5x (off=25 sum=50.36/10.23/3.38)
    remainder/large-quotient[bfloat16] @61d148aa: grad:a wrong 1.48 15.5x (off=32 sum=64.13/-1.41/4.32), grad:b wrong 3.3e+04 15.5x (off=32 sum=64.13/1.41/4.32)
- id: in-float32-the-result-has-an
  reason: 'In float32 and bfloat16 the result has an absolute error of up to about 4e-6 for negative x: it is 0 at -17 and 3.8e-6 at -45.'
  version: 1.9.1
  depends_on: cpu
  cases:
    softplus/edge[bfloat16,tails:x=-45] @bfebacb0: y imprecise 3.81e-06 1.09e+14x (off=33 sum=0/0/33.02)
    softplus/edge[float32,structure:minus-whole] @0501bf34: y imprecise 2.87e-07 74.7x (off=12)
    softplus/edge[float32,tails:grid-9..-1] @56763404: y imprecise 1.03e-06 444x (off=143 sum=0/0/3.02)
    softplus/edge[float32,tails:x=-10] @edde0667: y imprecise 8.83e-07 2.1e+03x (off=33)
    softplus/edge[float32,tails:x=-17] @ccaaeb36: y imprecise 4.14e-08 4.04e+04x (off=33)
    softplus/edge[float32,tails:x=-45] @39229b81: y imprecise 3.81e-06 3.48e+18x (off=33 sum=0/0/33.02)
- id: integers-are-computed-on-in-floating
  reason: 'Integers are computed on in floating point: large ones lose digits, and an overflow neither wraps nor raises.'
  version: 1.9.1
  cases:
    abs/whole-numbers[int64] @525d306d: y wrong 1 (off=10)
    ceil/whole-numbers[int64] @525d306d: y wrong 1 (off=10)
    floor/whole-numbers[int64] @525d306d: y wrong 1 (off=10)
    pow/integers[int32,integers:any&max] @ae48235c: y wrong 4.29e+09 (off=46 sum=2153.6/-2086.8/0.02)
    pow/integers[int32,integers:any&past-floats] @9beac6db: y wrong 4.29e+09 (off=16 sum=677.35/-542.51/0.02)
    pow/integers[int32,integers:any&signs] @44dcf48e: y wrong 4.29e+09 (off=23 sum=920.33/-917.79/0.02)
    pow/integers[int32,integers:any&width] @a57631b1: y wrong 4.29e+09 (off=56 sum=2350.25/-2403.15/0.02)
    pow/integers[int32,integers:min&signs] @b4e03a0e: y wrong 2.15e+09 (off=15 sum=530.01/-617.61/0.02)
    pow/past-floats @f9178171: y wrong 6.56e+10 (off=4 sum=62.04/-34.74/0.02)
    remainder/whole-numbers[int64] @6fe29763: y wrong 1 (off=7 sum=234.78/-140.37/0.02)
    round/whole-numbers[int64] @525d306d: y wrong 1 (off=10)
    square/whole-numbers[int32] @aacca034: y wrong 2.18e+09 (off=20 sum=1045.6/-929/0.02)
    square/whole-numbers[int64] @525d306d: y wrong 9.28e+18 (off=23 sum=1067.11/-1007.1/0.02)
- id: ldexp-multiplies-by-the-power-of
  reason: ldexp multiplies by the power of two, which overflows or underflows where the result does not.
  version: 1.9.1
  cases:
    ldexp/power-out-of-range[float32] @7fe4603a: y wrong inf 1e+300x 2 misplaced (nan=1 inf=1 off=1 at=751d)
    ldexp/power-out-of-range[float64] @2382bf16: y wrong inf 1e+300x 2 misplaced (nan=1 inf=1 off=1 at=751d)
- id: nan_to_num-takes-bfloat16-for-an-integer
  reason: 'nan_to_num takes bfloat16 for an integer type: it replaces nothing, and its gradient raises.'
  version: 1.9.1
  cases:
    nan_to_num/replaced[bfloat16,defaults] @99c492ab: y wrong inf 0.5x 7 misplaced (nan=7 at=22c1), grad:x raised (error=e365ee)
    nan_to_num/replaced[bfloat16,numbers] @e76978d1: y wrong inf 0.5x 20 misplaced (nan=7 inf=13 at=57fa), grad:x raised (error=e365ee)
- id: near-the-dtype-s-maximum-the
  reason: Near the dtype's maximum the gradient is NaN once x times the upstream gradient overflows, as 3e38 times 1.5 does in float32, although the slope is 0 or 1.
  version: 1.9.1
  cases:
    silu/edge[bfloat16,magnitudes:x=-max] @14474141: grad:x wrong inf 0.5x 7 misplaced (nan=7 at=6aba)
    silu/edge[bfloat16,magnitudes:x=max] @7ec2249f: grad:x wrong inf 0.5x 7 misplaced (nan=7 at=6aba)
    silu/edge[float16,magnitudes:x=-max] @eaf42336: grad:x wrong inf 0.5x 7 misplaced (nan=7 at=6aba)
    silu/edge[float16,magnitudes:x=max] @27bb356e: grad:x wrong inf 0.5x 7 misplaced (nan=7 at=6aba)
    silu/edge[float32,magnitudes:x=-max] @b0411059: grad:x wrong inf 0.5x 7 misplaced (nan=7 at=6aba)
    silu/edge[float32,magnitudes:x=max] @d18417ba: grad:x wrong inf 0.5x 7 misplaced (nan=7 at=6aba)
    silu/edge[float64,magnitudes:x=-max] @581fd890: grad:x wrong inf 0.5x 7 misplaced (nan=7 at=6aba)
    silu/edge[float64,magnitudes:x=max] @ce384dda: grad:x wrong inf 0.5x 7 misplaced (nan=7 at=6aba)
- id: near-x-89-in-float32-and
  reason: Near x = -89 in float32 and -710 in float64 the result or its gradient loses all its digits, although it is still a normal number.
  version: 1.9.1
  cases:
    silu/edge[float32,magnitudes:x=-exp-limit] @9fcaa2e1: grad:x imprecise 2.17e-37 1.15x (off=3)
    silu/edge[float64,magnitudes:x=-exp-limit] @5d445611: y imprecise 2.4e-306 6.73x (off=16), grad:x imprecise 3.3e-306 9.26x (off=16)
- id: negative-float64-input-is-computed-in
  reason: 'Negative float64 input is computed in float32: 8 right digits, and -inf or 0 outside float32''s range.'
  version: 1.9.1
  cases:
    leaky_relu/edge[float64,derivatives:second] @e10cab25: y imprecise 5.37e-09 1.23e+07x (off=17 sum=190.76/40.12/0.02)
    leaky_relu/edge[float64,magnitudes:x=-exp-limit] @f7a01a50: y imprecise 2.44e-07 7.23e+05x (off=33 sum=425.1/-420.7/0.02)
    leaky_relu/edge[float64,magnitudes:x=-max] @ac80ba2d: y wrong inf 0.5x 33 misplaced (inf=33 at=62f4)
    leaky_relu/edge[float64,magnitudes:x=huge] @aa944ace: y wrong inf 0.5x 11 misplaced (inf=11 at=6641)
    leaky_relu/edge[float64,magnitudes:x=tiny] @1e291b33: y wrong 1.86e-161 2.24e+14x (off=11)
    leaky_relu/edge[float64] @377a765c: y imprecise 5.37e-09 1.23e+07x (off=17 sum=190.76/40.12/0.02)
    leaky_relu/inexact-attribute[float64] @4be1b65d: y imprecise 8.02e-10 1.38e+07x (off=20 sum=208/92.2/0.02)
- id: sign-nan-is-0-instead-of
  reason: sign(NaN) is 0 instead of NaN.
  version: 1.9.1
  cases:
    sign/edge[bfloat16,special:x=nan] @2ef9d6a7: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    sign/edge[float16,special:x=nan] @01a9a4aa: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    sign/edge[float32,special:x=nan] @a47098d6: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    sign/edge[float32,special:x=some-nan] @43906630: y wrong inf 0.5x 3 misplaced (odd=3 at=b900)
    sign/edge[float64,special:x=nan] @088790e9: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    sign/torch-187295 @6df6113a: y wrong inf 0.5x 1 misplaced (odd=1 at=df69)
- id: the-attribute-is-held-in-float32
  reason: The attribute is held in float32, so a float64 result has only about 8 right digits.
  version: 1.9.1
  cases:
    clip/inexact-attribute[float64] @e543ff44: y imprecise 1.19e-08 (off=22 sum=306.14/-336/0.02)
    elu/inexact-attribute[float64] @7b3a0d2d: y imprecise 1.09e-08 9.59e+06x (off=15 sum=212.38/199.72/0.02), grad:x imprecise 1.06e-08 4.3e+06x (off=15 sum=214/-50.73/0.02)
    hardtanh/inexact-attribute[float64] @73c540d2: y imprecise 1.19e-08 (off=19 sum=245.95/-296.34/0.02)
    leaky_relu/inexact-attribute[float64] @4be1b65d: grad:x imprecise 3.29e-10 6.84e+06x (off=20 sum=211.64/-95.92/0.02)
- id: the-constants-scale-and-alpha-are
  reason: The constants scale and alpha are held in float32, so a float64 result has only about 7 right digits.
  version: 1.9.1
  cases:
    selu/edge[float64,derivatives:second] @7f077c6a: y wrong 5.09e-08 9.17e+06x (off=33 sum=453.8/104.92/0.02)
    selu/edge[float64,magnitudes:x=-exp-limit] @5d445611: y imprecise 5.5e-09 1.64e+06x (off=33 sum=431.64/-427.17/0.02)
    selu/edge[float64,magnitudes:x=-max] @581fd890: y imprecise 5.5e-09 1.64e+06x (off=33 sum=431.64/-427.17/0.02)
    selu/edge[float64,magnitudes:x=exp-limit] @e9c07a48: y wrong 2.47e-05 8.94e+06x (off=33 sum=503.81/498.38/0.02), grad:x wrong 5.13e-08 9.16e+06x (off=33 sum=500.42/-12.85/0.02)
    selu/edge[float64,magnitudes:x=huge] @71611e59: y wrong 4.66e+152 8.27e+06x (off=33 sum=480.7/219.14/0.02)
    selu/edge[float64,magnitudes:x=max] @ce384dda: y wrong 5.63e+300 6.77e+06x (off=33 sum=499.41/494.25/0.02), grad:x wrong 5.13e-08 9.16e+06x (off=33 sum=500.42/-12.85/0.02)
    selu/edge[float64,magnitudes:x=min] @68b2b882: grad:x wrong 5.13e-08 9.16e+06x (off=33 sum=474.52/-1.69/0.02)
    selu/edge[float64,magnitudes:x=tiny] @fda3d7cf: y wrong 5.19e-168 9.21e+06x (off=33), grad:x wrong 5.13e-08 9.16e+06x (off=33 sum=474.52/-1.69/0.02)
    selu/edge[float64,special:x=-0] @1d731485: grad:x imprecise 8.11e-09 8.15e+05x (off=33 sum=418.8/-11.37/0.02)
    selu/edge[float64,special:x=-inf] @f87e888c: y imprecise 5.5e-09 8.23e+05x (off=33 sum=429.43/-424.99/0.02)
    selu/edge[float64,special:x=0] @3dbe939f: grad:x imprecise 8.11e-09 8.15e+05x (off=33 sum=418.8/-11.37/0.02)
    selu/edge[float64,structure:halves] @9abd6ae7: y wrong 8.7e-08 7.44e+06x (off=33 sum=461.44/27.36/0.02)
    selu/edge[float64,structure:minus-one] @e0eb8739: y imprecise 3.47e-09 6.88e+05x (off=33 sum=423.45/-419.08/0.02)
    selu/edge[float64,structure:minus-whole] @07714f1b: y imprecise 5.49e-09 1.76e+06x (off=33 sum=430.15/-425.75/0.02)
    selu/edge[float64,structure:one] @b182a319: y wrong 3.48e-08 7.44e+06x (off=33 sum=502.56/497.37/0.02), grad:x wrong 5.13e-08 9.16e+06x (off=33 sum=500.42/-12.85/0.02)
    selu/edge[float64,structure:whole] @a588bf78: y wrong 2.78e-07 7.44e+06x (off=33 sum=501.6/496.44/0.02), grad:x wrong 5.13e-08 9.16e+06x (off=33 sum=500.42/-12.85/0.02)
    selu/edge[float64,tails:grid-1..1] @87a7cc9a: y wrong 3.46e-08 9.26e+06x (off=257 sum=3416.32/270.07/0.02)
    selu/edge[float64,tails:grid-9..-1] @e4172b8d: y imprecise 5.49e-09 1.76e+06x (off=257 sum=3318.71/-3315.86/0.02)
    selu/edge[float64,tails:grid1..9] @1ad661a5: y wrong 3.12e-07 9.28e+06x (off=257 sum=3889/3884.84/0.02), grad:x wrong 5.2e-08 9.3e+06x (off=257 sum=3876.37/50.25/0.02)
    selu/edge[float64,tails:grid9..1e4] @1aadf309: y wrong 0.000342 9.28e+06x (off=257 sum=3890.03/3885.93/0.02), grad:x wrong 5.2e-08 9.3e+06x (off=257 sum=3876.37/50.25/0.02)
    selu/edge[float64,tails:x=-1000] @92769839: y imprecise 5.5e-09 1.64e+06x (off=33 sum=431.64/-427.17/0.02)
    selu/edge[float64,tails:x=-10] @b85fbfc0: y imprecise 5.5e-09 1.76e+06x (off=33 sum=430.5/-426.1/0.02)
    selu/edge[float64,tails:x=-17] @1caf7662: y imprecise 5.5e-09 8.23e+05x (off=33 sum=429.43/-424.99/0.02)
    selu/edge[float64,tails:x=-45] @a45947a6: y imprecise 5.5e-09 8.23e+05x (off=33 sum=429.43/-424.99/0.02)
    selu/edge[float64,tails:x=-709] @8453a922: y imprecise 5.5e-09 1.64e+06x (off=33 sum=431.64/-427.17/0.02)
    selu/edge[float64,tails:x=1000] @a9160673: y wrong 3.48e-05 7.34e+06x (off=33 sum=502.09/496.9/0.02), grad:x wrong 5.13e-08 9.16e+06x (off=33 sum=500.42/-12.85/0.02)
    selu/edge[float64,tails:x=10] @feed4dc1: y wrong 3.57e-07 8.57e+06x (off=33 sum=500.54/495.65/0.02), grad:x wrong 5.13e-08 9.16e+06x (off=33 sum=500.42/-12.85/0.02)
    selu/edge[float64,tails:x=17] @b052859d: y wrong 6e-07 7.78e+06x (off=33 sum=503.89/498.69/0.02), grad:x wrong 5.13e-08 9.16e+06x (off=33 sum=500.42/-12.85/0.02)
    selu/edge[float64,tails:x=45] @875fcceb: y wrong 1.57e-06 9.03e+06x (off=33 sum=503.44/498.48/0.02), grad:x wrong 5.13e-08 9.16e+06x (off=33 sum=500.42/-12.85/0.02)
    selu/edge[float64,tails:x=709] @af7846dc: y wrong 2.47e-05 8.94e+06x (off=33 sum=508.63/503.37/0.02), grad:x wrong 5.13e-08 9.16e+06x (off=33 sum=500.42/-12.85/0.02)
    selu/edge[float64,tails:x~0.0001] @1d545b7e: y wrong 1.04e-11 8.38e+06x (off=33 sum=194.74/27.57/0.18)
    selu/edge[float64,tails:x~1e-20] @4d6a14a9: y wrong 1.04e-27 9.23e+06x (off=33), grad:x wrong 5.06e-08 9.16e+06x (off=33 sum=461.68/-12.07/0.02)
    selu/edge[float64] @83197c51: y wrong 5.09e-08 9.17e+06x (off=33 sum=453.8/104.92/0.02)
    selu/paddle-79629 @22b02c41: y imprecise 5.5e-09 8.23e+05x (off=2 sum=23.97/-28.99/0.02)
- id: the-derivatives-of-tanh-are-computed
  reason: The derivatives of tanh are computed from its output, as 1 - y^2, which cancels to 0 in both tails.
  version: 1.9.1
  cases:
    tanh/edge[float16,tails:grid-9..-1] @aab4e7b2: grad:x imprecise 0.000713 1.35x (off=3 sum=0/0/30.02)
    tanh/edge[float16,tails:grid1..9] @877f4cd9: grad:x imprecise 0.000713 1.35x (off=3 sum=0/0/30.02)
    tanh/edge[float32,structure:minus-whole] @0501bf34: grad:x negligible 8.19e-08 2.9e+03x (off=19)
    tanh/edge[float32,structure:whole] @d8835198: grad:x negligible 8.19e-08 2.9e+03x (off=19)
    tanh/edge[float32,tails:grid-9..-1] @56763404: grad:x imprecise 1.7e-07 3.49e+04x (off=170)
    tanh/edge[float32,tails:grid1..9] @d4bae891: grad:x imprecise 1.7e-07 3.49e+04x (off=170)
    tanh/edge[float32,tails:grid9..1e4] @9f03cd7f: grad:x imprecise 7.31e-08 4.79e+04x (off=57)
    tanh/edge[float32,tails:x=-10] @edde0667: grad:x imprecise 1.22e-08 4.3e+04x (off=33)
    tanh/edge[float32,tails:x=-17] @ccaaeb36: grad:x imprecise 1.02e-14 2.11e+04x (off=33)
    tanh/edge[float32,tails:x=10] @1aee076f: grad:x imprecise 1.22e-08 4.3e+04x (off=33)
    tanh/edge[float32,tails:x=17] @c5b9400f: grad:x imprecise 1.02e-14 2.11e+04x (off=33)
    tanh/edge[float64,structure:minus-whole] @07714f1b: grad:x negligible 1.8e-16 7.21e+03x (off=19)
    tanh/edge[float64,structure:whole] @a588bf78: grad:x negligible 1.8e-16 7.21e+03x (off=19)
    tanh/edge[float64,tails:grid-9..-1] @e4172b8d: grad:x imprecise 2.27e-16 2.68e+04x (off=168)
    tanh/edge[float64,tails:grid1..9] @1ad661a5: grad:x imprecise 2.27e-16 2.68e+04x (off=168)
    tanh/edge[float64,tails:grid9..1e4] @1aadf309: grad:x imprecise 1.22e-16 1.27e+13x (off=135)
    tanh/edge[float64,tails:x=-10] @b85fbfc0: grad:x imprecise 1.35e-16 2.41e+05x (off=33)
    tanh/edge[float64,tails:x=-17] @1caf7662: grad:x imprecise 8.63e-17 1.65e+11x (off=33)
    tanh/edge[float64,tails:x=-45] @a45947a6: grad:x imprecise 4.86e-39 5.57e+12x (off=33)
    tanh/edge[float64,tails:x=10] @feed4dc1: grad:x imprecise 1.35e-16 2.41e+05x (off=33)
    tanh/edge[float64,tails:x=17] @b052859d: grad:x imprecise 8.63e-17 1.65e+11x (off=33)
    tanh/edge[float64,tails:x=45] @875fcceb: grad:x imprecise 4.86e-39 5.57e+12x (off=33)
    tanh/torch-195685 @f3225f62: grad:x imprecise 8.58e-09 4.1e+04x (off=2)
- id: the-derivatives-of-the-sigmoid-are
  reason: The derivatives of the sigmoid are computed from its output through 1 - y, which cancels to 0 for large x.
  version: 1.9.1
  cases:
    sigmoid/edge[float32,structure:whole] @d8835198: grad:x negligible 4.25e-08 4.05x (off=6)
    sigmoid/edge[float32,tails:grid1..9] @d4bae891: grad:x negligible 4.07e-08 10.9x (off=70)
    sigmoid/edge[float32,tails:grid9..1e4] @9f03cd7f: grad:x imprecise 3.45e-08 5.2e+04x (off=82)
    sigmoid/edge[float32,tails:x=10] @1aee076f: grad:x imprecise 3.12e-08 36.2x (off=33)
    sigmoid/edge[float32,tails:x=17] @c5b9400f: grad:x imprecise 4.01e-08 3.52e+04x (off=33)
    sigmoid/edge[float32,tails:x=45] @0cf16953: grad:x imprecise 4.27e-20 2.09e+04x (off=33)
    sigmoid/edge[float64,structure:whole] @a588bf78: grad:x negligible 1.94e-16 17x (off=12)
    sigmoid/edge[float64,tails:grid1..9] @1ad661a5: grad:x negligible 1.87e-16 49.9x (off=101)
    sigmoid/edge[float64,tails:grid9..1e4] @1aadf309: grad:x imprecise 1.36e-16 1.24e+13x (off=160)
    sigmoid/edge[float64,tails:x=10] @feed4dc1: grad:x imprecise 8.54e-17 74.7x (off=33)
    sigmoid/edge[float64,tails:x=17] @b052859d: grad:x imprecise 1.8e-16 6.57e+04x (off=33)
    sigmoid/edge[float64,tails:x=45] @875fcceb: grad:x imprecise 4.27e-20 1.11e+13x (off=33)
    sigmoid/jax-40385 @7064711a: grad:x imprecise 3.89e-20 1.09e+13x (off=1)
- id: the-float64-gradient-has-a-constant
  reason: The float64 gradient has a constant of float32 precision.
  version: 1.9.1
  cases:
    erfinv/ends[float64,half] @ebdd79eb: grad:x wrong 4.9e-08 6.94e+06x (off=3 sum=47.79/-44.38/0.02)
    erfinv/ends[float64,one] @141b5497: grad:x wrong 0.0364 2.89e+05x (off=4 sum=25.48/-25.73/1.04)
    erfinv/ends[float64,zero] @680e96fa: grad:x wrong 3.9e-08 7.76e+06x (off=5 sum=71.62/-70.72/0.02)
    erfinv/grid[float64] @770bd613: grad:x wrong 6.95e-07 1.69e+07x (off=257 sum=3752.38/31.77/0.02)
    erfinv/ordinary[float64] @5342502b: grad:x wrong 1.24e-07 8.16e+06x (off=33 sum=485.05/-151.19/0.02)
- id: the-float64-gradient-has-only-float32
  reason: The float64 gradient has only float32's accuracy, and is infinite outside float32's range.
  version: 1.9.1
  cases:
    lgamma/edge[float64,derivatives:second] @064a75e0: grad:x wrong 1.9e-07 2.04e+07x (off=33 sum=490.56/123.25/0.02)
    lgamma/edge[float64,magnitudes:x=-exp-limit] @5d445611: grad:x wrong 3.23e-07 9.21e+03x (off=33 sum=247.97/-21.24/0.05)
    lgamma/edge[float64,magnitudes:x=exp-limit] @e9c07a48: grad:x wrong 3.25e-07 9.76e+06x (off=33 sum=486.2/56.32/0.02)
    lgamma/edge[float64,magnitudes:x=huge] @71611e59: grad:x wrong inf 0.5x 22 misplaced (inf=22 at=f058)
    lgamma/edge[float64,magnitudes:x=max] @ce384dda: grad:x wrong inf 0.5x 33 misplaced (inf=33 at=d169)
    lgamma/edge[float64,structure:halves] @9abd6ae7: grad:x wrong 1.26e-07 3.05e+07x (off=33 sum=495.73/-87.78/0.02)
    lgamma/edge[float64,tails:grid-1..1] @87a7cc9a: grad:x imprecise 2.29e-07 2.23e+07x (off=257 sum=3528.87/356.74/0.03)
    lgamma/edge[float64,tails:grid-9..-1] @e4172b8d: grad:x imprecise 1.98e-07 3.85e+06x (off=256 sum=2786.12/22.67/0.24)
    lgamma/edge[float64,tails:grid1..9] @1ad661a5: grad:x wrong 1.98e-07 3.97e+07x (off=257 sum=3842.83/57.6/0.02)
    lgamma/edge[float64,tails:grid9..1e4] @1aadf309: grad:x wrong 7.03e-07 1.89e+07x (off=257 sum=3700.57/-366.29/0.02)
    lgamma/edge[float64,tails:x=-1000] @92769839: grad:x wrong 2.84e-07 4e+03x (off=16 sum=122.4/-36.44/0.03)
    lgamma/edge[float64,tails:x=-10] @b85fbfc0: grad:x imprecise 9.86e-08 1.52e+05x (off=16 sum=180.56/-53.85/0.02)
    lgamma/edge[float64,tails:x=-17] @1caf7662: grad:x imprecise 7.55e-08 5.7e+04x (off=16 sum=165.03/49.17/0.02)
    lgamma/edge[float64,tails:x=-45] @a45947a6: grad:x imprecise 1.19e-07 4.49e+04x (off=16 sum=161.26/48.03/0.02)
    lgamma/edge[float64,tails:x=-709] @8453a922: grad:x imprecise 9.53e-08 2.25e+03x (off=16 sum=113.11/-33.67/0.03)
    lgamma/edge[float64,tails:x=1000] @a9160673: grad:x imprecise 1.43e-07 3.92e+06x (off=33 sum=438.14/42.53/0.02)
    lgamma/edge[float64,tails:x=10] @feed4dc1: grad:x wrong 6.76e-08 5.79e+06x (off=16 sum=236.93/70.86/0.02)
    lgamma/edge[float64,tails:x=17] @b052859d: grad:x imprecise 4.83e-08 2.8e+06x (off=33 sum=451.11/-50.98/0.02)
    lgamma/edge[float64,tails:x=45] @875fcceb: grad:x wrong 1.04e-07 5.42e+06x (off=33 sum=464.24/-79.18/0.02)
    lgamma/edge[float64,tails:x=709] @af7846dc: grad:x wrong 1.81e-07 5.32e+06x (off=33 sum=467.45/48.25/0.02)
    lgamma/edge[float64,tails:x~0.0001] @1d545b7e: grad:x imprecise 1.09e-07 5.92e+03x (off=33 sum=228.22/-51.35/0.07)
    lgamma/edge[float64] @211d9169: grad:x wrong 1.9e-07 2.04e+07x (off=33 sum=490.56/123.25/0.02)
- id: the-float64-gradient-has-only-float32-2
  reason: The float64 gradient has only float32's accuracy.
  version: 1.9.1
  cases:
    erf/edge[float64,derivatives:second] @edfa449f: grad:x wrong 4.09e-08 7.98e+06x (off=33 sum=406.18/35.62/0.02)
    erf/edge[float64,magnitudes:x=min] @68b2b882: grad:x wrong 4.96e-08 8.18e+06x (off=33 sum=500.59/58.06/0.02)
    erf/edge[float64,magnitudes:x=tiny] @fda3d7cf: grad:x wrong 4.96e-08 8.18e+06x (off=33 sum=500.59/58.06/0.02)
    erf/edge[float64,special:x=-0] @1d731485: grad:x wrong 4.96e-08 8.64e+06x (off=33 sum=499.96/57.41/0.02)
    erf/edge[float64,special:x=0] @3dbe939f: grad:x wrong 4.96e-08 8.64e+06x (off=33 sum=499.96/57.41/0.02)
    erf/edge[float64,structure:halves] @9abd6ae7: grad:x wrong 3.86e-08 8.66e+06x (off=33 sum=413.85/60.45/0.02)
    erf/edge[float64,structure:minus-one] @e0eb8739: grad:x wrong 1.82e-08 6.72e+06x (off=33 sum=475.19/55.54/0.02)
    erf/edge[float64,structure:minus-whole] @07714f1b: grad:x imprecise 8.64e-10 1.48e+06x (off=33 sum=131.95/45.6/7.03)
    erf/edge[float64,structure:one] @b182a319: grad:x wrong 1.82e-08 6.72e+06x (off=33 sum=475.19/55.54/0.02)
    erf/edge[float64,structure:whole] @a588bf78: grad:x imprecise 8.64e-10 1.48e+06x (off=33 sum=131.95/45.6/7.03)
    erf/edge[float64,tails:grid-1..1] @87a7cc9a: grad:x wrong 5.05e-08 8.7e+06x (off=257 sum=3802.57/-20.56/0.02)
    erf/edge[float64,tails:grid-9..-1] @e4172b8d: grad:x wrong 1.67e-08 4.52e+06x (off=257 sum=804.49/79.72/11.19)
    erf/edge[float64,tails:grid1..9] @1ad661a5: grad:x wrong 1.67e-08 4.52e+06x (off=257 sum=804.49/79.72/11.19)
    erf/edge[float64,tails:grid9..1e4] @1aadf309: grad:x imprecise 2.55e-44 8.86e+04x (off=39)
    erf/edge[float64,tails:x=-10] @b85fbfc0: grad:x imprecise 1.83e-51 6.83e+04x (off=33)
    erf/edge[float64,tails:x=-17] @1caf7662: grad:x imprecise 1.52e-133 2.09e+04x (off=33)
    erf/edge[float64,tails:x=10] @feed4dc1: grad:x imprecise 1.83e-51 6.83e+04x (off=33)
    erf/edge[float64,tails:x=17] @b052859d: grad:x imprecise 1.52e-133 2.09e+04x (off=33)
    erf/edge[float64,tails:x~0.0001] @1d545b7e: grad:x wrong 4.96e-08 8.6e+06x (off=33 sum=498.77/59.46/0.02)
    erf/edge[float64,tails:x~1e-20] @4d6a14a9: grad:x wrong 4.96e-08 8.64e+06x (off=33 sum=499.96/57.41/0.02)
    erf/edge[float64] @3201fb00: grad:x wrong 4.09e-08 7.98e+06x (off=33 sum=406.18/35.62/0.02)
- id: the-gate-is-computed-as-1
  reason: 'The gate is computed as 1 + erf(x / sqrt(2)), which cancels for negative x: the float32 result is 0 from about -6 on.'
  version: 1.9.1
  cases:
    gelu/edge[float32,structure:minus-whole] @0501bf34: y imprecise 1.73e-07 1.62e+04x (off=26), grad:x negligible 1.03e-07 1.26e+04x (off=19)
    gelu/edge[float32,tails:grid-9..-1] @56763404: y imprecise 2.42e-07 2.95e+04x (off=204), grad:x imprecise 1.32e-07 1.8e+04x (off=168)
    gelu/edge[float32,tails:x=-10] @edde0667: y imprecise 7.62e-23 8.24e+03x (off=33), grad:x imprecise 1.11e-21 8.49e+03x (off=33)
- id: the-gradient-b-a-b-1
  reason: 'The gradient b * a**(b - 1) is 0 * infinity = NaN at a = 0 where the power is constant or linear: the first derivative of a**0 and the second of a**1.'
  version: 1.9.1
  cases:
    pow/edge[bfloat16,special:0&0] @34827e82: grad:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    pow/edge[float16,special:0&0] @1c938a06: grad:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    pow/edge[float32,scalars:b=0] @897b12d6: grad:a wrong inf 0.5x 8 misplaced (nan=8 at=2b87)
    pow/edge[float32,special:0&0] @e314f3a3: grad:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    pow/edge[float64,special:0&0] @33ce5f82: grad:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: the-gradient-by-the-base-takes
  reason: The gradient by the base takes b - 1 in bfloat16, so for a huge or tiny base it is off by tens of percent.
  version: 1.9.1
  cases:
    pow/edge[bfloat16,magnitudes:a=huge] @90106cf4: grad:a imprecise 0.000129 3.97x (off=4)
    pow/edge[bfloat16,magnitudes:a=tiny] @c6e644b0: grad:a wrong 1.65e+32 2.23x (off=4 sum=0.15/-0.02/3.85)
- id: the-gradient-by-the-divisor-is
  reason: The gradient by the divisor is formed as -a / (b*b) before the upstream gradient is applied; the square or the quotient leaves the range, giving 0 or infinity for a finite value.
  version: 1.9.1
  cases:
    divide/edge[float32,magnitudes:huge&huge] @80b2231c: grad:b wrong 1.23e-25 4.37e+05x (off=33)
    divide/edge[float32,magnitudes:tiny&tiny] @7b2d819d: grad:b wrong inf 0.5x 33 misplaced (inf=33 at=6951)
    divide/edge[float32,tails:b~1e-20] @bc97bc3d: grad:b negligible 1.15e+33 1.34x (off=2 sum=0/0/2.02)
    divide/edge[float64,magnitudes:huge&huge] @bca18d1f: grad:b wrong 1.69e-160 2e+14x (off=33)
    divide/edge[float64,magnitudes:tiny&tiny] @70bc5b9d: grad:b wrong 1.6e+156 2.05e+10x (off=33 sum=750.73/-45.37/0.02)
- id: the-gradient-by-the-exponent-is
  reason: The gradient by the exponent is a**b * log(a), which is NaN at a = 0 although 0**b is constant for b > 0.
  version: 1.9.1
  cases:
    pow/edge[bfloat16,special:a=-0] @e6cb92ff: grad:b wrong inf 0.5x 23 misplaced (nan=23 at=614f)
    pow/edge[bfloat16,special:a=0] @ed393748: grad:b wrong inf 0.5x 23 misplaced (nan=23 at=614f)
    pow/edge[float16,special:a=-0] @934352d6: grad:b wrong inf 0.5x 23 misplaced (nan=23 at=614f)
    pow/edge[float16,special:a=0] @4539b5a1: grad:b wrong inf 0.5x 23 misplaced (nan=23 at=614f)
    pow/edge[float32,sparse:a=csr-broadcast] @6b5781e5: grad:b wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    pow/edge[float32,sparse:a=csr] @2e368900: grad:b wrong inf 0.5x 7 misplaced (nan=7 at=bc3d)
    pow/edge[float32,sparse:a=row_sparse-broadcast] @d71a4669: grad:b wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    pow/edge[float32,sparse:a=row_sparse] @02d368ec: grad:b wrong inf 0.5x 7 misplaced (nan=7 at=45ee)
    pow/edge[float32,sparse:both=csr] @e35ccc40: grad:b wrong inf 0.5x 5 misplaced (nan=5 at=e8fc)
    pow/edge[float32,sparse:both=row_sparse] @136a45b9: grad:b wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    pow/edge[float32,special:a=-0] @b19273be: grad:b wrong inf 0.5x 23 misplaced (nan=23 at=614f)
    pow/edge[float32,special:a=0] @ef6e41d4: grad:b wrong inf 0.5x 23 misplaced (nan=23 at=614f)
    pow/edge[float32,structure:zero&whole] @f792b6cb: grad:b wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    pow/edge[float64,special:a=-0] @10f46e59: grad:b wrong inf 0.5x 23 misplaced (nan=23 at=614f)
    pow/edge[float64,special:a=0] @301102d3: grad:b wrong inf 0.5x 23 misplaced (nan=23 at=614f)
    pow/edge[float64,structure:zero&whole] @11b8ef41: grad:b wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: the-gradient-divides-by-a-a
  reason: The gradient divides by a*a + b*b formed in the input's dtype, which overflows or underflows, so a finite slope comes out as 0, infinity or NaN.
  version: 1.9.1
  cases:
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
    atan2/edge[float64,magnitudes:tiny&tiny] @70bc5b9d: grad:a wrong 4.34e+155 2.67e+10x (off=33 sum=722.72/164.54/0.02), grad:b wrong 4.34e+155 2.36e+10x (off=33 sum=724.44/23.63/0.02)
- id: the-gradient-forms-a-b-1
  reason: The gradient forms a**(b - 1) on its own, which overflows for a tiny base although its product with b and the upstream gradient is within range.
  version: 1.9.1
  cases:
    pow/edge[bfloat16,magnitudes:a=min] @f3999f6b: grad:a wrong inf 2.56x 1 misplaced (inf=1 off=4 at=f28a sum=0.36/0.31/3.75)
    pow/edge[float32,magnitudes:a=min] @2b771c53: grad:a wrong inf 0.5x 1 misplaced (inf=1 at=f28a)
- id: the-gradient-is-computed-from-the
  reason: The gradient is computed from the output as y + alpha, which cancels to 0 in the negative tail.
  version: 1.9.1
  cases:
    elu/edge[float64,tails:grid-9..-1] @e4172b8d: grad:x negligible 1.11e-16 15.9x (off=77)
    elu/edge[float64,tails:x=-10] @b85fbfc0: grad:x imprecise 5.04e-17 45.5x (off=33)
    elu/edge[float64,tails:x=-17] @1caf7662: grad:x imprecise 5.85e-17 2.14e+04x (off=33)
    elu/edge[float64,tails:x=-45] @a45947a6: grad:x imprecise 4.27e-20 1.11e+13x (off=33)
    elu/paddle-79628 @02577fe2: grad:x imprecise 4.82e-18 1.08e+13x (off=1)
- id: the-gradient-squares-x-which-overflows
  reason: The gradient squares x, which overflows, so it is 0 where it should be about 1 / x.
  version: 1.9.1
  cases:
    acosh/edge[bfloat16,magnitudes:x=huge] @8aded015: grad:x imprecise 1.15e-25 16.3x (off=22)
    acosh/edge[float32,magnitudes:x=huge] @d761453c: grad:x imprecise 1.15e-25 5.35e+05x (off=22)
    acosh/edge[float64,magnitudes:x=huge] @71611e59: grad:x imprecise 1.59e-160 2.69e+14x (off=22)
- id: the-parser-of-attributes-refuses-an
  reason: The parser of attributes refuses an infinite replacement.
  version: 1.9.1
  cases:
    nan_to_num/replaced-once @c51e6134: call raised (error=277ee6)
- id: the-remainder-by-zero-is-0
  reason: The remainder by zero is 0, even of NaN, where IEEE 754 has NaN.
  version: 1.9.1
  cases:
    remainder/edge[float16,special:0&0] @1c938a06: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    remainder/edge[float16,special:b=-0] @23d2d5ec: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    remainder/edge[float16,special:b=0] @9c62025d: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    remainder/edge[float16,special:inf&0] @03e5eb32: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    remainder/edge[float16,special:nan&0] @ecae44bd: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    remainder/edge[float32,scalars:b=0] @897b12d6: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    remainder/edge[float32,sparse:both=csr] @94cddda6: y wrong inf 0.5x 9 misplaced (odd=9 at=5099)
    remainder/edge[float32,sparse:both=row_sparse] @1ba99db2: y wrong inf 0.5x 15 misplaced (odd=15 at=c4df)
    remainder/edge[float32,special:0&0] @e314f3a3: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    remainder/edge[float32,special:b=-0] @282c49f3: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    remainder/edge[float32,special:b=0] @d5dfeb78: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    remainder/edge[float32,special:inf&0] @bf674630: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    remainder/edge[float32,special:nan&0] @2de76c21: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    remainder/edge[float32,structure:whole&zero] @6f954418: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    remainder/edge[float64,special:0&0] @33ce5f82: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    remainder/edge[float64,special:b=-0] @d45ffe8b: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    remainder/edge[float64,special:b=0] @6917ae7b: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    remainder/edge[float64,special:inf&0] @bc0e903c: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    remainder/edge[float64,special:nan&0] @97136b1f: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    remainder/edge[float64,structure:whole&zero] @29e518e2: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
- id: the-second-derivative-has-the-wrong
  reason: The second derivative has the wrong sign.
  version: 1.9.1
  cases:
    acosh/edge[float32,derivatives:second] @fb78bc73: grad2:x wrong 0.551 7.33e+05x (off=33 sum=333.87/67.98/0.02)
    acosh/edge[float32,forward_mode:jvp] @296df4f4: grad2:x wrong 0.551 7.33e+05x (off=33 sum=333.87/67.98/0.02)
    acosh/edge[float32,structure:halves] @1e637eb9: grad2:x wrong 2.83 5.06e+05x (off=11 sum=136.96/46.18/0.02)
    acosh/edge[float32,structure:whole] @d8835198: grad2:x wrong 0.998 6.83e+05x (off=33 sum=347.56/66.08/0.02)
    acosh/edge[float32,tails:grid1..9] @d4bae891: grad2:x wrong 639 7.08e+05x (off=257 sum=2597.89/66.96/0.04)
    acosh/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x wrong 0.0326 7.96e+05x (off=257 sum=688.98/41.82/45.85)
    acosh/edge[float32,tails:x=1000] @1a20ac65: grad2:x imprecise 3.31e-06 6.36e+05x (off=33 sum=0/0/30.02)
    acosh/edge[float32,tails:x=10] @1aee076f: grad2:x wrong 0.0323 7.61e+05x (off=33 sum=279.06/57.94/0.03)
    acosh/edge[float32,tails:x=17] @c5b9400f: grad2:x wrong 0.0112 9.33e+05x (off=33 sum=243.81/50.37/0.04)
    acosh/edge[float32,tails:x=45] @0cf16953: grad2:x wrong 0.00162 7.65e+05x (off=33 sum=179.29/36.54/0.18)
    acosh/edge[float32,tails:x=88] @78431ef8: grad2:x wrong 0.000426 7.39e+05x (off=33 sum=134.8/27.01/0.64)
    acosh/edge[float64,derivatives:second] @064a75e0: grad2:x wrong 0.551 3.86e+14x (off=33 sum=1001.57/210.8/0.02)
    acosh/edge[float64,structure:halves] @9abd6ae7: grad2:x wrong 2.83 2.27e+14x (off=11 sum=374.82/125.37/0.02)
    acosh/edge[float64,structure:whole] @a588bf78: grad2:x wrong 0.998 3.26e+14x (off=33 sum=1015.25/208.99/0.02)
    acosh/edge[float64,tails:grid1..9] @1ad661a5: grad2:x wrong 639 3.81e+14x (off=257 sum=7765.02/206.41/0.02)
    acosh/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x wrong 0.0326 4.65e+14x (off=257 sum=5593.09/198.14/0.02)
    acosh/edge[float64,tails:x=1000] @a9160673: grad2:x wrong 3.31e-06 4.23e+14x (off=33 sum=641.12/135.31/0.02)
    acosh/edge[float64,tails:x=10] @feed4dc1: grad2:x wrong 0.0323 3.61e+14x (off=33 sum=946.76/200.76/0.02)
    acosh/edge[float64,tails:x=17] @b052859d: grad2:x wrong 0.0112 4.26e+14x (off=33 sum=911.52/193.19/0.02)
    acosh/edge[float64,tails:x=45] @875fcceb: grad2:x wrong 0.00162 3.79e+14x (off=33 sum=846.99/179.36/0.02)
    acosh/edge[float64,tails:x=709] @af7846dc: grad2:x wrong 6.59e-06 3.98e+14x (off=33 sum=663.96/140.19/0.02)
    asinh/edge[float32,derivatives:second] @4a1cdda4: grad2:x wrong 1.62 1.15e+06x (off=33 sum=382.75/-26.06/0.02)
    asinh/edge[float32,forward_mode:jvp] @07d19558: grad2:x wrong 1.62 1.15e+06x (off=33 sum=382.75/-26.06/0.02)
    asinh/edge[float32,structure:halves] @1e637eb9: grad2:x wrong 1.46 1.08e+06x (off=33 sum=383.42/72.33/0.02)
    asinh/edge[float32,structure:minus-one] @d48855c3: grad2:x wrong 1.5 9.66e+05x (off=33 sum=397.52/-26.15/0.02)
    asinh/edge[float32,structure:minus-whole] @0501bf34: grad2:x wrong 0.495 7.84e+05x (off=33 sum=337.56/-26.15/0.02)
    asinh/edge[float32,structure:one] @de3dbf81: grad2:x wrong 1.5 9.66e+05x (off=33 sum=397.52/26.15/0.02)
    asinh/edge[float32,structure:whole] @d8835198: grad2:x wrong 0.495 7.84e+05x (off=33 sum=337.56/26.15/0.02)
    asinh/edge[float32,tails:grid-1..1] @91bec68a: grad2:x wrong 1.68 9.7e+05x (off=257 sum=2984.18/161.02/0.03)
    asinh/edge[float32,tails:grid-9..-1] @56763404: grad2:x wrong 1.26 1.1e+06x (off=257 sum=2551.56/-183.58/0.04)
    asinh/edge[float32,tails:grid1..9] @d4bae891: grad2:x wrong 1.26 1.1e+06x (off=257 sum=2551.56/183.58/0.04)
    asinh/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x wrong 0.0311 8.84e+05x (off=257 sum=679.18/-11.2/48.56)
    asinh/edge[float32,tails:x=-1000] @1ff4148f: grad2:x imprecise 4.24e-06 6.27e+05x (off=33 sum=0.13/-0.01/30.85)
    asinh/edge[float32,tails:x=-10] @edde0667: grad2:x wrong 0.0398 7.08e+05x (off=33 sum=277.95/-17.44/0.03)
    asinh/edge[float32,tails:x=-17] @ccaaeb36: grad2:x wrong 0.0142 7.17e+05x (off=33 sum=243.33/-14.85/0.04)
    asinh/edge[float32,tails:x=-45] @39229b81: grad2:x wrong 0.00207 8.04e+05x (off=33 sum=179.1/-10.11/0.18)
    asinh/edge[float32,tails:x=-88] @7146294e: grad2:x wrong 0.000545 6.63e+05x (off=33 sum=134.65/-6.85/0.64)
    asinh/edge[float32,tails:x=1000] @1a20ac65: grad2:x imprecise 4.24e-06 6.27e+05x (off=33 sum=0.13/0.01/30.85)
    asinh/edge[float32,tails:x=10] @1aee076f: grad2:x wrong 0.0398 7.08e+05x (off=33 sum=277.95/17.44/0.03)
    asinh/edge[float32,tails:x=17] @c5b9400f: grad2:x wrong 0.0142 7.17e+05x (off=33 sum=243.33/14.85/0.04)
    asinh/edge[float32,tails:x=45] @0cf16953: grad2:x wrong 0.00207 8.04e+05x (off=33 sum=179.1/10.11/0.18)
    asinh/edge[float32,tails:x=88] @78431ef8: grad2:x wrong 0.000545 6.63e+05x (off=33 sum=134.65/6.85/0.64)
    asinh/edge[float32,tails:x~0.0001] @e6fccd9e: grad2:x wrong 0.00123 7.63e+05x (off=33 sum=144.99/27.8/0.56)
    asinh/edge[float32,tails:x~1e-20] @11bac580: grad2:x imprecise 1.23e-19 8.8e+05x (off=33)
    asinh/edge[float64,derivatives:second] @edfa449f: grad2:x wrong 1.62 5.04e+14x (off=33 sum=1050.71/-71.66/0.02)
    asinh/edge[float64,structure:halves] @9abd6ae7: grad2:x wrong 1.46 5.34e+14x (off=33 sum=1051.3/200.43/0.02)
    asinh/edge[float64,structure:minus-one] @e0eb8739: grad2:x wrong 1.5 5.45e+14x (off=33 sum=1065.17/-74.91/0.02)
    asinh/edge[float64,structure:minus-whole] @07714f1b: grad2:x wrong 0.495 4.43e+14x (off=33 sum=1005.26/-74.87/0.02)
    asinh/edge[float64,structure:one] @b182a319: grad2:x wrong 1.5 5.45e+14x (off=33 sum=1065.17/74.91/0.02)
    asinh/edge[float64,structure:whole] @a588bf78: grad2:x wrong 0.495 4.43e+14x (off=33 sum=1005.26/74.87/0.02)
    asinh/edge[float64,tails:grid-1..1] @87a7cc9a: grad2:x wrong 1.68 7.34e+14x (off=257 sum=8153.84/400.03/0.02)
    asinh/edge[float64,tails:grid-9..-1] @e4172b8d: grad2:x wrong 1.26 5.7e+14x (off=257 sum=7721.06/-580.79/0.02)
    asinh/edge[float64,tails:grid1..9] @1ad661a5: grad2:x wrong 1.26 5.7e+14x (off=257 sum=7721.06/580.79/0.02)
    asinh/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x wrong 0.0311 4.41e+14x (off=257 sum=5581.99/366.81/0.02)
    asinh/edge[float64,tails:x=-1000] @92769839: grad2:x wrong 4.24e-06 4.13e+14x (off=33 sum=640.98/-43.78/0.02)
    asinh/edge[float64,tails:x=-10] @b85fbfc0: grad2:x wrong 0.0398 3.56e+14x (off=33 sum=945.65/-66.16/0.02)
    asinh/edge[float64,tails:x=-17] @1caf7662: grad2:x wrong 0.0142 3.99e+14x (off=33 sum=911.04/-63.58/0.02)
    asinh/edge[float64,tails:x=-45] @a45947a6: grad2:x wrong 0.00207 3.46e+14x (off=33 sum=846.81/-58.83/0.02)
    asinh/edge[float64,tails:x=-709] @8453a922: grad2:x wrong 8.43e-06 4.87e+14x (off=33 sum=663.83/-45.45/0.02)
    asinh/edge[float64,tails:x=1000] @a9160673: grad2:x wrong 4.24e-06 4.13e+14x (off=33 sum=640.98/43.78/0.02)
    asinh/edge[float64,tails:x=10] @feed4dc1: grad2:x wrong 0.0398 3.56e+14x (off=33 sum=945.65/66.16/0.02)
    asinh/edge[float64,tails:x=17] @b052859d: grad2:x wrong 0.0142 3.99e+14x (off=33 sum=911.04/63.58/0.02)
    asinh/edge[float64,tails:x=45] @875fcceb: grad2:x wrong 0.00207 3.46e+14x (off=33 sum=846.81/58.83/0.02)
    asinh/edge[float64,tails:x=709] @af7846dc: grad2:x wrong 8.43e-06 4.87e+14x (off=33 sum=663.83/45.45/0.02)
    asinh/edge[float64,tails:x~0.0001] @1d545b7e: grad2:x wrong 0.00123 3.61e+14x (off=33 sum=812.69/155.75/0.02)
    asinh/edge[float64,tails:x~1e-20] @4d6a14a9: grad2:x imprecise 1.23e-19 4.01e+14x (off=33)
- id: the-slope-of-1-6-is
  reason: The slope of 1/6 is held in float32, so a float64 result has only about 8 right digits.
  version: 1.9.1
  cases:
    hardsigmoid/edge[float64,derivatives:second] @bd726a60: y imprecise 1.46e-08 1.28e+07x (off=16 sum=226.98/22.26/0.02), grad:x imprecise 7.23e-09 9.29e+06x (off=16 sum=222.1/57.73/0.02)
    hardsigmoid/edge[float64,magnitudes:x=min] @68b2b882: grad:x imprecise 7.39e-09 9.29e+06x (off=33 sum=446.48/-47.59/0.02)
    hardsigmoid/edge[float64,magnitudes:x=tiny] @fda3d7cf: grad:x imprecise 7.39e-09 9.29e+06x (off=33 sum=446.48/-47.59/0.02)
    hardsigmoid/edge[float64,special:x=-0] @1d731485: grad:x imprecise 7.39e-09 9.29e+06x (off=33 sum=446.48/-47.59/0.02)
    hardsigmoid/edge[float64,special:x=0] @3dbe939f: grad:x imprecise 7.39e-09 9.29e+06x (off=33 sum=446.48/-47.59/0.02)
    hardsigmoid/edge[float64,structure:halves] @9abd6ae7: y imprecise 1.24e-08 1.09e+07x (off=33 sum=453.18/-7.98/0.02), grad:x imprecise 7.39e-09 9.29e+06x (off=33 sum=446.48/-47.59/0.02)
    hardsigmoid/edge[float64,structure:minus-one] @e0eb8739: y imprecise 4.97e-09 8.39e+06x (off=33 sum=447.02/-442.4/0.02), grad:x imprecise 7.39e-09 9.29e+06x (off=33 sum=446.48/-47.59/0.02)
    hardsigmoid/edge[float64,structure:minus-whole] @07714f1b: y imprecise 9.93e-09 9.19e+06x (off=7 sum=109.24/-111.68/0.02), grad:x imprecise 7.19e-09 9.29e+06x (off=7 sum=103.54/-71.96/0.02)
    hardsigmoid/edge[float64,structure:one] @b182a319: y imprecise 4.97e-09 4.19e+06x (off=33 sum=447.02/442.4/0.02), grad:x imprecise 7.39e-09 9.29e+06x (off=33 sum=446.48/-47.59/0.02)
    hardsigmoid/edge[float64,structure:whole] @a588bf78: y imprecise 9.93e-09 6.71e+06x (off=7 sum=109.24/111.68/0.02), grad:x imprecise 7.19e-09 9.29e+06x (off=7 sum=103.54/-71.96/0.02)
    hardsigmoid/edge[float64,tails:grid-1..1] @87a7cc9a: y imprecise 4.95e-09 6.8e+06x (off=257 sum=3202.96/-3.89/0.02), grad:x imprecise 7.41e-09 9.36e+06x (off=257 sum=3454.24/246.29/0.02)
    hardsigmoid/edge[float64,tails:grid-9..-1] @e4172b8d: y imprecise 1.48e-08 1.56e+07x (off=64 sum=909.89/-896.17/0.02), grad:x imprecise 7.39e-09 9.36e+06x (off=64 sum=866.72/42.04/0.02)
    hardsigmoid/edge[float64,tails:grid1..9] @1ad661a5: y imprecise 1.48e-08 7.94e+06x (off=64 sum=909.7/895.99/0.02), grad:x imprecise 7.39e-09 9.36e+06x (off=64 sum=866.72/42.04/0.02)
    hardsigmoid/edge[float64,tails:x~0.0001] @1d545b7e: y imprecise 1.49e-12 1.68e+03x (off=33 sum=159.81/-2.29/0.34), grad:x imprecise 7.39e-09 9.29e+06x (off=33 sum=446.48/-47.59/0.02)
    hardsigmoid/edge[float64,tails:x~1e-20] @4d6a14a9: grad:x imprecise 7.39e-09 9.29e+06x (off=33 sum=446.48/-47.59/0.02)
    hardsigmoid/edge[float64] @5ff6cc63: y imprecise 1.46e-08 1.28e+07x (off=16 sum=226.98/22.26/0.02), grad:x imprecise 7.23e-09 9.29e+06x (off=16 sum=222.1/57.73/0.02)
- id: without-avx-512-onednn-has-no
  reason: Without AVX-512, oneDNN has no bfloat16 kernels, and MXNet raises instead of taking its own.
  version: 1.9.1
  depends_on: cpu
  cases:
    elu/attribute[bfloat16] @c1dde731: call unsupported
    elu/edge[bfloat16,magnitudes:x=-exp-limit] @34a6937d: call unsupported
    elu/edge[bfloat16,magnitudes:x=-max] @14474141: call unsupported
    elu/edge[bfloat16,magnitudes:x=exp-limit] @bc500022: call unsupported
    elu/edge[bfloat16,magnitudes:x=huge] @8aded015: call unsupported
    elu/edge[bfloat16,magnitudes:x=max] @7ec2249f: call unsupported
    elu/edge[bfloat16,magnitudes:x=min] @8145d88a: call unsupported
    elu/edge[bfloat16,magnitudes:x=tiny] @97c780e6: call unsupported
    elu/edge[bfloat16,special:x=-0] @06f66993: call unsupported
    elu/edge[bfloat16,special:x=-inf] @e9baf356: call unsupported
    elu/edge[bfloat16,special:x=0] @c2e23aaf: call unsupported
    elu/edge[bfloat16,special:x=inf] @d900ceb0: call unsupported
    elu/edge[bfloat16,special:x=nan] @2ef9d6a7: call unsupported
    elu/edge[bfloat16,tails:grid-1..1] @1a778fe1: call unsupported
    elu/edge[bfloat16,tails:grid-9..-1] @90f49e27: call unsupported
    elu/edge[bfloat16,tails:grid1..9] @25f58077: call unsupported
    elu/edge[bfloat16,tails:x=-45] @bfebacb0: call unsupported
    elu/edge[bfloat16,tails:x=45] @6657059a: call unsupported
    elu/edge[bfloat16,tails:x~0.002] @3a1b6ccd: call unsupported
    elu/edge[bfloat16] @1ed080b6: call unsupported
    elu/nan-everywhere[bfloat16,x.shape=1] @d46509c4: call unsupported
    elu/nan-everywhere[bfloat16,x.shape=33] @2ef9d6a7: call unsupported
    elu/nan-everywhere[bfloat16,x.shape=9] @1b19f00b: call unsupported
    elu/nan-in-tensor[bfloat16,2d,x.layout=channels_last] @146f3d88: call unsupported
    elu/nan-in-tensor[bfloat16,2d,x.layout=contiguous] @37fb87cb: call unsupported
    elu/nan-in-tensor[bfloat16,4d,x.layout=contiguous] @1c7ad6b6: call unsupported
    elu/nan-position[bfloat16,first] @8e23c238: call unsupported
    elu/nan-position[bfloat16,last] @fc675107: call unsupported
    elu/nan-position[bfloat16,middle] @64c67d08: call unsupported
    elu/nan-with-alpha[bfloat16,alpha=0.25] @8da02912: call unsupported
    elu/nan-with-alpha[bfloat16,alpha=0] @666ba046: call unsupported
    elu/nan-with-alpha[bfloat16,alpha=2] @1f7eb8a2: call unsupported
    gelu/edge[bfloat16,magnitudes:x=-exp-limit] @34a6937d: call unsupported
    gelu/edge[bfloat16,magnitudes:x=-max] @14474141: call unsupported
    gelu/edge[bfloat16,magnitudes:x=exp-limit] @bc500022: call unsupported
    gelu/edge[bfloat16,magnitudes:x=huge] @8aded015: call unsupported
    gelu/edge[bfloat16,magnitudes:x=max] @7ec2249f: call unsupported
    gelu/edge[bfloat16,magnitudes:x=min] @8145d88a: call unsupported
    gelu/edge[bfloat16,magnitudes:x=tiny] @97c780e6: call unsupported
    gelu/edge[bfloat16,special:x=-0] @06f66993: call unsupported
    gelu/edge[bfloat16,special:x=-inf] @e9baf356: call unsupported
    gelu/edge[bfloat16,special:x=0] @c2e23aaf: call unsupported
    gelu/edge[bfloat16,special:x=inf] @d900ceb0: call unsupported
    gelu/edge[bfloat16,special:x=nan] @2ef9d6a7: call unsupported
    gelu/edge[bfloat16,tails:grid-1..1] @1a778fe1: call unsupported
    gelu/edge[bfloat16,tails:grid-9..-1] @90f49e27: call unsupported
    gelu/edge[bfloat16,tails:grid1..9] @25f58077: call unsupported
    gelu/edge[bfloat16,tails:x=-45] @bfebacb0: call unsupported
    gelu/edge[bfloat16,tails:x=45] @6657059a: call unsupported
    gelu/edge[bfloat16,tails:x~0.002] @3a1b6ccd: call unsupported
    gelu/edge[bfloat16] @a2ae9015: call unsupported
    leaky_relu/edge[bfloat16,magnitudes:x=-exp-limit] @ce94db59: call unsupported
    leaky_relu/edge[bfloat16,magnitudes:x=-max] @6ddf2305: call unsupported
    leaky_relu/edge[bfloat16,magnitudes:x=exp-limit] @c70cc21d: call unsupported
    leaky_relu/edge[bfloat16,magnitudes:x=huge] @effc25c9: call unsupported
    leaky_relu/edge[bfloat16,magnitudes:x=max] @74d9eac4: call unsupported
    leaky_relu/edge[bfloat16,magnitudes:x=min] @9996b9c8: call unsupported
    leaky_relu/edge[bfloat16,magnitudes:x=tiny] @89f4d6cd: call unsupported
    leaky_relu/edge[bfloat16,special:x=-0] @850fbf5f: call unsupported
    leaky_relu/edge[bfloat16,special:x=-inf] @c9c45ab5: call unsupported
    leaky_relu/edge[bfloat16,special:x=0] @19966774: call unsupported
    leaky_relu/edge[bfloat16,special:x=inf] @b7fb9893: call unsupported
    leaky_relu/edge[bfloat16,special:x=nan] @4fc83524: call unsupported
    leaky_relu/edge[bfloat16] @d0821158: call unsupported
    leaky_relu/inexact-attribute[bfloat16] @1ed080b6: call unsupported
    relu/edge[bfloat16,magnitudes:x=-exp-limit] @34a6937d: call unsupported
    relu/edge[bfloat16,magnitudes:x=-max] @14474141: call unsupported
    relu/edge[bfloat16,magnitudes:x=exp-limit] @bc500022: call unsupported
    relu/edge[bfloat16,magnitudes:x=huge] @8aded015: call unsupported
    relu/edge[bfloat16,magnitudes:x=max] @7ec2249f: call unsupported
    relu/edge[bfloat16,magnitudes:x=min] @8145d88a: call unsupported
    relu/edge[bfloat16,magnitudes:x=tiny] @97c780e6: call unsupported
    relu/edge[bfloat16,special:x=-0] @06f66993: call unsupported
    relu/edge[bfloat16,special:x=-inf] @e9baf356: call unsupported
    relu/edge[bfloat16,special:x=0] @c2e23aaf: call unsupported
    relu/edge[bfloat16,special:x=inf] @d900ceb0: call unsupported
    relu/edge[bfloat16,special:x=nan] @2ef9d6a7: call unsupported
    relu/edge[bfloat16,tails:grid-1..1] @1a778fe1: call unsupported
    relu/edge[bfloat16,tails:grid-9..-1] @90f49e27: call unsupported
    relu/edge[bfloat16,tails:grid1..9] @25f58077: call unsupported
    relu/edge[bfloat16,tails:x=-45] @bfebacb0: call unsupported
    relu/edge[bfloat16,tails:x=45] @6657059a: call unsupported
    relu/edge[bfloat16,tails:x~0.002] @3a1b6ccd: call unsupported
    relu/edge[bfloat16] @1ed080b6: call unsupported
    relu/nan-everywhere[bfloat16,x.shape=1] @d46509c4: call unsupported
    relu/nan-everywhere[bfloat16,x.shape=33] @2ef9d6a7: call unsupported
    relu/nan-everywhere[bfloat16,x.shape=9] @1b19f00b: call unsupported
    relu/nan-in-tensor[bfloat16,2d,x.layout=channels_last] @146f3d88: call unsupported
    relu/nan-in-tensor[bfloat16,2d,x.layout=contiguous] @37fb87cb: call unsupported
    relu/nan-in-tensor[bfloat16,4d,x.layout=contiguous] @1c7ad6b6: call unsupported
    relu/nan-position[bfloat16,first] @8e23c238: call unsupported
    relu/nan-position[bfloat16,last] @fc675107: call unsupported
    relu/nan-position[bfloat16,middle] @64c67d08: call unsupported
    sigmoid/edge[bfloat16,magnitudes:x=-exp-limit] @34a6937d: call unsupported
    sigmoid/edge[bfloat16,magnitudes:x=-max] @14474141: call unsupported
    sigmoid/edge[bfloat16,magnitudes:x=exp-limit] @bc500022: call unsupported
    sigmoid/edge[bfloat16,magnitudes:x=huge] @8aded015: call unsupported
    sigmoid/edge[bfloat16,magnitudes:x=max] @7ec2249f: call unsupported
    sigmoid/edge[bfloat16,magnitudes:x=min] @8145d88a: call unsupported
    sigmoid/edge[bfloat16,magnitudes:x=tiny] @97c780e6: call unsupported
    sigmoid/edge[bfloat16,special:x=-0] @06f66993: call unsupported
    sigmoid/edge[bfloat16,special:x=-inf] @e9baf356: call unsupported
    sigmoid/edge[bfloat16,special:x=0] @c2e23aaf: call unsupported
    sigmoid/edge[bfloat16,special:x=inf] @d900ceb0: call unsupported
    sigmoid/edge[bfloat16,special:x=nan] @2ef9d6a7: call unsupported
    sigmoid/edge[bfloat16,tails:grid-1..1] @1a778fe1: call unsupported
    sigmoid/edge[bfloat16,tails:grid-9..-1] @90f49e27: call unsupported
    sigmoid/edge[bfloat16,tails:grid1..9] @25f58077: call unsupported
    sigmoid/edge[bfloat16,tails:x=-45] @bfebacb0: call unsupported
    sigmoid/edge[bfloat16,tails:x=45] @6657059a: call unsupported
    sigmoid/edge[bfloat16,tails:x~0.002] @3a1b6ccd: call unsupported
    sigmoid/edge[bfloat16] @a2ae9015: call unsupported
    softplus/edge[bfloat16,magnitudes:x=-exp-limit] @34a6937d: call unsupported
    softplus/edge[bfloat16,magnitudes:x=-max] @14474141: call unsupported
    softplus/edge[bfloat16,magnitudes:x=exp-limit] @bc500022: call unsupported
    softplus/edge[bfloat16,magnitudes:x=huge] @8aded015: call unsupported
    softplus/edge[bfloat16,magnitudes:x=max] @7ec2249f: call unsupported
    softplus/edge[bfloat16,magnitudes:x=min] @8145d88a: call unsupported
    softplus/edge[bfloat16,magnitudes:x=tiny] @97c780e6: call unsupported
    softplus/edge[bfloat16,special:x=-0] @06f66993: call unsupported
    softplus/edge[bfloat16,special:x=-inf] @e9baf356: call unsupported
    softplus/edge[bfloat16,special:x=0] @c2e23aaf: call unsupported
    softplus/edge[bfloat16,special:x=inf] @d900ceb0: call unsupported
    softplus/edge[bfloat16,special:x=nan] @2ef9d6a7: call unsupported
    softplus/edge[bfloat16,tails:grid-1..1] @1a778fe1: call unsupported
    softplus/edge[bfloat16,tails:grid-9..-1] @90f49e27: call unsupported
    softplus/edge[bfloat16,tails:grid1..9] @25f58077: call unsupported
    softplus/edge[bfloat16,tails:x=-45] @bfebacb0: call unsupported
    softplus/edge[bfloat16,tails:x=45] @6657059a: call unsupported
    softplus/edge[bfloat16,tails:x~0.002] @3a1b6ccd: call unsupported
    softplus/edge[bfloat16] @a2ae9015: call unsupported
    tanh/edge[bfloat16,magnitudes:x=-exp-limit] @34a6937d: call unsupported
    tanh/edge[bfloat16,magnitudes:x=-max] @14474141: call unsupported
    tanh/edge[bfloat16,magnitudes:x=exp-limit] @bc500022: call unsupported
    tanh/edge[bfloat16,magnitudes:x=huge] @8aded015: call unsupported
    tanh/edge[bfloat16,magnitudes:x=max] @7ec2249f: call unsupported
    tanh/edge[bfloat16,magnitudes:x=min] @8145d88a: call unsupported
    tanh/edge[bfloat16,magnitudes:x=tiny] @97c780e6: call unsupported
    tanh/edge[bfloat16,special:x=-0] @06f66993: call unsupported
    tanh/edge[bfloat16,special:x=-inf] @e9baf356: call unsupported
    tanh/edge[bfloat16,special:x=0] @c2e23aaf: call unsupported
    tanh/edge[bfloat16,special:x=inf] @d900ceb0: call unsupported
    tanh/edge[bfloat16,special:x=nan] @2ef9d6a7: call unsupported
    tanh/edge[bfloat16,tails:grid-1..1] @1a778fe1: call unsupported
    tanh/edge[bfloat16,tails:grid-9..-1] @90f49e27: call unsupported
    tanh/edge[bfloat16,tails:grid1..9] @25f58077: call unsupported
    tanh/edge[bfloat16,tails:x=-45] @bfebacb0: call unsupported
    tanh/edge[bfloat16,tails:x=45] @6657059a: call unsupported
    tanh/edge[bfloat16,tails:x~0.002] @3a1b6ccd: call unsupported
    tanh/edge[bfloat16] @a2ae9015: call unsupported
marginal:
  elu/edge[float16,tails:grid-9..-1] @aab4e7b2: grad:x pass 0.000348 0.6x
  elu/edge[float32,layouts:upstream=expanded] @5ead85b3: y pass 1.07e-07 0.828x
  elu/edge[float32,layouts:upstream=strided] @a0ef74c1: y pass 1.07e-07 0.828x
  elu/edge[float32,lengths:128] @cfaa048d: y pass 1.07e-07 0.828x
  elu/edge[float32,lengths:257] @28e4939b: y pass 1.07e-07 0.828x
  elu/edge[float64,structure:minus-whole] @07714f1b: grad:x pass 5.9e-17 0.709x
  elu/nan-in-tensor[float32,4d,x.layout=contiguous] @56f6e918: y pass 8.98e-08 0.649x
  gelu/edge[bfloat16,tails:grid-9..-1] @90f49e27: y pass 0.000344 0.867x, grad:x pass 0.00047 0.749x
  gelu/edge[float32,layouts:upstream=expanded] @5ef3a8db: y pass 2.19e-07 0.534x
  gelu/edge[float32,layouts:upstream=strided] @9bcdd96b: y pass 2.19e-07 0.534x
  gelu/edge[float32,lengths:128] @453bdf86: y pass 2.19e-07 0.534x
  gelu/edge[float32,lengths:257] @0ae27216: y pass 2.23e-07 0.534x
  sigmoid/edge[bfloat16,tails:x=45] @6657059a: grad:x pass 4.27e-20 0.656x
  sigmoid/edge[float16,tails:grid1..9] @877f4cd9: grad:x pass 0.00032 0.593x
  silu/edge[float32,magnitudes:x=-exp-limit] @9fcaa2e1: y pass 1.59e-37 0.846x
  silu/edge[float64,tails:grid9..1e4] @1aadf309: grad:x pass 4.44e-15 0.871x
  silu/edge[float64,tails:x=17] @b052859d: grad:x pass 2.89e-15 0.54x
capabilities:
  abs:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  acos:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  acosh:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  add:
    grad: bfloat16 by=a by=b empty float16 float32 float32+a.csr2+b.csr2 float32+a.csr2+b.dense2 float32+a.row_sparse2+b.dense2 float32+a.row_sparse2+b.dense2+unlike float32+a.row_sparse2+b.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    lacks: 5450d1
    output: bfloat16 by=a by=b empty float16 float32 float32+a.csr2+b.csr2 float32+a.csr2+b.dense2 float32+a.row_sparse2+b.dense2 float32+a.row_sparse2+b.dense2+unlike float32+a.row_sparse2+b.row_sparse2 float64 forward_mode=true int32 int64 int8 into=a into=b into=new layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  asin:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  asinh:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  atan:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  atan2:
    grad: by=a by=b empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a
    lacks: 1ad1c5 6cb4de
    output: by=a by=b empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a
  atanh:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  ceil:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  clip:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 max min rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 max min rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 int32 int64 int8 layout=expanded layout=strided max min rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  copysign:
    grad output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=1 rank=2 rank=3
    lacks: 428ab0
  cos:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  cosh:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  divide:
    grad: bfloat16 by=a by=b empty float16 float32 float32+a.csr2+b.csr2 float32+a.csr2+b.dense2 float32+a.csr2+b.dense2+unlike float32+a.row_sparse2+b.dense2 float32+a.row_sparse2+b.dense2+unlike float32+a.row_sparse2+b.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    lacks: 3441fe
    output: bfloat16 by=a by=b empty float16 float32 float32+a.csr2+b.csr2 float32+a.csr2+b.dense2 float32+a.csr2+b.dense2+unlike float32+a.row_sparse2+b.dense2 float32+a.row_sparse2+b.dense2+unlike float32+a.row_sparse2+b.row_sparse2 float64 forward_mode=true into=a into=b into=new layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
  elu:
    grad: alpha bfloat16 by=x empty float16 float16+x.csr2 float16+x.row_sparse2 float16+x.row_sparse3 float32 float32+x.csr2 float32+x.row_sparse2 float32+x.row_sparse3 float64 float64+x.csr2 float64+x.row_sparse2 float64+x.row_sparse3 forward_mode=true layout=channels_last rank=0 rank=1 rank=2 rank=3 rank=4
    lacks: f0a8e5
    output: alpha bfloat16 by=x empty float16 float16+x.csr2 float16+x.row_sparse2 float16+x.row_sparse3 float32 float32+x.csr2 float32+x.row_sparse2 float32+x.row_sparse3 float64 float64+x.csr2 float64+x.row_sparse2 float64+x.row_sparse3 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  erf:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    lacks: a25eb1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  erfinv:
    grad output: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    lacks: 1a24e7
  exp:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  expm1:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  floor:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  gelu:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    lacks: f0a8e5
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  hardsigmoid:
    grad: by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    lacks: 99fe54 b77dfa
    output: by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  hardtanh:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 max_val min_val rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 layout=expanded layout=strided max_val min_val rank=0 rank=1 rank=2 rank=3 rank=4
  hypot:
    grad: bfloat16 by=a by=b empty float16 float32 float32+a.csr2+b.csr2 float32+a.csr2+b.dense2 float32+a.csr2+b.dense2+unlike float32+a.row_sparse2+b.dense2 float32+a.row_sparse2+b.dense2+unlike float32+a.row_sparse2+b.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a
    lacks: 5d76bf
    output: bfloat16 by=a by=b empty float16 float32 float32+a.csr2+b.csr2 float32+a.csr2+b.dense2 float32+a.csr2+b.dense2+unlike float32+a.row_sparse2+b.dense2 float32+a.row_sparse2+b.dense2+unlike float32+a.row_sparse2+b.row_sparse2 float64 forward_mode=true into=a into=b into=new layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a
  ldexp:
    grad output: bfloat16+int64 by=a float16+int64 float32+int32 float32+int64 float64+int64 rank=1
    lacks: fcf229
  leaky_relu:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 negative_slope rank=0 rank=1 rank=2 rank=3
    lacks: f0a8e5
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 layout=expanded layout=strided negative_slope rank=0 rank=1 rank=2 rank=3 rank=4
  lgamma:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    lacks: 6c377a
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  log:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  log10:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  log1p:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  log2:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  maximum:
    grad: bfloat16 by=a by=b empty float16 float32 float32+a.csr2+b.csr2 float32+a.csr2+b.dense2 float32+a.csr2+b.dense2+unlike float32+a.row_sparse2+b.dense2 float32+a.row_sparse2+b.dense2+unlike float32+a.row_sparse2+b.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    lacks: 1fd293 bf8051
    output: bfloat16 by=a by=b empty float16 float32 float32+a.csr2+b.csr2 float32+a.csr2+b.dense2 float32+a.csr2+b.dense2+unlike float32+a.row_sparse2+b.dense2 float32+a.row_sparse2+b.dense2+unlike float32+a.row_sparse2+b.row_sparse2 float64 forward_mode=true int32 int64 int8 into=a into=b into=new layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  minimum:
    grad: bfloat16 by=a by=b empty float16 float32 float32+a.csr2+b.csr2 float32+a.csr2+b.dense2 float32+a.csr2+b.dense2+unlike float32+a.row_sparse2+b.dense2 float32+a.row_sparse2+b.dense2+unlike float32+a.row_sparse2+b.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    lacks: 320f47 689dde
    output: bfloat16 by=a by=b empty float16 float32 float32+a.csr2+b.csr2 float32+a.csr2+b.dense2 float32+a.csr2+b.dense2+unlike float32+a.row_sparse2+b.dense2 float32+a.row_sparse2+b.dense2+unlike float32+a.row_sparse2+b.row_sparse2 float64 forward_mode=true int32 int64 int8 into=a into=b into=new layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  multiply:
    grad: bfloat16 by=a by=b empty float16 float32 float32+a.csr2+b.csr2 float32+a.csr2+b.dense2 float32+a.csr2+b.dense2+unlike float32+a.row_sparse2+b.dense2 float32+a.row_sparse2+b.dense2+unlike float32+a.row_sparse2+b.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    lacks: c7bf0f e1fe1a
    output: bfloat16 by=a by=b empty float16 float32 float32+a.csr2+b.csr2 float32+a.csr2+b.dense2 float32+a.csr2+b.dense2+unlike float32+a.row_sparse2+b.dense2 float32+a.row_sparse2+b.dense2+unlike float32+a.row_sparse2+b.row_sparse2 float64 forward_mode=true int32 int64 int8 into=a into=b into=new layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  nan_to_num:
    grad: by=x empty float16 float32 float64 nan neginf posinf rank=0 rank=1 rank=3
    lacks: 3381d4
    output: bfloat16 by=x empty float16 float32 float64 int64 nan neginf posinf rank=0 rank=1 rank=3
  negative:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  pow:
    grad: bfloat16 by=a by=b empty float16 float32 float32+a.csr2+b.csr2 float32+a.csr2+b.dense2 float32+a.csr2+b.dense2+unlike float32+a.row_sparse2+b.dense2 float32+a.row_sparse2+b.dense2+unlike float32+a.row_sparse2+b.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    lacks: '180654'
    output: bfloat16 by=a by=b empty float16 float32 float32+a.csr2+b.csr2 float32+a.csr2+b.dense2 float32+a.csr2+b.dense2+unlike float32+a.row_sparse2+b.dense2 float32+a.row_sparse2+b.dense2+unlike float32+a.row_sparse2+b.row_sparse2 float64 forward_mode=true int32 int64 into=a into=b into=new layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
  prelu:
    grad: by=weight by=x empty float16 float32 float32+x.row_sparse4+weight.dense1+unlike float64 forward_mode=true rank=1 rank=2 rank=3 rank=4 rank=5
    lacks: b77dfa f0a8e5
    output: by=weight by=x empty float16 float32 float32+x.row_sparse4+weight.dense1+unlike float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=1 rank=2 rank=3 rank=4 rank=5
  reciprocal:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  relu:
    grad: bfloat16 by=x float16 float16+x.csr2 float16+x.row_sparse2 float16+x.row_sparse3 float32 float32+x.csr2 float32+x.row_sparse2 float32+x.row_sparse3 float64 float64+x.csr2 float64+x.row_sparse2 float64+x.row_sparse3 forward_mode=true layout=channels_last rank=0 rank=1 rank=2 rank=3 rank=4
    lacks: 40f8e5 54a995 8c580e dbaca5 e8c2d6
    output: bfloat16 by=x float16 float16+x.csr2 float16+x.row_sparse2 float16+x.row_sparse3 float32 float32+x.csr2 float32+x.row_sparse2 float32+x.row_sparse3 float64 float64+x.csr2 float64+x.row_sparse2 float64+x.row_sparse3 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  relu6:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  remainder:
    grad: bfloat16 by=a by=b empty float16 float32 float32+a.csr2+b.csr2 float32+a.csr2+b.dense2 float32+a.csr2+b.dense2+unlike float32+a.row_sparse2+b.dense2 float32+a.row_sparse2+b.dense2+unlike float32+a.row_sparse2+b.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    lacks: cdb41f
    output: bfloat16 by=a by=b empty float16 float32 float32+a.csr2+b.csr2 float32+a.csr2+b.dense2 float32+a.csr2+b.dense2+unlike float32+a.row_sparse2+b.dense2 float32+a.row_sparse2+b.dense2+unlike float32+a.row_sparse2+b.row_sparse2 float64 forward_mode=true int32 int64 int8 into=a into=b into=new layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  round:
    grad: bfloat16 by=x decimals empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 rank=1
    output: bfloat16 by=x decimals empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  rsqrt:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  selu:
    grad: by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    lacks: b77dfa f0a8e5
    output: by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  sigmoid:
    grad: bfloat16 by=x float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2
    lacks: 8c580e
    output: bfloat16 by=x float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=4
  sign:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 rank=0 rank=1 rank=2 rank=3
    lacks: ef672c
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  silu:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    lacks: 085617
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  sin:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  sinh:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  softplus:
    grad: bfloat16 by=x float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2
    lacks: 8c580e
    output: bfloat16 by=x float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=4
  softsign:
    grad: by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    lacks: 8c580e b77dfa
    output: by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  sqrt:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  square:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true int32 int64 int8 into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  subtract:
    grad: bfloat16 by=a by=b empty float16 float32 float32+a.csr2+b.csr2 float32+a.csr2+b.dense2 float32+a.row_sparse2+b.dense2 float32+a.row_sparse2+b.dense2+unlike float32+a.row_sparse2+b.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    output: bfloat16 by=a by=b empty float16 float32 float32+a.csr2+b.csr2 float32+a.csr2+b.dense2 float32+a.row_sparse2+b.dense2 float32+a.row_sparse2+b.dense2+unlike float32+a.row_sparse2+b.row_sparse2 float64 forward_mode=true int32 int64 int8 into=a into=b into=new layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  tan:
    grad: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  tanh:
    grad: bfloat16 by=x float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2
    lacks: 8c580e
    output: bfloat16 by=x float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=4
  trunc:
    grad output: bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 rank=0 rank=1 rank=2 rank=3
    grad2: by=x float32 float64 rank=1
  where:
    grad: bfloat16+bool bool+float16 bool+float32 bool+float64 by=a by=b empty rank=0 rank=1 rank=2 rank=3
    grad2: bool+float32 bool+float64 by=a by=b rank=1 rank=2
    output: bfloat16+bool bool+float16 bool+float32 bool+float64 bool+int64 by=a by=b empty layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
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
      443144de 4b1d0df0
      4c86e487 4d986261 4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0
  abs/ordinary:
    grad:x y: 4d986261
  abs/whole-numbers:
    y: 91252234 aacca034 d4004c95
  acos/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1bcfbfc7 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 8def21eb 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e e89f2b6b edde0667 feed4dc1
    grad:x y: |
      01a9a4aa 04532fce 051d11e3 06f66993 075253e3 088790e9 09391410
      10cea258
      12122547 14474141 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3040e860
      30aae69b 33561748
      34a6937d 3a1b6ccd 443144de 448c8cb9 4c86e487 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 693eb357 71611e59 79ffaf24 7af34660
      7b8abfd2 7d968e96 7ec2249f 8145d88a 839be38b 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 b0411059 bc500022 bdff00a4 be46938c bfebacb0
      c2e23aaf c4eee051 cb7cadba ce384dda d18417ba d761453c d900ceb0
      e619ddd2 e6d14cc0
      e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fb7308b7 fda3d7cf
    y: 2cc7ea28 59cc2014 a3ad748f decca484
  acos/ordinary:
    grad:x y: '33561748'
  acosh/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 11bac580
      1caf7662 1d545b7e 1d731485 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 8453a922 87a7cc9a 91bec68a 92769839 a45947a6 b182a319 b85fbfc0
      ccaaeb36 d48855c3 de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667
    grad:x y: |
      01a9a4aa 051d11e3 064a75e0
      06f66993 075253e3 088790e9 08ce9c8e 09391410
      0cf16953 10cea258
      1423629b 14474141 1a20ac65 1a778fe1 1aadf309 1ad661a5 1aee076f 1c7e6c50
      1e637eb9 211d9169 24b4b882 25f58077 27bb356e 296df4f4 29f3a29a 2b9ebaca 2c299f98
      2ef9d6a7 34a6937d 3a1b6ccd 443144de 4c86e487 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 78431ef8
      7d968e96 7ec2249f 8145d88a 84eef4c9 875fcceb 877f4cd9 885ce366 90f49e27 91b809de 92d4a8ae 97c780e6 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a47098d6 a588bf78
      a81361ca a9160673 a9f44c5e aa1fe480
      aa859f6a aab4e7b2 af7846dc b0411059 b052859d b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c07d19ff c1627f8e c2e23aaf c5b9400f c710f5f8
      ce384dda d18417ba d4bae891 d8835198
      d900ceb0
      de5edc06 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fb78bc73 fda3d7cf feed4dc1
    y: 6fc63815 71611e59 80f22d52 8aded015 91338df8 d761453c e9a50f48
  acosh/ordinary:
    grad:x y: f0b6443c
  add/edge:
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb fe182b60
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 10648a75 165fb633 16f08f41 191b15ee 198adf3f 1ba99db2 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5b539080
      5c3ee199 606ec8cb 637d5c8d 64bf1292 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      70bc5b9d 7548cc93 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 934352d6 93ba8700
      94cddda6 955f3384 956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      cb91fd63 cdd9808c d5baff12 d83b5e8f dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 f129c3b2 f3999f6b
    grad:a y: 2bb8cb5c 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 1a84a377 44b17f1a 615a939b 822522a8 d1c5df50 f28a03b6
  add/ordinary:
    grad:a grad:b y: 191b15ee
  add/shapes-do-not-broadcast:
    call: be5cecd5
  add/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
  asin/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1bcfbfc7 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 8def21eb 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e e89f2b6b edde0667 feed4dc1
    grad:x y: |
      01a9a4aa 04532fce 051d11e3 06f66993 075253e3 088790e9 09391410
      10cea258
      12122547 14474141 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3040e860
      30aae69b 33561748
      34a6937d 3a1b6ccd 443144de 448c8cb9 4c86e487 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 693eb357 71611e59 79ffaf24 7af34660
      7b8abfd2 7d968e96 7ec2249f 8145d88a 839be38b 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 b0411059 bc500022 bdff00a4 be46938c bfebacb0
      c2e23aaf c4eee051 cb7cadba ce384dda d18417ba d761453c d900ceb0
      e619ddd2 e6d14cc0
      e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fb7308b7 fda3d7cf
    y: 2cc7ea28 59cc2014 a3ad748f decca484
  asin/ordinary:
    grad:x y: '33561748'
  asinh/edge:
    grad2:x grad:x y: 032d1735 1d731485 3dbe939f 5e2560cf
    grad:x y: |
      01a9a4aa 0501bf34 051d11e3 06f66993 075253e3 07714f1b 07d19558
      088790e9 09391410
      0a369a37 0bf152d8
      0cf16953 10cea258
      11bac580
      14474141 19466abb 1a20ac65 1a778fe1 1aadf309 1ad661a5 1aee076f 1c7e6c50
      1caf7662 1d545b7e 1e637eb9 1ff4148f 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3201fb00
      34a6937d 39229b81 3a1b6ccd 43906630
      443144de 4a1cdda4 4b1d0df0
      4c86e487 4d6a14a9 4d986261 4ec3d6b7 4fcef0fb 56763404 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 7146294e 71611e59 775fa8a0
      78431ef8
      7d968e96 7ec2249f 7fabeed7 8145d88a 8453a922 86637ed6 875fcceb 877f4cd9 87a7cc9a 885ce366 8aded015 90f49e27 91b809de 91bec68a 92769839 97c780e6 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a588bf78
      a9160673 aa1fe480
      aab4e7b2 acac04e9 af7846dc b0411059 b052859d b182a319 b31ef67c b85fbfc0
      bc500022 bdff00a4 bfebacb0
      c2e23aaf c5b9400f ccaaeb36 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      d900ceb0
      d99889c2 de3dbf81 dfce8289 e0eb8739 e4172b8d e6fccd9e e9baf356 e9c07a48
      eaf42336 edde0667 edfa449f f808d51e f87e888c fda3d7cf feed4dc1
    y: 30818dd0 4e8d3dc0 ea694fbf f4f656fa
  asinh/jax-40634:
    grad:x y: 16843f2f
  asinh/ordinary:
    grad:x y: 4d986261
  atan/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 07d19558
      0cf16953 11bac580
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
      443144de 4b1d0df0
      4c86e487 4d986261 4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0 ea694fbf f4f656fa
  atan/ordinary:
    grad:x y: 4d986261
  atan2/edge:
    grad:a grad:b y: |
      02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 10f46e59 11b8ef41 120ce70a 15d5e006 16f08f41 191b15ee 198adf3f 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 267b6732 27485c14 27a1fca0
      282c49f3 29e518e2 2a0fcd56 2b771c53 2c07a16d 2de76c21 301102d3 33ce5f82 3457113b 34d81543 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      43df086c 4400614e 44e82bae 4539b5a1 45888010
      48ce9b85 49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5ab9039f 5ae0784f 5be7af47 5c3ee199 5df10077 606ec8cb 652c5613 6917ae7b 6a120507 6d613385 6e76c5e8
      6f954418
      7548cc93 75eab4f5 7cd7d5a3 7fbbe873 81697f59 819cf2c7 83c6bee7 865d7000
      87e14b68
      89613320
      8a5f9180
      8d711f07 8fedff66 9055b55b 908022a3 934352d6 93ba8700
      956b12ca 966fe082 97136b1f 9a7863c9 9c62025d 9fddd271 a282a1fe a579ee49 a95cc296 aa61344c aa65d3c6 b19273be b2ba18be b2f5ca39 b423b7d9 b7a5caca b9a6f756 bc0e903c bc97bc3d beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 cb91fd63 cdd9808c ce4b79af d14a03dd d45ffe8b d5baff12 d5dfeb78
      d6e3e386 e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ef0d99f5 ef6e41d4 f129c3b2 f792b6cb fe182b60
    grad:a y: 24b4621a 2bb8cb5c 35a058e2 64bf1292 79680830 d089c4bf ed491ed4
    grad:b y: 165fb633 28e98ac2 41072db5 76eaacc7 877adea9 89ca1e96
    y: 70bc5b9d 7b2d819d 80b2231c 822522a8 bca18d1f f28a03b6
  atan2/ordinary:
    grad:a grad:b y: 191b15ee
  atan2/shapes-do-not-broadcast:
    call: be5cecd5
  atan2/tails:
    grad:a grad:b y: |
      09f83798
      207fb503 23073bb7 2d5bc949 4abbd4a6 6fcbebdd 720be5e2 819c829a 865d7000
      b25f8fc1 bc3568ca c10d9fb0
      f121b95c
  atanh/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1bcfbfc7 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 8def21eb 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e e89f2b6b edde0667 feed4dc1
    grad:x y: |
      01a9a4aa 04532fce 051d11e3 06f66993 075253e3 088790e9 09391410
      10cea258
      12122547 14474141 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3040e860
      30aae69b 33561748
      34a6937d 3a1b6ccd 443144de 448c8cb9 4c86e487 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 693eb357 71611e59 79ffaf24 7af34660
      7b8abfd2 7d968e96 7ec2249f 8145d88a 839be38b 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 b0411059 bc500022 bdff00a4 be46938c bfebacb0
      c2e23aaf c4eee051 cb7cadba ce384dda d18417ba d761453c d900ceb0
      e619ddd2 e6d14cc0
      e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fb7308b7 fda3d7cf
    y: 2cc7ea28 59cc2014 a3ad748f decca484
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
      443144de 4b1d0df0
      4c86e487 4d986261 4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0
  ceil/last-fractions:
    grad:x y: 08692915 13eb4f82
  ceil/ordinary:
    grad:x y: 4d986261
  ceil/whole-numbers:
    y: 91252234 aacca034 d4004c95
  clip/edge:
    grad2:x grad:x y: |
      04e45f59 0706bcd5 0f29aa42 1fcf8e18
      2ad1e72b 2aedffd4 36809837 656e580b 7bb634bc 7f9e0298
      8265fea2 84e83595 bbfebdb1 c3db6b3f e4063033 ee95e71d
    grad:x: a0d67e3d
    grad:x y: |
      09907fee 0dd73c95 0e711d12 17440898
      19d76fe8
      1b17c7e2 2074cc5a 22ddc2e8
      25677ece 25bebd03 26db21b6 38a5f614 3997c3c6 3cfaebf5 4199ff6a 449bd20d 4baad834 53a1fc18
      56aa6c88
      56b4311a 5df75444 626ffea8
      64b45767 681903db 6b67f4f1 6d74d67f 6faa71a1 78b06e61 7a634e7b 7bb5417a 82daedc5 84ea9bdb 851d80ff 88fbbc46 8eee1453 90f8553f 92e98f72 932c8727 97a51302 99a23168
      9c6c7242 9edf1ca3 a010b57e a0d0abed a76a18ab ac0452a6 b34759e7 b3dba68c b79c3dcc c49cc726 caa5dc50
      cd19755d cec765cc d40777a8
      d6a16a87 d79f556a d801866b d9687ff4 e0984a34 e3971ed7 e9d0d5fe eb85dc08
      ebd8c55b f0a0e1db f0db045a f57a29b2 f88d56e6 fef6cee8
    y: 006225ff 944c34ab
  clip/inexact-attribute:
    grad:x: 7f69f217 e543ff44
    grad:x y: 648b6c47 82378eb3
  clip/one-bound:
    grad:x y: 15d5ff0b 3a460d0b 51f23ba7 b29e0bbe b89e0bf3 ca1c0a62 ce12fff2 eccab423
  clip/one-whole-bound:
    y: 66f4be14
  clip/ordinary:
    grad:x y: 4199ff6a
  clip/whole-numbers:
    y: 08accad0 5176c218 5f902cf8 c43e4df1
  copysign/broadcast:
    grad:a grad:b y: 81697f59
  copysign/edge:
    grad:a grad:b: 0707c98d 198adf3f bf674630 e314f3a3
    grad:a grad:b y: |
      02d4bb9e 0b8f9d3f 120ce70a 1d00717b 2de76c21 36d1116d 45deac4b 4cdabfaa 60bd1d48
      659eb1e1 6f954418
      78d65239 7b00efd1 8fedff66 9dd22685 a282a1fe c41b6737 ce4b79af f792b6cb f8bbc450
    grad:b: 3466c32b
  copysign/empty:
    grad:a grad:b y: d5c017c9
  copysign/forms:
    grad:a grad:b y: a13cb880 f8362741
  copysign/ordinary:
    grad:a grad:b y: 5e46e93a 659eb1e1 9694f88f fd5bb380
  cos/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 07d19558
      0cf16953 11bac580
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
      443144de 4b1d0df0
      4c86e487 4d986261 4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0 ea694fbf f4f656fa
  cos/ordinary:
    grad:x y: 4d986261
  cosh/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 07d19558
      0cf16953 11bac580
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
      443144de 4b1d0df0
      4c86e487 4d986261 4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0 ea694fbf f4f656fa
  cosh/ordinary:
    grad:x y: 4d986261
  divide/edge:
    grad:a grad:b: d317ac5f
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 10648a75 10f46e59 11b8ef41 120ce70a 15d5e006 165fb633 16f08f41 191b15ee 198adf3f 1ba99db2 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      282c49f3 28e98ac2 29e518e2 2a0fcd56 2b771c53 2c07a16d 2de76c21 301102d3 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      48ce9b85 49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5ab9039f 5ae0784f 5b539080
      5be7af47 5c3ee199 5df10077 606ec8cb 637d5c8d 64bf1292 652c5613 6917ae7b 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      6f954418
      7548cc93 75eab4f5 76eaacc7 79680830
      7cd7d5a3 7fbbe873 81697f59 819cf2c7 83c6bee7 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 908022a3 934352d6 93ba8700
      94cddda6 955f3384 956b12ca 966fe082 97136b1f 9a7863c9 9c62025d 9fddd271 a282a1fe a579ee49 a95cc296 aa61344c aa65d3c6 b19273be b2ba18be b2f5ca39 b423b7d9 b7a5caca b9a6f756 bc0e903c beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      cb91fd63 cdd9808c ce4b79af d14a03dd d45ffe8b d5baff12 d5dfeb78
      d6e3e386 d83b5e8f dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 ef6e41d4 f129c3b2 f3999f6b f792b6cb fe182b60
    grad:a y: |
      2bb8cb5c 2bd706dd 6493eeda 70bc5b9d 71f66f25 7b2d819d 80b2231c 897b12d6 b10d7c22 bc97bc3d bca18d1f d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 1a84a377 44b17f1a 615a939b 822522a8 d1c5df50 f28a03b6
  divide/ordinary:
    grad:a grad:b y: 191b15ee
  divide/shapes-do-not-broadcast:
    call: be5cecd5
  elu/attribute:
    grad:x y: 1afb81b3 3d3f839b c1dde731 f43ee88b
  elu/edge:
    grad:x: 11bac580 885ce366 91bec68a 97c780e6 e6fccd9e
    grad:x y: |
      0031daa2 01a9a4aa 032d1735 0501bf34 051d11e3 06f66993 075253e3 07714f1b 088790e9 09391410
      0cf16953 10cea258
      14474141 1a20ac65 1a778fe1 1aadf309 1ad661a5 1aee076f 1c7e6c50
      1d545b7e 1d731485 1e637eb9 1ed080b6 1ff4148f 24b4b882 25f58077 27bb356e 28e4939b 29f3a29a 2b9ebaca 2bb0d7c2 2ef9d6a7 34a6937d 39229b81 3a1b6ccd 3dbe939f 443144de 4a533027 4be1b65d 4c86e487 4d6a14a9 4fcef0fb 52c572eb 56763404 581fd890
      5d445611 5e2560cf 60e831d7 644c09f2 6657059a 68b2b882 7146294e 71611e59 71e1de37 73e7f685 75054f87 7726df8e 78431ef8
      7d968e96 7ec2249f 8011b24c 8145d88a 8453a922 875fcceb 877f4cd9 87a7cc9a 8adc1c0f 8aded015 90f49e27 91b809de 92769839 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a47098d6 a588bf78
      a9160673 aa1fe480
      aab4e7b2 ac988347 af7846dc b033c247 b0411059 b052859d b182a319 bc500022 bce1b7ee bdff00a4 bfebacb0
      c2e23aaf c5b9400f ccaaeb36 ce384dda cfaa048d d18417ba d48855c3 d4bae891 d761453c d8835198
      d900ceb0
      de3dbf81 def4abf6 e0eb8739 e3fa80c1 e9baf356 e9bd7499 e9c07a48
      eaf42336 ec4ed4fa edde0667 f808d51e f87e888c fda3d7cf feed4dc1
    y: 1caf7662 5ead85b3 a0ef74c1 a45947a6 b28408c0 b85fbfc0 d9e16598 e4172b8d
  elu/inexact-attribute:
    grad:x y: 1261222f
  elu/nan-everywhere:
    grad:x y: |
      01a9a4aa 088790e9 1b19f00b 2ef9d6a7 7ffc37be 83a33b71 a47098d6 ac903213 d371c2e4 d46509c4 d530df58
      e747e8fa
  elu/nan-in-tensor:
    grad:x y: |
      146f3d88
      1771274a 1c7ad6b6 274e9e81 27d11ce1 37fb87cb 3836d16c 56f6e918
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
    y: 02577fe2
  elu/sparse:
    grad:x y: |
      0c502862 1c9d3098
      3c528f5d 484f2532 74bafdd5 a050af18
      bd5e8624 cdde28bb d5cb6ea6
  elu/torch-195075:
    grad:x y: a47098d6
  erf/edge:
    grad:x y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 06f66993 075253e3 07d19558
      088790e9 09391410
      0a369a37 0bf152d8
      0cf16953 10cea258
      11bac580
      14474141 19466abb 1a20ac65 1a778fe1 1aee076f 1c7e6c50
      1e637eb9 1ff4148f 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 39229b81 3a1b6ccd 43906630
      443144de 4a1cdda4 4b1d0df0
      4c86e487 4d986261 4ec3d6b7 4fcef0fb 56763404 581fd890
      5d445611 5e2560cf 6657059a 6b663250
      7099e196 7146294e 71611e59 775fa8a0
      78431ef8
      7d968e96 7ec2249f 7fabeed7 8145d88a 8453a922 86637ed6 875fcceb 877f4cd9 885ce366 8aded015 90f49e27 91b809de 91bec68a 92769839 97c780e6 99fe0c0c 9f03cd7f 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a9160673 aa1fe480
      aab4e7b2 acac04e9 af7846dc b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf c5b9400f ccaaeb36 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      d900ceb0
      d99889c2 de3dbf81 dfce8289 e6fccd9e e9baf356 e9c07a48
      eaf42336 edde0667 f808d51e f87e888c
    y: |
      07714f1b 1aadf309 1ad661a5 1caf7662 1d545b7e 1d731485 30818dd0
      3201fb00
      3dbe939f 4d6a14a9 4e8d3dc0
      68b2b882 87a7cc9a 9abd6ae7 a588bf78
      b052859d b182a319 b85fbfc0
      e0eb8739 e4172b8d ea694fbf edfa449f f4f656fa fda3d7cf feed4dc1
  erf/ordinary:
    grad:x y: 4d986261
  erf/tensorflow-124773:
    grad:x y: f5faded9
  erfinv/edge:
    grad:x y: |
      032d1735 0501bf34 1134fec3 1e637eb9 5e2560cf 7d968e96 822db313 85a94353 97e83c49 99fe0c0c a47098d6 a5a3e691 afe0660f d48855c3 d8835198
      de3dbf81
  erfinv/ends:
    grad:x y: 5c8d41a7 b32c3bc8 f682d724
    y: 141b5497 ebdd79eb
  erfinv/grid:
    grad:x y: fa4d2e2a
    y: 770bd613
  erfinv/jvp:
    grad:x y: a7ec2ca2
  erfinv/ordinary:
    grad:x y: 25e22e66 5dddc706 822db313
    y: 5342502b
  exp/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 07d19558
      0cf16953 11bac580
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
      443144de 4b1d0df0
      4c86e487 4d986261 4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0 ea694fbf f4f656fa
  exp/ordinary:
    grad:x y: 4d986261
  expm1/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 07d19558
      0cf16953 11bac580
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
      443144de 4b1d0df0
      4c86e487 4d986261 4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0 ea694fbf f4f656fa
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
      443144de 4b1d0df0
      4c86e487 4d986261 4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0
  floor/last-fractions:
    grad:x y: 08692915 13eb4f82
  floor/ordinary:
    grad:x y: 4d986261
  floor/whole-numbers:
    y: 91252234 aacca034 d4004c95
  gelu/edge:
    grad:x: 1aadf309 4d6a14a9 7d968e96 91b809de e9baf356 e9c07a48 f87e888c fda3d7cf
    grad:x y: |
      01a9a4aa 032d1735 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0cf16953 0d449bf6 10cea258
      11bac580
      14474141 15b2189a 15f9f0a2 1a20ac65 1a778fe1 1aee076f 1c7e6c50
      1d731485 1e637eb9 1ff4148f 235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 39229b81 3a1b6ccd 3dbe939f 3fcfbb40
      443144de 453bdf86 4c86e487 4fcef0fb 5376ae34 5d445611 5e2560cf 6657059a 68b2b882 6b4814c1 6dd7ddeb 7146294e 78431ef8
      7ec2249f 8145d88a 8453a922 875fcceb 877f4cd9 885ce366 8aded015 90f49e27 91bec68a 92769839 96cdc28e 97c780e6 99fe0c0c 9f03cd7f 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a45947a6 a47098d6 a9160673 aa1fe480
      aab4e7b2 af7846dc b0411059 b052859d bc23f68c bc500022 bdff00a4 bfebacb0
      c2e23aaf c5b9400f ccaaeb36 d18417ba d48855c3 d4bae891 d761453c d8835198
      d900ceb0
      dd7b0460
      de3dbf81 e5a81e84 e6fccd9e eaf42336 f808d51e fc728b50
      fe0b867d feed4dc1
    y: 11dae5f2 4fde3823 5ef3a8db 9bcdd96b
  gelu/ordinary:
    grad:x y: 0d449bf6
  gelu/paddle-79461:
    grad:x y: efb9975c
  gelu/torch-185770:
    grad:x y: 8b884762
  hardsigmoid/edge:
    grad:x y: |
      01a9a4aa 032d1735 03aa47b2 0501bf34 051d11e3 075253e3 088790e9 09391410
      09731288
      0cf16953 10cea258
      11bac580
      1a20ac65 1aadf309 1aee076f 1c7e6c50
      1caf7662 1e637eb9 1ff4148f 200b2c1c 23f798c7 24b4b882 27bb356e 29f3a29a 2b9ebaca 2c76b395 39229b81 443144de 4c86e487 4fcef0fb 56763404 567b3a59 581fd890
      5d445611 5e2560cf 5fe11f9e 7016656a 7146294e 71611e59 758fa94f 78431ef8
      7d968e96 7ee2926a 8453a922 875fcceb 877f4cd9 885ce366 91b809de 91bec68a 92769839 9870b5b0
      99fe0c0c 9f03cd7f 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a9160673 aa1fe480
      aab4e7b2 af7846dc b0411059 b052859d b85fbfc0
      bdff00a4 be8edf87 c5b9400f ccaaeb36 ce0967f6 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 e0a25f4e e21313dd e6fccd9e e81b6422 e9c07a48
      eaf42336 edde0667 f808d51e f87e888c feed4dc1 ff91c88d
    y: |
      1d731485 21fa737e 3dbe939f 4d6a14a9 68b2b882 8cad2648
      a8ef0fbb f245bd5e fda3d7cf
  hardsigmoid/ordinary:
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
      200b2c1c 23f798c7 24b4b882 27bb356e 29f3a29a 2b9ebaca 2c76b395 2ef9d6a7 34a6937d 3a7d4e29 3e76e61a 443144de 4c86e487 4f6af33f 567b3a59 581fd890
      5d445611 5fe11f9e 5ff6cc63 68b2b882 7016656a 71611e59 758fa94f 7d968e96 7ec2249f 7ee2926a 7fbb3500
      8145d88a 885ce366 8aded015 91b809de 97c780e6 9870b5b0
      99fe0c0c 9b175e10
      9fcaa2e1 a1f8a17a a47098d6 ae75189b b0411059 bc500022 bdff00a4 c2e23aaf ce0967f6 ce384dda d18417ba d761453c d900ceb0
      e0a25f4e e21313dd e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf ff91c88d
    y: 21fa737e 8cad2648
  hardtanh/inexact-attribute:
    grad:x: 73c540d2 e484abea
    grad:x y: 8324ae7d 9d30f7d5
  hardtanh/ordinary:
    grad:x y: 0d449bf6
  hypot/edge:
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 10648a75 10f46e59 11b8ef41 120ce70a 15d5e006 165fb633 16f08f41 191b15ee 198adf3f 1ba99db2 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      282c49f3 28e98ac2 29e518e2 2a0fcd56 2b771c53 2c07a16d 2de76c21 301102d3 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      48ce9b85 49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5ab9039f 5ae0784f 5b539080
      5be7af47 5c3ee199 5df10077 606ec8cb 637d5c8d 64bf1292 652c5613 6917ae7b 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      6f954418
      70bc5b9d 7548cc93 75eab4f5 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 81697f59 819cf2c7 83c6bee7 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 908022a3 934352d6 93ba8700
      94cddda6 955f3384 956b12ca 966fe082 97136b1f 9a7863c9 9c62025d 9fddd271 a282a1fe a579ee49 a95cc296 aa61344c aa65d3c6 b19273be b2ba18be b2f5ca39 b423b7d9 b7a5caca b9a6f756 bc0e903c bc97bc3d bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      cb91fd63 cdd9808c ce4b79af d14a03dd d317ac5f d45ffe8b d5baff12 d5dfeb78
      d6e3e386 d83b5e8f dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 ef6e41d4 f129c3b2 f3999f6b f792b6cb fe182b60
    grad:a y: 2bb8cb5c d089c4bf
    grad:b y: 41072db5
    y: 1a84a377 44b17f1a 615a939b 822522a8 d1c5df50 f28a03b6
  hypot/ordinary:
    grad:a grad:b y: 191b15ee
  hypot/shapes-do-not-broadcast:
    call: be5cecd5
  hypot/tails:
    grad:a grad:b y: |
      09f83798
      207fb503 23073bb7 2d5bc949 4abbd4a6 6fcbebdd 720be5e2 819c829a 865d7000
      b25f8fc1 bc3568ca c10d9fb0
      f121b95c
  ldexp/edge:
    grad:a y: 2d0ef5f4 756d1554 8a3f3cca b71b124a c28f375e e335b924 e5e04090 f63ff687
  ldexp/exponent-beyond-int32:
    y: 1e98381e
  ldexp/ordinary:
    grad:a y: 3446d767 46288c82 7cef61c2 8a3f3cca
  ldexp/positive-exponents:
    grad:a y: 2d28a8c2
  ldexp/power-out-of-range:
    y: 4fb018ca
  ldexp/torch-196680:
    grad:a y: 5f906741
  leaky_relu/edge:
    grad:x: 1e291b33 377a765c aa944ace ac80ba2d e10cab25 f7a01a50
    grad:x y: |
      00a56f66 04154d2c 061639c2 0a832226 17dcd22c 186d5199 19966774 1fffe268
      23e435cd 240d3796 299300a7 29fda7c1 2b5eadf9 2b62cedc 3129dcc6 32dbf8a7 38575fde 3e7b8a00
      408227cf 45033904 459cc828
      4b1ae1bd 4fc83524 5112fad1 626b9e6e 63430b4d 6cac31b6 6ddf2305 73ffa934 74d9eac4 83349fcd 83c3af74 850fbf5f 89f4d6cd 93d3f19d 940f0f9a 95ea987e 9996b9c8
      9bce0071 a1e0f4e2 a3808bd9 a496edc6 a62dc7a4 ad75f846 ae554650
      af41fe22 b6a40909 b7fb9893 b8f9f180
      bc22c7a6 c0545c71 c0ef2bb0
      c2c2da62 c70cc21d c8db8133 c9c45ab5 ce94db59 d06fe6f2 d0821158
      d0a645ab d0e4da66 d1935af6 d24485ef d27e01b6 e27d896a e4eb858a e558991e e5d179ec e5fd7301 ea78c61c effc25c9 f3e6f436 f51febbb fcba2da1
    y: 26851a59 76cbf061
  leaky_relu/inexact-attribute:
    grad:x y: 1ed080b6 52c572eb 8adc1c0f
  leaky_relu/ordinary:
    grad:x y: 0d449bf6
  lgamma/edge:
    grad:x y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 06f66993 075253e3 07714f1b 088790e9 08ce9c8e 09391410
      0cf16953 10cea258
      11bac580
      1423629b 14474141 1a20ac65 1a778fe1 1aee076f 1c7e6c50
      1d731485 1e637eb9 1ff4148f 24b4b882 25f58077 27bb356e 296df4f4 29f3a29a 2b9ebaca 2c299f98
      2ef9d6a7 34a6937d 39229b81 3a1b6ccd 3dbe939f 443144de 4c86e487 4d6a14a9 4fcef0fb 56763404 581fd890
      5e2560cf 6657059a 68b2b882 7146294e 78431ef8
      7d968e96 7ec2249f 8145d88a 84eef4c9 877f4cd9 885ce366 8aded015 90f49e27 91b809de 91bec68a 92d4a8ae 97c780e6 99fe0c0c 9f03cd7f 9fcaa2e1 a1f8a17a a47098d6 a588bf78
      a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 b0411059 b182a319 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c07d19ff c1627f8e c2e23aaf c5b9400f c710f5f8
      ccaaeb36 d18417ba d48855c3 d4bae891 d761453c d8835198
      d900ceb0
      de3dbf81 de5edc06 e0eb8739 e6fccd9e e9baf356 eac18452 eaf42336 edde0667 f0b6443c f808d51e f87e888c fb78bc73 fda3d7cf
    y: |
      064a75e0
      1aadf309 1ad661a5 1caf7662 1d545b7e 211d9169 5d445611 6fc63815 71611e59 80f22d52 8453a922 875fcceb 87a7cc9a 91338df8
      92769839 9abd6ae7 a45947a6 a9160673 af7846dc b052859d b85fbfc0
      ce384dda e4172b8d e9a50f48
      e9c07a48
      feed4dc1
  lgamma/ordinary:
    grad:x y: f0b6443c
  log/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 064a75e0
      07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 296df4f4 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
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
      5d445611 6657059a 68b2b882 71611e59 7d968e96 7ec2249f 8145d88a 84eef4c9 877f4cd9 885ce366 8aded015 90f49e27 91b809de 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 b0411059 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c07d19ff c1627f8e c2e23aaf c710f5f8
      ce384dda d18417ba d761453c d900ceb0
      de5edc06 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fda3d7cf
    y: 6fc63815 80f22d52 91338df8 e9a50f48
  log/ordinary:
    grad:x y: f0b6443c
  log10/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 064a75e0
      07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 296df4f4 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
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
      5d445611 6657059a 68b2b882 71611e59 7d968e96 7ec2249f 8145d88a 84eef4c9 877f4cd9 885ce366 8aded015 90f49e27 91b809de 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 b0411059 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c07d19ff c1627f8e c2e23aaf c710f5f8
      ce384dda d18417ba d761453c d900ceb0
      de5edc06 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fda3d7cf
    y: 6fc63815 80f22d52 91338df8 e9a50f48
  log10/ordinary:
    grad:x y: f0b6443c
  log1p/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 064a75e0
      07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 296df4f4 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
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
      5d445611 6657059a 68b2b882 71611e59 7d968e96 7ec2249f 8145d88a 84eef4c9 877f4cd9 885ce366 8aded015 90f49e27 91b809de 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 b0411059 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c07d19ff c1627f8e c2e23aaf c710f5f8
      ce384dda d18417ba d761453c d900ceb0
      de5edc06 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fda3d7cf
    y: 6fc63815 80f22d52 91338df8 e9a50f48
  log1p/ordinary:
    grad:x y: f0b6443c
  log2/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 064a75e0
      07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 296df4f4 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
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
      5d445611 6657059a 68b2b882 71611e59 7d968e96 7ec2249f 8145d88a 84eef4c9 877f4cd9 885ce366 8aded015 90f49e27 91b809de 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 b0411059 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c07d19ff c1627f8e c2e23aaf c710f5f8
      ce384dda d18417ba d761453c d900ceb0
      de5edc06 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fda3d7cf
    y: 6fc63815 80f22d52 91338df8 e9a50f48
  log2/ordinary:
    grad:x y: f0b6443c
  maximum/edge:
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 10648a75 10f46e59 11b8ef41 120ce70a 15d5e006 165fb633 16f08f41 191b15ee 198adf3f 1ba99db2 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      282c49f3 28e98ac2 29e518e2 2a0fcd56 2b771c53 2c07a16d 2de76c21 301102d3 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      48ce9b85 49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5ab9039f 5ae0784f 5b539080
      5be7af47 5c3ee199 5df10077 606ec8cb 637d5c8d 64bf1292 652c5613 6917ae7b 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      6f954418
      70bc5b9d 7548cc93 75eab4f5 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 81697f59 819cf2c7 83c6bee7 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 908022a3 934352d6 93ba8700
      94cddda6 955f3384 956b12ca 966fe082 97136b1f 9a7863c9 9c62025d 9fddd271 a282a1fe a579ee49 a95cc296 aa61344c aa65d3c6 b19273be b2ba18be b2f5ca39 b423b7d9 b7a5caca b9a6f756 bc0e903c bc97bc3d bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      cb91fd63 cdd9808c ce4b79af d14a03dd d317ac5f d45ffe8b d5baff12 d5dfeb78
      d6e3e386 d83b5e8f dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 ef6e41d4 f129c3b2 f3999f6b f792b6cb fe182b60
    grad:a y: 2bb8cb5c 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 1a84a377 44b17f1a 615a939b 822522a8 d1c5df50 f28a03b6
  maximum/ordinary:
    grad:a grad:b y: 191b15ee
  maximum/shapes-do-not-broadcast:
    call: be5cecd5
  maximum/ties-broadcast:
    grad:a grad:b y: 90120a0d 9951b364
  maximum/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
  minimum/edge:
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 10648a75 10f46e59 11b8ef41 120ce70a 15d5e006 165fb633 16f08f41 191b15ee 198adf3f 1ba99db2 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      282c49f3 28e98ac2 29e518e2 2a0fcd56 2b771c53 2c07a16d 2de76c21 301102d3 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      48ce9b85 49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5ab9039f 5ae0784f 5b539080
      5be7af47 5c3ee199 5df10077 606ec8cb 637d5c8d 64bf1292 652c5613 6917ae7b 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      6f954418
      70bc5b9d 7548cc93 75eab4f5 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 81697f59 819cf2c7 83c6bee7 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 908022a3 934352d6 93ba8700
      94cddda6 955f3384 956b12ca 966fe082 97136b1f 9a7863c9 9c62025d 9fddd271 a282a1fe a579ee49 a95cc296 aa61344c aa65d3c6 b19273be b2ba18be b2f5ca39 b423b7d9 b7a5caca b9a6f756 bc0e903c bc97bc3d bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      cb91fd63 cdd9808c ce4b79af d14a03dd d317ac5f d45ffe8b d5baff12 d5dfeb78
      d6e3e386 d83b5e8f dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 ef6e41d4 f129c3b2 f3999f6b f792b6cb fe182b60
    grad:a y: 2bb8cb5c 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 1a84a377 44b17f1a 615a939b 822522a8 d1c5df50 f28a03b6
  minimum/ordinary:
    grad:a grad:b y: 191b15ee
  minimum/shapes-do-not-broadcast:
    call: be5cecd5
  minimum/ties-broadcast:
    grad:a grad:b y: 90120a0d 9951b364
  minimum/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
  multiply/edge:
    grad:a grad:b: d317ac5f
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 10648a75 10f46e59 11b8ef41 120ce70a 15d5e006 165fb633 16f08f41 191b15ee 198adf3f 1ba99db2 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      282c49f3 28e98ac2 29e518e2 2a0fcd56 2b771c53 2c07a16d 2de76c21 301102d3 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      48ce9b85 49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5ab9039f 5ae0784f 5b539080
      5be7af47 5c3ee199 5df10077 606ec8cb 637d5c8d 64bf1292 652c5613 6917ae7b 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      6f954418
      70bc5b9d 7548cc93 75eab4f5 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 81697f59 819cf2c7 83c6bee7 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 908022a3 934352d6 93ba8700
      94cddda6 955f3384 956b12ca 966fe082 97136b1f 9a7863c9 9c62025d 9fddd271 a282a1fe a579ee49 a95cc296 aa61344c aa65d3c6 b19273be b2ba18be b2f5ca39 b423b7d9 b7a5caca b9a6f756 bc0e903c bc97bc3d bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      cb91fd63 cdd9808c ce4b79af d14a03dd d45ffe8b d5baff12 d5dfeb78
      d6e3e386 d83b5e8f dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 ef6e41d4 f129c3b2 f3999f6b f792b6cb fe182b60
    grad:a y: 2bb8cb5c 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 1a84a377 44b17f1a 615a939b 822522a8 d1c5df50 f28a03b6
  multiply/ordinary:
    grad:a grad:b y: 191b15ee
  multiply/shapes-do-not-broadcast:
    call: be5cecd5
  multiply/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
  nan_to_num/edge:
    grad:x y: 0a369a37 4a1cdda4 4d986261 6b663250 dfce8289
  nan_to_num/forms:
    grad:x y: 822db313
  nan_to_num/replaced:
    grad:x y: 3496c7e2 739bcbaf 79300109 88651774 b28f9303 f48faa08
  nan_to_num/whole:
    y: 57471fa9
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
      443144de 4b1d0df0
      4c86e487 4d986261 4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0
  negative/ordinary:
    grad:x y: 4d986261
  negative/whole-numbers:
    y: 525d306d 91252234 aacca034 d4004c95
  pow/constant-exponent:
    grad:a y: |
      021193b3 1772b074 408427d7 43d19a65 49704f48
      4cb5c82c 66bb3324 94cb2395 c51d5112 dd88f2e6 e2f3fdf3 e347a978
  pow/edge:
    grad:a grad:b y: |
      02d4bb9e 0358cb70
      03e5eb32 0a750def 0ee680cc 120ce70a 15136c05 16f08f41 19886cd2 198adf3f 1a711b28
      1de4482b 1eebe0f4 20541381 221f52e7 24b4621a 27485c14 27a1fca0
      28e98ac2 28fb18f3 29e518e2 2a0fcd56 2c07a16d 2c30e997 2d67b65b 2de76c21 3192f41d 34667c0e 35a058e2 35c91f44 3603d8ce 36bc32dc 3a1c46fe 3ab80d83 3acfde10
      3bf5260e 3c647b21 3d5c49dc 3e1e8961 3ff30fbc 43df086c 44e82bae 459a4394 460d741a 47ccdffb 48ce9b85 4949bac9 49975bfb 4cdabfaa 4d42c204 4e0bc59f 51f55ada 52c5ce6e 5353d04b 53b93b85 53d76b60
      5659e33a 5967ad0d 59910d4f 5adb6250
      5be7af47 6007a962 620990f6 64bf1292 652c5613 67915239 6a120507 6c044373 6e23117f 6e76c5e8
      6f954418
      6fcb5ccf 6fcbebdd 70bc5b9d 71fc81f1 720be5e2 7417e418
      7548cc93 78dca349 78fd1fb5 79680830
      79744bc9 7b2d819d 7d00180c 7fbbe873 80b2231c 819c829a 819cf2c7 82697439 83c6bee7 86c04d19 890fded6 89ca1e96 8ae7e5c3 8c743ad3 8cd03bc2 8d711f07 8f32553a 8fedff66 908022a3 91b2eb24 94995c3d 949b7ce6 955f3384 966fe082 97136b1f 98fa3e80
      9b419ec5 a011a228
      a09878dd a282a1fe a579ee49 a71fb99a a80f23ca a8d12dac a95cc296 a99d5185 aa1e5245 aa61344c adecd063 aefeab3a b25f8fc1 b2f5ca39 b423b7d9 b4e4796a b5d42698
      b5f1f54a b7a5caca b97ac946 b9a6f756 bb66c992 bbc715f8
      bc0e903c bc3568ca bca18d1f beadbb99 bf674630
      bf8301ef c1a42bc2 c3e10f64 c41b6737 c7e80e51 cbf4e56c cc2c1a56 cca65926 cd3e5ca7 cdd9808c ce4b79af ceae960b cfcf939b d16d49c1 d84462eb da459965 dcac59a8
      dd033025 dfc1a5af e3c92b1b e3f74b6d e657bffa e846e62d e9e57e93 ebffe4bc ecae44bd ed17e20e ed491ed4 f121b95c f129c3b2 f28b4b3f f311d309 f5f36931 fdfb0651 fed16d9c fed706a3
    grad:a y: |
      02d368ec 10f46e59 11b8ef41 136a45b9 2bd706dd 2e368900
      301102d3 4539b5a1 6493eeda 6b5781e5 71f66f25 8d390225 8ef7622c 934352d6 b10d7c22 b19273be d71a4669 e35ccc40
      e6cb92ff ed393748
      ef6e41d4 f792b6cb
    grad:b y: |
      17545511 1c938a06 2b771c53 33ce5f82 34827e82 90106cf4 9c6f20ac c6e644b0
      e314f3a3 f3999f6b
    y: 14a33a64 897b12d6 96374244 9b961c93 b14b16f8 c2825a28 da1d3399
  pow/integers:
    y: 18de64f2 2b905015 51c39d0e 5227a56c 72d49d30 f5947292
  pow/ordinary:
    grad:a grad:b y: b97ac946
  pow/square-root:
    y: c6179140 e80e446d
  pow/tensorflow-35011:
    grad:a y: 87f44539
  pow/unit-base:
    y: 7e63f030 d7cee869
  prelu/edge:
    grad:weight grad:x: |
      1d5e20f5 32d08f05 3385b57f 58b705c6 5a5c07be 664b2edf 7421a7aa 7da26523 956318f6 b9274602 bd75103f d56dfc3e e7093914 f27a2d8f f60f903a
    grad:weight grad:x y: |
      03a2d265 03aa7612 04bdc56c 0520051e 06554382 132c577f 13f1d1d1 17fd1c7e 23c7c2a0
      27ef78fc 284003a6 2912689f 2c297148
      31488187 372f5a1d 37c433ba 39cd227d 3b080b2b 4704af4c 470e7405 4b5d393a 4c9623e1 4eacb0f2 4f0b8363 56b446ac 5809f1db 5855b243 58b572b7 5a7e472b 5da71b70
      66548600
      69097465 69451c2e 6ce1fa6b 6d95f0e4 6e970b3a 70bde1be 74cfd102 78ead38c 7ef39f67 80c1c833 83867dea 85b46949 9617e726 984317d6 99488886 9b7ab802 a27826aa a4f02ce6 a5243919 a85c04a7 aa075348
      adbb7c3c af741783 b194b5b8
      b2e3800e b5b18c57 b887dd00
      b9288a53 bd70c3bc c413ce22 c8acd2be c97c03c3 cc0d8641 ce9fe100
      cec730e6 d15b395b d168ad33 d179d47e d238da3f d2ab9e17 de95b2ea e060b4df e26b99b4 edc6fee8
      eebf021f f28c3306 f4fa29b9 f5bfeefc f749e497 f79948a5
    grad:weight y: dc92cb3a
    grad:x y: 64652b8b
    y: 24560d5e 43ed11b9 59ea654b 6ea02ec3 d7dc9135 ddb5c137
  prelu/ordinary:
    grad:weight grad:x y: f5bfeefc
  prelu/per-channel:
    grad:weight grad:x y: a19c2d36 c90b5bee f66c72e7
  prelu/shared-weight:
    grad:weight grad:x y: 4c4d55fa 5cd907df 8151df85
  reciprocal/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 07d19558
      0cf16953 11bac580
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
      443144de 4b1d0df0
      4c86e487 4d986261 4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0 ea694fbf f4f656fa
  reciprocal/ordinary:
    grad:x y: 4d986261
  relu/edge:
    grad:x: 2ef9d6a7 4a533027 a47098d6
    grad:x y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 06f66993 075253e3 07714f1b 088790e9 09391410
      0cf16953 10cea258
      11bac580
      14474141 1a20ac65 1a778fe1 1aadf309 1ad661a5 1aee076f 1c7e6c50
      1caf7662 1d545b7e 1d731485 1e637eb9 1ed080b6 1ff4148f 24b4b882 25f58077 27bb356e 28e4939b 29f3a29a 2b9ebaca 2bb0d7c2 34a6937d 39229b81 3a1b6ccd 3dbe939f 443144de 4be1b65d 4c86e487 4d6a14a9 4fcef0fb 52c572eb 56763404 581fd890
      5d445611 5e2560cf 60e831d7 644c09f2 6657059a 68b2b882 7146294e 71611e59 71e1de37 73e7f685 78431ef8
      7d968e96 7ec2249f 8145d88a 8453a922 875fcceb 877f4cd9 87a7cc9a 885ce366 8adc1c0f 8aded015 90f49e27 91b809de 91bec68a 92769839 97c780e6 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a45947a6 a588bf78
      a9160673 aa1fe480
      aab4e7b2 ac988347 af7846dc b0411059 b052859d b182a319 b85fbfc0
      bc500022 bce1b7ee bdff00a4 bfebacb0
      c2e23aaf c5b9400f ccaaeb36 ce384dda cfaa048d d18417ba d48855c3 d4bae891 d761453c d8835198
      d900ceb0
      de3dbf81 def4abf6 e0eb8739 e3fa80c1 e4172b8d e6fccd9e e9baf356 e9bd7499 e9c07a48
      eaf42336 ec4ed4fa edde0667 f808d51e f87e888c fda3d7cf feed4dc1
    y: 5ead85b3 a0ef74c1 b28408c0 d9e16598
  relu/mxnet-11115:
    grad:x: 8dd4c9f3
  relu/nan-everywhere:
    grad:x: 1b19f00b 2ef9d6a7 83a33b71 a47098d6 d46509c4 d530df58
    grad:x y: 01a9a4aa 088790e9 7ffc37be ac903213 d371c2e4 e747e8fa
  relu/nan-in-tensor:
    grad:x: 146f3d88 1c7ad6b6 27d11ce1 37fb87cb 56f6e918 599024f1
    grad:x y: 1771274a 274e9e81 3836d16c af555680 c82cd8e2 ee03ea17
  relu/nan-position:
    grad:x: 3b38117e 64c67d08 7543aa96 8e23c238 9759bccc fc675107
    grad:x y: 18485ee0 1e2cad7e 31fcacb9 73c21e85 850f4566 f8263fda
  relu/ordinary:
    grad:x y: 0d449bf6
  relu/paddle-79351:
    grad:x: 8dd4c9f3
  relu/sparse:
    grad:x y: |
      0c502862 1c9d3098
      3c528f5d 484f2532 74bafdd5 a050af18
      bd5e8624 cdde28bb d5cb6ea6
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
      200b2c1c 23f798c7 24b4b882 27bb356e 29f3a29a 2b9ebaca 2c76b395 2ef9d6a7 34a6937d 443144de 4c86e487 567b3a59 581fd890
      5d445611 5fe11f9e 5ff6cc63 68b2b882 7016656a 71611e59 758fa94f 7d968e96 7ec2249f 7ee2926a 8145d88a 885ce366 8aded015 91b809de 97c780e6 9870b5b0
      99fe0c0c 9b175e10
      9fcaa2e1 a1f8a17a a47098d6 b0411059 bc500022 bdff00a4 c2e23aaf ce0967f6 ce384dda d18417ba d761453c d900ceb0
      e0a25f4e e21313dd e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf ff91c88d
    y: 21fa737e 8cad2648
  relu6/ordinary:
    grad:x y: 0d449bf6
  remainder/edge:
    grad:a: 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22
    grad:a grad:b: |
      03e5eb32 0809c441 10f46e59 198adf3f 1ba99db2 1c938a06 1eebe0f4 23d2d5ec 24b4621a 282c49f3 29e518e2 2de76c21 301102d3 33ce5f82 34d81543 4539b5a1 6917ae7b 6f954418
      908022a3 934352d6 94cddda6 97136b1f 9c62025d 9fddd271 b19273be bc0e903c bf674630
      c1a42bc2 ce4b79af d45ffe8b d5dfeb78
      e314f3a3 ecae44bd ef0d99f5 ef6e41d4
    grad:a grad:b y: |
      02d4bb9e 0358cb70
      085a01ff 0897a87e 10648a75 11b8ef41 120ce70a 15d5e006 165fb633 16f08f41 191b15ee 1ed4d716 221f52e7 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 3457113b 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      43df086c 4400614e 44e82bae 45888010
      48ce9b85 49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5ab9039f 5ae0784f 5b539080
      5be7af47 5c3ee199 5df10077 606ec8cb 64bf1292 652c5613 6a120507 6d613385 6e76c5e8
      70bc5b9d 7548cc93 75eab4f5 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 81697f59 819cf2c7 83c6bee7 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8fedff66 9055b55b 93ba8700
      956b12ca 966fe082 9a7863c9 a282a1fe a579ee49 a95cc296 aa61344c aa65d3c6 b2ba18be b2f5ca39 b423b7d9 b7a5caca b9a6f756 bc97bc3d bca18d1f beadbb99 bf8e2e65 c41b6737 cb91fd63 cdd9808c d14a03dd d317ac5f d5baff12 d6e3e386 d83b5e8f e2f16d08
      e32dcd06 e3c92b1b e846e62d ed491ed4 f129c3b2 f792b6cb fe182b60
    grad:a y: 2bb8cb5c d089c4bf
    grad:b y: 02a09443 41072db5 9c6f20ac dc314058
    y: |
      1a84a377 4357650a 44b17f1a 615a939b 6c044373 6dd50cd9 822522a8
      8e7fc1fe c6e644b0
      d1c5df50
      f28a03b6 f3999f6b
  remainder/integers:
    y: |
      18de64f2 2b905015 44dcf48e 51c39d0e 5227a56c 72d49d30
      9beac6db a57631b1 ae48235c b4e03a0e f5947292
  remainder/jax-40028:
    grad:a grad:b: 91fa1f78
  remainder/large-quotient:
    grad:a grad:b y: 33ae2b26 e2f8fd44 ecc14de3
    y: 61d148aa
  remainder/ordinary:
    grad:a grad:b y: 191b15ee
  remainder/shapes-do-not-broadcast:
    call: be5cecd5
  remainder/torch-193753:
    grad:a grad:b y: 725df994
  remainder/whole-numbers:
    y: 838d3522 cf0d553b ed01b20f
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
      24b4b882 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3201fb00
      34a6937d 43906630
      443144de 4b1d0df0
      4c86e487 4d986261 4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0
  round/last-fractions:
    grad:x y: 08692915 13eb4f82
  round/ordinary:
    grad:x y: 4d986261
  round/whole-numbers:
    y: 91252234 aacca034 d4004c95
  rsqrt/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 064a75e0
      07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 296df4f4 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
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
      5d445611 6657059a 68b2b882 71611e59 7d968e96 7ec2249f 8145d88a 84eef4c9 877f4cd9 885ce366 8aded015 90f49e27 91b809de 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 b0411059 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c07d19ff c1627f8e c2e23aaf c710f5f8
      ce384dda d18417ba d761453c d900ceb0
      de5edc06 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fda3d7cf
    y: 6fc63815 80f22d52 91338df8 e9a50f48
  rsqrt/ordinary:
    grad:x y: f0b6443c
  selu/edge:
    grad:x: f87e888c
    grad:x y: |
      01a9a4aa 032d1735 075253e3 088790e9 09391410
      0cf16953 10cea258
      11bac580
      1a20ac65 1aee076f 235da927 24b4b882 27bb356e 29f3a29a 2b9ebaca 443144de 5e2560cf 78431ef8
      7d968e96 877f4cd9 885ce366 91b809de 99fe0c0c 9f03cd7f a1f8a17a a47098d6 aa1fe480
      bdff00a4 c5b9400f d18417ba d4bae891 d8835198
      de3dbf81 e5a81e84 f808d51e fc728b50
      fe0b867d
    y: |
      0501bf34 051d11e3 0ae27216 0d449bf6 11dae5f2 15b2189a 15f9f0a2 1c7e6c50
      1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 3fcfbb40
      453bdf86 4c86e487 4fcef0fb 4fde3823 5376ae34 56763404 5ef3a8db 68b2b882 6b4814c1 6dd7ddeb 7146294e 91bec68a 96cdc28e 9bcdd96b 9fcaa2e1 a0c35b38
      aab4e7b2 b0411059 bc23f68c ccaaeb36 d48855c3 d761453c dd7b0460
      e6fccd9e eaf42336 edde0667
  selu/ordinary:
    y: 0d449bf6
  sigmoid/edge:
    grad:x y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 06f66993 075253e3 07714f1b 088790e9 09391410
      0ae27216 0d449bf6 10cea258
      11bac580
      14474141 15b2189a 15f9f0a2 1a20ac65 1a778fe1 1c7e6c50
      1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 39229b81 3a1b6ccd 3dbe939f 3fcfbb40
      443144de 453bdf86 4c86e487 4d6a14a9 4fcef0fb 5376ae34 56763404 581fd890
      5d445611 5e2560cf 6657059a 68b2b882 6b4814c1 6dd7ddeb 7146294e 71611e59 78431ef8
      7d968e96 7ec2249f 7f077c6a 8145d88a 83197c51 8453a922 877f4cd9 87a7cc9a 885ce366 8aded015 90f49e27 91b809de 91bec68a 92769839 96cdc28e 97c780e6 99fe0c0c 9abd6ae7 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a45947a6 a47098d6 a9160673 aa1fe480
      aab4e7b2 af7846dc b0411059 b182a319 b85fbfc0
      bc23f68c bc500022 bdff00a4 bfebacb0
      c2e23aaf ccaaeb36 ce384dda d18417ba d48855c3 d761453c d900ceb0
      dd7b0460
      de3dbf81 e0eb8739 e4172b8d e6fccd9e e9baf356 e9c07a48
      eaf42336 edde0667 f808d51e f87e888c fc728b50
      fda3d7cf
    y: |
      0cf16953 11dae5f2 1aadf309 1ad661a5 1aee076f 4fde3823 5ef3a8db 875fcceb 9bcdd96b 9f03cd7f a588bf78
      b052859d c5b9400f d4bae891 d8835198
      feed4dc1
  sigmoid/jax-40385:
    y: 7064711a
  sigmoid/onnxruntime-10154:
    grad:x y: 4ddf32a4
  sigmoid/ordinary:
    grad:x y: 0d449bf6
  sign/edge:
    grad:x: 01a9a4aa 088790e9 2ef9d6a7 43906630 a47098d6
    grad:x y: |
      032d1735 0501bf34 06f66993 07714f1b 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1c7e6c50
      1d731485 1e637eb9 24b4b882 27bb356e 29f3a29a 2b9ebaca 3201fb00
      34a6937d 3dbe939f 443144de 4a1cdda4 4b1d0df0
      4c86e487 4d986261 4ec3d6b7 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9abd6ae7 9fcaa2e1 a1f8a17a a588bf78
      acac04e9 b0411059 b182a319 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d48855c3 d761453c d8835198
      d900ceb0
      d99889c2 de3dbf81 dfce8289 e0eb8739 e9baf356 e9c07a48
      eaf42336 edfa449f f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0
  sign/ordinary:
    grad:x y: 4d986261
  sign/torch-187295:
    grad:x: 6df6113a
  sign/whole-numbers:
    y: 525d306d 91252234 aacca034 d4004c95
  silu/edge:
    grad:x: 7d968e96 91b809de e9baf356 f87e888c
    grad:x y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 06f66993 075253e3 07714f1b 088790e9 09391410
      0ae27216 0cf16953 0d449bf6 10cea258
      11bac580
      15b2189a 15f9f0a2 1a20ac65 1a778fe1 1aadf309 1ad661a5 1aee076f 1c7e6c50
      1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 235da927 24b4b882 25f58077 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 39229b81 3a1b6ccd 3dbe939f 3fcfbb40
      443144de 453bdf86 4c86e487 4d6a14a9 4fcef0fb 5376ae34 56763404 5e2560cf 6657059a 68b2b882 6b4814c1 6dd7ddeb 7146294e 71611e59 78431ef8
      7f077c6a 8145d88a 83197c51 8453a922 875fcceb 877f4cd9 87a7cc9a 885ce366 8aded015 90f49e27 91bec68a 92769839 96cdc28e 97c780e6 99fe0c0c 9abd6ae7 9f03cd7f a0c35b38
      a1f8a17a a2ae9015 a45947a6 a47098d6 a588bf78
      a9160673 aa1fe480
      aab4e7b2 af7846dc b052859d b182a319 b85fbfc0
      bc23f68c bc500022 bdff00a4 bfebacb0
      c2e23aaf c5b9400f ccaaeb36 d48855c3 d4bae891 d761453c d8835198
      d900ceb0
      dd7b0460
      de3dbf81 e0eb8739 e4172b8d e5a81e84 e6fccd9e e9c07a48
      edde0667 f808d51e fc728b50
      fda3d7cf fe0b867d feed4dc1
    y: |
      14474141 27bb356e 581fd890
      5ef3a8db 7ec2249f 9bcdd96b 9fcaa2e1 b0411059 ce384dda d18417ba eaf42336
  silu/ordinary:
    grad:x y: 0d449bf6
  sin/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 07d19558
      0cf16953 11bac580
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
      443144de 4b1d0df0
      4c86e487 4d986261 4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0 ea694fbf f4f656fa
  sin/ordinary:
    grad:x y: 4d986261
  sinh/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 07d19558
      0cf16953 11bac580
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
      443144de 4b1d0df0
      4c86e487 4d986261 4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0 ea694fbf f4f656fa
  sinh/ordinary:
    grad:x y: 4d986261
  softplus/edge:
    grad:x: 0501bf34 1aadf309 39229b81 56763404 bfebacb0 ccaaeb36 edde0667
    grad:x y: |
      01a9a4aa 032d1735 051d11e3 06f66993 075253e3 07714f1b 088790e9 09391410
      0ae27216 0cf16953 0d449bf6 10cea258
      11bac580
      14474141 15b2189a 15f9f0a2 1a20ac65 1a778fe1 1ad661a5 1aee076f 1c7e6c50
      1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 3a1b6ccd 3dbe939f 3fcfbb40
      443144de 453bdf86 4c86e487 4d6a14a9 4fcef0fb 5376ae34 581fd890
      5d445611 5e2560cf 6657059a 68b2b882 6b4814c1 6dd7ddeb 7146294e 71611e59 78431ef8
      7d968e96 7ec2249f 7f077c6a 8145d88a 83197c51 8453a922 875fcceb 877f4cd9 87a7cc9a 885ce366 8aded015 90f49e27 91b809de 91bec68a 92769839 96cdc28e 97c780e6 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a45947a6 a47098d6 a588bf78
      a9160673 aa1fe480
      aab4e7b2 af7846dc b0411059 b052859d b182a319 b85fbfc0
      bc23f68c bc500022 bdff00a4 c2e23aaf c5b9400f ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      d900ceb0
      dd7b0460
      de3dbf81 e0eb8739 e4172b8d e6fccd9e e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fc728b50
      fda3d7cf feed4dc1
    y: 11dae5f2 4fde3823 5ef3a8db 9bcdd96b
  softplus/ordinary:
    grad:x y: 0d449bf6
  softsign/edge:
    grad:x: 09391410 10cea258 7d968e96 91b809de 99fe0c0c f87e888c
    grad:x y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 07714f1b 088790e9 0ae27216 0cf16953 0d449bf6 11bac580
      15b2189a 15f9f0a2 1a20ac65 1aadf309 1ad661a5 1aee076f 1c7e6c50
      1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 235da927 24b4b882 27bb356e 29f3a29a 2b9ebaca 39229b81 3dbe939f 3fcfbb40
      443144de 453bdf86 4c86e487 4d6a14a9 4fcef0fb 5376ae34 56763404 581fd890
      5d445611 5e2560cf 68b2b882 6b4814c1 6dd7ddeb 7146294e 71611e59 78431ef8
      7f077c6a 83197c51 8453a922 875fcceb 877f4cd9 87a7cc9a 885ce366 91bec68a 92769839 96cdc28e 9abd6ae7 9f03cd7f 9fcaa2e1 a0c35b38
      a1f8a17a a45947a6 a47098d6 a588bf78
      a9160673 aa1fe480
      aab4e7b2 af7846dc b0411059 b052859d b182a319 b85fbfc0
      bc23f68c bdff00a4 c5b9400f ccaaeb36 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      dd7b0460
      de3dbf81 e0eb8739 e4172b8d e5a81e84 e6fccd9e e9c07a48
      eaf42336 edde0667 f808d51e fc728b50
      fda3d7cf fe0b867d feed4dc1
    y: 11dae5f2 4fde3823 5ef3a8db 9bcdd96b
  softsign/ordinary:
    grad:x y: 0d449bf6
  sqrt/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 064a75e0
      07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 296df4f4 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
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
      5d445611 6657059a 68b2b882 71611e59 7d968e96 7ec2249f 8145d88a 84eef4c9 877f4cd9 885ce366 8aded015 90f49e27 91b809de 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 b0411059 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c07d19ff c1627f8e c2e23aaf c710f5f8
      ce384dda d18417ba d761453c d900ceb0
      de5edc06 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fda3d7cf
    y: 6fc63815 80f22d52 91338df8 e9a50f48
  sqrt/ordinary:
    grad:x y: f0b6443c
  square/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 07d19558
      0cf16953 11bac580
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
      443144de 4b1d0df0
      4c86e487 4d986261 4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0 ea694fbf f4f656fa
  square/ordinary:
    grad:x y: 4d986261
  square/whole-numbers:
    y: 91252234 d4004c95
  subtract/edge:
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb fe182b60
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 10648a75 165fb633 16f08f41 191b15ee 198adf3f 1ba99db2 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5b539080
      5c3ee199 606ec8cb 637d5c8d 64bf1292 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      70bc5b9d 7548cc93 76eaacc7 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 934352d6 93ba8700
      94cddda6 955f3384 956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      cb91fd63 cdd9808c d5baff12 d83b5e8f dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 f129c3b2 f3999f6b
    grad:a y: 2bb8cb5c 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 1a84a377 44b17f1a 615a939b 822522a8 d1c5df50 f28a03b6
  subtract/ordinary:
    grad:a grad:b y: 191b15ee
  subtract/shapes-do-not-broadcast:
    call: be5cecd5
  subtract/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
  tan/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 07d19558
      0cf16953 11bac580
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
      443144de 4b1d0df0
      4c86e487 4d986261 4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0 ea694fbf f4f656fa
  tan/ordinary:
    grad:x y: 4d986261
  tanh/edge:
    grad:x y: |
      01a9a4aa 032d1735 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0cf16953 0d449bf6 10cea258
      11bac580
      14474141 15b2189a 15f9f0a2 1a20ac65 1a778fe1 1c7e6c50
      1d545b7e 1d731485 1e637eb9 1ff4148f 235da927 24b4b882 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 39229b81 3a1b6ccd 3dbe939f 3fcfbb40
      443144de 453bdf86 4c86e487 4d6a14a9 4fcef0fb 5376ae34 581fd890
      5d445611 5e2560cf 6657059a 68b2b882 6b4814c1 6dd7ddeb 7146294e 71611e59 78431ef8
      7d968e96 7ec2249f 7f077c6a 8145d88a 83197c51 8453a922 87a7cc9a 885ce366 8aded015 91b809de 91bec68a 92769839 96cdc28e 97c780e6 99fe0c0c 9abd6ae7 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a47098d6 a9160673 aa1fe480
      af7846dc b0411059 b182a319 bc23f68c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d48855c3 d761453c d900ceb0
      dd7b0460
      de3dbf81 e0eb8739 e6fccd9e e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fc728b50
      fda3d7cf
    y: |
      0501bf34 07714f1b 11dae5f2 1aadf309 1ad661a5 1aee076f 1caf7662 25f58077 4fde3823 56763404 5ef3a8db 875fcceb 877f4cd9 90f49e27 9bcdd96b 9f03cd7f a45947a6 a588bf78
      aab4e7b2 b052859d b85fbfc0
      c5b9400f ccaaeb36 d4bae891 d8835198
      e4172b8d edde0667 feed4dc1
  tanh/jax-39801:
    grad:x y: a9817e3d
  tanh/ordinary:
    grad:x y: 0d449bf6
  tanh/torch-195685:
    y: f3225f62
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
      7d968e96 7ec2249f 7fabeed7 8145d88a 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      d99889c2 dfce8289 e9baf356 e9c07a48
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
