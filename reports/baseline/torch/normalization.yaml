# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-large-constant-channel-does-not
  reason: A large constant channel does not normalise to beta. The rounding of mean / sqrt(eps) is left in y, which is 446.6 for a channel of 3.3e7.
  link: https://github.com/pytorch/pytorch/issues/5410
  version: 2.13.0+cpu
  depends_on: cpu
  cases:
    batch_norm/edge[float32,structure:large-constant] @a50ab563: y wrong 62.5 3.4x (off=45 sum=13.98/13.72/68.52)
    batch_norm/edge[float64,structure:large-constant] @160554d2: y wrong 128 7.83x (off=120 sum=64.65/18.88/76.49)
    batch_norm/torch-5410 @4fcf967a: y wrong 447 30.6x (off=4 sum=11.06/10.91/0.31)
    group_norm/channels-last[float32,structure:large-constant] @c3ea8b80: y wrong 54.9 4.56x (off=300 sum=35.95/-35.49/323.04), grad:gamma wrong 1.94e+03 11.2x (off=6 sum=6.64/0.92/2.43)
    group_norm/edge[float32,structure:large-constant] @7fb2e5e4: y wrong 62.6 3.25x (off=255 sum=30.55/-30.86/331.96), grad:gamma wrong 565 11.1x (off=4 sum=3.02/-0.12/3.54)
    group_norm/edge[float64,structure:large-constant] @a521988a: y wrong 83.4 5.07x (off=360 sum=55.64/-20.91/314.3), grad:gamma wrong 1.86e+03 23.2x (off=6 sum=5.45/1.36/2.97)
    instance_norm/edge[float32,structure:large-constant] @dcde4b25: y wrong 39.3 4.57x (off=155 sum=21.23/-15.4/277.1)
    instance_norm/edge[float64,structure:large-constant] @44b732d0: y wrong 52.7 7.61x (off=199 sum=88.31/-90.34/238.89)
- id: a-weight-or-a-g-without
  reason: A weight or a g without elements kills the process.
  version: 2.13.0+cpu
  cases:
    weight_norm/edge[degenerate:1-to-0] @f4807896: call crash
    weight_norm/edge[degenerate:3-to-0] @875615fe: call crash
    weight_norm/torch-136709 @a78e334a: call crash
- id: for-an-input-without-elements-gamma
  reason: For an input without elements, gamma's gradient is NaN instead of 0, the sum of no terms.
  version: 2.13.0+cpu
  cases:
    group_norm/edge[float32,degenerate:3-to-0] @2e7b4a5d: grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9)
    group_norm/edge[float32,degenerate:5-to-0] @f1fbe1e6: grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9)
- id: for-slices-without-elements-the-gradient
  reason: For slices without elements, the gradient of g is NaN and not 0.
  version: 2.13.0+cpu
  cases:
    weight_norm/edge[degenerate:4-to-0] @f639998c: grad:g wrong inf 0.5x 3 misplaced (nan=3 at=693a)
    weight_norm/edge[degenerate:5-to-0] @94eebd11: grad:g wrong inf 0.5x 3 misplaced (nan=3 at=693a)
- id: forward-mode-over-forward-mode-gives
  reason: Forward mode over forward mode gives a wrong second derivative on ordinary input, without a warning. Reverse mode is right.
  version: 2.13.0+cpu
  cases:
    batch_norm/edge[float32,forward_mode:jvp] @e71ebc89: jvp2 wrong 0.579 9.1e+04x (off=120 sum=1007.07/80.29/0.44)
    instance_norm/edge[float32,forward_mode:jvp] @0b665bf2: jvp2 wrong 1.94 2.89e+05x (off=360 sum=3476.35/302.72/0.09)
    layer_norm/edge[float32,forward_mode:jvp] @0a0f4365: jvp2 wrong 8.31 2.93e+05x (off=28 sum=291.12/9.9/0.02)
- id: on-channels-last-input-the-statistics
  reason: On channels-last input the statistics and the gradient cancel where the mean is large beside the spread. At mean 1e4 and spread 1 y is off by hundreds, while the same data in contiguous layout is right.
  version: 2.13.0+cpu
  cases:
    group_norm/channels-last[float32,structure:constant] @97a7bd45: grad:x imprecise 0.00276 16.7x (off=340 sum=426.06/25.83/122.42)
    group_norm/channels-last[float32,structure:offset] @b63eb9dc: y wrong 127 1.64e+03x (off=318 sum=854.99/69.33/104.07), grad:gamma wrong 112 713x (off=6 sum=21.1/-2.4/0.4), grad:x wrong 1.85e+04 2.7e+06x (off=355 sum=2145.1/88.8/41.95)
