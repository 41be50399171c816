# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: integers-pass-through-float32-so-those
  reason: Integers pass through float32, so those beyond 2^24 lose digits and the largest wrap.
  version: 1.5.0
  cases:
    abs/whole-numbers[int32] @aacca034: y wrong 4.29e+09 (off=10 sum=274.96/-193.7/0.02)
    abs/whole-numbers[int64] @525d306d: y wrong 3 (off=18 sum=107.36/-114.34/0.02)
    ceil/whole-numbers[int32] @aacca034: y wrong 4.29e+09 (off=10 sum=274.96/-193.7/0.02)
    ceil/whole-numbers[int64] @525d306d: y wrong 3 (off=18 sum=107.36/-114.34/0.02)
    floor/whole-numbers[int32] @aacca034: y wrong 4.29e+09 (off=10 sum=274.96/-193.7/0.02)
    floor/whole-numbers[int64] @525d306d: y wrong 3 (off=18 sum=107.36/-114.34/0.02)
    round/whole-numbers[int32] @aacca034: y wrong 4.29e+09 (off=10 sum=274.96/-193.7/0.02)
    round/whole-numbers[int64] @525d306d: y wrong 3 (off=18 sum=107.36/-114.34/0.02)
- id: leakyrelu-which-serves-elu-selu-gelu
  reason: LeakyReLU, which serves elu, selu, gelu, leaky_relu and prelu, kills the process on an input without elements.
  version: 1.5.0
  cases:
    elu/edge[float32,degenerate:0] @7726df8e: call crash
    elu/edge[float32,degenerate:2x0x3] @8011b24c: call crash
    gelu/edge[float32,degenerate:0] @e5a81e84: call crash
    gelu/edge[float32,degenerate:2x0x3] @fe0b867d: call crash
    leaky_relu/edge[float32,degenerate:0] @38575fde: call crash
    leaky_relu/edge[float32,degenerate:2x0x3] @2b62cedc: call crash
    prelu/edge[float32,degenerate:2-to-0] @cec730e6: call crash
    prelu/edge[float32,degenerate:3-to-0] @4eacb0f2: call crash
    prelu/edge[float32,degenerate:4-to-0] @70bde1be: call crash
    prelu/edge[float32,degenerate:5-to-0] @17fd1c7e: call crash
    selu/edge[float32,degenerate:0] @e5a81e84: call crash
    selu/edge[float32,degenerate:2x0x3] @fe0b867d: call crash
- id: the-bounds-are-floats-that-are
  reason: The bounds are floats that are cast to the integer type, so an infinite or large one clips to another number.
  version: 1.5.0
  cases:
    clip/one-whole-bound[max] @8061dbc9: y wrong 1 (off=18 sum=300.48/-279.57/0.02)
    clip/one-whole-bound[min] @66f4be14: y wrong 9.23e+18 (off=33 sum=1981.12/-2011.28/0.02)
- id: the-gradient-is-computed-from-the
  reason: The gradient is computed from the output as y + alpha, which cancels to 0 in the negative tail.
  version: 1.9.1
  cases:
    elu/edge[float32,attributes:alpha=max] @f6fdee42: grad:x wrong inf 0.5x 12 misplaced (nan=12 at=4d33)
    elu/edge[float32,structure:minus-whole] @0501bf34: grad:x negligible 3.75e-08 2.16x (off=6)
    elu/edge[float32,tails:grid-9..-1] @56763404: grad:x negligible 4.71e-08 16x (off=77)
    elu/edge[float32,tails:x=-10] @edde0667: grad:x imprecise 2.81e-08 32.6x (off=33)
    elu/edge[float32,tails:x=-17] @ccaaeb36: grad:x imprecise 3.92e-08 3.56e+04x (off=33)
    elu/edge[float32,tails:x=-45] @39229b81: grad:x imprecise 4.27e-20 2.09e+04x (off=33)
- id: the-gradient-takes-its-branch-from
  reason: The gradient takes its branch from the output's sign, so with a negative alpha or slope it is 1 for negative x.
  version: 1.5.0
  cases:
    elu/edge[float32,attributes:alpha=-1] @75054f87: grad:x wrong 2.62 3.36e+06x (off=12 sum=156.54/-8.77/0.02)
    leaky_relu/edge[float32,attributes:negative_slope=-1] @061639c2: grad:x wrong 2.73 9.72e+05x (off=17 sum=204.44/-24.42/0.02)
