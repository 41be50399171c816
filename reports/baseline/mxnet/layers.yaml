# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-matrix-product-whose-out-is
  reason: A matrix product whose out= is its own operand overwrites it before reading it, and raises nothing.
  version: 1.9.1
  depends_on: cpu
  cases:
    linear/edge[float32,in_place:x-twice] @78d2b047: y wrong 7.72 1.15e+06x (off=4 sum=42.38/-2.53/0.02)
    matmul/edge[float32,in_place:a-twice] @ec57380e: y wrong 7.49 4.33e+05x (off=16 sum=185.25/-13.86/0.02)
- id: a-negative-width-crops-in-the
  reason: A negative width crops in the forward pass, but the backward pass reads beyond the upstream gradient, and returns what lies there or dies.
  version: 1.9.1
  depends_on: chance
  cases:
    pad/constant[float32,geometry:crop-all] @0f99dc1f: grad:x crash
    pad/constant[float32,geometry:crop-and-pad] @3a0e59a2: grad:x wrong
    pad/constant[float32,geometry:crop] @d8e2a940: grad:x wrong
- id: a-repeated-index-s-gradient-is
  reason: A repeated index's gradient is summed in the half type itself, so it stalls (4,500 ones give 2,048 in float16).
  version: 1.9.1
  cases:
    embedding/frequent[bfloat16] @e9629d7b: grad:weight wrong 4.24e+03 29.9x (off=3 sum=7.49/-7.33/0.22)
    embedding/frequent[float16] @245d90da: grad:weight wrong 2.45e+03 138x (off=3 sum=11.73/-11.49/0.06)
- id: a-window-of-nothing-but-inf
  reason: A window of nothing but -inf gives the lowest finite number.
  version: 1.9.1
  cases:
    adaptive_max_pool2d/values[minus-inf] @bce872ef: y wrong inf 0.5x 6 misplaced (odd=6 at=67b0 sum=605.04/-576.68/0.02)
    max_pool1d/inference[minus-inf] @114a4fda: y wrong inf 0.5x 24 misplaced (odd=24 at=ebde sum=2470.3/-2455.51/0.02)
    max_pool1d/values[minus-inf] @772f8a05: y wrong inf 0.5x 18 misplaced (odd=18 at=6bb5 sum=1789.59/-1804.44/0.02)
    max_pool2d/edge[float32,special:x=all-minus-inf] @724b3c82: y wrong inf 0.5x 54 misplaced (odd=54 at=6cee sum=5442.56/-5475.61/0.02)
    max_pool2d/edge[float64,special:x=all-minus-inf] @eb83d088: y wrong inf 0.5x 54 misplaced (odd=54 at=6cee sum=38172.45/-38404.31/0.02)
    max_pool2d/padded[float32,special:x=all-minus-inf] @6c9ae20a: y wrong inf 0.5x 252 misplaced (odd=252 at=39e5 sum=25470.65/-25532.62/0.02)
    max_pool2d/padded[float64,special:x=all-minus-inf] @9f48592d: y wrong inf 0.5x 252 misplaced (odd=252 at=39e5 sum=178643.43/-179078.14/0.02)
    max_pool3d/values[minus-inf] @456b0ee4: y wrong inf 0.5x 72 misplaced (odd=72 at=82a2 sum=7305.93/-7342.35/0.02)
- id: for-float64-input-the-coordinates-are
  reason: For float64 input the coordinates are computed in float32, which leaves about seven digits.
  version: 1.9.1
  cases:
    interpolate/bilinear[float64,derivatives:second] @6f1d0f83: y wrong 1.08e-06 7.76e+07x (off=342 sum=5324.92/-534.89/0.02), grad:x wrong 1.46e-06 4.74e+07x (off=120 sum=1866.17/145.71/0.02)
    interpolate/bilinear[float64,magnitudes:x=huge] @56af114b: y wrong 1.45e+154 1.21e+08x (off=342 sum=5329.25/-545.54/0.02), grad:x wrong 1.46e-06 6.7e+07x (off=120 sum=1865.4/144.01/0.02)
    interpolate/bilinear[float64,magnitudes:x=max] @15a2678a: y wrong 1.56e+301 1.7e+07x (off=342 sum=4693.03/155.93/0.02), grad:x wrong 1.46e-06 6.7e+07x (off=120 sum=1865.4/144.01/0.02)
    interpolate/bilinear[float64,magnitudes:x=tiny] @6c91c1ed: y wrong 1.62e-166 1.2e+08x (off=342), grad:x wrong 1.46e-06 6.7e+07x (off=120 sum=1865.4/144.01/0.02)
    interpolate/bilinear[float64,special:x=-inf] @69ceea8b: y wrong 1.08e-06 1.14e+08x (off=327 sum=5069.81/-499.44/0.02), grad:x wrong 1.46e-06 6.21e+07x (off=119 sum=1851.34/132.71/0.02)
    interpolate/bilinear[float64,special:x=all-0] @754ca044: grad:x wrong 1.46e-06 6.21e+07x (off=120 sum=1863.33/144.9/0.02)
    interpolate/bilinear[float64,special:x=all-minus-0] @a793e806: grad:x wrong 1.46e-06 6.21e+07x (off=120 sum=1863.33/144.9/0.02)
    interpolate/bilinear[float64,special:x=inf] @8e37e9f5: y wrong 1.08e-06 1.14e+08x (off=327 sum=5069.81/-499.44/0.02), grad:x wrong 1.46e-06 6.21e+07x (off=119 sum=1851.34/132.71/0.02)
    interpolate/bilinear[float64,special:x=nan-first] @d61edbb3: y wrong 1.08e-06 1.14e+08x (off=334 sum=5172.62/-405.1/0.02), grad:x wrong 1.46e-06 6.21e+07x (off=116 sum=1803.19/141.5/0.02)
    interpolate/bilinear[float64,special:x=nan-last] @cb55eaa1: y wrong 1.08e-06 1.14e+08x (off=334 sum=5170.84/-484.68/0.02), grad:x wrong 1.41e-06 6.21e+07x (off=116 sum=1811.44/107.67/0.02)
    interpolate/bilinear[float64,special:x=nan] @f8747ce3: y wrong 1.08e-06 1.14e+08x (off=327 sum=5069.81/-499.44/0.02), grad:x wrong 1.46e-06 6.21e+07x (off=111 sum=1704.86/173.82/0.02)
    interpolate/bilinear[float64] @08fe4342: y wrong 1.08e-06 1.14e+08x (off=342 sum=5304.18/-537.08/0.02), grad:x wrong 1.46e-06 6.21e+07x (off=120 sum=1863.33/144.9/0.02)
- id: in-float16-the-mean-over-a
  reason: In float16 the mean over a long window collapses (70,000 elements of 0.75 give less than 0.03).
  version: 1.9.1
  cases:
    adaptive_avg_pool2d/global[float16,long:70000] @8a3ec5b5: y wrong 0.72 206x (off=1 sum=5.18/-4.24/0.03)
- id: in-float32-the-bias-s-gradient
  reason: In float32, the bias's gradient is zero when the bias alone asks for one; float64 is right.
  version: 1.9.1
  cases:
    linear/edge[float32,derivatives:only-bias] @e6e6a7d0: grad:bias wrong 2.97 4.07e+05x (off=4 sum=49.9/30.82/0.02)
    linear/ranks[sequence,derivatives:only-bias] @b5181aff: grad:bias wrong 2.77 2.65e+05x (off=4 sum=48.7/-21.55/0.02)
    linear/ranks[vector,derivatives:only-bias] @bccd8d7e: grad:bias wrong 1.47 5.05e+05x (off=4 sum=51.4/3.99/0.02)
- id: in-float32-the-gradient-of-a
  reason: In float32, the gradient of a padded window that overhangs in `full` mode divides by the whole kernel's size, where the forward pass does not; float64 is right.
  version: 1.9.1
  cases:
    avg_pool1d/edge[geometry:ceil-overhang-padding] @f64cdfac: grad:x wrong 0.215 1.22e+05x (off=6 sum=82.92/1.48/0.02)
    avg_pool2d/edge[float32,geometry:ceil-overhang-padding] @3433f1a0: grad:x wrong 0.241 1.78e+05x (off=24 sum=255.94/-53.44/0.02)
    avg_pool3d/edge[geometry:ceil-overhang-padding] @141defa3: grad:x wrong 0.131 2.45e+05x (off=96 sum=905.15/28.75/0.04)
