# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-delta-of-0-gives-nan
  reason: A delta of 0 gives NaN, and not the L1 loss.
  version: 3.3.1
  cases:
    smooth_l1_loss/settings[beta=0,reduction=none] @c5ae95c7: y wrong inf 0.5x 15 misplaced (nan=15 at=77f2), grad:target wrong inf 0.5x 15 misplaced (nan=15 at=77f2), grad:x wrong inf 0.5x 15 misplaced (nan=15 at=77f2)
    smooth_l1_loss/settings[beta=0,reduction=sum] @7cb66970: y wrong inf 0.5x 1 misplaced (nan=1 at=dff7), grad:target wrong inf 0.5x 15 misplaced (nan=15 at=77f2), grad:x wrong inf 0.5x 15 misplaced (nan=15 at=77f2)
- id: a-logit-of-inf-with-target
  reason: A logit of +inf with target 0 gives NaN, where the loss is infinite.
  version: 3.3.1
  cases:
    bce_with_logits/edge[float32,special:x=all-inf] @f146205b: y wrong inf 0.5x 36 misplaced (nan=36 at=ab40)
    bce_with_logits/edge[float32,special:x=inf] @d052c641: y wrong inf 0.5x 1 misplaced (nan=1 at=973f)
    bce_with_logits/edge[float64,special:x=all-inf] @b2459eac: y wrong inf 0.5x 36 misplaced (nan=36 at=ab40)
    bce_with_logits/edge[float64,special:x=inf] @387ab672: y wrong inf 0.5x 1 misplaced (nan=1 at=973f)
- id: above-25-rows-the-squared-distance
  reason: 'Above 25 rows the squared distance is expanded into products, which cancel for points far from the origin: around 1000, a distance of 0.4 comes out as 0.'
  version: 3.3.1
  cases:
    cdist/many[far-from-zero] @8b74e6be: y wrong 0.592 632x (off=687 sum=1598.46/-30.2/124.18), grad:a wrong inf 343x 6 misplaced (nan=6 off=70 at=2e65 sum=181.57/-22.63/10.95), grad:b wrong inf 499x 9 misplaced (nan=9 off=71 at=9203 sum=179.13/-7.58/11.27)
- id: at-a-logit-of-exactly-0
  reason: At a logit of exactly 0 the gradient is too low by 1. It is -0.5 and not 0.5 for target 0, so it points the wrong way.
  version: 3.3.1
  cases:
    bce_with_logits/edge[float32,special:x=all-0] @89cf7431: grad:x wrong 1.48 1.01e+06x (off=36 sum=442.8/-38.6/0.02)
    bce_with_logits/edge[float32,special:x=all-minus-0] @7e59ab0b: grad:x wrong 1.48 1.01e+06x (off=36 sum=442.8/-38.6/0.02)
    bce_with_logits/edge[float32,structure:many-zeros] @776eefb9: grad:x wrong 1.44 9.99e+05x (off=14 sum=189.18/32.78/0.02)
    bce_with_logits/edge[float32,structure:one-zero] @f3cb2abf: grad:x wrong 0.77 7.71e+05x (off=1 sum=9.41/-8.71/0.02)
    bce_with_logits/edge[float64,special:x=all-0] @e4f63c21: grad:x wrong 1.48 5.44e+14x (off=36 sum=1158.62/-102.25/0.02)
    bce_with_logits/edge[float64,special:x=all-minus-0] @cdfef4db: grad:x wrong 1.48 5.44e+14x (off=36 sum=1158.62/-102.25/0.02)
    bce_with_logits/edge[float64,structure:many-zeros] @abfc5460: grad:x wrong 1.44 5.36e+14x (off=14 sum=495.06/86.68/0.02)
    bce_with_logits/edge[float64,structure:one-zero] @3ef5aeeb: grad:x wrong 0.77 4.14e+14x (off=1 sum=24.9/-23.05/0.02)
    bce_with_logits/zero-logit[order=1,pos_weight=none] @4dee1be6: grad:x wrong 1.33 1.62e+06x (off=4 sum=51.29/4.22/0.02)
    bce_with_logits/zero-logit[order=2,pos_weight=none] @b3ce991c: grad:x wrong 1.33 1.62e+06x (off=4 sum=51.29/4.22/0.02)
