# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-query-whose-keys-are-all
  reason: A query whose keys are all masked gets the mean of the masked values, since a masked score is a large finite number.
  version: 2.22.1
  cases:
    attention/no-key[bool] @2e20d79c: y wrong 0.959 5.1e+36x (off=96 sum=1050.41/-128.74/0.02), grad:v wrong 0.295 3.02e+06x (off=480 sum=5051.34/-453.45/0.03)
- id: a-window-of-nothing-but-inf
  reason: A window of nothing but -inf gives the lowest finite number.
  version: 2.22.1
  cases:
    max_pool2d/edge[float32,special:x=all-minus-inf] @724b3c82: y wrong inf 0.5x 54 misplaced (odd=54 at=6cee sum=5442.56/-5475.61/0.02)
    max_pool2d/edge[float64,special:x=all-minus-inf] @eb83d088: y wrong inf 0.5x 54 misplaced (odd=54 at=6cee sum=38172.45/-38404.31/0.02)
    max_pool2d/padded[float32,special:x=all-minus-inf] @6c9ae20a: y wrong inf 0.5x 252 misplaced (odd=252 at=39e5 sum=25470.65/-25532.62/0.02)
    max_pool2d/padded[float64,special:x=all-minus-inf] @9f48592d: y wrong inf 0.5x 252 misplaced (odd=252 at=39e5 sum=178643.43/-179078.14/0.02)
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
    interpolate/types[float64,bicubic] @c36ef2a8: y wrong 0.00133 1.84e+11x (off=126 sum=2826.85/349.07/0.02), grad:x wrong 0.0012 1.04e+11x (off=120 sum=2780.86/21.36/0.02)
- id: conv2dtranspose-of-an-image-without-pixels
  reason: Conv2DTranspose of an image without pixels aborts the process in oneDNN's kernel, which gets a negative length.
  version: 2.22.1
  cases:
    conv_transpose2d/edge[float32,degenerate:6-to-0] @b77e3794: call crash
    conv_transpose2d/edge[float32,degenerate:7-to-0] @5f36f6f0: call crash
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
- id: in-the-half-types-bicubic-resizing
  reason: In the half types, bicubic Resizing has a gradient of zero, without a warning.
  version: 2.22.1
  cases:
    interpolate/types[bfloat16,bicubic] @bd3d62e7: grad:x wrong 2.16 21.5x (off=117 sum=189.36/0.24/28.5)
    interpolate/types[float16,bicubic] @4afcb019: grad:x wrong 2.17 164x (off=120 sum=422.51/-0.36/5.63)
- id: keras-rounds-the-scale-to-float32
  reason: Keras rounds the scale to float32, so float64 attention has only 7 or 8 digits right.
  version: 2.22.1
  cases:
    attention/scale[float64,scale=0.3] @2ef0c111: y wrong 3.74e-08 9.21e+06x (off=192 sum=2567.47/-95.54/0.02), grad:k wrong 3.71e-08 6.14e+06x (off=240 sum=3110.72/-39.43/0.02), grad:q wrong 5.89e-08 5.91e+06x (off=192 sum=2482.06/134.9/0.02), grad:v wrong 3.7e-08 9.55e+06x (off=240 sum=3172/149.32/0.02)
    attention/scale[float64,scale=none] @f695bd7d: y wrong 1.46e-08 3.94e+06x (off=192 sum=2407.8/64.62/0.02), grad:k wrong 1.9e-08 2.82e+06x (off=240 sum=2915.76/10.73/0.02), grad:q wrong 2.74e-08 2.54e+06x (off=192 sum=2349.23/-122.02/0.02), grad:v wrong 1.72e-08 4.33e+06x (off=240 sum=2967.46/-73.81/0.02)
- id: products-are-rounded-to-float16-before
  reason: Products are rounded to float16 before they are added, so they overflow, and a sum that fits is NaN or infinite.
  version: 2.22.1
  depends_on: cpu
  cases:
    conv_transpose2d/half[float16,magnitudes:cancelling] @08660871: y wrong inf 0.5x 504 misplaced (nan=504 at=88bf)
