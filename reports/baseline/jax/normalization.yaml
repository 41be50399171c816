# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: flax-s-sums-of-x-or
  reason: Flax's sums of x or of its squares overflow where x is above the root of the largest number, so y, its gradients and the running statistics can be NaN.
  version: 0.10.2
  cases:
    batch_norm/edge[bfloat16,magnitudes:x=huge] @47af5bef: y wrong inf 0.5x 120 misplaced (nan=120 at=225b), grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a), grad:x wrong inf 0.5x 120 misplaced (nan=120 at=225b), running_var wrong inf 0.5x 3 misplaced (nan=3 at=693a)
    batch_norm/edge[bfloat16,magnitudes:x=max] @435e7807: y wrong inf 0.5x 120 misplaced (nan=120 at=225b), grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a), grad:x wrong inf 0.5x 120 misplaced (nan=120 at=225b), running_mean wrong inf 0.5x 3 misplaced (inf=3 at=7303), running_var wrong inf 0.5x 3 misplaced (nan=3 at=693a)
    batch_norm/edge[float32,magnitudes:x=huge] @896a861f: y wrong inf 0.5x 120 misplaced (nan=120 at=225b), grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a), grad:x wrong inf 0.5x 120 misplaced (nan=120 at=225b), running_var wrong inf 0.5x 3 misplaced (nan=3 at=693a)
    batch_norm/edge[float32,magnitudes:x=max] @cbba33cb: y wrong inf 0.5x 120 misplaced (nan=120 at=225b), grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a), grad:x wrong inf 0.5x 120 misplaced (nan=120 at=225b), running_mean wrong inf 0.5x 3 misplaced (inf=3 at=7303), running_var wrong inf 0.5x 3 misplaced (nan=3 at=693a)
    batch_norm/edge[float64,magnitudes:x=huge] @504d4491: y wrong inf 0.5x 120 misplaced (nan=120 at=225b), grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a), grad:x wrong inf 0.5x 120 misplaced (nan=120 at=225b), running_var wrong inf 0.5x 3 misplaced (nan=3 at=693a)
    batch_norm/edge[float64,magnitudes:x=max] @a101f657: y wrong inf 0.5x 120 misplaced (nan=120 at=225b), grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a), grad:x wrong inf 0.5x 120 misplaced (nan=120 at=225b), running_mean wrong inf 0.5x 3 misplaced (inf=3 at=7303), running_var wrong inf 0.5x 3 misplaced (nan=3 at=693a)
- id: flax-takes-an-axis-below-minus
  reason: Flax takes an axis below minus the rank, and counts it from the end a second time.
  version: 0.10.2
  cases:
    layer_norm/edge[float32,attributes:axis=-3] @016f7e5e: y wrong (cause=accepted)
    rms_norm/edge[float32,attributes:axis=-3] @00c2661e: y wrong (cause=accepted)
