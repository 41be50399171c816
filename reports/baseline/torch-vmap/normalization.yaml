# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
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
    eager grad:beta grad:gamma grad:x running_mean running_var y: 3a5a586c
  batch_norm/tensorflow-118701:
    eager grad:beta grad:gamma grad:x running_mean running_var y: d5510aef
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
