# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: along-an-axis-float32-terms-are
  reason: Along an axis, float32 terms are added one by one in float32, so over 20 million terms the rounding is biased or the sum stalls at 2**24, and the result is off by 0.4% to 14%.
  version: 3.3.1
  cases:
    cumsum/edge[float32,long:20000000] @330fdc42: y wrong 2.1e+06 125x
    logsumexp/edge[float32,long:20000000] @330fdc42: y wrong 0.0639 10.5x
    mean/edge[float32,long:20000000] @330fdc42: y wrong 0.0889 19.6x
    norm/edge[float32,long:20000000] @330fdc42: y wrong 49.4 4.79x
    std/edge[float32,long:20000000] @330fdc42: y wrong 0.0221 99.2x
    sum/edge[float32,long:20000000] @330fdc42: y wrong 1.78e+06 19.6x
    var/edge[float32,long:20000000] @330fdc42: y wrong 0.0069 107x
- id: an-empty-axis-is-accepted-and
  reason: An empty axis is accepted, and the indices returned are uninitialised memory.
  version: 3.3.1
  depends_on: chance
  cases:
    argmax/all-axes[degenerate:33-to-0] @3246b269: y wrong
    argmax/edge[float32,degenerate:7-to-0] @478bcffd: y wrong
    argmin/all-axes[degenerate:33-to-0] @3246b269: y wrong
    argmin/edge[float32,degenerate:7-to-0] @478bcffd: y wrong
- id: beside-an-element-so-large-that
  reason: Beside an element so large that the logarithm of the upstream gradient, or of a count, vanishes when added to it, the gradient is lost.
  version: 3.3.1
  cases:
    logcumsumexp/masked-start @46c13ad1: grad:x wrong 1.05 9.5e+05x (off=2 sum=21.75/-18.83/0.02)
    logcumsumexp/values[magnitudes:x=huge] @fc7950cf: grad:x wrong 1.61 4.27e+05x (off=10 sum=117.55/-25.18/0.02)
    logcumsumexp/values[magnitudes:x=max] @756b1df3: grad:x wrong 1.81 3.77e+05x (off=8 sum=96.63/0.04/0.02)
- id: float32-terms-are-added-in-float32
  reason: Float32 terms are added in float32, one by one or in a few vector lanes. Equal terms round the same way at every step, so the sum or the norm of two million is off by up to 1.5%.
  version: 3.3.1
  cases:
    norm/edge[float32,millions:inner] @c606d08e: y wrong 1.31 9.85x (off=1 sum=1.78/-1.46/0.22)
    norm/edge[float32,millions:outer] @149ebdf2: y wrong 1.31 16.4x (off=2 sum=3.85/-4.62/0.27)
    sum/edge[float32,millions:inner] @c606d08e: y wrong 2.98e+03 7.9x (off=1 sum=1.54/-1.26/0.27)
    sum/edge[float32,millions:outer] @149ebdf2: y wrong 2.98e+03 13.2x (off=2 sum=3.44/-4.13/0.34)
- id: in-the-row-sums-of-a
  reason: In the row sums of a csr tensor, every row gets the upstream gradient of the last row.
  version: 3.3.1
  cases:
    sum/kept[axis=1,sparse:x=csr] @2d6f9027: grad:x wrong 2.57 9.62e+05x (off=9 sum=126.2/-123.87/0.02)
- id: logcumsumexp-skips-a-nan
  reason: logcumsumexp skips a NaN.
  version: 3.3.1
  cases:
    logcumsumexp/edge[special:x=all-nan] @063832ba: y wrong inf 0.5x 28 misplaced (odd=28 at=ae82 sum=2825.67/-2850.86/0.02)
    logcumsumexp/edge[special:x=nan-first] @1a0e7317: y wrong inf 0.5x 7 misplaced (odd=7 at=9e02 sum=183.69/-16.73/0.02)
    logcumsumexp/edge[special:x=nan-last] @0251e2e3: y wrong inf 0.5x 1 misplaced (odd=1 at=6a9d sum=10.9/14.87/0.02)
    logcumsumexp/edge[special:x=nan] @3df49c6f: y wrong inf 0.5x 3 misplaced (odd=3 at=8edf sum=35.23/49.43/0.02)
- id: logits-are-clamped-to-64-below
  reason: Logits are clamped to 64 below the row's maximum, so no log-probability is below about -64, not even that of -inf.
  link: https://github.com/PaddlePaddle/Paddle/issues/69859
  version: 3.3.1
  cases:
    log_softmax/edge[float32,magnitudes:x=huge] @f306ac62: y wrong 5.7e+25 6.91e+05x (off=24 sum=285.88/293.87/0.02)
    log_softmax/edge[float32,magnitudes:x=max] @a4654947: y wrong 1.13e+38 2.22e+05x (off=24 sum=262.29/264.97/0.02)
    log_softmax/edge[float32,special:x=-inf] @2d7c8c30: y wrong inf 0.5x 1 misplaced (odd=1 at=a870 sum=15.26/-24.49/0.02)
    log_softmax/edge[float32,tails:x~1000] @6473e17a: y wrong 3.03e+03 6.15e+05x (off=24 sum=283.54/291.47/0.02)
    log_softmax/edge[float32,tails:x~45] @3248640c: y wrong 75.1 2.87e+05x (off=7 sum=72.34/71.91/0.02)
    log_softmax/edge[float64,magnitudes:x=huge] @83a1e883: y wrong 4.15e+160 3.71e+14x (off=24 sum=754.34/775.62/0.02)
    log_softmax/edge[float64,magnitudes:x=max] @cf8fd12f: y wrong 5.98e+307 1.19e+14x (off=24 sum=755.73/763.55/0.02)
    log_softmax/edge[float64,special:x=-inf] @436e67aa: y wrong inf 0.5x 1 misplaced (odd=1 at=a870 sum=33.68/-54.05/0.02)
    log_softmax/edge[float64,tails:x~1000] @6437f44c: y wrong 3.03e+03 3.3e+14x (off=24 sum=751.6/772.78/0.02)
    log_softmax/edge[float64,tails:x~45] @df77e843: y wrong 75.1 1.24e+14x (off=7 sum=200.72/199.28/0.02)
    log_softmax/inner-axis[float32,special:x=-inf] @8ea28bfc: y wrong inf 0.5x 1 misplaced (odd=1 at=1d84 sum=16.76/-9.02/0.02)
    log_softmax/inner-axis[float32,tails:x~1000] @5d9dac54: y wrong 2.99e+03 7.29e+05x (off=36 sum=437.63/441.26/0.02)
    log_softmax/inner-axis[float32,tails:x~45] @c2b11e97: y wrong 73.6 3.28e+05x (off=13 sum=144.37/164.16/0.02)
    log_softmax/inner-axis[float64,special:x=-inf] @89c8c4d3: y wrong inf 0.5x 1 misplaced (odd=1 at=1d84 sum=37/-19.91/0.02)
    log_softmax/inner-axis[float64,tails:x~1000] @0124fe8c: y wrong 2.99e+03 3.42e+14x (off=36 sum=1167.23/1175.87/0.02)
    log_softmax/inner-axis[float64,tails:x~45] @39679295: y wrong 73.6 1.9e+14x (off=13 sum=406.4/462.57/0.02)
    log_softmax/paddle-69859 @3f0d2395: y wrong inf 1.76e+05x 1 misplaced (odd=1 off=1 at=d193 sum=27.66/-13.64/0.02)
