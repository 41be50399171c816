# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: 1e-12-is-added-to-both
  reason: 1e-12 is added to both probabilities before their logarithms, which caps the loss at 27.6 and shows in float64 and near the ends.
  version: 1.9.1
  cases:
    binary_cross_entropy/ends[mistaken] @f103686d: y wrong 72.4 7.59e+05x (off=2 sum=22.2/-26.98/0.02)
    binary_cross_entropy/ends[nearly-mistaken] @9a7e94c5: y wrong 18.4 1.85e+05x (off=2 sum=13.57/-19.41/0.03), grad:x wrong 1.02e+20 3.58e+05x (off=2 sum=17.65/8.91/0.02)
    binary_cross_entropy/ends[nearly-right] @3c1f6c5a: y wrong 1.36e-08 4.13e+05x (off=2)
    binary_cross_entropy/types[float64] @e1aa2d8b: y imprecise 5.6e-12 623x (off=1 sum=6.42/-5.25/0.02), grad:target imprecise 1.11e-12 1.43e+03x (off=15 sum=40.97/-0.51/2.77), grad:x imprecise 2.87e-11 4.09e+03x (off=15 sum=54.21/5.94/2.73)
- id: a-logit-of-inf-with-target
  reason: A logit of +inf with target 0 gives NaN, where the loss is infinite.
  version: 1.9.1
  cases:
    bce_with_logits/edge[bfloat16,special:x=inf] @1f018032: y wrong inf 0.5x 1 misplaced (nan=1 at=973f)
    bce_with_logits/edge[float16,special:x=inf] @9abd97ba: y wrong inf 0.5x 1 misplaced (nan=1 at=973f)
    bce_with_logits/edge[float32,special:x=all-inf] @f146205b: y wrong inf 0.5x 36 misplaced (nan=36 at=ab40)
    bce_with_logits/edge[float32,special:x=inf] @d052c641: y wrong inf 0.5x 1 misplaced (nan=1 at=973f)
    bce_with_logits/edge[float64,special:x=all-inf] @b2459eac: y wrong inf 0.5x 36 misplaced (nan=36 at=ab40)
    bce_with_logits/edge[float64,special:x=inf] @387ab672: y wrong inf 0.5x 1 misplaced (nan=1 at=973f)
- id: at-a-logit-of-exactly-0
  reason: At a logit of exactly 0, where the loss is smooth, the gradient is off by 0.5 or more. With target 0 it is 0 and not 0.5.
  version: 1.9.1
  cases:
    bce_with_logits/edge[float32,special:x=all-0] @89cf7431: grad:x wrong 0.738 5.06e+05x (off=36 sum=418.12/-36.4/0.02)
    bce_with_logits/edge[float32,special:x=all-minus-0] @7e59ab0b: grad:x wrong 0.738 5.06e+05x (off=36 sum=418.12/-36.4/0.02)
    bce_with_logits/edge[float32,structure:many-zeros] @776eefb9: grad:x wrong 0.719 4.99e+05x (off=14 sum=178.63/30.92/0.02)
    bce_with_logits/edge[float32,structure:one-zero] @f3cb2abf: grad:x wrong 0.385 3.86e+05x (off=1 sum=8.88/-8.22/0.02)
    bce_with_logits/edge[float64,special:x=all-0] @e4f63c21: grad:x wrong 0.738 2.72e+14x (off=36 sum=1133.94/-100.05/0.02)
    bce_with_logits/edge[float64,special:x=all-minus-0] @cdfef4db: grad:x wrong 0.738 2.72e+14x (off=36 sum=1133.94/-100.05/0.02)
    bce_with_logits/edge[float64,structure:many-zeros] @abfc5460: grad:x wrong 0.719 2.68e+14x (off=14 sum=484.51/84.82/0.02)
    bce_with_logits/edge[float64,structure:one-zero] @3ef5aeeb: grad:x wrong 0.385 2.07e+14x (off=1 sum=24.37/-22.55/0.02)
    bce_with_logits/zero-logit[order=1,pos_weight=2x2x2x2] @6bf22448: grad:x wrong 0.665 9.67e+05x (off=4 sum=49.21/-4.73/0.02)
    bce_with_logits/zero-logit[order=1,pos_weight=none] @4dee1be6: grad:x wrong 0.665 8.09e+05x (off=4 sum=48.39/3.98/0.02)
    bce_with_logits/zero-logit[order=2,pos_weight=2x2x2x2] @6732d167: grad:x wrong 0.665 9.67e+05x (off=4 sum=49.21/-4.73/0.02)
    bce_with_logits/zero-logit[order=2,pos_weight=none] @b3ce991c: grad:x wrong 0.665 8.09e+05x (off=4 sum=48.39/3.98/0.02)
