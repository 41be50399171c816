# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-kernel-size-of-0-or
  reason: A kernel size of 0 or -1 is not refused; a size of 0 fills the result with the lowest float32.
  version: 3.3.1
  cases:
    max_pool2d/edge[float32,attributes:kernel_size=-1] @f99652b2: y wrong (cause=accepted)
    max_pool2d/edge[float32,attributes:kernel_size=0] @2d841e0b: y wrong (cause=accepted)
- id: a-matrix-product-whose-out-is
  reason: A matrix product whose out= is its own operand overwrites it before reading it, and raises nothing.
  version: 3.3.1
  depends_on: cpu
  cases:
    matmul/edge[float32,in_place:a-twice] @ec57380e: y wrong 7.49 4.33e+05x (off=16 sum=185.25/-13.86/0.02)
- id: a-repeated-index-s-gradient-is
  reason: A repeated index's gradient is summed in the half type itself, so it stalls (4,500 ones give 2,048 in float16).
  version: 3.3.1
  cases:
    embedding/frequent[bfloat16] @e9629d7b: grad:weight wrong 4.24e+03 29.9x (off=3 sum=7.49/-7.33/0.22)
    embedding/frequent[float16] @245d90da: grad:weight wrong 2.45e+03 138x (off=3 sum=11.73/-11.49/0.06)
- id: a-scale-of-0-is-taken
  reason: A scale of 0 is taken for no scale given, and replaced by 1 / sqrt(features).
  version: 3.3.1
  cases:
    attention/edge[float32,attributes:scale=0] @b2715808: y wrong 1.69 1.56e+06x (off=384 sum=4019.16/40.62/0.06), grad:k wrong 1.47 7.81e+36x (off=480 sum=5024.3/64.04/0.15), grad:q wrong 1.67 8.89e+36x (off=384 sum=4114.75/-49.96/0.07), grad:v wrong 1.51 9.85e+05x (off=480 sum=5131.53/-218.66/0.05)
- id: an-index-of-1-passes-the
  reason: An index of -1 passes the range check that refuses -2, and returns the memory that lies before the table.
  version: 3.3.1
  depends_on: chance
  cases:
    embedding/out-of-range[indices=1x-1] @4dd11265: y wrong
- id: area-mode-ignores-data_format-and-resizes
  reason: Area mode ignores data_format, and resizes the last two axes of a channels-last image.
  version: 3.3.1
  cases:
    interpolate/modes[area,geometry:down-channels_last] @0a38291f: y wrong (cause=shape dtype=float32 shape=2x4x3x6)
    interpolate/modes[area,geometry:up-channels_last] @5d3779e8: y wrong (cause=shape dtype=float32 shape=2x13x3x6)
- id: area-mode-raises-unless-size-is
  reason: Area mode raises unless size is given, although scale_factor is documented for every mode.
  version: 3.3.1
  cases:
    interpolate/modes[area,geometry:scale-0.6] @e49994ff: call raised (error=8300c3)
    interpolate/modes[area,geometry:scale-1.1] @aa8627fb: call raised (error=8300c3)
    interpolate/modes[area,geometry:scale-1.7] @68ae649b: call raised (error=8300c3)
    interpolate/modes[area,geometry:scale-2.1] @8712ea23: call raised (error=8300c3)
    interpolate/modes[area,geometry:scale-2] @1da4a8d8: call raised (error=8300c3)
    interpolate/modes[area,geometry:scale-recomputed] @6849eedc: call raised (error=8300c3)
    interpolate/nearest[float32,attributes:mode=area] @1da4a8d8: call raised (error=8300c3)
- id: attributes-that-make-an-output-length
  reason: Attributes that make an output length negative are not refused; the result has a negative length in its shape, and reading it kills the process with SIGSEGV.
  version: 3.3.1
  cases:
    adaptive_avg_pool2d/edge[float32,attributes:output_size=-1] @c6082ef2: call crash
    conv2d/edge[float32,attributes:dilation=100] @2dcb0163: call crash
    conv_transpose2d/edge[float32,attributes:padding=100] @6614af3b: call crash
    conv_transpose2d/edge[float32,degenerate:all-1] @30cbc777: call crash
- id: bicubic-resizing-to-one-pixel-samples
  reason: Bicubic resizing to one pixel samples half a pixel before the first, not the middle ([1, 2, 3, 4, 5] gives 0.906).
  version: 3.3.1
  cases:
    interpolate/bicubic[geometry:to-1] @6872fc6b: y wrong 3.22 6.58e+05x (off=36 sum=387.79/3.03/0.02), grad:x wrong 2.26 8.56e+05x (off=54 sum=600.71/13.66/0.02)
- id: ceil-mode-adds-a-last-window
  reason: Ceil mode adds a last window that starts beyond the input; where it holds nothing, it gives NaN or the lowest float32.
  link: https://github.com/PaddlePaddle/Paddle/issues/51542
  version: 3.3.1
  cases:
    avg_pool1d/edge[geometry:ceil-starts-in-padding-channels_last] @8fc91dd5: y wrong (cause=shape dtype=float32 shape=2x3x4)
    avg_pool1d/edge[geometry:ceil-starts-in-padding] @b8a2a6c9: y wrong (cause=shape dtype=float32 shape=2x3x4)
    avg_pool1d/edge[geometry:ceil-stride-above-kernel] @ea537ffc: y wrong (cause=shape dtype=float32 shape=2x3x4)
    avg_pool2d/edge[float32,geometry:ceil-starts-in-padding-channels_last] @ce6b45be: y wrong (cause=shape dtype=float32 shape=2x3x3x4)
    avg_pool2d/edge[float32,geometry:ceil-starts-in-padding] @e6fdcab0: y wrong (cause=shape dtype=float32 shape=2x3x3x4)
    avg_pool2d/edge[float32,geometry:ceil-stride-above-kernel] @53f0da8f: y wrong (cause=shape dtype=float32 shape=2x3x3x4)
    avg_pool2d/paddle-51542 @bac3cd81: y wrong (cause=shape dtype=float32 shape=1x1x2x2)
    avg_pool2d/types[geometry:ceil-starts-in-padding-channels_last] @0d0caeb9: y wrong (cause=shape dtype=float64 shape=2x3x3x4)
    avg_pool2d/types[geometry:ceil-starts-in-padding] @50ee888e: y wrong (cause=shape dtype=float64 shape=2x3x3x4)
    avg_pool2d/types[geometry:ceil-stride-above-kernel] @c41f55fa: y wrong (cause=shape dtype=float64 shape=2x3x3x4)
    avg_pool2d/without-padding[geometry:ceil-starts-in-padding-channels_last] @dd58aebf: y wrong (cause=shape dtype=float32 shape=2x3x3x4)
    avg_pool2d/without-padding[geometry:ceil-starts-in-padding] @c882386b: y wrong (cause=shape dtype=float32 shape=2x3x3x4)
    avg_pool2d/without-padding[geometry:ceil-stride-above-kernel] @fd1677e7: y wrong (cause=shape dtype=float32 shape=2x3x3x4)
    avg_pool3d/edge[geometry:ceil-starts-in-padding-channels_last] @c6c51c59: y wrong (cause=shape dtype=float32 shape=2x3x3x3x4)
    avg_pool3d/edge[geometry:ceil-starts-in-padding] @14de376f: y wrong (cause=shape dtype=float32 shape=2x3x3x3x4)
    avg_pool3d/edge[geometry:ceil-stride-above-kernel] @126fca8d: y wrong (cause=shape dtype=float32 shape=2x3x3x3x4)
    max_pool1d/edge[geometry:ceil-starts-in-padding-channels_last] @4ea61627: y wrong (cause=shape dtype=float32 shape=2x3x4)
    max_pool1d/edge[geometry:ceil-starts-in-padding] @02b69c53: y wrong (cause=shape dtype=float32 shape=2x3x4)
    max_pool1d/edge[geometry:ceil-stride-above-kernel] @f2588dd9: y wrong (cause=shape dtype=float32 shape=2x3x4)
    max_pool2d/edge[float32,geometry:ceil-starts-in-padding-channels_last] @df54079b: y wrong (cause=shape dtype=float32 shape=2x3x3x4)
    max_pool2d/edge[float32,geometry:ceil-starts-in-padding] @55047888: y wrong (cause=shape dtype=float32 shape=2x3x3x4)
    max_pool2d/edge[float32,geometry:ceil-stride-above-kernel] @dda68cc8: y wrong (cause=shape dtype=float32 shape=2x3x3x4)
    max_pool2d/padded[float32,geometry:ceil-starts-in-padding-channels_last] @3e073faf: y wrong (cause=shape dtype=float32 shape=2x3x3x4)
    max_pool2d/padded[float32,geometry:ceil-starts-in-padding] @8d88c05f: y wrong (cause=shape dtype=float32 shape=2x3x3x4)
    max_pool2d/padded[float32,geometry:ceil-stride-above-kernel] @a93c5712: y wrong (cause=shape dtype=float32 shape=2x3x3x4)
    max_pool2d/types[geometry:ceil-starts-in-padding-channels_last] @3e59f6f8: y wrong (cause=shape dtype=float64 shape=2x3x3x4)
    max_pool2d/types[geometry:ceil-starts-in-padding] @b435759d: y wrong (cause=shape dtype=float64 shape=2x3x3x4)
    max_pool2d/types[geometry:ceil-stride-above-kernel] @bafec34b: y wrong (cause=shape dtype=float64 shape=2x3x3x4)
    max_pool3d/edge[geometry:ceil-starts-in-padding-channels_last] @b27d0058: y wrong (cause=shape dtype=float32 shape=2x3x3x3x4)
    max_pool3d/edge[geometry:ceil-starts-in-padding] @06ee6546: y wrong (cause=shape dtype=float32 shape=2x3x3x3x4)
    max_pool3d/edge[geometry:ceil-stride-above-kernel] @bf4d76e2: y wrong (cause=shape dtype=float32 shape=2x3x3x3x4)
- id: circular-padding-that-crops-one-end
  reason: Circular padding that crops one end wraps around the uncropped axis, so it brings the cropped elements back.
  version: 3.3.1
  cases:
    pad/modes[mode=circular,geometry:crop-and-pad] @f17f32da: y wrong 3.43 (off=84 sum=1011.88/-86.1/0.02), grad:x wrong 3.86 1.56e+37x (off=72 sum=815.55/49.59/0.02)
- id: divisor_override-rescales-the-mean-by-the
  reason: divisor_override rescales the mean by the whole kernel's size, which is wrong for a window whose mean was taken over fewer elements.
  version: 3.3.1
  cases:
    avg_pool2d/divisor[overhang] @489bdd2c: y wrong 0.563 1.48e+05x (off=18 sum=166.86/78.21/0.03), grad:x wrong 0.25 3.56e+05x (off=84 sum=859/239.47/0.03)
    avg_pool2d/divisor[without-padding] @01e5aa04: y wrong 0.968 4.5e+05x (off=48 sum=513.16/70.6/0.02), grad:x wrong 0.447 5.04e+05x (off=180 sum=1829.84/197.72/0.03)
    avg_pool3d/divisor[ceil_mode=true] @6ef0b06e: y wrong 1.65 1.02e+06x (off=72 sum=801.5/-72.04/0.02), grad:x wrong 0.866 1.48e+06x (off=264 sum=2864.19/360.08/0.03)
- id: for-a-window-of-nothing-but
  reason: For a window of nothing but -inf the index is -1, and the backward pass writes there, which kills the process or damages its heap.
  version: 3.3.1
  depends_on: chance
  cases:
    adaptive_max_pool2d/indices[minus-inf] @77d5d556: grad:x crash
    adaptive_max_pool2d/values[minus-inf] @bce872ef: grad:x crash
    max_pool2d/indices[minus-inf] @a65dd1cb: grad:x crash
    max_pool3d/indices[minus-inf] @ce0e937b: grad:x crash
