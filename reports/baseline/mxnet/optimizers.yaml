# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: in-float16-eps-rounds-to-0
  reason: In float16, eps rounds to 0 and the average of small squared gradients underflows, so the step is imprecise, infinite or NaN.
  version: 1.9.1
  cases:
    adam_step/first[float16] @a5b03804: y imprecise 0.0117 4.64x (off=33 sum=6.38/-2.65/27.74)
    adam_step/no-gradient[float16] @93fd8d8f: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: nag-s-new-momentum-takes-the
  reason: NAG's new momentum takes the weight decay from the parameter after the step, and not from the one before.
  version: 1.9.1
  cases:
    sgd_step/settings[nesterov-decay,fused=false] @170c8adc: momentum_buffer wrong 0.407 1.24e+05x (off=33 sum=334.02/-20.84/0.04)
- id: the-float64-step-holds-its-settings
  reason: The float64 step holds its settings in float32, which leaves five to eight digits.
  version: 1.9.1
  cases:
    adam_step/first[float64] @0939e665: y wrong 3.33e-06 4.21e+09x (off=33 sum=663.24/-210.77/0.02), exp_avg wrong 5.78e-08 7e+07x (off=33 sum=471.59/144.52/0.02), exp_avg_sq wrong 7.56e-08 2.31e+09x (off=33 sum=423.59/-411.88/0.02)
    adam_step/later[float64,fused=false] @480c0b87: y wrong 1.76e-08 5.62e+06x (off=33 sum=416.68/17.3/0.02), exp_avg wrong 6.41e-08 1.5e+08x (off=33 sum=483.83/-19.98/0.02), exp_avg_sq wrong 1.06e-07 6.3e+07x (off=33 sum=453.07/-2.4/0.02)
- id: the-float64-step-holds-the-momentum
  reason: The float64 step holds the momentum in float32, which leaves eight digits.
  version: 1.9.1
  cases:
    sgd_step/momentum[float64,fused=false] @f1379540: y wrong 4.65e-08 9.49e+06x (off=33 sum=473.31/16/0.02), momentum_buffer wrong 4.65e-08 9.68e+06x (off=33 sum=473.17/16.51/0.02)
- id: the-kernel-takes-1-beta2-from
  reason: The kernel takes 1 - beta2 from a beta2 rounded to float32, and the correction of the bias from the exact one, so the first step is 6.5e-6 too long.
  version: 1.9.1
  cases:
    adam_step/first[float32] @d098d783: y imprecise 3.4e-06 6.4x (off=33 sum=0/0/33.02)
capabilities:
  adam_step:
    lacks: b77dfa
    output: betas eps exp_avg exp_avg_sq float16 float32 float64 lr rank=2 step weight_decay
  sgd_step:
    lacks: b77dfa
    output: float16 float32 float64 lr momentum momentum_buffer nesterov=True rank=2 weight_decay
passed:
  adam_step/first:
    exp_avg exp_avg_sq: a5b03804 d098d783
  adam_step/later:
    exp_avg exp_avg_sq y: 590db5b8 6583437c
  adam_step/no-gradient:
    exp_avg exp_avg_sq: 93fd8d8f
    exp_avg exp_avg_sq y: d251f8ce
  adam_step/settings:
    exp_avg exp_avg_sq y: 15a98259 8087f8ee b172c51b e0e387ee ea97b39f
  sgd_step/momentum:
    momentum_buffer y: 52a6ed2d 9686dc2f
  sgd_step/plain:
    momentum_buffer y: 0939e665 a5b03804 d098d783
  sgd_step/settings:
    momentum_buffer y: 9c007e5f a3d994bd d96e5c11
    y: 170c8adc
