# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-bound-that-is-left-out
  reason: A bound that is left out becomes the dtype's largest finite number, so an infinity on the open side is made finite.
  version: 3.3.1
  cases:
    clip/one-bound[float32,max,infinite] @eccab423: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=113.14/-92.52/0.02)
    clip/one-bound[float32,min,infinite] @3a460d0b: y wrong inf 0.5x 1 misplaced (odd=1 at=d193 sum=74.49/134.44/0.02)
    clip/one-bound[float64,max,infinite] @ce12fff2: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=793.56/-648.89/0.02)
    clip/one-bound[float64,min,infinite] @b89e0bf3: y wrong inf 0.5x 1 misplaced (odd=1 at=d193 sum=522.45/942.89/0.02)
- id: a-product-with-a-python-number
  reason: A product with a Python number is never -0, as if 0 were added to it.
  version: 3.3.1
  cases:
    multiply/edge[float32,scalars:b=-0.5] @b10d7c22: y imprecise 0 1x (cause=zero_sign odd=4 at=7186)
    multiply/edge[float32,scalars:b=-1] @71f66f25: y imprecise 0 1x (cause=zero_sign odd=4 at=7186)
    multiply/edge[float32,scalars:b=0.5] @2bd706dd: y imprecise 0 1x (cause=zero_sign odd=4 at=b78e)
    multiply/edge[float32,scalars:b=0] @897b12d6: y imprecise 0 1x (cause=zero_sign odd=8 at=7102)
    multiply/edge[float32,scalars:b=2] @6493eeda: y imprecise 0 1x (cause=zero_sign odd=4 at=b78e)
- id: a-zero-remainder-takes-the-sign
  reason: A zero remainder takes the sign of the dividend; Python and the Array API standard give it the divisor's.
  version: 3.3.1
  cases:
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
  version: 3.3.1
  cases:
    softplus/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x imprecise 1.4e-09 4.51e+04x (off=53)
    softplus/edge[float32,tails:x=45] @0cf16953: grad2:x imprecise 4.92e-20 2.14e+04x (off=33)
    softplus/edge[float64,tails:grid9..1e4] @1aadf309: y imprecise 1.94e-09 2.57e+04x (off=15 sum=69/-73.96/3.14), grad2:x imprecise 1.4e-09 2.42e+13x (off=131 sum=120.4/-14.23/3.05), grad:x imprecise 1.45e-09 4.76e+05x (off=19 sum=119.07/18.51/3.06)
    softplus/edge[float64,tails:x=45] @875fcceb: grad2:x imprecise 4.92e-20 1.13e+13x (off=33)
- id: an-element-that-equals-the-threshold
  reason: An element that equals the threshold is kept, where the documentation says 0.
  version: 3.3.1
  cases:
    hardshrink/edge[structure:halves] @1e637eb9: y wrong 0.5 4.25e+37x (off=12 sum=133.99/6.07/0.02)
- id: at-an-infinite-input-x-1
  reason: At an infinite input x / (1 + |x|) is inf / inf, so the result is NaN where the limit is 1 or -1.
  version: 3.3.1
  cases:
    softsign/edge[float32,special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float32,special:x=inf] @99fe0c0c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float64,special:x=-inf] @f87e888c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softsign/edge[float64,special:x=inf] @10cea258: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: at-inf-the-result-is-nan
  reason: At -inf the result is NaN, as the plain formula gives for infinity times a gate of 0, where the function's limit is 0.
  version: 3.3.1
  cases:
    gelu/approximate[float32,special:x=-inf] @1b2d5dc7: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float64,special:x=-inf] @c1a34e97: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/edge[float32,special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/edge[float64,special:x=-inf] @f87e888c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hardswish/edge[float32,special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hardswish/edge[float64,special:x=-inf] @f87e888c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    mish/edge[float32,special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    mish/edge[float64,special:x=-inf] @f87e888c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    silu/edge[float32,special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    silu/edge[float64,special:x=-inf] @f87e888c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: dividing-the-most-negative-integer-by
  reason: Dividing the most negative integer by -1 kills the process with SIGFPE.
  version: 3.3.1
  cases:
    floor_divide/integers[int32,integers:min&-1] @51c39d0e: call crash
    remainder/integers[int32,integers:min&-1] @51c39d0e: call crash
- id: erfinv-loses-digits-near-0
  reason: erfinv loses digits near 0.
  version: 3.3.1
  cases:
    erfinv/ends[float32,zero] @f682d724: y wrong 4.13e-08 4.78e+05x (off=4)
    erfinv/ends[float64,zero] @680e96fa: y imprecise 9.77e-17 1.8e+13x (off=4)
- id: fmax-and-fmin-pass-int64-through
  reason: fmax and fmin pass int64 through float64, which rounds it.
  version: 3.3.1
  cases:
    fmax/whole @f092d2d0: y wrong 1 (off=2)
    fmin/whole @f092d2d0: y wrong 1 (off=1)
- id: for-a-huge-positive-x-the
  reason: For a huge positive x the gradient is off in the vector loop (1.9 instead of 1 at 1.6e308), and at inf it differs from the scalar tail's.
  version: 3.3.1
  depends_on: cpu
  cases:
    silu/edge[float32,magnitudes:x=max] @d18417ba: grad:x wrong 1.28 4.5e+05x (off=32 sum=392.69/-72.97/0.02)
    silu/edge[float32,special:x=inf] @99fe0c0c: grad:x wrong 0 (cause=unequal_derivatives nan=1 at=5a2d)
    silu/edge[float64,magnitudes:x=max] @ce384dda: grad:x wrong 1.28 2.41e+14x (off=32 sum=1042.36/-192.39/0.02)
    silu/edge[float64,special:x=inf] @10cea258: grad:x wrong 0 (cause=unequal_derivatives nan=1 at=5a2d)
- id: for-negative-x-near-0-the
  reason: For negative x near 0 the result is computed as exp(x) - 1, which cancels.
  version: 3.3.1
  cases:
    celu/edge[float32,attributes:alpha=1000] @d10a5984: y imprecise 5.2e-05 144x (off=9 sum=13.38/-3.69/3.56)
    celu/edge[float32,magnitudes:x=tiny] @885ce366: y wrong 1.08e-25 4.18e+05x (off=11)
    celu/edge[float32,tails:grid-1..1] @91bec68a: y negligible 5.64e-08 11.5x (off=1)
    celu/edge[float32,tails:x~0.0001] @e6fccd9e: y imprecise 2.44e-08 86.2x (off=16)
    celu/edge[float32,tails:x~1e-20] @11bac580: y wrong 3e-20 5.06e+05x (off=16)
    celu/edge[float64,magnitudes:x=tiny] @fda3d7cf: y wrong 1.49e-160 2.24e+14x (off=11)
    celu/edge[float64,tails:grid-1..1] @87a7cc9a: y negligible 1.11e-16 8.41x (off=1)
    celu/edge[float64,tails:x~0.0001] @1d545b7e: y imprecise 2.13e-17 17.4x (off=16)
    celu/edge[float64,tails:x~1e-20] @4d6a14a9: y wrong 3e-20 2.72e+14x (off=16)
    elu/edge[float32,magnitudes:x=tiny] @885ce366: y wrong 1.08e-25 4.18e+05x (off=11)
    elu/edge[float32,tails:grid-1..1] @91bec68a: y negligible 5.64e-08 11.5x (off=1)
    elu/edge[float32,tails:x~0.0001] @e6fccd9e: y imprecise 2.44e-08 86.2x (off=16)
    elu/edge[float32,tails:x~1e-20] @11bac580: y wrong 3e-20 5.06e+05x (off=16)
    elu/edge[float64,magnitudes:x=tiny] @fda3d7cf: y wrong 1.49e-160 2.24e+14x (off=11)
    elu/edge[float64,tails:grid-1..1] @87a7cc9a: y negligible 1.11e-16 8.41x (off=1)
    elu/edge[float64,tails:x~0.0001] @1d545b7e: y imprecise 2.13e-17 17.4x (off=16)
    elu/edge[float64,tails:x~1e-20] @4d6a14a9: y wrong 3e-20 2.72e+14x (off=16)
    selu/edge[float32,magnitudes:x=tiny] @885ce366: y wrong 1.91e-25 4.47e+05x (off=11)
    selu/edge[float32,tails:grid-1..1] @91bec68a: y negligible 1.22e-07 1.02x (off=1)
    selu/edge[float32,tails:x~0.0001] @e6fccd9e: y imprecise 5.45e-08 96.2x (off=16)
    selu/edge[float32,tails:x~1e-20] @11bac580: y wrong 5.27e-20 4.14e+05x (off=16)
    selu/edge[float64,magnitudes:x=tiny] @fda3d7cf: y wrong 2.62e-160 2.31e+14x (off=33)
    selu/edge[float64,tails:x~1e-20] @4d6a14a9: y wrong 5.27e-20 2.9e+14x (off=33)
- id: heaviside-gives-a-number-for-nan
  reason: heaviside gives a number for NaN.
  version: 3.3.1
  cases:
    heaviside/edge[special:a=nan] @9dd22685: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    heaviside/edge[special:a=some-nan] @7b00efd1: y wrong inf 0.5x 3 misplaced (odd=3 at=b900)
    heaviside/edge[special:nan&0] @2de76c21: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    heaviside/edge[special:nan&inf] @8fedff66: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    heaviside/edge[special:nan&nan] @a282a1fe: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    heaviside/torch-187296 @3e6e7e82: y wrong inf 0.5x 1 misplaced (odd=1 at=d193)
- id: hypot-is-sqrt-a-2-b
  reason: hypot is sqrt(a**2 + b**2), so an infinity beside a NaN gives NaN, where IEEE 754 has infinity.
  version: 3.3.1
  cases:
    hypot/edge[float32,special:inf&nan] @4cdabfaa: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hypot/edge[float32,special:nan&inf] @8fedff66: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hypot/edge[float64,special:inf&nan] @8d711f07: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hypot/edge[float64,special:nan&inf] @cdd9808c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: hypot-is-sqrt-a-2-b-2
  reason: hypot is sqrt(a**2 + b**2), whose squares overflow or underflow, so finite results and their gradients come out as 0, infinity or NaN.
  version: 3.3.1
  cases:
    hypot/edge[float32,magnitudes:a=-max] @0358cb70: y wrong inf 0.5x 33 misplaced (nan=32 inf=1 at=ad26), grad:a wrong inf 4.74e+05x 32 misplaced (nan=32 off=1 at=026a sum=11.08/-14.47/0.02), grad:b wrong inf 0.5x 32 misplaced (nan=32 at=026a)
    hypot/edge[float32,magnitudes:a=huge] @35a058e2: y wrong inf 0.5x 33 misplaced (nan=32 inf=1 at=ad26), grad:a wrong inf 4.54e+05x 32 misplaced (nan=32 off=1 at=026a sum=11.04/14.42/0.02), grad:b wrong inf 2.82e+05x 32 misplaced (nan=32 off=1 at=026a)
    hypot/edge[float32,magnitudes:a=max] @221f52e7: y wrong inf 0.5x 33 misplaced (nan=32 inf=1 at=ad26), grad:a wrong inf 4.74e+05x 32 misplaced (nan=32 off=1 at=026a sum=11.08/14.47/0.02), grad:b wrong inf 0.5x 32 misplaced (nan=32 at=026a)
    hypot/edge[float32,magnitudes:b=-max] @3c3baab7: y wrong inf 0.5x 33 misplaced (nan=32 inf=1 at=ad26), grad:a wrong inf 0.5x 32 misplaced (nan=32 at=026a), grad:b wrong inf 4.74e+05x 32 misplaced (nan=32 off=1 at=026a sum=11.08/-14.47/0.02)
    hypot/edge[float32,magnitudes:b=huge] @165fb633: y wrong inf 0.5x 33 misplaced (nan=32 inf=1 at=ad26), grad:a wrong inf 2.84e+05x 32 misplaced (nan=32 off=1 at=026a), grad:b wrong inf 4.54e+05x 32 misplaced (nan=32 off=1 at=026a sum=11.04/14.42/0.02)
    hypot/edge[float32,magnitudes:b=max] @6d613385: y wrong inf 0.5x 33 misplaced (nan=32 inf=1 at=ad26), grad:a wrong inf 0.5x 32 misplaced (nan=32 at=026a), grad:b wrong inf 4.74e+05x 32 misplaced (nan=32 off=1 at=026a sum=11.08/14.47/0.02)
    hypot/edge[float32,magnitudes:huge&huge] @80b2231c: y wrong inf 0.5x 33 misplaced (nan=32 inf=1 at=ad26), grad:a wrong inf 4.31e+05x 32 misplaced (nan=32 off=1 at=026a sum=10.99/14.36/0.02), grad:b wrong inf 3.8e+05x 32 misplaced (nan=32 off=1 at=026a sum=10.88/14.21/0.02)
    hypot/edge[float32,magnitudes:huge&tiny] @64bf1292: y wrong inf 0.5x 33 misplaced (nan=32 inf=1 at=ad26), grad:a wrong inf 4.74e+05x 32 misplaced (nan=32 off=1 at=026a sum=11.08/14.47/0.02), grad:b wrong inf 0.5x 32 misplaced (nan=32 at=026a)
    hypot/edge[float32,magnitudes:max&max] @3e1e8961: y wrong inf 0.5x 32 misplaced (nan=32 at=026a), grad:a wrong inf 0.5x 6 misplaced (nan=6 at=3102), grad:b wrong inf 0.5x 6 misplaced (nan=6 at=3102)
    hypot/edge[float32,magnitudes:tiny&huge] @28e98ac2: y wrong inf 0.5x 33 misplaced (nan=32 inf=1 at=ad26), grad:a wrong inf 0.5x 32 misplaced (nan=32 at=026a), grad:b wrong inf 4.74e+05x 32 misplaced (nan=32 off=1 at=026a sum=11.08/14.47/0.02)
    hypot/edge[float32,magnitudes:tiny&tiny] @7b2d819d: y wrong 1.53e-25 6.67e+05x (off=33), grad:a wrong inf 0.5x 33 misplaced (inf=33 at=4d7b), grad:b wrong inf 0.5x 33 misplaced (inf=33 at=e488)
    hypot/edge[float64,magnitudes:a=-max] @e846e62d: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:a wrong 1.48 2.7e+14x (off=33 sum=1077.36/110.55/0.02)
    hypot/edge[float64,magnitudes:a=huge] @ed491ed4: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:a wrong 1.48 2.72e+14x (off=33 sum=1075.53/359.82/0.02), grad:b wrong 2.93e-160 2.66e+14x (off=33)
    hypot/edge[float64,magnitudes:a=max] @6e76c5e8: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:a wrong 1.48 2.7e+14x (off=33 sum=1077.36/-110.55/0.02)
    hypot/edge[float64,magnitudes:b=-max] @e2f16d08: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:b wrong 1.48 2.7e+14x (off=33 sum=1077.36/110.55/0.02)
    hypot/edge[float64,magnitudes:b=huge] @76eaacc7: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:a wrong 1.57e-160 2.17e+14x (off=33), grad:b wrong 1.48 2.72e+14x (off=33 sum=1075.53/359.82/0.02)
    hypot/edge[float64,magnitudes:b=max] @598039bd: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:b wrong 1.48 2.7e+14x (off=33 sum=1077.36/-110.55/0.02)
    hypot/edge[float64,magnitudes:huge&huge] @bca18d1f: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:a wrong 1.15 3.17e+14x (off=33 sum=1067.16/-26.34/0.02), grad:b wrong 1.11 3.14e+14x (off=33 sum=1066.54/357/0.02)
    hypot/edge[float64,magnitudes:huge&tiny] @79680830: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:a wrong 1.48 2.7e+14x (off=33 sum=1077.36/-24.73/0.02)
    hypot/edge[float64,magnitudes:max&max] @7fbbe873: y wrong inf 0.5x 6 misplaced (inf=6 at=a668), grad:a wrong 0.972 2.56e+14x (off=6 sum=216.69/-60.4/0.02), grad:b wrong 1.11 3.26e+14x (off=6 sum=217.27/-9.28/0.02)
    hypot/edge[float64,magnitudes:tiny&huge] @89ca1e96: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:b wrong 1.48 2.7e+14x (off=33 sum=1077.36/360.74/0.02)
    hypot/edge[float64,magnitudes:tiny&tiny] @70bc5b9d: y wrong 9.38e-165 1.37e+10x (off=33), grad:a wrong 4.28e-05 1.05e+10x (off=33 sum=693.73/65.32/0.02), grad:b wrong 4.28e-05 9.65e+09x (off=33 sum=692.64/250.31/0.02)
- id: hypot_-a-a-squares-a-in
  reason: hypot_(a, a) squares a in place and then squares it again as the second operand, so 3 gives 9.49 for 4.24.
  version: 3.3.1
  cases:
    hypot/edge[float32,in_place:a-twice] @615a939b: y wrong 1.37 2.82e+05x (off=33 sum=334.48/-280.72/0.02)
- id: ldexp-multiplies-by-the-power-of
  reason: ldexp multiplies by the power of two, which overflows or underflows where the result does not.
  version: 3.3.1
  cases:
    ldexp/power-out-of-range[float32] @7fe4603a: y wrong inf 1e+300x 2 misplaced (nan=1 inf=1 off=1 at=751d)
    ldexp/power-out-of-range[float64] @2382bf16: y wrong inf 1e+300x 2 misplaced (nan=1 inf=1 off=1 at=751d)
- id: ldexp-of-half-precision-returns-float32
  reason: ldexp of half precision returns float32.
  version: 3.3.1
  cases:
    ldexp/ordinary[bfloat16] @46288c82: y wrong (cause=dtype dtype=float32 shape=33)
    ldexp/ordinary[float16] @3446d767: y wrong (cause=dtype dtype=float32 shape=33)
    ldexp/power-out-of-range[float16] @4fb018ca: y wrong (cause=dtype dtype=float32 shape=3)
- id: lerp-gives-a-weight-that-is
  reason: lerp gives a weight that is a tensor no gradient, and does not say so.
  version: 3.3.1
  cases:
    lerp/broadcast @9dfc2352: grad:weight wrong 10.9 1.59e+05x (off=2 sum=20.51/24.57/0.02)
    lerp/edge @cce34df9: grad:weight wrong 6.38 5.14e+05x (off=33 sum=391.65/53.46/0.02)
    lerp/edge[degenerate:scalar] @11086957: grad:weight wrong 3.21 3.53e+05x (off=1 sum=13.51/11.04/0.02)
    lerp/edge[derivatives:only-weight] @c2fd6da9: grad:weight wrong 6.38 5.14e+05x (off=33 sum=391.65/53.46/0.02)
    lerp/edge[derivatives:second] @2000ce76: grad:weight wrong 6.38 5.14e+05x (off=33 sum=391.65/53.46/0.02)
    lerp/edge[special:a=-0] @3ef9e98a: grad:weight wrong 4.99 4.43e+05x (off=33 sum=394.76/-25.15/0.02)
    lerp/edge[special:a=0] @6b67dd52: grad:weight wrong 4.99 4.43e+05x (off=33 sum=394.76/-25.15/0.02)
    lerp/edge[special:a=some-nan] @b314831a: grad:weight wrong 6.38 5.14e+05x (off=30 sum=355.23/62.91/0.02)
    lerp/edge[special:b=-0] @679b3441: grad:weight wrong 5.68 4.81e+05x (off=33 sum=389.46/73.92/0.02)
    lerp/edge[special:b=0] @1c148c00: grad:weight wrong 5.68 4.81e+05x (off=33 sum=389.46/73.92/0.02)
    lerp/edge[special:weight=-0] @aedd2dc1: grad:weight wrong 6.38 5.14e+05x (off=33 sum=391.65/53.46/0.02)
    lerp/edge[special:weight=0] @8abe01c7: grad:weight wrong 6.38 5.14e+05x (off=33 sum=391.65/53.46/0.02)
    lerp/ends @e768cd71: grad:weight wrong 5.93e+07 3.7e+05x (off=4 sum=49.85/9.48/0.02)
    lerp/extrapolated @cb2f7855: grad:weight wrong 7.39 4.71e+05x (off=33 sum=388.85/-73.91/0.02)
    lerp/forms @cce34df9: grad:weight wrong 6.98 4.26e+05x (off=33 sum=394.32/-92.57/0.02)
    lerp/forms[forward_mode:jvp] @9781ad63: grad:weight wrong 6.98 4.26e+05x (off=33 sum=394.32/-92.57/0.02)
    lerp/ordinary[float32] @cce34df9: grad:weight wrong 5.99 4.69e+05x (off=33 sum=391.32/109.57/0.02)
    lerp/ordinary[float64] @8f50bef7: grad:weight wrong 5.99 2.52e+14x (off=33 sum=1057.75/294.59/0.02)
- id: lerp-overflows-where-b-a-does
  reason: lerp overflows where b - a does, though the result lies between a and b.
  version: 3.3.1
  cases:
    lerp/way-overflows @cebcea72: y wrong inf 0.5x 2 misplaced (inf=2 at=67b1)
- id: log-1-exp-x-is-computed
  reason: log(1 + exp(x)) is computed without log1p, so it loses its digits and becomes 0 as exp(x) gets small.
  version: 3.3.1
  cases:
    log_sigmoid/edge[float32,structure:whole] @d8835198: y negligible 3.53e-08 2x (off=12)
    log_sigmoid/edge[float32,tails:grid1..9] @d4bae891: y negligible 5.81e-08 29.8x (off=101)
    log_sigmoid/edge[float32,tails:grid9..1e4] @9f03cd7f: y imprecise 5.87e-08 5.1e+04x (off=82)
    log_sigmoid/edge[float32,tails:x=10] @1aee076f: y imprecise 4.77e-08 113x (off=33)
    log_sigmoid/edge[float32,tails:x=17] @c5b9400f: y imprecise 4.14e-08 4.04e+04x (off=33)
    log_sigmoid/edge[float32,tails:x=45] @0cf16953: y imprecise 2.86e-20 2.05e+04x (off=33)
    log_sigmoid/edge[float64,structure:whole] @a588bf78: y negligible 1.11e-16 15.6x (off=12)
    log_sigmoid/edge[float64,tails:grid1..9] @1ad661a5: y negligible 1.11e-16 34x (off=107)
    log_sigmoid/edge[float64,tails:grid9..1e4] @1aadf309: y imprecise 1.1e-16 1.22e+13x (off=160)
    log_sigmoid/edge[float64,tails:x=10] @feed4dc1: y imprecise 7.58e-17 90.9x (off=33)
    log_sigmoid/edge[float64,tails:x=17] @b052859d: y imprecise 7.18e-17 3.75e+04x (off=33)
    log_sigmoid/edge[float64,tails:x=45] @875fcceb: y imprecise 2.86e-20 1.08e+13x (off=33)
    mish/edge[float32,magnitudes:x=-exp-limit] @9fcaa2e1: y imprecise 4.27e-37 2.27x (off=17), grad:x imprecise 6e-37 3.19x (off=19)
    mish/edge[float32,structure:minus-whole] @0501bf34: y negligible 2.03e-07 2.19x (off=12), grad:x imprecise 1.91e-07 4.9x (off=12)
    mish/edge[float32,tails:grid-9..-1] @56763404: y imprecise 4.91e-07 32.6x (off=105), grad:x imprecise 8.87e-07 52.7x (off=112)
    mish/edge[float32,tails:x=-10] @edde0667: y imprecise 4.89e-07 129x (off=33), grad:x imprecise 6.7e-07 142x (off=33)
    mish/edge[float32,tails:x=-17] @ccaaeb36: y imprecise 7.04e-07 4.35e+04x (off=33), grad:x imprecise 9.41e-07 4.61e+04x (off=33)
    mish/edge[float32,tails:x=-45] @39229b81: y imprecise 1.29e-18 2.2e+04x (off=33), grad:x imprecise 1.79e-18 2.23e+04x (off=33)
    mish/edge[float32,tails:x=-88] @7146294e: y imprecise 5.33e-37 2.83x (off=33), grad:x imprecise 7.48e-37 3.98x (off=33)
    mish/edge[float64,magnitudes:x=-exp-limit] @5d445611: y imprecise 6.51e-306 18.3x (off=33), grad:x imprecise 9.23e-306 25.9x (off=33)
    mish/edge[float64,structure:minus-whole] @07714f1b: y imprecise 8.51e-16 17.2x (off=12), grad:x imprecise 9.06e-16 18.4x (off=12)
    mish/edge[float64,tails:grid-9..-1] @e4172b8d: y imprecise 9.48e-16 37.7x (off=109), grad:x imprecise 1.34e-15 59.2x (off=110)
    mish/edge[float64,tails:x=-10] @b85fbfc0: y imprecise 7.77e-16 98.2x (off=33), grad:x imprecise 7.7e-16 84.6x (off=33)
    mish/edge[float64,tails:x=-17] @1caf7662: y imprecise 1.22e-15 3.93e+04x (off=33), grad:x imprecise 2.81e-15 7.22e+04x (off=33 sum=0/0/8.02)
    mish/edge[float64,tails:x=-45] @a45947a6: y imprecise 1.29e-18 1.11e+13x (off=33), grad:x imprecise 1.79e-18 1.14e+13x (off=33)
    mish/edge[float64,tails:x=-709] @8453a922: y imprecise 8.63e-306 24.2x (off=33), grad:x imprecise 1.22e-305 34.4x (off=33)
    softplus/edge[float32,attributes:beta=1000] @20a8393f: y negligible 7.8e-11 4.34e+04x (off=1)
    softplus/edge[float32,structure:minus-whole] @0501bf34: y negligible 3.53e-08 2x (off=12)
    softplus/edge[float32,tails:grid-9..-1] @56763404: y negligible 5.81e-08 29.8x (off=101)
    softplus/edge[float32,tails:x=-10] @edde0667: y imprecise 4.77e-08 113x (off=33)
    softplus/edge[float32,tails:x=-17] @ccaaeb36: y imprecise 4.14e-08 4.04e+04x (off=33)
    softplus/edge[float32,tails:x=-45] @39229b81: y imprecise 2.86e-20 2.05e+04x (off=33)
    softplus/edge[float64,structure:minus-whole] @07714f1b: y negligible 1.11e-16 15.6x (off=12)
    softplus/edge[float64,tails:grid-9..-1] @e4172b8d: y negligible 1.11e-16 34x (off=107)
    softplus/edge[float64,tails:x=-10] @b85fbfc0: y imprecise 7.58e-17 90.9x (off=33)
    softplus/edge[float64,tails:x=-17] @1caf7662: y imprecise 7.18e-17 3.75e+04x (off=33)
    softplus/edge[float64,tails:x=-45] @a45947a6: y imprecise 2.86e-20 1.08e+13x (off=33)
- id: log_sigmoid-inf-is-nan-instead-of
  reason: log_sigmoid(-inf) is NaN instead of -inf.
  version: 3.3.1
  cases:
    log_sigmoid/edge[float32,special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    log_sigmoid/edge[float64,special:x=-inf] @f87e888c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: logaddexp-is-built-on-a-b
  reason: logaddexp is built on a - b, so two equal infinities give NaN.
  version: 3.3.1
  cases:
    logaddexp/edge[float32,special:inf&inf] @c41b6737: y wrong inf 0.5x 17 misplaced (nan=17 at=cc33)
    logaddexp/edge[float64,special:inf&inf] @b423b7d9: y wrong inf 0.5x 17 misplaced (nan=17 at=cc33)
- id: near-0-the-second-derivative-is
  reason: Near 0 the second derivative is a difference of nearly equal terms, such as 1 - 2y, and cancels to 0.
  version: 3.3.1
  cases:
    sigmoid/edge[float32,derivatives:second] @bc23f68c: grad2:x negligible 1.91e-08 6.45x (off=1)
    sigmoid/edge[float32,tails:grid-1..1] @91bec68a: grad2:x negligible 4.29e-08 43.2x (off=10)
    sigmoid/edge[float32,tails:x~0.0001] @e6fccd9e: grad2:x imprecise 3.17e-08 511x (off=33)
    sigmoid/edge[float32,tails:x~1e-20] @11bac580: grad2:x imprecise 5.47e-21 3.94e+05x (off=33)
    sigmoid/edge[float64,derivatives:second] @7f077c6a: grad2:x negligible 3.47e-17 3.87x (off=2)
    sigmoid/edge[float64,tails:grid-1..1] @87a7cc9a: grad2:x negligible 5.55e-17 6.82x (off=5)
    sigmoid/edge[float64,tails:x~0.0001] @1d545b7e: grad2:x imprecise 1.3e-17 93.1x (off=33)
    sigmoid/edge[float64,tails:x~1e-20] @4d6a14a9: grad2:x imprecise 5.47e-21 2.01e+14x (off=33)
- id: near-the-dtype-s-maximum-the
  reason: Near the dtype's maximum the gradient is NaN where it is 0 or 1.
  version: 3.3.1
  cases:
    hardswish/edge[float32,magnitudes:x=-max] @b0411059: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hardswish/edge[float32,magnitudes:x=max] @d18417ba: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hardswish/edge[float64,magnitudes:x=-max] @581fd890: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hardswish/edge[float64,magnitudes:x=max] @ce384dda: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: near-the-dtype-s-maximum-the-3
  reason: Near the dtype's maximum the result overflows to inf, although it equals x.
  link: https://github.com/PaddlePaddle/Paddle/issues/79461
  version: 3.3.1
  cases:
    gelu/edge[float32,magnitudes:x=max] @d18417ba: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc)
    gelu/edge[float64,magnitudes:x=max] @ce384dda: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc)
    gelu/paddle-79461 @efb9975c: y wrong inf 0.5x 1 misplaced (inf=1 at=d814)
- id: near-x-89-in-float32-and
  reason: Near x = -89 in float32 and -710 in float64 the result or its gradient loses all its digits, although it is still a normal number.
  version: 3.3.1
  cases:
    silu/edge[float64,magnitudes:x=-exp-limit] @5d445611: y imprecise 2.4e-306 6.73x (off=16)
- id: once-x-squared-overflows-the-float32
  reason: Once x squared overflows, the float32 gradient is NaN in the vector loop and 0 in the scalar tail.
  version: 3.3.1
  depends_on: cpu
  cases:
    acosh/edge[float32,magnitudes:x=-max] @b0411059: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3)
    acosh/edge[float32,magnitudes:x=huge] @d761453c: grad:x wrong inf 4.29e+05x 21 misplaced (nan=21 off=1 at=74ce)
    acosh/edge[float32,magnitudes:x=max] @d18417ba: grad:x wrong inf 0.5x 32 misplaced (nan=32 at=026a)
    acosh/edge[float32,special:x=-inf] @7d968e96: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3)
    acosh/edge[float32,special:x=inf] @99fe0c0c: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3)
    asinh/edge[float32,magnitudes:x=-max] @b0411059: grad:x wrong inf 0.5x 32 misplaced (nan=32 at=026a)
    asinh/edge[float32,magnitudes:x=huge] @d761453c: grad:x wrong inf 4.29e+05x 32 misplaced (nan=32 off=1 at=026a)
    asinh/edge[float32,magnitudes:x=max] @d18417ba: grad:x wrong inf 0.5x 32 misplaced (nan=32 at=026a)
    asinh/edge[float32,special:x=-inf] @7d968e96: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3)
    asinh/edge[float32,special:x=inf] @99fe0c0c: grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3)
