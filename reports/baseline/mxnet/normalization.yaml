# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-gamma-with-fewer-elements-than
  reason: A gamma with fewer elements than there are channels is accepted, and read past its end.
  version: 1.9.1
  cases:
    batch_norm/wrong-gamma @12af73a1: y wrong (cause=accepted)
- id: an-attribute-at-float32-s-maximum
  reason: An attribute at float32's maximum reaches the kernel as infinity, while 3.4e38 arrives as a finite number.
  version: 1.9.1
  cases:
    batch_norm/edge[float32,attributes:momentum=max] @d2c34875: running_mean wrong inf 0.5x 3 misplaced (nan=3 at=693a), running_var wrong inf 0.5x 3 misplaced (nan=3 at=693a)
    instance_norm/edge[float32,attributes:eps=max] @84582189: grad:gamma wrong 7.73e-19 1.63e+05x (off=6), grad:x wrong 2.35e-19 6.82e+05x (off=360)
    l2_normalize/edge[float32,attributes:eps=max] @4945956d: y wrong 1.59e-19 5.09e+05x (off=28), grad:x wrong 8.13e-20 5.08e+05x (off=28)
    layer_norm/edge[float32,attributes:eps=max] @e2ec0c20: grad:gamma wrong 1.35e-19 3.71e+05x (off=7), grad:x wrong 9.71e-20 5.39e+05x (off=28)
- id: an-empty-batch-or-an-input
  reason: An empty batch, or an input without channels, kills the process with SIGFPE.
  link: https://github.com/apache/mxnet/issues/18933
  version: 1.9.1
  cases:
    instance_norm/edge[float32,degenerate:4-to-0] @e1a918f8: call crash
    instance_norm/edge[float32,degenerate:6-to-0] @5a1ec16b: call crash
    instance_norm/mxnet-18933 @2c649afc: call crash
- id: an-eps-of-1e-12-rounds
  reason: An eps of 1e-12 rounds to 0 in float16, so a vector of zeros gives NaN.
  version: 1.9.1
  cases:
    l2_normalize/zero-vector[float16] @8ac93e06: y wrong inf 0.5x 7 misplaced (nan=7 at=becd)
- id: an-even-window-is-summed-over
  reason: An even window is summed over one channel less than its size.
  version: 1.9.1
  cases:
    local_response_norm/settings[even] @71613994: y wrong 0.306 1.38e+05x (off=120 sum=924.52/104.78/3.53), grad:x wrong 0.269 3.42e+05x (off=168 sum=1486.36/31.34/0.15)
- id: an-input-without-channels-kills-the
  reason: An input without channels kills the process with SIGFPE.
  version: 1.9.1
  cases:
    batch_norm/edge[float32,degenerate:3-to-0] @def70f12: call crash
    batch_norm/inference[float32,degenerate:3-to-0] @cbfd7b52: call crash
- id: for-an-input-without-elements-gamma
  reason: For an input without elements, gamma's gradient is NaN instead of 0, the sum of no terms.
  version: 1.9.1
  cases:
    batch_norm/edge[float32,degenerate:2-to-0] @b15f4760: grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a)
    batch_norm/edge[float32,degenerate:4-to-0] @44773dc5: grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a)
    batch_norm/edge[float32,degenerate:5-to-0] @b7e5c181: grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a)
- id: long-sums-are-kept-in-float16
  reason: Long sums are kept in float16 and stop growing, so over 70,000 elements a normalisation or a log-softmax is wrong in its first digit. For layer_norm only the gradient is.
  version: 1.9.1
  cases:
    group_norm/one-group[float16,long:70000-positive-upstream] @a0b3dcc4: y wrong 30.3 936x (off=70000 sum=411714.38/411721.94/195.8), grad:x wrong inf 0.5x 70000 misplaced (nan=70000 at=a14c)
    group_norm/one-group[float16,long:70000] @1b31aad3: y wrong 30.3 936x (off=70000 sum=411714.38/411721.94/195.8), grad:x wrong 37.9 422x (off=70000 sum=367066.63/209.18/369.75)
    l2_normalize/edge[float16,long:70000-positive-upstream] @ede353fc: y wrong 0.0172 32.2x (off=70000 sum=174188.55/174182.96/5914.33), grad:x wrong 0.0239 45x (off=67674 sum=127870.43/-116937.39/15823.12)
    l2_normalize/edge[float16,long:70000] @6d50f180: y wrong 0.0172 32.2x (off=70000 sum=174188.55/174182.96/5914.33), grad:x wrong 0.0277 49.7x (off=70000 sum=190482.01/6121.44/4834.79)
    layer_norm/edge[float16,long:70000-positive-upstream] @37afbc8b: grad:x imprecise 0.0515 17.9x (off=6934 sum=2343.94/-2352.74/12541.41)
    layer_norm/edge[float16,long:70000] @ba5c1b5b: grad:x imprecise 0.0573 21.5x (off=9764 sum=3308.62/2276.85/17055.48)
- id: over-20-million-float32-elements-only
  reason: Over 20 million float32 elements, only three digits of the normalised values are right.
  version: 1.9.1
  cases:
    layer_norm/edge[float32,long:20000000] @8f9e714e: y wrong 3.81 30.5x
- id: sums-of-x-or-of-its
  reason: Sums of x or of its squares overflow where x is above the root of the largest number (256 in float16), so the result is 0, beta or NaN although the normalised values are near 1.
  version: 1.9.1
  cases:
    batch_norm/edge[bfloat16,magnitudes:x=huge] @47af5bef: y wrong 3.5 26.1x (off=109 sum=135.85/-6.9/43.02), grad:gamma wrong 12.9 18.9x (off=3 sum=3.42/3.69/1.42), grad:x wrong 1.69e-25 20.2x (off=120)
    batch_norm/edge[bfloat16,magnitudes:x=max] @435e7807: y wrong inf 0.5x 120 misplaced (nan=120 at=225b), grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a), grad:x wrong inf 0.5x 120 misplaced (nan=120 at=225b), running_mean wrong inf 0.5x 3 misplaced (inf=3 at=7303)
    batch_norm/edge[float16,magnitudes:x=huge] @e480779c: y wrong 3.51 195x (off=117 sum=354.16/-3.7/12.53), grad:gamma wrong 13 151x (off=3 sum=9.74/9.7/0.23), grad:x wrong 0.00152 3.01x (off=60 sum=1.25/-0.38/76.02), running_var wrong inf 0.5x 3 misplaced (inf=3 at=7303)
    batch_norm/edge[float16,magnitudes:x=max] @a09c797a: y wrong 2.41 69.8x (off=117 sum=252.3/-0.02/21.35), grad:gamma wrong 2.7 11x (off=3 sum=2.47/2.02/1.42), running_var wrong inf 0.5x 3 misplaced (inf=3 at=7303)
    batch_norm/edge[float32,magnitudes:x=huge] @896a861f: y wrong 3.5 4.08e+05x (off=120 sum=1251.07/31.96/0.05), grad:gamma wrong 13 1.13e+05x (off=3 sum=32.01/30.64/0.02), grad:x wrong 1.69e-25 3.93e+05x (off=120)
    batch_norm/edge[float32,magnitudes:x=max] @cbba33cb: y wrong inf 0.5x 120 misplaced (nan=120 at=225b), grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a), grad:x wrong inf 0.5x 120 misplaced (nan=120 at=225b), running_mean wrong inf 0.5x 3 misplaced (inf=3 at=7303)
    batch_norm/edge[float64,magnitudes:x=huge] @504d4491: y wrong 3.5 2.19e+14x (off=120 sum=3661.38/126.53/0.02), grad:gamma wrong 13 6.06e+13x (off=3 sum=96.49/90.63/0.02), grad:x wrong 2.32e-160 2.11e+14x (off=120)
    batch_norm/edge[float64,magnitudes:x=max] @a101f657: y wrong inf 0.5x 120 misplaced (nan=120 at=225b), grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a), grad:x wrong inf 0.5x 120 misplaced (nan=120 at=225b), running_mean wrong inf 0.5x 3 misplaced (inf=3 at=7303)
    group_norm/plain[magnitudes:x=huge] @82292ec3: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/plain[magnitudes:x=max] @5efe7756: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    instance_norm/edge[float32,magnitudes:x=huge] @5935fb12: y wrong 5.33 7.04e+05x (off=360 sum=3774.08/84.37/0.06), grad:gamma wrong 16.3 1.5e+05x (off=6 sum=65.44/-19.96/0.02), grad:x wrong 2.93e-25 5.17e+05x (off=360)
    instance_norm/edge[float32,magnitudes:x=max] @c5a09bac: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    layer_norm/edge[float16,magnitudes:x=huge] @f06c0ba0: y wrong 1.37 117x (off=28 sum=80.17/-15.08/3.48), grad:gamma wrong 3.8 133x (off=7 sum=25.44/22.1/0.21), grad:x wrong 0.00162 3.22x (off=9 sum=0.91/-0.49/13.28)
    layer_norm/edge[float16,magnitudes:x=max] @3f320842: y wrong 2.34 91x (off=28 sum=63.43/-18.51/5.03), grad:gamma wrong 2.21 36.9x (off=7 sum=13.09/11.52/1.33)
    layer_norm/edge[float32,magnitudes:x=huge] @7fee815e: y wrong 1.37 4.92e+05x (off=28 sum=308.1/-66.02/0.02), grad:gamma wrong 3.8 3.45e+05x (off=7 sum=78.2/65.69/0.02), grad:x wrong 1.8e-25 4.78e+05x (off=28)
    layer_norm/edge[float32,magnitudes:x=max] @e13d61be: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/edge[float64,magnitudes:x=huge] @7251ba71: y wrong 1.37 2.78e+14x (off=28 sum=868.93/-192.76/0.02), grad:gamma wrong 3.8 1.69e+14x (off=7 sum=214.81/178.37/0.02), grad:x wrong 2.48e-160 2.61e+14x (off=28)
    layer_norm/edge[float64,magnitudes:x=max] @2245b8a6: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/plain[float32,magnitudes:x=huge] @24839f74: y wrong 2.11 5.84e+05x (off=28 sum=328.59/3.41/0.02), grad:x wrong 1.44e-25 5.14e+05x (off=28)
    layer_norm/plain[float32,magnitudes:x=max] @43e100e4: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/plain[float64,magnitudes:x=huge] @0f6af366: y wrong 2.11 3.15e+14x (off=28 sum=889.53/12.83/0.02), grad:x wrong 1.99e-160 2.85e+14x (off=28)
    layer_norm/plain[float64,magnitudes:x=max] @0d331c0e: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