- id: logits-are-clamped-to-64-below-2
  reason: Logits are clamped to 64 below the row's maximum, so no probability is below about 1e-28, not even that of -inf.
  link: https://github.com/PaddlePaddle/Paddle/issues/69859
  version: 3.3.1
  cases:
    softmax/edge[float32,magnitudes:x=huge] @f306ac62: y negligible 1.6e-28 8.53e+08x (off=24), grad:x imprecise 3.84e-28 2.04e+09x (off=24)
    softmax/edge[float32,magnitudes:x=max] @a4654947: y negligible 1.6e-28 8.53e+08x (off=24), grad:x imprecise 4.07e-28 2.16e+09x (off=24)
    softmax/edge[float32,special:x=-inf] @2d7c8c30: y negligible 2.07e-08 3.87e+08x (off=1)
    softmax/edge[float32,tails:x~1000] @6473e17a: y wrong 1.6e-28 8.53e+08x (off=24), grad:x wrong 3.84e-28 2.04e+09x (off=24)
    softmax/edge[float32,tails:x~45] @3248640c: y wrong 3.44e-10 8.53e+08x (off=14), grad:x wrong 6.32e-10 1.86e+09x (off=14)
    softmax/edge[float64,magnitudes:x=huge] @83a1e883: y negligible 1.6e-28 4.5e+278x (off=24), grad:x imprecise 3.84e-28 1.08e+279x (off=24)
    softmax/edge[float64,magnitudes:x=max] @cf8fd12f: y negligible 1.6e-28 4.5e+278x (off=24), grad:x imprecise 4.07e-28 1.14e+279x (off=24)
    softmax/edge[float64,special:x=-inf] @436e67aa: y negligible 1.11e-16 2.04e+278x (off=1)
    softmax/edge[float64,tails:x~1000] @6437f44c: y wrong 1.6e-28 4.5e+278x (off=24), grad:x wrong 3.84e-28 1.08e+279x (off=24)
    softmax/edge[float64,tails:x~45] @df77e843: y wrong 1.6e-28 2.62e+93x (off=14), grad:x wrong 2.46e-16 2.62e+93x (off=14)
    softmax/inner-axis[float32,special:x=-inf] @8ea28bfc: y negligible 4.81e-08 3.04e+08x (off=1)
    softmax/inner-axis[float32,tails:x~1000] @5d9dac54: y wrong 1.6e-28 8.53e+08x (off=36), grad:x wrong 4.49e-28 2.39e+09x (off=36)
    softmax/inner-axis[float32,tails:x~45] @c2b11e97: y negligible 6.78e-08 8.53e+08x (off=14), grad:x imprecise 1.58e-07 2.17e+09x (off=14)
    softmax/inner-axis[float64,special:x=-inf] @89c8c4d3: y negligible 1.11e-16 1.61e+278x (off=1)
    softmax/inner-axis[float64,tails:x~1000] @0124fe8c: y wrong 1.6e-28 4.5e+278x (off=36), grad:x wrong 4.49e-28 1.26e+279x (off=36)
    softmax/inner-axis[float64,tails:x~45] @39679295: y wrong 1.6e-28 6.98e+52x (off=14), grad:x wrong 2.27e-16 7.08e+52x (off=14)
- id: logsumexp-refuses-an-input-above-rank
  reason: logsumexp refuses an input above rank 4.
  version: 3.3.1
  cases:
    logsumexp/edge[float32,ranks:5-leading] @cd0ab9ba: call raised (error=7fb44e)
    logsumexp/edge[float32,ranks:5-trailing] @a23eb9fa: call raised (error=7fb44e)
- id: near-the-dtype-s-maximum-the-2
  reason: Near the dtype's maximum the mean overflows, and a finite gradient comes out as NaN.
  version: 3.3.1
  cases:
    var/all-axes[magnitudes:x=max] @cb664e80: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    var/edge[float32,magnitudes:x=max] @756b1df3: grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    var/edge[float64,magnitudes:x=max] @f9c59d48: grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
- id: the-gradient-is-exp-x-result
  reason: 'The gradient is exp(x - result), which inherits the rounding of a large result: that of equal large elements does not sum to one.'
  version: 3.3.1
  cases:
    logsumexp/edge[float32,structure:large-constant] @9cb02be9: grad:x wrong 0.0104 1.62e+04x (off=28 sum=211.05/-96.35/0.04)
    logsumexp/edge[float64,structure:large-constant] @36fadd68: grad:x wrong 1.18 9.35e+14x (off=28 sum=904.55/428.72/0.02)
    logsumexp/edge[float64,tails:x~45] @abf597ec: grad:x imprecise 6e-15 1.01x (off=1 sum=0/0/2.02)
- id: the-gradient-is-the-product-divided
  reason: The gradient is the product divided by each factor, so it is 0 or infinite where the product alone underflows or overflows.
  version: 3.3.1
  cases:
    prod/partial-product-out-of-range @bbfad50e: grad:x wrong 2.83e-30 4.44e+05x (off=2)
- id: the-gradient-is-the-product-divided-2
  reason: The gradient is the product divided by each factor, so it is NaN at a factor of 0.
  version: 3.3.1
  cases:
    prod/all-axes[special:x=all-0] @d28dc550: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    prod/all-axes[special:x=all-minus-0] @d7458b3a: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    prod/edge[float32,special:x=all-0] @96490993: grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    prod/edge[float32,special:x=all-minus-0] @3a8746ed: grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    prod/edge[float32,structure:many-zeros] @ffd053ac: grad:x wrong inf 0.5x 7 misplaced (nan=7 at=f4c9)
    prod/edge[float32,structure:one-zero] @a397e4d4: grad:x wrong inf 0.5x 1 misplaced (nan=1 at=a8ee)
    prod/edge[float64,special:x=all-0] @329addd2: grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    prod/edge[float64,special:x=all-minus-0] @729e8a31: grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    prod/edge[float64,structure:many-zeros] @64e09ffc: grad:x wrong inf 0.5x 7 misplaced (nan=7 at=f4c9)
    prod/edge[float64,structure:one-zero] @77b643cc: grad:x wrong inf 0.5x 1 misplaced (nan=1 at=a8ee)
    prod/outer-axis[float32,special:x=all-0] @69e6708e: grad:x wrong inf 0.5x 231 misplaced (nan=231 at=c186)
    prod/outer-axis[float32,special:x=all-minus-0] @87265104: grad:x wrong inf 0.5x 231 misplaced (nan=231 at=c186)
- id: the-gradient-of-the-2-norm
  reason: The gradient of the 2-norm divides by the norm plus 1e-12, which shows in float64 and for small norms.
  version: 3.3.1
  cases:
    norm/edge[float64,derivatives:second] @ee7d19e6: grad:x imprecise 3.95e-13 118x (off=28 sum=76.93/-21.03/2.85)
    norm/edge[float64,special:x=-inf] @ea41318d: grad:x imprecise 2.95e-13 116x (off=21 sum=57.05/-15.28/2.31)
    norm/edge[float64,special:x=inf] @4d0740e1: grad:x imprecise 2.95e-13 116x (off=21 sum=57.05/-15.28/2.31)
    norm/edge[float64,special:x=nan-first] @946e7f5f: grad:x imprecise 3.95e-13 99.7x (off=21 sum=55.1/-9.34/2.57)
    norm/edge[float64,special:x=nan-last] @6c6d335d: grad:x imprecise 3.95e-13 116x (off=21 sum=62.45/-12.02/1.26)
    norm/edge[float64,special:x=nan] @2c50debb: grad:x imprecise 2.95e-13 116x (off=21 sum=57.05/-15.28/2.31)
    norm/edge[float64,structure:constant] @94f8c675: grad:x imprecise 1.22e-13 53.5x (off=28 sum=74.11/36.19/2.02)
    norm/edge[float64,structure:many-zeros] @64e09ffc: grad:x imprecise 8.62e-13 225x (off=14 sum=43.12/-16.39/1.54)
    norm/edge[float64,structure:one-zero] @77b643cc: grad:x imprecise 3.98e-13 119x (off=27 sum=75.2/-23.93/2.7)
    norm/edge[float64,structure:ties] @77d03276: grad:x imprecise 1.79e-13 64.7x (off=28 sum=70.52/32.92/2.41)
    norm/edge[float64,tails:x~0.0001] @7edc1b16: grad:x imprecise 3.95e-09 1.13e+06x (off=28 sum=334.11/-85.14/0.02)
    norm/edge[float64,tails:x~10] @79ed321b: grad:x imprecise 3.94e-14 11.2x (off=28 sum=18.04/-5.6/13.68)
    norm/edge[float64,tails:x~45] @abf597ec: grad:x imprecise 8.77e-15 2.68x (off=22 sum=0.12/-0.13/22.92)
    norm/edge[float64] @20281638: grad:x imprecise 3.95e-13 116x (off=28 sum=76.28/-20.3/2.87)