- id: in-float64-deconvolution-with-both-a
  reason: In float64, Deconvolution with both a stride and a dilation puts its terms at the wrong positions; float32 is right.
  link: https://github.com/apache/mxnet/issues/11203
  version: 1.9.1
  cases:
    conv_transpose1d/types[float64,dilation=2] @c8a7646e: y wrong 7.67 2.5e+17x (off=112 sum=3583.4/60.35/0.02)
    conv_transpose2d/mxnet-11203 @7128872a: y wrong 400 (off=12 sum=407.29/160.43/0.02)
    conv_transpose2d/plain[no-bias,geometry:output-padding-dilation-stride-grouped] @6f1dc950: y wrong 11.4 3.2e+307x (off=640 sum=20161.28/237.76/0.02)
    conv_transpose2d/plain[no-bias,geometry:output-padding-dilation-stride] @fad437bc: y wrong 6.65 1.87e+307x (off=320 sum=10050.81/-101.73/0.02)
    conv_transpose2d/plain[no-bias,geometry:stride-dilation-padding-grouped] @fe0a9c30: y wrong 14.3 1.99e+307x (off=640 sum=20146.65/891.3/0.02)
    conv_transpose2d/plain[no-bias,geometry:stride-dilation-padding] @d9787330: y wrong 10.5 1.99e+307x (off=320 sum=10064.87/147.09/0.02)
    conv_transpose2d/plain[no-bias,geometry:stride-dilation] @9d5843a9: y wrong 9.83 2.76e+307x (off=640 sum=20247.59/-256.37/0.02)
- id: mxnet-numpy-pad-ignores-constant_values-and
  reason: mxnet.numpy.pad ignores constant_values, and pads with zeros.
  version: 1.9.1
  cases:
    pad/whole-numbers[int32] @b754d808: y wrong 7 (off=9 sum=302.56/-276.42/0.02)
    pad/whole-numbers[int64] @8a95305a: y wrong 7 (off=9 sum=302.56/-276.42/0.02)
    pad/whole-numbers[int8] @4a0923fa: y wrong 7 (off=9 sum=302.56/-276.42/0.02)
    pad/whole-numbers[uint8] @81642c51: y wrong 7 (off=9 sum=302.56/-276.42/0.02)
- id: num_group-0-kills-the-process-with
  reason: num_group=0 kills the process with SIGFPE.
  version: 1.9.1
  cases:
    conv1d/edge[float32,attributes:groups=0] @546063fd: call crash
    conv2d/edge[float32,attributes:groups=0] @a772d295: call crash
    conv3d/attributes[attributes:groups=0] @c448626c: call crash
- id: numpy-matmul-gives-a-wrong-gradient
  reason: numpy.matmul gives a wrong gradient to an operand that is broadcast along an inner batch axis ([2, 1, 3, 5] @ [6, 5, 4]).
  version: 1.9.1
  cases:
    matmul/ranks[broadcast,derivatives:only-a] @df13a513: grad:a wrong 9.37 5.75e+05x (off=30 sum=329.53/35.08/0.02)
    matmul/ranks[broadcast,derivatives:second] @db8877a4: grad:a wrong 9.37 5.9e+05x (off=30 sum=328.81/35.98/0.02)
    matmul/ranks[broadcast] @d176f080: grad:a wrong 9.37 5.13e+05x (off=30 sum=329.82/35.56/0.02)
- id: the-maximum-skips-nan-and-a
  reason: The maximum skips NaN, and a window of nothing but NaN gives the lowest finite number.
  version: 1.9.1
  cases:
    adaptive_max_pool2d/values[nan] @5fcf7932: y wrong inf 0.5x 6 misplaced (odd=6 at=67b0 sum=85.31/81.31/0.02)
    max_pool1d/inference[nan] @fc3c3ca8: y wrong inf 0.5x 15 misplaced (odd=15 at=286f sum=200.12/147.97/0.02)
    max_pool1d/values[nan] @08c59739: y wrong inf 0.5x 8 misplaced (odd=8 at=88d9 sum=90.98/13.1/0.02)
    max_pool2d/edge[bfloat16,special:x=all-nan] @e70d0fdc: y wrong inf 0.5x 54 misplaced (odd=54 at=6cee sum=5442.35/-5475.4/0.44)
    max_pool2d/edge[bfloat16,special:x=nan] @6c99cb47: y wrong inf 0.5x 2 misplaced (odd=2 at=27c5 sum=22.88/20.82/0.04)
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
    max_pool3d/values[nan] @a9193a67: y wrong inf 0.5x 72 misplaced (odd=72 at=82a2 sum=1017.47/1022.49/0.02)
- id: the-sum-is-accumulated-in-bfloat16
  reason: The sum is accumulated in bfloat16 itself, so it loses digits at once and stops growing at 256.
  version: 1.9.1
  cases:
    adaptive_avg_pool2d/global[bfloat16,long:600] @8943dfe6: y wrong 0.534 22x (off=1 sum=2.68/-2.19/0.11)
    adaptive_avg_pool2d/global[bfloat16,magnitudes:x=huge] @eefd1d00: y imprecise 3.72e+23 1.41x (off=1 sum=0/0/1.02)
    adaptive_avg_pool2d/global[bfloat16,magnitudes:x=tiny] @7c8f0e98: y imprecise 2.18e-27 1.4x (off=1)
    adaptive_avg_pool2d/global[bfloat16] @8f8f665d: y imprecise 0.0205 1.43x (off=1 sum=0/0/1.02)
- id: the-sum-over-a-window-overflows
  reason: The sum over a window overflows before it is divided, so the mean of finite values near the largest is infinite.
  version: 1.9.1
  cases:
    adaptive_avg_pool2d/edge[bfloat16,magnitudes:x=max] @10727b18: y wrong inf 0.5x 72 misplaced (inf=72 at=3659)
    adaptive_avg_pool2d/edge[float16,magnitudes:x=max] @c1ee51f5: y wrong inf 0.5x 72 misplaced (inf=72 at=3659)
    adaptive_avg_pool2d/edge[float32,magnitudes:x=max] @98106295: y wrong inf 0.5x 72 misplaced (inf=72 at=3659)
    adaptive_avg_pool2d/edge[float64,magnitudes:x=max] @be54fe13: y wrong inf 0.5x 72 misplaced (inf=72 at=3659)
    adaptive_avg_pool2d/global[bfloat16,magnitudes:x=max] @a7330991: y wrong inf 0.5x 6 misplaced (inf=6 at=7fc3)
    adaptive_avg_pool2d/global[float16,magnitudes:x=max] @dda38449: y wrong inf 0.5x 6 misplaced (inf=6 at=7fc3)
    adaptive_avg_pool2d/global[float32,magnitudes:x=max] @6f9ec8c0: y wrong inf 0.5x 6 misplaced (inf=6 at=7fc3)
    avg_pool2d/edge[bfloat16,magnitudes:x=max] @a9dac5f9: y wrong inf 0.5x 54 misplaced (inf=54 at=1bfa)
    avg_pool2d/edge[float32,magnitudes:x=max] @bc0d4d9f: y wrong inf 0.5x 54 misplaced (inf=54 at=1bfa)
- id: the-window-is-summed-term-by
  reason: The window is summed term by term in float32, which stalls at 2**24, so the mean of 20 million elements of 0.75 is 0.84.
  version: 1.9.1
  cases:
    adaptive_avg_pool2d/global[float32,long:20000000] @9b1d61db: y wrong 0.0889 41.2x
- id: with-create_graph-deconvolution-s-float32-backward
  reason: With create_graph, Deconvolution's float32 backward pass fails in oneDNN, changes the caller's weight, and makes later oneDNN operators in the process fail too.
  version: 1.9.1
  depends_on: cpu
  cases:
    conv_transpose1d/edge[derivatives:second] @3352b752: grad2:bias raised (error=016d4e), grad2:weight raised (error=016d4e), grad2:x raised (error=016d4e), grad:bias raised (error=016d4e), grad:weight raised (error=016d4e), grad:x raised (error=016d4e), unchanged wrong 3.2 (cause=modified off=54 sum=658.66/95.74/0.02)
    conv_transpose2d/edge[float32,derivatives:second] @8d26c657: grad2:bias crash, grad2:bias raised (error=016d4e), grad2:weight crash, grad2:weight raised (error=016d4e), grad2:x crash, grad2:x raised (error=016d4e), grad:bias crash, grad:bias raised (error=016d4e), grad:weight crash, grad:weight raised (error=016d4e), grad:x crash, grad:x raised (error=016d4e), unchanged wrong 3.88 (cause=modified off=162 sum=1946.55/-25.29/0.02)
    conv_transpose3d/edge[derivatives:second] @92dc3f2b: grad2:bias raised (error=016d4e), grad2:weight raised (error=016d4e), grad2:x raised (error=016d4e), grad:bias raised (error=016d4e), grad:weight raised (error=016d4e), grad:x raised (error=016d4e), unchanged wrong 4.78 (cause=modified off=216 sum=2617.83/104.44/0.02)
- id: with-numpy-s-shape-semantics-bilinearresize2d
  reason: With NumPy's shape semantics, BilinearResize2D of an image without pixels dies of a segmentation fault.
  version: 1.9.1
  cases:
    interpolate/bilinear[float32,degenerate:4-to-0] @48783145: call crash
    interpolate/bilinear[float32,degenerate:5-to-0] @32aad9bf: call crash
