# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: groupnormalization-computes-x-a-beta-mean
  reason: GroupNormalization computes x * a + (beta - mean * a), so beside a large constant group beta is rounded away.
  version: 2.13.0
  cases:
    group_norm/edge[float64,structure:large-constant] @a521988a: y wrong 2.24 1.49x (off=60 sum=0/0/60.02)
    instance_norm/edge[float32,structure:large-constant] @dcde4b25: y wrong 2.28 2.02x (off=68 sum=0.01/-0.01/120.01)
    instance_norm/edge[float64,structure:large-constant] @44b732d0: y wrong 2.28 2.02x (off=70 sum=0.02/-0.02/120.01)
- id: groupnormalization-computes-x-a-mean-a
  reason: GroupNormalization computes x * a - mean * a, so for a large constant group gamma's gradient is in the hundreds or thousands, and not 0.
  version: 2.13.0
  cases:
    group_norm/edge[float64,structure:large-constant] @a521988a: grad:gamma wrong 3.07e+03 44.5x (off=5 sum=6.84/5.74/1.79)
    instance_norm/edge[float32,structure:large-constant] @dcde4b25: grad:gamma wrong 768 5.94x (off=6 sum=3.22/-0.01/3.86)
    instance_norm/edge[float64,structure:large-constant] @44b732d0: grad:gamma wrong 2.05e+03 16.9x (off=6 sum=6.21/-0.36/2.78)
- id: groupnormalization-computes-x-a-mean-a-2
  reason: GroupNormalization computes x * a - mean * a, so an infinite gamma gives NaN where both terms have one sign.
  version: 2.13.0
  cases:
    group_norm/edge[float32,special:gamma=inf] @c987c0f0: y wrong inf 0.5x 39 misplaced (nan=39 at=86ed)
    instance_norm/edge[float32,special:gamma=inf] @b6206871: y wrong inf 0.5x 36 misplaced (nan=36 at=aa85)
- id: keras-2-s-groupnormalization-computes-in
  reason: Keras 2's GroupNormalization computes in the half type itself, so its variance overflows, and its result and gradients lose digits or are NaN.
  version: 2.13.0
  cases:
    group_norm/default-eps[float16] @c1e86b65: grad:x wrong inf 0.5x 45 misplaced (inf=45 at=98fe)
    group_norm/edge[float16,magnitudes:x=huge] @341e91f3: y wrong 4.4 180x (off=348 sum=989.66/-88.04/57.93), grad:gamma wrong 16.4 146x (off=6 sum=19.04/1.75/0.44), grad:x wrong 0.00167 3.34x (off=194 sum=11.03/3.91/218.97)
    group_norm/edge[float16,magnitudes:x=max] @a37000a6: y wrong 3.24 56.8x (off=349 sum=702.27/-15.02/81.58), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/one-group[float16,long:70000-positive-upstream] @a0b3dcc4: grad:x wrong inf 0.5x 70000 misplaced (nan=35050 inf=34950 at=5112)
    instance_norm/default-eps[float16] @7bc86fc1: grad:x wrong inf 0.5x 60 misplaced (inf=60 at=9b0e)
    instance_norm/edge[bfloat16,long:600-positive-upstream] @a2650f0b: grad:gamma wrong 5.76 2.5x (off=1 sum=0.25/-0.2/0.82)
    instance_norm/edge[float16,long:70000-positive-upstream] @ed3b60ec: y imprecise 0.00592 1.02x (cause=bias factor=+), grad:gamma wrong inf 0.5x 1 misplaced (inf=1 at=d88a), grad:x wrong inf 0.5x 70000 misplaced (nan=35162 inf=34838 at=1015)
    instance_norm/edge[float16,long:70000] @4bf17ca3: y imprecise 0.00592 1.02x (cause=bias factor=+)
    instance_norm/edge[float16,magnitudes:x=huge] @b7555487: y wrong 5.33 187x (off=343 sum=902.22/34.22/73.08), grad:gamma wrong 16.3 169x (off=6 sum=23.55/-7.59/0.14), grad:x wrong 0.00264 5.1x (off=126 sum=10.52/-0.16/196)
    instance_norm/edge[float16,magnitudes:x=max] @44630488: y wrong 5.25 93.5x (off=348 sum=650.95/7.94/92.92), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    instance_norm/two-pixels[bfloat16] @db8f1547: y imprecise 0.158 1.43x (off=1 sum=0/0/6.02), grad:x wrong 0.712 405x (off=324 sum=690.95/15.83/101.6)
    instance_norm/two-pixels[float16] @800c2e7b: grad:x wrong 0.234 15.2x (off=220 sum=75.75/3.1/232.66)