- id: kldivloss-adds-1e-12-to-the
  reason: KLDivLoss adds 1e-12 to the target inside the logarithm. That leaves 11 or 12 digits in float64, and none for a target below 1e-12.
  version: 1.9.1
  cases:
    kl_div/edge[float64,derivatives:second] @3f89cfdd: y imprecise 1e-12 2.34e+03x (off=36 sum=161.26/161.13/0.5)
    kl_div/edge[float64,magnitudes:x=tiny] @7bf60d80: y imprecise 1e-12 1.58e+03x (off=36 sum=176.16/177.43/0.28)
    kl_div/edge[float64,special:x=-inf] @1df154d8: y imprecise 1e-12 2.34e+03x (off=35 sum=157.44/157.6/0.49)
    kl_div/edge[float64,special:x=all-0] @91a1ddda: y imprecise 1e-12 1.58e+03x (off=36 sum=176.16/177.43/0.28)
    kl_div/edge[float64,special:x=all-minus-0] @f3cf1b52: y imprecise 1e-12 1.58e+03x (off=36 sum=176.16/177.43/0.28)
    kl_div/edge[float64,special:x=inf] @0439712f: y imprecise 1e-12 2.34e+03x (off=35 sum=157.44/157.6/0.49)
    kl_div/edge[float64,special:x=nan-first] @f51fbddc: y imprecise 1e-12 2.34e+03x (off=35 sum=157.11/157.74/0.47)
    kl_div/edge[float64,special:x=nan-last] @cd448323: y imprecise 1e-12 2.34e+03x (off=35 sum=158.79/156.49/0.46)
    kl_div/edge[float64,special:x=nan] @c7d35d61: y imprecise 1e-12 2.34e+03x (off=35 sum=157.44/157.6/0.49)
    kl_div/edge[float64,structure:constant] @52498fc4: y imprecise 1e-12 775x (off=36 sum=164.77/166.08/0.39)
    kl_div/edge[float64,structure:many-zeros] @32617934: y imprecise 1e-12 2.34e+03x (off=36 sum=170.11/173.43/0.34)
    kl_div/edge[float64,structure:one-zero] @4410cad3: y imprecise 1e-12 2.34e+03x (off=36 sum=161.26/161.13/0.5)
    kl_div/edge[float64,structure:ties] @70a67ac9: y imprecise 1e-12 718x (off=36 sum=168.84/170.89/0.35)
    kl_div/edge[float64,tails:x~0.0001] @ac802ded: y imprecise 1e-12 1.58e+03x (off=36 sum=176.16/177.43/0.28)
    kl_div/edge[float64,tails:x~1000] @2913c0dd: y negligible 1.02e-12 10.2x (off=11 sum=2.51/2.92/18.17)
    kl_div/edge[float64,tails:x~10] @1b826aeb: y imprecise 1e-12 547x (off=36 sum=121.45/121.88/1.6)
    kl_div/edge[float64,tails:x~45] @7ef80df1: y imprecise 1e-12 203x (off=36 sum=69.23/69.55/7.1)
    kl_div/edge[float64] @cab5d691: y imprecise 1e-12 2.34e+03x (off=36 sum=161.26/161.13/0.5)
    kl_div/impossible-class[float64,finite] @a3f3dfc8: y imprecise 1e-12 963x (off=2 sum=10.34/10.25/0.03)
    kl_div/impossible-class[float64,impossible] @90611817: y wrong inf 963x 1 misplaced (nan=1 off=2 at=dff7 sum=10.34/10.25/0.03)
    kl_div/rare-class[float32] @4a74ed62: y wrong 1.01e-12 1.84e+05x (off=3), grad:target wrong 19 1.95e+05x (off=2 sum=20.01/23.44/0.02)
    kl_div/rare-class[float64] @56d9445b: y wrong 1e-12 1.1e+14x (off=3 sum=9.29/8.35/0.06), grad:target wrong 19 1.11e+14x (off=3 sum=71.32/61.01/0.02)
    kl_div/sum[float64] @69920b7a: y imprecise 3.6e-11 123x (off=1 sum=4.6/3.76/0.04)
- id: kldivloss-guards-the-logarithm-by-adding
  reason: KLDivLoss guards the logarithm by adding 1e-12, which is 0 in float16, so a target of 0 gives NaN.
  version: 1.9.1
  cases:
    kl_div/impossible-class[float16,finite] @fa2e7d3e: y wrong inf 0.5x 1 misplaced (nan=1 at=dff7)
- id: long-sums-are-kept-in-float16
  reason: Long sums are kept in float16 and stop growing, so over 70,000 elements a normalisation or a log-softmax is wrong in its first digit. For layer_norm only the gradient is.
  version: 1.9.1
  cases:
    cross_entropy/mean[float16,long:70000] @85428f91: y wrong 3.29 69.3x (off=1 sum=3.96/-3.24/0.05)