- id: the-infinity-norm-gives-the-whole
  reason: The infinity norm gives the whole gradient to each tied element, so the shares sum to more than one.
  version: 3.3.1
  cases:
    norm/order[ord=inf,structure:constant] @100267cd: grad:x wrong 1.08 2.75e+06x (off=28 sum=342.76/164.27/0.02)
    norm/order[ord=inf,structure:large-constant] @cb68f951: grad:x wrong 1.08 2.75e+06x (off=28 sum=342.76/164.27/0.02)
    norm/order[ord=inf,structure:ties] @64e300d2: grad:x wrong 1.08 2.67e+06x (off=21 sum=246/115.23/0.02)
- id: the-infinity-norm-skips-a-nan
  reason: The infinity norm skips a NaN, depending on its position.
  version: 3.3.1
  cases:
    norm/order[ord=inf,special:x=nan-first] @4d5050df: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=14.62/11.95/0.02)
    norm/order[ord=inf,special:x=nan] @0849123c: y wrong inf 0.5x 1 misplaced (odd=1 at=d193 sum=9.21/16.62/0.02)
- id: the-largest-element-is-subtracted-even
  reason: The largest element is subtracted even when it is infinite, so a row with +inf, or of -inf alone, gives NaN.
  version: 3.3.1
  cases:
    logsumexp/all-axes[special:x=all-inf] @99fe0c0c: y wrong inf 0.5x 1 misplaced (nan=1 at=dff7)
    logsumexp/all-axes[special:x=all-minus-inf] @7d968e96: y wrong inf 0.5x 1 misplaced (nan=1 at=dff7)
    logsumexp/all-axes[special:x=inf] @cd94df38: y wrong inf 0.5x 1 misplaced (nan=1 at=dff7)
    logsumexp/edge[float32,special:x=all-inf] @4d38c93c: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    logsumexp/edge[float32,special:x=all-minus-inf] @ff13c677: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    logsumexp/edge[float32,special:x=inf] @51060e07: y wrong inf 0.5x 1 misplaced (nan=1 at=d10d)
    logsumexp/edge[float64,special:x=all-inf] @e1ab48b1: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    logsumexp/edge[float64,special:x=all-minus-inf] @37ad4851: y wrong inf 0.5x 4 misplaced (nan=4 at=b070)
    logsumexp/edge[float64,special:x=inf] @4d0740e1: y wrong inf 0.5x 1 misplaced (nan=1 at=d10d)
    logsumexp/outer-axis[float32,special:x=all-inf] @92673bdf: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    logsumexp/outer-axis[float32,special:x=all-minus-inf] @3c06155a: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    logsumexp/outer-axis[float32,special:x=inf] @bda8d3d9: y wrong inf 0.5x 1 misplaced (nan=1 at=64f9)
- id: the-powers-of-the-elements-are
  reason: 'The powers of the elements are formed without scaling, so they overflow or underflow: a finite norm and its gradient lose their digits or come out as 0, infinity or NaN.'
  version: 3.3.1
  cases:
    norm/all-axes[magnitudes:x=huge] @9ba06f8b: y wrong inf 0.5x 1 misplaced (inf=1 at=d814), grad:x wrong 0.317 2.3e+05x (off=33 sum=344.76/-54.63/0.03)
    norm/all-axes[magnitudes:x=tiny] @700057c6: y wrong 6.9e-25 2.41e+05x (off=1), grad:x wrong 0.317 2.61e+05x (off=33 sum=344.76/-54.63/0.03)
    norm/edge[float32,attributes:ord=1000] @300d9478: y wrong inf 0.5x 3 misplaced (inf=3 at=306e), grad:x wrong inf 2.83e+05x 7 misplaced (nan=7 off=2 at=1487 sum=7/-6.77/0.02)
    norm/edge[float32,attributes:ord=max] @e6a3fb7e: y wrong inf 5.04e+05x 3 misplaced (inf=3 off=1 at=306e sum=13.87/-11.34/0.02), grad:x wrong inf 2.83e+05x 8 misplaced (nan=8 off=1 at=1a85 sum=7/-6.77/0.02)
    norm/edge[float32,magnitudes:x=huge] @fc7950cf: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6), grad:x wrong 0.885 4.11e+05x (off=28 sum=310.57/-78.45/0.02)
    norm/edge[float32,magnitudes:x=tiny] @cb436878: y wrong 3.26e-25 4.21e+05x (off=4), grad:x wrong 0.885 4.59e+05x (off=28 sum=310.15/-78.54/0.02)
    norm/edge[float64,magnitudes:x=huge] @8b6f50ba: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6), grad:x wrong 0.885 2e+14x (off=28 sum=871.16/-218.26/0.02)
    norm/edge[float64,magnitudes:x=tiny] @2c412644: y wrong 6.56e-165 2.65e+09x (off=4), grad:x wrong 0.885 2.26e+14x (off=28 sum=871.23/-218.34/0.02)
    norm/jax-5816 @3044b32f: y wrong 5e-25 4.54e+05x (off=1), grad:x wrong 0.488 4.83e+05x (off=2 sum=21.48/26.11/0.02)
    norm/order[ord=3,magnitudes:x=huge] @a794b16b: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    norm/order[ord=3,magnitudes:x=tiny] @f9760017: y wrong 2.45e-25 3.91e+05x (off=4), grad:x wrong 1.04 3.64e+05x (off=28 sum=274.61/-30.29/0.03)
- id: the-scan-starts-from-the-lowest
  reason: The scan starts from the lowest finite number, which it returns in place of -inf.
  version: 3.3.1
  cases:
    logcumsumexp/edge[special:x=all-minus-inf] @ff13c677: y wrong inf 0.5x 28 misplaced (odd=28 at=ae82 sum=2825.67/-2850.86/0.02)
    logcumsumexp/masked-start @46c13ad1: y wrong inf 0.5x 2 misplaced (odd=2 at=45af sum=187.63/-226.95/0.02)
- id: the-sum-is-formed-before-the
  reason: The sum is formed before the division, and overflows although the mean is within range.
  version: 3.3.1
  cases:
    mean/all-axes[magnitudes:x=max] @cb664e80: y wrong inf 0.5x 1 misplaced (inf=1 at=d814)
    mean/edge[float32,magnitudes:x=max] @756b1df3: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6)
    mean/edge[float64,magnitudes:x=max] @f9c59d48: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6)
    mean/onnxruntime-32576 @b1af733a: y wrong inf 0.5x 1 misplaced (inf=1 at=d814)
- id: the-time-grows-with-the-square
  reason: The time grows with the square of the axis's length (11 s of CPU for 160,000 classes), so 20 million never finish.
  version: 3.3.1
  depends_on: chance
  cases:
    log_softmax/edge[float32,long:20000000] @74b3203a: call timeout
