# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-correction-above-the-number-of
  reason: A correction above the number of elements wraps around as an unsigned count, giving a tiny result and not NaN.
  version: 1.9.1
  cases:
    std/edge[float32,attributes:correction=1000] @ae6c0a40: y wrong inf 0.5x 4 misplaced (odd=4 at=41f2)
    var/edge[float32,attributes:correction=1000] @ae6c0a40: y wrong inf 0.5x 4 misplaced (odd=4 at=41f2)
- id: a-nan-does-not-reach-the
  reason: A NaN does not reach the other classes of its row, which get the probability 0; the float64 kernel gives NaN throughout.
  version: 1.9.1
  depends_on: cpu
  cases:
    softmax/edge[float32,special:x=nan-first] @4e21f820: y wrong inf 0.5x 6 misplaced (odd=6 at=88de)
    softmax/edge[float32,special:x=nan-last] @ae52983a: y wrong inf 0.5x 6 misplaced (odd=6 at=c667)
    softmax/edge[float32,special:x=nan] @14436230: y wrong inf 0.5x 6 misplaced (odd=6 at=bde3)
- id: a-nan-in-a-float32-row
  reason: A NaN in a float32 row does not reach the other classes, which get finite values near -89.
  version: 1.9.1
  depends_on: cpu
  cases:
    log_softmax/edge[float32,special:x=nan-first] @4e21f820: y wrong inf 0.72x 6 misplaced (odd=6 at=88de sum=96.5/-104.94/5.02)
    log_softmax/edge[float32,special:x=nan-last] @ae52983a: y wrong inf 0.857x 6 misplaced (odd=6 at=c667 sum=99.29/-99.94/12.02)
    log_softmax/edge[float32,special:x=nan] @14436230: y wrong inf 0.857x 6 misplaced (odd=6 at=bde3 sum=104.73/-100.51/12.02)
- id: a-negative-axis-fails-an-internal
  reason: A negative axis fails an internal index check.
  version: 1.9.1
  cases:
    cumsum/edge[float32,attributes:axis=-1] @8f344b1d: call raised (error=edb26c)
    cumsum/edge[float32,attributes:axis=-2] @8b124b80: call raised (error=edb26c)
- id: a-norm-that-should-be-infinite
  reason: 'A norm that should be infinite can be NaN: the 1-norm of [inf, 1, 1] and the 2-norm of [inf, inf, inf] are.'
  version: 1.9.1
  cases:
    norm/all-axes[special:x=all-inf] @99fe0c0c: y wrong inf 0.5x 1 misplaced (nan=1 at=dff7)
    norm/all-axes[special:x=all-minus-inf] @7d968e96: y wrong inf 0.5x 1 misplaced (nan=1 at=dff7)
    norm/edge[float32,special:x=all-inf] @4d38c93c: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    norm/edge[float32,special:x=all-minus-inf] @ff13c677: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    norm/edge[float64,special:x=all-inf] @e1ab48b1: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    norm/edge[float64,special:x=all-minus-inf] @37ad4851: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    norm/order[ord=1,magnitudes:x=max] @0d31223a: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    norm/order[ord=1,special:x=-inf] @f1eebd47: y wrong inf 0.5x 1 misplaced (nan=1 at=d10d)
    norm/order[ord=1,special:x=all-inf] @be7eeb77: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    norm/order[ord=1,special:x=all-minus-inf] @773e6e25: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    norm/order[ord=1,special:x=inf] @c9938495: y wrong inf 0.5x 1 misplaced (nan=1 at=d10d)
    norm/outer-axis[float32,special:x=all-inf] @92673bdf: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    norm/outer-axis[float32,special:x=all-minus-inf] @3c06155a: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: a-variance-beyond-the-dtype-s
  reason: A variance beyond the dtype's range is NaN, not infinity, and near the maximum its gradient is NaN too.
  version: 1.9.1
  cases:
    var/all-axes[magnitudes:x=huge] @9ba06f8b: y wrong inf 0.5x 1 misplaced (nan=1 at=dff7)
    var/all-axes[magnitudes:x=max] @cb664e80: y wrong inf 0.5x 1 misplaced (nan=1 at=dff7), grad:x wrong inf 0.5x 33 misplaced (inf=33 at=62f4)
    var/edge[float16,magnitudes:x=huge] @4be70472: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    var/edge[float16,magnitudes:x=max] @e01f7311: y wrong inf 0.5x 4 misplaced (nan=4 at=b070), grad:x wrong inf 0.5x 28 misplaced (inf=28 at=f0a0)
    var/edge[float32,magnitudes:x=huge] @fc7950cf: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    var/edge[float32,magnitudes:x=max] @756b1df3: y wrong inf 0.5x 4 misplaced (nan=4 at=b070), grad:x wrong inf 0.5x 28 misplaced (inf=28 at=f0a0)
    var/edge[float64,magnitudes:x=huge] @8b6f50ba: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    var/edge[float64,magnitudes:x=max] @f9c59d48: y wrong inf 0.5x 4 misplaced (nan=4 at=b070), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
- id: along-an-axis-float32-terms-are
  reason: Along an axis, float32 terms are added one by one in float32, so over 20 million terms the rounding is biased or the sum stalls at 2**24, and the result is off by 0.4% to 14%.
  version: 1.9.1
  cases:
    cumsum/edge[float32,long:20000000] @330fdc42: y wrong 2.1e+06 125x
    norm/edge[float32,long:20000000] @330fdc42: y wrong 49.4 4.79x
- id: by-default-the-float16-sum-is
  reason: By default the float16 sum is accumulated in float16, and stops growing at 2048.
  version: 1.9.1
  cases:
    log_softmax/edge[float16,long:70000-positive-upstream] @ede353fc: y wrong 3.3 69.2x (off=70000 sum=246675.58/246677.38/2063.87), grad:x wrong 0.57 203x (off=70000 sum=220546.41/-220548.92/3072.32)
    log_softmax/edge[float16,long:70000] @6d50f180: y wrong 3.3 70.2x (off=70000 sum=248190.11/248192.12/2019.65), grad:x wrong 0.29 56.3x (off=70000 sum=170336.86/-170371.57/6464.03)
    norm/edge[float16,long:70000] @70e8c0c6: y wrong 157 197x (off=1 sum=5.13/-4.19/0.03), grad:x wrong 0.0146 28.4x (off=70000 sum=162458.57/-162461.23/6993.23)
    norm/long-outer-axis[float16] @5a17ba54: y wrong 13.9 59.4x (off=2 sum=6.28/-7.6/0.09)
    softmax/edge[float16,long:70000-positive-upstream] @ede353fc: grad:x wrong 0.000603 1.23x (off=4920 sum=0/0/56819.02)
    softmax/edge[float16,long:70000] @6d50f180: grad:x wrong 0.000748 1.53x (off=12851 sum=0/0/57466.02)