- id: for-float64-input-the-coordinates-are
  reason: For float64 input the coordinates are computed in float32, which leaves about seven digits.
  version: 3.3.1
  cases:
    interpolate/bilinear[float64,derivatives:second] @6f1d0f83: y wrong 1.08e-06 7.76e+07x (off=342 sum=5338.24/-546.14/0.02), grad:x wrong 1.54e-06 5.01e+07x (off=120 sum=1858.24/142.06/0.02)
    interpolate/bilinear[float64,magnitudes:x=huge] @56af114b: y wrong 1.45e+154 1.21e+08x (off=342 sum=5342.57/-557.69/0.02), grad:x wrong 1.54e-06 8.39e+07x (off=120 sum=1857.47/141.82/0.02)
    interpolate/bilinear[float64,magnitudes:x=max] @15a2678a: y wrong 1.56e+301 1.7e+07x (off=342 sum=4771.57/-542.16/0.02), grad:x wrong 1.54e-06 8.39e+07x (off=120 sum=1857.47/141.82/0.02)
    interpolate/bilinear[float64,magnitudes:x=tiny] @6c91c1ed: y wrong 1.62e-166 1.2e+08x (off=342), grad:x wrong 1.54e-06 8.39e+07x (off=120 sum=1857.47/141.82/0.02)
    interpolate/bilinear[float64,special:x=-inf] @69ceea8b: y wrong 1.08e-06 1.14e+08x (off=327 sum=5080.54/-508.25/0.02), grad:x wrong 1.54e-06 7.78e+07x (off=119 sum=1843.51/129.88/0.02)
    interpolate/bilinear[float64,special:x=all-0] @754ca044: grad:x wrong 1.54e-06 7.78e+07x (off=120 sum=1855.4/141.97/0.02)
    interpolate/bilinear[float64,special:x=all-minus-0] @a793e806: grad:x wrong 1.54e-06 7.78e+07x (off=120 sum=1855.4/141.97/0.02)
    interpolate/bilinear[float64,special:x=inf] @8e37e9f5: y wrong 1.08e-06 1.14e+08x (off=327 sum=5080.54/-508.25/0.02), grad:x wrong 1.54e-06 7.78e+07x (off=119 sum=1843.51/129.88/0.02)
    interpolate/bilinear[float64,special:x=nan-first] @d61edbb3: y wrong 1.08e-06 1.14e+08x (off=334 sum=5185.63/-417.42/0.02), grad:x wrong 1.54e-06 7.78e+07x (off=116 sum=1796.96/140.85/0.02)
    interpolate/bilinear[float64,special:x=nan-last] @cb55eaa1: y wrong 1.08e-06 1.14e+08x (off=334 sum=5184.16/-497.05/0.02), grad:x wrong 1.41e-06 7.78e+07x (off=116 sum=1803.7/105.28/0.02)
    interpolate/bilinear[float64,special:x=nan] @f8747ce3: y wrong 1.08e-06 1.14e+08x (off=327 sum=5080.54/-508.25/0.02), grad:x wrong 1.54e-06 7.78e+07x (off=111 sum=1697.88/170.25/0.02)
    interpolate/bilinear[float64] @08fe4342: y wrong 1.08e-06 1.14e+08x (off=342 sum=5317.5/-549.45/0.02), grad:x wrong 1.54e-06 7.78e+07x (off=120 sum=1855.4/141.97/0.02)
    interpolate/types[float64,bicubic] @c36ef2a8: y wrong 6.18e-07 4.2e+07x (off=126 sum=1873.69/-31.35/0.02), grad:x wrong 5.28e-07 4.49e+07x (off=120 sum=1810.81/-222.37/0.02)
    interpolate/types[float64,bilinear-antialias] @bb26fa34: y wrong 2.53e-07 3.19e+07x (off=126 sum=1874.83/-59.77/0.02), grad:x wrong 3.04e-07 5.49e+07x (off=120 sum=1837.24/-90/0.02)
- id: in-channels-last-layout-a-kernel
  reason: In channels-last layout, a kernel that is longer than the input kills the process with SIGFPE.
  link: https://github.com/PaddlePaddle/Paddle/issues/76955
  version: 3.3.1
  cases:
    conv1d/edge[float32,geometry:dilated-above-length-channels_last] @e80ae44a: call crash
    conv1d/edge[float32,geometry:kernel-above-length-channels_last] @01d5ad37: call crash
    conv2d/edge[float32,geometry:dilated-above-length-channels_last] @8d5b1909: call crash
    conv2d/edge[float32,geometry:kernel-above-length-channels_last] @011756f0: call crash
    conv2d/paddle-76955 @493ee07b: call crash
    conv2d/plain[no-bias,geometry:dilated-above-length-channels_last] @e98a129b: call crash
    conv2d/plain[no-bias,geometry:kernel-above-length-channels_last] @75225e8c: call crash
    conv3d/edge[geometry:dilated-above-length-channels_last] @c131868c: call crash
    conv3d/edge[geometry:kernel-above-length-channels_last] @61c557cd: call crash
- id: in-float16-the-mean-over-a
  reason: In float16 the mean over a long window collapses (70,000 elements of 0.75 give less than 0.03).
  version: 3.3.1
  cases:
    adaptive_avg_pool2d/global[float16,long:70000] @8a3ec5b5: y wrong 0.749 214x (off=1 sum=5.23/-4.27/0.03)
- id: its-softmax-raises-any-score-to
  reason: Its softmax raises any score to 64 below the row's largest, so masked and far-off keys keep a weight of 1.6e-28 and get a gradient from it.
  link: https://github.com/PaddlePaddle/Paddle/issues/69859
  version: 3.3.1
  cases:
    attention/causal[float32,derivatives:only-k] @7c466264: grad:k negligible 2.25e-07 5.95e+09x (off=96)
    attention/causal[float32,derivatives:only-v] @f4552210: grad:v negligible 2.29e-07 3.23e+09x (off=96)
    attention/causal[float32,derivatives:second] @3810044e: grad:k negligible 2.25e-07 5.95e+09x (off=96), grad:v negligible 2.29e-07 3.23e+09x (off=96)
    attention/causal[float32,magnitudes:q=tiny] @7c2933b6: grad:v negligible 1.69e-07 2.24e+09x (off=96)
    attention/causal[float32,tails:q~0.0001] @e7e283cf: grad:k negligible 1.8e-11 5.93e+05x (off=96), grad:v negligible 2.61e-07 2.24e+09x (off=96)
    attention/causal[float32,tails:q~1000] @9c6d5250: grad:k wrong 3.33e-11 6.89e+12x (off=192), grad:v negligible 1.19e-07 4.38e+09x (off=192)
    attention/causal[float32,tails:q~10] @96674168: grad:k negligible 5.54e-06 5.47e+10x (off=96), grad:v negligible 4.39e-07 4.18e+09x (off=96)
    attention/causal[float32,tails:q~45] @7126fb43: grad:k negligible 4.29e-05 2.77e+11x (off=129), grad:v negligible 1.22e-06 4.38e+09x (off=128)
    attention/causal[float32] @01948ca9: grad:k negligible 2.25e-07 5.95e+09x (off=96), grad:v negligible 2.29e-07 3.23e+09x (off=96)
    attention/compiled @01948ca9: grad:k negligible 2.49e-07 7.6e+09x (off=96), grad:v negligible 1.86e-07 2.88e+09x (off=96)
    attention/edge[float32,attributes:is_causal=true] @01948ca9: grad:k negligible 1.81e-07 5.79e+09x (off=96), grad:v negligible 2.41e-07 2.98e+09x (off=96)
    attention/edge[float32,attributes:scale=1000] @290c8b6c: grad:k wrong 6.9e-24 3.34e+13x (off=208), grad:v negligible 1.19e-07 4.31e+09x (off=208)
    attention/edge[float32,magnitudes:q=huge] @3939fccc: grad:k wrong 0.0318 1.54e+35x (off=208 sum=1430.74/-10.85/1.39), grad:v negligible 1.19e-07 4.31e+09x (off=208)
    attention/edge[float32,structure:large-constant] @202a5bca: grad:k imprecise 3.71e-20 1.97e+17x (off=384), grad:v negligible 2.98e-07 4.31e+09x (off=384)
    attention/edge[float32,structure:offset] @cb477c7a: grad:k wrong 1.12e-23 5.98e+13x (off=384), grad:v negligible 2.98e-07 4.31e+09x (off=384)
    attention/edge[float32,tails:q~1000] @56afb657: grad:k wrong 1.73e-24 8.36e+12x (off=208), grad:v negligible 1.19e-07 4.31e+09x (off=208)
    attention/edge[float32,tails:q~45] @a230c2df: grad:v negligible 1.6e-07 1.33e+07x (off=16)
    attention/edge[float64,magnitudes:q=huge] @7df85c8b: grad:k wrong 2.31e+133 (off=208 sum=70742.26/-839.53/0.02), grad:v negligible 4.44e-16 2.28e+279x (off=208)
    attention/edge[float64,structure:large-constant] @eb143791: grad:k imprecise 3.71e-11 1.04e+296x (off=384 sum=2852.32/289.21/0.32), grad:v negligible 4.44e-16 2.28e+279x (off=384)
    attention/edge[float64,structure:offset] @e176a1af: grad:k imprecise 1.12e-18 3.16e+288x (off=384), grad:v negligible 4.44e-16 2.28e+279x (off=384)
    attention/edge[float64,tails:q~1000] @f105051f: grad:k wrong 1.73e-24 4.42e+282x (off=208), grad:v negligible 4.44e-16 2.28e+279x (off=208)
    attention/edge[float64,tails:q~45] @f1f3d927: grad:v negligible 4.44e-16 7.63e+15x (off=96)
    attention/grouped-heads[is_causal=true] @45eb8264: grad:k negligible 2.33e-07 6.7e+09x (off=96), grad:v negligible 4.79e-07 5.85e+09x (off=96)
    attention/mask[float32,padding] @5c99c7ef: grad:k negligible 3.24e-07 8.66e+09x (off=144), grad:v negligible 2.59e-07 2.38e+09x (off=144)
- id: linear-resizing-to-one-element-takes
  reason: Linear resizing to one element takes the middle of the input, but sends the gradient to its first element.
  version: 3.3.1
  cases:
    interpolate/ranks[linear,geometry:to-1] @7a1a42c1: grad:x wrong 1.46 7.75e+36x (off=12 sum=149.04/13.41/0.02)
- id: matmul-of-int32-and-int64-goes
  reason: matmul of int32 and int64 goes through float32, and loses the digits beyond 2^24.
  version: 3.3.1
  cases:
    matmul/whole-numbers[int32] @41564204: y wrong 4.29e+09 (off=6 sum=168.45/-143.11/0.02)
    matmul/whole-numbers[int64] @6d1e4363: y wrong 1.68e+07 (off=6 sum=57.75/11.87/0.02)
- id: scores-beyond-float32-s-range-overflow
  reason: Scores beyond float32's range overflow before the softmax, so with a scale at the dtype's maximum the result is NaN, not the value of the best key.
  version: 3.3.1
  cases:
    attention/edge[float32,attributes:scale=max] @9bba514e: y wrong inf 0.5x 384 misplaced (nan=384 at=40af), grad:k wrong inf 0.5x 480 misplaced (nan=480 at=f600), grad:q wrong inf 0.5x 384 misplaced (nan=384 at=40af), grad:v wrong inf 0.5x 480 misplaced (nan=480 at=f600)
- id: the-backward-pass-raises-for-batch
  reason: The backward pass raises for batch axes of different rank that both broadcast ([2, 1, 3, 5] @ [6, 5, 4]); with a leading 1 on b it works.
  version: 3.3.1
  cases:
    matmul/ranks[broadcast,derivatives:only-b] @24a75f52: grad:b raised (error=3c4908)
    matmul/ranks[broadcast,derivatives:second] @db8877a4: grad2:a raised (error=3c4908), grad2:b raised (error=3c4908), grad:a raised (error=3c4908), grad:b raised (error=3c4908)
    matmul/ranks[broadcast] @d176f080: grad:a raised (error=3c4908), grad:b raised (error=3c4908)
- id: the-causal-mask-lowers-a-score
  reason: The causal mask lowers a score by only 10,000, so a query attends to a later key whose score is higher by more than that.
  version: 3.3.1
  cases:
    attention/causal[float32,magnitudes:q=huge] @2745675b: y wrong 3.92 6.25e+07x (off=160 sum=1876.81/-18.64/0.02), grad:k wrong 0.0249 1.27e+35x (off=208 sum=1414.5/35.04/0.53), grad:v wrong 2.64 1.32e+37x (off=400 sum=1609.52/15.12/10.67)
