# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: the-compiled-kernel-forms-the-variance
  reason: The compiled kernel forms the variance in float32, where it underflows, so a tiny standard deviation and its gradient are 0; the eager kernel is right.
  link: https://github.com/pytorch/pytorch/issues/197089
  version: 2.13.0+cpu
  cases:
    std/torch-197089 @e8177c90: y wrong 2.99e-30 5.3e+05x (off=1), grad:x wrong 0.479 4.71e+05x (off=4 sum=45.65/3.54/0.02)
capabilities:
  argmax:
    output: axis float32 rank=2
  argmin:
    output: axis float32 rank=2
  cumprod:
    grad output: axis by=x float32 rank=2
  cumsum:
    grad output: axis by=x float32 rank=2
  log_softmax:
    grad output: by=x float32 rank=2
  logsumexp:
    grad output: axis by=x float32 rank=2
  max:
    grad output: axis by=x float32 rank=2
  mean:
    grad output: axis by=x float32 rank=2
  min:
    grad output: axis by=x float32 rank=2
  norm:
    grad output: axis by=x float32 rank=2
  prod:
    grad output: axis by=x float32 rank=2
  softmax:
    grad output: by=x float32 rank=2
  std:
    grad output: axis by=x correction float32 rank=1 rank=2
  sum:
    grad output: axis by=x float32 rank=2
  var:
    grad output: axis by=x float32 rank=2
passed:
  argmax/ordinary:
    eager y: 38fe831a
  argmin/ordinary:
    eager y: 38fe831a
  cumprod/ordinary:
    eager grad:x y: f8bb0565
  cumsum/ordinary:
    eager grad:x y: f8bb0565
  log_softmax/ordinary:
    eager grad:x y: cda2e1c3
  logsumexp/ordinary:
    eager grad:x y: f8bb0565
  max/ordinary:
    eager grad:x y: f8bb0565
  mean/ordinary:
    eager grad:x y: f8bb0565
  min/ordinary:
    eager grad:x y: f8bb0565
  norm/ordinary:
    eager grad:x y: f8bb0565
  prod/ordinary:
    eager grad:x y: f8bb0565
  softmax/ordinary:
    eager grad:x y: cda2e1c3
  std/ordinary:
    eager grad:x y: f8bb0565
  sum/ordinary:
    eager grad:x y: f8bb0565
  var/ordinary:
    eager grad:x y: f8bb0565