- id: each-tied-element-gets-the-whole
  reason: Each tied element gets the whole gradient, so the shares sum to more than one.
  link: https://github.com/apache/mxnet/issues/18563
  version: 1.9.1
  cases:
    max/all-axes[special:x=all-0] @d28dc550: grad:x wrong 1.09 1.3e+07x (off=33 sum=417.15/-412.84/0.02)
    max/all-axes[special:x=all-minus-0] @d7458b3a: grad:x wrong 1.09 1.3e+07x (off=33 sum=417.15/-412.84/0.02)
    max/edge[bfloat16,long:600] @7838abe6: grad:x wrong 0.513 29.8x (off=3 sum=7.19/-6.81/0.22)
    max/edge[bfloat16,magnitudes:x=max] @cabce598: grad:x wrong 0.385 14.9x (off=2 sum=5.14/-3.47/0.29)
    max/edge[bfloat16,structure:offset] @b2ee5969: grad:x wrong 0.586 15.2x (off=2 sum=4.8/-4.64/0.28)
    max/edge[bfloat16,structure:ties] @85d8f986: grad:x wrong 0.977 76.2x (off=16 sum=53.06/-24.14/0.8)
    max/edge[float16,long:70000] @70e8c0c6: grad:x wrong 0.749 1.08e+03x (off=37 sum=228.7/-228.36/0.09)
    max/edge[float16,structure:offset] @dd09648e: grad:x wrong 0.588 111x (off=2 sum=9.48/-9.17/0.06)
    max/edge[float16,structure:ties] @62464ac4: grad:x wrong 0.98 468x (off=16 sum=84.05/-37.43/0.14)
    max/edge[float32,special:x=all-0] @96490993: grad:x wrong 1.01 2.43e+06x (off=28 sum=344.01/-173.06/0.02)
    max/edge[float32,special:x=all-minus-0] @3a8746ed: grad:x wrong 1.01 2.43e+06x (off=28 sum=344.01/-173.06/0.02)
    max/edge[float32,structure:constant] @2a1fb7ae: grad:x wrong 1.01 2.43e+06x (off=28 sum=344.01/-173.06/0.02)
    max/edge[float32,structure:large-constant] @9cb02be9: grad:x wrong 1.01 2.43e+06x (off=28 sum=344.01/-173.06/0.02)
    max/edge[float32,structure:ties] @180f5f14: grad:x wrong 0.98 2.03e+06x (off=16 sum=203.82/-88.79/0.02)
    max/edge[float64,special:x=all-0] @329addd2: grad:x wrong 1.01 1.12e+15x (off=28 sum=905.28/-458.42/0.02)
    max/edge[float64,special:x=all-minus-0] @729e8a31: grad:x wrong 1.01 1.12e+15x (off=28 sum=905.28/-458.42/0.02)
    max/edge[float64,structure:constant] @94f8c675: grad:x wrong 1.01 1.12e+15x (off=28 sum=905.28/-458.42/0.02)
    max/edge[float64,structure:large-constant] @36fadd68: grad:x wrong 1.01 1.12e+15x (off=28 sum=905.28/-458.42/0.02)
    max/edge[float64,structure:ties] @77d03276: grad:x wrong 0.98 7.29e+14x (off=16 sum=538.59/-235.46/0.02)
    max/mxnet-18563 @c00ae23f: grad:x wrong 0.906 8.87e+05x (off=3 sum=39.71/-36.95/0.02)
    max/outer-axis[float32,special:x=all-0] @69e6708e: grad:x wrong 1.27 3.15e+06x (off=231 sum=2836.07/836.87/0.02)
    max/outer-axis[float32,special:x=all-minus-0] @87265104: grad:x wrong 1.27 3.15e+06x (off=231 sum=2836.07/836.87/0.02)
    min/all-axes[special:x=all-0] @d28dc550: grad:x wrong 0.688 1.57e+07x (off=33 sum=402.01/-397.86/0.02)
    min/all-axes[special:x=all-minus-0] @d7458b3a: grad:x wrong 0.688 1.57e+07x (off=33 sum=402.01/-397.86/0.02)
    min/edge[bfloat16,long:600] @7838abe6: grad:x wrong 1.07 74.4x (off=6 sum=21.42/-24.12/0.18)
    min/edge[bfloat16,structure:ties] @85d8f986: grad:x wrong 0.9 61x (off=15 sum=44.93/-5.19/0.82)
    min/edge[float16,long:70000] @70e8c0c6: grad:x wrong 1.24 1.45e+03x (off=34 sum=227.62/-232.88/0.07)
    min/edge[float16,structure:ties] @62464ac4: grad:x wrong 0.902 386x (off=15 sum=71.34/-7.64/0.15)
    min/edge[float32,special:x=all-0] @96490993: grad:x wrong 1.1 2.74e+06x (off=28 sum=339.81/4.2/0.02)
    min/edge[float32,special:x=all-minus-0] @3a8746ed: grad:x wrong 1.1 2.74e+06x (off=28 sum=339.81/4.2/0.02)
    min/edge[float32,structure:constant] @2a1fb7ae: grad:x wrong 1.1 2.74e+06x (off=28 sum=339.81/4.2/0.02)
    min/edge[float32,structure:large-constant] @9cb02be9: grad:x wrong 1.1 2.74e+06x (off=28 sum=339.81/4.2/0.02)
    min/edge[float32,structure:many-zeros] @ffd053ac: grad:x wrong 0.845 1.31e+06x (off=4 sum=42.21/49.9/0.02)
    min/edge[float32,structure:ties] @180f5f14: grad:x wrong 0.902 1.76e+06x (off=15 sum=173.96/-18/0.02)
    min/edge[float64,special:x=all-0] @329addd2: grad:x wrong 1.1 1.14e+15x (off=28 sum=901.07/16.12/0.02)
    min/edge[float64,special:x=all-minus-0] @729e8a31: grad:x wrong 1.1 1.14e+15x (off=28 sum=901.07/16.12/0.02)
    min/edge[float64,structure:constant] @94f8c675: grad:x wrong 1.1 1.14e+15x (off=28 sum=901.07/16.12/0.02)
    min/edge[float64,structure:large-constant] @36fadd68: grad:x wrong 1.1 1.14e+15x (off=28 sum=901.07/16.12/0.02)
    min/edge[float64,structure:many-zeros] @64e09ffc: grad:x wrong 0.845 7.03e+14x (off=4 sum=111.15/131.38/0.02)
    min/edge[float64,structure:ties] @77d03276: grad:x wrong 0.902 9.79e+14x (off=15 sum=464.77/-48.15/0.02)
    min/outer-axis[float32,special:x=all-0] @69e6708e: grad:x wrong 1.26 3.09e+06x (off=231 sum=2849.12/1326.42/0.02)
    min/outer-axis[float32,special:x=all-minus-0] @87265104: grad:x wrong 1.26 3.09e+06x (off=231 sum=2849.12/1326.42/0.02)
    norm/order[ord=inf,structure:constant] @100267cd: grad:x wrong 1.08 2.75e+06x (off=28 sum=342.76/164.27/0.02)
    norm/order[ord=inf,structure:large-constant] @cb68f951: grad:x wrong 1.08 2.75e+06x (off=28 sum=342.76/164.27/0.02)
    norm/order[ord=inf,structure:ties] @64e300d2: grad:x wrong 1.08 2.67e+06x (off=21 sum=246/115.23/0.02)
- id: in-bfloat16-a-sum-that-meets
  reason: In bfloat16 a sum that meets an infinity, or overflows on its way, is NaN.
  version: 1.9.1
  cases:
    mean/edge[bfloat16,magnitudes:x=max] @cabce598: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    mean/edge[bfloat16,special:x=-inf] @c2e57f3e: y wrong inf 0.5x 1 misplaced (nan=1 at=d10d)
    mean/edge[bfloat16,special:x=inf] @7353c8d6: y wrong inf 0.5x 1 misplaced (nan=1 at=d10d)
    sum/edge[bfloat16,magnitudes:x=max] @cabce598: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    sum/edge[bfloat16,special:x=-inf] @c2e57f3e: y wrong inf 0.5x 1 misplaced (nan=1 at=d10d)
    sum/edge[bfloat16,special:x=inf] @7353c8d6: y wrong inf 0.5x 1 misplaced (nan=1 at=d10d)
- id: in-bfloat16-nansum-does-not-skip
  reason: In bfloat16 nansum does not skip a NaN.
  version: 1.9.1
  cases:
    nansum/some-nan[bfloat16] @9cce42af: y wrong inf 0.5x 2 misplaced (nan=2 at=d4a0)
- id: in-bfloat16-the-extreme-beside-a
  reason: In bfloat16 the extreme beside a NaN is a number, and argmax may point to neither the NaN nor the largest number.
  version: 1.9.1
  cases:
    argmax/edge[bfloat16,special:x=nan] @ea80b839: y wrong 1 (off=1 sum=8.16/14.73/0.03)
    max/edge[bfloat16,special:x=nan] @f595c12a: y wrong inf 0.5x 1 misplaced (odd=1 at=d193 sum=9.3/16.79/0.03)
    min/edge[bfloat16,special:x=nan] @f595c12a: y wrong inf 0.5x 1 misplaced (odd=1 at=d193 sum=8.07/14.57/0.03)