- id: eps-bounds-the-product-of-the
  reason: eps bounds the product of the norms and not each, so two vectors of length 1e-5 have a cosine of 0.004 for 0.5.
  version: 3.3.1
  cases:
    cosine_similarity/edge[magnitudes:a=tiny] @24b1759e: y wrong 1.46e-18 3.49e+05x (off=3), grad:a wrong 1.54e+07 7.44e+05x (off=15 sum=181.86/-52.31/0.02), grad:b wrong 2.26e-18 7.23e+05x (off=15)
    cosine_similarity/vectors[both-short] @296de2dc: y wrong 0.514 2.96e+05x (off=3 sum=35.45/-12.7/0.02), grad:a wrong 4.36e+04 3.18e+05x (off=15 sum=167.12/-8.46/0.02), grad:b wrong 5.79e+04 3.74e+05x (off=15 sum=168.02/-21.16/0.02)
    cosine_similarity/vectors[zero] @34b5b16c: grad:a wrong 1.42e+07 6.52e+05x (off=15 sum=158.62/11.69/0.02)
- id: for-scores-that-are-far-apart
  reason: For scores that are far apart, small probabilities are cut off, so the loss is too small (98 for 158).
  version: 3.3.1
  cases:
    ctc_loss/paths[confident] @91328857: y wrong 88.9 1.84e+05x (off=3 sum=34.31/-32.57/0.02), grad:x wrong 1.37 4.95e+36x (off=25 sum=155.28/-8.07/0.33)
- id: it-takes-the-logarithm-of-a
  reason: It takes the logarithm of a rounded 1 - x, so the loss of a tiny x is imprecise or 0.
  version: 3.3.1
  cases:
    binary_cross_entropy/ends[nearly-right] @3c1f6c5a: y wrong 1.36e-08 4.13e+05x (off=2)
- id: logits-are-raised-to-64-below
  reason: Logits are raised to 64 below the row's largest, so the loss stops at about 64. Logits [0, -100] with class 1 give 64 and not 100.
  link: https://github.com/PaddlePaddle/Paddle/issues/69859
  version: 3.3.1
  cases:
    cross_entropy/edge[float32,magnitudes:x=huge] @c8f7d853: y wrong 7.6e+25 6.22e+05x (off=3 sum=36.24/-38.63/0.02), grad:x negligible 1.89e-28 1e+09x (off=21)
    cross_entropy/edge[float32,magnitudes:x=max] @7f44f3ee: y wrong 6.61e+37 1.43e+05x (off=3 sum=29.65/-33.45/0.02), grad:x negligible 1.89e-28 1e+09x (off=21)
    cross_entropy/edge[float32,special:x=-inf] @4f94a642: y wrong inf 0.5x 1 misplaced (odd=1 at=d193 sum=12.26/22.12/0.02)
    cross_entropy/edge[float32,tails:x~1000] @87c61ef4: y wrong 4.05e+03 6.12e+05x (off=3 sum=35.64/-38.2/0.02), grad:x negligible 1.89e-28 1e+09x (off=21)
    cross_entropy/edge[float32,tails:x~45] @a9095727: y wrong 121 4.05e+05x (off=1 sum=11.72/-13.94/0.02), grad:x wrong 8.25e-08 1e+09x (off=15)
    cross_entropy/edge[float64,magnitudes:x=huge] @998a46e9: y wrong 5.52e+160 3.34e+14x (off=3 sum=97.8/-103.52/0.02), grad:x negligible 1.89e-28 5.3e+278x (off=21)
    cross_entropy/edge[float64,magnitudes:x=max] @d1871b1f: y wrong 3.49e+307 7.66e+13x (off=3 sum=91.21/-98.34/0.02), grad:x negligible 1.89e-28 5.3e+278x (off=21)
    cross_entropy/edge[float64,special:x=-inf] @7e781acb: y wrong inf 0.5x 1 misplaced (odd=1 at=d193 sum=27.05/48.82/0.02)
    cross_entropy/edge[float64,tails:x~1000] @2dec5045: y wrong 4.05e+03 3.01e+14x (off=3 sum=97.2/-103.08/0.02), grad:x negligible 1.89e-28 5.3e+278x (off=21)
    cross_entropy/edge[float64,tails:x~45] @3e9b4b0c: y wrong 121 1.68e+14x (off=1 sum=31.17/-37.09/0.02), grad:x wrong 2.22e-16 3.43e+61x (off=15)
    cross_entropy/probabilities[tails:x~1000] @de31aece: y wrong 1.34e+03 3.09e+05x (off=1 sum=13.36/-10.92/0.02), grad:x negligible 3.73e-09 1.2e+08x (off=13)
    cross_entropy/probabilities[tails:x~45] @56e1279c: y wrong 17.3 8.87e+04x (off=1 sum=11.96/-9.78/0.02), grad:x negligible 3.73e-09 1.2e+08x (off=8)
