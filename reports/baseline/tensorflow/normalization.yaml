# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-running-sum-adds-and-subtracts
  reason: A running sum adds and subtracts each square, so a NaN or a very large value spoils channels beyond its window.
  version: 2.22.1
  cases:
    local_response_norm/settings[nan] @c7ba55aa: y wrong inf 0.5x 4 misplaced (nan=4 at=855e), grad:x wrong inf 0.5x 3 misplaced (nan=3 at=06d8)
- id: an-epsilon-of-1e-12-or
  reason: An epsilon of 1e-12 or less rounds to 0 in float16, so a vector of zeros gives NaN.
  version: 2.22.1
  cases:
    l2_normalize/zero-vector[float16] @8ac93e06: y wrong inf 0.5x 7 misplaced (nan=7 at=becd)
- id: batchnormalization-computes-x-a-mean-a
  reason: 'BatchNormalization computes x * a - mean * a, where a is 1 / sqrt(eps) for a constant channel. If that is large, roundings are all that is left: y or gamma''s gradient is off by hundreds.'
  version: 2.22.1
  cases:
    batch_norm/edge[float64,structure:large-constant] @160554d2: grad:gamma wrong 2.05e+03 12.6x (off=3 sum=4.9/0.47/0.88)
- id: batchnormalization-is-made-of-separate-operators
  reason: BatchNormalization is made of separate operators, so backward keeps two tensors of the input's size where a fused kernel keeps one.
  version: 2.22.1
  cases:
    batch_norm/edge[float64,derivatives:second] @eec71ef1: saved wrong (cause=saved)
    batch_norm/edge[float64,magnitudes:x=huge] @504d4491: saved wrong (cause=saved)
    batch_norm/edge[float64,magnitudes:x=max] @a101f657: saved wrong (cause=saved)
    batch_norm/edge[float64,magnitudes:x=tiny] @dc2e290a: saved wrong (cause=saved)
    batch_norm/edge[float64,special:x=-inf] @bc824262: saved wrong (cause=saved)
    batch_norm/edge[float64,special:x=all-0] @d39187d7: saved wrong (cause=saved)
    batch_norm/edge[float64,special:x=all-inf] @7fd8b9a0: saved wrong (cause=saved)
    batch_norm/edge[float64,special:x=all-minus-0] @f468958f: saved wrong (cause=saved)
    batch_norm/edge[float64,special:x=all-minus-inf] @a541f899: saved wrong (cause=saved)
    batch_norm/edge[float64,special:x=all-nan] @a67bda81: saved wrong (cause=saved)
    batch_norm/edge[float64,special:x=inf] @04928ba0: saved wrong (cause=saved)
    batch_norm/edge[float64,special:x=nan-first] @8406dbc6: saved wrong (cause=saved)
    batch_norm/edge[float64,special:x=nan-last] @caf01236: saved wrong (cause=saved)
    batch_norm/edge[float64,special:x=nan] @5e13cee6: saved wrong (cause=saved)
    batch_norm/edge[float64,structure:constant] @d9ce8753: saved wrong (cause=saved)
    batch_norm/edge[float64,structure:large-constant] @160554d2: saved wrong (cause=saved)
    batch_norm/edge[float64,structure:many-zeros] @6aa08d47: saved wrong (cause=saved)
    batch_norm/edge[float64,structure:offset] @42ca332f: saved wrong (cause=saved)
    batch_norm/edge[float64,structure:one-zero] @f51a1565: saved wrong (cause=saved)
    batch_norm/edge[float64,structure:ties] @1deafb5a: saved wrong (cause=saved)
    batch_norm/edge[float64,tails:x~0.0001] @f3226a06: saved wrong (cause=saved)
    batch_norm/edge[float64,tails:x~1000] @0c7e96cb: saved wrong (cause=saved)
    batch_norm/edge[float64,tails:x~10] @41842683: saved wrong (cause=saved)
    batch_norm/edge[float64,tails:x~45] @fb83020f: saved wrong (cause=saved)
    batch_norm/edge[float64] @4c8a4033: saved wrong (cause=saved)
    batch_norm/fix-gamma-already-one[float64,training=true] @8303f62e: saved wrong (cause=saved)
    batch_norm/fix-gamma-ignores-value[float64,training=true,infinite] @220eb5c0: saved wrong (cause=saved)
    batch_norm/fix-gamma-ignores-value[float64,training=true,nan] @1bc39943: saved wrong (cause=saved)
    batch_norm/fix-gamma-ignores-value[float64,training=true,zero] @8685eec4: saved wrong (cause=saved)
    batch_norm/fix-gamma-without-beta[float64,training=true] @07ab26ce: saved wrong (cause=saved)
    batch_norm/fix-gamma-without-gamma[float64,training=true] @85dd2a06: saved wrong (cause=saved)
    batch_norm/fix-gamma[float64,training=true,x.shape=3x3x2x2x3,x.layout=channels_last] @a8b6c74b: saved wrong (cause=saved)
    batch_norm/fix-gamma[float64,training=true,x.shape=3x3x2x2x3,x.layout=contiguous] @9f6c7007: saved wrong (cause=saved)
    batch_norm/fix-gamma[float64,training=true,x.shape=4x3x2x3,x.layout=channels_last] @45c6696f: saved wrong (cause=saved)
    batch_norm/fix-gamma[float64,training=true,x.shape=4x3x2x3,x.layout=contiguous] @fbda0f87: saved wrong (cause=saved)
    batch_norm/fix-gamma[float64,training=true,x.shape=4x3x5,x.layout=channels_last] @304411bb: saved wrong (cause=saved)
    batch_norm/fix-gamma[float64,training=true,x.shape=4x3x5,x.layout=contiguous] @378ae4a0: saved wrong (cause=saved)
    batch_norm/fix-gamma[float64,training=true,x.shape=6x3,x.layout=channels_last] @ef74368b: saved wrong (cause=saved)
    batch_norm/fix-gamma[float64,training=true,x.shape=6x3,x.layout=contiguous] @174e9ce6: saved wrong (cause=saved)
    batch_norm/momentum[float64,training=true,momentum=0.5] @d993fd47: saved wrong (cause=saved)
    batch_norm/momentum[float64,training=true,momentum=0.99] @74a05adb: saved wrong (cause=saved)
    batch_norm/momentum[float64,training=true,momentum=0] @7cf2f8aa: saved wrong (cause=saved)
    batch_norm/momentum[float64,training=true,momentum=1] @4c764781: saved wrong (cause=saved)
    batch_norm/nan-in-channel[float64,2d-first,x.layout=channels_last,training=true] @a6585b54: saved wrong (cause=saved)
    batch_norm/nan-in-channel[float64,2d-first,x.layout=contiguous,training=true] @33fa055d: saved wrong (cause=saved)
    batch_norm/nan-in-channel[float64,3d-last,x.layout=channels_last,training=true] @64735dab: saved wrong (cause=saved)
    batch_norm/nan-in-channel[float64,3d-last,x.layout=contiguous,training=true] @709dd1a3: saved wrong (cause=saved)
    batch_norm/nan-in-channel[float64,4d-middle,x.layout=channels_last,training=true] @c6f77cb4: saved wrong (cause=saved)
    batch_norm/nan-in-channel[float64,4d-middle,x.layout=contiguous,training=true] @1768f5f2: saved wrong (cause=saved)
    batch_norm/nan-in-channel[float64,5d-middle,x.layout=channels_last,training=true] @06ccf330: saved wrong (cause=saved)
    batch_norm/nan-in-channel[float64,5d-middle,x.layout=contiguous,training=true] @852c8929: saved wrong (cause=saved)
    batch_norm/nan-in-parameter[float64,beta,training=true] @c7dc6ac7: saved wrong (cause=saved)
    batch_norm/nan-in-parameter[float64,gamma,training=true] @26d65fba: saved wrong (cause=saved)
    batch_norm/nan-in-parameter[float64,running_mean,training=true] @fb36ee66: saved wrong (cause=saved)
    batch_norm/nan-in-parameter[float64,running_var,training=true] @e3929470: saved wrong (cause=saved)
    batch_norm/offset[float64,training=true] @817dab67: saved wrong (cause=saved)
    batch_norm/one-sample[float64,training=true,x.shape=1x3x1x5,x.layout=channels_last] @9dba157b: saved wrong (cause=saved)
    batch_norm/one-sample[float64,training=true,x.shape=1x3x1x5,x.layout=contiguous] @5c7b2bcc: saved wrong (cause=saved)
    batch_norm/one-sample[float64,training=true,x.shape=1x3x1x5x1,x.layout=channels_last] @37b75551: saved wrong (cause=saved)
    batch_norm/one-sample[float64,training=true,x.shape=1x3x1x5x1,x.layout=contiguous] @cd64f196: saved wrong (cause=saved)
    batch_norm/one-sample[float64,training=true,x.shape=1x3x5,x.layout=channels_last] @0226d13f: saved wrong (cause=saved)
    batch_norm/one-sample[float64,training=true,x.shape=1x3x5,x.layout=contiguous] @99be8293: saved wrong (cause=saved)
    batch_norm/one-sample[float64,training=true,x.shape=1x3x5x1,x.layout=channels_last] @29896d60: saved wrong (cause=saved)
    batch_norm/one-sample[float64,training=true,x.shape=1x3x5x1,x.layout=contiguous] @52151472: saved wrong (cause=saved)
    batch_norm/one-site[float64,training=true,x.shape=5x3x1,x.layout=channels_last] @a1b54aff: saved wrong (cause=saved)
    batch_norm/one-site[float64,training=true,x.shape=5x3x1,x.layout=contiguous] @d8faf2c5: saved wrong (cause=saved)
    batch_norm/one-site[float64,training=true,x.shape=5x3x1x1,x.layout=channels_last] @c0ff6fd1: saved wrong (cause=saved)
    batch_norm/one-site[float64,training=true,x.shape=5x3x1x1,x.layout=contiguous] @dbf61c71: saved wrong (cause=saved)
    batch_norm/one-site[float64,training=true,x.shape=5x3x1x1x1,x.layout=channels_last] @4fd51604: saved wrong (cause=saved)
    batch_norm/one-site[float64,training=true,x.shape=5x3x1x1x1,x.layout=contiguous] @fcae2137: saved wrong (cause=saved)
    batch_norm/ordinary[float64,training=true,x.shape=3x3x2x2x3,x.layout=channels_last] @e24104c7: saved wrong (cause=saved)
    batch_norm/ordinary[float64,training=true,x.shape=3x3x2x2x3,x.layout=contiguous] @1e542e3e: saved wrong (cause=saved)
    batch_norm/ordinary[float64,training=true,x.shape=4x3x2x3,x.layout=channels_last] @88358e66: saved wrong (cause=saved)
    batch_norm/ordinary[float64,training=true,x.shape=4x3x2x3,x.layout=contiguous] @2fa7f6e8: saved wrong (cause=saved)
    batch_norm/ordinary[float64,training=true,x.shape=4x3x5,x.layout=channels_last] @369e1eda: saved wrong (cause=saved)
    batch_norm/ordinary[float64,training=true,x.shape=4x3x5,x.layout=contiguous] @bba4ed18: saved wrong (cause=saved)
    batch_norm/ordinary[float64,training=true,x.shape=6x3,x.layout=channels_last] @a1b9eb94: saved wrong (cause=saved)
    batch_norm/ordinary[float64,training=true,x.shape=6x3,x.layout=contiguous] @33151b97: saved wrong (cause=saved)
    batch_norm/partial-gradients[float64,training=true,x,x.layout=channels_last] @0eb76fd5: saved wrong (cause=saved)
    batch_norm/partial-gradients[float64,training=true,x,x.layout=contiguous] @c0a2c6c6: saved wrong (cause=saved)
    batch_norm/partial-gradients[float64,training=true,x-beta,x.layout=channels_last] @0f12ac6a: saved wrong (cause=saved)
    batch_norm/partial-gradients[float64,training=true,x-beta,x.layout=contiguous] @3afa3263: saved wrong (cause=saved)
    batch_norm/partial-gradients[float64,training=true,x-gamma,x.layout=channels_last] @6c0398ff: saved wrong (cause=saved)
    batch_norm/partial-gradients[float64,training=true,x-gamma,x.layout=contiguous] @bde669f3: saved wrong (cause=saved)
    batch_norm/small-spread[float64,training=true,eps=0.001] @7098683d: saved wrong (cause=saved)
    batch_norm/small-spread[float64,training=true,eps=1e-5] @684bbfec: saved wrong (cause=saved)
    batch_norm/without-parameters[float64,training=true,beta] @d8ccb1c6: saved wrong (cause=saved)
    batch_norm/without-parameters[float64,training=true,both] @c60a5401: saved wrong (cause=saved)
    batch_norm/without-parameters[float64,training=true,gamma] @f4cc3f74: saved wrong (cause=saved)