- id: sums-of-x-or-of-its
  reason: Sums of x or of its squares overflow where x is above the root of the largest number, so the result is 0, beta or NaN although the normalised values are near 1.
  version: 2.13.0+cpu
  cases:
    batch_norm/edge[bfloat16,magnitudes:x=huge] @47af5bef: y wrong 3.5 26.1x (off=109 sum=135.85/-6.9/43.02), grad:gamma wrong 12.9 18.9x (off=3 sum=3.42/3.69/1.42), grad:x wrong 1.69e-25 20.2x (off=120)
    batch_norm/edge[bfloat16,magnitudes:x=max] @435e7807: y wrong inf 0.5x 120 misplaced (nan=120 at=225b), grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a), grad:x wrong inf 0.5x 120 misplaced (nan=120 at=225b), running_mean wrong inf 0.5x 3 misplaced (inf=3 at=7303)
    batch_norm/edge[float32,magnitudes:x=huge] @896a861f: y wrong 3.5 4.08e+05x (off=120 sum=1251.07/31.96/0.05), grad:gamma wrong 13 1.13e+05x (off=3 sum=32.01/30.64/0.02), grad:x wrong 1.69e-25 3.93e+05x (off=120)
    batch_norm/edge[float32,magnitudes:x=max] @cbba33cb: y wrong 2.4 4.21e+04x (off=120 sum=1067.62/-3.39/0.05), grad:gamma wrong 2.7 3.26e+04x (off=3 sum=24.6/9.75/0.02)
    batch_norm/edge[float64,magnitudes:x=huge] @504d4491: y wrong 3.5 2.19e+14x (off=120 sum=3661.38/126.53/0.02), grad:gamma wrong 13 6.06e+13x (off=3 sum=96.49/90.63/0.02), grad:x wrong 2.32e-160 2.11e+14x (off=120)
    batch_norm/edge[float64,magnitudes:x=max] @a101f657: y wrong inf 0.5x 120 misplaced (nan=120 at=225b), grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a), grad:x wrong inf 0.5x 120 misplaced (nan=120 at=225b), running_mean wrong inf 0.5x 3 misplaced (inf=3 at=7303)
    group_norm/edge[bfloat16,magnitudes:x=huge] @b01d3a13: y wrong 4.39 24.6x (off=287 sum=379.49/-56.47/133.3), grad:gamma wrong 16.4 18.3x (off=5 sum=7.78/0.28/2.06), grad:x wrong 1.85e-25 19.1x (off=353)
    group_norm/edge[bfloat16,magnitudes:x=max] @5bef6f4b: y wrong 3.21 7.46x (off=266 sum=119.22/3.68/228.28), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/edge[float32,magnitudes:x=huge] @90c7ceda: y wrong 4.4 4.63e+05x (off=360 sum=3816.35/-287.34/0.05), grad:gamma wrong 16.4 1.12e+05x (off=6 sum=59.79/5.2/0.02), grad:x wrong 1.85e-25 4.02e+05x (off=360)
    group_norm/edge[float32,magnitudes:x=max] @003a19aa: y wrong 3.24 4.12e+04x (off=360 sum=3166.05/-142.29/0.16), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/edge[float64,magnitudes:x=huge] @7f1e9554: y wrong 4.4 2.49e+14x (off=360 sum=11046.62/-788.3/0.02), grad:gamma wrong 16.4 6.03e+13x (off=6 sum=179.95/13.55/0.02), grad:x wrong 2.55e-160 2.32e+14x (off=360)
    group_norm/edge[float64,magnitudes:x=max] @3e9c4435: y wrong 3.24 2.2e+13x (off=360 sum=10398.85/-490.79/0.02), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/plain[magnitudes:x=huge] @82292ec3: y wrong 2.69 4.24e+05x (off=360 sum=4096.83/35.46/0.03), grad:x wrong 1.05e-25 4.04e+05x (off=360)
    group_norm/plain[magnitudes:x=max] @5efe7756: y wrong 2.04 8.69e+04x (off=360 sum=3274.86/-37.04/0.17), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    instance_norm/edge[bfloat16,magnitudes:x=huge] @59748c51: y wrong 5.3 24.3x (off=257 sum=337.6/21.88/144.6), grad:gamma wrong 16.4 21.2x (off=6 sum=11.15/-3.65/0.95), grad:x wrong 2.93e-25 18.3x (off=357)
    instance_norm/edge[bfloat16,magnitudes:x=max] @5bf1d1b8: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    instance_norm/edge[float32,magnitudes:x=huge] @5935fb12: y wrong 5.33 7.04e+05x (off=360 sum=3774.08/84.37/0.06), grad:gamma wrong 16.3 1.5e+05x (off=6 sum=65.44/-19.96/0.02), grad:x wrong 2.93e-25 5.17e+05x (off=360)
    instance_norm/edge[float32,magnitudes:x=max] @c5a09bac: y wrong 5.25 1.1e+05x (off=360 sum=3308.99/122.94/0.55), grad:gamma wrong 15.1 8.35e+04x (off=6 sum=55.83/53.66/0.02)
    instance_norm/edge[float64,magnitudes:x=huge] @e1bec779: y wrong 5.33 3.78e+14x (off=360 sum=11002.99/218.21/0.02), grad:gamma wrong 16.3 7.99e+13x (off=6 sum=185.55/-58.14/0.02), grad:x wrong 4.03e-160 2.63e+14x (off=360)
    instance_norm/edge[float64,magnitudes:x=max] @32e8efb2: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    layer_norm/edge[bfloat16,magnitudes:x=huge] @59c60c1a: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/edge[bfloat16,magnitudes:x=max] @198a1cbc: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/edge[float32,magnitudes:x=huge] @7fee815e: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/edge[float32,magnitudes:x=max] @e13d61be: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/edge[float64,magnitudes:x=huge] @7251ba71: y wrong 1.37 2.78e+14x (off=28 sum=868.93/-192.76/0.02), grad:gamma wrong 3.8 1.69e+14x (off=7 sum=214.81/178.37/0.02), grad:x wrong 2.48e-160 2.61e+14x (off=28)
    layer_norm/edge[float64,magnitudes:x=max] @2245b8a6: y wrong 2.34 5.79e+13x (off=28 sum=834.29/-379.92/0.02), grad:gamma wrong 2.22 2.09e+13x (off=7 sum=199.62/175.07/0.02), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/plain[float32,magnitudes:x=huge] @24839f74: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/plain[float32,magnitudes:x=max] @43e100e4: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/plain[float64,magnitudes:x=huge] @0f6af366: y wrong 2.11 3.15e+14x (off=28 sum=889.53/12.83/0.02), grad:x wrong 1.99e-160 2.85e+14x (off=28)
    layer_norm/plain[float64,magnitudes:x=max] @0d331c0e: y wrong 1.59 4.1e+13x (off=28 sum=831.33/-64.21/0.02), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    rms_norm/edge[bfloat16,magnitudes:x=huge] @1a42962c: y wrong 2.86 16.9x (off=28 sum=51.66/-3.52/4.51), grad:gamma wrong 2.72 17x (off=7 sum=11.49/-1.98/1.42), grad:x wrong 1.25e-25 19.5x (off=27)
    rms_norm/edge[bfloat16,magnitudes:x=max] @8d512ec0: y wrong 2.08 16.8x (off=28 sum=52.28/4.24/4.38), grad:gamma wrong 1.71 13.3x (off=5 sum=6.64/4.96/2.29), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    rms_norm/edge[float32,magnitudes:x=huge] @8c40d0f6: y wrong 2.86 5.92e+05x (off=28 sum=327.12/-26.96/0.02), grad:gamma wrong 2.72 3.46e+05x (off=7 sum=78.21/-14.31/0.02), grad:x wrong 1.25e-25 4.75e+05x (off=28)
    rms_norm/edge[float32,magnitudes:x=max] @1b0e0f3d: y wrong 2.08 4.78e+05x (off=28 sum=335.57/29.76/0.02), grad:gamma wrong 1.71 3.38e+05x (off=7 sum=70.2/35.65/0.02), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    rms_norm/edge[float64,magnitudes:x=huge] @f0d8e5f2: y wrong 2.86 3.21e+14x (off=28 sum=887.96/-67.44/0.02), grad:gamma wrong 2.72 1.83e+14x (off=7 sum=214.81/-40.86/0.02), grad:x wrong 1.72e-160 2.74e+14x (off=28)
    rms_norm/edge[float64,magnitudes:x=max] @5dc069ba: y wrong 2.08 2.55e+14x (off=28 sum=896.5/84.29/0.02), grad:gamma wrong 1.71 1.78e+14x (off=7 sum=207.04/92.24/0.02), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
- id: the-backward-pass-on-channels-last
  reason: The backward pass on channels-last input dies of SIGSEGV when x needs no gradient, as in nn.GroupNorm applied straight to data.
  version: 2.13.0+cpu
  cases:
    group_norm/channels-last[float32,derivatives:only-beta] @2d5aad7e: grad:beta crash
    group_norm/channels-last[float32,derivatives:only-gamma] @a6118eff: grad:gamma crash
- id: the-default-eps-of-1e-12
  reason: The default eps of 1e-12 rounds to 0 in float16, so a vector of zeros gives NaN.
  version: 2.13.0+cpu
  cases:
    l2_normalize/zero-vector[float16] @8ac93e06: y wrong inf 0.5x 7 misplaced (nan=7 at=becd)
