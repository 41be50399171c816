# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-query-whose-keys-are-all
  reason: A query whose keys are all masked gets the mean of the masked values, since a masked score is a large finite number.
  version: 2.22.1
  cases:
    attention/no-key[bool] @2e20d79c: y wrong 0.959 5.1e+36x (off=96 sum=1050.41/-128.74/0.02), grad:v wrong 0.295 3.02e+06x (off=480 sum=5051.34/-453.45/0.03)
- id: a-quotient-beyond-the-range-of
  reason: A quotient beyond the range of int32 goes to the lowest level, even if it is positive.
  version: 2.22.1
  cases:
    quantize/values[dtype=int8,huge] @10fa24eb: y wrong 255 (off=19 sum=258.34/-237.54/0.02)
- id: a-window-of-nothing-but-inf
  reason: A window of nothing but -inf gives the lowest finite number.
  version: 2.22.1
  cases:
    max_pool1d/inference[minus-inf] @114a4fda: y wrong inf 0.5x 24 misplaced (odd=24 at=ebde sum=2470.3/-2455.51/0.02)
    max_pool1d/values[minus-inf] @772f8a05: y wrong inf 0.5x 18 misplaced (odd=18 at=6bb5 sum=1789.59/-1804.44/0.02)
    max_pool2d/edge[float32,special:x=all-minus-inf] @724b3c82: y wrong inf 0.5x 54 misplaced (odd=54 at=6cee sum=5442.56/-5475.61/0.02)
    max_pool2d/edge[float64,special:x=all-minus-inf] @eb83d088: y wrong inf 0.5x 54 misplaced (odd=54 at=6cee sum=38172.45/-38404.31/0.02)
    max_pool2d/padded[float32,special:x=all-minus-inf] @6c9ae20a: y wrong inf 0.5x 252 misplaced (odd=252 at=39e5 sum=25470.65/-25532.62/0.02)
    max_pool2d/padded[float64,special:x=all-minus-inf] @9f48592d: y wrong inf 0.5x 252 misplaced (odd=252 at=39e5 sum=178643.43/-179078.14/0.02)
    max_pool3d/values[minus-inf] @456b0ee4: y wrong inf 0.5x 72 misplaced (odd=72 at=82a2 sum=7305.93/-7342.35/0.02)
- id: adaptive-average-pooling-takes-an-input
  reason: Adaptive average pooling takes an input without channels, and its backward pass then fails an internal check of sizes.
  version: 2.22.1
  depends_on: cpu
  cases:
    adaptive_avg_pool2d/edge[float32,degenerate:3-to-0] @4fa831a0: grad:x raised (error=8e89f1)
    adaptive_avg_pool2d/global[float32,degenerate:3-to-0] @ff1d0fbc: grad:x raised (error=8e89f1)
- id: bicubic-resizing-without-antialias-rounds-each
  reason: Bicubic resizing without antialias rounds each coordinate to 1/1024 of a pixel, which leaves two or three digits; even a linear ramp is off by 4e-4.
  version: 2.22.1
  cases:
    interpolate/bicubic @b1c309a3: y wrong 0.00201 204x (off=370 sum=1012.43/123.96/45.19), grad:x wrong 0.0021 152x (off=115 sum=328.12/24.98/13.05)
    interpolate/bicubic[derivatives:second] @cc3db15f: y wrong 0.00201 264x (off=371 sum=1030.78/125.46/44.13), grad:x wrong 0.0021 173x (off=116 sum=325.06/20.84/13.51)
    interpolate/bicubic[geometry:pixel-edge] @4c19b84e: y wrong 0.00202 363x (off=3076 sum=6915.43/-178.5/789.95), grad:x wrong 0.0064 134x (off=70 sum=137.47/3.19/17.79)
    interpolate/bicubic[geometry:scale-recomputed] @2916b4d5: y wrong 0.000946 146x (off=185 sum=453.4/-31.41/29.5), grad:x wrong 0.0011 151x (off=118 sum=257.89/1.83/22.43)
    interpolate/bicubic[geometry:up-channels_last] @94609633: y wrong 0.00267 284x (off=416 sum=1055.19/-31.84/81.35), grad:x wrong 0.00188 194x (off=88 sum=236.4/0.03/11.6)
    interpolate/bicubic[geometry:up] @4d4bf3d1: y wrong 0.00267 284x (off=416 sum=1055.19/-31.84/81.35), grad:x wrong 0.00188 194x (off=88 sum=236.4/0.03/11.6)
    interpolate/bicubic[special:x=-inf] @3027550b: y wrong 0.00201 204x (off=335 sum=927.62/108.48/39.2), grad:x wrong 0.0021 152x (off=114 sum=325.6/27.55/13.01)
    interpolate/bicubic[special:x=all-0] @7f92b05d: grad:x wrong 0.0021 152x (off=115 sum=328.12/24.98/13.05)
    interpolate/bicubic[special:x=all-minus-0] @40c78458: grad:x wrong 0.0021 152x (off=115 sum=328.12/24.98/13.05)
    interpolate/bicubic[special:x=inf] @5a5f7874: y wrong 0.00201 204x (off=335 sum=927.62/108.48/39.2), grad:x wrong 0.0021 152x (off=114 sum=325.6/27.55/13.01)
    interpolate/bicubic[special:x=nan-first] @87cce90d: y wrong 0.00201 204x (off=354 sum=972.04/115.76/43.03), grad:x wrong 0.0021 152x (off=99 sum=277.53/18.23/11.84)
    interpolate/bicubic[special:x=nan-last] @6316d9f4: y wrong 0.00201 204x (off=352 sum=962.58/143.17/43.68), grad:x wrong 0.0021 152x (off=100 sum=288.05/18.27/10.91)
    interpolate/bicubic[special:x=nan] @9e53adb5: y wrong 0.00201 204x (off=335 sum=927.62/108.48/39.2), grad:x wrong 0.00176 152x (off=95 sum=271.65/28.09/11.39)
    interpolate/bicubic[structure:constant] @25bdabba: grad:x wrong 0.0021 152x (off=115 sum=328.12/24.98/13.05)
    interpolate/bicubic[structure:large-constant] @c82e6c71: grad:x wrong 0.0021 152x (off=115 sum=328.12/24.98/13.05)
    interpolate/bicubic[structure:many-zeros] @43ceb9a7: y wrong 0.00107 232x (off=348 sum=838.23/-34.86/58.95), grad:x wrong 0.0021 173x (off=116 sum=325.06/20.84/13.51)
    interpolate/bicubic[structure:offset] @c4e1c43c: grad:x wrong 0.0021 152x (off=115 sum=328.12/24.98/13.05)
    interpolate/bicubic[structure:one-zero] @375a5fb1: y wrong 0.00201 264x (off=371 sum=1040.78/121.87/41.52), grad:x wrong 0.0021 173x (off=116 sum=325.06/20.84/13.51)
    interpolate/bicubic[structure:ties] @6f032334: y imprecise 0.000444 73.2x (off=318 sum=555.17/-61.62/84.76), grad:x wrong 0.0021 152x (off=115 sum=328.12/24.98/13.05)
    interpolate/bilinear[float32,attributes:mode=bicubic] @b1c309a3: y wrong 0.0018 198x (off=365 sum=1033.43/12.97/40.12), grad:x wrong 0.00196 177x (off=119 sum=304.79/10.9/15.19)
    interpolate/modes[bicubic-corners,geometry:double] @a4c6e144: y wrong 0.00211 200x (off=332 sum=1012.61/-12.07/32.85), grad:x wrong 0.00329 317x (off=89 sum=262.76/-1.48/7.92)
    interpolate/modes[bicubic-corners,geometry:down-channels_last] @6852150f: y wrong 0.00151 184x (off=119 sum=334.3/13.98/12.62), grad:x wrong 0.00159 189x (off=158 sum=446.8/9.22/20.51)
    interpolate/modes[bicubic-corners,geometry:down] @038dc5ed: y wrong 0.00151 184x (off=119 sum=334.3/13.98/12.62), grad:x wrong 0.00159 189x (off=158 sum=446.8/9.22/20.51)
    interpolate/modes[bicubic-corners,geometry:from-1] @53ec41ce: y wrong 0.00106 135x (off=96 sum=266.62/31.81/14.09), grad:x wrong 0.00167 84.1x (off=18 sum=46.03/-4.61/1.93)
    interpolate/modes[bicubic-corners,geometry:pixel-edge] @76825c5e: y wrong 0.00244 447x (off=3275 sum=9702.8/-143.74/391.12), grad:x wrong 0.012 303x (off=71 sum=179.88/2/11.44)
    interpolate/modes[bicubic-corners,geometry:same] @99b11c1f: y wrong 0.0019 348x (off=118 sum=364.05/14.59/10.92), grad:x wrong 0.00158 204x (off=90 sum=271.11/-6.75/7.57)
    interpolate/modes[bicubic-corners,geometry:scale-2] @680addc4: y wrong 0.00199 209x (off=454 sum=1340.17/-240.9/47.75), grad:x wrong 0.00402 162x (off=115 sum=330.77/-24.71/13.46)
    interpolate/modes[bicubic-corners,geometry:scale-recomputed] @eb677984: y wrong 0.00207 225x (off=261 sum=775.54/-81.79/25.06), grad:x wrong 0.00229 163x (off=118 sum=329/19.12/15.48)
    interpolate/modes[bicubic-corners,geometry:third] @6734032f: y wrong 0.00198 185x (off=71 sum=187.15/31.39/8), grad:x wrong 0.00171 166x (off=52 sum=161.61/-3.76/5.58)
    interpolate/modes[bicubic-corners,geometry:to-1] @04031c78: y wrong 0.00101 192x (off=24 sum=74.65/-12.28/2.08), grad:x wrong 0.00149 188x (off=17 sum=59.83/-6.3/1.91)
    interpolate/modes[bicubic-corners,geometry:up-channels_last] @3daa410c: y wrong 0.00241 254x (off=404 sum=1268.96/40.51/34.64), grad:x wrong 0.00284 144x (off=90 sum=260.64/-8.41/8.89)
    interpolate/modes[bicubic-corners,geometry:up] @d3649401: y wrong 0.00241 254x (off=404 sum=1268.96/40.51/34.64), grad:x wrong 0.00284 144x (off=90 sum=260.64/-8.41/8.89)
- id: for-an-empty-batch-the-input
  reason: For an empty batch, the input's gradient has the output's shape.
  version: 2.22.1
  depends_on: cpu
  cases:
    conv_transpose2d/edge[float32,degenerate:2-to-0] @4ba41779: grad:x wrong (cause=shape dtype=float32 shape=0x4x11x13)
- id: global-average-pooling-in-float16-is
  reason: Global average pooling in float16 is wrong in its first digit over 70,000 elements.
  version: 2.22.1
  cases:
    adaptive_avg_pool2d/global[float16,long:70000] @8a3ec5b5: y wrong 0.251 71.7x (off=1 sum=4/3.27/0.05)
- id: halves-are-rounded-up-and-not
  reason: Halves are rounded up, and not to the even step.
  version: 2.22.1
  cases:
    quantize/values[dtype=int8,halves] @a8fd6492: y wrong 1 (off=19 sum=226.45/207.4/0.02)
- id: in-float16-conv3d-and-the-filter
  reason: In float16, Conv3D and the filter gradients carry 6 to 8 times the error of rounding once, as partial sums in float16 do, and overflow where the result fits.
  version: 2.22.1
  depends_on: cpu
  cases:
    conv2d/blocked[float16,x.layout=channels_last] @5b7810af: grad:weight imprecise 0.151 1.07x (off=1 sum=0/0/70.02)
    conv2d/blocked[float16,x.layout=contiguous] @c07f3344: grad:weight imprecise 0.151 1.07x (off=1 sum=0/0/70.02)
    conv3d/types[float16,magnitudes:cancelling] @e118fb16: y wrong inf 0.5x 224 misplaced (inf=224 at=d4ad)
    conv3d/types[float16,magnitudes:x=huge] @1d429433: y wrong inf 0.882x 3 misplaced (inf=3 at=1739 sum=0/0/14.02), grad:weight wrong inf 0.742x 9 misplaced (inf=9 at=8ada sum=0/0/9.02)