- id: mxnet-numpy-var-and-std-have
  reason: mxnet.numpy.var and std have a gradient of zero, without a warning.
  version: 1.9.1
  cases:
    std/all-axes @52c572eb: grad:x wrong 0.0842 2.51e+05x (off=33 sum=264.8/33.65/0.06)
    std/all-axes-kept @ed349471: grad:x wrong 0.107 4.26e+05x (off=28 sum=250.44/16.14/0.03)
    std/all-axes[magnitudes:x=huge] @9ba06f8b: grad:x wrong 0.0842 2.78e+05x (off=33 sum=264.8/33.65/0.06)
    std/all-axes[magnitudes:x=max] @cb664e80: grad:x wrong 0.0436 1.8e+05x (off=33 sum=282.83/-74.64/0.03)
    std/all-axes[magnitudes:x=tiny] @700057c6: grad:x wrong 0.0842 2.78e+05x (off=33 sum=264.8/33.65/0.06)
    std/edge[float16,magnitudes:x=huge] @4be70472: grad:x wrong 0.383 98.8x (off=28 sum=94.77/-19.36/1.15)
    std/edge[float16,magnitudes:x=max] @e01f7311: grad:x wrong 0.368 58.3x (off=27 sum=60.96/-0.14/3.53)
    std/edge[float16,magnitudes:x=tiny] @bc826f12: grad:x wrong 0.383 98.8x (off=28 sum=94.77/-19.36/1.15)
    std/edge[float16,special:x=-inf] @e6f0ac27: grad:x wrong 0.383 98.8x (off=21 sum=71.14/-17.74/0.73)
    std/edge[float16,special:x=inf] @3496e20f: grad:x wrong 0.383 98.8x (off=21 sum=71.14/-17.74/0.73)
    std/edge[float16,special:x=nan] @1089999f: grad:x wrong 0.383 98.8x (off=21 sum=71.14/-17.74/0.73)
    std/edge[float16,structure:offset] @dd09648e: grad:x wrong 0.384 39x (off=27 sum=34.7/-3.15/10.73)
    std/edge[float16,structure:ties] @62464ac4: grad:x wrong 0.236 87.1x (off=28 sum=90.78/-1.09/1.13)
    std/edge[float16,tails:x~10] @53753b6f: grad:x wrong 0.383 98.8x (off=28 sum=94.77/-19.36/1.15)
    std/edge[float16] @77837f38: grad:x wrong 0.383 98.8x (off=28 sum=94.77/-19.36/1.15)
    std/edge[float32,attributes:axis=-1] @8f344b1d: grad:x wrong 0.383 4.03e+05x (off=28 sum=284.56/-55.34/0.02)
    std/edge[float32,attributes:axis=-2] @8b124b80: grad:x wrong 0.525 5.04e+05x (off=28 sum=283.17/-1.97/0.02)
    std/edge[float32,attributes:axis=0] @110d15d4: grad:x wrong 0.525 5.04e+05x (off=28 sum=283.17/-1.97/0.02)
    std/edge[float32,attributes:correction=-1] @bcea4a49: grad:x wrong 0.358 4.56e+05x (off=28 sum=282.7/-54.97/0.02)
    std/edge[float32,attributes:keepdims=true] @05f40919: grad:x wrong 0.383 4.03e+05x (off=28 sum=284.56/-55.34/0.02)
    std/edge[float32,degenerate:4-to-1] @945eb270: grad:x wrong 0.383 3.56e+05x (off=7 sum=70.78/-40.15/0.02)
    std/edge[float32,derivatives:second] @1689ec89: grad2:x wrong 0.683 3.21e+05x (off=28 sum=273.31/53.5/0.02), grad:x wrong 0.383 3.54e+05x (off=28 sum=284.56/-55.34/0.02)
    std/edge[float32,forward_mode:jvp] @c10265a3: grad2:x wrong 0.683 3.21e+05x (off=28 sum=273.31/53.5/0.02), grad:x wrong 0.383 3.54e+05x (off=28 sum=284.56/-55.34/0.02)
    std/edge[float32,lengths:4-to-128] @77e8af83: grad:x wrong 0.428 5.53e+05x (off=896 sum=8895.8/60.4/0.17)
    std/edge[float32,lengths:4-to-17] @26fbb27b: grad:x wrong 0.383 4.61e+05x (off=119 sum=1189.17/-46.47/0.03)
    std/edge[float32,lengths:4-to-257] @f182d50d: grad:x wrong 0.482 5.82e+05x (off=1799 sum=17902.63/-155.21/0.28)
    std/edge[float32,lengths:7-to-127] @3f3b44dc: grad:x wrong 0.0292 2.72e+05x (off=508 sum=3524.65/-172.89/2)
    std/edge[float32,lengths:7-to-128] @a013ada8: grad:x wrong 0.0291 2.75e+05x (off=512 sum=3551.76/-158.84/2.36)
    std/edge[float32,lengths:7-to-129] @d04755b3: grad:x wrong 0.029 2.91e+05x (off=516 sum=3579.78/-162.14/1.43)
    std/edge[float32,lengths:7-to-15] @1e3f95c7: grad:x wrong 0.217 4.03e+05x (off=60 sum=554.66/-31.85/0.05)
    std/edge[float32,lengths:7-to-16] @02c3cb7a: grad:x wrong 0.218 4.11e+05x (off=64 sum=593.8/-20.37/0.03)
    std/edge[float32,lengths:7-to-257] @f7983d7c: grad:x wrong 0.0161 1.73e+05x (off=1028 sum=6413.63/-149.46/6.34)
    std/edge[float32,lengths:7-to-2] @07644a4b: grad:x wrong 0.717 4.1e+05x (off=8 sum=96.51/-11.51/0.02)
    std/edge[float32,lengths:7-to-33] @6e66760f: grad:x wrong 0.0926 4.13e+05x (off=132 sum=1094.11/-83.29/0.11)
    std/edge[float32,lengths:7-to-63] @71c2089d: grad:x wrong 0.0619 2.08e+05x (off=252 sum=1899.98/31.92/0.52)
    std/edge[float32,lengths:7-to-64] @d09157a0: grad:x wrong 0.0615 3.34e+05x (off=256 sum=1929.61/43.53/1.31)
    std/edge[float32,lengths:7-to-65] @3b02c1b8: grad:x wrong 0.061 3.47e+05x (off=260 sum=1960.27/15.74/0.45)
    std/edge[float32,lengths:7-to-9] @65771095: grad:x wrong 0.255 3.76e+05x (off=36 sum=353.63/-32.97/0.02)
    std/edge[float32,magnitudes:x=huge] @fc7950cf: grad:x wrong 0.383 5.09e+05x (off=28 sum=284.56/-55.34/0.02)
    std/edge[float32,magnitudes:x=max] @756b1df3: grad:x wrong 0.368 2.54e+05x (off=28 sum=280.36/-8.8/0.03)
    std/edge[float32,magnitudes:x=tiny] @cb436878: grad:x wrong 0.383 5.09e+05x (off=28 sum=284.56/-55.34/0.02)
    std/edge[float32,ranks:5-leading] @cd0ab9ba: grad:x wrong 0.428 5.61e+05x (off=336 sum=3345.19/-184.01/0.05)
    std/edge[float32,ranks:5-trailing] @a23eb9fa: grad:x wrong 0.447 4.78e+05x (off=336 sum=3343.3/-105.63/0.09)
    std/edge[float32,special:x=-inf] @bf6fa774: grad:x wrong 0.383 4.03e+05x (off=21 sum=213.83/-54.85/0.02)
    std/edge[float32,special:x=inf] @51060e07: grad:x wrong 0.383 4.03e+05x (off=21 sum=213.83/-54.85/0.02)
    std/edge[float32,special:x=nan-first] @1a0e7317: grad:x wrong 0.259 3.85e+05x (off=21 sum=213.78/-15.19/0.02)
    std/edge[float32,special:x=nan-last] @0251e2e3: grad:x wrong 0.383 4.03e+05x (off=21 sum=219.92/-45.91/0.02)
    std/edge[float32,special:x=nan] @3df49c6f: grad:x wrong 0.383 4.03e+05x (off=21 sum=213.83/-54.85/0.02)
    std/edge[float32,structure:many-zeros] @ffd053ac: grad2:x wrong 0.92 3.53e+05x (off=28 sum=276.35/57.66/0.02), grad:x wrong 0.453 4.57e+05x (off=28 sum=277.78/-92.76/0.02)
    std/edge[float32,structure:offset] @e1116a0e: grad:x wrong 0.383 287x (off=28 sum=92.33/-16.61/1.75)
    std/edge[float32,structure:one-zero] @a397e4d4: grad2:x wrong 0.683 3.21e+05x (off=28 sum=275.41/53.26/0.02), grad:x wrong 0.383 3.54e+05x (off=28 sum=283.02/-77.45/0.02)
    std/edge[float32,structure:ties] @180f5f14: grad:x wrong 0.236 3.43e+05x (off=28 sum=292.31/-14.57/0.02)
    std/edge[float32,tails:x~0.0001] @ff7e2bdc: grad:x wrong 0.383 3.86e+05x (off=28 sum=284.56/-55.34/0.02)
    std/edge[float32,tails:x~1000] @fd871297: grad:x wrong 0.383 4.02e+05x (off=28 sum=284.56/-55.34/0.02)
    std/edge[float32,tails:x~10] @ca7dcfb9: grad:x wrong 0.383 3.96e+05x (off=28 sum=284.56/-55.34/0.02)
    std/edge[float32,tails:x~45] @e3290ca2: grad:x wrong 0.383 4.15e+05x (off=28 sum=284.56/-55.34/0.02)
    std/edge[float32] @f8bb0565: grad:x wrong 0.383 4.03e+05x (off=28 sum=284.56/-55.34/0.02)
    std/edge[float64,derivatives:second] @ee7d19e6: grad2:x wrong 0.683 1.86e+14x (off=28 sum=834.56/174.02/0.02), grad:x wrong 0.383 2.6e+14x (off=28 sum=845.82/-166.68/0.02)
    std/edge[float64,magnitudes:x=huge] @8b6f50ba: grad:x wrong 0.383 2.83e+14x (off=28 sum=845.82/-166.68/0.02)
    std/edge[float64,magnitudes:x=max] @f9c59d48: grad:x wrong 0.368 1.36e+14x (off=28 sum=841.61/-13.92/0.02)
    std/edge[float64,magnitudes:x=tiny] @2c412644: grad:x wrong 0.383 2.66e+14x (off=28 sum=845.82/-166.68/0.02)
    std/edge[float64,special:x=-inf] @ea41318d: grad:x wrong 0.383 2.22e+14x (off=21 sum=632.6/-170.78/0.02)
    std/edge[float64,special:x=inf] @4d0740e1: grad:x wrong 0.383 2.22e+14x (off=21 sum=632.6/-170.78/0.02)
    std/edge[float64,special:x=nan-first] @946e7f5f: grad:x wrong 0.259 2.19e+14x (off=21 sum=638.26/-43.57/0.02)
    std/edge[float64,special:x=nan-last] @6c6d335d: grad:x wrong 0.383 2.22e+14x (off=21 sum=647.4/-136.61/0.02)
    std/edge[float64,special:x=nan] @2c50debb: grad:x wrong 0.383 2.22e+14x (off=21 sum=632.6/-170.78/0.02)
    std/edge[float64,structure:many-zeros] @64e09ffc: grad2:x wrong 0.92 2.17e+14x (off=28 sum=837.61/166.14/0.02), grad:x wrong 0.453 2.29e+14x (off=28 sum=839.05/-299.38/0.02)
    std/edge[float64,structure:offset] @60694c97: grad:x wrong 0.383 1.68e+06x (off=28 sum=329.64/-63.38/0.02)
    std/edge[float64,structure:one-zero] @77b643cc: grad2:x wrong 0.683 1.7e+14x (off=28 sum=836.67/173.77/0.02), grad:x wrong 0.383 2.53e+14x (off=28 sum=844.28/-250.18/0.02)
    std/edge[float64,structure:ties] @77d03276: grad:x wrong 0.236 1.83e+14x (off=28 sum=853.58/-44.43/0.02)
    std/edge[float64,tails:x~0.0001] @7edc1b16: grad:x wrong 0.383 2.02e+14x (off=28 sum=845.82/-166.68/0.02)
    std/edge[float64,tails:x~1000] @e8440382: grad:x wrong 0.383 3.05e+14x (off=28 sum=845.82/-166.68/0.02)
    std/edge[float64,tails:x~10] @79ed321b: grad:x wrong 0.383 2.29e+14x (off=28 sum=845.82/-166.68/0.02)
    std/edge[float64,tails:x~45] @abf597ec: grad:x wrong 0.383 2.13e+14x (off=28 sum=845.82/-166.68/0.02)
    std/edge[float64] @20281638: grad:x wrong 0.383 2.22e+14x (off=28 sum=845.82/-166.68/0.02)
    std/flattened @3d2fed92: grad:x wrong 0.0343 3.42e+05x (off=42 sum=324.2/-35.21/0.06)
    std/ordinary @f8bb0565: grad:x wrong 0.354 4.08e+05x (off=28 sum=281.01/-12.36/0.02)
    std/outer-axis[float16,special:x=-inf] @8999ae3b: grad:x wrong 0.416 110x (off=223 sum=730.91/-27.6/11.67)
    std/outer-axis[float16,special:x=inf] @9e340b93: grad:x wrong 0.416 110x (off=223 sum=730.91/-27.6/11.67)
    std/outer-axis[float16,special:x=nan] @3094ff14: grad:x wrong 0.416 110x (off=223 sum=730.91/-27.6/11.67)
    std/outer-axis[float16] @1d30b9cf: grad:x wrong 0.416 110x (off=230 sum=751.87/-18.62/12.13)
    std/outer-axis[float32,special:x=-inf] @4569681b: grad:x wrong 0.417 5.14e+05x (off=224 sum=2237.89/-90.78/0.05)
    std/outer-axis[float32,special:x=inf] @bda8d3d9: grad:x wrong 0.417 5.14e+05x (off=224 sum=2237.89/-90.78/0.05)
    std/outer-axis[float32,special:x=nan-first] @3fc540dc: grad:x wrong 0.417 4.42e+05x (off=224 sum=2230.54/-60.3/0.05)
    std/outer-axis[float32,special:x=nan-last] @451b22d7: grad:x wrong 0.417 5.14e+05x (off=224 sum=2227.97/-59.69/0.05)
    std/outer-axis[float32,special:x=nan] @f3b8148f: grad:x wrong 0.417 5.14e+05x (off=224 sum=2237.89/-90.78/0.05)
    std/outer-axis[float32] @f1d28ddb: grad:x wrong 0.417 5.14e+05x (off=231 sum=2303.64/-68.92/0.05)
    std/several-axes[axis=-1x1,keepdims=false] @37cb327b: grad:x wrong 0.141 3.3e+05x (off=42 sum=372.28/-5.54/0.04)
    std/several-axes[axis=-1x1,keepdims=true] @3444d08e: grad:x wrong 0.141 3.3e+05x (off=42 sum=372.28/-5.54/0.04)
    std/several-axes[axis=0x2,keepdims=false] @4362c237: grad:x wrong 0.411 4.06e+05x (off=42 sum=423.7/57.98/0.03)
    std/several-axes[axis=0x2,keepdims=true] @347d0a5d: grad:x wrong 0.411 4.06e+05x (off=42 sum=423.7/57.98/0.03)
    std/torch-197089 @e8177c90: grad:x wrong 0.479 4.71e+05x (off=4 sum=45.65/3.54/0.02)
    std/unbiased[float32,degenerate:4-to-1] @069d3885: grad:x wrong 0.294 4.58e+05x (off=7 sum=67.03/-1.18/0.02)
    std/unbiased[float32,derivatives:second] @fe741f91: grad2:x wrong 0.722 4.07e+05x (off=28 sum=282.4/-26.79/0.05), grad:x wrong 0.416 4.27e+05x (off=28 sum=284.99/19.93/0.02)
    std/unbiased[float32] @3681dd24: grad:x wrong 0.416 4.96e+05x (off=28 sum=284.99/19.93/0.02)
    std/unbiased[float64,derivatives:second] @db3e0708: grad2:x wrong 0.722 2.18e+14x (off=28 sum=843.68/-106.52/0.02), grad:x wrong 0.416 2.5e+14x (off=28 sum=846.26/57.76/0.02)
    std/unbiased[float64] @0f116e55: grad:x wrong 0.416 2.12e+14x (off=28 sum=846.26/57.76/0.02)
    var/edge[float32,attributes:correction=-1] @bcea4a49: grad:x wrong 0.673 4.11e+05x (off=28 sum=290.31/-7.66/0.02)
    var/unbiased[float32,degenerate:4-to-1] @069d3885: grad:x wrong 0.952 3.94e+05x (off=7 sum=77.67/24.33/0.02)
    var/unbiased[float32,derivatives:second] @fe741f91: grad2:x wrong 0.646 4.14e+05x (off=28 sum=306.81/65.08/0.02), grad:x wrong 0.952 4.58e+05x (off=28 sum=295.92/24.54/0.03)
    var/unbiased[float32] @3681dd24: grad:x wrong 0.952 4.07e+05x (off=28 sum=295.77/24.47/0.03)
    var/unbiased[float64,derivatives:second] @db3e0708: grad2:x wrong 0.646 2.84e+14x (off=28 sum=868.15/194.39/0.02), grad:x wrong 0.952 2.65e+14x (off=28 sum=857.32/86.91/0.02)
    var/unbiased[float64] @0f116e55: grad:x wrong 0.952 2.59e+14x (off=28 sum=857.32/86.67/0.02)
