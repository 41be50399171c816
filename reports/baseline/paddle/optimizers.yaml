# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: the-float64-step-holds-the-momentum
  reason: The float64 step holds the momentum in float32, which leaves eight digits.
  version: 3.3.1
  cases:
    sgd_step/momentum[float64,fused=false] @f1379540: y wrong 2.33e-08 9.15e+06x (off=33 sum=454.69/-15.38/0.02), momentum_buffer wrong 4.65e-08 9.8e+06x (off=33 sum=469.69/16.14/0.02)
- id: the-float64-step-holds-weight_decay-in
  reason: The float64 step holds weight_decay in float32.
  version: 3.3.1
  cases:
    adamw_step/first[float64] @0939e665: y imprecise 2.85e-11 1.95e+04x (off=33 sum=231.96/-24.74/0.08)
    adamw_step/later[float64,fused=false] @480c0b87: y imprecise 1.86e-11 2.14e+04x (off=33 sum=216.51/-36.23/0.49)
capabilities:
  adam_step:
    lacks: 5ea22b a4cc31
    output: betas eps exp_avg exp_avg_sq float32 float64 layout=transposed lr rank=2 step weight_decay
  adamw_step:
    lacks: 2bacf0 40afe4
    output: betas eps exp_avg exp_avg_sq float32 float64 layout=transposed lr rank=2 step weight_decay
  sgd_step:
    lacks: 332217 51c255 98da0f
    output: bfloat16 float32 float64 layout=transposed lr momentum momentum_buffer nesterov=True rank=2 weight_decay
passed:
  adam_step/first:
    exp_avg exp_avg_sq y: 0939e665 d098d783
  adam_step/later:
    exp_avg exp_avg_sq y: 480c0b87 590db5b8
  adam_step/no-gradient:
    exp_avg exp_avg_sq y: d251f8ce
  adam_step/settings:
    exp_avg exp_avg_sq y: 15a98259 8087f8ee b172c51b e0e387ee ea97b39f edf425ad
  adamw_step/first:
    exp_avg exp_avg_sq: 0939e665
    exp_avg exp_avg_sq y: d098d783
  adamw_step/later:
    exp_avg exp_avg_sq: 480c0b87
    exp_avg exp_avg_sq y: 590db5b8
  adamw_step/no-gradient:
    exp_avg exp_avg_sq y: d251f8ce
  adamw_step/settings:
    exp_avg exp_avg_sq y: 15a98259 8087f8ee b172c51b e0e387ee ea97b39f edf425ad
  sgd_step/momentum:
    momentum_buffer y: 9686dc2f
  sgd_step/plain:
    momentum_buffer y: 0939e665 6c071b96 d098d783
  sgd_step/settings:
    momentum_buffer y: 038f2ead 170c8adc 9c007e5f a3d994bd d96e5c11