- id: the-float32-sum-of-20-million
  reason: The float32 sum of 20 million squares is 3% too high, as adding them one by one gives.
  version: 1.9.1
  cases:
    l2_normalize/edge[float32,long:20000000] @74b3203a: y imprecise 4.18e-06 4.73x
- id: the-float32-sum-of-a-channel
  reason: The float32 sum of a channel stops growing at 2^24, so the mean of 20 million values near 0.75 comes out as 0.84.
  version: 1.9.1
  cases:
    batch_norm/edge[float32,long:20000000] @a28fec69: y wrong 1.05 35.7x
    instance_norm/edge[float32,long:20000000] @36d1ce67: y wrong 0.728 35.8x
- id: the-float64-kernel-holds-eps-in
  reason: The float64 kernel holds eps in float32, which costs up to half the digits where the variance is near eps.
  version: 1.9.1
  cases:
    group_norm/default-eps[float64] @61eb308c: y imprecise 1.18e-08 2.06e+06x (off=120 sum=1528.29/62.41/0.02), grad:x imprecise 3.56e-06 2.54e+06x (off=120 sum=1553.76/63.64/0.02)
    l2_normalize/edge[float64,magnitudes:x=tiny] @a016341e: y imprecise 8.72e-163 5.38e+05x (off=28), grad:x imprecise 0.003 5.35e+05x (off=28 sum=346.98/71.3/0.02)
    l2_normalize/edge[float64,special:x=all-0] @49b5c135: grad:x imprecise 0.003 6.29e+05x (off=28 sum=344.53/71.08/0.02)
    l2_normalize/edge[float64,special:x=all-minus-0] @4a289025: grad:x imprecise 0.003 6.29e+05x (off=28 sum=344.53/71.08/0.02)
    l2_normalize/edge[float64,tails:x~0.0001] @a33945c4: y imprecise 4.34e-14 19.7x (off=28 sum=14.47/0.25/15.21), grad:x imprecise 1.35e-09 23.8x (off=24 sum=25.88/1.98/11.68)
    layer_norm/default-eps[float64] @317f2782: y imprecise 8.53e-09 2.65e+06x (off=120 sum=1537.93/-14.85/0.02), grad:x imprecise 5.2e-06 5.4e+06x (off=120 sum=1544.77/-20.72/0.02)
- id: the-float64-kernel-holds-momentum-in
  reason: The float64 kernel holds momentum in float32, so the running statistics have only 7 or 8 digits right.
  version: 1.9.1
  cases:
    batch_norm/momentum[float64,training=true,momentum=0.99] @74a05adb: running_mean imprecise 1.92e-08 3.25e+06x (off=3 sum=44.3/-4.14/0.02), running_var imprecise 1.24e-08 1.59e+06x (off=3 sum=42.35/39.32/0.02)
    batch_norm/offset[float64,training=true] @817dab67: running_mean wrong 2.37e-06 2.92e+07x (off=3 sum=52.09/48.02/0.02), running_var wrong 3.09e-08 3.06e+06x (off=3 sum=43.14/-16.99/0.02)
    batch_norm/ordinary[float64,training=true,x.shape=3x3x2x2x3,x.layout=channels_last] @e24104c7: running_mean wrong 1.63e-08 6.24e+06x (off=3 sum=46.26/-43.23/0.02), running_var imprecise 6.23e-09 1.88e+06x (off=3 sum=42.23/16.39/0.02)
    batch_norm/ordinary[float64,training=true,x.shape=3x3x2x2x3,x.layout=contiguous] @1e542e3e: running_mean wrong 1.63e-08 6.24e+06x (off=3 sum=46.26/-43.23/0.02), running_var imprecise 6.23e-09 1.88e+06x (off=3 sum=42.23/16.39/0.02)
    batch_norm/ordinary[float64,training=true,x.shape=4x3x2x3,x.layout=channels_last] @88358e66: running_mean wrong 1.37e-08 4.1e+06x (off=3 sum=45.83/-42.58/0.02), running_var imprecise 9.78e-09 2.7e+06x (off=3 sum=43.35/16.42/0.02)
    batch_norm/ordinary[float64,training=true,x.shape=4x3x2x3,x.layout=contiguous] @2fa7f6e8: running_mean wrong 1.37e-08 4.1e+06x (off=3 sum=45.83/-42.58/0.02), running_var imprecise 9.78e-09 2.7e+06x (off=3 sum=43.35/16.42/0.02)
    batch_norm/ordinary[float64,training=true,x.shape=4x3x5,x.layout=channels_last] @369e1eda: running_mean wrong 2.24e-08 4.94e+06x (off=3 sum=44.64/-39.51/0.02), running_var imprecise 1.4e-08 3.23e+06x (off=3 sum=42.74/11.88/0.02)
    batch_norm/ordinary[float64,training=true,x.shape=4x3x5,x.layout=contiguous] @bba4ed18: running_mean wrong 2.24e-08 4.94e+06x (off=3 sum=44.64/-39.51/0.02), running_var imprecise 1.4e-08 3.23e+06x (off=3 sum=42.74/11.88/0.02)
    batch_norm/ordinary[float64,training=true,x.shape=6x3,x.layout=channels_last] @a1b9eb94: running_mean wrong 2.32e-08 9.6e+06x (off=3 sum=45.4/-43/0.02), running_var wrong 2.47e-08 6.79e+06x (off=3 sum=46.24/-3.6/0.02)
    batch_norm/ordinary[float64,training=true,x.shape=6x3,x.layout=contiguous] @33151b97: running_mean wrong 2.32e-08 9.6e+06x (off=3 sum=45.4/-43/0.02), running_var wrong 2.47e-08 6.79e+06x (off=3 sum=46.24/-3.6/0.02)
    batch_norm/small-spread[float64,training=true,eps=0.001] @7098683d: running_mean wrong 3.75e-08 5.68e+06x (off=3 sum=46.85/-16.52/0.02), running_var wrong 4.21e-08 6.84e+06x (off=3 sum=47.98/-44.44/0.02)
    batch_norm/small-spread[float64,training=true,eps=1e-5] @684bbfec: running_mean wrong 3.75e-08 5.68e+06x (off=3 sum=46.85/-16.52/0.02), running_var wrong 4.21e-08 6.84e+06x (off=3 sum=47.98/-44.44/0.02)
    batch_norm/without-parameters[float64,training=true,beta] @d8ccb1c6: running_mean wrong 2.97e-08 5.73e+06x (off=3 sum=46.63/-21.92/0.02), running_var wrong 1.25e-08 3.76e+06x (off=3 sum=45.54/5.29/0.02)
    batch_norm/without-parameters[float64,training=true,both] @c60a5401: running_mean wrong 2.97e-08 5.73e+06x (off=3 sum=46.63/-21.92/0.02), running_var wrong 1.25e-08 4.65e+06x (off=3 sum=45.46/5.45/0.02)
    batch_norm/without-parameters[float64,training=true,gamma] @f4cc3f74: running_mean wrong 2.97e-08 5.73e+06x (off=3 sum=46.63/-21.92/0.02), running_var wrong 1.25e-08 3.76e+06x (off=3 sum=45.54/5.29/0.02)
- id: the-forward-pass-takes-an-empty
  reason: The forward pass takes an empty input, and the backward pass then fails an internal check of sizes.
  version: 1.9.1
  cases:
    layer_norm/edge[float32,degenerate:4-to-0] @24df6f0d: grad:beta raised (error=e3588b), grad:gamma raised (error=e3588b), grad:x raised (error=e3588b)
    layer_norm/edge[float32,degenerate:7-to-0] @455f1775: grad:beta raised (error=e3588b), grad:gamma raised (error=e3588b), grad:x raised (error=e3588b)
- id: the-forward-pass-takes-an-empty-2
  reason: The forward pass takes an empty batch, and the backward pass then fails a check of the channels.
  version: 1.9.1
  cases:
    local_response_norm/edge[degenerate:2-to-0] @9537142a: grad:x raised (error=d86d55)
- id: the-running-variance-loses-digits-where
  reason: The running variance loses digits where eps is much larger than the variance, as if recovered from 1 / sqrt(variance + eps). A variance of 0.01 with eps 1000 is stored as 0.00996.
  version: 1.9.1
  cases:
    batch_norm/edge[float32,attributes:eps=1000] @98a66d09: running_var imprecise 1.74e-05 8.59x (off=3 sum=2.23/-1.13/1.57)
    batch_norm/edge[float32,attributes:eps=max] @ee4c585d: running_var wrong 1.77e+31 9.85e+36x (off=3 sum=270.39/-251.74/0.02)
- id: the-squares-of-large-finite-values
  reason: The squares of large finite values overflow, so the result is 0 or NaN.
  version: 1.9.1
  cases:
    local_response_norm/edge[magnitudes:x=huge] @3d90b43a: y wrong 2.1e-12 6.22e+05x (off=168), grad:x wrong 5.62e-37 2.99x (off=3)
    local_response_norm/edge[magnitudes:x=max] @e66e859e: y wrong 1.74e-19 6.97e+05x (off=168)