- id: with-numpy-s-shape-semantics-edge
  reason: With NumPy's shape semantics, edge padding of an empty axis dies of a segmentation fault.
  version: 1.9.1
  cases:
    pad/modes[mode=replicate,degenerate:4-to-0] @25907587: call crash
    pad/modes[mode=replicate,degenerate:5-to-0] @3b714e1f: call crash
- id: with-numpy-s-shape-semantics-ndarray
  reason: With NumPy's shape semantics, ndarray.dot over an empty inner axis kills the process with SIGFPE; mxnet.numpy.dot gives zeros.
  version: 1.9.1
  cases:
    matmul/edge[float32,degenerate:5-to-0] @3dcf251b: call crash
- id: with-numpy-s-shape-semantics-upsampling
  reason: With NumPy's shape semantics, UpSampling of an image of width 0 kills the process with SIGFPE.
  version: 1.9.1
  cases:
    interpolate/nearest[float32,degenerate:5-to-0] @24cc375d: call crash
- id: without-align_corners-an-axis-resized-to
  reason: 'Without align_corners, an axis resized to one pixel takes the first pixel instead of the middle: [1, 2, 4, 8] gives 1, not 3.'
  version: 1.9.1
  cases:
    interpolate/bilinear[float32,attributes:size=1] @f54cdde8: y wrong 1.88 4.39e+05x (off=6 sum=65.74/-23.71/0.02), grad:x wrong 1.5 7.97e+36x (off=18 sum=203.82/-16.82/0.02)
    interpolate/bilinear[float32,geometry:to-1] @7d82d7d4: y wrong 2.38 4.51e+05x (off=36 sum=384.45/-137.3/0.02), grad:x wrong 1.98 1.05e+37x (off=36 sum=410.31/5.9/0.02)
- id: without-avx-512-onednn-has-no
  reason: Without AVX-512, oneDNN has no bfloat16 kernels, and MXNet raises instead of taking its own.
  version: 1.9.1
  depends_on: cpu
  cases:
    adaptive_avg_pool1d/global[bfloat16] @412ab5d3: call unsupported
    adaptive_avg_pool3d/global[bfloat16] @5be8fefc: call unsupported
    adaptive_max_pool2d/global[bfloat16] @8f8f665d: call unsupported
    avg_pool1d/types[bfloat16] @98a26261: call unsupported
    avg_pool2d/edge[bfloat16,magnitudes:x=huge] @ef44b8c0: call unsupported
    avg_pool2d/edge[bfloat16,magnitudes:x=max] @a9dac5f9: call unsupported
    avg_pool2d/edge[bfloat16,magnitudes:x=tiny] @f968283e: call unsupported
    avg_pool2d/edge[bfloat16,special:x=-inf] @2e470daa: call unsupported
    avg_pool2d/edge[bfloat16,special:x=all-nan] @e70d0fdc: call unsupported
    avg_pool2d/edge[bfloat16,special:x=inf] @1364e18c: call unsupported
    avg_pool2d/edge[bfloat16,special:x=nan] @6c99cb47: call unsupported
    avg_pool2d/edge[bfloat16,structure:offset] @e65f1eec: call unsupported
    avg_pool2d/edge[bfloat16,structure:ties] @cc48c67f: call unsupported
    avg_pool2d/edge[bfloat16,tails:x~10] @edd90641: call unsupported
    avg_pool2d/edge[bfloat16] @c7774fa9: call unsupported
    avg_pool2d/large-window[bfloat16] @88eb38c2: call unsupported
    avg_pool3d/types[bfloat16] @a3ac1a5c: call unsupported
    conv1d/half[bfloat16,long:600] @abd4ddea: call unsupported
    conv1d/half[bfloat16,magnitudes:x=huge] @8d9c8420: call unsupported
    conv1d/half[bfloat16,magnitudes:x=tiny] @9dddcabe: call unsupported
    conv1d/half[bfloat16] @bf7b38cf: call unsupported
    conv2d/blocked[bfloat16,x.layout=contiguous] @ce1f4714: call unsupported
    conv2d/edge[bfloat16,magnitudes:x=huge] @5582e268: call unsupported
    conv2d/edge[bfloat16,magnitudes:x=tiny] @afcc9c9a: call unsupported
    conv2d/edge[bfloat16,special:x=-inf] @031400fa: call unsupported
    conv2d/edge[bfloat16,special:x=all-nan] @70b5cea7: call unsupported
    conv2d/edge[bfloat16,special:x=inf] @66b23c07: call unsupported
    conv2d/edge[bfloat16,special:x=nan] @3ec83147: call unsupported
    conv2d/edge[bfloat16,structure:offset] @4b069def: call unsupported
    conv2d/edge[bfloat16,structure:ties] @4624527b: call unsupported
    conv2d/edge[bfloat16] @bd016880: call unsupported
    conv2d/long[bfloat16] @e328e540: call unsupported
    conv3d/types[bfloat16,magnitudes:x=huge] @11d19169: call unsupported
    conv3d/types[bfloat16,magnitudes:x=tiny] @6e4a895d: call unsupported
    conv3d/types[bfloat16] @2d702efb: call unsupported
    conv_transpose1d/types[bfloat16,dilation=1] @f2ec1e44: call unsupported
    conv_transpose1d/types[bfloat16,dilation=2] @816ce526: call unsupported
    conv_transpose2d/half[bfloat16,magnitudes:x=huge] @b3b10143: call unsupported
    conv_transpose2d/half[bfloat16,magnitudes:x=tiny] @3b2d20ad: call unsupported
    conv_transpose2d/half[bfloat16,special:x=-inf] @2f96d985: call unsupported
    conv_transpose2d/half[bfloat16,special:x=all-nan] @166e65a6: call unsupported
    conv_transpose2d/half[bfloat16,special:x=inf] @9e59ed70: call unsupported
    conv_transpose2d/half[bfloat16,special:x=nan] @e332310f: call unsupported
    conv_transpose2d/half[bfloat16] @05b41bb4: call unsupported
    conv_transpose3d/types[bfloat16] @768603c3: call unsupported
    linear/edge[bfloat16,long:600] @2a1b2395: call unsupported
    linear/edge[bfloat16,magnitudes:x=huge] @5307826b: call unsupported
    linear/edge[bfloat16,magnitudes:x=tiny] @0894dd1d: call unsupported
    linear/edge[bfloat16,special:x=-inf] @7c95dac2: call unsupported
    linear/edge[bfloat16,special:x=all-nan] @2ae956eb: call unsupported
    linear/edge[bfloat16,special:x=inf] @8561f095: call unsupported
    linear/edge[bfloat16,special:x=nan] @6dfa22e1: call unsupported
    linear/edge[bfloat16,structure:offset] @b98c74c7: call unsupported
    linear/edge[bfloat16,structure:ties] @a9f16dbc: call unsupported
    linear/edge[bfloat16,tails:x~10] @8b303dbe: call unsupported
    linear/edge[bfloat16] @6775d62e: call unsupported
    max_pool1d/types[bfloat16] @98a26261: call unsupported
    max_pool2d/edge[bfloat16,magnitudes:x=huge] @ef44b8c0: call unsupported
    max_pool2d/edge[bfloat16,magnitudes:x=max] @a9dac5f9: call unsupported
    max_pool2d/edge[bfloat16,magnitudes:x=tiny] @f968283e: call unsupported
    max_pool2d/edge[bfloat16,special:x=-inf] @2e470daa: call unsupported
    max_pool2d/edge[bfloat16,special:x=all-nan] @e70d0fdc: call unsupported
    max_pool2d/edge[bfloat16,special:x=inf] @1364e18c: call unsupported
    max_pool2d/edge[bfloat16,special:x=nan] @6c99cb47: call unsupported
    max_pool2d/edge[bfloat16,structure:offset] @e65f1eec: call unsupported
    max_pool2d/edge[bfloat16,structure:ties] @cc48c67f: call unsupported
    max_pool2d/edge[bfloat16,tails:x~10] @edd90641: call unsupported
    max_pool2d/edge[bfloat16] @c7774fa9: call unsupported
    max_pool3d/types[bfloat16] @a3ac1a5c: call unsupported
marginal:
  interpolate/bilinear[bfloat16,magnitudes:x=huge] @d5c1f89c: grad:x pass 0.0924 0.78x
  interpolate/bilinear[bfloat16,magnitudes:x=max] @ba1706c2: grad:x pass 0.0924 0.78x
  interpolate/bilinear[bfloat16,magnitudes:x=tiny] @30c8740e: grad:x pass 0.0924 0.78x
  interpolate/bilinear[bfloat16,special:x=-inf] @0af7d16f: y pass 0.0369 0.517x, grad:x pass 0.0924 0.78x
  interpolate/bilinear[bfloat16,special:x=inf] @985526b9: y pass 0.0369 0.517x, grad:x pass 0.0924 0.78x
  interpolate/bilinear[bfloat16,special:x=nan] @f9ea8b0f: y pass 0.0369 0.517x, grad:x pass 0.0924 0.78x
  interpolate/bilinear[bfloat16] @ed9bb446: y pass 0.0369 0.517x, grad:x pass 0.0924 0.78x
  interpolate/wide[bfloat16,mode=bilinear] @0f5fe909: y pass 0.0332 0.848x
  lstm/sequences[one-step] @5c9d4fe9: grad:weight_ih pass 2.46e-07 0.615x