- id: batchnormalization-s-sums-of-x-or
  reason: BatchNormalization's sums of x or of its squares overflow where x is above the root of the largest number, so y is beta or NaN, or the running variance is NaN and not infinite.
  version: 2.22.1
  cases:
    batch_norm/edge[float64,magnitudes:x=huge] @504d4491: y wrong 3.5 2.19e+14x (off=120 sum=3661.38/126.53/0.02), grad:gamma wrong 13 6.06e+13x (off=3 sum=96.49/90.63/0.02), grad:x wrong 2.32e-160 2.11e+14x (off=120)
    batch_norm/edge[float64,magnitudes:x=max] @a101f657: y wrong inf 0.5x 120 misplaced (nan=120 at=225b), grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a), grad:x wrong inf 0.5x 120 misplaced (nan=120 at=225b), running_mean wrong inf 0.5x 3 misplaced (inf=3 at=7303), running_var wrong inf 0.5x 3 misplaced (nan=3 at=693a)
- id: for-a-large-constant-group-tf
  reason: For a large constant group, tf.nn.moments returns a mean that is one rounding off together with a variance of 0, so y is 63 and not 0 for a group of seven times 33,333,332.
  version: 2.22.1
  depends_on: cpu
  cases:
    group_norm/channels-last[float32,structure:large-constant] @c3ea8b80: y wrong 125 5.88x (off=360 sum=253.8/84.07/178.82), grad:gamma wrong 1.18e+03 5.59x (off=4 sum=2.55/2.08/3.5)
    group_norm/edge[float32,structure:large-constant] @7fb2e5e4: y wrong 113 5.88x (off=360 sum=253.8/-0.48/178.82), grad:gamma wrong 864 4.97x (off=6 sum=3.87/1.47/3.49)
- id: for-an-input-without-elements-gamma
  reason: For an input without elements, gamma's gradient is NaN instead of 0, the sum of no terms.
  version: 2.22.1
  cases:
    group_norm/edge[float32,degenerate:3-to-0] @2e7b4a5d: grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9)
    group_norm/edge[float32,degenerate:5-to-0] @f1fbe1e6: grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9)
    instance_norm/edge[float32,degenerate:3-to-0] @9e859ee4: grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9)
    instance_norm/edge[float32,degenerate:5-to-0] @df8e552d: grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9)
- id: in-float16-the-gradient-of-a
  reason: In float16 the gradient of a short vector such as [0.001, 0.002] is infinite or NaN, though its true size is in the hundreds.
  version: 2.22.1
  cases:
    l2_normalize/default-eps[float16] @7bc86fc1: grad:x wrong inf 0.5x 15 misplaced (inf=15 at=5e73)
    l2_normalize/edge[float16,magnitudes:x=tiny] @cbf9023e: grad:x wrong inf 0.5x 21 misplaced (inf=21 at=cf67)
