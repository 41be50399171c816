# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: derivatives-are-computed-from-a-sigmoid
  reason: Derivatives are computed from a sigmoid s as 1 - s, or from a tanh t as 1 - t^2, which cancels in the tails.
  version: 2.15.0
  cases:
    log_sigmoid/edge[float32,structure:minus-whole] @0501bf34: grad2:x negligible 4.4e-08 3.9x (off=6)
    log_sigmoid/edge[float32,tails:grid-9..-1] @56763404: grad2:x negligible 5.39e-08 10.4x (off=69)
    log_sigmoid/edge[float32,tails:x=-10] @edde0667: grad2:x imprecise 4.39e-08 36.9x (off=33)
    log_sigmoid/edge[float32,tails:x=-17] @ccaaeb36: grad2:x imprecise 8.71e-08 4.11e+04x (off=33)
    log_sigmoid/edge[float32,tails:x=-45] @39229b81: grad2:x imprecise 6.02e-20 2.11e+04x (off=33)
    log_sigmoid/edge[float64,tails:grid-9..-1] @e4172b8d: grad2:x negligible 1.11e-16 16.8x (off=76)
    log_sigmoid/edge[float64,tails:x=-10] @b85fbfc0: grad2:x imprecise 1.01e-16 72.3x (off=33)
    log_sigmoid/edge[float64,tails:x=-17] @1caf7662: grad2:x imprecise 8.64e-17 3.23e+04x (off=33)
    log_sigmoid/edge[float64,tails:x=-45] @a45947a6: grad2:x imprecise 6.02e-20 1.12e+13x (off=33)
    mish/edge[float32,tails:x=-88] @7146294e: grad2:x imprecise 8.4e-37 4.47x (off=31), grad:x imprecise 7.48e-37 3.98x (off=33)
    mish/edge[float64,structure:whole] @a588bf78: grad2:x imprecise 2.71e-15 7.05e+03x (off=18 sum=0/0/5.02)
    mish/edge[float64,tails:grid1..9] @1ad661a5: grad2:x imprecise 2.52e-15 3.28e+04x (off=171 sum=0/0/3.02)
    mish/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x imprecise 4.33e-15 1.3e+13x (off=135 sum=0/0/9.02)
    mish/edge[float64,tails:x=-709] @8453a922: grad2:x imprecise 1.39e-305 39x (off=33), grad:x imprecise 1.22e-305 34.4x (off=33)
    mish/edge[float64,tails:x=10] @feed4dc1: grad2:x imprecise 3.32e-15 3.95e+05x (off=33 sum=0/0/10.02)
    mish/edge[float64,tails:x=17] @b052859d: grad2:x imprecise 3.92e-15 1.63e+11x (off=33 sum=0/0/5.02)
    mish/edge[float64,tails:x=45] @875fcceb: grad2:x imprecise 4.66e-37 5.67e+12x (off=33)
    silu/edge[float64,tails:grid1..9] @1ad661a5: grad2:x imprecise 4.9e-16 21.2x (off=83)
    silu/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x imprecise 1.88e-15 1.26e+13x (off=160 sum=0/0/1.02)
    silu/edge[float64,tails:x=10] @feed4dc1: grad2:x imprecise 7.92e-16 80.4x (off=33)
    silu/edge[float64,tails:x=17] @b052859d: grad2:x imprecise 1.25e-15 3.57e+04x (off=33)
    silu/edge[float64,tails:x=45] @875fcceb: grad2:x imprecise 2.17e-18 1.14e+13x (off=33)
    softplus/edge[float32,structure:whole] @d8835198: grad2:x negligible 4.69e-08 3.91x (off=6)
    softplus/edge[float32,tails:grid1..9] @d4bae891: grad2:x negligible 7.43e-08 10x (off=69)
    softplus/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x imprecise 4.15e-08 5.3e+04x (off=82)
    softplus/edge[float32,tails:x=10] @1aee076f: grad2:x imprecise 3.59e-08 37.8x (off=33)
    softplus/edge[float32,tails:x=17] @c5b9400f: grad2:x imprecise 7.12e-08 4.15e+04x (off=33)
    softplus/edge[float32,tails:x=45] @0cf16953: grad2:x imprecise 4.92e-20 2.14e+04x (off=33)
    softplus/edge[float64,tails:grid1..9] @1ad661a5: grad2:x negligible 1.11e-16 16x (off=76)
    softplus/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x imprecise 8.01e-17 1.23e+13x (off=160)
    softplus/edge[float64,tails:x=10] @feed4dc1: grad2:x imprecise 9.7e-17 74.1x (off=33)
    softplus/edge[float64,tails:x=17] @b052859d: grad2:x imprecise 8.3e-17 3.17e+04x (off=33)
    softplus/edge[float64,tails:x=45] @875fcceb: grad2:x imprecise 4.92e-20 1.13e+13x (off=33)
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
- id: gelu-has-a-constant-that-is
  reason: gelu has a constant that is rounded to float32, and a gate that cancels in the tails, so its float64 results and derivatives have at most 8 right digits.
  version: 2.15.0
  cases:
    gelu/approximate[float64,tails:grid-9..-1] @05cde7eb: grad2:x imprecise 3.74e-09 4.61e+12x (off=257 sum=1457.29/-160.92/35.81), grad:x imprecise 1.23e-09 4.49e+12x (off=257 sum=1295.87/-186.68/21.22)
    gelu/approximate[float64,tails:grid1..9] @6716e06e: grad2:x imprecise 3.74e-09 4.61e+12x (off=257 sum=1457.29/-160.92/35.81)
    gelu/approximate[float64,tails:grid9..1e4] @dc2c2aeb: grad2:x imprecise 8.02e-27 2.87e+12x (off=32)
    gelu/approximate[float64,tails:x=-10] @a5c8f741: grad2:x imprecise 1.18e-34 2.33e+12x (off=33), grad:x imprecise 3.78e-36 2.3e+12x (off=33)
    gelu/approximate[float64,tails:x=-17] @21b282be: grad2:x imprecise 1.19e-159 4.07e+11x (off=33), grad:x imprecise 1.38e-161 4.06e+11x (off=33)
    gelu/approximate[float64,tails:x=10] @0189b1d4: grad2:x imprecise 1.18e-34 2.33e+12x (off=33)
    gelu/approximate[float64,tails:x=17] @16a648c4: grad2:x imprecise 1.19e-159 4.07e+11x (off=33)
    gelu/edge[float64,derivatives:second] @7f077c6a: y imprecise 5.02e-09 1.11e+07x (off=33 sum=400.77/395.58/0.22), grad2:x wrong 2.33e-08 9.51e+06x (off=33 sum=449.53/99.06/0.02), grad:x imprecise 7.36e-09 6.93e+06x (off=33 sum=409.65/93.6/0.02)
    gelu/edge[float64,special:x=-0] @1d731485: grad2:x wrong 2.7e-08 3.77e+06x (off=33 sum=467.97/-86.09/0.02)
    gelu/edge[float64,special:x=0] @3dbe939f: grad2:x wrong 2.7e-08 3.77e+06x (off=33 sum=467.97/-86.09/0.02)
    gelu/edge[float64,structure:halves] @9abd6ae7: y imprecise 4.99e-09 8.07e+06x (off=33 sum=413.63/409.78/0.02), grad2:x wrong 1.84e-08 5.88e+06x (off=33 sum=445.29/-64.86/0.02), grad:x imprecise 7.89e-09 6.42e+06x (off=33 sum=417.27/91.65/0.02)
    gelu/edge[float64,structure:minus-one] @e0eb8739: y imprecise 4.14e-09 6.54e+06x (off=33 sum=440.98/436.42/0.02), grad2:x wrong 1.64e-08 4.91e+06x (off=33 sum=461.93/85.66/0.02), grad:x imprecise 6.2e-09 6.84e+06x (off=33 sum=440.83/133.57/0.02)
    gelu/edge[float64,structure:minus-whole] @07714f1b: y imprecise 3.7e-09 1.21e+11x (off=33 sum=236.92/238.98/6.02), grad2:x imprecise 4.94e-09 7.16e+06x (off=33 sum=276.43/-10.73/0.4), grad:x imprecise 5.41e-09 1.93e+09x (off=33 sum=259.17/-119.05/2.07)
    gelu/edge[float64,structure:one] @b182a319: y imprecise 4.14e-09 9.06e+05x (off=33 sum=432.6/428.13/0.02), grad2:x wrong 1.64e-08 4.91e+06x (off=33 sum=461.93/85.66/0.02), grad:x imprecise 6.2e-09 1.08e+06x (off=33 sum=428.07/-128.15/0.02)
    gelu/edge[float64,structure:whole] @a588bf78: y imprecise 3.7e-09 4.52e+05x (off=21 sum=210.68/212.48/0.03), grad2:x imprecise 4.94e-09 7.16e+06x (off=33 sum=276.43/-10.73/0.4), grad:x imprecise 5.41e-09 9.31e+05x (off=27 sum=251.64/114.66/2.52)
    gelu/edge[float64,tails:grid-1..1] @87a7cc9a: y imprecise 4.13e-09 1.1e+07x (off=257 sum=2981.29/2981.36/1.08), grad2:x wrong 2.48e-08 5.8e+06x (off=257 sum=3425.32/189.06/0.02), grad:x imprecise 8.4e-09 1.47e+07x (off=257 sum=3342.19/274.51/0.02)
    gelu/edge[float64,tails:grid-9..-1] @e4172b8d: y imprecise 5.02e-09 7.38e+12x (off=257 sum=1434.09/1435.09/13.95), grad2:x wrong 1.92e-08 1.23e+07x (off=257 sum=1715.18/209/14.35), grad:x imprecise 5.4e-09 7.99e+10x (off=257 sum=1548.79/-157.36/15.84)
    gelu/edge[float64,tails:grid1..9] @1ad661a5: y imprecise 5.02e-09 1.3e+06x (off=150 sum=1236.93/1237.63/14.95), grad2:x wrong 1.92e-08 1.23e+07x (off=257 sum=1715.18/209/14.35), grad:x imprecise 5.4e-09 1.02e+06x (off=169 sum=1499.16/150.72/15)
    gelu/edge[float64,tails:x=-10] @b85fbfc0: y imprecise 7.62e-23 4.47e+12x (off=33), grad:x imprecise 1.11e-23 4.62e+10x (off=33)
    gelu/edge[float64,tails:x=-17] @1caf7662: y imprecise 6.98e-64 1.66e+12x (off=33), grad:x imprecise 6e-65 4.84e+09x (off=33)
    gelu/edge[float64,tails:x~0.0001] @1d545b7e: grad2:x wrong 2.7e-08 4.59e+06x (off=33 sum=469.2/-86.19/0.02), grad:x imprecise 5.99e-12 2.2e+03x (off=33 sum=193.18/-8.43/0.15)
    gelu/edge[float64,tails:x~1e-20] @4d6a14a9: grad2:x wrong 2.7e-08 3.77e+06x (off=33 sum=467.97/-86.09/0.02)
    gelu/edge[float64] @83197c51: y imprecise 5.02e-09 1.11e+07x (off=33 sum=400.77/395.58/0.22), grad:x imprecise 7.36e-09 6.93e+06x (off=33 sum=409.65/93.6/0.02)