- id: the-sum-of-squares-overflows-in
  reason: The sum of squares overflows in the input's dtype, so the result is 0 and not a unit vector.
  version: 1.9.1
  cases:
    l2_normalize/edge[float16,magnitudes:x=huge] @c9c6b9b9: y wrong 0.657 139x (off=28 sum=107.31/5.92/0.64), grad:x wrong 0.000497 1.01x (off=1 sum=0/0/5.02)
    l2_normalize/edge[float16,magnitudes:x=max] @9d91d790: y wrong 0.46 128x (off=28 sum=110.9/-111.94/0.55)
    l2_normalize/edge[float32,magnitudes:x=huge] @f306ac62: y wrong 0.657 4.64e+05x (off=28 sum=310.45/17.11/0.02), grad:x wrong 5.51e-26 4.6e+05x (off=28)
    l2_normalize/edge[float32,magnitudes:x=max] @a4654947: y wrong 0.46 4.9e+05x (off=28 sum=320.59/-323.65/0.02)
    l2_normalize/edge[float64,magnitudes:x=huge] @83a1e883: y wrong 0.657 2.51e+14x (off=28 sum=871.72/46.38/0.02), grad:x wrong 7.58e-161 2.36e+14x (off=28)
    l2_normalize/edge[float64,magnitudes:x=max] @cf8fd12f: y wrong 0.46 2.67e+14x (off=28 sum=881.85/-889.92/0.02)
- id: with-fewer-channels-than-the-window
  reason: For an input of a single element, the gradient is garbage that changes from run to run.
  version: 1.9.1
  depends_on: chance
  cases:
    local_response_norm/edge[degenerate:all-1] @495b7686: grad:x wrong
- id: with-fix_gamma-the-caller-s-gamma
  reason: With fix_gamma, the caller's gamma is overwritten with ones.
  link: https://github.com/apache/mxnet/issues/7346
  version: 1.9.1
  cases:
    batch_norm/edge[float32,attributes:fix_gamma=true] @2306df68: unchanged wrong 2.4 (cause=modified off=3 sum=38.99/16.24/0.02)
    batch_norm/fix-gamma-ignores-value[float32,training=false,infinite] @3d2bb306: unchanged wrong inf 1e+300x 2 misplaced (cause=modified odd=2 off=1 at=50e0 sum=39.73/4.64/0.02)
    batch_norm/fix-gamma-ignores-value[float32,training=false,nan] @0260f419: unchanged wrong inf 1e+300x 1 misplaced (cause=modified odd=1 off=2 at=d193 sum=38.86/-3.25/0.02)
    batch_norm/fix-gamma-ignores-value[float32,training=false,zero] @3ca1283b: unchanged wrong 1 (cause=modified off=3 sum=40.03/37.25/0.02)
    batch_norm/fix-gamma-ignores-value[float32,training=true,infinite] @626a3d20: unchanged wrong inf 1e+300x 2 misplaced (cause=modified odd=2 off=1 at=50e0 sum=39.73/4.64/0.02)
    batch_norm/fix-gamma-ignores-value[float32,training=true,nan] @bf3e9a8f: unchanged wrong inf 1e+300x 1 misplaced (cause=modified odd=1 off=2 at=d193 sum=38.86/-3.25/0.02)
    batch_norm/fix-gamma-ignores-value[float32,training=true,zero] @1398ab6d: unchanged wrong 1 (cause=modified off=3 sum=40.03/37.25/0.02)
    batch_norm/fix-gamma-ignores-value[float64,training=false,infinite] @1b077a72: unchanged wrong inf 1e+300x 2 misplaced (cause=modified odd=2 off=1 at=50e0 sum=104.22/11.24/0.02)
    batch_norm/fix-gamma-ignores-value[float64,training=false,nan] @c6ff3826: unchanged wrong inf 1e+300x 1 misplaced (cause=modified odd=1 off=2 at=d193 sum=103.35/-9.85/0.02)
    batch_norm/fix-gamma-ignores-value[float64,training=false,zero] @f4b15a85: unchanged wrong 1 (cause=modified off=3 sum=104.52/97.25/0.02)
    batch_norm/fix-gamma-ignores-value[float64,training=true,infinite] @220eb5c0: unchanged wrong inf 1e+300x 2 misplaced (cause=modified odd=2 off=1 at=50e0 sum=104.22/11.24/0.02)
    batch_norm/fix-gamma-ignores-value[float64,training=true,nan] @1bc39943: unchanged wrong inf 1e+300x 1 misplaced (cause=modified odd=1 off=2 at=d193 sum=103.35/-9.85/0.02)
    batch_norm/fix-gamma-ignores-value[float64,training=true,zero] @8685eec4: unchanged wrong 1 (cause=modified off=3 sum=104.52/97.25/0.02)
    batch_norm/fix-gamma-without-beta[bfloat16,training=false] @207d8466: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma-without-beta[bfloat16,training=true] @13f5047a: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma-without-beta[float16,training=false] @b4085cfe: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma-without-beta[float16,training=true] @cda86373: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma-without-beta[float32,training=false] @369c15d3: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma-without-beta[float32,training=true] @65ddb253: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma-without-beta[float64,training=false] @bf5e896c: unchanged wrong 3 (cause=modified off=3 sum=103.05/-95.87/0.02)
    batch_norm/fix-gamma-without-beta[float64,training=true] @07ab26ce: unchanged wrong 3 (cause=modified off=3 sum=103.05/-95.87/0.02)
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=3x3x2x2x3,x.layout=channels_last] @84975cbf: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=3x3x2x2x3,x.layout=contiguous] @69f091e4: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=4x3x2x3,x.layout=channels_last] @505d5e8d: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=4x3x2x3,x.layout=contiguous] @b3857b07: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=4x3x5,x.layout=channels_last] @b5854261: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=4x3x5,x.layout=contiguous] @a4b8fb58: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=6x3,x.layout=channels_last] @52a6ffc2: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=6x3,x.layout=contiguous] @ef99a1e2: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=3x3x2x2x3,x.layout=channels_last] @65b59a15: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=3x3x2x2x3,x.layout=contiguous] @9e153af7: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=4x3x2x3,x.layout=channels_last] @3312f830: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=4x3x2x3,x.layout=contiguous] @5f42d7bb: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=4x3x5,x.layout=channels_last] @ef208e2e: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=4x3x5,x.layout=contiguous] @05bfcebd: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=6x3,x.layout=channels_last] @ea2ebab6: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=6x3,x.layout=contiguous] @259101c6: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float16,training=false,x.shape=3x3x2x2x3,x.layout=channels_last] @d068cb8f: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float16,training=false,x.shape=3x3x2x2x3,x.layout=contiguous] @2b06dd0d: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float16,training=false,x.shape=4x3x2x3,x.layout=channels_last] @688ac145: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float16,training=false,x.shape=4x3x2x3,x.layout=contiguous] @297ea1f3: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float16,training=false,x.shape=4x3x5,x.layout=channels_last] @92055eed: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float16,training=false,x.shape=4x3x5,x.layout=contiguous] @8d5f0161: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float16,training=false,x.shape=6x3,x.layout=channels_last] @859420e9: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float16,training=false,x.shape=6x3,x.layout=contiguous] @ec03e7bf: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float16,training=true,x.shape=3x3x2x2x3,x.layout=channels_last] @d02aa48a: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float16,training=true,x.shape=3x3x2x2x3,x.layout=contiguous] @51bc351e: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float16,training=true,x.shape=4x3x2x3,x.layout=channels_last] @3d904398: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float16,training=true,x.shape=4x3x2x3,x.layout=contiguous] @da4d630c: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float16,training=true,x.shape=4x3x5,x.layout=channels_last] @4e42eb80: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float16,training=true,x.shape=4x3x5,x.layout=contiguous] @49e950e7: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float16,training=true,x.shape=6x3,x.layout=channels_last] @bdc5b59d: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float16,training=true,x.shape=6x3,x.layout=contiguous] @2cf5d324: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float32,training=false,x.shape=3x3x2x2x3,x.layout=channels_last] @5bfd42bd: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float32,training=false,x.shape=3x3x2x2x3,x.layout=contiguous] @2b587303: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float32,training=false,x.shape=4x3x2x3,x.layout=channels_last] @0190f285: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float32,training=false,x.shape=4x3x2x3,x.layout=contiguous] @e439240f: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float32,training=false,x.shape=4x3x5,x.layout=channels_last] @261c8849: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float32,training=false,x.shape=4x3x5,x.layout=contiguous] @07ab050c: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float32,training=false,x.shape=6x3,x.layout=channels_last] @96d6437d: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float32,training=false,x.shape=6x3,x.layout=contiguous] @f70b8d5d: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float32,training=true,x.shape=3x3x2x2x3,x.layout=channels_last] @0d2e8354: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float32,training=true,x.shape=3x3x2x2x3,x.layout=contiguous] @29f5aded: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float32,training=true,x.shape=4x3x2x3,x.layout=channels_last] @d0571680: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float32,training=true,x.shape=4x3x2x3,x.layout=contiguous] @1c1db662: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float32,training=true,x.shape=4x3x5,x.layout=channels_last] @3371c21d: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float32,training=true,x.shape=4x3x5,x.layout=contiguous] @6b686751: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float32,training=true,x.shape=6x3,x.layout=channels_last] @5402bfa4: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float32,training=true,x.shape=6x3,x.layout=contiguous] @1b19aca3: unchanged wrong 3 (cause=modified off=3 sum=38.56/-35.86/0.02)
    batch_norm/fix-gamma[float64,training=false,x.shape=3x3x2x2x3,x.layout=channels_last] @1e3c2458: unchanged wrong 3 (cause=modified off=3 sum=103.05/-95.87/0.02)
    batch_norm/fix-gamma[float64,training=false,x.shape=3x3x2x2x3,x.layout=contiguous] @1c54f36b: unchanged wrong 3 (cause=modified off=3 sum=103.05/-95.87/0.02)
    batch_norm/fix-gamma[float64,training=false,x.shape=4x3x2x3,x.layout=channels_last] @68f0ebed: unchanged wrong 3 (cause=modified off=3 sum=103.05/-95.87/0.02)
    batch_norm/fix-gamma[float64,training=false,x.shape=4x3x2x3,x.layout=contiguous] @e951f151: unchanged wrong 3 (cause=modified off=3 sum=103.05/-95.87/0.02)
    batch_norm/fix-gamma[float64,training=false,x.shape=4x3x5,x.layout=channels_last] @178d92c8: unchanged wrong 3 (cause=modified off=3 sum=103.05/-95.87/0.02)
    batch_norm/fix-gamma[float64,training=false,x.shape=4x3x5,x.layout=contiguous] @a11f70c1: unchanged wrong 3 (cause=modified off=3 sum=103.05/-95.87/0.02)
    batch_norm/fix-gamma[float64,training=false,x.shape=6x3,x.layout=channels_last] @8708fd0b: unchanged wrong 3 (cause=modified off=3 sum=103.05/-95.87/0.02)
    batch_norm/fix-gamma[float64,training=false,x.shape=6x3,x.layout=contiguous] @266b1d68: unchanged wrong 3 (cause=modified off=3 sum=103.05/-95.87/0.02)
    batch_norm/fix-gamma[float64,training=true,x.shape=3x3x2x2x3,x.layout=channels_last] @a8b6c74b: unchanged wrong 3 (cause=modified off=3 sum=103.05/-95.87/0.02)
    batch_norm/fix-gamma[float64,training=true,x.shape=3x3x2x2x3,x.layout=contiguous] @9f6c7007: unchanged wrong 3 (cause=modified off=3 sum=103.05/-95.87/0.02)
    batch_norm/fix-gamma[float64,training=true,x.shape=4x3x2x3,x.layout=channels_last] @45c6696f: unchanged wrong 3 (cause=modified off=3 sum=103.05/-95.87/0.02)
    batch_norm/fix-gamma[float64,training=true,x.shape=4x3x2x3,x.layout=contiguous] @fbda0f87: unchanged wrong 3 (cause=modified off=3 sum=103.05/-95.87/0.02)
    batch_norm/fix-gamma[float64,training=true,x.shape=4x3x5,x.layout=channels_last] @304411bb: unchanged wrong 3 (cause=modified off=3 sum=103.05/-95.87/0.02)
    batch_norm/fix-gamma[float64,training=true,x.shape=4x3x5,x.layout=contiguous] @378ae4a0: unchanged wrong 3 (cause=modified off=3 sum=103.05/-95.87/0.02)
    batch_norm/fix-gamma[float64,training=true,x.shape=6x3,x.layout=channels_last] @ef74368b: unchanged wrong 3 (cause=modified off=3 sum=103.05/-95.87/0.02)
    batch_norm/fix-gamma[float64,training=true,x.shape=6x3,x.layout=contiguous] @174e9ce6: unchanged wrong 3 (cause=modified off=3 sum=103.05/-95.87/0.02)
    batch_norm/mxnet-7346 @20736171: unchanged wrong 1 (cause=modified off=1 sum=13.17/-10.77/0.02)