- id: sums-of-x-or-of-its
  reason: Sums of x or of its squares overflow where x is above the root of the largest number, so the result is 0, beta or NaN although the normalised values are near 1.
  version: 2.22.1
  cases:
    batch_norm/edge[float32,magnitudes:x=huge] @896a861f: y wrong 3.5 4.08e+05x (off=120 sum=1251.07/31.96/0.05), grad:gamma wrong 13 1.13e+05x (off=3 sum=32.01/30.64/0.02), grad:x wrong 1.69e-25 3.93e+05x (off=120)
    batch_norm/edge[float32,magnitudes:x=max] @cbba33cb: y wrong inf 0.5x 120 misplaced (nan=120 at=225b), grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a), grad:x wrong inf 0.5x 120 misplaced (nan=120 at=225b), running_mean wrong inf 0.5x 3 misplaced (inf=3 at=7303)
    group_norm/edge[bfloat16,magnitudes:x=huge] @b01d3a13: y wrong 4.39 24.6x (off=287 sum=379.49/-56.47/133.3), grad:gamma wrong 16.4 18.3x (off=5 sum=7.78/0.28/2.06), grad:x wrong 1.85e-25 19.1x (off=353)
    group_norm/edge[bfloat16,magnitudes:x=max] @5bef6f4b: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/edge[float32,magnitudes:x=huge] @90c7ceda: y wrong 4.4 4.63e+05x (off=360 sum=3816.35/-287.34/0.05), grad:gamma wrong 16.4 1.12e+05x (off=6 sum=59.79/5.2/0.02), grad:x wrong 1.85e-25 4.02e+05x (off=360)
    group_norm/edge[float32,magnitudes:x=max] @003a19aa: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/edge[float64,magnitudes:x=huge] @7f1e9554: y wrong 4.4 2.49e+14x (off=360 sum=11046.62/-788.3/0.02), grad:gamma wrong 16.4 6.03e+13x (off=6 sum=179.95/13.55/0.02), grad:x wrong 2.55e-160 2.32e+14x (off=360)
    group_norm/edge[float64,magnitudes:x=max] @3e9c4435: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/plain[magnitudes:x=huge] @82292ec3: y wrong 2.69 4.24e+05x (off=360 sum=4096.83/35.46/0.03), grad:x wrong 1.05e-25 4.04e+05x (off=360)
    group_norm/plain[magnitudes:x=max] @5efe7756: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    instance_norm/edge[bfloat16,magnitudes:x=huge] @59748c51: y wrong 5.3 24.3x (off=257 sum=337.6/21.88/144.6), grad:gamma wrong 16.4 21.2x (off=6 sum=11.15/-3.65/0.95), grad:x wrong 2.93e-25 18.3x (off=357)
    instance_norm/edge[bfloat16,magnitudes:x=max] @5bf1d1b8: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    instance_norm/edge[float32,magnitudes:x=huge] @5935fb12: y wrong 5.33 7.04e+05x (off=360 sum=3774.08/84.37/0.06), grad:gamma wrong 16.3 1.5e+05x (off=6 sum=65.44/-19.96/0.02), grad:x wrong 2.93e-25 5.17e+05x (off=360)
    instance_norm/edge[float32,magnitudes:x=max] @c5a09bac: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    instance_norm/edge[float64,magnitudes:x=huge] @e1bec779: y wrong 5.33 3.78e+14x (off=360 sum=11002.99/218.21/0.02), grad:gamma wrong 16.3 7.99e+13x (off=6 sum=185.55/-58.14/0.02), grad:x wrong 4.03e-160 2.63e+14x (off=360)
    instance_norm/edge[float64,magnitudes:x=max] @32e8efb2: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    layer_norm/edge[bfloat16,magnitudes:x=huge] @59c60c1a: y wrong 1.37 15.4x (off=25 sum=29.45/-6.55/9.57), grad:gamma wrong 3.79 16.9x (off=7 sum=11.49/10.56/1.51), grad:x wrong 1.81e-25 20.7x (off=28)
    layer_norm/edge[bfloat16,magnitudes:x=max] @198a1cbc: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/edge[float32,magnitudes:x=huge] @7fee815e: y wrong 1.37 4.92e+05x (off=28 sum=308.1/-66.02/0.02), grad:gamma wrong 3.8 3.45e+05x (off=7 sum=78.2/65.69/0.02), grad:x wrong 1.8e-25 4.78e+05x (off=28)
    layer_norm/edge[float32,magnitudes:x=max] @e13d61be: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/edge[float64,magnitudes:x=huge] @7251ba71: y wrong 1.37 2.78e+14x (off=28 sum=868.93/-192.76/0.02), grad:gamma wrong 3.8 1.69e+14x (off=7 sum=214.81/178.37/0.02), grad:x wrong 2.48e-160 2.61e+14x (off=28)
    layer_norm/edge[float64,magnitudes:x=max] @2245b8a6: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/plain[float32,magnitudes:x=huge] @24839f74: y wrong 2.11 5.84e+05x (off=28 sum=328.59/3.41/0.02), grad:x wrong 1.44e-25 5.14e+05x (off=28)
    layer_norm/plain[float32,magnitudes:x=max] @43e100e4: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/plain[float64,magnitudes:x=huge] @0f6af366: y wrong 2.11 3.15e+14x (off=28 sum=889.53/12.83/0.02), grad:x wrong 1.99e-160 2.85e+14x (off=28)
    layer_norm/plain[float64,magnitudes:x=max] @0d331c0e: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    rms_norm/edge[bfloat16,magnitudes:x=huge] @1a42962c: y wrong 2.86 16.9x (off=28 sum=51.66/-3.52/4.51), grad:gamma wrong 2.72 17x (off=7 sum=11.49/-1.98/1.42), grad:x wrong 1.25e-25 19.5x (off=27)
    rms_norm/edge[bfloat16,magnitudes:x=max] @8d512ec0: y wrong 2.08 16.8x (off=28 sum=52.28/4.24/4.38), grad:gamma wrong 1.71 13.3x (off=5 sum=6.64/4.96/2.29), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    rms_norm/edge[float32,magnitudes:x=huge] @8c40d0f6: y wrong 2.86 5.92e+05x (off=28 sum=327.12/-26.96/0.02), grad:gamma wrong 2.72 3.46e+05x (off=7 sum=78.21/-14.31/0.02), grad:x wrong 1.25e-25 4.75e+05x (off=28)
    rms_norm/edge[float32,magnitudes:x=max] @1b0e0f3d: y wrong 2.08 4.78e+05x (off=28 sum=335.57/29.76/0.02), grad:gamma wrong 1.71 3.38e+05x (off=7 sum=70.2/35.65/0.02), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    rms_norm/edge[float64,magnitudes:x=huge] @f0d8e5f2: y wrong 2.86 3.21e+14x (off=28 sum=887.96/-67.44/0.02), grad:gamma wrong 2.72 1.83e+14x (off=7 sum=214.81/-40.86/0.02), grad:x wrong 1.72e-160 2.74e+14x (off=28)
    rms_norm/edge[float64,magnitudes:x=max] @5dc069ba: y wrong 2.08 2.55e+14x (off=28 sum=896.5/84.29/0.02), grad:gamma wrong 1.71 1.78e+14x (off=7 sum=207.04/92.24/0.02), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
- id: sums-of-x-or-of-its-2
  reason: Sums of x or of its squares overflow where x is above the root of the largest number, so the result is 0, beta or NaN although the normalised values are near 1.
  version: 2.22.1
  depends_on: cpu
  cases:
    batch_norm/edge[bfloat16,magnitudes:x=huge] @47af5bef: y wrong 3.5 26.1x (off=109 sum=135.85/-6.9/43.02), call raised (error=8a2a88), grad:gamma wrong 12.9 18.9x (off=3 sum=3.42/3.69/1.42), grad:x imprecise 1.69e-25 20.2x (off=120)
    batch_norm/edge[bfloat16,magnitudes:x=max] @435e7807: y wrong inf 0.5x 120 misplaced (nan=120 at=225b), call raised (error=8a2a88), grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a), grad:x wrong inf 0.5x 120 misplaced (nan=120 at=225b), running_mean wrong inf 0.5x 3 misplaced (inf=3 at=7303)
- id: the-float32-sum-of-a-channel
  reason: The float32 sum of a channel stops growing at 2^24, so the mean of 20 million values near 0.75 comes out as 0.84.
  version: 2.22.1
  cases:
    batch_norm/edge[float32,long:20000000] @a28fec69: y wrong 1.05 35.7x, running_mean wrong 0.0111 28.5x, running_var wrong 0.00086 74.1x
- id: the-squares-of-large-finite-values
  reason: The squares of large finite values overflow, so the result is 0 or NaN.
  version: 2.22.1
  cases:
    local_response_norm/edge[magnitudes:x=huge] @3d90b43a: y wrong inf 0.5x 168 misplaced (nan=168 at=c075), grad:x wrong inf 0.5x 168 misplaced (nan=168 at=c075)
    local_response_norm/edge[magnitudes:x=max] @e66e859e: y wrong inf 0.5x 168 misplaced (nan=168 at=c075), grad:x wrong inf 0.5x 168 misplaced (nan=168 at=c075)
- id: the-sum-of-squares-overflows-in
  reason: The sum of squares overflows in the input's dtype, so the result is 0 and not a unit vector.
  version: 2.22.1
  cases:
    l2_normalize/edge[bfloat16,magnitudes:x=huge] @c3c78ad2: y wrong 0.656 19.3x (off=28 sum=56.45/3.27/3.74), grad:x wrong 5.52e-26 22.6x (off=28)
    l2_normalize/edge[bfloat16,magnitudes:x=max] @d953e814: y wrong 0.46 19.1x (off=28 sum=57.09/-57.62/3.63), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    l2_normalize/edge[float16,magnitudes:x=huge] @c9c6b9b9: y wrong 0.657 139x (off=28 sum=107.31/5.92/0.64), grad:x wrong 0.000497 1.01x (off=1 sum=0/0/5.02)
    l2_normalize/edge[float16,magnitudes:x=max] @9d91d790: y wrong 0.46 128x (off=28 sum=110.9/-111.94/0.55), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    l2_normalize/edge[float32,magnitudes:x=huge] @f306ac62: y wrong 0.657 4.64e+05x (off=28 sum=310.45/17.11/0.02), grad:x wrong 5.51e-26 4.6e+05x (off=28)
    l2_normalize/edge[float32,magnitudes:x=max] @a4654947: y wrong 0.46 4.9e+05x (off=28 sum=320.59/-323.65/0.02), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    l2_normalize/edge[float64,magnitudes:x=huge] @83a1e883: y wrong 0.657 2.51e+14x (off=28 sum=871.72/46.38/0.02), grad:x wrong 7.58e-161 2.36e+14x (off=28)
    l2_normalize/edge[float64,magnitudes:x=max] @cf8fd12f: y wrong 0.46 2.67e+14x (off=28 sum=881.85/-889.92/0.02), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
- id: with-a-momentum-at-the-dtype
  reason: With a momentum at the dtype's maximum the batch's share of the running variance overflows, although the updated statistic is within range.
  version: 2.22.1
  cases:
    batch_norm/edge[float32,attributes:momentum=max] @d2c34875: running_var wrong inf 0.5x 3 misplaced (inf=3 at=872b)