- id: in-float16-the-mean-over-a
  reason: In float16 the mean over a large window is far off, as sums in float16 stall (72 x 72 elements of 0.75 give 1).
  version: 2.22.1
  cases:
    avg_pool2d/large-window[float16] @c480e15e: y wrong 0.251 72.2x (off=2 sum=6.64/8.04/0.08)
- id: keras-rounds-the-scale-to-float32
  reason: Keras rounds the scale to float32, so float64 attention has only 7 or 8 digits right.
  version: 2.22.1
  cases:
    attention/scale[float64,scale=0.3] @2ef0c111: y wrong 3.74e-08 9.21e+06x (off=192 sum=2567.47/-95.54/0.02), grad:k wrong 3.71e-08 6.14e+06x (off=240 sum=3110.72/-39.43/0.02), grad:q wrong 5.89e-08 5.91e+06x (off=192 sum=2482.06/134.9/0.02), grad:v wrong 3.7e-08 9.55e+06x (off=240 sum=3172/149.32/0.02)
    attention/scale[float64,scale=none] @f695bd7d: y wrong 1.46e-08 3.94e+06x (off=192 sum=2407.8/64.62/0.02), grad:k wrong 1.9e-08 2.82e+06x (off=240 sum=2915.76/10.73/0.02), grad:q wrong 2.74e-08 2.54e+06x (off=192 sum=2349.23/-122.02/0.02), grad:v wrong 1.72e-08 4.33e+06x (off=240 sum=2967.46/-73.81/0.02)
- id: maxpool3d-gives-the-whole-gradient-to
  reason: MaxPool3D gives the whole gradient to each of the tied elements, so their sum is too large.
  version: 2.22.1
  depends_on: cpu
  cases:
    max_pool3d/values[ties] @f1f44522: grad:x wrong 1.2 3.11e+06x (off=289 sum=3433.78/-435.34/0.02)
- id: products-are-rounded-to-float16-before
  reason: Products are rounded to float16 before they are added, so they overflow, and a sum that fits is NaN or infinite.
  version: 2.22.1
  depends_on: cpu
  cases:
    conv_transpose2d/half[float16,magnitudes:cancelling] @08660871: y wrong inf 0.5x 504 misplaced (nan=504 at=88bf)
- id: scores-beyond-float32-s-range-overflow
  reason: Scores beyond float32's range overflow before the softmax, so with a scale at the dtype's maximum the result is NaN, not the value of the best key.
  version: 2.22.1
  cases:
    attention/edge[float32,attributes:scale=max] @9bba514e: y wrong inf 0.5x 384 misplaced (nan=384 at=40af), grad:k wrong inf 0.5x 480 misplaced (nan=480 at=f600), grad:q wrong inf 0.5x 384 misplaced (nan=384 at=40af), grad:v wrong inf 0.5x 416 misplaced (nan=416 at=006b)
- id: the-float16-einsum-that-sums-the
  reason: The float16 einsum that sums the weighted values loses digits over many keys. With 1,100 of them its error is 16 or more times that of rounding the result.
  version: 2.22.1
  depends_on: cpu
  cases:
    attention/many-keys[float16] @0e2060bf: y imprecise 0.0014 1.08x (off=1 sum=0/0/2.02)
- id: the-forward-pass-accepts-an-input
  reason: The forward pass accepts an input without channels, and AvgPoolGrad then raises an indexing error.
  version: 2.22.1
  depends_on: cpu
  cases:
    avg_pool2d/edge[float32,degenerate:3-to-0] @6f7b4b61: grad:x raised (error=8e89f1)
- id: the-gradient-comes-as-indexedslices-whose
  reason: The gradient comes as IndexedSlices, whose conversion to a tensor sums a repeated index in the half type itself and stalls (4,500 ones give 2,048 in float16).
  version: 2.22.1
  cases:
    embedding/frequent[bfloat16] @e9629d7b: grad:weight wrong 4.24e+03 29.9x (off=3 sum=7.49/-7.33/0.22)
    embedding/frequent[float16] @245d90da: grad:weight wrong 2.45e+03 138x (off=3 sum=11.73/-11.49/0.06)
- id: the-gradient-of-bias_add-is-summed
  reason: The gradient of bias_add is summed in bfloat16 and stalls (4,608 ones give 256).
  version: 2.22.1
  depends_on: cpu
  cases:
    conv2d/long[bfloat16] @e328e540: grad:bias wrong 4.35e+03 29.9x (off=4 sum=11.27/-11.16/0.29)
    conv_transpose3d/types[bfloat16] @768603c3: grad:bias wrong 3.6 1.44x (off=1 sum=0/0/2.02)
- id: the-maximum-skips-nan-and-a
  reason: The maximum skips NaN, and a window of nothing but NaN gives the lowest finite number.
  link: https://github.com/tensorflow/tensorflow/issues/2501
  version: 2.22.1
  cases:
    max_pool1d/inference[nan] @fc3c3ca8: y wrong inf 0.5x 15 misplaced (odd=15 at=286f sum=200.12/147.97/0.02)
    max_pool1d/values[nan] @08c59739: y wrong inf 0.5x 8 misplaced (odd=8 at=88d9 sum=90.98/13.1/0.02)
    max_pool2d/edge[float16,special:x=all-nan] @463e5faa: y wrong inf 0.5x 54 misplaced (odd=54 at=6cee sum=1267.42/-1275.12/0.07)
    max_pool2d/edge[float16,special:x=nan] @f66b35b1: y wrong inf 0.5x 2 misplaced (odd=2 at=27c5 sum=22.88/20.82/0.02)
    max_pool2d/edge[float32,special:x=all-nan] @5cb3cd4e: y wrong inf 0.5x 54 misplaced (odd=54 at=6cee sum=5442.56/-5475.61/0.02)
    max_pool2d/edge[float32,special:x=nan-first] @8aa7c8da: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=15.09/12.34/0.02)
    max_pool2d/edge[float32,special:x=nan-last] @5b3cc43e: y wrong inf 0.5x 1 misplaced (odd=1 at=a78f sum=11.22/11.14/0.02)
    max_pool2d/edge[float32,special:x=nan] @f33d6e59: y wrong inf 0.5x 2 misplaced (odd=2 at=27c5 sum=22.88/20.82/0.02)
    max_pool2d/edge[float64,special:x=all-nan] @20ab48d3: y wrong inf 0.5x 54 misplaced (odd=54 at=6cee sum=38172.45/-38404.31/0.02)
    max_pool2d/edge[float64,special:x=nan-first] @1fc8915d: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=37.56/30.72/0.02)
    max_pool2d/edge[float64,special:x=nan-last] @d0324ad2: y wrong inf 0.5x 1 misplaced (odd=1 at=a78f sum=28.79/28.58/0.02)
    max_pool2d/edge[float64,special:x=nan] @0d7ca8e1: y wrong inf 0.5x 2 misplaced (odd=2 at=27c5 sum=59.29/53.78/0.02)
    max_pool2d/indices[nan] @7a8e3408: y wrong inf 0.5x 42 misplaced (odd=42 at=d48e sum=599.69/588.61/0.02), indices wrong 7 (off=42 sum=483.23/-177.66/0.02)
    max_pool2d/padded[float32,special:x=all-nan] @6315c451: y wrong inf 0.5x 252 misplaced (odd=252 at=39e5 sum=25470.65/-25532.62/0.02)
    max_pool2d/padded[float32,special:x=nan-first] @1d976e8c: y wrong inf 0.5x 4 misplaced (odd=4 at=44f2 sum=56.35/-55.32/0.02)
    max_pool2d/padded[float32,special:x=nan-last] @1f0a168f: y wrong inf 0.5x 4 misplaced (odd=4 at=7865 sum=51.64/-49.25/0.02)
    max_pool2d/padded[float32,special:x=nan] @ce4e13da: y wrong inf 0.5x 9 misplaced (odd=9 at=08a9 sum=104.06/-113.54/0.02)
    max_pool2d/padded[float64,special:x=all-nan] @0bba341d: y wrong inf 0.5x 252 misplaced (odd=252 at=39e5 sum=178643.43/-179078.14/0.02)
    max_pool2d/padded[float64,special:x=nan-first] @e46fd737: y wrong inf 0.5x 4 misplaced (odd=4 at=44f2 sum=144.01/-141.44/0.02)
    max_pool2d/padded[float64,special:x=nan-last] @5d3c37eb: y wrong inf 0.5x 4 misplaced (odd=4 at=7865 sum=133.85/-127.64/0.02)
    max_pool2d/padded[float64,special:x=nan] @e3f75bd0: y wrong inf 0.5x 9 misplaced (odd=9 at=08a9 sum=270.76/-294.86/0.02)
    max_pool2d/tensorflow-2501 @d936acf3: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=113.14/-92.52/0.02)
    max_pool3d/values[nan] @a9193a67: y wrong inf 0.5x 72 misplaced (odd=72 at=82a2 sum=1017.47/1022.49/0.02)
- id: the-maximum-skips-nan-and-a-2
  reason: The maximum skips NaN, and a window of nothing but NaN gives the lowest finite number.
  link: https://github.com/tensorflow/tensorflow/issues/2501
  version: 2.22.1
  depends_on: cpu
  cases:
    max_pool2d/edge[bfloat16,special:x=all-nan] @e70d0fdc: y wrong inf 0.5x 54 misplaced (inf=54 at=a070), y wrong inf 0.5x 54 misplaced (odd=54 at=6cee sum=5442.35/-5475.4/0.44)
    max_pool2d/edge[bfloat16,special:x=nan] @6c99cb47: y wrong inf 0.5x 2 misplaced (odd=2 at=27c5 sum=22.88/20.82/0.04)
- id: the-scores-are-rounded-to-float16
  reason: The scores are rounded to float16 before the softmax, so the result is NaN where they overflow.
  version: 2.22.1
  cases:
    attention/causal[float16,magnitudes:cancelling] @ac1b177f: y wrong inf 1.85e+03x 256 misplaced (nan=256 off=34 at=4793 sum=135.14/16.52/4.69)
    attention/edge[float16,magnitudes:cancelling] @b703fbac: y wrong inf 0.5x 384 misplaced (nan=384 at=40af)
- id: the-sum-over-a-window-overflows
  reason: The sum over a window overflows before it is divided, so the mean of finite values near the largest is infinite.
  version: 2.22.1
  cases:
    adaptive_avg_pool2d/edge[float16,magnitudes:x=max] @c1ee51f5: y wrong inf 0.5x 72 misplaced (inf=72 at=3659)
    adaptive_avg_pool2d/edge[float32,magnitudes:x=max] @98106295: y wrong inf 0.5x 72 misplaced (inf=72 at=3659)
    adaptive_avg_pool2d/edge[float64,magnitudes:x=max] @be54fe13: y wrong inf 0.5x 72 misplaced (inf=72 at=3659)
    adaptive_avg_pool2d/global[float16,magnitudes:x=max] @dda38449: y wrong inf 0.5x 6 misplaced (inf=6 at=7fc3)
    adaptive_avg_pool2d/global[float32,magnitudes:x=max] @6f9ec8c0: y wrong inf 0.5x 6 misplaced (inf=6 at=7fc3)
    avg_pool2d/edge[float16,magnitudes:x=max] @d06914f2: y wrong inf 0.5x 54 misplaced (inf=54 at=1bfa)
    avg_pool2d/edge[float32,magnitudes:x=max] @bc0d4d9f: y wrong inf 0.5x 54 misplaced (inf=54 at=1bfa)
    avg_pool2d/edge[float64,magnitudes:x=max] @6e63d4d4: y wrong inf 0.5x 54 misplaced (inf=54 at=1bfa)
- id: the-sum-over-a-window-overflows-2
  reason: The sum over a window overflows before it is divided, so the mean of finite values near the largest is infinite.
  version: 2.22.1
  depends_on: cpu
  cases:
    adaptive_avg_pool2d/edge[bfloat16,magnitudes:x=max] @10727b18: y wrong inf 0.5x 72 misplaced (inf=72 at=3659)
    adaptive_avg_pool2d/global[bfloat16,magnitudes:x=max] @a7330991: y wrong inf 0.5x 6 misplaced (inf=6 at=7fc3)
    avg_pool2d/edge[bfloat16,magnitudes:x=max] @a9dac5f9: y wrong inf 0.5x 54 misplaced (inf=54 at=1bfa)
