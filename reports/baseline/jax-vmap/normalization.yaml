# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: flax-takes-the-variance-as-e
  reason: Flax takes the variance as E[x^2] - E[x]^2 by default (use_fast_variance), which cancels where the mean is large. For values from 10000 to 10003 in float32, y is -407 instead of about -1.
  version: 0.10.2
  cases:
    batch_norm/tensorflow-118701 @d5510aef: y wrong 46.1 2.84e+03x (off=4 sum=27.23/-1.78/0.03), grad:gamma wrong 108 2.59e+03x (off=1 sum=8.01/-6.55/0.02), grad:x wrong 2.07e+04 1.67e+06x (off=4 sum=53.59/-5.29/0.02), running_var wrong 0.125 105x (off=1 sum=4.43/-3.62/0.04)
capabilities:
  batch_norm:
    grad output: beta by=beta by=gamma by=x eps float32 gamma layout=channels_last rank=4
  group_norm:
    grad output: beta by=beta by=gamma by=x float32 gamma num_groups rank=4
  instance_norm:
    grad output: beta by=beta by=gamma by=x float32 gamma rank=4
  layer_norm:
    grad output: by=x float32 rank=2
  rms_norm:
    grad output: by=gamma by=x float32 gamma rank=2
passed:
  batch_norm/compiled:
    eager grad:beta grad:gamma grad:x running_mean running_var y: 3a5a586c
  batch_norm/tensorflow-118701:
    grad:beta running_mean: d5510aef
  group_norm/compiled:
    eager grad:beta grad:gamma grad:x y: '92465151'
  instance_norm/compiled:
    eager grad:beta grad:gamma grad:x y: 78310f23
  layer_norm/compiled:
    eager grad:x y: cda2e1c3
  rms_norm/compiled:
    eager grad:gamma grad:x y: a4ef95ce
