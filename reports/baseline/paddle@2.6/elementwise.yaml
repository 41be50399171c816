# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-bound-that-is-left-out
  reason: A bound that is left out becomes the dtype's largest finite number, so an infinity on the open side is made finite.
  version: 3.3.1
  cases:
    clip/one-bound[float64,max,infinite] @ce12fff2: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=135.62/-110.89/0.02)
    clip/one-bound[float64,min,infinite] @b89e0bf3: y wrong inf 0.5x 1 misplaced (odd=1 at=d193 sum=89.29/161.14/0.02)
- id: a-half-is-rounded-away-from
  reason: A half is rounded away from zero, not to the even number.
  version: 2.6.2
  cases:
    round/edge[float32,structure:halves] @1e637eb9: y wrong 1 (off=22 sum=261.54/-17.98/0.02)
    round/edge[float64,structure:halves] @9abd6ae7: y wrong 1 (off=22 sum=694.25/-49.27/0.02)
    round/last-fractions[float16,float32] @13eb4f82: y imprecise 1 (off=1)
    round/last-fractions[float16,float64] @08692915: y imprecise 1 (off=1)
- id: a-nan-in-the-first-operand
  reason: A NaN in the first operand is dropped, and the second operand is returned.
  version: 2.6.2
  cases:
    maximum/edge[float32,special:a=nan] @b9a6f756: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd sum=390.49/38.47/0.02)
    maximum/edge[float32,special:a=some-nan] @085a01ff: y wrong inf 0.5x 3 misplaced (odd=3 at=b900 sum=37.61/19.93/0.02)
    maximum/edge[float32,special:nan&0] @2de76c21: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    maximum/edge[float32,special:nan&inf] @8fedff66: y wrong inf 0.5x 33 misplaced (inf=33 at=6bae)
    maximum/edge[float64,special:a=nan] @49975bfb: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd sum=1058.2/107.19/0.02)
    maximum/edge[float64,special:nan&0] @97136b1f: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    maximum/edge[float64,special:nan&inf] @cdd9808c: y wrong inf 0.5x 33 misplaced (inf=33 at=6bae)
    minimum/edge[float32,special:a=nan] @b9a6f756: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd sum=390.55/-36.75/0.02)
    minimum/edge[float32,special:a=some-nan] @085a01ff: y wrong inf 0.5x 3 misplaced (odd=3 at=b900 sum=34.96/18.87/0.02)
    minimum/edge[float32,special:nan&0] @2de76c21: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    minimum/edge[float32,special:nan&inf] @8fedff66: y wrong inf 0.5x 33 misplaced (inf=33 at=6bae)
    minimum/edge[float64,special:a=nan] @49975bfb: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd sum=1058.26/-83.59/0.02)
    minimum/edge[float64,special:nan&0] @97136b1f: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    minimum/edge[float64,special:nan&inf] @cdd9808c: y wrong inf 0.5x 33 misplaced (inf=33 at=6bae)
- id: at-a-base-of-0-the
  reason: 'At a base of 0 the gradients are 0 times infinity, or NaN, where the power is constant: by the exponent, and by the base of 0**0.'
  version: 2.6.2
  cases:
    pow/edge[bfloat16,special:0&0] @34827e82: grad:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    pow/edge[bfloat16,special:a=-0] @e6cb92ff: grad:b wrong inf 0.5x 23 misplaced (nan=23 at=614f)
    pow/edge[bfloat16,special:a=0] @ed393748: grad:b wrong inf 0.5x 23 misplaced (nan=23 at=614f)
    pow/edge[float32,special:0&0] @e314f3a3: grad:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    pow/edge[float32,special:a=-0] @b19273be: grad:b wrong inf 0.5x 23 misplaced (nan=23 at=614f)
    pow/edge[float32,special:a=0] @ef6e41d4: grad:b wrong inf 0.5x 23 misplaced (nan=23 at=614f)
    pow/edge[float32,structure:zero&whole] @f792b6cb: grad:b wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    pow/edge[float64,special:0&0] @33ce5f82: grad:a wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    pow/edge[float64,special:a=-0] @10f46e59: grad:b wrong inf 0.5x 23 misplaced (nan=23 at=614f)
    pow/edge[float64,special:a=0] @301102d3: grad:b wrong inf 0.5x 23 misplaced (nan=23 at=614f)
    pow/edge[float64,structure:zero&whole] @11b8ef41: grad:b wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: atan2-refuses-operands-that-need-broadcasting
  reason: atan2 refuses operands that need broadcasting.
  version: 2.6.2
  cases:
    atan2/edge[float32,layouts:broadcast-outer] @81697f59: call raised (error=9a5c81)
    atan2/edge[float32,layouts:broadcast-row] @5ab9039f: call raised (error=79938c)
    atan2/edge[float32,layouts:broadcast-scalar] @75eab4f5: call raised (error=79938c)
- id: dividing-by-a-python-number-turns
  reason: Dividing by a Python number turns a quotient of -0 into +0.
  version: 2.6.2
  cases:
    divide/edge[float32,scalars:b=-0.5] @b10d7c22: y imprecise 0 1x (cause=zero_sign odd=4 at=7186)
    divide/edge[float32,scalars:b=-1] @71f66f25: y imprecise 0 1x (cause=zero_sign odd=4 at=7186)
    divide/edge[float32,scalars:b=0.5] @2bd706dd: y imprecise 0 1x (cause=zero_sign odd=4 at=b78e)
    divide/edge[float32,scalars:b=2] @6493eeda: y imprecise 0 1x (cause=zero_sign odd=4 at=b78e)