- id: the-float64-kernel-holds-delta-in
  reason: The float64 kernel holds delta in float32, which leaves 7 or 8 digits right.
  version: 3.3.1
  cases:
    huber_loss/delta[float64,delta=0.1,order=1] @a24b56fb: y imprecise 4.69e-09 3.76e+06x (off=6 sum=70.36/76.78/0.02), grad:target imprecise 2.15e-09 3.81e+06x (off=6 sum=69.79/-19.9/0.02), grad:x imprecise 2.15e-09 3.81e+06x (off=6 sum=69.79/19.9/0.02)
    huber_loss/delta[float64,delta=0.1,order=2] @8f2260ce: y imprecise 4.69e-09 3.76e+06x (off=6 sum=70.36/76.78/0.02), grad:target imprecise 2.15e-09 3.81e+06x (off=6 sum=69.79/-19.9/0.02), grad:x imprecise 2.15e-09 3.81e+06x (off=6 sum=69.79/19.9/0.02)
- id: the-gradient-of-the-2-norm
  reason: The gradient of the 2-norm divides by the norm plus 1e-12, which shows in float64 and for small norms.
  version: 3.3.1
  cases:
    cdist/types[float64] @f505c912: grad:a imprecise 1.2e-12 220x (off=30 sum=94.53/-6.78/2.31), grad:b imprecise 1.79e-12 148x (off=40 sum=123.61/-3.46/3.22)
- id: the-gradient-s-divisor-x-1
  reason: The gradient's divisor x * (1 - x) is raised to 1e-12, so for a smaller x the gradient is far too small, though the loss is not yet at its floor.
  version: 3.3.1
  cases:
    binary_cross_entropy/ends[nearly-mistaken] @9a7e94c5: grad:x wrong 1.02e+20 3.58e+05x (off=1 sum=8.9/16.07/0.02)
- id: the-loss-of-a-confident-right
  reason: The loss of a confident, right prediction rounds to 0, as log(1 + exp(-|x|)) does without log1p. x = -17 with target 0 gives 0 and not 4.1e-8 in float32.
  version: 3.3.1
  cases:
    bce_with_logits/edge[float32,tails:x~1000] @3d291464: y negligible 2.24e-07 1.85e+04x (off=2)
    bce_with_logits/edge[float32,tails:x~10] @5051452d: y negligible 3.97e-07 3.65e+04x (off=6)
    bce_with_logits/edge[float32,tails:x~45] @d075fde8: y negligible 4.44e-07 4.71e+04x (off=9)
    bce_with_logits/edge[float64,tails:x~1000] @78aca83d: y negligible 9.19e-17 9.93e+12x (off=7)
    bce_with_logits/edge[float64,tails:x~10] @7b67df43: y negligible 1.11e-16 3.57e+04x (off=5)
    bce_with_logits/edge[float64,tails:x~45] @9f105457: y negligible 1.11e-16 1.09e+13x (off=9)
    bce_with_logits/torch-195529 @3de3c1af: y wrong 2.86e-20 1.08e+13x (off=1)
- id: the-loss-of-a-target-that
  reason: The loss of a target that no path spells is 0, and not infinite.
  version: 3.3.1
  cases:
    ctc_loss/paths[no-path] @527a9484: y wrong inf 0.5x 1 misplaced (odd=1 at=d193)
- id: the-mean-divides-by-a-target
  reason: The mean divides by a target length of 0, which makes the loss and gradient infinite.
  version: 3.3.1
  cases:
    ctc_loss/reduced[reduction=mean,target_lengths=3x0x1] @936af722: y wrong inf 0.5x 1 misplaced (inf=1 at=d814), grad:x wrong inf 0.5x 40 misplaced (nan=10 inf=30 at=69e7)
- id: the-sum-of-squares-overflows-for
  reason: The sum of squares overflows for large finite vectors, though their norm fits.
  version: 3.3.1
  cases:
    cdist/edge[magnitudes:a=huge] @431c4e69: y wrong inf 0.5x 24 misplaced (inf=24 at=f50d), grad:a wrong 2.01 3.39e+05x (off=30 sum=332.49/13.31/0.02), grad:b wrong 1.69 5.52e+05x (off=40 sum=444.71/-39.21/0.02)
    cosine_similarity/edge[magnitudes:a=huge] @f8c9d596: y wrong 2.32e+06 1.01e+12x (off=3 sum=81.35/-5.9/0.02), grad:a wrong 1.43e-19 2.18e+12x (off=15), grad:b wrong inf 0.5x 15 misplaced (nan=15 at=77f2)