- id: hypot-of-an-infinity-and-a
  reason: hypot of an infinity and a NaN is NaN, where IEEE 754 has infinity.
  version: 2.15.0
  cases:
    hypot/edge[float16,special:inf&nan] @53b93b85: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hypot/edge[float16,special:nan&inf] @3603d8ce: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hypot/edge[float32,special:inf&nan] @4cdabfaa: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hypot/edge[float32,special:nan&inf] @8fedff66: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hypot/edge[float64,special:inf&nan] @8d711f07: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hypot/edge[float64,special:nan&inf] @cdd9808c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: hypot-squares-its-operands-without-scaling
  reason: hypot squares its operands without scaling, so the result or its gradient overflows or underflows where the true one is finite.
  version: 2.15.0
  cases:
    hypot/edge[float16,magnitudes:a=-max] @3ab80d83: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hypot/edge[float16,magnitudes:a=huge] @24b4621a: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:a wrong 1.48 117x (off=33 sum=133.52/44.52/0.61), grad:b wrong 0.00192 3.76x (off=9 sum=1.13/0.91/16.06)
    hypot/edge[float16,magnitudes:a=max] @2a0fcd56: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hypot/edge[float16,magnitudes:b=-max] @bf8e2e65: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:b wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hypot/edge[float16,magnitudes:b=huge] @877adea9: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:a wrong 0.00103 2.05x (off=8 sum=0.04/-0.01/17.99), grad:b wrong 1.48 117x (off=33 sum=133.52/44.52/0.61)
    hypot/edge[float16,magnitudes:b=max] @1ed4d716: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:b wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hypot/edge[float32,magnitudes:a=-max] @0358cb70: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hypot/edge[float32,magnitudes:a=huge] @35a058e2: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:a wrong 1.48 5.06e+05x (off=33 sum=407.83/136.69/0.02), grad:b wrong 2.13e-25 4.24e+05x (off=33)
    hypot/edge[float32,magnitudes:a=max] @221f52e7: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hypot/edge[float32,magnitudes:b=-max] @3c3baab7: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:b wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hypot/edge[float32,magnitudes:b=huge] @165fb633: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:a wrong 1.14e-25 4.29e+05x (off=33), grad:b wrong 1.48 5.06e+05x (off=33 sum=407.83/136.69/0.02)
    hypot/edge[float32,magnitudes:b=max] @6d613385: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:b wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hypot/edge[float32,magnitudes:huge&huge] @80b2231c: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:a wrong 1.15 6.15e+05x (off=33 sum=400.49/-11.02/0.02), grad:b wrong 1.11 4.64e+05x (off=33 sum=399.07/134.06/0.02)
    hypot/edge[float32,magnitudes:huge&tiny] @64bf1292: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:a wrong 1.48 5.03e+05x (off=33 sum=409.65/-9.31/0.02)
    hypot/edge[float32,magnitudes:max&max] @3e1e8961: y wrong inf 0.5x 6 misplaced (inf=6 at=a668), grad:a wrong inf 0.5x 6 misplaced (nan=6 at=3102), grad:b wrong inf 0.5x 6 misplaced (nan=6 at=3102)
    hypot/edge[float32,magnitudes:tiny&huge] @28e98ac2: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:b wrong 1.48 5.03e+05x (off=33 sum=409.65/137.61/0.02)
    hypot/edge[float32,magnitudes:tiny&tiny] @7b2d819d: y wrong 1.53e-25 6.67e+05x (off=33), grad:a wrong inf 0.5x 33 misplaced (inf=33 at=4d7b), grad:b wrong inf 0.5x 33 misplaced (inf=33 at=e488)
    hypot/edge[float64,magnitudes:a=-max] @e846e62d: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hypot/edge[float64,magnitudes:a=huge] @ed491ed4: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:a wrong 1.48 2.72e+14x (off=33 sum=1075.53/359.82/0.02), grad:b wrong 2.93e-160 2.66e+14x (off=33)
    hypot/edge[float64,magnitudes:a=max] @6e76c5e8: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hypot/edge[float64,magnitudes:b=-max] @e2f16d08: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:b wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hypot/edge[float64,magnitudes:b=huge] @76eaacc7: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:a wrong 1.57e-160 2.17e+14x (off=33), grad:b wrong 1.48 2.72e+14x (off=33 sum=1075.53/359.82/0.02)
    hypot/edge[float64,magnitudes:b=max] @598039bd: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:b wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    hypot/edge[float64,magnitudes:huge&huge] @bca18d1f: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:a wrong 1.15 3.17e+14x (off=33 sum=1067.16/-26.34/0.02), grad:b wrong 1.11 3.14e+14x (off=33 sum=1066.54/357/0.02)
    hypot/edge[float64,magnitudes:huge&tiny] @79680830: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:a wrong 1.48 2.7e+14x (off=33 sum=1077.36/-24.73/0.02)
    hypot/edge[float64,magnitudes:max&max] @7fbbe873: y wrong inf 0.5x 6 misplaced (inf=6 at=a668), grad:a wrong inf 0.5x 6 misplaced (nan=6 at=3102), grad:b wrong inf 0.5x 6 misplaced (nan=6 at=3102)
    hypot/edge[float64,magnitudes:tiny&huge] @89ca1e96: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc), grad:b wrong 1.48 2.7e+14x (off=33 sum=1077.36/360.74/0.02)
    hypot/edge[float64,magnitudes:tiny&tiny] @70bc5b9d: y wrong 2.11e-160 3.69e+14x (off=33), grad:a wrong inf 0.5x 33 misplaced (inf=33 at=4d7b), grad:b wrong inf 0.5x 33 misplaced (inf=33 at=e488)
