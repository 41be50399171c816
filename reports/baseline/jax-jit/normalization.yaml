# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
capabilities:
  layer_norm:
    grad output: by=x float32 rank=2
passed:
  layer_norm/compiled:
    grad:x y: cda2e1c3