- id: the-norm-overflows-to-infinity-for
  reason: The norm overflows to infinity for large finite x, so the result is 0 and not a unit vector.
  version: 2.13.0+cpu
  cases:
    l2_normalize/edge[bfloat16,magnitudes:x=huge] @c3c78ad2: y wrong 0.656 19.3x (off=28 sum=56.45/3.27/3.74), grad:x wrong 5.52e-26 22.6x (off=28)
    l2_normalize/edge[bfloat16,magnitudes:x=max] @d953e814: y wrong 0.46 19.1x (off=28 sum=57.09/-57.62/3.63)
    l2_normalize/edge[float16,magnitudes:x=max] @9d91d790: y wrong 0.46 128x (off=28 sum=110.9/-111.94/0.55)
    l2_normalize/edge[float32,magnitudes:x=huge] @f306ac62: y wrong 0.657 4.64e+05x (off=28 sum=310.45/17.11/0.02), grad:x wrong 5.51e-26 4.6e+05x (off=28)
    l2_normalize/edge[float32,magnitudes:x=max] @a4654947: y wrong 0.46 4.9e+05x (off=28 sum=320.59/-323.65/0.02)
    l2_normalize/edge[float64,magnitudes:x=huge] @83a1e883: y wrong 0.657 2.51e+14x (off=28 sum=871.72/46.38/0.02), grad:x wrong 7.58e-161 2.36e+14x (off=28)
    l2_normalize/edge[float64,magnitudes:x=max] @cf8fd12f: y wrong 0.46 2.67e+14x (off=28 sum=881.85/-889.92/0.02)
- id: the-second-derivative-by-v-is
  reason: The second derivative by v is wrong on ordinary input, by a fifth or more; torch's own gradgradcheck fails too.
  version: 2.13.0+cpu
  cases:
    weight_norm/edge[derivatives:second] @3ab60c38: grad2:v wrong 0.228 1.27e+05x (off=60 sum=526.85/160.75/0.24)
    weight_norm/types[float64,derivatives:second] @0bcec916: grad2:v wrong 0.257 8.71e+13x (off=60 sum=1715.98/-29.03/0.02)
- id: the-squares-of-large-finite-values
  reason: The squares of large finite values overflow, so the result is 0 or NaN.
  version: 2.13.0+cpu
  cases:
    local_response_norm/edge[magnitudes:x=huge] @3d90b43a: y wrong 2.1e-12 6.22e+05x (off=168), grad:x wrong 5.62e-37 2.99x (off=3)
    local_response_norm/edge[magnitudes:x=max] @e66e859e: y wrong 1.74e-19 6.97e+05x (off=168)
- id: the-sum-of-squares-overflows-for
  reason: The sum of squares overflows for large finite vectors, though their norm fits.
  version: 2.13.0+cpu
  cases:
    weight_norm/edge[magnitudes:v=huge] @1ca3abd3: y wrong 0.467 4.07e+05x (off=60 sum=552.3/-48.19/0.1), grad:g wrong 0.631 1.07e+05x (off=3 sum=34.41/16.44/0.02), grad:v wrong 2.2e-26 3.83e+05x (off=60)
- id: the-sum-of-squares-underflows-to
  reason: The sum of squares underflows to 0 for a tiny weight, which is then divided by it.
  version: 2.13.0+cpu
  cases:
    weight_norm/edge[magnitudes:v=tiny] @850c86d1: y wrong inf 0.5x 60 misplaced (inf=60 at=4468), grad:g wrong inf 0.5x 3 misplaced (inf=3 at=87b5), grad:v wrong inf 0.5x 60 misplaced (nan=33 inf=27 at=3cd5)
- id: with-a-bias-but-no-weight
  reason: With a bias but no weight, the forward pass works and the backward pass raises "tensor does not have a device".
  version: 2.13.0+cpu
  cases:
    group_norm/one-parameter[beta] @20fec564: grad:beta raised (error=efb6af), grad:x raised (error=efb6af)
- id: with-a-bias-but-no-weight-2
  reason: With a bias but no weight, the second derivative raises an internal error about an undefined tensor.
  version: 2.13.0+cpu
  cases:
    layer_norm/one-parameter[beta] @2638fe31: grad2:beta raised (error=113f16), grad2:x raised (error=113f16)
- id: with-an-infinite-gamma-some-results
  reason: With an infinite gamma some results are NaN instead of infinite, as the kernel computes x * a - mean * a with a = gamma / deviation.
  version: 2.13.0+cpu
  cases:
    batch_norm/edge[float32,special:gamma=inf] @c10322cf: y wrong inf 0.5x 19 misplaced (nan=19 at=eff2)
    batch_norm/inference[float32,special:gamma=inf] @7ed55401: y wrong inf 0.5x 16 misplaced (nan=16 at=5524)
    group_norm/edge[float32,special:gamma=inf] @c987c0f0: y wrong inf 0.5x 39 misplaced (nan=39 at=86ed)
    instance_norm/edge[float32,special:gamma=inf] @b6206871: y wrong inf 0.5x 36 misplaced (nan=36 at=aa85)
- id: with-half-precision-parameters-backward-uses
  reason: With half-precision parameters, backward uses the mean rounded to half precision. An upstream gradient of one sign adds that error up, and gamma's gradient is wrong in its first digit. Float32 parameters avoid it.
  version: 2.13.0+cpu
  cases:
    batch_norm/edge[bfloat16,long:600-positive-upstream] @816f929c: grad:gamma wrong 6.62 4.78x (off=1 sum=0.97/-0.8/0.44)
    batch_norm/edge[float16,long:70000-positive-upstream] @f20117e2: grad:gamma wrong 128 2.95x (off=1 sum=0.43/0.36/0.7)
    instance_norm/edge[float16,long:70000-positive-upstream] @ed3b60ec: grad:gamma wrong 84.1 1.52x (off=1 sum=0/0/1.02)
- id: with-half-precision-parameters-the-mean
  reason: With half-precision parameters the mean and deviation are kept for backward in the half type too, so the gradient over a few elements no longer cancels.
  version: 2.13.0+cpu
  depends_on: cpu
  cases:
    instance_norm/two-pixels[bfloat16] @db8f1547: grad:x wrong 0.424 132x (off=291 sum=449.27/12.53/125)
    instance_norm/two-pixels[float16] @800c2e7b: grad:x wrong 0.148 6.72x (off=96 sum=12.88/0.74/170.4)
    layer_norm/two-features[bfloat16] @b694c52c: grad:x wrong 2.9 150x (off=266 sum=382.2/17.46/136.31)
    layer_norm/two-features[float16] @c224f450: grad:x wrong 0.34 4.25x (off=130 sum=12.27/-0.72/200.79)