- id: the-float16-mean-over-more-than
  reason: The float16 mean over more than 65,504 terms is 0, as their count overflows.
  version: 1.9.1
  cases:
    bce_with_logits/mean[float16,long:70000] @66c99e65: y wrong 0.764 215x (off=1 sum=5.23/-4.27/0.03)
    cross_entropy/many-samples[float16] @7b20eba9: y wrong 0.698 211x (off=1 sum=5.21/-4.26/0.03)
    huber_loss/mean[float16,long:70000] @66c99e65: y wrong 0.0752 95.1x (off=1 sum=4.32/-3.53/0.04)
    l1_loss/mean[float16,long:70000] @66c99e65: y wrong 0.317 180x (off=1 sum=5.03/-4.11/0.03)
    mse_loss/mean[float16,long:70000] @66c99e65: y wrong 0.15 138x (off=1 sum=4.73/-3.87/0.03)
    nll_loss/many-samples[float16] @7b20eba9: y wrong 0.75 214x (off=1 sum=5.22/-4.27/0.03)
- id: the-float32-log_softmax-is-too-high
  reason: The float32 log_softmax is too high by about 1.4e-6. A single class has the loss -1.4e-6 and not 0, and the gradient inherits the error.
  version: 1.9.1
  depends_on: cpu
  cases:
    cross_entropy/edge[float32,special:x=-inf] @4f94a642: grad:x imprecise 2.09e-06 1.42x (off=2 sum=0/0/3.02)
    cross_entropy/edge[float32,special:x=nan-first] @f9ad4255: grad:x imprecise 2.09e-06 1.49x (off=4 sum=0/0/3.02)
    cross_entropy/edge[float32,special:x=nan-last] @36404381: grad:x imprecise 1.11e-06 1.49x (off=4 sum=0/0/2.02)
    cross_entropy/edge[float32] @b4981e92: grad:x imprecise 2.09e-06 1.49x (off=4 sum=0/0/3.02)
    cross_entropy/mean[float32,degenerate:7-to-1] @f3be5315: y imprecise 1.43e-06 7.61e+30x (off=1 sum=0/0/1.02), grad:x imprecise 3.69e-07 1.96e+30x (off=4)
    cross_entropy/mean[float32,degenerate:all-1] @1653fc2b: y imprecise 1.43e-06 7.61e+30x (off=1 sum=0/0/1.02), grad:x imprecise 1.48e-06 7.85e+30x (off=1 sum=0/0/1.02)
    cross_entropy/mean[float32,lengths:4-to-257] @85ee35bd: grad:x imprecise 1.08e-08 1.24x (off=8)
    cross_entropy/mean[float32,lengths:7-to-2] @79f28081: grad:x imprecise 3.97e-07 1.03x (off=1)
    cross_entropy/mean[float32,lengths:7-to-9] @ff554d1d: grad:x imprecise 2.72e-07 1.12x (off=3)
    cross_entropy/probabilities @359ca7d4: grad:x imprecise 2.63e-07 1.05x (off=1)
    cross_entropy/ranks[4d,reduction=mean,no] @82cc945e: grad:x imprecise 6.47e-08 1x (off=1)
    cross_entropy/ranks[4d,reduction=none,no] @e62580e2: y imprecise 3.42e-06 1.11x (off=1 sum=0/0/8.02)
- id: the-float32-log_softmax-returns-finite-numbers
  reason: The float32 log_softmax returns finite numbers near -89 beside a NaN logit, so the loss is about 90 and not NaN.
  version: 1.9.1
  depends_on: cpu
  cases:
    cross_entropy/edge[float32,special:x=nan-last] @36404381: y wrong inf 0.789x 1 misplaced (odd=1 at=ca26 sum=16.53/19.68/3.02)
- id: the-loss-of-a-confident-right
  reason: The loss of a confident, right prediction has no digit right, as the float32 softrelu under it has none in its negative tail. x = -17 with target 0 gives 0 and not 4.1e-8.
  version: 1.9.1
  depends_on: cpu
  cases:
    bce_with_logits/edge[float32,tails:x~1000] @3d291464: y imprecise 3.81e-06 7.76e+19x (off=2 sum=0/0/1.02)
    bce_with_logits/edge[float32,tails:x~10] @5051452d: y imprecise 1.93e-06 4.11e+04x (off=5)
    bce_with_logits/edge[float32,tails:x~45] @d075fde8: y imprecise 7.63e-06 1.75e+15x (off=9 sum=0/0/4.02)
- id: the-loss-of-a-target-that
  reason: The loss of a target that no path spells is 0, and not infinite.
  version: 1.9.1
  cases:
    ctc_loss/paths[no-path] @527a9484: y wrong inf 0.5x 1 misplaced (odd=1 at=d193)
