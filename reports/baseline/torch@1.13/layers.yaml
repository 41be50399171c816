# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-bfloat16-transposed-convolution-checks-its
  reason: A bfloat16 transposed convolution checks its weight's shape as a plain convolution's, and raises.
  version: 1.13.1+cu117
  cases:
    conv_transpose2d/half[bfloat16,magnitudes:x=huge] @b3b10143: call raised (error=cd4d1b)
    conv_transpose2d/half[bfloat16,magnitudes:x=tiny] @3b2d20ad: call raised (error=cd4d1b)
    conv_transpose2d/half[bfloat16,special:x=-inf] @2f96d985: call raised (error=cd4d1b)
    conv_transpose2d/half[bfloat16,special:x=all-nan] @166e65a6: call raised (error=cd4d1b)
    conv_transpose2d/half[bfloat16,special:x=inf] @9e59ed70: call raised (error=cd4d1b)
    conv_transpose2d/half[bfloat16,special:x=nan] @e332310f: call raised (error=cd4d1b)
    conv_transpose2d/half[bfloat16] @05b41bb4: call raised (error=cd4d1b)
- id: a-float16-mean-holds-its-sum
  reason: A float16 mean holds its sum and its count in float16, so it is 0 over more than 65,504 elements, and infinite for large values.
  version: 1.13.1+cu117
  cases:
    adaptive_avg_pool2d/global[float16,long:70000] @8a3ec5b5: y wrong 0.749 214x (off=1 sum=5.23/-4.27/0.03)
    adaptive_avg_pool2d/global[float16,magnitudes:x=max] @dda38449: y wrong inf 0.5x 6 misplaced (inf=6 at=7fc3)
- id: bilinear-and-bicubic-resizing-compute-bfloat16
  reason: Bilinear and bicubic resizing compute bfloat16 in bfloat16, which loses the result's or the gradient's digits.
  version: 1.13.1+cu117
  cases:
    interpolate/bilinear[bfloat16,magnitudes:x=tiny] @30c8740e: y imprecise 2.82e-27 1.15x (off=1)
    interpolate/types[bfloat16,bicubic] @bd3d62e7: y wrong 0.162 6.86x (off=41 sum=11.76/3.13/63.32), grad:x wrong 0.158 3.32x (off=15 sum=1.58/0.8/45.02)
    interpolate/wide[bfloat16,mode=bilinear] @0f5fe909: y wrong 5.62 646x (off=5794 sum=12100.9/-35.9/1252.91), grad:x wrong 3.49 107x (off=4765 sum=9321.74/15.7/1161.26)
- id: circular-padding-raises-for-a-matrix
  reason: Circular padding raises for a matrix.
  version: 1.13.1+cu117
  cases:
    pad/ranks[mode=circular,matrix] @e43f1f9c: call raised (error=80fd44)
- id: constant-padding-that-crops-a-whole
  reason: Constant padding that crops a whole axis away while it pads another raises, instead of giving an empty result.
  version: 1.13.1+cu117
  cases:
    pad/constant[float32,geometry:crop-all] @0f99dc1f: call raised (error=fbc00f)
- id: half-precision-norms-and-bfloat16-products
  reason: 'Half-precision norms and bfloat16 products keep their sums in the half type, which stalls or overflows: 600 ones give 256 in bfloat16.'
  version: 1.13.1+cu117
  cases:
    matmul/positive[bfloat16,long:600] @5e33a924: y wrong 89.6 7.8x (off=1 sum=1.52/-1.24/0.28)
