# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-float16-sum-over-an-outer
  reason: A float16 sum over an outer axis is accumulated in float16, and stops growing at 2048.
  version: 2.22.1
  cases:
    mean/long-outer-axis[float16] @5a17ba54: y wrong 0.408 118x (off=2 sum=7.56/-9.15/0.05)
    norm/long-outer-axis[float16] @5a17ba54: y wrong 13.9 59.4x (off=2 sum=6.28/-7.6/0.09)
    sum/long-outer-axis[float16] @5a17ba54: y wrong 2.46e+03 138x (off=2 sum=7.85/-9.49/0.05)
    var/long-outer-axis[float16] @5a17ba54: y wrong 0.149 256x (off=2 sum=8.98/10.86/0.04)
- id: a-nan-does-not-reach-the
  reason: A NaN does not reach the other classes of its row, which get the probability 0; the float64 kernel gives NaN throughout.
  version: 2.22.1
  depends_on: cpu
  cases:
    softmax/edge[bfloat16,special:x=nan] @c32eb571: y wrong inf 0.5x 6 misplaced (odd=6 at=bde3)
    softmax/edge[float32,special:x=nan-first] @4e21f820: y wrong inf 0.5x 6 misplaced (odd=6 at=88de)
    softmax/edge[float32,special:x=nan-last] @ae52983a: y wrong inf 0.5x 6 misplaced (odd=6 at=c667)
    softmax/edge[float32,special:x=nan] @14436230: y wrong inf 0.5x 6 misplaced (odd=6 at=bde3)
    softmax/inner-axis[float32,special:x=nan-first] @2fd3c960: y wrong inf 0.5x 6 misplaced (odd=6 at=eb89)
    softmax/inner-axis[float32,special:x=nan-last] @20cf59bc: y wrong inf 0.5x 6 misplaced (odd=6 at=57d0)
    softmax/inner-axis[float32,special:x=nan] @0221ce25: y wrong inf 0.5x 6 misplaced (odd=6 at=5f8e)
- id: along-an-axis-float32-terms-are
  reason: Along an axis, float32 terms are added one by one in float32, so over 20 million terms the rounding is biased or the sum stalls at 2**24, and the result is off by 0.4% to 14%.
  version: 2.22.1
  cases:
    cumsum/edge[float32,long:20000000] @330fdc42: y wrong 2.1e+06 125x
- id: beside-an-element-so-large-that
  reason: Beside an element so large that the logarithm of the upstream gradient, or of a count, vanishes when added to it, the gradient is lost.
  version: 2.22.1
  cases:
    logcumsumexp/masked-start @46c13ad1: grad:x wrong 1.05 9.5e+05x (off=2 sum=21.75/-18.83/0.02)
    logcumsumexp/values[magnitudes:x=huge] @fc7950cf: grad:x wrong 1.61 4.27e+05x (off=10 sum=117.55/-25.18/0.02)
    logcumsumexp/values[magnitudes:x=max] @756b1df3: grad:x wrong 1.81 3.77e+05x (off=8 sum=96.63/0.04/0.02)
- id: float32-terms-are-added-in-float32
  reason: Float32 terms are added in float32, one by one or in a few vector lanes. Equal terms round the same way at every step, so the sum or the norm of two million is off by up to 1.5%.
  version: 2.22.1
  cases:
    norm/edge[float32,millions:outer] @149ebdf2: y wrong 1.31 16.4x (off=2 sum=3.85/-4.62/0.27)
    sum/edge[float32,millions:outer] @149ebdf2: y wrong 2.98e+03 13.2x (off=2 sum=3.44/-4.13/0.34)
- id: logcumsumexp-skips-a-nan
  reason: logcumsumexp skips a NaN.
  version: 2.22.1
  cases:
    logcumsumexp/edge[special:x=all-nan] @063832ba: y wrong inf 0.5x 28 misplaced (inf=28 at=23bd)
    logcumsumexp/edge[special:x=nan-first] @1a0e7317: y wrong inf 0.5x 7 misplaced (inf=1 odd=6 at=aa7b sum=70.55/75.79/0.02)
    logcumsumexp/edge[special:x=nan-last] @0251e2e3: y wrong inf 0.5x 1 misplaced (odd=1 at=6a9d sum=10.9/14.87/0.02)
    logcumsumexp/edge[special:x=nan] @3df49c6f: y wrong inf 0.5x 3 misplaced (odd=3 at=8edf sum=35.23/49.43/0.02)
- id: nanmean-counts-in-the-data-s
  reason: nanmean counts in the data's dtype, which overflows in float16.
  version: 2.22.1
  cases:
    nanmean/long[float16,long:70000] @70e8c0c6: y wrong 0.75 216x (off=1 sum=5.23/-4.28/0.03)
- id: near-the-dtype-s-maximum-the-3
  reason: Near the dtype's maximum the mean overflows, and a finite gradient comes out as NaN.
  version: 2.22.1
  cases:
    var/all-axes[magnitudes:x=max] @cb664e80: grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    var/edge[bfloat16,magnitudes:x=max] @cabce598: grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    var/edge[float16,magnitudes:x=max] @e01f7311: grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    var/edge[float32,magnitudes:x=max] @756b1df3: grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    var/edge[float64,magnitudes:x=max] @f9c59d48: grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
- id: the-count-of-a-float16-mean
  reason: The count of a float16 mean overflows above 65,504 elements, so the mean is 0.
  link: https://github.com/tensorflow/tensorflow/issues/115732
  version: 2.22.1
  cases:
    mean/edge[float16,long:70000] @70e8c0c6: y wrong 0.75 216x (off=1 sum=5.23/-4.28/0.03)
    mean/tensorflow-115732 @61b005e5: y wrong 0.5 201x (off=1 sum=5.15/-4.21/0.03)
    std/edge[float16,long:70000] @70e8c0c6: y wrong 0.145 135x (off=1 sum=4.71/-3.85/0.03), grad:x wrong inf 0.5x 70000 misplaced (nan=70000 at=a14c)
    var/edge[float16,long:70000] @70e8c0c6: y wrong 0.0208 36.2x (off=1 sum=3.24/-2.65/0.08)
- id: the-gradient-divides-sums-of-the
  reason: The gradient divides sums of the running products by each factor, so it is 0, infinite or NaN where those products underflow or overflow.
  version: 2.22.1
  cases:
    cumprod/all-axes[magnitudes:x=tiny] @700057c6: grad:x wrong 5.96e-08 4.19e+05x (off=1)
    cumprod/edge[bfloat16,magnitudes:x=tiny] @65a9d3fa: grad:x wrong 1.41e-25 20.4x (off=4)
    cumprod/edge[float32,lengths:7-to-257] @f7983d7c: grad:x imprecise 5.46e-07 2.7x (off=1)
    cumprod/edge[float32,magnitudes:x=tiny] @cb436878: grad:x wrong 1.41e-25 6.67e+05x (off=4)
    cumprod/edge[float64,magnitudes:x=tiny] @2c412644: grad:x wrong 1.93e-160 3.15e+14x (off=4)
    cumprod/partial-product-out-of-range @bbfad50e: grad:x wrong 2.21e-30 2.48e+05x (off=1)