- id: flax-takes-the-variance-as-e
  reason: Flax takes the variance as E[x^2] - E[x]^2 by default (use_fast_variance), which cancels where the mean is large. For values from 10000 to 10003 in float32, y is -407 instead of about -1.
  version: 0.10.2
  cases:
    batch_norm/channels-last[offset] @d006b4ed: y wrong 2.23e+03 1.03e+04x (off=120 sum=837.25/-19.88/0.41), grad:gamma wrong 1.94e+03 2.14e+04x (off=3 sum=27.12/-7.95/0.02), grad:x wrong 2.02e+03 1.16e+05x (off=120 sum=1139.15/-26.9/0.03), running_var wrong 0.101 188x (off=3 sum=14.38/-13.45/0.05)
    batch_norm/edge[float32,structure:large-constant] @a50ab563: running_var wrong 5.03e+07 1.05e+05x (off=3 sum=34.72/32.35/0.02)
    batch_norm/edge[float32,structure:offset] @88a0ffbe: y wrong 99.7 1.01e+03x (off=120 sum=568.96/-5.06/3.64), grad:gamma wrong 370 4.57e+03x (off=3 sum=16.75/-17.23/0.1), grad:x wrong 65 1.3e+04x (off=120 sum=830.52/83.18/0.18), running_var wrong 0.116 265x (off=3 sum=15.2/-14.12/0.05)
    batch_norm/edge[float64,structure:large-constant] @160554d2: running_var wrong 5.4e+16 3.3e+13x (off=3 sum=97.39/90.63/0.02)
    batch_norm/edge[float64,structure:offset] @42ca332f: y wrong 99.8 5.41e+06x (off=120 sum=1596.15/-43.62/0.02), grad:gamma wrong 370 2.16e+07x (off=3 sum=43.97/-42.53/0.02), grad:x wrong 65 7.25e+07x (off=120 sum=1857.04/212.14/0.02), running_var wrong 0.116 1.22e+06x (off=3 sum=42.55/-39.52/0.02)
    batch_norm/offset[float32,training=true] @de190a61: y wrong 0.0147 26x (off=78 sum=45.69/6.39/60.6), grad:gamma wrong 0.0175 8.74x (off=3 sum=2.55/-1.16/1.59), grad:x wrong 0.0193 142x (off=94 sum=206.42/-3.65/18.83), running_var imprecise 0.000476 84.3x (off=3 sum=10.79/-0.8/0.13)
    batch_norm/offset[float64,training=true] @817dab67: y imprecise 4.34e-12 4.24x (off=38 sum=4.17/1.94/62.3), grad:gamma imprecise 5.82e-12 1.85x (off=1 sum=0/0/3.02), grad:x imprecise 5.69e-12 26.7x (off=85 sum=105.72/2.2/42.51), running_var imprecise 2.77e-13 23.9x (off=3 sum=6.74/-1.31/0.41)
    batch_norm/tensorflow-118701 @d5510aef: y wrong 46.1 2.84e+03x (off=4 sum=27.23/-1.78/0.03), grad:gamma wrong 108 2.59e+03x (off=1 sum=8.01/-6.55/0.02), grad:x wrong 2.07e+04 1.67e+06x (off=4 sum=53.59/-5.29/0.02), running_var wrong 0.125 105x (off=1 sum=4.43/-3.62/0.04)
    group_norm/channels-last[float32,structure:offset] @b63eb9dc: y wrong 190 1.64e+03x (off=344 sum=1096.39/68.3/70.2), grad:gamma wrong 205 258x (off=6 sum=25.98/-2.39/0.11), grad:x wrong 95.8 2.68e+04x (off=356 sum=1771/-60.97/20)
    group_norm/edge[float32,structure:offset] @2b7932fd: y wrong 143 1.66e+03x (off=348 sum=1201.37/71.28/62.5), grad:gamma wrong 297 611x (off=6 sum=26.66/1.7/0.13), grad:x wrong 8.78e+03 3.49e+06x (off=358 sum=2039.89/-74.65/17.92)
    group_norm/edge[float64,structure:offset] @ce3bad3f: y wrong 143 9.13e+06x (off=360 sum=4479.69/88.25/0.04), grad:gamma wrong 423 5.96e+06x (off=6 sum=82.51/9.24/0.02), grad:x wrong 322 1.29e+08x (off=360 sum=5121.03/-41.74/0.02)
    group_norm/plain[structure:offset] @e578be3d: y wrong 84.1 3.23e+03x (off=353 sum=1298.86/-38.94/49.99), grad:x wrong 1.2e+04 7.16e+05x (off=360 sum=2385.94/114.26/6.45)
    instance_norm/edge[float32,structure:offset] @a71293ac: y wrong 162 4.19e+03x (off=353 sum=1582.46/-38.65/23.79), grad:gamma wrong 408 2.36e+03x (off=6 sum=34.84/11.58/0.04), grad:x wrong 1.54e+04 3.08e+06x (off=358 sum=2519.32/-66.86/10.32)
    instance_norm/edge[float64,structure:offset] @1a18d55d: y wrong 175 2.46e+07x (off=360 sum=4485.52/-140.28/0.03), grad:gamma wrong 393 7.46e+06x (off=6 sum=83.27/-9.05/0.02), grad:x wrong 5.33e+04 2.12e+10x (off=360 sum=5516.11/-233.4/0.02)
    layer_norm/edge[float32,structure:offset] @5c883092: y wrong 46.5 2.68e+03x (off=28 sum=141.68/29.66/0.52), grad:gamma wrong 75.9 788x (off=7 sum=30.69/-30.59/0.3), grad:x wrong 6.66e+03 1.05e+06x (off=28 sum=259.01/-3.62/0.09)
    layer_norm/edge[float64,structure:offset] @3c58c11a: y wrong 46.5 1.63e+07x (off=28 sum=364.02/91.2/0.02), grad:gamma wrong 56.7 2.78e+06x (off=7 sum=89.43/-79.81/0.02), grad:x wrong 1.65e+03 5.74e+08x (off=28 sum=392.5/42.68/0.02)
- id: flax-widens-half-precision-x-twice
  reason: Flax widens half-precision x twice, for the statistics and for y. The two gradients are each rounded to the half type before they cancel, which leaves at most a digit over two elements.
  version: 0.10.2
  cases:
    instance_norm/two-pixels[bfloat16] @db8f1547: grad:x wrong 0.154 134x (off=278 sum=291.5/20.07/160.28)
    instance_norm/two-pixels[float16] @800c2e7b: grad:x wrong 0.0185 4.97x (off=76 sum=6.45/-1.04/153.55)
    layer_norm/two-features[bfloat16] @b694c52c: grad:x wrong 0.214 278x (off=237 sum=248.85/-8.21/139.03)
    layer_norm/two-features[float16] @c224f450: grad:x imprecise 0.0272 5.2x (off=77 sum=5.5/1.3/147.31)
- id: for-a-large-constant-group-flax
  reason: For a large constant group, Flax's mean is one rounding off and its variance is 0, so y is that rounding divided by the root of eps, and not 0.
  version: 0.10.2
  cases:
    group_norm/plain[structure:large-constant] @865ab7af: y wrong 64 7.68x (off=360 sum=255.72/-256.48/178.35)
    instance_norm/edge[float32,structure:large-constant] @dcde4b25: y wrong 157 6.93x (off=360 sum=255.61/-0.37/177.94), grad:gamma wrong 456 3.72x (off=3 sum=1.28/1.17/2.94)
    layer_norm/edge[float32,structure:large-constant] @9a91392e: y wrong 79.1 5.26x (off=28 sum=19.79/-9.83/13.93), grad:gamma wrong 169 5.19x (off=4 sum=2.42/-1.13/4.17)
- id: for-an-input-without-elements-gamma
  reason: For an input without elements, gamma's gradient is NaN instead of 0, the sum of no terms.
  version: 0.10.2
  cases:
    batch_norm/edge[float32,degenerate:2-to-0] @b15f4760: grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a)
    batch_norm/edge[float32,degenerate:4-to-0] @44773dc5: grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a)
    batch_norm/edge[float32,degenerate:5-to-0] @b7e5c181: grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a)
    group_norm/edge[float32,degenerate:3-to-0] @2e7b4a5d: grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9)
    group_norm/edge[float32,degenerate:5-to-0] @f1fbe1e6: grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9)
    instance_norm/edge[float32,degenerate:3-to-0] @9e859ee4: grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9)
    instance_norm/edge[float32,degenerate:5-to-0] @df8e552d: grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9)