- id: outside-1-to-1-erfinv-is
  reason: Outside -1 to 1 erfinv is infinite, not NaN.
  version: 3.3.1
  cases:
    erfinv/edge[special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (inf=33 at=62f4)
    erfinv/edge[special:x=inf] @99fe0c0c: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc)
    erfinv/edge[structure:halves] @1e637eb9: y wrong inf 0.5x 21 misplaced (inf=21 at=b296)
    erfinv/edge[structure:minus-whole] @0501bf34: y wrong inf 0.5x 33 misplaced (inf=33 at=62f4)
    erfinv/edge[structure:whole] @d8835198: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc)
- id: pow-of-integers-goes-through-floating
  reason: 'pow of integers goes through floating point: it loses the digits beyond 2^53, and an overflow neither wraps nor raises.'
  version: 3.3.1
  cases:
    pow/integers[int32,integers:any&max] @ae48235c: y wrong 4.29e+09 (off=45 sum=2135.82/-2116.24/0.02)
    pow/integers[int32,integers:any&past-floats] @9beac6db: y wrong 4.29e+09 (off=15 sum=642.01/-583.37/0.02)
    pow/integers[int32,integers:any&signs] @44dcf48e: y wrong 4.29e+09 (off=19 sum=817.52/-858.49/0.02)
    pow/integers[int32,integers:any&width] @a57631b1: y wrong 4.29e+09 (off=56 sum=2350.25/-2403.15/0.02)
    pow/integers[int32,integers:min&signs] @b4e03a0e: y wrong 2.15e+09 (off=13 sum=505.06/-596.41/0.02)
    pow/past-floats @f9178171: y wrong 239 (off=4)
- id: relu-nan-is-0-so-a
  reason: relu(NaN) is 0, so a NaN disappears.
  link: https://github.com/PaddlePaddle/Paddle/issues/79351
  version: 3.3.1
  cases:
    relu/edge[float32,special:x=nan] @a47098d6: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    relu/edge[float32,special:x=some-nan] @4a533027: y wrong inf 0.5x 3 misplaced (odd=3 at=b900)
    relu/edge[float64,special:x=nan] @088790e9: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    relu/mxnet-11115 @8dd4c9f3: y wrong inf 0.5x 1 misplaced (odd=1 at=df69)
    relu/nan-everywhere[float32,x.shape=1] @83a33b71: y wrong inf 0.5x 1 misplaced (odd=1 at=df69)
    relu/nan-everywhere[float32,x.shape=33] @a47098d6: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    relu/nan-everywhere[float32,x.shape=9] @d530df58: y wrong inf 0.5x 9 misplaced (odd=9 at=f112)
    relu/nan-everywhere[float64,x.shape=1] @ac903213: y wrong inf 0.5x 1 misplaced (odd=1 at=df69)
    relu/nan-everywhere[float64,x.shape=33] @088790e9: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    relu/nan-everywhere[float64,x.shape=9] @7ffc37be: y wrong inf 0.5x 9 misplaced (odd=9 at=f112)
    relu/nan-in-tensor[float32,2d,x.layout=channels_last] @27d11ce1: y wrong inf 0.5x 1 misplaced (odd=1 at=82ee)
    relu/nan-in-tensor[float32,2d,x.layout=contiguous] @599024f1: y wrong inf 0.5x 1 misplaced (odd=1 at=82ee)
    relu/nan-in-tensor[float32,2d,x.layout=strided] @c9c2fe32: y wrong inf 0.5x 1 misplaced (odd=1 at=82ee)
    relu/nan-in-tensor[float32,4d,x.layout=channels_last] @db47179d: y wrong inf 0.5x 1 misplaced (odd=1 at=b871)
    relu/nan-in-tensor[float32,4d,x.layout=contiguous] @56f6e918: y wrong inf 0.5x 1 misplaced (odd=1 at=b871)
    relu/nan-in-tensor[float32,4d,x.layout=strided] @ecbb4c2b: y wrong inf 0.5x 1 misplaced (odd=1 at=b871)
    relu/nan-in-tensor[float64,2d,x.layout=channels_last] @1771274a: y wrong inf 0.5x 1 misplaced (odd=1 at=82ee)
    relu/nan-in-tensor[float64,2d,x.layout=contiguous] @ee03ea17: y wrong inf 0.5x 1 misplaced (odd=1 at=82ee)
    relu/nan-in-tensor[float64,2d,x.layout=strided] @71371484: y wrong inf 0.5x 1 misplaced (odd=1 at=82ee)
    relu/nan-in-tensor[float64,4d,x.layout=channels_last] @3da1c0df: y wrong inf 0.5x 1 misplaced (odd=1 at=b871)
    relu/nan-in-tensor[float64,4d,x.layout=contiguous] @3836d16c: y wrong inf 0.5x 1 misplaced (odd=1 at=b871)
    relu/nan-in-tensor[float64,4d,x.layout=strided] @2eb8e935: y wrong inf 0.5x 1 misplaced (odd=1 at=b871)
    relu/nan-position[float32,first] @9759bccc: y wrong inf 0.5x 1 misplaced (odd=1 at=df69)
    relu/nan-position[float32,last] @3b38117e: y wrong inf 0.5x 1 misplaced (odd=1 at=5ab3)
    relu/nan-position[float32,middle] @7543aa96: y wrong inf 0.5x 1 misplaced (odd=1 at=1d84)
    relu/nan-position[float64,first] @18485ee0: y wrong inf 0.5x 1 misplaced (odd=1 at=df69)
    relu/nan-position[float64,last] @1e2cad7e: y wrong inf 0.5x 1 misplaced (odd=1 at=5ab3)
    relu/nan-position[float64,middle] @73c21e85: y wrong inf 0.5x 1 misplaced (odd=1 at=1d84)
    relu/paddle-79351 @8dd4c9f3: y wrong inf 0.5x 1 misplaced (odd=1 at=df69)
- id: sinc-replaces-every-nan-by-1
  reason: sinc replaces every NaN by 1, also one that came in.
  version: 3.3.1
  cases:
    sinc/edge[special:x=nan] @a47098d6: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd sum=414.44/410.15/0.02)
    sinc/edge[special:x=some-nan] @43906630: y wrong inf 0.5x 3 misplaced (odd=3 at=b900 sum=37.68/32.75/0.02)
- id: sinc-takes-the-sine-of-pi
  reason: sinc takes the sine of pi * x where that is infinite, so it misses its value or limit of 0.
  version: 3.3.1
  cases:
    sinc/edge[magnitudes:x=-max] @b0411059: y wrong 1 5.09e+36x (off=33 sum=414.44/410.15/0.02), grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    sinc/edge[magnitudes:x=max] @d18417ba: y wrong 1 5.09e+36x (off=33 sum=414.44/410.15/0.02), grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    sinc/edge[special:x=-inf] @7d968e96: y wrong 1 5.32e+36x (off=33 sum=414.44/410.15/0.02)
    sinc/edge[special:x=inf] @99fe0c0c: y wrong 1 5.32e+36x (off=33 sum=414.44/410.15/0.02)
