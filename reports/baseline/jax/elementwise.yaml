# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-zero-quotient-of-two-negative
  reason: A zero quotient of two negative operands is -0; IEEE 754 and the Array API standard give +0.
  version: 0.10.2
  cases:
    floor_divide/edge[bfloat16,magnitudes:a=min] @f3999f6b: y imprecise 0 1x (cause=zero_sign odd=4 at=cc99)
    floor_divide/edge[bfloat16,magnitudes:a=tiny] @c6e644b0: y imprecise 0 1x (cause=zero_sign odd=4 at=cc99)
    floor_divide/edge[bfloat16,magnitudes:b=-max] @dc314058: y imprecise 0 1x (cause=zero_sign odd=13 at=e2fd)
    floor_divide/edge[bfloat16,magnitudes:b=huge] @8e7fc1fe: y imprecise 0 1x (cause=zero_sign odd=5 at=e08b)
    floor_divide/edge[float16,magnitudes:a=min] @44e82bae: y imprecise 0 1x (cause=zero_sign odd=4 at=cc99)
    floor_divide/edge[float16,magnitudes:a=tiny] @7548cc93: y imprecise 0 1x (cause=zero_sign odd=4 at=cc99)
    floor_divide/edge[float16,magnitudes:b=-max] @bf8e2e65: y imprecise 0 1x (cause=zero_sign odd=13 at=e2fd)
    floor_divide/edge[float16,magnitudes:b=huge] @877adea9: y imprecise 0 1x (cause=zero_sign odd=5 at=e08b)
    floor_divide/edge[float16,special:0&inf] @1eebe0f4: y imprecise 0 1x (cause=zero_sign odd=16 at=fa44)
    floor_divide/edge[float16,special:a=-0] @934352d6: y imprecise 0 1x (cause=zero_sign odd=33 at=cdfd)
    floor_divide/edge[float16,special:b=-inf] @4400614e: y imprecise 0 1x (cause=zero_sign odd=13 at=e2fd)
    floor_divide/edge[float32,layouts:broadcast-outer] @81697f59: y imprecise 0 1x (cause=zero_sign odd=1 at=137e)
    floor_divide/edge[float32,layouts:broadcast-row] @5ab9039f: y imprecise 0 1x (cause=zero_sign odd=1 at=8c14)
    floor_divide/edge[float32,layouts:upstream=expanded] @822522a8: y imprecise 0 1x (cause=zero_sign odd=15 at=1bfd)
    floor_divide/edge[float32,layouts:upstream=strided] @f28a03b6: y imprecise 0 1x (cause=zero_sign odd=15 at=1bfd)
    floor_divide/edge[float32,lengths:128] @d5baff12: y imprecise 0 1x (cause=zero_sign odd=15 at=1bfd)
    floor_divide/edge[float32,lengths:257] @e32dcd06: y imprecise 0 1x (cause=zero_sign odd=27 at=08eb)
    floor_divide/edge[float32,magnitudes:a=min] @2b771c53: y imprecise 0 1x (cause=zero_sign odd=4 at=cc99)
    floor_divide/edge[float32,magnitudes:a=tiny] @966fe082: y imprecise 0 1x (cause=zero_sign odd=4 at=cc99)
    floor_divide/edge[float32,magnitudes:b=-max] @3c3baab7: y imprecise 0 1x (cause=zero_sign odd=13 at=e2fd)
    floor_divide/edge[float32,magnitudes:b=huge] @165fb633: y imprecise 0 1x (cause=zero_sign odd=5 at=e08b)
    floor_divide/edge[float32,magnitudes:tiny&huge] @28e98ac2: y imprecise 0 1x (cause=zero_sign odd=2 at=4714)
    floor_divide/edge[float32,special:0&inf] @198adf3f: y imprecise 0 1x (cause=zero_sign odd=16 at=fa44)
    floor_divide/edge[float32,special:a=-0] @b19273be: y imprecise 0 1x (cause=zero_sign odd=33 at=cdfd)
    floor_divide/edge[float32,special:b=-inf] @524efd0d: y imprecise 0 1x (cause=zero_sign odd=13 at=e2fd)
    floor_divide/edge[float32,structure:whole] @ce4b79af: y imprecise 0 1x (cause=zero_sign odd=3 at=91c7)
    floor_divide/edge[float32,tails:a~0.0001] @48ce9b85: y imprecise 0 1x (cause=zero_sign odd=7 at=0655)
    floor_divide/edge[float32,tails:a~1e-20] @b7a5caca: y imprecise 0 1x (cause=zero_sign odd=7 at=0655)
    floor_divide/edge[float32,tails:b=-1000] @d6e3e386: y imprecise 0 1x (cause=zero_sign odd=13 at=e2fd)
    floor_divide/edge[float32,tails:b=-45] @d14a03dd: y imprecise 0 1x (cause=zero_sign odd=13 at=e2fd)
    floor_divide/edge[float64,magnitudes:a=min] @b2f5ca39: y imprecise 0 1x (cause=zero_sign odd=4 at=cc99)
    floor_divide/edge[float64,magnitudes:a=tiny] @3acfde10: y imprecise 0 1x (cause=zero_sign odd=4 at=cc99)
    floor_divide/edge[float64,magnitudes:b=-max] @e2f16d08: y imprecise 0 1x (cause=zero_sign odd=13 at=e2fd)
    floor_divide/edge[float64,magnitudes:b=huge] @76eaacc7: y imprecise 0 1x (cause=zero_sign odd=5 at=e08b)
    floor_divide/edge[float64,magnitudes:tiny&huge] @89ca1e96: y imprecise 0 1x (cause=zero_sign odd=2 at=4714)
    floor_divide/edge[float64,special:0&inf] @c1a42bc2: y imprecise 0 1x (cause=zero_sign odd=16 at=fa44)
    floor_divide/edge[float64,special:a=-0] @10f46e59: y imprecise 0 1x (cause=zero_sign odd=33 at=cdfd)
    floor_divide/edge[float64,special:b=-inf] @cb91fd63: y imprecise 0 1x (cause=zero_sign odd=13 at=e2fd)
    floor_divide/edge[float64,structure:whole] @908022a3: y imprecise 0 1x (cause=zero_sign odd=3 at=91c7)
    floor_divide/forward @fb8baff9: y imprecise 0 1x (cause=zero_sign odd=8 at=e689)
    floor_divide/ordinary @191b15ee: y imprecise 0 1x (cause=zero_sign odd=2 at=adf9)
- id: a-zero-remainder-takes-the-sign
  reason: A zero remainder takes the sign of the dividend; Python and the Array API standard give it the divisor's.
  link: https://github.com/jax-ml/jax/issues/40028
  version: 0.10.2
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
- id: at-a-0-the-gradient-is
  reason: At a = 0 the gradient is 1, and not the power of two.
  version: 0.10.2
  cases:
    ldexp/edge[special:a=-0] @2d0ef5f4: grad:a wrong 65.3 3.12e+07x (off=29 sum=361.83/-45.42/0.02)
    ldexp/edge[special:a=0] @e5e04090: grad:a wrong 65.3 3.12e+07x (off=29 sum=361.83/-45.42/0.02)
- id: at-an-infinite-input-x-1
  reason: At an infinite input x / (1 + |x|) is inf / inf, so the result is NaN where the limit is 1 or -1.
  version: 0.10.2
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
  version: 0.10.2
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
- id: heaviside-of-integers-is-floating-point
  reason: heaviside of integers is floating point.
  version: 0.10.2
  cases:
    heaviside/whole @f092d2d0: y wrong 1 (cause=dtype dtype=float64 shape=4 off=1)
- id: in-float64-the-result-is-up
  reason: In float64 the result is up to 128 units in the last place off near x = -0.414.
  version: 0.10.2
  cases:
    atanh/edge[float64,tails:grid-1..1] @87a7cc9a: y negligible 6.77e-15 2.92x (off=5 sum=0/0/6.02)
    log1p/edge[float64,tails:grid-1..1] @87a7cc9a: y negligible 1.35e-14 4.11x (off=3 sum=1.09/0.82/3.42)
- id: in-the-left-tail-the-asymptotic
  reason: In the left tail the asymptotic series of log_ndtr is cut short for float64.
  version: 0.10.2
  cases:
    log_ndtr/tails[tails:x=-45] @a45947a6: y imprecise 6.14e-12 1.05x (off=11 sum=0/0/33.02)
- id: jnp-power-of-integers-reads-only
  reason: jnp.power of integers reads only the lowest six bits of the exponent, so a larger power neither wraps nor raises.
  version: 0.10.2
  cases:
    pow/integers[int32,integers:any&max] @ae48235c: y wrong 3.54e+09 (off=22 sum=774.11/455.98/0.02)
    pow/integers[int32,integers:any&past-floats] @9beac6db: y wrong 2.15e+09 (off=12 sum=445.4/36.58/0.02)
    pow/integers[int32,integers:b=int64] @ac2af91b: y wrong 1.33e+19 (off=24 sum=1089.35/182.14/0.02)
- id: near-0-the-second-derivative-is
  reason: Near 0 the second derivative is a difference of nearly equal terms, and cancels to 0.
  version: 0.10.2
  cases:
    atanh/edge[float32,tails:grid-1..1] @91bec68a: grad2:x negligible 0.000741 16.2x (off=4)
    atanh/edge[float32,tails:x~0.0001] @e6fccd9e: grad2:x imprecise 2.66e-07 171x (off=32)
    atanh/edge[float32,tails:x~1e-20] @11bac580: grad2:x imprecise 1.06e-19 3.85e+05x (off=33)
    atanh/edge[float64,tails:grid-1..1] @87a7cc9a: grad2:x negligible 4.55e-13 17.3x (off=3)
    atanh/edge[float64,tails:x~0.0001] @1d545b7e: grad2:x imprecise 5.83e-16 412x (off=33)
    atanh/edge[float64,tails:x~1e-20] @4d6a14a9: grad2:x imprecise 1.06e-19 2.21e+14x (off=33)
- id: near-0-the-second-derivative-is-2
  reason: Near 0 the second derivative is a difference of nearly equal terms, and cancels to 0.
  link: https://github.com/jax-ml/jax/issues/39801
  version: 0.10.2
  cases:
    tanh/edge[float32,tails:grid-1..1] @91bec68a: grad2:x negligible 2.59e-07 17.4x (off=2)
    tanh/edge[float32,tails:x~0.0001] @e6fccd9e: grad2:x imprecise 1.34e-07 172x (off=32)
    tanh/edge[float32,tails:x~1e-20] @11bac580: grad2:x imprecise 1.09e-19 3.98e+05x (off=33)
    tanh/edge[float64,tails:grid-1..1] @87a7cc9a: grad2:x negligible 4.44e-16 1.14x (off=1)
    tanh/edge[float64,tails:x~0.0001] @1d545b7e: grad2:x imprecise 3.17e-16 143x (off=32)
    tanh/edge[float64,tails:x~1e-20] @4d6a14a9: grad2:x imprecise 1.09e-19 2.06e+14x (off=33)
    tanh/jax-39801 @a9817e3d: grad2:x imprecise 8.03e-21 2.02e+14x (off=1)
- id: near-0-the-second-derivative-is-3
  reason: Near 0 the second derivative is a difference of nearly equal terms, such as 1 - 2y, and cancels to 0.
  version: 0.10.2
  cases:
    sigmoid/edge[float32,derivatives:second] @bc23f68c: grad2:x negligible 2.07e-08 3.69x (off=2)
    sigmoid/edge[float32,tails:grid-1..1] @91bec68a: grad2:x negligible 5.6e-08 70.8x (off=6)
    sigmoid/edge[float32,tails:x~0.0001] @e6fccd9e: grad2:x imprecise 3.67e-08 635x (off=33)
    sigmoid/edge[float32,tails:x~1e-20] @11bac580: grad2:x imprecise 5.47e-21 3.94e+05x (off=33)
    sigmoid/edge[float64,derivatives:second] @7f077c6a: grad2:x negligible 4.16e-17 3.8x (off=2)
    sigmoid/edge[float64,tails:grid-1..1] @87a7cc9a: grad2:x negligible 7.2e-17 23.6x (off=6)
    sigmoid/edge[float64,tails:x~0.0001] @1d545b7e: grad2:x imprecise 3.52e-17 245x (off=33)
    sigmoid/edge[float64,tails:x~1e-20] @4d6a14a9: grad2:x imprecise 5.47e-21 2.01e+14x (off=33)
- id: near-the-dtype-s-maximum-the
  reason: Near the dtype's maximum the gradient is NaN once x times the upstream gradient overflows, as 3e38 times 1.5 does in float32, although the slope is 0 or 1.
  version: 0.10.2
  cases:
    mish/edge[bfloat16,magnitudes:x=-max] @14474141: grad:x wrong inf 0.5x 9 misplaced (nan=9 at=32c7)
    mish/edge[bfloat16,magnitudes:x=max] @7ec2249f: grad:x wrong inf 0.5x 9 misplaced (nan=9 at=32c7)
    mish/edge[float16,magnitudes:x=-max] @eaf42336: grad:x wrong inf 0.5x 9 misplaced (nan=9 at=32c7)
    mish/edge[float16,magnitudes:x=max] @27bb356e: grad:x wrong inf 0.5x 9 misplaced (nan=9 at=32c7)
    mish/edge[float32,magnitudes:x=-max] @b0411059: grad:x wrong inf 0.5x 9 misplaced (nan=9 at=32c7)
    mish/edge[float32,magnitudes:x=max] @d18417ba: grad:x wrong inf 0.5x 9 misplaced (nan=9 at=32c7)
    mish/edge[float64,magnitudes:x=-max] @581fd890: grad:x wrong inf 0.5x 9 misplaced (nan=9 at=32c7)
    mish/edge[float64,magnitudes:x=max] @ce384dda: grad:x wrong inf 0.5x 9 misplaced (nan=9 at=32c7)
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
  version: 0.10.2
  cases:
    mish/edge[float32,magnitudes:x=-exp-limit] @9fcaa2e1: y imprecise 4.27e-37 2.27x (off=17), grad:x imprecise 6e-37 3.19x (off=19)
    mish/edge[float32,tails:x=-88] @7146294e: y imprecise 5.33e-37 2.83x (off=33), grad2:x imprecise 8.4e-37 4.47x (off=31), grad:x imprecise 7.48e-37 3.98x (off=33)
    mish/edge[float64,magnitudes:x=-exp-limit] @5d445611: y imprecise 6.51e-306 18.3x (off=33), grad:x imprecise 9.23e-306 25.9x (off=33)
    mish/edge[float64,tails:x=-709] @8453a922: y imprecise 8.63e-306 24.2x (off=33), grad2:x imprecise 1.39e-305 39x (off=33), grad:x imprecise 1.22e-305 34.4x (off=33)
    silu/edge[float32,magnitudes:x=-exp-limit] @9fcaa2e1: y imprecise 4.27e-37 2.27x (off=17), grad:x imprecise 6.03e-37 3.21x (off=20)
    silu/edge[float32,tails:x=-88] @7146294e: y imprecise 5.33e-37 2.83x (off=33), grad2:x imprecise 9.17e-37 4.87x (off=28), grad:x imprecise 7.52e-37 4x (off=33)
    silu/edge[float64,magnitudes:x=-exp-limit] @5d445611: y imprecise 6.51e-306 18.3x (off=33), grad:x imprecise 9.27e-306 26.1x (off=33)
    silu/edge[float64,tails:x=-709] @8453a922: y imprecise 8.63e-306 24.2x (off=33), grad2:x imprecise 1.51e-305 42.5x (off=33), grad:x imprecise 1.23e-305 34.5x (off=33)