- id: in-float16-the-gradient-at-a
  reason: In float16 the gradient at a spread of 0.003 is NaN or infinite, though its true size is in the hundreds.
  version: 0.10.2
  cases:
    layer_norm/default-eps[float16] @7bc86fc1: grad:x wrong inf 0.5x 120 misplaced (nan=74 inf=46 at=f807)
- id: jax-nn-standardize-takes-the-variance
  reason: jax.nn.standardize takes the variance as E[x^2] - E[x]^2 by default, which, as its documentation warns, cancels where the mean is large. For 10000 to 10003 in float32, y is -474 instead of -1.34.
  version: 0.10.2
  cases:
    layer_norm/plain[float32,structure:offset] @f026b397: y wrong 51.3 2.32e+03x (off=28 sum=114.32/-14.85/2.22), grad:x wrong 52.1 7.44e+03x (off=27 sum=128.2/27.63/2.31)
    layer_norm/plain[float64,structure:offset] @1c228c43: y wrong 47.6 9.95e+06x (off=28 sum=356.92/-30.31/0.02), grad:x wrong 52.9 3.2e+07x (off=28 sum=375.08/65.46/0.02)
- id: jax-nn-standardize-takes-the-variance-2
  reason: jax.nn.standardize takes the variance as E[x^2] - E[x]^2 by default, which, as its documentation warns, cancels where the mean is large. For 10000 to 10003 in float32, y is -474 instead of -1.34.
  version: 0.10.2
  depends_on: cpu
  cases:
    layer_norm/plain[float32,structure:large-constant] @f9dc7e9b: y wrong 64 5.78x (off=28 sum=20.02/-19.98/13.89)
- id: sums-of-x-or-of-its
  reason: Sums of x or of its squares overflow where x is above the root of the largest number, so the result is 0, beta or NaN although the normalised values are near 1.
  version: 0.10.2
  cases:
    group_norm/edge[bfloat16,magnitudes:x=huge] @b01d3a13: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/edge[bfloat16,magnitudes:x=max] @5bef6f4b: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/edge[float32,magnitudes:x=huge] @90c7ceda: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/edge[float32,magnitudes:x=max] @003a19aa: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/edge[float64,magnitudes:x=huge] @7f1e9554: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/edge[float64,magnitudes:x=max] @3e9c4435: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/plain[magnitudes:x=huge] @82292ec3: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/plain[magnitudes:x=max] @5efe7756: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    instance_norm/edge[bfloat16,magnitudes:x=huge] @59748c51: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    instance_norm/edge[bfloat16,magnitudes:x=max] @5bf1d1b8: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    instance_norm/edge[float32,magnitudes:x=huge] @5935fb12: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    instance_norm/edge[float32,magnitudes:x=max] @c5a09bac: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    instance_norm/edge[float64,magnitudes:x=huge] @e1bec779: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    instance_norm/edge[float64,magnitudes:x=max] @32e8efb2: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    layer_norm/edge[bfloat16,magnitudes:x=huge] @59c60c1a: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/edge[bfloat16,magnitudes:x=max] @198a1cbc: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/edge[float32,magnitudes:x=huge] @7fee815e: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/edge[float32,magnitudes:x=max] @e13d61be: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/edge[float64,magnitudes:x=huge] @7251ba71: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/edge[float64,magnitudes:x=max] @2245b8a6: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/plain[float32,magnitudes:x=huge] @24839f74: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/plain[float32,magnitudes:x=max] @43e100e4: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/plain[float64,magnitudes:x=huge] @0f6af366: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/plain[float64,magnitudes:x=max] @0d331c0e: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    rms_norm/edge[bfloat16,magnitudes:x=huge] @1a42962c: y wrong 2.86 16.9x (off=28 sum=51.66/-3.52/4.51), grad:gamma wrong 2.72 17x (off=7 sum=11.49/-1.98/1.42), grad:x wrong 1.25e-25 19.5x (off=27)
    rms_norm/edge[bfloat16,magnitudes:x=max] @8d512ec0: y wrong 2.08 16.8x (off=28 sum=52.28/4.24/4.38), grad:gamma wrong inf 13.3x 2 misplaced (nan=2 off=3 at=8d68 sum=4.45/4.29/1.6), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    rms_norm/edge[float32,magnitudes:x=huge] @8c40d0f6: y wrong 2.86 5.92e+05x (off=28 sum=327.12/-26.96/0.02), grad:gamma wrong 2.72 3.46e+05x (off=7 sum=78.21/-14.31/0.02), grad:x wrong 1.25e-25 4.75e+05x (off=28)
    rms_norm/edge[float32,magnitudes:x=max] @1b0e0f3d: y wrong 2.08 4.78e+05x (off=28 sum=335.57/29.76/0.02), grad:gamma wrong inf 3.38e+05x 2 misplaced (nan=2 off=5 at=8d68 sum=47.65/29.33/0.02), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    rms_norm/edge[float64,magnitudes:x=huge] @f0d8e5f2: y wrong 2.86 3.21e+14x (off=28 sum=887.96/-67.44/0.02), grad:gamma wrong 2.72 1.83e+14x (off=7 sum=214.81/-40.86/0.02), grad:x wrong 1.72e-160 2.74e+14x (off=28)
    rms_norm/edge[float64,magnitudes:x=max] @5dc069ba: y wrong 2.08 2.55e+14x (off=28 sum=896.5/84.29/0.02), grad:gamma wrong inf 1.78e+14x 2 misplaced (nan=2 off=5 at=8d68 sum=142.44/74.15/0.02), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