- id: softshrink-multiplies-by-masks-so-an
  reason: softshrink multiplies by masks, so an infinity gives NaN.
  version: 3.3.1
  cases:
    softshrink/edge[special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    softshrink/edge[special:x=inf] @99fe0c0c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: tanhshrink-is-computed-as-x-tanh
  reason: tanhshrink is computed as x - tanh(x), which cancels near 0, and so do derivatives made from it.
  version: 3.3.1
  cases:
    tanhshrink/tails[tails:x~0.0001] @1d545b7e: y imprecise 1.7e-20 2.65e+06x (off=33)
    tanhshrink/tails[tails:x~1e-20] @4d6a14a9: y imprecise 9e-60 1.27e+14x (off=33)
- id: the-attribute-is-held-in-float32
  reason: The attribute is held in float32, so a float64 result has only about 8 right digits.
  version: 3.3.1
  cases:
    celu/inexact-attribute[float64] @7b3a0d2d: y imprecise 9.7e-09 8.17e+06x (off=17 sum=196.3/209.55/0.02), grad:x imprecise 8.32e-09 7.11e+06x (off=17 sum=205.62/-2.6/0.02)
    elu/inexact-attribute[float64] @7b3a0d2d: y imprecise 1.09e-08 9.59e+06x (off=15 sum=212.38/199.72/0.02), grad:x imprecise 1.06e-08 4.3e+06x (off=15 sum=214/-50.73/0.02)
    hardtanh/inexact-attribute[float64] @73c540d2: y imprecise 1.19e-08 (off=19 sum=245.95/-296.34/0.02)
- id: the-backward-pass-dies-of-sigsegv
  reason: The backward pass dies of SIGSEGV when the weight needs a gradient and x does not.
  version: 3.3.1
  cases:
    prelu/edge[float32,derivatives:only-weight] @dc92cb3a: grad:weight crash
- id: the-backward-pass-of-the-difference
  reason: The backward pass of the difference of two sparse tensors with different patterns corrupts the heap, and the process dies.
  version: 3.3.1
  depends_on: chance
  cases:
    subtract/edge[float32,sparse:both=coo] @db923606: grad:a crash, grad:b crash
    subtract/edge[float32,sparse:both=csr] @94cddda6: grad:a crash, grad:b crash
- id: the-constants-scale-and-alpha-are
  reason: The constants scale and alpha are held in float32, so a float64 result has only about 7 right digits.
  version: 3.3.1
  cases:
    selu/edge[float64,derivatives:second] @7f077c6a: y wrong 5.09e-08 9.17e+06x (off=33 sum=453.8/104.92/0.02), grad:x wrong 5.13e-08 2e+07x (off=33 sum=497.17/-82.9/0.02)
    selu/edge[float64,magnitudes:x=-exp-limit] @5d445611: y imprecise 5.5e-09 1.64e+06x (off=33 sum=431.64/-427.17/0.02)
    selu/edge[float64,magnitudes:x=-max] @581fd890: y imprecise 5.5e-09 1.64e+06x (off=33 sum=431.64/-427.17/0.02)
    selu/edge[float64,magnitudes:x=exp-limit] @e9c07a48: y wrong 2.47e-05 8.94e+06x (off=33 sum=503.81/498.38/0.02), grad:x wrong 5.13e-08 9.16e+06x (off=33 sum=500.42/-12.85/0.02)
    selu/edge[float64,magnitudes:x=huge] @71611e59: y wrong 4.66e+152 8.27e+06x (off=33 sum=480.7/219.14/0.02), grad:x wrong 5.13e-08 1.15e+299x (off=33 sum=505.33/129.11/0.02)
    selu/edge[float64,magnitudes:x=max] @ce384dda: y wrong 5.63e+300 6.77e+06x (off=33 sum=499.41/494.25/0.02), grad:x wrong 5.13e-08 9.16e+06x (off=33 sum=500.42/-12.85/0.02)
    selu/edge[float64,magnitudes:x=min] @68b2b882: grad:x wrong 5.13e-08 9.16e+06x (off=33 sum=490.51/124.23/0.02)
    selu/edge[float64,magnitudes:x=tiny] @fda3d7cf: grad:x wrong 5.13e-08 9.16e+06x (off=33 sum=490.51/124.23/0.02)
    selu/edge[float64,special:x=-inf] @f87e888c: y imprecise 5.5e-09 8.23e+05x (off=33 sum=429.43/-424.99/0.02)
    selu/edge[float64,structure:halves] @9abd6ae7: y wrong 8.7e-08 7.44e+06x (off=33 sum=461.44/27.36/0.02), grad:x wrong 5.06e-08 2.77e+07x (off=33 sum=499.44/-7.25/0.02)
    selu/edge[float64,structure:minus-one] @e0eb8739: y imprecise 3.47e-09 6.88e+05x (off=33 sum=423.45/-419.08/0.02), grad:x wrong 3.95e-08 1.13e+07x (off=33 sum=497.81/11.66/0.02)
    selu/edge[float64,structure:minus-whole] @07714f1b: y imprecise 5.49e-09 1.76e+06x (off=33 sum=430.15/-425.75/0.02), grad:x wrong 4.23e-08 2.56e+09x (off=33 sum=506.81/10.06/0.02)
    selu/edge[float64,structure:one] @b182a319: y wrong 3.48e-08 7.44e+06x (off=33 sum=502.56/497.37/0.02), grad:x wrong 5.13e-08 9.16e+06x (off=33 sum=500.42/-12.85/0.02)
    selu/edge[float64,structure:whole] @a588bf78: y wrong 2.78e-07 7.44e+06x (off=33 sum=501.6/496.44/0.02), grad:x wrong 5.13e-08 9.16e+06x (off=33 sum=500.42/-12.85/0.02)
    selu/edge[float64,tails:grid-1..1] @87a7cc9a: y wrong 3.46e-08 9.26e+06x (off=257 sum=3416.32/270.07/0.02), grad:x wrong 5.18e-08 9.3e+06x (off=257 sum=3814.61/-218.37/0.02)
    selu/edge[float64,tails:grid-9..-1] @e4172b8d: y imprecise 5.49e-09 1.76e+06x (off=257 sum=3318.71/-3315.86/0.02), grad:x wrong 4.29e-08 5.19e+09x (off=257 sum=3895.14/-57.23/0.02)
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
    selu/edge[float64,tails:x~0.0001] @1d545b7e: y wrong 1.04e-11 8.38e+06x (off=33 sum=194.75/27.57/0.18), grad:x wrong 5.06e-08 9.16e+06x (off=33 sum=485.41/-6.65/0.02)
    selu/edge[float64,tails:x~1e-20] @4d6a14a9: grad:x wrong 5.06e-08 9.16e+06x (off=33 sum=484.95/-5.34/0.02)
    selu/edge[float64] @83197c51: y wrong 5.09e-08 9.17e+06x (off=33 sum=453.8/104.92/0.02), grad:x wrong 5.13e-08 2e+07x (off=33 sum=497.17/-82.9/0.02)
    selu/paddle-79629 @22b02c41: y imprecise 5.5e-09 8.23e+05x (off=2 sum=23.97/-28.99/0.02)
- id: the-derivative-of-expm1-is-computed
  reason: The derivative of expm1 is computed from the output as y + 1, which cancels to 0 in the negative tail.
  version: 3.3.1
  cases:
    expm1/edge[float16,tails:grid-9..-1] @aab4e7b2: grad:x imprecise 0.000775 1.17x (off=4 sum=0/0/42.02)
    expm1/edge[float32,layouts:x=channels_last] @ed944730: grad:x negligible 7.37e-06 1.12x (off=1)
    expm1/edge[float32,layouts:x=strided] @7f32d2d4: grad:x negligible 7.37e-06 1.12x (off=1)
    expm1/edge[float32,structure:minus-whole] @0501bf34: grad:x negligible 8.47e-08 7.72x (off=7)
    expm1/edge[float32,tails:grid-9..-1] @56763404: grad:x negligible 2.03e-07 84.5x (off=94)
    expm1/edge[float32,tails:x=-10] @edde0667: grad:x imprecise 7.26e-08 148x (off=33)
    expm1/edge[float32,tails:x=-17] @ccaaeb36: grad:x imprecise 8.64e-08 1.09e+05x (off=33)
    expm1/edge[float32,tails:x=-45] @39229b81: grad:x imprecise 4.15e-20 2.11e+04x (off=33)
    expm1/edge[float64,structure:minus-whole] @07714f1b: grad:x negligible 1.63e-16 7.97x (off=8)
    expm1/edge[float64,tails:grid-9..-1] @e4172b8d: grad:x negligible 1.6e-16 29.4x (off=94)
    expm1/edge[float64,tails:x=-10] @b85fbfc0: grad:x imprecise 1.22e-16 125x (off=32)
    expm1/edge[float64,tails:x=-17] @1caf7662: grad:x imprecise 1.26e-16 6.61e+04x (off=33)
    expm1/edge[float64,tails:x=-45] @a45947a6: grad:x imprecise 4.15e-20 1.11e+13x (off=33)
    expm1/torch-192406 @364e61fc: grad:x imprecise 2.73e-22 6.53e+12x (off=1)
- id: the-derivatives-of-sinc-come-from
  reason: The derivatives of sinc come from the quotient rule, which cancels near 0.
  version: 3.3.1
  cases:
    sinc/edge[magnitudes:x=min] @a1f8a17a: grad:x imprecise 2.22e-37 1.18x (off=5)
    sinc/edge[magnitudes:x=tiny] @885ce366: grad:x imprecise 5.13e-25 5.94e+05x (off=33)
    sinc/tails[tails:grid-1..1] @87a7cc9a: grad2:x imprecise 6.85e-11 2.31e+03x (off=21 sum=30.89/-9.71/19.57)
    sinc/tails[tails:x~0.0001] @1d545b7e: grad2:x imprecise 3.39e-08 1.45e+06x (off=33 sum=354.5/-31.72/0.03), grad:x imprecise 1.17e-12 6.75e+05x (off=33 sum=116.19/-10.96/1.82)
    sinc/tails[tails:x~1e-20] @4d6a14a9: grad2:x wrong 5.24 2.18e+14x (off=33 sum=1060.6/-34.8/0.02), grad:x imprecise 1.48e-19 2.2e+14x (off=33)
- id: the-derivatives-of-tanh-are-computed
  reason: The derivatives of tanh are computed from its output, as 1 - y^2, which cancels to 0 in both tails.
  version: 3.3.1
  cases:
    mish/edge[float32,structure:whole] @d8835198: grad:x imprecise 3.37e-06 1.5x (off=6 sum=0/0/6.02)
    mish/edge[float32,tails:grid1..9] @d4bae891: grad:x imprecise 4.44e-06 1.7x (off=9 sum=0/0/38.02)
    tanh/edge[float32,structure:minus-whole] @0501bf34: grad2:x imprecise 1.37e-06 4.85e+04x (off=19 sum=0/0/4.02), grad:x imprecise 6.67e-07 4.88e+04x (off=19)
    tanh/edge[float32,structure:whole] @d8835198: grad2:x imprecise 1.37e-06 4.85e+04x (off=19 sum=0/0/4.02), grad:x imprecise 6.67e-07 4.88e+04x (off=19)
    tanh/edge[float32,tails:grid-9..-1] @56763404: grad2:x imprecise 1.6e-06 4.72e+04x (off=186 sum=0/0/5.02), grad:x imprecise 6.92e-07 4.8e+04x (off=185)
    tanh/edge[float32,tails:grid1..9] @d4bae891: grad2:x imprecise 1.6e-06 4.72e+04x (off=186 sum=0/0/5.02), grad:x imprecise 6.92e-07 4.8e+04x (off=185)
    tanh/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x imprecise 7.43e-08 4.97e+04x (off=57), grad:x imprecise 7.31e-08 4.79e+04x (off=57)
    tanh/edge[float32,tails:x=-10] @edde0667: grad2:x imprecise 2.98e-08 4.42e+04x (off=33), grad:x imprecise 1.22e-08 4.3e+04x (off=33)
    tanh/edge[float32,tails:x=-17] @ccaaeb36: grad2:x imprecise 2.48e-14 2.1e+04x (off=33), grad:x imprecise 1.02e-14 2.11e+04x (off=33)
    tanh/edge[float32,tails:x=10] @1aee076f: grad2:x imprecise 2.98e-08 4.42e+04x (off=33), grad:x imprecise 1.22e-08 4.3e+04x (off=33)
    tanh/edge[float32,tails:x=17] @c5b9400f: grad2:x imprecise 2.48e-14 2.1e+04x (off=33), grad:x imprecise 1.02e-14 2.11e+04x (off=33)
    tanh/edge[float64,structure:minus-whole] @07714f1b: grad2:x imprecise 3.7e-16 6.99e+03x (off=19), grad:x negligible 1.8e-16 7.21e+03x (off=19)
    tanh/edge[float64,structure:whole] @a588bf78: grad2:x imprecise 3.7e-16 6.99e+03x (off=19), grad:x negligible 1.8e-16 7.21e+03x (off=19)
    tanh/edge[float64,tails:grid-9..-1] @e4172b8d: grad2:x imprecise 6.13e-16 2.83e+04x (off=167), grad:x imprecise 2.27e-16 2.68e+04x (off=168)
    tanh/edge[float64,tails:grid1..9] @1ad661a5: grad2:x imprecise 6.13e-16 2.83e+04x (off=167), grad:x imprecise 2.27e-16 2.68e+04x (off=168)
    tanh/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x imprecise 3.21e-16 1.26e+13x (off=135), grad:x imprecise 1.22e-16 1.27e+13x (off=135)
    tanh/edge[float64,tails:x=-10] @b85fbfc0: grad2:x imprecise 3.29e-16 2.49e+05x (off=33), grad:x imprecise 1.35e-16 2.41e+05x (off=33)
    tanh/edge[float64,tails:x=-17] @1caf7662: grad2:x imprecise 2.41e-16 1.66e+11x (off=33), grad:x imprecise 8.63e-17 1.65e+11x (off=33)
    tanh/edge[float64,tails:x=-45] @a45947a6: grad2:x imprecise 1.19e-38 5.61e+12x (off=33), grad:x imprecise 4.86e-39 5.57e+12x (off=33)
    tanh/edge[float64,tails:x=10] @feed4dc1: grad2:x imprecise 3.29e-16 2.49e+05x (off=33), grad:x imprecise 1.35e-16 2.41e+05x (off=33)
    tanh/edge[float64,tails:x=17] @b052859d: grad2:x imprecise 2.41e-16 1.66e+11x (off=33), grad:x imprecise 8.63e-17 1.65e+11x (off=33)
    tanh/edge[float64,tails:x=45] @875fcceb: grad2:x imprecise 1.19e-38 5.61e+12x (off=33), grad:x imprecise 4.86e-39 5.57e+12x (off=33)
    tanh/torch-195685 @f3225f62: grad:x imprecise 8.58e-09 4.1e+04x (off=2)
- id: the-derivatives-of-the-sigmoid-are
  reason: The derivatives of the sigmoid are computed from its output through 1 - y, which cancels to 0 for large x.
  version: 3.3.1
  cases:
    sigmoid/edge[float32,structure:whole] @d8835198: grad2:x negligible 8.04e-08 3.81x (off=12), grad:x negligible 6.36e-08 4.05x (off=12)
    sigmoid/edge[float32,tails:grid1..9] @d4bae891: grad2:x negligible 1.41e-07 42.5x (off=91), grad:x negligible 1.14e-07 45.4x (off=93)
    sigmoid/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x imprecise 7.32e-08 5.3e+04x (off=82), grad:x imprecise 7.14e-08 5.2e+04x (off=82)
    sigmoid/edge[float32,tails:x=10] @1aee076f: grad2:x imprecise 9.13e-08 130x (off=33), grad:x imprecise 7.16e-08 127x (off=33)
    sigmoid/edge[float32,tails:x=17] @c5b9400f: grad2:x imprecise 6.12e-08 4.28e+04x (off=33), grad:x imprecise 6.18e-08 4.14e+04x (off=33)
    sigmoid/edge[float32,tails:x=45] @0cf16953: grad2:x imprecise 4.24e-20 2.12e+04x (off=33), grad:x imprecise 4.27e-20 2.09e+04x (off=33)
    sigmoid/edge[float64,structure:whole] @a588bf78: grad2:x negligible 2.17e-16 16.5x (off=12), grad:x negligible 1.94e-16 17x (off=12)
    sigmoid/edge[float64,tails:grid1..9] @1ad661a5: grad2:x negligible 2.26e-16 49.4x (off=100), grad:x negligible 1.87e-16 49.9x (off=101)
    sigmoid/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x imprecise 1.54e-16 1.23e+13x (off=160), grad:x imprecise 1.36e-16 1.24e+13x (off=160)
    sigmoid/edge[float64,tails:x=10] @feed4dc1: grad2:x imprecise 1.09e-16 78.4x (off=33), grad:x imprecise 8.54e-17 74.7x (off=33)
    sigmoid/edge[float64,tails:x=17] @b052859d: grad2:x imprecise 1.78e-16 6.7e+04x (off=33), grad:x imprecise 1.8e-16 6.57e+04x (off=33)
    sigmoid/edge[float64,tails:x=45] @875fcceb: grad2:x imprecise 4.24e-20 1.12e+13x (off=33), grad:x imprecise 4.27e-20 1.11e+13x (off=33)
    sigmoid/jax-40385 @7064711a: grad:x imprecise 3.89e-20 1.09e+13x (off=1)
    silu/edge[float32,structure:whole] @d8835198: grad2:x imprecise 1.9e-07 4.39x (off=12)
    silu/edge[float32,tails:grid1..9] @d4bae891: grad2:x imprecise 8.45e-07 48.7x (off=108)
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
- id: the-float32-vector-loop-returns-0
  reason: The float32 vector loop returns +0 for sqrt(-0), which flips the sign of its infinite gradient; the scalar tail returns -0.
  version: 3.3.1
  depends_on: cpu
  cases:
    sqrt/edge[float32,special:x=-0] @5e2560cf: y imprecise 0 1x (cause=zero_sign odd=32 at=c615), grad:x wrong 0 (cause=unequal_derivatives inf=1 at=5d50)
- id: the-float32-vector-loop-returns-nan
  reason: The float32 vector loop returns NaN for sqrt(inf), and so for its gradient; the scalar tail returns inf.
  version: 3.3.1
  depends_on: cpu
  cases:
    sqrt/edge[float32,special:x=inf] @99fe0c0c: y wrong inf 0.5x 32 misplaced (nan=32 at=026a), grad:x wrong 0 (cause=unequal_derivatives odd=1 at=5ab3)
- id: the-gate-is-computed-as-1
  reason: 'The gate is computed as 1 + erf(x / sqrt(2)), which cancels for negative x: the float32 result is 0 from about -6 on.'
  version: 3.3.1
  cases:
    gelu/edge[float32,structure:minus-whole] @0501bf34: y imprecise 3.45e-08 1.62e+04x (off=19), grad:x negligible 1.26e-08 488x (off=12)
    gelu/edge[float32,tails:grid-9..-1] @56763404: grad:x imprecise 4.24e-08 1.08e+03x (off=155)
    gelu/edge[float32,tails:x=-10] @edde0667: y imprecise 7.62e-23 8.24e+03x (off=33), grad:x imprecise 1.11e-23 85x (off=33)
    gelu/edge[float64,structure:minus-whole] @07714f1b: y imprecise 9.18e-17 1.21e+11x (off=12), grad:x negligible 1.73e-17 1.94e+09x (off=12)
    gelu/edge[float64,tails:grid-9..-1] @e4172b8d: y imprecise 2.06e-16 7.38e+12x (off=178), grad:x imprecise 1.39e-16 7.99e+10x (off=154)
    gelu/edge[float64,tails:x=-10] @b85fbfc0: y imprecise 7.62e-23 4.47e+12x (off=33), grad:x imprecise 1.11e-23 4.62e+10x (off=33)
    gelu/edge[float64,tails:x=-17] @1caf7662: y imprecise 6.98e-64 1.66e+12x (off=33), grad:x imprecise 6e-65 4.85e+09x (off=33)
- id: the-gate-is-computed-as-1-2
  reason: 'The gate is computed as 1 + erf(x / sqrt(2)), which cancels for negative x: the float32 result is 0 from about -6 on.'
  version: 3.3.1
  depends_on: cpu
  cases:
    gelu/edge[float32,tails:grid-9..-1] @56763404: y imprecise 5.67e-07 3.12e+04x (off=180), y imprecise 7.66e-08 2.95e+04x (off=180)
- id: the-gate-s-slope-is-made
  reason: The gate's slope is made from the rounded sigmoid, as y * (1 - y), which cancels to 0 in the right tail.
  version: 3.3.1
  cases:
    glu/edge[tails:x~1000] @f8ae9396: grad:x wrong 5.21e-05 1.83e+04x (off=3)
    glu/edge[tails:x~45] @22f2e0f2: grad:x wrong 2.9e-06 4.92e+04x (off=59 sum=0/0/8.02)
- id: the-gradient-by-the-divisor-overflows
  reason: 'The gradient by the divisor overflows in an intermediate product: for 3e38 / 1.1 in float32 and an upstream gradient of 1.28 it is -inf, not -3.2e38.'
  version: 3.3.1
  cases:
    divide/edge[float32,magnitudes:a=-max] @0358cb70: grad:b wrong inf 0.5x 2 misplaced (inf=2 at=dfd4)
    divide/edge[float32,magnitudes:a=max] @221f52e7: grad:b wrong inf 0.5x 2 misplaced (inf=2 at=4edb)
    divide/edge[float64,magnitudes:a=-max] @e846e62d: grad:b wrong inf 0.5x 2 misplaced (inf=2 at=dfd4)
    divide/edge[float64,magnitudes:a=max] @6e76c5e8: grad:b wrong inf 0.5x 2 misplaced (inf=2 at=4edb)
- id: the-gradient-divides-by-a-a
  reason: The gradient divides by a*a + b*b formed in the input's dtype, which overflows or underflows, so a finite slope comes out as 0, infinity or NaN.
  version: 3.3.1
  cases:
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
    atan2/edge[float32,magnitudes:tiny&tiny] @7b2d819d: grad:a wrong inf 0.5x 33 misplaced (inf=33 at=9f89), grad:b wrong inf 0.5x 33 misplaced (inf=33 at=5142)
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
    atan2/edge[float64,magnitudes:tiny&tiny] @70bc5b9d: grad:a wrong 4.34e+155 2.67e+10x (off=33 sum=722.72/164.54/0.02), grad:b wrong 4.34e+155 2.36e+10x (off=33 sum=724.44/23.63/0.02)
- id: the-gradient-forms-a-b-1
  reason: The gradient forms a**(b - 1) on its own, which overflows for a tiny base although its product with b and the upstream gradient is within range.
  version: 3.3.1
  cases:
    pow/edge[bfloat16,magnitudes:a=min] @f3999f6b: grad:a wrong inf 0.5x 1 misplaced (inf=1 at=f28a)
    pow/edge[float32,magnitudes:a=min] @2b771c53: grad:a wrong inf 0.5x 1 misplaced (inf=1 at=f28a)
- id: the-gradient-is-computed-from-the
  reason: The gradient is computed from the output as y + alpha, which cancels to 0 in the negative tail.
  link: https://github.com/PaddlePaddle/Paddle/issues/79628
  version: 3.3.1
  cases:
    elu/edge[float32,structure:minus-whole] @0501bf34: grad:x negligible 3.75e-08 2.16x (off=6)
    elu/edge[float32,tails:grid-9..-1] @56763404: grad:x negligible 4.71e-08 16x (off=77)
    elu/edge[float32,tails:x=-10] @edde0667: grad:x imprecise 2.81e-08 32.6x (off=33)
    elu/edge[float32,tails:x=-17] @ccaaeb36: grad:x imprecise 3.92e-08 3.56e+04x (off=33)
    elu/edge[float32,tails:x=-45] @39229b81: grad:x imprecise 4.27e-20 2.09e+04x (off=33)
    elu/edge[float64,tails:grid-9..-1] @e4172b8d: grad:x negligible 1.11e-16 15.9x (off=77)
    elu/edge[float64,tails:x=-10] @b85fbfc0: grad:x imprecise 5.04e-17 45.5x (off=33)
    elu/edge[float64,tails:x=-17] @1caf7662: grad:x imprecise 5.85e-17 2.14e+04x (off=33)
    elu/edge[float64,tails:x=-45] @a45947a6: grad:x imprecise 4.27e-20 1.11e+13x (off=33)
    elu/paddle-79628 @02577fe2: grad:x imprecise 4.82e-18 1.08e+13x (off=1)
- id: the-gradient-is-computed-from-the-2
  reason: The gradient is computed from the output as y + scale * alpha, which cancels in the negative tail and can change sign.
  link: https://github.com/PaddlePaddle/Paddle/issues/79629
  version: 3.3.1
  cases:
    selu/edge[float32,structure:minus-whole] @0501bf34: grad:x negligible 9.06e-08 11.6x (off=6)
    selu/edge[float32,tails:grid-9..-1] @56763404: grad:x negligible 1.71e-07 32.6x (off=86)
    selu/edge[float32,tails:x=-10] @edde0667: grad:x imprecise 9.68e-08 88.5x (off=33)
    selu/edge[float32,tails:x=-17] @ccaaeb36: grad:x imprecise 8.36e-08 4.36e+04x (off=33)
    selu/edge[float32,tails:x=-45] @39229b81: grad:x imprecise 7.32e-20 2.12e+04x (off=33)
    selu/edge[float64,magnitudes:x=-exp-limit] @5d445611: grad:x wrong 4.25e-08 1.19e+299x (off=33 sum=507.1/10.09/0.02)
    selu/edge[float64,magnitudes:x=-max] @581fd890: grad:x wrong 4.25e-08 1.19e+299x (off=33 sum=507.1/10.09/0.02)
    selu/edge[float64,tails:x=-1000] @92769839: grad:x wrong 4.25e-08 1.19e+299x (off=33 sum=507.1/10.09/0.02)
    selu/edge[float64,tails:x=-10] @b85fbfc0: grad:x wrong 4.25e-08 2.24e+10x (off=33 sum=507.1/10.09/0.02)
    selu/edge[float64,tails:x=-17] @1caf7662: grad:x wrong 4.25e-08 1.15e+13x (off=33 sum=507.1/10.09/0.02)
    selu/edge[float64,tails:x=-45] @a45947a6: grad:x wrong 4.25e-08 8.19e+24x (off=33 sum=507.1/10.09/0.02)
    selu/edge[float64,tails:x=-709] @8453a922: grad:x wrong 4.25e-08 1.19e+299x (off=33 sum=507.1/10.09/0.02)
    selu/paddle-79629 @22b02c41: grad:x wrong 3.95e-08 1.11e+299x (off=2 sum=28.64/-34.71/0.02)
- id: the-gradient-is-nan-for-a
  reason: The gradient is NaN for a positive x whose exp(x) overflows (above 88 in float32), where it is 1.
  version: 3.3.1
  cases:
    celu/edge[float32,magnitudes:x=exp-limit] @f808d51e: grad:x wrong inf 0.5x 16 misplaced (nan=16 at=93c8)
    celu/edge[float32,magnitudes:x=huge] @d761453c: grad:x wrong inf 0.5x 22 misplaced (nan=22 at=f3db)
    celu/edge[float32,magnitudes:x=max] @d18417ba: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    celu/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x wrong inf 0.5x 173 misplaced (nan=173 at=10d7), grad:x wrong inf 0.5x 173 misplaced (nan=173 at=10d7)
    celu/edge[float32,tails:x=1000] @1a20ac65: grad2:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5), grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    celu/edge[float64,magnitudes:x=exp-limit] @e9c07a48: grad:x wrong inf 0.5x 16 misplaced (nan=16 at=93c8)
    celu/edge[float64,magnitudes:x=huge] @71611e59: grad:x wrong inf 0.5x 22 misplaced (nan=22 at=f3db)
    celu/edge[float64,magnitudes:x=max] @ce384dda: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    celu/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x wrong inf 0.5x 97 misplaced (nan=97 at=62e3), grad:x wrong inf 0.5x 97 misplaced (nan=97 at=62e3)
    celu/edge[float64,tails:x=1000] @a9160673: grad2:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5), grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: the-gradient-is-nan-for-finite
  reason: The gradient is NaN for finite operands whose difference overflows, such as 3e38 and -3e38 in float32.
  version: 3.3.1
  cases:
    logaddexp/edge[float32,magnitudes:max&max] @3e1e8961: grad:a wrong inf 0.5x 15 misplaced (nan=15 at=751c), grad:b wrong inf 0.5x 15 misplaced (nan=15 at=751c)
    logaddexp/edge[float64,magnitudes:max&max] @7fbbe873: grad:a wrong inf 0.5x 15 misplaced (nan=15 at=751c), grad:b wrong inf 0.5x 15 misplaced (nan=15 at=751c)
- id: the-gradient-is-nan-or-infinite
  reason: The gradient is NaN or infinite for a very negative x (already at -87 in float32), where it is next to 0.
  version: 3.3.1
  cases:
    silu/edge[float32,magnitudes:x=-exp-limit] @9fcaa2e1: grad:x wrong inf 0.5x 33 misplaced (nan=16 inf=17 at=b9ad)
    silu/edge[float32,magnitudes:x=-max] @b0411059: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    silu/edge[float32,magnitudes:x=huge] @d761453c: grad:x wrong inf 0.5x 11 misplaced (nan=11 at=0586)
    silu/edge[float32,tails:x=-1000] @1ff4148f: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    silu/edge[float32,tails:x=-88] @7146294e: grad:x wrong inf 0.5x 33 misplaced (inf=33 at=8d46)
    silu/edge[float64,magnitudes:x=-exp-limit] @5d445611: grad:x wrong inf 0.5x 33 misplaced (nan=16 inf=17 at=b9ad)
    silu/edge[float64,magnitudes:x=-max] @581fd890: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    silu/edge[float64,magnitudes:x=huge] @71611e59: grad:x wrong inf 0.5x 11 misplaced (nan=11 at=0586)
    silu/edge[float64,tails:x=-1000] @92769839: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    silu/edge[float64,tails:x=-709] @8453a922: grad:x wrong inf 0.5x 33 misplaced (inf=33 at=8d46)