- id: on-the-linear-side-the-second
  reason: On the linear side the second derivative is a difference of nearly equal terms, and cancels to 0.
  version: 0.10.2
  cases:
    log_sigmoid/edge[float32,structure:minus-whole] @0501bf34: grad2:x imprecise 5.09e-07 76.8x (off=12)
    log_sigmoid/edge[float32,tails:grid-9..-1] @56763404: grad2:x imprecise 7.69e-07 247x (off=138)
    log_sigmoid/edge[float32,tails:x=-10] @edde0667: grad2:x imprecise 7.96e-07 670x (off=33)
    log_sigmoid/edge[float32,tails:x=-17] @ccaaeb36: grad2:x imprecise 8.71e-08 4.31e+04x (off=33)
    log_sigmoid/edge[float32,tails:x=-45] @39229b81: grad2:x imprecise 6.02e-20 2.11e+04x (off=33)
    log_sigmoid/edge[float64,structure:minus-whole] @07714f1b: grad2:x imprecise 4.08e-16 34.5x (off=18)
    log_sigmoid/edge[float64,tails:grid-9..-1] @e4172b8d: grad2:x imprecise 1.51e-15 231x (off=143)
    log_sigmoid/edge[float64,tails:x=-10] @b85fbfc0: grad2:x imprecise 1.78e-15 985x (off=33)
    log_sigmoid/edge[float64,tails:x=-17] @1caf7662: grad2:x imprecise 3.72e-15 9.88e+05x (off=33 sum=0/0/10.02)
    log_sigmoid/edge[float64,tails:x=-45] @a45947a6: grad2:x imprecise 6.02e-20 1.12e+13x (off=33)
    softplus/edge[float32,structure:whole] @d8835198: grad2:x imprecise 4.88e-07 77x (off=13)
    softplus/edge[float32,tails:grid1..9] @d4bae891: grad2:x imprecise 6.46e-07 246x (off=140)
    softplus/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x imprecise 6.57e-07 5.97e+04x (off=82)
    softplus/edge[float32,tails:x=10] @1aee076f: grad2:x imprecise 6.51e-07 686x (off=33)
    softplus/edge[float32,tails:x=17] @c5b9400f: grad2:x imprecise 7.12e-08 4.33e+04x (off=33)
    softplus/edge[float32,tails:x=45] @0cf16953: grad2:x imprecise 4.92e-20 2.14e+04x (off=33)
    softplus/edge[float64,structure:whole] @a588bf78: grad2:x imprecise 5.05e-16 35.1x (off=19)
    softplus/edge[float64,tails:grid1..9] @1ad661a5: grad2:x imprecise 1.17e-15 232x (off=143)
    softplus/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x imprecise 2.09e-15 1.43e+13x (off=160 sum=0/0/2.02)
    softplus/edge[float64,tails:x=10] @feed4dc1: grad2:x imprecise 1.45e-15 1.01e+03x (off=33)
    softplus/edge[float64,tails:x=17] @b052859d: grad2:x imprecise 3.04e-15 9.88e+05x (off=33 sum=0/0/10.02)
    softplus/edge[float64,tails:x=45] @875fcceb: grad2:x imprecise 4.92e-20 1.13e+13x (off=33)
- id: on-the-right-log_ndtr-is-the
  reason: On the right log_ndtr is the logarithm of the rounded ndtr, which cancels against 1.
  version: 0.10.2
  cases:
    log_ndtr/tails[tails:grid1..9] @1ad661a5: y imprecise 6.94e-17 3.16e+11x (off=152)