- id: the-float64-gradient-multiplies-by-1
  reason: The float64 gradient multiplies by 1/n rounded to float32, which leaves seven digits.
  version: 3.3.1
  cases:
    adaptive_avg_pool1d/global[float64] @abedd789: grad:x wrong 8.87e-09 1.26e+07x (off=42 sum=580.84/-2.06/0.02)
    adaptive_avg_pool2d/edge[float64,derivatives:second] @9f6210e1: grad:x wrong 2.39e-08 1.05e+07x (off=252 sum=3368.48/-1414.35/0.02)
    adaptive_avg_pool2d/edge[float64,magnitudes:x=huge] @15fe9033: grad:x wrong 2.39e-08 1.04e+07x (off=252 sum=3368.48/-1414.39/0.02)
    adaptive_avg_pool2d/edge[float64,magnitudes:x=max] @be54fe13: grad:x wrong 2.39e-08 1.04e+07x (off=252 sum=3368.48/-1414.39/0.02)
    adaptive_avg_pool2d/edge[float64,magnitudes:x=tiny] @62305540: grad:x wrong 2.39e-08 1.04e+07x (off=252 sum=3368.48/-1414.39/0.02)
    adaptive_avg_pool2d/edge[float64,special:x=-inf] @4e324edb: grad:x wrong 2.39e-08 9.35e+06x (off=251 sum=3356.99/-1398.03/0.02)
    adaptive_avg_pool2d/edge[float64,special:x=all-0] @9b811633: grad:x wrong 2.39e-08 9.35e+06x (off=252 sum=3368.19/-1414.26/0.02)
    adaptive_avg_pool2d/edge[float64,special:x=all-minus-0] @464613e0: grad:x wrong 2.39e-08 9.35e+06x (off=252 sum=3368.19/-1414.26/0.02)
    adaptive_avg_pool2d/edge[float64,special:x=inf] @90ad4a32: grad:x wrong 2.39e-08 9.35e+06x (off=251 sum=3356.99/-1398.03/0.02)
    adaptive_avg_pool2d/edge[float64,special:x=nan-first] @b3690f36: grad:x wrong 2.39e-08 9.35e+06x (off=246 sum=3284.36/-1420.89/0.02)
    adaptive_avg_pool2d/edge[float64,special:x=nan-last] @3bcf1a7a: grad:x wrong 2.39e-08 9.35e+06x (off=246 sum=3286.94/-1499.97/0.02)
    adaptive_avg_pool2d/edge[float64,special:x=nan] @5e0801e0: grad:x wrong 2.39e-08 9.35e+06x (off=242 sum=3244.38/-1322.61/0.02)
    adaptive_avg_pool2d/edge[float64] @89836d61: grad:x wrong 2.39e-08 9.35e+06x (off=252 sum=3368.19/-1414.26/0.02)
    adaptive_avg_pool3d/global[float64] @50ff85af: grad:x imprecise 5.81e-11 1.44e+06x (off=840 sum=7140.53/2469.65/0.2)
    avg_pool1d/types[float64] @96feebb2: grad:x wrong 2.85e-08 9.07e+06x (off=42 sum=592.18/1.49/0.02)
    avg_pool2d/edge[float64,derivatives:second] @42840e22: grad:x wrong 1.28e-08 9.36e+06x (off=252 sum=3342.73/194.61/0.02)
    avg_pool2d/edge[float64,magnitudes:x=huge] @456ac7db: grad:x wrong 1.28e-08 8.56e+06x (off=252 sum=3342.73/194.61/0.02)
    avg_pool2d/edge[float64,magnitudes:x=max] @6e63d4d4: grad:x wrong 1.28e-08 8.56e+06x (off=252 sum=3342.73/194.61/0.02)
    avg_pool2d/edge[float64,magnitudes:x=tiny] @90161126: grad:x wrong 1.28e-08 8.56e+06x (off=252 sum=3342.73/194.61/0.02)
    avg_pool2d/edge[float64,special:x=-inf] @9cf79b8c: grad:x wrong 1.28e-08 9.36e+06x (off=251 sum=3329.51/213.78/0.02)
    avg_pool2d/edge[float64,special:x=all-0] @03abb470: grad:x wrong 1.28e-08 9.36e+06x (off=252 sum=3342.73/194.61/0.02)
    avg_pool2d/edge[float64,special:x=all-minus-0] @0043774f: grad:x wrong 1.28e-08 9.36e+06x (off=252 sum=3342.73/194.61/0.02)
    avg_pool2d/edge[float64,special:x=inf] @9fa78390: grad:x wrong 1.28e-08 9.36e+06x (off=251 sum=3329.51/213.78/0.02)
    avg_pool2d/edge[float64,special:x=nan-first] @1fc8915d: grad:x wrong 1.28e-08 9.36e+06x (off=246 sum=3261.31/232.37/0.02)
    avg_pool2d/edge[float64,special:x=nan-last] @d0324ad2: grad:x wrong 1.28e-08 9.36e+06x (off=246 sum=3270.83/220.64/0.02)
    avg_pool2d/edge[float64,special:x=nan] @0d7ca8e1: grad:x wrong 1.28e-08 9.36e+06x (off=242 sum=3210.53/327.69/0.02)
    avg_pool2d/edge[float64,structure:constant] @a40f429a: grad:x wrong 1.28e-08 9.36e+06x (off=252 sum=3342.73/194.61/0.02)
    avg_pool2d/edge[float64,structure:large-constant] @a08bb026: grad:x wrong 1.28e-08 9.36e+06x (off=252 sum=3342.73/194.61/0.02)
    avg_pool2d/edge[float64,structure:many-zeros] @1508c6f6: grad:x wrong 1.28e-08 9.36e+06x (off=252 sum=3342.73/194.61/0.02)
    avg_pool2d/edge[float64,structure:offset] @b6e7aa0e: grad:x wrong 1.28e-08 9.36e+06x (off=252 sum=3342.73/194.61/0.02)
    avg_pool2d/edge[float64,structure:one-zero] @8fa45695: grad:x wrong 1.28e-08 9.36e+06x (off=252 sum=3342.73/194.61/0.02)
    avg_pool2d/edge[float64,structure:ties] @d56fe2de: grad:x wrong 1.28e-08 9.36e+06x (off=252 sum=3342.73/194.61/0.02)
    avg_pool2d/edge[float64,tails:x~0.0001] @afbc651f: grad:x wrong 1.28e-08 9.36e+06x (off=252 sum=3342.73/194.61/0.02)
    avg_pool2d/edge[float64,tails:x~1000] @a88a0357: grad:x wrong 1.28e-08 9.36e+06x (off=252 sum=3342.73/194.61/0.02)
    avg_pool2d/edge[float64,tails:x~10] @be0f310b: grad:x wrong 1.28e-08 9.36e+06x (off=252 sum=3342.73/194.61/0.02)
    avg_pool2d/edge[float64,tails:x~45] @a6f99ea5: grad:x wrong 1.28e-08 9.36e+06x (off=252 sum=3342.73/194.61/0.02)
    avg_pool2d/edge[float64] @5fbe2694: grad:x wrong 1.28e-08 9.36e+06x (off=252 sum=3342.73/194.61/0.02)
    avg_pool2d/types[geometry:ceil-overhang-channels_last] @63998c1c: grad:x wrong 2.05e-08 9.84e+06x (off=168 sum=2172.02/506.41/0.02)
    avg_pool2d/types[geometry:ceil-overhang-padding-channels_last] @25483445: grad:x wrong 2.21e-08 9.11e+06x (off=192 sum=2523.5/26.03/0.02)
    avg_pool2d/types[geometry:ceil-overhang-padding] @a74b96d2: grad:x wrong 2.21e-08 9.11e+06x (off=192 sum=2523.5/26.03/0.02)
    avg_pool2d/types[geometry:ceil-overhang] @7efbddcf: grad:x wrong 2.05e-08 9.84e+06x (off=168 sum=2172.02/506.41/0.02)
    avg_pool2d/types[geometry:kernel-fits-padding-only] @9f066d3e: grad:x wrong 1.53e-08 6.76e+06x (off=48 sum=635.04/-41.81/0.02)
    avg_pool2d/types[geometry:output-1] @0f52f214: grad:x wrong 8.53e-09 1.23e+07x (off=168 sum=2133.86/-711.67/0.03)
    avg_pool2d/types[geometry:padding-channels_last] @6b131689: grad:x wrong 2.05e-08 8.77e+06x (off=168 sum=2218.37/294.42/0.02)
    avg_pool2d/types[geometry:padding] @c9978b30: grad:x wrong 2.05e-08 8.77e+06x (off=168 sum=2218.37/294.42/0.02)
    avg_pool2d/types[geometry:stride-above-length-channels_last] @fc9aee71: grad:x wrong 1.33e-08 8.82e+06x (off=72 sum=932.2/-319.16/0.02)
    avg_pool2d/types[geometry:stride-above-length] @253798ab: grad:x wrong 1.33e-08 8.82e+06x (off=72 sum=932.2/-319.16/0.02)
    avg_pool2d/types[geometry:stride-leaves-rest] @4143f9a5: grad:x wrong 2.29e-08 9.02e+06x (off=168 sum=2193.98/139.75/0.02)
    avg_pool2d/types[geometry:wide-padding-channels_last] @d18cfd2c: grad:x wrong 3.55e-08 9.66e+06x (off=168 sum=2302.04/-309.84/0.02)
    avg_pool2d/types[geometry:wide-padding] @e8c60d91: grad:x wrong 3.55e-08 9.66e+06x (off=168 sum=2302.04/-309.84/0.02)
    avg_pool3d/types[float64] @9ef1c70f: grad:x imprecise 7.79e-10 2.22e+06x (off=630 sum=6443.52/-679.89/0.22)
- id: the-kernel-with-indices-gives-the
  reason: The kernel with indices gives the lowest float32, and the index -1, for a window of nothing but -inf.
  version: 3.3.1
  cases:
    adaptive_max_pool2d/indices[minus-inf] @77d5d556: y wrong inf 0.5x 72 misplaced (odd=72 at=82a2 sum=7305.93/-7342.35/0.02), indices wrong 33 (off=72 sum=907.8/-912.58/0.02)
    adaptive_max_pool2d/values[minus-inf] @bce872ef: y wrong inf 0.5x 6 misplaced (odd=6 at=67b0 sum=605.04/-576.68/0.02)
    max_pool2d/indices[minus-inf] @a65dd1cb: y wrong inf 0.5x 54 misplaced (odd=54 at=6cee sum=5442.56/-5475.61/0.02), indices wrong 33 (off=54 sum=676.49/-680.6/0.02)
    max_pool3d/indices[minus-inf] @ce0e937b: y wrong inf 0.5x 36 misplaced (odd=36 at=e88c sum=3603.78/-3629.64/0.02), indices wrong 75 (off=36 sum=448.5/-451.54/0.02)
- id: the-kernel-with-indices-skips-nan
  reason: The kernel with indices skips NaN.
  version: 3.3.1
  cases:
    adaptive_max_pool2d/indices[nan] @bd9942c8: y wrong inf 0.5x 72 misplaced (odd=72 at=82a2 sum=1017.24/1021.61/0.02), indices wrong 7 (off=72 sum=817.94/-67.89/0.02)
    adaptive_max_pool2d/values[nan] @5fcf7932: y wrong inf 0.5x 6 misplaced (odd=6 at=67b0 sum=85.31/81.31/0.02)
    max_pool2d/indices[nan] @7a8e3408: y wrong inf 0.5x 54 misplaced (odd=54 at=6cee sum=757.72/761.92/0.02), indices wrong 7 (off=54 sum=610.24/-39.42/0.02)
- id: the-maximum-forgets-a-nan-unless
  reason: The maximum forgets a NaN unless it is the last element of its window.
  version: 3.3.1
  cases:
    max_pool1d/inference[nan] @fc3c3ca8: y wrong inf 0.5x 8 misplaced (odd=8 at=2d95 sum=91.82/100.18/0.02)
    max_pool1d/values[nan] @08c59739: y wrong inf 0.5x 2 misplaced (odd=2 at=cc5b sum=20.29/18.79/0.02)
    max_pool2d/edge[float16,special:x=nan] @f66b35b1: y wrong inf 0.5x 2 misplaced (odd=2 at=27c5 sum=22.88/20.82/0.02)
    max_pool2d/edge[float32,special:x=nan-first] @8aa7c8da: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=15.09/12.34/0.02)
    max_pool2d/edge[float32,special:x=nan] @f33d6e59: y wrong inf 0.5x 2 misplaced (odd=2 at=27c5 sum=22.88/20.82/0.02)
    max_pool2d/edge[float64,special:x=nan-first] @1fc8915d: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=37.56/30.72/0.02)
    max_pool2d/edge[float64,special:x=nan] @0d7ca8e1: y wrong inf 0.5x 2 misplaced (odd=2 at=27c5 sum=59.29/53.78/0.02)
    max_pool2d/padded[float32,special:x=nan-first] @1d976e8c: y wrong inf 0.5x 4 misplaced (odd=4 at=44f2 sum=56.35/-55.32/0.02)
    max_pool2d/padded[float32,special:x=nan] @ce4e13da: y wrong inf 0.5x 8 misplaced (odd=8 at=5c8c sum=92.55/-101.51/0.02)
    max_pool2d/padded[float64,special:x=nan-first] @e46fd737: y wrong inf 0.5x 4 misplaced (odd=4 at=44f2 sum=144.01/-141.44/0.02)
    max_pool2d/padded[float64,special:x=nan] @e3f75bd0: y wrong inf 0.5x 8 misplaced (odd=8 at=5c8c sum=239.6/-262.28/0.02)
    max_pool3d/values[nan] @a9193a67: y wrong inf 0.5x 58 misplaced (odd=58 at=3653 sum=779.98/782.2/0.02)