- id: nansum-of-a-tensor-without-elements
  reason: nansum of a tensor without elements raises.
  version: 1.9.1
  cases:
    nansum/edge[degenerate:4-to-0] @77df3e99: call raised (error=e3588b)
    nansum/edge[degenerate:7-to-0] @6349cf8d: call raised (error=e3588b)
- id: the-compensated-sum-turns-an-infinity
  reason: The compensated sum turns an infinity into NaN.
  version: 1.9.1
  cases:
    nansum/edge[special:x=-inf] @bf6fa774: y wrong inf 0.5x 1 misplaced (nan=1 at=d10d)
    nansum/edge[special:x=all-inf] @4d38c93c: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    nansum/edge[special:x=all-minus-inf] @ff13c677: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    nansum/edge[special:x=inf] @51060e07: y wrong inf 0.5x 1 misplaced (nan=1 at=d10d)
- id: the-correction-is-a-32-bit
  reason: The correction is a 32-bit integer, and a larger one is refused.
  version: 1.9.1
  cases:
    std/edge[float32,attributes:correction=max] @2d376036: call raised (error=078ab9)
    var/edge[float32,attributes:correction=max] @2d376036: call raised (error=4fce00)
- id: the-count-of-a-float16-mean
  reason: The count of a float16 mean overflows above 65,504 elements, so the mean is 0.
  version: 1.9.1
  cases:
    mean/edge[float16,long:70000] @70e8c0c6: y wrong 0.75 216x (off=1 sum=5.23/-4.28/0.03)
    mean/tensorflow-115732 @61b005e5: y wrong 0.5 201x (off=1 sum=5.15/-4.21/0.03)
    std/edge[float16,long:70000] @70e8c0c6: y wrong 0.145 135x (off=1 sum=4.71/-3.85/0.03)
    var/edge[float16,long:70000] @70e8c0c6: y wrong 0.0208 36.2x (off=1 sum=3.24/-2.65/0.08)
- id: the-float32-kernel-s-logarithm-is
  reason: 'The float32 kernel''s logarithm is off by about 1e-6: the log-probability of a row''s only class is +1.4e-6.'
  version: 1.9.1
  depends_on: cpu
  cases:
    log_softmax/edge[float32,degenerate:7-to-1] @21cf1e32: y imprecise 1.43e-06 7.61e+30x (off=4 sum=0/0/4.02), grad:x imprecise 1.46e-06 7.77e+30x (off=4 sum=0/0/3.02)
    log_softmax/edge[float32,degenerate:all-1] @7c0fe688: y imprecise 1.43e-06 7.61e+30x (off=1 sum=0/0/1.02), grad:x imprecise 1.46e-06 7.77e+30x (off=1 sum=0/0/1.02)
    log_softmax/edge[float32,lengths:4-to-128] @8b15028c: y imprecise 3.55e-06 1.34x (off=9 sum=0/0/301.02)
    log_softmax/edge[float32,lengths:4-to-17] @e3e57d9a: y imprecise 3.53e-06 1.15x (off=1 sum=0/0/37.02), grad:x imprecise 5.36e-06 1.09x (off=1 sum=0/0/11.02)
    log_softmax/edge[float32,lengths:4-to-257] @ea3b1cb1: y imprecise 3.7e-06 1.55x (off=34 sum=0/0/536.02)
    log_softmax/edge[float32,lengths:7-to-2] @e23c9ea8: y imprecise 3.3e-06 1.55x (off=4 sum=0/0/8.02), grad:x imprecise 2.72e-06 1.07x (off=2 sum=0/0/3.02)
    log_softmax/edge[float32,tails:x~10] @f22bd249: y imprecise 3.42e-06 1.36x (off=1 sum=0/0/4.02)
    log_softmax/paddle-69859 @3f0d2395: y imprecise 1.43e-06 1.49x (off=1 sum=0/0/1.02)
- id: the-gradient-is-the-product-divided
  reason: The gradient is the product divided by each factor, so it is 0 or infinite where the product alone underflows or overflows.
  version: 1.9.1
  cases:
    prod/partial-product-out-of-range @bbfad50e: grad:x wrong 2.83e-30 4.44e+05x (off=2)
- id: the-gradient-is-the-product-divided-2
  reason: The gradient is the product divided by each factor, so it is NaN at a factor of 0.
  version: 1.9.1
  cases:
    prod/all-axes[special:x=all-0] @d28dc550: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    prod/all-axes[special:x=all-minus-0] @d7458b3a: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    prod/edge[float32,special:x=all-0] @96490993: grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    prod/edge[float32,special:x=all-minus-0] @3a8746ed: grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    prod/edge[float32,structure:many-zeros] @ffd053ac: grad:x wrong inf 0.5x 7 misplaced (nan=7 at=f4c9)
    prod/edge[float32,structure:one-zero] @a397e4d4: grad:x wrong inf 0.5x 1 misplaced (nan=1 at=a8ee)
    prod/edge[float64,special:x=all-0] @329addd2: grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    prod/edge[float64,special:x=all-minus-0] @729e8a31: grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    prod/edge[float64,structure:many-zeros] @64e09ffc: grad:x wrong inf 0.5x 7 misplaced (nan=7 at=f4c9)
    prod/edge[float64,structure:one-zero] @77b643cc: grad:x wrong inf 0.5x 1 misplaced (nan=1 at=a8ee)
    prod/outer-axis[float32,special:x=all-0] @69e6708e: grad:x wrong inf 0.5x 231 misplaced (nan=231 at=c186)
    prod/outer-axis[float32,special:x=all-minus-0] @87265104: grad:x wrong inf 0.5x 231 misplaced (nan=231 at=c186)
- id: the-norm-of-order-3-of
  reason: The norm of order 3 of several infinities is NaN instead of infinite.
  version: 1.9.1
  cases:
    norm/order[ord=3,special:x=all-inf] @f4cb429d: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    norm/order[ord=3,special:x=all-minus-inf] @4b7288fe: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
- id: the-running-sum-is-kept-in
  reason: The running sum is kept in float16, and stops growing at 2048.
  version: 1.9.1
  cases:
    cumsum/edge[float16,long:70000-positive-upstream] @b04905c2: y wrong 5.05e+04 243x (off=69259 sum=315721.1/-309941.3/1946.32), grad:x wrong 7.48e+04 240x (off=69305 sum=308824.78/-305072.02/2161.81)
    cumsum/edge[float16,long:70000] @70e8c0c6: y wrong 5.05e+04 244x (off=69271 sum=316202.78/-310406.23/1943.33), grad:x wrong 20.7 9x (off=55976 sum=35379.58/-35380.67/38467.39)
    cumsum/long-outer-axis[float16] @5a17ba54: y wrong 2.47e+03 139x (off=9764 sum=28897.06/-17902.44/2101.83)