- id: the-variance-is-formed-without-scaling
  reason: 'The variance is formed without scaling, so it overflows or underflows: a finite standard deviation and its gradient lose their digits or come out as 0, infinity or NaN.'
  version: 3.3.1
  cases:
    std/all-axes[magnitudes:x=huge] @9ba06f8b: y wrong inf 0.5x 1 misplaced (inf=1 at=d814), grad:x wrong 0.0842 2.78e+05x (off=33 sum=264.8/33.65/0.06)
    std/all-axes[magnitudes:x=max] @cb664e80: y wrong inf 0.5x 1 misplaced (inf=1 at=d814), grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    std/all-axes[magnitudes:x=tiny] @700057c6: y wrong 8.56e-26 2.97e+05x (off=1), grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    std/edge[float32,magnitudes:x=huge] @fc7950cf: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6), grad:x wrong 0.383 5.09e+05x (off=28 sum=284.56/-55.34/0.02)
    std/edge[float32,magnitudes:x=max] @756b1df3: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    std/edge[float32,magnitudes:x=tiny] @cb436878: y wrong 1.06e-25 5.78e+05x (off=4), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    std/edge[float64,magnitudes:x=huge] @8b6f50ba: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6), grad:x wrong 0.383 2.83e+14x (off=28 sum=845.82/-166.68/0.02)
    std/edge[float64,magnitudes:x=max] @f9c59d48: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    std/edge[float64,magnitudes:x=tiny] @2c412644: y wrong 1.04e-164 3.73e+10x (off=4), grad:x wrong 4.33e-05 3.39e+10x (off=28 sum=564.89/50.52/0.02)
    std/torch-197089 @e8177c90: y wrong 2.99e-30 5.3e+05x (off=1), grad:x wrong inf 0.5x 4 misplaced (nan=4 at=b070)
- id: two-infinite-elements-give-nan-as
  reason: Two infinite elements give NaN, as inf - inf.
  version: 3.3.1
  cases:
    logcumsumexp/edge[special:x=all-inf] @4d38c93c: y wrong inf 0.5x 24 misplaced (nan=24 at=96a5)
- id: with-a-correction-above-the-number
  reason: With a correction above the number of elements the result is infinite, where the Array API standard has NaN.
  version: 3.3.1
  cases:
    var/edge[float32,attributes:correction=1000] @ae6c0a40: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6)
    var/edge[float32,attributes:correction=max] @2d376036: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6)
capabilities:
  argmax:
    lacks: 82471a a5f864 b46d14 c38f57
    output: axis empty float32 float64 int32 int64 keepdims=True layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  argmin:
    lacks: 8f7843 a8c73d b9524d ceb00e
    output: axis empty float32 float64 int32 int64 keepdims=True layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  count_nonzero:
    output: axis bfloat16 bool empty float16 float32 float64 int32 int64 keepdims=True rank=2
  cumprod:
    grad: axis by=x empty float32 float64 forward_mode=true layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=5
    lacks: 4565b8 590511 d02341 dfe563 e21e3c
    output: axis by=x empty float32 float64 forward_mode=true int32 int64 into=new into=x layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=5
  cumsum:
    grad: axis by=x empty float32 float64 forward_mode=true layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=5
    lacks: 007a1c 1c67a1 3bd8df 5dafec
    output: axis by=x empty float32 float64 forward_mode=true int32 int64 int8 into=new into=x layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  log_softmax:
    grad output: axis by=x empty float32 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 rank=5
    lacks: 45fa85 995059 d981d1
  logcumsumexp:
    grad output: axis by=x empty float32 float64 forward_mode=true rank=2
    lacks: 6595c8 8ed79d bd369a
  logsumexp:
    grad: axis by=x empty float32 float64 forward_mode=true keepdims=True layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3
    lacks: 0b793d 333b61 69cd30
    output: axis by=x empty float32 float64 forward_mode=true into=new keepdims=True layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3
  max:
    grad: axis by=x empty float32 float64 forward_mode=true keepdims=True layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=5
    lacks: 599eb0 7bafbc 8cf4d2 ac589f ba7cd6 c355ab
    output: axis by=x empty float32 float64 forward_mode=true int32 int64 keepdims=True layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=5
  mean:
    grad: axis by=x empty float32 float64 forward_mode=true keepdims=True layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=5
    grad2: axis by=x float32 float64 forward_mode=true rank=2
    lacks: 43261e b94804
    output: axis by=x empty float32 float64 forward_mode=true into=new keepdims=True layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=5
  min:
    grad: axis by=x empty float32 float64 forward_mode=true keepdims=True layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=5
    lacks: 54a1e9 7690e5 81cb8b a79b13 b7438f
    output: axis by=x empty float32 float64 forward_mode=true int32 int64 keepdims=True layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=5
  nanmean:
    grad output: axis by=x empty float32 float64 forward_mode=true keepdims=True rank=2
    grad2: axis by=x float32 rank=2
    lacks: b7a660 dca574
  nansum:
    grad output: axis by=x empty float32 float64 forward_mode=true keepdims=True rank=2
    grad2: axis by=x float32 rank=2
    lacks: b7a660 dca574
  norm:
    grad output: axis by=x empty float32 float64 forward_mode=true keepdims=True layout=expanded layout=offset layout=strided layout=transposed ord rank=0 rank=1 rank=2 rank=3 rank=5
    lacks: 26a650 c0fc72 e7430c
  prod:
    grad: axis by=x empty float32 float64 forward_mode=true keepdims=True layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=5
    lacks: 0fd839 442cbb 6a91ac ef633d f5b623
    output: axis by=x empty float32 float64 forward_mode=true int32 int64 into=new keepdims=True layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=5
  softmax:
    grad: axis by=x empty float32 float32+x.coo2 float32+x.csr2 float64 forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 rank=5
    lacks: 3b90c5 9ceb41 bc8c19
    output: axis by=x empty float32 float32+x.coo2 float32+x.csr2 float64 forward_mode=true into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 rank=5
  std:
    grad output: axis by=x correction empty float32 float64 forward_mode=true keepdims=True layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=5
    grad2: axis by=x correction float32 float64 forward_mode=true rank=2
    lacks: 43261e b94804
  sum:
    grad: axis bfloat16 by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float64 forward_mode=true keepdims=True layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=5
    grad2: axis by=x float32 float64 forward_mode=true rank=2
    output: axis bfloat16 bool by=x empty float16 float32 float32+x.coo2 float32+x.csr2 float64 forward_mode=true int32 int64 int8 into=new keepdims=True layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  var:
    grad: axis by=x correction empty float32 float64 forward_mode=true keepdims=True layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=5
    grad2: axis by=x correction float32 float64 forward_mode=true rank=2
    lacks: 43261e b94804
    output: axis by=x correction empty float32 float64 forward_mode=true into=new keepdims=True layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=5