marginal:
  batch_norm/edge[float16,long:70000-positive-upstream] @f20117e2: grad:x pass 0.0308 0.746x
  batch_norm/one-site[float16,training=true,x.shape=5x3x1,x.layout=channels_last] @c8d11e4c: grad:x pass 0.015
  batch_norm/one-site[float16,training=true,x.shape=5x3x1,x.layout=contiguous] @659ac3f5: grad:x pass 0.015
  batch_norm/one-site[float16,training=true,x.shape=5x3x1x1,x.layout=channels_last] @92cadd12: grad:x pass 0.0112
  batch_norm/one-site[float16,training=true,x.shape=5x3x1x1,x.layout=contiguous] @41ad55e9: grad:x pass 0.015
  batch_norm/one-site[float16,training=true,x.shape=5x3x1x1x1,x.layout=channels_last] @39e0b269: grad:x pass 0.0112
  batch_norm/one-site[float16,training=true,x.shape=5x3x1x1x1,x.layout=contiguous] @7ec37d73: grad:x pass 0.015
  batch_norm/resnet50[stem,x.layout=channels_last,training=true] @d96cc4b1: y pass 0.000466 0.751x, grad:x pass 0.000151 0.793x, running_var pass 1.51e-05 0.675x
  group_norm/one-group[float16,long:70000-positive-upstream] @a0b3dcc4: grad:x pass 0.0189 0.555x
  instance_norm/edge[bfloat16,long:600-positive-upstream] @a2650f0b: grad:gamma pass 2.2 0.955x
  instance_norm/edge[float16,long:70000-positive-upstream] @ed3b60ec: grad:x pass 0.0149 0.508x
  instance_norm/edge[float32,magnitudes:x=max] @c5a09bac: grad:x pass 1.3e-37 0.691x
  instance_norm/two-pixels[bfloat16] @db8f1547: y pass 0.028 0.621x
  l2_normalize/default-eps[float16] @7bc86fc1: grad:x pass 0.53 0.682x
  layer_norm/two-features[float16] @c224f450: grad:beta pass 0.0659 0.595x
capabilities:
  batch_norm:
    grad output: beta bfloat16 by=beta by=gamma by=x empty eps fix_gamma=True float16 float32 float64 forward_mode=true gamma layout=channels_last layout=expanded layout=offset layout=strided layout=transposed momentum rank=2 rank=3 rank=4 rank=5 running_mean running_var training=False
    grad2: beta by=beta by=gamma by=x eps float32 float64 forward_mode=true gamma layout=channels_last momentum rank=4 running_mean running_var training=False
    jvp jvp2: beta by=beta by=gamma by=x eps float32 forward_mode=true gamma momentum rank=4
    lacks: ad14bc
  group_norm:
    grad output: beta bfloat16 by=beta by=gamma by=x empty eps float16 float32 float64 forward_mode=true gamma layout=channels_last layout=expanded layout=offset layout=strided layout=transposed num_groups rank=2 rank=3 rank=4 rank=5
    grad2: beta by=beta by=gamma by=x eps float32 float64 forward_mode=true gamma layout=channels_last num_groups rank=4
    jvp jvp2: beta by=beta by=gamma by=x eps float32 forward_mode=true gamma num_groups rank=4
    lacks: c05921
  instance_norm:
    grad output: beta bfloat16 by=beta by=gamma by=x empty eps float16 float32 float64 forward_mode=true gamma layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=3 rank=4 rank=5
    grad2: beta by=beta by=gamma by=x eps float32 float64 forward_mode=true gamma rank=4
    jvp jvp2: beta by=beta by=gamma by=x eps float32 forward_mode=true gamma rank=4
    lacks: 7e8b1d
  l2_normalize:
    grad: axis bfloat16 by=x empty eps float16 float32 float64 forward_mode=true layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 rank=4 rank=5
    grad2: by=x float32 float64 forward_mode=true rank=2
    jvp jvp2: by=x float32 forward_mode=true rank=2
    output: axis bfloat16 by=x empty eps float16 float32 float64 forward_mode=true into=new into=x layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 rank=4 rank=5
  layer_norm:
    grad output: axis beta bfloat16 by=beta by=gamma by=x empty eps float16 float32 float64 forward_mode=true gamma layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 rank=4 rank=5
    grad2: beta by=beta by=gamma by=x eps float32 float64 forward_mode=true gamma rank=2
    jvp jvp2: beta by=beta by=gamma by=x eps float32 forward_mode=true gamma rank=2
  local_response_norm:
    grad output: alpha beta by=x empty float32 float64 k layout=channels_last rank=3 rank=4 rank=5 size
    grad2: alpha by=x float32 rank=4 size
    lacks: 292b7c 445c92
  rms_norm:
    grad output: axis bfloat16 by=gamma by=x empty eps float16 float32 float64 forward_mode=true gamma layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 rank=4 rank=5
    grad2: by=gamma by=x eps float32 float64 forward_mode=true gamma rank=2
    jvp jvp2: by=gamma by=x eps float32 forward_mode=true gamma rank=2
  weight_norm:
    grad output: axis bfloat16 by=g by=v empty float16 float32 float64 layout=strided rank=2 rank=3
    grad2: by=g by=v float32 float64 rank=3
