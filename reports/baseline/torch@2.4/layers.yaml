# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: constant-padding-that-crops-a-whole
  reason: Constant padding that crops a whole axis away while it pads another raises, instead of giving an empty result.
  version: 2.4.0+cu121
  cases:
    pad/constant[float32,geometry:crop-all] @0f99dc1f: call raised (error=fbc00f)
- id: float16-attention-gives-nan-where-its
  reason: float16 attention gives NaN where its products overflow float16 and then cancel.
  version: 2.4.0+cu121
  cases:
    attention/causal[float16,magnitudes:cancelling] @ac1b177f: y wrong inf 0.5x 128 misplaced (nan=128 at=1319)
    attention/edge[float16,magnitudes:cancelling] @b703fbac: y wrong inf 0.5x 128 misplaced (nan=128 at=1319)
