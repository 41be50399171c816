# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: the-gradient-is-taken-as-y
  reason: The gradient is taken as y + alpha, which cancels in the negative tail.
  version: 1.0.0
  cases:
    elu/edge[float32,structure:minus-whole] @0501bf34: grad:x negligible 3.75e-08 2.16x (off=6)
    elu/edge[float32,tails:grid-9..-1] @56763404: grad:x negligible 4.71e-08 16x (off=77)
    elu/edge[float32,tails:x=-10] @edde0667: grad:x imprecise 2.81e-08 32.6x (off=33)
    elu/edge[float32,tails:x=-17] @ccaaeb36: grad:x imprecise 3.92e-08 3.56e+04x (off=33)
    elu/edge[float32,tails:x=-45] @39229b81: grad:x imprecise 4.27e-20 2.09e+04x (off=33)
- id: the-negative-branch-is-exp-x
  reason: The negative branch is exp(x) - 1, which loses its digits near zero.
  version: 1.0.0
  cases:
    elu/edge[float32,magnitudes:x=tiny] @885ce366: y wrong 1.08e-25 4.18e+05x (off=11)
    elu/edge[float32,tails:grid-1..1] @91bec68a: y negligible 4.38e-08 11.5x (off=1)
    elu/edge[float32,tails:x~0.0001] @e6fccd9e: y imprecise 2.44e-08 86.2x (off=16)
    elu/edge[float32,tails:x~1e-20] @11bac580: y wrong 3e-20 5.06e+05x (off=16)
- id: with-an-alpha-of-zero-or
  reason: With an alpha of zero or less the gradient for a negative input is wrong, as if its branch were chosen by the sign of the output.
  version: 1.0.0
  cases:
    elu/edge[float32,attributes:alpha=-1] @75054f87: grad:x wrong 2.62 3.36e+06x (off=12 sum=156.54/-8.77/0.02)
    elu/edge[float32,attributes:alpha=0] @0031daa2: grad:x wrong 1.43 7.63e+36x (off=12 sum=151.69/-9.04/0.02)
    elu/nan-with-alpha[float32,alpha=0] @8f753a19: grad:x wrong 1.1 5.86e+36x (off=1 sum=14.06/-11.49/0.02)
marginal:
  elu/edge[float32,layouts:upstream=expanded] @5ead85b3: y pass 4.3e-08 0.828x
  elu/edge[float32,layouts:upstream=strided] @a0ef74c1: y pass 4.3e-08 0.828x
  elu/edge[float32,lengths:128] @cfaa048d: y pass 4.3e-08 0.828x
  elu/edge[float32,lengths:257] @28e4939b: y pass 4.3e-08 0.828x
  elu/nan-in-tensor[float32,4d,x.layout=contiguous] @56f6e918: y pass 3.88e-08 0.649x
capabilities:
  elu:
    grad: alpha by=x empty float32 forward_mode=true layout=channels_last rank=0 rank=1 rank=2 rank=3 rank=4
    lacks: 23de63 6aa06f
    output: alpha by=x empty float32 forward_mode=true layout=channels_last layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
  relu:
    grad: by=x empty float32 forward_mode=true layout=channels_last rank=0 rank=1 rank=2 rank=3 rank=4
    lacks: 23de63 6aa06f
    output: by=x empty float32 forward_mode=true layout=channels_last layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4
passed:
  elu/attribute:
    grad:x y: f43ee88b
  elu/edge:
    grad:x: 11bac580 885ce366 91bec68a e6fccd9e
    grad:x y: |
      032d1735 0cf16953 1a20ac65 1aee076f 1e637eb9 1ff4148f 28e4939b 2bb0d7c2 4a533027 52c572eb 5e2560cf 60e831d7 7146294e 71e1de37 73e7f685 7726df8e 78431ef8
      7d968e96 8011b24c 99fe0c0c 9f03cd7f 9fcaa2e1 a1f8a17a a47098d6 ac988347 b033c247 b0411059 bce1b7ee c5b9400f cfaa048d d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 e3fa80c1 e9bd7499 f6fdee42 f808d51e
    y: |
      0031daa2 0501bf34 39229b81 56763404 5ead85b3 75054f87 a0ef74c1 ccaaeb36 edde0667
  elu/inexact-attribute:
    grad:x y: 1261222f
  elu/nan-everywhere:
    grad:x y: 83a33b71 a47098d6 d530df58
  elu/nan-in-tensor:
    grad:x y: 27d11ce1 56f6e918 599024f1
  elu/nan-position:
    grad:x y: 3b38117e 7543aa96 9759bccc
  elu/nan-with-alpha:
    grad:x y: 229768bd 46471e0f
    y: 8f753a19
  elu/ordinary:
    grad:x y: 0d449bf6
  elu/torch-195075:
    grad:x y: a47098d6
  relu/edge:
    grad:x y: |
      032d1735 0501bf34 0cf16953 11bac580
      1a20ac65 1aee076f 1e637eb9 1ff4148f 28e4939b 2bb0d7c2 39229b81 4a533027 52c572eb 56763404 5e2560cf 60e831d7 7146294e 71e1de37 73e7f685 7726df8e 78431ef8
      7d968e96 8011b24c 885ce366 91bec68a 99fe0c0c 9f03cd7f 9fcaa2e1 a1f8a17a a47098d6 ac988347 b0411059 bce1b7ee c5b9400f ccaaeb36 cfaa048d d18417ba d48855c3 d4bae891 d761453c d8835198
      de3dbf81 e3fa80c1 e6fccd9e e9bd7499 edde0667 f808d51e
    y: 5ead85b3 a0ef74c1
  relu/mxnet-11115:
    grad:x y: 8dd4c9f3
  relu/nan-everywhere:
    grad:x y: 83a33b71 a47098d6 d530df58
  relu/nan-in-tensor:
    grad:x y: 27d11ce1 56f6e918 599024f1
  relu/nan-position:
    grad:x y: 3b38117e 7543aa96 9759bccc
  relu/ordinary:
    grad:x y: 0d449bf6
  relu/paddle-79351:
    grad:x y: 8dd4c9f3
