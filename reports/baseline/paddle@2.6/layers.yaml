# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-convolution-takes-a-kernel-without
  reason: A convolution takes a kernel without elements.
  version: 2.6.2
  cases:
    conv2d/edge[float32,degenerate:3-to-0] @824c1fe9: y wrong (cause=accepted)
    conv2d/plain[no-bias,degenerate:3-to-0] @4d817246: y wrong (cause=accepted)
    conv3d/edge[degenerate:3-to-0] @cef7a643: y wrong (cause=accepted)
- id: conv2d-of-an-image-without-pixels
  reason: conv2d of an image without pixels dies of SIGSEGV.
  version: 2.6.2
  cases:
    conv2d/edge[float32,degenerate:6-to-0] @543980b3: call crash
    conv2d/edge[float32,degenerate:7-to-0] @3d792b81: call crash
- id: for-float64-input-the-coordinates-are
  reason: For float64 input the coordinates are computed in float32, which leaves about seven digits.
  version: 3.3.1
  cases:
    interpolate/bilinear[float64,derivatives:second] @6f1d0f83: y wrong 1.08e-06 7.76e+07x (off=324 sum=5068.1/-511.56/0.02)
    interpolate/bilinear[float64,magnitudes:x=huge] @56af114b: y wrong 1.45e+154 1.21e+08x (off=324 sum=5074.18/-517.21/0.02)
    interpolate/bilinear[float64,magnitudes:x=max] @15a2678a: y wrong 1.6e+301 1.7e+07x (off=324 sum=4443.2/36.59/0.02)
    interpolate/bilinear[float64,special:x=-inf] @69ceea8b: y wrong 1.08e-06 1.14e+08x (off=310 sum=4827.42/-459.83/0.02)
    interpolate/bilinear[float64,special:x=inf] @8e37e9f5: y wrong 1.08e-06 1.14e+08x (off=310 sum=4827.42/-459.83/0.02)
    interpolate/bilinear[float64,special:x=nan-first] @d61edbb3: y wrong 1.08e-06 1.14e+08x (off=316 sum=4917.98/-379.67/0.02)
    interpolate/bilinear[float64,special:x=nan-last] @cb55eaa1: y wrong 1.08e-06 1.14e+08x (off=316 sum=4916.58/-459.53/0.02)
    interpolate/bilinear[float64,special:x=nan] @f8747ce3: y wrong 1.08e-06 1.14e+08x (off=310 sum=4827.42/-459.83/0.02)
    interpolate/bilinear[float64] @08fe4342: y wrong 1.08e-06 1.14e+08x (off=324 sum=5049.92/-511.93/0.02)
- id: linear-and-trilinear-resizing-of-an
  reason: Linear and trilinear resizing of an axis to one pixel do not take its middle.
  version: 2.6.2
  cases:
    interpolate/ranks[linear,geometry:to-1] @7a1a42c1: y wrong 1.94 5.3e+05x (off=6 sum=66.81/-34.08/0.02)
    interpolate/ranks[trilinear,geometry:scale-0.6] @14a38415: y wrong 0.524 1.77e+05x (off=36 sum=332.4/55.9/0.03), grad:x wrong 0.406 1.71e+05x (off=180 sum=1781.64/47.15/0.03)
    interpolate/ranks[trilinear,geometry:to-1] @3aad5c30: y wrong 3.02 7.84e+05x (off=216 sum=2276.34/-366.4/0.04), grad:x wrong 3.16 1.68e+37x (off=108 sum=1200.61/11.04/0.03)