- id: the-window-is-summed-term-by
  reason: The window is summed term by term in float32, which stalls at 2**24, so the mean of 20 million elements of 0.75 is 0.84.
  version: 2.22.1
  cases:
    adaptive_avg_pool2d/global[float32,long:20000000] @9b1d61db: y wrong 0.0889 41.2x
- id: when-a-kernel-just-too-long
  reason: When a kernel just too long for the input makes the output empty, the result has the input's shape instead, and holds uninitialised memory.
  version: 2.22.1
  depends_on: cpu
  cases:
    conv1d/edge[float32,geometry:dilated-above-length-channels_last] @e80ae44a: y wrong (cause=accepted)
    conv1d/edge[float32,geometry:dilated-above-length] @f62e83cc: y wrong (cause=accepted)
    conv1d/edge[float32,geometry:kernel-above-length-channels_last] @01d5ad37: y wrong (cause=accepted)
    conv1d/edge[float32,geometry:kernel-above-length] @c8e0d883: y wrong (cause=accepted)
    conv2d/edge[float32,geometry:dilated-above-length-channels_last] @8d5b1909: y wrong (cause=accepted)
    conv2d/edge[float32,geometry:dilated-above-length] @792bcabd: y wrong (cause=accepted)
    conv2d/edge[float32,geometry:kernel-above-length-channels_last] @011756f0: y wrong (cause=accepted)
    conv2d/edge[float32,geometry:kernel-above-length] @3e66d810: y wrong (cause=accepted)
    conv2d/paddle-76955 @493ee07b: y wrong (cause=accepted)
    conv3d/edge[geometry:dilated-above-length-channels_last] @c131868c: y wrong (cause=accepted)
    conv3d/edge[geometry:dilated-above-length] @72d7e975: y wrong (cause=accepted)
    conv3d/edge[geometry:kernel-above-length-channels_last] @61c557cd: y wrong (cause=accepted)
    conv3d/edge[geometry:kernel-above-length] @e43aa498: y wrong (cause=accepted)
- id: where-an-axis-is-pooled-to
  reason: Where an axis is pooled to or from a length of 1, Keras also pools with a window that is longer than the input, which oneDNN refuses.
  version: 2.22.1
  depends_on: cpu
  cases:
    adaptive_max_pool2d/edge[geometry:from-1] @7d2947a4: call raised (error=a12a56)
    adaptive_max_pool2d/edge[geometry:to-1] @8018193d: call raised (error=a12a56)
    adaptive_max_pool2d/global[bfloat16] @8f8f665d: call raised (error=a12a56)
    adaptive_max_pool2d/global[float32] @63e019cc: call raised (error=a12a56)
    adaptive_max_pool2d/values[minus-inf] @bce872ef: call raised (error=a12a56)
    adaptive_max_pool2d/values[nan] @5fcf7932: call raised (error=a12a56)
    adaptive_max_pool2d/values[ties] @8fb7ef24: call raised (error=a12a56)
- id: where-an-axis-is-pooled-to-2
  reason: Where an axis is pooled to a length of 1, Keras also pools with a window that is longer than the input, and the gradient of that holds uninitialised memory.
  version: 2.22.1
  depends_on: chance
  cases:
    adaptive_max_pool2d/global[float16] @774aa62e: grad:x wrong
    adaptive_max_pool2d/global[float64] @df701ea1: grad:x wrong
- id: with-avx-512-but-no-bfloat16
  reason: With AVX-512 but no bfloat16 instructions (ONEDNN_MAX_CPU_ISA=AVX512_CORE), a bfloat16 transposed convolution over five channels turns an infinity in the last one into NaN.
  version: 2.22.1
  depends_on: cpu
  cases:
    conv_transpose2d/half[bfloat16,special:x=-inf] @2f96d985: y wrong inf 0.5x 36 misplaced (nan=36 at=b013)
    conv_transpose2d/half[bfloat16,special:x=inf] @9e59ed70: y wrong inf 0.5x 36 misplaced (nan=36 at=b013)
- id: with-onednn_max_cpu_isa-avx2-on-a-processor
  reason: With ONEDNN_MAX_CPU_ISA=AVX2 on a processor that has AVX-512, a bfloat16 matrix product dies of SIGSEGV instead of taking another kernel.
  version: 2.22.1
  depends_on: cpu
  cases:
    attention/edge[bfloat16,long:600-positive-upstream] @30230dab: call crash
    attention/edge[bfloat16,long:600] @f4ce1070: call crash
    attention/edge[bfloat16,magnitudes:q=huge] @34dc459a: call crash
    attention/edge[bfloat16,magnitudes:q=tiny] @c86239d1: call crash
    attention/edge[bfloat16,special:q=-inf] @e3cee81b: call crash
    attention/edge[bfloat16,special:q=all-nan] @b1f47901: call crash
    attention/edge[bfloat16,special:q=inf] @71df752d: call crash
    attention/edge[bfloat16,special:q=nan] @ea9e6b0b: call crash
    attention/edge[bfloat16,structure:offset] @6fd7d80d: call crash
    attention/edge[bfloat16,structure:ties] @acdbc3b8: call crash
    attention/edge[bfloat16,tails:q~10] @b0e64bb0: call crash
    attention/edge[bfloat16] @e44b52ee: call crash
    attention/many-keys[bfloat16] @78da68cd: call crash
    gru/types[bfloat16] @47a48326: call crash
    linear/edge[bfloat16,long:600] @2a1b2395: call crash
    linear/edge[bfloat16,magnitudes:x=huge] @5307826b: call crash
    linear/edge[bfloat16,magnitudes:x=tiny] @0894dd1d: call crash
    linear/edge[bfloat16,special:x=-inf] @7c95dac2: call crash
    linear/edge[bfloat16,special:x=all-nan] @2ae956eb: call crash
    linear/edge[bfloat16,special:x=inf] @8561f095: call crash
    linear/edge[bfloat16,special:x=nan] @6dfa22e1: call crash
    linear/edge[bfloat16,structure:offset] @b98c74c7: call crash
    linear/edge[bfloat16,structure:ties] @a9f16dbc: call crash
    linear/edge[bfloat16,tails:x~10] @8b303dbe: call crash
    linear/edge[bfloat16] @6775d62e: call crash
    lstm/types[bfloat16] @1f162c47: call crash
    matmul/blocked[bfloat16] @0dad3213: call crash
    matmul/edge[bfloat16,long:600] @4d8f0ae1: call crash
    matmul/edge[bfloat16,magnitudes:a=huge] @159accdc: call crash
    matmul/edge[bfloat16,magnitudes:a=tiny] @fdd5dc4c: call crash
    matmul/edge[bfloat16,special:a=-inf] @f8c7a9c2: call crash
    matmul/edge[bfloat16,special:a=all-nan] @fbfd6988: call crash
    matmul/edge[bfloat16,special:a=inf] @9874d18e: call crash
    matmul/edge[bfloat16,special:a=nan] @fcf09810: call crash
    matmul/edge[bfloat16,structure:offset] @ac2a867a: call crash
    matmul/edge[bfloat16,structure:ties] @9cff535b: call crash
    matmul/edge[bfloat16,tails:a~10] @ed657187: call crash
    matmul/edge[bfloat16] @55550e0e: call crash
    matmul/positive[bfloat16,long:600] @5e33a924: call crash
    matmul/positive[bfloat16] @b7a5709a: call crash
- id: with-onednn_max_cpu_isa-avx2-on-a-processor-2
  reason: With ONEDNN_MAX_CPU_ISA=AVX2 on a processor that has AVX-512, bfloat16 still goes to oneDNN, which raises that it cannot create the primitive.
  version: 2.22.1
  depends_on: cpu
  cases:
    adaptive_avg_pool1d/global[bfloat16] @412ab5d3: call raised (error=4a3d9c)
    adaptive_avg_pool2d/edge[bfloat16,magnitudes:x=huge] @3af431bd: call raised (error=4a3d9c)
    adaptive_avg_pool2d/edge[bfloat16,magnitudes:x=max] @10727b18: call raised (error=4a3d9c)
    adaptive_avg_pool2d/edge[bfloat16,magnitudes:x=tiny] @8fe601f0: call raised (error=4a3d9c)
    adaptive_avg_pool2d/edge[bfloat16,special:x=-inf] @49f4553a: call raised (error=4a3d9c)
    adaptive_avg_pool2d/edge[bfloat16,special:x=all-nan] @dfc8817e: call raised (error=4a3d9c)
    adaptive_avg_pool2d/edge[bfloat16,special:x=inf] @cb0465c1: call raised (error=4a3d9c)
    adaptive_avg_pool2d/edge[bfloat16,special:x=nan] @2aef696d: call raised (error=4a3d9c)
    adaptive_avg_pool2d/edge[bfloat16] @4da79e6b: call raised (error=4a3d9c)
    adaptive_avg_pool2d/global[bfloat16,long:600] @8943dfe6: call raised (error=4a3d9c)
    adaptive_avg_pool2d/global[bfloat16,magnitudes:x=huge] @eefd1d00: call raised (error=4a3d9c)
    adaptive_avg_pool2d/global[bfloat16,magnitudes:x=max] @a7330991: call raised (error=4a3d9c)
    adaptive_avg_pool2d/global[bfloat16,magnitudes:x=tiny] @7c8f0e98: call raised (error=4a3d9c)
    adaptive_avg_pool2d/global[bfloat16] @8f8f665d: call raised (error=4a3d9c)
    adaptive_avg_pool3d/global[bfloat16] @5be8fefc: call raised (error=4a3d9c)
    adaptive_max_pool2d/global[bfloat16] @8f8f665d: call raised (error=842dd7)
    avg_pool1d/types[bfloat16] @98a26261: call raised (error=4a3d9c)
    avg_pool2d/edge[bfloat16,magnitudes:x=huge] @ef44b8c0: call raised (error=4a3d9c)
    avg_pool2d/edge[bfloat16,magnitudes:x=max] @a9dac5f9: call raised (error=4a3d9c)
    avg_pool2d/edge[bfloat16,magnitudes:x=tiny] @f968283e: call raised (error=4a3d9c)
    avg_pool2d/edge[bfloat16,special:x=-inf] @2e470daa: call raised (error=4a3d9c)
    avg_pool2d/edge[bfloat16,special:x=all-nan] @e70d0fdc: call raised (error=4a3d9c)
    avg_pool2d/edge[bfloat16,special:x=inf] @1364e18c: call raised (error=4a3d9c)
    avg_pool2d/edge[bfloat16,special:x=nan] @6c99cb47: call raised (error=4a3d9c)
    avg_pool2d/edge[bfloat16,structure:offset] @e65f1eec: call raised (error=4a3d9c)
    avg_pool2d/edge[bfloat16,structure:ties] @cc48c67f: call raised (error=4a3d9c)
    avg_pool2d/edge[bfloat16,tails:x~10] @edd90641: call raised (error=4a3d9c)
    avg_pool2d/edge[bfloat16] @c7774fa9: call raised (error=4a3d9c)
    avg_pool2d/large-window[bfloat16] @88eb38c2: call raised (error=4a3d9c)
    avg_pool3d/types[bfloat16] @a3ac1a5c: call raised (error=4a3d9c)
    conv1d/half[bfloat16,long:600] @abd4ddea: call raised (error=977b6d)
    conv1d/half[bfloat16,magnitudes:x=huge] @8d9c8420: call raised (error=977b6d)
    conv1d/half[bfloat16,magnitudes:x=tiny] @9dddcabe: call raised (error=977b6d)
    conv1d/half[bfloat16] @bf7b38cf: call raised (error=977b6d)
    conv2d/blocked[bfloat16,x.layout=channels_last] @ea5cb76d: call raised (error=977b6d)
    conv2d/blocked[bfloat16,x.layout=contiguous] @ce1f4714: call raised (error=977b6d)
    conv2d/edge[bfloat16,magnitudes:x=huge] @5582e268: call raised (error=977b6d)
    conv2d/edge[bfloat16,magnitudes:x=tiny] @afcc9c9a: call raised (error=977b6d)
    conv2d/edge[bfloat16,special:x=-inf] @031400fa: call raised (error=977b6d)
    conv2d/edge[bfloat16,special:x=all-nan] @70b5cea7: call raised (error=977b6d)
    conv2d/edge[bfloat16,special:x=inf] @66b23c07: call raised (error=977b6d)
    conv2d/edge[bfloat16,special:x=nan] @3ec83147: call raised (error=977b6d)
    conv2d/edge[bfloat16,structure:offset] @4b069def: call raised (error=977b6d)
    conv2d/edge[bfloat16,structure:ties] @4624527b: call raised (error=977b6d)
    conv2d/edge[bfloat16] @bd016880: call raised (error=977b6d)
    conv2d/long[bfloat16] @e328e540: call raised (error=977b6d)
    conv3d/types[bfloat16,magnitudes:x=huge] @11d19169: call raised (error=977b6d)
    conv3d/types[bfloat16,magnitudes:x=tiny] @6e4a895d: call raised (error=977b6d)
    conv3d/types[bfloat16] @2d702efb: call raised (error=977b6d)
    conv_transpose1d/types[bfloat16,dilation=1] @f2ec1e44: call raised (error=977b6d)
    conv_transpose1d/types[bfloat16,dilation=2] @816ce526: call raised (error=977b6d)
    conv_transpose2d/half[bfloat16,magnitudes:x=huge] @b3b10143: call raised (error=977b6d)
    conv_transpose2d/half[bfloat16,magnitudes:x=tiny] @3b2d20ad: call raised (error=977b6d)
    conv_transpose2d/half[bfloat16,special:x=-inf] @2f96d985: call raised (error=977b6d)
    conv_transpose2d/half[bfloat16,special:x=all-nan] @166e65a6: call raised (error=977b6d)
    conv_transpose2d/half[bfloat16,special:x=inf] @9e59ed70: call raised (error=977b6d)
    conv_transpose2d/half[bfloat16,special:x=nan] @e332310f: call raised (error=977b6d)
    conv_transpose2d/half[bfloat16] @05b41bb4: call raised (error=977b6d)
    conv_transpose3d/types[bfloat16] @768603c3: call raised (error=977b6d)
    max_pool1d/types[bfloat16] @98a26261: call raised (error=842dd7)
    max_pool2d/edge[bfloat16,magnitudes:x=huge] @ef44b8c0: call raised (error=842dd7)
    max_pool2d/edge[bfloat16,magnitudes:x=max] @a9dac5f9: call raised (error=842dd7)
    max_pool2d/edge[bfloat16,magnitudes:x=tiny] @f968283e: call raised (error=842dd7)
    max_pool2d/edge[bfloat16,special:x=-inf] @2e470daa: call raised (error=842dd7)
    max_pool2d/edge[bfloat16,special:x=all-nan] @e70d0fdc: call raised (error=842dd7)
    max_pool2d/edge[bfloat16,special:x=inf] @1364e18c: call raised (error=842dd7)
    max_pool2d/edge[bfloat16,special:x=nan] @6c99cb47: call raised (error=842dd7)
    max_pool2d/edge[bfloat16,structure:offset] @e65f1eec: call raised (error=842dd7)
    max_pool2d/edge[bfloat16,structure:ties] @cc48c67f: call raised (error=842dd7)
    max_pool2d/edge[bfloat16,tails:x~10] @edd90641: call raised (error=842dd7)
    max_pool2d/edge[bfloat16] @c7774fa9: call raised (error=842dd7)
    max_pool3d/types[bfloat16] @a3ac1a5c: call raised (error=842dd7)