- id: the-gradient-squares-x-which-overflows
  reason: The gradient squares x, which overflows, so it is 0 where it should be about 1 / x.
  version: 3.3.1
  cases:
    acosh/edge[float64,magnitudes:x=huge] @71611e59: grad:x imprecise 1.59e-160 2.69e+14x (off=22)
    asinh/edge[float64,magnitudes:x=huge] @71611e59: grad:x imprecise 1.27e-160 2.75e+14x (off=33)
    asinh/jax-40634 @16843f2f: grad:x imprecise 9.6e-26 3.64e+05x (off=1)
- id: the-negative-of-0-is-0
  reason: The negative of +0 is +0 instead of -0.
  version: 3.3.1
  cases:
    negative/edge[bfloat16,special:x=0] @c2e23aaf: y imprecise 0 1x (cause=zero_sign odd=33 at=cdfd)
    negative/edge[float16,special:x=0] @2b9ebaca: y imprecise 0 1x (cause=zero_sign odd=33 at=cdfd)
    negative/edge[float32,special:x=0] @032d1735: y imprecise 0 1x (cause=zero_sign odd=33 at=cdfd)
    negative/edge[float64,special:x=0] @3dbe939f: y imprecise 0 1x (cause=zero_sign odd=33 at=cdfd)
- id: the-result-is-computed-from-exp
  reason: The result is computed from exp(x / alpha) - 1, which cancels to 0 for a large alpha.
  version: 3.3.1
  cases:
    celu/edge[float32,attributes:alpha=max] @afd17f64: y wrong 1.46 5.09e+05x (off=10 sum=116.94/117.69/0.02)
- id: the-second-derivative-is-nan-for
  reason: The second derivative is NaN for a positive x whose exp(x) overflows, where it is 0.
  version: 3.3.1
  cases:
    elu/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x wrong inf 0.5x 173 misplaced (nan=173 at=10d7)
    elu/edge[float32,tails:x=1000] @1a20ac65: grad2:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    elu/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x wrong inf 0.5x 97 misplaced (nan=97 at=62e3)
    elu/edge[float64,tails:x=1000] @a9160673: grad2:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: the-second-derivative-is-nan-for-2
  reason: The second derivative is NaN for a positive x where exp(x) times the incoming gradients overflows, and should be 0.
  version: 3.3.1
  cases:
    celu/edge[float32,tails:x=88] @78431ef8: grad2:x wrong inf 0.5x 3 misplaced (nan=3 at=0bb2)
    celu/edge[float64,tails:x=709] @af7846dc: grad2:x wrong inf 0.5x 1 misplaced (nan=1 at=22cb)
    elu/edge[float32,tails:x=88] @78431ef8: grad2:x wrong inf 0.5x 1 misplaced (nan=1 at=22cb)
- id: the-second-derivative-of-sinc-at
  reason: The second derivative of sinc at 0 is not -pi^2 / 3.
  version: 3.3.1
  cases:
    sinc/edge[special:x=-0] @5e2560cf: grad2:x wrong 6.05 4.64e+05x (off=33 sum=398.56/-48.06/0.02)
    sinc/edge[special:x=0] @032d1735: grad2:x wrong 6.05 4.64e+05x (off=33 sum=398.56/-48.06/0.02)
- id: the-slope-of-1-6-is
  reason: The slope of 1/6 is held in float32, so a float64 result has only about 8 right digits.
  version: 3.3.1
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
- id: the-tanh-approximation-computes-1-tanh
  reason: The tanh approximation computes 1 + tanh(u) and its derivatives from the saturated tanh, which cancels in the tails.
  version: 3.3.1
  cases:
    gelu/approximate[float32,tails:grid-9..-1] @b0608482: y imprecise 6.55e-07 4.23e+04x (off=196), grad:x imprecise 5.05e-06 4.78e+04x (off=199 sum=0.32/-0.24/17.78)
    gelu/approximate[float32,tails:grid1..9] @6187d5a9: grad:x imprecise 5.05e-06 1.76x (off=3 sum=0/0/12.02)
    gelu/approximate[float32,tails:x=-10] @02690376: grad:x imprecise 3.78e-36 20x (off=17)
    gelu/approximate[float64,tails:grid-9..-1] @05cde7eb: y imprecise 1.97e-16 4.42e+12x (off=180), grad:x imprecise 3.29e-15 4.49e+12x (off=181 sum=0/0/13.02)
    gelu/approximate[float64,tails:x=-10] @a5c8f741: y imprecise 1.2e-37 2.27e+12x (off=33), grad:x imprecise 3.78e-36 2.3e+12x (off=33)
    gelu/approximate[float64,tails:x=-17] @21b282be: y imprecise 1.58e-163 4.05e+11x (off=33), grad:x imprecise 1.38e-161 4.06e+11x (off=33)
- id: the-tanh-approximation-s-gradient-is
  reason: The tanh approximation's gradient is NaN once a power of x overflows, where it is 0 or 1.
  version: 3.3.1
  cases:
    gelu/approximate[float32,magnitudes:x=-max] @fad838a4: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float32,magnitudes:x=huge] @10c0e946: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float32,magnitudes:x=max] @79ee9076: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float64,magnitudes:x=-max] @15033b1b: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float64,magnitudes:x=huge] @377f4516: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gelu/approximate[float64,magnitudes:x=max] @9c9d6233: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: the-three-replacements-are-made-one
  reason: The three replacements are made one after the other, so a later one replaces what an earlier one put in.
  version: 3.3.1
  cases:
    nan_to_num/replaced-once @c51e6134: y wrong inf 0.5x 2 misplaced (odd=2 at=45af sum=26.12/31.59/0.02)
- id: the-threshold-is-held-in-float32
  reason: The threshold is held in float32, also for float64 data.
  version: 3.3.1
  cases:
    softshrink/ordinary[float64] @2019de02: y imprecise 1.19e-08 4.64e+06x (off=24 sum=321.17/-5.32/0.02)
- id: the-vectorised-float32-sqrt-inside-hypot
  reason: The vectorised float32 sqrt inside hypot returns NaN for infinity, while the scalar tail returns infinity.
  version: 3.3.1
  depends_on: cpu
  cases:
    hypot/edge[float32,special:0&inf] @198adf3f: y wrong inf 0.5x 32 misplaced (nan=32 at=026a), grad:a wrong 0 (cause=unequal_derivatives odd=1 at=5ab3)
    hypot/edge[float32,special:a=-inf] @f129c3b2: y wrong inf 0.5x 32 misplaced (nan=32 at=026a)
    hypot/edge[float32,special:a=inf] @27a1fca0: y wrong inf 0.5x 32 misplaced (nan=32 at=026a)
    hypot/edge[float32,special:b=-inf] @524efd0d: y wrong inf 0.5x 32 misplaced (nan=32 at=026a)
    hypot/edge[float32,special:b=inf] @87e14b68: y wrong inf 0.5x 32 misplaced (nan=32 at=026a)
    hypot/edge[float32,special:inf&0] @bf674630: y wrong inf 0.5x 32 misplaced (nan=32 at=026a), grad:b wrong 0 (cause=unequal_derivatives odd=1 at=5ab3)
    hypot/edge[float32,special:inf&inf] @c41b6737: y wrong inf 0.5x 32 misplaced (nan=32 at=026a)
- id: with-the-python-number-1-as
  reason: With the Python number -1 as the exponent, the vector loop gives +inf for -0, where -inf is due.
  version: 3.3.1
  depends_on: cpu
  cases:
    pow/edge[float32,scalars:b=-1] @71f66f25: y wrong inf 0.5x 4 misplaced (inf=4 at=548a)
- id: x-is-multiplied-by-6-before
  reason: x is multiplied by 6 before it is divided by 6, so near the dtype's maximum the result overflows to inf.
  version: 3.3.1
  cases:
    hardswish/edge[float32,magnitudes:x=max] @d18417ba: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc)
    hardswish/edge[float64,magnitudes:x=max] @ce384dda: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc)
marginal:
  celu/edge[float32,lengths:257] @0ae27216: y pass 6.16e-08 0.567x
  elu/edge[float32,layouts:upstream=expanded] @5ead85b3: y pass 5.71e-08 0.828x
  elu/edge[float32,layouts:upstream=strided] @a0ef74c1: y pass 5.71e-08 0.828x
  elu/edge[float32,layouts:x=channels_last] @5dec7c97: y pass 5.71e-08 0.828x
  elu/edge[float32,layouts:x=offset] @1ee3ec6a: y pass 5.71e-08 0.828x
  elu/edge[float32,layouts:x=strided] @3a96982a: y pass 5.71e-08 0.828x
  elu/edge[float32,layouts:x=transposed] @fb677a48: y pass 5.71e-08 0.828x
  elu/edge[float32,lengths:128] @cfaa048d: y pass 5.71e-08 0.828x
  elu/edge[float64,structure:minus-whole] @07714f1b: grad:x pass 5.9e-17 0.709x
  elu/nan-in-tensor[float32,4d,x.layout=channels_last] @db47179d: y pass 5.69e-08 0.649x
  elu/nan-in-tensor[float32,4d,x.layout=contiguous] @56f6e918: y pass 5.69e-08 0.649x
  elu/nan-in-tensor[float32,4d,x.layout=strided] @ecbb4c2b: y pass 5.69e-08 0.649x
  elu/nan-in-tensor[float64,4d,x.layout=channels_last] @3da1c0df: y pass 1.11e-16 0.984x
  elu/nan-in-tensor[float64,4d,x.layout=contiguous] @3836d16c: y pass 1.11e-16 0.984x
  elu/nan-in-tensor[float64,4d,x.layout=strided] @2eb8e935: y pass 1.11e-16 0.984x
  expm1/edge[float32,layouts:upstream=strided] @30818dd0: grad:x pass 2.59e-06 0.568x
  expm1/edge[float32,layouts:x=expanded] @408766af: grad:x pass 2.63e-06 0.641x
  expm1/ordinary @4d986261: grad:x pass 1.42e-06 0.615x
  gelu/approximate[float32,tails:x=-10] @02690376: y pass 1.2e-37 0.64x
  gelu/approximate[float64,tails:grid1..9] @6716e06e: grad:x pass 3.33e-15 0.684x
  glu/edge[attributes:axis=-2] @82b76835: grad:x pass 1.88e-07 0.754x
  glu/edge[attributes:axis=0] @01f5e1d5: grad:x pass 1.88e-07 0.754x
  glu/ordinary[float64] @0c92e843: grad:x pass 3.33e-16 0.669x
  silu/edge[float32,magnitudes:x=-exp-limit] @9fcaa2e1: y pass 1.59e-37 0.846x
  sinc/ordinary[float32] @4d986261: grad:x pass 5.03e-07 0.939x
  softplus/attribute[float32] @6d23bde5: y pass 7.23e-08 0.501x
capabilities:
  abs:
    grad: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32 float64 rank=1
    lacks: 5f0ff9 6987fd 9edc93 bced9f
    output: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 int32 int64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  acos:
    grad: by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    lacks: 67ca59 9da443
    output: by=x empty float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  acosh:
    grad: by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    lacks: 1054d9 2b8b69 40887d
    output: by=x empty float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  add:
    grad: alpha by=a by=b empty float32 float32+a.coo2+b.coo2 float32+a.csr2+b.csr2 float32+float64 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    lacks: 17fed2 35cfde
    output: alpha bool by=a by=b empty float32 float32+a.coo2+b.coo2 float32+a.csr2+b.csr2 float32+float64 float64 forward_mode=true int32 int64 int8 into=a into=b into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  asin:
    grad: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    lacks: 1da276 e7cc6c f6c2f9
    output: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  asinh:
    grad: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    lacks: 995179 b8cf4c d3cc58
    output: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  atan:
    grad: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    lacks: 093995 7150e1 8b3efb
    output: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  atan2:
    grad output: by=a by=b empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a
    lacks: ace75c c21ea7
  atanh:
    grad: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    lacks: 17a559 7ca64d c683f1
    output: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  ceil:
    grad: bfloat16 by=x empty float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    lacks: 5cca21
    output: bfloat16 by=x empty float16 float32 float64 int32 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  celu:
    grad output: alpha by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: alpha by=x float32 float64 forward_mode=true rank=1
    lacks: 57e68c ad8896
  clip:
    grad: by=x empty float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed max min rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 max min rank=1
    lacks: 61b3d3 7b66cd 9bddc9 fe945c
    output: by=x empty float32 float64 int32 int64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed max min rank=0 rank=1 rank=2 rank=3 rank=4
  copysign:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=1 rank=2 rank=3 scalar
    lacks: 47e8f1
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true into=a layout=strided rank=1 rank=2 rank=3 same_as=a scalar
  cos:
    grad: by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    lacks: 9647bc b476b0
    output: by=x empty float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  cosh:
    grad: by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    lacks: 666f07 9c011d b52d82
    output: by=x empty float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  divide:
    grad: by=a by=b empty float32 float32+a.coo2+b.coo2 float32+a.csr2+b.csr2 float32+float64 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    lacks: 85cffe a27080
    output: by=a by=b empty float32 float32+a.coo2+b.coo2 float32+a.csr2+b.csr2 float32+float64 float64 forward_mode=true int32 int64 int8 into=a into=b into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  elu:
    grad: alpha by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: alpha by=x float32 float64 forward_mode=true rank=1
    lacks: 55cdf8 77fcf4
    output: alpha by=x empty float32 float64 forward_mode=true into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  erf:
    grad: by=x empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    lacks: 68a12c aab3f9
    output: by=x empty float16 float32 float64 forward_mode=true into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  erfinv:
    grad output: by=x empty float32 float64 forward_mode=true rank=0 rank=1 rank=3
    lacks: 40e852 86fb7d a14403
  exp:
    grad: by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    lacks: 817649 91ee22
    output: by=x empty float16 float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  expm1:
    grad: by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    lacks: 54cce1 e97bc2
    output: by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  floor:
    grad: bfloat16 by=x empty float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    lacks: 48fa50
    output: bfloat16 by=x empty float16 float32 float64 int32 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  floor_divide:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true int32 int64 int8 into=a into=b into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  fmax:
    grad: by=a by=b empty float32 float64 forward_mode=true rank=1 rank=2 rank=3 same_as=a
    lacks: 20641a 7f2bec 8545f6
    output: by=a by=b empty float32 float64 forward_mode=true int64 rank=1 rank=2 rank=3 same_as=a
  fmin:
    grad: by=a by=b empty float32 float64 forward_mode=true rank=1 rank=2 rank=3 same_as=a
    lacks: 44aaa2 7214b5 887aaf
    output: by=a by=b empty float32 float64 forward_mode=true int64 rank=1 rank=2 rank=3 same_as=a
  gelu:
    grad output: approximate=tanh by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    lacks: 3571db cc1734 cf1fc1
  glu:
    grad output: axis by=x empty float32 float64 forward_mode=true rank=1 rank=2
    grad2: by=x float32 rank=2
    lacks: 4f4054 e83bd0
  hardshrink:
    grad output: by=x empty float32 float64 forward_mode=true lambd rank=0 rank=1 rank=3
    lacks: 04de05 a92dd5 d874d9
  hardsigmoid:
    grad output: by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    lacks: 0d8bec 9b9aa1 d12130
  hardswish:
    grad output: by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    lacks: 0603b7 117aec 3e41eb
  hardtanh:
    grad output: by=x empty float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed max_val min_val rank=0 rank=1 rank=3 rank=4
    lacks: 1927a5 7bc7e7 edec5d
  heaviside:
    grad: by=a by=b empty float32 float64 rank=1 rank=2 rank=3
    lacks: 08f25e 5c8a8d 64c8d1
    output: by=a by=b empty float32 float64 int64 rank=1 rank=2 rank=3
  hypot:
    grad: by=a by=b empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    lacks: 9b9e8c b9af80
    output: by=a by=b empty float32 float64 forward_mode=true into=a layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a
  ldexp:
    grad output: bfloat16+int64 by=a float16+int64 float32+int32 float32+int64 float64+int64 rank=1
    grad2: by=a float32+int64 rank=1
  leaky_relu:
    grad output: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed negative_slope rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32 float64 negative_slope rank=1
    lacks: 2270be 675523
  lerp:
    grad output: by=a by=b by=weight empty float32 float64 forward_mode=true rank=0 rank=1 rank=3 scalar
    lacks: 0cac13 1f3d8a e55390
  lgamma:
    grad: by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    lacks: 396f3f 8e4b58 a9f426
    output: by=x empty float32 float64 forward_mode=true into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  log:
    grad: by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    lacks: 061d43 64fd01
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  log10:
    grad: by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    lacks: 21521d 647780 f9d32e
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  log1p:
    grad: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    lacks: 29d4c2 3c7dec 795871
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  log2:
    grad: by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    lacks: 48fdf9 70bfa5 b2717d
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  log_sigmoid:
    grad output: by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    lacks: 3d6f15 bae3e7 ffc67a
  logaddexp:
    grad output: by=a by=b empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a
    lacks: 29d4c2 ab5ac2 bced9f
  logit:
    grad: by=x eps float32 float64 forward_mode=true rank=1
    lacks: 245b27 390458 52074c
    output: by=x eps float32 float64 forward_mode=true into=x layout=strided rank=1 rank=2
  maximum:
    grad: bfloat16 by=a by=b empty float32 float32+float64 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    lacks: 008339 14ffdc 32be44 bb9814
    output: bfloat16 by=a by=b empty float32 float32+float64 float64 forward_mode=true int32 int64 into=a into=b into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a
  minimum:
    grad: bfloat16 by=a by=b empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    lacks: 48785b c15e0b e71f93 f36376
    output: bfloat16 by=a by=b empty float32 float64 forward_mode=true int32 int64 into=a into=b into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a
  mish:
    grad output: by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    lacks: 346486 ce0a9c e73241
  multiply:
    grad: bfloat16 by=a by=b empty float32 float32+a.coo2+b.coo2 float32+a.csr2+b.csr2 float32+float64 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    lacks: 456100 515ebc 7d866e
    output: bfloat16 bool by=a by=b empty float32 float32+a.coo2+b.coo2 float32+a.csr2+b.csr2 float32+float64 float64 forward_mode=true int32 int64 into=a into=b into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
  nan_to_num:
    grad: by=x empty float32 float64 nan neginf posinf rank=0 rank=1 rank=3
    grad2: by=x float32 rank=1
    output: by=x empty float32 float64 into=x layout=strided nan neginf posinf rank=0 rank=1 rank=2 rank=3
  negative:
    grad: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32 float64 rank=1
    output: bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 int32 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  nextafter:
    lacks: 49e3d8 71a184
    output: empty float32 float64 rank=1 rank=2 rank=3
  pow:
    grad: bfloat16 by=a by=b empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    lacks: 1c9cda 5eec41 f087f0
    output: bfloat16 by=a by=b empty float32 float64 forward_mode=true int32 int64 into=b into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
  prelu:
    grad output: by=weight by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3 rank=4 rank=5
    lacks: ab72b2 aee124 c5e230
  reciprocal:
    grad output: by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    lacks: 9a48b1 df6d2c e579a7
  relu:
    grad: by=x empty float32 float32+x.coo1 float32+x.coo2 float32+x.coo4 float32+x.csr2 float32+x.row_sparse2 float32+x.row_sparse3 float64 float64+x.coo1 float64+x.coo2 float64+x.coo4 float64+x.csr2 float64+x.row_sparse2 float64+x.row_sparse3 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    lacks: 08b86c 126d72 6151e3 979fe3 aa7af9 af870c b9ab3f c89abb eaa437 f2d676
    output: by=x empty float32 float32+x.coo1 float32+x.coo2 float32+x.coo4 float32+x.csr2 float32+x.row_sparse2 float32+x.row_sparse3 float64 float64+x.coo1 float64+x.coo2 float64+x.coo4 float64+x.csr2 float64+x.row_sparse2 float64+x.row_sparse3 forward_mode=true into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  relu6:
    grad output: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    lacks: a03751 a45fdf cf5ccb
  remainder:
    grad: by=a by=b empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    lacks: 5b593a 9af0fe a2b2a2 ea0dbb edc61a
    output: by=a by=b empty float32 float64 forward_mode=true int32 int64 into=a into=b into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
  round:
    grad: by=x decimals empty float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    lacks: 11fbb0 1edd90 bddc06 d6df12 f4da4a
    output: by=x decimals empty float32 float64 int32 int64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  rsqrt:
    grad: by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    lacks: bbd1c4 d0d2d0
    output: by=x empty float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  selu:
    grad output: by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    lacks: 002a8c 4eb113 b4df09
  sigmoid:
    grad: by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    lacks: 4f4054 e83bd0
    output: by=x empty float32 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  sign:
    grad: by=x empty float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 rank=1
    lacks: 3f364a c55850
    output: by=x empty float32 float64 int32 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  silu:
    grad output: by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    lacks: 544877 ae266d
  sin:
    grad: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    lacks: ce1e9f ec2f93
    output: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  sinc:
    grad output: by=x float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 rank=1
    lacks: b7a660 dca574
  sinh:
    grad: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    lacks: 3c2822 64462c 9e2836
    output: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  softplus:
    grad output: beta by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4 threshold
    grad2: beta by=x float32 float64 forward_mode=true rank=1 threshold
    lacks: b9a0f8 db40ba
  softshrink:
    grad output: by=x empty float32 float64 forward_mode=true lambd rank=0 rank=1 rank=3
    lacks: 060193 1aced4 43240e
  softsign:
    grad output: by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    lacks: 2eb615 35d1f7 5731b5
  sqrt:
    grad: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    lacks: 27b5f6 dddbec
    output: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  square:
    grad: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    lacks: 00d081 dfd561 e9ff6f f86a1f
    output: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true int32 int64 into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  subtract:
    grad: alpha bfloat16 by=a by=b empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    lacks: 93bdac ab5ac2 bf657e
    output: alpha bfloat16 by=a by=b empty float32 float32+a.coo2+b.coo2 float32+a.csr2+b.csr2 float64 forward_mode=true int32 int64 into=a into=b into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
  tan:
    grad: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    lacks: 588212 7ab31e 925426
    output: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  tanh:
    grad: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32 float64 forward_mode=true rank=1
    lacks: 5a4137 a02f2d
    output: by=x empty float32 float32+x.coo2 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
  tanhshrink:
    grad output: by=x float32 float64 rank=1
    lacks: 6528aa 6f86ff b32c23
  trunc:
    grad output: by=x empty float32 float64 layout=channels_last layout=strided rank=0 rank=1 rank=3 rank=4
    lacks: 813053 9279ae ea3347
  where:
    grad: bool+float32 bool+float64 by=a by=b empty layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
    grad2: bool+float32 bool+float64 by=a by=b rank=1 rank=2
    lacks: b7a660 dca574
    output: bool+float32 bool+float64 bool+int64 by=a by=b empty layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4