- id: with-onednn_max_cpu_isa-avx2-on-a-processor-2
  reason: With ONEDNN_MAX_CPU_ISA=AVX2 on a processor that has AVX-512, bfloat16 still goes to oneDNN, which raises that it cannot create the primitive.
  version: 2.22.1
  depends_on: cpu
  cases:
    batch_norm/edge[bfloat16,long:600-positive-upstream] @816f929c: call raised (error=8a2a88)
    batch_norm/edge[bfloat16,long:600] @dae1b6a4: call raised (error=8a2a88)
    batch_norm/edge[bfloat16,magnitudes:x=tiny] @3baad4e5: call raised (error=8a2a88)
    batch_norm/edge[bfloat16,special:x=-inf] @e9ea6632: call raised (error=8a2a88)
    batch_norm/edge[bfloat16,special:x=all-nan] @b5aeaf8e: call raised (error=8a2a88)
    batch_norm/edge[bfloat16,special:x=inf] @84dc36c4: call raised (error=8a2a88)
    batch_norm/edge[bfloat16,special:x=nan] @0d8e1194: call raised (error=8a2a88)
    batch_norm/edge[bfloat16,structure:offset] @6f84c112: call raised (error=8a2a88)
    batch_norm/edge[bfloat16,structure:ties] @a7a185b0: call raised (error=8a2a88)
    batch_norm/edge[bfloat16,tails:x~10] @3010b621: call raised (error=8a2a88)
    batch_norm/edge[bfloat16] @fe38c751: call raised (error=8a2a88)
    batch_norm/fix-gamma-already-one[bfloat16,training=false] @dcb89dd4: call raised (error=8a2a88)
    batch_norm/fix-gamma-already-one[bfloat16,training=true] @c699830f: call raised (error=8a2a88)
    batch_norm/fix-gamma-without-beta[bfloat16,training=false] @207d8466: call raised (error=8a2a88)
    batch_norm/fix-gamma-without-beta[bfloat16,training=true] @13f5047a: call raised (error=8a2a88)
    batch_norm/fix-gamma-without-gamma[bfloat16,training=false] @76a0e8ef: call raised (error=8a2a88)
    batch_norm/fix-gamma-without-gamma[bfloat16,training=true] @fb371613: call raised (error=8a2a88)
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=4x3x2x3,x.layout=channels_last] @505d5e8d: call raised (error=8a2a88)
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=4x3x2x3,x.layout=contiguous] @b3857b07: call raised (error=8a2a88)
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=4x3x5,x.layout=channels_last] @b5854261: call raised (error=8a2a88)
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=4x3x5,x.layout=contiguous] @a4b8fb58: call raised (error=8a2a88)
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=6x3,x.layout=channels_last] @52a6ffc2: call raised (error=8a2a88)
    batch_norm/fix-gamma[bfloat16,training=false,x.shape=6x3,x.layout=contiguous] @ef99a1e2: call raised (error=8a2a88)
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=4x3x2x3,x.layout=channels_last] @3312f830: call raised (error=8a2a88)
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=4x3x2x3,x.layout=contiguous] @5f42d7bb: call raised (error=8a2a88)
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=4x3x5,x.layout=channels_last] @ef208e2e: call raised (error=8a2a88)
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=4x3x5,x.layout=contiguous] @05bfcebd: call raised (error=8a2a88)
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=6x3,x.layout=channels_last] @ea2ebab6: call raised (error=8a2a88)
    batch_norm/fix-gamma[bfloat16,training=true,x.shape=6x3,x.layout=contiguous] @259101c6: call raised (error=8a2a88)
    batch_norm/nan-in-channel[bfloat16,2d-first,x.layout=channels_last,training=false] @d8768322: call raised (error=8a2a88)
    batch_norm/nan-in-channel[bfloat16,2d-first,x.layout=channels_last,training=true] @a7183736: call raised (error=8a2a88)
    batch_norm/nan-in-channel[bfloat16,2d-first,x.layout=contiguous,training=false] @4bc52f35: call raised (error=8a2a88)
    batch_norm/nan-in-channel[bfloat16,2d-first,x.layout=contiguous,training=true] @0fc90f9a: call raised (error=8a2a88)
    batch_norm/nan-in-channel[bfloat16,3d-last,x.layout=channels_last,training=false] @cc1b76fb: call raised (error=8a2a88)
    batch_norm/nan-in-channel[bfloat16,3d-last,x.layout=channels_last,training=true] @eef63787: call raised (error=8a2a88)
    batch_norm/nan-in-channel[bfloat16,3d-last,x.layout=contiguous,training=false] @2621b6a0: call raised (error=8a2a88)
    batch_norm/nan-in-channel[bfloat16,3d-last,x.layout=contiguous,training=true] @3c560b7d: call raised (error=8a2a88)
    batch_norm/nan-in-channel[bfloat16,4d-middle,x.layout=channels_last,training=false] @d87ebf1c: call raised (error=8a2a88)
    batch_norm/nan-in-channel[bfloat16,4d-middle,x.layout=channels_last,training=true] @874f7d80: call raised (error=8a2a88)
    batch_norm/nan-in-channel[bfloat16,4d-middle,x.layout=contiguous,training=false] @d2ebdd12: call raised (error=8a2a88)
    batch_norm/nan-in-channel[bfloat16,4d-middle,x.layout=contiguous,training=true] @38fbb983: call raised (error=8a2a88)
    batch_norm/nan-in-parameter[bfloat16,beta,training=false] @4db64985: call raised (error=8a2a88)
    batch_norm/nan-in-parameter[bfloat16,beta,training=true] @83ea2427: call raised (error=8a2a88)
    batch_norm/nan-in-parameter[bfloat16,gamma,training=false] @5f28c283: call raised (error=8a2a88)
    batch_norm/nan-in-parameter[bfloat16,gamma,training=true] @eb1bc179: call raised (error=8a2a88)
    batch_norm/nan-in-parameter[bfloat16,running_mean,training=false] @1e381a22: call raised (error=8a2a88)
    batch_norm/nan-in-parameter[bfloat16,running_mean,training=true] @b03677f8: call raised (error=8a2a88)
    batch_norm/nan-in-parameter[bfloat16,running_var,training=false] @fe49cd4d: call raised (error=8a2a88)
    batch_norm/nan-in-parameter[bfloat16,running_var,training=true] @22a9d717: call raised (error=8a2a88)
    batch_norm/one-element-in-all[bfloat16,training=false,x.shape=1x1] @aeb4e263: call raised (error=8a2a88)
    batch_norm/one-element-in-all[bfloat16,training=false,x.shape=1x1x1x1] @0345c754: call raised (error=8a2a88)
    batch_norm/one-element[bfloat16,training=false,x.shape=1x3,x.layout=channels_last] @6ee3a682: call raised (error=8a2a88)
    batch_norm/one-element[bfloat16,training=false,x.shape=1x3,x.layout=contiguous] @a58259ec: call raised (error=8a2a88)
    batch_norm/one-element[bfloat16,training=false,x.shape=1x3x1,x.layout=channels_last] @54b66c64: call raised (error=8a2a88)
    batch_norm/one-element[bfloat16,training=false,x.shape=1x3x1,x.layout=contiguous] @c5d0b736: call raised (error=8a2a88)
    batch_norm/one-element[bfloat16,training=false,x.shape=1x3x1x1,x.layout=channels_last] @cf39e6a4: call raised (error=8a2a88)
    batch_norm/one-element[bfloat16,training=false,x.shape=1x3x1x1,x.layout=contiguous] @8aa9b9c9: call raised (error=8a2a88)
    batch_norm/one-sample[bfloat16,training=false,x.shape=1x3x1x5,x.layout=channels_last] @15568673: call raised (error=8a2a88)
    batch_norm/one-sample[bfloat16,training=false,x.shape=1x3x1x5,x.layout=contiguous] @fa3df067: call raised (error=8a2a88)
    batch_norm/one-sample[bfloat16,training=false,x.shape=1x3x5,x.layout=channels_last] @234c52fd: call raised (error=8a2a88)
    batch_norm/one-sample[bfloat16,training=false,x.shape=1x3x5,x.layout=contiguous] @9d463522: call raised (error=8a2a88)
    batch_norm/one-sample[bfloat16,training=false,x.shape=1x3x5x1,x.layout=channels_last] @c0fb5a7c: call raised (error=8a2a88)
    batch_norm/one-sample[bfloat16,training=false,x.shape=1x3x5x1,x.layout=contiguous] @5c4d6118: call raised (error=8a2a88)
    batch_norm/one-sample[bfloat16,training=true,x.shape=1x3x1x5,x.layout=channels_last] @c6f50f0e: call raised (error=8a2a88)
    batch_norm/one-sample[bfloat16,training=true,x.shape=1x3x1x5,x.layout=contiguous] @394b47e3: call raised (error=8a2a88)
    batch_norm/one-sample[bfloat16,training=true,x.shape=1x3x5,x.layout=channels_last] @5c708af3: call raised (error=8a2a88)
    batch_norm/one-sample[bfloat16,training=true,x.shape=1x3x5,x.layout=contiguous] @e71752fb: call raised (error=8a2a88)
    batch_norm/one-sample[bfloat16,training=true,x.shape=1x3x5x1,x.layout=channels_last] @bdaca668: call raised (error=8a2a88)
    batch_norm/one-sample[bfloat16,training=true,x.shape=1x3x5x1,x.layout=contiguous] @6b172c9c: call raised (error=8a2a88)
    batch_norm/one-site[bfloat16,training=false,x.shape=5x3x1,x.layout=channels_last] @989a31bc: call raised (error=8a2a88)
    batch_norm/one-site[bfloat16,training=false,x.shape=5x3x1,x.layout=contiguous] @a9293b19: call raised (error=8a2a88)
    batch_norm/one-site[bfloat16,training=false,x.shape=5x3x1x1,x.layout=channels_last] @d2dc3bc3: call raised (error=8a2a88)
    batch_norm/one-site[bfloat16,training=false,x.shape=5x3x1x1,x.layout=contiguous] @b464bf33: call raised (error=8a2a88)
    batch_norm/one-site[bfloat16,training=true,x.shape=5x3x1,x.layout=channels_last] @d280ad78: call raised (error=8a2a88)
    batch_norm/one-site[bfloat16,training=true,x.shape=5x3x1,x.layout=contiguous] @a310d3fe: call raised (error=8a2a88)
    batch_norm/one-site[bfloat16,training=true,x.shape=5x3x1x1,x.layout=channels_last] @3a8e28d4: call raised (error=8a2a88)
    batch_norm/one-site[bfloat16,training=true,x.shape=5x3x1x1,x.layout=contiguous] @b0c745a7: call raised (error=8a2a88)
    batch_norm/ordinary[bfloat16,training=false,x.shape=4x3x2x3,x.layout=channels_last] @f2c5e89f: call raised (error=8a2a88)
    batch_norm/ordinary[bfloat16,training=false,x.shape=4x3x2x3,x.layout=contiguous] @f87958de: call raised (error=8a2a88)
    batch_norm/ordinary[bfloat16,training=false,x.shape=4x3x5,x.layout=channels_last] @70fc573e: call raised (error=8a2a88)
    batch_norm/ordinary[bfloat16,training=false,x.shape=4x3x5,x.layout=contiguous] @bb8161aa: call raised (error=8a2a88)
    batch_norm/ordinary[bfloat16,training=false,x.shape=6x3,x.layout=channels_last] @3eec3a0d: call raised (error=8a2a88)
    batch_norm/ordinary[bfloat16,training=false,x.shape=6x3,x.layout=contiguous] @be9303a3: call raised (error=8a2a88)
    batch_norm/ordinary[bfloat16,training=true,x.shape=4x3x2x3,x.layout=channels_last] @d8431592: call raised (error=8a2a88)
    batch_norm/ordinary[bfloat16,training=true,x.shape=4x3x2x3,x.layout=contiguous] @be193b12: call raised (error=8a2a88)
    batch_norm/ordinary[bfloat16,training=true,x.shape=4x3x5,x.layout=channels_last] @560d226d: call raised (error=8a2a88)
    batch_norm/ordinary[bfloat16,training=true,x.shape=4x3x5,x.layout=contiguous] @8019ed38: call raised (error=8a2a88)
    batch_norm/ordinary[bfloat16,training=true,x.shape=6x3,x.layout=channels_last] @0d6be384: call raised (error=8a2a88)
    batch_norm/ordinary[bfloat16,training=true,x.shape=6x3,x.layout=contiguous] @eeabe847: call raised (error=8a2a88)
    batch_norm/without-parameters[bfloat16,training=false,beta] @5d3e675a: call raised (error=8a2a88)
    batch_norm/without-parameters[bfloat16,training=false,both] @a11efe04: call raised (error=8a2a88)
    batch_norm/without-parameters[bfloat16,training=false,gamma] @fdfe221c: call raised (error=8a2a88)
    batch_norm/without-parameters[bfloat16,training=true,beta] @a6b82b77: call raised (error=8a2a88)
    batch_norm/without-parameters[bfloat16,training=true,both] @d25fefba: call raised (error=8a2a88)
    batch_norm/without-parameters[bfloat16,training=true,gamma] @4617ddd9: call raised (error=8a2a88)