passed:
  argmax/all-axes:
    y: |
      206cec76 488d6f18
      5b271a16 6a55cf8b 82e8fb74 8ff90626 a65c5cb6 ac31e77c b264e524 b3aba558
      dc4007e3 ea4b5dbd f0150615 fc66623a fc73c4e1
  argmax/all-axes-kept:
    y: b5079814
  argmax/edge:
    call: 700781cf f0b1137b
    y: |
      022db252 0a91e286 10049972 12b2c107 199596ef 19c5d4db 20e5c5a6 250f740c 27875d68
      2ba8d38d 2c049f69 32693f36 330fdc42 34730ebd 35812dd8
      38fe831a 3a3333b0
      3d967195 46dcba95 48c43f75 4a3e8548
      4f8ec4d2 5b521873 6643eded 68d135c7 69427b0c 6a701ace 6ca6dde5 71190ef4 7621a8fb 76cf1e9e 78440823 78a421d3 792963c4 79bdffe3 803db155 8048338f 8171a4ae 86e207c1 8dc4d10c 902bc1f2 975091bf 98218b4c 9843335d 98b7a869 99fa9ff2 9c8891c5 a16eaf9d ae465d0c af452d79 b1b77541 b3f63a49 b84ce1b5 b883a055 b98e37d2 be16d684 bed7196e c286b050
      c5e3d4c6 c95ae700
      ce458412 d55458af de1f308c e0fc5ef4 e4076799 e540a46e e5f0ffc7 e684c6d2 eaafe3f9 ee35404a efe0d684 efe30a10
      f67d15c6 f7b8bfca f8325d5d fbb6f486 fbd874bd fe92d1d9
  argmax/flattened:
    y: 3f127364
  argmax/one-sign:
    y: 241d3141 5ba42947
  argmax/ordinary:
    y: 38fe831a
  argmax/outer-axis:
    y: |
      1e681615 36d55fb6 39af854f 4f52e072 694448f5 7c5a5d0d 97e9bfea 996206c5 9eb0c8e9 af6c24d5 bd1fcee4
  argmax/scalar:
    y: b05fa79b
  argmax/whole-numbers:
    y: 7d09999a 8094b4b0 c45649a4
  argmin/all-axes:
    y: |
      206cec76 488d6f18
      5b271a16 6a55cf8b 82e8fb74 8ff90626 a65c5cb6 ac31e77c b264e524 b3aba558
      dc4007e3 ea4b5dbd f0150615 fc66623a fc73c4e1
  argmin/all-axes-kept:
    y: b5079814
  argmin/edge:
    call: 700781cf f0b1137b
    y: |
      022db252 0a91e286 10049972 12b2c107 199596ef 19c5d4db 20e5c5a6 250f740c 27875d68
      2ba8d38d 2c049f69 32693f36 330fdc42 34730ebd 35812dd8
      38fe831a 3a3333b0
      3d967195 46dcba95 48c43f75 4a3e8548
      4f8ec4d2 5b521873 6643eded 68d135c7 69427b0c 6a701ace 6ca6dde5 71190ef4 7621a8fb 76cf1e9e 78440823 78a421d3 792963c4 79bdffe3 803db155 8048338f 8171a4ae 86e207c1 8dc4d10c 902bc1f2 975091bf 98218b4c 9843335d 98b7a869 99fa9ff2 9c8891c5 a16eaf9d ae465d0c af452d79 b1b77541 b3f63a49 b84ce1b5 b883a055 b98e37d2 be16d684 bed7196e c286b050
      c5e3d4c6 c95ae700
      ce458412 d55458af de1f308c e0fc5ef4 e4076799 e540a46e e5f0ffc7 e684c6d2 eaafe3f9 ee35404a efe0d684 efe30a10
      f67d15c6 f7b8bfca f8325d5d fbb6f486 fbd874bd fe92d1d9
  argmin/flattened:
    y: 3f127364
  argmin/one-sign:
    y: 241d3141 5ba42947
  argmin/ordinary:
    y: 38fe831a
  argmin/outer-axis:
    y: |
      1e681615 36d55fb6 39af854f 4f52e072 694448f5 7c5a5d0d 97e9bfea 996206c5 9eb0c8e9 af6c24d5 bd1fcee4
  argmin/scalar:
    y: b05fa79b
  argmin/whole-numbers:
    y: 7d09999a 8094b4b0 c45649a4
  count_nonzero/axes:
    y: 059ac11c b84c0e6a
  count_nonzero/bool:
    y: 2c366a01
  count_nonzero/dtypes:
    y: 0be8b4f7 6fc32556 e8463039
  count_nonzero/edge:
    call: 07611c39 b8ba4c85
    y: |
      24b58925 49caf3f5 4e6a902e 5065a1f3 5e732515 7e8ba99b 8bb4fe8f c95dbfd6 e0e26256 e1b307ea
  count_nonzero/long:
    y: 2464da24 712d5829 a08d5503 e08c639e
  count_nonzero/specials:
    y: 92636f9c e84a743e
  cumprod/all-axes:
    grad:x y: |
      52c572eb 6e25dbd7 700057c6 7726df8e 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  cumprod/edge:
    call: 700781cf f0b1137b
    grad:x y: |
      0251e2e3 02c3cb7a 063832ba 07644a4b 110d15d4 1689ec89 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4d0740e1 4d38c93c 4f1aa953 51060e07 56163c03 5c868043 60694c97 6349cf8d 64e09ffc 65771095 6c6d335d 6e66760f 6ec22b35 71c2089d 725680fb 729e8a31 756b1df3 77b643cc 77d03276 77df3e99 77e8af83 79ed321b 7edc1b16 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 9f741fbe a013ada8
      a23eb9fa a397e4d4 abf597ec b74c8b4d bf6fa774 c10265a3 ca7dcfb9 cb436878
      cd0ab9ba d04755b3 d09157a0
      e1116a0e e1ab48b1 e1d3e5c1 e3290ca2 e8440382 ea41318d ee7d19e6 f160135e f182d50d f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc ffd053ac
    y: 282c2589 330fdc42 6443ad83
  cumprod/flattened:
    grad:x y: 3d2fed92
  cumprod/ordinary:
    grad:x y: f8bb0565
  cumprod/outer-axis:
    grad:x y: |
      30527d56 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 92673bdf bda8d3d9 f1d28ddb f3b8148f
  cumprod/partial-product-out-of-range:
    grad:x y: bbfad50e
  cumprod/past-floats:
    y: 5ca23eda
  cumprod/scalar:
    grad:x y: 05e6d107
  cumprod/whole-numbers:
    y: 7d09999a 8094b4b0
  cumsum/all-axes:
    grad:x y: |
      52c572eb 6e25dbd7 700057c6 7726df8e 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  cumsum/edge:
    call: 700781cf f0b1137b
    grad:x y: |
      0251e2e3 02c3cb7a 063832ba 07644a4b 110d15d4 1689ec89 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4d0740e1 4d38c93c 4f1aa953 51060e07 56163c03 5c868043 60694c97 6349cf8d 64e09ffc 65771095 6c6d335d 6e66760f 6ec22b35 71c2089d 725680fb 729e8a31 756b1df3 77b643cc 77d03276 77df3e99 77e8af83 79ed321b 7edc1b16 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 9f741fbe a013ada8
      a23eb9fa a397e4d4 abf597ec b74c8b4d bf6fa774 c10265a3 ca7dcfb9 cb436878
      cd0ab9ba d04755b3 d09157a0
      e1116a0e e1ab48b1 e1d3e5c1 e3290ca2 e8440382 ea41318d ee7d19e6 f160135e f182d50d f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc ffd053ac
    y: 282c2589 6443ad83
  cumsum/flattened:
    grad:x y: 3d2fed92
  cumsum/ordinary:
    grad:x y: f8bb0565
  cumsum/outer-axis:
    grad:x y: |
      30527d56 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 92673bdf bda8d3d9 f1d28ddb f3b8148f
  cumsum/scalar:
    grad:x y: 05e6d107
  cumsum/whole-numbers:
    y: 7d09999a 8094b4b0 c45649a4 e01c4f17
  log_softmax/edge:
    call: 700781cf f0b1137b
    grad:x: |
      2d7c8c30
      3248640c 436e67aa 6437f44c 6473e17a 83a1e883 a4654947 cf8fd12f df77e843 f306ac62
    grad:x y: |
      110d15d4 12595d73 14436230
      14acd3b2 15a83d80
      1fdb35e4 21cf1e32 26ef368b 29504499 2c5a1b88
      2d5aaf49 31d7aac9 39615f74 41959260
      483dd133 49864773 49b5c135 4a289025 4e21f820
      53c9c38e 54f13b50
      5a288c21 5d2d871c 65beceb6 66c54666 6f4186ec 720450a0
      72c55b78
      777ec543 78a80033 7b2d9793 7c0fe688
      841edf63 84ce932e 8a55f841 8b124b80
      8b15028c 904ed9be 9a8e179b 9c6c4560
      a016341e a23eb9fa a2a56809 a2ce9540
      a33945c4 a356e2bf a5db6d66 a97c7208
      abab3da3 ae52983a afa0334d b53d1aad ba8ba951 c1fa0b57 c60be837 cd0ab9ba cda2e1c3 e12bd110
      e23c9ea8
      e3e57d9a e4b0e51a e6fc8d0b ea3b1cb1 ee161fc7 eef0fbe1 f22bd249 f247dbe3 f783e8c3 f8bb0565 f97793d6 fc385a51 fe4bb001
  log_softmax/far-from-zero:
    grad:x y: 103fae00 40cc575e 7accfae1 83d16db4 ab8b3759 e4ef6990 f8833882 f9980350
  log_softmax/inner-axis:
    grad:x: 0124fe8c 39679295 5d9dac54 89c8c4d3 8ea28bfc c2b11e97
    grad:x y: |
      0221ce25 0b1575e5 10fc0574 190bb349 1a8033f2 20cf59bc 2fd3c960
      314164c3 392955ba 4e071713 5ff89fc6 64dbe552 7defaf8d 81895628
      885fc68f 89deb7ea 8acd7002 934224df 9ffc3313 b05ba61e b22033c8
      bd148287 bff5f9ae c35490c5 cb3adb8c d51f9bb5 e0270069 e05a14e4 ea4b4d7a f15cca34 f375bf85 fa4ad080
      ffac5b64
  log_softmax/ordinary:
    grad:x y: cda2e1c3
  log_softmax/paddle-69859:
    grad:x: 3f0d2395
  logcumsumexp/double:
    grad:x y: ee7d19e6
  logcumsumexp/edge:
    call: 700781cf f0b1137b
    grad:x: 0251e2e3 063832ba 1a0e7317 3df49c6f 4d38c93c ff13c677
    grad:x y: |
      110d15d4 1689ec89 3a8746ed 4f1aa953 51060e07 6349cf8d 725680fb 77df3e99 8b124b80
      8f344b1d 945eb270
      96490993 bf6fa774 f8bb0565
  logcumsumexp/flattened:
    y: c863c384
  logcumsumexp/forms:
    grad:x y: c10265a3 f8bb0565
  logcumsumexp/values:
    grad:x y: ca7dcfb9 cb436878 e3290ca2 f8bb0565 fd871297 ff7e2bdc
    y: 756b1df3 fc7950cf
  logcumsumexp/zero-upstream:
    grad:x y: 65f21a9f
  logsumexp/all-axes:
    grad:x: 7d968e96 99fe0c0c cd94df38
    grad:x y: |
      52c572eb 6e25dbd7 700057c6 7726df8e 9759bccc 9ba06f8b a47098d6 c4ecf953 cb664e80
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  logsumexp/all-axes-kept:
    grad:x y: ed349471
  logsumexp/edge:
    call: 700781cf f0b1137b
    grad:x: 37ad4851 4d0740e1 4d38c93c 51060e07 e1ab48b1 ff13c677
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 110d15d4 1689ec89 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4f1aa953 53bd3d57 5c868043 60694c97 6349cf8d 64e09ffc 65771095 6c6d335d 6e66760f 6ec22b35 71c2089d 725680fb 729e8a31 756b1df3 77b643cc 77d03276 77df3e99 77e8af83 79ed321b 7edc1b16 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9f741fbe a013ada8
      a397e4d4 b74c8b4d bf6fa774 c10265a3 ca7dcfb9 cb436878
      d04755b3 d09157a0
      e1116a0e e1d3e5c1 e3290ca2 e8440382 ea41318d ee7d19e6 f160135e f182d50d f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff7e2bdc ffd053ac
    y: 282c2589 36fadd68 9cb02be9 abf597ec
  logsumexp/flattened:
    grad:x y: 3d2fed92
  logsumexp/one-sign:
    grad:x y: e4ef6990 f8833882
  logsumexp/ordinary:
    grad:x y: f8bb0565
  logsumexp/outer-axis:
    grad:x: 3c06155a 92673bdf bda8d3d9
    grad:x y: 30527d56 3fc540dc 451b22d7 4569681b 69e6708e 87265104 f1d28ddb f3b8148f
  logsumexp/scalar:
    grad:x y: 05e6d107
  logsumexp/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
  max/all-axes:
    call: 3246b269
    grad:x y: |
      52c572eb 6e25dbd7 700057c6 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  max/all-axes-kept:
    grad:x y: ed349471
  max/edge:
    call: 478bcffd 700781cf f0b1137b
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 110d15d4 1689ec89 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4d0740e1 4d38c93c 4f1aa953 51060e07 53bd3d57 5c868043 60694c97 64e09ffc 65771095 6c6d335d 6e66760f 6ec22b35 71c2089d 725680fb 729e8a31 756b1df3 77b643cc 77d03276 77df3e99 77e8af83 79ed321b 7edc1b16 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 9f741fbe a013ada8
      a23eb9fa a397e4d4 abf597ec b74c8b4d bf6fa774 c10265a3 ca7dcfb9 cb436878
      cd0ab9ba d04755b3 d09157a0
      e1116a0e e1ab48b1 e1d3e5c1 e3290ca2 e8440382 ea41318d ee7d19e6 f160135e f182d50d f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc ffd053ac
    y: 330fdc42
  max/flattened:
    grad:x y: 3d2fed92
  max/mxnet-18563:
    grad:x y: c00ae23f
  max/one-sign:
    grad:x y: e4ef6990 f8833882
  max/onnxruntime-10514:
    grad:x y: e67c512e
  max/ordinary:
    grad:x y: f8bb0565
  max/outer-axis:
    grad:x y: |
      30527d56 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 92673bdf bda8d3d9 f1d28ddb f3b8148f
  max/scalar:
    grad:x y: 05e6d107
  max/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
  max/whole-numbers:
    y: 7d09999a 8094b4b0
  mean/all-axes:
    grad:x: cb664e80
    grad:x y: |
      52c572eb 6e25dbd7 700057c6 7726df8e 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  mean/all-axes-kept:
    grad:x y: ed349471
  mean/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x y: 1689ec89 64e09ffc 77b643cc a397e4d4 c10265a3 ee7d19e6 ffd053ac
    grad:x: 756b1df3 f9c59d48
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 110d15d4 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4d0740e1 4d38c93c 4f1aa953 51060e07 53bd3d57 5c868043 60694c97 6349cf8d 65771095 6c6d335d 6e66760f 6ec22b35 71c2089d 725680fb 729e8a31 77d03276 77df3e99 77e8af83 79ed321b 7edc1b16 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 9f741fbe a013ada8
      a23eb9fa abf597ec b74c8b4d bf6fa774 ca7dcfb9 cb436878
      cd0ab9ba d04755b3 d09157a0
      e1116a0e e1ab48b1 e1d3e5c1 e3290ca2 e8440382 ea41318d f160135e f182d50d f7983d7c f8bb0565 fc7950cf fd871297 ff13c677 ff7e2bdc
    y: 282c2589
  mean/flattened:
    grad:x y: 3d2fed92
  mean/kept:
    grad:x y: 05f40919 56cb8181
  mean/onnxruntime-32576:
    grad:x: b1af733a
  mean/ordinary:
    grad:x y: f8bb0565
  mean/outer-axis:
    grad:x y: |
      30527d56 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 92673bdf bda8d3d9 f1d28ddb f3b8148f
  mean/scalar:
    grad:x y: 05e6d107
  mean/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
  min/all-axes:
    call: 3246b269
    grad:x y: |
      52c572eb 6e25dbd7 700057c6 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  min/all-axes-kept:
    grad:x y: ed349471
  min/edge:
    call: 478bcffd 700781cf f0b1137b
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 110d15d4 1689ec89 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4d0740e1 4d38c93c 4f1aa953 51060e07 53bd3d57 5c868043 60694c97 64e09ffc 65771095 6c6d335d 6e66760f 6ec22b35 71c2089d 725680fb 729e8a31 756b1df3 77b643cc 77d03276 77df3e99 77e8af83 79ed321b 7edc1b16 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 9f741fbe a013ada8
      a23eb9fa a397e4d4 abf597ec b74c8b4d bf6fa774 c10265a3 ca7dcfb9 cb436878
      cd0ab9ba d04755b3 d09157a0
      e1116a0e e1ab48b1 e1d3e5c1 e3290ca2 e8440382 ea41318d ee7d19e6 f160135e f182d50d f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc ffd053ac
    y: 330fdc42
  min/flattened:
    grad:x y: 3d2fed92
  min/one-sign:
    grad:x y: e4ef6990 f8833882
  min/ordinary:
    grad:x y: f8bb0565
  min/outer-axis:
    grad:x y: |
      30527d56 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 92673bdf bda8d3d9 f1d28ddb f3b8148f
  min/scalar:
    grad:x y: 05e6d107
  min/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
  min/whole-numbers:
    y: 7d09999a 8094b4b0
  nanmean/axes:
    grad:x y: 20346b1f 5e9e7915 a7ab675f
  nanmean/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x y: 1689ec89
    grad:x y: |
      0251e2e3 05f40919 063832ba 110d15d4 1a0e7317 3a8746ed 3df49c6f 4d38c93c 4f1aa953 51060e07 6349cf8d 725680fb 77df3e99 8b124b80
      8f344b1d 945eb270
      96490993 bf6fa774 f8bb0565 ff13c677
  nanmean/jvp:
    grad:x y: 71fea260
  nanmean/some-nan:
    grad:x y: 814d83a0 cb936cc6
  nansum/axes:
    grad:x y: 20346b1f 5e9e7915 a7ab675f
  nansum/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x y: 1689ec89
    grad:x y: |
      0251e2e3 05f40919 063832ba 110d15d4 1a0e7317 3a8746ed 3df49c6f 4d38c93c 4f1aa953 51060e07 6349cf8d 725680fb 77df3e99 8b124b80
      8f344b1d 945eb270
      96490993 bf6fa774 f8bb0565 ff13c677
  nansum/jvp:
    grad:x y: 71fea260
  nansum/some-nan:
    grad:x y: 814d83a0 cb936cc6
  norm/all-axes:
    grad:x y: |
      52c572eb 6e25dbd7 7726df8e 7d968e96 9759bccc 99fe0c0c a47098d6 c4ecf953 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  norm/all-axes-kept:
    grad:x y: ed349471
  norm/edge:
    call: 700781cf f0b1137b
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 110d15d4 1689ec89 180f5f14 1a0e7317 1e3f95c7 26fbb27b 2a1fb7ae 329addd2 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4d38c93c 4f1aa953 51060e07 53bd3d57 5c868043 60694c97 6349cf8d 65771095 6e66760f 6ec22b35 71c2089d 725680fb 729e8a31 756b1df3 77df3e99 77e8af83 8b124b80
      8f344b1d 945eb270
      96490993 9cb02be9 9f741fbe a013ada8
      a23eb9fa a397e4d4 b74c8b4d bf6fa774 c10265a3 ca7dcfb9 cd0ab9ba d04755b3 d09157a0
      ddd49653 e1116a0e e1ab48b1 e1d3e5c1 e3290ca2 e8440382 f160135e f182d50d f7983d7c f8bb0565 f9c59d48
      fd871297 ff13c677 ff42ebda ff7e2bdc ffd053ac
    y: |
      20281638
      2c50debb 4d0740e1 64e09ffc 6c6d335d 77b643cc 77d03276 79ed321b 7edc1b16 946e7f5f 94f8c675 abf597ec ea41318d ee7d19e6
  norm/flattened:
    grad:x y: 3d2fed92
  norm/kept:
    grad:x y: 05f40919 56cb8181
  norm/order:
    grad:x: 0849123c 4d5050df
    grad:x y: |
      00f0a834 08004d56 0d31223a 11ea0ee9 147b1a6b 171d7495 1e3dd573 229d3a4f 25fecf44 2bb431d6 2c39a63c 2c8f7143 463d4483 46419533 4670f1ab 46cce2a6 487901a4 4b7288fe 4c928576 4f9bf24e 5025a43b 5d558ad1 5d6899bf 5e9eeba9 60e3ca7c 63b31da0
      64785561 66e2970c 6fbac9dc 72b8f9fa 72f48954 773e6e25 7d73a177 87513017 8c18437a 8d055989 9ed5ccf2 a369c8ab a9673c62 aef42980
      be7eeb77 c0f12c70
      c17c8763 c9938495 d7c38956 de8974bb eaa49d1e eb7466b9 f064357a f1b60f85 f1eebd47 f4cb429d f83f56ca f9a2ece3 fa0868b7 fd93c129
    y: 100267cd 64e300d2 cb68f951
  norm/ordinary:
    grad:x y: f8bb0565
  norm/outer-axis:
    grad:x y: |
      30527d56 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 92673bdf bda8d3d9 f1d28ddb f3b8148f
  norm/rare-order:
    grad:x y: 19630fae 1af4a3e4 cb4ac793
  norm/scalar:
    grad:x y: 05e6d107
  norm/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
  prod/all-axes:
    grad:x y: |
      52c572eb 6e25dbd7 700057c6 7726df8e 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      e3fa80c1 e4cfcaf8
    y: d28dc550 d7458b3a
  prod/all-axes-kept:
    grad:x y: ed349471
  prod/edge:
    call: 700781cf f0b1137b
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 110d15d4 1689ec89 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 36fadd68
      37ad4851 3b02c1b8
      3df49c6f 3f3b44dc 4d0740e1 4d38c93c 4f1aa953 51060e07 53bd3d57 5c868043 60694c97 6349cf8d 65771095 6c6d335d 6e66760f 6ec22b35 71c2089d 725680fb 756b1df3 77d03276 77df3e99 77e8af83 79ed321b 7edc1b16 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 9cb02be9 9f741fbe a013ada8
      a23eb9fa abf597ec b74c8b4d bf6fa774 c10265a3 ca7dcfb9 cb436878
      cd0ab9ba d04755b3 d09157a0
      e1116a0e e1ab48b1 e1d3e5c1 e3290ca2 e8440382 ea41318d ee7d19e6 f160135e f182d50d f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc
    y: |
      282c2589 329addd2 330fdc42 3a8746ed 64e09ffc 729e8a31 77b643cc 96490993 a397e4d4 ffd053ac
  prod/flattened:
    grad:x y: 3d2fed92
  prod/ordinary:
    grad:x y: f8bb0565
  prod/outer-axis:
    grad:x y: |
      30527d56 3c06155a 3fc540dc 451b22d7 4569681b 92673bdf bda8d3d9 f1d28ddb f3b8148f
    y: 69e6708e 87265104
  prod/partial-product-out-of-range:
    y: bbfad50e
  prod/past-floats:
    y: 5ca23eda
  prod/scalar:
    grad:x y: 05e6d107
  prod/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
  prod/whole-numbers:
    y: 7d09999a 8094b4b0
  softmax/edge:
    call: 700781cf f0b1137b
    grad:x: 2d7c8c30 436e67aa
    grad:x y: |
      110d15d4 12595d73 14436230
      14acd3b2 15a83d80
      1fdb35e4 21cf1e32 26ef368b 29504499 2c5a1b88
      2d5aaf49 31d7aac9 39615f74 41959260
      483dd133 49864773 49b5c135 4a289025 4e21f820
      53c9c38e 54f13b50
      5a288c21 5d2d871c 64e26617 65beceb6 66c54666 6f4186ec 720450a0
      72c55b78
      777ec543 78a80033 7b2d9793 7c0fe688
      841edf63 84ce932e 8a55f841 8b124b80
      8b15028c 904ed9be 9a8e179b 9c6c4560
      a016341e a23eb9fa a2a56809 a2ce9540
      a33945c4 a356e2bf a5db6d66 a97c7208
      abab3da3 ae52983a afa0334d b53d1aad ba8ba951 c1fa0b57 c60be837 cd0ab9ba cda2e1c3 e12bd110
      e23c9ea8
      e3e57d9a e4b0e51a e6fc8d0b e7ed1dc4 ea3b1cb1 ee161fc7 eef0fbe1 f22bd249 f247dbe3 f783e8c3 f8bb0565 f97793d6 fc385a51 fe4bb001
    y: 74b3203a 794f16ee 79535cba
  softmax/far-from-zero:
    grad:x y: 103fae00 40cc575e 7accfae1 83d16db4 ab8b3759 e4ef6990 f8833882 f9980350
  softmax/inner-axis:
    grad:x: 89c8c4d3 8ea28bfc
    grad:x y: |
      0221ce25 0b1575e5 10fc0574 190bb349 1a8033f2 20cf59bc 2fd3c960
      314164c3 392955ba 4e071713 5ff89fc6 64dbe552 7defaf8d 81895628
      885fc68f 89deb7ea 8acd7002 934224df 9ffc3313 b05ba61e b22033c8
      bd148287 bff5f9ae c35490c5 cb3adb8c d51f9bb5 e0270069 e05a14e4 ea4b4d7a f15cca34 f375bf85 fa4ad080
      ffac5b64
  softmax/ordinary:
    grad:x y: cda2e1c3
  softmax/sparse-axis:
    grad:x y: 4228a0c6 c763d5d6
  std/all-axes:
    grad:x y: |
      52c572eb 6e25dbd7 7726df8e 7d968e96 9759bccc 99fe0c0c a47098d6 c4ecf953 cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  std/all-axes-kept:
    grad:x y: ed349471
  std/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x y: 1689ec89 64e09ffc 77b643cc a397e4d4 c10265a3 ee7d19e6 ffd053ac
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 110d15d4 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c50debb 329addd2 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4d0740e1 4d38c93c 4f1aa953 51060e07 53bd3d57 5c868043 60694c97 6349cf8d 65771095 6c6d335d 6e66760f 6ec22b35 71c2089d 725680fb 729e8a31 77d03276 77df3e99 77e8af83 79ed321b 7edc1b16 8b124b80
      8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 9f741fbe a013ada8
      a23eb9fa abf597ec b74c8b4d bf6fa774 ca7dcfb9 cd0ab9ba d04755b3 d09157a0
      e1116a0e e1ab48b1 e1d3e5c1 e3290ca2 e8440382 ea41318d f160135e f182d50d f7983d7c f8bb0565 fd871297 ff13c677 ff7e2bdc
  std/flattened:
    grad:x y: 3d2fed92
  std/ordinary:
    grad:x y: f8bb0565
  std/outer-axis:
    grad:x y: |
      30527d56 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 92673bdf bda8d3d9 f1d28ddb f3b8148f
  std/scalar:
    grad:x y: 05e6d107
  std/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
  std/unbiased:
    grad2:x grad:x y: db3e0708 fe741f91
    grad:x y: 069d3885 0f116e55 20b77c3e 33d6f62d 3681dd24 4a0fb0e5 8f2c7a92
  sum/all-axes:
    grad:x y: |
      52c572eb 6e25dbd7 700057c6 7726df8e 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  sum/all-axes-kept:
    grad:x y: ed349471
  sum/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x y: 1689ec89 64e09ffc 77b643cc a397e4d4 c10265a3 ee7d19e6 ffd053ac
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 1089999f 110d15d4 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 508d193d 51060e07 53753b6f 53bd3d57 5c868043 60694c97 62464ac4 6349cf8d 65771095 65a9d3fa 6c6d335d 6e66760f 6ec22b35 70e8c0c6 71c2089d 725680fb 729e8a31 7353c8d6 75029119 756b1df3 77837f38
      77d03276 77df3e99 77e8af83 7838abe6 79ed321b 7edc1b16 85d8f986 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 9f741fbe a013ada8
      a23eb9fa aa9a51d8
      abf597ec aede6f24 b2ee5969 b74c8b4d bc826f12 bdd883ea bf6fa774 c2e57f3e c763d5d6 ca7dcfb9 cabce598
      cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e01f7311 e1116a0e e1ab48b1 e1d3e5c1 e3290ca2 e6f0ac27 e8440382 ea41318d f160135e f182d50d f595c12a f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc
    y: 282c2589
  sum/flattened:
    grad:x y: 3d2fed92
  sum/kept:
    grad:x y: 05f40919 21028793 5386e25b 56cb8181
    y: 2d6f9027
  sum/long-outer-axis:
    y: 5a17ba54 f8708642
  sum/ordinary:
    grad:x y: f8bb0565
  sum/outer-axis:
    grad:x y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  sum/scalar:
    grad:x y: 05e6d107
  sum/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
  sum/truths:
    y: f6426edd
  sum/whole-numbers:
    y: 7d09999a 8094b4b0 c45649a4 e01c4f17
  var/all-axes:
    grad:x y: |
      52c572eb 6e25dbd7 700057c6 7726df8e 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
    y: cb664e80
  var/all-axes-kept:
    grad:x y: ed349471
  var/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x y: 1689ec89 64e09ffc 77b643cc a397e4d4 c10265a3 ee7d19e6 ffd053ac
    grad:x: 2d376036 ae6c0a40
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 110d15d4 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4d0740e1 4d38c93c 4f1aa953 51060e07 53bd3d57 5c868043 60694c97 6349cf8d 65771095 6c6d335d 6e66760f 6ec22b35 71c2089d 725680fb 729e8a31 77d03276 77df3e99 77e8af83 79ed321b 7edc1b16 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 9f741fbe a013ada8
      a23eb9fa abf597ec b74c8b4d bcea4a49 bf6fa774 ca7dcfb9 cb436878
      cd0ab9ba d04755b3 d09157a0
      e1116a0e e1ab48b1 e1d3e5c1 e3290ca2 e8440382 ea41318d f160135e f182d50d f7983d7c f8bb0565 fc7950cf fd871297 ff13c677 ff7e2bdc
    y: 282c2589 756b1df3 f9c59d48
  var/flattened:
    grad:x y: 3d2fed92
  var/ordinary:
    grad:x y: f8bb0565
  var/outer-axis:
    grad:x y: |
      30527d56 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 92673bdf bda8d3d9 f1d28ddb f3b8148f
  var/scalar:
    grad:x y: 05e6d107
  var/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
  var/unbiased:
    grad2:x grad:x y: db3e0708 fe741f91
    grad:x y: 069d3885 0f116e55 20b77c3e 33d6f62d 3681dd24 4a0fb0e5 8f2c7a92