- id: for-an-exponent-near-the-dtype
  reason: For an exponent near the dtype's maximum, its product with the upstream gradient overflows, so a gradient of 0 is NaN.
  version: 2.6.2
  cases:
    pow/edge[bfloat16,magnitudes:b=-max] @35c91f44: grad:a wrong inf 0.5x 10 misplaced (nan=10 at=b917)
    pow/edge[bfloat16,magnitudes:b=max] @e9e57e93: grad:a wrong inf 0.5x 3 misplaced (nan=3 at=f7e4)
    pow/edge[float32,magnitudes:b=-max] @5659e33a: grad:a wrong inf 0.5x 10 misplaced (nan=10 at=b917)
    pow/edge[float32,magnitudes:b=max] @2d67b65b: grad:a wrong inf 0.5x 3 misplaced (nan=3 at=f7e4)
    pow/edge[float32,magnitudes:max&max] @3e1e8961: grad:a wrong inf 0.5x 2 misplaced (nan=2 at=5129)
    pow/edge[float64,magnitudes:b=-max] @d16d49c1: grad:a wrong inf 0.5x 10 misplaced (nan=10 at=b917)
    pow/edge[float64,magnitudes:b=max] @bbc715f8: grad:a wrong inf 0.5x 3 misplaced (nan=3 at=f7e4)
    pow/edge[float64,magnitudes:max&max] @7fbbe873: grad:a wrong inf 0.5x 2 misplaced (nan=2 at=5129)
- id: for-equal-operands-where-the-function
  reason: For equal operands, where the function is smooth, the gradients are 0 and 1 instead of a half each.
  version: 2.6.2
  cases:
    logaddexp/edge[float32,magnitudes:huge&huge] @80b2231c: grad:a wrong 0.73 4.83e+05x (off=6 sum=74.4/-3.09/0.02), grad:b wrong 0.73 4.83e+05x (off=6 sum=74.4/3.09/0.02)
    logaddexp/edge[float32,magnitudes:tiny&tiny] @7b2d819d: grad:a wrong 0.73 5.03e+05x (off=6 sum=74.4/-3.09/0.02), grad:b wrong 0.73 5.03e+05x (off=6 sum=74.4/3.09/0.02)
    logaddexp/edge[float32,special:0&0] @e314f3a3: grad:a wrong 0.73 5.06e+05x (off=33 sum=391.72/18.17/0.02), grad:b wrong 0.73 5.06e+05x (off=33 sum=391.72/-18.17/0.02)
    logaddexp/edge[float32,structure:equal] @120ce70a: grad:a wrong 0.73 5.01e+05x (off=33 sum=372.51/12/0.02), grad:b wrong 0.73 5.01e+05x (off=33 sum=373.03/-12.45/0.02)
    logaddexp/edge[float32,structure:whole] @ce4b79af: grad:a wrong 0.665 4.41e+05x (off=4 sum=50.81/18.6/0.02), grad:b wrong 0.665 4.4e+05x (off=4 sum=50.74/-18.6/0.02)
    logaddexp/edge[float64,magnitudes:huge&huge] @bca18d1f: grad:a wrong 0.73 2.59e+14x (off=6 sum=201.24/-7.97/0.02), grad:b wrong 0.73 2.59e+14x (off=6 sum=201.24/7.97/0.02)
    logaddexp/edge[float64,magnitudes:tiny&tiny] @70bc5b9d: grad:a wrong 0.73 2.7e+14x (off=6 sum=201.24/-7.97/0.02), grad:b wrong 0.73 2.7e+14x (off=6 sum=201.24/7.97/0.02)
    logaddexp/edge[float64,special:0&0] @33ce5f82: grad:a wrong 0.73 2.72e+14x (off=33 sum=1059.43/54.48/0.02), grad:b wrong 0.73 2.72e+14x (off=33 sum=1059.43/-54.48/0.02)
    logaddexp/edge[float64,structure:equal] @819cf2c7: grad:a wrong 0.73 2.69e+14x (off=33 sum=1040.27/48.26/0.02), grad:b wrong 0.73 2.69e+14x (off=33 sum=1040.78/-48.76/0.02)
    logaddexp/edge[float64,structure:whole] @908022a3: grad:a wrong 0.665 2.84e+14x (off=4 sum=138.3/51.56/0.02), grad:b wrong 0.665 2.36e+14x (off=4 sum=138.15/-51.51/0.02)
- id: for-operands-near-the-dtype-s
  reason: For operands near the dtype's maximum, the gradient is NaN where their difference overflows, and one-sided where they are equal.
  version: 2.6.2
  cases:
    logaddexp/edge[float32,magnitudes:max&max] @3e1e8961: grad:a wrong inf 4.83e+05x 15 misplaced (nan=15 off=6 at=751c sum=74.4/-3.09/0.02), grad:b wrong inf 4.83e+05x 15 misplaced (nan=15 off=6 at=751c sum=74.4/3.09/0.02)
    logaddexp/edge[float64,magnitudes:max&max] @7fbbe873: grad:a wrong inf 2.59e+14x 15 misplaced (nan=15 off=6 at=751c sum=201.24/-7.97/0.02), grad:b wrong inf 2.59e+14x 15 misplaced (nan=15 off=6 at=751c sum=201.24/7.97/0.02)