- id: the-second-derivative-of-log-is
  reason: The second derivative of log is multiplied by the upstream gradient twice.
  version: 1.5.0
  cases:
    log/edge[float32,derivatives:second] @fb78bc73: grad2:x wrong 0.224 9.43e+05x (off=33 sum=284.83/28.43/0.04)
    log/edge[float32,forward_mode:jvp] @296df4f4: grad2:x wrong 0.224 9.43e+05x (off=33 sum=284.83/28.43/0.04)
    log/edge[float32,structure:halves] @1e637eb9: grad2:x wrong 13.9 7.13e+05x (off=17 sum=185.46/32.82/0.02)
    log/edge[float32,structure:one] @de3dbf81: grad2:x wrong 4.69 9.13e+05x (off=33 sum=376.9/45.36/0.02)
    log/edge[float32,structure:whole] @d8835198: grad2:x wrong 0.475 8.15e+05x (off=33 sum=309.35/37.07/0.03)
    log/edge[float32,tails:grid-1..1] @91bec68a: grad2:x wrong 2.2e+04 8.34e+05x (off=128 sum=1438.65/-163.97/0.03)
    log/edge[float32,tails:grid1..9] @d4bae891: grad2:x wrong 2.17 9.41e+05x (off=257 sum=2303.49/-13.39/0.36)
    log/edge[float32,tails:grid9..1e4] @9f03cd7f: grad2:x wrong 0.0271 8.32e+05x (off=257 sum=552.65/54.39/46.81)
    log/edge[float32,tails:x=1000] @1a20ac65: grad2:x imprecise 4.69e-06 7.86e+05x (off=33 sum=0.17/-0.23/13.83)
    log/edge[float32,tails:x=10] @1aee076f: grad2:x wrong 0.0447 1.06e+06x (off=33 sum=245.53/27.41/0.06)
    log/edge[float32,tails:x=17] @c5b9400f: grad2:x wrong 0.0158 8.83e+05x (off=33 sum=210.61/24.24/0.14)
    log/edge[float32,tails:x=45] @0cf16953: grad2:x wrong 0.00229 1.19e+06x (off=33 sum=146.23/18.4/0.88)
    log/edge[float32,tails:x=88] @78431ef8: grad2:x wrong 0.000602 9.86e+05x (off=33 sum=101.76/14.38/3.31)
    log/edge[float32,tails:x~0.0001] @e6fccd9e: grad2:x wrong 2.59e+08 8.12e+05x (off=17 sum=193.74/35.63/0.02)
    log/edge[float32,tails:x~1e-20] @11bac580: grad2:x wrong inf 0.5x 9 misplaced (inf=9 at=2bf1)
    log/edge[float64,derivatives:second] @064a75e0: grad2:x wrong 0.224 4.7e+14x (off=33 sum=952.53/88.68/0.02)
    log/edge[float64,structure:halves] @9abd6ae7: grad2:x wrong 13.9 3.95e+14x (off=17 sum=529.4/89.03/0.02)
    log/edge[float64,structure:one] @b182a319: grad2:x wrong 4.69 5.52e+14x (off=33 sum=1045.14/105.9/0.02)
    log/edge[float64,structure:whole] @a588bf78: grad2:x wrong 0.475 4.18e+14x (off=33 sum=977.05/97.33/0.02)
    log/edge[float64,tails:grid-1..1] @87a7cc9a: grad2:x wrong 2.2e+04 4.22e+14x (off=128 sum=4020.22/-497.41/0.02)
    log/edge[float64,tails:grid1..9] @1ad661a5: grad2:x wrong 2.17 5.22e+14x (off=257 sum=7473.25/-227.18/0.02)
    log/edge[float64,tails:grid9..1e4] @1aadf309: grad2:x wrong 0.0271 4.49e+14x (off=257 sum=5302.51/-41.6/0.02)
    log/edge[float64,tails:x=1000] @a9160673: grad2:x wrong 4.69e-06 4.8e+14x (off=33 sum=608.08/60.07/0.02)
    log/edge[float64,tails:x=10] @feed4dc1: grad2:x wrong 0.0447 4.91e+14x (off=33 sum=913.24/87.67/0.02)
    log/edge[float64,tails:x=17] @b052859d: grad2:x wrong 0.0158 5.58e+14x (off=33 sum=878.31/84.49/0.02)
    log/edge[float64,tails:x=45] @875fcceb: grad2:x wrong 0.00229 5.81e+14x (off=33 sum=813.93/78.66/0.02)
    log/edge[float64,tails:x=709] @af7846dc: grad2:x wrong 9.33e-06 5.66e+14x (off=33 sum=630.93/62.13/0.02)
    log/edge[float64,tails:x~0.0001] @1d545b7e: grad2:x wrong 2.59e+08 3.69e+14x (off=17 sum=536.38/91.85/0.02)
    log/edge[float64,tails:x~1e-20] @4d6a14a9: grad2:x wrong 2.59e+40 3.92e+14x (off=17 sum=538.71/91.95/0.02)
- id: with-sparse-input-gelu-s-gradient
  reason: 'With sparse input gelu''s gradient is wrong: 0.50 for -0.083 at x = -1, and it differs from run to run. Dense input is right.'
  version: 1.5.0
  depends_on: chance
  cases:
    gelu/edge[float32,sparse:x=csr] @dd7b0460: grad:x wrong 0.91 1.69e+06x (off=11 sum=125.81/32.63/0.02), grad:x wrong 0.91 9.87e+05x (off=11 sum=124.79/33.47/0.02)
    gelu/edge[float32,sparse:x=row_sparse] @15f9f0a2: grad:x wrong 1.82 1.72e+06x (off=10 sum=106.41/115.89/0.02)