- id: with-half-precision-parameters-the-mean
  reason: With half-precision parameters the mean and deviation are kept for backward in the half type too, so the gradient over a few elements no longer cancels.
  version: 1.9.1
  depends_on: cpu
  cases:
    layer_norm/two-features[float16] @c224f450: grad:x wrong 0.371 8.28x (off=183 sum=34.32/1.1/227.91)
- id: without-avx-512-onednn-has-no
  reason: Without AVX-512, oneDNN has no bfloat16 kernels, and MXNet raises instead of taking its own.
  version: 1.9.1
  depends_on: cpu
  cases:
    batch_norm/edge[bfloat16,long:600-positive-upstream] @816f929c: call unsupported
    batch_norm/edge[bfloat16,long:600] @dae1b6a4: call unsupported
    batch_norm/edge[bfloat16,magnitudes:x=huge] @47af5bef: call unsupported
    batch_norm/edge[bfloat16,magnitudes:x=max] @435e7807: call unsupported
    batch_norm/edge[bfloat16,magnitudes:x=tiny] @3baad4e5: call unsupported
    batch_norm/edge[bfloat16,special:x=-inf] @e9ea6632: call unsupported
    batch_norm/edge[bfloat16,special:x=all-nan] @b5aeaf8e: call unsupported
    batch_norm/edge[bfloat16,special:x=inf] @84dc36c4: call unsupported
    batch_norm/edge[bfloat16,special:x=nan] @0d8e1194: call unsupported
    batch_norm/edge[bfloat16,structure:offset] @6f84c112: call unsupported
    batch_norm/edge[bfloat16,structure:ties] @a7a185b0: call unsupported
    batch_norm/edge[bfloat16,tails:x~10] @3010b621: call unsupported
    batch_norm/edge[bfloat16] @fe38c751: call unsupported
    batch_norm/fix-gamma-already-one[bfloat16,training=false] @dcb89dd4: call unsupported
    batch_norm/fix-gamma-already-one[bfloat16,training=true] @c699830f: call unsupported
    batch_norm/fix-gamma-without-beta[bfloat16,training=false] @207d8466: call unsupported
    batch_norm/fix-gamma-without-beta[bfloat16,training=true] @13f5047a: call unsupported
    batch_norm/fix-gamma-without-gamma[bfloat16,training=false] @76a0e8ef: call unsupported
    batch_norm/fix-gamma-without-gamma[bfloat16,training=true] @fb371613: call unsupported
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=3x3x2x2x3,x.layout=channels_last] @84975cbf: call unsupported
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=3x3x2x2x3,x.layout=contiguous] @69f091e4: call unsupported
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=4x3x2x3,x.layout=channels_last] @505d5e8d: call unsupported
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=4x3x2x3,x.layout=contiguous] @b3857b07: call unsupported
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=4x3x5,x.layout=channels_last] @b5854261: call unsupported
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=4x3x5,x.layout=contiguous] @a4b8fb58: call unsupported
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=6x3,x.layout=channels_last] @52a6ffc2: call unsupported
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=6x3,x.layout=contiguous] @ef99a1e2: call unsupported
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=3x3x2x2x3,x.layout=channels_last] @65b59a15: call unsupported
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=3x3x2x2x3,x.layout=contiguous] @9e153af7: call unsupported
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=4x3x2x3,x.layout=channels_last] @3312f830: call unsupported
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=4x3x2x3,x.layout=contiguous] @5f42d7bb: call unsupported
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=4x3x5,x.layout=channels_last] @ef208e2e: call unsupported
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=4x3x5,x.layout=contiguous] @05bfcebd: call unsupported
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=6x3,x.layout=channels_last] @ea2ebab6: call unsupported
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=6x3,x.layout=contiguous] @259101c6: call unsupported
    batch_norm/nan-in-channel[bfloat16,2d-first,x.layout=channels_last,training=false] @d8768322: call unsupported
    batch_norm/nan-in-channel[bfloat16,2d-first,x.layout=channels_last,training=true] @a7183736: call unsupported
    batch_norm/nan-in-channel[bfloat16,2d-first,x.layout=contiguous,training=false] @4bc52f35: call unsupported
    batch_norm/nan-in-channel[bfloat16,2d-first,x.layout=contiguous,training=true] @0fc90f9a: call unsupported
    batch_norm/nan-in-channel[bfloat16,3d-last,x.layout=channels_last,training=false] @cc1b76fb: call unsupported
    batch_norm/nan-in-channel[bfloat16,3d-last,x.layout=channels_last,training=true] @eef63787: call unsupported
    batch_norm/nan-in-channel[bfloat16,3d-last,x.layout=contiguous,training=false] @2621b6a0: call unsupported
    batch_norm/nan-in-channel[bfloat16,3d-last,x.layout=contiguous,training=true] @3c560b7d: call unsupported
    batch_norm/nan-in-channel[bfloat16,4d-middle,x.layout=channels_last,training=false] @d87ebf1c: call unsupported
    batch_norm/nan-in-channel[bfloat16,4d-middle,x.layout=channels_last,training=true] @874f7d80: call unsupported
    batch_norm/nan-in-channel[bfloat16,4d-middle,x.layout=contiguous,training=false] @d2ebdd12: call unsupported
    batch_norm/nan-in-channel[bfloat16,4d-middle,x.layout=contiguous,training=true] @38fbb983: call unsupported
    batch_norm/nan-in-channel[bfloat16,5d-middle,x.layout=channels_last,training=false] @36fba4da: call unsupported
    batch_norm/nan-in-channel[bfloat16,5d-middle,x.layout=channels_last,training=true] @dc03b3fb: call unsupported
    batch_norm/nan-in-channel[bfloat16,5d-middle,x.layout=contiguous,training=false] @6d73444a: call unsupported
    batch_norm/nan-in-channel[bfloat16,5d-middle,x.layout=contiguous,training=true] @eadd0828: call unsupported
    batch_norm/nan-in-parameter[bfloat16,beta,training=false] @4db64985: call unsupported
    batch_norm/nan-in-parameter[bfloat16,beta,training=true] @83ea2427: call unsupported
    batch_norm/nan-in-parameter[bfloat16,gamma,training=false] @5f28c283: call unsupported
    batch_norm/nan-in-parameter[bfloat16,gamma,training=true] @eb1bc179: call unsupported
    batch_norm/nan-in-parameter[bfloat16,running_mean,training=false] @1e381a22: call unsupported
    batch_norm/nan-in-parameter[bfloat16,running_mean,training=true] @b03677f8: call unsupported
    batch_norm/nan-in-parameter[bfloat16,running_var,training=false] @fe49cd4d: call unsupported
    batch_norm/nan-in-parameter[bfloat16,running_var,training=true] @22a9d717: call unsupported
    batch_norm/one-element-in-all[bfloat16,training=false,x.shape=1x1] @aeb4e263: call unsupported
    batch_norm/one-element-in-all[bfloat16,training=false,x.shape=1x1x1x1] @0345c754: call unsupported
    batch_norm/one-element-in-all[bfloat16,training=true,x.shape=1x1] @d20798c5: call unsupported
    batch_norm/one-element-in-all[bfloat16,training=true,x.shape=1x1x1x1] @f83fe252: call unsupported
    batch_norm/one-element[bfloat16,training=false,x.shape=1x3,x.layout=channels_last] @6ee3a682: call unsupported
    batch_norm/one-element[bfloat16,training=false,x.shape=1x3,x.layout=contiguous] @a58259ec: call unsupported
    batch_norm/one-element[bfloat16,training=false,x.shape=1x3x1,x.layout=channels_last] @54b66c64: call unsupported
    batch_norm/one-element[bfloat16,training=false,x.shape=1x3x1,x.layout=contiguous] @c5d0b736: call unsupported
    batch_norm/one-element[bfloat16,training=false,x.shape=1x3x1x1,x.layout=channels_last] @cf39e6a4: call unsupported
    batch_norm/one-element[bfloat16,training=false,x.shape=1x3x1x1,x.layout=contiguous] @8aa9b9c9: call unsupported
    batch_norm/one-element[bfloat16,training=false,x.shape=1x3x1x1x1,x.layout=channels_last] @745d0191: call unsupported
    batch_norm/one-element[bfloat16,training=false,x.shape=1x3x1x1x1,x.layout=contiguous] @69aa785c: call unsupported
    batch_norm/one-element[bfloat16,training=true,x.shape=1x3,x.layout=channels_last] @117eeeab: call unsupported
    batch_norm/one-element[bfloat16,training=true,x.shape=1x3,x.layout=contiguous] @0b8b1457: call unsupported
    batch_norm/one-element[bfloat16,training=true,x.shape=1x3x1,x.layout=channels_last] @e44ff5df: call unsupported
    batch_norm/one-element[bfloat16,training=true,x.shape=1x3x1,x.layout=contiguous] @6096f5ac: call unsupported
    batch_norm/one-element[bfloat16,training=true,x.shape=1x3x1x1,x.layout=channels_last] @ce3d1048: call unsupported
    batch_norm/one-element[bfloat16,training=true,x.shape=1x3x1x1,x.layout=contiguous] @17996723: call unsupported
    batch_norm/one-element[bfloat16,training=true,x.shape=1x3x1x1x1,x.layout=channels_last] @ecfa001d: call unsupported
    batch_norm/one-element[bfloat16,training=true,x.shape=1x3x1x1x1,x.layout=contiguous] @cd9b4736: call unsupported
    batch_norm/one-sample[bfloat16,training=false,x.shape=1x3x1x5,x.layout=channels_last] @15568673: call unsupported
    batch_norm/one-sample[bfloat16,training=false,x.shape=1x3x1x5,x.layout=contiguous] @fa3df067: call unsupported
    batch_norm/one-sample[bfloat16,training=false,x.shape=1x3x1x5x1,x.layout=channels_last] @02326183: call unsupported
    batch_norm/one-sample[bfloat16,training=false,x.shape=1x3x1x5x1,x.layout=contiguous] @4932341f: call unsupported
    batch_norm/one-sample[bfloat16,training=false,x.shape=1x3x5,x.layout=channels_last] @234c52fd: call unsupported
    batch_norm/one-sample[bfloat16,training=false,x.shape=1x3x5,x.layout=contiguous] @9d463522: call unsupported
    batch_norm/one-sample[bfloat16,training=false,x.shape=1x3x5x1,x.layout=channels_last] @c0fb5a7c: call unsupported
    batch_norm/one-sample[bfloat16,training=false,x.shape=1x3x5x1,x.layout=contiguous] @5c4d6118: call unsupported
    batch_norm/one-sample[bfloat16,training=true,x.shape=1x3x1x5,x.layout=channels_last] @c6f50f0e: call unsupported
    batch_norm/one-sample[bfloat16,training=true,x.shape=1x3x1x5,x.layout=contiguous] @394b47e3: call unsupported
    batch_norm/one-sample[bfloat16,training=true,x.shape=1x3x1x5x1,x.layout=channels_last] @8f85babc: call unsupported
    batch_norm/one-sample[bfloat16,training=true,x.shape=1x3x1x5x1,x.layout=contiguous] @93d06193: call unsupported
    batch_norm/one-sample[bfloat16,training=true,x.shape=1x3x5,x.layout=channels_last] @5c708af3: call unsupported
    batch_norm/one-sample[bfloat16,training=true,x.shape=1x3x5,x.layout=contiguous] @e71752fb: call unsupported
    batch_norm/one-sample[bfloat16,training=true,x.shape=1x3x5x1,x.layout=channels_last] @bdaca668: call unsupported
    batch_norm/one-sample[bfloat16,training=true,x.shape=1x3x5x1,x.layout=contiguous] @6b172c9c: call unsupported
    batch_norm/one-site[bfloat16,training=false,x.shape=5x3x1,x.layout=channels_last] @989a31bc: call unsupported
    batch_norm/one-site[bfloat16,training=false,x.shape=5x3x1,x.layout=contiguous] @a9293b19: call unsupported
    batch_norm/one-site[bfloat16,training=false,x.shape=5x3x1x1,x.layout=channels_last] @d2dc3bc3: call unsupported
    batch_norm/one-site[bfloat16,training=false,x.shape=5x3x1x1,x.layout=contiguous] @b464bf33: call unsupported
    batch_norm/one-site[bfloat16,training=false,x.shape=5x3x1x1x1,x.layout=channels_last] @f4827688: call unsupported
    batch_norm/one-site[bfloat16,training=false,x.shape=5x3x1x1x1,x.layout=contiguous] @c55da13c: call unsupported
    batch_norm/one-site[bfloat16,training=true,x.shape=5x3x1,x.layout=channels_last] @d280ad78: call unsupported
    batch_norm/one-site[bfloat16,training=true,x.shape=5x3x1,x.layout=contiguous] @a310d3fe: call unsupported
    batch_norm/one-site[bfloat16,training=true,x.shape=5x3x1x1,x.layout=channels_last] @3a8e28d4: call unsupported
    batch_norm/one-site[bfloat16,training=true,x.shape=5x3x1x1,x.layout=contiguous] @b0c745a7: call unsupported
    batch_norm/one-site[bfloat16,training=true,x.shape=5x3x1x1x1,x.layout=channels_last] @f6c7d5db: call unsupported
    batch_norm/one-site[bfloat16,training=true,x.shape=5x3x1x1x1,x.layout=contiguous] @d0d8a328: call unsupported
    batch_norm/ordinary[bfloat16,training=false,x.shape=3x3x2x2x3,x.layout=channels_last] @cae54df0: call unsupported
    batch_norm/ordinary[bfloat16,training=false,x.shape=3x3x2x2x3,x.layout=contiguous] @7d0318cc: call unsupported
    batch_norm/ordinary[bfloat16,training=false,x.shape=4x3x2x3,x.layout=channels_last] @f2c5e89f: call unsupported
    batch_norm/ordinary[bfloat16,training=false,x.shape=4x3x2x3,x.layout=contiguous] @f87958de: call unsupported
    batch_norm/ordinary[bfloat16,training=false,x.shape=4x3x5,x.layout=channels_last] @70fc573e: call unsupported
    batch_norm/ordinary[bfloat16,training=false,x.shape=4x3x5,x.layout=contiguous] @bb8161aa: call unsupported
    batch_norm/ordinary[bfloat16,training=false,x.shape=6x3,x.layout=channels_last] @3eec3a0d: call unsupported
    batch_norm/ordinary[bfloat16,training=false,x.shape=6x3,x.layout=contiguous] @be9303a3: call unsupported
    batch_norm/ordinary[bfloat16,training=true,x.shape=3x3x2x2x3,x.layout=channels_last] @e140bf12: call unsupported
    batch_norm/ordinary[bfloat16,training=true,x.shape=3x3x2x2x3,x.layout=contiguous] @64ab2554: call unsupported
    batch_norm/ordinary[bfloat16,training=true,x.shape=4x3x2x3,x.layout=channels_last] @d8431592: call unsupported
    batch_norm/ordinary[bfloat16,training=true,x.shape=4x3x2x3,x.layout=contiguous] @be193b12: call unsupported
    batch_norm/ordinary[bfloat16,training=true,x.shape=4x3x5,x.layout=channels_last] @560d226d: call unsupported
    batch_norm/ordinary[bfloat16,training=true,x.shape=4x3x5,x.layout=contiguous] @8019ed38: call unsupported
    batch_norm/ordinary[bfloat16,training=true,x.shape=6x3,x.layout=channels_last] @0d6be384: call unsupported
    batch_norm/ordinary[bfloat16,training=true,x.shape=6x3,x.layout=contiguous] @eeabe847: call unsupported
    batch_norm/without-parameters[bfloat16,training=false,beta] @5d3e675a: call unsupported
    batch_norm/without-parameters[bfloat16,training=false,both] @a11efe04: call unsupported
    batch_norm/without-parameters[bfloat16,training=false,gamma] @fdfe221c: call unsupported
    batch_norm/without-parameters[bfloat16,training=true,beta] @a6b82b77: call unsupported
    batch_norm/without-parameters[bfloat16,training=true,both] @d25fefba: call unsupported
    batch_norm/without-parameters[bfloat16,training=true,gamma] @4617ddd9: call unsupported
    local_response_norm/types[bfloat16] @5e2840ad: call unsupported