capabilities:
  adaptive_avg_pool1d:
    grad output: bfloat16 by=x float16 float32 float64 output_size rank=3
  adaptive_avg_pool2d:
    grad: bfloat16 by=x empty float16 float32 float64 output_size rank=4
    grad2: by=x float32 float64 output_size rank=4
    output: bfloat16 by=x empty float16 float32 float64 layout=expanded layout=strided output_size rank=4
  adaptive_avg_pool3d:
    grad output: bfloat16 by=x float16 float32 float64 output_size rank=5
  adaptive_max_pool2d:
    grad output: bfloat16 by=x float16 float32 float64 output_size rank=4
  avg_pool1d:
    grad output: bfloat16 by=x ceil_mode=True count_include_pad=False float16 float32 float64 kernel_size layout=channels_last padding rank=3 stride
    lacks: 868a6a
  avg_pool2d:
    grad: bfloat16 by=x ceil_mode=True count_include_pad=False divisor_override float16 float32 float32+x.row_sparse4 float64 forward_mode=true kernel_size layout=channels_last padding rank=4 stride
    lacks: 868a6a
    output: bfloat16 by=x ceil_mode=True count_include_pad=False divisor_override float16 float32 float32+x.row_sparse4 float64 forward_mode=true into=new kernel_size layout=channels_last layout=expanded layout=strided padding rank=4 stride
  avg_pool3d:
    grad output: bfloat16 by=x ceil_mode=True count_include_pad=False float16 float32 float64 kernel_size layout=channels_last padding rank=5 stride
    lacks: 868a6a
  conv1d:
    grad: bfloat16 bias by=bias by=weight by=x dilation float32 float64 groups padding padding=valid rank=3 stride
    lacks: 97d2ca 9b4ea6
    output: bfloat16 bias by=bias by=weight by=x dilation float32 float64 groups layout=expanded layout=strided padding padding=valid rank=3 stride
  conv2d:
    grad: bfloat16 bias by=bias by=weight by=x dilation empty float32 float32+x.row_sparse4+weight.dense4+bias.dense1+unlike float64 groups padding padding=valid rank=4 stride
    lacks: 97d2ca 9b4ea6
    output: bfloat16 bias by=bias by=weight by=x dilation empty float32 float32+x.row_sparse4+weight.dense4+bias.dense1+unlike float64 groups layout=expanded layout=strided padding padding=valid rank=4 stride
  conv3d:
    grad: bfloat16 bias by=bias by=weight by=x dilation float32 float64 groups padding padding=valid rank=5 stride
    lacks: 97d2ca 9b4ea6
    output: bfloat16 bias by=bias by=weight by=x dilation float32 float64 groups layout=expanded layout=strided padding padding=valid rank=5 stride
  conv_transpose1d:
    grad output: bfloat16 bias by=bias by=weight by=x dilation float32 float64 groups output_padding padding rank=3 stride
    lacks: 97d2ca
  conv_transpose2d:
    grad: bfloat16 bias by=bias by=weight by=x dilation float32 float64 groups output_padding padding rank=4 stride
    lacks: 97d2ca b36b50
    output: bfloat16 bias by=bias by=weight by=x dilation float32 float64 groups layout=expanded layout=strided output_padding padding rank=4 stride
  conv_transpose3d:
    grad output: bfloat16 bias by=bias by=weight by=x dilation float32 groups output_padding padding rank=5 stride
    lacks: 61451a fd2c0c
  embedding:
    grad: bfloat16+int64 by=weight empty float16+int64 float32+int32 float32+int64 float32+int64+indices.dense2+weight.row_sparse2+unlike float64+int64 rank=2
    grad2: by=weight float32+int64 float64+int64 rank=2
    output: bfloat16+int64 by=weight empty float16+int64 float32+int32 float32+int64 float32+int64+indices.dense2+weight.row_sparse2+unlike float64+int64 int64 layout=expanded layout=strided padding_idx rank=2 scale_grad_by_freq=True
  grid_sample:
    grad output: align_corners=True by=grid by=x float16 float32 float64 rank=4
  gru:
    grad output: bias_hh bias_ih by=bias_hh by=bias_ih by=h0 by=weight_hh by=weight_ih by=x float32 float64 h0 rank=3
    lacks: 58f3e6 97d2ca b77dfa
  interpolate:
    grad: align_corners=True bfloat16 by=x empty float16 float32 float64 mode=bilinear mode=nearest-exact rank=4 recompute_scale_factor=True scale_factor size
    grad2: by=x float32 float64 mode=bilinear rank=4 scale_factor size
    lacks: b77dfa
    output: align_corners=True bfloat16 by=x empty float16 float32 float64 layout=expanded layout=strided mode=bilinear mode=nearest-exact rank=4 recompute_scale_factor=True scale_factor size
  linear:
    grad: bfloat16 bias by=bias by=weight by=x float32 float32+x.row_sparse2+weight.dense2+bias.dense1+unlike float64 forward_mode=true rank=2 rank=3 same_as=x
    grad2: bias by=bias by=weight by=x float32 float64 forward_mode=true rank=2 rank=3
    lacks: 0548ba 18fdf5
    output: bfloat16 bias by=bias by=weight by=x float32 float32+x.csr2+weight.dense2+bias.dense1+unlike float32+x.row_sparse2+weight.dense2+bias.dense1+unlike float64 forward_mode=true into=new into=x layout=expanded layout=strided rank=2 rank=3 same_as=x
  lstm:
    grad output: bias_hh bias_ih by=bias_hh by=bias_ih by=c0 by=h0 by=weight_hh by=weight_ih by=x c0 float32 float64 h0 rank=3
    lacks: 58f3e6 97d2ca b77dfa
  matmul:
    grad: by=a by=b empty float32 float32+a.csr2+b.dense2+unlike float32+a.dense2+b.csr2+unlike float32+a.dense2+b.row_sparse2+unlike float32+a.row_sparse2+b.dense2+unlike float64 forward_mode=true rank=1 rank=2 rank=3 rank=4 rank=5 same_as=a
    grad2: by=a by=b float32 rank=3
    lacks: 78be61 8ed87d e17941
    output: by=a by=b empty float32 float32+a.csr2+b.dense2+unlike float32+a.dense2+b.csr2+unlike float32+a.dense2+b.row_sparse2+unlike float32+a.row_sparse2+b.dense2+unlike float64 forward_mode=true into=a into=new layout=expanded layout=strided rank=1 rank=2 rank=3 rank=4 rank=5 same_as=a
  max_pool1d:
    grad output: bfloat16 by=x ceil_mode=True dilation float16 float32 float64 kernel_size layout=channels_last padding rank=3 stride
    lacks: 868a6a
  max_pool2d:
    grad: bfloat16 by=x ceil_mode=True dilation float16 float32 float32+x.row_sparse4 float64 forward_mode=true kernel_size layout=channels_last padding rank=4 stride
    lacks: 868a6a
    output: bfloat16 by=x ceil_mode=True dilation float16 float32 float32+x.row_sparse4 float64 forward_mode=true into=new kernel_size layout=channels_last layout=expanded layout=strided padding rank=4 stride
  max_pool3d:
    grad output: bfloat16 by=x ceil_mode=True dilation float16 float32 float64 kernel_size layout=channels_last padding rank=5 stride
    lacks: 868a6a
  pad:
    grad: by=x empty float16 float32 float64 mode=reflect mode=replicate pad rank=2 rank=3 rank=4 rank=5 value
    grad2: by=x float32 float64 mode=reflect mode=replicate pad rank=4 value
    lacks: b77dfa c9c9d5
    output: bool by=x empty float16 float32 float64 int32 int64 int8 layout=expanded layout=strided mode=reflect mode=replicate pad rank=2 rank=3 rank=4 rank=5 uint8 value