- id: near-x-89-in-float32-and
  reason: Near x = -89 in float32 and -710 in float64 the result or its gradient loses all its digits, although it is still a normal number.
  version: 2.22.1
  cases:
    mish/edge[float32,magnitudes:x=-exp-limit] @9fcaa2e1: grad:x imprecise 6e-37 3.19x (off=19)
- id: the-derivatives-are-computed-from-the
  reason: The derivatives are computed from the output as y + alpha, which cancels in the negative tail.
  version: 2.15.0
  cases:
    elu/edge[bfloat16,tails:grid-9..-1] @90f49e27: grad:x imprecise 0.00466 4.38x (off=112 sum=46.4/-0.82/96.47)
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
    selu/edge[bfloat16,tails:grid-9..-1] @90f49e27: grad:x imprecise 0.00963 5.18x (off=124 sum=50.29/5.66/105.73)
    selu/edge[float16,tails:grid-9..-1] @aab4e7b2: grad:x imprecise 0.00131 2.05x (off=16 sum=0.03/0.03/70)
    selu/edge[float32,structure:minus-whole] @0501bf34: grad2:x negligible 1.29e-07 7.55x (off=7), grad:x negligible 8.91e-08 7.88x (off=6)
    selu/edge[float32,tails:grid-9..-1] @56763404: grad2:x negligible 1.92e-07 17x (off=81), grad:x negligible 1.43e-07 17.5x (off=81)
    selu/edge[float32,tails:x=-10] @edde0667: grad2:x imprecise 1.02e-07 86.2x (off=33), grad:x imprecise 7.96e-08 88.5x (off=33)
    selu/edge[float32,tails:x=-17] @ccaaeb36: grad2:x imprecise 1.12e-07 4.82e+04x (off=33), grad:x imprecise 9.22e-08 4.81e+04x (off=33)
    selu/edge[float32,tails:x=-45] @39229b81: grad2:x imprecise 9.71e-20 2.14e+04x (off=33), grad:x imprecise 7.32e-20 2.12e+04x (off=33)
    selu/edge[float64,structure:minus-whole] @07714f1b: grad2:x negligible 1.11e-16 6.06x (off=6), grad:x negligible 1.11e-16 6.23x (off=6)
    selu/edge[float64,tails:grid-9..-1] @e4172b8d: grad2:x negligible 2.9e-16 23x (off=80), grad:x negligible 2.35e-16 22.6x (off=79)
    selu/edge[float64,tails:x=-10] @b85fbfc0: grad2:x imprecise 7.54e-17 34.1x (off=33), grad:x imprecise 6.24e-17 32.9x (off=33)
    selu/edge[float64,tails:x=-17] @1caf7662: grad2:x imprecise 1.08e-16 2.44e+04x (off=33), grad:x imprecise 8.91e-17 2.4e+04x (off=33)
    selu/edge[float64,tails:x=-45] @a45947a6: grad2:x imprecise 9.71e-20 1.13e+13x (off=33), grad:x imprecise 7.32e-20 1.11e+13x (off=33)
    selu/paddle-79629 @22b02c41: grad:x imprecise 8.94e-18 1.1e+13x (off=2)
