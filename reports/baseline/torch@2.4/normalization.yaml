# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: batch-and-instance-norm-hold-their
  reason: 'Batch and instance norm hold their float16 sums in float16, which overflow for large values or over 70,000 elements: [1000, -1000] is normalised to 0.'
  version: 2.4.0+cu121
  cases:
    batch_norm/edge[float16,long:70000-positive-upstream] @f20117e2: y wrong 8.96 354x (off=69663 sum=248879.47/-9397.18/3750), grad:gamma wrong 442 10.1x (off=1 sum=1.82/1.48/0.22), grad:x wrong 15.4 386x (off=69686 sum=249365.96/-9531.98/3779.41)
    batch_norm/edge[float16,long:70000] @b2f9336f: y wrong 8.96 354x (off=69663 sum=248879.47/-9397.18/3750), grad:gamma wrong 826 85.5x (off=1 sum=4.2/-3.43/0.04), grad:x wrong 58.9 789x (off=70000 sum=352730.82/-489.94/460.66)
    batch_norm/edge[float16,magnitudes:x=huge] @e480779c: y wrong 3.51 195x (off=117 sum=354.16/-3.7/12.53), grad:gamma wrong 13 151x (off=3 sum=9.74/9.7/0.23), grad:x wrong 0.00152 3.01x (off=60 sum=1.25/-0.38/76.02)
    batch_norm/edge[float16,magnitudes:x=max] @a09c797a: y wrong 2.41 69.8x (off=117 sum=252.3/-0.02/21.35), grad:gamma wrong 2.7 11x (off=3 sum=2.47/2.02/1.42)
    instance_norm/edge[float16,long:70000-positive-upstream] @ed3b60ec: y wrong 6.21 304x (off=69615 sum=244924.38/3791.65/4037.5), grad:gamma wrong 369 6.67x (off=1 sum=1.35/-1.1/0.32), grad:x wrong 10.6 368x (off=69638 sum=248283.95/9815.1/3846.24)
    instance_norm/edge[float16,long:70000] @4bf17ca3: y wrong 6.21 304x (off=69615 sum=244924.38/3791.65/4037.5), grad:gamma wrong 391 36.8x (off=1 sum=3.26/2.66/0.07), grad:x wrong 38.9 719x (off=70000 sum=352397.56/41.84/461.14)
    instance_norm/edge[float16,magnitudes:x=huge] @b7555487: y wrong 5.33 187x (off=343 sum=902.22/34.22/73.08), grad:gamma wrong 16.3 169x (off=6 sum=23.55/-7.59/0.14), grad:x wrong 0.00264 5.1x (off=126 sum=10.52/-0.16/196)
    instance_norm/edge[float16,magnitudes:x=max] @44630488: y wrong 5.25 93.5x (off=348 sum=650.95/7.94/92.92), grad:gamma wrong 15.1 48.5x (off=6 sum=14.47/13.75/0.62), grad:x wrong 0.000675 1.35x (off=10 sum=0/0/48.02)
- id: on-channels-last-input-the-statistics
  reason: On channels-last input the statistics and the gradient cancel where the mean is large beside the spread. At mean 1e4 and spread 1 y is off by hundreds, while the same data in contiguous layout is right.
  version: 2.13.0+cpu
  cases:
    group_norm/channels-last[float32,structure:offset] @b63eb9dc: grad:gamma wrong 221 293x (off=6 sum=25.69/-7.33/0.14)
- id: rms_norm-squares-float16-in-float16-so
  reason: rms_norm squares float16 in float16, so values above 256 are normalised to 0.
  version: 2.4.0+cu121
  cases:
    rms_norm/edge[float16,magnitudes:x=huge] @a08e19dd: y wrong 2.86 128x (off=28 sum=106.4/-8.6/0.66), grad:gamma wrong 2.72 132x (off=7 sum=25.37/-4.65/0.2), grad:x wrong 0.00113 2.27x (off=10 sum=0.25/-0.03/15.79)
    rms_norm/edge[float16,magnitudes:x=max] @04f9196a: y wrong 2.08 126x (off=28 sum=108.76/9.51/0.6), grad:gamma wrong 1.71 103x (off=6 sum=17.38/12.36/1.64), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
- id: sums-of-x-or-of-its
  reason: Sums of x or of its squares overflow where x is above the root of the largest number, so the result is 0, beta or NaN although the normalised values are near 1.
  version: 2.13.0+cpu
  cases:
    group_norm/edge[bfloat16,magnitudes:x=huge] @b01d3a13: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/edge[bfloat16,magnitudes:x=max] @5bef6f4b: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/edge[float32,magnitudes:x=huge] @90c7ceda: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/edge[float32,magnitudes:x=max] @003a19aa: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/edge[float64,magnitudes:x=huge] @7f1e9554: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/edge[float64,magnitudes:x=max] @3e9c4435: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/plain[magnitudes:x=huge] @82292ec3: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/plain[magnitudes:x=max] @5efe7756: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    layer_norm/edge[float64,magnitudes:x=huge] @7251ba71: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/edge[float64,magnitudes:x=max] @2245b8a6: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc)
    layer_norm/plain[float64,magnitudes:x=huge] @0f6af366: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/plain[float64,magnitudes:x=max] @0d331c0e: y wrong inf 0.5x 28 misplaced (nan=28 at=d597)
- id: without-an-eps-rms_norm-takes-the
  reason: Without an eps, rms_norm takes the half type's machine epsilon and not float32's, which swamps a small variance.
  version: 2.4.0+cu121
  cases:
    rms_norm/default-eps[bfloat16] @ac7fd85d: y wrong 2.1 28.7x (off=120 sum=241.79/-8.21/16.32), grad:x wrong 697 21.6x (off=118 sum=197.23/2.33/27.66)
    rms_norm/default-eps[float16] @7bc86fc1: y wrong 1.98 205x (off=120 sum=468.03/-16.23/2.55), grad:x wrong 676 165x (off=118 sum=430.59/10.62/5)