marginal:
  batch_norm/edge[float16,magnitudes:x=max] @a09c797a: grad:x pass 0.000301 0.611x
  batch_norm/resnet50[stem,x.layout=channels_last,training=true] @d96cc4b1: y pass 0.000466 0.752x, grad:x pass 0.000151 0.798x, running_var pass 1.51e-05 0.681x
  batch_norm/resnet50[stem,x.layout=contiguous,training=true] @0dd3baad: y pass 0.000466 0.752x, grad:x pass 0.000151 0.798x, running_var pass 1.51e-05 0.681x
  l2_normalize/default-eps[float16] @7bc86fc1: y pass 0.00393 0.731x, grad:x pass 3.01 0.559x
  layer_norm/edge[float16,magnitudes:x=max] @3f320842: grad:x pass 0.000307 0.619x
capabilities:
  batch_norm:
    grad: beta bfloat16 by=beta by=gamma by=x empty eps fix_gamma=True float16 float16+x.csr2+gamma.dense1+beta.dense1+unlike float16+x.row_sparse2+gamma.dense1+beta.dense1+unlike float16+x.row_sparse3+gamma.dense1+beta.dense1+unlike float16+x.row_sparse4+gamma.dense1+beta.dense1+unlike float16+x.row_sparse5+gamma.dense1+beta.dense1+unlike float32 float32+x.csr2+gamma.dense1+beta.dense1+unlike float32+x.dense4+gamma.dense1+beta.dense1+running_mean.row_sparse1+running_var.row_sparse1+unlike float32+x.dense4+gamma.row_sparse1+beta.row_sparse1+unlike float32+x.row_sparse2+gamma.dense1+beta.dense1+unlike float32+x.row_sparse3+gamma.dense1+beta.dense1+unlike float32+x.row_sparse4+gamma.dense1+beta.dense1+unlike float32+x.row_sparse5+gamma.dense1+beta.dense1+unlike float64 float64+x.csr2+gamma.dense1+beta.dense1+unlike float64+x.dense4+gamma.dense1+beta.dense1+running_mean.row_sparse1+running_var.row_sparse1+unlike float64+x.dense4+gamma.row_sparse1+beta.row_sparse1+unlike float64+x.row_sparse2+gamma.dense1+beta.dense1+unlike float64+x.row_sparse3+gamma.dense1+beta.dense1+unlike float64+x.row_sparse4+gamma.dense1+beta.dense1+unlike float64+x.row_sparse5+gamma.dense1+beta.dense1+unlike forward_mode=true gamma layout=channels_last momentum rank=2 rank=3 rank=4 rank=5 running_mean running_var training=False
    lacks: 169ab0 54d15a
    output: beta bfloat16 by=beta by=gamma by=x empty eps fix_gamma=True float16 float16+x.csr2+gamma.dense1+beta.dense1+unlike float16+x.row_sparse2+gamma.dense1+beta.dense1+unlike float16+x.row_sparse3+gamma.dense1+beta.dense1+unlike float16+x.row_sparse4+gamma.dense1+beta.dense1+unlike float16+x.row_sparse5+gamma.dense1+beta.dense1+unlike float32 float32+x.csr2+gamma.dense1+beta.dense1+unlike float32+x.dense4+gamma.dense1+beta.dense1+running_mean.row_sparse1+running_var.row_sparse1+unlike float32+x.dense4+gamma.row_sparse1+beta.row_sparse1+unlike float32+x.row_sparse2+gamma.dense1+beta.dense1+unlike float32+x.row_sparse3+gamma.dense1+beta.dense1+unlike float32+x.row_sparse4+gamma.dense1+beta.dense1+unlike float32+x.row_sparse5+gamma.dense1+beta.dense1+unlike float64 float64+x.csr2+gamma.dense1+beta.dense1+unlike float64+x.dense4+gamma.dense1+beta.dense1+running_mean.row_sparse1+running_var.row_sparse1+unlike float64+x.dense4+gamma.row_sparse1+beta.row_sparse1+unlike float64+x.row_sparse2+gamma.dense1+beta.dense1+unlike float64+x.row_sparse3+gamma.dense1+beta.dense1+unlike float64+x.row_sparse4+gamma.dense1+beta.dense1+unlike float64+x.row_sparse5+gamma.dense1+beta.dense1+unlike forward_mode=true gamma layout=channels_last layout=expanded layout=strided momentum rank=2 rank=3 rank=4 rank=5 running_mean running_var training=False
  group_norm:
    grad output: beta by=beta by=gamma by=x eps float16 float32 float64 gamma num_groups rank=3 rank=4
    lacks: 2928c5 b77dfa
  instance_norm:
    grad: beta by=beta by=gamma by=x empty eps float32 float32+x.row_sparse4+gamma.dense1+beta.dense1+unlike forward_mode=true gamma rank=3 rank=4 rank=5
    lacks: 4d2489 c7148f
    output: beta by=beta by=gamma by=x empty eps float32 float32+x.row_sparse4+gamma.dense1+beta.dense1+unlike forward_mode=true gamma into=new into=x layout=expanded layout=strided rank=3 rank=4 rank=5
  l2_normalize:
    grad: axis by=x empty eps float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true rank=2 rank=3 rank=4 rank=5
    lacks: 58f3e6 b77dfa
    output: axis by=x empty eps float16 float32 float32+x.csr2 float32+x.row_sparse2 float64 forward_mode=true layout=expanded layout=strided rank=2 rank=3 rank=4 rank=5
  layer_norm:
    grad: axis beta by=beta by=gamma by=x eps float16 float32 float32+x.csr2+gamma.dense1+beta.dense1+unlike float32+x.row_sparse2+gamma.dense1+beta.dense1+unlike float64 forward_mode=true gamma rank=2 rank=3 rank=4 rank=5
    lacks: 4f8f06 b77dfa
    output: axis beta by=beta by=gamma by=x empty eps float16 float32 float32+x.csr2+gamma.dense1+beta.dense1+unlike float32+x.row_sparse2+gamma.dense1+beta.dense1+unlike float64 forward_mode=true gamma into=new into=x layout=expanded layout=strided rank=2 rank=3 rank=4 rank=5
  local_response_norm:
    grad output: alpha beta bfloat16 by=x empty float32 k rank=4 size
    lacks: 294ad4 c7fafe