marginal:
  batch_norm/resnet50[stem,x.layout=channels_last,training=true] @d96cc4b1: y pass 0.000466 0.75x, grad:x pass 0.000151 0.794x, running_var pass 1.51e-05 0.675x
  batch_norm/resnet50[stem,x.layout=contiguous,training=true] @0dd3baad: y pass 0.000466 0.752x, grad:x pass 0.000151 0.798x, running_var pass 1.51e-05 0.675x
  l2_normalize/default-eps[float16] @7bc86fc1: y pass 0.00393 0.731x
capabilities:
  batch_norm:
    grad: beta bfloat16 by=beta by=gamma by=x empty eps fix_gamma=True float16 float32 float64 forward_mode=true gamma layout=channels_last momentum rank=2 rank=3 rank=4 rank=5 running_mean running_var training=False
    grad2: beta by=beta by=gamma by=x eps float32 float64 forward_mode=true gamma layout=channels_last momentum rank=4 running_mean running_var training=False
    jvp jvp2: beta by=beta by=gamma by=x eps float32 forward_mode=true gamma momentum rank=4
    lacks: 854df9
    output: beta bfloat16 by=beta by=gamma by=x empty eps fix_gamma=True float16 float32 float64 forward_mode=true gamma layout=channels_last layout=expanded layout=strided momentum rank=2 rank=3 rank=4 rank=5 running_mean running_var training=False
  group_norm:
    grad: beta bfloat16 by=beta by=gamma by=x empty eps float16 float32 float64 forward_mode=true gamma layout=channels_last num_groups rank=2 rank=3 rank=4 rank=5
    grad2: beta by=beta by=gamma by=x eps float32 float64 forward_mode=true gamma layout=channels_last num_groups rank=4
    jvp jvp2: beta by=beta by=gamma by=x eps float32 forward_mode=true gamma num_groups rank=4
    output: beta bfloat16 by=beta by=gamma by=x empty eps float16 float32 float64 forward_mode=true gamma layout=channels_last layout=expanded layout=strided num_groups rank=2 rank=3 rank=4 rank=5
  instance_norm:
    grad: beta bfloat16 by=beta by=gamma by=x empty eps float16 float32 float64 forward_mode=true gamma layout=channels_last rank=3 rank=4 rank=5
    grad2: beta by=beta by=gamma by=x eps float32 float64 forward_mode=true gamma rank=4
    jvp jvp2: beta by=beta by=gamma by=x eps float32 forward_mode=true gamma rank=4
    output: beta bfloat16 by=beta by=gamma by=x empty eps float16 float32 float64 forward_mode=true gamma layout=channels_last layout=expanded layout=strided rank=3 rank=4 rank=5
  l2_normalize:
    grad: axis bfloat16 by=x empty eps float16 float32 float64 forward_mode=true rank=2 rank=3 rank=4 rank=5
    grad2: by=x float32 float64 forward_mode=true rank=2
    jvp jvp2: by=x float32 forward_mode=true rank=2
    output: axis bfloat16 by=x empty eps float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=2 rank=3 rank=4 rank=5
  layer_norm:
    grad: axis beta bfloat16 by=beta by=gamma by=x empty eps float16 float32 float64 forward_mode=true gamma rank=2 rank=3 rank=4 rank=5
    grad2: beta by=beta by=gamma by=x eps float32 float64 forward_mode=true gamma rank=2
    jvp jvp2: beta by=beta by=gamma by=x eps float32 forward_mode=true gamma rank=2
    output: axis beta bfloat16 by=beta by=gamma by=x empty eps float16 float32 float64 forward_mode=true gamma layout=expanded layout=strided rank=2 rank=3 rank=4 rank=5
  local_response_norm:
    grad output: alpha beta by=x empty float16 float32 k layout=channels_last rank=4 size
    lacks: 7e59de 854df9 97ec87
  rms_norm:
    grad: axis bfloat16 by=gamma by=x empty eps float16 float32 float64 forward_mode=true gamma rank=2 rank=3 rank=4 rank=5
    grad2: by=gamma by=x eps float32 float64 forward_mode=true gamma rank=2
    jvp jvp2: by=gamma by=x eps float32 forward_mode=true gamma rank=2
    output: axis bfloat16 by=gamma by=x empty eps float16 float32 float64 forward_mode=true gamma layout=expanded layout=strided rank=2 rank=3 rank=4 rank=5
