# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: groupnormalization-computes-x-a-beta-mean
  reason: GroupNormalization computes x * a + (beta - mean * a), so beside a large constant group beta is rounded away.
  version: 2.15.0
  cases:
    group_norm/edge[float64,structure:large-constant] @a521988a: y wrong 2.24 1.49x (off=60 sum=0/0/60.02)
    instance_norm/edge[float32,structure:large-constant] @dcde4b25: y wrong 2.28 2.02x (off=68 sum=0.01/-0.01/120.01)
    instance_norm/edge[float64,structure:large-constant] @44b732d0: y wrong 2.28 2.02x (off=70 sum=0.02/-0.02/120.01)
- id: groupnormalization-computes-x-a-mean-a
  reason: GroupNormalization computes x * a - mean * a, so for a large constant group gamma's gradient is in the hundreds or thousands, and not 0.
  version: 2.15.0
  cases:
    group_norm/edge[float64,structure:large-constant] @a521988a: grad:gamma wrong 3.07e+03 44.5x (off=5 sum=6.84/5.74/1.79)
    instance_norm/edge[float32,structure:large-constant] @dcde4b25: grad:gamma wrong 768 5.94x (off=6 sum=3.22/-0.01/3.86)
    instance_norm/edge[float64,structure:large-constant] @44b732d0: grad:gamma wrong 2.05e+03 16.9x (off=6 sum=6.21/-0.36/2.78)
- id: groupnormalization-computes-x-a-mean-a-2
  reason: GroupNormalization computes x * a - mean * a, so an infinite gamma gives NaN where both terms have one sign.
  version: 2.15.0
  cases:
    group_norm/edge[float32,special:gamma=inf] @c987c0f0: y wrong inf 0.5x 39 misplaced (nan=39 at=86ed)
    instance_norm/edge[float32,special:gamma=inf] @b6206871: y wrong inf 0.5x 36 misplaced (nan=36 at=aa85)
- id: keras-2-s-groupnormalization-computes-in
  reason: Keras 2's GroupNormalization computes in the half type itself, so its variance overflows, and its result and gradients lose digits or are NaN.
  version: 2.15.0
  cases:
    group_norm/default-eps[float16] @c1e86b65: grad:x wrong inf 0.5x 45 misplaced (nan=45 at=ee12)
    group_norm/edge[float16,magnitudes:x=huge] @341e91f3: y wrong 4.4 180x (off=348 sum=989.66/-88.04/57.93), grad:gamma wrong 16.4 146x (off=6 sum=19.04/1.75/0.44), grad:x wrong 0.00167 3.34x (off=194 sum=11.03/3.91/218.97)
    group_norm/edge[float16,magnitudes:x=max] @a37000a6: y wrong 3.24 56.8x (off=349 sum=702.27/-15.02/81.58), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/one-group[float16,long:70000-positive-upstream] @a0b3dcc4: grad:x wrong inf 0.5x 70000 misplaced (nan=70000 at=a14c)
    instance_norm/default-eps[float16] @7bc86fc1: grad:x wrong inf 0.5x 60 misplaced (nan=60 at=f368)
    instance_norm/edge[bfloat16,long:600-positive-upstream] @a2650f0b: grad:gamma wrong 5.76 2.5x (off=1 sum=0.25/-0.2/0.82)
    instance_norm/edge[float16,long:70000-positive-upstream] @ed3b60ec: y imprecise 0.00592 1.02x (cause=bias factor=+), grad:gamma wrong inf 0.5x 1 misplaced (inf=1 at=d88a), grad:x wrong inf 0.5x 70000 misplaced (nan=70000 at=a14c)
    instance_norm/edge[float16,long:70000] @4bf17ca3: y imprecise 0.00592 1.02x (cause=bias factor=+)
    instance_norm/edge[float16,magnitudes:x=huge] @b7555487: y wrong 5.33 187x (off=343 sum=902.22/34.22/73.08), grad:gamma wrong 16.3 169x (off=6 sum=23.55/-7.59/0.14), grad:x wrong 0.00264 5.1x (off=126 sum=10.52/-0.16/196)
    instance_norm/edge[float16,magnitudes:x=max] @44630488: y wrong 5.25 93.5x (off=348 sum=650.95/7.94/92.92), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    instance_norm/two-pixels[bfloat16] @db8f1547: y imprecise 0.158 1.43x (off=1 sum=0/0/6.02), grad:x wrong 0.712 466x (off=324 sum=595.98/4.26/132.85)
    instance_norm/two-pixels[float16] @800c2e7b: grad:x wrong 0.234 15.2x (off=220 sum=75.75/3.1/232.66)