- id: the-maximum-is-never-below-the
  reason: The maximum is never below the lowest float32, not for -inf and not in float64.
  version: 3.3.1
  cases:
    max_pool1d/inference[minus-inf] @114a4fda: y wrong inf 0.5x 24 misplaced (odd=24 at=ebde sum=2470.3/-2455.51/0.02)
    max_pool1d/values[minus-inf] @772f8a05: y wrong inf 0.5x 18 misplaced (odd=18 at=6bb5 sum=1789.59/-1804.44/0.02)
    max_pool2d/edge[float32,special:x=all-minus-inf] @724b3c82: y wrong inf 0.5x 54 misplaced (odd=54 at=6cee sum=5442.56/-5475.61/0.02)
    max_pool2d/edge[float64,magnitudes:x=huge] @456ac7db: y wrong 1.24e+159 (off=1 sum=32.1/40.4/0.02), grad:x wrong 1.17 2.4e+14x (off=1 sum=36.57/-20.88/0.02)
    max_pool2d/edge[float64,special:x=all-minus-inf] @eb83d088: y wrong inf 0.5x 54 misplaced (odd=54 at=6cee sum=6523.61/-6563.24/0.02)
    max_pool2d/padded[float32,special:x=all-minus-inf] @6c9ae20a: y wrong inf 0.5x 252 misplaced (odd=252 at=39e5 sum=25470.65/-25532.62/0.02)
    max_pool2d/padded[float64,special:x=all-minus-inf] @9f48592d: y wrong inf 0.5x 252 misplaced (odd=252 at=39e5 sum=30529.88/-30604.17/0.02)
    max_pool3d/values[minus-inf] @456b0ee4: y wrong inf 0.5x 72 misplaced (odd=72 at=82a2 sum=7305.93/-7342.35/0.02)
- id: the-second-derivative-of-a-vector
  reason: The second derivative of a vector times a batch of matrices raises a shape error, which also leaves gradient recording switched off.
  version: 3.3.1
  cases:
    matmul/ranks[vector-batch,derivatives:second] @13012f0d: grad2:a raised (error=80f586), grad2:b raised (error=80f586)
- id: the-sum-over-a-window-overflows
  reason: The sum over a window overflows before it is divided, so the mean of finite values near the largest is infinite.
  version: 3.3.1
  cases:
    adaptive_avg_pool2d/edge[float32,magnitudes:x=max] @98106295: y wrong inf 0.5x 72 misplaced (inf=72 at=3659)
    adaptive_avg_pool2d/edge[float64,magnitudes:x=max] @be54fe13: y wrong inf 0.5x 72 misplaced (inf=72 at=3659)
    adaptive_avg_pool2d/global[float32,magnitudes:x=max] @6f9ec8c0: y wrong inf 0.5x 6 misplaced (inf=6 at=7fc3)
    avg_pool2d/edge[float32,magnitudes:x=max] @bc0d4d9f: y wrong inf 0.5x 54 misplaced (inf=54 at=1bfa)
    avg_pool2d/edge[float64,magnitudes:x=max] @6e63d4d4: y wrong inf 0.5x 54 misplaced (inf=54 at=1bfa)
- id: the-window-is-summed-term-by
  reason: The window is summed term by term in float32, which stalls at 2**24, so the mean of 20 million elements of 0.75 is 0.84.
  version: 3.3.1
  cases:
    adaptive_avg_pool2d/global[float32,long:20000000] @9b1d61db: y wrong 0.0889 41.2x
- id: with-a-stride-above-1-a
  reason: With a stride above 1, a kernel that is slightly longer than the input gives one output from a partial window, where the documented formula for the output's length gives less than one.
  version: 3.3.1
  cases:
    avg_pool1d/edge[geometry:kernel-above-length-stride] @857d3784: y wrong (cause=accepted)
    avg_pool2d/edge[float32,degenerate:6-to-1] @c6c6951f: y wrong (cause=accepted)
    avg_pool2d/edge[float32,geometry:kernel-above-length-stride] @590f475c: y wrong (cause=accepted)
    avg_pool2d/types[geometry:kernel-above-length-stride] @59697a49: y wrong (cause=accepted)
    avg_pool2d/without-padding[geometry:kernel-above-length-stride] @9460a96a: y wrong (cause=accepted)
    avg_pool3d/edge[geometry:kernel-above-length-stride] @45206d87: y wrong (cause=accepted)
    conv1d/edge[float32,geometry:kernel-above-length-stride] @d4435000: y wrong (cause=accepted)
    conv2d/edge[float32,geometry:kernel-above-length-stride] @b31e8dd8: y wrong (cause=accepted)
    conv2d/plain[no-bias,geometry:kernel-above-length-stride] @2148cf0e: y wrong (cause=accepted)
    conv3d/edge[geometry:kernel-above-length-stride] @63b727c8: y wrong (cause=accepted)
    max_pool1d/edge[geometry:kernel-above-length-stride] @0b265803: y wrong (cause=accepted)
    max_pool2d/edge[float32,degenerate:6-to-1] @c6c6951f: y wrong (cause=accepted)
    max_pool2d/edge[float32,geometry:kernel-above-length-stride] @d45dea2e: y wrong (cause=accepted)
    max_pool2d/padded[float32,geometry:kernel-above-length-stride] @360b756d: y wrong (cause=accepted)
    max_pool2d/types[geometry:kernel-above-length-stride] @220151a9: y wrong (cause=accepted)
    max_pool3d/edge[geometry:kernel-above-length-stride] @c4e01439: y wrong (cause=accepted)
- id: with-no-input-channels-the-result
  reason: With no input channels, the result has no output channels either, where each should hold zeros.
  version: 3.3.1
  cases:
    conv2d/plain[no-bias,degenerate:5-to-0] @8a221e2b: y wrong (cause=shape dtype=float64 shape=2x0x4x5)
- id: with-padding-same-the-dilation-is
  reason: With padding "same", the dilation is silently ignored.
  version: 3.3.1
  cases:
    conv2d/same[dilation=2] @bdd50362: y wrong 17.7 7.71e+05x (off=336 sum=3645.51/3.96/0.04), grad:weight wrong 31.1 6.92e+05x (off=140 sum=1478.63/-241.7/0.03), grad:x wrong 20.1 7.72e+05x (off=420 sum=4604.14/-76.75/0.04)
    conv2d/same[dilation=3] @4bab5588: y wrong 28.3 1.07e+06x (off=336 sum=3721.15/-139.22/0.03), grad:weight wrong 30.6 5.7e+05x (off=160 sum=1714.29/-264.7/0.04), grad:x wrong 21.6 9.49e+05x (off=420 sum=4652.26/-68.96/0.03)
- id: without-align_corners-an-axis-resized-to
  reason: 'Without align_corners, an axis resized to one pixel takes the first pixel instead of the middle: [1, 2, 4, 8] gives 1, not 3.'
  version: 3.3.1
  cases:
    interpolate/bilinear[float32,attributes:size=1] @f54cdde8: y wrong 1.88 4.39e+05x (off=6 sum=65.74/-23.71/0.02), grad:x wrong 1.5 7.97e+36x (off=18 sum=203.82/-16.82/0.02)
    interpolate/bilinear[float32,geometry:to-1] @7d82d7d4: y wrong 2.38 4.51e+05x (off=36 sum=384.45/-137.3/0.02), grad:x wrong 1.98 1.05e+37x (off=36 sum=410.31/5.9/0.02)
marginal:
  interpolate/modes[bicubic-corners,geometry:down-channels_last] @6852150f: grad:x pass 1.98e-06 0.612x
  interpolate/modes[bicubic-corners,geometry:down] @038dc5ed: grad:x pass 1.98e-06 0.612x
  interpolate/modes[bicubic-corners,geometry:pixel-edge] @76825c5e: y pass 2.85e-06 0.55x
capabilities:
  adaptive_avg_pool1d:
    grad output: by=x float16 float32 float64 layout=channels_last output_size rank=3
    grad2: by=x float32 output_size rank=3
    lacks: be6a69
  adaptive_avg_pool2d:
    grad output: by=x empty float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed output_size rank=4
    grad2: by=x float32 float64 output_size rank=4
    lacks: be6a69
  adaptive_avg_pool3d:
    grad output: by=x float16 float32 float64 layout=channels_last output_size rank=5
    lacks: 496177 a55b28
  adaptive_max_pool2d:
    grad output: by=x float32 float64 layout=channels_last output_size rank=4 return_indices=True
    lacks: 141448 5aae26 663b6f
  attention:
    grad output: bool+float32 by=k by=q by=v empty enable_gqa=True float32 float64 forward_mode=true is_causal=True layout=channels_last layout=expanded layout=offset layout=strided layout=transposed mask rank=2 rank=3 rank=4 same_as=q scale
    lacks: b7a660 bc8c19 d8916a ff2e14
  avg_pool1d:
    grad output: by=x ceil_mode=True count_include_pad=False float16 float32 float64 kernel_size layout=channels_last padding rank=3 stride
    grad2: by=x float32 kernel_size rank=3
    lacks: be6a69
  avg_pool2d:
    grad output: by=x ceil_mode=True count_include_pad=False divisor_override empty float16 float32 float64 forward_mode=true kernel_size layout=channels_last layout=expanded layout=offset layout=strided layout=transposed padding rank=4 stride
    grad2: by=x count_include_pad=False float32 float64 forward_mode=true kernel_size padding rank=4 stride
    lacks: be6a69
  avg_pool3d:
    grad output: by=x ceil_mode=True count_include_pad=False divisor_override float16 float32 float64 kernel_size layout=channels_last padding rank=5 stride
    lacks: 496177 a55b28
  conv1d:
    grad output: bias by=bias by=weight by=x dilation empty float32 float64 groups layout=channels_last layout=expanded layout=offset layout=strided layout=transposed padding padding=same padding=valid rank=3 stride
    grad2: bias by=bias by=weight by=x float32 float64 padding rank=3
    lacks: d6e4e1 f15b9f
  conv2d:
    grad output: bias by=bias by=weight by=x dilation empty float32 float64 groups layout=channels_last layout=expanded layout=offset layout=strided layout=transposed padding padding=same padding=valid rank=4 stride
    grad2: bias by=bias by=weight by=x float32 float64 groups padding rank=4 stride
    lacks: c95dec d6e4e1 f15b9f
  conv3d:
    grad output: bias by=bias by=weight by=x dilation empty float32 float64 groups layout=channels_last layout=expanded layout=offset layout=strided layout=transposed padding padding=same padding=valid rank=5 stride
    grad2: bias by=bias by=weight by=x float32 float64 padding rank=5
    lacks: cdd5a0 ea6ade
  conv_transpose1d:
    grad output: bias by=bias by=weight by=x dilation float32 float64 groups layout=channels_last output_padding padding rank=3 stride
    lacks: 234bcc a704b8 e71610
  conv_transpose2d:
    grad output: bias by=bias by=weight by=x dilation empty float32 float64 groups layout=channels_last layout=expanded layout=offset layout=strided layout=transposed output_padding padding rank=4 stride
    lacks: 234bcc a704b8 e71610
  conv_transpose3d:
    grad output: bias by=bias by=weight by=x dilation float32 float64 groups layout=channels_last output_padding padding rank=5 stride
    lacks: 0248d7 425a7f 9d1fad
  embedding:
    grad output: bfloat16+int64 by=weight empty float16+int64 float32+int32 float32+int64 float64+int64 layout=expanded layout=offset layout=strided layout=transposed padding_idx rank=2 scale_grad_by_freq=True
    lacks: 1f19fb 463989
  grid_sample:
    grad output: align_corners=True by=grid by=x float32 float64 layout=channels_last layout=strided mode=nearest padding_mode=border padding_mode=reflection rank=4 rank=5
    lacks: 1dd5d1 3f949a 49fd86 e33e46
  gru:
    grad output: bias_hh bias_ih by=bias_hh by=bias_ih by=h0 by=weight_hh by=weight_ih by=x float32 float64 h0 layout=strided rank=3
    grad2: bias_hh bias_ih by=bias_hh by=bias_ih by=h0 by=weight_hh by=weight_ih by=x float32 h0 rank=3
    lacks: d8916a ff2e14
  interpolate:
    grad output: align_corners=True antialias=True bfloat16 by=x empty float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed mode=area mode=bicubic mode=bilinear mode=linear mode=trilinear rank=3 rank=4 rank=5 recompute_scale_factor=True scale_factor size
    lacks: 13eabe 5c0ce8 8300c3 8ef295 c719ec
  linear:
    grad output: bias by=bias by=weight by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 same_as=x
    grad2: bias by=bias by=weight by=x float32 float64 forward_mode=true rank=2 rank=3
    lacks: d8916a ff2e14
  lstm:
    grad output: bias_hh bias_ih by=bias_hh by=bias_ih by=c0 by=h0 by=weight_hh by=weight_ih by=x c0 float32 float64 h0 layout=strided rank=3
    grad2: bias_hh bias_ih by=bias_hh by=bias_ih by=c0 by=h0 by=weight_hh by=weight_ih by=x c0 float32 h0 rank=3
    lacks: d8916a ff2e14
  matmul:
    grad: by=a by=b empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3 rank=4 rank=5 same_as=a
    grad2: by=a by=b float32 float64 forward_mode=true rank=1 rank=2 rank=3
    lacks: 025f1f ba461e d8916a eebb64 ff2e14
    output: by=a by=b empty float32 float64 forward_mode=true int32 int64 into=a into=new layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3 rank=4 rank=5 same_as=a
  max_pool1d:
    grad output: by=x ceil_mode=True dilation float16 float32 float64 kernel_size layout=channels_last padding rank=3 return_indices=True stride
    grad2: by=x float32 kernel_size rank=3
    lacks: be6a69
  max_pool2d:
    grad output: by=x ceil_mode=True dilation empty float16 float32 float64 forward_mode=true kernel_size layout=channels_last layout=expanded layout=offset layout=strided layout=transposed padding rank=4 return_indices=True stride
    grad2: by=x float32 float64 forward_mode=true kernel_size padding rank=4 stride
    lacks: 5aae26 be6a69
  max_pool3d:
    grad output: by=x ceil_mode=True dilation float16 float32 float64 kernel_size layout=channels_last padding rank=5 return_indices=True stride
    lacks: 496177 a55b28
  pad:
    grad: by=x empty float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed mode=circular mode=reflect mode=replicate pad rank=2 rank=3 rank=4 rank=5 value
    grad2: by=x float32 float64 mode=circular mode=reflect mode=replicate pad rank=4 value
    lacks: 38111f 4510ba 53120b 5334f3 7398be
    output: by=x empty float32 float64 int32 int64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed mode=circular mode=reflect mode=replicate pad rank=2 rank=3 rank=4 rank=5 value