- id: remainder-has-no-gradient-and-cuts
  reason: remainder has no gradient, and cuts the graph without a warning.
  version: 2.6.2
  cases:
    remainder/edge[float32,degenerate:scalar] @5c3ee199: grad:a wrong 0.591 4.48e+05x (off=1 sum=13.36/-10.92/0.02), grad:b wrong 0.591 4.48e+05x (off=1 sum=13.36/-10.92/0.02)
    remainder/edge[float32,derivatives:only-a] @2bb8cb5c: grad:a wrong 1.49 5.09e+05x (off=33 sum=404.61/-95.05/0.02)
    remainder/edge[float32,derivatives:only-b] @41072db5: grad:b wrong 34.9 5.09e+05x (off=25 sum=305.5/62.75/0.02)
    remainder/edge[float32,derivatives:second] @9a7863c9: grad:a wrong 1.49 5.09e+05x (off=33 sum=404.61/-95.05/0.02), grad:b wrong 34.9 5.09e+05x (off=25 sum=305.5/62.75/0.02)
    remainder/edge[float32,forward_mode:jvp] @fe182b60: grad:a wrong 1.49 5.09e+05x (off=33 sum=404.61/-95.05/0.02), grad:b wrong 34.9 5.09e+05x (off=25 sum=305.5/62.75/0.02)
    remainder/edge[float32,layouts:a=channels_last] @4128749d: grad:a wrong 1.49 5.09e+05x (off=120 sum=1464.63/-20.63/0.02), grad:b wrong 42.6 5.32e+05x (off=94 sum=1136.53/108.04/0.02)
    remainder/edge[float32,layouts:a=expanded] @e43f62bc: grad:a wrong 1.49 5.09e+05x (off=120 sum=1464.63/-20.63/0.02), grad:b wrong 34.9 5.09e+05x (off=90 sum=1100.55/158.25/0.02)
    remainder/edge[float32,layouts:a=offset] @4bc324b0: grad:a wrong 1.49 5.09e+05x (off=120 sum=1464.63/-20.63/0.02), grad:b wrong 42.6 5.32e+05x (off=94 sum=1136.53/108.04/0.02)
    remainder/edge[float32,layouts:a=strided] @cf5ed62c: grad:a wrong 1.49 5.09e+05x (off=120 sum=1464.63/-20.63/0.02), grad:b wrong 42.6 5.32e+05x (off=94 sum=1136.53/108.04/0.02)
    remainder/edge[float32,layouts:a=transposed] @1d3a6ac5: grad:a wrong 1.49 5.09e+05x (off=120 sum=1464.63/-20.63/0.02), grad:b wrong 42.6 5.32e+05x (off=94 sum=1136.53/108.04/0.02)
    remainder/edge[float32,layouts:b=strided] @c9d90035: grad:a wrong 1.49 5.09e+05x (off=120 sum=1464.63/-20.63/0.02), grad:b wrong 42.6 5.32e+05x (off=94 sum=1136.53/108.04/0.02)
    remainder/edge[float32,layouts:b=transposed] @d7e4a34f: grad:a wrong 1.49 5.09e+05x (off=120 sum=1464.63/-20.63/0.02), grad:b wrong 42.6 5.32e+05x (off=94 sum=1136.53/108.04/0.02)
    remainder/edge[float32,layouts:broadcast-outer] @81697f59: grad:a wrong 3.69 3.06e+05x (off=4 sum=48.82/-26.92/0.02), grad:b wrong 1.37 2.59e+05x (off=5 sum=51.89/-22.4/0.02)
    remainder/edge[float32,layouts:broadcast-row] @5ab9039f: grad:a wrong 1.42 4.95e+05x (off=20 sum=240.53/-52.2/0.02), grad:b wrong 1.95 4.01e+05x (off=5 sum=56.4/-40.72/0.02)
    remainder/edge[float32,layouts:broadcast-scalar] @75eab4f5: grad:a wrong 1.02 4.89e+04x (off=1 sum=11.3/-9.24/0.02), grad:b wrong 76.2 4.95e+05x (off=18 sum=226.22/-28.74/0.02)
    remainder/edge[float32,layouts:upstream=expanded] @822522a8: grad:a wrong 1.5 3.79e+05x (off=120 sum=1457.49/-1460.7/0.02), grad:b wrong 90 4.35e+05x (off=94 sum=1128.3/-518.97/0.02)
    remainder/edge[float32,layouts:upstream=strided] @f28a03b6: grad:a wrong 1.5 5.1e+05x (off=120 sum=1464.66/-1468.58/0.02), grad:b wrong 62.5 5.82e+05x (off=94 sum=1140.21/-524.79/0.02)
    remainder/edge[float32,lengths:128] @d5baff12: grad:a wrong 1.49 5.09e+05x (off=128 sum=1557.27/29.79/0.02), grad:b wrong 42.6 5.32e+05x (off=98 sum=1192.1/129.05/0.02)
    remainder/edge[float32,lengths:15] @9055b55b: grad:a wrong 1.42 4.95e+05x (off=15 sum=178.05/-22.03/0.02), grad:b wrong 34.9 4.94e+05x (off=10 sum=115.38/23.28/0.02)
    remainder/edge[float32,lengths:16] @267b6732: grad:a wrong 1.42 4.95e+05x (off=16 sum=195.27/-8.04/0.02), grad:b wrong 34.9 4.94e+05x (off=11 sum=132.6/37.26/0.02)
    remainder/edge[float32,lengths:1] @aa65d3c6: grad:a wrong 0.591 4.48e+05x (off=1 sum=13.36/-10.92/0.02), grad:b wrong 0.591 4.48e+05x (off=1 sum=13.36/-10.92/0.02)
    remainder/edge[float32,lengths:257] @e32dcd06: grad:a wrong 1.5 5.1e+05x (off=257 sum=3142.64/185.23/0.02), grad:b wrong 42.6 5.64e+05x (off=193 sum=2358.03/354.77/0.02)
    remainder/edge[float32,lengths:2] @543ce2bc: grad:a wrong 0.992 4.49e+05x (off=2 sum=22.43/5.44/0.02), grad:b wrong 0.992 4.49e+05x (off=2 sum=22.43/5.44/0.02)
    remainder/edge[float32,lengths:9] @93ba8700: grad:a wrong 1.42 4.95e+05x (off=9 sum=113.49/-17.69/0.02), grad:b wrong 1.53 4.64e+05x (off=5 sum=57.1/-14.49/0.02)
    remainder/edge[float32,magnitudes:a=-max] @0358cb70: grad:a wrong 1.49 5.09e+05x (off=33 sum=405.78/-95.17/0.02), grad:b wrong inf 5.08e+05x 3 misplaced (off=16 sum=198.72/16.01/0.02)
    remainder/edge[float32,magnitudes:a=huge] @35a058e2: grad:a wrong 1.49 5.09e+05x (off=33 sum=404.61/-95.05/0.02), grad:b wrong 1.06e+27 5.11e+05x (off=33 sum=407.27/-8.32/0.02)
    remainder/edge[float32,magnitudes:a=max] @221f52e7: grad:a wrong 1.49 5.09e+05x (off=33 sum=405.78/-95.17/0.02), grad:b wrong inf 5.08e+05x 3 misplaced (off=16 sum=198.72/-16.01/0.02)
    remainder/edge[float32,magnitudes:a=min] @2b771c53: grad:a wrong 1.49 5.09e+05x (off=33 sum=404.61/-95.05/0.02), grad:b wrong 1.49 5.09e+05x (off=17 sum=205.66/-51.62/0.02)
    remainder/edge[float32,magnitudes:a=tiny] @966fe082: grad:a wrong 1.49 5.09e+05x (off=33 sum=404.61/-95.05/0.02), grad:b wrong 1.49 5.09e+05x (off=17 sum=205.66/-51.62/0.02)
    remainder/edge[float32,magnitudes:b=-max] @3c3baab7: grad:a wrong 1.4 5.08e+05x (off=15 sum=192.43/-2.29/0.02)
    remainder/edge[float32,magnitudes:b=huge] @165fb633: grad:a wrong 1.49 5.09e+05x (off=33 sum=404.61/-95.05/0.02), grad:b wrong 1.49 5.09e+05x (off=16 sum=203.84/-51.01/0.02)
    remainder/edge[float32,magnitudes:b=max] @6d613385: grad:a wrong 1.49 5.09e+05x (off=18 sum=213.35/-92.89/0.02)
    remainder/edge[float32,magnitudes:b=min] @9fddd271: grad:a wrong 1.4 4.94e+05x (off=11 sum=145.04/-39.16/0.02), grad:b wrong 3.62e+37 5.7e+05x (off=11 sum=145.99/-47.11/0.02)
    remainder/edge[float32,magnitudes:b=tiny] @956b12ca: grad:a wrong 1.49 5.09e+05x (off=33 sum=404.61/-95.05/0.02), grad:b wrong 1.57e+25 5.58e+05x (off=33 sum=407.91/-7.61/0.02)
    remainder/edge[float32,magnitudes:huge&huge] @80b2231c: grad:a wrong 1.49 5.09e+05x (off=24 sum=286.98/-55.68/0.02), grad:b wrong 2.99 5.09e+05x (off=19 sum=221.78/-76.6/0.02)
    remainder/edge[float32,magnitudes:huge&tiny] @64bf1292: grad:a wrong 1.49 5.09e+05x (off=33 sum=405.78/-95.17/0.02)
    remainder/edge[float32,magnitudes:max&max] @3e1e8961: grad:a wrong 1.49 5.09e+05x (off=24 sum=286.98/-55.68/0.02), grad:b wrong 2.99 5.09e+05x (off=19 sum=221.78/-76.6/0.02)
    remainder/edge[float32,magnitudes:tiny&huge] @28e98ac2: grad:a wrong 1.42 5.08e+05x (off=18 sum=221.41/-18.53/0.02)
    remainder/edge[float32,magnitudes:tiny&tiny] @7b2d819d: grad:a wrong 1.49 5.09e+05x (off=24 sum=286.98/-55.68/0.02), grad:b wrong 2.99 5.09e+05x (off=19 sum=221.78/-76.6/0.02)
    remainder/edge[float32,scalars:b=-0.5] @b10d7c22: grad:a wrong 1.49 5.09e+05x (off=13 sum=159.94/-61.97/0.02)
    remainder/edge[float32,scalars:b=-1] @71f66f25: grad:a wrong 1.49 5.09e+05x (off=13 sum=159.94/-61.97/0.02)
    remainder/edge[float32,scalars:b=0.5] @2bd706dd: grad:a wrong 1.49 5.09e+05x (off=13 sum=159.94/-61.97/0.02)
    remainder/edge[float32,scalars:b=2] @6493eeda: grad:a wrong 1.49 5.09e+05x (off=13 sum=159.94/-61.97/0.02)
    remainder/edge[float32,special:a=some-nan] @085a01ff: grad:a wrong 1.49 5.09e+05x (off=30 sum=367.86/-63/0.02), grad:b wrong 34.9 5.09e+05x (off=23 sum=279.85/80.29/0.02)
    remainder/edge[float32,structure:whole] @ce4b79af: grad:a wrong 1.49 5.09e+05x (off=12 sum=135.84/-84.14/0.02), grad:b wrong 2.99 5.09e+05x (off=7 sum=81.01/-48.45/0.02)
    remainder/edge[float32,tails:a=-1000] @652c5613: grad:a wrong 1.49 5.09e+05x (off=33 sum=404.61/-95.05/0.02), grad:b wrong 5.73e+04 5.78e+05x (off=33 sum=408.56/23.21/0.02)
    remainder/edge[float32,tails:a=-45] @a579ee49: grad:a wrong 1.49 5.09e+05x (off=33 sum=404.61/-95.05/0.02), grad:b wrong 2.59e+03 5.78e+05x (off=33 sum=406.95/23.27/0.02)
    remainder/edge[float32,tails:a=1000] @5be7af47: grad:a wrong 1.49 5.09e+05x (off=33 sum=404.61/-95.05/0.02), grad:b wrong 5.73e+04 5.61e+05x (off=33 sum=407.9/-23.86/0.02)
    remainder/edge[float32,tails:a=45] @83c6bee7: grad:a wrong 1.49 5.09e+05x (off=33 sum=404.61/-95.05/0.02), grad:b wrong 2.59e+03 5.52e+05x (off=33 sum=408.29/-22.61/0.02)
    remainder/edge[float32,tails:a~0.0001] @48ce9b85: grad:a wrong 1.49 5.09e+05x (off=33 sum=404.61/-95.05/0.02), grad:b wrong 1.49 5.09e+05x (off=20 sum=256.54/-28.16/0.02)
    remainder/edge[float32,tails:a~1e-20] @b7a5caca: grad:a wrong 1.49 5.09e+05x (off=33 sum=404.61/-95.05/0.02), grad:b wrong 1.49 5.09e+05x (off=20 sum=256.54/-28.16/0.02)
    remainder/edge[float32,tails:b=-1000] @d6e3e386: grad:a wrong 1.49 5.09e+05x (off=33 sum=404.61/-95.05/0.02), grad:b wrong 1.49 5.09e+05x (off=18 sum=212.61/-92.99/0.02)
    remainder/edge[float32,tails:b=-45] @d14a03dd: grad:a wrong 1.49 5.09e+05x (off=33 sum=404.61/-95.05/0.02), grad:b wrong 1.49 5.09e+05x (off=18 sum=212.61/-92.99/0.02)
    remainder/edge[float32,tails:b=1000] @b2ba18be: grad:a wrong 1.49 5.09e+05x (off=33 sum=404.61/-95.05/0.02), grad:b wrong 1.4 4.94e+05x (off=15 sum=192/-2.05/0.02)
    remainder/edge[float32,tails:b=45] @15d5e006: grad:a wrong 1.49 5.09e+05x (off=33 sum=404.61/-95.05/0.02), grad:b wrong 1.4 4.94e+05x (off=15 sum=192/-2.05/0.02)
    remainder/edge[float32,tails:b~0.0001] @5ae0784f: grad:a wrong 1.49 5.09e+05x (off=33 sum=404.61/-95.05/0.02), grad:b wrong 1.19e+04 5.59e+05x (off=33 sum=408.34/49.37/0.02)
    remainder/edge[float32,tails:b~1e-20] @bc97bc3d: grad:a wrong 1.49 5.09e+05x (off=33 sum=404.61/-95.05/0.02), grad:b wrong 1.19e+20 5.69e+05x (off=33 sum=408/50.67/0.02)
    remainder/edge[float32] @191b15ee: grad:a wrong 1.49 5.09e+05x (off=33 sum=404.61/-95.05/0.02), grad:b wrong 34.9 5.09e+05x (off=25 sum=305.5/62.75/0.02)
    remainder/edge[float64,derivatives:second] @5df10077: grad:a wrong 1.49 2.73e+14x (off=33 sum=1072.32/-255.6/0.02), grad:b wrong 34.9 2.73e+14x (off=25 sum=809.92/164.1/0.02)
    remainder/edge[float64,magnitudes:a=-max] @e846e62d: grad:a wrong 1.49 2.73e+14x (off=33 sum=1073.49/-255.73/0.02), grad:b wrong inf 2.7e+14x 3 misplaced (odd=3 off=13 at=fc0e sum=403.33/73.1/0.02)
    remainder/edge[float64,magnitudes:a=huge] @ed491ed4: grad:a wrong 1.49 2.73e+14x (off=33 sum=1072.32/-255.6/0.02), grad:b wrong 7.67e+161 2.96e+14x (off=33 sum=1074.38/-20.71/0.02)
    remainder/edge[float64,magnitudes:a=max] @6e76c5e8: grad:a wrong 1.49 2.73e+14x (off=33 sum=1073.49/-255.73/0.02), grad:b wrong inf 2.7e+14x 3 misplaced (odd=3 off=13 at=fc0e sum=403.33/-73.1/0.02)
    remainder/edge[float64,magnitudes:a=min] @b2f5ca39: grad:a wrong 1.49 2.73e+14x (off=33 sum=1072.32/-255.6/0.02), grad:b wrong 1.49 2.73e+14x (off=17 sum=545.41/-138.18/0.02)
    remainder/edge[float64,magnitudes:a=tiny] @3acfde10: grad:a wrong 1.49 2.73e+14x (off=33 sum=1072.32/-255.6/0.02), grad:b wrong 1.49 2.73e+14x (off=17 sum=545.41/-138.18/0.02)
    remainder/edge[float64,magnitudes:b=-max] @e2f16d08: grad:a wrong 1.4 2.73e+14x (off=15 sum=508.36/-5.44/0.02)
    remainder/edge[float64,magnitudes:b=huge] @76eaacc7: grad:a wrong 1.49 2.73e+14x (off=33 sum=1072.32/-255.6/0.02), grad:b wrong 1.49 2.73e+14x (off=16 sum=540/-136.69/0.02)
    remainder/edge[float64,magnitudes:b=max] @598039bd: grad:a wrong 1.49 2.73e+14x (off=18 sum=565.13/-250.29/0.02)
    remainder/edge[float64,magnitudes:b=min] @ef0d99f5: grad:a wrong 1.4 2.65e+14x (off=11 sum=383.66/-104.78/0.02), grad:b wrong 1.91e+307 2.55e+14x (off=11 sum=383.76/-123.54/0.02)
    remainder/edge[float64,magnitudes:b=tiny] @8a5f9180: grad:a wrong 1.49 2.73e+14x (off=33 sum=1072.32/-255.6/0.02), grad:b wrong 1.14e+160 2.89e+14x (off=33 sum=1075.73/-17.76/0.02)
    remainder/edge[float64,magnitudes:huge&huge] @bca18d1f: grad:a wrong 1.49 2.73e+14x (off=24 sum=761.28/-150.03/0.02), grad:b wrong 2.99 2.73e+14x (off=19 sum=587.24/-201.58/0.02)
    remainder/edge[float64,magnitudes:huge&tiny] @79680830: grad:a wrong 1.49 2.73e+14x (off=33 sum=1073.49/-255.73/0.02)
    remainder/edge[float64,magnitudes:max&max] @7fbbe873: grad:a wrong 1.49 2.73e+14x (off=24 sum=761.28/-150.03/0.02), grad:b wrong 2.99 2.73e+14x (off=19 sum=587.24/-201.58/0.02)
    remainder/edge[float64,magnitudes:tiny&huge] @89ca1e96: grad:a wrong 1.42 2.73e+14x (off=18 sum=585.61/-50.66/0.02)
    remainder/edge[float64,magnitudes:tiny&tiny] @70bc5b9d: grad:a wrong 1.49 2.73e+14x (off=24 sum=761.28/-150.03/0.02), grad:b wrong 2.99 2.73e+14x (off=19 sum=587.24/-201.58/0.02)
    remainder/edge[float64,structure:whole] @908022a3: grad:a wrong 1.49 2.73e+14x (off=12 sum=361.04/-223.56/0.02), grad:b wrong 2.99 2.73e+14x (off=7 sum=214.54/-128.11/0.02)
    remainder/edge[float64] @865d7000: grad:a wrong 1.49 2.73e+14x (off=33 sum=1072.32/-255.6/0.02), grad:b wrong 34.9 2.73e+14x (off=25 sum=809.92/164.1/0.02)
    remainder/large-quotient[float32] @33ae2b26: grad:a wrong 1.48 5.08e+05x (off=33 sum=406.14/0.24/0.02), grad:b wrong 3.28e+04 6.1e+05x (off=33 sum=407.29/1.06/0.02)
    remainder/large-quotient[float64] @e2f8fd44: grad:a wrong 1.48 2.73e+14x (off=33 sum=1073.84/-0.4/0.02), grad:b wrong 3.28e+04 2.94e+14x (off=33 sum=1074.74/1.01/0.02)
    remainder/ordinary @191b15ee: grad:a wrong 1.47 5.08e+05x (off=33 sum=406.3/61.42/0.02), grad:b wrong 16.9 5.05e+05x (off=25 sum=303.03/31.6/0.02)
    remainder/torch-193753 @725df994: grad:a wrong 1.45 5.09e+05x (off=33 sum=406.9/-119.38/0.02)