- id: without-avx-512-onednn-has-no
  reason: Without AVX-512, oneDNN has no bfloat16 kernels, and MXNet raises instead of taking its own.
  version: 1.9.1
  depends_on: cpu
  cases:
    bce_with_logits/confident[bfloat16] @18c2995c: call unsupported
    bce_with_logits/edge[bfloat16,magnitudes:x=huge] @4027074a: call unsupported
    bce_with_logits/edge[bfloat16,magnitudes:x=tiny] @799f4ee7: call unsupported
    bce_with_logits/edge[bfloat16,special:x=-inf] @f4c17ba1: call unsupported
    bce_with_logits/edge[bfloat16,special:x=all-nan] @57537d16: call unsupported
    bce_with_logits/edge[bfloat16,special:x=inf] @1f018032: call unsupported
    bce_with_logits/edge[bfloat16,special:x=nan] @39ad2695: call unsupported
    bce_with_logits/edge[bfloat16,structure:offset] @3ec86ab0: call unsupported
    bce_with_logits/edge[bfloat16,structure:ties] @da89b658: call unsupported
    bce_with_logits/edge[bfloat16,tails:x~10] @ca4cb8be: call unsupported
    bce_with_logits/edge[bfloat16] @0ebcea1a: call unsupported
    bce_with_logits/mean[bfloat16,long:600] @42b05919: call unsupported
    bce_with_logits/mean[bfloat16] @a15f6b30: call unsupported
marginal:
  cross_entropy/compiled @92ad59ed: grad:x pass 3.02e-07 0.708x
  cross_entropy/edge[float32,derivatives:second] @5609ba27: y pass 3.31e-06 0.845x, grad:x pass 2.09e-06 0.853x
  cross_entropy/edge[float32,magnitudes:x=huge] @c8f7d853: y pass 2.31e+18 0.532x, grad:x pass 1.68e-06 0.599x
  cross_entropy/edge[float32,magnitudes:x=max] @7f44f3ee: y pass 1.43e-06 0.532x, grad:x pass 1.68e-06 0.599x
  cross_entropy/edge[float32,special:x=-inf] @4f94a642: y pass 3.29e-06 0.789x
  cross_entropy/edge[float32,special:x=inf] @c031819d: y pass 3.29e-06 0.789x, grad:x pass 2.09e-06 0.876x
  cross_entropy/edge[float32,special:x=nan-first] @f9ad4255: y pass 3.31e-06 0.789x
  cross_entropy/edge[float32,special:x=nan] @9fbc4a42: y pass 3.29e-06 0.789x, grad:x pass 2.09e-06 0.876x
  cross_entropy/edge[float32,structure:many-zeros] @68a30f4f: y pass 3.42e-06 0.718x, grad:x pass 1.63e-06 0.695x
  cross_entropy/edge[float32,structure:one-zero] @3152066a: y pass 3.29e-06 0.845x, grad:x pass 2.09e-06 0.853x
  cross_entropy/edge[float32,structure:ties] @6c9bd523: y pass 2.87e-06 0.654x, grad:x pass 5.84e-07 0.986x
  cross_entropy/edge[float32,tails:x~1000] @87c61ef4: y pass 0.000244 0.532x, grad:x pass 1.68e-06 0.599x
  cross_entropy/edge[float32,tails:x~10] @047dbda4: y pass 3.21e-06 0.539x, grad:x pass 3.1e-06 0.632x
  cross_entropy/edge[float32,tails:x~45] @a9095727: y pass 1.91e-06 0.532x, grad:x pass 1.75e-06 0.6x
  cross_entropy/edge[float32] @b4981e92: y pass 3.31e-06 0.789x
  cross_entropy/int32-classes @6091a7bb: grad:x pass 1.73e-07 0.649x
  cross_entropy/many-classes[bfloat16] @f71f2800: grad:x pass 0.000169 0.545x
  cross_entropy/many-classes[float16] @dda396f2: y pass 0.03 0.724x
  cross_entropy/masked-logits[classes] @d2cad18f: y pass 2.8e-06 0.755x, grad:x pass 1.13e-06 0.6x
  cross_entropy/masked-logits[probabilities] @3e6a5bba: grad:x pass 1.13e-06 0.858x
  cross_entropy/mean[float16,long:70000] @85428f91: grad:x pass 0.000486 0.995x
  cross_entropy/mean[float32,attributes:ignore_index=-1] @811b7931: grad:x pass 2.71e-07 0.76x
  cross_entropy/mean[float32,attributes:ignore_index=100] @209f4d5a: grad:x pass 2.71e-07 0.76x
  cross_entropy/mean[float32,attributes:ignore_index=1] @4545b82c: grad:x pass 2.71e-07 0.76x
  cross_entropy/mean[float32,attributes:reduction=none] @d6ab9aff: y pass 3.51e-06 0.854x, grad:x pass 1.49e-06 0.945x
  cross_entropy/mean[float32,degenerate:4-to-1] @aac00a6b: y pass 3.51e-06 0.542x, grad:x pass 8.72e-07 0.919x
  cross_entropy/mean[float32,lengths:4-to-17] @9d7ef91b: grad:x pass 8.96e-08 0.937x
  cross_entropy/mean[float32,lengths:7-to-15] @54260cbe: grad:x pass 2.64e-07 0.525x
  cross_entropy/mean[float32,lengths:7-to-16] @f3590c2c: grad:x pass 2.63e-07 0.926x
  cross_entropy/mean[float32,lengths:7-to-33] @b27d6edf: grad:x pass 1.75e-07 0.538x
  cross_entropy/mean[float32] @044d5214: grad:x pass 2.71e-07 0.76x
  cross_entropy/probabilities[derivatives:second] @3fe68e5d: grad:x pass 2.63e-07 0.867x
  cross_entropy/ranks[3d,reduction=mean,no] @1f06856f: grad:x pass 1.24e-07 0.798x
  cross_entropy/ranks[3d,reduction=none,no] @c719f57a: y pass 3.2e-06 0.947x, grad:x pass 2.78e-06 0.8x
  cross_entropy/ranks[4d,reduction=mean,no] @82cc945e: grad:x pass 6.34e-08 0.972x
  cross_entropy/ranks[4d,reduction=none,no] @e62580e2: grad:x pass 2.77e-06 0.92x
  kl_div/sum[float16,long:70000] @bdc2450e: grad:target pass 0.00469 0.571x