passed:
  adaptive_avg_pool1d/edge:
    grad2:x grad:x y: 395a51c6
    grad:x y: |
      18983ce7 573ee4c0
      5e97716f 631f04ac 7c5ed545 7cf220d8
      84bf0ac0
      895268ba 948f07b9 d445cbcd dc1c0a43
  adaptive_avg_pool1d/global:
    grad:x y: 300ea945 cf503882
    y: abedd789
  adaptive_avg_pool2d/compiled:
    grad:x y: 22ed8120
  adaptive_avg_pool2d/edge:
    grad2:x grad:x y: fb4bd96f
    grad2:x y: 9f6210e1
    grad:x: '98106295'
    grad:x y: |
      01a504b8
      072833cf 078c06ba 0895e52c 0cc2c4bc 1202bfdf 1b7d9186 1b8cf099 20869969 22ed8120
      2b4547fe 2db201b2 317a3cc9 37bbaf5e 389a4f9d 3caf929b 3e1b307c 49066a8c 4fa831a0
      5d97ecd7 63e019cc 648665fc 6613b820
      6fd9c278
      72ad2e27 72bfd345 7448a8b6 74c37858
      788f4797 79330f39 79443185 7c81d419 7d2947a4 7f0e6027 8018193d 87ee5363 88cf150a 89d39370
      89dc58dd 8ac93004 8bd72a7b 8e081e34 8e86c09b 9c003182 a26554db a591c468
      ac6a2bc8
      afeaeb6f b2371b81 b58d6cf2 b7ca1ce7 b91948f6 beaa3d39 bf7037a9 c1ee51f5 c2382738
      c52407f5 cc2929f2 cf9fb611 d43dddf9 d6d70c0c d7b801fc daf3f625 dbf582f1 de927358
      e14e0d5d e2a9d422 eceee989 ee13155e f495f6d0
      fe79954e
    y: |
      15fe9033 3bcf1a7a 464613e0
      4e324edb 5e0801e0
      62305540
      89836d61 90ad4a32 9b811633 b3690f36
  adaptive_avg_pool2d/global:
    grad:x: 6f9ec8c0 8a3ec5b5
    grad:x y: |
      06d50b5d 27a41bc4 3bca67c7 4cc424f0
      63e019cc 73c5e2c1 774aa62e 7f02eccb 86554e2e 8fcfd435 91da55ad 9e0b7776 a4529b4a bd64235f d84a9d7d dda38449 e7f9e6bb e8d1ac0d edc7ac31 f9943d56 ff1d0fbc
  adaptive_avg_pool3d/edge:
    grad:x y: |
      0c91baf7 0d006f74 2b3f9fac 34753dd2 460d72ba 571e8a57 5dd943e2 7bac2a2b 972735a4 b7d1238f cba83b0f e80435b8
  adaptive_avg_pool3d/global:
    grad:x y: 115725d7 f511759f
    y: 50ff85af
  adaptive_max_pool2d/edge:
    grad:x y: |
      072833cf 0895e52c 0cc2c4bc 22ed8120
      3caf929b 6613b820
      7d2947a4 8018193d 8ac93004 daf3f625 e14e0d5d fb4bd96f
  adaptive_max_pool2d/global:
    grad:x y: 63e019cc df701ea1
  adaptive_max_pool2d/indices:
    grad:x: bd9942c8
    grad:x indices y: 0637bbf8 749ee1f2
  adaptive_max_pool2d/values:
    grad:x: 5fcf7932
    grad:x y: 8fb7ef24
  attention/bias:
    grad:k grad:q grad:v y: 7f6ded23 c82db458 fd74b33b
  attention/causal:
    grad:k grad:q y: 7c2933b6
    grad:q: 2745675b
    grad:q y: 01948ca9 3810044e 7126fb43 96674168 9c6d5250 e7e283cf eb281476
    y: 7c466264 f4552210
  attention/causal-self:
    grad:k grad:q grad:v y: |
      135530f4 149e108c 21221c9a 36d36b86 585cb42b 6aaf37e6 72251d9b 72eb7976 7a744732 7e46c126 a036f825 c2872a46 c33a2ba3 c825fdea d0628bed d9bc1672 ed17d849
  attention/compiled:
    grad:q y: 01948ca9
  attention/edge:
    grad:k grad:q grad:v y: |
      02a75b82 0381d701 0a47d75d 0c7c8118
      0d7b4d77 11f0db5c 12435da5 1aefe6eb 1b399793 1f9388ab 20ba6b25 248cb5b2 2a9655f7 2ad7cff2 2d778dd0
      2e7c8f86 3442f48d 3559d43c 36dc35c3 3748e3cf 375ce4d8
      3a1b36f7 3d39f18b 3d9a2d51 42e04ae2 4548ba02 465fa29b 4cf54f5d 4d0126be 51c5adf9 542723cf 5b4042ff 5d09b6d9 5ec31783 5ff5d79f 64a60b23 68a89c54 6c8b10d8
      6d1b610d 6f78e4ec 6feab645 72303a03 74a420dc 78e60558
      7db84904 8301f307 861f4962 8a17ae56 8af44b95 8fc1b40d 942e67bf 99948b67 99daf8c8
      9a7e6d59 9a83a464 9ae8ef95 a06a03f6 a5b14931 a87f0ac2 aa1b6c5d b10af158
      b5f15ed0
      b741a298
      b77b2f8b b9681a43 ba8d1f4c bb2694bd bcd8409a bcf4dae1 bfdd1931 c0cf96b8
      c3284893 c4c9839b c7337595 c8b4dbe2 caa3bc49 cd427163 cf38318a d1424b55 d1f695ef d27cc7a9 dc94f5de dd6adb75 e3306456 e8db29c4 e90b8881 ede7ce5a f4ff1c83 f54b64d5 f5d97a7e fcff8c9e fe20dbfe
    grad:k y: 9fadf947
    grad:q grad:v y: 79bd7cb8
    grad:q y: |
      01948ca9 202a5bca 290c8b6c 3939fccc 56afb657 7df85c8b a230c2df cb477c7a e176a1af eb143791 f105051f f1f3d927 f23852a5
    grad:v y: 5803355e
    y: acfeeb7d
  attention/grouped-heads:
    grad:k grad:q grad:v y: 034d15bf
    grad:q y: 45eb8264
  attention/many-keys:
    grad:k grad:q grad:v y: 7e41efb8
  attention/mask:
    grad:k grad:q grad:v y: 50280714 ba9edeb6
    grad:q y: 5c99c7ef 64dfc301
  attention/mismatched:
    call: 47bfeaac e0a5c716 e61c6418
  attention/scale:
    grad:k grad:q grad:v y: 2ef0c111 9ce4373e ab03e7e5 f695bd7d
  attention/shapes:
    grad:k grad:q grad:v y: 98c50ddf 9eedc2f5 a582c37f fd3dde0f
  attention/torch-141128:
    grad:k grad:q grad:v y: 3a633cc6
  avg_pool1d/edge:
    call: 161315a9 4e57a3fc ef4d607d efaf119f
    grad2:x grad:x y: 3d3b1007
    grad:x y: |
      1f9d4965 2157465d 23552309 25edfb5d 3a70a72b 439a7061 478aa84f 512385e8
      781e0cf2 795f02ba a1c92e8e a497bde9 a52cb02f b8914047 baf17ac9 bc7657a1 be2f2436 ca9b656c cc4f06b9 ce786533 f64cdfac
  avg_pool1d/types:
    grad:x y: 2b047eef
    y: 96feebb2
  avg_pool1d/without-padding:
    grad:x y: 601a22c7
  avg_pool2d/compiled:
    grad:x y: 8a5f8b04
  avg_pool2d/divisor:
    grad:x y: 26ac1c4b 60d7127d
  avg_pool2d/edge:
    call: |
      11debf3e 1f358c27 2ac06e65 2bfdf795 2d841e0b 31b5a68c 7dcfd29c cde17fa4 f99652b2
    grad2:x grad:x y: 1d01f628 2a48dc3f 615cdd60 e98972df
    grad2:x y: 1508c6f6 42840e22 8fa45695
    grad:x: bc0d4d9f
    grad:x y: |
      05563a0a 0b298b52 0b5bfff7 0e50a975 0fa8869d 121f655a 1730a2ad 1b088f6c 1e1f585b 20ab48d3 23a14693 26d3bf01 293807c0
      2d3e88cc 2ec95ab9 3433f1a0
      388e5eb3 3a51fd93 405af204 4195cd13 429a1be5 45732093 463e5faa 4684045b 4ac4ddcb 4da59481 5b3cc43e 5b745864 5c9d660b 5cb3cd4e 5e5ed93a 61cf6ff1 620332d8
      621c57c3 67e6eff7 681cce9a 6caf6921 6f7b4b61 709ae42b 724b3c82 75633535 75bf8484 795e624e 7b431d0e 7b576df5 7bf02ada 7cf5583f 7d28d469 7e325205 7e5b1300
      7eb09053 7ee95c91 7fe5b47b 8a5f8b04 8aa7c8da 8b85188f 8f840af6 9bf0237b 9d5e4cff 9f7647bd a338fb40
      a38609ad a803e7a7 a9a6a1ef b54fce5b b5d7e510
      bd60ade2 bef4d1b1 bf43ef49 c0119132 c03c6f98
      ccb3ed1b d06914f2 d1edd52a d32c9ab8
      d510a146 d7912bc5 db6d063f dbe7e298
      e3cb8930
      e590af74 eb2721a1 eb83d088
      eee8c4dc ef5c123d f1390bd8
      f33d6e59 f66b35b1 f7c9e523 f8a41a13 f8f1efea fadc193e faf28ba3 fb68abc0
      fc0bcb3b
    y: |
      0043774f 03abb470
      0d7ca8e1 1fc8915d 456ac7db 5fbe2694 90161126 9cf79b8c 9fa78390
      a08bb026 a40f429a a6f99ea5 a88a0357 afbc651f b6e7aa0e be0f310b d0324ad2 d56fe2de
  avg_pool2d/large-window:
    grad:x y: c480e15e d3f2ef86
  avg_pool2d/torch-198119:
    grad:x y: 18c7db8b
  avg_pool2d/types:
    call: 433b4714 a08d245a e6653cb6 f47bd17a
    grad:x y: 05c866a5 0e361cb7 2562b213 5a858a78 7b7e18af 89fce853 b6a9314b fb0a1b4d
    y: |
      0f52f214 253798ab 25483445 4143f9a5 63998c1c 6b131689 7efbddcf 9f066d3e a74b96d2 c9978b30
      d18cfd2c e8c60d91 fc9aee71
  avg_pool2d/without-padding:
    call: 1cfcb46b 775283fb 9bc218e6 a284c43b
    grad2:x grad:x y: eb629799
    grad:x y: |
      06bc7096 245cf735 34b9b74d 3919780f 5db7f3ce 6b7082a4 87864218
      92c03dd2 948496bb 988cd80d 9f51908a a4f9e897 b57f8210
      b6da8051 bd2f78ac c3141ef6 cb9ed2cb dcdda23d e68eb924 f13dd021 f425f12d
  avg_pool3d/divisor:
    grad:x y: 34dd1079
  avg_pool3d/edge:
    call: 5f77b987 6afd867e c19713db f5124e93
    grad:x y: |
      0036692a 109d17d6 141defa3 36caef5d 3f1c51d4 4435b771 4b177ff7 53d67865 56d75c60
      5ef680e0
      61f14e46 788ad3c0
      7fa59df5 81915277 84c95b9e a1aecd57 af338335 ba1ea221 bb78d50c be32d2de d0d9fa9d fbaec908
  avg_pool3d/types:
    grad:x y: 2dd35ce4
    y: 9ef1c70f
  avg_pool3d/without-padding:
    grad:x y: ae649211
  conv1d/compiled:
    grad:bias grad:weight grad:x y: a5c47675
  conv1d/edge:
    call: |
      31265d9a 38a37704 47e1d13a 546063fd 707b0713 78bf4d91 9e16ee77 af1f9011 c7816785 e1edbc97 ec915500
      ecbd8b75 fb4a32a7
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: a244bce7 f9373cee
    grad:bias grad:weight grad:x y: |
      000640a1 05583978
      07acc5d7 1195ef52 119e6322 16f80900
      223904ea 24f8bd00
      29236d27 2a5a4ef4 2ca4a3fa 2e6bb640
      31d26118
      32cc6976 341ed570
      34b869f5 39fad221 3aa3fba3 3ab7cb8f 3d7f3a85 3e9df8f1 3ec4492a 41425c60
      484a5ac2 48a483f7 497a7868
      575eabd2 5a686fd0
      5aefb3c5 5da7d622 5f338ed3 604a3d95 6290927e 64868f34 6641f1cf 67d17566 6adbf1f2 73283f7f 759e1486 769b63af 7fba3757 8131a8e9 83c6ea53 83ef65db 85584204 8589e791 8663bb5a 86b3bbf3 8add9f97 8d20272f 8e6e183a 8e72b51e 909294d4 915cee41 9e7fa535 a2982e92 a4825622 a4a079a7 a515895e a8b05a3d ace824c9 ae829500
      b0f6b705 b1ca4500
      b43ef828
      b45b0dec b48b8a83 b7534325 b7b9bf12 b7c5b836 b8a41e8e bd94a208
      c05d6d0e c180dbec c2201417 c234459f c3d4527a c52a2139 c5e8ffe7 cc6eb1e4 cf67144b d6f1a6ce dce94dc2 de93f642 e3adccb7 ea330d25 ee4a2742 f1fbc2b1 f36421fb f9783426 fd4fd464 fdf08bfe ff004a67 fffd65f5
    grad:bias y: bfbee66b
    grad:weight grad:x y: 4b55bf36 56d37406
    grad:weight y: bc74a823
    grad:x y: 70dc3981
  conv1d/grouped:
    grad:bias grad:weight grad:x y: db907696
  conv2d/blocked:
    grad:bias grad:weight grad:x y: 16878376 1f4518f6 53b05d54 c008cd6f
  conv2d/compiled:
    grad:bias grad:weight grad:x y: af062c64
  conv2d/edge:
    call: |
      01ff2523 1715f42c 2d26eeac 47a86722 4c7d32d0
      56dd5114 a3839348
      a4063749 a772d295 b5825829 d2b5a766 e5c9d490
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 2796c909 2f9318a3 316a5198 6469fed3 abb8203f c4c9a7f8
    grad:bias grad:weight grad:x y: |
      01ba5159 05bd8c12 092551b1 0ede019d 0ee6500e 12b5f7bc 151d00a2 15d6e1ab 1892152e 19cc5447 19f87019 1b121f53 1be6577a 1c89f958
      21d278b0
      245a0696 27da3a28
      2aa140ff 2bd8c22a 39327f0b 396e9817 400e64a1 422fc228
      439e1341 47f2b68e 493d0d4c 4e7b9870
      4ee468c6 4feab6ce 533fd005 55be0461 58cbaa05 5abe9ebb 5b3161eb 5d62bb27 5eef7781 5f9ab72e 602ff1bb 61b5d4e8
      61ed6e70
      6434c1b9 64aa2694 67f71f8a 681fb5b0
      6cdf24c1 6de1c210
      77db7fa1 7d98b85d 82244626 8302878f 84fe4421 85db62a0
      862cdab9 8a183c60
      8dea9ea8
      92486e72 92db1699 974f29fc 9a677c13 9bd9da4f 9e5596f3 9e81287d a16efd6d a20f273d a4a8a952 a5447fbb a5bc8ce3 a60d195b a948e209 a99d68c9 a9fd23b5 af738b4a b5a378be b74bf7fd b793fede bbb1ab9f bda212f6 bf96fe2b bfe3d20e c2158a46 c23af753 c2a20d40
      c5107c85 c550e43f c59dfc08
      c79d880e c894ddb1 cccffd43 cda69a91 cf37070f d24594db d32ba11d d8b5f94b dadf8010
      db5b4de0
      dd21d400
      dd7f3169 e1b8b91f e467be2b e4af627c ea82d367 edbab5d2 f6f201cb f988e706 fd610c11
    grad:bias y: b8128032
    grad:weight grad:x y: 40362fdb d915e1e6
    grad:weight y: a38d1a66
    grad:x y: 86104c54
  conv2d/grouped:
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 3ccc8dfd e5f15873
    grad:bias grad:weight grad:x y: |
      003ebd37 08218fa8
      0a9f66c3 22454bc2 3043bd40
      3ab04180
      448f8a2a 54d66003 55679210
      636df366 65eef5cd 6a118982 6ca607dc 6f88112c 7017aa49 70f15b16 72a06367 72c6e5f5 7f0785fc 97dd1a84 9bbe8d24 a11dbd23 a69c5485 aac98e58
      b6799181 b743bd58
      c13cd222 c3404cf2 c9a880ea cb50877c d4632af5 d94e3349 e90c6164 e9746193 ef9c00bc f46b34b4 f545f0ab f8ce4fd2 f8d3db0b faa7a5cc
    grad:bias y: 30d08453 5bd4f834 b5479f80
    grad:weight y: 2c84d5b9 b1d3cc97 dbf14335
    grad:x y: 3394a3d0 5f964695 ff8ea85d
  conv2d/invalid:
    call: 13089d57 3f5a5325
  conv2d/plain:
    call: 0667e4d9 80b87912 84ca599d 97a59659 a6cc9ded ae1aa809 b6921376 e1a995f0
    grad:weight grad:x y: |
      07a8de69 11655cc5 20e9c463 2415b886 24c57376 269acc96 4415e5af 4ef0454a 5305f44d 6109cecf 704f17df 78770ebc 793f0b23 9cc24f4d 9d387386 af7a7cce b74923b8
      bbc5d818
      c4c7836a d72cb0f1 de723c52 e9cf1e7f f4f2b0ea f546fd19 f6a44bad fa2c061a fac9a090
      fbec6dd3
  conv2d/same:
    grad:bias: 4bab5588 bdd50362
    grad:bias grad:weight grad:x y: 2e116063
  conv3d/attributes:
    call: |
      15798229 22e01522 29af3930
      729a6208
      8096eddc 8cdb349c a553b9b4 c448626c d955289b
    grad:bias grad:weight grad:x y: 5cdcf209 9d597c46 a2ed012e c30e9466 fadf125f
  conv3d/compiled:
    grad:bias grad:weight grad:x y: ed4a07fd
  conv3d/edge:
    call: 0079626c 5c9cd60f a78fe026 c408ee6b
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 2dfe7d25
    grad:bias grad:weight grad:x y: |
      021baf43 02a285e5 050836b1 09e458ee 0cd66ae2 0d38bf08
      18d71b67 1e19831f 2f344226 330ae20f 33a8300d 3ef9a047 3f918674 40cad510
      495aad7f 4b5fb6a9 55240510
      554099f9 5bed99c4 5d939789 5f307b64 6074bca2 60b1b284 61b603a0
      62e7b6c4 6be94a84 6e7d271b 6e97dc09 6ed43480
      73360bb5 7f9a5136 7fe26070
      86603115 8e73aaf9 97ca4ac0
      9cb72c8f a39ac66a a4ab5201 b0e1828b b1d5c944 b338d5e5 b697e056 b8da5f33 bd0f583e bd90edf5 bf6e6eb2 c4823c0c dcd11443 e23962f0
      ed668442 f1f1d89c f2847d4a f4821e7f f83fc51c fccb113c fd6edcc4
    grad:bias y: 4a45a25b
    grad:weight grad:x y: 52a78fa7 97c12818
    grad:weight y: 12abe3f9
    grad:x y: 347591a7
  conv3d/grouped:
    grad:bias grad:weight grad:x y: 8c38be71
  conv3d/types:
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: d26925fd
    grad:bias grad:weight grad:x y: 10858c11 6c24dc4a ffd4eeeb
  conv_transpose1d/edge:
    call: 6766f3a2 92cbe9bf cc1f541c
    grad:bias grad:weight grad:x y: |
      05465d89 056af7ed 0c4ad8a0
      1499dd9b 14daa071 184114dd 1a7d36dc 1c77bb28
      27a88331 3352b752 33c3fa76 5960a3aa 6b15f382 79a1af31 8ab7bf16 8e6c8896 987f7e02 9bef0c8a be473e8b c17bfad2 ca35ae3c ce03830d e4c23164 f9137ba8
      fc60d08e
    grad:bias y: 393a6081
    grad:weight grad:x y: 015ab708 329f896b 95a78710 9a27c986 a4c2de12 bc749665 c223e43c e664a0a5
    grad:weight y: 5568a882
    grad:x y: 6d3fec77
  conv_transpose1d/grouped:
    grad:weight grad:x y: 6181cbfc
  conv_transpose1d/types:
    grad:bias grad:weight grad:x y: 09a23054 c8a7646e
  conv_transpose2d/compiled:
    grad:bias grad:weight grad:x y: 0b076460
  conv_transpose2d/edge:
    call: |
      0ff8684f 22b971f8
      2e839865 5f36f6f0
      872b9620
      9caa42cf ad77a7d0
      b77e3794 b9c855ef cb2fb3e4 d8efad9c dbdefb97 ecd2da4b
    grad:bias grad:weight grad:x y: |
      029af2eb 04cb8092 04fa172e 07718ea2 08292770
      0b1f8ac1 0c1b3e1b 0e02aed2 0fe3673f 11d55d28
      1284c683 144c1f26 160fbae6 196fed01 1c5f8d1e 1e3a57fa 1ebb1aa4 1ebde36b 1f65395b 1f9ccbdd 2118c4c4 2154a8e3 251ffd53 26e40f48
      2a7ae0b1 2a828755 2b9202fe 2e5653e5 311ffe86 332c8867 382f37c8
      3c114a5e 3c67c014 3de38d84 3e44f34d 3f9769d0
      3fd8c404 41bcb5d3 448be5ce 46091e10
      479c8bc3 486c230b 4ba41779 4c290e0c 4e83c49c 4f380b52 51f3153b 52454caf 56a57ec9 5ad68e17 5af9c247 61dca61c 6e2bc459 78f8ff25 7ced9c76 7fe9642f 7ff02d3f 8275cc9e 84c7ce0c 8667f4be 8a586948
      8c86c4f6 8d26c657 8eedfdd9 94ed4c31 a3ebcacf a42db7cb a46b4fa0
      a5c87aeb a771ffbf b00b6132 b62ae925 b76bfb1a bb870065 bc26fa43 bd761f88
      bed20852 bf9a0e95 c1dfdfe3 c2d7c632 c6c2af1a c7537975 c7648f10
      ccaa4b8c d069915b d1005057 d22a006a d2aac3bc d36603f3 d9b061d5 dc8b248c e58f754f e79c7fac e7cb31ad eaa85f85 eabf1c3e ec1ee18a ec3b9ca6 f1298254 f16bc769 f28dc026 f58763c6 fa858445 fe3e7317
    grad:bias y: ac7054cb
    grad:weight grad:x y: 02daa8ac 094c18eb 719943bd 78d046f6 8cdaf9ab 966e5763 ca6dd90d f305a7dd
    grad:weight y: 4b67f02c
    grad:x y: 3042d012
  conv_transpose2d/grouped:
    grad:bias grad:weight grad:x y: |
      06f581fe 08218fa8
      0a9f66c3 15119cda 1a4a0c8b 250fdccb 2d96e8ad 3ab04180
      6a118982 6ca607dc 6cc10112 6f88112c 74534006 7f85ea7a aac98e58
      b3f6efbe b6799181 b743bd58
      b84482d0
      bb08fd6c c0c6dbf5 c99cdd8a e90c6164 f545f0ab
  conv_transpose2d/invalid:
    call: 13089d57 3f5a5325
  conv_transpose2d/mxnet-11203:
    grad:weight grad:x y: 7128872a
  conv_transpose2d/plain:
    call: 41cbbd69 a5e9cd12 a765a12e
    grad:weight grad:x y: |
      073ebd02 0c6bda59 1050d776 175eab62 30399145 375d0e22 384480d5 39eececa 49be4142 58eb0c4c 5b93163d 60a184bd 644afcc8
      6f1dc950
      71ad1df4 973d0559 9d5843a9 a2ae164d a382f5a0
      a5009e6a a59eb126 adc5bb93 b018d89f b388fd18
      ce58c8d0
      d0558acb d9787330
      e557fffb e77685bb fad437bc fe0a9c30
      fe3ac9f7
  conv_transpose3d/edge:
    call: 0a09fe93 461e3cd1 4e1699c3
    grad:bias grad:weight grad:x y: |
      0aa9e525 190459c3 33c46b19 3b402d69 4d371a32 56e791d8
      5f43c1c0
      6efffe7c 7dc057a1 85b4f1fb 8d3d10b4 92dc3f2b a87c77bc b414c85e bf84b2dd ccdbcafb cd1cd52c d4034e7f db4e0404 db5be53c dd779572 e6e825d5 eba831e2 ed73deb2 edf9b05e
    grad:bias y: 1dc6e2c7
    grad:weight grad:x y: 6b11840a 7398f0f5 a2d0dbba bafc56cd c3323d02 db34d5b5 e58fac90 e84d691b
    grad:weight y: 8d9f400e
    grad:x y: 8812e294
  conv_transpose3d/grouped:
    grad:weight grad:x y: 09774494
  conv_transpose3d/types:
    grad:bias grad:weight grad:x y: 1e29059f
  embedding/compiled:
    grad:weight y: 25e71ea0
  embedding/edge:
    call: 5534f5d1 90b7973b 9989c833 bd86cbf2
    grad:weight y: |
      00605d0e 01187eab 0501f8b9 06379f29 063d8512 088f1014 0a155e78
      0a25d41a 113b57ce 1be68a7c 22e8ab59 240c7e28
      25e71ea0
      2e067009 2e3799d4 30479f09 31e707cc 33d3973a 3416af89 3809e224 39064056 39ca5514 3cdd187b 3e4654df 3e5b9606 3f43237c 4075aa7a 428b9606 44112725 45cffd67 476e9707 493b33b8
      5259eb0a 57a57630
      5aa06b69 5eeb6cb4 5f57a964 601f6438
      6169c1e8
      62a78922 62f70f5b 63fa0284 6aa76941 6ac2f2ce 6bec7b87 70973e68
      71fab77f 7346d730
      76c0a739 7ce94abe 84f7f257 86c37924 87f3ff6b 8a2b53a0
      91612cfc 960b151a 9b68b906 9c947e1b 9d1d8358
      9d7974d0
      9e46410b b2724abc b361e582 b56c11c7 bda1891e c2dd0b53 c3c3865c c9f38437 cd697cb7 cfa63684 d483c2cf d7b7277b d8498226 da6a552b dcd3c839 e367f91e e7973eda ea4bad4c ed43647d efca5bf3 f942ff23 fbbfa233 ff8f1fb8
  embedding/far-rows:
    grad:weight y: 31652965 d432031f
  embedding/frequent:
    grad:weight y: 1d4ca760
    y: 245d90da e9629d7b
  embedding/indices:
    grad:weight y: 101eeebe 99c8c7c9 a6fac7fb d4b780c4
  embedding/out-of-range:
    call: 4b54dce6 74e2e091 7fbda229
  grid_sample/far:
    y: 00624ef2 ef79d237
  grid_sample/halves:
    grad:grid grad:x y: 16caa621
  grid_sample/layout:
    grad:grid grad:x y: 18442220 dcf85bd8
  grid_sample/modes:
    grad:grid grad:x y: |
      177d27c0
      1f206e16 2000be18
      2e567ead 464574e6 5314dd75 823972e0
      a9b73ea3 ab5fbbaf d302c68b d5dcfdda fa7ad90a
  grid_sample/one-pixel:
    grad:grid grad:x y: 150d9c9c 98760b5e f114b555
  grid_sample/second:
    grad:grid grad:x y: 8821c7f1
  grid_sample/types:
    grad:grid grad:x y: 9a321b26
  grid_sample/volume:
    grad:grid grad:x y: 226863c9 363b0051 a71b189a e4b135e2 e8b02c9d ee19a419
  gru/sequences:
    ? grad2:bias_hh grad2:bias_ih grad2:h0 grad2:weight_hh grad2:weight_ih grad2:x grad:bias_hh grad:bias_ih grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y
    : a6ea0a4d
    grad:bias_hh grad:bias_ih grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y: 0c1d6849 811afd8d ac577dc8
    h_n y: 1d4dfcb7 a3493abf d14440f7
  gru/types:
    grad:bias_hh grad:bias_ih grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y: 72e45417 f38d8b39
  interpolate/bicubic:
    call: 1138d5f1
    grad:x y: |
      163e4233 25bdabba 2916b4d5 3027550b 375a5fb1 40050214 40c78458
      43ceb9a7 4c19b84e 4cba7105 4d4bf3d1 5843a46d 5a5f7874 6316d9f4 65a9d8dd 66d81f76 6f032334 7f378666 7f92b05d 87cce90d 8c5e9806 91a24eee 94609633 9812063e 9e53adb5 b177676f b1c309a3 ba63985c bc6d006a c4e1c43c c82e6c71 cc3db15f d975d318
  interpolate/bilinear:
    call: |
      10315705 1cee2ed7 32aad9bf 36ca7778
      48783145 4aa762db 562e5da4 74511f48
      b92af606 cce418b3 d8382909
    grad:x y: |
      03aad24b 09264f79 0af7d16f 0f1a65ae 10b22306 12a7e700
      1d4dc719 25123295 252f6566 29d86c90
      2abdc2d3 2bdbcd5f 2cce18b9 2def7a8a 2e98ea38
      30c8740e 33e7bb3e 3c1997ec 40cca77b 41d9347c 43343bbf 468f5d88
      471e1362 4a4ff97c 5123fc32 52fd552e 576fb7d4 59db17e6 5a2c8239 613adf96 631b1056 63e88786 6d217e6c 6fc7011b 6fe20271 70096d6a 710aecca 710ce601 75281d21 75995ece 78827400
      7f61fd34 8037540b 85831364 868d5d4d 89b62bb6 8d441fb8
      95b60bb1 96e94f6e 97e0bb8b 985526b9 98aaa041 9cf53de5 9cfadaec 9f85e60f a17ecee6 a2619bff a6768857 a6a9b0fa a79600d8
      a9dd23fd ad68af71 ae510269 b1c309a3 b563c08e b8e31522 ba0bc40a ba1706c2 ba718cf6 c4a229c3 c910a700
      c9b1b414 cc57a837 cd5aa338
      cd92339b cf5d085d d1e98900
      d5c1f89c d775edbd da899684 de17a92d e8818d1e e8d202a6 e96293ea ed9bb446 f30b0f51 f74cee1b f8aad7c9 f9ea8b0f fae01c5d
    y: 754ca044 a793e806
  interpolate/compiled:
    grad:x y: 710aecca
  interpolate/modes:
    call: 00f1ad68 3a55350c 97fd4e26 c10ed35f
    grad:x y: |
      021a6d3c 038dc5ed 04031c78
      0c2bbe89 11069b75 11830440
      205a306e 2b7748ca 332d6dcd 345827da 39fe085d 3d49648e 3daa410c 3e8f94aa 4369b6c7 439ec4f3 46eee263 48263f4f 4b6bca14 4cba4124 53ec41ce 544c9463 5e54c2b8
      5ead6af5 60fd4001 63295371 6734032f 680addc4 6852150f 69cf99ea 6bd2bae0
      6f3ecb7d 6fba3a26 7132f6a5 76825c5e 77c0360f 77ed6252 789bd21e 798cc765 7e39402f 7f7d5e20
      83b14102 88c20e1e 89925746 8c95e047 9925007e 99b11c1f 9b52a0ab 9c64d144 9f69bdfc a3d2c311 a4c6e144 b3c53d4b b670e0c0
      b797b2b7 b7c6da4d bbde6cd1 bcac1667 bda268a7 bdb13bee c51bc7ef c6cd1b8e cb10377b d3649401 d5b51cbb d6d60b30
      e0ad7536 e1255582 e36100b0
      e41946ff e5fbe904 eb677984 ededb63d f3641a41 f67b7cce f93b585e fbe45d58
  interpolate/nearest:
    call: |
      06ee1617 0df76aa0
      176bb997 24cc375d 2adf001f 380b3098
      423a66fb 4cf83f1a 82ae0c7f 93b15c29 95a0a11d aba7a062 b4892df0
      dcce69a2
    grad:x y: |
      016d1a0c 09b22aa8
      0c9734b8
      1fd9be75 25e2b6d8
      3952044e 39a31014 3c6049b5 4ab7e270
      4e18b426 5364a0ef 65a4816f 65ff4863 67490d8e 6c6107d9 72979422 75b8f430
      76c0dc45 8d441fb8
      8e5407e7 90e67df9 977f4b11 9868c691 9a61073f 9e7a8d46 a0fa362d a6d11b23 a9f13391 ae3ce3cf affd9e1e b2caefb2 b4a9bcce b71e2057 b7678367 ba334498
      baa40fe6 bc6d006a c25d93d8
      d6041e96 d92c91c2 d9b4a0c3 d9c22bc8
      dd17d05d dd384c81 de45c2f3 dee9c2d5 def5d5da f538bf41 fcb4fac5
  interpolate/nearest-special:
    grad:x y: |
      16785524 2d4b461b 45af0d6a 48bf7690
      4b1e0d45 5f42de08
      7e93e072 95c48659 affd9e1e f4d70818
      f812ce70
  interpolate/ranks:
    call: 55fe2ccc b797def5 c9adfea2
    grad:x y: |
      031469aa 08d83ebc 0aff27c0
      131a119e 14a38415 1677f72c 187375a1 19246e5c 1ad26685 1ff0a152 2072a1fe 21239078
      2446a52e 39a5cd07 3aad5c30
      45cd605b 4d02b8aa 5441ef1b 5a9b0e88
      5eb99df5 5facc7ef 632a77cd 64f4065b 695b0ef8
      69f3ec8e 7370de05 7ea72bee 80cd499f 83651949 860518dc 8c496fa7 8fb4dbe0
      91f06dca 9acaa39b 9d2f8e88
      a1942c18
      a4e579a5 a632adea bb713fc3 ccaee2a1 cd399be7 cf240e4a d3ff2efe d662eefb ddd84667 e3f6030e e64a00ea eeab7c0e fd356e18
    y: 7a1a42c1
  interpolate/types:
    grad:x y: 12b864e1 4afcb019 7c97404c bd3d62e7 bfd51b6a c4017d3c f6c88171
  interpolate/wide:
    grad:x y: 0f5fe909 7c87fd3c 9c9fd198 ac65ba35 b2b4f153 c761ee1a
  linear/compiled:
    grad:bias grad:weight grad:x y: 96e16b13
  linear/edge:
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 109cf7a7 1d6acb36 26de165f 3f9de653 8f2d5292 9368610c b058b94a
    grad:bias grad:weight grad:x y: |
      010a7946 035e2dec 038a3da8
      05b0edad 07144f8e 0a024afb 0b260f05 113f870f 16b12142 19769756 19c23557 19dc349e 1ed3b209 1f37aca9 1f6febf7 2343ae1a 23ed6b0d 250d5a1c 27c6e3ac 282fc297 299fa7e3 30857963 3247b0d0
      3842b2fc 39d91e63 3eef4c8e 42f70c45 49933d35 4af34b33 4cf1cf32 4f593bb2 5095381a 52ca6718
      557fe9ff 5c6a7b5c 5d2ac85b 5d67ef78
      5f434b87 65378a0a 6585b845 6a876458
      6d71aca3 74155464 75ba57dd 77ed36de 7d77ae42 806edd26 8811cef6 889ad802 8d3f3660
      8e2fa641 94bc956a 95810ea3 96e16b13 9af157e2 9d0bfee7 a2420bb1 a29cd41b a6571cc2 a6c668c2 b227ced6 b48529e1 b8782d9b b9b71237 bc7cd5b7 bd98e0c5 bde08174 c1b541c8
      ca192116 cc9e585c d24fa79e d2eea409 d40f4545 d4d63f75 d6530d00
      d9a73f14 dd1a76b4 efb3ee41 fd262271 fdacf89e fdbc4023 fdd26ca1
    grad:bias grad:x y: ccc022c6
    grad:bias y: e6e6a7d0
    grad:weight y: 2e2a655f
    grad:x y: 408c1950
    y: 2481c402
  linear/invalid:
    call: 1552060b 179d08d7
  linear/ranks:
    grad2:bias grad2:weight grad2:x grad:bias grad:weight grad:x y: 3b7ea5ce 413fe273
    grad2:weight grad2:x grad:weight grad:x y: 06627852
    grad:bias grad:weight grad:x y: |
      0b7b11fc 10878c2e 1f819f9b 1ffd4901 360ab685 3ea72522 565eaeb2 64742b56 7906566e b729a715 b86fbcd4 bac2e43a bc0b8aa9 bdeb1631 d01fcaa6 d3e9c81e eac161b9 f10c0cf6 f6d7fe80
      f94b6d14
    grad:bias y: b5181aff bccd8d7e
    grad:weight grad:x y: |
      289c0ab9 3028b570
      319e87f3 54fef60d 5c699129 7c06badb a9dbd19a ad6569ac f988546e
    grad:weight y: 07e73e6e 50e6a573 aa389778
    grad:x y: 5d869984 97fb20d7 ac7b48c6
  lstm/sequences:
    ? c_n grad2:bias_hh grad2:bias_ih grad2:c0 grad2:h0 grad2:weight_hh grad2:weight_ih grad2:x grad:bias_hh grad:bias_ih grad:c0 grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y
    : 7a87fc3c
    c_n grad:bias_hh grad:bias_ih grad:c0 grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y: 715185aa d8d6c94a
    c_n grad:bias_hh grad:bias_ih grad:c0 grad:h0 grad:weight_hh grad:x h_n y: 5c9d4fe9
    c_n h_n y: 66a11518 9bbee0a3 d2cccbca
  lstm/types:
    c_n grad:bias_hh grad:bias_ih grad:c0 grad:h0 grad:weight_hh grad:weight_ih grad:x h_n y: 40ab9124 8eccd306
  matmul/batch:
    grad2:a grad2:b grad:a grad:b y: 84b75f12
    grad:a grad:b y: |
      08cc56a1 0f4a125c 1e370fd7 1f1f578f 2012fd46 21ea7afe 2b4d11ea 3d79bab8
      48470b0b 4c4d44c0
      5a5205db 6d7787a4 7447ae0a 78d45eb1 7a9217a1 8538a87b 888591d8
      96b7b609 96ebf165 98f3166a 9e46207c 9e7d19b0
      a00d3c56 a52a6c5d afafcffa b4d51050
      b7ce133c bc201ea9 c2cbc972 e8e15023 f51d09c7 fea2dfbb
    grad:a y: e065b0bb
    grad:b y: 68710b3b
  matmul/blocked:
    grad:a grad:b y: 190d4a5d b618b0e6
  matmul/compiled:
    grad:a grad:b y: e35166ea
  matmul/edge:
    grad2:a grad2:b grad:a grad:b y: 63bfe449 6d89c99e 9b6c37a7 9cb726ac bd3c56e8 bf7b4660 d5bfef4a
    grad:a grad:b y: |
      0120f851 09c0104f 0e032711 157a9e84 162f96b9 177a9c3c 1a44950d 20532ad6 238d1a1e 28e5a2a7 2aa26cb8
      2cd7456c 32a9c525 37a3e23f 3c454e55 3dcf251b 3eeba8c4 412a6a3d 44207d5e 44d8b8e7 450f1651 49e96d91 525e1a35 526dfc92 561f18e9 587a130b 5897cee3 58d2cf4c 5b1f03af 5f96c8e9 601e681c 60cfb91d 6325df82 645b5902 6513a6c4 6770a5fd 6a469719 6a71815e 6aceeaa5 72cf69fb 76b25d1e 79a46b48
      7e157ea5 7e501276 82ce0168
      84117852 848dfac2 84972d4a 8811d5d5 8e27983a 91a8c1ac 91f60336 9e1ec898
      a3aed2c7 abaa47dd ac406a95 b0be8261 b31aade1 bc13f465 bf145cca c19f652a cb7f4541 ce1a8579 cef79722 cf56d18c cf5e3748
      d03ecd46 d4a3d281 e35166ea e52e1f57 e76a5266 ebada455 ef0eb236 f0f8e755 f2f36add f377319c f6482869 f913726c fef508d1
    grad:a y: 35e1fda4 cb79a719
    grad:b y: a8527e46
    y: 353ac598 cd070868
  matmul/invalid:
    call: 474d8741 6d7a3f85 a5d654d2 ede58059
  matmul/ranks:
    grad2:a grad2:b grad:a grad:b y: 3af505bc 585e1282 9d18da62 c6327dc8 fb29590c
    grad:a grad:b y: 0d323f2a 13012f0d 5b29a834 8db8f385 99fab016 af9fc6f7 f7e879fb
    grad:a y: 0ca013c4 3b5384c2 43deab0e 5f7b3c41 d4d20fdb d5187d6e df13a513
    grad:b y: 443630bb 6b320a8e 6dc19a88 9f46ba39 aea934b9 fff6b3af
    y: 24a75f52 d176f080 db8877a4
  max_pool1d/edge:
    call: 63b7bf93 81929870 ac99b778 b27ee128
    grad2:x grad:x y: 3d3b1007
    grad:x y: |
      185767dc 1b35e5ff 28c8be85 2fb49b46 4029b341 5bc91cde 5c47addd 5d8317b6 6173aa4b 7b41cddb 7b672d9a 7d53c678
      7ec19445 a17f60fa a1c92e8e a26c8009 a61877cb ad1301e6 b24bc181 b932ae5c d754db1a
  max_pool1d/indices:
    grad:x indices y: b97867e0
  max_pool1d/inference:
    y: 2cc84ce9
  max_pool1d/types:
    grad:x y: 2b047eef 96feebb2
  max_pool1d/values:
    grad:x: 08c59739 772f8a05
    grad:x y: adacbdf9
  max_pool2d/compiled:
    grad:x y: 8a5f8b04
  max_pool2d/edge:
    call: 0c6833c4 11debf3e 429546b9 7dcfd29c 8e4af91e 9e9f6e82 cde17fa4
    grad2:x grad:x y: 1508c6f6 1d01f628 2a48dc3f 42840e22 615cdd60 8fa45695 e98972df
    grad:x: 0d7ca8e1 1fc8915d 724b3c82 8aa7c8da eb83d088 f33d6e59 f66b35b1
    grad:x indices y: 4baa1454
    grad:x y: |
      0043774f 03abb470
      05563a0a 0b298b52 0c5010b9 0e0c9b4c 0e50a975 0fa8869d 18d015f0
      1b088f6c 20ab48d3 26d3bf01 293807c0
      2d3e88cc 311378c2 387d7658
      388e5eb3 405af204 429a1be5 45732093 463e5faa 4da59481 5b3cc43e 5b745864 5c9d660b 5cb3cd4e 5cffc2c6 5e5ed93a 5fbe2694 61cf6ff1 621c57c3 66e817fb 67e6eff7 681cce9a 6caf6921 6e63d4d4 6f7b4b61 709ae42b 70bf061c 75633535 75bf8484 78332028
      795e624e 7b431d0e 7b576df5 7d28d469 7e325205 7e5b1300
      7eb09053 7ee95c91 7fe5b47b 8a5f8b04 8b85188f 8f840af6 90161126 90467fc4 90d891d4 9bf0237b 9cf79b8c 9f7647bd 9fa78390
      a08bb026 a338fb40
      a38609ad a40f429a a6f99ea5 a803e7a7 a88a0357 a9a6a1ef afbc651f b1bb852f b54fce5b b6e7aa0e b7c59e4e bb645980
      bc0d4d9f bd60ade2 be0f310b bef3d83e bef4d1b1 bf43ef49 c0119132 c03c6f98
      c346c83c cde93a13 d0324ad2 d06914f2 d1edd52a d32c9ab8
      d510a146 d56fe2de d7912bc5 dbe7e298
      e3cb8930
      e590af74 ea257ed0
      ea61ede2 ef5c123d f7c9e523 f8f1efea f9d27a4d fadc193e faf28ba3
  max_pool2d/indices:
    grad:x: 7a8e3408
    grad:x indices y: 1d4d59d0 3f985bb5 489ddc3e 4baa1454 4c51863a c534e184
  max_pool2d/padded:
    call: 6444aa35 d96b3117 e4e342bf e63eb4d3
    grad2:x grad:x y: 493ed9f4 972a91b9 e40caf98 f2f36a1c
    grad:x: 1d976e8c 6c9ae20a 9f48592d ce4e13da e3f75bd0 e46fd737
    grad:x y: |
      0212f70e 099a44eb 0bba341d 16016bce 1f0a168f 2b0eb6f6 2b76e2eb 2f34c5f5 38ae4136 39b6dbc8
      3fe18e79 4a80848f 4bf583a7 504b523e 5540448f 5d3c37eb 60c35639 6315c451 65048aaa 66f2de4e 72ce5032 7d18309e 88c438ee 89ca67bd 95a5f775 975d58b3 a4ee5feb ab6ead55 abb14f8e abd03419 ac7c75a8
      ad6bbb0c b0e79f15 b29a57b5 b2fa9ca5 b8166b5e bd03e225 c0e34492 c5110b49 d5c030b4 e2ec4eee e39aef1f e6b2243c ea934d7d
  max_pool2d/tensorflow-2501:
    grad:x y: d936acf3
  max_pool2d/types:
    call: 26e970f2 548e8e96 6ee81628 ccc7d851
    grad:x y: |
      15a67fc3 1bd02dbd 25fe6788
      31c0a6c8
      463f6c65 4b325c39 5368eea2 69b97e16 727494c2 73b5ca18
      78932354 91643da9 95c36ead a92f0b63 aa960900
      c763b506 d219e79c e9097aaf ed017bbe f7182a0b fb0a1b4d
  max_pool3d/edge:
    call: 20df86a8 4cc7a922 679eee8d 6a56d29a
    grad:x y: |
      06db473d 30f43e14 32b92673 3461112c 3f1c51d4 41e34d0a 5d4466a5 66fd27fb 6fa9200b 710e84a8
      88e989bd 8a747b8e 8fa9d7e4 97e534c8
      9fc41586 a2b6e147 b4b7383b ba1ea221 ccc09ce1 d85ed3a8
      dbdaf3c0
      e54e362e
  max_pool3d/indices:
    grad:x indices y: 24e21efc 81b8e161
  max_pool3d/types:
    grad:x y: 2dd35ce4 9ef1c70f
  max_pool3d/values:
    grad:x: 456b0ee4 a9193a67
    grad:x y: f1f44522
  pad/compiled:
    grad:x y: af159d76
  pad/constant:
    call: 05d43fb7
    grad2:x grad:x y: 3fa10aee 585a21c9
    grad:x y: |
      06319552 08c4149f 0f99dc1f 10bbe606 124e5da1 136d2a79 16e63f72 176bdab9 1bb17178
      1c9f195c 217f1ae7 28d56d12 2cebd80b 378f8e40
      3a0e59a2 3fbbf4d9 42280dcf 42b54a8e 45f3ddf9 48a95372 4eeac41f 4fcf84d8
      598a3d34 5cf0d065 5e0b8182 60a24f6c 66ad0288
      6edc60d7 6fe8d08d 78af066f 7908608c 799f3192 7e914b9d 82795511 91534c94 a7bfc3e4 aa221947 aba108de ad89ac13 b028091d b18d93ba b7453870
      be070daf bee5c72e bef7a726 d8e2a940
      dad3e3fa e14cfcc0
      e36b4d08
      e3938639 f1badeff f5ef577d f90045a5 fa4e7067 fcb14274
  pad/modes:
    call: 23934efe 56369fdd 73c99e41 8e671417 960353ee e56d258c f23c6749 fa1bffeb
    grad2:x grad:x y: 5df3e5d6 90be9623 cac53154
    grad:x y: |
      01615d71 07682201 16850222 1814e146 1d5c6193 1e4eb836 2bbe2a4f 306ed932 351f69bc 36c3c318
      42d7b467 43ac8358
      4406ca3c 45ae190d 4aecaff6 4ea54a73 5130d00e 51c7eb4c 59031ed9 5a67fdba 67e852e0
      6af577cd 70d6d73f 70f7f244 7b4c5d77 7d3fe471 7fe3351d 8570f8aa 86585a61 8b4528e3 9323b729 9ccf2362 a1415228
      a2fa0044 a5448d4b a7749de0
      abec2cc1 ae7ec220
      af159d76 b0a77b20
      b42aa6fe b5fd2a6e c3923245 c3d8919c cbcbae52 d7a2681c d8150522 dd5568e1 e3a87f86 e43c25a8
      e6abe6d5 ed8b39fb edcd1881 f0575f1e f84c9c2e fe9da539
  pad/ranks:
    grad:x y: |
      0d1df3a4 1b60f7b8
      36479708
      40e0dbf5 415791bb 4b731b72 9b613d7e a9028244 bc237b7d c17d2435
  pad/types:
    grad:x y: 613bb3c8 a75fa630 aac22f5f
  pad/value:
    grad:x y: 266d0a48 b1ada830
  pad/whole-numbers:
    y: 8a95305a b754d808