- id: without-onednn-tf_enable_onednn_opts-0-bfloat16-pooling
  reason: Without oneDNN (TF_ENABLE_ONEDNN_OPTS=0), bfloat16 pooling and convolution keep partial sums in bfloat16. The mean of a large window of values near 0.75 comes out as 1.
  version: 2.22.1
  depends_on: cpu
  cases:
    adaptive_avg_pool2d/global[bfloat16,long:600] @8943dfe6: y wrong 0.253 10.4x (off=1 sum=1.84/1.51/0.21)
    avg_pool2d/large-window[bfloat16] @88eb38c2: y wrong 0.251 10.5x (off=2 sum=3.07/3.72/0.4)
    conv2d/long[bfloat16] @e328e540: grad:weight wrong 451 4.14x (off=4 sum=3.01/2.98/1.97)
    conv3d/types[bfloat16,magnitudes:x=huge] @11d19169: y wrong 1.18e+25 1.19x (off=1 sum=0/0/8.02)
    conv3d/types[bfloat16,magnitudes:x=tiny] @6e4a895d: grad:weight imprecise 1.59e-25 1.11x (off=1)
marginal:
  attention/edge[bfloat16,structure:ties] @acdbc3b8: grad:v pass 0.0244 0.549x
  attention/edge[float16,structure:offset] @59f7abfd: grad:k pass 0.144 0.686x, grad:q pass 0.0161 0.64x, grad:v pass 0.0163 0.796x
  attention/many-keys[bfloat16] @78da68cd: y pass 0.00515 0.874x, grad:k pass 0.00109 0.722x, grad:q pass 0.00612 0.909x
  attention/many-keys[float16] @0e2060bf: grad:q pass 0.000622 0.572x
  conv1d/half[bfloat16,long:600] @abd4ddea: grad:bias pass 0.883 0.703x
  conv2d/blocked[float16,x.layout=channels_last] @5b7810af: grad:x pass 0.0623 0.714x
  conv2d/blocked[float16,x.layout=contiguous] @c07f3344: grad:x pass 0.0623 0.714x
  conv2d/edge[bfloat16,magnitudes:x=tiny] @afcc9c9a: grad:weight pass 5.41e-26 0.693x
  conv2d/edge[bfloat16,special:x=-inf] @031400fa: grad:weight pass 0.361 0.509x
  conv2d/edge[bfloat16,special:x=inf] @66b23c07: grad:weight pass 0.361 0.509x
  conv2d/edge[bfloat16,structure:ties] @4624527b: grad:weight pass 0.43 0.522x
  conv2d/edge[bfloat16] @bd016880: grad:weight pass 0.361 0.509x
  conv2d/edge[float16,magnitudes:x=huge] @dc9e0ac9: grad:weight pass 114 0.512x
  conv2d/edge[float16,special:x=-inf] @c1bb11fc: grad:weight pass 0.0482 0.592x
  conv2d/edge[float16,special:x=inf] @55a5f64b: grad:weight pass 0.0482 0.592x
  conv2d/edge[float16,structure:offset] @5a6cda70: grad:weight pass 0.732 0.503x
  conv2d/edge[float16] @eb220419: grad:weight pass 0.0482 0.592x
  conv3d/types[bfloat16,magnitudes:x=huge] @11d19169: grad:x pass 0.676 0.603x
  conv3d/types[bfloat16,magnitudes:x=tiny] @6e4a895d: grad:x pass 0.676 0.603x
  conv3d/types[bfloat16] @2d702efb: grad:x pass 0.676 0.603x
  conv3d/types[float16,magnitudes:x=huge] @1d429433: grad:x pass 0.0852 0.59x
  conv3d/types[float16,magnitudes:x=tiny] @c8f128b1: grad:x pass 0.0852 0.59x
  conv3d/types[float16] @e2bce2b6: y pass 0.0993 0.801x, grad:weight pass 0.163 0.841x, grad:x pass 0.0852 0.59x
  conv_transpose2d/half[bfloat16,magnitudes:x=tiny] @3b2d20ad: grad:weight pass 5.21e-26 0.59x
  conv_transpose2d/half[float16,special:x=-inf] @76de7342: grad:weight pass 0.0696 0.502x
  conv_transpose2d/half[float16,special:x=inf] @7d78c944: grad:weight pass 0.0696 0.502x
  conv_transpose2d/half[float16] @93e7f207: grad:weight pass 0.0696 0.502x
  conv_transpose3d/types[float16] @6b82a820: grad:weight pass 0.0626 0.631x, grad:x pass 0.0317 0.533x
  gru/types[bfloat16] @47a48326: grad:weight_hh pass 0.024