- id: the-powers-of-the-elements-are
  reason: 'The powers of the elements are formed without scaling, so they overflow or underflow: a finite norm and its gradient lose their digits or come out as 0, infinity or NaN.'
  version: 2.22.1
  cases:
    norm/all-axes[magnitudes:x=huge] @9ba06f8b: y wrong inf 0.5x 1 misplaced (inf=1 at=d814), grad:x wrong 0.317 2.3e+05x (off=33 sum=344.76/-54.63/0.03)
    norm/all-axes[magnitudes:x=tiny] @700057c6: y wrong 6.9e-25 2.41e+05x (off=1), grad:x wrong 0.317 2.61e+05x (off=33 sum=344.76/-54.63/0.03)
    norm/edge[bfloat16,magnitudes:x=huge] @aa9a51d8: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6), grad:x wrong 0.884 20.9x (off=28 sum=51.32/-12.77/4.62)
    norm/edge[bfloat16,magnitudes:x=tiny] @65a9d3fa: y wrong 3.25e-25 19.9x (off=4), grad:x wrong 0.884 20.9x (off=28 sum=51.33/-12.77/4.62)
    norm/edge[float16,magnitudes:x=huge] @4be70472: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6), grad:x wrong 0.885 134x (off=28 sum=103.37/-26.15/0.75)
    norm/edge[float16,magnitudes:x=tiny] @bc826f12: y wrong 0.00612 12.3x (off=4 sum=7.02/7.02/0.76), grad:x wrong 0.885 134x (off=28 sum=103.37/-26.15/0.75)
    norm/edge[float32,attributes:ord=1000] @300d9478: y wrong inf 0.5x 3 misplaced (inf=3 at=306e), grad:x wrong inf 926x 7 misplaced (nan=7 off=1 at=1487)
    norm/edge[float32,attributes:ord=max] @e6a3fb7e: y wrong inf 5.04e+05x 3 misplaced (inf=3 off=1 at=306e sum=13.87/-11.34/0.02), grad:x wrong inf 0.5x 15 misplaced (nan=15 at=7a2d)
    norm/edge[float32,magnitudes:x=huge] @fc7950cf: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6), grad:x wrong 0.885 4.11e+05x (off=28 sum=310.57/-78.45/0.02)
    norm/edge[float32,magnitudes:x=tiny] @cb436878: y wrong 3.26e-25 4.21e+05x (off=4), grad:x wrong 0.885 4.59e+05x (off=28 sum=310.15/-78.54/0.02)
    norm/edge[float64,magnitudes:x=huge] @8b6f50ba: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6), grad:x wrong 0.885 2e+14x (off=28 sum=871.16/-218.26/0.02)
    norm/edge[float64,magnitudes:x=tiny] @2c412644: y wrong 4.48e-160 2.26e+14x (off=4), grad:x wrong 0.885 2.26e+14x (off=28 sum=871.23/-218.34/0.02)
    norm/jax-5816 @3044b32f: y wrong 5e-25 4.54e+05x (off=1), grad:x wrong 0.488 4.83e+05x (off=2 sum=21.48/26.11/0.02)
    norm/order[ord=3,magnitudes:x=huge] @a794b16b: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    norm/order[ord=3,magnitudes:x=tiny] @f9760017: y wrong 2.45e-25 3.91e+05x (off=4), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
- id: the-running-sum-is-kept-in
  reason: The running sum is kept in the half-precision dtype, and stops growing at 256 in bfloat16 and 2048 in float16.
  link: https://github.com/tensorflow/tensorflow/issues/115731
  version: 2.22.1
  cases:
    cumsum/edge[bfloat16,long:600-positive-upstream] @a737deb0: y wrong 190 13.1x (off=386 sum=375.14/-245.6/202.09), grad:x wrong 170 7.6x (off=255 sum=99.8/-99.76/277.57)
    cumsum/edge[bfloat16,long:600] @7838abe6: y wrong 190 13.1x (off=386 sum=375.14/-245.6/202.09)
    cumsum/edge[float16,long:70000-positive-upstream] @b04905c2: y wrong 5.05e+04 243x (off=69259 sum=315721.1/-309941.3/1946.32), grad:x wrong 7.48e+04 240x (off=69305 sum=308824.78/-305072.02/2161.81)
    cumsum/edge[float16,long:70000] @70e8c0c6: y wrong 5.05e+04 244x (off=69271 sum=316202.78/-310406.23/1943.33), grad:x wrong 20.7 9x (off=55976 sum=35379.58/-35380.67/38467.39)
    cumsum/long-outer-axis[bfloat16] @f8708642: y wrong 4.26e+03 29.9x (off=11577 sum=28684.86/-28472.74/1235.33)
    cumsum/long-outer-axis[float16] @5a17ba54: y wrong 2.47e+03 139x (off=9764 sum=28897.06/-17902.44/2101.83)
    cumsum/tensorflow-115731 @e95997b7: y wrong 256 15.5x (off=248 sum=360.72/-359.95/74.07)
- id: the-running-total-is-held-in
  reason: The running total is held in half precision, so it stops growing on a long axis.
  version: 2.22.1
  cases:
    logcumsumexp/long[bfloat16,long:600] @712d5829: y wrong 1.99 8.89x (off=511 sum=556.52/-555.37/211.97)
    logcumsumexp/long[float16,long:70000] @a08d5503: y wrong 4.68 99.3x (off=69678 sum=257585.15/-257474.67/2199.95)
- id: the-second-derivative-is-wrong-in
  reason: 'The second derivative is wrong in a row with more than one zero: terms that involve two zeros are dropped.'
  version: 2.22.1
  cases:
    cumprod/edge[float32,structure:many-zeros] @ffd053ac: grad2:x wrong 2.68 4.64e+05x (off=8 sum=98.19/2.08/0.02)
    cumprod/edge[float64,structure:many-zeros] @64e09ffc: grad2:x wrong 2.68 2.36e+14x (off=8 sum=274.84/6.46/0.02)
- id: the-sum-is-formed-before-the
  reason: The sum is formed before the division, and overflows although the mean is within range.
  version: 2.22.1
  cases:
    mean/all-axes[magnitudes:x=max] @cb664e80: y wrong inf 0.5x 1 misplaced (inf=1 at=d814)
    mean/edge[bfloat16,magnitudes:x=max] @cabce598: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6)
    mean/edge[float16,magnitudes:x=max] @e01f7311: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6)
    mean/edge[float32,magnitudes:x=max] @756b1df3: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6)
    mean/edge[float64,magnitudes:x=max] @f9c59d48: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6)
    mean/onnxruntime-32576 @b1af733a: y wrong inf 0.5x 1 misplaced (inf=1 at=d814)
- id: the-sum-of-the-exponentials-is
  reason: The sum of the exponentials is rounded to bfloat16 before its logarithm, so the log-probability of a dominant class is 0.
  version: 2.22.1
  cases:
    log_softmax/edge[bfloat16,tails:x~10] @e8d7a9ad: y negligible 0.0679 1.38x (off=1 sum=0/0/1.02)