passed:
  adaptive_avg_pool1d/edge:
    grad:x y: 18983ce7
  adaptive_avg_pool1d/global:
    grad:x y: 300ea945 412ab5d3 abedd789 cf503882
  adaptive_avg_pool2d/compiled:
    grad:x y: 22ed8120
  adaptive_avg_pool2d/edge:
    call: c6082ef2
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
      788f4797 79330f39 7d2947a4 7f0e6027 8018193d 87ee5363 88cf150a 89836d61 89d39370
      89dc58dd 8bd72a7b 8e86c09b 8fe601f0
      90ad4a32 9b811633 a26554db ac6a2bc8
      afeaeb6f b2371b81 b3690f36 b58d6cf2 b7ca1ce7 b91948f6 beaa3d39 bf7037a9 c52407f5 cb0465c1 cc2929f2 cf9fb611 d43dddf9 d6d70c0c d7b801fc dbf582f1 dfc8817e e14e0d5d e2a9d422 eceee989 ee13155e f495f6d0
      fe79954e
    y: 8e081e34 9c003182
  adaptive_avg_pool2d/global:
    grad:x: 6f9ec8c0 7c8f0e98 8943dfe6 8a3ec5b5 8f8f665d a7330991 dda38449 eefd1d00
    grad:x y: |
      27a41bc4 3bca67c7 63e019cc 73c5e2c1 774aa62e 7f02eccb 9e0b7776 bd64235f d84a9d7d e7f9e6bb edc7ac31 f9943d56 ff1d0fbc
    y: 06d50b5d 8fcfd435
  adaptive_avg_pool3d/global:
    grad:x y: 115725d7 50ff85af 5be8fefc f511759f
  adaptive_max_pool2d/global:
    grad:x y: 63e019cc 774aa62e 8f8f665d df701ea1
  adaptive_max_pool2d/values:
    grad:x: 5fcf7932 bce872ef
    grad:x y: 8fb7ef24
  avg_pool1d/edge:
    call: 161315a9 4e57a3fc 857d3784 8d572532 9f6059af cf4e610e ef4d607d efaf119f
    grad:x y: |
      1f9d4965 2157465d 23552309 3a70a72b 3d3b1007 439a7061 478aa84f 512385e8
      781e0cf2 795f02ba a1c92e8e a497bde9 a52cb02f b8914047 baf17ac9 be2f2436 ca9b656c cc4f06b9 ce786533
    y: f64cdfac
  avg_pool1d/types:
    grad:x y: 2b047eef 96feebb2 98a26261
  avg_pool1d/without-padding:
    grad:x y: 601a22c7
  avg_pool2d/compiled:
    grad:x y: 8a5f8b04
  avg_pool2d/edge:
    call: |
      11debf3e 1f358c27 2ac06e65 2bfdf795 2d841e0b 31b5a68c 4754ee7c 55efae32 590f475c 73613194 7dcfd29c 893c92cc 8e9756ef c6c6951f cde17fa4 d51d2121 dc737eac e3fa8921 f99652b2 fa3f4f4c
    grad:x: a9dac5f9 bc0d4d9f
    grad:x y: |
      0043774f 03abb470
      0b298b52 0b5bfff7 0d7ca8e1 0e50a975 0fa8869d 121f655a 1364e18c 1508c6f6 1730a2ad 1d01f628
      1e1f585b 1fc8915d 20ab48d3 23a14693 26d3bf01 293807c0
      2a48dc3f 2d3e88cc 2e470daa 2ec95ab9 388e5eb3 3a51fd93 405af204 4195cd13 42840e22 429a1be5 456ac7db 463e5faa 4da59481 5b3cc43e 5b745864 5c9d660b 5cb3cd4e 5e5ed93a 5fbe2694 615cdd60
      61cf6ff1 620332d8
      621c57c3 67e6eff7 681cce9a 6c99cb47 6caf6921 6e63d4d4 709ae42b 724b3c82 75633535 75bf8484 795e624e 7b431d0e 7b576df5 7bf02ada 7cf5583f 7d28d469 7e325205 7e5b1300
      7eb09053 7ee95c91 7fe5b47b 8a5f8b04 8aa7c8da 8b85188f 8f840af6 8fa45695 90161126 9bf0237b 9cf79b8c 9d5e4cff 9f7647bd 9fa78390
      a08bb026 a38609ad a40f429a a6f99ea5 a803e7a7 a88a0357 a9a6a1ef afbc651f b54fce5b b5d7e510
      b6e7aa0e bd60ade2 be0f310b bef4d1b1 bf43ef49 c0119132 c03c6f98
      c7774fa9 c829cc88
      cc48c67f ccb3ed1b d0324ad2 d06914f2 d1edd52a d510a146 d56fe2de d7912bc5 db6d063f dbe7e298
      e590af74 e65f1eec e70d0fdc e98972df eb2721a1 eb83d088
      edd90641 ef44b8c0
      ef5c123d f1390bd8
      f33d6e59 f66b35b1 f8f1efea f968283e fadc193e faf28ba3 fb68abc0
      fc0bcb3b
    y: 04c70cdd 3433f1a0 45732093 e3cb8930
  avg_pool2d/large-window:
    grad:x y: 88eb38c2 c480e15e d3f2ef86
  avg_pool2d/torch-198119:
    grad:x y: 18c7db8b
  avg_pool2d/types:
    call: 1f16d6c2 433b4714 59697a49 a08d245a d602f8fb e6653cb6 f47bd17a
    grad:x y: |
      05c866a5 0e361cb7 0f52f214 253798ab 25483445 4143f9a5 5a858a78
      63998c1c 6b131689 7b7e18af 7efbddcf 89fce853 9f066d3e a74b96d2 c9978b30
      d18cfd2c e8c60d91 fb0a1b4d fc9aee71
  avg_pool2d/without-padding:
    call: 08bb3bf6 1cfcb46b 310c7ba8 66dbe4f4 775283fb 9460a96a 9bc218e6 a284c43b
    grad:x y: |
      245cf735 34b9b74d 3919780f 5db7f3ce 6b7082a4 87864218
      92c03dd2 948496bb 988cd80d 9f51908a a4f9e897 b57f8210
      bd2f78ac c3141ef6 cb9ed2cb dcdda23d e68eb924 eb629799 f13dd021 f425f12d
  avg_pool3d/edge:
    call: 45206d87 5a687a82 5f77b987 6afd867e 70f4ddf5 a4bd2063 c19713db f5124e93
    grad:x y: |
      0036692a 109d17d6 36caef5d 3f1c51d4 4435b771 4b177ff7 53d67865 56d75c60
      5ef680e0
      61f14e46 788ad3c0
      7fa59df5 81915277 84c95b9e af338335 ba1ea221 bb78d50c be32d2de d0d9fa9d
    y: 141defa3
  avg_pool3d/types:
    grad:x y: 2dd35ce4 9ef1c70f a3ac1a5c
  avg_pool3d/without-padding:
    grad:x y: ae649211
  conv1d/compiled:
    grad:bias grad:weight grad:x y: a5c47675
  conv1d/edge:
    call: |
      38a37704 47e1d13a 6f2cd10a 707b0713 9e16ee77 af1f9011 c7816785 c8e0d883 cf04fe44 d4435000
      e1edbc97 ec915500
      ecbd8b75 f62e83cc fb4a32a7
    grad:bias grad:weight grad:x y: |
      000640a1 05583978
      119e6322 16f80900
      223904ea 29236d27 2a5a4ef4 2ca4a3fa 31d26118
      32cc6976 341ed570
      34b869f5 39fad221 3ab7cb8f 3e9df8f1 3ec4492a 41425c60
      48a483f7 497a7868
      575eabd2 5aefb3c5 5da7d622 5f338ed3 604a3d95 6290927e 64868f34 67d17566 6adbf1f2 759e1486 7fba3757 8131a8e9 83c6ea53 83ef65db 85584204 8663bb5a 86b3bbf3 8add9f97 8e6e183a 8e72b51e 909294d4 9e7fa535 a244bce7 a2982e92 a4825622 a4a079a7 a515895e a8b05a3d ace824c9 b0f6b705 b1ca4500
      b43ef828
      b45b0dec b48b8a83 b7534325 b7c5b836 b8a41e8e c05d6d0e c180dbec c2201417 c234459f c3d4527a c52a2139 c5e8ffe7 cc6eb1e4 cf67144b d6f1a6ce dce94dc2 de93f642 e3adccb7 ea330d25 ee4a2742 f1fbc2b1 f36421fb f9373cee f9783426 fd4fd464 fdf08bfe ff004a67 fffd65f5
    grad:bias y: bfbee66b
    grad:weight grad:x y: 4b55bf36
    grad:weight y: bc74a823
    grad:x y: 70dc3981
    y: 07acc5d7 3d7f3a85
  conv1d/grouped:
    grad:bias grad:weight grad:x y: db907696
  conv1d/half:
    grad:bias grad:weight grad:x y: 8d9c8420 9dddcabe abd4ddea bf7b38cf
  conv2d/blocked:
    grad:bias grad:weight grad:x y: 53b05d54 c008cd6f ce1f4714
  conv2d/compiled:
    grad:bias grad:weight grad:x y: af062c64
  conv2d/edge:
    call: |
      01ff2523 1715f42c 2dcb0163 3d792b81 3e66d810
      47a86722 4c7d32d0
      543980b3 56dd5114 792bcabd 824c1fe9 a3839348
      a4063749 b31e8dd8
      b5825829 d2b5a766
    grad:bias grad:weight grad:x y: |
      031400fa 05bd8c12 092551b1 0ede019d 0ee6500e 12b5f7bc 151d00a2 15d6e1ab 1892152e 19cc5447 1b121f53 1c89f958
      21d278b0
      245a0696 2796c909 27da3a28
      2aa140ff 2bd8c22a 2f9318a3 316a5198
      396e9817 3ec83147 400e64a1 439e1341 4624527b 46bcd073 47f2b68e 4b069def 4e7b9870
      4feab6ce 533fd005 5582e268
      55be0461 58cbaa05 5abe9ebb 5d62bb27 5eef7781 5f9ab72e 602ff1bb 61b5d4e8
      61ed6e70
      6469fed3 64aa2694 66b23c07 67f71f8a 681fb5b0
      6cdf24c1 6de1c210
      70b5cea7 77db7fa1 7d98b85d 82244626 8302878f 84fe4421 862cdab9 8dea9ea8
      92486e72 92db1699 974f29fc 9a677c13 9bd9da4f 9e5596f3 9e81287d a16efd6d a20f273d a4a8a952 a5447fbb a5bc8ce3 a60d195b a948e209 a9fd23b5 abb8203f af738b4a afcc9c9a b5a378be b74bf7fd b793fede bbb1ab9f bd016880
      bfe3d20e c2158a46 c23af753 c2a20d40
      c4c9a7f8
      c5107c85 c550e43f c59dfc08
      cccffd43 cda69a91 cf37070f d24594db d32ba11d d8b5f94b dadf8010
      db5b4de0
      dd21d400
      e1b8b91f e467be2b e4af627c ea82d367 edbab5d2 f6f201cb f988e706 fd610c11
    grad:bias y: b8128032
    grad:weight grad:x y: d915e1e6
    grad:weight y: a38d1a66
    grad:x y: 86104c54
    y: 6434c1b9 a99d68c9
  conv2d/grouped:
    grad:bias grad:weight grad:x y: |
      3ccc8dfd 636df366 6a118982 7017aa49 72c6e5f5 9bbe8d24 a69c5485 c13cd222 cb50877c e5f15873 e90c6164 f8ce4fd2
    grad:bias y: 30d08453 5bd4f834 b5479f80
    grad:weight y: 2c84d5b9 b1d3cc97 dbf14335
    grad:x y: 3394a3d0 5f964695 ff8ea85d
    y: 22454bc2 54d66003 6f88112c a11dbd23 d4632af5 faa7a5cc
  conv2d/invalid:
    call: 13089d57 3f5a5325
  conv2d/long:
    grad:bias grad:weight grad:x y: e328e540
  conv2d/plain:
    call: |
      0788295c 2148cf0e 4d817246 6c9c68aa 80b87912 84ca599d 97a59659 a6cc9ded ae1aa809 e1a995f0
    grad:weight grad:x y: |
      07a8de69 11655cc5 20e9c463 2415b886 24c57376 5305f44d 6109cecf 704f17df 78770ebc 8a221e2b 9cc24f4d 9d387386 af7a7cce b74923b8
      bbc5d818
      c4c7836a d72cb0f1 e9cf1e7f f4f2b0ea f6a44bad fa2c061a fac9a090
      fbec6dd3
  conv3d/attributes:
    call: 15798229 22e01522 29af3930 729a6208 8096eddc 8cdb349c a553b9b4 d955289b
    grad:bias grad:weight grad:x y: 5cdcf209 a2ed012e c30e9466 fadf125f
  conv3d/compiled:
    grad:bias grad:weight grad:x y: ed4a07fd
  conv3d/edge:
    call: 191258ba 5c9cd60f 63b727c8 72d7e975 85004703 a78fe026 cef7a643 e43aa498
    grad:bias grad:weight grad:x y: |
      021baf43 02a285e5 050836b1 0cd66ae2 18d71b67 1e19831f 2dfe7d25 2f344226 330ae20f 33a8300d 3ef9a047 40cad510
      4b5fb6a9 554099f9 5f307b64 6074bca2 60b1b284 6be94a84 6e7d271b 6e97dc09 6ed43480
      86603115 8e73aaf9 97ca4ac0
      9cb72c8f a39ac66a a4ab5201 b0e1828b b1d5c944 b697e056 b8da5f33 bd0f583e bd90edf5 bf6e6eb2 dcd11443 e23962f0
      ed668442 f1f1d89c f4821e7f f83fc51c fccb113c
    grad:bias y: 4a45a25b
    grad:weight grad:x y: 97c12818
    grad:weight y: 12abe3f9
    grad:x y: 347591a7
    y: 3f918674 73360bb5
  conv3d/grouped:
    grad:bias grad:weight grad:x y: 8c38be71
  conv3d/types:
    grad:bias grad:weight grad:x y: 10858c11 11d19169 2d702efb 6c24dc4a 6e4a895d d26925fd ffd4eeeb
  conv_transpose1d/edge:
    call: 6766f3a2 92cbe9bf
    grad:bias grad:weight grad:x y: |
      05465d89 056af7ed 0c4ad8a0
      184114dd 1a7d36dc 1c77bb28
      27a88331 33c3fa76 5960a3aa 79a1af31 8e6c8896 be473e8b c17bfad2 ca35ae3c ce03830d e4c23164 f9137ba8
      fc60d08e
    grad:bias y: 393a6081
    grad:weight grad:x y: 329f896b 95a78710 a4c2de12 bc749665
    grad:weight y: 5568a882
    grad:x y: 6d3fec77
    y: 3352b752
  conv_transpose1d/grouped:
    grad:weight grad:x y: 6181cbfc
  conv_transpose1d/types:
    grad:bias grad:weight grad:x: c8a7646e
    grad:bias grad:weight grad:x y: 09a23054 816ce526 f2ec1e44
  conv_transpose2d/compiled:
    grad:bias grad:weight grad:x y: 0b076460
  conv_transpose2d/edge:
    call: |
      0ff8684f 11cacb41 22b971f8
      2e839865 30cbc777 5f36f6f0
      6614af3b 7e6b2007 8023d427 872b9620
      9caa42cf ad77a7d0
      b77e3794 cb2fb3e4 d8efad9c dbdefb97 ecd2da4b
    grad:bias grad:weight grad:x y: |
      029af2eb 04cb8092 04fa172e 07718ea2 08292770
      0b1f8ac1 0c1b3e1b 0fe3673f 11d55d28
      1284c683 160fbae6 196fed01 1c5f8d1e 1e3a57fa 1ebb1aa4 1ebde36b 1f65395b 2118c4c4 2154a8e3 251ffd53 26e40f48
      2a7ae0b1 2a828755 2b9202fe 2e5653e5 311ffe86 332c8867 382f37c8
      3c114a5e 3c67c014 3de38d84 3e44f34d 3f9769d0
      3fd8c404 41bcb5d3 448be5ce 479c8bc3 4c290e0c 4e83c49c 4f380b52 51f3153b 52454caf 5ad68e17 61dca61c 6e2bc459 78f8ff25 7fe9642f 8275cc9e 8a586948
      8c86c4f6 8eedfdd9 94ed4c31 a3ebcacf a42db7cb a5c87aeb a771ffbf b00b6132 b62ae925 b76bfb1a bb870065 bd761f88
      bed20852 bf9a0e95 c1dfdfe3 c7537975 c7648f10
      ccaa4b8c d069915b d1005057 d22a006a d2aac3bc d36603f3 d9b061d5 dc8b248c e58f754f e79c7fac e7cb31ad eaa85f85 eabf1c3e ec1ee18a f1298254 f16bc769 f28dc026 fa858445
    grad:bias y: ac7054cb
    grad:weight grad:x y: 02daa8ac 719943bd 78d046f6 966e5763
    grad:weight y: 4b67f02c
    grad:x y: 3042d012
    y: 1f9ccbdd 5af9c247 8d26c657
  conv_transpose2d/grouped:
    grad:bias grad:weight grad:x y: 2d96e8ad 6a118982 c99cdd8a e90c6164
    y: 06f581fe 250fdccb 6f88112c 7f85ea7a
  conv_transpose2d/half:
    grad:bias grad:weight grad:x y: 05b41bb4 166e65a6 2f96d985 3b2d20ad 9e59ed70 b3b10143 e332310f
  conv_transpose2d/invalid:
    call: 13089d57 3f5a5325
  conv_transpose2d/mxnet-11203:
    grad:weight grad:x: 7128872a
  conv_transpose2d/plain:
    call: a5e9cd12 a765a12e
    grad:weight grad:x: 6f1dc950 9d5843a9 d9787330 fad437bc fe0a9c30
    grad:weight grad:x y: |
      073ebd02 1050d776 175eab62 30399145 375d0e22 49be4142 58eb0c4c 5b93163d 60a184bd 644afcc8
      a2ae164d a382f5a0
      a5009e6a a59eb126 e557fffb e77685bb fe3ac9f7
  conv_transpose3d/edge:
    call: 461e3cd1 4e1699c3
    grad:bias grad:weight grad:x y: |
      190459c3 33c46b19 56e791d8
      5f43c1c0
      7dc057a1 85b4f1fb a87c77bc bf84b2dd d4034e7f db5be53c eba831e2 ed73deb2
    grad:bias y: 1dc6e2c7
    grad:weight grad:x y: a2d0dbba c3323d02 db34d5b5
    grad:weight y: 8d9f400e
    grad:x y: 8812e294
    y: 92dc3f2b
  conv_transpose3d/grouped:
    grad:weight grad:x y: 09774494
  conv_transpose3d/types:
    grad:bias grad:weight grad:x y: 768603c3
  embedding/compiled:
    grad:weight y: 25e71ea0
  embedding/edge:
    call: bd86cbf2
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
      9e46410b b2724abc b56c11c7 b71d6400
      c2dd0b53 c3c3865c c9f38437 cd697cb7 cfa63684 d8498226 da6a552b dcd3c839 e367f91e e7973eda ea4bad4c ed43647d efca5bf3 f942ff23 fbbfa233 ff8f1fb8
    y: 01187eab 0501f8b9 240c7e28 4075aa7a 5aa06b69 63fa0284
  embedding/far-rows:
    grad:weight y: 31652965 d432031f
  embedding/frequent:
    grad:weight y: 1d4ca760
    y: 245d90da e9629d7b
  embedding/indices:
    grad:weight y: 101eeebe
    y: 99c8c7c9 d4b780c4
  embedding/whole-numbers:
    y: e4ae0d4b
  grid_sample/far:
    y: ef79d237
  grid_sample/modes:
    grad:grid grad:x y: 5314dd75
  grid_sample/one-pixel:
    grad:grid grad:x y: 150d9c9c
  grid_sample/types:
    grad:grid grad:x y: 9a321b26 e4d011ba
  gru/sequences:
    grad:bias_hh grad:bias_ih grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y: 0c1d6849 a6ea0a4d ac577dc8
    h_n y: 1d4dfcb7 a3493abf d14440f7
  gru/types:
    grad:bias_hh grad:bias_ih grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y: 72e45417 f38d8b39
  interpolate/bilinear:
    call: 10315705 74511f48 b92af606
    grad2:x: 6f1d0f83
    grad2:x grad:x y: 7f61fd34
    grad:x y: |
      03aad24b 09264f79 0af7d16f 0f1a65ae 10b22306 12a7e700
      1d4dc719 25123295 2abdc2d3 2bdbcd5f 2e98ea38
      30c8740e 33e7bb3e 3c1997ec 40cca77b 41d9347c 43343bbf 468f5d88
      471e1362 4a4ff97c 5123fc32 52fd552e 576fb7d4 59db17e6 613adf96 631b1056 6d217e6c 6fc7011b 70096d6a 710aecca 710ce601 8037540b 85831364 868d5d4d 89b62bb6 8d441fb8
      95b60bb1 96e94f6e 97e0bb8b 985526b9 98aaa041 9cfadaec a17ecee6 a2619bff a6768857 a6a9b0fa a79600d8
      a9dd23fd ad68af71 ae510269 b563c08e b8e31522 ba0bc40a ba1706c2 ba718cf6 c4a229c3 c910a700
      c9b1b414 cc57a837 cd5aa338
      cd92339b cf5d085d d1e98900
      d5c1f89c d775edbd da899684 de17a92d e8818d1e e96293ea ed9bb446 f9ea8b0f fae01c5d
    y: 754ca044 9f85e60f a793e806 e8d202a6
  interpolate/compiled:
    grad:x y: 710aecca
  interpolate/modes:
    call: 00f1ad68
    grad:x y: |
      205a306e 46eee263 4b6bca14 7132f6a5 7f7d5e20
      9925007e 9f69bdfc a1f925d9 afb2e8c2 b3c53d4b e41946ff f3641a41 fbe45d58
  interpolate/nearest:
    call: 06ee1617 82ae0c7f 93b15c29
    grad2:x grad:x y: 5364a0ef dd17d05d
    grad:x y: |
      016d1a0c 09b22aa8
      1fd9be75 39a31014 4ab7e270
      65a4816f 67490d8e 75b8f430
      8d441fb8
      90e67df9 9868c691 9a61073f a6d11b23 a9f13391 ae3ce3cf afb2e8c2 affd9e1e b4a9bcce b71e2057 d9b4a0c3 d9c22bc8
      def5d5da f538bf41
    y: 4e18b426 dd384c81
  interpolate/nearest-special:
    grad:x y: |
      16785524 2d4b461b 45af0d6a 48bf7690
      4b1e0d45 5f42de08
      7e93e072 95c48659 affd9e1e f4d70818
      f812ce70
  interpolate/types:
    grad:x y: 12b864e1 bfd51b6a f6c88171
  interpolate/wide:
    grad:x y: 0f5fe909 ac65ba35 b2b4f153
  linear/compiled:
    grad:bias grad:weight grad:x y: 96e16b13
  linear/edge:
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 109cf7a7 1d6acb36 26de165f 3f9de653 8f2d5292 9368610c b058b94a
    grad:bias grad:weight grad:x y: |
      010a7946 035e2dec 038a3da8
      05b0edad 07144f8e 0894dd1d 0a024afb 0b260f05 16b12142 19769756 19c23557 19dc349e 1ed3b209 1f6febf7 2343ae1a 23ed6b0d 250d5a1c 27c6e3ac 282fc297 2a1b2395 2ae956eb 30857963 3247b0d0
      3eef4c8e 42f70c45 49933d35 4af34b33 4f593bb2 5095381a 52ca6718
      5307826b 557fe9ff 5c6a7b5c 5d2ac85b 5f434b87 65378a0a 6585b845 6775d62e 6a876458
      6dfa22e1 74155464 75ba57dd 77ed36de 7c95dac2 7d77ae42 8561f095 8811cef6 889ad802 8b303dbe 8d3f3660
      8e2fa641 94bc956a 95810ea3 96e16b13 9af157e2 9d0bfee7 a2420bb1 a29cd41b a6571cc2 a6c668c2 a9f16dbc b227ced6 b48529e1 b8782d9b b98c74c7 bc7cd5b7 bd98e0c5 bde08174 be8f3c76 c1b541c8
      ca192116 cc9e585c d24fa79e d40f4545 d4d63f75 d6530d00
      d9a73f14 efb3ee41 fd262271 fdacf89e fdbc4023 fdd26ca1
    grad:bias grad:x y: ccc022c6
    grad:weight y: 2e2a655f
    grad:x y: 408c1950
    y: 2481c402 299fa7e3 39d91e63 3b4f5199 7b5b056b e6e6a7d0
  linear/invalid:
    call: 1552060b 179d08d7
  linear/ranks:
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 3b7ea5ce 413fe273
    grad2:weight grad2:x grad:weight grad:x y: 06627852
    grad:bias grad:weight grad:x y: 10878c2e f6d7fe80
    grad:weight grad:x y: 5c699129
    grad:weight y: 07e73e6e 50e6a573 aa389778
    grad:x y: 5d869984 97fb20d7 ac7b48c6
    y: 1f819f9b 54fef60d ad6569ac b5181aff b86fbcd4 bccd8d7e d3e9c81e f10c0cf6
  lstm/sequences:
    c_n grad:bias_hh grad:bias_ih grad:c0 grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y: 5c9d4fe9 715185aa 7a87fc3c
    c_n h_n y: 66a11518 9bbee0a3 d2cccbca
  lstm/types:
    c_n grad:bias_hh grad:bias_ih grad:c0 grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y: 40ab9124 8eccd306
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
    grad:a grad:b y: 190d4a5d b618b0e6
  matmul/compiled:
    grad:a grad:b y: e35166ea
  matmul/edge:
    grad:a grad:b y: |
      09c0104f 0e032711 157a9e84 162f96b9 177a9c3c 1a44950d 20532ad6 238d1a1e 28e5a2a7 2aa26cb8
      32a9c525 37a3e23f 3c454e55 3eeba8c4 412a6a3d 44207d5e 44d8b8e7 450f1651 468d04b2 49e96d91 525e1a35 526dfc92 561f18e9 587a130b 5897cee3 58d2cf4c 5b1f03af 5f96c8e9 601e681c 60cfb91d 6325df82 63bfe449 645b5902 6513a6c4 6770a5fd 6a469719 6a71815e 6aceeaa5 6d89c99e 710c2318
      72cf69fb 76b25d1e 79a46b48
      7e157ea5 7e501276 82ce0168
      848dfac2 84972d4a 8811d5d5 8e27983a 91a8c1ac 91f60336 9b6c37a7 9cb726ac 9e1ec898
      a3aed2c7 abaa47dd ac406a95 b31aade1 bc13f465 bd3c56e8
      bf145cca bf7b4660
      c19f652a cb7f4541 ce1a8579 cef79722 cf56d18c cf5e3748
      d03ecd46 d4a3d281 d5bfef4a e35166ea e52e1f57 e76a5266 ebada455 f2f36add f377319c f913726c
    grad:a y: 35e1fda4 cb79a719
    grad:b y: a8527e46
    y: 353ac598 cd070868 f0f8e755 f6482869
  matmul/invalid:
    call: 474d8741 6d7a3f85 a5d654d2 ede58059
  matmul/ranks:
    grad:a grad:b y: |
      0d323f2a 13012f0d 3af505bc 585e1282 5b29a834 8db8f385 99fab016 9d18da62 af9fc6f7 c6327dc8
      f7e879fb fb29590c
    grad:a y: 0ca013c4 3b5384c2 43deab0e 5f7b3c41 d4d20fdb d5187d6e
    grad:b y: |
      24a75f52 443630bb 6b320a8e 6dc19a88
      9f46ba39 aea934b9 d176f080
      db8877a4 fff6b3af
    y: df13a513
  matmul/sparse-right:
    grad:a grad:b y: 1d523243 579df9a5
  max_pool1d/edge:
    call: 0b265803 611b9ff4 63b7bf93 72cd5902 7ea6cbf2 81929870 ac99b778 b27ee128
    grad:x y: |
      185767dc 1b35e5ff 28c8be85 2fb49b46 3d3b1007 4029b341 5bc91cde 5c47addd 5d8317b6 6173aa4b 7b672d9a 7d53c678
      7ec19445 a1c92e8e a26c8009 a61877cb ad1301e6 b24bc181 b932ae5c d754db1a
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
      0c6833c4 11debf3e 2d841e0b 429546b9 55efae32 6b15d8a9 7dcfd29c 893c92cc 8e4af91e 8e9756ef 9e9f6e82 c05b186b c6c6951f cde17fa4 d45dea2e dc737eac e3fa8921 f99652b2 fa3f4f4c
    grad:x: |
      0d7ca8e1 1fc8915d 20ab48d3 463e5faa 5b3cc43e 5cb3cd4e 6c99cb47 724b3c82 8aa7c8da d0324ad2 e70d0fdc eb83d088
      f33d6e59 f66b35b1
    grad:x y: |
      0043774f 03abb470
      0b298b52 0c5010b9 0e0c9b4c 0e50a975 0fa8869d 1364e18c 1508c6f6 1d01f628
      26d3bf01 293807c0
      2a48dc3f 2d3e88cc 2e470daa 311378c2 387d7658
      388e5eb3 405af204 42840e22 429a1be5 456ac7db 4da59481 5b745864 5c9d660b 5e5ed93a 5fbe2694 615cdd60
      61cf6ff1 621c57c3 66e817fb 67e6eff7 681cce9a 6caf6921 6e63d4d4 709ae42b 70bf061c 75633535 75bf8484 78332028
      795e624e 7b431d0e 7b576df5 7d28d469 7e325205 7e5b1300
      7eb09053 7ee95c91 7fe5b47b 8a5f8b04 8b85188f 8f840af6 8fa45695 90161126 90467fc4 90d891d4 9bf0237b 9cf79b8c 9f7647bd 9fa78390
      a08bb026 a38609ad a40f429a a6f99ea5 a803e7a7 a88a0357 a9a6a1ef a9dac5f9 afbc651f b1bb852f b54fce5b b6e7aa0e b7c59e4e bb645980
      bc0d4d9f bd60ade2 be0f310b bef3d83e bef4d1b1 bf43ef49 c0119132 c03c6f98
      c346c83c c7774fa9 c829cc88
      cc48c67f cde93a13 d06914f2 d1edd52a d510a146 d56fe2de d7912bc5 dbe7e298
      e590af74 e65f1eec e98972df ea257ed0
      ea61ede2 edd90641 ef44b8c0
      ef5c123d f8f1efea f968283e f9d27a4d fadc193e faf28ba3
    y: 04c70cdd 45732093 e3cb8930
  max_pool2d/padded:
    call: 360b756d 6444aa35 7ea24870 90eb6ddb 9509c0c7 d96b3117 e4e342bf e63eb4d3
    grad:x: |
      0bba341d 1d976e8c 1f0a168f 5d3c37eb 6315c451 6c9ae20a 9f48592d ce4e13da e3f75bd0
      e46fd737
    grad:x y: |
      0212f70e 099a44eb 16016bce 2b0eb6f6 2b76e2eb 2f34c5f5 38ae4136 39b6dbc8
      3fe18e79 493ed9f4 4a80848f 4bf583a7 504b523e 5540448f 60c35639 65048aaa 66f2de4e 7d18309e 88c438ee 89ca67bd 972a91b9 975d58b3 a4ee5feb ab6ead55 abb14f8e abd03419 ac7c75a8
      ad6bbb0c b0e79f15 b29a57b5 b2fa9ca5 b8166b5e bd03e225 c0e34492 c5110b49 d5c030b4 e2ec4eee e39aef1f e40caf98
      e6b2243c ea934d7d f2f36a1c
  max_pool2d/tensorflow-2501:
    grad:x: d936acf3
  max_pool2d/types:
    call: 220151a9 26e970f2 42aca750 548e8e96 6ee81628 ccc7d851 ec11372d
    grad:x y: |
      15a67fc3 1bd02dbd 25fe6788
      463f6c65 4b325c39 5368eea2 69b97e16 727494c2 73b5ca18
      78932354 91643da9 a92f0b63 aa960900
      c763b506 d219e79c e9097aaf ed017bbe f7182a0b fb0a1b4d
  max_pool3d/edge:
    call: 20df86a8 3e324aa8 42e580ee 4cc7a922 679eee8d 6a56d29a 9c222426 c4e01439
    grad:x y: |
      06db473d 30f43e14 32b92673 3461112c 3f1c51d4 41e34d0a 5d4466a5 66fd27fb 710e84a8
      88e989bd 8a747b8e 8fa9d7e4 97e534c8
      9fc41586 a2b6e147 b4b7383b ba1ea221 ccc09ce1 dbdaf3c0
      e54e362e
  max_pool3d/types:
    grad:x y: 2dd35ce4 9ef1c70f a3ac1a5c
  max_pool3d/values:
    grad:x: 456b0ee4 a9193a67
    grad:x y: f1f44522
  pad/compiled:
    grad:x y: af159d76
  pad/constant:
    call: 05d43fb7
    grad2:x grad:x y: 3fa10aee 585a21c9
    grad:x y: |
      06319552 08c4149f 10bbe606 124e5da1 1378b3eb 16e63f72 176bdab9 1bb17178
      1c9f195c 217f1ae7 28d56d12 2cebd80b 3789cf0f 3fbbf4d9 42280dcf 42b54a8e 45f3ddf9 4eeac41f 4f00173b 4fcf84d8
      577c7e48
      598a3d34 5cf0d065 5e0b8182 60a24f6c 66ad0288
      6edc60d7 6fe8d08d 78af066f 7908608c 799f3192 82795511 91534c94 a7bfc3e4 aba108de ad89ac13 af3e163e b028091d b18d93ba b7453870
      bee5c72e bef7a726 d402af24 dad3e3fa dd11c72a e14cfcc0
      e36b4d08
      e3938639 f1badeff f5ef577d f8b77cc8
      f90045a5 fa4e7067
    y: 0f99dc1f 3a0e59a2 48a95372 be070daf d8e2a940
  pad/modes:
    call: |
      23934efe 373b70e1 56369fdd 73c99e41 8e671417 960353ee ce40b7a3 f23c6749 fa1bffeb
    grad2:x grad:x y: 5df3e5d6 cac53154
    grad:x y: |
      07682201 1e4eb836 351f69bc 43ac8358
      4406ca3c 4ea54a73 5a67fdba 6af577cd 70d6d73f 70f7f244 7d3fe471 86585a61 8b4528e3 9323b729 9ccf2362 a7749de0
      abec2cc1 af159d76 b42aa6fe c3d8919c e3a87f86 e43c25a8
      e6abe6d5 edcd1881 f84c9c2e
    y: 45ae190d 67e852e0 dd5568e1 f0575f1e
  pad/ranks:
    grad:x y: 0d1df3a4 1b60f7b8 36479708 4b731b72 9b613d7e a9028244
    y: 0415ca64 102a3912 2f4e530a 40e0dbf5 b46d5099 c17d2435
  pad/truths:
    y: 3b6a9078
  pad/types:
    grad:x y: 1d149486 64bcfab5 a75fa630 aac22f5f
  pad/value:
    grad:x y: 266d0a48 b1ada830