- id: resizing-computes-float64-in-float32-which
  reason: Resizing computes float64 in float32, which leaves 7 digits, and gives 0, NaN or float32's largest number outside that type's range.
  version: 2.22.1
  cases:
    interpolate/bilinear[float64,derivatives:second] @6f1d0f83: y wrong 9.9e-07 9.51e+07x (off=378 sum=5818.3/-546.29/0.02), grad:x wrong 1.56e-06 5.06e+07x (off=120 sum=1856.04/190.49/0.02)
    interpolate/bilinear[float64,magnitudes:x=huge] @56af114b: y wrong inf 0.5x 378 misplaced (nan=378 at=5a3e), grad:x wrong 3.32 1.85e+14x (off=120 sum=3675.88/41.49/0.02)
    interpolate/bilinear[float64,magnitudes:x=max] @15a2678a: y wrong inf 0.5x 378 misplaced (nan=378 at=5a3e), grad:x wrong 3.32 1.85e+14x (off=120 sum=3675.88/41.49/0.02)
    interpolate/bilinear[float64,magnitudes:x=tiny] @6c91c1ed: y wrong 4.76e-160 2.42e+14x (off=378), grad:x wrong 1.56e-06 8.26e+07x (off=120 sum=1855.27/189.72/0.02)
    interpolate/bilinear[float64,special:x=-inf] @69ceea8b: y wrong inf 1.12e+08x 2 misplaced (odd=2 off=369 at=5332 sum=5873.31/-729.24/0.02), grad:x wrong 0.723 3.14e+13x (off=119 sum=1969.87/134.64/0.02)
    interpolate/bilinear[float64,special:x=all-0] @754ca044: grad:x wrong 1.56e-06 7.66e+07x (off=120 sum=1853.2/190.4/0.02)
    interpolate/bilinear[float64,special:x=all-minus-0] @a793e806: grad:x wrong 1.56e-06 7.66e+07x (off=120 sum=1853.2/190.4/0.02)
    interpolate/bilinear[float64,special:x=inf] @8e37e9f5: y wrong inf 1.12e+08x 2 misplaced (odd=2 off=369 at=5332 sum=5873.31/-356.57/0.02), grad:x wrong 0.723 3.14e+13x (off=119 sum=1969.87/134.64/0.02)
    interpolate/bilinear[float64,special:x=nan-first] @d61edbb3: y wrong 9.9e-07 1.12e+08x (off=369 sum=5652.11/-428.21/0.02), grad:x wrong 1.56e-06 7.66e+07x (off=116 sum=1796.22/189.1/0.02)
    interpolate/bilinear[float64,special:x=nan-last] @cb55eaa1: y wrong 9.9e-07 1.12e+08x (off=369 sum=5655.91/-486/0.02), grad:x wrong 1.33e-06 7.66e+07x (off=116 sum=1801.08/153.52/0.02)
    interpolate/bilinear[float64,special:x=nan] @f8747ce3: y wrong 9.9e-07 1.12e+08x (off=369 sum=5649.16/-542.91/0.02), grad:x wrong 1.56e-06 7.66e+07x (off=111 sum=1695.25/218.58/0.02)
    interpolate/bilinear[float64] @08fe4342: y wrong 9.9e-07 1.12e+08x (off=378 sum=5799.06/-547.48/0.02), grad:x wrong 1.56e-06 7.66e+07x (off=120 sum=1853.2/190.4/0.02)
    interpolate/types[float64,bilinear-antialias] @bb26fa34: y wrong 4.18e-07 4.31e+07x (off=126 sum=1902.46/-8.46/0.02)