- id: the-sum-is-accumulated-in-bfloat16
  reason: The sum is accumulated in bfloat16 itself, so it loses digits at once and stops growing at 256.
  version: 1.9.1
  cases:
    cumsum/edge[bfloat16,long:600-positive-upstream] @a737deb0: y wrong 318 21.9x (off=564 sum=922.19/-920.31/167.87), grad:x wrong 426 19.1x (off=572 sum=857.67/-857.7/174.33)
    cumsum/edge[bfloat16,long:600] @7838abe6: y wrong 318 21.9x (off=564 sum=922.19/-920.31/167.87), grad:x wrong 14 6.01x (off=314 sum=109.27/-109.38/391.03)
    cumsum/long-outer-axis[bfloat16] @f8708642: y wrong 4.35e+03 30.6x (off=11942 sum=30687.44/-30685.85/1078.23)
    cumsum/tensorflow-115731 @e95997b7: y wrong 256 15.5x (off=248 sum=360.72/-359.95/74.07), grad:x wrong 4.34 5.41x (off=439 sum=221.58/222.23/330.27)
    norm/edge[bfloat16,long:600] @7838abe6: y wrong 7.58 12.3x (off=1 sum=2.03/-1.66/0.18), grad:x wrong 0.0301 14.2x (off=600 sum=851.32/-847.67/146.78)
    norm/long-outer-axis[bfloat16] @f8708642: y wrong 47.1 25.2x (off=2 sum=4.69/-5.68/0.18)
- id: the-sum-is-formed-before-the
  reason: The sum is formed before the division, and overflows although the mean is within range.
  version: 1.9.1
  cases:
    mean/all-axes[magnitudes:x=max] @cb664e80: y wrong inf 0.5x 1 misplaced (inf=1 at=d814)
    mean/edge[float16,magnitudes:x=max] @e01f7311: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6)
    mean/edge[float32,magnitudes:x=max] @756b1df3: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6)
    mean/edge[float64,magnitudes:x=max] @f9c59d48: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6)
    mean/onnxruntime-32576 @b1af733a: y wrong inf 0.5x 1 misplaced (inf=1 at=d814)
- id: the-sum-of-bool-is-bool
  reason: The sum of bool is bool, not a count.
  version: 1.9.1
  cases:
    sum/truths @f6426edd: y wrong 6 (cause=dtype dtype=bool shape=3 off=3 sum=103.96/-96.74/0.02)
- id: the-variance-is-formed-without-scaling
  reason: The variance is formed without scaling, so it overflows or underflows, and a finite standard deviation comes out as 0 or NaN.
  version: 1.9.1
  cases:
    std/all-axes[magnitudes:x=huge] @9ba06f8b: y wrong inf 0.5x 1 misplaced (nan=1 at=dff7)
    std/all-axes[magnitudes:x=max] @cb664e80: y wrong inf 0.5x 1 misplaced (nan=1 at=dff7)
    std/all-axes[magnitudes:x=tiny] @700057c6: y wrong 8.56e-26 2.97e+05x (off=1)
    std/edge[float16,magnitudes:x=huge] @4be70472: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    std/edge[float16,magnitudes:x=max] @e01f7311: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    std/edge[float32,magnitudes:x=huge] @fc7950cf: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    std/edge[float32,magnitudes:x=max] @756b1df3: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    std/edge[float32,magnitudes:x=tiny] @cb436878: y wrong 1.06e-25 5.78e+05x (off=4)
    std/edge[float64,magnitudes:x=huge] @8b6f50ba: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    std/edge[float64,magnitudes:x=max] @f9c59d48: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    std/edge[float64,magnitudes:x=tiny] @2c412644: y wrong 1.04e-164 3.73e+10x (off=4)
    std/torch-197089 @e8177c90: y wrong 2.99e-30 5.3e+05x (off=1)
- id: with-numpy-s-shape-semantics-reducing
  reason: With NumPy's shape semantics, reducing a matrix with an empty axis fails an internal shape check; if the result is empty too, the error surfaces only at waitall or in a later operator.
  version: 1.9.1
  cases:
    mean/edge[float32,degenerate:4-to-0] @77df3e99: call raised (error=e3588b)
    norm/edge[float32,degenerate:4-to-0] @77df3e99: call raised (error=e3588b)
    norm/edge[float32,degenerate:7-to-0] @6349cf8d: call raised (error=e3588b)
    prod/edge[float32,degenerate:4-to-0] @77df3e99: call raised (error=e3588b)
    prod/edge[float32,degenerate:7-to-0] @6349cf8d: call raised (error=e3588b)
    std/edge[float32,degenerate:4-to-0] @77df3e99: call raised (error=e3588b)
    std/unbiased[float32,degenerate:4-to-0] @20b77c3e: call raised (error=e3588b)
    sum/edge[float32,degenerate:4-to-0] @77df3e99: call raised (error=e3588b)
    sum/edge[float32,degenerate:7-to-0] @6349cf8d: call raised (error=e3588b)
    var/edge[float32,degenerate:4-to-0] @77df3e99: call raised (error=e3588b)
    var/unbiased[float32,degenerate:4-to-0] @20b77c3e: call raised (error=e3588b)
marginal:
  log_softmax/edge[float32,attributes:axis=1] @f8bb0565: y pass 3.53e-06 0.857x
  log_softmax/edge[float32,degenerate:4-to-1] @2c5a1b88: y pass 3.53e-06 0.954x
  log_softmax/edge[float32,derivatives:second] @a5db6d66: y pass 3.53e-06 0.811x
  log_softmax/edge[float32,forward_mode:jvp] @65beceb6: y pass 3.53e-06 0.811x
  log_softmax/edge[float32,layouts:upstream=expanded] @904ed9be: y pass 3.53e-06 0.857x
  log_softmax/edge[float32,layouts:upstream=strided] @14acd3b2: y pass 3.53e-06 0.857x
  log_softmax/edge[float32,lengths:7-to-15] @eef0fbe1: y pass 3.08e-06 0.506x
  log_softmax/edge[float32,lengths:7-to-16] @ee161fc7: y pass 3.28e-06 0.518x
  log_softmax/edge[float32,lengths:7-to-9] @2d5aaf49: y pass 3.41e-06 0.782x, grad:x pass 5.2e-06 0.7x
  log_softmax/edge[float32,magnitudes:x=huge] @f306ac62: y pass 2.31e+18 0.646x
  log_softmax/edge[float32,magnitudes:x=max] @a4654947: y pass 1.43e-06 0.646x
  log_softmax/edge[float32,special:x=-inf] @2d7c8c30: y pass 3.53e-06 0.857x
  log_softmax/edge[float32,special:x=inf] @b53d1aad: y pass 3.53e-06 0.857x
  log_softmax/edge[float32,structure:one-zero] @9c6c4560: y pass 3.53e-06 0.811x
  log_softmax/edge[float32,structure:ties] @39615f74: y pass 3.04e-06 0.912x, grad:x pass 1.72e-06 0.875x
  log_softmax/edge[float32,tails:x~1000] @6473e17a: y pass 0.000122 0.646x
  log_softmax/edge[float32,tails:x~45] @3248640c: y pass 5.72e-06 0.637x
  log_softmax/edge[float32] @cda2e1c3: y pass 3.53e-06 0.857x
  log_softmax/ordinary @cda2e1c3: y pass 2.36e-06 0.935x
  log_softmax/paddle-69859 @3f0d2395: grad:x pass 2.03e-06 0.636x
  mean/long-outer-axis[bfloat16] @f8708642: y pass 0.0188 0.798x
  softmax/edge[float16,long:70000-positive-upstream] @ede353fc: y pass 0.00047 0.963x
  softmax/edge[float16,long:70000] @6d50f180: y pass 0.00047 0.963x
  sum/long-outer-axis[bfloat16] @f8708642: y pass 123 0.864x
capabilities:
  argmax:
    lacks: b77dfa
    output: axis bfloat16 empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 int32 int64 int8 keepdims=True rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  argmin:
    lacks: b77dfa
    output: axis bfloat16 empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 int32 int64 int8 keepdims=True rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  cumsum:
    grad: axis bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 rank=5
    grad2: axis by=x float32 float64 forward_mode=true rank=2
    output: axis bfloat16 bool by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true int32 int64 int8 into=new into=x layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  log_softmax:
    grad: axis bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=2 rank=3 rank=5
    lacks: 99982d
    output: axis bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=2 rank=3 rank=5
  max:
    grad: axis bfloat16 by=x float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true keepdims=True rank=0 rank=1 rank=2 rank=3 rank=5
    lacks: d0af72
    output: axis bfloat16 bool by=x float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true int32 int64 int8 into=new keepdims=True layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  mean:
    grad: axis bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true keepdims=True rank=0 rank=1 rank=2 rank=3 rank=5
    grad2: axis by=x float32 float64 forward_mode=true rank=2
    output: axis bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new keepdims=True layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5
  min:
    grad: axis bfloat16 by=x float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true keepdims=True rank=0 rank=1 rank=2 rank=3 rank=5
    lacks: ba453b
    output: axis bfloat16 by=x float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true int32 int64 int8 into=new keepdims=True layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  nansum:
    grad output: axis bfloat16 by=x float16 float32 float64 forward_mode=true keepdims=True rank=2
    lacks: 31cd6a
  norm:
    grad: axis bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true keepdims=True ord rank=0 rank=1 rank=2 rank=3 rank=5
    lacks: 07d3f6 6d39bf c124eb d29ec2
    output: axis bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new keepdims=True layout=expanded layout=strided ord rank=0 rank=1 rank=2 rank=3 rank=5
  prod:
    grad: axis bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true keepdims=True rank=0 rank=1 rank=2 rank=3 rank=5
    lacks: a5b763
    output: axis bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true int32 int64 int8 into=new keepdims=True layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  softmax:
    grad: axis bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=2 rank=3 rank=5
    lacks: 2d9659
    output: axis bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=2 rank=3 rank=5
  std:
    grad: axis by=x correction empty float16 float32 float64 forward_mode=true keepdims=True rank=0 rank=1 rank=2 rank=3 rank=5
    grad2: axis by=x correction float32 float64 forward_mode=true rank=2
    lacks: b77dfa
    output: axis by=x correction empty float16 float32 float64 forward_mode=true keepdims=True layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5
  sum:
    grad: axis bfloat16 by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true keepdims=True rank=0 rank=1 rank=2 rank=3 rank=5
    grad2: axis by=x float32 float64 forward_mode=true rank=2
    output: axis bfloat16 bool by=x empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true int32 int64 int8 into=new keepdims=True layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  var:
    grad: axis by=x correction empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true keepdims=True rank=0 rank=1 rank=2 rank=3 rank=5
    grad2: axis by=x correction float32 float64 rank=2
    lacks: 200a48 b77dfa
    output: axis by=x correction empty float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true keepdims=True layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5