- id: the-derivatives-take-their-branch-from
  reason: The derivatives take their branch from the output, which is exp(x) - 1 = 0 for tiny negative x, so they are those of the positive side.
  version: 2.15.0
  cases:
    elu/edge[float32,tails:x~1e-20] @11bac580: grad2:x wrong 1.7 5.88e+05x (off=16 sum=193.51/-18.28/0.02)
    elu/edge[float64,tails:x~1e-20] @4d6a14a9: grad2:x wrong 1.7 2.88e+14x (off=16 sum=516.95/-50.31/0.02)
    selu/edge[bfloat16,magnitudes:x=min] @8145d88a: grad:x wrong 1.01 6.16x (off=11 sum=12/5.13/3.73)
    selu/edge[bfloat16,magnitudes:x=tiny] @97c780e6: grad:x wrong 1.01 6.16x (off=11 sum=12/5.13/3.73)
    selu/edge[bfloat16,tails:grid-1..1] @1a778fe1: grad:x wrong 0.381 6.15x (off=1 sum=1.38/1.05/0.35)
    selu/edge[float16,magnitudes:x=min] @24b4b882: grad:x wrong 1.01 47.9x (off=11 sum=34.61/14.7/0.5)
    selu/edge[float32,magnitudes:x=min] @a1f8a17a: grad:x wrong 1.01 2.07e+05x (off=11 sum=125.5/52.93/0.02)
    selu/edge[float32,magnitudes:x=tiny] @885ce366: grad:x wrong 1.01 2.07e+05x (off=11 sum=125.5/52.93/0.02)
    selu/edge[float32,tails:x~1e-20] @11bac580: grad2:x wrong 3.14 4.94e+05x (off=16 sum=193.65/-28.31/0.02), grad:x wrong 1.04 2.35e+05x (off=16 sum=182.49/2/0.02)
    selu/edge[float64,magnitudes:x=min] @68b2b882: grad:x wrong 1.01 1.15e+14x (off=11 sum=347.36/147.47/0.02)
    selu/edge[float64,magnitudes:x=tiny] @fda3d7cf: grad:x wrong 1.01 1.15e+14x (off=11 sum=347.36/147.47/0.02)
    selu/edge[float64,tails:x~1e-20] @4d6a14a9: grad2:x wrong 3.14 2.19e+14x (off=16 sum=515.75/-73.5/0.02), grad:x wrong 1.04 9.84e+13x (off=16 sum=504.56/8.46/0.02)