- id: resizing-saturates-as-it-casts-its
  reason: Resizing saturates as it casts its float32 result back, so an infinity becomes the largest finite number and passes no gradient.
  version: 2.22.1
  cases:
    interpolate/bilinear[bfloat16,special:x=-inf] @0af7d16f: y wrong inf 0.5x 2 misplaced (odd=2 at=5332 sum=187/-155.45/0.04), grad:x wrong 0.727 6.27x (off=8 sum=5.88/-3.53/4.37)
    interpolate/bilinear[bfloat16,special:x=inf] @985526b9: y wrong inf 0.5x 2 misplaced (odd=2 at=5332 sum=187/155.45/0.04), grad:x wrong 0.727 6.27x (off=8 sum=5.88/-3.53/4.37)
    interpolate/bilinear[float16,special:x=-inf] @b8e31522: y wrong inf 0.5x 2 misplaced (odd=2 at=5332 sum=43.55/-36.2/0.02), grad:x wrong 0.723 47.9x (off=8 sum=24.65/-9.11/0.59)
    interpolate/bilinear[float16,special:x=inf] @40cca77b: y wrong inf 0.5x 2 misplaced (odd=2 at=5332 sum=43.55/36.2/0.02), grad:x wrong 0.723 47.9x (off=8 sum=24.65/-9.11/0.59)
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
- id: the-maximum-skips-nan-and-a
  reason: The maximum skips NaN, and a window of nothing but NaN gives the lowest finite number.
  link: https://github.com/tensorflow/tensorflow/issues/2501
  version: 2.22.1
  cases:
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
    max_pool2d/padded[float32,special:x=all-nan] @6315c451: y wrong inf 0.5x 252 misplaced (odd=252 at=39e5 sum=25470.65/-25532.62/0.02)
    max_pool2d/padded[float32,special:x=nan-first] @1d976e8c: y wrong inf 0.5x 4 misplaced (odd=4 at=44f2 sum=56.35/-55.32/0.02)
    max_pool2d/padded[float32,special:x=nan-last] @1f0a168f: y wrong inf 0.5x 4 misplaced (odd=4 at=7865 sum=51.64/-49.25/0.02)
    max_pool2d/padded[float32,special:x=nan] @ce4e13da: y wrong inf 0.5x 9 misplaced (odd=9 at=08a9 sum=104.06/-113.54/0.02)
    max_pool2d/padded[float64,special:x=all-nan] @0bba341d: y wrong inf 0.5x 252 misplaced (odd=252 at=39e5 sum=178643.43/-179078.14/0.02)
    max_pool2d/padded[float64,special:x=nan-first] @e46fd737: y wrong inf 0.5x 4 misplaced (odd=4 at=44f2 sum=144.01/-141.44/0.02)
    max_pool2d/padded[float64,special:x=nan-last] @5d3c37eb: y wrong inf 0.5x 4 misplaced (odd=4 at=7865 sum=133.85/-127.64/0.02)
    max_pool2d/padded[float64,special:x=nan] @e3f75bd0: y wrong inf 0.5x 9 misplaced (odd=9 at=08a9 sum=270.76/-294.86/0.02)
    max_pool2d/tensorflow-2501 @d936acf3: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=113.14/-92.52/0.02)