- id: square_-exists-but-raises-that-its
  reason: square_ exists, but raises that its own kernel does not.
  version: 2.6.2
  cases:
    square/edge[float32,in_place:x-strided] @7f5b5802: call raised (error=fbc84f)
    square/edge[float32,in_place:x] @f4f656fa: call raised (error=fbc84f)
- id: the-attribute-is-held-in-float32-2
  reason: The attribute is held in float32, so a float64 result has only 7 or 8 right digits.
  version: 2.6.2
  cases:
    leaky_relu/inexact-attribute[float64] @4be1b65d: y imprecise 4.42e-10 6.29e+06x (off=20 sum=206.8/202.66/0.02), grad:x imprecise 3.29e-10 6.84e+06x (off=20 sum=211.64/-95.92/0.02)
    softplus/inexact-attribute[float64] @12007f96: y imprecise 1.69e-08 1.14e+07x (off=33 sum=478.64/473.29/0.02), grad:x imprecise 4.94e-09 2.77e+06x (off=33 sum=400.12/23.78/0.02)
- id: the-derivative-of-expm1-is-computed
  reason: The derivative of expm1 is computed from the output as y + 1, which cancels to 0 in the negative tail.
  version: 3.3.1
  cases:
    expm1/edge[float16,tails:grid-9..-1] @aab4e7b2: grad:x imprecise 0.00157 2.95x (off=70 sum=1.42/0.3/146.48)
