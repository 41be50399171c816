# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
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
    layer_norm/plain[float32,magnitudes:x=huge] @24839f74: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/plain[float32,magnitudes:x=max] @43e100e4: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/plain[float64,magnitudes:x=huge] @0f6af366: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/plain[float64,magnitudes:x=max] @0d331c0e: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
capabilities:
  layer_norm:
    grad output: bfloat16 by=x eps float16 float32 float64 rank=2 rank=3
    grad2: by=x eps float32 float64 rank=2
passed:
  layer_norm/compiled:
    grad:x y: cda2e1c3
  layer_norm/default-eps:
    grad:x y: 317f2782 967c72bf ac7fd85d
    y: 7bc86fc1
  layer_norm/plain:
    grad2:x grad:x y: 221d1ce0 50d4819f 869604c8 9e4c44f4 a75fe7db d124ae7c
    grad:x: f9dc7e9b
    grad:x y: |
      0cc8363a 13376b25 20156758
      2c3317fd 2d49fc85 2e2c2ade 44915b43 4c5d9e7a 4e088023 5415697c 67412b8f 68950e24 735ffdca 74ee5931 8462e4f0
      8ed4fc71 8fbcf21b 9efbb739 a2c3c91f ad3ae9dd be4438a2 da9fd3a5 dd21d646 e98becb5 fa4f85e8
      fb1a5587 fc62d93f ff24a484
    y: f771f672