- id: tf-nn-moments-stops-the-gradient
  reason: tf.nn.moments stops the gradient at the mean inside its variance, so GroupNormalization's second derivatives are wrong.
  version: 2.13.0
  cases:
    group_norm/channels-last[float32,derivatives:second] @70c5f06f: grad2:x wrong 0.0273 1.35e+04x (off=360 sum=2508.84/-562.05/0.51)
    group_norm/channels-last[float32,structure:many-zeros] @dc613ea1: grad2:x wrong 0.0511 1.68e+04x (off=360 sum=2238.93/196.97/22.43)
    group_norm/channels-last[float32,structure:one-zero] @c9be60bd: grad2:x wrong 0.0273 1.35e+04x (off=360 sum=2509.62/-562.92/0.51)
    group_norm/edge[float32,derivatives:second] @3b1c625d: grad2:x wrong 0.0455 1.22e+04x (off=360 sum=2053.15/542.54/27.75)
    group_norm/edge[float32,forward_mode:jvp] @26e7b67a: grad2:x wrong 0.0455 1.22e+04x (off=360 sum=2053.15/542.54/27.75), jvp2 wrong 0.0549 1.78e+03x (off=314 sum=1335.69/-103.21/15.72)
    group_norm/edge[float32,structure:many-zeros] @170bec9e: grad2:x wrong 0.14 2.14e+04x (off=360 sum=2052.09/784.49/35.63)
    group_norm/edge[float32,structure:one-zero] @256e698a: grad2:x wrong 0.0455 1.45e+04x (off=360 sum=2051.44/540.91/27.75)
    group_norm/edge[float64,derivatives:second] @bfed47b6: grad2:x wrong 0.0455 8.26e+12x (off=360 sum=9289.73/532.75/0.02)
    group_norm/edge[float64,structure:many-zeros] @26b3c4fc: grad2:x wrong 0.14 1.21e+13x (off=360 sum=9283.01/4385.74/0.02)
    group_norm/edge[float64,structure:one-zero] @799b8a7a: grad2:x wrong 0.0455 6.44e+12x (off=360 sum=9288.75/531.73/0.02)
    group_norm/plain[derivatives:second] @8838b2ee: grad2:x wrong 0.0803 7.04e+04x (off=360 sum=2840.53/1392.83/0.3)
    group_norm/plain[structure:many-zeros] @40bb0792: grad2:x wrong 0.377 8.82e+04x (off=360 sum=2886.21/941.01/0.29)
    group_norm/plain[structure:one-zero] @d7bb042e: grad2:x wrong 0.0803 7.04e+04x (off=360 sum=2871.65/928.38/0.28)
    instance_norm/edge[float32,derivatives:second] @df48b57b: grad2:x wrong 0.297 5.95e+04x (off=360 sum=2490.97/459.32/2.67)
    instance_norm/edge[float32,forward_mode:jvp] @0b665bf2: grad2:x wrong 0.297 5.95e+04x (off=360 sum=2490.97/459.32/2.67), jvp2 wrong 0.379 3.04e+04x (off=356 sum=1936.8/-6.51/20.99)
    instance_norm/edge[float32,structure:many-zeros] @c607d1ff: grad2:x wrong 0.743 9.51e+04x (off=360 sum=2536.72/-338.54/4.64)
    instance_norm/edge[float32,structure:one-zero] @0544b832: grad2:x wrong 0.297 5.95e+04x (off=360 sum=2497.95/465.94/2.58)
    instance_norm/edge[float64,derivatives:second] @cd737ed5: grad2:x wrong 0.297 3.15e+13x (off=360 sum=9718.17/2255.42/0.02)
    instance_norm/edge[float64,structure:many-zeros] @8a850046: grad2:x wrong 0.743 4.71e+13x (off=360 sum=9751.31/-1595.3/0.02)
    instance_norm/edge[float64,structure:one-zero] @fc48a458: grad2:x wrong 0.297 3.15e+13x (off=360 sum=9724.69/2261.7/0.02)
