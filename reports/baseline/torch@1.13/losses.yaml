# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-float16-mean-holds-its-sum
  reason: A float16 mean holds its sum and its count in float16, so it is 0 over more than 65,504 elements, and infinite for large values.
  version: 1.13.1+cu117
  cases:
    huber_loss/mean[float16,long:70000] @66c99e65: y wrong 0.0752 95.1x (off=1 sum=4.32/-3.53/0.04)
    l1_loss/mean[float16,long:70000] @66c99e65: y wrong 0.317 180x (off=1 sum=5.03/-4.11/0.03)
    mse_loss/mean[float16,long:70000] @66c99e65: y wrong 0.15 138x (off=1 sum=4.73/-3.87/0.03)