- id: sinc-takes-the-sine-of-pi
  reason: sinc takes the sine of pi * x where that is infinite, so it misses its value or limit of 0.
  version: 0.10.2
  cases:
    sinc/edge[magnitudes:x=-max] @b0411059: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5), grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    sinc/edge[magnitudes:x=max] @d18417ba: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5), grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    sinc/edge[special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    sinc/edge[special:x=inf] @99fe0c0c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: the-absolute-error-is-several-times
  reason: 'The absolute error is several times 1e-7 in float32, and likewise in float64, so digits are lost near the zeros at 1 and 2: lgamma(1) is 4.8e-7.'
  version: 0.10.2
  cases:
    lgamma/edge[float32,tails:grid-9..-1] @56763404: y negligible 5.06e-06 2.23x (off=2 sum=0/0/2.02)
    lgamma/edge[float32,tails:grid1..9] @d4bae891: y negligible 4.09e-06 3.15x (off=6 sum=0/0/1.02)
    lgamma/edge[float64,tails:grid1..9] @1ad661a5: y negligible 7.11e-15 2.71x (off=4)
- id: the-derivative-of-expm1-is-computed
  reason: The derivative of expm1 is computed from the output as y + 1, which cancels to 0 in the negative tail.
  version: 0.10.2
  cases:
    celu/edge[bfloat16,tails:grid-9..-1] @90f49e27: grad:x imprecise 0.00326 4.38x (off=112 sum=46.4/3.36/97.47)
    celu/edge[float32,structure:minus-whole] @0501bf34: grad2:x negligible 4.52e-08 2.03x (off=8), grad:x negligible 3.5e-08 2.12x (off=6)
    celu/edge[float32,tails:grid-9..-1] @56763404: grad2:x negligible 6.16e-08 16x (off=76), grad:x negligible 5.25e-08 16.1x (off=76)
    celu/edge[float32,tails:x=-10] @edde0667: grad2:x imprecise 3.28e-08 32.8x (off=33), grad:x imprecise 2.65e-08 32.4x (off=33)
    celu/edge[float32,tails:x=-17] @ccaaeb36: grad2:x imprecise 5.19e-08 3.71e+04x (off=33), grad:x imprecise 3.89e-08 3.62e+04x (off=33)
    celu/edge[float32,tails:x=-45] @39229b81: grad2:x imprecise 4.99e-20 2.12e+04x (off=33), grad:x imprecise 4.03e-20 2.1e+04x (off=33)
    celu/edge[float64,tails:grid-9..-1] @e4172b8d: grad2:x negligible 1.11e-16 14.8x (off=76), grad:x negligible 1.11e-16 16.1x (off=76)
    celu/edge[float64,tails:x=-10] @b85fbfc0: grad2:x imprecise 6.68e-17 47.7x (off=33), grad:x imprecise 5e-17 47.5x (off=33)
    celu/edge[float64,tails:x=-17] @1caf7662: grad2:x imprecise 6.84e-17 2.14e+04x (off=33), grad:x imprecise 5.52e-17 2.14e+04x (off=33)
    celu/edge[float64,tails:x=-45] @a45947a6: grad2:x imprecise 4.99e-20 1.12e+13x (off=33), grad:x imprecise 4.03e-20 1.11e+13x (off=33)
    elu/edge[bfloat16,tails:grid-9..-1] @90f49e27: grad:x imprecise 0.00315 4.38x (off=112 sum=46.4/-0.82/96.47)
    elu/edge[float32,structure:minus-whole] @0501bf34: grad2:x negligible 4.37e-08 2.09x (off=9), grad:x negligible 3.75e-08 2.16x (off=6)
    elu/edge[float32,tails:grid-9..-1] @56763404: grad2:x negligible 7.87e-08 16.3x (off=76), grad:x negligible 4.71e-08 16x (off=77)
    elu/edge[float32,tails:x=-10] @edde0667: grad2:x imprecise 3.55e-08 33.9x (off=33), grad:x imprecise 2.81e-08 32.6x (off=33)
    elu/edge[float32,tails:x=-17] @ccaaeb36: grad2:x imprecise 4.66e-08 3.67e+04x (off=33), grad:x imprecise 3.92e-08 3.56e+04x (off=33)
    elu/edge[float32,tails:x=-45] @39229b81: grad2:x imprecise 5.41e-20 2.13e+04x (off=33), grad:x imprecise 4.27e-20 2.09e+04x (off=33)
    elu/edge[float64,tails:grid-9..-1] @e4172b8d: grad2:x negligible 1.11e-16 15x (off=76), grad:x negligible 1.11e-16 15.9x (off=77)
    elu/edge[float64,tails:x=-10] @b85fbfc0: grad2:x imprecise 5.98e-17 46.8x (off=33), grad:x imprecise 5.04e-17 45.5x (off=33)
    elu/edge[float64,tails:x=-17] @1caf7662: grad2:x imprecise 7.41e-17 2.16e+04x (off=33), grad:x imprecise 5.85e-17 2.14e+04x (off=33)
    elu/edge[float64,tails:x=-45] @a45947a6: grad2:x imprecise 5.41e-20 1.12e+13x (off=33), grad:x imprecise 4.27e-20 1.11e+13x (off=33)
    elu/paddle-79628 @02577fe2: grad:x imprecise 4.82e-18 1.08e+13x (off=1)
    expm1/edge[bfloat16,tails:grid-9..-1] @90f49e27: grad:x imprecise 0.00325 4.38x (off=112 sum=46.4/7.67/97.47)
    expm1/edge[float32,structure:minus-whole] @0501bf34: grad2:x negligible 4.73e-08 2.08x (off=8), grad:x negligible 3.49e-08 2.12x (off=7)
    expm1/edge[float32,tails:grid-9..-1] @56763404: grad2:x negligible 5.97e-08 15.8x (off=74), grad:x negligible 7.02e-08 16.4x (off=77)
    expm1/edge[float32,tails:x=-10] @edde0667: grad2:x imprecise 3.61e-08 32.9x (off=33), grad:x imprecise 2.73e-08 32.7x (off=33)
    expm1/edge[float32,tails:x=-17] @ccaaeb36: grad2:x imprecise 4.84e-08 3.66e+04x (off=33), grad:x imprecise 3.85e-08 3.6e+04x (off=33)
    expm1/edge[float32,tails:x=-45] @39229b81: grad2:x imprecise 5.5e-20 2.11e+04x (off=33), grad:x imprecise 4.15e-20 2.11e+04x (off=33)
    expm1/edge[float64,tails:grid-9..-1] @e4172b8d: grad2:x negligible 1.11e-16 15x (off=77), grad:x negligible 1.11e-16 15.6x (off=76)
    expm1/edge[float64,tails:x=-10] @b85fbfc0: grad2:x imprecise 6.22e-17 48.2x (off=33), grad:x imprecise 4.95e-17 46x (off=33)
    expm1/edge[float64,tails:x=-17] @1caf7662: grad2:x imprecise 7.53e-17 2.17e+04x (off=33), grad:x imprecise 5.68e-17 2.15e+04x (off=33)
    expm1/edge[float64,tails:x=-45] @a45947a6: grad2:x imprecise 5.5e-20 1.12e+13x (off=33), grad:x imprecise 4.15e-20 1.11e+13x (off=33)
    expm1/torch-192406 @364e61fc: grad:x imprecise 2.73e-22 6.53e+12x (off=1)
    selu/edge[bfloat16,tails:grid-9..-1] @90f49e27: grad:x imprecise 0.00877 4.38x (off=113 sum=46.29/5.65/98.55)
    selu/edge[float16,tails:grid-9..-1] @aab4e7b2: grad:x imprecise 0.00102 1.12x (off=1 sum=0/0/45.02)
    selu/edge[float32,structure:minus-whole] @0501bf34: grad2:x negligible 8.8e-08 2.12x (off=8), grad:x negligible 6.73e-08 2.21x (off=8)
    selu/edge[float32,tails:grid-9..-1] @56763404: grad2:x negligible 1.42e-07 16.2x (off=75), grad:x negligible 1.26e-07 15.8x (off=77)
    selu/edge[float32,tails:x=-10] @edde0667: grad2:x imprecise 6.38e-08 33.6x (off=33), grad:x imprecise 4.81e-08 34.4x (off=33)
    selu/edge[float32,tails:x=-17] @ccaaeb36: grad2:x imprecise 8.58e-08 3.71e+04x (off=33), grad:x imprecise 7.1e-08 3.7e+04x (off=33)
    selu/edge[float32,tails:x=-45] @39229b81: grad2:x imprecise 9.71e-20 2.14e+04x (off=33), grad:x imprecise 7.32e-20 2.12e+04x (off=33)
    selu/edge[float64,tails:grid-9..-1] @e4172b8d: grad2:x negligible 2.22e-16 15.3x (off=77), grad:x negligible 2.22e-16 16.7x (off=76)
    selu/edge[float64,tails:x=-10] @b85fbfc0: grad2:x imprecise 1.1e-16 49.8x (off=33), grad:x imprecise 9.12e-17 48.1x (off=33)
    selu/edge[float64,tails:x=-17] @1caf7662: grad2:x imprecise 1.33e-16 2.16e+04x (off=33), grad:x imprecise 1e-16 2.14e+04x (off=33)
    selu/edge[float64,tails:x=-45] @a45947a6: grad2:x imprecise 9.71e-20 1.13e+13x (off=33), grad:x imprecise 7.32e-20 1.11e+13x (off=33)
    selu/paddle-79629 @22b02c41: grad:x imprecise 8.94e-18 1.1e+13x (off=2)
- id: the-derivatives-come-from-the-quotient
  reason: The derivatives come from the quotient rule on x / (1 + |x|), whose two terms cancel for large |x|.
  version: 0.10.2
  cases:
    softsign/edge[bfloat16,magnitudes:x=-exp-limit] @34a6937d: grad:x imprecise 0.000176 9.2x (off=27 sum=14.24/2.75/19.95)
    softsign/edge[bfloat16,magnitudes:x=exp-limit] @bc500022: grad:x imprecise 0.000176 9.2x (off=27 sum=14.24/2.75/19.95)
    softsign/edge[bfloat16,magnitudes:x=huge] @8aded015: grad:x imprecise 1.15e-25 1.22e+12x (off=33)
    softsign/edge[bfloat16,tails:x=-45] @bfebacb0: grad:x imprecise 0.000174 3.61x (off=13 sum=1.25/1.03/19.97)
    softsign/edge[bfloat16,tails:x=45] @6657059a: grad:x imprecise 0.000174 3.61x (off=13 sum=1.25/1.03/19.97)
    softsign/edge[float16,magnitudes:x=huge] @1c7e6c50: grad:x imprecise 0.00103 2.12x (off=18 sum=0.08/0.03/32.92)
    softsign/edge[float32,magnitudes:x=-exp-limit] @9fcaa2e1: grad:x imprecise 2.13e-09 3.83x (off=18)
    softsign/edge[float32,magnitudes:x=exp-limit] @f808d51e: grad:x imprecise 2.13e-09 3.83x (off=18)
    softsign/edge[float32,magnitudes:x=huge] @d761453c: grad:x imprecise 1.15e-25 6.1e+11x (off=33)
    softsign/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x imprecise 3.34e-09 234x (off=146), grad:x imprecise 8e-09 176x (off=160)
    softsign/edge[float32,tails:x=-1000] @1ff4148f: grad2:x imprecise 2.63e-13 26.1x (off=32), grad:x imprecise 1.1e-10 22x (off=30)
    softsign/edge[float32,tails:x=-45] @39229b81: grad2:x imprecise 1.52e-10 1.63x (off=2), grad:x imprecise 2.63e-09 1.74x (off=7)
    softsign/edge[float32,tails:x=-88] @7146294e: grad2:x imprecise 4.94e-11 3.8x (off=18), grad:x imprecise 2.63e-09 3.87x (off=16)
    softsign/edge[float32,tails:x=1000] @1a20ac65: grad2:x imprecise 2.63e-13 26.1x (off=32), grad:x imprecise 1.1e-10 22x (off=30)
    softsign/edge[float32,tails:x=45] @0cf16953: grad2:x imprecise 1.52e-10 1.63x (off=2), grad:x imprecise 2.63e-09 1.74x (off=7)
    softsign/edge[float32,tails:x=88] @78431ef8: grad2:x imprecise 4.94e-11 3.8x (off=18), grad:x imprecise 2.63e-09 3.87x (off=16)
    softsign/edge[float64,magnitudes:x=-exp-limit] @5d445611: grad:x imprecise 4.35e-19 25.5x (off=28)
    softsign/edge[float64,magnitudes:x=exp-limit] @e9c07a48: grad:x imprecise 4.35e-19 25.5x (off=28)
    softsign/edge[float64,magnitudes:x=huge] @71611e59: grad:x imprecise 1.58e-160 4.44e+146x (off=33)
    softsign/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x imprecise 7.81e-18 182x (off=162), grad:x imprecise 1.47e-17 272x (off=165)
    softsign/edge[float64,tails:x=-1000] @92769839: grad2:x imprecise 7.59e-22 27x (off=30), grad:x imprecise 2.24e-19 25.7x (off=32)
    softsign/edge[float64,tails:x=-45] @a45947a6: grad2:x imprecise 2.95e-19 1.82x (off=3), grad:x imprecise 4.34e-18 1.45x (off=6)
    softsign/edge[float64,tails:x=-709] @8453a922: grad2:x imprecise 1.25e-21 18.5x (off=32), grad:x imprecise 2.57e-19 23x (off=31)
    softsign/edge[float64,tails:x=1000] @a9160673: grad2:x imprecise 7.59e-22 27x (off=30), grad:x imprecise 2.24e-19 25.7x (off=32)
    softsign/edge[float64,tails:x=45] @875fcceb: grad2:x imprecise 2.95e-19 1.82x (off=3), grad:x imprecise 4.34e-18 1.45x (off=6)
    softsign/edge[float64,tails:x=709] @af7846dc: grad2:x imprecise 1.25e-21 18.5x (off=32), grad:x imprecise 2.57e-19 23x (off=31)
- id: the-derivatives-form-the-lower-power
  reason: The derivatives form the lower power of a on its own, which is flushed to 0 where it is subnormal, although its product with a large b is a normal number.
  version: 0.10.2
  cases:
    pow/edge[float32,tails:b=1000] @5967ad0d: grad2:a wrong 4.19e-34 481x (off=1), grad:a wrong 5.78e-37 3.06x (off=1)
- id: the-derivatives-of-sinc-come-from
  reason: The derivatives of sinc come from the quotient rule, which cancels near 0.
  version: 0.10.2
  cases:
    sinc/edge[magnitudes:x=min] @a1f8a17a: grad:x wrong inf 0.5x 33 misplaced (inf=33 at=d83a)
    sinc/edge[magnitudes:x=tiny] @885ce366: grad:x wrong inf 0.5x 33 misplaced (inf=33 at=d83a)
    sinc/ordinary[bfloat16] @0bf152d8: grad:x imprecise 0.0799 7.72x (off=3 sum=1.68/1.85/2.28)
    sinc/ordinary[float16] @775fa8a0: grad:x imprecise 0.0184 10.3x (off=2 sum=2.04/-2.25/1.21)
    sinc/tails[tails:grid-1..1] @87a7cc9a: grad2:x imprecise 5.51e-11 1.86e+03x (off=27 sum=36.33/27.25/22.77), grad:x imprecise 5.7e-14 3.21e+03x (off=15 sum=4.71/-0.54/10.79)
    sinc/tails[tails:x~0.0001] @1d545b7e: grad2:x imprecise 5.19e-08 1.99e+06x (off=33 sum=376.47/67.42/0.02), grad:x imprecise 1.7e-12 7.77e+05x (off=33 sum=119.21/-1.21/1.92)
    sinc/tails[tails:x~1e-20] @4d6a14a9: grad2:x wrong 3.8e+24 2.38e+38x (off=33 sum=2617.2/382.8/0.02), grad:x wrong 2.57e+04 1.14e+38x (off=33 sum=560.45/-86.12/0.02)
- id: the-derivatives-of-tanh-are-computed
  reason: The derivatives of tanh are computed from its output, as 1 - y^2, which cancels to 0 in both tails.
  version: 0.10.2
  cases:
    mish/edge[float32,structure:whole] @d8835198: grad2:x imprecise 9.02e-06 4.3e+04x (off=26 sum=2.09/-0.37/13.05), grad:x imprecise 3.37e-06 1.5x (off=6 sum=0/0/6.02)
    mish/edge[float32,tails:grid1..9] @d4bae891: grad2:x imprecise 1.02e-05 4.56e+04x (off=190 sum=5.25/1.69/89.41), grad:x imprecise 4.09e-06 1.35x (off=5 sum=0/0/29.02)
    mish/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x imprecise 5.08e-07 5.29e+04x (off=59)
    mish/edge[float32,tails:x=10] @1aee076f: grad2:x imprecise 2.39e-07 4.36e+04x (off=33)
    mish/edge[float32,tails:x=17] @c5b9400f: grad2:x imprecise 3.54e-13 2.15e+04x (off=33)
    mish/edge[float32,tails:x=45] @0cf16953: grad2:x imprecise 4.66e-37 2.47x (off=17)
    mish/edge[float64,structure:whole] @a588bf78: grad2:x imprecise 1.09e-14 2.83e+04x (off=26 sum=0.69/-0.37/9.29), grad:x negligible 4.11e-15 1.08x (off=2 sum=0/0/6.02)
    mish/edge[float64,tails:grid1..9] @1ad661a5: grad2:x imprecise 1.27e-14 1.48e+05x (off=195 sum=1.6/0.23/80.81), grad:x imprecise 7.77e-15 1.43x (off=3 sum=0/0/21.02)
    mish/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x imprecise 8.74e-14 4.03e+14x (off=135 sum=12.52/-0.81/12.93), grad:x imprecise 4.09e-14 7.18x (off=11 sum=3.86/0.52/14.84)
    mish/edge[float64,tails:x=10] @feed4dc1: grad2:x imprecise 9.4e-15 8.65e+05x (off=33 sum=1.43/-0.05/24.95)
    mish/edge[float64,tails:x=17] @b052859d: grad2:x imprecise 2.48e-14 1.03e+12x (off=33 sum=10.91/-4.15/25.09), grad:x imprecise 9.55e-15 1.74x (off=19 sum=0/0/33.02)
    mish/edge[float64,tails:x=45] @875fcceb: grad2:x imprecise 4.66e-37 5.67e+12x (off=33)
    tanh/edge[bfloat16,tails:grid-9..-1] @90f49e27: grad:x imprecise 0.0113 7.12x (off=198 sum=33.2/0.06/137.62)
    tanh/edge[bfloat16,tails:grid1..9] @25f58077: grad:x imprecise 0.00521 3.66x (off=189 sum=26.34/-0.84/131.8)
    tanh/edge[float16,tails:grid-9..-1] @aab4e7b2: grad:x imprecise 0.00135 2.63x (off=21 sum=1.14/0.76/46.23)
    tanh/edge[float16,tails:grid1..9] @877f4cd9: grad:x imprecise 0.0007 1.35x (off=3 sum=0/0/30.02)
    tanh/edge[float32,structure:minus-whole] @0501bf34: grad2:x imprecise 1.37e-06 4.85e+04x (off=22 sum=0/0/4.02), grad:x imprecise 6.67e-07 4.88e+04x (off=23)
    tanh/edge[float32,structure:whole] @d8835198: grad2:x imprecise 1.37e-06 4.85e+04x (off=19 sum=0/0/4.02), grad:x imprecise 6.67e-07 4.88e+04x (off=19)
    tanh/edge[float32,tails:grid-9..-1] @56763404: grad2:x imprecise 1.26e-06 4.39e+04x (off=191 sum=0/0/4.02), grad:x imprecise 5.7e-07 4.28e+04x (off=186)
    tanh/edge[float32,tails:grid1..9] @d4bae891: grad2:x imprecise 1.26e-06 4.39e+04x (off=183 sum=0/0/3.02), grad:x imprecise 5.7e-07 4.28e+04x (off=184)
    tanh/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x imprecise 7.43e-08 4.97e+04x (off=57), grad:x imprecise 7.31e-08 4.79e+04x (off=57)
    tanh/edge[float32,tails:x=-10] @edde0667: grad2:x imprecise 2.98e-08 4.42e+04x (off=33), grad:x imprecise 1.22e-08 4.3e+04x (off=33)
    tanh/edge[float32,tails:x=-17] @ccaaeb36: grad2:x imprecise 2.48e-14 2.1e+04x (off=33), grad:x imprecise 1.02e-14 2.11e+04x (off=33)
    tanh/edge[float32,tails:x=10] @1aee076f: grad2:x imprecise 2.98e-08 4.42e+04x (off=33), grad:x imprecise 1.22e-08 4.3e+04x (off=33)
    tanh/edge[float32,tails:x=17] @c5b9400f: grad2:x imprecise 2.48e-14 2.1e+04x (off=33), grad:x imprecise 1.02e-14 2.11e+04x (off=33)
    tanh/edge[float64,structure:minus-whole] @07714f1b: grad2:x imprecise 1.04e-15 1.39e+04x (off=19), grad:x imprecise 3.79e-16 1.5e+04x (off=18)
    tanh/edge[float64,structure:whole] @a588bf78: grad2:x imprecise 6.53e-16 7.53e+03x (off=19), grad:x imprecise 3.39e-16 7.76e+03x (off=19)
    tanh/edge[float64,tails:grid-9..-1] @e4172b8d: grad2:x imprecise 2.76e-15 9.54e+04x (off=194 sum=0/0/6.02), grad:x imprecise 1.18e-15 1.37e+05x (off=192)
    tanh/edge[float64,tails:grid1..9] @1ad661a5: grad2:x imprecise 2.55e-15 8.68e+04x (off=189 sum=0/0/6.02), grad:x imprecise 1.06e-15 8.2e+04x (off=189)
    tanh/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x imprecise 3.26e-15 3.92e+14x (off=135 sum=0/0/3.02), grad:x imprecise 1.13e-15 3.92e+14x (off=135)
    tanh/edge[float64,tails:x=-10] @b85fbfc0: grad2:x imprecise 1.19e-15 1.62e+06x (off=33), grad:x imprecise 5.97e-16 1.79e+06x (off=33)
    tanh/edge[float64,tails:x=-17] @1caf7662: grad2:x imprecise 2.72e-15 1.5e+12x (off=33 sum=0/0/2.02), grad:x imprecise 1.06e-15 1.42e+12x (off=33)
    tanh/edge[float64,tails:x=-45] @a45947a6: grad2:x imprecise 1.19e-38 5.61e+12x (off=33), grad:x imprecise 4.86e-39 5.57e+12x (off=33)
    tanh/edge[float64,tails:x=10] @feed4dc1: grad2:x imprecise 1.07e-15 1.11e+06x (off=33), grad:x imprecise 4.39e-16 1.1e+06x (off=33)
    tanh/edge[float64,tails:x=17] @b052859d: grad2:x imprecise 2.51e-15 1.15e+12x (off=33 sum=0/0/2.02), grad:x imprecise 1.03e-15 1.13e+12x (off=33)
    tanh/edge[float64,tails:x=45] @875fcceb: grad2:x imprecise 1.19e-38 5.61e+12x (off=33), grad:x imprecise 4.86e-39 5.57e+12x (off=33)
    tanh/torch-195685 @f3225f62: grad:x imprecise 8.58e-09 4.1e+04x (off=2)
- id: the-derivatives-of-the-sigmoid-are
  reason: The derivatives of the sigmoid are computed from its output through 1 - y, which cancels to 0 for large x.
  version: 0.10.2
  cases:
    silu/edge[float32,structure:whole] @d8835198: grad2:x imprecise 1.9e-07 4.39x (off=12)
    silu/edge[float32,tails:grid1..9] @d4bae891: grad2:x imprecise 8.45e-07 48.7x (off=108)
    silu/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x imprecise 6.73e-07 5.64e+04x (off=84)
    silu/edge[float32,tails:x=10] @1aee076f: grad2:x imprecise 7.34e-07 158x (off=33)
    silu/edge[float32,tails:x=17] @c5b9400f: grad2:x imprecise 1.09e-06 4.66e+04x (off=33 sum=0/0/2.02)
    silu/edge[float32,tails:x=45] @0cf16953: grad2:x imprecise 2.17e-18 2.19e+04x (off=33)
    silu/edge[float32,tails:x=88] @78431ef8: grad2:x imprecise 9.17e-37 4.87x (off=28)
    silu/edge[float64,structure:whole] @a588bf78: grad2:x imprecise 1.01e-15 18.4x (off=12)
    silu/edge[float64,tails:grid1..9] @1ad661a5: grad2:x imprecise 1.24e-15 61.2x (off=107)
    silu/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x imprecise 3.47e-15 1.26e+13x (off=160 sum=0/0/11.02)
    silu/edge[float64,tails:x=10] @feed4dc1: grad2:x imprecise 8.75e-16 88.9x (off=33)
    silu/edge[float64,tails:x=17] @b052859d: grad2:x imprecise 3.18e-15 7.11e+04x (off=33 sum=0/0/6.02)
    silu/edge[float64,tails:x=45] @875fcceb: grad2:x imprecise 2.17e-18 1.14e+13x (off=33)
    silu/edge[float64,tails:x=709] @af7846dc: grad2:x imprecise 1.51e-305 42.5x (off=33)
- id: the-derivatives-of-the-sigmoid-are-2
  reason: The derivatives of the sigmoid are computed from its output through 1 - y, which cancels to 0 for large x.
  link: https://github.com/jax-ml/jax/issues/40385
  version: 0.10.2
  cases:
    sigmoid/edge[bfloat16,tails:grid1..9] @25f58077: grad:x imprecise 0.00609 4.5x (off=140 sum=63.49/-8.29/114.36)
    sigmoid/edge[float16,tails:grid1..9] @877f4cd9: grad:x imprecise 0.000659 1.19x (off=9 sum=0/0/65.02)
    sigmoid/edge[float32,structure:whole] @d8835198: grad2:x negligible 8.04e-08 3.81x (off=12), grad:x negligible 6.83e-08 4.05x (off=12)
    sigmoid/edge[float32,tails:grid1..9] @d4bae891: grad2:x negligible 1.41e-07 42.5x (off=91), grad:x negligible 1.15e-07 45.4x (off=93)
    sigmoid/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x imprecise 7.32e-08 5.3e+04x (off=82), grad:x imprecise 7.14e-08 5.2e+04x (off=82)
    sigmoid/edge[float32,tails:x=10] @1aee076f: grad2:x imprecise 9.13e-08 130x (off=33), grad:x imprecise 7.16e-08 127x (off=33)
    sigmoid/edge[float32,tails:x=17] @c5b9400f: grad2:x imprecise 6.12e-08 4.28e+04x (off=33), grad:x imprecise 6.18e-08 4.14e+04x (off=33)
    sigmoid/edge[float32,tails:x=45] @0cf16953: grad2:x imprecise 4.24e-20 2.12e+04x (off=33), grad:x imprecise 4.27e-20 2.09e+04x (off=33)
    sigmoid/edge[float64,structure:whole] @a588bf78: grad2:x negligible 2.16e-16 16.5x (off=12), grad:x negligible 1.94e-16 17x (off=12)
    sigmoid/edge[float64,tails:grid1..9] @1ad661a5: grad2:x negligible 2.26e-16 49.4x (off=100), grad:x negligible 1.87e-16 49.9x (off=101)
    sigmoid/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x imprecise 1.54e-16 1.23e+13x (off=160), grad:x imprecise 1.36e-16 1.24e+13x (off=160)
    sigmoid/edge[float64,tails:x=10] @feed4dc1: grad2:x imprecise 1.09e-16 78.4x (off=33), grad:x imprecise 8.54e-17 74.7x (off=33)
    sigmoid/edge[float64,tails:x=17] @b052859d: grad2:x imprecise 1.78e-16 6.7e+04x (off=33), grad:x imprecise 1.8e-16 6.57e+04x (off=33)
    sigmoid/edge[float64,tails:x=45] @875fcceb: grad2:x imprecise 4.24e-20 1.12e+13x (off=33), grad:x imprecise 4.27e-20 1.11e+13x (off=33)
    sigmoid/jax-40385 @7064711a: grad:x imprecise 3.89e-20 1.09e+13x (off=1)
- id: the-float32-second-derivative-is-0
  reason: The float32 second derivative is 0 near x = 13, where it is still a normal number.
  version: 0.10.2
  cases:
    gelu/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x imprecise 6.83e-23 1.23x (off=1)
- id: the-gate-s-slope-is-made
  reason: The gate's slope is made from the rounded sigmoid, as y * (1 - y), which cancels to 0 in the right tail.
  version: 0.10.2
  cases:
    glu/edge[tails:x~1000] @f8ae9396: grad:x wrong 8.26e-05 1.83e+04x (off=3)
    glu/edge[tails:x~45] @22f2e0f2: grad:x wrong 2.9e-06 4.92e+04x (off=59 sum=0/0/8.02)
    glu/ordinary[bfloat16] @150ac31f: grad:x imprecise 0.0156 3.57x (off=2 sum=0.5/-0.38/1.58)
- id: the-gradient-b-a-b-1
  reason: 'The gradient b * a**(b - 1) is 0 * infinity = NaN at a = 0 where the power is constant or linear: the first derivative of a**0 and the second of a**1.'
  version: 0.10.2
  cases:
    pow/constant-exponent[float32,structure:zero&whole] @4cb5c82c: grad2:a wrong inf 0.5x 11 misplaced (nan=11 at=4934)
    pow/constant-exponent[float64,structure:zero&whole] @94cb2395: grad2:a wrong inf 0.5x 11 misplaced (nan=11 at=4934)
    pow/edge[bfloat16,special:0&0] @34827e82: grad:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    pow/edge[float16,special:0&0] @1c938a06: grad:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    pow/edge[float32,scalars:b=0] @897b12d6: grad:a wrong inf 0.5x 8 misplaced (nan=8 at=2b87)
    pow/edge[float32,special:0&0] @e314f3a3: grad:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    pow/edge[float64,special:0&0] @33ce5f82: grad:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    pow/tensorflow-35011 @87f44539: grad2:a wrong inf 0.5x 1 misplaced (nan=1 at=dff7)
- id: the-gradient-by-the-divisor-goes
  reason: The gradient by the divisor goes through b**-2, which overflows or underflows, giving 0 or infinity for a finite value.
  version: 0.10.2
  cases:
    divide/edge[float16,magnitudes:b=tiny] @34d81543: grad:b wrong inf 0.5x 2 misplaced (inf=2 at=d745)
    divide/edge[float32,magnitudes:huge&huge] @80b2231c: grad:b wrong 1.23e-25 4.37e+05x (off=33)
    divide/edge[float32,magnitudes:tiny&tiny] @7b2d819d: grad:b wrong inf 0.5x 33 misplaced (inf=33 at=6951)
    divide/edge[float32,tails:b~1e-20] @bc97bc3d: grad:b wrong inf 0.5x 6 misplaced (inf=6 at=6511)
    divide/edge[float64,magnitudes:huge&huge] @bca18d1f: grad:b wrong 1.69e-160 2e+14x (off=33)
    divide/edge[float64,magnitudes:tiny&tiny] @70bc5b9d: grad:b wrong inf 0.5x 33 misplaced (inf=33 at=6951)
- id: the-gradient-divides-by-a-a
  reason: The gradient divides by a*a + b*b formed in the input's dtype, which overflows or underflows, so a finite slope comes out as 0, infinity or NaN.
  version: 0.10.2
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
  version: 0.10.2
  cases:
    pow/edge[bfloat16,magnitudes:a=min] @f3999f6b: grad:a wrong inf 1.87x 1 misplaced (inf=1 off=3 at=f28a sum=0/0/3.02)
    pow/edge[float32,magnitudes:a=min] @2b771c53: grad:a wrong inf 0.5x 1 misplaced (inf=1 at=f28a)
    pow/edge[float32,tails:a~1e-20] @b7a5caca: grad2:a wrong inf 0.5x 2 misplaced (inf=2 at=7f4a)
- id: the-gradient-is-exp-a-result
  reason: The gradient is exp(a - result), so for large equal operands, where the result rounds to a, each gets 1 and not 0.5.
  version: 0.10.2
  cases:
    logaddexp/edge[float32,magnitudes:huge&huge] @80b2231c: grad:a wrong 0.73 4.83e+05x (off=6 sum=74.4/3.09/0.02), grad:b wrong 0.73 4.83e+05x (off=6 sum=74.4/3.09/0.02)
    logaddexp/edge[float32,magnitudes:max&max] @3e1e8961: grad:a wrong 0.73 4.83e+05x (off=6 sum=74.4/3.09/0.02), grad:b wrong 0.73 4.83e+05x (off=6 sum=74.4/3.09/0.02)
    logaddexp/edge[float64,magnitudes:huge&huge] @bca18d1f: grad:a wrong 0.73 2.59e+14x (off=6 sum=201.24/7.97/0.02), grad:b wrong 0.73 2.59e+14x (off=6 sum=201.24/7.97/0.02)
    logaddexp/edge[float64,magnitudes:max&max] @7fbbe873: grad:a wrong 0.73 2.59e+14x (off=6 sum=201.24/7.97/0.02), grad:b wrong 0.73 2.59e+14x (off=6 sum=201.24/7.97/0.02)
- id: the-gradient-multiplies-the-upstream-gradient
  reason: The gradient multiplies the upstream gradient by alpha first, which overflows for an alpha at the dtype's maximum although exp(x) would bring it back into range.
  version: 0.10.2
  cases:
    elu/edge[float32,attributes:alpha=max] @f6fdee42: grad:x wrong inf 0.5x 5 misplaced (inf=5 at=18da)
- id: the-gradient-of-the-scaled-formula
  reason: 'The gradient of the scaled formula max * sqrt(1 + (min / max)**2) overflows or underflows for very large or small operands: hypot(1e25, 8e24) in float32 has the slope 1.28, not 0.78.'
  version: 0.10.2
  cases:
    hypot/edge[bfloat16,magnitudes:a=-max] @6c044373: grad:a wrong inf 0.5x 11 misplaced (nan=11 at=eb5f), grad:b wrong inf 0.5x 11 misplaced (nan=11 at=eb5f)
    hypot/edge[bfloat16,magnitudes:a=max] @955f3384: grad:a wrong inf 0.5x 11 misplaced (nan=11 at=eb5f), grad:b wrong inf 0.5x 11 misplaced (nan=11 at=eb5f)
    hypot/edge[bfloat16,magnitudes:b=-max] @dc314058: grad:a wrong inf 0.5x 11 misplaced (nan=11 at=eb5f), grad:b wrong inf 0.5x 11 misplaced (nan=11 at=eb5f)
    hypot/edge[bfloat16,magnitudes:b=max] @02a09443: grad:a wrong inf 0.5x 11 misplaced (nan=11 at=eb5f), grad:b wrong inf 0.5x 11 misplaced (nan=11 at=eb5f)
    hypot/edge[float16,magnitudes:a=-max] @3ab80d83: grad:a wrong inf 0.5x 11 misplaced (nan=11 at=eb5f), grad:b wrong inf 0.5x 11 misplaced (nan=11 at=eb5f)
    hypot/edge[float16,magnitudes:a=max] @2a0fcd56: grad:a wrong inf 0.5x 11 misplaced (nan=11 at=eb5f), grad:b wrong inf 0.5x 11 misplaced (nan=11 at=eb5f)
    hypot/edge[float16,magnitudes:b=-max] @bf8e2e65: grad:a wrong inf 0.5x 11 misplaced (nan=11 at=eb5f), grad:b wrong inf 0.5x 11 misplaced (nan=11 at=eb5f)
    hypot/edge[float16,magnitudes:b=max] @1ed4d716: grad:a wrong inf 0.5x 11 misplaced (nan=11 at=eb5f), grad:b wrong inf 0.5x 11 misplaced (nan=11 at=eb5f)
    hypot/edge[float32,magnitudes:a=-max] @0358cb70: grad:a wrong inf 0.5x 12 misplaced (nan=12 at=a2ff), grad:b wrong inf 0.5x 12 misplaced (nan=12 at=a2ff)
    hypot/edge[float32,magnitudes:a=max] @221f52e7: grad:a wrong inf 0.5x 12 misplaced (nan=12 at=a2ff), grad:b wrong inf 0.5x 12 misplaced (nan=12 at=a2ff)
    hypot/edge[float32,magnitudes:b=-max] @3c3baab7: grad:a wrong inf 0.5x 12 misplaced (nan=12 at=a2ff), grad:b wrong inf 0.5x 12 misplaced (nan=12 at=a2ff)
    hypot/edge[float32,magnitudes:b=max] @6d613385: grad:a wrong inf 0.5x 12 misplaced (nan=12 at=a2ff), grad:b wrong inf 0.5x 12 misplaced (nan=12 at=a2ff)
    hypot/edge[float32,magnitudes:huge&huge] @80b2231c: grad:a wrong 0.735 3.23e+05x (off=25 sum=279.88/21.34/0.02), grad:b wrong 0.851 3.52e+05x (off=17 sum=213.73/-79.15/0.02)
    hypot/edge[float32,magnitudes:max&max] @3e1e8961: grad:a wrong inf 0.5x 1 misplaced (nan=1 at=99c5), grad:b wrong inf 4.72e+05x 1 misplaced (nan=1 off=5 at=99c5 sum=63.3/-9.93/0.02)
    hypot/edge[float32,magnitudes:tiny&tiny] @7b2d819d: grad:a wrong inf 0.5x 33 misplaced (nan=8 inf=25 at=4cf2), grad:b wrong inf 0.5x 33 misplaced (nan=16 inf=17 at=8627)
    hypot/edge[float64,magnitudes:a=-max] @e846e62d: grad:a wrong inf 0.5x 12 misplaced (nan=12 at=a2ff), grad:b wrong inf 0.5x 12 misplaced (nan=12 at=a2ff)
    hypot/edge[float64,magnitudes:a=max] @6e76c5e8: grad:a wrong inf 0.5x 12 misplaced (nan=12 at=a2ff), grad:b wrong inf 0.5x 12 misplaced (nan=12 at=a2ff)
    hypot/edge[float64,magnitudes:b=-max] @e2f16d08: grad:a wrong inf 0.5x 12 misplaced (nan=12 at=a2ff), grad:b wrong inf 0.5x 12 misplaced (nan=12 at=a2ff)
    hypot/edge[float64,magnitudes:b=max] @598039bd: grad:a wrong inf 0.5x 12 misplaced (nan=12 at=a2ff), grad:b wrong inf 0.5x 12 misplaced (nan=12 at=a2ff)
    hypot/edge[float64,magnitudes:huge&huge] @bca18d1f: grad:a wrong 0.735 2.03e+14x (off=25 sum=765.77/57.7/0.02), grad:b wrong 0.851 2.4e+14x (off=17 sum=587.51/-217.91/0.02)
    hypot/edge[float64,magnitudes:max&max] @7fbbe873: grad:a wrong inf 0.5x 1 misplaced (nan=1 at=99c5), grad:b wrong inf 2.49e+14x 1 misplaced (nan=1 off=5 at=99c5 sum=171.03/-26.88/0.02)
    hypot/edge[float64,magnitudes:tiny&tiny] @70bc5b9d: grad:a wrong inf 0.5x 33 misplaced (nan=8 inf=25 at=4cf2), grad:b wrong inf 0.5x 33 misplaced (nan=16 inf=17 at=8627)
- id: the-gradient-rounds-b-1-to
  reason: The gradient rounds b - 1 to bfloat16, which can change a**(b - 1) by over 10% for a very large or very small base.
  version: 0.10.2
  cases:
    pow/edge[bfloat16,magnitudes:a=huge] @90106cf4: grad:a negligible 1.33e-05 1.59x (off=2)
    pow/edge[bfloat16,magnitudes:a=tiny] @c6e644b0: grad:a wrong 6.84e+31 1.3x (off=3 sum=0/0/3.02)
- id: the-gradient-squares-x-which-overflows
  reason: The gradient squares x, which overflows, so it is 0 where it should be about 1 / x.
  link: https://github.com/jax-ml/jax/issues/40634
  version: 0.10.2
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
- id: the-quotient-of-0-has-the
  reason: 'The quotient of -0 has the wrong sign: it is that of +0.'
  version: 0.10.2
  cases:
    floor_divide/edge[float32,scalars:b=-0.5] @b10d7c22: y imprecise 0 1x (cause=zero_sign odd=4 at=b78e)
    floor_divide/edge[float32,scalars:b=-1] @71f66f25: y imprecise 0 1x (cause=zero_sign odd=4 at=b78e)
    floor_divide/edge[float32,scalars:b=0.5] @2bd706dd: y imprecise 0 1x (cause=zero_sign odd=4 at=b78e)
    floor_divide/edge[float32,scalars:b=2] @6493eeda: y imprecise 0 1x (cause=zero_sign odd=4 at=b78e)
- id: the-second-derivative-by-the-larger
  reason: The second derivative by the larger operand cancels as p - p*p with p near 1, and is 0 in the tails.
  version: 0.10.2
  cases:
    logaddexp/edge[float32,derivatives:second] @9a7863c9: grad2:a negligible 8.3e-08 1.36x (off=1)
    logaddexp/edge[float32,structure:equal] @120ce70a: grad2:a negligible 1.34e-06 1.67x (off=5 sum=0/0/3.02), grad2:b negligible 1.34e-06 1.68x (off=5 sum=0/0/2.02)
    logaddexp/edge[float32,structure:whole] @ce4b79af: grad2:a negligible 3.63e-07 492x (off=5), grad2:b negligible 1.41e-07 28.1x (off=6)
    logaddexp/edge[float32,tails:a=-45] @a579ee49: grad2:b wrong 3.13e-19 2.43e+04x (off=33)
    logaddexp/edge[float32,tails:a=45] @83c6bee7: grad2:a wrong 2.26e-19 2.29e+04x (off=33)
    logaddexp/edge[float32,tails:b=-45] @d14a03dd: grad2:a wrong 1.87e-19 2.21e+04x (off=33)
    logaddexp/edge[float32,tails:b=45] @15d5e006: grad2:b wrong 2.64e-19 2.2e+04x (off=33)
    logaddexp/edge[float64,derivatives:second] @5df10077: grad2:a negligible 2.91e-16 1.55x (off=1)
    logaddexp/edge[float64,special:b=-0] @d45ffe8b: grad2:a negligible 3.43e-16 1.24x (off=1)
    logaddexp/edge[float64,special:b=0] @6917ae7b: grad2:a negligible 3.43e-16 1.24x (off=1)
    logaddexp/edge[float64,structure:equal] @819cf2c7: grad2:a negligible 1.79e-15 1.1x (off=3 sum=0/0/1.02), grad2:b negligible 1.69e-15 1.14x (off=2)
    logaddexp/edge[float64,structure:whole] @908022a3: grad2:a negligible 6e-16 220x (off=5), grad2:b negligible 4.52e-16 21x (off=5)
    logaddexp/tails[float64,tails:a=-45] @819c829a: grad2:b wrong 2.05e-19 1.24e+13x (off=33)
    logaddexp/tails[float64,tails:a=45] @f121b95c: grad2:a wrong 3.62e-19 1.23e+13x (off=33)
    logaddexp/tails[float64,tails:b=-45] @2d5bc949: grad2:a wrong 6.04e-19 1.26e+13x (off=33)
    logaddexp/tails[float64,tails:b=45] @207fb503: grad2:b wrong 1.28e-18 1.2e+13x (off=33)
- id: the-second-derivative-is-wrong-for
  reason: 'The second derivative is wrong for negative x: -0.056 instead of 19.7 at -17.25.'
  version: 0.10.2
  cases:
    lgamma/edge[float32,tails:grid-9..-1] @56763404: grad2:x wrong 7.59e+04 3.35e+05x (off=28 sum=235.6/-25.84/1.84)
    lgamma/edge[float32,tails:x=-1000] @1ff4148f: grad2:x wrong 37.1 123x (off=16 sum=66.37/18.22/0.28)
    lgamma/edge[float32,tails:x=-10] @edde0667: grad2:x wrong 1.83e+20 6.48e+22x (off=16 sum=834.54/-229.11/0.02)
    lgamma/edge[float32,tails:x=-17] @ccaaeb36: grad2:x wrong 37.1 6.61e+03x (off=16 sum=130.36/35.79/0.02)
    lgamma/edge[float32,tails:x=-45] @39229b81: grad2:x wrong 37.1 3.3e+03x (off=16 sum=119.25/32.74/0.03)
    lgamma/edge[float32,tails:x=-88] @7146294e: grad2:x wrong 37.1 1.65e+03x (off=16 sum=108.12/29.68/0.04)
    lgamma/edge[float64,tails:grid-9..-1] @e4172b8d: grad2:x wrong 7.59e+04 1.8e+14x (off=112 sum=1488.31/-143.51/12.5)
    lgamma/edge[float64,tails:x=-1000] @92769839: grad2:x wrong 37.1 6.62e+10x (off=16 sum=390.1/107.09/0.02)
    lgamma/edge[float64,tails:x=-10] @b85fbfc0: grad2:x wrong 1.83e+20 3.52e+31x (off=16 sum=1158.43/-318.02/0.02)
    lgamma/edge[float64,tails:x=-17] @1caf7662: grad2:x wrong 37.1 3.57e+12x (off=16 sum=454.19/124.69/0.02)
    lgamma/edge[float64,tails:x=-45] @a45947a6: grad2:x wrong 37.1 1.78e+12x (off=16 sum=443.02/121.62/0.02)
    lgamma/edge[float64,tails:x=-709] @8453a922: grad2:x wrong 37.1 1.11e+11x (off=16 sum=398.4/109.37/0.02)
- id: the-slope-of-erfcx-is-computed
  reason: The slope of erfcx is computed as 2 * x * y - 2 / sqrt(pi), which cancels in the right tail, and overflows near the largest number.
  version: 0.10.2
  cases:
    erfcx/edge[magnitudes:x=exp-limit] @f808d51e: grad:x imprecise 2.78e-07 861x (off=33)
    erfcx/edge[magnitudes:x=huge] @d761453c: grad:x imprecise 1.74e-07 9.27e+29x (off=22)
    erfcx/edge[magnitudes:x=max] @d18417ba: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    erfcx/tails[tails:grid1..9] @1ad661a5: grad2:x imprecise 1.12e-14 639x (off=209 sum=1.24/0.88/85.8), grad:x imprecise 7.15e-16 10.1x (off=92)
    erfcx/tails[tails:grid9..1e4] @1aadf309: grad2:x imprecise 8.06e-12 1.67e+14x (off=257 sum=552.32/-64.38/77.59), grad:x imprecise 6.24e-16 3.76e+06x (off=255)
    erfcx/tails[tails:x=1000] @a9160673: grad2:x imprecise 5.58e-13 6.6e+10x (off=33 sum=88.28/22.09/4.44), grad:x imprecise 3.04e-16 8.56e+04x (off=33)
    erfcx/tails[tails:x=10] @feed4dc1: grad2:x imprecise 1.24e-14 683x (off=33 sum=1.03/0.26/30.09), grad:x imprecise 4.18e-16 9.41x (off=33)
    erfcx/tails[tails:x=17] @b052859d: grad2:x imprecise 3.05e-14 8.94e+03x (off=33 sum=10.2/0.91/25.31), grad:x imprecise 6.09e-16 43.3x (off=33)
    erfcx/tails[tails:x=45] @875fcceb: grad2:x imprecise 1.6e-14 1.85e+05x (off=33 sum=5.43/2.88/26.9), grad:x imprecise 1.92e-16 137x (off=33)
    erfcx/tails[tails:x=709] @af7846dc: grad2:x imprecise 2.16e-13 5.6e+09x (off=33 sum=79.85/16.48/3.34), grad:x imprecise 1.03e-16 1.37e+04x (off=33)
- id: the-slope-of-log_ndtr-is-computed
  reason: The slope of log_ndtr is computed as the exponential of -x * x / 2 - y, which cancels in the left tail.
  version: 0.10.2
  cases:
    log_ndtr/edge[magnitudes:x=-exp-limit] @9fcaa2e1: grad:x imprecise 0.0286 137x (off=33 sum=124.37/-24.31/0.81)
    log_ndtr/edge[magnitudes:x=-max] @b0411059: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    log_ndtr/edge[magnitudes:x=huge] @d761453c: grad:x wrong inf 0.5x 11 misplaced (nan=11 at=0586)
    log_ndtr/tails[tails:grid-9..-1] @e4172b8d: grad2:x imprecise 2.03e-12 216x (off=196 sum=331.94/-26.57/76.65), grad:x imprecise 1.79e-13 3.67x (off=19 sum=0.94/-0.39/62.53)
    log_ndtr/tails[tails:x=-1000] @92769839: grad2:x wrong 2.99e-05 3.11e+09x (off=33 sum=687.26/215.2/0.02), grad:x imprecise 2.12e-08 3.42e+03x (off=33 sum=230.22/18.71/0.05)
    log_ndtr/tails[tails:x=-10] @b85fbfc0: grad2:x imprecise 3.13e-12 379x (off=33 sum=140.65/43.79/0.59), grad:x imprecise 2.08e-13 3.66x (off=18 sum=6.51/1.98/27.83)
    log_ndtr/tails[tails:x=-17] @1caf7662: grad2:x imprecise 8.17e-12 998x (off=33 sum=184.8/58.09/0.15), grad:x imprecise 4.26e-13 2.92x (off=33 sum=3.99/0.11/29.58)
    log_ndtr/tails[tails:x=-45] @a45947a6: grad2:x imprecise 2.61e-08 2.42e+06x (off=33 sum=457.28/144.14/0.02), grad:x imprecise 4.18e-10 1.2e+03x (off=33 sum=202.49/13.65/0.1)
    log_ndtr/tails[tails:x=-709] @8453a922: grad2:x wrong 1.57e-05 2.12e+09x (off=33 sum=669.6/29.58/0.02), grad:x imprecise 1.57e-08 4.15e+03x (off=33 sum=238.66/-33.11/0.05)
    log_ndtr/wide @5f5f1f4a: grad2:x imprecise 0.000559 109x (off=92 sum=136.14/-8.77/41.28), grad:x imprecise 5.16e-05 1.51x (off=5 sum=0/0/20.02)
- id: the-tanh-approximation-computes-1-tanh
  reason: The tanh approximation computes 1 + tanh(u) and its derivatives from the saturated tanh, which cancels in the tails.
  version: 0.10.2
  cases:
    gelu/approximate[float16,tails:grid-9..-1] @2e0490b9: grad:x imprecise 0.00531 8.01x (off=23 sum=5.69/-2.51/35.86)
    gelu/approximate[float32,tails:grid-9..-1] @b0608482: y imprecise 5.36e-07 4.23e+04x (off=191), grad2:x imprecise 2.76e-05 5.19e+04x (off=200 sum=17.24/-3.94/47.45), grad:x imprecise 3.77e-06 4.78e+04x (off=199 sum=0/0/17.02)
    gelu/approximate[float32,tails:grid1..9] @6187d5a9: grad2:x imprecise 2.76e-05 5.19e+04x (off=199 sum=16.79/-4.99/44.12), grad:x imprecise 3.77e-06 1.36x (off=2 sum=0/0/7.02)
    gelu/approximate[float32,tails:grid9..1e4] @9d7efd22: grad2:x imprecise 8.02e-27 5.34e+03x (off=5)
    gelu/approximate[float32,tails:x=-10] @02690376: grad2:x imprecise 1.18e-34 544x (off=24), grad:x imprecise 3.78e-36 20x (off=17)
    gelu/approximate[float32,tails:x=10] @393671b3: grad2:x imprecise 1.18e-34 544x (off=24)
    gelu/approximate[float64,tails:grid-9..-1] @05cde7eb: y imprecise 2.81e-15 3.09e+14x (off=200 sum=0/0/9.02), grad2:x imprecise 8.93e-13 3.2e+14x (off=198 sum=124.63/16.34/67.4), grad:x imprecise 5.61e-14 2.9e+14x (off=198 sum=15.05/7.2/59.74)
    gelu/approximate[float64,tails:grid1..9] @6716e06e: grad2:x imprecise 8.89e-13 3.19e+14x (off=201 sum=117.59/18.19/69.19), grad:x imprecise 5.08e-14 9.42x (off=25 sum=11.16/-5.94/44.34)
    gelu/approximate[float64,tails:grid9..1e4] @dc2c2aeb: grad2:x imprecise 8.02e-27 2.87e+12x (off=32)
    gelu/approximate[float64,tails:x=-10] @a5c8f741: y imprecise 1.2e-37 2.27e+12x (off=33), grad2:x imprecise 1.18e-34 2.33e+12x (off=33), grad:x imprecise 3.78e-36 2.3e+12x (off=33)
    gelu/approximate[float64,tails:x=-17] @21b282be: y imprecise 1.58e-163 4.05e+11x (off=33), grad2:x imprecise 1.19e-159 4.07e+11x (off=33), grad:x imprecise 1.38e-161 4.06e+11x (off=33)
    gelu/approximate[float64,tails:x=10] @0189b1d4: grad2:x imprecise 1.18e-34 2.33e+12x (off=33)
    gelu/approximate[float64,tails:x=17] @16a648c4: grad2:x imprecise 1.19e-159 4.07e+11x (off=33)
- id: the-tanh-approximation-s-gradient-is
  reason: The tanh approximation's gradient is NaN once a power of x overflows, where it is 0 or 1.
  version: 0.10.2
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
  version: 0.10.2
  cases:
    nan_to_num/replaced-once @c51e6134: y wrong inf 0.5x 2 misplaced (odd=2 at=45af sum=26.12/31.59/0.02)
- id: where-both-operands-are-equally-large
  reason: 'Where both operands are equally large, the second derivative through their maximum and minimum is 0: that of hypot(3, 3) should be 0.118.'
  version: 0.10.2
  cases:
    hypot/edge[float32,structure:equal] @120ce70a: grad2:a wrong 3.18 5.82e+05x (off=33 sum=328.11/67.88/0.03), grad2:b wrong 3.18 4.23e+05x (off=33 sum=328.33/-67.77/0.03)
    hypot/edge[float32,structure:whole] @ce4b79af: grad2:a wrong 1.13 2.43e+05x (off=8 sum=100.59/0.25/0.02), grad2:b wrong 1.13 2.39e+05x (off=8 sum=100.25/-40.92/0.02)
    hypot/edge[float64,structure:equal] @819cf2c7: grad2:a wrong 3.18 2.15e+14x (off=33 sum=995.96/191.79/0.02), grad2:b wrong 3.18 2.44e+14x (off=33 sum=996.75/-191.98/0.02)
    hypot/edge[float64,structure:whole] @908022a3: grad2:a wrong 1.13 1.57e+14x (off=8 sum=291.2/0.05/0.02), grad2:b wrong 1.13 1.33e+14x (off=8 sum=290.74/-115.06/0.02)
- id: with-an-alpha-at-the-dtype
  reason: With an alpha at the dtype's maximum, x / alpha is flushed to 0 and the upstream gradient times alpha overflows, so the result is 0 and the gradient 0, infinite or NaN.
  version: 0.10.2
  cases:
    celu/edge[float32,attributes:alpha=max] @afd17f64: y wrong 1.46 5.09e+05x (off=10 sum=116.94/117.69/0.02), grad:x wrong inf 5e+05x 19 misplaced (nan=19 off=5 at=b6b3 sum=64.89/-25.49/0.02)
marginal:
  atanh/edge[float32,forward_mode:jvp] @8def21eb: jvp2 pass 9.85e-07 0.528x
  atanh/edge[float64,derivatives:second] @e89f2b6b: y pass 1.39e-15 0.611x, grad2:x pass 7.11e-15 0.854x
  atanh/edge[float64] @e6d14cc0: y pass 1.39e-15 0.611x
  celu/attribute[bfloat16] @c1dde731: grad2:x pass 0.00945 0.666x, grad:x pass 0.00457 0.647x
  celu/edge[bfloat16,tails:x=-45] @bfebacb0: grad:x pass 4.03e-20 0.656x
  celu/edge[float16,tails:grid-9..-1] @aab4e7b2: grad:x pass 0.00065 0.6x
  celu/edge[float64,structure:minus-whole] @07714f1b: grad2:x pass 5.2e-17 0.708x, grad:x pass 5.55e-17 0.709x
  elu/edge[bfloat16,tails:x=-45] @bfebacb0: grad:x pass 4.27e-20 0.656x
  elu/edge[float16,tails:grid-9..-1] @aab4e7b2: grad:x pass 0.000384 0.6x
  elu/edge[float64,structure:minus-whole] @07714f1b: grad2:x pass 5.2e-17 0.687x, grad:x pass 5.9e-17 0.709x
  erfcx/edge @4d986261: grad:x pass 5.85e+03 0.857x
  erfcx/edge[special:x=some-nan] @43906630: grad:x pass 5.85e+03 0.857x
  erfcx/ordinary[bfloat16] @0bf152d8: grad:x pass 2.4e+10 0.918x
  erfcx/ordinary[float16] @775fa8a0: grad:x pass 9.08 0.503x
  erfcx/tails[tails:grid-1..1] @87a7cc9a: y pass 8.88e-16 0.789x, grad2:x pass 7.11e-15 0.868x
  erfinv/grid[float64] @770bd613: y pass 2.33e-15 0.633x, grad:x pass 1.78e-14 0.548x
  expm1/edge[bfloat16,tails:x=-45] @bfebacb0: grad:x pass 4.16e-20 0.656x
  expm1/edge[float16,tails:grid-9..-1] @aab4e7b2: grad:x pass 0.000401 0.606x
  expm1/edge[float64,structure:minus-whole] @07714f1b: grad2:x pass 5.55e-17 0.687x, grad:x pass 5.55e-17 0.714x
  gelu/approximate[float16,tails:grid-9..-1] @2e0490b9: y pass 0.00042 0.81x
  gelu/approximate[float32,tails:x=-10] @02690376: y pass 1.2e-37 0.64x
  glu/edge[attributes:axis=-2] @82b76835: grad:x pass 1.88e-07 0.761x
  glu/edge[attributes:axis=0] @01f5e1d5: grad:x pass 1.88e-07 0.761x
  glu/ordinary[float16] @dc5ecfb9: grad:x pass 0.00149 0.505x
  glu/ordinary[float64] @0c92e843: grad:x pass 3.33e-16 0.669x
  lgamma/edge[float32,layouts:upstream=expanded] @80f22d52: y pass 3.59e-06 0.572x
  lgamma/edge[float32,layouts:upstream=strided] @91338df8: y pass 3.59e-06 0.572x
  lgamma/edge[float32,lengths:128] @c710f5f8: y pass 3.59e-06 0.572x
  lgamma/edge[float32,lengths:257] @de5edc06: y pass 4.16e-06 0.572x
  lgamma/edge[float32,structure:halves] @1e637eb9: y pass 3.72e-07 0.809x
  lgamma/edge[float32,structure:one] @de3dbf81: y pass 4.77e-07 0.655x
  lgamma/edge[float32,tails:grid-1..1] @91bec68a: y pass 1.49e-06 0.841x
  lgamma/edge[float64,tails:grid-1..1] @87a7cc9a: y pass 2.44e-15 0.79x
  lgamma/edge[float64,tails:grid-9..-1] @e4172b8d: y pass 7.11e-15 0.818x
  log_ndtr/tails @3201fb00: grad:x pass 2.22e-14 0.786x
  logaddexp/edge[float32,special:b=-0] @282c49f3: grad2:a pass 8.55e-08 0.631x
  logaddexp/edge[float32,special:b=0] @d5dfeb78: grad2:a pass 8.55e-08 0.631x
  logaddexp/edge[float32,structure:whole&zero] @6f954418: grad2:b pass 6.94e-08 0.728x
  logaddexp/edge[float32,structure:zero&whole] @f792b6cb: grad2:b pass 1.51e-07 0.735x
  logaddexp/edge[float32,tails:b~1e-20] @bc97bc3d: grad2:a pass 8.55e-08 0.631x
  logaddexp/edge[float64,structure:whole&zero] @29e518e2: grad2:a pass 3.41e-16 0.508x, grad2:b pass 2.08e-16 0.588x
  logaddexp/edge[float64,structure:zero&whole] @11b8ef41: grad2:b pass 2.36e-16 0.588x
  mish/edge[float32,structure:halves] @1e637eb9: grad2:x pass 4.23e-07 0.904x
  mish/edge[float64,tails:x=10] @feed4dc1: grad:x pass 4.44e-15 0.833x
  ndtri/edge[derivatives:second] @a5a3e691: grad2:x pass 6.45e-05 0.512x
  pow/edge[float32,tails:a~1e-20] @b7a5caca: grad2:b pass 8.16e+24 0.62x
  selu/edge[bfloat16,tails:x=-45] @bfebacb0: grad:x pass 7.31e-20 0.656x
  selu/edge[float64,structure:minus-whole] @07714f1b: grad2:x pass 1.25e-16 0.687x, grad:x pass 9.71e-17 0.698x
  sigmoid/edge[bfloat16,tails:x=45] @6657059a: grad:x pass 4.27e-20 0.656x
  silu/edge[float64,tails:grid9..1e4] @1aadf309: grad:x pass 4.44e-15 0.871x
  sinc/jvp @a47e1656: jvp pass 7.72e-07 0.834x
  softplus/edge[float64,tails:grid9..1e4] @1aadf309: grad:x pass 2.44e-15 0.542x
  softsign/edge[bfloat16,tails:grid-9..-1] @90f49e27: grad:x pass 0.00276 0.653x
  softsign/edge[bfloat16,tails:grid1..9] @25f58077: grad:x pass 0.00276 0.653x
  softsign/edge[float32,tails:x=-17] @ccaaeb36: grad2:x pass 1.57e-09 0.632x, grad:x pass 8.97e-09 0.56x
  softsign/edge[float32,tails:x=17] @c5b9400f: grad2:x pass 1.57e-09 0.632x, grad:x pass 8.97e-09 0.56x
  softsign/edge[float64,tails:x=-17] @1caf7662: grad:x pass 1.04e-17 0.613x
  softsign/edge[float64,tails:x=17] @b052859d: grad:x pass 1.04e-17 0.613x
  tanh/edge[float32,structure:halves] @1e637eb9: grad2:x pass 4.4e-07 0.727x, grad:x pass 2.22e-07 0.92x
  tanh/edge[float64,structure:halves] @9abd6ae7: grad2:x pass 6.66e-16 0.539x, grad:x pass 3.61e-16 0.755x
capabilities:
  abs:
    grad: by=x float32 rank=1
    output: by=x float32 int32 int64 int8 layout=expanded layout=strided rank=1 rank=2 rank=4 uint8
  acos:
    grad grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: by=x float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
  acosh:
    grad: bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
  add:
    grad: bfloat16 by=a by=b empty float16 float32 float32+float64 float32+int32 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 bool by=a by=b empty float16 float32 float32+float64 float32+int32 float64 forward_mode=true int32 int64 int8 int8+uint8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  asin:
    grad grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: by=x float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
  asinh:
    grad: bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
  atan:
    grad grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: by=x float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
  atan2:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
  atanh:
    grad grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: by=x float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
  ceil:
    grad: by=x float32 rank=1
    output: by=x float32 int32 int64 int8 layout=expanded layout=strided rank=1 rank=2 rank=4 uint8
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
    grad grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: by=x float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
  cosh:
    grad grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: by=x float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
  divide:
    grad: bfloat16 by=a by=b empty float16 float32 float32+float64 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float32+float64 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  elu:
    grad: alpha bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: alpha bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: alpha bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  entr:
    grad output: bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
  erf:
    grad grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: by=x float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
  erfc:
    grad grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: by=x float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
  erfcx:
    grad output: bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
  erfinv:
    grad output: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
  exp:
    grad grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: by=x float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
  exp2:
    grad output: bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
  expm1:
    grad: bfloat16 by=x float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
  floor:
    grad: by=x float32 rank=1
    output: by=x float32 int32 int64 int8 layout=expanded layout=strided rank=1 rank=2 rank=4 uint8
  floor_divide:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true int32 int32+int64 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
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
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true int64 rank=1 rank=2 rank=3 scalar
  gelu:
    grad: approximate=tanh bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: approximate=tanh by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: approximate=tanh bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  glu:
    grad output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=1 rank=2
    grad2: by=x float32 rank=2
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
    grad grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: by=x float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
  log:
    grad grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: by=x float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
  log10:
    grad grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: by=x float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
  log1p:
    grad grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: by=x float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
  log2:
    grad grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: by=x float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
  log_ndtr:
    grad output: by=x float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
    lacks: 3b9017 d4fc08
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
  logit:
    grad output: bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
    grad2: by=x float32 rank=1
    jvp: by=x float32 forward_mode=true rank=1
  maximum:
    grad: bfloat16 by=a by=b empty float16 float32 float32+float64 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 bool by=a by=b empty float16 float32 float32+float64 float64 forward_mode=true int32 int64 int8 int8+uint8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  minimum:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 bool by=a by=b empty float16 float32 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  mish:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  multiply:
    grad: bfloat16 by=a by=b empty float16 float32 float32+float64 float32+int32 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 bool by=a by=b empty float16 float32 float32+float64 float32+int32 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  nan_to_num:
    grad: bfloat16 by=x empty float16 float32 float64 nan neginf posinf rank=0 rank=1 rank=3
    grad2: by=x float32 rank=1
    output: bfloat16 by=x empty float16 float32 float64 int64 nan neginf posinf rank=0 rank=1 rank=3
  ndtr:
    grad output: by=x float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
    lacks: 0a5ed0 5fdd13
  ndtri:
    grad output: by=x empty float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
    lacks: 0a5ed0 5fdd13
  negative:
    grad: by=x float32 rank=1
    output: by=x float32 int32 int64 int8 layout=expanded layout=strided rank=1 rank=2 rank=4 uint8
  nextafter:
    output: bfloat16 empty float16 float32 float64 rank=1 rank=2 rank=3
  pow:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true int32 int32+int64 int64 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
  prelu:
    grad: bfloat16 by=weight by=x empty float16 float32 float64 forward_mode=true rank=1 rank=2 rank=3 rank=4 rank=5
    grad2: by=weight by=x float32 float64 forward_mode=true rank=4
    jvp jvp2: by=weight by=x float32 forward_mode=true rank=4
    output: bfloat16 by=weight by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=2 rank=3 rank=4 rank=5
  reciprocal:
    grad grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: by=x float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
  relu:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 uint8
  relu6:
    grad: bfloat16 by=x empty float16 float32 float64 rank=0 rank=1 rank=3
    grad2: by=x float32 float64 rank=1
    output: bfloat16 by=x empty float16 float32 float64 layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  remainder:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true int32 int32+int64 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  round:
    grad: by=x float32 rank=1
    output: by=x float32 int32 int64 int8 layout=expanded layout=strided rank=1 rank=2 rank=4 uint8
  rsqrt:
    grad grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: by=x float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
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
    grad: by=x float32 rank=1
    output: by=x float32 int32 int64 int8 layout=expanded layout=strided rank=1 rank=2 rank=4 uint8
  silu:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
  sin:
    grad grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: by=x float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
  sinc:
    grad output: bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
  sinh:
    grad grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: by=x float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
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
  sqrt:
    grad grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: by=x float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
  square:
    grad grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: by=x float32 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=1 rank=2 rank=4 uint8
  subtract:
    grad: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2
    jvp jvp2: by=a by=b float32 forward_mode=true rank=1
    output: bfloat16 by=a by=b empty float16 float32 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 same_as=a scalar=-0.5 scalar=-1 scalar=0 scalar=0.5 scalar=2 uint8
  tan:
    grad grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: by=x float32 float64 forward_mode=true layout=expanded layout=strided rank=1 rank=4
  tanh:
    grad: bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=3
    grad2: by=x float32 float64 forward_mode=true rank=1
    jvp jvp2: by=x float32 forward_mode=true rank=1
    output: bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4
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
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0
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
      1423629b 14474141 1a778fe1 211d9169 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2c299f98
      2ef9d6a7 34a6937d 3a1b6ccd 443144de 4c86e487 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 7d968e96 7ec2249f 8145d88a 84eef4c9 877f4cd9 885ce366 90f49e27 91b809de 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 b0411059 b7f8231b b9e3988c bc500022 bdff00a4 bfebacb0
      c1627f8e c2e23aaf c710f5f8
      ce384dda d18417ba d900ceb0
      de5edc06 e9baf356 e9c07a48
      eac18452 eaf42336 f0b6443c f808d51e f87e888c fda3d7cf
    y: 1c7e6c50 71611e59 80f22d52 8aded015 91338df8 d761453c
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
      34a6937d 3a1b6ccd 443144de 448c8cb9 4c86e487 4fcef0fb 581fd890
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
      14474141 19466abb 1a778fe1 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3201fb00
      34a6937d 3a1b6ccd 43906630
      443144de 4c86e487 4d986261 4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d900ceb0
      dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 1c7e6c50 30818dd0 4e8d3dc0 71611e59 8aded015 d761453c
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
      032d1735 0501bf34 07714f1b 0cf16953 1a20ac65 1aadf309 1ad661a5 1aee076f 1bcfbfc7 1caf7662 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e89f2b6b edde0667 feed4dc1
    grad:x: 87a7cc9a
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      10cea258
      11bac580
      12122547 14474141 1a778fe1 1c7e6c50
      1d545b7e 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3040e860
      30aae69b 33561748
      34a6937d 3a1b6ccd 443144de 448c8cb9 4c86e487 4d6a14a9 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 693eb357 71611e59 79ffaf24 7b8abfd2 7d968e96 7ec2249f 8145d88a 839be38b 877f4cd9 885ce366 8aded015 90f49e27 91b809de 91bec68a 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 b0411059 bc500022 bdff00a4 be46938c bfebacb0
      c2e23aaf c4eee051 cb7cadba ce384dda d18417ba d761453c d900ceb0
      e619ddd2 e6d14cc0
      e6fccd9e e9baf356 e9c07a48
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
  ceil/whole-numbers:
    y: 525d306d 91252234 aacca034 d4004c95
  celu/attribute:
    grad2:x grad:x y: 1afb81b3 3d3f839b c1dde731 f43ee88b
  celu/edge:
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      032d1735 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1d545b7e 1d731485 1e637eb9 1ff4148f 3dbe939f 4d6a14a9 5e2560cf 7146294e 78431ef8
      7f077c6a 8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a588bf78
      a9160673 af7846dc b052859d b182a319 bc23f68c c5b9400f d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e6fccd9e feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0d449bf6 10cea258
      14474141 1a778fe1 1c7e6c50
      235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 35d8e8b2 3a1b6ccd 3fcfbb40
      443144de 453bdf86 4c86e487 4fcef0fb 5376ae34 581fd890
      5d445611 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 7d968e96 7ec2249f 8145d88a 83197c51 877f4cd9 885ce366 8aded015 91b809de 96cdc28e 97c780e6 99fe0c0c 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a47098d6 aa1fe480
      aab4e7b2 b0411059 bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d10a5984 d18417ba d761453c d900ceb0
      e5a81e84 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fc728b50
      fda3d7cf fe0b867d
    y: |
      0501bf34 1caf7662 39229b81 56763404 5ef3a8db 90f49e27 9bcdd96b a45947a6 b85fbfc0
      ccaaeb36 e4172b8d edde0667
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
      75eab4f5 81697f59 819cf2c7 83c6bee7 908022a3 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca ce4b79af d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb
    grad2:a grad2:b grad:a y: bc97bc3d
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3e1e8961 3f029540
      4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5c3ee199 606ec8cb 637d5c8d 64bf1292 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      7548cc93 76eaacc7 79680830
      7cd7d5a3 7fbbe873 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 934352d6 93ba8700
      955f3384 956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      cb91fd63 cdd9808c d5baff12 dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 f129c3b2 f3999f6b
    grad:a y: |
      2bb8cb5c 2bd706dd 34d81543 6493eeda 70bc5b9d 71f66f25 7b2d819d 80b2231c 897b12d6 b10d7c22 bca18d1f d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 822522a8 f28a03b6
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
      032d1735 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1d545b7e 1d731485 1e637eb9 1ff4148f 3dbe939f 4d6a14a9 5e2560cf 644c09f2 7146294e 73e7f685 78431ef8
      8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a588bf78
      a9160673 af7846dc b052859d b182a319 c5b9400f d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e6fccd9e feed4dc1
    grad:x y: |
      0031daa2 01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      10cea258
      14474141 1a778fe1 1c7e6c50
      1ed080b6 24b4b882 25f58077 27bb356e 28e4939b 29f3a29a 2b9ebaca 2bb0d7c2 2ef9d6a7 34a6937d 3a1b6ccd 443144de 4a533027 4be1b65d 4c86e487 4fcef0fb 52c572eb 581fd890
      5d445611 6657059a 68b2b882 71611e59 71e1de37 75054f87 7726df8e 7d968e96 7ec2249f 8011b24c 8145d88a 877f4cd9 885ce366 8adc1c0f 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 ac988347 b033c247 b0411059 bc500022 bce1b7ee bdff00a4 bfebacb0
      c2e23aaf ce384dda cfaa048d d18417ba d761453c d900ceb0
      e3fa80c1 e9baf356 e9bd7499 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: |
      0501bf34 1caf7662 39229b81 56763404 5ead85b3 90f49e27 a0ef74c1 a45947a6 b85fbfc0
      ccaaeb36 e4172b8d edde0667 f6fdee42
  elu/inexact-attribute:
    grad:x y: 1261222f 7b3a0d2d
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
  elu/torch-195075:
    grad:x y: a47098d6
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
  erfcx/edge:
    grad2:x grad:x y: 032d1735 5e2560cf
    grad:x y: |
      43906630
      4d986261 7d968e96 885ce366 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 b0411059
    y: d18417ba d761453c f808d51e
  erfcx/jvp:
    grad:x jvp y: a7ec2ca2
  erfcx/ordinary:
    grad:x y: 0bf152d8 3201fb00 4d986261 775fa8a0
  erfcx/tails:
    grad2:x grad:x y: |
      1caf7662 1d545b7e 4d6a14a9 8453a922 87a7cc9a 92769839 a45947a6 b85fbfc0
      e4172b8d
    y: 1aadf309 1ad661a5 3201fb00 875fcceb a9160673 af7846dc b052859d feed4dc1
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
      24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3201fb00
      34a6937d 3a1b6ccd 43906630
      443144de 4c86e487 4d986261 4ec3d6b7 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 6b663250
      7099e196 71611e59 775fa8a0
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: |
      0501bf34 1caf7662 30818dd0
      39229b81 4e8d3dc0
      56763404 90f49e27 a45947a6 b85fbfc0
      ccaaeb36 e4172b8d edde0667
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
  floor/whole-numbers:
    y: 525d306d 91252234 aacca034 d4004c95
  floor_divide/edge:
    grad2:a grad2:b grad:a grad:b: |
      10f46e59 48ce9b85 5ab9039f 81697f59 908022a3 b19273be b7a5caca ce4b79af d14a03dd d6e3e386
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      11b8ef41 120ce70a 15d5e006 282c49f3 29e518e2 301102d3 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 819cf2c7 83c6bee7 9a7863c9 a579ee49 b2ba18be bc97bc3d d45ffe8b d5dfeb78
      ef6e41d4 f792b6cb
    grad:a: 2bd706dd 6493eeda 71f66f25 b10d7c22
    grad:a grad:b: |
      165fb633 198adf3f 1eebe0f4 28e98ac2 2b771c53 3acfde10
      3c3baab7 4400614e 44e82bae 524efd0d 7548cc93 76eaacc7 877adea9 89ca1e96 8e7fc1fe 934352d6 966fe082 b2f5ca39 bf8e2e65 c1a42bc2 c6e644b0
      cb91fd63 d5baff12 dc314058
      e2f16d08
      e32dcd06 f3999f6b
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 16f08f41 191b15ee 1c938a06 1ed4d716 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      2a0fcd56 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3d5c49dc 3e1e8961 3f029540
      4357650a 43df086c 4539b5a1 45888010
      49975bfb 4cdabfaa 53b93b85 543ce2bc 58cb616d 598039bd 5c3ee199 606ec8cb 637d5c8d 64bf1292 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      70bc5b9d 79680830
      7b2d819d 7cd7d5a3 7fbbe873 80b2231c 865d7000
      87e14b68
      89613320
      8a5f9180
      8d711f07 8fedff66 90106cf4 9055b55b 93ba8700
      955f3384 956b12ca 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b423b7d9 b9a6f756 bc0e903c bca18d1f beadbb99 bf674630
      c41b6737 cdd9808c e314f3a3 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 f129c3b2
    grad:a y: 2bb8cb5c 897b12d6 d089c4bf
    grad:b y: 41072db5 9c6f20ac
  floor_divide/integers:
    y: |
      18de64f2 2b905015 44dcf48e 51c39d0e 5227a56c 72d49d30
      9beac6db a57631b1 ac2af91b ae48235c b4e03a0e f5947292
  floor_divide/large-quotient:
    grad:a grad:b y: 33ae2b26 61d148aa e2f8fd44 ecc14de3
  floor_divide/ordinary:
    grad:a grad:b: 191b15ee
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
    grad:b y: c2d0f0f1
  fmod/magnitudes:
    grad:a grad:b y: |
      0a369bd7 28e98ac2 370562cd 3e1e8961 3ee1d3cd 64bf1292 659eb1e1 6de97030
      7b2d819d 80b2231c 97eac869 d5adc6a8
      e114da9f ebee5b86 f3664549 f9dd87f5
  fmod/ordinary:
    grad:a grad:b y: 5e46e93a 659eb1e1 9694f88f fd5bb380
  fmod/whole:
    y: |
      20d47823 3294f47b 8963ab15 8df5dc53 b9464dea b95c0c8a c7b46120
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
      0189b1d4 088e8261 16a648c4 16d11f3f 1b042ef6 24ad4187 2a819673 34038266 393671b3 4b91ee23 538da4c1 5600fe85 57eddaf0
      5a39bd3d 6d6a4614 7432c094 7553e284 7dcd3ef8
      855da429 9d7efd22 9dd64beb 9feed725 a401b683 b1aa254b bac2062a c08b13e0
      c2c671b0
      c38415f5 c549768e c8a441e1 dc2c2aeb e02cf322 e61d07ce f76c4f6e
    y: |
      02690376 10c0e946 15033b1b 2e0490b9 377f4516 6187d5a9 6716e06e 79ee9076 879c2f64 9c9d6233 d7b69645 f21ce203 fad838a4
  gelu/edge:
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      7f077c6a 8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 a45947a6 a588bf78
      a9160673 af7846dc b052859d b182a319 b85fbfc0
      bc23f68c c5b9400f ccaaeb36 d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667 feed4dc1
    grad:x: 7d968e96 91b809de e9baf356 f87e888c
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0d449bf6 10cea258
      14474141 1a778fe1 1c7e6c50
      235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 4c86e487 4fcef0fb 5376ae34 581fd890
      5d445611 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 7dcd3ef8
      7ec2249f 8145d88a 83197c51 877f4cd9 885ce366 8aded015 90f49e27 96cdc28e 97c780e6 99fe0c0c 9f03cd7f 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a47098d6 aa1fe480
      aab4e7b2 b0411059 bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      e5a81e84 e9c07a48
      eaf42336 f808d51e fc728b50
      fda3d7cf fe0b867d
    y: 5ef3a8db 9bcdd96b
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
      14474141 1a778fe1 1c7e6c50
      23f798c7 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2c76b395 2ef9d6a7 34a6937d 3a1b6ccd 443144de 4c86e487 4fcef0fb 581fd890
      5d445611 5fe11f9e 5ff6cc63 6657059a 68b2b882 7016656a 71611e59 758fa94f 7ec2249f 7ee2926a 8145d88a 877f4cd9 885ce366 8aded015 90f49e27 97c780e6 9870b5b0
      99fe0c0c 9b175e10
      9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 b0411059 bc500022 bdff00a4 bfebacb0
      c2e23aaf ce0967f6 ce384dda d18417ba d761453c d900ceb0
      e0a25f4e e21313dd e9c07a48
      eaf42336 f808d51e fda3d7cf ff91c88d
    y: 21fa737e 8cad2648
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
    grad:a grad:b y: |
      02d4bb9e 0b8f9d3f 198adf3f 1d00717b 2de76c21 36d1116d 4cdabfaa 60bd1d48
      659eb1e1 78d65239 7b00efd1 8fedff66 9dd22685 a282a1fe bf674630
      c41b6737 e314f3a3
  heaviside/empty:
    grad:a grad:b y: d5c017c9
  heaviside/ordinary:
    grad:a grad:b y: 5e46e93a 659eb1e1 9694f88f fd5bb380
  heaviside/torch-187296:
    y: 3e6e7e82
  hypot/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: fe182b60
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 15d5e006 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 5df10077 652c5613 6917ae7b 6f954418
      75eab4f5 81697f59 83c6bee7 9a7863c9 a579ee49 b19273be b2ba18be b7a5caca bc97bc3d d14a03dd d45ffe8b d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb
    grad:a grad:b y: |
      02d4bb9e 03e5eb32 0809c441 085a01ff 0897a87e 120ce70a 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1eebe0f4 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3acfde10
      3d5c49dc 3f029540
      4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 5c3ee199 606ec8cb 637d5c8d 64bf1292 6a120507 6dd50cd9 7548cc93 76eaacc7 79680830
      7cd7d5a3 819cf2c7 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 908022a3 934352d6 93ba8700
      956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c beadbb99 bf674630
      c1a42bc2 c41b6737 c6e644b0
      cb91fd63 cdd9808c ce4b79af d5baff12 e314f3a3 e32dcd06 e3c92b1b ecae44bd ed491ed4 ef0d99f5 f129c3b2 f3999f6b
    grad:a y: 2bb8cb5c 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: |
      02a09443 0358cb70
      1ed4d716 221f52e7 2a0fcd56 3ab80d83 3c3baab7 3e1e8961 598039bd 6c044373 6d613385 6e76c5e8
      70bc5b9d 7b2d819d 7fbbe873 80b2231c 822522a8
      955f3384 bca18d1f bf8e2e65 dc314058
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
    grad2:a grad:a y: f63ff687
    grad2:a y: 2d0ef5f4 e5e04090
    grad:a y: 756d1554 8a3f3cca b71b124a c28f375e e335b924
  ldexp/exponent-beyond-int32:
    y: 1e98381e
  ldexp/ordinary:
    grad:a y: 3446d767 46288c82 7cef61c2 8a3f3cca
  ldexp/positive-exponents:
    grad:a y: 2d28a8c2
  ldexp/power-out-of-range:
    y: 2382bf16 4fb018ca 7fe4603a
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
    grad:x y: 1ed080b6 4be1b65d 52c572eb 8adc1c0f
  leaky_relu/ordinary:
    grad:x y: 0d449bf6
  lgamma/edge:
    grad2:x grad:x: 1ad661a5 d4bae891
    grad2:x grad:x jvp jvp2 y: 296df4f4
    grad2:x grad:x y: |
      032d1735 0501bf34 064a75e0
      07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1aee076f 1d545b7e 1d731485 1e637eb9 3dbe939f 4d6a14a9 5e2560cf 78431ef8
      875fcceb 87a7cc9a 91bec68a 9abd6ae7 9f03cd7f a588bf78
      a9160673 af7846dc b052859d b182a319 c5b9400f d48855c3 d8835198
      de3dbf81 e0eb8739 e6fccd9e fb78bc73 feed4dc1
    grad:x: '56763404'
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      10cea258
      1423629b 14474141 1a778fe1 1c7e6c50
      1caf7662 1ff4148f 211d9169 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2c299f98
      2ef9d6a7 34a6937d 39229b81 3a1b6ccd 443144de 4c86e487 4fcef0fb 581fd890
      5d445611 6657059a 68b2b882 7146294e 71611e59 7d968e96 7ec2249f 8145d88a 8453a922 84eef4c9 877f4cd9 885ce366 8aded015 90f49e27 91b809de 92769839 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a45947a6 a47098d6 a81361ca a9f44c5e aa1fe480
      aa859f6a aab4e7b2 b0411059 b7f8231b b85fbfc0
      b9e3988c bc500022 bdff00a4 bfebacb0
      c1627f8e c2e23aaf c710f5f8
      ccaaeb36 ce384dda d18417ba d761453c d900ceb0
      de5edc06 e4172b8d e9baf356 e9c07a48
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
    grad2:x grad:x: 87a7cc9a
    grad2:x grad:x jvp jvp2 y: 296df4f4
    grad2:x grad:x y: |
      032d1735 0501bf34 064a75e0
      07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      8453a922 875fcceb 91bec68a 92769839 9abd6ae7 9f03cd7f a45947a6 a588bf78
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
  log_ndtr/edge:
    grad2:x grad:x y: 032d1735 5e2560cf
    grad:x: 43906630 4d986261
    grad:x y: 7d968e96 885ce366 99fe0c0c a1f8a17a a47098d6 d18417ba f808d51e
    y: 9fcaa2e1 b0411059 d761453c
  log_ndtr/jvp:
    grad:x jvp y: a7ec2ca2
  log_ndtr/ordinary:
    grad:x: 3201fb00 4d986261
  log_ndtr/tails:
    grad2:x grad:x: 1ad661a5
    grad2:x grad:x y: |
      1aadf309 1d545b7e 4d6a14a9 875fcceb 87a7cc9a a9160673 af7846dc b052859d feed4dc1
    grad:x: 3201fb00
    y: 1caf7662 8453a922 92769839 b85fbfc0 e4172b8d
  log_sigmoid/edge:
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      032d1735 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1d545b7e 1d731485 1e637eb9 1ff4148f 3dbe939f 4d6a14a9 5e2560cf 7146294e 78431ef8
      7f077c6a 8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a588bf78
      a9160673 af7846dc b052859d b182a319 bc23f68c c5b9400f d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e6fccd9e feed4dc1
    grad:x y: |
      01a9a4aa 0501bf34 051d11e3 06f66993 075253e3 07714f1b 088790e9 09391410
      0ae27216 0d449bf6 10cea258
      14474141 1a778fe1 1c7e6c50
      1caf7662 235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 39229b81 3a1b6ccd 3fcfbb40
      443144de 453bdf86 4c86e487 4fcef0fb 5376ae34 56763404 581fd890
      5d445611 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 7d968e96 7ec2249f 8145d88a 83197c51 877f4cd9 885ce366 8aded015 90f49e27 91b809de 96cdc28e 97c780e6 99fe0c0c 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a45947a6 a47098d6 aa1fe480
      aab4e7b2 b0411059 b85fbfc0
      bc500022 bdff00a4 bfebacb0
      c2e23aaf ccaaeb36 ce384dda d18417ba d761453c d900ceb0
      e4172b8d e5a81e84 e9baf356 e9c07a48
      eaf42336 edde0667 f808d51e f87e888c fc728b50
      fda3d7cf fe0b867d
    y: 5ef3a8db 9bcdd96b
  log_sigmoid/ordinary:
    grad:x y: 0d449bf6
  logaddexp/edge:
    grad2:a grad2:b grad:a grad:b y: |
      10f46e59 11b8ef41 282c49f3 29e518e2 301102d3 48ce9b85 5ab9039f 5ae0784f 5be7af47 652c5613 6f954418
      75eab4f5 81697f59 b19273be b2ba18be b7a5caca bc97bc3d d5dfeb78
      d6e3e386 ef6e41d4 f792b6cb
    grad2:a grad:a grad:b y: 15d5e006 a579ee49
    grad2:b grad:a grad:b jvp y: fe182b60
    grad2:b grad:a grad:b y: 5df10077 6917ae7b 83c6bee7 9a7863c9 d14a03dd d45ffe8b
    grad:a grad:b y: |
      02a09443 02d4bb9e 0358cb70
      03e5eb32 0809c441 085a01ff 0897a87e 120ce70a 165fb633 16f08f41 191b15ee 198adf3f 1c938a06 1ed4d716 1eebe0f4 221f52e7 23d2d5ec 24b4621a 267b6732 27485c14 27a1fca0
      28e98ac2 2a0fcd56 2b771c53 2c07a16d 2de76c21 33ce5f82 3457113b 34d81543 35a058e2 3603d8ce 3ab80d83 3acfde10
      3c3baab7 3d5c49dc 3f029540
      4357650a 43df086c 4400614e 44e82bae 4539b5a1 45888010
      49975bfb 4cdabfaa 524efd0d 53b93b85 543ce2bc 58cb616d 598039bd 5c3ee199 606ec8cb 637d5c8d 64bf1292 6a120507 6c044373 6d613385 6dd50cd9 6e76c5e8
      70bc5b9d 7548cc93 76eaacc7 79680830
      7b2d819d 7cd7d5a3 819cf2c7 865d7000
      877adea9 87e14b68
      89613320
      89ca1e96 8a5f9180
      8d711f07 8e7fc1fe 8fedff66 90106cf4 9055b55b 908022a3 934352d6 93ba8700
      955f3384 956b12ca 966fe082 97136b1f 9c62025d 9fddd271 a282a1fe a95cc296 aa61344c aa65d3c6 b2f5ca39 b423b7d9 b9a6f756 bc0e903c beadbb99 bf674630
      bf8e2e65 c1a42bc2 c41b6737 c6e644b0
      cb91fd63 cdd9808c ce4b79af d5baff12 dc314058
      e2f16d08
      e314f3a3 e32dcd06 e3c92b1b e846e62d ecae44bd ed491ed4 ef0d99f5 f129c3b2 f3999f6b
    grad:a y: 2bb8cb5c 2bd706dd 6493eeda 71f66f25 897b12d6 b10d7c22 d089c4bf
    grad:b y: 41072db5 9c6f20ac
    y: 3e1e8961 7fbbe873 80b2231c 822522a8 bca18d1f f28a03b6
  logaddexp/ordinary:
    grad:a grad:b y: 191b15ee
  logaddexp/shapes-do-not-broadcast:
    call: be5cecd5
  logaddexp/tails:
    grad2:a grad2:b grad:a grad:b y: 09f83798 23073bb7 4abbd4a6 6fcbebdd 720be5e2 b25f8fc1 bc3568ca c10d9fb0
    grad2:a grad:a grad:b y: 207fb503 819c829a
    grad2:b grad:a grad:b y: 2d5bc949 f121b95c
    grad:a grad:b y: 865d7000
  logit/edge:
    grad2:x grad:x y: 032d1735 0501bf34 1e637eb9 5e2560cf a5a3e691 d48855c3 d8835198 de3dbf81
    grad:x y: 7d968e96 822db313 99fe0c0c a47098d6 afe0660f
  logit/ends:
    grad:x y: 045e06ba 47106227
  logit/forms:
    grad:x y: 822db313
  logit/jvp:
    grad:x jvp y: a47e1656
  logit/ordinary:
    grad:x y: 25e22e66 5342502b 5dddc706 822db313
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
    y: 822522a8 f28a03b6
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
      1a20ac65 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 78431ef8
      7f077c6a 87a7cc9a 91bec68a 92769839 9abd6ae7 a45947a6 a9160673 af7846dc b182a319 b85fbfc0
      bc23f68c ccaaeb36 d48855c3 de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667
    grad:x: 7d968e96 91b809de e9baf356 f87e888c
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0cf16953 0d449bf6 10cea258
      1a778fe1 1aee076f 1c7e6c50
      235da927 24b4b882 25f58077 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 4c86e487 4fcef0fb 5376ae34 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 8145d88a 83197c51 875fcceb 877f4cd9 885ce366 8aded015 90f49e27 96cdc28e 97c780e6 99fe0c0c 9f03cd7f a0c35b38
      a1f8a17a a2ae9015 a47098d6 aa1fe480
      aab4e7b2 bc500022 bdff00a4 bfebacb0
      c2e23aaf c5b9400f d761453c d900ceb0
      e5a81e84 e9c07a48
      f808d51e fc728b50
      fda3d7cf fe0b867d feed4dc1
    y: |
      14474141 1aadf309 1ad661a5 27bb356e 581fd890
      5ef3a8db 7ec2249f 9bcdd96b a588bf78
      b0411059 b052859d ce384dda d18417ba d4bae891 d8835198
      eaf42336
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
  nan_to_num/replaced:
    grad:x y: 3496c7e2 739bcbaf 79300109 88651774 99c492ab b28f9303 e76978d1 f48faa08
  nan_to_num/replaced-once:
    grad:x: c51e6134
  nan_to_num/whole:
    y: 57471fa9
  ndtr/edge:
    grad2:x grad:x y: 032d1735 5e2560cf
    grad:x y: |
      43906630
      4d986261 7d968e96 885ce366 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 b0411059 d18417ba d761453c f808d51e
  ndtr/jvp:
    grad:x jvp y: a7ec2ca2
  ndtr/ordinary:
    grad:x y: 3201fb00 4d986261
  ndtr/tails:
    grad2:x grad:x y: |
      1aadf309 1ad661a5 1caf7662 1d545b7e 4d6a14a9 8453a922 875fcceb 87a7cc9a 92769839 a45947a6 a9160673 af7846dc b052859d b85fbfc0
      e4172b8d feed4dc1
    grad:x y: 3201fb00
  ndtr/wide:
    grad2:x grad:x y: 5f5f1f4a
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
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0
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
      28e98ac2 28fb18f3 2a0fcd56 2c07a16d 2c30e997 2d67b65b 2de76c21 3192f41d 35a058e2 35c91f44 3603d8ce 36bc32dc 3a1c46fe 3ab80d83 3acfde10
      3bf5260e 3c647b21 3d5c49dc 3e1e8961 3ff30fbc 43df086c 44e82bae 4539b5a1 459a4394 4949bac9 49975bfb 4cdabfaa 4d42c204 4e0bc59f 51f55ada 5353d04b 53b93b85 5659e33a 59910d4f 6007a962 620990f6 64bf1292 67915239 6a120507 6c044373 6e23117f 6e76c5e8
      6fcb5ccf 70bc5b9d 71fc81f1 7548cc93 78dca349 78fd1fb5 79680830
      79744bc9 7b2d819d 7d00180c 7fbbe873 80b2231c 82697439 86c04d19 890fded6 89ca1e96 8ae7e5c3 8cd03bc2 8d711f07 8f32553a 8fedff66 91b2eb24 934352d6 94995c3d 949b7ce6 955f3384 966fe082 97136b1f 9b419ec5 a282a1fe a71fb99a a80f23ca a95cc296 a99d5185 aa1e5245 aa61344c adecd063 aefeab3a b2f5ca39 b423b7d9 b4e4796a b5f1f54a b97ac946 b9a6f756 bb66c992 bbc715f8
      bc0e903c bca18d1f beadbb99 bf674630
      bf8301ef c1a42bc2 c3e10f64 c41b6737 c7e80e51 cc2c1a56 cca65926 cd3e5ca7 cdd9808c ceae960b d16d49c1 d84462eb dcac59a8
      dd033025 dfc1a5af e3c92b1b e3f74b6d e657bffa e6cb92ff e846e62d e9e57e93 ebffe4bc ecae44bd ed17e20e ed393748
      ed491ed4 f129c3b2 fdfb0651 fed16d9c fed706a3
    grad:a y: 2bd706dd 6493eeda 71f66f25 8d390225 8ef7622c b10d7c22
    grad:b y: |
      17545511 1c938a06 2b771c53 33ce5f82 34827e82 90106cf4 9c6f20ac c6e644b0
      e314f3a3 f3999f6b
    y: 897b12d6 96374244 b14b16f8
  pow/integers:
    y: |
      18de64f2 2b905015 44dcf48e 51c39d0e 5227a56c 72d49d30
      a57631b1 b4e03a0e f5947292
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
    grad2:weight grad2:x grad:weight grad:x y: 58b705c6 5a5c07be 7421a7aa a85c04a7 af741783 c413ce22
    grad:weight grad:x y: |
      03a2d265 03aa7612 0520051e 06554382 132c577f 13ad34a5 13f1d1d1 17fd1c7e 1d5e20f5 23c7c2a0
      27ef78fc 284003a6 2912689f 2c297148
      31488187 32d08f05 3385b57f 372f5a1d 37c433ba 39cd227d 3b080b2b 4704af4c 470e7405 4b5d393a 4c9623e1 4eacb0f2 4f0b8363 53ff0c7b 56b446ac 5809f1db 5855b243 58b572b7 5a7e472b 5acbaa56 5da71b70
      664b2edf 66548600
      66e6b002 69451c2e 6ce1fa6b 6d95f0e4 6e970b3a 70bde1be 73a9ef81 74cfd102 78ead38c 7da26523 7ef39f67 80c1c833 83867dea 85b46949 868fafba 956318f6 9617e726 984317d6 99488886 9b7ab802 a095c147 a27826aa a4f02ce6 a5243919 aa075348
      adbb7c3c b194b5b8
      b2e3800e b5b18c57 b887dd00
      b9274602 b9288a53 bd70c3bc bd75103f c8acd2be c97c03c3 cc0d8641 ce9fe100
      cec730e6 d15b395b d168ad33 d179d47e d238da3f d2ab9e17 d439253d d56dfc3e d7e7b9ce de95b2ea e060b4df e26b99b4 e7093914 eb35c640
      edc6fee8
      eebf021f effd5e68
      f27a2d8f f28c3306 f4fa29b9 f5bfeefc f60f903a f749e497 f79948a5 f95e73af
    grad:weight y: dc92cb3a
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
      18de64f2 2b905015 44dcf48e 51c39d0e 5227a56c 72d49d30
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
    grad:a grad:b y: 725df994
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
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      032d1735 07714f1b 0cf16953 11bac580
      1a20ac65 1aadf309 1ad661a5 1aee076f 1d545b7e 1d731485 1e637eb9 1ff4148f 3dbe939f 4d6a14a9 5e2560cf 7146294e 78431ef8
      7f077c6a 8453a922 875fcceb 87a7cc9a 91bec68a 92769839 9abd6ae7 9f03cd7f a588bf78
      a9160673 af7846dc b052859d b182a319 bc23f68c c5b9400f d48855c3 d4bae891 d8835198
      de3dbf81 e0eb8739 e6fccd9e feed4dc1
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0d449bf6 10cea258
      14474141 1a778fe1 1c7e6c50
      235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 4c86e487 4fcef0fb 5376ae34 581fd890
      5d445611 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 7d968e96 7ec2249f 8145d88a 83197c51 877f4cd9 885ce366 8aded015 91b809de 96cdc28e 97c780e6 99fe0c0c 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a47098d6 aa1fe480
      b0411059 bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      e5a81e84 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fc728b50
      fda3d7cf fe0b867d
    y: |
      0501bf34 1caf7662 39229b81 56763404 5ef3a8db 90f49e27 9bcdd96b a45947a6 aab4e7b2 b85fbfc0
      ccaaeb36 e4172b8d edde0667
  selu/ordinary:
    grad:x y: 0d449bf6
  selu/paddle-79629:
    y: 22b02c41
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
      0cf16953 1aadf309 1ad661a5 1aee076f 25f58077 5ef3a8db 875fcceb 877f4cd9 9bcdd96b 9f03cd7f a588bf78
      b052859d c5b9400f d4bae891 d8835198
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
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 885ce366 8aded015 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 c2e23aaf ce384dda d18417ba d761453c d900ceb0
      dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0
  sign/ordinary:
    grad:x y: 4d986261
  sign/torch-187295:
    grad:x y: 6df6113a
  sign/whole-numbers:
    y: 525d306d 91252234 aacca034 d4004c95
  silu/edge:
    grad2:x grad:x jvp jvp2 y: 15b2189a
    grad2:x grad:x y: |
      032d1735 0501bf34 07714f1b 11bac580
      1a20ac65 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7f077c6a 87a7cc9a 91bec68a 92769839 9abd6ae7 a45947a6 a9160673 b182a319 b85fbfc0
      bc23f68c ccaaeb36 d48855c3 de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667
    grad:x: 7d968e96 91b809de e9baf356 f87e888c
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0cf16953 0d449bf6 10cea258
      1a778fe1 1aadf309 1ad661a5 1aee076f 1c7e6c50
      235da927 24b4b882 25f58077 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 4c86e487 4fcef0fb 5376ae34 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 78431ef8
      8145d88a 83197c51 875fcceb 877f4cd9 885ce366 8aded015 90f49e27 96cdc28e 97c780e6 99fe0c0c 9f03cd7f a0c35b38
      a1f8a17a a2ae9015 a47098d6 a588bf78
      aa1fe480
      aab4e7b2 af7846dc b052859d bc500022 bdff00a4 bfebacb0
      c2e23aaf c5b9400f d4bae891 d761453c d8835198
      d900ceb0
      e5a81e84 e9c07a48
      f808d51e fc728b50
      fda3d7cf fe0b867d feed4dc1
    y: |
      14474141 27bb356e 581fd890
      5ef3a8db 7ec2249f 9bcdd96b b0411059 ce384dda d18417ba eaf42336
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
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
      aab4e7b2 acac04e9 b0411059 b31ef67c bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      dfce8289 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fda3d7cf
    y: 30818dd0 4e8d3dc0
  sin/ordinary:
    grad:x y: 4d986261
  sinc/edge:
    grad2:x grad:x y: 032d1735 0501bf34 1e637eb9 5e2560cf d48855c3 d8835198 de3dbf81
    grad:x: 7d968e96 99fe0c0c
    grad:x y: 43906630 4d986261 9fcaa2e1 a47098d6 d761453c f808d51e
    y: 885ce366 a1f8a17a
  sinc/jvp:
    jvp y: a47e1656
  sinc/ordinary:
    y: 0bf152d8 3201fb00 4d986261 775fa8a0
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
      032d1735 0501bf34 07714f1b 11bac580
      1a20ac65 1caf7662 1d545b7e 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 4d6a14a9 56763404 5e2560cf 7146294e 78431ef8
      7f077c6a 8453a922 87a7cc9a 91bec68a 92769839 9abd6ae7 a45947a6 a9160673 af7846dc b182a319 b85fbfc0
      bc23f68c ccaaeb36 d48855c3 de3dbf81 e0eb8739 e4172b8d e6fccd9e edde0667
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0cf16953 0d449bf6 10cea258
      14474141 1a778fe1 1aadf309 1ad661a5 1aee076f 1c7e6c50
      235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 4c86e487 4fcef0fb 5376ae34 581fd890
      5d445611 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 7d968e96 7ec2249f 8145d88a 83197c51 875fcceb 877f4cd9 885ce366 8aded015 90f49e27 91b809de 96cdc28e 97c780e6 99fe0c0c 9f03cd7f 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a47098d6 a588bf78
      aa1fe480
      aab4e7b2 b0411059 b052859d bc500022 bdff00a4 bfebacb0
      c2e23aaf c5b9400f ce384dda d18417ba d4bae891 d761453c d8835198
      d900ceb0
      e5a81e84 e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fc728b50
      fda3d7cf fe0b867d feed4dc1
    y: 5ef3a8db 9bcdd96b
  softplus/ordinary:
    grad:x y: 0d449bf6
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
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 0ae27216 0d449bf6 14474141 1a778fe1 235da927 24b4b882 25f58077 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 3a1b6ccd 3fcfbb40
      443144de 453bdf86 4c86e487 4fcef0fb 5376ae34 581fd890
      68b2b882 6b4814c1 6dd7ddeb 7ec2249f 8145d88a 83197c51 877f4cd9 885ce366 90f49e27 96cdc28e 97c780e6 a0c35b38
      a1f8a17a a2ae9015 a47098d6 aa1fe480
      aab4e7b2 b0411059 bdff00a4 c2e23aaf ce384dda d18417ba e5a81e84 eaf42336 fc728b50
      fda3d7cf fe0b867d
    y: |
      0cf16953 1a20ac65 1aadf309 1c7e6c50
      1ff4148f 34a6937d 39229b81 5d445611 5ef3a8db 6657059a 7146294e 71611e59 78431ef8
      8453a922 875fcceb 8aded015 92769839 9bcdd96b 9f03cd7f 9fcaa2e1 a45947a6 a9160673 af7846dc bc500022 bfebacb0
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
      5d445611 6657059a 68b2b882 71611e59 7d968e96 7ec2249f 8145d88a 84eef4c9 877f4cd9 885ce366 8aded015 90f49e27 91b809de 92d4a8ae 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 a81361ca a9f44c5e aa1fe480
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
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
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
      7d968e96 7ec2249f 7fabeed7 8145d88a 86637ed6 877f4cd9 885ce366 8aded015 90f49e27 91b809de 97c780e6 99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 aa1fe480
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
      032d1735 0cf16953 1a20ac65 1d731485 1e637eb9 1ff4148f 39229b81 3dbe939f 5e2560cf 7146294e 78431ef8
      7f077c6a 8453a922 92769839 9abd6ae7 a9160673 af7846dc b182a319 bc23f68c d48855c3 de3dbf81 e0eb8739
    grad:x y: |
      01a9a4aa 051d11e3 06f66993 075253e3 088790e9 09391410
      0ae27216 0d449bf6 10cea258
      11bac580
      14474141 1a778fe1 1c7e6c50
      1d545b7e 235da927 24b4b882 27bb356e 29f3a29a 2b9ebaca 2ef9d6a7 34a6937d 3a1b6ccd 3fcfbb40
      443144de 453bdf86 4c86e487 4d6a14a9 4fcef0fb 5376ae34 581fd890
      5d445611 6657059a 68b2b882 6b4814c1 6dd7ddeb 71611e59 7d968e96 7ec2249f 8145d88a 83197c51 87a7cc9a 885ce366 8aded015 91b809de 91bec68a 96cdc28e 97c780e6 99fe0c0c 9fcaa2e1 a0c35b38
      a1f8a17a a2ae9015 a47098d6 aa1fe480
      b0411059 bc500022 bdff00a4 bfebacb0
      c2e23aaf ce384dda d18417ba d761453c d900ceb0
      e5a81e84 e6fccd9e e9baf356 e9c07a48
      eaf42336 f808d51e f87e888c fc728b50
      fda3d7cf fe0b867d
    y: |
      0501bf34 07714f1b 1aadf309 1ad661a5 1aee076f 1caf7662 25f58077 56763404 5ef3a8db 875fcceb 877f4cd9 90f49e27 9bcdd96b 9f03cd7f a45947a6 a588bf78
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
  xlogy/ordinary:
    grad:a grad:b y: 55658cab 66213699 a13cb880 cc297a25