- id: with-a-negative-ignore_index-such-as
  reason: With a negative ignore_index, such as the default -100, ignored labels add nothing to the sum but count in the mean's divisor, so the loss on padded labels is too small.
  version: 3.3.1
  cases:
    cross_entropy/ignored[default,reduction=mean,no] @a3f2d0ed: y wrong 0.617 7.94e+04x (off=1 sum=11.84/-9.68/0.02), grad:x wrong 0.083 9.73e+04x (off=21 sum=172.27/107.88/0.03)
- id: with-label_smoothing-ignore_index-is-silently-dropped
  reason: With label_smoothing, ignore_index is silently dropped, and the ignored samples add to the loss.
  version: 3.3.1
  cases:
    cross_entropy/smoothing[ignored,reduction=mean] @8a57f549: y wrong 1.39 3.38e+05x (off=1 sum=13.46/-11.01/0.02), grad:x wrong 0.284 1.82e+35x (off=28 sum=243.06/-99.36/0.03)
    cross_entropy/smoothing[ignored,reduction=none] @1e951f1d: y wrong 2.16 1.15e+37x (off=1 sum=9.75/17.6/0.02), grad:x wrong 0.801 4.26e+36x (off=7 sum=73.31/-42.21/0.02)
- id: with-p-inf-the-largest-difference
  reason: With p=inf, the largest difference skips a NaN.
  version: 3.3.1
  cases:
    cdist/nan[p=inf] @90654ca5: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=15.18/12.41/0.02)
- id: without-rows-or-columns-the-result
  reason: Without rows or columns, the result loses its batch axes.
  version: 3.3.1
  cases:
    cdist/edge[degenerate:3-to-0] @9d0ff25e: y wrong (cause=shape dtype=float32 shape=0x4)
    cdist/edge[degenerate:4-to-0] @5afb7a17: y wrong (cause=shape dtype=float32 shape=3x0)
    cdist/edge[degenerate:5-to-0] @e2af36ba: y wrong (cause=shape dtype=float32 shape=3x4)
marginal:
  huber_loss/mean[float32,long:20000000] @faa17ab6: y pass 0.000151 0.696x
  mse_loss/mean[float32,long:20000000] @faa17ab6: y pass 0.000303 0.698x
capabilities:
  bce_with_logits:
    grad output: by=target by=x empty float32 float64 layout=expanded layout=offset layout=strided layout=transposed pos_weight rank=1 rank=2 reduction=none reduction=sum weight
    lacks: 428de1 99cefa eede84 f75bf1
  binary_cross_entropy:
    grad output: by=target by=x empty float32 float64 rank=1 rank=2 reduction=none reduction=sum weight
    lacks: 3c8638 5e667a eede84
  cdist:
    grad output: by=a by=b empty float32 float64 p rank=2 rank=3 rank=4
    lacks: 26a650 ab5ac2 c0fc72
  cosine_similarity:
    grad output: axis by=a by=b empty eps float32 float64 rank=2 rank=3
    grad2: by=a by=b eps float32 rank=2
    lacks: 456100 61b3d3
  cross_entropy:
    grad output: by=x empty float32 float32+int32 float32+int64 float64+int64 ignore_index label_smoothing layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3 rank=4 reduction=none reduction=sum weight
    lacks: 49a813 b0ac01 d74bae eede84
  ctc_loss:
    grad output: blank by=x float32+int32+int64 float32+int64 float64+int64 rank=3 reduction=none reduction=sum zero_infinity=True
    lacks: 327141 950ac5
  huber_loss:
    grad output: by=target by=x delta empty float32 float64 layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 reduction=none reduction=sum
    lacks: 161019 533584 c93bb7
  kl_div:
    grad output: by=target by=x empty float32 float64 layout=expanded layout=offset layout=strided layout=transposed log_target=True rank=1 rank=2 reduction=batchmean reduction=none reduction=sum
    lacks: 1c7ed5 3d7a0e 595b48
  l1_loss:
    grad output: by=target by=x empty float32 float64 layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 reduction=none reduction=sum
    grad2: by=target by=x float32 float64 rank=2 reduction=none reduction=sum
    lacks: ab5ac2 bced9f eede84
  mse_loss:
    grad output: by=target by=x empty float32 float64 layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 reduction=none reduction=sum
    grad2: by=target by=x float32 float64 rank=1 rank=2 reduction=none reduction=sum
    lacks: ab5ac2 f86a1f
  nll_loss:
    grad: by=x empty float32+int64 float64+int64 ignore_index layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 rank=4 reduction=none reduction=sum weight
    lacks: 385f25 b65214 d4b256
    output: by=x float32+int64 float64+int64 ignore_index layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 rank=4 reduction=none reduction=sum weight
  smooth_l1_loss:
    grad output: beta by=target by=x empty float32 float64 rank=1 rank=2 reduction=none reduction=sum
    lacks: 161019 533584 c93bb7