- id: the-sum-of-the-upstream-gradient
  reason: The sum of the upstream gradient is held in float16. Over 70,000 terms of one sign it overflows, and the whole gradient is -inf.
  version: 2.22.1
  cases:
    log_softmax/edge[float16,long:70000-positive-upstream] @ede353fc: grad:x wrong inf 0.5x 70000 misplaced (inf=70000 at=f9ef)
- id: the-sum-of-the-upstream-gradient-2
  reason: The sum of the upstream gradient is rounded to bfloat16 before it is shared out. With terms of one sign the rest cancels, and that rounding shifts the whole gradient.
  version: 2.22.1
  cases:
    log_softmax/edge[bfloat16,long:600-positive-upstream] @d8a1478a: grad:x imprecise 0.0323 1.04x (cause=bias offset=+)
- id: the-variance-is-formed-without-scaling
  reason: 'The variance is formed without scaling, so it overflows or underflows: a finite standard deviation and its gradient lose their digits or come out as 0, infinity or NaN.'
  version: 2.22.1
  cases:
    std/all-axes[magnitudes:x=huge] @9ba06f8b: y wrong inf 0.5x 1 misplaced (inf=1 at=d814), grad:x wrong 0.0842 2.78e+05x (off=33 sum=264.8/33.65/0.06)
    std/all-axes[magnitudes:x=max] @cb664e80: y wrong inf 0.5x 1 misplaced (inf=1 at=d814), grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    std/all-axes[magnitudes:x=tiny] @700057c6: y wrong 8.56e-26 2.97e+05x (off=1), grad:x wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    std/edge[bfloat16,magnitudes:x=huge] @aa9a51d8: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6), grad:x wrong 0.384 17.9x (off=28 sum=47.78/-10/5.47)
    std/edge[bfloat16,magnitudes:x=max] @cabce598: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    std/edge[bfloat16,magnitudes:x=tiny] @65a9d3fa: y wrong 1.06e-25 22.5x (off=4), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    std/edge[float16,magnitudes:x=huge] @4be70472: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6), grad:x wrong 0.383 98.8x (off=28 sum=94.77/-19.36/1.15)
    std/edge[float16,magnitudes:x=max] @e01f7311: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    std/edge[float16,magnitudes:x=tiny] @bc826f12: grad:x wrong 0.00946 3.17x (off=12 sum=1.67/-0.42/21.64)
    std/edge[float32,magnitudes:x=huge] @fc7950cf: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6), grad:x wrong 0.383 5.09e+05x (off=28 sum=284.56/-55.34/0.02)
    std/edge[float32,magnitudes:x=max] @756b1df3: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    std/edge[float32,magnitudes:x=tiny] @cb436878: y wrong 1.06e-25 5.78e+05x (off=4), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    std/edge[float64,magnitudes:x=huge] @8b6f50ba: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6), grad:x wrong 0.383 2.83e+14x (off=28 sum=845.82/-166.68/0.02)
    std/edge[float64,magnitudes:x=max] @f9c59d48: y wrong inf 0.5x 4 misplaced (inf=4 at=a2f6), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    std/edge[float64,magnitudes:x=tiny] @2c412644: y wrong 1.46e-160 2.88e+14x (off=4), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
- id: with-ddof-above-the-number-of
  reason: With ddof above the number of elements the divisor is negative, so the result is a negative number or -0 instead of NaN.
  version: 2.22.1
  cases:
    var/edge[float32,attributes:correction=1000] @ae6c0a40: y wrong inf 0.5x 4 misplaced (odd=4 at=41f2 sum=31.65/-30.83/0.02)
    var/unbiased[float32,degenerate:7-to-0] @8f2c7a92: y wrong inf 0.5x 4 misplaced (odd=4 at=41f2)
- id: with-onednn_max_cpu_isa-avx2-on-a-processor-2
  reason: With ONEDNN_MAX_CPU_ISA=AVX2 on a processor that has AVX-512, bfloat16 still goes to oneDNN, which raises that it cannot create the primitive.
  version: 2.22.1
  depends_on: cpu
  cases:
    softmax/edge[bfloat16,long:600-positive-upstream] @d8a1478a: call raised (error=866e2d)
    softmax/edge[bfloat16,long:600] @f19552a8: call raised (error=866e2d)
    softmax/edge[bfloat16,magnitudes:x=huge] @c3c78ad2: call raised (error=866e2d)
    softmax/edge[bfloat16,magnitudes:x=max] @d953e814: call raised (error=866e2d)
    softmax/edge[bfloat16,magnitudes:x=tiny] @4a09875a: call raised (error=866e2d)
    softmax/edge[bfloat16,special:x=-inf] @cc27c421: call raised (error=866e2d)
    softmax/edge[bfloat16,special:x=all-nan] @4373b3df: call raised (error=866e2d)
    softmax/edge[bfloat16,special:x=inf] @19e616a5: call raised (error=866e2d)
    softmax/edge[bfloat16,special:x=nan] @c32eb571: call raised (error=866e2d)
    softmax/edge[bfloat16,structure:offset] @d042295e: call raised (error=866e2d)
    softmax/edge[bfloat16,structure:ties] @7adf2266: call raised (error=866e2d)
    softmax/edge[bfloat16,tails:x~10] @e8d7a9ad: call raised (error=866e2d)
    softmax/edge[bfloat16] @d5bdac1d: call raised (error=866e2d)
marginal:
  cumprod/edge[bfloat16,long:600-positive-upstream] @a737deb0: grad:x pass 0.0211 0.566x
  cumsum/tensorflow-115731 @e95997b7: grad:x pass 0.254 0.556x
  norm/order[ord=3,structure:large-constant] @7d73a177: grad:x pass 7.78e-07 0.724x