capabilities:
  adaptive_avg_pool1d:
    grad output: bfloat16 by=x float16 float32 float64 layout=channels_last output_size rank=3
    grad2: by=x float32 output_size rank=3
  adaptive_avg_pool2d:
    grad: bfloat16 by=x empty float16 float32 float64 layout=channels_last output_size rank=4
    grad2: by=x float32 float64 output_size rank=4
    output: bfloat16 by=x empty float16 float32 float64 layout=channels_last layout=expanded layout=strided output_size rank=4
  adaptive_avg_pool3d:
    grad output: bfloat16 by=x float32 layout=channels_last output_size rank=5
    grad2: by=x float32 output_size rank=5
    lacks: a13d81 f13ebf
  adaptive_max_pool2d:
    grad output: by=x float16 float32 float64 layout=channels_last output_size rank=4
    grad2: by=x float32 output_size rank=4
  attention:
    grad: bfloat16 bool+float16 bool+float32 by=k by=q by=v empty enable_gqa=True float16 float32 float64 forward_mode=true is_causal=True mask rank=2 rank=3 rank=4 same_as=q scale
    grad2: by=k by=q by=v float32 float64 forward_mode=true is_causal=True rank=2 rank=3 rank=4
    jvp jvp2: by=k by=q by=v float32 forward_mode=true rank=4
    output: bfloat16 bool+float16 bool+float32 by=k by=q by=v empty enable_gqa=True float16 float32 float64 forward_mode=true is_causal=True layout=expanded layout=strided mask rank=2 rank=3 rank=4 same_as=q scale
  avg_pool1d:
    grad output: bfloat16 by=x ceil_mode=True count_include_pad=False float16 float32 float64 kernel_size layout=channels_last padding rank=3 stride
    grad2: by=x float32 kernel_size rank=3
  avg_pool2d:
    grad: bfloat16 by=x ceil_mode=True count_include_pad=False empty float16 float32 float64 forward_mode=true kernel_size layout=channels_last padding rank=4 stride
    grad2: by=x count_include_pad=False float32 float64 forward_mode=true kernel_size padding rank=4 stride
    jvp jvp2: by=x float32 forward_mode=true kernel_size rank=4 stride
    output: bfloat16 by=x ceil_mode=True count_include_pad=False empty float16 float32 float64 forward_mode=true kernel_size layout=channels_last layout=expanded layout=strided padding rank=4 stride
  avg_pool3d:
    grad output: bfloat16 by=x ceil_mode=True count_include_pad=False float32 kernel_size layout=channels_last padding rank=5 stride
    grad2: by=x float32 kernel_size rank=5
    lacks: a13d81 f13ebf
  conv1d:
    grad: bfloat16 bias by=bias by=weight by=x dilation float16 float32 float64 groups layout=channels_last padding padding=same padding=valid rank=3 stride
    grad2: bias by=bias by=weight by=x float32 float64 padding rank=3
    lacks: 85df40
    output: bfloat16 bias by=bias by=weight by=x dilation float16 float32 float64 groups layout=channels_last layout=expanded layout=strided padding padding=same padding=valid rank=3 stride
  conv2d:
    grad: bfloat16 bias by=bias by=weight by=x dilation empty float16 float32 float64 groups layout=channels_last padding padding=same padding=valid rank=4 stride
    grad2: bias by=bias by=weight by=x float32 float64 padding rank=4
    lacks: 39995e 48cf52
    output: bfloat16 bias by=bias by=weight by=x dilation empty float16 float32 float64 groups layout=channels_last layout=expanded layout=strided padding padding=same padding=valid rank=4 stride
  conv3d:
    grad: bfloat16 bias by=bias by=weight by=x dilation float16 float32 float64 layout=channels_last padding padding=same padding=valid rank=5 stride
    grad2: bias by=bias by=weight by=x float32 float64 padding rank=5
    lacks: 6307b9 85df40
    output: bfloat16 bias by=bias by=weight by=x dilation float16 float32 float64 layout=channels_last layout=expanded layout=strided padding padding=same padding=valid rank=5 stride
  conv_transpose1d:
    grad output: bfloat16 bias by=bias by=weight by=x dilation float16 float32 float64 layout=channels_last output_padding padding rank=3 stride
    grad2: bias by=bias by=weight by=x float32 rank=3
    lacks: 39995e
  conv_transpose2d:
    grad: bfloat16 bias by=bias by=weight by=x dilation empty float16 float32 float64 layout=channels_last output_padding padding rank=4 stride
    grad2: bias by=bias by=weight by=x float32 float64 padding rank=4 stride
    lacks: 39995e 48cf52
    output: bfloat16 bias by=bias by=weight by=x dilation empty float16 float32 float64 layout=channels_last layout=expanded layout=strided output_padding padding rank=4 stride
  conv_transpose3d:
    grad output: bfloat16 bias by=bias by=weight by=x dilation float16 float32 float64 layout=channels_last output_padding padding rank=5 stride
    grad2: bias by=bias by=weight by=x float32 rank=5
  dequantize:
    lacks: 37cf79
    output: axis float32+int64+int8 rank=1 rank=3
  embedding:
    grad: bfloat16+int64 by=weight empty float16+int64 float32+int32 float32+int64 float64+int64 rank=2
    grad2: by=weight float32+int64 float64+int64 rank=2
    output: bfloat16+int64 by=weight empty float16+int64 float32+int32 float32+int64 float64+int64 int64 layout=expanded layout=strided padding_idx rank=2 scale_grad_by_freq=True
  gru:
    grad output: bfloat16 bias_hh bias_ih by=bias_hh by=bias_ih by=h0 by=weight_hh by=weight_ih by=x float16 float32 float64 h0 rank=3
    grad2: bias_hh bias_ih by=bias_hh by=bias_ih by=h0 by=weight_hh by=weight_ih by=x float32 h0 rank=3
  interpolate:
    grad: align_corners=True antialias=True bfloat16 by=x empty float16 float32 float64 layout=channels_last mode=bicubic mode=bilinear mode=nearest-exact rank=4 recompute_scale_factor=True scale_factor size
    grad2: by=x float32 float64 mode=bilinear rank=4 scale_factor size
    lacks: ce673f
    output: align_corners=True antialias=True bfloat16 by=x empty float16 float32 float64 layout=channels_last layout=expanded layout=strided mode=bicubic mode=bilinear mode=nearest-exact rank=4 recompute_scale_factor=True scale_factor size
  linear:
    grad: bfloat16 bias by=bias by=weight by=x empty float16 float32 float64 forward_mode=true rank=2 rank=3 same_as=x
    grad2: bias by=bias by=weight by=x float32 float64 forward_mode=true rank=2 rank=3
    jvp jvp2: bias by=bias by=weight by=x float32 forward_mode=true rank=2
    output: bfloat16 bias by=bias by=weight by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=2 rank=3 same_as=x
  lstm:
    grad output: bfloat16 bias_hh bias_ih by=bias_hh by=bias_ih by=c0 by=h0 by=weight_hh by=weight_ih by=x c0 float16 float32 float64 h0 rank=3
    grad2: bias_hh bias_ih by=bias_hh by=bias_ih by=c0 by=h0 by=weight_hh by=weight_ih by=x c0 float32 h0 rank=3
  matmul:
    grad: bfloat16 by=a by=b empty float16 float32 float32+a.coo2+b.dense2+unlike float32+a.dense2+b.coo2+unlike float64 forward_mode=true rank=1 rank=2 rank=3 rank=4 rank=5 same_as=a
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2 rank=3 rank=4
    jvp jvp2: by=a by=b float32 forward_mode=true rank=2
    lacks: 1f0b8b
    output: bfloat16 by=a by=b empty float16 float32 float32+a.coo2+b.dense2+unlike float32+a.dense2+b.coo2+unlike float64 forward_mode=true int32 int64 layout=expanded layout=strided rank=1 rank=2 rank=3 rank=4 rank=5 same_as=a
  max_pool1d:
    grad output: bfloat16 by=x ceil_mode=True dilation float16 float32 float64 kernel_size layout=channels_last padding rank=3 stride
    grad2: by=x float32 kernel_size rank=3
  max_pool2d:
    grad: bfloat16 by=x ceil_mode=True dilation empty float16 float32 float64 forward_mode=true kernel_size layout=channels_last padding rank=4 return_indices=True stride
    grad2: by=x float32 float64 forward_mode=true kernel_size rank=4 stride
    jvp jvp2: by=x float32 forward_mode=true kernel_size rank=4 stride
    lacks: 4f6b7f
    output: bfloat16 by=x ceil_mode=True dilation empty float16 float32 float64 forward_mode=true kernel_size layout=channels_last layout=expanded layout=strided padding rank=4 return_indices=True stride
  max_pool3d:
    grad output: bfloat16 by=x ceil_mode=True dilation float32 kernel_size layout=channels_last padding rank=5 stride
    grad2: by=x float32 kernel_size rank=5
    lacks: 854df9 b5a759
  pad:
    grad: bfloat16 by=x empty float16 float32 float64 mode=reflect pad rank=2 rank=3 rank=4 rank=5 value
    grad2: by=x float32 float64 mode=reflect pad rank=4 value
    output: bfloat16 bool by=x empty float16 float32 float64 int32 int64 int8 layout=expanded layout=strided mode=reflect pad rank=2 rank=3 rank=4 rank=5 uint8 value
  quantize:
    lacks: 37cf79 854df9
    output: axis float32+int64 rank=1 rank=2 rank=3
