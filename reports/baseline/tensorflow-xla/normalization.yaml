# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: under-xla-the-variance-cancels-where
  reason: Under XLA the variance cancels where the mean is large. For 10000 to 10003 it comes out as 0, and y is -47 instead of -1.34; eager execution is right.
  link: https://github.com/tensorflow/tensorflow/issues/118701
  version: 2.22.1
  cases:
    batch_norm/tensorflow-118701 @d5510aef: y wrong 46.1 2.84e+03x (off=4 sum=27.23/-1.78/0.03), grad:gamma wrong 108 2.59e+03x (off=1 sum=8.01/-6.55/0.02), grad:x wrong 4.15e+04 3.35e+06x (off=4 sum=56.49/-5.52/0.02), running_var wrong 0.167 105x (off=1 sum=4.43/-3.62/0.04)
capabilities:
  batch_norm:
    grad output: beta by=beta by=gamma by=x eps float32 gamma layout=channels_last rank=4
  group_norm:
    grad output: beta by=beta by=gamma by=x float32 gamma num_groups rank=4
  instance_norm:
    grad output: beta by=beta by=gamma by=x float32 gamma rank=4
  l2_normalize:
    grad output: by=x float32 rank=2
  layer_norm:
    grad output: by=x float32 rank=2
  rms_norm:
    grad output: by=gamma by=x float32 gamma rank=2
passed:
  batch_norm/compiled:
    eager grad:beta grad:gamma grad:x running_mean running_var saved y: 3a5a586c
  batch_norm/tensorflow-118701:
    grad:beta running_mean saved: d5510aef
  group_norm/compiled:
    eager grad:beta grad:gamma grad:x y: '92465151'
  instance_norm/compiled:
    eager grad:beta grad:gamma grad:x y: 78310f23
  l2_normalize/compiled:
    eager grad:x y: cda2e1c3
  layer_norm/compiled:
    eager grad:x y: cda2e1c3
  rms_norm/compiled:
    eager grad:gamma grad:x y: a4ef95ce