- id: the-maximum-skips-nan-and-a-2
  reason: The maximum skips NaN, and a window of nothing but NaN gives the lowest finite number.
  link: https://github.com/tensorflow/tensorflow/issues/2501
  version: 2.22.1
  depends_on: cpu
  cases:
    max_pool2d/edge[bfloat16,special:x=all-nan] @e70d0fdc: y wrong inf 0.5x 54 misplaced (inf=54 at=a070)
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
- id: with-antialias-the-backward-pass-of
  reason: With antialias, the backward pass of Resizing raises for any dtype but float32.
  version: 2.22.1
  cases:
    interpolate/types[bfloat16,bilinear-antialias] @c4017d3c: grad:x raised (error=e169ae)
    interpolate/types[float16,bilinear-antialias] @7c97404c: grad:x raised (error=e169ae)
    interpolate/types[float64,bilinear-antialias] @bb26fa34: grad:x raised (error=e169ae)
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
capabilities:
  adaptive_avg_pool2d:
    grad: bfloat16 by=x empty float16 float32 float64 layout=channels_last output_size rank=4
    grad2: by=x float32 float64 output_size rank=4
    output: bfloat16 by=x empty float16 float32 float64 layout=channels_last layout=expanded layout=strided output_size rank=4
  attention:
    grad: bfloat16 bool+float16 bool+float32 by=k by=q by=v empty enable_gqa=True float16 float32 float64 forward_mode=true is_causal=True mask rank=2 rank=3 rank=4 same_as=q scale
    grad2: by=k by=q by=v float32 float64 forward_mode=true is_causal=True rank=2 rank=3 rank=4
    jvp jvp2: by=k by=q by=v float32 forward_mode=true rank=4
    output: bfloat16 bool+float16 bool+float32 by=k by=q by=v empty enable_gqa=True float16 float32 float64 forward_mode=true is_causal=True layout=expanded layout=strided mask rank=2 rank=3 rank=4 same_as=q scale
  avg_pool2d:
    grad: bfloat16 by=x ceil_mode=True count_include_pad=False empty float16 float32 float64 forward_mode=true kernel_size layout=channels_last padding rank=4 stride
    grad2: by=x count_include_pad=False float32 float64 forward_mode=true kernel_size padding rank=4 stride
    jvp jvp2: by=x float32 forward_mode=true kernel_size rank=4 stride
    output: bfloat16 by=x ceil_mode=True count_include_pad=False empty float16 float32 float64 forward_mode=true kernel_size layout=channels_last layout=expanded layout=strided padding rank=4 stride
  conv1d:
    grad: bfloat16 bias by=bias by=weight by=x dilation float16 float32 float64 groups layout=channels_last padding padding=same padding=valid rank=3 stride
    grad2: bias by=bias by=weight by=x float32 float64 padding rank=3
    lacks: 85df40
    output: bfloat16 bias by=bias by=weight by=x dilation float16 float32 float64 groups layout=channels_last layout=expanded layout=strided padding padding=same padding=valid rank=3 stride
  conv2d:
    grad: bfloat16 bias by=bias by=weight by=x dilation empty float16 float32 float64 layout=channels_last padding padding=same padding=valid rank=4 stride
    grad2: bias by=bias by=weight by=x float32 float64 padding rank=4
    lacks: 85df40
    output: bfloat16 bias by=bias by=weight by=x dilation empty float16 float32 float64 layout=channels_last layout=expanded layout=strided padding padding=same padding=valid rank=4 stride
  conv3d:
    grad: bfloat16 bias by=bias by=weight by=x dilation float16 float32 float64 groups layout=channels_last padding padding=same padding=valid rank=5 stride
    grad2: bias by=bias by=weight by=x float32 float64 padding rank=5
    lacks: 85df40
    output: bfloat16 bias by=bias by=weight by=x dilation float16 float32 float64 groups layout=channels_last layout=expanded layout=strided padding padding=same padding=valid rank=5 stride
  conv_transpose2d:
    grad: bfloat16 bias by=bias by=weight by=x dilation empty float16 float32 float64 layout=channels_last output_padding padding rank=4 stride
    grad2: bias by=bias by=weight by=x float32 float64 padding rank=4 stride
    lacks: 752076 85df40 abde15
    output: bfloat16 bias by=bias by=weight by=x dilation empty float16 float32 float64 layout=channels_last layout=expanded layout=strided output_padding padding rank=4 stride
  embedding:
    grad: bfloat16+int64 by=weight empty float16+int64 float32+int32 float32+int64 float64+int64 rank=2
    grad2: by=weight float32+int64 float64+int64 rank=2
    output: bfloat16+int64 by=weight empty float16+int64 float32+int32 float32+int64 float64+int64 layout=expanded layout=strided padding_idx rank=2 scale_grad_by_freq=True
  interpolate:
    grad: antialias=True bfloat16 by=x empty float16 float32 float64 layout=channels_last mode=bicubic mode=bilinear mode=nearest-exact rank=4 recompute_scale_factor=True scale_factor size
    grad2: by=x float32 float64 mode=bilinear rank=4 scale_factor size
    lacks: ce673f
    output: antialias=True bfloat16 by=x empty float16 float32 float64 layout=channels_last layout=expanded layout=strided mode=bicubic mode=bilinear mode=nearest-exact rank=4 recompute_scale_factor=True scale_factor size
  linear:
    grad: bfloat16 bias by=bias by=weight by=x empty float16 float32 float64 forward_mode=true rank=2 rank=3 same_as=x
    grad2: bias by=bias by=weight by=x float32 float64 forward_mode=true rank=2 rank=3
    jvp jvp2: bias by=bias by=weight by=x float32 forward_mode=true rank=2
    output: bfloat16 bias by=bias by=weight by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=2 rank=3 same_as=x
  max_pool2d:
    grad: bfloat16 by=x ceil_mode=True dilation empty float16 float32 float64 forward_mode=true kernel_size layout=channels_last padding rank=4 stride
    grad2: by=x float32 float64 forward_mode=true kernel_size padding rank=4 stride
    jvp jvp2: by=x float32 forward_mode=true kernel_size rank=4 stride
    output: bfloat16 by=x ceil_mode=True dilation empty float16 float32 float64 forward_mode=true kernel_size layout=channels_last layout=expanded layout=strided padding rank=4 stride