passed:
  bce_with_logits/compiled:
    grad:target grad:x y: 43d1beab
  bce_with_logits/edge:
    grad:target grad:x: |
      387ab672 3d291464 5051452d 6af147fa 78aca83d 7b67df43 8a2ca1ce 9f06dc6c 9f105457 b2459eac beaf244a d052c641 d075fde8
      f146205b
    grad:target grad:x y: |
      01eaf9f0
      0874d99f 1402bdcf 21fa4b4c 27793591 2e36e612 3aea4904 59f6210e 6b67efe9 83a0f60d 876ba407 8eb74e3b 8ff8cb7a 93102ff0
      956bd15b 9ed55638
      a19775fe a2d4fb41 a301f9ba b4a6f924 c2fbbd3a c9e2e490
      ce197434 d18b394d dbd56c0a dd705bb0
      de063df9 e6c5454a ed9882de
    grad:target y: |
      3ef5aeeb 776eefb9 7e59ab0b 88d5dc47 89cf7431 abfc5460
      cdfef4db e4f63c21 f3cb2abf
    grad:x y: 37320ff3
  bce_with_logits/mean:
    grad:target grad:x y: |
      01dc38eb 13b9fa35 172bc02a 1d4ce1dd 2dc6f5f9 32f5a90b 364cec4d 3ac23d02 4250aeb6 43019792 43d1beab 59007140
      5d33da9e 606b9559 6d8a75cb 7546e0ab 7fdbe031 8075c8d6 a2a4d579 b0c54f41 b2a58522 b3ff61cd b73ca995 ba1125b5 cb41ffe4 d5526c74 e102c35a fdaccb19 ff94cd43
    y: faa17ab6
  bce_with_logits/mismatched:
    call: 6d639641
  bce_with_logits/second-order:
    grad:target grad:x y: 3f9180b4 abb8924c
  bce_with_logits/torch-195529:
    grad:target grad:x: 3de3c1af
  bce_with_logits/weights:
    grad:target grad:x y: |
      2d338ab8
      39b46df1 7718b3ab 80e29f78
      853bab69 87bdf9c3 92731696 c96fde5e e576c445
  bce_with_logits/zero-logit:
    grad:target grad:x y: 6732d167 6bf22448
    grad:target y: 4dee1be6 b3ce991c
  binary_cross_entropy/edge:
    grad:target grad:x y: 38f6ba87 9458454b bc7903b2 ea6d092b f07eba55 f683405d ff7b98f3
    grad:target y: 8d38a32e
    grad:x y: c0d7c10d
  binary_cross_entropy/ends:
    grad:x: 3c1f6c5a
    grad:x y: 4569f01c f103686d
    y: 9a7e94c5
  binary_cross_entropy/types:
    grad:target grad:x y: e1aa2d8b
  binary_cross_entropy/weighted:
    grad:target grad:x y: b0cfe789 d680a2ee f4330de8
  cdist/broadcast:
    grad:a grad:b y: 6e8947f8 dc02be13
  cdist/edge:
    grad:a grad:b y: |
      1e370fd7 64581c94 6a8069ca 6bf4caa7 6db3a624 7db4b295 83d9ce0e 94d4133d fd8ac52c
    grad:a y: 5e6c6219
    grad:b y: eba96dea
  cdist/nan:
    grad:a grad:b: 90654ca5
    grad:a grad:b y: 3f481225 650e1661
  cdist/orders:
    grad:a grad:b y: 085c09be 83da328c 9ebe19ff a8364fac c9a55a82 da340553
  cdist/types:
    y: f505c912
  cosine_similarity/edge:
    grad2:a grad2:b grad:a grad:b y: fec85003
    grad:a grad:b y: 029cc1c0 0aab2233 90f50720 c8bc43e6 d81c4a8f e3142956
    grad:a y: 74eedc1b
    grad:b y: eed80da7
  cosine_similarity/types:
    grad:a grad:b y: e057eb51
  cosine_similarity/vectors:
    grad:a grad:b y: 07aa2b05 1063f35f 2a8055fa a56e08ce db34a2a9
    grad:b y: 34b5b16c
  cross_entropy/all-ignored:
    grad:x: 910ba3db
    grad:x y: 2f5be4ba 94caf1f6
  cross_entropy/class-out-of-range:
    call: 884ba349 aa11a51d d42cf406 d7cca8b5
  cross_entropy/compiled:
    grad:x y: 92ad59ed
  cross_entropy/edge:
    grad:x: 4f94a642 7e781acb
    grad:x y: |
      047dbda4 088bb762 0bd9fbab 1a2bf19f 1f593dc3 20ba7ee6 3152066a 36404381 3707d206 3c0a9836 3e206f74 3f17496d 3f80cb21 465b52a2 5609ba27 59eeab3b 5ad01226 5d6e50f7 5da74dfe 68a30f4f 6c9bd523 7a11f2d4 85677976 87cfe3e8
      9ca7e364 9fbc4a42 aae66c14 b0857f75 b29a9de7 b4981e92 b68f1d43 bbab834d bd28d82a bd6b7fad c031819d c06e983a d538bdee d66e98f9 e35c2529 f9ad4255
  cross_entropy/ignored:
    grad:x y: |
      051a511a 10d87ad3 1f78bb08
      35b92bc4 49c0059f 4a642a83 5579cc83 5c710c22 c0ff2dd6 c939921f d5bc4610
  cross_entropy/ignored-nan:
    y: c3df70a2
  cross_entropy/int32-classes:
    grad:x y: 6091a7bb
  cross_entropy/masked-logits:
    grad:x y: 3e6a5bba d2cad18f
  cross_entropy/mean:
    call: 24dddc87 7c626f76
    grad:x: 9902994b
    grad:x y: |
      044d5214 13d2c318
      1653fc2b 177fdc2a 209f4d5a 2f70c138
      4545b82c 50504dd0
      54260cbe 61bbfd46 6298f16e 6ed1fa3a 79f28081 7f5c88c1 811b7931 85ee35bd 9d7ef91b a5ba28c8
      a5d253e2 a8fa63fb a91d3970
      aac00a6b b2723769 b27d6edf d14d6ce3 d6ab9aff f1c15ee7 f3590c2c f3be5315 ff554d1d
    y: 81bda794
  cross_entropy/probabilities:
    grad:x y: 1ef2865e 359ca7d4 3fe68e5d d1d35c60
  cross_entropy/ranks:
    grad:x y: |
      149912eb 1f06856f 24c4189b 3480d80c 510cc1c7 5b55e7a0
      6a1ca250
      75a5ac63 82cc945e a748330f c719f57a e62580e2
  cross_entropy/smoothing:
    grad:x y: a25be58d acc958e4 b2d3d435 cc842f92 fd7238ae ffa36d1a
  cross_entropy/weighted-probabilities:
    grad:x y: 0231699d 2abb5901 69871cf1
  cross_entropy/weights:
    grad:x y: 36cded10 c15131d7 dc264e74
  ctc_loss/paths:
    grad:x: 527a9484
    grad:x y: 12f01946 213f7116 835437a8 a4b252bc d867d4f4 f41e9ae8 fc0b9d9d
  ctc_loss/reduced:
    grad:x y: 60e69304 dab33f03 e1c9103e
  ctc_loss/types:
    grad:x y: 5a025a4e c459dc98
  huber_loss/compiled:
    grad:target grad:x y: 43d1beab
  huber_loss/delta:
    grad:target grad:x y: |
      09b7a5f8
      427cf648
      5d0dcc28
      893552c0
      8ed5357c a6491be4 a8f54a2b cda751fa de271367 eeb82341
  huber_loss/edge:
    grad:target grad:x y: |
      0d701b4b 0e2ec8c4 17d47370
      186047d0
      251d29f5 2e51e79b 2f028005 31cbdf78
      3661b3ab 382e3736 38812857 38dd5cd9 3a50c89d 3c0a2751 3d3eccf0
      3f1c788a 4c98e04d 54395d63 61acdd82 63a8bc4d 658e8a75 699ff62c 7fb6e39d 819b635b 82a160b3 8cc04a7b 8f5f96f0
      9384de4c a1d78017 a4e981dc a75c88cf a7c0b261 aa17dad4 adaf1581 b017111d b41443f4 b7270daf bc353a35 bc7b67a0
      be2846de d2bf39e3 d593423b d636062d e51fc3b2 e6c82109 e6eb89f0
      eb758c13 ecde621f ed337433 f00beda8
      fde2a10e
    grad:target y: cef742e3
    grad:x y: 8ed14a93
  huber_loss/equal:
    grad:target grad:x y: abac0859
  huber_loss/mean:
    grad:target grad:x y: |
      01dc38eb 13b9fa35 172bc02a 1d4ce1dd 2dc6f5f9 32f5a90b 364cec4d 3ac23d02 4250aeb6 43019792 43d1beab 4ad36a1c 4c3f5561 59007140
      5d33da9e 606b9559 6d8a75cb 7546e0ab 7fdbe031 8075c8d6 a2a4d579 b0c54f41 b2a58522 b3ff61cd b73ca995 ba1125b5 cb41ffe4 d5526c74 e102c35a fdaccb19 ff94cd43
    y: faa17ab6
  huber_loss/second-order:
    grad:target grad:x y: 3f9180b4 abb8924c
  kl_div/compiled:
    grad:target grad:x y: 43d1beab
  kl_div/edge:
    grad:target grad:x y: |
      02b1d3b6 0439712f 06fc97b2 0fabc6c6 104bbcaf 1b826aeb 1dad90fc 1df154d8
      2071a4c8
      247d491a 25d7e1dc 2913c0dd 32617934 33fbbef9 3f89cfdd 4100302d 4410cad3 45d0aaa6 4bc0f1a9 4e1705f9 50c977e0
      52498fc4 5529a004 58dfb10d 6fa00ddf 70a67ac9 7bf60d80
      7ef80df1 91a1ddda 921ae752 97d75564 9925fbdf 994404d0
      a7bf0654 a80159f8
      ac802ded ad8a77e8
      b99f6aaf bf6143db c2ec5bbf c7d35d61 cab5d691 cd448323 d802f408
      dfb9456e e5f06c8a eae32e4f f3cf1b52 f4be6036 f51fbddc fefbb9a7
    grad:target y: 8b87d41a
    grad:x y: e0f600f8
  kl_div/impossible-class:
    grad:target grad:x y: 90611817 a1d68d80 a3f3dfc8 e4286580
  kl_div/log-target:
    grad:target grad:x y: 1c94aa2f 859db698 a20b477b a6cffbc1
    grad:target y: 1880b4f1
    grad:x y: 16989c91
  kl_div/rare-class:
    grad:target grad:x y: 4a74ed62 56d9445b
  kl_div/second-order:
    grad:target grad:x y: 3f9180b4 abb8924c
  kl_div/sum:
    grad:target grad:x y: |
      05adf688
      172bc939 1a95a191 1f629aff 2071a4c8
      2b8e1a1a 39615b82 3a1bdc1c 48812222 5082167b 5bd8a99c 62711dfe 69920b7a 74fb8d60
      78067447 84b812e3 894a2867 8d6f89ba 8df2f3ae 902afc52 909d0407 98f99959 a5a7088f a881d275 bcbca180
      c1b86ca6 c912d3cd db637622 e2711952 e36ebce2 e9c84580
    y: b8d13213
  l1_loss/broadcast:
    grad:target grad:x y: decb23bb f52cffff
  l1_loss/compiled:
    grad:target grad:x y: 43d1beab
  l1_loss/edge:
    grad2:target grad2:x grad:target grad:x y: 0e2ec8c4 2f028005 38dd5cd9 3f1c788a 4c98e04d 63a8bc4d
    grad:target grad:x y: |
      0d701b4b 17d47370
      186047d0
      251d29f5 2e51e79b 31cbdf78
      3661b3ab 382e3736 38812857 3a50c89d 3c0a2751 3d3eccf0
      54395d63 61acdd82 658e8a75 699ff62c 7fb6e39d 819b635b 82a160b3 8cc04a7b 8f5f96f0
      9384de4c a1d78017 a4e981dc a75c88cf a7c0b261 aa17dad4 adaf1581 b017111d b41443f4 b7270daf bc353a35 bc7b67a0
      be2846de d2bf39e3 d593423b d636062d e51fc3b2 e6c82109 e6eb89f0
      eb758c13 ecde621f ed337433 f00beda8
      fde2a10e
    grad:target y: cef742e3
    grad:x y: 8ed14a93
  l1_loss/equal:
    grad:target grad:x y: abac0859
  l1_loss/mean:
    grad:target grad:x y: |
      01dc38eb 13b9fa35 172bc02a 1d4ce1dd 2dc6f5f9 32f5a90b 364cec4d 3ac23d02 4250aeb6 43019792 43d1beab 59007140
      5d33da9e 606b9559 6d8a75cb 7546e0ab 7fdbe031 8075c8d6 a2a4d579 b0c54f41 b2a58522 b3ff61cd b73ca995 ba1125b5 cb41ffe4 d5526c74 e102c35a fdaccb19 ff94cd43
    y: faa17ab6
  l1_loss/mismatched:
    call: 6d639641
  l1_loss/second-order:
    grad2:target grad2:x grad:target grad:x y: 3f9180b4
    grad:target grad:x y: abb8924c
  mse_loss/broadcast:
    grad:target grad:x y: decb23bb f52cffff
  mse_loss/compiled:
    grad:target grad:x y: 43d1beab
  mse_loss/edge:
    grad2:target grad2:x grad:target grad:x y: 0e2ec8c4 2f028005 38dd5cd9 3f1c788a 4c98e04d 63a8bc4d
    grad:target grad:x y: |
      0d701b4b 17d47370
      186047d0
      251d29f5 2e51e79b 31cbdf78
      3661b3ab 382e3736 38812857 3a50c89d 3c0a2751 3d3eccf0
      54395d63 61acdd82 658e8a75 699ff62c 7fb6e39d 819b635b 82a160b3 8cc04a7b 8f5f96f0
      9384de4c a1d78017 a4e981dc a75c88cf a7c0b261 aa17dad4 adaf1581 b017111d b41443f4 b7270daf bc353a35 bc7b67a0
      be2846de d2bf39e3 d593423b d636062d e51fc3b2 e6c82109 e6eb89f0
      eb758c13 ecde621f ed337433 f00beda8
      fde2a10e
    grad:target y: cef742e3
    grad:x y: 8ed14a93
  mse_loss/equal:
    grad2:target grad2:x grad:target grad:x y: abac0859
  mse_loss/mean:
    grad:target grad:x y: |
      01dc38eb 13b9fa35 172bc02a 1d4ce1dd 2dc6f5f9 32f5a90b 364cec4d 3ac23d02 4250aeb6 43019792 43d1beab 59007140
      5d33da9e 606b9559 6d8a75cb 7546e0ab 7fdbe031 8075c8d6 a2a4d579 b0c54f41 b2a58522 b3ff61cd b73ca995 ba1125b5 cb41ffe4 d5526c74 e102c35a fdaccb19 ff94cd43
    y: faa17ab6
  mse_loss/mismatched:
    call: 6d639641
  mse_loss/second-order:
    grad2:target grad2:x grad:target grad:x y: 3f9180b4 abb8924c
  nll_loss/all-ignored:
    grad:x: 910ba3db
    grad:x y: 2f5be4ba 94caf1f6
  nll_loss/class-out-of-range:
    call: 884ba349 aa11a51d d42cf406 d7cca8b5
  nll_loss/compiled:
    grad:x y: 92ad59ed
  nll_loss/edge:
    grad:x y: |
      088bb762 0bd9fbab 20ba7ee6 36404381 3707d206 3c0a9836 3f17496d 4f94a642 5609ba27 5ad01226 5d6e50f7 5da74dfe 7e781acb 7f44f3ee 85677976 87cfe3e8
      998a46e9 9fbc4a42 aae66c14 b29a9de7 b4981e92 b68f1d43 bbab834d bd6b7fad c031819d c8f7d853 d1871b1f d538bdee e35c2529 f9ad4255
  nll_loss/ignored:
    grad:x y: |
      051a511a 10d87ad3 1f78bb08
      35b92bc4 49c0059f 4a642a83 5579cc83 5c710c22 a3f2d0ed c0ff2dd6 c939921f d5bc4610
  nll_loss/ignored-nan:
    y: c3df70a2
  nll_loss/mean:
    call: 0f8a2bce
    grad:x: 61bbfd46 9902994b
    grad:x y: |
      044d5214 13d2c318
      1653fc2b 177fdc2a 209f4d5a 2f70c138
      4545b82c 50504dd0
      54260cbe 6298f16e 6ed1fa3a 79f28081 7f5c88c1 811b7931 85ee35bd 9d7ef91b a5ba28c8
      a5d253e2 a8fa63fb a91d3970
      aac00a6b b2723769 b27d6edf d14d6ce3 d6ab9aff f1c15ee7 f3590c2c f3be5315 ff554d1d
    y: 81bda794
  nll_loss/ranks:
    grad:x y: 149912eb 1f06856f 3480d80c 75a5ac63 82cc945e a748330f c719f57a e62580e2
  nll_loss/weights:
    grad:x y: 36cded10 c15131d7 dc264e74
  smooth_l1_loss/edge:
    grad:target grad:x y: |
      0977d030
      1fe7de8f 2a86037b 72ac037e 745e47cb 99da1f58
      9c076c8c ea452f76 f044798a
    grad:target y: 110dced3
    grad:x y: 971ca7f0
  smooth_l1_loss/settings:
    grad:target grad:x y: f9f266f3 fa0d7ab3
  smooth_l1_loss/special:
    grad:target grad:x y: c832558e
  smooth_l1_loss/types:
    grad:target grad:x y: 9c674bb4