passed:
  adaptive_avg_pool1d/edge:
    call: f6c95b2f
    grad2:x grad:x y: 395a51c6
    grad:x y: |
      18983ce7 573ee4c0
      5e97716f 631f04ac 7c5ed545 7cf220d8
      84bf0ac0
      895268ba 948f07b9 d445cbcd dc1c0a43
  adaptive_avg_pool1d/global:
    grad:x y: 300ea945 412ab5d3 abedd789 cf503882
  adaptive_avg_pool2d/compiled:
    grad:x y: 22ed8120
  adaptive_avg_pool2d/edge:
    call: 1914487e 89badcc7 ac9fbf39 c6082ef2 d981d2e1
    grad2:x grad:x y: 9f6210e1 fb4bd96f
    grad:x: 10727b18 98106295 be54fe13 c1ee51f5
    grad:x y: |
      01a504b8
      072833cf 078c06ba 0895e52c 0cc2c4bc 1202bfdf 15fe9033 1b7d9186 1b8cf099 20869969 22ed8120
      2aef696d 2b4547fe 2db201b2 317a3cc9 37bbaf5e 389a4f9d 3af431bd 3bcf1a7a 3caf929b 3e1b307c 464613e0
      49066a8c 49f4553a 4da79e6b 4e324edb 4fa831a0
      5d97ecd7 5e0801e0
      62305540
      63e019cc 648665fc 6613b820
      6fd9c278
      72ad2e27 72bfd345 7448a8b6 74c37858
      788f4797 79330f39 7c81d419 7d2947a4 7f0e6027 8018193d 87ee5363 88cf150a 89836d61 89d39370
      89dc58dd 8ac93004 8bd72a7b 8e86c09b 8fe601f0
      90ad4a32 9b811633 a26554db ac6a2bc8
      afeaeb6f b2371b81 b3690f36 b58d6cf2 b7ca1ce7 b91948f6 beaa3d39 bf7037a9 c52407f5 cb0465c1 cc2929f2 cf9fb611 d43dddf9 d6d70c0c d7b801fc daf3f625 dbf582f1 dfc8817e e14e0d5d e2a9d422 eceee989 ee13155e f495f6d0
      fe79954e
    y: 8e081e34 9c003182
  adaptive_avg_pool2d/global:
    call: 11a03751 5f9e76b3
    grad:x: 6f9ec8c0 8a3ec5b5 a7330991 dda38449
    grad:x y: |
      27a41bc4 3bca67c7 63e019cc 73c5e2c1 774aa62e 7c8f0e98
      7f02eccb 8943dfe6 8f8f665d 9e0b7776 bd64235f d84a9d7d e7f9e6bb e8d1ac0d edc7ac31 eefd1d00
      f9943d56 ff1d0fbc
    y: 06d50b5d 8fcfd435
  adaptive_avg_pool3d/edge:
    call: feea4719
    grad2:x grad:x y: 460d72ba
    grad:x y: |
      0c91baf7 0d006f74 2b3f9fac 34753dd2 571e8a57 5dd943e2 7bac2a2b 972735a4 b7d1238f cba83b0f e80435b8
  adaptive_avg_pool3d/global:
    grad:x y: 5be8fefc f511759f
  adaptive_max_pool2d/edge:
    call: 89badcc7
    grad2:x grad:x y: fb4bd96f
    grad:x y: |
      072833cf 0895e52c 0cc2c4bc 22ed8120
      3caf929b 6613b820
      8ac93004 daf3f625 e14e0d5d
  adaptive_max_pool2d/global:
    y: 774aa62e df701ea1
  attention/bias:
    grad:k grad:q grad:v y: 7f6ded23 c82db458 fd74b33b
  attention/causal:
    grad2:k grad2:q grad2:v grad:k grad:q grad:v y: 3810044e
    grad:k grad:q grad:v y: |
      01948ca9 038f1c99 2745675b 63788bb2 7126fb43 7c2933b6 96674168
      96a25a24 9c4689f3 9c6d5250
      e7e283cf
    grad:k y: 7c466264
    grad:q y: eb281476
    grad:v y: f4552210
  attention/causal-self:
    grad:k grad:q grad:v y: |
      135530f4 149e108c 21221c9a 36d36b86 585cb42b 6aaf37e6 72251d9b 72eb7976 7a744732 7e46c126 a036f825 c2872a46 c33a2ba3 c825fdea d0628bed d9bc1672 ed17d849
  attention/compiled:
    grad:k grad:q grad:v y: 01948ca9
  attention/edge:
    grad2:k grad2:q grad2:v grad:k grad:q grad:v jvp jvp2 y: d27cc7a9
    grad2:k grad2:q grad2:v grad:k grad:q grad:v y: 68a89c54 72303a03 8301f307 a87f0ac2 caa3bc49 cd427163
    grad:k grad:q grad:v y: |
      01948ca9 0381d701 040b7cf1 0a47d75d 0c7c8118
      0d7b4d77 12435da5 1aefe6eb 1b399793 1f9388ab 2011a933 202a5bca 207847e3 248cb5b2 290c8b6c 2a9655f7 2ad7cff2 2d778dd0
      2e7c8f86 30230dab 3442f48d 34dc459a 3559d43c 36dc35c3 3748e3cf 375ce4d8
      3939fccc 3a1b36f7 3c604fc8
      3d39f18b 3d9a2d51 42e04ae2 4548ba02 465fa29b 4cf54f5d 4d0126be 51c5adf9 53221c1d 542723cf 56afb657 59f7abfd 5b4042ff 5d09b6d9 5ec31783 5ff5d79f 6073f8a3 629f667f 64a60b23 6c8b10d8
      6f78e4ec 6fd7d80d 6feab645 71df752d 78e60558
      7be282c2 7db84904 7df85c8b 861f4962 8af44b95 8f428002 8fc1b40d 942e67bf 99948b67 99c27874 9a7e6d59 9a83a464 9ae8ef95 a06a03f6 a230c2df a5b14931 aa1b6c5d acdbc3b8
      b0e64bb0
      b10af158
      b1f47901 b2715808
      b5f15ed0
      b741a298
      b77b2f8b b9681a43 ba8d1f4c bb2694bd bcf4dae1 bfdd1931 c0cf96b8
      c3284893 c4c9839b c7337595 c86239d1 c8b4dbe2 cb477c7a cf38318a d1424b55 d8c436ff dc94f5de dd6adb75 e176a1af e3cee81b e44b52ee e8db29c4 e90b8881 ea9e6b0b eb143791 ede7ce5a f105051f f1f3d927 f4ce1070
      f4ff1c83 f54b64d5 f5d97a7e fe20dbfe
    grad:k y: 9fadf947
    grad:q grad:v y: 79bd7cb8
    grad:q y: f23852a5
    grad:v y: 5803355e
    y: 74a420dc acfeeb7d bcd8409a
  attention/grouped-heads:
    grad:k grad:q grad:v y: 034d15bf 45eb8264
  attention/many-keys:
    grad:k grad:q grad:v: 0e2060bf
    grad:k grad:q grad:v y: 78da68cd 7e41efb8
  attention/mask:
    grad:k grad:q grad:v y: 16650d1e 1d098783 50280714 5c99c7ef 64dfc301 8aebdef2 ba9edeb6 d946b588
  attention/mismatched:
    call: 47bfeaac e0a5c716 e61c6418
  attention/no-key:
    grad:k grad:q: 2e20d79c
  attention/scale:
    grad:k grad:q grad:v y: 9ce4373e ab03e7e5
  attention/shapes:
    grad2:k grad2:q grad2:v grad:k grad:q grad:v y: 98c50ddf 9eedc2f5 fd3dde0f
  attention/torch-141128:
    grad:k grad:q grad:v y: 3a633cc6
  avg_pool1d/edge:
    call: 161315a9 4e57a3fc ef4d607d efaf119f
    grad2:x grad:x y: 3d3b1007
    grad:x y: |
      2157465d 23552309 25edfb5d 3a70a72b 478aa84f 795f02ba a1c92e8e a52cb02f b8914047 bc7657a1 cc4f06b9 ea537ffc
  avg_pool1d/types:
    grad:x y: 2b047eef 96feebb2 98a26261
  avg_pool1d/without-padding:
    grad:x y: 601a22c7
  avg_pool2d/compiled:
    grad:x y: 8a5f8b04
  avg_pool2d/edge:
    call: |
      11debf3e 1f358c27 2ac06e65 2bfdf795 2d841e0b 31b5a68c 7dcfd29c cde17fa4 f99652b2
    grad2:x grad:x jvp jvp2 y: 2a48dc3f
    grad2:x grad:x y: 1508c6f6 1d01f628 42840e22 615cdd60 8fa45695 e98972df
    grad:x: 6e63d4d4 a9dac5f9 bc0d4d9f d06914f2
    grad:x y: |
      0043774f 03abb470
      0b298b52 0b5bfff7 0d7ca8e1 0e50a975 0fa8869d 1364e18c 1b088f6c 1e1f585b 1fc8915d 20ab48d3 23a14693 26d3bf01 293807c0
      2d3e88cc 2e470daa 388e5eb3 3a51fd93 405af204 429a1be5 456ac7db 463e5faa 4da59481 53f0da8f 5b3cc43e 5c9d660b 5cb3cd4e 5e5ed93a 5fbe2694 61cf6ff1 621c57c3 67e6eff7 681cce9a 6c99cb47 6caf6921 6f7b4b61 709ae42b 724b3c82 75633535 75bf8484 795e624e 7b431d0e 7b576df5 7bf02ada 7d28d469 7e325205 7e5b1300
      7eb09053 7ee95c91 7fe5b47b 8a5f8b04 8aa7c8da 8b85188f 8f840af6 90161126 9bf0237b 9cf79b8c 9f7647bd 9fa78390
      a08bb026 a38609ad a40f429a a6f99ea5 a803e7a7 a88a0357 a9a6a1ef afbc651f b54fce5b b6e7aa0e bd60ade2 be0f310b bef4d1b1 bf43ef49 c0119132 c03c6f98
      c7774fa9 cc48c67f d0324ad2 d1edd52a d510a146 d56fe2de d7912bc5 dbe7e298
      e590af74 e65f1eec e70d0fdc eb83d088
      edd90641 ef44b8c0
      ef5c123d f1390bd8
      f33d6e59 f66b35b1 f8f1efea f968283e fadc193e faf28ba3 fb68abc0
    y: 45732093 e3cb8930
  avg_pool2d/large-window:
    grad:x: c480e15e
    grad:x y: 88eb38c2 d3f2ef86
  avg_pool2d/paddle-51542:
    grad:x y: bac3cd81
  avg_pool2d/torch-198119:
    grad:x y: 18c7db8b
  avg_pool2d/types:
    call: 433b4714 a08d245a e6653cb6 f47bd17a
    grad:x y: 0f52f214 253798ab 4143f9a5 7b7e18af 89fce853 c41f55fa fb0a1b4d fc9aee71
  avg_pool2d/without-padding:
    call: 1cfcb46b 775283fb 9bc218e6 a284c43b
    grad2:x grad:x y: eb629799
    grad:x y: 245cf735 6b7082a4 948496bb 988cd80d bd2f78ac e68eb924 f13dd021 fd1677e7
  avg_pool3d/edge:
    call: 5f77b987 6afd867e c19713db f5124e93
    grad2:x grad:x y: 3f1c51d4
    grad:x y: 109d17d6 126fca8d 36caef5d 7fa59df5 84c95b9e af338335 ba1ea221 be32d2de
  avg_pool3d/types:
    grad:x y: a3ac1a5c
  avg_pool3d/without-padding:
    grad:x y: ae649211
  conv1d/compiled:
    grad:bias grad:weight grad:x y: a5c47675
  conv1d/edge:
    call: 31265d9a 38a37704 47e1d13a 78bf4d91 cf04fe44 d4435000 e1edbc97 ecbd8b75
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: a244bce7 f9373cee
    grad:bias grad:weight grad:x y: |
      05583978
      119e6322 223904ea 24f8bd00
      29236d27 2a5a4ef4 2ca4a3fa 31d26118
      32cc6976 34b869f5 39fad221 3aa3fba3 3ab7cb8f 3ec4492a 41425c60
      48a483f7 497a7868
      575eabd2 5aefb3c5 5da7d622 604a3d95 6290927e 64868f34 67d17566 759e1486 7fba3757 8131a8e9 83c6ea53 83ef65db 85584204 8663bb5a 86b3bbf3 8e6e183a 8e72b51e 909294d4 9e7fa535 a2982e92 a4825622 a4a079a7 a515895e a8b05a3d ace824c9 b0f6b705 b1ca4500
      b43ef828
      b45b0dec b48b8a83 b7534325 b7b9bf12 b7c5b836 b8a41e8e c05d6d0e c180dbec c2201417 c3d4527a c52a2139 c5e8ffe7 cf67144b d6f1a6ce dce94dc2 e3adccb7 ea330d25 ee4a2742 f1fbc2b1 f9783426 fd4fd464 fdf08bfe ff004a67 fffd65f5
    grad:bias y: bfbee66b
    grad:weight grad:x y: 4b55bf36 56d37406
    grad:weight y: bc74a823
    grad:x y: 70dc3981
    y: 07acc5d7 3d7f3a85
  conv1d/grouped:
    y: db907696
  conv1d/half:
    grad:bias grad:weight grad:x y: 15b27ed8 666623ec 8d9c8420 92da921a 9dddcabe abd4ddea bf7b38cf e52a734c
    y: 383175e3
  conv2d/blocked:
    grad:bias grad:weight grad:x y: 16878376 1f4518f6 53b05d54 c008cd6f ce1f4714 ea5cb76d
    grad:bias grad:x y: 5b7810af c07f3344
  conv2d/compiled:
    grad:bias grad:weight grad:x y: af062c64
  conv2d/edge:
    call: |
      01ff2523 2d26eeac 2dcb0163 3d792b81 47a86722 4c7d32d0
      543980b3 56dd5114 824c1fe9 a4063749 b31e8dd8
      b5825829 d2b5a766 e5c9d490
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 2796c909 2f9318a3 316a5198 6469fed3 abb8203f c4c9a7f8
    grad:bias grad:weight grad:x y: |
      031400fa 05bd8c12 092551b1 0ede019d 0ee6500e 12b5f7bc 151d00a2 15d6e1ab 19cc5447 1b121f53 1be6577a 1c89f958
      21d278b0
      245a0696 27da3a28
      292bf10f 2aa140ff 2bd8c22a 396e9817 3ec83147 400e64a1 422fc228
      439e1341 4624527b 47f2b68e 4b069def 4e7b9870
      4feab6ce 533fd005 5582e268
      55a5f64b 55be0461 58cbaa05 5a6cda70
      5abe9ebb 5d62bb27 5eef7781 5f9ab72e 602ff1bb 61b5d4e8
      61ed6e70
      64aa2694 66b23c07 67f71f8a 681fb5b0
      6cdf24c1 6de1c210
      70b5cea7 77db7fa1 7d98b85d 7dccb5ef 82244626 8302878f 84fe4421 85db62a0
      862cdab9 8dea9ea8
      92486e72 92db1699 974f29fc 98636613 9bd9da4f 9e5596f3 9e81287d a20f273d a4a8a952 a5447fbb a5bc8ce3 a60d195b a948e209 a9fd23b5 af738b4a afcc9c9a b5a378be b74bf7fd b793fede bbb1ab9f bd016880
      bfe3d20e c1bb11fc c23af753 c2a20d40
      c4d640d6 c5107c85 c550e43f c59dfc08
      c79d880e c894ddb1 cccffd43 cda69a91 cf37070f d24594db d32ba11d d8b5f94b dadf8010
      db5b4de0
      dc9e0ac9 dd21d400
      e1b8b91f e467be2b e4af627c ea82d367 eb220419 edbab5d2 f6f201cb f988e706 fd610c11
    grad:bias y: b8128032
    grad:weight grad:x y: 40362fdb d915e1e6
    grad:weight y: a38d1a66
    grad:x y: 86104c54
    y: |
      1892152e 19f87019 2bda66d8
      5b3161eb 6434c1b9 9a677c13 a16efd6d a99d68c9 c2158a46
  conv2d/grouped:
    grad:bias y: 30d08453 5bd4f834 b5479f80
    y: |
      08218fa8
      22454bc2 2c84d5b9 3394a3d0
      3ccc8dfd 54d66003 5f964695 636df366 6a118982 6f88112c 7017aa49 72c6e5f5 97dd1a84 9bbe8d24 a11dbd23 a69c5485 b1d3cc97 c13cd222 cb50877c d4632af5 dbf14335 e5f15873 e90c6164 f8ce4fd2 f8d3db0b faa7a5cc ff8ea85d
  conv2d/invalid:
    call: 13089d57
  conv2d/long:
    grad:bias grad:weight grad:x y: 20761dbb
    grad:weight grad:x y: e328e540
  conv2d/plain:
    call: |
      0667e4d9 4d817246 80b87912 84ca599d 97a59659 a6cc9ded ae1aa809 b6921376 e1a995f0
    grad:weight grad:x y: |
      07a8de69 11655cc5 20e9c463 2415b886 24c57376 269acc96 4415e5af 44f35ee6 4ef0454a 5305f44d 6109cecf 704f17df 78770ebc 9cc24f4d af7a7cce b74923b8
      bbc5d818
      c4c7836a d72cb0f1 de723c52 f6a44bad fa2c061a fac9a090
    y: 793f0b23 9d387386 e9cf1e7f f4f2b0ea f546fd19 fbec6dd3
  conv2d/same:
    grad:bias grad:weight grad:x y: 2e116063
    y: 4bab5588 bdd50362
  conv3d/attributes:
    call: 15798229 22e01522 729a6208 8096eddc 8cdb349c
    grad:bias grad:weight grad:x y: 5cdcf209 9d597c46 a2ed012e c30e9466
  conv3d/compiled:
    grad:bias grad:weight grad:x y: ed4a07fd
  conv3d/edge:
    call: 0079626c 191258ba 5c9cd60f 63b727c8 85004703 a78fe026 c408ee6b
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 2dfe7d25
    grad:bias grad:weight grad:x y: |
      021baf43 02a285e5 0cd66ae2 18d71b67 1e19831f 2f344226 330ae20f 33a8300d 3ef9a047 4b5fb6a9 5f307b64 6074bca2 60b1b284 6be94a84 6e7d271b 6e97dc09 86603115 8e73aaf9 97ca4ac0
      a39ac66a b0e1828b b1d5c944 b697e056 b8da5f33 bd0f583e bd90edf5 ed668442 f2847d4a f4821e7f f83fc51c
    grad:bias y: 4a45a25b
    grad:weight grad:x y: 52a78fa7 97c12818
    grad:weight y: 12abe3f9
    grad:x y: 347591a7
    y: 3f918674 73360bb5
  conv3d/types:
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: d26925fd
    grad:bias grad:weight grad:x y: 10858c11 11d19169 2d702efb 6c24dc4a 6e4a895d c8f128b1 e2bce2b6 ffd4eeeb
    grad:bias grad:x: 1d429433
  conv_transpose1d/edge:
    call: 92cbe9bf cc1f541c
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 3352b752
    grad:bias grad:weight grad:x y: |
      05465d89 056af7ed 0c4ad8a0
      1a7d36dc 1c77bb28
      33c3fa76 6b15f382 8ab7bf16 8e6c8896 987f7e02 c17bfad2 ce03830d f9137ba8
      fc60d08e
    grad:bias y: 393a6081
    grad:weight grad:x y: 015ab708 329f896b 95a78710 9a27c986 a4c2de12 bc749665 c223e43c e664a0a5
    grad:weight y: 5568a882
    grad:x y: 6d3fec77
  conv_transpose1d/types:
    grad:bias grad:weight grad:x y: 09a23054 470329d6 816ce526 f2ec1e44
  conv_transpose2d/compiled:
    grad:bias grad:weight grad:x y: 0b076460
  conv_transpose2d/edge:
    call: |
      0ff8684f 22b971f8
      2e839865 30cbc777 5f36f6f0
      6614af3b 7e6b2007 9caa42cf b77e3794 b9c855ef d8efad9c dbdefb97
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 3c67c014 8d26c657
    grad:bias grad:weight grad:x y: |
      029af2eb 04cb8092 04fa172e 07718ea2 0b1f8ac1 0c1b3e1b 0fe3673f 11d55d28
      1284c683 144c1f26 160fbae6 196fed01 1c5f8d1e 1ebb1aa4 1ebde36b 1f65395b 2118c4c4 2154a8e3 251ffd53 26e40f48
      2a7ae0b1 2a828755 2b9202fe 2e5653e5 311ffe86 332c8867 382f37c8
      3c114a5e 3de38d84 3e44f34d 3fd8c404 41bcb5d3 448be5ce 46091e10
      479c8bc3 4ba41779 4c290e0c 4e83c49c 4f380b52 51f3153b 52454caf 5ad68e17 61dca61c 6e2bc459 78f8ff25 7ced9c76 7fe9642f 8275cc9e 8a586948
      8eedfdd9 94ed4c31 a3ebcacf a42db7cb a5c87aeb a771ffbf b62ae925 b76bfb1a bb870065 bd761f88
      bed20852 bf9a0e95 c1dfdfe3 c2d7c632 c7537975 c7648f10
      ccaa4b8c d069915b d1005057 d22a006a d2aac3bc d36603f3 d9b061d5 dc8b248c e58f754f e79c7fac e7cb31ad eaa85f85 eabf1c3e ec1ee18a ec3b9ca6 f1298254 f16bc769 fa858445
    grad:bias y: ac7054cb
    grad:weight grad:x y: 02daa8ac 094c18eb 78d046f6 8cdaf9ab 966e5763 f305a7dd
    grad:weight y: 4b67f02c
    grad:x y: 3042d012
    y: 1f9ccbdd 486c230b 5af9c247
  conv_transpose2d/half:
    grad:bias grad:weight grad:x y: |
      05b41bb4 166e65a6 2ab57080
      2f96d985 3b2d20ad 68bc0a04 76de7342 7d78c944 93e134c1 93e7f207 9e59ed70
      ad28b55c b3b10143 e332310f
  conv_transpose2d/invalid:
    call: 13089d57 3f5a5325
  conv_transpose2d/plain:
    call: 41cbbd69 a5e9cd12
    grad:weight grad:x y: |
      073ebd02 0c6bda59 1050d776 30399145 39eececa 49be4142 58eb0c4c 5b93163d 60a184bd 644afcc8
      71ad1df4 a2ae164d a382f5a0
      a5009e6a a59eb126 adc5bb93 b018d89f b388fd18
      d0558acb e557fffb e77685bb fe3ac9f7
  conv_transpose3d/edge:
    call: 0a09fe93 461e3cd1
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 92dc3f2b
    grad:bias grad:weight grad:x y: |
      5f43c1c0
      85b4f1fb a87c77bc ccdbcafb cd1cd52c d4034e7f db4e0404 eba831e2 ed73deb2
    grad:bias y: 1dc6e2c7
    grad:weight grad:x y: 6b11840a 7398f0f5 a2d0dbba bafc56cd c3323d02 db34d5b5 e58fac90 e84d691b
    grad:weight y: 8d9f400e
    grad:x y: 8812e294
  conv_transpose3d/types:
    grad:bias grad:weight grad:x y: 1e29059f 6b82a820
    grad:weight grad:x y: 768603c3
  dequantize/channels:
    y: 146116ff 18c8fa19 86a4ee74
  dequantize/edge:
    y: df5ca808
  embedding/compiled:
    grad:weight y: 25e71ea0
  embedding/edge:
    call: 5534f5d1 9989c833 bd86cbf2
    grad2:weight grad:weight y: 063d8512 bda1891e
    grad:weight y: |
      00605d0e 06379f29 088f1014 0a155e78
      0a25d41a 113b57ce 1be68a7c 22e8ab59 25e71ea0
      2e067009 2e3799d4 30479f09 31e707cc 33d3973a 3416af89 3809e224 39064056 39ca5514 3cdd187b 3e4654df 3f43237c 428b9606 44112725 45cffd67 476e9707 493b33b8
      5259eb0a 57a57630
      5eeb6cb4 5f57a964 6169c1e8
      62a78922 62f70f5b 6aa76941 6ac2f2ce 6bec7b87 70973e68
      71fab77f 7346d730
      76c0a739 7ce94abe 84f7f257 86c37924 87f3ff6b 8a2b53a0
      91612cfc 960b151a 9b68b906 9c947e1b 9d1d8358
      9d7974d0
      9e46410b b2724abc b56c11c7 c2dd0b53 c3c3865c c9f38437 cd697cb7 cfa63684 d7b7277b d8498226 da6a552b dcd3c839 e367f91e e7973eda ea4bad4c ed43647d efca5bf3 f942ff23 fbbfa233 ff8f1fb8
    y: 01187eab 0501f8b9 240c7e28 4075aa7a 5aa06b69 63fa0284
  embedding/far-rows:
    grad:weight y: 31652965 d432031f
  embedding/frequent:
    grad:weight y: 1d4ca760
    y: 245d90da e9629d7b
  embedding/indices:
    grad:weight y: 101eeebe a6fac7fb
    y: 99c8c7c9 d4b780c4
  embedding/out-of-range:
    call: 4b54dce6 4dd11265 74e2e091 7fbda229
  embedding/whole-numbers:
    y: e4ae0d4b
  gru/sequences:
    ? grad2:bias_hh grad2:bias_ih grad2:h0 grad2:weight_hh grad2:weight_ih grad2:x grad:bias_hh grad:bias_ih grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y
    : a6ea0a4d
    grad:bias_hh grad:bias_ih grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y: 0c1d6849 ac577dc8
    h_n y: 1d4dfcb7 a3493abf d14440f7
  gru/types:
    grad:bias_hh grad:bias_ih grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y: 47a48326 72e45417 a4d50ce3 f38d8b39
  interpolate/bicubic:
    call: 1138d5f1
    grad:x y: |
      163e4233 40050214 4cba7105 5843a46d 65a9d8dd 6872fc6b 7f378666 91a24eee 9812063e ba63985c bc6d006a
    y: 25bdabba 40c78458 7f92b05d c4e1c43c c82e6c71
  interpolate/bilinear:
    call: 10315705 32aad9bf 48783145 74511f48 b92af606
    grad2:x grad:x y: 7f61fd34
    grad:x y: |
      03aad24b 09264f79 0f1a65ae 10b22306 12a7e700
      1d4dc719 25123295 29d86c90
      2abdc2d3 2bdbcd5f 2cce18b9 2def7a8a 33e7bb3e 3c1997ec 41d9347c 43343bbf 468f5d88
      471e1362 4a4ff97c 5123fc32 52fd552e 59db17e6 613adf96 631b1056 63e88786 70096d6a 710aecca 710ce601 7d82d7d4 8037540b 85831364 868d5d4d 89b62bb6 8d441fb8
      95b60bb1 96e94f6e 98aaa041 9cf53de5 9cfadaec a17ecee6 a2619bff a6768857 a6a9b0fa a79600d8
      a9dd23fd ad68af71 b563c08e ba0bc40a c4a229c3 c910a700
      c9b1b414 cc57a837 cd5aa338
      cf43e01d d1e98900
      de17a92d e8818d1e e96293ea f54cdde8
      fae01c5d
    y: 9f85e60f e8d202a6
  interpolate/compiled:
    grad:x y: 710aecca
  interpolate/modes:
    call: 00f1ad68 3a55350c 97fd4e26 c10ed35f c7c9b00c
    grad:x y: |
      0c2bbe89 0f7a2bd9 11069b75 11830440
      149c0ff8
      205a306e 23a8d654 345827da 39fe085d 3e8f94aa 4369b6c7 439ec4f3 46eee263 48263f4f 4b6bca14 4b967bb1 544c9463 5e54c2b8
      63295371 645d2fcb 69cf99ea 6bd2bae0
      7132f6a5 77ed6252 798cc765 7f7d5e20
      83b14102 88c20e1e 8c7d0325 9925007e 9f69bdfc a1f925d9 afb2e8c2 b255e0ff b3c53d4b b797b2b7 bbde6cd1 bcac1667 bdb13bee c51bc7ef cb10377b d2f1688a d6d60b30
      d8b3937e e1255582 e1402a77 e41946ff e5fbe904 ededb63d f3641a41 f67b7cce fbe45d58
  interpolate/nearest:
    call: 06ee1617 0df76aa0 24cc375d 423a66fb 82ae0c7f 93b15c29
    grad2:x grad:x y: 5364a0ef dd17d05d
    grad:x y: |
      09b22aa8
      1fd9be75 3952044e 39a31014 4ab7e270
      65a4816f 65ff4863 67490d8e 6c6107d9 72979422 75b8f430
      8d441fb8
      8e5407e7 90e67df9 977f4b11 9868c691 9a61073f a0fa362d a6d11b23 a9f13391 ae3ce3cf afb2e8c2 affd9e1e b2caefb2 b4a9bcce b71e2057 b7678367 ba334498
      bc6d006a c25d93d8
      d6041e96 d9b4a0c3 d9c22bc8
      dee9c2d5 def5d5da f538bf41 fcb4fac5
    y: 4e18b426 dd384c81
  interpolate/nearest-special:
    grad:x y: |
      16785524 2d4b461b 45af0d6a 48bf7690
      4b1e0d45 5f42de08
      7e93e072 95c48659 affd9e1e f4d70818
      f812ce70
  interpolate/wide:
    grad:x y: 7c87fd3c 9c9fd198 b2b4f153 c761ee1a
  linear/compiled:
    grad:bias grad:weight grad:x y: 96e16b13
  linear/edge:
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x jvp jvp2 y: 1d6acb36
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 109cf7a7 26de165f 3f9de653 8f2d5292 9368610c b058b94a
    grad:bias grad:weight grad:x y: |
      010a7946 035e2dec 038a3da8
      05b0edad 07144f8e 0894dd1d 0a024afb 0b260f05 16b12142 19769756 19c23557 19dc349e 1ed3b209 1f37aca9 1f6febf7 2343ae1a 23466242 23ed6b0d 250d5a1c 27c6e3ac 282fc297 2a1b2395 2ae956eb 2ff534a5 30857963 3247b0d0
      3827855d 3eef4c8e 42f70c45 49933d35 4a7653f2 4af34b33 4f593bb2 5095381a 52ca6718
      5307826b 531a0026 557fe9ff 5c6a7b5c 5d2ac85b 5f434b87 6042e463 65378a0a 6585b845 6775d62e 6a876458
      6dfa22e1 74155464 75ba57dd 77ed36de 7c95dac2 7d77ae42 806edd26 8561f095 8811cef6 889ad802 8b303dbe 8d3f3660
      8e2fa641 94bc956a 95810ea3 96e16b13 9af157e2 9d0bfee7 a2420bb1 a29cd41b a42400a6 a6571cc2 a6c668c2 a9f16dbc b227ced6 b48529e1 b8782d9b b98c74c7 bc7cd5b7 bd98e0c5 bde08174 c1b541c8
      ca192116 cc5f90b1 cc9e585c d24fa79e d2eea409 d40f4545 d4d63f75 d6530d00
      d9a73f14 e0c65f9e e2452e8d efb3ee41 f3e24d7b fd262271 fdacf89e fdbc4023 fdd26ca1
    grad:bias grad:x y: ccc022c6
    grad:bias y: e6e6a7d0
    grad:weight y: 2e2a655f
    grad:x y: 408c1950
    y: 2481c402 299fa7e3 39d91e63 ab483984
  linear/invalid:
    call: 1552060b 179d08d7
  linear/ranks:
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 3b7ea5ce 413fe273
    grad2:weight grad2:x grad:weight grad:x y: 06627852
    grad:bias grad:weight grad:x y: 10878c2e f6d7fe80
    grad:bias y: b5181aff bccd8d7e
    grad:weight grad:x y: 5c699129
    grad:weight y: 07e73e6e 50e6a573 aa389778
    grad:x y: 5d869984 97fb20d7 ac7b48c6
    y: 1f819f9b 54fef60d ad6569ac b86fbcd4 d3e9c81e f10c0cf6
  lstm/sequences:
    ? c_n grad2:bias_hh grad2:bias_ih grad2:c0 grad2:h0 grad2:weight_hh grad2:weight_ih grad2:x grad:bias_hh grad:bias_ih grad:c0 grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y
    : 7a87fc3c
    c_n grad:bias_hh grad:bias_ih grad:c0 grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y: 715185aa
    c_n grad:bias_hh grad:bias_ih grad:c0 grad:h0 grad:weight_hh grad:x h_n y: 5c9d4fe9
    c_n h_n y: 66a11518 9bbee0a3 d2cccbca
  lstm/types:
    c_n grad:bias_hh grad:bias_ih grad:c0 grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y: 1f162c47 40ab9124 8eccd306 c7bdc751
  matmul/batch:
    grad2:a grad2:b grad:a grad:b y: 84b75f12
    grad:a grad:b y: |
      08cc56a1 0f4a125c 1e370fd7 1f1f578f 2012fd46 21ea7afe 2b4d11ea 3d79bab8
      4c4d44c0
      6d7787a4 78d45eb1 7a9217a1 8538a87b 888591d8
      96b7b609 98f3166a 9e46207c afafcffa b4d51050
      b7ce133c bc201ea9 c2cbc972 e8e15023
    grad:a y: e065b0bb
    grad:b y: 68710b3b
    y: 48470b0b a00d3c56
  matmul/blocked:
    grad:a grad:b y: 0dad3213 190d4a5d 75a9d1be b618b0e6
  matmul/compiled:
    grad:a grad:b y: e35166ea
  matmul/edge:
    grad2:a grad2:b grad:a grad:b jvp jvp2 y: 63bfe449
    grad2:a grad2:b grad:a grad:b y: 6d89c99e 9b6c37a7 9cb726ac bd3c56e8 bf7b4660 d5bfef4a
    grad:a grad:b y: |
      023d6bfd 09c0104f 0e032711 11bca1e2 157a9e84 159accdc 162f96b9 177a9c3c 1a44950d 20532ad6 21c14d0d 2216ff9c 238d1a1e 28e5a2a7 2aa26cb8
      32a9c525 37a3e23f 3c454e55 3dcf251b 3eeba8c4 412a6a3d 44207d5e 44d8b8e7 450f1651 4575db1f 49e96d91 4d8f0ae1 525e1a35 526dfc92 55550e0e 561f18e9 587a130b 5897cee3 58d2cf4c 5b1f03af 5f96c8e9 601e681c 60cfb91d 6325df82 645b5902 6513a6c4 6770a5fd 6a469719 6a71815e 6aceeaa5 72cf69fb 76b25d1e 79a46b48
      7e157ea5 7e501276 82ce0168
      848dfac2 84972d4a 86138ece 8811d5d5 8e27983a 91a8c1ac 91f60336 9874d18e 9cff535b 9e1ec898
      a3aed2c7 a425d28d a8b3f86d abaa47dd ac2a867a ac406a95 b31aade1 bc13f465 bf145cca c19f652a c4bc93bd c975dc9f cb7f4541 ce1a8579 cef79722 cf56d18c cf5e3748
      d03ecd46 d233f0bb d4a3d281 de0b3d92 e35166ea e52e1f57 e76a5266 ebada455 ed657187 f2f36add f377319c f8c7a9c2 f913726c fbfd6988
      fcf09810
      fdd5dc4c
    grad:a y: 35e1fda4 cb79a719
    grad:b y: a8527e46
    y: aec9c65a cd070868 f0f8e755 f6482869
  matmul/invalid:
    call: 474d8741 6d7a3f85 a5d654d2 ede58059
  matmul/positive:
    grad:a grad:b y: 4de7980e 5e33a924 b7a5709a cbb9a712
  matmul/ranks:
    grad2:a grad2:b grad:a grad:b y: 13012f0d 3af505bc 585e1282 9d18da62 c6327dc8 db8877a4 fb29590c
    grad:a grad:b y: 0d323f2a 5b29a834 8db8f385 99fab016 af9fc6f7 d176f080 f7e879fb
    grad:a y: 0ca013c4 3b5384c2 43deab0e 5f7b3c41 d4d20fdb d5187d6e df13a513
    grad:b y: 24a75f52 443630bb 6b320a8e 6dc19a88 9f46ba39 aea934b9 fff6b3af
  matmul/sparse-right:
    grad:a grad:b y: 58bf3f20
  matmul/whole-numbers:
    y: 41564204 6d1e4363
  max_pool1d/edge:
    call: |
      0b265803 611b9ff4 63b7bf93 72cd5902 81929870
      9db57f82 ac99b778
      b27ee128
      b7981b35
    grad2:x grad:x y: 3d3b1007
    grad:x y: |
      185767dc 4029b341 5b83955a 5c47addd 5d8317b6 6173aa4b 7b41cddb 7b672d9a 7ec19445 a17f60fa a1c92e8e ad1301e6 b24bc181 b932ae5c d754db1a f2588dd9
  max_pool1d/inference:
    y: 2cc84ce9
  max_pool1d/types:
    grad:x y: 2b047eef 96feebb2 98a26261
  max_pool1d/values:
    grad:x: 08c59739 772f8a05
    grad:x y: adacbdf9
  max_pool2d/compiled:
    grad:x y: 8a5f8b04
  max_pool2d/edge:
    call: |
      055c2450
      0c6833c4 11debf3e 2d841e0b 429546b9 55efae32 6b15d8a9 7dcfd29c 893c92cc 8e4af91e 8e9756ef 9e9f6e82 c05b186b c6c6951f cde17fa4 d45dea2e d6e85dff dc737eac e323d6cf f99652b2
    grad2:x grad:x jvp jvp2 y: 2a48dc3f
    grad2:x grad:x y: 1508c6f6 1d01f628 42840e22 615cdd60 8fa45695 e98972df
    grad:x: |
      0d7ca8e1 1fc8915d 20ab48d3 463e5faa 5b3cc43e 5cb3cd4e 6c99cb47 724b3c82 8aa7c8da d0324ad2 e70d0fdc eb83d088
      f33d6e59 f66b35b1
    grad:x indices y: 4baa1454
    grad:x y: |
      0043774f 03abb470
      0b298b52 0c5010b9 0e0c9b4c 0e50a975 0fa8869d 1364e18c 1b088f6c 26d3bf01 293807c0
      2d3e88cc 2e470daa 311378c2 387d7658
      388e5eb3 3f609e46 405af204 429a1be5 456ac7db 4da59481 5b745864 5c9d660b 5e5ed93a 5fbe2694 61cf6ff1 621c57c3 67e6eff7 681cce9a 6caf6921 6e63d4d4 6f7b4b61 709ae42b 70bf061c 75633535 75bf8484 78332028
      795e624e 7b431d0e 7b576df5 7d28d469 7e325205 7e5b1300
      7eb09053 7ee95c91 7fe5b47b 8a5f8b04 8b85188f 8f840af6 90161126 90467fc4 9bf0237b 9cf79b8c 9f7647bd 9fa78390
      a08bb026 a38609ad a40f429a a6f99ea5 a803e7a7 a88a0357 a9a6a1ef a9dac5f9 afbc651f b1bb852f b54fce5b b6e7aa0e b7c59e4e bb645980
      bc0d4d9f bd60ade2 be0f310b bef3d83e bef4d1b1 bf43ef49 c0119132 c03c6f98
      c7774fa9 cc48c67f cde93a13 d06914f2 d1edd52a d510a146 d56fe2de d7912bc5 dbe7e298
      dda68cc8
      e590af74 e65f1eec ea61ede2 edd90641 ef44b8c0
      ef5c123d f8f1efea f968283e f9d27a4d fadc193e faf28ba3
    y: 45732093 e3cb8930
  max_pool2d/indices:
    grad:x: 7a8e3408
    grad:x indices y: 1d4d59d0 35c7b50c 3f985bb5 489ddc3e 4baa1454 4c51863a a65dd1cb c534e184
  max_pool2d/padded:
    call: |
      360b756d 6444aa35 7ea24870
      90eb6ddb 9509c0c7 9ef54918
      d96b3117 e4e342bf e63eb4d3 ed56905c
    grad:x: |
      0bba341d 1d976e8c 1f0a168f 5d3c37eb 6315c451 6c9ae20a 9f48592d ce4e13da e3f75bd0
      e46fd737
    grad:x y: |
      0212f70e 099a44eb 16016bce 2b0eb6f6 2f34c5f5 38ae4136 39b6dbc8
      3fe18e79 493ed9f4 4a80848f 4bf583a7 504b523e 5540448f 60c35639 65048aaa 66f2de4e 78af7a14 7d18309e 88c438ee 89ca67bd 972a91b9 975d58b3 a93c5712 abb14f8e ac7c75a8
      ad6bbb0c b0e79f15 b29a57b5 b2fa9ca5 b8166b5e bd03e225 c0e34492 c5110b49 d5c030b4 e2ec4eee e39aef1f e40caf98
      e6b2243c ea934d7d f2f36a1c
  max_pool2d/tensorflow-2501:
    grad:x: d936acf3
  max_pool2d/types:
    call: 26e970f2 548e8e96 6ee81628 99eb64af ccc7d851
    grad:x y: |
      15a67fc3 1bd02dbd 25fe6788
      4b325c39 5368eea2 727494c2 73b5ca18
      74df8c46 78932354 91643da9 a92f0b63 aa960900
      bafec34b c763b506 e9097aaf ed017bbe fb0a1b4d
  max_pool3d/edge:
    call: |
      20df86a8
      3e324aa8
      4cc7a922 679eee8d 6a56d29a 7ec82165 9c222426 c4e01439 f444c1cd
    grad2:x grad:x y: 3f1c51d4
    grad:x y: |
      30f43e14 5d4466a5 8fa9d7e4 9fc41586 ba1ea221 bf4d76e2 ccc09ce1 dbdaf3c0
      f3e7c379
  max_pool3d/types:
    grad:x y: a3ac1a5c
  max_pool3d/values:
    grad:x: 456b0ee4 a9193a67
    y: f1f44522
  pad/compiled:
    grad:x y: af159d76
  pad/constant:
    grad2:x grad:x y: 3fa10aee 585a21c9
    grad:x y: |
      06319552 08c4149f 10bbe606 10d86d78
      124e5da1 1378b3eb 16e63f72 176bdab9 1bb17178
      1c9f195c 217f1ae7 28d56d12 2cebd80b 3789cf0f 3fbbf4d9 42280dcf 42b54a8e 458a8c74 45f3ddf9 4ab0d75c 4eeac41f 4f00173b 4fcf84d8
      577c7e48
      598a3d34 5cf0d065 5e0b8182 60a24f6c 66ad0288
      6edc60d7 6fe8d08d 78af066f 7908608c 799f3192 82795511 8af5b93f 91534c94 9d8f0bd5 a7bfc3e4 ab0f4840
      aba108de ad89ac13 af3e163e b028091d b18d93ba b59340b6 b7453870
      bee5c72e bef7a726 cdaede21 d402af24 dad3e3fa dd11c72a e14cfcc0
      e36b4d08
      e3938639 f1badeff f5ef577d f8b77cc8
      f90045a5 fa4e7067
    y: 48a95372 be070daf
  pad/modes:
    call: 23934efe 373b70e1 56369fdd 960353ee ce40b7a3 f23c6749 fa1bffeb
    grad2:x grad:x y: 5df3e5d6
    grad:x y: 70d6d73f 86585a61 abec2cc1 af159d76 b42aa6fe
    y: 67e852e0 dd5568e1
  pad/ranks:
    grad:x y: 0415ca64 0d1df3a4 102a3912 1b60f7b8 4b731b72 9b613d7e a9028244 c17d2435
  pad/truths:
    y: 3b6a9078
  pad/types:
    grad:x y: 1d149486 a75fa630 d8f7b7cb
  pad/value:
    grad:x y: 266d0a48 b1ada830
  pad/whole-numbers:
    y: 4a0923fa 81642c51 8a95305a b754d808
  quantize/channels:
    y: 41d33f7d 7553d805 93cf89b0
  quantize/edge:
    y: 4fae8d18