capabilities:
  bce_with_logits:
    grad output: bfloat16 by=target by=x float16 float32 float64 pos_weight rank=1 rank=2 reduction=none weight
    lacks: 58f3e6
  binary_cross_entropy:
    grad output: bfloat16 by=target by=x empty float16 float32 float64 rank=1 rank=2 reduction=none weight
    lacks: 58f3e6
  cross_entropy:
    grad output: bfloat16+int64 by=x empty float16+int64 float32 float32+int32 float32+int64 float64+int64 ignore_index rank=2 rank=3 rank=4 reduction=none reduction=sum
    lacks: 58f3e6
  ctc_loss:
    grad output: blank by=x float32+int32+int64 float32+int64 rank=3 reduction=none
    lacks: 294ad4 b77dfa
  huber_loss:
    grad output: bfloat16 by=target by=x delta empty float16 float32 float64 rank=1 rank=2 reduction=none
    lacks: 58f3e6
  kl_div:
    grad output: bfloat16 by=target by=x empty float16 float32 float64 rank=1 rank=2 reduction=none reduction=sum
    lacks: 58f3e6
  l1_loss:
    grad output: bfloat16 by=target by=x empty float16 float32 float64 rank=1 rank=2 reduction=none
    lacks: 58f3e6
  mse_loss:
    grad output: bfloat16 by=target by=x empty float16 float32 float64 rank=1 rank=2 reduction=none
    lacks: 58f3e6
  nll_loss:
    grad output: bfloat16+int64 by=x empty float16+int64 float32+int32 float32+int64 float64+int64 ignore_index rank=2 rank=3 rank=4 reduction=none
    grad2: by=x float32+int64 float64+int64 rank=2 reduction=none
  smooth_l1_loss:
    grad output: beta bfloat16 by=target by=x empty float16 float32 float64 rank=1 rank=2 reduction=none
    lacks: 58f3e6