passed:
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
      49066a8c 49f4553a 4da79e6b 4e324edb 5d97ecd7 5e0801e0
      62305540
      63e019cc 648665fc 6613b820
      6fd9c278
      72ad2e27 72bfd345 7448a8b6 74c37858
      788f4797 79330f39 7c81d419 7d2947a4 7f0e6027 8018193d 87ee5363 88cf150a 89836d61 89d39370
      89dc58dd 8ac93004 8bd72a7b 8e86c09b 8fe601f0
      90ad4a32 9b811633 a26554db ac6a2bc8
      afeaeb6f b2371b81 b3690f36 b58d6cf2 b7ca1ce7 b91948f6 beaa3d39 bf7037a9 c52407f5 cb0465c1 cc2929f2 cf9fb611 d43dddf9 d6d70c0c d7b801fc daf3f625 dbf582f1 dfc8817e e14e0d5d e2a9d422 eceee989 ee13155e f495f6d0
      fe79954e
    y: 4fa831a0 8e081e34 9c003182
  adaptive_avg_pool2d/global:
    call: 11a03751 5f9e76b3
    grad:x: 6f9ec8c0 8a3ec5b5 a7330991 dda38449
    grad:x y: |
      27a41bc4 3bca67c7 63e019cc 73c5e2c1 774aa62e 7c8f0e98
      7f02eccb 8943dfe6 8f8f665d 9e0b7776 bd64235f d84a9d7d e7f9e6bb e8d1ac0d edc7ac31 eefd1d00
      f9943d56
    y: 06d50b5d 8fcfd435 ff1d0fbc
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
    y: 74a420dc bcd8409a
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
      2d3e88cc 2e470daa 388e5eb3 3a51fd93 405af204 429a1be5 456ac7db 463e5faa 4da59481 53f0da8f 5b3cc43e 5c9d660b 5cb3cd4e 5e5ed93a 5fbe2694 61cf6ff1 621c57c3 67e6eff7 681cce9a 6c99cb47 6caf6921 709ae42b 724b3c82 75633535 75bf8484 795e624e 7b431d0e 7b576df5 7bf02ada 7d28d469 7e325205 7e5b1300
      7eb09053 7ee95c91 7fe5b47b 8a5f8b04 8aa7c8da 8b85188f 8f840af6 90161126 9bf0237b 9cf79b8c 9f7647bd 9fa78390
      a08bb026 a38609ad a40f429a a6f99ea5 a803e7a7 a88a0357 a9a6a1ef afbc651f b54fce5b b6e7aa0e bd60ade2 be0f310b bef4d1b1 bf43ef49 c0119132 c03c6f98
      c7774fa9 cc48c67f d0324ad2 d1edd52a d510a146 d56fe2de d7912bc5 dbe7e298
      e590af74 e65f1eec e70d0fdc eb83d088
      edd90641 ef44b8c0
      ef5c123d f1390bd8
      f33d6e59 f66b35b1 f8f1efea f968283e fadc193e faf28ba3 fb68abc0
    y: 45732093 6f7b4b61 e3cb8930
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
  conv1d/compiled:
    grad:bias grad:weight grad:x y: a5c47675
  conv1d/edge:
    call: |
      01d5ad37 31265d9a 38a37704 47e1d13a 546063fd 78bf4d91 c7816785 c8e0d883 cf04fe44 d4435000
      e1edbc97 e80ae44a ecbd8b75 f62e83cc fb4a32a7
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
    grad:bias grad:weight grad:x y: db907696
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
      011756f0
      01ff2523 1715f42c 2d26eeac 3d792b81 3e66d810
      543980b3 56dd5114 792bcabd 8d5b1909 a3839348
      a4063749 a772d295 b31e8dd8
      b5825829 e5c9d490
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 2796c909 2f9318a3 316a5198 6469fed3 abb8203f c4c9a7f8
    grad:bias grad:weight grad:x y: |
      031400fa 05bd8c12 092551b1 0ede019d 0ee6500e 12b5f7bc 151d00a2 15d6e1ab 19cc5447 1b121f53 1be6577a 1c89f958
      21d278b0
      27da3a28
      292bf10f 2aa140ff 2bd8c22a 3ec83147 439e1341 4624527b 47f2b68e 4b069def 4e7b9870
      4feab6ce 533fd005 5582e268
      55a5f64b 55be0461 5a6cda70
      5abe9ebb 5eef7781 5f9ab72e 602ff1bb 61b5d4e8
      61ed6e70
      64aa2694 66b23c07 681fb5b0
      6cdf24c1 6de1c210
      70b5cea7 7d98b85d 7dccb5ef 82244626 8302878f 84fe4421 85db62a0
      862cdab9 8dea9ea8
      92486e72 974f29fc 98636613 9bd9da4f 9e5596f3 9e81287d a16efd6d a20f273d a4a8a952 a5447fbb a5bc8ce3 a60d195b a948e209 a9fd23b5 af738b4a afcc9c9a b5a378be b74bf7fd b793fede bbb1ab9f bd016880
      bfe3d20e c1bb11fc c2a20d40
      c4d640d6 c5107c85 c550e43f c59dfc08
      cccffd43 cda69a91 cf37070f d24594db d32ba11d d8b5f94b dadf8010
      db5b4de0
      dc9e0ac9 dd21d400
      e1b8b91f e467be2b e4af627c ea82d367 eb220419 edbab5d2 f6f201cb f988e706 fd610c11
    grad:bias y: b8128032
    grad:weight grad:x y: 40362fdb d915e1e6
    grad:weight y: a38d1a66
    grad:x y: 86104c54
    y: 2bda66d8 6434c1b9 a99d68c9
  conv2d/invalid:
    call: 13089d57 3f5a5325
  conv2d/long:
    grad:bias grad:weight grad:x y: 20761dbb
    grad:weight grad:x y: e328e540
  conv2d/paddle-76955:
    call: 493ee07b
  conv2d/plain:
    call: |
      0667e4d9 0788295c 2148cf0e 4d817246 6c9c68aa 75225e8c 80b87912 84ca599d 97a59659 a6cc9ded ae1aa809 b6921376 e1a995f0
      e98a129b
    grad:weight grad:x y: |
      07a8de69 20e9c463 2415b886 4ef0454a 6109cecf 704f17df 9cc24f4d af7a7cce b74923b8
      bbc5d818
      c4c7836a f4f2b0ea f6a44bad fa2c061a
  conv2d/same:
    grad:bias grad:weight grad:x y: 2e116063 4bab5588 bdd50362
  conv3d/attributes:
    call: 15798229 22e01522 729a6208 8096eddc 8cdb349c a553b9b4 c448626c d955289b
    grad:bias grad:weight grad:x y: 5cdcf209 9d597c46 a2ed012e c30e9466
  conv3d/compiled:
    grad:bias grad:weight grad:x y: ed4a07fd
  conv3d/edge:
    call: |
      0079626c 191258ba 5c9cd60f 61c557cd 63b727c8
      72d7e975 85004703 a78fe026 c131868c c408ee6b e43aa498
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 2dfe7d25
    grad:bias grad:weight grad:x y: |
      021baf43 02a285e5 0cd66ae2 18d71b67 1e19831f 2f344226 330ae20f 33a8300d 3ef9a047 4b5fb6a9 5f307b64 6074bca2 60b1b284 6be94a84 6e7d271b 6e97dc09 86603115 8e73aaf9 97ca4ac0
      a39ac66a b0e1828b b1d5c944 b697e056 b8da5f33 bd0f583e bd90edf5 ed668442 f2847d4a f4821e7f f83fc51c
    grad:bias y: 4a45a25b
    grad:weight grad:x y: 52a78fa7 97c12818
    grad:weight y: 12abe3f9
    grad:x y: 347591a7
    y: 3f918674 73360bb5
  conv3d/grouped:
    grad:bias grad:weight grad:x y: 8c38be71
  conv3d/types:
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: d26925fd
    grad:bias grad:weight grad:x y: 10858c11 11d19169 2d702efb 6c24dc4a 6e4a895d c8f128b1 e2bce2b6 ffd4eeeb
    grad:bias grad:x: 1d429433
  conv_transpose2d/compiled:
    grad:bias grad:weight grad:x y: 0b076460
  conv_transpose2d/edge:
    call: 0ff8684f 22b971f8 2e839865 b9c855ef d8efad9c
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 3c67c014 8d26c657
    grad:bias grad:weight grad:x y: |
      029af2eb 04cb8092 04fa172e 07718ea2 0b1f8ac1 0c1b3e1b 0fe3673f 11d55d28
      1284c683 160fbae6 196fed01 1c5f8d1e 1ebb1aa4 1ebde36b 1f65395b 2118c4c4 2154a8e3 251ffd53 2a828755 2b9202fe 2e5653e5 311ffe86 382f37c8
      3c114a5e 3e44f34d 3fd8c404 41bcb5d3 448be5ce 479c8bc3 4c290e0c 4e83c49c 4f380b52 51f3153b 52454caf 61dca61c 6e2bc459 78f8ff25 7fe9642f 8275cc9e 8a586948
      8c86c4f6 8eedfdd9 a3ebcacf a42db7cb a5c87aeb a771ffbf bb870065 bd761f88
      bed20852 bf9a0e95 c1dfdfe3 c2d7c632 c7537975 c7648f10
      ccaa4b8c d069915b d1005057 d22a006a d36603f3 d9b061d5 dc8b248c e58f754f e79c7fac e7cb31ad eaa85f85 eabf1c3e ec1ee18a f1298254 f16bc769 fa858445
    grad:bias grad:weight y: 4ba41779
    grad:bias y: ac7054cb
    grad:weight grad:x y: 02daa8ac 094c18eb 719943bd 78d046f6 8cdaf9ab 966e5763 ca6dd90d f305a7dd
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
      073ebd02 30399145 39eececa 644afcc8
      a2ae164d a382f5a0
      a5009e6a a59eb126 adc5bb93 d0558acb e557fffb fe3ac9f7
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
      9e46410b b2724abc b56c11c7 c2dd0b53 c3c3865c c9f38437 cd697cb7 cfa63684 d8498226 da6a552b dcd3c839 e367f91e e7973eda ea4bad4c ed43647d efca5bf3 f942ff23 fbbfa233 ff8f1fb8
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
    call: 4b54dce6 74e2e091 7fbda229
  interpolate/bicubic:
    call: 1138d5f1
    grad:x y: |
      163e4233 40050214 4cba7105 5843a46d 65a9d8dd 6872fc6b 7f378666 91a24eee 9812063e ba63985c bc6d006a
    y: 25bdabba 40c78458 7f92b05d c4e1c43c c82e6c71
  interpolate/bilinear:
    call: 10315705 32aad9bf 48783145 74511f48 b92af606
    grad2:x: 6f1d0f83
    grad2:x grad:x y: 7f61fd34
    grad:x y: |
      03aad24b 09264f79 0f1a65ae 10b22306 12a7e700
      1d4dc719 25123295 29d86c90
      2abdc2d3 2bdbcd5f 2def7a8a 30c8740e 33e7bb3e 3c1997ec 41d9347c 43343bbf 468f5d88
      471e1362 4a4ff97c 5123fc32 52fd552e 576fb7d4 59db17e6 613adf96 63e88786 6d217e6c 6fc7011b 70096d6a 710aecca 710ce601 7d82d7d4 8037540b 85831364 868d5d4d 89b62bb6 8d441fb8
      95b60bb1 96e94f6e 97e0bb8b 98aaa041 9cf53de5 9cfadaec a17ecee6 a2619bff a6768857 a6a9b0fa a79600d8
      a9dd23fd ad68af71 ae510269 b563c08e ba0bc40a ba1706c2 ba718cf6 c4a229c3 c910a700
      c9b1b414 cc57a837 cd5aa338
      cd92339b cf43e01d cf5d085d d1e98900
      d5c1f89c d775edbd da899684 de17a92d e8818d1e e96293ea ed9bb446 f54cdde8
      f9ea8b0f fae01c5d
    y: 754ca044 9f85e60f a793e806 e8d202a6
  interpolate/compiled:
    grad:x y: 710aecca
  interpolate/modes:
    call: 3a55350c 97fd4e26 c7c9b00c
    grad:x y: |
      0c2bbe89 0f7a2bd9 11069b75 11830440
      149c0ff8
      23a8d654 345827da 39fe085d 3e8f94aa 4369b6c7 439ec4f3 4b967bb1 544c9463 5e54c2b8
      63295371 645d2fcb 69cf99ea 77ed6252 798cc765 83b14102 88c20e1e 8c7d0325 a1f925d9 afb2e8c2 b255e0ff bbde6cd1 bcac1667 bdb13bee c51bc7ef cb10377b d2f1688a d6d60b30
      d8b3937e e1255582 e1402a77 e5fbe904 ededb63d f67b7cce
  interpolate/nearest:
    call: 06ee1617 82ae0c7f 93b15c29
    grad2:x grad:x y: 5364a0ef dd17d05d
    grad:x y: |
      016d1a0c 09b22aa8
      1fd9be75 3952044e 4ab7e270
      65a4816f 67490d8e 6c6107d9 75b8f430
      8d441fb8
      90e67df9 9868c691 9a61073f a6d11b23 a9f13391 ae3ce3cf afb2e8c2 affd9e1e b2caefb2 b4a9bcce b71e2057 bc6d006a d6041e96 d9b4a0c3 d9c22bc8
      def5d5da f538bf41 fcb4fac5
    y: 4e18b426 dd384c81
  interpolate/nearest-special:
    grad:x y: |
      16785524 2d4b461b 45af0d6a 48bf7690
      4b1e0d45 5f42de08
      7e93e072 95c48659 affd9e1e f4d70818
      f812ce70
  interpolate/types:
    y: 4afcb019 7c97404c bd3d62e7 c4017d3c
  interpolate/wide:
    grad:x y: 0f5fe909 ac65ba35 b2b4f153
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
      ca192116 cc5f90b1 cc9e585c d24fa79e d40f4545 d4d63f75 d6530d00
      d9a73f14 e0c65f9e e2452e8d efb3ee41 f3e24d7b fd262271 fdacf89e fdbc4023 fdd26ca1
    grad:bias grad:x y: ccc022c6
    grad:bias y: e6e6a7d0
    grad:weight y: 2e2a655f
    grad:x y: 408c1950
    y: 299fa7e3 39d91e63 ab483984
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
  max_pool2d/compiled:
    grad:x y: 8a5f8b04
  max_pool2d/edge:
    call: |
      055c2450
      0c6833c4 11debf3e 2d841e0b 429546b9 55efae32 7dcfd29c 8e4af91e 8e9756ef 9e9f6e82 c05b186b c6c6951f cde17fa4 d45dea2e f99652b2
    grad2:x grad:x jvp jvp2 y: 2a48dc3f
    grad2:x grad:x y: 1508c6f6 1d01f628 42840e22 615cdd60 8fa45695 e98972df
    grad:x: |
      0d7ca8e1 1fc8915d 20ab48d3 463e5faa 5b3cc43e 5cb3cd4e 6c99cb47 724b3c82 8aa7c8da d0324ad2 e70d0fdc eb83d088
      f33d6e59 f66b35b1
    grad:x y: |
      0043774f 03abb470
      0b298b52 0e0c9b4c 0e50a975 0fa8869d 1364e18c 1b088f6c 26d3bf01 293807c0
      2d3e88cc 2e470daa 311378c2 388e5eb3 405af204 429a1be5 456ac7db 4da59481 5c9d660b 5e5ed93a 5fbe2694 61cf6ff1 621c57c3 67e6eff7 681cce9a 6caf6921 6e63d4d4 6f7b4b61 709ae42b 75633535 75bf8484 78332028
      795e624e 7b431d0e 7b576df5 7d28d469 7e325205 7e5b1300
      7eb09053 7ee95c91 7fe5b47b 8a5f8b04 8b85188f 8f840af6 90161126 90467fc4 9bf0237b 9cf79b8c 9f7647bd 9fa78390
      a08bb026 a38609ad a40f429a a6f99ea5 a803e7a7 a88a0357 a9a6a1ef a9dac5f9 afbc651f b54fce5b b6e7aa0e bb645980
      bc0d4d9f bd60ade2 be0f310b bef3d83e bef4d1b1 bf43ef49 c0119132 c03c6f98
      c7774fa9 cc48c67f d06914f2 d1edd52a d510a146 d56fe2de d7912bc5 dbe7e298
      dda68cc8
      e590af74 e65f1eec edd90641 ef44b8c0
      ef5c123d f8f1efea f968283e fadc193e faf28ba3
    y: 45732093 e3cb8930
  max_pool2d/padded:
    call: 360b756d 6444aa35 7ea24870 90eb6ddb d96b3117 e4e342bf e63eb4d3
    grad2:x grad:x y: 493ed9f4 972a91b9 e40caf98 f2f36a1c
    grad:x: |
      0bba341d 1d976e8c 1f0a168f 5d3c37eb 6315c451 6c9ae20a 9f48592d ce4e13da e3f75bd0
      e46fd737
    grad:x y: |
      0212f70e 2b0eb6f6 2f34c5f5 3fe18e79 4a80848f 4bf583a7 504b523e 5540448f 60c35639 66f2de4e 7d18309e 88c438ee 975d58b3 a93c5712 ac7c75a8
      b0e79f15 b29a57b5 b2fa9ca5 b8166b5e bd03e225 c0e34492 c5110b49 d5c030b4 e2ec4eee e39aef1f e6b2243c ea934d7d
  max_pool2d/tensorflow-2501:
    grad:x: d936acf3
  max_pool2d/types:
    call: 26e970f2 548e8e96 6ee81628 ccc7d851
    grad:x y: 15a67fc3 73b5ca18 91643da9 aa960900 bafec34b e9097aaf ed017bbe fb0a1b4d