capabilities:
  argmax:
    output: axis bfloat16 bool empty float16 float32 float64 int32 int64 int8 keepdims=True rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  argmin:
    output: axis bfloat16 bool empty float16 float32 float64 int32 int64 int8 keepdims=True rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  count_nonzero:
    output: axis bfloat16 bool empty float16 float32 float64 int32 int64 keepdims=True rank=2
  cumprod:
    grad: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 rank=5
    grad2: axis by=x float32 float64 forward_mode=true rank=2
    jvp jvp2: axis by=x float32 forward_mode=true rank=2
    output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  cumsum:
    grad: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=0 rank=1 rank=2 rank=3 rank=5
    grad2: axis by=x float32 float64 forward_mode=true rank=2
    jvp jvp2: axis by=x float32 forward_mode=true rank=2
    lacks: ecb8ca
    output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true int32 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  log_softmax:
    grad: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=2 rank=3 rank=5
    grad2: axis by=x float32 float64 forward_mode=true rank=2 rank=3
    jvp jvp2: by=x float32 forward_mode=true rank=2
    output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=2 rank=3 rank=5
  logcumsumexp:
    grad: axis by=x empty float32 float64 forward_mode=true rank=2
    grad2: axis by=x float32 float64 forward_mode=true rank=2
    jvp jvp2: axis by=x float32 forward_mode=true rank=2
    output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=2
  logsumexp:
    grad: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true keepdims=True rank=0 rank=1 rank=2 rank=3 rank=5
    grad2: axis by=x float32 float64 forward_mode=true rank=2
    jvp jvp2: axis by=x float32 forward_mode=true rank=2
    output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true keepdims=True layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5
  max:
    grad: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true keepdims=True rank=0 rank=1 rank=2 rank=3 rank=5
    grad2: axis by=x float32 float64 forward_mode=true rank=2
    jvp jvp2: axis by=x float32 forward_mode=true rank=2
    lacks: ecb8ca
    output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true int32 int64 int8 keepdims=True layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  mean:
    grad: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true keepdims=True rank=0 rank=1 rank=2 rank=3 rank=5
    grad2: axis by=x float32 float64 forward_mode=true rank=2
    jvp jvp2: axis by=x float32 forward_mode=true rank=2
    output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true keepdims=True layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5
  min:
    grad: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true keepdims=True rank=0 rank=1 rank=2 rank=3 rank=5
    grad2: axis by=x float32 float64 forward_mode=true rank=2
    jvp jvp2: axis by=x float32 forward_mode=true rank=2
    output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true int32 int64 int8 keepdims=True layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  nanmean:
    grad output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true keepdims=True rank=2
    grad2: axis by=x float32 rank=2
    jvp: axis by=x float32 forward_mode=true rank=2
  nansum:
    grad output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true keepdims=True rank=2
    grad2: axis by=x float32 rank=2
    jvp: axis by=x float32 forward_mode=true rank=2
  norm:
    grad: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true keepdims=True ord rank=0 rank=1 rank=2 rank=3 rank=5
    grad2: axis by=x float32 float64 forward_mode=true ord rank=2
    jvp jvp2: axis by=x float32 forward_mode=true rank=2
    output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true keepdims=True layout=expanded layout=strided ord rank=0 rank=1 rank=2 rank=3 rank=5
  prod:
    grad: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true keepdims=True rank=0 rank=1 rank=2 rank=3 rank=5
    grad2: axis by=x float32 float64 forward_mode=true rank=2
    jvp jvp2: axis by=x float32 forward_mode=true rank=2
    output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true int32 int64 int8 keepdims=True layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  softmax:
    grad: axis bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true rank=2 rank=3 rank=5
    grad2: axis by=x float32 float64 forward_mode=true rank=2 rank=3
    jvp jvp2: by=x float32 forward_mode=true rank=2
    output: axis bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true layout=expanded layout=strided rank=2 rank=3 rank=5
  std:
    grad: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true keepdims=True rank=0 rank=1 rank=2 rank=3 rank=5
    grad2: axis by=x float32 float64 forward_mode=true rank=2
    jvp jvp2: axis by=x float32 forward_mode=true rank=2
    output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true keepdims=True layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5
  sum:
    grad: axis bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true keepdims=True rank=0 rank=1 rank=2 rank=3 rank=5
    grad2: axis by=x float32 float64 forward_mode=true rank=2
    jvp jvp2: axis by=x float32 forward_mode=true rank=2
    lacks: ecb8ca
    output: axis bfloat16 by=x empty float16 float32 float32+x.coo2 float64 forward_mode=true int32 int64 int8 keepdims=True layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5 uint8
  var:
    grad: axis bfloat16 by=x correction empty float16 float32 float64 forward_mode=true keepdims=True rank=0 rank=1 rank=2 rank=3 rank=5
    grad2: axis by=x correction float32 float64 forward_mode=true rank=2
    jvp jvp2: axis by=x float32 forward_mode=true rank=2
    output: axis bfloat16 by=x correction empty float16 float32 float64 forward_mode=true keepdims=True layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=5