- id: the-forward-pass-takes-an-input
  reason: The forward pass takes an input without elements, and the backward pass then raises that it cannot fill empty gradients.
  version: 2.6.2
  cases:
    add/edge[float32,degenerate:0] @58cb616d: grad:a raised (error=fee851), grad:b raised (error=fee851)
    add/edge[float32,degenerate:2x0x3] @3457113b: grad:a raised (error=fee851), grad:b raised (error=fee851)
    divide/edge[float32,degenerate:0] @58cb616d: grad:a raised (error=fee851), grad:b raised (error=fee851)
    divide/edge[float32,degenerate:2x0x3] @3457113b: grad:a raised (error=fee851), grad:b raised (error=fee851)
    hypot/edge[float32,degenerate:0] @58cb616d: grad:a raised (error=fee851), grad:b raised (error=fee851)
    hypot/edge[float32,degenerate:2x0x3] @3457113b: grad:a raised (error=fee851), grad:b raised (error=fee851)
    logaddexp/edge[float32,degenerate:0] @58cb616d: grad:a raised (error=fee851), grad:b raised (error=fee851)
    logaddexp/edge[float32,degenerate:2x0x3] @3457113b: grad:a raised (error=fee851), grad:b raised (error=fee851)
    multiply/edge[float32,degenerate:0] @58cb616d: grad:a raised (error=fee851), grad:b raised (error=fee851)
    multiply/edge[float32,degenerate:2x0x3] @3457113b: grad:a raised (error=fee851), grad:b raised (error=fee851)
    subtract/edge[float32,degenerate:0] @58cb616d: grad:a raised (error=fee851), grad:b raised (error=fee851)
    subtract/edge[float32,degenerate:2x0x3] @3457113b: grad:a raised (error=fee851), grad:b raised (error=fee851)
    tanh/edge[float32,degenerate:0] @e5a81e84: grad:x raised (error=fee851)
    tanh/edge[float32,degenerate:2x0x3] @fe0b867d: grad:x raised (error=fee851)