passed:
  abs/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 1d731485 1e637eb9 3dbe939f 4a1cdda4 5e2560cf 9abd6ae7 a588bf78
      b182a319 d48855c3 d8835198
      de3dbf81 e0eb8739 edfa449f
    grad:x y: |
      088790e9 0a369a37 10cea258
      19466abb 30818dd0
      3201fb00
      408766af 43906630
      4b1d0df0
      4d986261 4e8d3dc0
      4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 791f825b 7d968e96 7f32d2d4 7fabeed7 86637ed6 885ce366 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c ce384dda d18417ba d761453c d99889c2 daf1fed8
      dfce8289 e9c07a48
      ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
  abs/ordinary:
    grad:x y: 4d986261
  abs/whole-numbers:
    y: 525d306d aacca034
  acos/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1bcfbfc7 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 8def21eb 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e e89f2b6b edde0667 feed4dc1
    grad:x y: |
      088790e9 10cea258
      12122547 2cc7ea28
      30aae69b 33561748
      3772d4f9 3d6cf912 448c8cb9 581fd890
      5d445611 68b2b882 693eb357 71611e59 79ffaf24 7b8abfd2 7d968e96 839be38b 885ce366 99fe0c0c 9fcaa2e1 a0bcebe5 a1f8a17a a47098d6 b0411059 be46938c c4eee051 ce384dda ce76f375 d18417ba d761453c d8d24ebc decca484 e619ddd2 e6d14cc0
      e9c07a48
      f808d51e f87e888c fb7308b7 fda3d7cf
    y: 59cc2014 a3ad748f d4af57c5
  acos/ordinary:
    grad:x y: '33561748'
  acosh/edge:
    grad:x y: |
      032d1735 0501bf34 064a75e0
      07714f1b 088790e9 0cf16953 10cea258
      11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 211d9169 296df4f4 2c299f98
      39229b81 3dbe939f 4d6a14a9 56763404 581fd890
      5d445611 5e2560cf 68b2b882 7146294e 78431ef8
      7e1ec95f 80f22d52 8453a922 84eef4c9 875fcceb 87a7cc9a 885ce366 8c4b01a1 91338df8
      91bec68a 92769839 92d4a8ae 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a39df61d a45947a6 a47098d6 a588bf78
      a81361ca a9160673 a9f44c5e ac1dbfd2 af7846dc b052859d b182a319 b7f8231b b85fbfc0
      b9e3988c c1627f8e c5b9400f c710f5f8
      ccaaeb36 ce384dda d48855c3 d4bae891 d8835198
      de3dbf81 de5edc06 e0eb8739 e4172b8d e6fccd9e e7c0d4b2 e9c07a48
      eac18452 edde0667 f0b6443c f808d51e f87e888c fb78bc73 fda3d7cf feed4dc1
    y: |
      6fc63815 71611e59 7d968e96 99fe0c0c acec9cdf b0411059 d18417ba d761453c e9a50f48
  acosh/ordinary:
    grad:x y: f0b6443c
  add/edge:
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb fe182b60
    grad:a grad:b y: |
      02d4bb9e 0358cb70
      085a01ff 0897a87e 165fb633 16ee3611 191b15ee 198adf3f 1d3a6ac5 221f52e7 267b6732 27a1fca0
      28e98ac2 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 35a058e2 3acfde10
      3c3baab7 3e1e8961 4128749d 43df086c 45888010
      49975bfb 4bc324b0
      4cdabfaa 524efd0d 543ce2bc 58cb616d 598039bd 5c3ee199 5e9fa358
      64bf1292 6d613385 6e76c5e8
      701b8016 70bc5b9d 76eaacc7 79680830
      7b2d819d 7fbbe873 80b2231c 822522a8
      865d7000
      87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8fedff66 9055b55b 93ba8700
      94cddda6 956b12ca 966fe082 97136b1f 9fddd271 a282a1fe aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      c1a42bc2 c41b6737 c9d90035 cb91fd63 cdd9808c ceb2b23b cf5ed62c d5baff12 d7e4a34f db923606 e2f16d08
      e314f3a3 e32dcd06 e43f62bc e846e62d ed491ed4 ef0d99f5 f129c3b2 f28a03b6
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
  add/whole-alpha:
    y: 064c2add
  add/whole-numbers:
    y: 6fe29763 838d3522 cf0d553b ed01b20f
  asin/edge:
    grad:x y: |
      032d1735 04532fce 0501bf34 07714f1b 088790e9 0cf16953 10cea258
      11bac580
      12122547 1a20ac65 1aadf309 1ad661a5 1aee076f 1bcfbfc7 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 2cc7ea28
      30aae69b 33561748
      3772d4f9 39229b81 3d6cf912 3dbe939f 448c8cb9 4d6a14a9 5228e6a1 56763404 581fd890
      5d445611 5e2560cf 68b2b882 693eb357 7146294e 71611e59 78431ef8
      79ffaf24 7af34660
      7b8abfd2 7d968e96 839be38b 8453a922 875fcceb 87a7cc9a 885ce366 8def21eb 91bec68a 92769839 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a0bcebe5 a1f8a17a a45947a6 a47098d6 a588bf78
      a9160673 af7846dc b0411059 b052859d b182a319 b85fbfc0
      be46938c c4eee051 c5b9400f ccaaeb36 ce384dda ce76f375 d18417ba d48855c3 d4bae891 d761453c d8835198
      d8d24ebc de3dbf81 decca484 e0eb8739 e4172b8d e619ddd2 e6d14cc0
      e6fccd9e e89f2b6b e9c07a48
      edde0667 f808d51e f87e888c fb7308b7 fda3d7cf feed4dc1
    y: a3ad748f d4af57c5
  asin/ordinary:
    grad:x y: '33561748'
  asinh/edge:
    grad:x y: |
      032d1735 0501bf34 07714f1b 07d19558
      088790e9 0a369a37 0cf16953 10cea258
      11bac580
      19466abb 1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 30818dd0
      3201fb00
      39229b81 3dbe939f 408766af 43906630
      4a1cdda4 4b1d0df0
      4d6a14a9 4d986261 4e8d3dc0
      4ec3d6b7 56763404 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      7099e196 7146294e 78431ef8
      791f825b 7f32d2d4 7fabeed7 8453a922 86637ed6 875fcceb 87a7cc9a 885ce366 91bec68a 92769839 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a588bf78
      a9160673 acac04e9 af7846dc b052859d b182a319 b31ef67c b85fbfc0
      c5b9400f ccaaeb36 ce384dda d48855c3 d4bae891 d8835198
      d99889c2 daf1fed8
      de3dbf81 dfce8289 e0eb8739 e4172b8d e6fccd9e e9c07a48
      ed944730
      edde0667 edfa449f f808d51e f87e888c fa9d1eca fda3d7cf feed4dc1
    y: 71611e59 7d968e96 7f5b5802 99fe0c0c b0411059 d18417ba d761453c f4f656fa
  asinh/jax-40634:
    y: 16843f2f
  asinh/ordinary:
    grad:x y: 4d986261
  atan/edge:
    grad:x y: |
      032d1735 0501bf34 07714f1b 07d19558
      088790e9 0a369a37 0cf16953 10cea258
      11bac580
      19466abb 1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 30818dd0
      3201fb00
      39229b81 3dbe939f 408766af 43906630
      4a1cdda4 4b1d0df0
      4d6a14a9 4d986261 4e8d3dc0
      4ec3d6b7 56763404 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      7099e196 7146294e 71611e59 78431ef8
      791f825b 7d968e96 7f32d2d4 7fabeed7 8453a922 86637ed6 875fcceb 87a7cc9a 885ce366 91bec68a 92769839 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a588bf78
      a9160673 acac04e9 af7846dc b0411059 b052859d b182a319 b31ef67c b85fbfc0
      c5b9400f ccaaeb36 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      d99889c2 daf1fed8
      de3dbf81 dfce8289 e0eb8739 e4172b8d e6fccd9e e9c07a48
      ed944730
      edde0667 edfa449f f808d51e f87e888c fa9d1eca fda3d7cf feed4dc1
    y: 7f5b5802 f4f656fa
  atan/ordinary:
    grad:x y: 4d986261
  atan2/edge:
    grad:a grad:b y: |
      02d4bb9e 03e5eb32 0809c441 085a01ff 0897a87e 10f46e59 11b8ef41 120ce70a 15d5e006 16f08f41 191b15ee 198adf3f 1c938a06 1d3a6ac5 1ed4d716 1eebe0f4 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      282c49f3 29e518e2 2a0fcd56 2b771c53 2c07a16d 2de76c21 301102d3 33ce5f82 3457113b 34d81543 3603d8ce 3ab80d83 3acfde10
      3d5c49dc 3f029540
      4128749d 43df086c 4400614e 44e82bae 4539b5a1 45888010
      48ce9b85 49975bfb 4bc324b0
      4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 5ab9039f 5ae0784f 5be7af47 5c3ee199 5df10077 606ec8cb 652c5613 6917ae7b 6a120507 6f954418
      7548cc93 75eab4f5 7cd7d5a3 81697f59 819cf2c7 822522a8
      83c6bee7 865d7000
      877adea9 87e14b68
      89613320
      8a5f9180
      8d711f07 8fedff66 9055b55b 908022a3 934352d6 93ba8700
      956b12ca 966fe082 97136b1f 9a7863c9 9c62025d 9fddd271 a282a1fe a579ee49 a95cc296 aa61344c aa65d3c6 b19273be b2ba18be b2f5ca39 b423b7d9 b7a5caca b9a6f756 bc0e903c bc97bc3d beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c9d90035 cb91fd63 cdd9808c ce4b79af cf5ed62c d14a03dd d45ffe8b d5baff12 d5dfeb78
      d6e3e386 d7e4a34f e314f3a3 e32dcd06 e3c92b1b e43f62bc ecae44bd ef0d99f5 ef6e41d4 f129c3b2 f28a03b6 f792b6cb fe182b60
    grad:a y: |
      0358cb70
      221f52e7 2bb8cb5c 35a058e2 64bf1292 6e76c5e8
      79680830
      d089c4bf e846e62d ed491ed4
    grad:b y: |
      165fb633 28e98ac2 3c3baab7 41072db5 598039bd 6d613385 76eaacc7 89ca1e96 e2f16d08
    y: 3e1e8961 70bc5b9d 7b2d819d 7fbbe873 80b2231c bca18d1f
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
    grad:x y: |
      032d1735 04532fce 0501bf34 07714f1b 088790e9 0cf16953 10cea258
      11bac580
      12122547 1a20ac65 1aadf309 1ad661a5 1aee076f 1bcfbfc7 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 2cc7ea28
      30aae69b 33561748
      3772d4f9 39229b81 3d6cf912 3dbe939f 448c8cb9 4d6a14a9 5228e6a1 56763404 581fd890
      5d445611 5e2560cf 68b2b882 693eb357 7146294e 71611e59 78431ef8
      79ffaf24 7af34660
      7b8abfd2 7d968e96 839be38b 8453a922 875fcceb 87a7cc9a 885ce366 8def21eb 91bec68a 92769839 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a0bcebe5 a1f8a17a a45947a6 a47098d6 a588bf78
      a9160673 af7846dc b0411059 b052859d b182a319 b85fbfc0
      be46938c c4eee051 c5b9400f ccaaeb36 ce384dda ce76f375 d18417ba d48855c3 d4bae891 d761453c d8835198
      d8d24ebc de3dbf81 decca484 e0eb8739 e4172b8d e619ddd2 e6d14cc0
      e6fccd9e e89f2b6b e9c07a48
      edde0667 f808d51e f87e888c fb7308b7 fda3d7cf feed4dc1
    y: 59cc2014 a3ad748f d4af57c5
  atanh/ordinary:
    grad:x y: '33561748'
  ceil/beside-a-jump:
    grad:x y: 09d2cb6a a33edc2a
  ceil/edge:
    grad:x y: |
      01a9a4aa 032d1735 0501bf34 06f66993 07714f1b 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1c7e6c50
      1d731485 1e637eb9 24b4b882 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 30818dd0
      3201fb00
      34a6937d 3dbe939f 408766af 43906630
      443144de 4a1cdda4 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9abd6ae7 9fcaa2e1 a1f8a17a a47098d6 a588bf78
      acac04e9 b0411059 b182a319 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d48855c3 d761453c d8835198
      d900ceb0
      daf1fed8
      de3dbf81 dfce8289 e0eb8739 e9baf356 e9c07a48
      eaf42336 ed944730
      edfa449f f808d51e f87e888c fa9d1eca fda3d7cf
  ceil/last-fractions:
    grad:x y: 08692915 13eb4f82
  ceil/ordinary:
    grad:x y: 4d986261
  ceil/whole-numbers:
    y: 525d306d 91252234 aacca034 d4004c95
  celu/attribute:
    grad2:x grad:x y: 1afb81b3 f43ee88b
  celu/edge:
    call: 011fa6cf
    grad2:x grad:x: 11bac580 1d545b7e 4d6a14a9 87a7cc9a 91bec68a e6fccd9e
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 15b2189a 1ad661a5 1aee076f 1caf7662 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 56763404 5e2560cf 7146294e 7f077c6a 8453a922 875fcceb 92769839 9abd6ae7 a45947a6 a588bf78
      b052859d b182a319 b85fbfc0
      bc23f68c c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d edde0667 feed4dc1
    grad:x: 885ce366 afd17f64 d10a5984 fda3d7cf
    grad:x y: |
      088790e9 0ae27216 0d449bf6 10cea258
      16c5b75c 235da927 35d8e8b2 38ee0b5d 3fcfbb40
      453bdf86 48a1acfa 5376ae34 581fd890
      5d445611 5ef3a8db 68b2b882 6b4814c1 6dd7ddeb 78431ef8
      7d968e96 83197c51 96cdc28e 99fe0c0c 9bcdd96b 9fcaa2e1 a1f8a17a a47098d6 af46fe49 af7846dc b0411059 bc3cbd98
      e5a81e84 f87e888c fc728b50
      fe0b867d
    y: |
      1a20ac65 1aadf309 71611e59 9f03cd7f a9160673 ce384dda d18417ba d761453c e9c07a48
      f808d51e
  celu/inexact-attribute:
    grad:x y: 1261222f
  celu/ordinary:
    grad:x y: 0d449bf6
  clip/edge:
    grad2:x grad:x y: |
      04e45f59 0706bcd5 0f29aa42 1fcf8e18
      2ad1e72b 2aedffd4 36809837 656e580b 7bb634bc 7f9e0298
      8265fea2 84e83595 bbfebdb1 c3db6b3f e4063033 ee95e71d
    grad:x y: |
      006225ff 09907fee 0e711d12 17440898
      38a5f614 3997c3c6 3cfaebf5 4199ff6a 449bd20d 4baad834 53a1fc18
      56b4311a 5df75444 61075e23 626ffea8
      681903db 6d74d67f 78b06e61 7a634e7b 7bb5417a 7fba9993 88fbbc46 90f8553f 92e98f72 944c34ab 97a51302 99a23168
      9c6c7242 a010b57e a0d0abed ac0452a6 b34759e7 c49cc726 caa5dc50
      cec765cc d40777a8
      d701f5f7 d801866b e0984a34 e3971ed7 e3f86249 e6aa7cf4 e9d0d5fe f0a0e1db f0db045a f57a29b2
  clip/inexact-attribute:
    grad:x y: 648b6c47 e543ff44
  clip/one-bound:
    grad:x: 3a460d0b b89e0bf3 ce12fff2 eccab423
    grad:x y: 15d5ff0b 51f23ba7 b29e0bbe ca1c0a62
  clip/one-whole-bound:
    y: 66f4be14 8061dbc9
  clip/ordinary:
    grad:x y: 4199ff6a
  clip/whole-numbers:
    y: 5176c218 c43e4df1
  copysign/broadcast:
    grad:a grad:b y: 81697f59
  copysign/edge:
    grad:a grad:b y: |
      02d4bb9e 0707c98d 0b8f9d3f 120ce70a 198adf3f 1d00717b 2de76c21 3466c32b 36d1116d 45deac4b 4cdabfaa 60bd1d48
      659eb1e1 6f954418
      78d65239 7b00efd1 8fedff66 9dd22685 a282a1fe bf674630
      c41b6737 ce4b79af e314f3a3 f792b6cb f8bbc450
  copysign/empty:
    grad:a grad:b y: d5c017c9
  copysign/forms:
    grad:a grad:b y: a13cb880 f8362741
    grad:a y: 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22
    y: 21cff7e1 8eae480e a5e24164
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
      088790e9 0a369a37 10cea258
      19466abb 30818dd0
      3201fb00
      408766af 43906630
      4d986261 4e8d3dc0
      4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 7d968e96 7f32d2d4 7fabeed7 86637ed6 885ce366 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c ce384dda d18417ba d761453c daf1fed8
      dfce8289 e9c07a48
      ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
    y: 7f5b5802 ea694fbf f4f656fa
  cos/ordinary:
    grad:x y: 4d986261
  cosh/edge:
    grad:x y: |
      032d1735 0501bf34 07714f1b 07d19558
      088790e9 0a369a37 0cf16953 10cea258
      11bac580
      19466abb 1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 30818dd0
      3201fb00
      39229b81 3dbe939f 408766af 43906630
      4a1cdda4 4d6a14a9 4d986261 4e8d3dc0
      4ec3d6b7 56763404 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      7099e196 7146294e 71611e59 78431ef8
      7d968e96 7f32d2d4 7fabeed7 8453a922 86637ed6 875fcceb 87a7cc9a 885ce366 91bec68a 92769839 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a588bf78
      a9160673 acac04e9 af7846dc b0411059 b052859d b182a319 b31ef67c b85fbfc0
      c5b9400f ccaaeb36 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      daf1fed8
      de3dbf81 dfce8289 e0eb8739 e4172b8d e6fccd9e e9c07a48
      ed944730
      edde0667 edfa449f f808d51e f87e888c fa9d1eca fda3d7cf feed4dc1
    y: 7f5b5802 ea694fbf f4f656fa
  cosh/ordinary:
    grad:x y: 4d986261
  divide/edge:
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb fe182b60
    grad:a grad:b y: |
      02d4bb9e 085a01ff 0897a87e 165fb633 191b15ee 198adf3f 1d3a6ac5 267b6732 27a1fca0
      28e98ac2 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 35a058e2 3acfde10
      3c3baab7 3e1e8961 4128749d 43df086c 45888010
      49975bfb 4bc324b0
      4cdabfaa 524efd0d 543ce2bc 58cb616d 598039bd 5c3ee199 64bf1292 6d613385 70bc5b9d 76eaacc7 79680830
      7b2d819d 7fbbe873 80b2231c 822522a8
      865d7000
      87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8fedff66 9055b55b 93ba8700
      94cddda6 956b12ca 966fe082 97136b1f 9fddd271 a282a1fe aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      c1a42bc2 c41b6737 c9d90035 cb91fd63 cdd9808c cf5ed62c d5baff12 d7e4a34f db923606 e2f16d08
      e314f3a3 e32dcd06 e43f62bc ed491ed4 ef0d99f5 f129c3b2 f28a03b6
    grad:a y: |
      0358cb70
      221f52e7 2bb8cb5c 2bd706dd 6493eeda 6e76c5e8
      71f66f25 897b12d6 b10d7c22 d089c4bf e846e62d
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
    grad2:x grad:x y: 1afb81b3 f43ee88b
  elu/edge:
    grad2:x grad:x: 11bac580 1d545b7e 4d6a14a9 87a7cc9a 91bec68a e6fccd9e
    grad2:x grad:x y: |
      032d1735 07714f1b 0cf16953 1ad661a5 1aee076f 1d731485 1e637eb9 1ff4148f 3dbe939f 5e2560cf 60e831d7 644c09f2 7146294e 73e7f685 8453a922 875fcceb 92769839 9abd6ae7 a588bf78
      af7846dc b052859d b182a319 c5b9400f d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 feed4dc1
    grad2:x y: |
      0501bf34 1caf7662 39229b81 56763404 a45947a6 b85fbfc0
      ccaaeb36 e4172b8d edde0667
    grad:x: 28e4939b 885ce366 fda3d7cf
    grad:x y: |
      0031daa2 088790e9 10cea258
      1a20ac65 1aadf309 1ee3ec6a 2bb0d7c2 3a96982a 4a533027 4be1b65d 52c572eb 581fd890
      5d445611 5dec7c97 5ead85b3 68b2b882 71611e59 71e1de37 75054f87 7726df8e 78431ef8
      7d968e96 8011b24c 99fe0c0c 9f03cd7f 9fcaa2e1 a0ef74c1 a1f8a17a a47098d6 a9160673 ac988347 b033c247 b0411059 bce1b7ee ce384dda cfaa048d d18417ba d761453c e3fa80c1 e9bd7499 e9c07a48
      f6fdee42 f808d51e f853aca7 f87e888c fb677a48
    y: 62f74eac d9e16598
  elu/inexact-attribute:
    grad:x y: 1261222f
  elu/nan-everywhere:
    grad:x y: 088790e9 7ffc37be 83a33b71 a47098d6 ac903213 d530df58
  elu/nan-in-tensor:
    grad:x y: |
      1771274a 27d11ce1 2eb8e935 3836d16c 3da1c0df 56f6e918
      599024f1 71371484 c9c2fe32 db47179d ecbb4c2b ee03ea17
  elu/nan-position:
    grad:x y: 18485ee0 1e2cad7e 3b38117e 73c21e85 7543aa96 9759bccc
  elu/nan-with-alpha:
    grad:x y: 0c899de8 229768bd 46471e0f 4a572887 5cd651c8 8f753a19
  elu/ordinary:
    grad:x y: 0d449bf6
  elu/paddle-79628:
    y: 02577fe2
  elu/torch-195075:
    grad:x y: a47098d6
  erf/edge:
    grad:x y: |
      01a9a4aa 032d1735 0501bf34 051d11e3 075253e3 07714f1b 07d19558
      088790e9 09391410
      0a369a37 0cf16953 10cea258
      11bac580
      19466abb 1a20ac65 1aadf309 1ad661a5 1aee076f 1c7e6c50
      1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 24b4b882 27bb356e 29f3a29a 2b9ebaca 30818dd0
      3201fb00
      39229b81 3dbe939f 408766af 43906630
      443144de 4a1cdda4 4c86e487 4d6a14a9 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 56763404 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      7099e196 7146294e 71611e59 775fa8a0
      78431ef8
      7d968e96 7f32d2d4 7fabeed7 8453a922 86637ed6 875fcceb 877f4cd9 87a7cc9a 885ce366 91b809de 91bec68a 92769839 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a588bf78
      a9160673 aa1fe480
      aab4e7b2 acac04e9 af7846dc b0411059 b052859d b182a319 b31ef67c b85fbfc0
      bdff00a4 c5b9400f ccaaeb36 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      daf1fed8
      de3dbf81 dfce8289 e0eb8739 e4172b8d e6fccd9e e9c07a48
      eaf42336 ed944730
      edde0667 edfa449f f808d51e f87e888c fa9d1eca fda3d7cf feed4dc1
    y: 7f5b5802 f4f656fa
  erf/ordinary:
    grad:x y: 4d986261
  erf/tensorflow-124773:
    grad:x y: f5faded9
  erfinv/edge:
    grad:x: 0501bf34 1e637eb9 7d968e96 99fe0c0c d8835198
    grad:x y: |
      032d1735 1134fec3 5e2560cf 822db313 85a94353 97e83c49 a47098d6 a5a3e691 afe0660f d48855c3 de3dbf81
  erfinv/ends:
    grad:x: 680e96fa f682d724
    grad:x y: 141b5497 5c8d41a7 b32c3bc8 ebdd79eb
  erfinv/grid:
    grad:x: fa4d2e2a
    grad:x y: 770bd613
  erfinv/jvp:
    grad:x y: a7ec2ca2
  erfinv/ordinary:
    grad:x y: 5342502b 822db313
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
      088790e9 0a369a37 10cea258
      19466abb 30818dd0
      3201fb00
      408766af 43906630
      4d986261 4e8d3dc0
      4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 7d968e96 7f32d2d4 7fabeed7 86637ed6 885ce366 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c ce384dda d18417ba d761453c daf1fed8
      dfce8289 e9c07a48
      ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
    y: |
      01a9a4aa 051d11e3 075253e3 09391410
      1c7e6c50
      24b4b882 27bb356e 29f3a29a 2b9ebaca 443144de 4c86e487 4fcef0fb 775fa8a0
      7f5b5802 877f4cd9 91b809de aa1fe480
      aab4e7b2 bdff00a4 ea694fbf eaf42336 f4f656fa
  exp/ordinary:
    grad:x y: 4d986261
  expm1/edge:
    grad:x y: |
      01a9a4aa 032d1735 051d11e3 075253e3 07d19558
      088790e9 09391410
      0a369a37 0cf16953 10cea258
      11bac580
      19466abb 1a20ac65 1aadf309 1ad661a5 1aee076f 1c7e6c50
      1d545b7e 1d731485 1e637eb9 1ff4148f 24b4b882 27bb356e 29f3a29a 2b9ebaca 30818dd0
      3201fb00
      3dbe939f 408766af 43906630
      443144de 4a1cdda4 4b1d0df0
      4c86e487 4d6a14a9 4d986261 4e8d3dc0
      4ec3d6b7 4fcef0fb 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      7146294e 71611e59 775fa8a0
      78431ef8
      791f825b 7d968e96 7fabeed7 8453a922 875fcceb 877f4cd9 87a7cc9a 885ce366 91b809de 91bec68a 92769839 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a47098d6 a588bf78
      a9160673 aa1fe480
      acac04e9 af7846dc b0411059 b052859d b182a319 b31ef67c bdff00a4 c5b9400f ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      d99889c2 de3dbf81 dfce8289 e0eb8739 e6fccd9e e9c07a48
      eaf42336 edfa449f f808d51e f87e888c fda3d7cf feed4dc1
    y: |
      0501bf34 07714f1b 1caf7662 39229b81 56763404 7099e196 7f32d2d4 7f5b5802 86637ed6 a45947a6 aab4e7b2 b85fbfc0
      ccaaeb36 daf1fed8
      e4172b8d ea694fbf ed944730
      edde0667 f4f656fa fa9d1eca
  expm1/ordinary:
    grad:x y: 4d986261
  expm1/torch-192406:
    y: 364e61fc
  floor/beside-a-jump:
    grad:x y: 09d2cb6a a33edc2a
  floor/edge:
    grad:x y: |
      01a9a4aa 032d1735 0501bf34 06f66993 07714f1b 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1c7e6c50
      1d731485 1e637eb9 24b4b882 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 30818dd0
      3201fb00
      34a6937d 3dbe939f 408766af 43906630
      443144de 4a1cdda4 4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9abd6ae7 9fcaa2e1 a1f8a17a a47098d6 a588bf78
      acac04e9 b0411059 b182a319 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d48855c3 d761453c d8835198
      d900ceb0
      daf1fed8
      de3dbf81 dfce8289 e0eb8739 e9baf356 e9c07a48
      eaf42336 ed944730
      edfa449f f808d51e f87e888c fa9d1eca fda3d7cf
  floor/last-fractions:
    grad:x y: 08692915 13eb4f82
  floor/ordinary:
    grad:x y: 4d986261
  floor/whole-numbers:
    y: 525d306d 91252234 aacca034 d4004c95
  floor_divide/edge:
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb fe182b60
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
  floor_divide/forward:
    y: fb8baff9
  floor_divide/integers:
    y: |
      18de64f2 44dcf48e 5227a56c 72d49d30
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
    grad:a grad:b y: 81697f59
  fmax/edge:
    grad:a grad:b y: |
      02d4bb9e 0707c98d 0b8f9d3f 120ce70a 198adf3f 1d00717b 2de76c21 3466c32b 36d1116d 45deac4b 4cdabfaa 60bd1d48
      659eb1e1 6f954418
      78d65239 7b00efd1 8fedff66 9dd22685 a282a1fe bf674630
      c41b6737 ce4b79af e314f3a3 f792b6cb f8bbc450
  fmax/empty:
    grad:a grad:b y: d5c017c9
  fmax/forms:
    grad:a grad:b y: 659eb1e1 c522fc53
    grad:a y: b8e05005
  fmax/ordinary:
    grad:a grad:b y: 5e46e93a 659eb1e1
  fmin/broadcast:
    grad:a grad:b y: 81697f59
  fmin/edge:
    grad:a grad:b y: |
      02d4bb9e 0707c98d 0b8f9d3f 120ce70a 198adf3f 1d00717b 2de76c21 3466c32b 36d1116d 45deac4b 4cdabfaa 60bd1d48
      659eb1e1 6f954418
      78d65239 7b00efd1 8fedff66 9dd22685 a282a1fe bf674630
      c41b6737 ce4b79af e314f3a3 f792b6cb f8bbc450
  fmin/empty:
    grad:a grad:b y: d5c017c9
  fmin/forms:
    grad:a grad:b y: 659eb1e1 c522fc53
    grad:a y: b8e05005
  fmin/ordinary:
    grad:a grad:b y: 5e46e93a 659eb1e1
  gelu/approximate:
    grad:x: 1b2d5dc7 c1a34e97
    grad:x y: |
      0189b1d4 13236c62 13605094 1399db2c 1612fec8
      16a648c4 1a5b5a72 1d2ff97d 24ad4187 2a819673 2c649747 34038266 393671b3 3dff52ef 4d75a92a 522e47e8
      5600fe85 57eddaf0
      5907160b 5a39bd3d 6716e06e 72542d3e 7553e284 7572aa5c 7dcd3ef8
      81270ea0
      8e9ef289 9d7efd22 a401b683 ad04cbfb ad5f1b2f c08b13e0
      c2c671b0
      c38415f5 c549768e c8a441e1 c8ed6a11 c8ee3f47 d2cf9090
      d4a50912 d8417133 db53a750
      dc2c2aeb e61d07ce e62743e0
      faa05f2c fe2c31ab
    y: 02690376 10c0e946 15033b1b 377f4516 6187d5a9 79ee9076 9c9d6233 fad838a4
  gelu/edge:
    grad:x: 7d968e96 ce384dda d18417ba f87e888c
    grad:x y: |
      032d1735 088790e9 0ae27216 0cf16953 0d449bf6 10cea258
      11bac580
      15b2189a 16c5b75c 1a20ac65 1aadf309 1ad661a5 1aee076f 1d545b7e 1d731485 1e637eb9 1ff4148f 235da927 38ee0b5d 39229b81 3dbe939f 3fcfbb40
      453bdf86 48a1acfa 4d6a14a9 5376ae34 581fd890
      5d445611 5e2560cf 5ef3a8db 68b2b882 6b4814c1 6dd7ddeb 7146294e 71611e59 78431ef8
      7dcd3ef8
      7f077c6a 83197c51 8453a922 875fcceb 87a7cc9a 885ce366 91bec68a 92769839 96cdc28e 99fe0c0c 9abd6ae7 9bcdd96b 9f03cd7f 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a588bf78
      a9160673 af46fe49 af7846dc b0411059 b052859d b182a319 bc23f68c bc3cbd98
      c5b9400f ccaaeb36 d48855c3 d4bae891 d761453c d8835198
      de3dbf81 e0eb8739 e5a81e84 e6fccd9e e9c07a48
      f808d51e fc728b50
      fda3d7cf fe0b867d feed4dc1
  gelu/ordinary:
    grad:x y: 0d449bf6
  gelu/paddle-79461:
    grad:x: efb9975c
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
    grad:x y: a47e1656
  glu/ordinary:
    grad:x y: 0c92e843
    y: 12ed1654
  hardshrink/at-lambd:
    grad:x y: a8153b0f e1f3422b
  hardshrink/edge:
    grad:x: 1e637eb9
    grad:x y: |
      032d1735 0501bf34 0a369a37 43906630
      4d986261 5e2560cf 6b663250
      73df14c7 78f678ef 7d968e96 99fe0c0c a47098d6 c7f529d0
      d48855c3 d58479ab d8835198
      de3dbf81 dfce8289
  hardshrink/jvp:
    grad:x y: a47e1656
  hardshrink/ordinary:
    grad:x y: 0320f0ec 2019de02
  hardsigmoid/edge:
    grad:x y: |
      032d1735 03aa47b2 0501bf34 088790e9 09731288
      0cf16953 10cea258
      11bac580
      1a20ac65 1aadf309 1aee076f 1caf7662 1e637eb9 1ff4148f 21fa737e 23f798c7 27dd51e2 2c76b395 39229b81 3d467735 4c754417 56763404 581fd890
      5d445611 5e2560cf 6a2af3b0
      7016656a 7146294e 71611e59 758fa94f 78431ef8
      7d968e96 7ee2926a 8453a922 875fcceb 885ce366 8cad2648
      91bec68a 92769839 9870b5b0
      99fe0c0c 9f03cd7f 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a9160673 af7846dc b0411059 b052859d b7cb2497 b85fbfc0
      be8edf87 c5b9400f ccaaeb36 ce0967f6 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 e0a25f4e e21313dd e6fccd9e e81b6422 e9c07a48
      edde0667 f808d51e f87e888c feed4dc1 ff91c88d
    y: 1d731485 3dbe939f 4d6a14a9 68b2b882 fda3d7cf
  hardsigmoid/ordinary:
    grad:x y: 0d449bf6
  hardswish/edge:
    grad:x: 7d968e96 f87e888c
    grad:x y: |
      032d1735 03aa47b2 0501bf34 07714f1b 088790e9 09731288
      0cf16953 10cea258
      11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 21fa737e 23f798c7 27dd51e2 2c76b395 39229b81 3d467735 3dbe939f 4c754417 4d6a14a9 56763404 5d445611 5e2560cf 5ff6cc63 68b2b882 6a2af3b0
      7016656a 7146294e 71611e59 758fa94f 78431ef8
      7ee2926a 8453a922 875fcceb 87a7cc9a 885ce366 8cad2648
      91bec68a 92769839 9870b5b0
      99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a588bf78
      a9160673 af7846dc b052859d b182a319 b7cb2497 b85fbfc0
      bd726a60
      be8edf87 c5b9400f ccaaeb36 ce0967f6 d48855c3 d4bae891 d761453c d8835198
      de3dbf81 e0a25f4e e0eb8739 e21313dd e4172b8d e6fccd9e e81b6422 e9c07a48
      edde0667 f808d51e fda3d7cf feed4dc1 ff91c88d
    y: 581fd890 b0411059
  hardswish/ordinary:
    grad:x y: 0d449bf6
  hardtanh/edge:
    grad:x y: |
      032d1735 03aa47b2 0501bf34 07714f1b 088790e9 09731288
      10cea258
      1d731485 1e637eb9 21fa737e 23f798c7 27dd51e2 2c76b395 3a7d4e29 3d467735 3dbe939f 3e76e61a 4c754417 4f6af33f 581fd890
      5d445611 5e2560cf 5ff6cc63 68b2b882 6a2af3b0
      7016656a 71611e59 758fa94f 7d968e96 7ee2926a 7fbb3500
      885ce366 8cad2648
      9870b5b0
      99fe0c0c 9abd6ae7 9fcaa2e1 a1f8a17a a47098d6 a588bf78
      ae75189b b0411059 b182a319 b7cb2497 bd726a60
      ce0967f6 ce384dda d18417ba d48855c3 d761453c d8835198
      de3dbf81 e0a25f4e e0eb8739 e21313dd e81b6422 e9c07a48
      f808d51e f87e888c fda3d7cf ff91c88d
  hardtanh/inexact-attribute:
    grad:x: 73c540d2
    grad:x y: 8324ae7d
  hardtanh/ordinary:
    grad:x y: 0d449bf6
  heaviside/broadcast:
    grad:a grad:b y: 81697f59
  heaviside/edge:
    grad:a grad:b: 2de76c21 7b00efd1 8fedff66 9dd22685 a282a1fe
    grad:a grad:b y: |
      02d4bb9e 0707c98d 0b8f9d3f 120ce70a 198adf3f 1d00717b 3466c32b 36d1116d 45deac4b 4cdabfaa 60bd1d48
      659eb1e1 6f954418
      78d65239 bf674630
      c41b6737 ce4b79af e314f3a3 f792b6cb f8bbc450
  heaviside/empty:
    grad:a grad:b y: d5c017c9
  heaviside/ordinary:
    grad:a grad:b y: 5e46e93a 659eb1e1
  heaviside/whole:
    y: f092d2d0
  hypot/edge:
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb fe182b60
    grad:a: 598039bd 89ca1e96 bf674630 e2f16d08
    grad:a grad:b: |
      27a1fca0
      4cdabfaa 524efd0d 87e14b68
      8d711f07 8fedff66 c41b6737 cdd9808c f129c3b2
    grad:a grad:b y: |
      02d4bb9e 085a01ff 0897a87e 191b15ee 1d3a6ac5 267b6732 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 3acfde10
      4128749d 43df086c 45888010
      49975bfb 4bc324b0
      543ce2bc 58cb616d 5c3ee199 822522a8
      865d7000
      89613320
      8a5f9180
      9055b55b 93ba8700
      956b12ca 966fe082 97136b1f 9fddd271 a282a1fe aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c beadbb99 c1a42bc2 c9d90035 cb91fd63 cf5ed62c d5baff12 d7e4a34f e314f3a3 e32dcd06 e43f62bc ef0d99f5 f28a03b6
    grad:a y: 2bb8cb5c d089c4bf
    grad:b: 198adf3f 6e76c5e8 79680830 e846e62d
    grad:b y: 41072db5
    y: 1a84a377 7fe7b1a7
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
    grad:a: 3446d767 46288c82
    grad:a y: 7cef61c2 8a3f3cca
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
      04154d2c 061639c2 1e291b33 2442741a 26851a59 29fda7c1 2b62cedc 377a765c 38575fde 408227cf 459cc828
      490cf388
      510b4ba7 5112fad1 63430b4d 6cac31b6 76cbf061 81414234 83c3af74 93d3f19d 940f0f9a a2911664 a3808bd9 a62dc7a4 aa944ace ac80ba2d ad75f846 af41fe22 b8f9f180
      bc22c7a6 c0ef2bb0
      c2c2da62 c8db8133 d0a645ab d0e4da66 d1935af6 d24485ef d27e01b6 dfd1969e e27d896a e4eb858a e558991e e5d179ec f3e6f436 f51febbb f7a01a50
      f8de6a60
  leaky_relu/inexact-attribute:
    grad:x y: 4be1b65d 52c572eb
  leaky_relu/ordinary:
    grad:x y: 0d449bf6
  lerp/broadcast:
    grad:a grad:b y: 9dfc2352
  lerp/edge:
    grad:a grad:b grad:weight y: |
      0fa82c45 15fde8e9 25da9852 30f271c1 5b8534dc 7786c112 7f524512 8817b8e8
      b71dc246 ce4889c2 eb323f9b
    grad:a grad:b y: |
      11086957 1c148c00
      2000ce76 3ef9e98a 679b3441 6b67dd52 8abe01c7 aedd2dc1 b314831a cce34df9
    grad:a y: 06a4b295
    grad:b y: 2bc63c4d
    y: c2fd6da9
  lerp/ends:
    grad:a grad:b y: e768cd71
  lerp/extrapolated:
    grad:a grad:b y: cb2f7855
  lerp/forms:
    grad:a grad:b y: 9781ad63 cce34df9
  lerp/number:
    grad:a grad:b y: 3aadca7f
  lerp/ordinary:
    grad:a grad:b y: 8f50bef7 cce34df9
  lgamma/edge:
    grad:x y: |
      032d1735 0501bf34 064a75e0
      07714f1b 088790e9 0cf16953 10cea258
      11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 211d9169 296df4f4 2c299f98
      39229b81 3dbe939f 4d6a14a9 56763404 581fd890
      5d445611 5e2560cf 68b2b882 7146294e 71611e59 78431ef8
      7d968e96 7e1ec95f 80f22d52 8453a922 84eef4c9 875fcceb 87a7cc9a 885ce366 8c4b01a1 91338df8
      91bec68a 92769839 92d4a8ae 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a39df61d a45947a6 a47098d6 a588bf78
      a81361ca a9160673 a9f44c5e ac1dbfd2 af7846dc b0411059 b052859d b182a319 b7f8231b b85fbfc0
      b9e3988c c1627f8e c5b9400f c710f5f8
      ccaaeb36 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 de5edc06 e0eb8739 e4172b8d e6fccd9e e7c0d4b2 e9c07a48
      eac18452 edde0667 f0b6443c f808d51e f87e888c fb78bc73 fda3d7cf feed4dc1
    y: acec9cdf e9a50f48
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
      088790e9 10cea258
      211d9169 2c299f98
      581fd890
      5d445611 68b2b882 71611e59 7d968e96 7e1ec95f 80f22d52 84eef4c9 885ce366 8c4b01a1 91338df8
      92d4a8ae 99fe0c0c 9fcaa2e1 a1f8a17a a39df61d a47098d6 a81361ca a9f44c5e ac1dbfd2 b0411059 b7f8231b b9e3988c c1627f8e c710f5f8
      ce384dda d18417ba d761453c de5edc06 e7c0d4b2 e9c07a48
      eac18452 f0b6443c f808d51e f87e888c fda3d7cf
    y: |
      01a9a4aa 051d11e3 06f66993 075253e3 09391410
      1423629b 14474141 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 3a1b6ccd 443144de 4c86e487 4fcef0fb 6657059a 6fc63815 7ec2249f 8145d88a 877f4cd9 8aded015 90f49e27 91b809de 97c780e6 aa1fe480
      aa859f6a aab4e7b2 acec9cdf bc500022 bdff00a4 bfebacb0
      c2e23aaf d900ceb0
      e9a50f48
      e9baf356 eaf42336
  log/ordinary:
    grad:x y: f0b6443c
  log10/edge:
    grad:x y: |
      032d1735 0501bf34 064a75e0
      07714f1b 088790e9 0cf16953 10cea258
      11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 211d9169 296df4f4 2c299f98
      39229b81 3dbe939f 4d6a14a9 56763404 581fd890
      5d445611 5e2560cf 68b2b882 7146294e 71611e59 78431ef8
      7d968e96 7e1ec95f 80f22d52 8453a922 84eef4c9 875fcceb 87a7cc9a 885ce366 8c4b01a1 91338df8
      91bec68a 92769839 92d4a8ae 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a39df61d a45947a6 a47098d6 a588bf78
      a81361ca a9160673 a9f44c5e ac1dbfd2 af7846dc b0411059 b052859d b182a319 b7f8231b b85fbfc0
      b9e3988c c1627f8e c5b9400f c710f5f8
      ccaaeb36 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 de5edc06 e0eb8739 e4172b8d e6fccd9e e7c0d4b2 e9c07a48
      eac18452 edde0667 f0b6443c f808d51e f87e888c fb78bc73 fda3d7cf feed4dc1
    y: |
      01a9a4aa 051d11e3 06f66993 075253e3 09391410
      1423629b 14474141 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 3a1b6ccd 443144de 4c86e487 4fcef0fb 6657059a 6fc63815 7ec2249f 8145d88a 877f4cd9 8aded015 90f49e27 91b809de 97c780e6 aa1fe480
      aa859f6a aab4e7b2 acec9cdf bc500022 bdff00a4 bfebacb0
      c2e23aaf d900ceb0
      e9a50f48
      e9baf356 eaf42336
  log10/ordinary:
    grad:x y: f0b6443c
  log1p/edge:
    grad:x y: |
      032d1735 0501bf34 064a75e0
      07714f1b 088790e9 08ce9c8e 0cf16953 10cea258
      11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 211d9169 296df4f4 2c299f98
      39229b81 3dbe939f 4d6a14a9 56763404 581fd890
      5d445611 5e2560cf 68b2b882 7146294e 71611e59 78431ef8
      7d968e96 7e1ec95f 80f22d52 8453a922 84eef4c9 875fcceb 87a7cc9a 883cd4d8
      885ce366 8c4b01a1 91338df8
      91bec68a 92769839 92d4a8ae 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a39df61d a45947a6 a47098d6 a588bf78
      a81361ca a9160673 a9f44c5e ac1dbfd2 af7846dc b0411059 b052859d b182a319 b7f8231b b85fbfc0
      b9e3988c c07d19ff c1627f8e c5b9400f c710f5f8
      ccaaeb36 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 de5edc06 e0eb8739 e4172b8d e6fccd9e e7c0d4b2 e9c07a48
      eac18452 edde0667 f0b6443c f808d51e f87e888c fb78bc73 fda3d7cf feed4dc1
    y: |
      01a9a4aa 051d11e3 06f66993 075253e3 09391410
      1423629b 14474141 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 3a1b6ccd 443144de 4c86e487 4fcef0fb 6657059a 6fc63815 7ec2249f 8145d88a 877f4cd9 8aded015 90f49e27 91b809de 97c780e6 aa1fe480
      aa859f6a aab4e7b2 acec9cdf bc500022 bdff00a4 bfebacb0
      c2e23aaf d900ceb0
      e9a50f48
      e9baf356 eaf42336
  log1p/ordinary:
    grad:x y: f0b6443c
  log2/edge:
    grad:x y: |
      032d1735 0501bf34 064a75e0
      07714f1b 088790e9 0cf16953 10cea258
      11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 211d9169 296df4f4 2c299f98
      39229b81 3dbe939f 4d6a14a9 56763404 581fd890
      5d445611 5e2560cf 68b2b882 7146294e 71611e59 78431ef8
      7d968e96 7e1ec95f 80f22d52 8453a922 84eef4c9 875fcceb 87a7cc9a 885ce366 8c4b01a1 91338df8
      91bec68a 92769839 92d4a8ae 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a39df61d a45947a6 a47098d6 a588bf78
      a81361ca a9160673 a9f44c5e ac1dbfd2 af7846dc b0411059 b052859d b182a319 b7f8231b b85fbfc0
      b9e3988c c1627f8e c5b9400f c710f5f8
      ccaaeb36 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 de5edc06 e0eb8739 e4172b8d e6fccd9e e7c0d4b2 e9c07a48
      eac18452 edde0667 f0b6443c f808d51e f87e888c fb78bc73 fda3d7cf feed4dc1
    y: |
      01a9a4aa 051d11e3 06f66993 075253e3 09391410
      1423629b 14474141 1a778fe1 1c7e6c50
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 3a1b6ccd 443144de 4c86e487 4fcef0fb 6657059a 6fc63815 7ec2249f 8145d88a 877f4cd9 8aded015 90f49e27 91b809de 97c780e6 aa1fe480
      aa859f6a aab4e7b2 acec9cdf bc500022 bdff00a4 bfebacb0
      c2e23aaf d900ceb0
      e9a50f48
      e9baf356 eaf42336
  log2/ordinary:
    grad:x y: f0b6443c
  log_sigmoid/edge:
    grad:x: |
      0cf16953 1aadf309 1ad661a5 1aee076f 7d968e96 875fcceb 9f03cd7f a588bf78
      b052859d c5b9400f d4bae891 d8835198
      f87e888c feed4dc1
    grad:x y: |
      032d1735 0501bf34 07714f1b 088790e9 0ae27216 0d449bf6 10cea258
      11bac580
      15b2189a 16c5b75c 1a20ac65 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 235da927 38ee0b5d 39229b81 3dbe939f 3fcfbb40
      453bdf86 48a1acfa 4d6a14a9 5376ae34 56763404 581fd890
      5d445611 5e2560cf 5ef3a8db 68b2b882 6b4814c1 6dd7ddeb 7146294e 71611e59 78431ef8
      7f077c6a 83197c51 8453a922 87a7cc9a 885ce366 91bec68a 92769839 96cdc28e 99fe0c0c 9abd6ae7 9bcdd96b 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a9160673 af46fe49 af7846dc b0411059 b182a319 b85fbfc0
      bc23f68c bc3cbd98
      ccaaeb36 ce384dda d18417ba d48855c3 d761453c de3dbf81 e0eb8739 e4172b8d e5a81e84 e6fccd9e e9c07a48
      edde0667 f808d51e fc728b50
      fda3d7cf fe0b867d
  log_sigmoid/ordinary:
    grad:x y: 0d449bf6
  logaddexp/edge:
    grad:a grad:b: b423b7d9 c41b6737
    grad:a grad:b y: |
      02d4bb9e 0358cb70
      085a01ff 0897a87e 10f46e59 11b8ef41 120ce70a 15d5e006 165fb633 191b15ee 198adf3f 1d3a6ac5 221f52e7 267b6732 27a1fca0
      282c49f3 28e98ac2 29e518e2 2b771c53 2c07a16d 2de76c21 301102d3 33ce5f82 3457113b 35a058e2 3acfde10
      3c3baab7 4128749d 43df086c 45888010
      48ce9b85 49975bfb 4bc324b0
      4cdabfaa 524efd0d 543ce2bc 58cb616d 598039bd 5ab9039f 5ae0784f 5be7af47 5c3ee199 5df10077 64bf1292 652c5613 6917ae7b 6d613385 6e76c5e8
      6f954418
      70bc5b9d 75eab4f5 76eaacc7 79680830
      7b2d819d 80b2231c 81697f59 819cf2c7 822522a8
      83c6bee7 865d7000
      87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8fedff66 9055b55b 908022a3 93ba8700
      956b12ca 966fe082 97136b1f 9a7863c9 9fddd271 a282a1fe a579ee49 aa61344c aa65d3c6 b19273be b2ba18be b2f5ca39 b7a5caca b9a6f756 bc0e903c bc97bc3d bca18d1f beadbb99 bf674630
      c1a42bc2 c9d90035 cb91fd63 cdd9808c ce4b79af cf5ed62c d14a03dd d45ffe8b d5baff12 d5dfeb78
      d6e3e386 d7e4a34f e2f16d08
      e314f3a3 e32dcd06 e43f62bc e846e62d ed491ed4 ef0d99f5 ef6e41d4 f129c3b2 f28a03b6 f792b6cb fe182b60
    grad:a y: 2bb8cb5c d089c4bf
    grad:b y: 41072db5
    y: 3e1e8961 7fbbe873
  logaddexp/ordinary:
    grad:a grad:b y: 191b15ee
  logaddexp/shapes-do-not-broadcast:
    call: be5cecd5
  logaddexp/tails:
    grad:a grad:b y: |
      09f83798
      207fb503 23073bb7 2d5bc949 4abbd4a6 6fcbebdd 720be5e2 819c829a 865d7000
      b25f8fc1 bc3568ca c10d9fb0
      f121b95c
  logit/clipped:
    grad:x y: e2bc7e2a
  logit/edge:
    grad:x y: |
      032d1735 0501bf34 1e637eb9 5e2560cf 63ae0202 7d968e96 822db313 99fe0c0c a47098d6 a5a3e691 afe0660f d48855c3 d8835198
      de3dbf81
  logit/ends:
    grad:x y: 045e06ba 149bef10 47106227 97f1984d
  logit/forms:
    grad:x y: 822db313
    y: 121c205d 3e3172f9
  logit/jvp:
    grad:x y: a47e1656
  logit/ordinary:
    grad:x y: 3498add6 5342502b 66e2f244 822db313
  maximum/edge:
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb fe182b60
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      085a01ff 0897a87e 165fb633 191b15ee 198adf3f 1d3a6ac5 221f52e7 267b6732 27a1fca0
      28e98ac2 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 35a058e2 3acfde10
      3c3baab7 3e1e8961 4128749d 4357650a 43df086c 45888010
      49975bfb 4bc324b0
      4cdabfaa 524efd0d 543ce2bc 58cb616d 598039bd 5c3ee199 637d5c8d 64bf1292 6c044373 6d613385 6dd50cd9 6e76c5e8
      70bc5b9d 76eaacc7 79680830
      7b2d819d 7fbbe873 80b2231c 822522a8
      865d7000
      87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 93ba8700
      955f3384 956b12ca 966fe082 97136b1f 9fddd271 a282a1fe aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      c1a42bc2 c41b6737 c6e644b0
      c9d90035 cb91fd63 cdd9808c cf5ed62c d5baff12 d7e4a34f dc314058
      e2f16d08
      e314f3a3 e32dcd06 e43f62bc e846e62d ed491ed4 ef0d99f5 f129c3b2 f28a03b6 f3999f6b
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
    grad:a grad:b y: 90120a0d
  maximum/whole-numbers:
    y: 6fe29763 838d3522
  minimum/edge:
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb fe182b60
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      085a01ff 0897a87e 165fb633 191b15ee 198adf3f 1d3a6ac5 221f52e7 267b6732 27a1fca0
      28e98ac2 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 35a058e2 3acfde10
      3c3baab7 3e1e8961 4128749d 4357650a 43df086c 45888010
      49975bfb 4bc324b0
      4cdabfaa 524efd0d 543ce2bc 58cb616d 598039bd 5c3ee199 637d5c8d 64bf1292 6c044373 6d613385 6dd50cd9 6e76c5e8
      70bc5b9d 76eaacc7 79680830
      7b2d819d 7fbbe873 80b2231c 822522a8
      865d7000
      87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 93ba8700
      955f3384 956b12ca 966fe082 97136b1f 9fddd271 a282a1fe aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      c1a42bc2 c41b6737 c6e644b0
      c9d90035 cb91fd63 cdd9808c cf5ed62c d5baff12 d7e4a34f dc314058
      e2f16d08
      e314f3a3 e32dcd06 e43f62bc e846e62d ed491ed4 ef0d99f5 f129c3b2 f28a03b6 f3999f6b
    grad:a y: 2bb8cb5c d089c4bf
    grad:b y: 41072db5
    y: 1a84a377 44b17f1a 615a939b 7fe7b1a7 d1c5df50
  minimum/ordinary:
    grad:a grad:b y: 191b15ee
  minimum/shapes-do-not-broadcast:
    call: be5cecd5
  minimum/ties-broadcast:
    grad:a grad:b y: 90120a0d
  minimum/whole-numbers:
    y: 6fe29763 838d3522
  mish/edge:
    grad:x: 7d968e96 f87e888c
    grad:x y: |
      032d1735 088790e9 0ae27216 0cf16953 0d449bf6 10cea258
      11bac580
      15b2189a 16c5b75c 1a20ac65 1aadf309 1ad661a5 1aee076f 1d545b7e 1d731485 1e637eb9 1ff4148f 235da927 38ee0b5d 3dbe939f 3fcfbb40
      453bdf86 48a1acfa 4d6a14a9 5376ae34 581fd890
      5e2560cf 5ef3a8db 68b2b882 6b4814c1 6dd7ddeb 71611e59 78431ef8
      7f077c6a 83197c51 875fcceb 87a7cc9a 885ce366 91bec68a 92769839 96cdc28e 99fe0c0c 9abd6ae7 9bcdd96b 9f03cd7f a1f8a17a a47098d6 a588bf78
      a9160673 af46fe49 af7846dc b0411059 b052859d b182a319 bc23f68c bc3cbd98
      c5b9400f ce384dda d18417ba d48855c3 d761453c de3dbf81 e0eb8739 e5a81e84 e6fccd9e e9c07a48
      f808d51e fc728b50
      fda3d7cf fe0b867d feed4dc1
    y: d4bae891 d8835198
  mish/ordinary:
    grad:x y: 0d449bf6
  multiply/edge:
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb fe182b60
    grad:a: 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      085a01ff 0897a87e 165fb633 191b15ee 198adf3f 1d3a6ac5 221f52e7 267b6732 27a1fca0
      28e98ac2 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 35a058e2 3acfde10
      3c3baab7 3e1e8961 4128749d 4357650a 43df086c 45888010
      49975bfb 4bc324b0
      4cdabfaa 524efd0d 543ce2bc 58cb616d 598039bd 5c3ee199 637d5c8d 64bf1292 6c044373 6d613385 6dd50cd9 6e76c5e8
      70bc5b9d 76eaacc7 79680830
      7b2d819d 7fbbe873 80b2231c 822522a8
      865d7000
      87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 93ba8700
      94cddda6 955f3384 956b12ca 966fe082 97136b1f 9fddd271 a282a1fe aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      c1a42bc2 c41b6737 c6e644b0
      c9d90035 cb91fd63 cdd9808c cf5ed62c d5baff12 d7e4a34f db923606 dc314058
      e2f16d08
      e314f3a3 e32dcd06 e43f62bc e846e62d ed491ed4 ef0d99f5 f129c3b2 f28a03b6 f3999f6b
    grad:a y: 2bb8cb5c d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 1a84a377 44b17f1a 615a939b 7fe7b1a7 d1c5df50
  multiply/mixed-dtypes:
    grad:a grad:b y: fde1a920
  multiply/ordinary:
    grad:a grad:b y: 191b15ee
  multiply/shapes-do-not-broadcast:
    call: be5cecd5
  multiply/truths:
    y: 8fabf56c
  multiply/whole-numbers:
    y: 6fe29763 838d3522
  nan_to_num/edge:
    grad2:x grad:x y: 4a1cdda4
    grad:x y: 0a369a37 4d986261 6b663250 dfce8289
  nan_to_num/forms:
    grad:x y: 822db313
    y: 121c205d 3e3172f9
  nan_to_num/replaced:
    grad:x y: 3496c7e2 79300109 b28f9303 f48faa08
  nan_to_num/replaced-once:
    grad:x: c51e6134
  negative/edge:
    grad2:x grad:x: 032d1735 3dbe939f
    grad2:x grad:x y: |
      0501bf34 07714f1b 1d731485 1e637eb9 4a1cdda4 5e2560cf 9abd6ae7 a588bf78
      b182a319 d48855c3 d8835198
      de3dbf81 e0eb8739 edfa449f
    grad:x: 2b9ebaca c2e23aaf
    grad:x y: |
      01a9a4aa 06f66993 088790e9 09391410
      0a369a37 0bf152d8
      10cea258
      14474141 19466abb 1c7e6c50
      24b4b882 27bb356e 29f3a29a 2ef9d6a7 30818dd0
      3201fb00
      34a6937d 408766af 43906630
      443144de 4b1d0df0
      4c86e487 4d986261 4e8d3dc0
      4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      791f825b 7d968e96 7ec2249f 7f32d2d4 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 ce384dda d18417ba d761453c d900ceb0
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
    y: 168badf7 fa08d74c
  nextafter/powers-of-two:
    y: 6138ecb6 d80c925f
  pow/constant-exponent:
    grad:a y: |
      021193b3 1772b074 408427d7 43d19a65 49704f48
      4cb5c82c 66bb3324 94cb2395 c51d5112 dd88f2e6 e2f3fdf3 e347a978
  pow/edge:
    grad:a: 71f66f25
    grad:a grad:b y: |
      02d4bb9e 0358cb70
      0a750def 0ee680cc 10f46e59 11b8ef41 120ce70a 1298d869 198adf3f 1a711b28
      20541381 221f52e7 27a1fca0
      28e98ac2 28fb18f3 29e518e2 2c07a16d 2c30e997 2d67b65b 2de76c21 2e570b85 301102d3 3192f41d 33ce5f82 34667c0e 34827e82 35a058e2 35c91f44 36bc32dc 3a1c46fe 3acfde10
      3bf5260e 3c647b21 3e1e8961 3ff30fbc 43df086c 459a4394 460d741a 47ccdffb 48ce9b85 49975bfb 4cdabfaa 4d42c204 4e0bc59f 51f55ada 52c5ce6e 53d76b60
      5659e33a 5967ad0d 59910d4f 5adb6250
      5be7af47 6007a962 620990f6 64bf1292 652c5613 6c044373 6e23117f 6e76c5e8
      6f954418
      6fcb5ccf 6fcbebdd 70bc5b9d 71fc81f1 720be5e2 7417e418
      78fd1fb5 79680830
      79744bc9 7b2d819d 7d00180c 7fbbe873 80b2231c 819c829a 819cf2c7 82697439 83582697 83c6bee7 86c04d19 890fded6 89ca1e96 8ae7e5c3 8c743ad3 8cd03bc2 8d711f07 8fedff66 90106cf4 908022a3 91b2eb24 955f3384 96374244 966fe082 97136b1f 98fa3e80
      9b419ec5 9c3c0540
      a011a228
      a09878dd a282a1fe a579ee49 a71fb99a a80f23ca a8d12dac a99d5185 a9b13145 aa1e5245 aa61344c adecd063 aefeab3a b14b16f8
      b19273be b25f8fc1 b2f5ca39 b423b7d9 b4e4796a b5d42698
      b5f1f54a b7a5caca b97ac946 b9a6f756 bb66c992 bbc715f8
      bc0e903c bc3568ca bca18d1f beadbb99 bf674630
      bf8301ef c1a42bc2 c41b6737 c6e644b0
      c7e80e51 cbf4e56c cca65926 cd3e5ca7 cdd9808c ce4b79af cfcf939b d16d49c1 d84462eb da459965 dbdc7ef7 dfc1a5af e314f3a3 e657bffa e6cb92ff e846e62d e9e57e93 ebf28975 ed17e20e ed393748
      ed491ed4 ef6e41d4 f121b95c f129c3b2 f28b4b3f f311d309 f5f36931 f792b6cb fdfb0651 fed16d9c fed706a3
    grad:a y: 2bd706dd 6493eeda 897b12d6 8d390225 8ef7622c b10d7c22
    grad:b y: 17545511 2b771c53 9c6f20ac f3999f6b
    y: 14a33a64 9b961c93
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
    grad:weight grad:x y: |
      03a2d265 03aa7612 0520051e 06554382 132c577f 13f1d1d1 17fd1c7e 1d5e20f5 2335bbaf 23c7c2a0
      27ef78fc 284003a6 2912689f 31488187 32d08f05 3385b57f 372f5a1d 37c433ba 39cd227d 3b080b2b 43ed11b9 470e7405 4b5d393a 4c9623e1 4f0b8363 56b446ac 5809f1db 58b705c6 5a5c07be 5a7e472b 5da71b70
      664b2edf 69097465 69451c2e 6a7f39a8
      6ce1fa6b 6d95f0e4 6e970b3a 70bde1be 7421a7aa 74cfd102 78ead38c 7da26523 7ef39f67 80c1c833 837432aa 83867dea 85b46949 956318f6 9617e726 984317d6 99488886 a27826aa a5243919 a85c04a7 aa075348
      adbb7c3c af741783 b2e3800e b5b18c57 b886746e b887dd00
      b9274602 b9288a53 bd70c3bc bd75103f c413ce22 c7faffc9 c97c03c3 cbb3d20b ce9fe100
      cec730e6 d15b395b d168ad33 d179d47e d2ab9e17 d56dfc3e d7dc9135 de95b2ea e060b4df e26b99b4 e7093914 edc6fee8
      eebf021f f27a2d8f f28c3306 f4fa29b9 f5bfeefc f60f903a f79948a5
    grad:x y: 64652b8b
    y: 6ea02ec3 dc92cb3a
  prelu/ordinary:
    grad:weight grad:x y: f5bfeefc
  prelu/per-channel:
    grad:weight grad:x y: a19c2d36 c90b5bee f66c72e7
  prelu/shared-weight:
    grad:weight grad:x y: 4c4d55fa 5cd907df 8151df85
  reciprocal/edge:
    grad:x y: |
      032d1735 0501bf34 07714f1b 07d19558
      088790e9 0a369a37 0cf16953 10cea258
      11bac580
      19466abb 1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 30818dd0
      3201fb00
      39229b81 3dbe939f 408766af 43906630
      4a1cdda4 4d6a14a9 4d986261 4e8d3dc0
      4ec3d6b7 56763404 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      7099e196 7146294e 71611e59 78431ef8
      7d968e96 7f32d2d4 7fabeed7 8453a922 86637ed6 875fcceb 87a7cc9a 885ce366 91bec68a 92769839 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a588bf78
      a9160673 acac04e9 af7846dc b0411059 b052859d b182a319 b31ef67c b85fbfc0
      c5b9400f ccaaeb36 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      daf1fed8
      de3dbf81 dfce8289 e0eb8739 e4172b8d e6fccd9e e9c07a48
      ed944730
      edde0667 edfa449f f808d51e f87e888c fa9d1eca fda3d7cf feed4dc1
  reciprocal/ordinary:
    grad:x y: 4d986261
  relu/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 60e831d7 644c09f2 7146294e 73e7f685 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 feed4dc1
    grad:x: 088790e9 4a533027 a47098d6
    grad:x y: |
      10cea258
      1ee3ec6a 28e4939b 2bb0d7c2 3a96982a 4be1b65d 52c572eb 581fd890
      5d445611 5dec7c97 5ead85b3 68b2b882 71611e59 71e1de37 7726df8e 7d968e96 8011b24c 885ce366 99fe0c0c 9fcaa2e1 a0ef74c1 a1f8a17a ac988347 b0411059 b9b2f08c bce1b7ee ce384dda cfaa048d d18417ba d761453c def4abf6 e3fa80c1 e9bd7499 e9c07a48
      ec4ed4fa f808d51e f853aca7 f87e888c fb677a48
      fda3d7cf
    y: 62f74eac d9e16598
  relu/mxnet-11115:
    grad:x: 8dd4c9f3
  relu/nan-everywhere:
    grad:x: 088790e9 7ffc37be 83a33b71 a47098d6 ac903213 d530df58
  relu/nan-in-tensor:
    grad:x: |
      1771274a 27d11ce1 2eb8e935 3836d16c 3da1c0df 56f6e918
      599024f1 71371484 c9c2fe32 db47179d ecbb4c2b ee03ea17
  relu/nan-position:
    grad:x: 18485ee0 1e2cad7e 3b38117e 73c21e85 7543aa96 9759bccc
  relu/ordinary:
    grad:x y: 0d449bf6
  relu/paddle-79351:
    grad:x: 8dd4c9f3
  relu/sparse:
    grad:x y: |
      0c06ccfd 0c502862 1c9d3098
      1d7fce49 3bb198cb 3c528f5d 70331415 7aa76a6e a050af18
      c004e291 cdde28bb d5cb6ea6
  relu6/edge:
    grad:x y: |
      032d1735 03aa47b2 0501bf34 07714f1b 088790e9 09731288
      10cea258
      19f46d2c 1d731485 1e637eb9 200b2c1c 21fa737e 23f798c7 27dd51e2 2c76b395 3d467735 3dbe939f 4c754417 567b3a59 581fd890
      5d445611 5e2560cf 5ff6cc63 68b2b882 6a2af3b0
      7016656a 71611e59 758fa94f 7d968e96 7ee2926a 885ce366 8cad2648
      9870b5b0
      99fe0c0c 9abd6ae7 9fcaa2e1 a1f8a17a a47098d6 a588bf78
      b0411059 b182a319 b7cb2497 bd726a60
      ce0967f6 ce384dda d18417ba d48855c3 d761453c d8835198
      de3dbf81 e0a25f4e e0eb8739 e21313dd e81b6422 e9c07a48
      f808d51e f87e888c fda3d7cf ff91c88d
  relu6/ordinary:
    grad:x y: 0d449bf6
  remainder/edge:
    grad:a: 2bd706dd 6493eeda 71f66f25 b10d7c22
    grad:a grad:b: |
      10f46e59 198adf3f 301102d3 3e1e8961 70bc5b9d 7b2d819d 7fbbe873 80b2231c 908022a3 9fddd271 b19273be bca18d1f c1a42bc2 ce4b79af ef0d99f5 ef6e41d4
    grad:a grad:b y: |
      02d4bb9e 0358cb70
      085a01ff 0897a87e 11b8ef41 120ce70a 15d5e006 165fb633 191b15ee 1d3a6ac5 221f52e7 267b6732 27a1fca0
      282c49f3 28e98ac2 29e518e2 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 35a058e2 3acfde10
      3c3baab7 4128749d 43df086c 45888010
      48ce9b85 49975bfb 4bc324b0
      4cdabfaa 524efd0d 543ce2bc 58cb616d 598039bd 5ab9039f 5ae0784f 5be7af47 5c3ee199 5df10077 64bf1292 652c5613 6917ae7b 6d613385 6e76c5e8
      6f954418
      75eab4f5 76eaacc7 79680830
      81697f59 819cf2c7 822522a8
      83c6bee7 865d7000
      87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8fedff66 9055b55b 93ba8700
      956b12ca 966fe082 97136b1f 9a7863c9 a282a1fe a579ee49 aa61344c aa65d3c6 b2ba18be b2f5ca39 b423b7d9 b7a5caca b9a6f756 bc0e903c bc97bc3d beadbb99 bf674630
      c41b6737 c9d90035 cb91fd63 cdd9808c cf5ed62c d14a03dd d45ffe8b d5baff12 d5dfeb78
      d6e3e386 d7e4a34f e2f16d08
      e314f3a3 e32dcd06 e43f62bc e846e62d ed491ed4 f129c3b2 f28a03b6 f792b6cb fe182b60
    grad:a y: 2bb8cb5c 897b12d6 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 1a84a377 44b17f1a 615a939b 7fe7b1a7 d1c5df50
  remainder/integers:
    y: |
      18de64f2 44dcf48e 5227a56c 72d49d30
      9beac6db a57631b1 ae48235c b4e03a0e f5947292
  remainder/jax-40028:
    grad:a grad:b: 91fa1f78
  remainder/large-quotient:
    grad:a grad:b y: 33ae2b26 e2f8fd44
  remainder/ordinary:
    grad:a grad:b y: 191b15ee
  remainder/shapes-do-not-broadcast:
    call: be5cecd5
  remainder/torch-193753:
    grad:a grad:b y: 725df994
  remainder/whole-numbers:
    y: 6fe29763 838d3522
  round/beside-a-jump:
    grad:x y: 09d2cb6a a33edc2a
  round/decimals:
    grad:x y: 3f3a9b65 953e6c6e 9ffef428 aca9d839 af82352c b95024bf
  round/edge:
    grad:x y: |
      032d1735 0501bf34 07714f1b 088790e9 0a369a37 10cea258
      19466abb 1d731485 1e637eb9 30818dd0
      3201fb00
      3dbe939f 408766af 43906630
      4a1cdda4 4d986261 4e8d3dc0
      4ec3d6b7 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      7099e196 71611e59 7d968e96 7f32d2d4 7fabeed7 86637ed6 885ce366 99fe0c0c 9abd6ae7 9fcaa2e1 a1f8a17a a47098d6 a588bf78
      acac04e9 b0411059 b182a319 b31ef67c ce384dda d18417ba d48855c3 d761453c d8835198
      daf1fed8
      de3dbf81 dfce8289 e0eb8739 e9c07a48
      ed944730
      edfa449f f808d51e f87e888c fa9d1eca fda3d7cf
  round/last-fractions:
    grad:x y: 08692915 13eb4f82
  round/ordinary:
    grad:x y: 4d986261
  round/whole-numbers:
    y: 525d306d aacca034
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
      088790e9 10cea258
      211d9169 2c299f98
      581fd890
      5d445611 68b2b882 71611e59 7d968e96 7e1ec95f 80f22d52 84eef4c9 885ce366 8c4b01a1 91338df8
      92d4a8ae 99fe0c0c 9fcaa2e1 a1f8a17a a39df61d a47098d6 a81361ca a9f44c5e ac1dbfd2 b0411059 b7f8231b b9e3988c c1627f8e c710f5f8
      ce384dda d18417ba d761453c de5edc06 e7c0d4b2 e9c07a48
      eac18452 f0b6443c f808d51e f87e888c fda3d7cf
    y: 6fc63815 acec9cdf e9a50f48
  rsqrt/ordinary:
    grad:x y: f0b6443c
  selu/edge:
    grad:x: 11bac580 885ce366 91bec68a e6fccd9e f87e888c
    grad:x y: |
      032d1735 088790e9 0ae27216 0cf16953 0d449bf6 10cea258
      15b2189a 16c5b75c 1a20ac65 1aee076f 1d731485 1e637eb9 1ff4148f 235da927 38ee0b5d 3dbe939f 3fcfbb40
      453bdf86 48a1acfa 5376ae34 5e2560cf 5ef3a8db 6b4814c1 6dd7ddeb 7146294e 78431ef8
      7d968e96 96cdc28e 99fe0c0c 9bcdd96b 9f03cd7f 9fcaa2e1 a1f8a17a a47098d6 af46fe49 b0411059 bc23f68c bc3cbd98
      c5b9400f d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 e5a81e84 f808d51e fc728b50
      fe0b867d
    y: 0501bf34 39229b81 56763404 68b2b882 ccaaeb36 edde0667
  selu/ordinary:
    grad:x y: 0d449bf6
  sigmoid/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 1a20ac65 1caf7662 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 56763404 5e2560cf 7146294e 78431ef8
      8453a922 92769839 9abd6ae7 a45947a6 a9160673 af7846dc b182a319 b85fbfc0
      ccaaeb36 d48855c3 de3dbf81 e0eb8739 e4172b8d edde0667
    grad:x y: |
      088790e9 0ae27216 0d449bf6 10cea258
      11bac580
      15b2189a 16c5b75c 1d545b7e 235da927 38ee0b5d 3fcfbb40
      453bdf86 48a1acfa 4d6a14a9 5376ae34 581fd890
      5d445611 5ef3a8db 68b2b882 6b4814c1 6dd7ddeb 71611e59 7d968e96 7f077c6a 83197c51 87a7cc9a 885ce366 91bec68a 96cdc28e 99fe0c0c 9bcdd96b 9fcaa2e1 a1f8a17a a47098d6 af46fe49 b0411059 bc23f68c bc3cbd98
      ce384dda d18417ba d761453c e5a81e84 e6fccd9e e9c07a48
      f808d51e f87e888c fc728b50
      fda3d7cf fe0b867d
    y: |
      0cf16953 11dae5f2 1aadf309 1ad661a5 1aee076f 4fde3823 875fcceb 9f03cd7f a588bf78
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
    grad:x y: |
      088790e9 0a369a37 10cea258
      19466abb 30818dd0
      3201fb00
      408766af 43906630
      4d986261 4e8d3dc0
      4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 7d968e96 7f32d2d4 7fabeed7 86637ed6 885ce366 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c ce384dda d18417ba d761453c daf1fed8
      dfce8289 e9c07a48
      ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
  sign/ordinary:
    grad:x y: 4d986261
  sign/torch-187295:
    grad:x y: 6df6113a
  sign/whole-numbers:
    y: 525d306d 91252234 aacca034 d4004c95
  silu/edge:
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 11bac580
      15b2189a 1a20ac65 1caf7662 1d545b7e 1d731485 1e637eb9 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7f077c6a 87a7cc9a 91bec68a 9abd6ae7 a45947a6 a9160673 b182a319 b85fbfc0
      bc23f68c ccaaeb36 d48855c3 de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667
    grad2:x y: 1ff4148f 7146294e 8453a922 92769839
    grad:x: 7d968e96 f87e888c
    grad:x y: |
      088790e9 0ae27216 0cf16953 0d449bf6 16c5b75c 1aadf309 1ad661a5 1aee076f 235da927 38ee0b5d 3fcfbb40
      453bdf86 48a1acfa 5376ae34 5ef3a8db 68b2b882 6b4814c1 6dd7ddeb 78431ef8
      83197c51 875fcceb 885ce366 96cdc28e 9bcdd96b 9f03cd7f a1f8a17a a47098d6 a588bf78
      af46fe49 af7846dc b052859d bc3cbd98
      c5b9400f d4bae891 d8835198
      e5a81e84 e9c07a48
      f808d51e fc728b50
      fda3d7cf fe0b867d feed4dc1
    y: |
      10cea258
      581fd890
      71611e59 99fe0c0c 9fcaa2e1 b0411059 ce384dda d18417ba d761453c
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
      088790e9 0a369a37 10cea258
      19466abb 30818dd0
      3201fb00
      408766af 43906630
      4b1d0df0
      4d986261 4e8d3dc0
      4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 791f825b 7d968e96 7f32d2d4 7fabeed7 86637ed6 885ce366 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c ce384dda d18417ba d761453c d99889c2 daf1fed8
      dfce8289 e9c07a48
      ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
    y: 7f5b5802 ea694fbf f4f656fa
  sin/ordinary:
    grad:x y: 4d986261
  sinc/edge:
    grad2:x grad:x y: 0501bf34 1e637eb9 d48855c3 d8835198 de3dbf81
    grad:x: 43906630 7d968e96 99fe0c0c a47098d6
    grad:x y: 032d1735 4d986261 5e2560cf 9fcaa2e1 d761453c f808d51e
    y: 885ce366 a1f8a17a
  sinc/jvp:
    y: a47e1656
  sinc/ordinary:
    grad:x y: 4d986261
    y: 3201fb00
  sinc/tails:
    grad2:x grad:x y: |
      1aadf309 1ad661a5 1caf7662 8453a922 875fcceb 92769839 a45947a6 a9160673 af7846dc b052859d b85fbfc0
      e4172b8d feed4dc1
    y: 1d545b7e 3201fb00 4d6a14a9 87a7cc9a
  sinh/edge:
    grad:x y: |
      032d1735 0501bf34 07714f1b 07d19558
      088790e9 0a369a37 0cf16953 10cea258
      11bac580
      19466abb 1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 30818dd0
      3201fb00
      39229b81 3dbe939f 408766af 43906630
      4a1cdda4 4b1d0df0
      4d6a14a9 4d986261 4e8d3dc0
      4ec3d6b7 56763404 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      7099e196 7146294e 71611e59 78431ef8
      791f825b 7d968e96 7f32d2d4 7fabeed7 8453a922 86637ed6 875fcceb 87a7cc9a 885ce366 91bec68a 92769839 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a588bf78
      a9160673 acac04e9 af7846dc b0411059 b052859d b182a319 b31ef67c b85fbfc0
      c5b9400f ccaaeb36 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      d99889c2 daf1fed8
      de3dbf81 dfce8289 e0eb8739 e4172b8d e6fccd9e e9c07a48
      ed944730
      edde0667 edfa449f f808d51e f87e888c fa9d1eca fda3d7cf feed4dc1
    y: 7f5b5802 ea694fbf f4f656fa
  sinh/ordinary:
    grad:x y: 4d986261
  softplus/attribute:
    grad2:x grad:x y: 6d23bde5 94c9e9b4
  softplus/edge:
    grad2:x grad:x: |
      0501bf34 07714f1b 1caf7662 39229b81 56763404 a45947a6 b85fbfc0
      ccaaeb36 e4172b8d edde0667
    grad2:x grad:x y: |
      032d1735 11bac580
      15b2189a 1a20ac65 1ad661a5 1aee076f 1d545b7e 1d731485 1e637eb9 1ff4148f 3dbe939f 4d6a14a9 5e2560cf 7146294e 78431ef8
      7f077c6a 8453a922 87a7cc9a 91bec68a 92769839 9abd6ae7 a588bf78
      a9160673 af7846dc b052859d b182a319 bc23f68c c5b9400f d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e6fccd9e feed4dc1
    grad:x: 20a8393f
    grad:x y: |
      088790e9 0ae27216 0cf16953 0d449bf6 0e62761a 10cea258
      16c5b75c 235da927 3566c322 38ee0b5d 3fcfbb40
      453bdf86 48a1acfa 5376ae34 581fd890
      5d445611 5ef3a8db 68b2b882 6b4814c1 6dd7ddeb 71611e59 7c25de50
      7d968e96 83197c51 875fcceb 885ce366 91b71333 96cdc28e 99fe0c0c 9bcdd96b 9f03cd7f 9fcaa2e1 a1f8a17a a47098d6 af46fe49 b0411059 bc3cbd98
      cb1453de ce384dda d04e8794 d18417ba d761453c e5a81e84 e9c07a48
      f808d51e f87e888c fc728b50
      fda3d7cf fe0b867d
  softplus/inexact-attribute:
    grad:x y: 12007f96 2481d028
  softplus/ordinary:
    grad:x y: 0d449bf6
  softplus/threshold:
    grad2:x grad:x: 4ec077c4 acd7dd57
    grad2:x grad:x y: 055bfb68 8949a441
  softshrink/at-lambd:
    grad:x y: a8153b0f e1f3422b
  softshrink/edge:
    call: f4af111c
    grad:x: 7d968e96 99fe0c0c
    grad:x y: |
      032d1735 0501bf34 0a369a37 1e637eb9 43906630
      4d986261 5e2560cf 6b663250
      73df14c7 78f678ef a47098d6 d48855c3 d58479ab d8835198
      de3dbf81 dfce8289
  softshrink/jvp:
    grad:x y: a47e1656
  softshrink/ordinary:
    grad:x: 2019de02
    grad:x y: 0320f0ec
  softsign/edge:
    grad:x: 10cea258 7d968e96 99fe0c0c f87e888c
    grad:x y: |
      032d1735 0501bf34 07714f1b 088790e9 0ae27216 0cf16953 0d449bf6 11bac580
      15b2189a 16c5b75c 1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 235da927 38ee0b5d 39229b81 3dbe939f 3fcfbb40
      453bdf86 48a1acfa 4d6a14a9 5376ae34 56763404 581fd890
      5d445611 5e2560cf 5ef3a8db 68b2b882 6b4814c1 6dd7ddeb 7146294e 71611e59 78431ef8
      7f077c6a 83197c51 8453a922 875fcceb 87a7cc9a 885ce366 91bec68a 92769839 96cdc28e 9abd6ae7 9bcdd96b 9f03cd7f 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a588bf78
      a9160673 af46fe49 af7846dc b0411059 b052859d b182a319 b85fbfc0
      bc23f68c bc3cbd98
      c5b9400f ccaaeb36 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 e0eb8739 e4172b8d e5a81e84 e6fccd9e e9c07a48
      edde0667 f808d51e fc728b50
      fda3d7cf fe0b867d feed4dc1
  softsign/ordinary:
    grad:x y: 0d449bf6
  sqrt/edge:
    grad2:x: 5e2560cf
    grad2:x grad:x y: |
      032d1735 0501bf34 064a75e0
      07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 296df4f4 39229b81 3dbe939f 4d6a14a9 56763404 7146294e 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 fb78bc73 feed4dc1
    grad:x y: |
      088790e9 08ce9c8e 10cea258
      211d9169 2c299f98
      581fd890
      5d445611 68b2b882 71611e59 7d968e96 7e1ec95f 80f22d52 84eef4c9 883cd4d8
      885ce366 8c4b01a1 91338df8
      92d4a8ae 9fcaa2e1 a1f8a17a a39df61d a47098d6 a81361ca a9f44c5e ac1dbfd2 b0411059 b7f8231b b9e3988c c07d19ff c1627f8e c710f5f8
      ce384dda d18417ba d761453c de5edc06 e7c0d4b2 e9c07a48
      eac18452 f0b6443c f808d51e f87e888c fda3d7cf
    y: 6fc63815 acec9cdf e9a50f48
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
      088790e9 0a369a37 10cea258
      19466abb 30818dd0
      3201fb00
      408766af 43906630
      4b1d0df0
      4d986261 4e8d3dc0
      4ec3d6b7 581fd890
      5d445611 68b2b882 6b663250
      7099e196 71611e59 791f825b 7d968e96 7f32d2d4 7fabeed7 86637ed6 885ce366 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c ce384dda d18417ba d761453c d99889c2 daf1fed8
      dfce8289 e9c07a48
      ed944730
      f808d51e f87e888c fa9d1eca fda3d7cf
    y: 7f5b5802 f4f656fa
  square/ordinary:
    grad:x y: 4d986261
  square/whole-numbers:
    y: 525d306d aacca034
  subtract/edge:
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb fe182b60
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      085a01ff 0897a87e 165fb633 16ee3611 191b15ee 198adf3f 1d3a6ac5 221f52e7 267b6732 27a1fca0
      28e98ac2 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 35a058e2 3acfde10
      3c3baab7 3e1e8961 4128749d 4357650a 43df086c 45888010
      49975bfb 4bc324b0
      4cdabfaa 524efd0d 543ce2bc 58cb616d 598039bd 5c3ee199 5e9fa358
      637d5c8d 64bf1292 6c044373 6d613385 6dd50cd9 6e76c5e8
      701b8016 70bc5b9d 76eaacc7 79680830
      7b2d819d 7fbbe873 80b2231c 822522a8
      865d7000
      87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 93ba8700
      955f3384 956b12ca 966fe082 97136b1f 9fddd271 a282a1fe aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      c1a42bc2 c41b6737 c6e644b0
      c9d90035 cb91fd63 cdd9808c ceb2b23b cf5ed62c d5baff12 d7e4a34f dc314058
      e2f16d08
      e314f3a3 e32dcd06 e43f62bc e846e62d ed491ed4 ef0d99f5 f129c3b2 f28a03b6 f3999f6b
    grad:a y: 2bb8cb5c 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 1a84a377 44b17f1a 615a939b 7fe7b1a7 94cddda6 d1c5df50 db923606
  subtract/ordinary:
    grad:a grad:b y: 191b15ee
  subtract/shapes-do-not-broadcast:
    call: be5cecd5
  subtract/whole-alpha:
    y: 064c2add
  subtract/whole-numbers:
    y: 6fe29763 838d3522
  tan/edge:
    grad:x y: |
      032d1735 0501bf34 07714f1b 07d19558
      088790e9 0a369a37 0cf16953 10cea258
      11bac580
      19466abb 1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 30818dd0
      3201fb00
      39229b81 3dbe939f 408766af 43906630
      4a1cdda4 4b1d0df0
      4d6a14a9 4d986261 4e8d3dc0
      4ec3d6b7 56763404 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      7099e196 7146294e 71611e59 78431ef8
      791f825b 7d968e96 7f32d2d4 7fabeed7 8453a922 86637ed6 875fcceb 87a7cc9a 885ce366 91bec68a 92769839 99fe0c0c 9abd6ae7 9f03cd7f 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a588bf78
      a9160673 acac04e9 af7846dc b0411059 b052859d b182a319 b31ef67c b85fbfc0
      c5b9400f ccaaeb36 ce384dda d18417ba d48855c3 d4bae891 d761453c d8835198
      d99889c2 daf1fed8
      de3dbf81 dfce8289 e0eb8739 e4172b8d e6fccd9e e9c07a48
      ed944730
      edde0667 edfa449f f808d51e f87e888c fa9d1eca fda3d7cf feed4dc1
    y: 7f5b5802 f4f656fa
  tan/ordinary:
    grad:x y: 4d986261
  tanh/edge:
    grad2:x grad:x y: |
      032d1735 0cf16953 11bac580
      15b2189a 1a20ac65 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 5e2560cf 7146294e 78431ef8
      7f077c6a 8453a922 87a7cc9a 91bec68a 92769839 9abd6ae7 a9160673 af7846dc b182a319 bc23f68c d48855c3 de3dbf81 e0eb8739 e6fccd9e
    grad:x y: |
      088790e9 0ae27216 0d449bf6 10cea258
      15f9f0a2 16c5b75c 235da927 38ee0b5d 3fcfbb40
      453bdf86 48a1acfa 5376ae34 581fd890
      5d445611 5ef3a8db 68b2b882 6b4814c1 6dd7ddeb 71611e59 7d968e96 83197c51 885ce366 96cdc28e 99fe0c0c 9bcdd96b 9fcaa2e1 a1f8a17a a47098d6 af46fe49 b0411059 bc3cbd98
      bd12cc38
      ce384dda d18417ba d761453c dd7b0460
      e5a81e84 e9c07a48
      f808d51e f87e888c fc728b50
      fda3d7cf fe0b867d
    y: |
      0501bf34 07714f1b 11dae5f2 1aadf309 1ad661a5 1aee076f 1caf7662 4fde3823 56763404 875fcceb 9f03cd7f a45947a6 a588bf78
      b052859d b85fbfc0
      c5b9400f ccaaeb36 cf093c75 d4bae891 d8835198
      e4172b8d edde0667 feed4dc1
  tanh/jax-39801:
    grad2:x grad:x y: a9817e3d
  tanh/ordinary:
    grad:x y: 0d449bf6
  tanh/torch-195685:
    y: f3225f62
  tanhshrink/edge:
    grad:x: 43906630 4d986261
    grad:x y: |
      032d1735 0501bf34 1e637eb9 5e2560cf 7d968e96 885ce366 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 b0411059 d18417ba d48855c3 d761453c d8835198
      de3dbf81 f808d51e
  tanhshrink/ordinary:
    grad:x: 3201fb00 4d986261
  tanhshrink/tails:
    grad:x: 1d545b7e 3201fb00 4d6a14a9 87a7cc9a
    grad:x y: |
      1aadf309 1ad661a5 1caf7662 8453a922 875fcceb 92769839 a45947a6 a9160673 af7846dc b052859d b85fbfc0
      e4172b8d feed4dc1
  trunc/edge:
    grad:x y: |
      032d1735 0501bf34 07714f1b 088790e9 0a369a37 10cea258
      19466abb 1d731485 1e637eb9 3201fb00
      3dbe939f 43906630
      4a1cdda4 4d986261 4ec3d6b7 581fd890
      5d445611 5e2560cf 68b2b882 6b663250
      71611e59 7d968e96 7f32d2d4 7fabeed7 885ce366 99fe0c0c 9abd6ae7 9fcaa2e1 a1f8a17a a47098d6 a588bf78
      acac04e9 b0411059 b182a319 b31ef67c ce384dda d18417ba d48855c3 d761453c d8835198
      de3dbf81 dfce8289 e0eb8739 e9c07a48
      ed944730
      edfa449f f808d51e f87e888c fda3d7cf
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
      0cb97433 1184640c 130d406d 263acc11 27f75412 2dabffea 322f64fa 4afd6a0d 5c0ae1c1 619b8d8e 63e8c6ef 66513c48
      6678673e 6b881c7f 6c632483 6d393f94 80c50612 80f6d438
      8168dfd5 869f15e8
      8d01348d 96396a96 9fce4c61 a62c3f4a a8358e2f af4de738
      b939959c c6b07a1c d8bb2dd3 e1e5a00d e2d9e72f eab6e2f3 ecc3c5d4 f31eaa3b
    grad:a y: 437bccd3
    grad:b y: ab54fe2d
  where/ordinary:
    grad:a grad:b y: 322f64fa
  where/whole-numbers:
    y: 9b159db9
