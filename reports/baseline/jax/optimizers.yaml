# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
capabilities:
  adam_step:
    output: betas bfloat16 eps exp_avg exp_avg_sq float32 float64 lr rank=2 step weight_decay
  adamw_step:
    output: betas bfloat16 eps exp_avg exp_avg_sq float32 float64 lr rank=2 step weight_decay
  sgd_step:
    output: bfloat16 float16 float32 float64 lr momentum momentum_buffer nesterov=True rank=2 weight_decay
passed:
  adam_step/first:
    exp_avg exp_avg_sq y: 0939e665 6c071b96 d098d783
  adam_step/later:
    exp_avg exp_avg_sq y: 0e3c7c15 480c0b87 590db5b8
  adam_step/no-gradient:
    exp_avg exp_avg_sq y: d251f8ce
  adam_step/settings:
    exp_avg exp_avg_sq y: 15a98259 8087f8ee b172c51b e0e387ee ea97b39f
  adamw_step/first:
    exp_avg exp_avg_sq y: 0939e665 6c071b96 d098d783
  adamw_step/later:
    exp_avg exp_avg_sq y: 0e3c7c15 480c0b87 590db5b8
  adamw_step/no-gradient:
    exp_avg exp_avg_sq y: d251f8ce
  adamw_step/settings:
    exp_avg exp_avg_sq y: 15a98259 8087f8ee b172c51b e0e387ee ea97b39f
  sgd_step/momentum:
    momentum_buffer y: 52a6ed2d 838d91de 9686dc2f f1379540
  sgd_step/plain:
    momentum_buffer y: 0939e665 6c071b96 a5b03804 d098d783
  sgd_step/settings:
    momentum_buffer y: 170c8adc 9c007e5f a3d994bd d96e5c11
