# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: on-channels-last-input-the-statistics
  reason: On channels-last input the statistics and the gradient cancel where the mean is large beside the spread. At mean 1e4 and spread 1 y is off by hundreds, while the same data in contiguous layout is right.
  version: 2.13.0+cpu
  cases:
    group_norm/channels-last[float32,structure:offset] @b63eb9dc: grad:gamma wrong 221 290x (off=6 sum=25.74/-7.4/0.14)
- id: over-a-bfloat16-group-of-600
  reason: Over a bfloat16 group of 600 with a positive upstream gradient, group_norm's gradient is wrong in its first digit.
  version: 1.13.1+cu117
  cases:
    group_norm/one-group[bfloat16,long:600-positive-upstream] @9bf468e7: grad:x wrong 0.403 1.61x (off=79 sum=0/0/279.02)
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