passed:
  argmax/all-axes:
    call: 3246b269
    y: |
      206cec76 488d6f18
      5b271a16 6a55cf8b 82e8fb74 8ff90626 a65c5cb6 ac31e77c b264e524 b3aba558
      dc4007e3 ea4b5dbd f0150615 fc66623a fc73c4e1
  argmax/all-axes-kept:
    y: b5079814
  argmax/edge:
    call: 478bcffd 700781cf f0b1137b
    y: |
      022db252 0a91e286 10049972 12b2c107 199596ef 19c5d4db 20e5c5a6 2464da24 250f740c 27875d68
      2abca249 2ba8d38d 2c049f69 32693f36 32e1b992 330fdc42 3352949a 34730ebd 35812dd8
      38fe831a 3a3333b0
      3d967195 46dcba95 48c43f75 48d33391 4a3e8548
      4f8ec4d2 5035a057 5b521873 621dcc01 6643eded 68d135c7 69427b0c 6ca6dde5 6de8a218
      71190ef4 712d5829 714be44c 7621a8fb 76cf1e9e 77d46a03 78440823 78a421d3 792963c4 79bdffe3 803db155 8048338f 8171a4ae 860c5a1f 86e207c1 8dc4d10c 902bc1f2 92987035 975091bf 98218b4c 9843335d 98b7a869 99fa9ff2 9c8891c5 a08d5503 a16eaf9d a9a35ca6 ae465d0c af452d79 b1b77541 b405ebd3 b84ce1b5 b883a055 be16d684 bed7196e c286b050
      c5e3d4c6 c60ecc2d c8d125ff c95ae700
      ce458412 d55458af de00db1f de1f308c e08c639e e0fc5ef4 e4076799 e540a46e e5f0ffc7 e684c6d2 ea80b839 eaafe3f9 ee35404a efe0d684 efe30a10
      f6bc3570
      f7b8bfca f8325d5d fbb6f486 fbd874bd fcc00791 fe76f3d2 fe92d1d9
  argmax/flattened:
    y: 3f127364
  argmax/one-sign:
    y: 241d3141 5ba42947
  argmax/ordinary:
    y: 38fe831a
  argmax/outer-axis:
    y: |
      1e681615 2fdf3dfe 36d55fb6 39af854f 3a523c5e 4f52e072 651bd485 694448f5 7c5a5d0d 8302570b 97e9bfea 996206c5 9eb0c8e9 af6c24d5 bd1fcee4 e89964d1
  argmax/scalar:
    y: b05fa79b
  argmax/truths:
    y: f6426edd
  argmax/whole-numbers:
    y: 7d09999a 8094b4b0 c45649a4 e01c4f17
  argmin/all-axes:
    call: 3246b269
    y: |
      206cec76 488d6f18
      5b271a16 6a55cf8b 82e8fb74 8ff90626 a65c5cb6 ac31e77c b264e524 b3aba558
      dc4007e3 ea4b5dbd f0150615 fc66623a fc73c4e1
  argmin/all-axes-kept:
    y: b5079814
  argmin/edge:
    call: 478bcffd 700781cf f0b1137b
    y: |
      022db252 0a91e286 10049972 12b2c107 199596ef 19c5d4db 20e5c5a6 2464da24 250f740c 27875d68
      2abca249 2ba8d38d 2c049f69 32693f36 32e1b992 330fdc42 3352949a 34730ebd 35812dd8
      38fe831a 3a3333b0
      3d967195 46dcba95 48c43f75 48d33391 4a3e8548
      4f8ec4d2 5035a057 5b521873 621dcc01 6643eded 68d135c7 69427b0c 6ca6dde5 6de8a218
      71190ef4 712d5829 714be44c 7621a8fb 76cf1e9e 77d46a03 78440823 78a421d3 792963c4 79bdffe3 803db155 8048338f 8171a4ae 860c5a1f 86e207c1 8dc4d10c 902bc1f2 92987035 975091bf 98218b4c 9843335d 98b7a869 99fa9ff2 9c8891c5 a08d5503 a16eaf9d a9a35ca6 ae465d0c af452d79 b1b77541 b405ebd3 b84ce1b5 b883a055 be16d684 bed7196e c286b050
      c5e3d4c6 c60ecc2d c8d125ff c95ae700
      ce458412 d55458af de00db1f de1f308c e08c639e e0fc5ef4 e4076799 e540a46e e5f0ffc7 e684c6d2 ea80b839 eaafe3f9 ee35404a efe0d684 efe30a10
      f6bc3570
      f7b8bfca f8325d5d fbb6f486 fbd874bd fcc00791 fe76f3d2 fe92d1d9
  argmin/flattened:
    y: 3f127364
  argmin/one-sign:
    y: 241d3141 5ba42947
  argmin/ordinary:
    y: 38fe831a
  argmin/outer-axis:
    y: |
      1e681615 2fdf3dfe 36d55fb6 39af854f 3a523c5e 4f52e072 651bd485 694448f5 7c5a5d0d 8302570b 97e9bfea 996206c5 9eb0c8e9 af6c24d5 bd1fcee4 e89964d1
  argmin/scalar:
    y: b05fa79b
  argmin/truths:
    y: f6426edd
  argmin/whole-numbers:
    y: 7d09999a 8094b4b0 c45649a4 e01c4f17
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
      52c572eb 6e25dbd7 7726df8e 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
    y: 700057c6
  cumprod/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x jvp y: c10265a3
    grad2:x grad:x y: 1689ec89 77b643cc a397e4d4 ee7d19e6
    grad:x y: |
      0251e2e3 02c3cb7a 063832ba 07644a4b 1089999f 110d15d4 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c50debb 329addd2 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 508d193d 51060e07 53753b6f 5c868043 60694c97 62464ac4 6349cf8d 64e09ffc 65771095 6c6d335d 6e66760f 70e8c0c6 71c2089d 725680fb 729e8a31 7353c8d6 75029119 756b1df3 77837f38
      77d03276 77df3e99 77e8af83 7838abe6 79ed321b 7edc1b16 85d8f986 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 a013ada8
      a23eb9fa a737deb0
      aa9a51d8
      abf597ec aede6f24 b04905c2 b2ee5969 bc826f12 bdd883ea bf6fa774 c2e57f3e ca7dcfb9 cabce598
      cd0ab9ba d04755b3 d09157a0
      dd09648e e01f7311 e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d f182d50d f595c12a f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc ffd053ac
    y: 2c412644 330fdc42 56163c03 65a9d3fa 9f741fbe cb436878 f7983d7c
  cumprod/flattened:
    grad:x y: 3d2fed92
  cumprod/ordinary:
    grad:x y: f8bb0565
  cumprod/outer-axis:
    grad:x y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  cumprod/partial-product-out-of-range:
    y: bbfad50e
  cumprod/past-floats:
    y: 5ca23eda
  cumprod/scalar:
    grad:x y: 05e6d107
  cumprod/whole-numbers:
    y: 7d09999a 8094b4b0 c45649a4 e01c4f17
  cumsum/all-axes:
    grad:x y: |
      52c572eb 6e25dbd7 700057c6 7726df8e 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  cumsum/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x jvp jvp2 y: c10265a3
    grad2:x grad:x y: 1689ec89 64e09ffc 77b643cc a397e4d4 ee7d19e6 ffd053ac
    grad:x: 7838abe6
    grad:x y: |
      0251e2e3 02c3cb7a 063832ba 07644a4b 1089999f 110d15d4 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 508d193d 51060e07 53753b6f 5c868043 60694c97 62464ac4 6349cf8d 65771095 65a9d3fa 6c6d335d 6e66760f 71c2089d 725680fb 729e8a31 7353c8d6 75029119 756b1df3 77837f38
      77d03276 77df3e99 77e8af83 79ed321b 7edc1b16 85d8f986 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 a013ada8
      a23eb9fa aa9a51d8
      abf597ec aede6f24 b2ee5969 bc826f12 bdd883ea bf6fa774 c2e57f3e ca7dcfb9 cabce598
      cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e01f7311 e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d f182d50d f595c12a f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc
    y: 56163c03 9f741fbe
  cumsum/flattened:
    grad:x y: 3d2fed92
  cumsum/ordinary:
    grad:x y: f8bb0565
  cumsum/outer-axis:
    grad:x y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  cumsum/scalar:
    grad:x y: 05e6d107
  cumsum/tensorflow-115731:
    grad:x: e95997b7
  cumsum/whole-numbers:
    y: 7d09999a 8094b4b0 c45649a4 e01c4f17
  log_softmax/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x jvp jvp2 y: 65beceb6
    grad2:x grad:x y: 6f4186ec 84ce932e 9c6c4560 a2ce9540 a5db6d66 f247dbe3
    grad:x: e8d7a9ad
    grad:x y: |
      110d15d4 12595d73 14436230
      15a83d80
      19e616a5 21cf1e32 26ef368b 29504499 2bd182f1 2c5a1b88
      2d5aaf49 2d7c8c30
      31d7aac9 3248640c 39615f74 436e67aa 4373b3df 460a2cec 483dd133 49864773 49b5c135 4a09875a 4a289025 4c91404b 4e21f820
      53c9c38e 54f13b50
      5a288c21 5d2d871c 607a3f80
      6437f44c 6473e17a 66c54666 6d50f180
      720450a0
      76f30d29 777ec543 78a80033 7adf2266 7b2d9793 7c0fe688
      83a1e883 841edf63 8a55f841 8b124b80
      8b15028c 8d0af452 8e7db916 9a8e179b 9d91d790
      a016341e a23eb9fa a33945c4 a356e2bf a4654947 a97c7208
      abab3da3 ae52983a afa0334d b53d1aad ba8ba951 bcae1ef7 c1fa0b57 c32eb571 c3c78ad2 c60be837 c9c6b9b9 cbf9023e cc27c421 cd0ab9ba cda2e1c3 cf8fd12f d042295e d5bdac1d d953e814 df77e843 e12bd110
      e23c9ea8
      e3e57d9a e4b0e51a e6fc8d0b ea3b1cb1 ee161fc7 eef0fbe1 f19552a8
      f22bd249 f306ac62 f783e8c3 f8bb0565 f97793d6 fc385a51 fe4bb001
    y: 14acd3b2 74b3203a 904ed9be d8a1478a ede353fc
  log_softmax/far-from-zero:
    grad:x y: 103fae00 40cc575e 7accfae1 83d16db4 ab8b3759 e4ef6990 f8833882 f9980350
  log_softmax/inner-axis:
    grad2:x grad:x y: 190bb349 ea4b4d7a
    grad:x y: |
      0124fe8c 0221ce25 0b1575e5 10fc0574 1a8033f2 20cf59bc 2fd3c960
      314164c3 392955ba 39679295 4e071713 5d9dac54 7defaf8d 81895628
      885fc68f 89c8c4d3 89deb7ea 8acd7002 8ea28bfc 934224df 9ffc3313 b05ba61e b22033c8
      bd148287 c2b11e97 cb3adb8c d51f9bb5 e05a14e4 f15cca34 fa4ad080
    y: 64dbe552 ffac5b64
  log_softmax/ordinary:
    grad:x y: cda2e1c3
  log_softmax/paddle-69859:
    grad:x y: 3f0d2395
  logcumsumexp/double:
    grad2:x grad:x y: ee7d19e6
  logcumsumexp/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x y: 1689ec89
    grad:x: 0251e2e3 063832ba 1a0e7317 3df49c6f
    grad:x y: |
      110d15d4 3a8746ed 4d38c93c 4f1aa953 51060e07 6349cf8d 725680fb 77df3e99 8b124b80
      8f344b1d 945eb270
      96490993 bf6fa774 f8bb0565 ff13c677
  logcumsumexp/flattened:
    y: c863c384
  logcumsumexp/forms:
    grad2:x grad:x jvp y: c10265a3
    grad:x y: f8bb0565
  logcumsumexp/long:
    y: 2464da24 e08c639e
  logcumsumexp/masked-start:
    y: 46c13ad1
  logcumsumexp/values:
    grad:x y: ca7dcfb9 cb436878 e3290ca2 f8bb0565 fd871297 ff7e2bdc
    y: 756b1df3 fc7950cf
  logcumsumexp/zero-upstream:
    grad2:x grad:x y: 65f21a9f
  logsumexp/all-axes:
    grad:x y: |
      52c572eb 6e25dbd7 700057c6 7726df8e 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  logsumexp/all-axes-kept:
    grad:x y: ed349471
  logsumexp/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x jvp jvp2 y: c10265a3
    grad2:x grad:x y: 1689ec89 64e09ffc 77b643cc a397e4d4 ee7d19e6 ffd053ac
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 1089999f 110d15d4 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 508d193d 51060e07 53753b6f 5c868043 60694c97 62464ac4 6349cf8d 65771095 65a9d3fa 6c6d335d 6e66760f 70e8c0c6 71c2089d 725680fb 729e8a31 7353c8d6 75029119 756b1df3 77837f38
      77d03276 77df3e99 77e8af83 7838abe6 79ed321b 7edc1b16 85d8f986 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 a013ada8
      a23eb9fa aa9a51d8
      abf597ec aede6f24 b2ee5969 bc826f12 bdd883ea bf6fa774 c2e57f3e ca7dcfb9 cabce598
      cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e01f7311 e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d f182d50d f595c12a f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc
    y: 330fdc42 53bd3d57 9f741fbe
  logsumexp/flattened:
    grad:x y: 3d2fed92
  logsumexp/one-sign:
    grad:x y: e4ef6990 f8833882
  logsumexp/ordinary:
    grad:x y: f8bb0565
  logsumexp/outer-axis:
    grad:x y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  logsumexp/scalar:
    grad:x y: 05e6d107
  logsumexp/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
  max/all-axes:
    grad:x y: |
      52c572eb 6e25dbd7 700057c6 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  max/all-axes-kept:
    grad:x y: ed349471
  max/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x jvp jvp2 y: c10265a3
    grad2:x grad:x y: 1689ec89 64e09ffc 77b643cc a397e4d4 ee7d19e6 ffd053ac
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 1089999f 110d15d4 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 508d193d 51060e07 53753b6f 5c868043 60694c97 62464ac4 65771095 65a9d3fa 6c6d335d 6e66760f 70e8c0c6 71c2089d 725680fb 729e8a31 7353c8d6 75029119 756b1df3 77837f38
      77d03276 77df3e99 77e8af83 7838abe6 79ed321b 7edc1b16 85d8f986 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 a013ada8
      a23eb9fa aa9a51d8
      abf597ec aede6f24 b2ee5969 bc826f12 bdd883ea bf6fa774 c2e57f3e ca7dcfb9 cabce598
      cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e01f7311 e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d f182d50d f595c12a f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc
    y: 330fdc42 53bd3d57 9f741fbe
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
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  max/scalar:
    grad:x y: 05e6d107
  max/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
  max/whole-numbers:
    y: 7d09999a 8094b4b0 c45649a4 e01c4f17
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
    grad2:x grad:x jvp jvp2 y: c10265a3
    grad2:x grad:x y: 1689ec89 64e09ffc 77b643cc a397e4d4 ee7d19e6 ffd053ac
    grad:x: 70e8c0c6 756b1df3 cabce598 e01f7311 f9c59d48
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 1089999f 110d15d4 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 508d193d 51060e07 53753b6f 5c868043 60694c97 62464ac4 6349cf8d 65771095 65a9d3fa 6c6d335d 6e66760f 71c2089d 725680fb 729e8a31 7353c8d6 75029119 77837f38
      77d03276 77df3e99 77e8af83 7838abe6 79ed321b 7edc1b16 85d8f986 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 a013ada8
      a23eb9fa aa9a51d8
      abf597ec aede6f24 b2ee5969 bc826f12 bdd883ea bf6fa774 c2e57f3e ca7dcfb9 cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d f182d50d f595c12a f7983d7c f8bb0565 fc7950cf fd871297 ff13c677 ff7e2bdc
    y: 330fdc42 53bd3d57 9f741fbe
  mean/flattened:
    grad:x y: 3d2fed92
  mean/kept:
    grad:x y: 05f40919 56cb8181
  mean/long-outer-axis:
    y: f8708642
  mean/onnxruntime-32576:
    grad:x: b1af733a
  mean/ordinary:
    grad:x y: f8bb0565
  mean/outer-axis:
    grad:x y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  mean/scalar:
    grad:x y: 05e6d107
  mean/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
  mean/tensorflow-115732:
    grad:x: 61b005e5
  min/all-axes:
    grad:x y: |
      52c572eb 6e25dbd7 700057c6 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  min/all-axes-kept:
    grad:x y: ed349471
  min/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x jvp jvp2 y: c10265a3
    grad2:x grad:x y: 1689ec89 64e09ffc 77b643cc a397e4d4 ee7d19e6 ffd053ac
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 1089999f 110d15d4 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 508d193d 51060e07 53753b6f 5c868043 60694c97 62464ac4 65771095 65a9d3fa 6c6d335d 6e66760f 70e8c0c6 71c2089d 725680fb 729e8a31 7353c8d6 75029119 756b1df3 77837f38
      77d03276 77df3e99 77e8af83 7838abe6 79ed321b 7edc1b16 85d8f986 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 a013ada8
      a23eb9fa aa9a51d8
      abf597ec aede6f24 b2ee5969 bc826f12 bdd883ea bf6fa774 c2e57f3e ca7dcfb9 cabce598
      cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e01f7311 e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d f182d50d f595c12a f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc
    y: 330fdc42 53bd3d57 9f741fbe
  min/flattened:
    grad:x y: 3d2fed92
  min/one-sign:
    grad:x y: e4ef6990 f8833882
  min/ordinary:
    grad:x y: f8bb0565
  min/outer-axis:
    grad:x y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  min/scalar:
    grad:x y: 05e6d107
  min/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
  min/whole-numbers:
    y: 7d09999a 8094b4b0 c45649a4 e01c4f17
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
    grad:x jvp y: 71fea260
  nanmean/long:
    grad:x: 70e8c0c6
    grad:x y: 77837f38 7838abe6 aede6f24
  nanmean/some-nan:
    grad:x y: 814d83a0 9cce42af 9cff3f3e cb936cc6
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
    grad:x jvp y: 71fea260
  nansum/long:
    grad:x y: 70e8c0c6 77837f38 7838abe6 aede6f24
  nansum/some-nan:
    grad:x y: 814d83a0 9cce42af 9cff3f3e cb936cc6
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
    grad2:x grad:x jvp jvp2 y: c10265a3
    grad2:x grad:x y: 1689ec89 64e09ffc 77b643cc a397e4d4 ee7d19e6 ffd053ac
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 1089999f 110d15d4 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c50debb 329addd2 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4d0740e1 4d38c93c 4f1aa953 508d193d 51060e07 53753b6f 5c868043 60694c97 62464ac4 6349cf8d 65771095 6c6d335d 6e66760f 70e8c0c6 71c2089d 725680fb 729e8a31 7353c8d6 75029119 756b1df3 77837f38
      77d03276 77df3e99 77e8af83 7838abe6 79ed321b 7edc1b16 85d8f986 8b124b80
      8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 a013ada8
      a23eb9fa abf597ec aede6f24 b2ee5969 bdd883ea bf6fa774 c2e57f3e ca7dcfb9 cabce598
      cd0ab9ba d04755b3 d09157a0
      dd09648e ddd49653 e01f7311 e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d f182d50d f595c12a f7983d7c f8bb0565 f9c59d48
      fd871297 ff13c677 ff42ebda ff7e2bdc
    y: 330fdc42 53bd3d57 9f741fbe c606d08e
  norm/flattened:
    grad:x y: 3d2fed92
  norm/kept:
    grad:x y: 05f40919 56cb8181
  norm/long-outer-axis:
    y: f8708642
  norm/order:
    grad2:x grad:x y: |
      46419533 5025a43b 5d558ad1 64785561 72f48954 a369c8ab aef42980
      eaa49d1e fd93c129
    grad:x y: |
      00f0a834 08004d56 0849123c 0d31223a 100267cd 11ea0ee9 147b1a6b 171d7495 1e3dd573 229d3a4f 25fecf44 2bb431d6 2c39a63c 2c8f7143 463d4483 4670f1ab 46cce2a6 487901a4 4b7288fe 4c928576 4d5050df 4f9bf24e 5d6899bf 5e9eeba9 60e3ca7c 63b31da0
      64e300d2 66e2970c 6fbac9dc 72b8f9fa 773e6e25 7d73a177 87513017 8c18437a 8d055989 9ed5ccf2 a9673c62 be7eeb77 c0f12c70
      c17c8763 c9938495 cb68f951 d7c38956 de8974bb eb7466b9 f064357a f1b60f85 f1eebd47 f4cb429d f83f56ca f9a2ece3 fa0868b7
  norm/ordinary:
    grad:x y: f8bb0565
  norm/outer-axis:
    grad:x y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  norm/rare-order:
    grad2:x grad:x y: 19630fae 1af4a3e4 cb4ac793
  norm/scalar:
    grad:x y: 05e6d107
  prod/all-axes:
    grad:x y: |
      52c572eb 6e25dbd7 700057c6 7726df8e 7d968e96 9759bccc 99fe0c0c 9ba06f8b a47098d6 c4ecf953 cb664e80
      cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  prod/all-axes-kept:
    grad:x y: ed349471
  prod/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x jvp jvp2 y: c10265a3
    grad2:x grad:x y: 1689ec89 64e09ffc 77b643cc a397e4d4 ee7d19e6 ffd053ac
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 1089999f 110d15d4 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 508d193d 51060e07 53753b6f 5c868043 60694c97 62464ac4 6349cf8d 65771095 65a9d3fa 6c6d335d 6e66760f 70e8c0c6 71c2089d 725680fb 729e8a31 7353c8d6 75029119 756b1df3 77837f38
      77d03276 77df3e99 77e8af83 7838abe6 79ed321b 7edc1b16 85d8f986 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 a013ada8
      a23eb9fa aa9a51d8
      abf597ec aede6f24 b2ee5969 bc826f12 bdd883ea bf6fa774 c2e57f3e ca7dcfb9 cabce598
      cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e01f7311 e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d f182d50d f595c12a f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc
    y: 330fdc42 53bd3d57 9f741fbe
  prod/flattened:
    grad:x y: 3d2fed92
  prod/ordinary:
    grad:x y: f8bb0565
  prod/outer-axis:
    grad:x y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  prod/partial-product-out-of-range:
    grad:x y: bbfad50e
  prod/past-floats:
    y: 5ca23eda
  prod/scalar:
    grad:x y: 05e6d107
  prod/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
  prod/whole-numbers:
    y: 7d09999a 8094b4b0 c45649a4 e01c4f17
  softmax/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x jvp jvp2 y: 65beceb6
    grad2:x grad:x y: 6f4186ec 84ce932e 9c6c4560 a2ce9540 a5db6d66 f247dbe3
    grad:x y: |
      110d15d4 12595d73 14436230
      15a83d80
      19e616a5 21cf1e32 26ef368b 29504499 2bd182f1 2c5a1b88
      2d5aaf49 2d7c8c30
      31d7aac9 3248640c 39615f74 436e67aa 4373b3df 460a2cec 483dd133 49864773 49b5c135 4a09875a 4a289025 4c91404b 4e21f820
      53c9c38e 54f13b50
      5a288c21 5d2d871c 607a3f80
      6437f44c 6473e17a 66c54666 6d50f180
      720450a0
      76f30d29 777ec543 78a80033 7adf2266 7b2d9793 7c0fe688
      83a1e883 841edf63 8a55f841 8b124b80
      8b15028c 8d0af452 8e7db916 9a8e179b 9d91d790
      a016341e a23eb9fa a33945c4 a356e2bf a4654947 a97c7208
      abab3da3 ae52983a afa0334d b53d1aad ba8ba951 bcae1ef7 c1fa0b57 c32eb571 c3c78ad2 c60be837 c9c6b9b9 cbf9023e cc27c421 cd0ab9ba cda2e1c3 cf8fd12f d042295e d5bdac1d d8a1478a d953e814 df77e843 e12bd110
      e23c9ea8
      e3e57d9a e4b0e51a e6fc8d0b e7ed1dc4 e8d7a9ad ea3b1cb1 ede353fc ee161fc7 eef0fbe1 f19552a8
      f22bd249 f306ac62 f783e8c3 f8bb0565 f97793d6 fc385a51 fe4bb001
    y: 14acd3b2 74b3203a 904ed9be
  softmax/far-from-zero:
    grad:x y: 103fae00 40cc575e 7accfae1 83d16db4 ab8b3759 e4ef6990 f8833882 f9980350
  softmax/inner-axis:
    grad2:x grad:x y: 190bb349 ea4b4d7a
    grad:x y: |
      0124fe8c 0221ce25 0b1575e5 10fc0574 1a8033f2 20cf59bc 2fd3c960
      314164c3 392955ba 39679295 4e071713 5d9dac54 7defaf8d 81895628
      885fc68f 89c8c4d3 89deb7ea 8acd7002 8ea28bfc 934224df 9ffc3313 b05ba61e b22033c8
      bd148287 c2b11e97 cb3adb8c d51f9bb5 e05a14e4 f15cca34 fa4ad080
    y: 64dbe552 ffac5b64
  softmax/ordinary:
    grad:x y: cda2e1c3
  softmax/sparse-axis:
    grad:x y: c763d5d6
  std/all-axes:
    grad:x y: |
      52c572eb 6e25dbd7 7726df8e 7d968e96 9759bccc 99fe0c0c a47098d6 c4ecf953 cd94df38
      d28dc550
      d7458b3a e3fa80c1 e4cfcaf8
  std/all-axes-kept:
    grad:x y: ed349471
  std/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x jvp jvp2 y: c10265a3
    grad2:x grad:x y: 1689ec89 64e09ffc 77b643cc a397e4d4 ee7d19e6 ffd053ac
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 1089999f 110d15d4 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c50debb 329addd2 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4d0740e1 4d38c93c 4f1aa953 508d193d 51060e07 53753b6f 5c868043 60694c97 62464ac4 6349cf8d 65771095 6c6d335d 6e66760f 71c2089d 725680fb 729e8a31 7353c8d6 75029119 77837f38
      77d03276 77df3e99 77e8af83 7838abe6 79ed321b 7edc1b16 85d8f986 8b124b80
      8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 a013ada8
      a23eb9fa abf597ec aede6f24 b2ee5969 bdd883ea bf6fa774 c2e57f3e ca7dcfb9 cd0ab9ba d04755b3 d09157a0
      dd09648e e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d f182d50d f595c12a f7983d7c f8bb0565 fd871297 ff13c677 ff7e2bdc
    y: 330fdc42 53bd3d57 9f741fbe bc826f12
  std/flattened:
    grad:x y: 3d2fed92
  std/ordinary:
    grad:x y: f8bb0565
  std/outer-axis:
    grad:x y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  std/scalar:
    grad:x y: 05e6d107
  std/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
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
    grad2:x grad:x jvp jvp2 y: c10265a3
    grad2:x grad:x y: 1689ec89 64e09ffc 77b643cc a397e4d4 ee7d19e6 ffd053ac
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 1089999f 110d15d4 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 508d193d 51060e07 53753b6f 5c868043 60694c97 62464ac4 6349cf8d 65771095 65a9d3fa 6c6d335d 6e66760f 70e8c0c6 71c2089d 725680fb 729e8a31 7353c8d6 75029119 756b1df3 77837f38
      77d03276 77df3e99 77e8af83 7838abe6 79ed321b 7edc1b16 85d8f986 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 a013ada8
      a23eb9fa aa9a51d8
      abf597ec aede6f24 b2ee5969 bc826f12 bdd883ea bf6fa774 c2e57f3e c763d5d6 ca7dcfb9 cabce598
      cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e01f7311 e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d f182d50d f595c12a f7983d7c f8bb0565 f9c59d48
      fc7950cf fd871297 ff13c677 ff7e2bdc
    y: 330fdc42 53bd3d57 9f741fbe c606d08e
  sum/flattened:
    grad:x y: 3d2fed92
  sum/kept:
    grad:x y: 05f40919 21028793 5386e25b 56cb8181
  sum/long-outer-axis:
    y: f8708642
  sum/ordinary:
    grad:x y: f8bb0565
  sum/outer-axis:
    grad:x y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  sum/scalar:
    grad:x y: 05e6d107
  sum/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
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
    grad2:x grad:x jvp jvp2 y: c10265a3
    grad2:x grad:x y: 1689ec89 64e09ffc 77b643cc a397e4d4 ee7d19e6 ffd053ac
    grad:x: 70e8c0c6 ae6c0a40
    grad:x y: |
      0251e2e3 02c3cb7a 05f40919 063832ba 07644a4b 1089999f 110d15d4 180f5f14 1a0e7317 1e3f95c7 20281638
      26fbb27b 2a1fb7ae 2c412644 2c50debb 329addd2 3496e20f 36fadd68
      37ad4851 3a8746ed 3b02c1b8
      3df49c6f 3f3b44dc 4be70472 4d0740e1 4d38c93c 4f1aa953 508d193d 51060e07 53753b6f 5c868043 60694c97 62464ac4 6349cf8d 65771095 65a9d3fa 6c6d335d 6e66760f 71c2089d 725680fb 729e8a31 7353c8d6 75029119 77837f38
      77d03276 77df3e99 77e8af83 7838abe6 79ed321b 7edc1b16 85d8f986 8b124b80
      8b6f50ba 8f344b1d 945eb270
      946e7f5f 94f8c675 96490993 9cb02be9 a013ada8
      a23eb9fa aa9a51d8
      abf597ec aede6f24 b2ee5969 bc826f12 bcea4a49 bdd883ea bf6fa774 c2e57f3e ca7dcfb9 cb436878
      cd0ab9ba d04755b3 d09157a0
      dd09648e e1116a0e e1ab48b1 e3290ca2 e6f0ac27 e8440382 ea41318d f182d50d f595c12a f7983d7c f8bb0565 fc7950cf fd871297 ff13c677 ff7e2bdc
    y: 330fdc42 53bd3d57 756b1df3 9f741fbe cabce598 e01f7311 f9c59d48
  var/flattened:
    grad:x y: 3d2fed92
  var/long-outer-axis:
    y: f8708642
  var/ordinary:
    grad:x y: f8bb0565
  var/outer-axis:
    grad:x y: |
      1d30b9cf 30527d56 3094ff14 3c06155a 3fc540dc 451b22d7 4569681b 69e6708e 87265104 8999ae3b 8fd8e192 92673bdf 9e340b93 bda8d3d9 f1d28ddb f3b8148f
  var/scalar:
    grad:x y: 05e6d107
  var/several-axes:
    grad:x y: 3444d08e 347d0a5d 37cb327b 4362c237
  var/unbiased:
    grad2:x grad:x y: db3e0708 fe741f91
    grad:x: 8f2c7a92
    grad:x y: 069d3885 0f116e55 20b77c3e 33d6f62d 3681dd24 4a0fb0e5