passed:
  batch_norm/channels-last:
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x running_mean running_var saved y: b5709333
    grad:beta grad:gamma grad:x running_mean running_var saved y: d006b4ed
  batch_norm/compiled:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 3a5a586c
  batch_norm/edge:
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x jvp jvp2 running_mean running_var saved y: e71ebc89
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x running_mean running_var saved y: 5d4449f8 68b0c96b 91d7b19f
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x running_mean running_var y: 6aa08d47 eec71ef1 f51a1565
    grad:beta: a101f657
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      06be4e24 080acf8c 094e76df 0b4bbd56 0d8e1194 106d775b 11175fde 122e444c 12e66f66 137ac363 16205d8d 1c4b00af 1e26a052 1e5f7933 2256c566 2306df68
      2498d3b5 25015bb5 282d49d0
      28f826b9 3010b621 36e9a23d 3b328b5b 3baad4e5 3d7f9184 3f12207b 3fec43a2 4140050a 41faa153 4275c2cf 44773dc5 46e97349 563a61a9 5be1e226 64edb9f9 6c2d09cf 6de5fe1f 6f84c112 74671604 7ef25602 816f929c 84dc36c4 88a0ffbe 8c9f614e 8cd1716f 8ff4f011 90bd9c4a 9280af55 98a66d09 99550df5 9a800c87 9b4475bc 9b735833 9b98e857 9f554454 a09c797a a5ce9628
      a7a185b0
      aab3b47e ae1d504b af8c9d32 b15f4760
      b2f9336f b5aeaf8e b7e5c181 b8610a60
      bce54937 c10322cf c167a7b7 c3407def c887b16e ca86f463 cada76be ceac5b03 d3de4e04 d4fe7e8f dae1b6a4 de54132f def70f12 e480779c e9ea6632 ee4c585d f01f970e f20117e2 fa820e86 fb4de8d6 fd4f84f8
      fe38c751 ffc24690
    grad:beta grad:gamma grad:x running_mean running_var y: |
      04928ba0
      0c7e96cb 1deafb5a 41842683 42ca332f 4c8a4033 5e13cee6 7fd8b9a0
      8406dbc6 a541f899 a67bda81 bc824262 caf01236 d39187d7 d9ce8753 dc2e290a f3226a06 f468958f fb83020f
    grad:beta grad:gamma grad:x running_mean saved y: d2c34875
    grad:beta grad:x running_mean running_var: 160554d2
    grad:beta running_mean running_var: 504d4491
    grad:beta running_mean running_var saved: 47af5bef 896a861f
    grad:beta running_mean running_var saved y: 55f7eb29
    grad:beta running_mean saved: a50ab563
    grad:beta running_var saved: 435e7807 cbba33cb
    grad:gamma running_mean running_var saved y: 3738d3ae
    grad:x running_mean running_var saved y: 25fb456f
    running_mean running_var y: de2fca8f de498e79
  batch_norm/fix-gamma:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      0190f285 05bfcebd 07ab050c 0d2e8354 178d92c8
      1b19aca3 1c1db662 1c54f36b 1e3c2458
      259101c6 261c8849 266b1d68
      297ea1f3 29f5aded 2b06dd0d 2b587303 2cf5d324 3312f830
      3371c21d 3d904398
      49e950e7 4e42eb80
      505d5e8d 51bc351e 52a6ffc2 5402bfa4 5bfd42bd 5f42d7bb 65b59a15 688ac145 68f0ebed 69f091e4 6b686751 84975cbf 859420e9 8708fd0b 8d5f0161 92055eed 96d6437d 9e153af7 a11f70c1 a4b8fb58
      b3857b07 b5854261 bdc5b59d d02aa48a d0571680
      d068cb8f da4d630c e439240f e951f151 ea2ebab6 ec03e7bf ef208e2e ef99a1e2 f70b8d5d
    grad:beta grad:gamma grad:x running_mean running_var y: 174e9ce6 304411bb 378ae4a0 45c6696f 9f6c7007 a8b6c74b ef74368b fbda0f87
  batch_norm/fix-gamma-already-one:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 102f24c7 49ad62dc 5e1e6696 7ab15080 c699830f dcb89dd4 f46c12c2
    grad:beta grad:gamma grad:x running_mean running_var y: 8303f62e
  batch_norm/fix-gamma-ignores-value:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      0260f419 1398ab6d 1b077a72 3ca1283b 3d2bb306 626a3d20
      bf3e9a8f c6ff3826 f4b15a85
    grad:beta grad:gamma grad:x running_mean running_var y: 1bc39943 220eb5c0 8685eec4
  batch_norm/fix-gamma-without-beta:
    grad:gamma grad:x running_mean running_var saved y: 13f5047a 207d8466 369c15d3 65ddb253 b4085cfe bf5e896c cda86373
    grad:gamma grad:x running_mean running_var y: 07ab26ce
  batch_norm/fix-gamma-without-gamma:
    grad:beta grad:x running_mean running_var saved y: 1d4f193d 3ce94788 76a0e8ef 7fe83ffb ad974109 f70fdfb8 fb371613
    grad:beta grad:x running_mean running_var y: 85dd2a06
  batch_norm/inference:
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x running_mean running_var saved y: beacf215
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      00a8b644 128cc294 132c0a12 19ea47fa 2ab865e7 3059432c 31643b87 35235390
      37ef9139 3be4291b 3c3bb59e 4733022b 5270e9aa 5368adfc 636c9d72 689408ce 6a37693d 72173bf7 7614b271 7ed55401 810145c7 861f4684 959621e6 9a431520
      9dfb44f3 bc031ced bd2f2660
      c3c3466a cbfd7b52 f391068b fa971245
    grad:beta running_mean running_var saved y: c05b769b
    grad:gamma running_mean running_var saved y: 0741d2ec
    grad:x running_mean running_var saved y: f5758454
  batch_norm/momentum:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 3721ded6 74e9e5bb b9064e84 cf056a23
    grad:beta grad:gamma grad:x running_mean running_var y: 4c764781 74a05adb 7cf2f8aa d993fd47
  batch_norm/mxnet-7346:
    grad:beta grad:gamma grad:x running_mean running_var saved y: '20736171'
  batch_norm/nan-in-channel:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      0fc90f9a 14793882 1a4f9c74 2621b6a0
      295c7991 2ca64f88
      338ade24 34337530
      3677dd4a 36fba4da 382c0004 38fbb983 3a91e7ba 3c560b7d 4384ff59 4ba438e0
      4bc52f35 4be316ba 58ba5558
      59ac59e3 5e066190
      620fdff9 6b25f116 6d73444a 70f41d9b 74df33b1 785c72b7 8631a6d9 874f7d80
      8b6cf5ba 8cd86bea 8f40563e 98326602 989c8e04 9ef9947c a1037399 a7183736 a9ef5be4 b828228d bd6ab43e c2962896 cb7024a7 cc1b76fb ccf0368f d178976a d2ebdd12 d8768322 d87ebf1c db745cdd dc03b3fb eadd0828
      eafdf5b4 ee92ccd4 eef63787 faf873c5 fe6c333c
    grad:beta grad:gamma grad:x running_mean running_var y: 06ccf330 1768f5f2 33fa055d 64735dab 709dd1a3 852c8929 a6585b54 c6f77cb4
  batch_norm/nan-in-parameter:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      1e381a22 22a9d717 31ea33b7 32aea2d7 333891c2 3dad9f25 4db64985 4f5213c1 532b6ad2 5f28c283 6ab0afc7 6d931a2d 7a7f33f2 7a94aaa5 7dc1005a 83ea2427 a26a19cf acb21248
      b03677f8
      b37456d1 bf75a1d1 d83bcf1e dbf7f179 dc2bc69f e1259e7c eb1bc179 fb36594b fe49cd4d
    grad:beta grad:gamma grad:x running_mean running_var y: 26d65fba c7dc6ac7 e3929470 fb36ee66
  batch_norm/no-gradients:
    running_mean running_var y: 020278c3 66a2af8f 8a79153a be3927df
  batch_norm/offset:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 06224097 ccd219dd de190a61
    grad:beta grad:gamma grad:x running_mean running_var y: 817dab67
  batch_norm/one-element:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      0810732a 16d94b55 1a729ffc 2737804a 2c3f3745 325bd65b 32b6af24 33d0bb2a 358d1275 366b69d6 4752c6c1 47aaa3b0
      4a9d69b1 545d669e 54b66c64 56e3c4ad 5808221f 5d16b295 60e37c58
      6414c540
      647da6a1 69aa785c 6a30c6cc 6ee3a682 6f6e84c6 745d0191 7bf807a8
      7d8eaae6 838e3234 87176c7a 8991c32e 8aa9b9c9 8ce086ad 914bfbe1 95c2b39c 9a74f8fe a26a2217 a58259ec a97b6fcc ae49e300
      b0b59078
      b27b4bb7 b4e8f266 b84ce043 b97d3785 bf9ea640
      c41ccde4 c5d0b736 cc1043e2 cd9b4736 cf39e6a4 d083c828
      d2e96835 d4eb3091 e8d88aab eb877c60
      ecfa001d f4ecbadc
  batch_norm/one-element-in-all:
    grad:x running_mean running_var saved y: |
      0345c754 0b7d1e02 0b9dbeea 112244c9 2e7001c3 2f82eb37 318b60fd 4689646b 62acd46b 7f208f3c aaaddcf1 aeb4e263 d24028cd e722161b
  batch_norm/one-sample:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      02326183 02db934f 04e1e673 0aeb1d85 0ed284f3 15568673 1c227bb3 234c52fd 2a044e74 317688d4 32726dbb 394b47e3 48750bb4 4932341f 4d6139dd 4ef4580b 516ae968
      53ce08dc 5c4d6118
      5c708af3 5f956ee1 64a199e2 6b172c9c 7aaea40d 7f82e735 87924133 8bc32189 8f85babc 936e91ad 93d06193 959a34fd 9d45c754 9d463522 a24a40bf a78fe00a a7c2354e aa67919b b420b49d b9357bc9 bdaca668
      c0fb5a7c c423d91f c6f50f0e c7b64580
      ca744528
      cfee8616 d2339477 d3ce7831 d50ebc2a d5997393 d882aaf2 d9ce93ad e71752fb f06e1f3d f490f1e9 fa3df067
    grad:beta grad:gamma grad:x running_mean running_var y: 0226d13f 29896d60 37b75551 52151472 5c7b2bcc 99be8293 9dba157b cd64f196
  batch_norm/one-site:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      014a68ad 0b1f2472 1165331a 1704f25f 2b1b22d4 2b840362 37d65d78
      39e0b269 3a8e28d4 41ad55e9 50109962 53ecd22b 5d5708d0
      5df43526 659ac3f5 7ec37d73 8c210632 92705a4a 92cadd12 989a31bc 9bc99057 a2e5a620
      a310d3fe a340e3e6 a9293b19 b0c745a7 b464bf33 c0702c0a c336f9a6 c55da13c c8d11e4c c9050f44 cde0ab09 d0d8a328
      d280ad78
      d2dc3bc3 e53eab12 e7f8f6c7 f4827688
      f6c7d5db f92905cb fa82d2e0
    grad:beta grad:gamma grad:x running_mean running_var y: 4fd51604 a1b54aff c0ff6fd1 d8faf2c5 dbf61c71 fcae2137
  batch_norm/ordinary:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      015c6e86 0496540d 0852bcf1 0a6d16d4 0d6be384 12b78773 14202236 14f206c4 2614f622 2beb5691 358eefeb 3eec3a0d 4012a69c 47280e26 4929ce7c 4e652ecd 5568b644 560d226d 64ab2554 70fc573e 725fa92c 76e7674b 7d0318cc 8019ed38
      80c73078
      84f81a8f 8c012c03 8f0de7c9 9da3405a a0e6ecbd a2992713 ad0bff89 add43f8a b536d981 b74a45a3 baa9844a bb8161aa bd41baff be193b12 be9303a3 bf8be9f5 cae54df0
      cee4d2c2 cf99c599 d4b3130f d8431592 d875e36c e00fee33 e140bf12 ea3be3a2 ea4bf632 edfb1904 eeabe847 f2c5e89f f87958de fbc411ab
    grad:beta grad:gamma grad:x running_mean running_var y: 1e542e3e 2fa7f6e8 33151b97 369e1eda 88358e66 a1b9eb94 bba4ed18 e24104c7
  batch_norm/partial-gradients:
    grad:beta grad:gamma running_mean running_var saved y: 1fa61ab9 3402514e 4f62491d 58a2b9bb 59ee5c84 672b4385 7840b92f af09977f
    grad:beta grad:x running_mean running_var saved y: 2efebe4e 310d20b6 76cc20b1 9118359b b3dd0a76 de04f7d2
    grad:beta grad:x running_mean running_var y: 0f12ac6a 3afa3263
    grad:beta running_mean running_var saved y: 5508b696 5ef56ee6 7e5486e1 8b551dc5 9d9ab43f be8e6335 c93db377 ff3984b9
    grad:gamma grad:x running_mean running_var saved y: 2cb25e40 49d7b40c 889ab9fb 8aee6998 a2dd7e61 d55485fb
    grad:gamma grad:x running_mean running_var y: 6c0398ff bde669f3
    grad:gamma running_mean running_var saved y: 20357214 24b39098 29d5bd85 3a3c3770 5062ca3e 5370c2a3 ebc74081 f4bbd7c7
    grad:x running_mean running_var saved y: 285b5b7f 5aabeb0c 7a95dccb b6c8ac02 d5a767de f311b62e
    grad:x running_mean running_var y: 0eb76fd5 c0a2c6c6
  batch_norm/resnet50:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      0dd3baad 0ed00c9a 1a5d39df 4bee6134 4c577c15 58ed0eae 5dbaa906 638ef353 6a2b5f4c 78bbea1d 97d0779e b6aa4c95 d44c5ef7 d91ded2f d96cc4b1 e244e889 e34e3d20
      ed0f991f eeebe801 f8f2905f
  batch_norm/small-spread:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 3e638ced 6026963f 68c63105 81d759a7 e3f9874b f5450079
    grad:beta grad:gamma grad:x running_mean running_var y: 684bbfec 7098683d
  batch_norm/tensorflow-118701:
    grad:beta grad:gamma grad:x running_mean running_var saved y: d5510aef
  batch_norm/torch-5410:
    grad:x running_mean running_var saved y: 4fcf967a
  batch_norm/without-parameters:
    grad:beta grad:x running_mean running_var saved y: 09c28233 27c44530 4617ddd9 aae4e720 b98c54e6 f424106a fdfe221c
    grad:beta grad:x running_mean running_var y: f4cc3f74
    grad:gamma grad:x running_mean running_var saved y: 010fd64f 5d3e675a 9cdf3752 a6b82b77 b150b471 f1dfc1a0 fab365e0
    grad:gamma grad:x running_mean running_var y: d8ccb1c6
    grad:x running_mean running_var saved y: 2cf74e95 2e154b28 374d7159 6def310e a11efe04 d0ef800b d25fefba
    grad:x running_mean running_var y: c60a5401
  batch_norm/wrong-gamma:
    call: 12af73a1
  group_norm/channels-last:
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x y: 70c5f06f c9be60bd dc613ea1
    grad:beta grad:gamma grad:x y: 1b05c603 520b1377 97a7bd45 b63eb9dc c655a3ff ff121909 ff94d1db
    grad:beta grad:x: c3ea8b80
    grad:beta y: 2d5aad7e
    grad:gamma y: a6118eff
    grad:x y: '14212623'
  group_norm/compiled:
    grad:beta grad:gamma grad:x y: '92465151'
  group_norm/default-eps:
    grad:x y: 2452c39e 61eb308c 79a7d0e2 c1e86b65
  group_norm/edge:
    call: 2ebef323 2f522444 87cf4f6b 8aa1f737 dd066810
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x jvp jvp2 y: 26e7b67a
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x y: 170bec9e 256e698a 26b3c4fc 3b1c625d 799b8a7a bfed47b6
    grad:beta: 003a19aa 3e9c4435 5bef6f4b 7f1e9554 90c7ceda b01d3a13
    grad:beta grad:gamma grad:x: 2b7932fd
    grad:beta grad:gamma grad:x y: |
      0083fdf8
      0148aa74 04a54c00
      06a1800e 092a6a8d 0d1ca74e 0e3043a1 0f4794b8
      153045f2 1a29fbf7 1cc48072 220d4205 236474f7 23d75e69 23db7d9a 265aef2b 2797b479 27d7b56c 2885deaf 2d2bd626 2e735dba 2fd2f9d5 3161e6a5 341e91f3 342c78f5 39de6610
      3c851beb 3d61b32d 42bcc770
      49ed853c 4eca5afb 4f7ef634 51db5452 520b1377 5a122b2e 60f69743 624f2283 63009541 633ca0d3 6ae2e6e4 6bbd6adc 71119b39 72730435 76b82ff9 7ad4db9b 7d00bd8c 82bc3420
      8823d03b 88d0ec49 8d50dfcb 996c4999 9acf94ae 9e9b46d0
      9ef7c2c8
      a2f66857 a37000a6 a3a22ae0
      a456a591 a5162a26 a521988a a7dfbd57 adfa752f b002f4d0
      c5ef19ee c987c0f0
      cbf2c438
      ce3bad3f d2a1039f d4175220
      d42492b5 d429caef d4d0fb23 d553f844 d79cf237 d9d91be3 db464e60
      db6d2d1a dc19aceb e15f713d e18ed99c e215f3dd e4c0b449 e6c93e87 e919ae70
      e9433d40
      e9dc7ad3 ea136750
      f1b66366 fd810d6d fe90cfdd ff3c6f47 ffa64258
    grad:beta grad:x: 7fb2e5e4
    grad:beta grad:x y: 2e7b4a5d f1fbe1e6
    grad:beta y: 72566fcc
    grad:gamma y: b8581d6e
    grad:x y: 1fbb1a1e
    y: 90e05545 beb0df56
  group_norm/one-group:
    grad:x y: 06a50911 073c7296 1b31aad3 630d8960 9bf468e7 9efa92ba a0b3dcc4
    y: 1986aebd
  group_norm/one-parameter:
    grad:beta grad:x y: 20fec564
    grad:gamma grad:x y: c05a49d6
  group_norm/plain:
    call: b8b683aa eaf4297e
    grad2:x grad:x y: 40bb0792 8838b2ee d7bb042e
    grad:x y: |
      26cee907 372a5d02 473c876b 5841ee20
      6505f567 865ab7af 9666498c 9fb05b6f 9fd48a56 a49c81ae ab91e47b b2e9da56 b7aca4fa bed25620
      c2014dea ce1450a6 ce81d857 d7267607 dd9005e7 e578be3d ed794d46 f6e98eb3
  group_norm/ranks:
    grad:beta grad:gamma grad:x y: 4b234046 6f88ca58 9afa2a79 a261e1fd b8fa9d09 d74ca2a7
  instance_norm/compiled:
    grad:beta grad:gamma grad:x y: 78310f23
  instance_norm/default-eps:
    grad:x y: 317f2782 7bc86fc1 967c72bf ac7fd85d
  instance_norm/edge:
    call: 97f60536
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x jvp jvp2 y: 0b665bf2
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x y: 0544b832 8a850046 c607d1ff cd737ed5 df48b57b fc48a458
    grad:beta: 32e8efb2 5935fb12 59748c51 5bf1d1b8 c5a09bac e1bec779
    grad:beta grad:gamma grad:x y: |
      00ee41fb 05d6fda0
      0653090c 0bdf39b3 0d657444 10eb9260
      11bda6e6 17592672 1a18d55d 1c8756d8
      22f54bbd 2381deb3 23d562b4 2635eb00
      2673b9a5 29e9ba4c 2aa295d7 2ad75c54 2dff714a 2ec3aaa9 2fde43f5 35c5999a 367fe869 3888ffac 3aeb5593 42dcc4ca 44630488
      44b732d0
      4bf17ca3 5309a190
      5ae430c8
      5dbaafa9 5e1fa1da 627de248
      6704d2f9 6740f313 6a1d6637 6c681390
      6ece959d 7390382c 73c8a12a 79311551 84582189 8536b468
      86f49459 89be3300
      91fcb73b 92e8dc56 959c9302 9b974f72 9e04e6f2 9eb18fa2 9f8d6ded a0113a22 a2650f0b a6a849a2 a6c9db48
      a71293ac a980e13b ac234804 ac2d9530
      adb01b66 aeef2bfa b6206871 b6a13b4d b7555487 ba45f9b2 bd5ee095 bf6a1dda c2008197 c4d429eb c7e22883 cd7cd5af ce7e806e d35a9c03 d3e34bda d5607aea d6ce0292 dcde4b25 dd943424 de1f69df e1a918f8
      e2af8751 e32ff59c e6300eec e783d713 ea269740
      eb24cadb ed0945c6 ed3b60ec ef8b2f2d f48c5533 f67c267b f69cfb2c f8d70a32 f905fe20
      f9703994 f9c5370e fab12ddd fdba2ee8
      feeeef15
    grad:beta grad:x y: 9e859ee4 df8e552d
    grad:beta y: 3ec895c4
    grad:gamma y: 15f9a68f
    grad:x y: 102d66f0
    y: 36d1ce67 5edeff14 b4786ec5
  instance_norm/mxnet-18933:
    grad:beta grad:gamma grad:x y: 2c649afc
  instance_norm/one-parameter:
    grad:beta grad:x y: 82efc5e1
    grad:gamma grad:x y: 245cd8ea
  instance_norm/ranks:
    grad:beta grad:gamma grad:x y: 6d673bef 8646b424 d4f9f251 ee88ba08
  instance_norm/two-pixels:
    grad:beta grad:gamma grad:x y: 800c2e7b db8f1547
  instance_norm/wrong-gamma:
    call: e1aaedae
  l2_normalize/axes:
    grad:x y: 735c7394 7524d181
  l2_normalize/compiled:
    grad:x y: cda2e1c3
  l2_normalize/default-eps:
    grad:x y: 317f2782 967c72bf ac7fd85d
    y: 7bc86fc1
  l2_normalize/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x jvp jvp2 y: 65beceb6
    grad2:x grad:x y: 6f4186ec 84ce932e 9c6c4560 a2ce9540 a5db6d66 f247dbe3
    grad:x y: |
      110d15d4 12595d73 14436230
      15a83d80
      19e616a5 21cf1e32 26ef368b 29504499 2bd182f1 2c5a1b88
      2d5aaf49 2d7c8c30
      31d7aac9 3248640c 39615f74 3e0f25ae 436e67aa 4373b3df 460a2cec 483dd133 4945956d 49864773 49b5c135 4a09875a 4a289025 4c91404b 4e21f820
      53c9c38e 54f13b50
      5a288c21 5d2d871c 607a3f80
      6437f44c 6473e17a 66c54666 6d50f180
      720450a0
      76f30d29 777ec543 78a80033 7adf2266 7b2d9793 7c0fe688
      841edf63 8a55f841 8b124b80
      8b15028c 8d0af452 8e7db916 9a8e179b a016341e a23eb9fa a33945c4 a356e2bf a97c7208
      abab3da3 ae52983a afa0334d b53d1aad ba8ba951 bcae1ef7 c1fa0b57 c32eb571 c60be837 cc27c421 cd0ab9ba cda2e1c3 d042295e d208f4ea d5bdac1d d8a1478a df77e843 e12bd110
      e23c9ea8
      e3e57d9a e4b0e51a e6fc8d0b e8d7a9ad ea3b1cb1 ede353fc ee161fc7 eef0fbe1 f19552a8
      f22bd249 f783e8c3 f8bb0565 f97793d6 fc385a51 fe4bb001
    y: 14acd3b2 74b3203a 904ed9be cbf9023e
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
    call: 016f7e5e 6b1c019b 6c0f5c14 cc259a8e
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x jvp jvp2 y: 0a0f4365
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x y: 01abcd08 65e689b9 a9e062df c67f1d6a de371024 f8c23da0
    grad:beta: 198a1cbc 2245b8a6 59c60c1a 7251ba71 7fee815e e13d61be
    grad:beta grad:gamma grad:x y: |
      0187afce 03faa245 0cb6d0ba 15f5e154 19e8055c 1a672c95 1c386b3d 2005d0f6 23b5ad53 24df6f0d 26433999 28dba5f3 2c594984 2ef49836 322a6408
      3354b6b0
      34a3e458
      360d4ca9 37afbc8b 38c6e079 3c58c11a 3f320842 455f1775 470543cd 4756e771 47ec90d5 48c94c5d 4cff412e 4d1b5873 50573f46 59cf5d01 5c883092 63a6dd9f 65592caa 660df0de 687f2bb8
      69898d47 69d5e2f2 6dac9f37 6e99a8b1 6ede83de 7085325d 74a34746 74e7eb84 77655fad 77ac20fe 7ebcd04b 7f80e051 811b8bcf 81a04d60
      824ee67f 8285d18b 836142f0
      850679b1 860cd8ee 8610346f 884ffe8f 8d112c23 8d4344a5 9018d197 93edf98e 9479ab35 9561ca09 958f4571 97394a22 98b5fe7c 9a91392e 9b56722c a11312e7 a19ff1e8
      a31023d8
      a5d715fd a6a16899 aa9a91ec ac30df81 b208a397 b6bd2a97 ba5c1b5b bb83f1c6 c22f28eb c94244ac c9464480
      cbcc6b86 ce1fe9f4 d93f156b d9dd47ad e2ca20fd e2ec0c20
      e47d1e12 ec8e5242 f06c0ba0
      f0d70e7a f42f895d f6648859 f682281e f8ed6430
    grad:beta y: d1458ac1
    grad:gamma y: fcece6eb
    grad:x y: 0873c9c7
    y: 8bd14749 8f9e714e fc24f95b
  layer_norm/one-parameter:
    grad2:beta grad2:x grad:beta grad:x y: 2638fe31
    grad2:gamma grad2:x grad:gamma grad:x y: f78c9149
  layer_norm/plain:
    grad2:x grad:x y: 221d1ce0 50d4819f 869604c8 9e4c44f4 a75fe7db d124ae7c
    grad:x y: |
      0cc8363a 13376b25 1c228c43 20156758
      2c3317fd 2d49fc85 2e2c2ade 44915b43 4c5d9e7a 4e088023 5415697c 67412b8f 68950e24 735ffdca 74ee5931 8462e4f0
      8ed4fc71 8fbcf21b 9efbb739 a2c3c91f ad3ae9dd be4438a2 da9fd3a5 dd21d646 e98becb5 f026b397 f771f672 f9dc7e9b fa4f85e8
      fb1a5587 fc62d93f ff24a484
  layer_norm/two-features:
    grad:beta grad:gamma grad:x y: b694c52c c224f450
  layer_norm/wrong-gamma:
    call: e1aaedae
  local_response_norm/edge:
    grad:x y: |
      0a8113ed 2fc6af07 495b7686 4d6d45e6 5638b7a8
      8d991171 9537142a a1e5d0f8
      bd8a001d c3ccef30
      c8f7f483 de2f94c5
  local_response_norm/settings:
    grad:x y: 37106b37 6c6ccebb 826ac233 89d3ffac 8e6163ed d8d48d8a fe25acf2
  local_response_norm/types:
    grad:x y: fc6833ff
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
      033c8344 04f9196a 05b04847 065a63b4 0980a8c1 0ce3bcf1 0ced26fa 1307c3e6 16032b9b 173ac82b 18d5c1a2 1f4c4f6d 2259b6f1 25afed5c 26a4b069 28c6db6c 2ca251fb 3003e3bb 34516061 3a0bf9c9 4126fb44 4798a889 483378f0
      4a969f3b 4b085e21 4cfcd541 5457f0aa 558eb234 586f3c46 5f535263 62f0a963 64b650f0
      66ed8bcb 7047ca87 71e42ef7 732279ff 74b49e3d 74f2258f 7908fee0
      82f0aa7a 86d5ee76 8c8d2ff2 92c9c385 94c07b71 97c95bbf 9ae8ed55 a08e19dd a25e9e17 a62bd33a a790c09c a9f9feac ad0a70b7 af1c07dc b20b8f28
      b2fb5271 b3a687aa b653993c b77d5c3b b9c59654 ba2e8c75 bbfbeacf bc825f10
      bf5b3317 bfb09da9 c057527a c397ff78
      c60f3bad c7d6bcd8
      cbae4df1 d3cd5441 d5bfa88e d7355c93 dcc1d49a dcfc9a5a de0a075c dee1f990
      dfbf36b5 e011ba9c e14d7a91 e2accd71 e7ef02b6 e866f82c e9c0c307 efb29b7e f070c52a f1631d29 f2a3c764 f47f420f f6dee064 f7dae8be f808873b f93e7432 fd0e9479
    grad:gamma y: 6c65491d
    grad:x y: 5bfb1218
    y: 2405117f 568f3ba9 7c42de23
  rms_norm/wrong-gamma:
    call: e1aaedae
  rms_norm/zero-vector:
    y: 8ac93e06 9ff3cd84 ba6dca76 f6400683