passed:
  batch_norm/channels-last:
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x running_mean running_var saved y: b5709333
    grad:beta grad:gamma grad:x running_mean running_var saved y: d006b4ed
  batch_norm/compiled:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 3a5a586c
  batch_norm/edge:
    call: b2fb708c
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x jvp running_mean running_var saved y: e71ebc89
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x running_mean running_var saved y: 5d4449f8 68b0c96b 6aa08d47 91d7b19f eec71ef1 f51a1565
    grad:beta grad:gamma grad:x running_mean running_var saved: 160554d2 a50ab563 c10322cf
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      04928ba0
      06be4e24 080acf8c 0b4bbd56 0c7e96cb 0d8e1194 101f3dd2 106d775b 11175fde 122e444c 12e66f66 137ac363 16205d8d 1c4b00af 1deafb5a 1e26a052 1e5f7933 2256c566 2306df68
      2498d3b5 24d6988e 25015bb5 282d49d0
      28f826b9 3010b621 36e9a23d 3b328b5b 3baad4e5 3d7f9184 3f12207b 3fec43a2 4140050a 41842683 41faa153 4275c2cf 42ca332f 46e97349 4c8a4033 562decdd 563a61a9 5be1e226 5e13cee6 64edb9f9 69ad0389 6c2d09cf 6de5fe1f 6ec318c7 6f84c112 74671604 7ef25602 7fd8b9a0
      8406dbc6 84dc36c4 88a0ffbe 8c9f614e 8cd1716f 8ff4f011 90bd9c4a 9280af55 98a66d09 99550df5 9a800c87 9b4475bc 9b735833 9b98e857 9f554454 a09c797a a541f899 a5ce9628
      a67bda81 a7a185b0
      aab3b47e ae1d504b af8c9d32 b2f9336f b5aeaf8e b8610a60
      bc824262 bce54937 c167a7b7 c3407def c887b16e cabf7a7e cada76be caf01236 ceac5b03 d2c34875 d39187d7 d3de4e04 d4fe7e8f d9ce8753 dae1b6a4 dc2e290a de2fca8f de498e79 de54132f e480779c e9ea6632 ee4c585d f01f970e f3226a06 f468958f fa820e86 fb4de8d6 fb83020f fd4f84f8
      fe38c751 ffc24690
    grad:beta grad:gamma grad:x saved y: 44773dc5 b15f4760 b7e5c181
    grad:beta grad:x running_mean running_var saved: cbba33cb
    grad:beta grad:x running_mean running_var saved y: 816f929c f20117e2
    grad:beta running_mean running_var saved: 47af5bef 504d4491 896a861f
    grad:beta running_mean running_var saved y: 55f7eb29
    grad:beta running_var saved: 435e7807 a101f657
    grad:gamma running_mean running_var saved y: 3738d3ae
    grad:x running_mean running_var saved y: 25fb456f
    running_mean running_var y: a28fec69
  batch_norm/fix-gamma:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      0190f285 05bfcebd 07ab050c 0d2e8354 174e9ce6 178d92c8
      1b19aca3 1c1db662 1c54f36b 1e3c2458
      259101c6 261c8849 266b1d68
      297ea1f3 29f5aded 2b06dd0d 2b587303 2cf5d324 304411bb 3312f830
      3371c21d 378ae4a0
      3d904398
      45c6696f 49e950e7 4e42eb80
      505d5e8d 51bc351e 52a6ffc2 5402bfa4 5bfd42bd 5f42d7bb 65b59a15 688ac145 68f0ebed 69f091e4 6b686751 84975cbf 859420e9 8708fd0b 8d5f0161 92055eed 96d6437d 9e153af7 9f6c7007 a11f70c1 a4b8fb58
      a8b6c74b b3857b07 b5854261 bdc5b59d d02aa48a d0571680
      d068cb8f da4d630c e439240f e951f151 ea2ebab6 ec03e7bf ef208e2e ef74368b ef99a1e2 f70b8d5d fbda0f87
  batch_norm/fix-gamma-already-one:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 102f24c7 49ad62dc 5e1e6696 7ab15080 8303f62e c699830f dcb89dd4 f46c12c2
  batch_norm/fix-gamma-ignores-value:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      0260f419 1398ab6d 1b077a72 1bc39943 220eb5c0
      3ca1283b 3d2bb306 626a3d20
      8685eec4 bf3e9a8f c6ff3826 f4b15a85
  batch_norm/fix-gamma-without-beta:
    grad:gamma grad:x running_mean running_var saved y: 07ab26ce 13f5047a 207d8466 369c15d3 65ddb253 b4085cfe bf5e896c cda86373
  batch_norm/fix-gamma-without-gamma:
    grad:beta grad:x running_mean running_var saved y: 1d4f193d 3ce94788 76a0e8ef 7fe83ffb 85dd2a06 ad974109 f70fdfb8 fb371613
  batch_norm/inference:
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x running_mean running_var saved y: beacf215
    grad:beta grad:gamma grad:x running_mean running_var saved: 7ed55401
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      00a8b644 128cc294 132c0a12 19ea47fa 2ab865e7 3059432c 31643b87 35235390
      37ef9139 3be4291b 3c3bb59e 4733022b 5270e9aa 5368adfc 636c9d72 689408ce 6a37693d 72173bf7 7614b271 810145c7 861f4684 959621e6 9a431520
      9dfb44f3 bc031ced bd2f2660
      c3c3466a f391068b fa971245
    grad:beta running_mean running_var saved y: c05b769b
    grad:gamma running_mean running_var saved y: 0741d2ec
    grad:x running_mean running_var saved y: f5758454
  batch_norm/momentum:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 3721ded6 4c764781 74a05adb 74e9e5bb 7cf2f8aa b9064e84 cf056a23 d993fd47
  batch_norm/mxnet-7346:
    grad:beta grad:gamma grad:x running_mean running_var saved y: '20736171'
  batch_norm/nan-in-channel:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      06ccf330
      0fc90f9a 14793882 1768f5f2 1a4f9c74 2621b6a0
      295c7991 2ca64f88
      338ade24 33fa055d 34337530
      3677dd4a 36fba4da 382c0004 38fbb983 3a91e7ba 3c560b7d 4384ff59 4ba438e0
      4bc52f35 4be316ba 58ba5558
      59ac59e3 5e066190
      620fdff9 64735dab 6b25f116 6d73444a 709dd1a3 70f41d9b 74df33b1 785c72b7 852c8929 8631a6d9 874f7d80
      8b6cf5ba 8cd86bea 8f40563e 98326602 989c8e04 9ef9947c a1037399 a6585b54 a7183736 a9ef5be4 b828228d bd6ab43e c2962896 c6f77cb4 cb7024a7 cc1b76fb ccf0368f d178976a d2ebdd12 d8768322 d87ebf1c db745cdd dc03b3fb eadd0828
      eafdf5b4 ee92ccd4 eef63787 faf873c5 fe6c333c
  batch_norm/nan-in-parameter:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      1e381a22 22a9d717 26d65fba 31ea33b7 32aea2d7 333891c2 3dad9f25 4db64985 4f5213c1 532b6ad2 5f28c283 6ab0afc7 6d931a2d 7a7f33f2 7a94aaa5 7dc1005a 83ea2427 a26a19cf acb21248
      b03677f8
      b37456d1 bf75a1d1 c7dc6ac7 d83bcf1e dbf7f179 dc2bc69f e1259e7c e3929470
      eb1bc179 fb36594b fb36ee66 fe49cd4d
  batch_norm/no-gradients:
    running_mean running_var y: 020278c3 66a2af8f 8a79153a be3927df
  batch_norm/offset:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 06224097 817dab67 ccd219dd de190a61
  batch_norm/one-element:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      1a729ffc 2737804a 325bd65b 32b6af24 33d0bb2a 366b69d6 4752c6c1 4a9d69b1 545d669e 54b66c64 5808221f 60e37c58
      647da6a1 69aa785c 6a30c6cc 6ee3a682 745d0191 7bf807a8
      838e3234 87176c7a 8aa9b9c9 8ce086ad 9a74f8fe a26a2217 a58259ec b4e8f266 bf9ea640
      c5d0b736 cc1043e2 cf39e6a4 d2e96835 f4ecbadc
  batch_norm/one-element-in-all:
    grad:x running_mean running_var saved y: 0345c754 0b7d1e02 0b9dbeea 112244c9 318b60fd 7f208f3c aaaddcf1 aeb4e263
  batch_norm/one-sample:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      0226d13f 02326183 02db934f 04e1e673 0aeb1d85 0ed284f3 15568673 1c227bb3 234c52fd 29896d60
      2a044e74 317688d4 32726dbb 37b75551 394b47e3 48750bb4 4932341f 4d6139dd 4ef4580b 516ae968
      52151472 53ce08dc 5c4d6118
      5c708af3 5c7b2bcc 5f956ee1 64a199e2 6b172c9c 7aaea40d 7f82e735 87924133 8bc32189 8f85babc 936e91ad 93d06193 959a34fd 99be8293 9d45c754 9d463522 9dba157b a24a40bf a78fe00a a7c2354e aa67919b b420b49d b9357bc9 bdaca668
      c0fb5a7c c423d91f c6f50f0e c7b64580
      ca744528
      cd64f196 cfee8616 d2339477 d3ce7831 d50ebc2a d5997393 d882aaf2 d9ce93ad e71752fb f06e1f3d f490f1e9 fa3df067
  batch_norm/one-site:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      014a68ad 0b1f2472 1165331a 1704f25f 2b1b22d4 2b840362 37d65d78
      39e0b269 41ad55e9 4fd51604 50109962 53ecd22b 5d5708d0
      5df43526 659ac3f5 7ec37d73 8c210632 92705a4a 92cadd12 989a31bc 9bc99057 a1b54aff a2e5a620
      a340e3e6 a9293b19 b464bf33 c0702c0a c0ff6fd1 c336f9a6 c55da13c c8d11e4c c9050f44 cde0ab09 d2dc3bc3 d8faf2c5 dbf61c71 e53eab12 e7f8f6c7 f4827688
      f92905cb fa82d2e0
      fcae2137
    grad:beta grad:gamma running_mean running_var saved y: 3a8e28d4 a310d3fe b0c745a7 d0d8a328 d280ad78 f6c7d5db
  batch_norm/ordinary:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      015c6e86 0496540d 0852bcf1 0a6d16d4 0d6be384 12b78773 14202236 14f206c4 1e542e3e 2614f622 2beb5691 2fa7f6e8
      33151b97 358eefeb 369e1eda 3eec3a0d 4012a69c 47280e26 4929ce7c 4e652ecd 5568b644 560d226d 64ab2554 70fc573e 725fa92c 76e7674b 7d0318cc 8019ed38
      80c73078
      84f81a8f 88358e66 8c012c03 8f0de7c9 9da3405a a0e6ecbd a1b9eb94 a2992713 ad0bff89 add43f8a b536d981 b74a45a3 baa9844a bb8161aa bba4ed18
      bd41baff be193b12 be9303a3 bf8be9f5 cae54df0
      cee4d2c2 cf99c599 d4b3130f d8431592 d875e36c e00fee33 e140bf12 e24104c7 ea3be3a2 ea4bf632 edfb1904 eeabe847 f2c5e89f f87958de fbc411ab
  batch_norm/partial-gradients:
    grad:beta grad:gamma running_mean running_var saved y: 1fa61ab9 3402514e 4f62491d 58a2b9bb 59ee5c84 672b4385 7840b92f af09977f
    grad:beta grad:x running_mean running_var saved y: 0f12ac6a 2efebe4e 310d20b6 3afa3263 76cc20b1 9118359b b3dd0a76 de04f7d2
    grad:beta running_mean running_var saved y: 5508b696 5ef56ee6 7e5486e1 8b551dc5 9d9ab43f be8e6335 c93db377 ff3984b9
    grad:gamma grad:x running_mean running_var saved y: 2cb25e40 49d7b40c 6c0398ff 889ab9fb 8aee6998 a2dd7e61 bde669f3 d55485fb
    grad:gamma running_mean running_var saved y: 20357214 24b39098 29d5bd85 3a3c3770 5062ca3e 5370c2a3 ebc74081 f4bbd7c7
    grad:x running_mean running_var saved y: 0eb76fd5 285b5b7f 5aabeb0c 7a95dccb b6c8ac02 c0a2c6c6 d5a767de f311b62e
  batch_norm/resnet50:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      0dd3baad 0ed00c9a 1a5d39df 4bee6134 4c577c15 58ed0eae 5dbaa906 638ef353 6a2b5f4c 78bbea1d 97d0779e b6aa4c95 d44c5ef7 d91ded2f d96cc4b1 e244e889 e34e3d20
      ed0f991f eeebe801 f8f2905f
  batch_norm/small-spread:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 3e638ced 6026963f 684bbfec 68c63105 7098683d 81d759a7 e3f9874b f5450079
  batch_norm/tensorflow-118701:
    grad:beta grad:gamma grad:x running_mean running_var saved y: d5510aef
  batch_norm/torch-5410:
    grad:x running_mean running_var saved: 4fcf967a
  batch_norm/without-parameters:
    grad:beta grad:x running_mean running_var saved y: 09c28233 27c44530 4617ddd9 aae4e720 b98c54e6 f424106a f4cc3f74 fdfe221c
    grad:gamma grad:x running_mean running_var saved y: 010fd64f 5d3e675a 9cdf3752 a6b82b77 b150b471 d8ccb1c6 f1dfc1a0 fab365e0
    grad:x running_mean running_var saved y: 2cf74e95 2e154b28 374d7159 6def310e a11efe04 c60a5401 d0ef800b d25fefba
  batch_norm/wrong-gamma:
    call: 12af73a1
  group_norm/channels-last:
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x y: 70c5f06f c9be60bd dc613ea1
    grad:beta: b63eb9dc c3ea8b80
    grad:beta grad:gamma grad:x y: 1b05c603 520b1377 c655a3ff ff121909 ff94d1db
    grad:beta grad:gamma y: 97a7bd45
    grad:x y: '14212623'
    y: 2d5aad7e a6118eff
  group_norm/compiled:
    grad:beta grad:gamma grad:x y: '92465151'
  group_norm/default-eps:
    grad:x y: 2452c39e 61eb308c 79a7d0e2 c1e86b65
  group_norm/edge:
    call: 2f522444 75b9322b 87cf4f6b 8aa1f737 dd066810
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x jvp jvp2 y: 26e7b67a
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x y: 170bec9e 256e698a 26b3c4fc 3b1c625d 799b8a7a bfed47b6
    grad:beta: 003a19aa 3e9c4435 5bef6f4b 7f1e9554 7fb2e5e4 90c7ceda a521988a b01d3a13
    grad:beta grad:gamma grad:x: 2b7932fd c987c0f0
    grad:beta grad:gamma grad:x y: |
      0083fdf8
      0148aa74 04a54c00
      06a1800e 092a6a8d 0d1ca74e 0e3043a1 0f4794b8
      13ac8d97 153045f2 1a29fbf7 1cc48072 1ce93379 220d4205 236474f7 23d75e69 23db7d9a 265aef2b 2797b479 27d7b56c 28228125 2885deaf 2b3567cb 2d2bd626 2e735dba 2fd2f9d5 3161e6a5 341e91f3 342c78f5 39de6610
      3c851beb 3d61b32d 42bcc770
      49ed853c 4eca5afb 4f7ef634 51db5452 520b1377 5a122b2e 60f69743 624f2283 63009541 633ca0d3 6ae2e6e4 6bbd6adc 71119b39 72730435 76b82ff9 7ad4db9b 7d00bd8c 82bc3420
      8823d03b 88d0ec49 8d50dfcb 90e05545 996c4999 9acf94ae 9e9b46d0
      9ef7c2c8
      a2f66857 a37000a6 a3a22ae0
      a456a591 a5162a26 a7dfbd57 adfa752f b002f4d0
      b1d21732 beb0df56 c5ef19ee cbf2c438
      ce3bad3f d0b92513 d2a1039f d4175220
      d42492b5 d429caef d4d0fb23 d553f844 d79cf237 d9d91be3 db464e60
      db6d2d1a dc19aceb e15f713d e18ed99c e215f3dd e4c0b449 e6c93e87 e7dd5650
      e919ae70
      e9433d40
      e9dc7ad3 ea136750
      f1b66366 fbfb8f1e fd810d6d fe90cfdd ff3c6f47 ffa64258
    grad:beta grad:x y: 2e7b4a5d f1fbe1e6
    grad:beta y: 72566fcc
    grad:gamma y: b8581d6e
    grad:x y: 1fbb1a1e
  group_norm/one-group:
    grad:x y: 06a50911 073c7296 1b31aad3 630d8960 9bf468e7 9efa92ba a0b3dcc4
    y: 1986aebd
  group_norm/one-parameter:
    grad:gamma grad:x y: c05a49d6
    y: 20fec564
  group_norm/plain:
    call: b8b683aa eaf4297e
    grad2:x grad:x y: 40bb0792 8838b2ee d7bb042e
    grad:x y: |
      26cee907 31c13721 372a5d02 473c876b 5841ee20
      6505f567 9666498c 9fb05b6f 9fd48a56 a49c81ae ab91e47b b2e9da56 b7aca4fa bed25620
      c2014dea ce1450a6 ce81d857 d7267607 dd9005e7 e578be3d ed794d46 f6e98eb3
    y: 865ab7af
  group_norm/ranks:
    grad:beta grad:gamma grad:x y: 4b234046 6f88ca58 9afa2a79 a261e1fd b8fa9d09 d74ca2a7
  instance_norm/compiled:
    grad:beta grad:gamma grad:x y: 78310f23
  instance_norm/default-eps:
    grad:x y: 317f2782 7bc86fc1 967c72bf ac7fd85d
  instance_norm/edge:
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x jvp y: 0b665bf2
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x y: 0544b832 8a850046 c607d1ff cd737ed5 df48b57b fc48a458
    grad:beta: 32e8efb2 5935fb12 59748c51 5bf1d1b8 e1bec779
    grad:beta grad:gamma grad:x: 44b732d0 b6206871 dcde4b25
    grad:beta grad:gamma grad:x y: |
      00ee41fb 05d6fda0
      0653090c 0bdf39b3 0d657444 11bda6e6 17592672 1a18d55d 1c8756d8
      22f54bbd 2381deb3 23d562b4 2635eb00
      2673b9a5 270f3a12 29e9ba4c 2aa295d7 2ad75c54 2dff714a 2ec3aaa9 2fde43f5 35c5999a 367fe869 3888ffac 3aeb5593 42dcc4ca 44630488
      4bf17ca3 5309a190
      5ae430c8
      5dbaafa9 5e1fa1da 5edeff14 627de248
      6704d2f9 6740f313 6a1d6637 6c681390
      6ece959d 7390382c 73c8a12a 79311551 84582189 8536b468
      86f49459 89be3300
      8d8f9b97 8edd1862 91fcb73b 92e8dc56 959c9302 9b974f72 9e04e6f2 9e859ee4 9eb18fa2 9f8d6ded a0113a22 a2650f0b a6a849a2 a6c9db48
      a71293ac a980e13b ac234804 ac2d9530
      adb01b66 aeef2bfa b4786ec5 b6a13b4d b7555487 ba45f9b2 bd5ee095 bf6a1dda c2008197 c4d429eb c55ec3cd c7e22883 cd7cd5af ce7e806e d35a9c03 d3e34bda d5607aea d6ce0292 dd943424 de1f69df df8e552d e2af8751 e32ff59c e6300eec e63e0236 e783d713 ea269740
      eb24cadb ed0945c6 ef8b2f2d f3dea574 f48c5533 f67c267b f69cfb2c f8d70a32 f905fe20
      f9703994 f9c5370e fab12ddd fdba2ee8
      feeeef15 ff96320d
    grad:beta grad:x: c5a09bac
    grad:beta grad:x y: ed3b60ec
    grad:beta y: 3ec895c4
    grad:gamma y: 15f9a68f
    grad:x y: 102d66f0
    y: 36d1ce67
  instance_norm/one-parameter:
    grad:beta grad:x y: 82efc5e1
    grad:gamma grad:x y: 245cd8ea
  instance_norm/ranks:
    grad:beta grad:gamma grad:x y: 6d673bef 8646b424 d4f9f251 ee88ba08
  instance_norm/two-pixels:
    grad:beta grad:gamma y: 800c2e7b db8f1547
  instance_norm/wrong-gamma:
    call: e1aaedae
  l2_normalize/axes:
    grad:x y: 735c7394 7524d181
  l2_normalize/compiled:
    grad:x y: cda2e1c3
  l2_normalize/default-eps:
    grad:x y: 317f2782 7bc86fc1 967c72bf ac7fd85d
  l2_normalize/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x jvp jvp2 y: 65beceb6
    grad2:x grad:x y: 6f4186ec 84ce932e 9c6c4560 a2ce9540 a5db6d66 f247dbe3
    grad:x: 9d91d790 a4654947 cf8fd12f d953e814
    grad:x y: |
      110d15d4 12595d73 14436230
      14acd3b2 15a83d80
      19e616a5 1fdb35e4 21cf1e32 26ef368b 29504499 2bd182f1 2c5a1b88
      2d5aaf49 2d7c8c30
      31d7aac9 3248640c 39615f74 3e0f25ae 41959260
      436e67aa 4373b3df 460a2cec 483dd133 4945956d 49864773 49b5c135 4a09875a 4a289025 4c91404b 4e21f820
      53c9c38e 54f13b50
      5a288c21 5d2d871c 607a3f80
      6437f44c 6473e17a 66c54666 6d50f180
      720450a0
      72c55b78
      76f30d29 777ec543 78a80033 7adf2266 7b2d9793 7c0fe688
      841edf63 8a55f841 8b124b80
      8b15028c 8d0af452 8e7db916 904ed9be 9a8e179b a016341e a23eb9fa a2a56809 a33945c4 a356e2bf a97c7208
      abab3da3 ae52983a afa0334d b53d1aad ba8ba951 bcae1ef7 c1fa0b57 c32eb571 c60be837 c9c6b9b9 cbf9023e cc27c421 cd0ab9ba cda2e1c3 d042295e d208f4ea d5bdac1d d8a1478a df77e843 e12bd110
      e23c9ea8
      e3e57d9a e4b0e51a e6fc8d0b e8d7a9ad ea3b1cb1 ede353fc ee161fc7 eef0fbe1 f19552a8
      f22bd249 f783e8c3 f8bb0565 f97793d6 fc385a51 fe4bb001
    y: 74b3203a 794f16ee 79535cba
  l2_normalize/large-eps:
    grad:x y: d3c4a437
  l2_normalize/zero-vector:
    y: 9ff3cd84 ba6dca76 f6400683
  layer_norm/axes:
    grad:gamma grad:x y: 704179ac 88d48f75 92ed4e53
  layer_norm/compiled:
    grad:x y: cda2e1c3
  layer_norm/default-eps:
    grad:x y: 317f2782 7bc86fc1 967c72bf ac7fd85d
  layer_norm/edge:
    call: 6b1c019b 6c0f5c14
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x jvp y: 0a0f4365
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x y: 01abcd08 65e689b9 a9e062df c67f1d6a de371024 f8c23da0
    grad:beta: 198a1cbc 2245b8a6 59c60c1a 7251ba71 7fee815e e13d61be
    grad:beta grad:gamma grad:x y: |
      0187afce 03faa245 0cb6d0ba 15f5e154 19e8055c 1a672c95 1c386b3d 2005d0f6 23b5ad53 24df6f0d 26433999 28dba5f3 2c594984 2ef49836 322a6408
      3354b6b0
      341f9db0
      34a3e458
      360d4ca9 37afbc8b 38c6e079 3c58c11a 3f320842 455f1775 470543cd 4756e771 47ec90d5 48c94c5d 4cff412e 4d1b5873 50573f46 59cf5d01 5c883092 63a6dd9f 65592caa 660df0de 687f2bb8
      69898d47 69d5e2f2 6d3768b1 6dac9f37 6e99a8b1 6ede83de 7085325d 74a34746 74e7eb84 7713ba4f 77655fad 77ac20fe 7ebcd04b 7f80e051 811b8bcf 81a04d60
      824ee67f 8285d18b 836142f0
      850679b1 860cd8ee 8610346f 884ffe8f 8bd14749 8d112c23 8d4344a5 9018d197 93edf98e 9479ab35 9561ca09 958f4571 97394a22 98b5fe7c 9b56722c a11312e7 a19ff1e8
      a31023d8
      a5d715fd a6a16899 aa9a91ec ac30df81 b208a397 b6bd2a97 ba5c1b5b bb83f1c6 c22f28eb c94244ac c9464480
      c977957d cbcc6b86 ce1fe9f4 d93f156b d9dd47ad ddfe69a5 e2ca20fd e2ec0c20
      e47d1e12 f06c0ba0
      f0d70e7a f42f895d f6648859 f682281e f8ed6430
      fb08ef21 fc24f95b
    grad:beta grad:gamma y: 9a91392e ec8e5242
    grad:beta y: d1458ac1
    grad:gamma y: fcece6eb
    grad:x y: 0873c9c7
    y: 8f9e714e
  layer_norm/one-parameter:
    grad2:gamma grad2:x grad:gamma grad:x y: f78c9149
    grad:beta grad:x y: 2638fe31
  layer_norm/plain:
    grad2:x grad:x y: 221d1ce0 50d4819f 869604c8 9e4c44f4 a75fe7db d124ae7c
    grad:x y: |
      0cc8363a 13376b25 1c228c43 20156758
      2c3317fd 2d49fc85 2e2c2ade 44915b43 4c5d9e7a 4e088023 5415697c 67412b8f 68950e24 735ffdca 74ee5931 8462e4f0
      8ed4fc71 8fbcf21b 9efbb739 a2c3c91f ad3ae9dd be4438a2 da9fd3a5 dd21d646 e98becb5 f026b397 fa4f85e8
      fb1a5587 fc62d93f ff24a484
    y: f771f672 f9dc7e9b
  layer_norm/two-features:
    grad:beta grad:gamma y: b694c52c c224f450
  layer_norm/wrong-gamma:
    call: e1aaedae
  local_response_norm/edge:
    grad2:x grad:x y: bd8a001d
    grad:x: e66e859e
    grad:x y: |
      0a8113ed 2fc6af07 495b7686 4d6d45e6 5638b7a8
      8d991171 9537142a a1e5d0f8
      c3ccef30
      c8f7f483 de2f94c5
  local_response_norm/settings:
    grad:x y: |
      24af31de 37106b37 6c6ccebb 71613994 826ac233 89d3ffac 8e6163ed 99cb7c47 c7ba55aa d8d48d8a fe25acf2
  local_response_norm/types:
    grad:x y: 0dbc0153
  rms_norm/axes:
    grad:gamma grad:x y: 704179ac 88d48f75 92ed4e53
  rms_norm/compiled:
    grad:gamma grad:x y: a4ef95ce
  rms_norm/default-eps:
    grad:x y: 317f2782 7bc86fc1 967c72bf ac7fd85d
  rms_norm/edge:
    call: b9c8e565 dcedf209
    grad2:gamma grad2:x grad:gamma grad:x jvp jvp2 y: 507dd818
    grad2:gamma grad2:x grad:gamma grad:x y: 9d9fa617 b39f01c9 bf0a0a0f cbdc2687 de051e6a fb610cec
    grad:gamma grad:x y: |
      033c8344 04f9196a 05b04847 065a63b4 0980a8c1 0ce3bcf1 0ced26fa 1307c3e6 16032b9b 173ac82b 18d5c1a2 1f4c4f6d 2259b6f1 2405117f 25afed5c 26a4b069 28c6db6c 2ca251fb 3003e3bb 34516061 3a0bf9c9 4126fb44 4798a889 483378f0
      4a969f3b 4b085e21 4cfcd541 5457f0aa 557cc2c8
      558eb234 586f3c46 5957526f 5f535263 60e7b32a 62f0a963 64b650f0
      66ed8bcb 7047ca87 71e42ef7 732279ff 74b49e3d 74f2258f 7908fee0
      7c42de23 82f0aa7a 86d5ee76 8c8d2ff2 92c9c385 94c07b71 97c95bbf 98c82436 9ae8ed55 a08e19dd a25e9e17 a62bd33a a790c09c a9f9feac ad0a70b7 af1c07dc b20b8f28
      b2fb5271 b3a687aa b653993c b77d5c3b b9c59654 ba2e8c75 bbfbeacf bc825f10
      bf5b3317 bfb09da9 c057527a c397ff78
      c60f3bad c7d6bcd8
      cbae4df1 d3cd5441 d5bfa88e d7355c93 dcc1d49a dcfc9a5a de0a075c dee1f990
      dfbf36b5 e011ba9c e14d7a91 e2accd71 e7ef02b6 e866f82c e9c0c307 efb29b7e f070c52a f1631d29 f2a3c764 f47f420f f4aa1642 f6dee064 f7dae8be f808873b f93e7432 fd0e9479
    grad:gamma y: 6c65491d
    grad:x y: 5bfb1218
    y: 568f3ba9
  rms_norm/wrong-gamma:
    call: e1aaedae
  rms_norm/zero-vector:
    y: 8ac93e06 9ff3cd84 ba6dca76 f6400683
  weight_norm/axes:
    grad:g grad:v y: 13f6abed 608a6ea8 7290f9ea
  weight_norm/edge:
    grad2:g grad:g grad:v y: 3ab60c38
    grad:g grad:v y: 01d2d0ce 495a8b3e 4f3fce05 c480388c cb7a4cc9
    grad:g y: 053fff13
    grad:v y: 94eebd11 c43eedd7 f639998c
  weight_norm/types:
    grad2:g grad:g grad:v y: 0bcec916
    grad:g grad:v y: 13c9a89c ad4e3cd9 f620fd98
  weight_norm/whole:
    grad:g grad:v y: b74f5708