- id: the-gradient-is-computed-from-the-3
  reason: The gradient is computed from the output as y + 1, which cancels in the negative tail.
  version: 2.6.2
  cases:
    expm1/edge[float16,magnitudes:x=-exp-limit] @4c86e487: grad:x imprecise 0.000967 1.98x (off=20 sum=0/0/33.02)
- id: the-gradient-of-x-0-is
  reason: The gradient of x**0 is NaN at x = 0, where the power is constant.
  version: 2.6.2
  cases:
    pow/edge[float32,scalars:b=0] @897b12d6: grad:a wrong inf 0.5x 8 misplaced (nan=8 at=2b87)
- id: the-quotient-of-integers-is-truncated
  reason: The quotient of integers is truncated to an integer, where true division gives floating point.
  version: 2.6.2
  cases:
    divide/whole-numbers[int32] @838d3522: y wrong 0.667 1.05e+06x (cause=dtype dtype=int32 shape=3x11 off=10 sum=58.7/-57.18/0.02)
    divide/whole-numbers[int64] @6fe29763: y wrong 1 1.05e+06x (cause=dtype dtype=int64 shape=3x11 off=7 sum=31.16/-16.26/0.02)
    divide/whole-numbers[int8] @cf0d553b: y wrong 0.787 1.05e+06x (cause=dtype dtype=int8 shape=3x11 off=25 sum=244.36/61.65/0.03)
    divide/whole-numbers[uint8] @ed01b20f: y wrong 0.992 1.05e+06x (cause=dtype dtype=uint8 shape=3x11 off=19 sum=197.66/-203.58/0.02)
