# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: layernorm-keeps-its-sums-in-float16
  reason: LayerNorm keeps its sums in float16, so over 70,000 elements no digit of the result or its gradients is right.
  version: 1.5.0
  cases:
    layer_norm/edge[float16,long:70000-positive-upstream] @37afbc8b: y wrong 118 1.49e+03x (off=69982 sum=390788.87/77.61/442.74), grad:gamma wrong 45.5 987x (off=70000 sum=410654.49/410656.79/199.37), grad:x wrong inf 0.5x 70000 misplaced (nan=70000 at=a14c)
    layer_norm/edge[float16,long:70000] @ba5c1b5b: y wrong 118 1.49e+03x (off=69982 sum=390788.87/77.61/442.74), grad:gamma wrong 45.4 985x (off=70000 sum=410473.56/-236.66/199.88), grad:x wrong 131 676x (off=69999 sum=350582.07/991.8/498.06)
- id: layernorm-s-sums-of-x-or
  reason: LayerNorm's sums of x or of its squares overflow where x is above the root of the largest number, so the result is NaN although the normalised values are near 1.
  version: 1.5.0
  cases:
    layer_norm/edge[float16,magnitudes:x=huge] @f06c0ba0: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/edge[float16,magnitudes:x=max] @3f320842: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/edge[float32,magnitudes:x=huge] @7fee815e: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/edge[float64,magnitudes:x=huge] @7251ba71: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/plain[float32,magnitudes:x=huge] @24839f74: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/plain[float64,magnitudes:x=huge] @0f6af366: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
- id: row-sparse-running-statistics-are-never
  reason: Row-sparse running statistics are never updated.
  version: 1.5.0
  cases:
    batch_norm/sparse-statistics[float32,training=true] @39b58b6f: running_mean wrong 0.38 2.85e+05x (off=3 sum=35.52/-32.85/0.02), running_var wrong 0.137 2.96e+04x (off=3 sum=28.29/14.43/0.02)
    batch_norm/sparse-statistics[float64,training=true] @9e4898f9: running_mean wrong 0.38 1.47e+14x (off=3 sum=99.99/-92.86/0.02), running_var wrong 0.137 1.68e+13x (off=3 sum=92.92/44.74/0.02)
