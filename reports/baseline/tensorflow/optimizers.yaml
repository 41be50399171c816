# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: in-float16-eps-rounds-to-0
  reason: In float16, eps rounds to 0 and the average of small squared gradients underflows, so the step is imprecise, infinite or NaN.
  version: 2.22.1
  cases:
    adam_step/first[float16] @a5b03804: y imprecise 0.0137 5.41x (off=33 sum=6.39/3.83/27.71)
    adam_step/no-gradient[float16] @93fd8d8f: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    adamw_step/first[float16] @a5b03804: y wrong inf 2.73x 1 misplaced (inf=1 off=32 at=5231 sum=5.51/-0.86/27.06)
    adamw_step/no-gradient[float16] @93fd8d8f: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: keras-rounds-beta_2-to-the-parameter
  reason: Keras rounds beta_2 to the parameter's dtype; in bfloat16 that makes it 1, so the step has a length of 0.
  version: 2.22.1
  cases:
    adam_step/first[bfloat16] @6c071b96: y wrong 0.5 31.9x (off=33 sum=87.87/29.23/2.43)
    adam_step/later[bfloat16,fused=false] @0e3c7c15: y wrong 0.113 24.1x (off=29 sum=34.74/4.05/14.26)
    adamw_step/first[bfloat16] @6c071b96: y wrong 0.5 31.9x (off=33 sum=86.38/-9.43/2.52)
    adamw_step/later[bfloat16,fused=false] @0e3c7c15: y wrong 0.113 23.8x (off=32 sum=34.9/-12.43/12.45)
- id: the-average-of-squares-is-updated
  reason: The average of squares is updated as v + (g * g - v) * (1 - beta_2), which cancels for a small beta_2 and a small gradient.
  version: 2.22.1
  cases:
    adam_step/settings[betas,fused=false] @8087f8ee: y imprecise 6.16e-06 2.19x (off=2 sum=0.06/0.09/1.93)
    adamw_step/settings[betas,fused=false] @8087f8ee: y imprecise 0.000621 27.9x (off=1 sum=1.74/3.53/1.09)
- id: the-correction-of-the-bias-takes
  reason: The correction of the bias takes betas rounded to float32 and the averages take the exact ones, so the step is up to 6.5e-6 off, in float64 too.
  version: 2.22.1
  cases:
    adam_step/first[float32] @d098d783: y imprecise 3.43e-06 6.51x (off=33 sum=0/0/33.02)
    adam_step/first[float64] @0939e665: y wrong 3.34e-06 4.21e+09x (off=33 sum=663.27/210.78/0.02)
    adam_step/later[float64,fused=false] @480c0b87: y wrong 7.46e-07 1.18e+08x (off=33 sum=555.65/37.63/0.02)
    adamw_step/first[float32] @d098d783: y imprecise 3.42e-06 6.78x (off=33 sum=0/0/33.02)
    adamw_step/first[float64] @0939e665: y wrong 3.34e-06 3.93e+09x (off=33 sum=663.27/-66.6/0.02)
    adamw_step/later[float64,fused=false] @480c0b87: y wrong 7.47e-07 1.16e+08x (off=33 sum=559.56/-185.45/0.02)
- id: the-float64-step-holds-the-momentum
  reason: The float64 step holds the momentum in float32, which leaves eight digits.
  version: 2.22.1
  cases:
    sgd_step/momentum[float64,fused=false] @f1379540: y wrong 4.65e-08 9.49e+06x (off=33 sum=473.31/16/0.02), momentum_buffer wrong 4.65e-08 9.68e+06x (off=33 sum=473.17/16.51/0.02)
marginal:
  adam_step/later[float16,fused=false] @6583437c: y pass 0.00118 0.851x
  adamw_step/later[float16,fused=false] @6583437c: y pass 0.00121 0.81x
capabilities:
  adam_step:
    output: betas bfloat16 eps exp_avg exp_avg_sq float16 float32 float64 lr rank=2 step
  adamw_step:
    output: betas bfloat16 eps exp_avg exp_avg_sq float16 float32 float64 lr rank=2 step weight_decay
  sgd_step:
    output: bfloat16 float16 float32 float64 lr momentum momentum_buffer nesterov=True rank=2
passed:
  adam_step/first:
    exp_avg exp_avg_sq: 0939e665 6c071b96 a5b03804 d098d783
  adam_step/later:
    exp_avg exp_avg_sq: 0e3c7c15 480c0b87
    exp_avg exp_avg_sq y: 590db5b8 6583437c
  adam_step/no-gradient:
    exp_avg exp_avg_sq: 93fd8d8f
    exp_avg exp_avg_sq y: d251f8ce
  adam_step/settings:
    exp_avg: 8087f8ee
    exp_avg exp_avg_sq y: 15a98259 b172c51b e0e387ee
  adamw_step/first:
    exp_avg exp_avg_sq: 0939e665 6c071b96 a5b03804 d098d783
  adamw_step/later:
    exp_avg exp_avg_sq: 0e3c7c15 480c0b87
    exp_avg exp_avg_sq y: 590db5b8 6583437c
  adamw_step/no-gradient:
    exp_avg exp_avg_sq: 93fd8d8f
    exp_avg exp_avg_sq y: d251f8ce
  adamw_step/settings:
    exp_avg: 8087f8ee
    exp_avg exp_avg_sq y: 15a98259 b172c51b e0e387ee ea97b39f
  sgd_step/momentum:
    momentum_buffer y: 52a6ed2d 838d91de 9686dc2f
  sgd_step/plain:
    momentum_buffer y: 0939e665 6c071b96 a5b03804 d098d783
  sgd_step/settings:
    momentum_buffer y: a3d994bd