- id: the-second-derivative-of-cos-raises
  reason: The second derivative of cos raises that an output of its own kernel is missing.
  version: 2.6.2
  cases:
    cos/edge[float32,derivatives:second] @4a1cdda4: grad2:x raised (error=c6a13c)
    cos/edge[float32,forward_mode:jvp] @07d19558: grad2:x raised (error=c6a13c)
    cos/edge[float32,special:x=-0] @5e2560cf: grad2:x raised (error=c6a13c)
    cos/edge[float32,special:x=0] @032d1735: grad2:x raised (error=c6a13c)
    cos/edge[float32,structure:halves] @1e637eb9: grad2:x raised (error=c6a13c)
    cos/edge[float32,structure:minus-one] @d48855c3: grad2:x raised (error=c6a13c)
    cos/edge[float32,structure:minus-whole] @0501bf34: grad2:x raised (error=c6a13c)
    cos/edge[float32,structure:one] @de3dbf81: grad2:x raised (error=c6a13c)
    cos/edge[float32,structure:whole] @d8835198: grad2:x raised (error=c6a13c)
    cos/edge[float32,tails:grid-1..1] @91bec68a: grad2:x raised (error=c6a13c)
    cos/edge[float32,tails:grid-9..-1] @56763404: grad2:x raised (error=c6a13c)
    cos/edge[float32,tails:grid1..9] @d4bae891: grad2:x raised (error=c6a13c)
    cos/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x raised (error=c6a13c)
    cos/edge[float32,tails:x=-1000] @1ff4148f: grad2:x raised (error=c6a13c)
    cos/edge[float32,tails:x=-10] @edde0667: grad2:x raised (error=c6a13c)
    cos/edge[float32,tails:x=-17] @ccaaeb36: grad2:x raised (error=c6a13c)
    cos/edge[float32,tails:x=-45] @39229b81: grad2:x raised (error=c6a13c)
    cos/edge[float32,tails:x=-88] @7146294e: grad2:x raised (error=c6a13c)
    cos/edge[float32,tails:x=1000] @1a20ac65: grad2:x raised (error=c6a13c)
    cos/edge[float32,tails:x=10] @1aee076f: grad2:x raised (error=c6a13c)
    cos/edge[float32,tails:x=17] @c5b9400f: grad2:x raised (error=c6a13c)
    cos/edge[float32,tails:x=45] @0cf16953: grad2:x raised (error=c6a13c)
    cos/edge[float32,tails:x=88] @78431ef8: grad2:x raised (error=c6a13c)
    cos/edge[float32,tails:x~0.0001] @e6fccd9e: grad2:x raised (error=c6a13c)
    cos/edge[float32,tails:x~1e-20] @11bac580: grad2:x raised (error=c6a13c)
    cos/edge[float64,derivatives:second] @edfa449f: grad2:x raised (error=c6a13c)
    cos/edge[float64,special:x=-0] @1d731485: grad2:x raised (error=c6a13c)
    cos/edge[float64,special:x=0] @3dbe939f: grad2:x raised (error=c6a13c)
    cos/edge[float64,structure:halves] @9abd6ae7: grad2:x raised (error=c6a13c)
    cos/edge[float64,structure:minus-one] @e0eb8739: grad2:x raised (error=c6a13c)
    cos/edge[float64,structure:minus-whole] @07714f1b: grad2:x raised (error=c6a13c)
    cos/edge[float64,structure:one] @b182a319: grad2:x raised (error=c6a13c)
    cos/edge[float64,structure:whole] @a588bf78: grad2:x raised (error=c6a13c)
    cos/edge[float64,tails:grid-1..1] @87a7cc9a: grad2:x raised (error=c6a13c)
    cos/edge[float64,tails:grid-9..-1] @e4172b8d: grad2:x raised (error=c6a13c)
    cos/edge[float64,tails:grid1..9] @1ad661a5: grad2:x raised (error=c6a13c)
    cos/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x raised (error=c6a13c)
    cos/edge[float64,tails:x=-1000] @92769839: grad2:x raised (error=c6a13c)
    cos/edge[float64,tails:x=-10] @b85fbfc0: grad2:x raised (error=c6a13c)
    cos/edge[float64,tails:x=-17] @1caf7662: grad2:x raised (error=c6a13c)
    cos/edge[float64,tails:x=-45] @a45947a6: grad2:x raised (error=c6a13c)
    cos/edge[float64,tails:x=-709] @8453a922: grad2:x raised (error=c6a13c)
    cos/edge[float64,tails:x=1000] @a9160673: grad2:x raised (error=c6a13c)
    cos/edge[float64,tails:x=10] @feed4dc1: grad2:x raised (error=c6a13c)
    cos/edge[float64,tails:x=17] @b052859d: grad2:x raised (error=c6a13c)
    cos/edge[float64,tails:x=45] @875fcceb: grad2:x raised (error=c6a13c)
    cos/edge[float64,tails:x=709] @af7846dc: grad2:x raised (error=c6a13c)
    cos/edge[float64,tails:x~0.0001] @1d545b7e: grad2:x raised (error=c6a13c)
    cos/edge[float64,tails:x~1e-20] @4d6a14a9: grad2:x raised (error=c6a13c)
- id: the-second-derivatives-of-a-division
  reason: The second derivatives of a division are wrong where the dividend is broadcast.
  version: 2.6.2
  cases:
    divide/edge[float32,layouts:broadcast-outer] @81697f59: grad2:a wrong 13.2 2.29e+05x (off=4 sum=48.24/-47.69/0.02), grad2:b wrong 213 6.1e+05x (off=5 sum=55.69/11.72/0.02)
    divide/edge[float32,layouts:broadcast-scalar] @75eab4f5: grad2:a wrong 120 9.79e+04x (off=1 sum=12.07/9.87/0.02), grad2:b wrong 2.22e+04 1.77e+06x (off=20 sum=238.72/-38.44/0.02)