- id: the-attribute-is-held-in-float32-2
  reason: The attribute is held in float32, so a float64 result has only 7 or 8 right digits.
  version: 2.6.2
  cases:
    pad/constant[float64,derivatives:second] @3fa10aee: y imprecise 1.49e-09 (off=216 sum=2635.46/2648.01/0.02)
    pad/constant[float64,magnitudes:x=huge] @e14cfcc0: y imprecise 1.49e-09 (off=216 sum=2635.46/2648.01/0.02)
    pad/constant[float64,magnitudes:x=max] @799f3192: y imprecise 1.49e-09 (off=216 sum=2635.46/2648.01/0.02)
    pad/constant[float64,magnitudes:x=tiny] @6fe8d08d: y imprecise 1.49e-09 (off=216 sum=2635.46/2648.01/0.02)
    pad/constant[float64,special:x=-inf] @e36b4d08: y imprecise 1.49e-09 (off=216 sum=2635.46/2648.01/0.02)
    pad/constant[float64,special:x=all-0] @aba108de: y imprecise 1.49e-09 (off=216 sum=2635.46/2648.01/0.02)
    pad/constant[float64,special:x=all-inf] @a7bfc3e4: y imprecise 1.49e-09 (off=216 sum=2635.46/2648.01/0.02)
    pad/constant[float64,special:x=all-minus-0] @124e5da1: y imprecise 1.49e-09 (off=216 sum=2635.46/2648.01/0.02)
    pad/constant[float64,special:x=all-minus-inf] @4eeac41f: y imprecise 1.49e-09 (off=216 sum=2635.46/2648.01/0.02)
    pad/constant[float64,special:x=all-nan] @3fbbf4d9: y imprecise 1.49e-09 (off=216 sum=2635.46/2648.01/0.02)
    pad/constant[float64,special:x=inf] @4fcf84d8: y imprecise 1.49e-09 (off=216 sum=2635.46/2648.01/0.02)
    pad/constant[float64,special:x=nan-first] @f90045a5: y imprecise 1.49e-09 (off=216 sum=2635.46/2648.01/0.02)
    pad/constant[float64,special:x=nan-last] @60a24f6c: y imprecise 1.49e-09 (off=216 sum=2635.46/2648.01/0.02)
    pad/constant[float64,special:x=nan] @78af066f: y imprecise 1.49e-09 (off=216 sum=2635.46/2648.01/0.02)
    pad/constant[float64] @42280dcf: y imprecise 1.49e-09 (off=216 sum=2635.46/2648.01/0.02)
- id: the-forward-pass-takes-or-gives
  reason: The forward pass takes or gives a tensor without elements, and the backward pass then dies of SIGSEGV.
  version: 2.6.2
  cases:
    pad/constant[float32,degenerate:2-to-0] @1c9f195c: grad:x crash
    pad/constant[float32,degenerate:3-to-0] @f1badeff: grad:x crash
    pad/constant[float32,degenerate:4-to-0] @10bbe606: grad:x crash
    pad/constant[float32,degenerate:5-to-0] @b18d93ba: grad:x crash
    pad/constant[float32,geometry:crop-all] @0f99dc1f: grad:x crash
    pad/modes[mode=circular,degenerate:2-to-0] @51c7eb4c: grad:x crash
    pad/modes[mode=circular,degenerate:3-to-0] @1d5c6193: grad:x crash
    pad/modes[mode=circular,geometry:crop-all] @36c3c318: grad:x crash
    pad/modes[mode=reflect,degenerate:2-to-0] @9323b729: grad:x crash
    pad/modes[mode=reflect,degenerate:3-to-0] @6af577cd: grad:x crash
    pad/modes[mode=reflect,geometry:crop-all] @4406ca3c: grad:x crash
    pad/modes[mode=replicate,degenerate:2-to-0] @a7749de0: grad:x crash
    pad/modes[mode=replicate,degenerate:3-to-0] @5a67fdba: grad:x crash
    pad/modes[mode=replicate,geometry:crop-all] @edcd1881: grad:x crash
- id: the-second-derivative-by-a-matrix
  reason: The second derivative by a matrix that is multiplied with a batch keeps a batch axis of length 1.
  version: 2.6.2
  cases:
    linear/ranks[sequence,derivatives:second] @413fe273: grad2:weight wrong (cause=shape dtype=float32 shape=5x1x4)
    matmul/ranks[batch-matrix,derivatives:second] @3af505bc: grad2:b wrong (cause=shape dtype=float32 shape=1x5x4)
    matmul/ranks[matrix-batch,derivatives:second] @fb29590c: grad2:a wrong (cause=shape dtype=float32 shape=1x3x5)
- id: the-second-derivative-of-a-vector
  reason: The second derivative of a vector times a batch of matrices raises a shape error, which also leaves gradient recording switched off.
  version: 3.3.1
  cases:
    matmul/ranks[vector-batch,derivatives:second] @13012f0d: grad2:a raised (error=71713a), grad2:b raised (error=71713a)
- id: with-return_mask-ceil_mode-is-ignored
  reason: With return_mask, ceil_mode is ignored.
  version: 2.6.2
  cases:
    max_pool2d/indices[ceil] @4c51863a: y wrong (cause=shape dtype=float32 shape=2x3x3x3), indices wrong (cause=shape dtype=int32 shape=2x3x3x3)
