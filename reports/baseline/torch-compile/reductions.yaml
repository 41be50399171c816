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
    y: 38fe831a
  argmin/ordinary:
    y: 38fe831a
  cumprod/ordinary:
    grad:x y: f8bb0565
  cumsum/ordinary:
    grad:x y: f8bb0565
  log_softmax/ordinary:
    grad:x y: cda2e1c3
  logsumexp/ordinary:
    grad:x y: f8bb0565
  max/ordinary:
    grad:x y: f8bb0565
  mean/ordinary:
    grad:x y: f8bb0565
  min/ordinary:
    grad:x y: f8bb0565
  norm/ordinary:
    grad:x y: f8bb0565
  prod/ordinary:
    grad:x y: f8bb0565
  softmax/ordinary:
    grad:x y: cda2e1c3
  std/ordinary:
    grad:x y: f8bb0565
  sum/ordinary:
    grad:x y: f8bb0565
  var/ordinary:
    grad:x y: f8bb0565