passed:
  argmax/all-axes:
    call: 3246b269
    y: |
      206cec76 488d6f18
      5b271a16 6a55cf8b 82e8fb74 8ff90626 a65c5cb6 ac31e77c b264e524 b3aba558
      dc4007e3 ea4b5dbd f0150615 fc66623a fc73c4e1
  argmax/all-axes-kept:
    y: b5079814
  argmax/edge:
    call: 478bcffd 700781cf f0b1137b
    y: |
      022db252 0a91e286 10049972 12b2c107 199596ef 19c5d4db 20e5c5a6 2464da24 250f740c 27875d68
      2abca249 2ba8d38d 2c049f69 32693f36 32e1b992 330fdc42 3352949a 34730ebd 35812dd8
      38fe831a 3a3333b0
      3d967195 46dcba95 48c43f75 48d33391 4a3e8548
      4f8ec4d2 5035a057 5b521873 621dcc01 6643eded 68d135c7 69427b0c 6ca6dde5 6de8a218
      71190ef4 712d5829 714be44c 7621a8fb 76cf1e9e 77d46a03 78440823 78a421d3 792963c4 79bdffe3 803db155 8048338f 8171a4ae 82826a35 860c5a1f 86e207c1 8dc4d10c 902bc1f2 92987035 975091bf 98218b4c 9843335d 98b7a869 99fa9ff2 9c8891c5 a08d5503 a16eaf9d a9a35ca6 ae465d0c af452d79 b1b77541 b405ebd3 b84ce1b5 b883a055 be16d684 bed7196e bf0c386b c286b050
      c5e3d4c6 c60ecc2d c8d125ff c95ae700
      ce458412 d55458af de00db1f de1f308c e08c639e e0fc5ef4 e4076799 e540a46e e5f0ffc7 e684c6d2 eaafe3f9 ee35404a efe0d684 efe30a10
      f6bc3570
      f7b8bfca f8325d5d fbb6f486 fbd874bd fcc00791 fe76f3d2 fe92d1d9
  argmax/flattened:
    y: 3f127364
  argmax/one-sign:
    y: 241d3141 5ba42947
  argmax/ordinary:
    y: 38fe831a
  argmax/outer-axis:
    y: |
      1e681615 2fdf3dfe 36d55fb6 39af854f 3a523c5e 4f52e072 651bd485 694448f5 7c5a5d0d 8302570b 97e9bfea 996206c5 9eb0c8e9 af6c24d5 bd1fcee4 e89964d1
  argmax/scalar:
    y: b05fa79b
  argmax/whole-numbers:
    y: 7d09999a 8094b4b0 c45649a4 e01c4f17
  argmin/all-axes:
    call: 3246b269
    y: |
      206cec76 488d6f18
      5b271a16 6a55cf8b 82e8fb74 8ff90626 a65c5cb6 ac31e77c b264e524 b3aba558
      dc4007e3 ea4b5dbd f0150615 fc66623a fc73c4e1
  argmin/all-axes-kept:
    y: b5079814
  argmin/edge:
    call: 478bcffd 700781cf f0b1137b
    y: |
      022db252 0a91e286 10049972 12b2c107 199596ef 19c5d4db 20e5c5a6 2464da24 250f740c 27875d68
      2abca249 2ba8d38d 2c049f69 32693f36 32e1b992 330fdc42 3352949a 34730ebd 35812dd8
      38fe831a 3a3333b0
      3d967195 46dcba95 48c43f75 48d33391 4a3e8548
      4f8ec4d2 5035a057 5b521873 621dcc01 6643eded 68d135c7 69427b0c 6ca6dde5 6de8a218
      71190ef4 712d5829 714be44c 7621a8fb 76cf1e9e 77d46a03 78440823 78a421d3 792963c4 79bdffe3 803db155 8048338f 8171a4ae 82826a35 860c5a1f 86e207c1 8dc4d10c 902bc1f2 92987035 975091bf 98218b4c 9843335d 98b7a869 99fa9ff2 9c8891c5 a08d5503 a16eaf9d a9a35ca6 ae465d0c af452d79 b1b77541 b405ebd3 b84ce1b5 b883a055 be16d684 bed7196e bf0c386b c286b050
      c5e3d4c6 c60ecc2d c8d125ff c95ae700
      ce458412 d55458af de00db1f de1f308c e08c639e e0fc5ef4 e4076799 e540a46e e5f0ffc7 e684c6d2 ea80b839 eaafe3f9 ee35404a efe0d684 efe30a10
      f6bc3570
      f7b8bfca f8325d5d fbb6f486 fbd874bd fcc00791 fe76f3d2 fe92d1d9
  argmin/flattened:
    y: 3f127364
  argmin/one-sign:
    y: 241d3141 5ba42947
  argmin/ordinary:
    y: 38fe831a
  argmin/outer-axis:
    y: |
      1e681615 2fdf3dfe 36d55fb6 39af854f 3a523c5e 4f52e072 651bd485 694448f5 7c5a5d0d 8302570b 97e9bfea 996206c5 9eb0c8e9 af6c24d5 bd1fcee4 e89964d1
  argmin/scalar:
    y: b05fa79b
  argmin/whole-numbers:
    y: 7d09999a 8094b4b0 c45649a4 e01c4f17
  cumsum/all-axes:
    grad:x y: |
      52c572eb 6e25dbd7 700057c6 7726df8e 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  cumsum/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x y: 1689ec89 64e09ffc 77b643cc a397e4d4 c10265a3 ee7d19e6 ffd053ac
    grad:x y: |
      0251e2e3 02c3cb7a 063832ba 07644a4b 1089999f 110d15d4 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 508d193d 51060e07 53753b6f 57ac7dc1 5c868043 60694c97 62464ac4 6349cf8d 65771095 65a9d3fa 6a2485a1 6c6d335d 6e66760f 71c2089d 725680fb 729e8a31 7353c8d6 75029119 756b1df3 77837f38
      77d03276 77df3e99 77e8af83 79ed321b 7edc1b16 85d8f986 8b6f50ba 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 a013ada8
      a23eb9fa aa9a51d8
      abf597ec aede6f24 b2ee5969 bc826f12 bdd883ea bf6fa774 c2e57f3e ca7dcfb9 cabce598
      cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e01f7311 e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d f182d50d f595c12a f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc
    y: 282c2589 56163c03 6443ad83 9f741fbe
  cumsum/flattened:
    grad:x y: 3d2fed92
  cumsum/ordinary:
    grad:x y: f8bb0565
  cumsum/outer-axis:
    grad:x y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  cumsum/scalar:
    grad:x y: 05e6d107
  cumsum/truths:
    y: f6426edd
  cumsum/whole-numbers:
    y: 7d09999a 8094b4b0 c45649a4 e01c4f17
  log_softmax/edge:
    call: 700781cf f0b1137b
    grad:x: 14436230 4e21f820 ae52983a f22bd249
    grad:x y: |
      110d15d4 12595d73 15a83d80
      19e616a5 242812de 26ef368b 29504499 2bd182f1 2c5a1b88
      2d5aaf49 2d7c8c30
      31d7aac9 3248640c 39615f74 436e67aa 4373b3df 460a2cec 483dd133 49864773 49b5c135 4a09875a 4a289025 4c91404b 53c9c38e 54f13b50
      5a288c21 5d2d871c 607a3f80
      6437f44c 6473e17a 64e26617 65beceb6 66c54666 6f4186ec 720450a0
      76f30d29 777ec543 78a80033 7adf2266 7b2d9793 83a1e883 841edf63 84ce932e 8a55f841 8b124b80
      8d0af452 8e7db916 9a8e179b 9c6c4560
      9d91d790
      a016341e a23eb9fa a2ce9540
      a33945c4 a356e2bf a4654947 a5db6d66 a97c7208
      abab3da3 afa0334d b53d1aad ba8ba951 bcae1ef7 c1fa0b57 c32eb571 c3c78ad2 c60be837 c9c6b9b9 cbf9023e cc27c421 cd0ab9ba cda2e1c3 cf8fd12f d042295e d5bdac1d d953e814 df77e843 e12bd110
      e4b0e51a e6fc8d0b e8d7a9ad ee161fc7 eef0fbe1 f19552a8
      f247dbe3 f306ac62 f783e8c3 f8bb0565 f97793d6 fc385a51 fe4bb001
    y: 14acd3b2 74b3203a 904ed9be
  log_softmax/far-from-zero:
    grad:x y: 103fae00 40cc575e 7accfae1 83d16db4 ab8b3759 e4ef6990 f8833882 f9980350
  log_softmax/inner-axis:
    grad:x y: |
      0124fe8c 0221ce25 0b1575e5 10fc0574 190bb349 1a8033f2 20cf59bc 2fd3c960
      314164c3 392955ba 39679295 4e071713 5d9dac54 7defaf8d 81895628
      885fc68f 89c8c4d3 89deb7ea 8acd7002 8ea28bfc 934224df 9ffc3313 b05ba61e b22033c8
      bd148287 c2b11e97 cb3adb8c d51f9bb5 e05a14e4 ea4b4d7a f15cca34 fa4ad080
    y: 64dbe552 ffac5b64
  log_softmax/ordinary:
    grad:x y: cda2e1c3
  log_softmax/paddle-69859:
    grad:x: 3f0d2395
  max/all-axes:
    call: 3246b269
    grad:x y: |
      52c572eb 6e25dbd7 700057c6 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      e3fa80c1 e4cfcaf8
    y: d28dc550 d7458b3a
  max/all-axes-kept:
    grad:x y: ed349471
  max/edge:
    call: 478bcffd 700781cf f0b1137b
    grad:x: f595c12a
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 1089999f 110d15d4 1689ec89 1a0e7317 1e3f95c7 20281638
      26fbb27b 2c412644 2c50debb 3496e20f 37ad4851 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 508d193d 51060e07 53753b6f 57ac7dc1 5c868043 60694c97 64e09ffc 65771095 65a9d3fa 6a2485a1 6c6d335d 6e66760f 71c2089d 725680fb 7353c8d6 75029119 756b1df3 77837f38
      77b643cc 77e8af83 79ed321b 7edc1b16 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f a013ada8
      a23eb9fa a397e4d4 aa9a51d8
      abf597ec aede6f24 bc826f12 bdd883ea bf6fa774 c10265a3 c2e57f3e ca7dcfb9 cb436878
      cd0ab9ba d04755b3 d09157a0
      e01f7311 e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d ee7d19e6 f182d50d f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc ffd053ac
    y: |
      180f5f14 282c2589 2a1fb7ae 329addd2 330fdc42 36fadd68
      3a8746ed 53bd3d57 62464ac4 70e8c0c6 729e8a31 77d03276 7838abe6 85d8f986 94f8c675 96490993 9cb02be9 9f741fbe b2ee5969 cabce598
      dd09648e
  max/flattened:
    grad:x y: 3d2fed92
  max/mxnet-18563:
    y: c00ae23f
  max/one-sign:
    grad:x y: e4ef6990 f8833882
  max/onnxruntime-10514:
    grad:x y: e67c512e
  max/ordinary:
    grad:x y: f8bb0565
  max/outer-axis:
    grad:x y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
    y: 69e6708e 87265104
  max/scalar:
    grad:x y: 05e6d107
  max/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
  max/truths:
    y: f6426edd
  max/whole-numbers:
    y: 7d09999a 8094b4b0 c45649a4 e01c4f17
  mean/all-axes:
    grad:x: cb664e80
    grad:x y: |
      52c572eb 6e25dbd7 700057c6 7726df8e 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  mean/all-axes-kept:
    grad:x y: ed349471
  mean/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x y: 1689ec89 64e09ffc 77b643cc a397e4d4 c10265a3 ee7d19e6 ffd053ac
    grad:x: 70e8c0c6 7353c8d6 756b1df3 c2e57f3e cabce598 e01f7311 f9c59d48
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 1089999f 110d15d4 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 508d193d 51060e07 53753b6f 57ac7dc1 5c868043 60694c97 62464ac4 65771095 65a9d3fa 6a2485a1 6c6d335d 6e66760f 71c2089d 725680fb 729e8a31 75029119 77837f38
      77d03276 77e8af83 7838abe6 79ed321b 7edc1b16 85d8f986 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 a013ada8
      a23eb9fa aa9a51d8
      abf597ec aede6f24 b2ee5969 bc826f12 bdd883ea bf6fa774 ca7dcfb9 cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d f182d50d f595c12a f7983d7c f8bb0565 fc7950cf fd871297 ff13c677 ff7e2bdc
    y: 282c2589 330fdc42 53bd3d57 9f741fbe
  mean/flattened:
    grad:x y: 3d2fed92
  mean/kept:
    grad:x y: 05f40919 2d6f9027 56cb8181 5c0a802b 9bb36c42 f02f15fe
  mean/long-outer-axis:
    y: 5a17ba54 f8708642
  mean/onnxruntime-32576:
    grad:x: b1af733a
  mean/ordinary:
    grad:x y: f8bb0565
  mean/outer-axis:
    grad:x y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  mean/scalar:
    grad:x y: 05e6d107
  mean/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
  mean/tensorflow-115732:
    grad:x: 61b005e5
  min/all-axes:
    call: 3246b269
    grad:x y: |
      52c572eb 6e25dbd7 700057c6 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      e3fa80c1 e4cfcaf8
    y: d28dc550 d7458b3a
  min/all-axes-kept:
    grad:x y: ed349471
  min/edge:
    call: 478bcffd 700781cf f0b1137b
    grad:x: f595c12a
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 1089999f 110d15d4 1689ec89 1a0e7317 1e3f95c7 20281638
      26fbb27b 2c412644 2c50debb 3496e20f 37ad4851 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 508d193d 51060e07 53753b6f 57ac7dc1 5c868043 60694c97 65771095 65a9d3fa 6a2485a1 6c6d335d 6e66760f 71c2089d 725680fb 7353c8d6 75029119 756b1df3 77837f38
      77b643cc 77e8af83 79ed321b 7edc1b16 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f a013ada8
      a23eb9fa a397e4d4 aa9a51d8
      abf597ec aede6f24 b2ee5969 bc826f12 bdd883ea bf6fa774 c10265a3 c2e57f3e ca7dcfb9 cabce598
      cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e01f7311 e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d ee7d19e6 f182d50d f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc
    y: |
      180f5f14 282c2589 2a1fb7ae 329addd2 330fdc42 36fadd68
      3a8746ed 53bd3d57 62464ac4 64e09ffc 70e8c0c6 729e8a31 77d03276 7838abe6 85d8f986 94f8c675 96490993 9cb02be9 9f741fbe ffd053ac
  min/flattened:
    grad:x y: 3d2fed92
  min/one-sign:
    grad:x y: e4ef6990 f8833882
  min/ordinary:
    grad:x y: f8bb0565
  min/outer-axis:
    grad:x y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
    y: 69e6708e 87265104
  min/scalar:
    grad:x y: 05e6d107
  min/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
  min/whole-numbers:
    y: 7d09999a 8094b4b0 c45649a4 e01c4f17
  nansum/axes:
    grad:x y: 20346b1f 5e9e7915 a7ab675f
  nansum/edge:
    call: 700781cf f0b1137b
    grad:x: 4d38c93c 51060e07 bf6fa774 ff13c677
    grad:x y: |
      0251e2e3 05f40919 063832ba 110d15d4 1689ec89 1a0e7317 3a8746ed 3df49c6f 4f1aa953 725680fb 8b124b80
      8f344b1d 945eb270
      96490993 f8bb0565
  nansum/jvp:
    grad:x y: 71fea260
  nansum/long:
    grad:x y: 70e8c0c6 77837f38 7838abe6 aede6f24
  nansum/some-nan:
    grad:x: 9cce42af
    grad:x y: 814d83a0 9cff3f3e cb936cc6
  norm/all-axes:
    grad:x: 7d968e96 99fe0c0c
    grad:x y: |
      52c572eb 6e25dbd7 700057c6 7726df8e 9759bccc 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  norm/all-axes-kept:
    grad:x y: ed349471
  norm/edge:
    call: 700781cf f0b1137b
    grad:x: 37ad4851 4d38c93c e1ab48b1 ff13c677
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 1089999f 110d15d4 1689ec89 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 300d9478
      329addd2 3496e20f 36fadd68
      3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4f1aa953 508d193d 51060e07 53753b6f 57ac7dc1 5c868043 60694c97 62464ac4 64e09ffc 65771095 65a9d3fa 6a2485a1 6c6d335d 6e66760f 71c2089d 725680fb 729e8a31 7353c8d6 75029119 756b1df3 77837f38
      77b643cc 77d03276 77e8af83 79ed321b 7edc1b16 85d8f986 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 a013ada8
      a23eb9fa a397e4d4 aa9a51d8
      abf597ec aede6f24 b2ee5969 bc826f12 bdd883ea bf6fa774 c10265a3 c2e57f3e ca7dcfb9 cabce598
      cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e ddd49653 e01f7311 e1116a0e e3290ca2 e6f0ac27 e8440382 ea41318d ee7d19e6 f182d50d f595c12a f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff42ebda ff7e2bdc ffd053ac
    y: 149ebdf2 282c2589 53bd3d57 9f741fbe c606d08e
  norm/flattened:
    grad:x y: 3d2fed92
  norm/jax-5816:
    grad:x y: 3044b32f
  norm/kept:
    grad:x y: 05f40919 2d6f9027 56cb8181 5c0a802b 9bb36c42 f02f15fe
  norm/order:
    grad:x: 0d31223a 4b7288fe 773e6e25 be7eeb77 c9938495 f1eebd47 f4cb429d
    grad:x y: |
      00f0a834 08004d56 0849123c 11ea0ee9 147b1a6b 171d7495 1e3dd573 229d3a4f 25fecf44 2bb431d6 2c39a63c 2c8f7143 463d4483 46419533 4670f1ab 46cce2a6 487901a4 4c928576 4d5050df 4f9bf24e 5025a43b 5d558ad1 5d6899bf 5e9eeba9 60e3ca7c 63b31da0
      64785561 66e2970c 6fbac9dc 72b8f9fa 72f48954 7d73a177 87513017 8c18437a 8d055989 9ed5ccf2 a369c8ab a794b16b a9673c62 aef42980
      c0f12c70
      c17c8763 d7c38956 de8974bb eaa49d1e eb7466b9 f064357a f1b60f85 f83f56ca f9760017 f9a2ece3 fa0868b7 fd93c129
    y: 100267cd 64e300d2 cb68f951
  norm/ordinary:
    grad:x y: f8bb0565
  norm/outer-axis:
    grad:x: 3c06155a 92673bdf
    grad:x y: |
      1d30b9cf 30527d56 3094ff14 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  norm/rare-order:
    grad:x y: 19630fae 1af4a3e4 cb4ac793
  norm/scalar:
    grad:x y: 05e6d107
  norm/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
  prod/all-axes:
    grad:x y: |
      52c572eb 6e25dbd7 700057c6 7726df8e 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      e3fa80c1 e4cfcaf8
    y: d28dc550 d7458b3a
  prod/all-axes-kept:
    grad:x y: ed349471
  prod/edge:
    call: 700781cf f0b1137b
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 1089999f 110d15d4 1689ec89 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 3496e20f 36fadd68
      37ad4851 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 508d193d 51060e07 53753b6f 57ac7dc1 5c868043 60694c97 62464ac4 65771095 65a9d3fa 6a2485a1 6c6d335d 6e66760f 70e8c0c6 71c2089d 725680fb 7353c8d6 75029119 756b1df3 77837f38
      77d03276 77e8af83 7838abe6 79ed321b 7edc1b16 85d8f986 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 9cb02be9 a013ada8
      a23eb9fa aa9a51d8
      abf597ec aede6f24 b2ee5969 bc826f12 bdd883ea bf6fa774 c10265a3 c2e57f3e ca7dcfb9 cabce598
      cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e01f7311 e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d ee7d19e6 f182d50d f595c12a f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc
    y: |
      282c2589 329addd2 330fdc42 3a8746ed 53bd3d57 64e09ffc 729e8a31 77b643cc 96490993 9f741fbe a397e4d4 ffd053ac
  prod/flattened:
    grad:x y: 3d2fed92
  prod/ordinary:
    grad:x y: f8bb0565
  prod/outer-axis:
    grad:x y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
    y: 69e6708e 87265104
  prod/partial-product-out-of-range:
    y: bbfad50e
  prod/past-floats:
    y: 5ca23eda
  prod/scalar:
    grad:x y: 05e6d107
  prod/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
  prod/whole-numbers:
    y: 7d09999a 8094b4b0 c45649a4 e01c4f17
  softmax/edge:
    call: 700781cf f0b1137b
    grad:x: 14436230 4e21f820 ae52983a
    grad:x y: |
      110d15d4 12595d73 15a83d80
      19e616a5 21cf1e32 242812de 26ef368b 29504499 2bd182f1 2c5a1b88
      2d5aaf49 2d7c8c30
      31d7aac9 3248640c 39615f74 436e67aa 4373b3df 460a2cec 483dd133 49864773 49b5c135 4a09875a 4a289025 4c91404b 53c9c38e 54f13b50
      5a288c21 5d2d871c 607a3f80
      6437f44c 6473e17a 64e26617 65beceb6 66c54666 6f4186ec 720450a0
      76f30d29 777ec543 78a80033 7adf2266 7b2d9793 7c0fe688
      83a1e883 841edf63 84ce932e 8a55f841 8b124b80
      8b15028c 8d0af452 8e7db916 9a8e179b 9c6c4560
      9d91d790
      a016341e a23eb9fa a2ce9540
      a33945c4 a356e2bf a4654947 a5db6d66 a97c7208
      abab3da3 afa0334d b53d1aad ba8ba951 bcae1ef7 c1fa0b57 c32eb571 c3c78ad2 c60be837 c9c6b9b9 cbf9023e cc27c421 cd0ab9ba cda2e1c3 cf8fd12f d042295e d5bdac1d d953e814 df77e843 e12bd110
      e23c9ea8
      e3e57d9a e4b0e51a e6fc8d0b e8d7a9ad ea3b1cb1 ee161fc7 eef0fbe1 f19552a8
      f22bd249 f247dbe3 f306ac62 f783e8c3 f8bb0565 f97793d6 fc385a51 fe4bb001
    y: 14acd3b2 6d50f180 74b3203a 794f16ee 79535cba 904ed9be ede353fc
  softmax/far-from-zero:
    grad:x y: 103fae00 40cc575e 7accfae1 83d16db4 ab8b3759 e4ef6990 f8833882 f9980350
  softmax/inner-axis:
    grad:x y: |
      0124fe8c 0221ce25 0b1575e5 10fc0574 190bb349 1a8033f2 20cf59bc 2fd3c960
      314164c3 392955ba 39679295 4e071713 5d9dac54 7defaf8d 81895628
      885fc68f 89c8c4d3 89deb7ea 8acd7002 8ea28bfc 934224df 9ffc3313 b05ba61e b22033c8
      bd148287 c2b11e97 cb3adb8c d51f9bb5 e05a14e4 ea4b4d7a f15cca34 fa4ad080
    y: 64dbe552 ffac5b64
  softmax/ordinary:
    grad:x y: cda2e1c3
  std/all-axes:
    grad:x y: |
      6e25dbd7 7726df8e 7d968e96 9759bccc 99fe0c0c a47098d6 c4ecf953 cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
    y: 52c572eb
  std/all-axes-kept:
    y: ed349471
  std/edge:
    call: 700781cf f0b1137b
    grad:x: 70e8c0c6 ae6c0a40
    grad:x y: |
      063832ba 2a1fb7ae 329addd2 36fadd68
      37ad4851 3a8746ed 4d38c93c 4f1aa953 5c868043 725680fb 729e8a31 94f8c675 96490993 9cb02be9 bdd883ea e1ab48b1 ff13c677
    y: |
      0251e2e3 02c3cb7a 05f40919 07644a4b 1089999f 110d15d4 1689ec89 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2c50debb 330fdc42 3496e20f 3b02c1b8
      3df49c6f 3f3b44dc 4d0740e1 51060e07 53753b6f 53bd3d57 60694c97 62464ac4 64e09ffc 65771095 6c6d335d 6e66760f 71c2089d 77837f38
      77b643cc 77d03276 77e8af83 79ed321b 7edc1b16 8b124b80
      8f344b1d 945eb270
      946e7f5f 9f741fbe a013ada8
      a23eb9fa a397e4d4 abf597ec bc826f12 bcea4a49 bf6fa774 c10265a3 ca7dcfb9 cd0ab9ba d04755b3 d09157a0
      dd09648e e1116a0e e3290ca2 e6f0ac27 e8440382 ea41318d ee7d19e6 f182d50d f7983d7c f8bb0565 fd871297 ff7e2bdc ffd053ac
  std/flattened:
    y: 3d2fed92
  std/ordinary:
    y: f8bb0565
  std/outer-axis:
    grad:x y: 30527d56 3c06155a 69e6708e 87265104 8fd8e192 92673bdf
    y: |
      1d30b9cf 3094ff14 3fc540dc 451b22d7 4569681b 8999ae3b 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  std/scalar:
    grad:x y: 05e6d107
  std/several-axes:
    y: 3444d08e 347d0a5d 37cb327b 4362c237
  std/unbiased:
    grad:x y: 33d6f62d 4a0fb0e5
    y: 069d3885 0f116e55 3681dd24 db3e0708 fe741f91
  sum/all-axes:
    grad:x y: |
      52c572eb 6e25dbd7 700057c6 7726df8e 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  sum/all-axes-kept:
    grad:x y: ed349471
  sum/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x y: 1689ec89 64e09ffc 77b643cc a397e4d4 c10265a3 ee7d19e6 ffd053ac
    grad:x: 7353c8d6 c2e57f3e cabce598
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 1089999f 110d15d4 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 508d193d 51060e07 53753b6f 57ac7dc1 5c868043 60694c97 62464ac4 65771095 65a9d3fa 6a2485a1 6c6d335d 6e66760f 70e8c0c6 71c2089d 725680fb 729e8a31 75029119 756b1df3 77837f38
      77d03276 77e8af83 7838abe6 79ed321b 7edc1b16 85d8f986 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 a013ada8
      a23eb9fa aa9a51d8
      abf597ec aede6f24 b2ee5969 bc826f12 bdd883ea bf6fa774 ca7dcfb9 cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e01f7311 e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d f182d50d f595c12a f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc
    y: 149ebdf2 282c2589 330fdc42 53bd3d57 9f741fbe c606d08e
  sum/flattened:
    grad:x y: 3d2fed92
  sum/kept:
    grad:x y: 05f40919 2d6f9027 56cb8181 5c0a802b 9bb36c42 f02f15fe
  sum/long-outer-axis:
    y: 5a17ba54 f8708642
  sum/ordinary:
    grad:x y: f8bb0565
  sum/outer-axis:
    grad:x y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  sum/scalar:
    grad:x y: 05e6d107
  sum/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
  sum/whole-numbers:
    y: 7d09999a 8094b4b0 c45649a4 e01c4f17
  var/all-axes:
    grad:x: 9ba06f8b
    grad:x y: |
      52c572eb 6e25dbd7 700057c6 7726df8e 7d968e96 9759bccc 99fe0c0c a47098d6 c4ecf953 cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  var/all-axes-kept:
    grad:x y: ed349471
  var/edge:
    call: 700781cf f0b1137b
    grad:x: 4be70472 70e8c0c6 8b6f50ba ae6c0a40 fc7950cf
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 1089999f 110d15d4 1689ec89 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4d0740e1 4d38c93c 4f1aa953 51060e07 53753b6f 57ac7dc1 5c868043 60694c97 62464ac4 64e09ffc 65771095 6a2485a1 6c6d335d 6e66760f 71c2089d 725680fb 729e8a31 77837f38
      77b643cc 77d03276 77e8af83 79ed321b 7edc1b16 8b124b80
      8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 a013ada8
      a23eb9fa a397e4d4 abf597ec bc826f12 bdd883ea bf6fa774 c10265a3 ca7dcfb9 cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d ee7d19e6 f182d50d f7983d7c f8bb0565 fd871297 ff13c677 ff7e2bdc ffd053ac
    y: 330fdc42 53bd3d57 9f741fbe bcea4a49
  var/flattened:
    grad:x y: 3d2fed92
  var/long-outer-axis:
    y: 5a17ba54
  var/ordinary:
    grad:x y: f8bb0565
  var/outer-axis:
    grad:x y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  var/scalar:
    grad:x y: 05e6d107
  var/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
  var/unbiased:
    grad:x y: 33d6f62d 4a0fb0e5
    y: 069d3885 0f116e55 3681dd24 db3e0708 fe741f91