- id: the-sum-of-squares-overflows-for
  reason: The sum of squares overflows for large finite vectors, though their norm fits.
  version: 0.10.2
  cases:
    weight_norm/edge[magnitudes:v=huge] @1ca3abd3: y wrong 0.467 4.07e+05x (off=60 sum=552.3/-48.19/0.1), grad:g wrong 0.631 1.07e+05x (off=3 sum=34.41/16.44/0.02), grad:v wrong 2.2e-26 3.83e+05x (off=60)
- id: the-sum-of-squares-underflows-to
  reason: The sum of squares underflows to 0 for a tiny weight, which is then divided by it.
  version: 0.10.2
  cases:
    weight_norm/edge[magnitudes:v=tiny] @850c86d1: y wrong inf 0.5x 60 misplaced (inf=60 at=4468), grad:g wrong inf 0.5x 3 misplaced (nan=3 at=693a), grad:v wrong inf 0.5x 60 misplaced (nan=33 inf=27 at=3cd5)
capabilities:
  batch_norm:
    grad: beta bfloat16 by=beta by=gamma by=x empty eps fix_gamma=True float16 float32 float64 forward_mode=true gamma layout=channels_last momentum rank=2 rank=3 rank=4 rank=5 running_mean running_var training=False
    grad2: beta by=beta by=gamma by=x eps float32 float64 forward_mode=true gamma layout=channels_last momentum rank=4 running_mean running_var training=False
    jvp jvp2: beta by=beta by=gamma by=x eps float32 forward_mode=true gamma momentum rank=4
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
  layer_norm:
    grad: axis beta bfloat16 by=beta by=gamma by=x empty eps float16 float32 float64 forward_mode=true gamma rank=2 rank=3 rank=4 rank=5
    grad2: beta by=beta by=gamma by=x eps float32 float64 forward_mode=true gamma rank=2
    jvp jvp2: beta by=beta by=gamma by=x eps float32 forward_mode=true gamma rank=2
    output: axis beta bfloat16 by=beta by=gamma by=x empty eps float16 float32 float64 forward_mode=true gamma layout=expanded layout=strided rank=2 rank=3 rank=4 rank=5
  rms_norm:
    grad: axis bfloat16 by=gamma by=x empty eps float16 float32 float64 forward_mode=true gamma rank=2 rank=3 rank=4 rank=5
    grad2: by=gamma by=x eps float32 float64 forward_mode=true gamma rank=2
    jvp jvp2: by=gamma by=x eps float32 forward_mode=true gamma rank=2
    output: axis bfloat16 by=gamma by=x empty eps float16 float32 float64 forward_mode=true gamma layout=expanded layout=strided rank=2 rank=3 rank=4 rank=5
  weight_norm:
    grad output: axis bfloat16 by=g by=v empty float16 float32 float64 rank=2 rank=3
    grad2: by=g by=v float32 float64 rank=3