passed:
  batch_norm/channels-last:
    grad:beta grad:gamma grad:x running_mean running_var saved y: d006b4ed
    grad:beta grad:gamma grad:x running_mean running_var y: b5709333
  batch_norm/compiled:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 3a5a586c
  batch_norm/edge:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      04928ba0
      06be4e24 080acf8c 094e76df 0b4bbd56 0c7e96cb 106d775b 11175fde 122e444c 12e66f66 137ac363 160554d2 16205d8d 1c4b00af 1deafb5a 1e26a052 1e5f7933 2256c566 2306df68
      2498d3b5 25015bb5 282d49d0
      28f826b9 36e9a23d 3b328b5b 3d7f9184 3e46bca9 3f12207b 3fec43a2 4140050a 41842683 41faa153 4275c2cf 42ca332f 46e97349 4c8a4033 563a61a9 5be1e226 5e13cee6 64edb9f9 6c2d09cf 6de5fe1f 74671604 7ef25602 7fd8b9a0
      8406dbc6 88a0ffbe 8c9f614e 8cd1716f 8ff4f011 90bd9c4a 9280af55 99550df5 9a800c87 9b4475bc 9b735833 9b98e857 9f554454 a541f899 a5ce9628
      a67bda81 aab3b47e ae1d504b af8c9d32 b2f9336f b8610a60
      bc824262 bce54937 c10322cf c167a7b7 c3407def c887b16e ca86f463 cada76be caf01236 ceac5b03 d39187d7 d3de4e04 d4fe7e8f d9ce8753 dc2e290a de54132f f01f970e f20117e2 f3226a06 f468958f fa820e86 fb4de8d6 fb83020f fd4f84f8
      ffc24690
    grad:beta grad:gamma grad:x running_mean running_var y: |
      0d8e1194 3010b621 3baad4e5 5d4449f8
      68b0c96b 6aa08d47 6f84c112 84dc36c4 91d7b19f a7a185b0
      b5aeaf8e dae1b6a4 e71ebc89 e9ea6632 eec71ef1 f51a1565 fe38c751
    grad:beta grad:gamma grad:x running_mean saved y: 98a66d09 ee4c585d
    grad:beta grad:gamma grad:x saved y: d2c34875
    grad:beta grad:x running_mean running_var saved y: 44773dc5 b15f4760 b7e5c181
    grad:beta grad:x running_mean saved: a09c797a
    grad:beta running_mean running_var: 47af5bef
    grad:beta running_mean running_var saved: 504d4491 896a861f
    grad:beta running_mean running_var saved y: 55f7eb29
    grad:beta running_mean saved: a50ab563 e480779c
    grad:beta running_var: 435e7807
    grad:beta running_var saved: a101f657 cbba33cb
    grad:gamma running_mean running_var saved y: 3738d3ae
    grad:x running_mean running_var saved y: 25fb456f
    running_mean running_var: a28fec69
    y: de2fca8f de498e79
  batch_norm/fix-gamma:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      0190f285 07ab050c 0d2e8354 174e9ce6 178d92c8
      1b19aca3 1c1db662 1c54f36b 1e3c2458
      261c8849 266b1d68
      297ea1f3 29f5aded 2b06dd0d 2b587303 2cf5d324 304411bb 3371c21d 378ae4a0
      3d904398
      45c6696f 49e950e7 4e42eb80
      51bc351e 5402bfa4 5bfd42bd 688ac145 68f0ebed 6b686751 859420e9 8708fd0b 8d5f0161 92055eed 96d6437d 9f6c7007 a11f70c1 a8b6c74b bdc5b59d d02aa48a d0571680
      d068cb8f da4d630c e439240f e951f151 ec03e7bf ef74368b f70b8d5d fbda0f87
    grad:beta grad:gamma grad:x running_mean running_var y: |
      05bfcebd 259101c6 3312f830
      505d5e8d 52a6ffc2 5f42d7bb 65b59a15 69f091e4 84975cbf 9e153af7 a4b8fb58
      b3857b07 b5854261 ea2ebab6 ef208e2e ef99a1e2
  batch_norm/fix-gamma-already-one:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 102f24c7 49ad62dc 5e1e6696 7ab15080 8303f62e f46c12c2
    grad:beta grad:gamma grad:x running_mean running_var y: c699830f dcb89dd4
  batch_norm/fix-gamma-ignores-value:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      0260f419 1398ab6d 1b077a72 1bc39943 220eb5c0
      3ca1283b 3d2bb306 626a3d20
      8685eec4 bf3e9a8f c6ff3826 f4b15a85
  batch_norm/fix-gamma-without-beta:
    grad:gamma grad:x running_mean running_var saved y: 07ab26ce 369c15d3 65ddb253 b4085cfe bf5e896c cda86373
    grad:gamma grad:x running_mean running_var y: 13f5047a 207d8466
  batch_norm/fix-gamma-without-gamma:
    grad:beta grad:x running_mean running_var saved y: 1d4f193d 3ce94788 7fe83ffb 85dd2a06 ad974109 f70fdfb8
    grad:beta grad:x running_mean running_var y: 76a0e8ef fb371613
  batch_norm/inference:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      00a8b644 128cc294 132c0a12 19ea47fa 2ab865e7 3059432c 31643b87 35235390
      37ef9139 3be4291b 3c3bb59e 4733022b 5270e9aa 5368adfc 636c9d72 689408ce 6a37693d 72173bf7 7614b271 7ed55401 810145c7 861f4684 959621e6 9a431520
      9dfb44f3 bc031ced bd2f2660
      c3c3466a f391068b fa971245
    grad:beta grad:gamma grad:x running_mean running_var y: beacf215
    grad:beta running_mean running_var saved y: c05b769b
    grad:gamma running_mean running_var saved y: 0741d2ec
    grad:x running_mean running_var saved y: f5758454
  batch_norm/momentum:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 3721ded6 4c764781 74e9e5bb 7cf2f8aa b9064e84 cf056a23 d993fd47
    grad:beta grad:gamma grad:x saved y: 74a05adb
  batch_norm/mxnet-7346:
    grad:beta grad:gamma grad:x running_mean running_var saved y: '20736171'
  batch_norm/nan-in-channel:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      06ccf330
      14793882 1768f5f2 1a4f9c74 295c7991 2ca64f88
      338ade24 33fa055d 34337530
      3677dd4a 382c0004 3a91e7ba 4384ff59 4ba438e0
      4be316ba 58ba5558
      59ac59e3 5e066190
      620fdff9 64735dab 6b25f116 709dd1a3 70f41d9b 74df33b1 785c72b7 852c8929 8631a6d9 8b6cf5ba 8cd86bea 8f40563e 98326602 989c8e04 9ef9947c a1037399 a6585b54 a9ef5be4 b828228d bd6ab43e c2962896 c6f77cb4 cb7024a7 ccf0368f d178976a db745cdd eafdf5b4 ee92ccd4 faf873c5 fe6c333c
    grad:beta grad:gamma grad:x running_mean running_var y: |
      0fc90f9a 2621b6a0
      36fba4da 38fbb983 3c560b7d 4bc52f35 6d73444a 874f7d80
      a7183736 cc1b76fb d2ebdd12 d8768322 d87ebf1c dc03b3fb eadd0828
      eef63787
  batch_norm/nan-in-parameter:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      26d65fba 31ea33b7 32aea2d7 333891c2 3dad9f25 4f5213c1 532b6ad2 6ab0afc7 6d931a2d 7a7f33f2 7a94aaa5 7dc1005a a26a19cf acb21248
      b37456d1 bf75a1d1 c7dc6ac7 d83bcf1e dbf7f179 dc2bc69f e1259e7c e3929470
      fb36594b fb36ee66
    grad:beta grad:gamma grad:x running_mean running_var y: 1e381a22 22a9d717 4db64985 5f28c283 83ea2427 b03677f8 eb1bc179 fe49cd4d
  batch_norm/no-gradients:
    running_mean running_var y: 020278c3 66a2af8f 8a79153a be3927df
  batch_norm/offset:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 06224097 ccd219dd de190a61
    grad:beta grad:gamma grad:x saved y: 817dab67
  batch_norm/one-element:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      0810732a 16d94b55 1a729ffc 2737804a 2c3f3745 325bd65b 32b6af24 33d0bb2a 358d1275 366b69d6 4752c6c1 47aaa3b0
      4a9d69b1 545d669e 56e3c4ad 5808221f 5d16b295 60e37c58
      6414c540
      647da6a1 6a30c6cc 6f6e84c6 7bf807a8
      7d8eaae6 838e3234 87176c7a 8991c32e 8ce086ad 914bfbe1 95c2b39c 9a74f8fe a26a2217 a97b6fcc ae49e300
      b0b59078
      b27b4bb7 b4e8f266 b84ce043 b97d3785 bf9ea640
      c41ccde4 cc1043e2 d083c828
      d2e96835 d4eb3091 e8d88aab eb877c60
      f4ecbadc
    grad:beta grad:gamma grad:x running_mean running_var y: |
      0b8b1457 117eeeab 17996723 54b66c64 6096f5ac 69aa785c 6ee3a682 745d0191 8aa9b9c9 a58259ec c5d0b736 cd9b4736 ce3d1048
      cf39e6a4 e44ff5df ecfa001d
  batch_norm/one-element-in-all:
    grad:x running_mean running_var saved y: |
      0b7d1e02 0b9dbeea 112244c9 2e7001c3 2f82eb37 318b60fd 4689646b 62acd46b 7f208f3c aaaddcf1 d24028cd e722161b
    grad:x running_mean running_var y: 0345c754 aeb4e263 d20798c5 f83fe252
  batch_norm/one-sample:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      0226d13f 02db934f 04e1e673 0aeb1d85 0ed284f3 1c227bb3 29896d60
      2a044e74 317688d4 32726dbb 37b75551 48750bb4 4d6139dd 4ef4580b 516ae968
      52151472 53ce08dc 5c7b2bcc 5f956ee1 64a199e2 7aaea40d 7f82e735 87924133 8bc32189 936e91ad 959a34fd 99be8293 9d45c754 9dba157b a24a40bf a78fe00a a7c2354e aa67919b b420b49d b9357bc9 c423d91f c7b64580
      ca744528
      cd64f196 cfee8616 d2339477 d3ce7831 d50ebc2a d5997393 d882aaf2 d9ce93ad f06e1f3d f490f1e9
    grad:beta grad:gamma grad:x running_mean running_var y: |
      02326183 15568673 234c52fd 394b47e3 4932341f 5c4d6118
      5c708af3 6b172c9c 8f85babc 93d06193 9d463522 bdaca668
      c0fb5a7c c6f50f0e e71752fb fa3df067
  batch_norm/one-site:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      014a68ad 0b1f2472 1165331a 1704f25f 2b1b22d4 2b840362 37d65d78
      39e0b269 41ad55e9 4fd51604 50109962 53ecd22b 5d5708d0
      5df43526 659ac3f5 7ec37d73 8c210632 92705a4a 92cadd12 9bc99057 a1b54aff a2e5a620
      a340e3e6 c0702c0a c0ff6fd1 c336f9a6 c8d11e4c c9050f44 cde0ab09 d8faf2c5 dbf61c71 e53eab12 e7f8f6c7 f92905cb fa82d2e0
      fcae2137
    grad:beta grad:gamma grad:x running_mean running_var y: |
      3a8e28d4 989a31bc a310d3fe a9293b19 b0c745a7 b464bf33 c55da13c d0d8a328
      d280ad78
      d2dc3bc3 f4827688
      f6c7d5db
  batch_norm/ordinary:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      015c6e86 0496540d 0852bcf1 0a6d16d4 12b78773 14202236 14f206c4 2614f622 2beb5691 358eefeb 4012a69c 47280e26 4929ce7c 4e652ecd 5568b644 725fa92c 76e7674b 80c73078
      84f81a8f 8c012c03 8f0de7c9 9da3405a a0e6ecbd a2992713 ad0bff89 add43f8a b536d981 b74a45a3 baa9844a bd41baff bf8be9f5 cee4d2c2 cf99c599 d4b3130f d875e36c e00fee33 ea3be3a2 ea4bf632 edfb1904 fbc411ab
    grad:beta grad:gamma grad:x running_mean running_var y: |
      0d6be384 3eec3a0d 560d226d 64ab2554 70fc573e 7d0318cc 8019ed38
      bb8161aa be193b12 be9303a3 cae54df0
      d8431592 e140bf12 eeabe847 f2c5e89f f87958de
    grad:beta grad:gamma grad:x saved y: 1e542e3e 2fa7f6e8 33151b97 369e1eda 88358e66 a1b9eb94 bba4ed18 e24104c7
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
    grad:beta grad:gamma grad:x running_mean running_var saved y: 3e638ced 6026963f 68c63105 81d759a7 e3f9874b f5450079
    grad:beta grad:gamma grad:x saved y: 684bbfec 7098683d
  batch_norm/sparse-empty-row:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      05b34cec 37c2a295 407960ce 43b5b4c3 4b268bdd 5a9baa15 7f1875b2 9006d59b 9bdd348c aa1d99c2 e40a2f41 fef4d05a
  batch_norm/sparse-parameters:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 5d199166 acdb6d97 e535986e e6ece71f
  batch_norm/sparse-statistics:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 2a519cbf 39b58b6f 6addc64b 9e4898f9
  batch_norm/sparse-x:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      000405da 0cfeb2c2 2b7fca8e 512efe72 590bd11a 6b7e177c 6fb218df b83bf5c3 ebf8c28c edcc165c ef88acdb efd89e18
  batch_norm/sparse-x-with-space:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      0981abe6 10be17f4 1df8e216 2598bb5e 270ec43c 299b7180
      2deb8e5b 2e9750be 3a55e3b2 3f3d4600
      447dd81e 4b5afded 4c1454da 5727bc63 691bb325 6afde3f0
      6fb123b1 7511a146 79ffd5d0
      7f001f51 892f5fb3 8b9fbe0a 90ae77a5 94fc87f3 9b476890
      9d049a55 a269e81e b467ba61 b9efb81d ded31ff2 e13fc74b e69152be e699b625 ec5e8d1a eeee00c1 f705d603
  batch_norm/tensorflow-118701:
    grad:beta grad:gamma grad:x running_mean running_var saved y: d5510aef
  batch_norm/torch-5410:
    grad:x running_mean running_var saved y: 4fcf967a
  batch_norm/without-parameters:
    grad:beta grad:x running_mean running_var saved y: 09c28233 27c44530 aae4e720 b98c54e6 f424106a
    grad:beta grad:x running_mean running_var y: 4617ddd9 fdfe221c
    grad:beta grad:x saved y: f4cc3f74
    grad:gamma grad:x running_mean running_var saved y: 010fd64f 9cdf3752 b150b471 f1dfc1a0 fab365e0
    grad:gamma grad:x running_mean running_var y: 5d3e675a a6b82b77
    grad:gamma grad:x saved y: d8ccb1c6
    grad:x running_mean running_var saved y: 2cf74e95 2e154b28 374d7159 6def310e d0ef800b
    grad:x running_mean running_var y: a11efe04 d25fefba
    grad:x saved y: c60a5401
  group_norm/default-eps:
    grad:x y: 2452c39e c1e86b65
  group_norm/one-group:
    grad:x y: 630d8960 9efa92ba
    y: 1986aebd
  group_norm/one-parameter:
    grad:beta grad:x y: 20fec564
    grad:gamma grad:x y: c05a49d6
  group_norm/plain:
    call: b8b683aa eaf4297e
    grad:x y: |
      372a5d02 40bb0792 5841ee20
      6505f567 865ab7af 8838b2ee 9666498c 9fb05b6f 9fd48a56 a49c81ae ab91e47b b7aca4fa bed25620
      c2014dea ce1450a6 ce81d857 d7267607 d7bb042e dd9005e7 e578be3d ed794d46 f6e98eb3
  instance_norm/compiled:
    grad:beta grad:gamma grad:x y: 78310f23
  instance_norm/default-eps:
    grad:x y: 967c72bf
  instance_norm/edge:
    grad:beta: 5935fb12 c5a09bac dcde4b25
    grad:beta grad:gamma grad:x y: |
      00ee41fb 0544b832 05d6fda0
      0b665bf2 0d657444 10eb9260
      11bda6e6 17592672 2381deb3 23d562b4 2673b9a5 270f3a12 2aa295d7 2ad75c54 2ec3aaa9 2fde43f5 35c5999a 3aeb5593 411a7d68
      5309a190
      5e1fa1da 627de248
      6704d2f9 6a1d6637 6ece959d 7390382c 79311551 89be3300
      91fcb73b 92e8dc56 9b974f72 9e04e6f2 9e859ee4 9eb18fa2 9f8d6ded a0113a22 a6c9db48
      a71293ac adb01b66 aeef2bfa b6206871 b6a13b4d ba45f9b2 bd5ee095 c2008197 c607d1ff d35a9c03 d3e34bda d5607aea d6ce0292 df48b57b df8e552d e2af8751 e32ff59c e6300eec ed0945c6 ef8b2f2d f69cfb2c f905fe20
      fab12ddd fdba2ee8
    grad:beta y: 3ec895c4 84582189
    grad:gamma y: 15f9a68f
    grad:x y: 102d66f0
    y: 031e838a 4b3be9d5 5edeff14 b4786ec5
  instance_norm/one-parameter:
    grad:beta grad:x y: 82efc5e1
    grad:gamma grad:x y: 245cd8ea
  instance_norm/ranks:
    grad:beta grad:gamma grad:x y: 8646b424 ee88ba08
  instance_norm/wrong-gamma:
    call: e1aaedae
  l2_normalize/axes:
    grad:x y: 735c7394 7524d181
  l2_normalize/compiled:
    grad:x y: cda2e1c3
  l2_normalize/default-eps:
    grad:x y: 317f2782 7bc86fc1 967c72bf
  l2_normalize/edge:
    grad:x: 9d91d790 a4654947 cf8fd12f
    grad:x y: |
      110d15d4 12595d73 14436230
      15a83d80
      21cf1e32 242812de 26ef368b 29504499 2bd182f1 2c5a1b88
      2d5aaf49 2d7c8c30
      31d7aac9 3248640c 39615f74 3e0f25ae 436e67aa 460a2cec 483dd133 49864773 4c91404b 4e21f820
      53c9c38e 54f13b50
      5a288c21 5d2d871c 607a3f80
      6437f44c 6473e17a 64e26617 65beceb6 66c54666 6f4186ec 720450a0
      76f30d29 777ec543 78a80033 7b2d9793 7c0fe688
      841edf63 84ce932e 8a55f841 8b124b80
      8b15028c 8d0af452 8e7db916 9a8e179b 9c6c4560
      a23eb9fa a2ce9540
      a356e2bf a5db6d66 a97c7208
      abab3da3 ae52983a afa0334d b53d1aad ba8ba951 bcae1ef7 c1fa0b57 c60be837 cbf9023e cd0ab9ba cda2e1c3 d208f4ea df77e843 e12bd110
      e23c9ea8
      e3e57d9a e4b0e51a e6fc8d0b ea3b1cb1 ee161fc7 eef0fbe1 f22bd249 f247dbe3 f783e8c3 f8bb0565 f97793d6 fc385a51 fe4bb001
    y: 14acd3b2 49b5c135 4a289025 904ed9be
  l2_normalize/large-eps:
    grad:x y: d3c4a437
  l2_normalize/zero-vector:
    y: 9ff3cd84 ba6dca76
  layer_norm/axes:
    grad:gamma grad:x y: 88d48f75
  layer_norm/compiled:
    grad:x y: cda2e1c3
  layer_norm/default-eps:
    grad:x y: 7bc86fc1 967c72bf
  layer_norm/edge:
    call: 016f7e5e 6b1c019b 6c0f5c14 cc259a8e
    grad:beta: 2245b8a6 7251ba71 7fee815e e13d61be f06c0ba0
    grad:beta grad:gamma grad:x y: |
      0187afce 01abcd08
      03faa245 0a0f4365 15f5e154 19e8055c 1c386b3d 2005d0f6 23b5ad53 26433999 2c594984 2ef49836 322a6408
      3354b6b0
      34a3e458
      360d4ca9 38c6e079 3c58c11a 470543cd 4756e771 47ec90d5 48c94c5d 4cff412e 4d1b5873 59cf5d01 5c883092 63a6dd9f 65592caa 65e689b9 660df0de 687f2bb8
      69d5e2f2 6abec2ee 6dac9f37 6e99a8b1 6ede83de 7085325d 74a34746 77655fad 77ac20fe 7ebcd04b 7f786779 7f80e051 811b8bcf 81a04d60
      8285d18b 850679b1 860cd8ee 8610346f 884ffe8f 8d112c23 8d4344a5 9018d197 93edf98e 9479ab35 958f4571 97394a22 9a91392e 9b56722c a11312e7 a19ff1e8
      a31023d8
      a5d715fd a6a16899 a9e062df aa9a91ec ac30df81 b208a397 b6bd2a97 bb83f1c6 c22f28eb c67f1d6a c94244ac c9464480
      cbcc6b86 ce1fe9f4 d93f156b d9dd47ad de371024 e2ca20fd e47d1e12 ec8e5242 f0d70e7a f42f895d f682281e f8c23da0
      f8ed6430
    grad:beta grad:gamma y: 37afbc8b ba5c1b5b
    grad:beta grad:x: 3f320842
    grad:beta y: d1458ac1 e2ec0c20
    grad:gamma y: fcece6eb
    grad:x y: 0873c9c7
    y: 24df6f0d 421abbd7 455f1775 8bd14749 fc24f95b fe2915e9
  layer_norm/one-parameter:
    grad:beta grad:x y: 2638fe31
    grad:gamma grad:x y: f78c9149
  layer_norm/plain:
    grad:x y: |
      0cc8363a 13376b25 1c228c43 20156758
      221d1ce0
      2c3317fd 2d49fc85 2e2c2ade 44915b43 4c5d9e7a 4e088023 50d4819f 5415697c 67412b8f 68950e24 735ffdca 74ee5931 8462e4f0
      869604c8
      8ed4fc71 8fbcf21b 9e4c44f4 9efbb739 a2c3c91f a75fe7db ad3ae9dd be4438a2 d124ae7c da9fd3a5 dd21d646 e98becb5 f026b397 f771f672 f9dc7e9b fa4f85e8
      fb1a5587 fc62d93f ff24a484
  layer_norm/two-features:
    grad:beta grad:gamma y: c224f450
  layer_norm/wrong-gamma:
    call: e1aaedae
  local_response_norm/edge:
    grad:x: e66e859e
    grad:x y: |
      0a8113ed 2fc6af07 5638b7a8
      8d991171 a1e5d0f8
      bd8a001d c3ccef30
      c8f7f483 de2f94c5
    y: 495b7686 9537142a
  local_response_norm/settings:
    grad:x y: 37106b37 6c6ccebb 826ac233 89d3ffac 8e6163ed c7ba55aa d8d48d8a
  local_response_norm/types:
    grad:x y: 5e2840ad
