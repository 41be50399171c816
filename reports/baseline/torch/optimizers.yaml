# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-fused-step-pairs-the-parameter
  reason: A fused step pairs the parameter's elements with the gradient's in memory order, so a transposed gradient moves the wrong elements.
  version: 2.13.0+cpu
  cases:
    adam_step/settings[transposed,fused=true] @1af6c854: y wrong 0.119 1.48e+05x (off=30 sum=235.37/-2.68/0.06), exp_avg wrong 0.285 2.74e+06x (off=30 sum=297.97/5.56/0.02), exp_avg_sq wrong 0.007 2.11e+04x (off=30 sum=138.99/13.11/1.8)
    adamw_step/settings[transposed,fused=true] @1af6c854: y wrong 0.136 2.97e+05x (off=30 sum=238.31/-8.17/0.09), exp_avg wrong 0.376 2.22e+06x (off=30 sum=304.5/8.77/0.03), exp_avg_sq wrong 0.00567 1.06e+04x (off=30 sum=161.51/-14.64/0.67)
    sgd_step/settings[transposed,fused=true] @a506d31a: y wrong 1.35 1.38e+06x (off=30 sum=333.28/15.56/0.02), momentum_buffer wrong 2.7 1.61e+06x (off=30 sum=345.11/-14.88/0.02)
- id: fused-sgd-in-float16-and-bfloat16
  reason: 'Fused SGD in float16 and bfloat16 updates only the elements after the last full vector: a bfloat16 parameter of 16 elements does not move at all, and the momentum may hold garbage.'
  version: 2.13.0+cpu
  depends_on: chance
  cases:
    sgd_step/momentum[bfloat16,fused=true] @785659f2: y wrong 1.49 20.9x (off=31 sum=52.78/19.39/7.8), momentum_buffer wrong 2.57 127x (off=30 sum=56.35/-15.38/8.59)
    sgd_step/momentum[float16,fused=true] @c97e0898: y wrong 1.5 158x (off=32 sum=114.04/39.94/1.37), momentum_buffer wrong 1.76 401x (off=32 sum=119.38/-9.39/1.13)
- id: in-float16-eps-rounds-to-0
  reason: In float16, eps rounds to 0 and the average of small squared gradients underflows, so the step is imprecise, infinite or NaN.
  version: 2.13.0+cpu
  cases:
    adam_step/first[float16] @a5b03804: y imprecise 0.00708 2.8x (off=2 sum=0.19/0.43/1.73)
    adam_step/no-gradient[float16] @93fd8d8f: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    adamw_step/first[float16] @a5b03804: y wrong inf 0.5x 1 misplaced (inf=1 at=5231)
    adamw_step/no-gradient[float16] @93fd8d8f: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
capabilities:
  adam_step:
    output: betas bfloat16 eps exp_avg exp_avg_sq float16 float32 float64 fused=True layout=transposed lr maximize=True rank=2 step weight_decay
  adamw_step:
    output: betas bfloat16 eps exp_avg exp_avg_sq float16 float32 float64 fused=True layout=transposed lr maximize=True rank=2 step weight_decay
  sgd_step:
    output: bfloat16 dampening float16 float32 float64 fused=True layout=transposed lr maximize=True momentum momentum_buffer nesterov=True rank=2 weight_decay
passed:
  adam_step/first:
    exp_avg exp_avg_sq: a5b03804
    exp_avg exp_avg_sq y: 0939e665 6c071b96 d098d783
  adam_step/later:
    exp_avg exp_avg_sq y: 0a99eb2f 0e3c7c15 1f2815de 219956ed 480c0b87 590db5b8 6583437c bd0a8603
  adam_step/no-gradient:
    exp_avg exp_avg_sq: 93fd8d8f
    exp_avg exp_avg_sq y: d251f8ce
  adam_step/settings:
    exp_avg exp_avg_sq y: |
      069f4abb 15a98259 181465e7 55a4d62c 8087f8ee 89933155 ac4c8a6c b172c51b c2d9a9be e0e387ee e5c43d6c ea97b39f edf425ad
  adamw_step/first:
    exp_avg exp_avg_sq: a5b03804
    exp_avg exp_avg_sq y: 0939e665 6c071b96 d098d783
  adamw_step/later:
    exp_avg exp_avg_sq y: 0a99eb2f 0e3c7c15 1f2815de 219956ed 480c0b87 590db5b8 6583437c bd0a8603
  adamw_step/no-gradient:
    exp_avg exp_avg_sq: 93fd8d8f
    exp_avg exp_avg_sq y: d251f8ce
  adamw_step/settings:
    exp_avg exp_avg_sq y: |
      069f4abb 15a98259 181465e7 55a4d62c 8087f8ee 89933155 ac4c8a6c b172c51b c2d9a9be e0e387ee e5c43d6c ea97b39f edf425ad
  sgd_step/momentum:
    momentum_buffer y: 46bc1497 52a6ed2d 838d91de 9686dc2f cd6f8bf2 f1379540
  sgd_step/plain:
    momentum_buffer y: 0939e665 6c071b96 a5b03804 d098d783
  sgd_step/settings:
    momentum_buffer y: |
      038f2ead 09e9729e 170c8adc 41afb2cd 4927c116 55e674dd 5cc19e0c 73eeae62 98771de5 9c007e5f a3d994bd cec62f89 d96e5c11