- id: the-formula-max-a-b-log1p
  reason: The formula max(a, b) + log1p(exp(-|a - b|)) has kinks at a = b, where the gradient is (1, 0) and not (0.5, 0.5), and the second derivative is lost.
  version: 2.22.1
  cases:
    logaddexp/edge[float32,scalars:b=0] @897b12d6: grad:a wrong 0.715 5.06e+05x (off=8 sum=100.91/19.29/0.02)
- id: the-gate-is-computed-as-1
  reason: The gate is computed as 1 + erf(x / sqrt(2)), which cancels for negative x.
  version: 2.15.0
  cases:
    gelu/edge[bfloat16,tails:grid-9..-1] @90f49e27: y imprecise 0.00299 2.59x (off=71 sum=2.21/1.99/71.92)
    gelu/edge[float32,structure:minus-whole] @0501bf34: y imprecise 2.04e-07 1.62e+04x (off=19), grad:x imprecise 7.49e-08 488x (off=19)
    gelu/edge[float32,tails:grid-9..-1] @56763404: y imprecise 5.01e-07 8.47e+04x (off=196), grad:x imprecise 1.46e-07 3.26e+03x (off=169)
    gelu/edge[float32,tails:x=-10] @edde0667: y imprecise 7.62e-23 8.24e+03x (off=33), grad:x imprecise 1.11e-23 85x (off=33)