passed:
  batch_norm/channels-last:
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x running_mean running_var y: b5709333
    grad:beta running_mean: d006b4ed
  batch_norm/compiled:
    grad:beta grad:gamma grad:x running_mean running_var y: 3a5a586c
  batch_norm/edge:
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x jvp jvp2 running_mean running_var y: e71ebc89
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x running_mean running_var y: 5d4449f8 68b0c96b 6aa08d47 91d7b19f eec71ef1 f51a1565
    grad:beta: 435e7807 a101f657 cbba33cb
    grad:beta grad:gamma grad:x running_mean running_var y: |
      04928ba0
      06be4e24 080acf8c 094e76df 0b4bbd56 0c7e96cb 0d8e1194 106d775b 11175fde 122e444c 12e66f66 137ac363 16205d8d 1c4b00af 1deafb5a 1e26a052 1e5f7933 2256c566 2306df68
      2498d3b5 25015bb5 282d49d0
      28f826b9 3010b621 36e9a23d 3b328b5b 3baad4e5 3d7f9184 3f12207b 3fec43a2 4140050a 41842683 41faa153 4275c2cf 46e97349 4c8a4033 563a61a9 5be1e226 5e13cee6 64edb9f9 6c2d09cf 6de5fe1f 6f84c112 74671604 7ef25602 7fd8b9a0
      816f929c 8406dbc6 84dc36c4 8c9f614e 8cd1716f 8ff4f011 90bd9c4a 9280af55 98a66d09 99550df5 9a800c87 9b4475bc 9b735833 9b98e857 9f554454 a09c797a a541f899 a5ce9628
      a67bda81 a7a185b0
      aab3b47e ae1d504b af8c9d32 b2f9336f b5aeaf8e b8610a60
      bc824262 bce54937 c10322cf c167a7b7 c3407def c887b16e ca86f463 cada76be caf01236 ceac5b03 d2c34875 d39187d7 d3de4e04 d4fe7e8f d9ce8753 dae1b6a4 dc2e290a de54132f def70f12 e480779c e9ea6632 ee4c585d f01f970e f20117e2 f3226a06 f468958f fa820e86 fb4de8d6 fb83020f fd4f84f8
      fe38c751 ffc24690
    grad:beta grad:gamma running_mean y: 160554d2
    grad:beta grad:x running_mean running_var y: 44773dc5 b15f4760 b7e5c181
    grad:beta running_mean: 42ca332f 47af5bef 504d4491 88a0ffbe 896a861f
    grad:beta running_mean running_var y: 55f7eb29
    grad:beta running_mean y: a50ab563
    grad:gamma running_mean running_var y: 3738d3ae
    grad:x running_mean running_var y: 25fb456f
    running_mean running_var y: de2fca8f de498e79
  batch_norm/fix-gamma:
    grad:beta grad:gamma grad:x running_mean running_var y: |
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
    grad:beta grad:gamma grad:x running_mean running_var y: 102f24c7 49ad62dc 5e1e6696 7ab15080 8303f62e c699830f dcb89dd4 f46c12c2
  batch_norm/fix-gamma-ignores-value:
    grad:beta grad:gamma grad:x running_mean running_var y: |
      0260f419 1398ab6d 1b077a72 1bc39943 220eb5c0
      3ca1283b 3d2bb306 626a3d20
      8685eec4 bf3e9a8f c6ff3826 f4b15a85
  batch_norm/fix-gamma-without-beta:
    grad:gamma grad:x running_mean running_var y: 07ab26ce 13f5047a 207d8466 369c15d3 65ddb253 b4085cfe bf5e896c cda86373
  batch_norm/fix-gamma-without-gamma:
    grad:beta grad:x running_mean running_var y: 1d4f193d 3ce94788 76a0e8ef 7fe83ffb 85dd2a06 ad974109 f70fdfb8 fb371613
  batch_norm/inference:
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x running_mean running_var y: beacf215
    grad:beta grad:gamma grad:x running_mean running_var y: |
      00a8b644 128cc294 132c0a12 19ea47fa 2ab865e7 3059432c 31643b87 35235390
      37ef9139 3be4291b 3c3bb59e 4733022b 5270e9aa 5368adfc 636c9d72 689408ce 6a37693d 72173bf7 7614b271 7ed55401 810145c7 861f4684 959621e6 9a431520
      9dfb44f3 bc031ced bd2f2660
      c3c3466a cbfd7b52 f391068b fa971245
    grad:beta running_mean running_var y: c05b769b
    grad:gamma running_mean running_var y: 0741d2ec
    grad:x running_mean running_var y: f5758454
  batch_norm/momentum:
    grad:beta grad:gamma grad:x running_mean running_var y: 3721ded6 4c764781 74a05adb 74e9e5bb 7cf2f8aa b9064e84 cf056a23 d993fd47
  batch_norm/mxnet-7346:
    grad:beta grad:gamma grad:x running_mean running_var y: '20736171'
  batch_norm/nan-in-channel:
    grad:beta grad:gamma grad:x running_mean running_var y: |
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
    grad:beta grad:gamma grad:x running_mean running_var y: |
      1e381a22 22a9d717 26d65fba 31ea33b7 32aea2d7 333891c2 3dad9f25 4db64985 4f5213c1 532b6ad2 5f28c283 6ab0afc7 6d931a2d 7a7f33f2 7a94aaa5 7dc1005a 83ea2427 a26a19cf acb21248
      b03677f8
      b37456d1 bf75a1d1 c7dc6ac7 d83bcf1e dbf7f179 dc2bc69f e1259e7c e3929470
      eb1bc179 fb36594b fb36ee66 fe49cd4d
  batch_norm/no-gradients:
    running_mean running_var y: 020278c3 66a2af8f 8a79153a be3927df
  batch_norm/offset:
    grad:beta grad:gamma grad:x running_mean running_var y: 06224097 ccd219dd
    grad:beta running_mean: 817dab67 de190a61
  batch_norm/one-element:
    grad:beta grad:gamma grad:x running_mean running_var y: |
      0810732a 0b8b1457 117eeeab 16d94b55 17996723 1a729ffc 2737804a 2c3f3745 325bd65b 32b6af24 33d0bb2a 358d1275 366b69d6 4752c6c1 47aaa3b0
      4a9d69b1 545d669e 54b66c64 56e3c4ad 5808221f 5d16b295 6096f5ac 60e37c58
      6414c540
      647da6a1 69aa785c 6a30c6cc 6ee3a682 6f6e84c6 745d0191 7bf807a8
      7d8eaae6 838e3234 87176c7a 8991c32e 8aa9b9c9 8ce086ad 914bfbe1 95c2b39c 9a74f8fe a26a2217 a58259ec a97b6fcc ae49e300
      b0b59078
      b27b4bb7 b4e8f266 b84ce043 b97d3785 bf9ea640
      c41ccde4 c5d0b736 cc1043e2 cd9b4736 ce3d1048
      cf39e6a4 d083c828
      d2e96835 d4eb3091 e44ff5df e8d88aab eb877c60
      ecfa001d f4ecbadc
  batch_norm/one-element-in-all:
    grad:x running_mean running_var y: |
      0345c754 0b7d1e02 0b9dbeea 112244c9 2e7001c3 2f82eb37 318b60fd 4689646b 62acd46b 7f208f3c aaaddcf1 aeb4e263 d20798c5 d24028cd e722161b f83fe252
  batch_norm/one-sample:
    grad:beta grad:gamma grad:x running_mean running_var y: |
      0226d13f 02326183 02db934f 04e1e673 0aeb1d85 0ed284f3 15568673 1c227bb3 234c52fd 29896d60
      2a044e74 317688d4 32726dbb 37b75551 394b47e3 48750bb4 4932341f 4d6139dd 4ef4580b 516ae968
      52151472 53ce08dc 5c4d6118
      5c708af3 5c7b2bcc 5f956ee1 64a199e2 6b172c9c 7aaea40d 7f82e735 87924133 8bc32189 8f85babc 936e91ad 93d06193 959a34fd 99be8293 9d45c754 9d463522 9dba157b a24a40bf a78fe00a a7c2354e aa67919b b420b49d b9357bc9 bdaca668
      c0fb5a7c c423d91f c6f50f0e c7b64580
      ca744528
      cd64f196 cfee8616 d2339477 d3ce7831 d50ebc2a d5997393 d882aaf2 d9ce93ad e71752fb f06e1f3d f490f1e9 fa3df067
  batch_norm/one-site:
    grad:beta grad:gamma grad:x running_mean running_var y: |
      014a68ad 0b1f2472 1165331a 1704f25f 2b1b22d4 2b840362 37d65d78
      39e0b269 3a8e28d4 41ad55e9 4fd51604 50109962 53ecd22b 5d5708d0
      5df43526 659ac3f5 7ec37d73 8c210632 92705a4a 92cadd12 989a31bc 9bc99057 a1b54aff a2e5a620
      a310d3fe a340e3e6 a9293b19 b0c745a7 b464bf33 c0702c0a c0ff6fd1 c336f9a6 c55da13c c8d11e4c c9050f44 cde0ab09 d0d8a328
      d280ad78
      d2dc3bc3 d8faf2c5 dbf61c71 e53eab12 e7f8f6c7 f4827688
      f6c7d5db f92905cb fa82d2e0
      fcae2137
  batch_norm/ordinary:
    grad:beta grad:gamma grad:x running_mean running_var y: |
      015c6e86 0496540d 0852bcf1 0a6d16d4 0d6be384 12b78773 14202236 14f206c4 1e542e3e 2614f622 2beb5691 2fa7f6e8
      33151b97 358eefeb 369e1eda 3eec3a0d 4012a69c 47280e26 4929ce7c 4e652ecd 5568b644 560d226d 64ab2554 70fc573e 725fa92c 76e7674b 7d0318cc 8019ed38
      80c73078
      84f81a8f 88358e66 8c012c03 8f0de7c9 9da3405a a0e6ecbd a1b9eb94 a2992713 ad0bff89 add43f8a b536d981 b74a45a3 baa9844a bb8161aa bba4ed18
      bd41baff be193b12 be9303a3 bf8be9f5 cae54df0
      cee4d2c2 cf99c599 d4b3130f d8431592 d875e36c e00fee33 e140bf12 e24104c7 ea3be3a2 ea4bf632 edfb1904 eeabe847 f2c5e89f f87958de fbc411ab
  batch_norm/partial-gradients:
    grad:beta grad:gamma running_mean running_var y: 1fa61ab9 3402514e 4f62491d 58a2b9bb 59ee5c84 672b4385 7840b92f af09977f
    grad:beta grad:x running_mean running_var y: 0f12ac6a 2efebe4e 310d20b6 3afa3263 76cc20b1 9118359b b3dd0a76 de04f7d2
    grad:beta running_mean running_var y: 5508b696 5ef56ee6 7e5486e1 8b551dc5 9d9ab43f be8e6335 c93db377 ff3984b9
    grad:gamma grad:x running_mean running_var y: 2cb25e40 49d7b40c 6c0398ff 889ab9fb 8aee6998 a2dd7e61 bde669f3 d55485fb
    grad:gamma running_mean running_var y: 20357214 24b39098 29d5bd85 3a3c3770 5062ca3e 5370c2a3 ebc74081 f4bbd7c7
    grad:x running_mean running_var y: 0eb76fd5 285b5b7f 5aabeb0c 7a95dccb b6c8ac02 c0a2c6c6 d5a767de f311b62e
  batch_norm/small-spread:
    grad:beta grad:gamma grad:x running_mean running_var y: 3e638ced 6026963f 684bbfec 68c63105 7098683d 81d759a7 e3f9874b f5450079
  batch_norm/tensorflow-118701:
    grad:beta running_mean: d5510aef
  batch_norm/torch-5410:
    grad:x running_mean running_var y: 4fcf967a
  batch_norm/without-parameters:
    grad:beta grad:x running_mean running_var y: 09c28233 27c44530 4617ddd9 aae4e720 b98c54e6 f424106a f4cc3f74 fdfe221c
    grad:gamma grad:x running_mean running_var y: 010fd64f 5d3e675a 9cdf3752 a6b82b77 b150b471 d8ccb1c6 f1dfc1a0 fab365e0
    grad:x running_mean running_var y: 2cf74e95 2e154b28 374d7159 6def310e a11efe04 c60a5401 d0ef800b d25fefba
  batch_norm/wrong-gamma:
    call: 12af73a1
  group_norm/channels-last:
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x y: 70c5f06f c9be60bd dc613ea1
    grad:beta: b63eb9dc
    grad:beta grad:gamma grad:x y: 1b05c603 520b1377 97a7bd45 c655a3ff ff121909 ff94d1db
    grad:beta y: 2d5aad7e c3ea8b80
    grad:gamma y: a6118eff
    grad:x y: '14212623'
  group_norm/compiled:
    grad:beta grad:gamma grad:x y: '92465151'
  group_norm/default-eps:
    grad:x y: 2452c39e 61eb308c 79a7d0e2 c1e86b65
  group_norm/edge:
    call: 2f522444 75b9322b 87cf4f6b 8aa1f737 dd066810
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x jvp jvp2 y: 26e7b67a
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x y: 170bec9e 256e698a 26b3c4fc 3b1c625d 799b8a7a bfed47b6
    grad:beta: 003a19aa 2b7932fd 3e9c4435 5bef6f4b 7f1e9554 90c7ceda b01d3a13 ce3bad3f
    grad:beta grad:gamma grad:x y: |
      0083fdf8
      0148aa74 04a54c00
      06a1800e 092a6a8d 0d1ca74e 0e3043a1 0f4794b8
      13ac8d97 153045f2 1a29fbf7 1cc48072 220d4205 236474f7 23d75e69 23db7d9a 265aef2b 2797b479 27d7b56c 28228125 2885deaf 2d2bd626 2e735dba 2fd2f9d5 3161e6a5 341e91f3 342c78f5 39de6610
      3c851beb 3d61b32d 42bcc770
      49ed853c 4eca5afb 4f7ef634 51db5452 520b1377 5a122b2e 60f69743 624f2283 63009541 633ca0d3 6ae2e6e4 6bbd6adc 71119b39 72730435 76b82ff9 7ad4db9b 7d00bd8c 82bc3420
      8823d03b 88d0ec49 8d50dfcb 996c4999 9acf94ae 9e9b46d0
      9ef7c2c8
      a2f66857 a37000a6 a3a22ae0
      a456a591 a5162a26 a521988a a7dfbd57 adfa752f b002f4d0
      c5ef19ee c987c0f0
      cbf2c438
      d2a1039f d4175220
      d42492b5 d429caef d4d0fb23 d553f844 d79cf237 d9d91be3 db464e60
      db6d2d1a dc19aceb e15f713d e18ed99c e215f3dd e4c0b449 e6c93e87 e919ae70
      e9433d40
      e9dc7ad3 ea136750
      f1b66366 fd810d6d fe90cfdd ff3c6f47 ffa64258
    grad:beta grad:x y: 2e7b4a5d f1fbe1e6
    grad:beta y: 72566fcc 7fb2e5e4
    grad:gamma y: b8581d6e
    grad:x y: 1fbb1a1e
    y: 90e05545 beb0df56
  group_norm/one-group:
    grad:x y: 06a50911 073c7296 1b31aad3 630d8960 9bf468e7 9efa92ba a0b3dcc4
  group_norm/one-parameter:
    grad:beta grad:x y: 20fec564
    grad:gamma grad:x y: c05a49d6
  group_norm/plain:
    call: b8b683aa eaf4297e
    grad2:x grad:x y: 40bb0792 8838b2ee d7bb042e
    grad:x: 865ab7af
    grad:x y: |
      26cee907 31c13721 372a5d02 473c876b 5841ee20
      6505f567 9666498c 9fb05b6f 9fd48a56 a49c81ae ab91e47b b2e9da56 b7aca4fa bed25620
      c2014dea ce1450a6 ce81d857 d7267607 dd9005e7 ed794d46 f6e98eb3
  group_norm/ranks:
    grad:beta grad:gamma grad:x y: 4b234046 6f88ca58 9afa2a79 a261e1fd b8fa9d09 d74ca2a7
  instance_norm/compiled:
    grad:beta grad:gamma grad:x y: 78310f23
  instance_norm/default-eps:
    grad:x y: 317f2782 7bc86fc1 967c72bf ac7fd85d
  instance_norm/edge:
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x jvp jvp2 y: 0b665bf2
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x y: 0544b832 8a850046 c607d1ff cd737ed5 df48b57b fc48a458
    grad:beta: 1a18d55d 32e8efb2 5935fb12 59748c51 5bf1d1b8 a71293ac c5a09bac e1bec779
    grad:beta grad:gamma grad:x y: |
      00ee41fb 05d6fda0
      0653090c 0bdf39b3 0d657444 10eb9260
      11bda6e6 17592672 1c8756d8
      22f54bbd 2381deb3 23d562b4 2635eb00
      2673b9a5 270f3a12 29e9ba4c 2aa295d7 2ad75c54 2dff714a 2ec3aaa9 2fde43f5 35c5999a 367fe869 3888ffac 3aeb5593 42dcc4ca 44630488
      4bf17ca3 5309a190
      5a1ec16b 5ae430c8
      5dbaafa9 5e1fa1da 627de248
      6704d2f9 6740f313 6a1d6637 6c681390
      6ece959d 7390382c 73c8a12a 79311551 84582189 8536b468
      86f49459 89be3300
      91fcb73b 92e8dc56 959c9302 9b974f72 9e04e6f2 9eb18fa2 9f8d6ded a0113a22 a2650f0b a6a849a2 a6c9db48
      a980e13b ac234804 ac2d9530
      adb01b66 aeef2bfa b6206871 b6a13b4d b7555487 ba45f9b2 bd5ee095 bf6a1dda c2008197 c4d429eb c7e22883 cd7cd5af ce7e806e d35a9c03 d3e34bda d5607aea d6ce0292 dd943424 de1f69df e1a918f8
      e2af8751 e32ff59c e6300eec e783d713 ea269740
      eb24cadb ed0945c6 ed3b60ec ef8b2f2d f48c5533 f67c267b f69cfb2c f8d70a32 f905fe20
      f9703994 f9c5370e fab12ddd fdba2ee8
      feeeef15
    grad:beta grad:gamma y: 44b732d0
    grad:beta grad:x: dcde4b25
    grad:beta grad:x y: 9e859ee4 df8e552d
    grad:beta y: 3ec895c4
    grad:gamma y: 15f9a68f
    grad:x y: 102d66f0
    y: 5edeff14 b4786ec5
  instance_norm/mxnet-18933:
    grad:beta grad:gamma grad:x y: 2c649afc
  instance_norm/one-parameter:
    grad:beta grad:x y: 82efc5e1
    grad:gamma grad:x y: 245cd8ea
  instance_norm/ranks:
    grad:beta grad:gamma grad:x y: 6d673bef 8646b424 d4f9f251 ee88ba08
  instance_norm/two-pixels:
    grad:beta grad:gamma y: 800c2e7b db8f1547
  instance_norm/wrong-gamma:
    call: e1aaedae
  layer_norm/axes:
    grad:gamma grad:x y: 704179ac 88d48f75 92ed4e53
  layer_norm/compiled:
    grad:x y: cda2e1c3
  layer_norm/default-eps:
    grad:x y: 317f2782 967c72bf ac7fd85d
    y: 7bc86fc1
  layer_norm/edge:
    call: 6b1c019b 6c0f5c14 cc259a8e
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x jvp jvp2 y: 0a0f4365
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x y: 01abcd08 65e689b9 a9e062df c67f1d6a de371024 f8c23da0
    grad:beta: 198a1cbc 2245b8a6 3c58c11a 59c60c1a 5c883092 7251ba71 7fee815e e13d61be
    grad:beta grad:gamma grad:x y: |
      0187afce 03faa245 0cb6d0ba 15f5e154 19e8055c 1a672c95 1c386b3d 2005d0f6 23b5ad53 24df6f0d 26433999 28dba5f3 2c594984 2ef49836 322a6408
      3354b6b0
      34a3e458
      360d4ca9 37afbc8b 38c6e079 3f320842 455f1775 470543cd 4756e771 47ec90d5 48c94c5d 4cff412e 4d1b5873 50573f46 59cf5d01 63a6dd9f 65592caa 660df0de 687f2bb8
      69898d47 69d5e2f2 6dac9f37 6e99a8b1 6ede83de 7085325d 74a34746 74e7eb84 77655fad 77ac20fe 7ebcd04b 7f80e051 811b8bcf 81a04d60
      824ee67f 8285d18b 836142f0
      850679b1 860cd8ee 8610346f 884ffe8f 8d112c23 8d4344a5 9018d197 93edf98e 9479ab35 9561ca09 958f4571 97394a22 98b5fe7c 9b56722c a11312e7 a19ff1e8
      a31023d8
      a5d715fd a6a16899 aa9a91ec ac30df81 b208a397 b6bd2a97 ba5c1b5b bb83f1c6 c22f28eb c94244ac c9464480
      cbcc6b86 ce1fe9f4 d93f156b d9dd47ad e2ca20fd e2ec0c20
      e47d1e12 f06c0ba0
      f0d70e7a f42f895d f6648859 f682281e f8ed6430
    grad:beta grad:gamma y: ec8e5242
    grad:beta grad:x: 9a91392e
    grad:beta y: d1458ac1
    grad:gamma y: fcece6eb
    grad:x y: 0873c9c7
    y: 8bd14749 fc24f95b
  layer_norm/one-parameter:
    grad2:beta grad2:x grad:beta grad:x y: 2638fe31
    grad2:gamma grad2:x grad:gamma grad:x y: f78c9149
  layer_norm/plain:
    grad2:x grad:x y: 221d1ce0 50d4819f 869604c8 9e4c44f4 a75fe7db d124ae7c
    grad:x: f9dc7e9b
    grad:x y: |
      0cc8363a 13376b25 20156758
      2c3317fd 2d49fc85 2e2c2ade 44915b43 4c5d9e7a 4e088023 5415697c 67412b8f 68950e24 735ffdca 74ee5931 8462e4f0
      8ed4fc71 8fbcf21b 9efbb739 a2c3c91f ad3ae9dd be4438a2 da9fd3a5 dd21d646 e98becb5 fa4f85e8
      fb1a5587 fc62d93f ff24a484
    y: f771f672
  layer_norm/two-features:
    grad:beta grad:gamma y: b694c52c c224f450
  layer_norm/wrong-gamma:
    call: e1aaedae
  rms_norm/axes:
    grad:gamma grad:x y: 704179ac 88d48f75 92ed4e53
  rms_norm/compiled:
    grad:gamma grad:x y: a4ef95ce
  rms_norm/default-eps:
    grad:x y: 317f2782 7bc86fc1 967c72bf ac7fd85d
  rms_norm/edge:
    call: b9c8e565 dca54812 dcedf209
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
    y: 2405117f 7c42de23
  rms_norm/wrong-gamma:
    call: e1aaedae
  rms_norm/zero-vector:
    y: 8ac93e06 9ff3cd84 ba6dca76 f6400683
  weight_norm/axes:
    grad:g grad:v y: 13f6abed 7290f9ea
  weight_norm/edge:
    call: f4807896
    grad2:g grad2:v grad:g grad:v y: 3ab60c38
    grad:g grad:v y: 01d2d0ce 495a8b3e 4f3fce05 875615fe 94eebd11 c480388c cb7a4cc9 f639998c
    grad:g y: 053fff13
    grad:v y: c43eedd7
  weight_norm/torch-136709:
    call: a78e334a
  weight_norm/types:
    grad2:g grad2:v grad:g grad:v y: 0bcec916
    grad:g grad:v y: 13c9a89c ad4e3cd9 f620fd98
  weight_norm/whole:
    grad:g grad:v y: b74f5708