passed:
  bce_with_logits/compiled:
    grad:target grad:x y: 43d1beab
  bce_with_logits/confident:
    grad:target grad:x y: 18c2995c 9c09092d
  bce_with_logits/edge:
    grad:target grad:x: |
      1f018032 387ab672 3d291464 4ac20469 5051452d 6af147fa 8a2ca1ce 9abd97ba 9f06dc6c b2459eac beaf244a ca4cb8be d052c641 d075fde8
      f146205b f4c17ba1
    grad:target grad:x y: |
      01eaf9f0
      0874d99f 0c14a66c 0ebcea1a 11e86746 1402bdcf 21fa4b4c 27793591 2e36e612 39ad2695 3aea4904 3ec86ab0
      4027074a 57537d16 59f6210e 64a4b59a 6b67efe9 78aca83d 799f4ee7 7b67df43 83a0f60d 876ba407 89e3a237 8eb74e3b 8ff8cb7a 93102ff0
      956bd15b 9ed55638
      9f105457 a19775fe a2d4fb41 a301f9ba a32f3c0e b1c5cec5 b4a6f924 c2fbbd3a c9e2e490
      ce197434 d18b394d da89b658
      dbd56c0a dd705bb0
      de063df9 e54d3ce7 e6c5454a eb2d2db9 ed9882de
    grad:target y: |
      3ef5aeeb 776eefb9 7e59ab0b 88d5dc47 89cf7431 abfc5460
      cdfef4db e4f63c21 f3cb2abf
    grad:x y: 37320ff3
    y: 1486fd27
  bce_with_logits/mean:
    grad:target grad:x: 66c99e65
    grad:target grad:x y: |
      01dc38eb 13b9fa35 1d4ce1dd 2dc6f5f9 32f5a90b 364cec4d 4250aeb6 42b05919 43d1beab 5d33da9e 606b9559 6d8a75cb 70cf9731 7546e0ab 7fdbe031 a15f6b30
      a2a4d579 b0c54f41 b2a58522 b3ff61cd ba1125b5 cb41ffe4 ff94cd43
    y: faa17ab6
  bce_with_logits/second-order:
    grad:target grad:x y: abb8924c
  bce_with_logits/torch-195529:
    grad:target grad:x y: 3de3c1af
  bce_with_logits/weights:
    grad:target grad:x y: 7718b3ab 80e29f78 853bab69 87bdf9c3 92731696 e576c445
  bce_with_logits/zero-logit:
    grad:target y: 4dee1be6 6732d167 6bf22448 b3ce991c
  binary_cross_entropy/edge:
    grad:target grad:x y: 38f6ba87 9458454b bc7903b2 ea6d092b f07eba55 f683405d ff7b98f3
    grad:target y: 8d38a32e
    grad:x y: c0d7c10d
  binary_cross_entropy/ends:
    grad:x: 3c1f6c5a f103686d
    grad:x y: 4569f01c 7a4ff70f
  binary_cross_entropy/types:
    grad:target grad:x y: 6b486a2d d2b8a990
  binary_cross_entropy/weighted:
    grad:target grad:x y: d680a2ee f4330de8
  cross_entropy/compiled:
    grad:x y: 92ad59ed
  cross_entropy/edge:
    grad:x y: |
      047dbda4 088bb762 08fb3084 0bd9fbab 1a2bf19f 1bee837e 1f593dc3 20ba7ee6 266f5e6f 2dec5045 3152066a 36f14237 3707d206 3c0a9836 3ddca8ac 3e206f74 3e9b4b0c 3f17496d 3f80cb21 465b52a2 4a45c68c 4cc4cd07 5609ba27 59eeab3b 5a86a369 5ad01226 5d6e50f7 5da74dfe 68a30f4f 6c9bd523 6f5666ad 7a11f2d4 7e781acb 7f44f3ee 85677976 87c61ef4 87cfe3e8
      8d6e9f0a 9110c579 998a46e9 9ca7e364 9fbc4a42 a9095727 aae66c14 b0857f75 b29a9de7 b42ca8cb b68f1d43 b8cf0ac7 bb78e478
      bbab834d bd28d82a bd6b7fad c031819d c06e983a c8f7d853 cb8aaacd ce936e48
      d0be6de0
      d1871b1f d42a64f8
      d538bdee d66e98f9 d8f63769 d97552d8
      e35c2529 f18905c0
      f2a9c31d
    y: 4f94a642 b4981e92 f9ad4255
  cross_entropy/int32-classes:
    grad:x y: 6091a7bb
  cross_entropy/many-classes:
    grad:x y: dda396f2 f71f2800
  cross_entropy/many-samples:
    y: c81e577e
  cross_entropy/masked-logits:
    grad:x: 3e6a5bba
    grad:x y: d2cad18f
  cross_entropy/mean:
    call: 0f8a2bce
    grad:x: 85428f91
    grad:x y: |
      044d5214 177fdc2a 1ce1abd8
      209f4d5a 2f70c138
      4545b82c 54260cbe 61bbfd46 6ed1fa3a 78b1878d 7ee2487b 7f5c88c1 811b7931 9d7ef91b a5d253e2 a8fa63fb aac00a6b b2723769 b27d6edf d14d6ce3 d6ab9aff f1c15ee7 f3590c2c
    y: 6298f16e 79f28081 81bda794 85ee35bd ff554d1d
  cross_entropy/probabilities:
    grad:x y: 1ef2865e 3fe68e5d 56e1279c d1d35c60 de31aece
    y: 359ca7d4
  cross_entropy/ranks:
    grad:x: e62580e2
    grad:x y: 1f06856f 82cc945e c719f57a
  ctc_loss/paths:
    grad:x: 527a9484
    grad:x y: 12f01946 835437a8 91328857 a4b252bc f41e9ae8 fc0b9d9d
  ctc_loss/types:
    grad:x y: 5a025a4e
  huber_loss/compiled:
    grad:target grad:x y: 43d1beab
  huber_loss/delta:
    grad:target grad:x y: |
      09b7a5f8
      427cf648
      5d0dcc28
      893552c0
      8ed5357c 8f2260ce a24b56fb a6491be4 a8f54a2b cda751fa de271367 eeb82341
  huber_loss/edge:
    grad:target grad:x y: |
      0d701b4b 0d823621 0e2ec8c4 10a421a0
      17d47370
      186047d0
      187aa8d4 1f0c9a7a 251d29f5 2e51e79b 2f028005 31cbdf78
      31fb187c 3661b3ab 382e3736 38812857 38dd5cd9 3a50c89d 3c0a2751 3d3eccf0
      3f1c788a 430a48ca 43884321 4439f2c7 495dfdfd 4c98e04d 51fab705 54395d63 61acdd82 63a8bc4d 658e8a75 699ff62c 701ddc95 7f12a42c 7fb6e39d 819b635b 827f68f3 82a160b3 83bc95e2 8cc04a7b 8ee98347 8f5f96f0
      9384de4c a1d78017 a4e981dc a75c88cf a7c0b261 a878ecae aa17dad4 adaf1581 b017111d b02548e2 b41443f4 b7270daf bc353a35 bc7b67a0
      be2846de d2bf39e3 d3714a5d d593423b d636062d dca57c4e e51fc3b2 e6c82109 e6eb89f0
      eb758c13 eb99cedc ecde621f ed337433 f00beda8
      fde2a10e
    grad:target y: cef742e3
    grad:x y: 8ed14a93
    y: 1486fd27
  huber_loss/equal:
    grad:target grad:x y: abac0859
  huber_loss/mean:
    call: 0d53c44b
    grad:target grad:x: 66c99e65
    grad:target grad:x y: |
      01dc38eb 13b9fa35 1d4ce1dd 2dc6f5f9 32f5a90b 364cec4d 4250aeb6 42b05919 43d1beab 4ad36a1c 4c3f5561 5d33da9e 606b9559 6d8a75cb 70cf9731 7546e0ab 7fdbe031 a15f6b30
      a2a4d579 b0c54f41 b2a58522 b3ff61cd ba1125b5 cb41ffe4 d5526c74 e102c35a ff94cd43
    y: faa17ab6
  huber_loss/second-order:
    grad:target grad:x y: abb8924c
  kl_div/edge:
    grad:target grad:x: |
      0439712f 1b826aeb 1df154d8
      2913c0dd 32617934 3f89cfdd 4410cad3 52498fc4 70a67ac9 7bf60d80
      7ef80df1 91a1ddda ac802ded c7d35d61 cab5d691 cd448323 f3cf1b52 f51fbddc
    grad:target grad:x y: |
      02b1d3b6 06fc97b2 0fabc6c6 104bbcaf 1dad90fc 2071a4c8
      247d491a 25d7e1dc 33fbbef9 3d072387 3e566cc1 4100302d 41f29cb0
      45d0aaa6 47483e1e 49ee7658
      4bc0f1a9 4c1f793b 4e1705f9 50c977e0
      5529a004 58dfb10d 645b5112 6c666594 6d7690f3 6fa00ddf 7e326fb6 8586335a 921ae752 97d75564 9925fbdf 994404d0
      9b1a7e95 9f5b39d7 a7bf0654 a80159f8
      ad8a77e8
      afd5813d b99f6aaf be630b1b bec3cd0c bf6143db c2ec5bbf d802f408
      d930a887 dfb9456e e5f06c8a e9b4c3ea eae32e4f ed0df02d f4be6036 f8048cf7 fefbb9a7
    grad:target y: 8b87d41a
    grad:x y: e0f600f8
    y: 1486fd27
  kl_div/impossible-class:
    grad:target grad:x: 90611817 9f89704c a1d68d80 a3f3dfc8 fa2e7d3e
    grad:target grad:x y: e4286580
  kl_div/rare-class:
    grad:x: 4a74ed62 56d9445b
  kl_div/second-order:
    grad:target grad:x y: 3f9180b4
  kl_div/sum:
    grad:target grad:x: 69920b7a
    grad:target grad:x y: |
      011a8308
      1a95a191 1f629aff 2071a4c8
      2b8e1a1a 38efa0f3 5082167b 62711dfe 74fb8d60
      78067447 894a2867 8d6f89ba 8df2f3ae 909d0407 98f99959 a5a7088f a881d275 a8d4c8fc bcbca180
      bdc2450e c1b86ca6 c912d3cd db637622 e36ebce2 e9c84580
    y: b8d13213
  l1_loss/compiled:
    grad:target grad:x y: 43d1beab
  l1_loss/edge:
    grad:target grad:x y: |
      0d701b4b 0d823621 0e2ec8c4 10a421a0
      17d47370
      186047d0
      187aa8d4 1f0c9a7a 251d29f5 2e51e79b 2f028005 31cbdf78
      31fb187c 3661b3ab 382e3736 38812857 38dd5cd9 3a50c89d 3c0a2751 3d3eccf0
      3f1c788a 430a48ca 43884321 4439f2c7 495dfdfd 4c98e04d 51fab705 54395d63 61acdd82 63a8bc4d 658e8a75 699ff62c 701ddc95 7f12a42c 7fb6e39d 819b635b 827f68f3 82a160b3 83bc95e2 8cc04a7b 8ee98347 8f5f96f0
      9384de4c a1d78017 a4e981dc a75c88cf a7c0b261 a878ecae aa17dad4 adaf1581 b017111d b02548e2 b41443f4 b7270daf bc353a35 bc7b67a0
      be2846de d2bf39e3 d3714a5d d593423b d636062d dca57c4e e51fc3b2 e6c82109 e6eb89f0
      eb758c13 eb99cedc ecde621f ed337433 f00beda8
      fde2a10e
    grad:target y: cef742e3
    grad:x y: 8ed14a93
    y: 1486fd27
  l1_loss/equal:
    grad:target grad:x y: abac0859
  l1_loss/mean:
    grad:target grad:x: 66c99e65
    grad:target grad:x y: |
      01dc38eb 13b9fa35 1d4ce1dd 2dc6f5f9 32f5a90b 364cec4d 4250aeb6 42b05919 43d1beab 5d33da9e 606b9559 6d8a75cb 70cf9731 7546e0ab 7fdbe031 a15f6b30
      a2a4d579 b0c54f41 b2a58522 b3ff61cd ba1125b5 cb41ffe4 d5526c74 e102c35a ff94cd43
    y: faa17ab6
  l1_loss/second-order:
    grad:target grad:x y: abb8924c
  mse_loss/compiled:
    grad:target grad:x y: 43d1beab
  mse_loss/edge:
    grad:target grad:x y: |
      0d701b4b 0d823621 0e2ec8c4 10a421a0
      17d47370
      186047d0
      187aa8d4 1f0c9a7a 251d29f5 2e51e79b 2f028005 31cbdf78
      31fb187c 3661b3ab 382e3736 38812857 38dd5cd9 3a50c89d 3c0a2751 3d3eccf0
      3f1c788a 430a48ca 43884321 4439f2c7 495dfdfd 4c98e04d 51fab705 54395d63 61acdd82 63a8bc4d 658e8a75 699ff62c 701ddc95 7f12a42c 7fb6e39d 819b635b 827f68f3 82a160b3 83bc95e2 8cc04a7b 8ee98347 8f5f96f0
      9384de4c a1d78017 a4e981dc a75c88cf a7c0b261 a878ecae aa17dad4 adaf1581 b017111d b02548e2 b41443f4 b7270daf bc353a35 bc7b67a0
      be2846de d2bf39e3 d3714a5d d593423b d636062d dca57c4e e51fc3b2 e6c82109 e6eb89f0
      eb758c13 eb99cedc ecde621f ed337433 f00beda8
      fde2a10e
    grad:target y: cef742e3
    grad:x y: 8ed14a93
    y: 1486fd27
  mse_loss/equal:
    grad:target grad:x y: abac0859
  mse_loss/mean:
    grad:target grad:x: 66c99e65
    grad:target grad:x y: |
      01dc38eb 13b9fa35 1d4ce1dd 2dc6f5f9 32f5a90b 364cec4d 4250aeb6 42b05919 43d1beab 5d33da9e 606b9559 6d8a75cb 70cf9731 7546e0ab 7fdbe031 a15f6b30
      a2a4d579 b0c54f41 b2a58522 b3ff61cd ba1125b5 cb41ffe4 d5526c74 e102c35a ff94cd43
    y: faa17ab6
  mse_loss/second-order:
    grad:target grad:x y: abb8924c
  nll_loss/compiled:
    grad:x y: 92ad59ed
  nll_loss/edge:
    grad2:x grad:x y: 5609ba27 5ad01226
    grad:x y: |
      088bb762 0bd9fbab 20ba7ee6 36404381 3707d206 3c0a9836 3f17496d 4f94a642 5d6e50f7 5da74dfe 7e781acb 7f44f3ee 85677976 87cfe3e8
      998a46e9 9fbc4a42 aae66c14 b29a9de7 b4981e92 b68f1d43 bbab834d bd6b7fad c031819d c8f7d853 d1871b1f d538bdee e35c2529 f9ad4255
  nll_loss/int32-classes:
    grad:x y: 6091a7bb
  nll_loss/many-classes:
    grad:x y: dda396f2 f71f2800
  nll_loss/many-samples:
    y: c81e577e
  nll_loss/mean:
    call: 0f8a2bce
    grad:x y: |
      044d5214 1653fc2b 177fdc2a 1ce1abd8
      209f4d5a 2f70c138
      4545b82c 54260cbe 61bbfd46 6298f16e 6ed1fa3a 78b1878d 79f28081 7ee2487b 7f5c88c1 811b7931 85428f91 85ee35bd 9d7ef91b a5d253e2 aac00a6b b2723769 b27d6edf d14d6ce3 d6ab9aff f1c15ee7 f3590c2c f3be5315 ff554d1d
    y: 81bda794
  nll_loss/ranks:
    grad:x y: 1f06856f 82cc945e c719f57a e62580e2
  smooth_l1_loss/edge:
    grad:target grad:x y: |
      0977d030
      1fe7de8f 2a86037b 72ac037e 745e47cb 99da1f58
      9c076c8c ea452f76 f044798a
    grad:target y: 110dced3
    grad:x y: 971ca7f0
  smooth_l1_loss/settings:
    grad:target grad:x y: fa0d7ab3
  smooth_l1_loss/special:
    grad:target grad:x y: c832558e
  smooth_l1_loss/types:
    grad:target grad:x y: 30e15394 9c674bb4 cb576efe
