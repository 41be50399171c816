# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: 1-target-x-log_sigmoid-x-is
  reason: '(1 - target) * x - log_sigmoid(x) is evaluated step by step in the half type, so a small loss is what rounding leaves of two large terms: 17% off in bfloat16.'
  version: 2.13.0+cpu
  cases:
    bce_with_logits/confident[bfloat16] @18c2995c: y wrong 0.0365 13.1x (off=120 sum=48.35/-14.36/121.8)
    bce_with_logits/confident[float16] @9c09092d: y wrong 0.00406 4.43x (off=91 sum=8.6/1.54/138.88)
- id: a-logit-of-inf-gives-nan
  reason: A logit of -inf gives NaN, where the loss is 0 for target 0 and infinite for target 1.
  version: 2.13.0+cpu
  cases:
    bce_with_logits/edge[float32,special:x=all-minus-inf] @beaf244a: y wrong inf 0.5x 36 misplaced (nan=36 at=ab40)
    bce_with_logits/edge[float64,special:x=all-minus-inf] @6af147fa: y wrong inf 0.5x 36 misplaced (nan=36 at=ab40)
- id: a-score-of-inf-for-one
  reason: A score of -inf for one class at one step puts NaN into the gradient, though the loss is finite.
  version: 2.13.0+cpu
  cases:
    ctc_loss/paths[masked-class] @835437a8: grad:x wrong inf 0.5x 8 misplaced (nan=8 at=090e)
- id: above-25-rows-the-squared-distance
  reason: 'Above 25 rows the squared distance is expanded into products, which cancel for points far from the origin: around 1000, a distance of 0.4 comes out as 0.'
  version: 2.13.0+cpu
  cases:
    cdist/many[far-from-zero] @8b74e6be: y wrong 0.397 452x (off=683 sum=1507.31/-2.55/133.8), grad:a wrong 1.78 311x (off=76 sum=198.06/4.2/13.32), grad:b wrong 1.28 197x (off=79 sum=184.57/-6.29/15.39)
- id: in-bfloat16-a-small-loss-is
  reason: In bfloat16 a small loss is lost whole. Logits [0, -8.5] with class 0 give 0 and not 2.0e-4, as if the sum of exponentials were rounded to bfloat16.
  version: 2.13.0+cpu
  cases:
    cross_entropy/edge[bfloat16,tails:x~10] @4cc4cd07: y negligible 0.125 1.91x (off=1 sum=0/0/1.02), grad:x wrong 0.00176 1.88x (off=1 sum=0/0/1.02)
- id: target-log-target-and-target-x
  reason: target * log(target) and target * x are each rounded to float16, so they overflow where their difference fits.
  version: 2.13.0+cpu
  cases:
    kl_div/edge[float16,magnitudes:cancelling] @1486fd27: y wrong inf 0.5x 12 misplaced (nan=12 at=4f3a)
- id: the-float16-mean-over-more-than
  reason: The float16 mean over more than 65,504 samples is 0, as their count overflows.
  version: 2.13.0+cpu
  cases:
    cross_entropy/many-samples[float16] @7b20eba9: y wrong 0.698 211x (off=1 sum=5.21/-4.26/0.03)
    nll_loss/many-samples[float16] @7b20eba9: y wrong 0.75 214x (off=1 sum=5.22/-4.27/0.03)
- id: the-gradient-s-divisor-x-1
  reason: The gradient's divisor x * (1 - x) is raised to 1e-12, so for a smaller x the gradient is far too small, though the loss is not yet at its floor.
  version: 2.13.0+cpu
  cases:
    binary_cross_entropy/ends[nearly-mistaken] @9a7e94c5: grad:x wrong 1.02e+20 3.58e+05x (off=1 sum=8.9/16.07/0.02)
- id: the-loss-of-a-very-negative
  reason: The loss of a very negative logit with target 0 cancels, as x - log_sigmoid(x). It is 0 for x = -45 in float64, while x = 45 with target 1 gives the right 2.9e-20.
  link: https://github.com/pytorch/pytorch/issues/195529
  version: 2.13.0+cpu
  cases:
    bce_with_logits/edge[bfloat16,tails:x~10] @ca4cb8be: y negligible 0.0147 5x (off=7 sum=3.56/-1.04/5.85)
    bce_with_logits/edge[float16,tails:x~10] @0c14a66c: y negligible 0.00153 1.83x (off=2 sum=0/0/5.02)
    bce_with_logits/edge[float32,tails:x~1000] @3d291464: y negligible 2.24e-07 1.85e+04x (off=2)
    bce_with_logits/edge[float32,tails:x~10] @5051452d: y negligible 4.55e-07 4.11e+04x (off=5)
    bce_with_logits/edge[float32,tails:x~45] @d075fde8: y negligible 4.44e-07 5.39e+04x (off=9)
    bce_with_logits/edge[float64,tails:x~1000] @78aca83d: y negligible 9.1e-22 9.93e+12x (off=7)
    bce_with_logits/edge[float64,tails:x~10] @7b67df43: y negligible 1.01e-15 3.42e+05x (off=7)
    bce_with_logits/edge[float64,tails:x~45] @9f105457: y negligible 9.04e-16 1.09e+13x (off=9)
    bce_with_logits/torch-195529 @3de3c1af: y wrong 2.86e-20 1.08e+13x (off=1)
- id: the-sum-of-squares-overflows-for
  reason: The sum of squares overflows for large finite vectors, though their norm fits.
  version: 2.13.0+cpu
  cases:
    cdist/edge[magnitudes:a=huge] @431c4e69: y wrong inf 0.5x 24 misplaced (inf=24 at=f50d), grad:a wrong 2.01 3.39e+05x (off=30 sum=332.49/13.31/0.02), grad:b wrong 1.69 5.52e+05x (off=40 sum=444.71/-39.21/0.02)
    cosine_similarity/edge[magnitudes:a=huge] @f8c9d596: y wrong 0.396 1.75e+05x (off=3 sum=32.1/1.26/0.02), grad:a wrong 2.81e-26 4.29e+05x (off=15), grad:b wrong 0.384 4.28e+05x (off=15 sum=150.59/-49.52/0.02)
- id: with-p-inf-the-largest-difference
  reason: With p=inf, the largest difference skips a NaN.
  version: 2.13.0+cpu
  cases:
    cdist/nan[p=inf] @90654ca5: y wrong inf 0.5x 1 misplaced (odd=1 at=df69 sum=15.18/12.41/0.02)
marginal:
  cross_entropy/many-classes[bfloat16] @f71f2800: grad:x pass 0.000169 0.666x
capabilities:
  bce_with_logits:
    grad output: bfloat16 by=target by=x empty float16 float32 float64 layout=expanded layout=offset layout=strided layout=transposed pos_weight rank=1 rank=2 reduction=none reduction=sum weight
    grad2: by=target by=x float32 float64 pos_weight rank=1 rank=2 reduction=none reduction=sum
  binary_cross_entropy:
    grad output: bfloat16 by=target by=x empty float16 float32 float64 rank=1 rank=2 reduction=none reduction=sum weight
    grad2: by=target by=x float32 rank=2
  cdist:
    grad output: by=a by=b empty float32 float64 p rank=2 rank=3 rank=4
    lacks: 3542fc bf0f12 eb8d0f
  cosine_similarity:
    grad output: axis bfloat16 by=a by=b empty eps float16 float32 float64 rank=2 rank=3
    grad2: by=a by=b eps float32 rank=2
  cross_entropy:
    grad output: bfloat16+int64 by=x empty float16+int64 float32 float32+int64 float64+int64 ignore_index label_smoothing layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3 rank=4 reduction=none reduction=sum weight
    grad2: by=x float32 float32+int64 float64+int64 rank=2 reduction=none reduction=sum weight
    lacks: 99c29e
  ctc_loss:
    grad output: blank by=x float32+int32+int64 float32+int64 float64+int64 rank=3 reduction=none reduction=sum zero_infinity=True
    lacks: a0b6d7 e29ac3
  huber_loss:
    grad output: bfloat16 by=target by=x delta empty float16 float32 float64 layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 reduction=none reduction=sum
    grad2: by=target by=x delta float32 float64 rank=1 rank=2 reduction=none reduction=sum
  kl_div:
    grad output: bfloat16 by=target by=x empty float16 float32 float64 layout=expanded layout=offset layout=strided layout=transposed log_target=True rank=1 rank=2 reduction=batchmean reduction=none reduction=sum
    grad2: by=target by=x float32 float64 log_target=True rank=2 reduction=batchmean reduction=none reduction=sum
  l1_loss:
    grad output: bfloat16 by=target by=x empty float16 float32 float64 layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 reduction=none reduction=sum
    grad2: by=target by=x float32 float64 rank=1 rank=2 reduction=none reduction=sum
  mse_loss:
    grad output: bfloat16 by=target by=x empty float16 float32 float64 layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 reduction=none reduction=sum
    grad2: by=target by=x float32 float64 rank=1 rank=2 reduction=none reduction=sum
  nll_loss:
    grad output: bfloat16+int64 by=x empty float16+int64 float32+int64 float64+int64 ignore_index layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3 rank=4 reduction=none reduction=sum weight
    grad2: by=x float32+int64 float64+int64 rank=2 reduction=none reduction=sum weight
    lacks: 99c29e
  smooth_l1_loss:
    grad output: beta bfloat16 by=target by=x empty float16 float32 float64 rank=1 rank=2 reduction=none reduction=sum
    grad2: beta by=target by=x float32 rank=2
passed:
  bce_with_logits/compiled:
    grad:target grad:x y: 43d1beab
  bce_with_logits/confident:
    grad:target grad:x: 18c2995c 9c09092d
  bce_with_logits/edge:
    grad2:target grad2:x grad:target grad:x y: 01eaf9f0 3ef5aeeb 776eefb9 a301f9ba abfc5460 f3cb2abf
    grad:target grad:x: |
      0c14a66c 3d291464 4ac20469 5051452d 6af147fa 78aca83d 7b67df43 8a2ca1ce 9f06dc6c 9f105457 b2459eac beaf244a ca4cb8be d075fde8
      f146205b f4c17ba1
    grad:target grad:x y: |
      0874d99f 0ebcea1a 11e86746 1402bdcf 1f018032 21fa4b4c 27793591 2e36e612 387ab672 39ad2695 3aea4904 3ec86ab0
      4027074a 57537d16 59f6210e 64a4b59a 6b67efe9 799f4ee7 7e59ab0b 83a0f60d 876ba407 89cf7431 89e3a237 8eb74e3b 8ff8cb7a 93102ff0
      956bd15b 9abd97ba 9ed55638
      a19775fe a2d4fb41 a32f3c0e b1c5cec5 b4a6f924 c2fbbd3a c9e2e490
      cdfef4db ce197434 d052c641 d18b394d da89b658
      dbd56c0a dd705bb0
      de063df9 e4f63c21 e54d3ce7 e6c5454a eb2d2db9 ed9882de
    grad:target y: 88d5dc47
    grad:x y: 37320ff3
    y: 1486fd27
  bce_with_logits/mean:
    grad:target grad:x y: |
      01dc38eb 13b9fa35 172bc02a 1d4ce1dd 2dc6f5f9 32f5a90b 364cec4d 3ac23d02 4250aeb6 42b05919 43019792 43d1beab 59007140
      5d33da9e 606b9559 66c99e65 6d8a75cb 70cf9731 7546e0ab 7fdbe031 8075c8d6 a15f6b30
      a2a4d579 b0c54f41 b2a58522 b3ff61cd b73ca995 ba1125b5 cb41ffe4 d5526c74 e102c35a fdaccb19 ff94cd43
    y: faa17ab6
  bce_with_logits/mismatched:
    call: 6d639641
  bce_with_logits/second-order:
    grad2:target grad2:x grad:target grad:x y: 3f9180b4 abb8924c
  bce_with_logits/torch-195529:
    grad:target grad:x: 3de3c1af
  bce_with_logits/weights:
    grad:target grad:x y: |
      2d338ab8
      39b46df1 7718b3ab 80e29f78
      853bab69 87bdf9c3 92731696 c96fde5e e576c445
  bce_with_logits/zero-logit:
    grad2:target grad2:x grad:target grad:x y: 6732d167 b3ce991c
    grad:target grad:x y: 4dee1be6 6bf22448
  binary_cross_entropy/edge:
    grad2:target grad2:x grad:target grad:x y: ea6d092b
    grad:target grad:x y: 38f6ba87 9458454b bc7903b2 f07eba55 f683405d ff7b98f3
    grad:target y: 8d38a32e
    grad:x y: c0d7c10d
  binary_cross_entropy/ends:
    grad:x y: 3c1f6c5a 4569f01c f103686d
    y: 9a7e94c5
  binary_cross_entropy/types:
    grad:target grad:x y: 6b486a2d d2b8a990 e1aa2d8b
  binary_cross_entropy/weighted:
    grad:target grad:x y: b0cfe789 d680a2ee f4330de8
  cdist/broadcast:
    grad:a grad:b y: 6e8947f8 dc02be13
  cdist/edge:
    grad:a grad:b y: |
      1e370fd7 5afb7a17 64581c94 6a8069ca 6bf4caa7 6db3a624 7db4b295 83d9ce0e 94d4133d 9d0ff25e e2af36ba fd8ac52c
    grad:a y: 5e6c6219
    grad:b y: eba96dea
  cdist/nan:
    grad:a grad:b: 90654ca5
    grad:a grad:b y: 3f481225 650e1661
  cdist/orders:
    grad:a grad:b y: 085c09be 83da328c 9ebe19ff a8364fac c9a55a82 da340553
  cdist/types:
    grad:a grad:b y: f505c912
  cosine_similarity/edge:
    grad2:a grad2:b grad:a grad:b y: fec85003
    grad:a grad:b y: 029cc1c0 0aab2233 24b1759e 90f50720 c8bc43e6 d81c4a8f e3142956
    grad:a y: 74eedc1b
    grad:b y: eed80da7
  cosine_similarity/types:
    grad:a grad:b y: 866310aa 9b876823 e057eb51
  cosine_similarity/vectors:
    grad:a grad:b y: 07aa2b05 1063f35f 296de2dc 2a8055fa 2c4d4ad0 34b5b16c a56e08ce db34a2a9
  cross_entropy/all-ignored:
    grad:x y: 2f5be4ba 910ba3db 94caf1f6
  cross_entropy/class-out-of-range:
    call: 884ba349 aa11a51d d42cf406 d7cca8b5
  cross_entropy/compiled:
    grad:x y: 92ad59ed
  cross_entropy/edge:
    grad2:x grad:x y: 3152066a 5609ba27 59eeab3b 5ad01226 68a30f4f 9ca7e364
    grad:x y: |
      047dbda4 088bb762 08fb3084 0bd9fbab 1a2bf19f 1bee837e 1f593dc3 20ba7ee6 266f5e6f 2dec5045 36404381 36f14237 3707d206 3c0a9836 3ddca8ac 3e206f74 3e9b4b0c 3f17496d 3f80cb21 465b52a2 4a45c68c 4f94a642 5a86a369 5d6e50f7 5da74dfe 6c9bd523 6f5666ad 7a11f2d4 7e781acb 7f44f3ee 85677976 87c61ef4 87cfe3e8
      8d6e9f0a 9110c579 998a46e9 9fbc4a42 a9095727 aae66c14 b0857f75 b29a9de7 b42ca8cb b4981e92 b68f1d43 b8cf0ac7 bb78e478
      bbab834d bd28d82a bd6b7fad c031819d c06e983a c8f7d853 cb8aaacd ce936e48
      d0be6de0
      d1871b1f d42a64f8
      d538bdee d66e98f9 d8f63769 d97552d8
      e35c2529 f18905c0
      f2a9c31d f9ad4255
  cross_entropy/ignored:
    grad:x y: |
      051a511a 10d87ad3 1f78bb08
      35b92bc4 49c0059f 4a642a83 5579cc83 5c710c22 a3f2d0ed c0ff2dd6 c939921f d5bc4610
  cross_entropy/ignored-nan:
    y: c3df70a2
  cross_entropy/many-classes:
    grad:x y: dda396f2 f71f2800
  cross_entropy/many-samples:
    y: c81e577e
  cross_entropy/masked-logits:
    grad:x: 3e6a5bba
    grad:x y: d2cad18f
  cross_entropy/mean:
    call: 0f8a2bce 24dddc87 7c626f76
    grad:x y: |
      044d5214 13d2c318
      1653fc2b 177fdc2a 1ce1abd8
      209f4d5a 2f70c138
      4545b82c 50504dd0
      54260cbe 61bbfd46 6298f16e 6ed1fa3a 78b1878d 79f28081 7ee2487b 7f5c88c1 811b7931 85428f91 85ee35bd 9902994b 9d7ef91b a5ba28c8
      a5d253e2 a8fa63fb a91d3970
      aac00a6b b2723769 b27d6edf d14d6ce3 d6ab9aff f1c15ee7 f3590c2c f3be5315 ff554d1d
    y: 81bda794
  cross_entropy/probabilities:
    grad2:x grad:x y: 3fe68e5d
    grad:x y: 1ef2865e 359ca7d4 56e1279c d1d35c60 de31aece
  cross_entropy/ranks:
    grad:x y: |
      149912eb 1f06856f 24c4189b 3480d80c 510cc1c7 5b55e7a0
      6a1ca250
      75a5ac63 82cc945e a748330f c719f57a e62580e2
  cross_entropy/smoothing:
    grad:x y: 1e951f1d 8a57f549 a25be58d acc958e4 b2d3d435 cc842f92 fd7238ae ffa36d1a
  cross_entropy/weighted-probabilities:
    grad:x y: 0231699d 2abb5901 69871cf1
  cross_entropy/weights:
    grad2:x grad:x y: 36cded10 c15131d7 dc264e74
  ctc_loss/paths:
    grad:x y: 12f01946 213f7116 527a9484 91328857 a4b252bc d867d4f4 f41e9ae8 fc0b9d9d
    y: 835437a8
  ctc_loss/reduced:
    grad:x y: 60e69304 936af722 dab33f03 e1c9103e
  ctc_loss/types:
    grad:x y: 5a025a4e c459dc98
  huber_loss/broadcast:
    grad:target grad:x y: decb23bb f52cffff
  huber_loss/compiled:
    grad:target grad:x y: 43d1beab
  huber_loss/delta:
    grad2:target grad2:x grad:target grad:x y: 427cf648 5d0dcc28 8f2260ce cda751fa de271367 eeb82341
    grad:target grad:x y: 09b7a5f8 893552c0 8ed5357c a24b56fb a6491be4 a8f54a2b
  huber_loss/edge:
    grad2:target grad2:x grad:target grad:x y: 0e2ec8c4 2f028005 38dd5cd9 3f1c788a 4c98e04d 63a8bc4d
    grad:target grad:x y: |
      0d701b4b 0d823621 10a421a0
      17d47370
      186047d0
      187aa8d4 1f0c9a7a 251d29f5 2e51e79b 31cbdf78
      31fb187c 3661b3ab 382e3736 38812857 3a50c89d 3c0a2751 3d3eccf0
      430a48ca 43884321 4439f2c7 495dfdfd 51fab705 54395d63 61acdd82 658e8a75 699ff62c 701ddc95 7f12a42c 7fb6e39d 819b635b 827f68f3 82a160b3 83bc95e2 8cc04a7b 8ee98347 8f5f96f0
      9384de4c a1d78017 a4e981dc a75c88cf a7c0b261 a878ecae aa17dad4 adaf1581 b017111d b02548e2 b41443f4 b7270daf bc353a35 bc7b67a0
      be2846de d2bf39e3 d3714a5d d593423b d636062d dca57c4e e51fc3b2 e6c82109 e6eb89f0
      eb758c13 eb99cedc ecde621f ed337433 f00beda8
      fde2a10e
    grad:target y: cef742e3
    grad:x y: 8ed14a93
    y: 1486fd27
  huber_loss/equal:
    grad2:target grad2:x grad:target grad:x y: abac0859
  huber_loss/mean:
    call: 02004185 0d53c44b
    grad:target grad:x y: |
      01dc38eb 13b9fa35 172bc02a 1d4ce1dd 2dc6f5f9 32f5a90b 364cec4d 3ac23d02 4250aeb6 42b05919 43019792 43d1beab 4ad36a1c 4c3f5561 59007140
      5d33da9e 606b9559 66c99e65 6d8a75cb 70cf9731 7546e0ab 7fdbe031 8075c8d6 a15f6b30
      a2a4d579 b0c54f41 b2a58522 b3ff61cd b73ca995 ba1125b5 cb41ffe4 d5526c74 e102c35a fdaccb19 ff94cd43
    y: faa17ab6
  huber_loss/mismatched:
    call: 6d639641
  huber_loss/second-order:
    grad2:target grad2:x grad:target grad:x y: 3f9180b4 abb8924c
  kl_div/broadcast:
    grad:target grad:x y: decb23bb f52cffff
  kl_div/compiled:
    grad:target grad:x y: 43d1beab
  kl_div/edge:
    grad2:target grad2:x grad:target grad:x y: 02b1d3b6 32617934 3f89cfdd 4410cad3 6fa00ddf f4be6036
    grad:target grad:x y: |
      0439712f 06fc97b2 0fabc6c6 104bbcaf 1b826aeb 1dad90fc 1df154d8
      2071a4c8
      247d491a 25d7e1dc 2913c0dd 33fbbef9 3d072387 3e566cc1 4100302d 41f29cb0
      45d0aaa6 47483e1e 49ee7658
      4bc0f1a9 4c1f793b 4e1705f9 50c977e0
      52498fc4 5529a004 58dfb10d 645b5112 6c666594 6d7690f3 70a67ac9 7bf60d80
      7e326fb6 7ef80df1 8586335a 91a1ddda 921ae752 97d75564 9925fbdf 994404d0
      9b1a7e95 9f5b39d7 a7bf0654 a80159f8
      ac802ded ad8a77e8
      afd5813d b99f6aaf be630b1b bec3cd0c bf6143db c2ec5bbf c7d35d61 cab5d691 cd448323 d802f408
      d930a887 dfb9456e e5f06c8a e9b4c3ea eae32e4f ed0df02d f3cf1b52 f51fbddc f8048cf7 fefbb9a7
    grad:target y: 8b87d41a
    grad:x y: e0f600f8
  kl_div/impossible-class:
    grad:target grad:x: 90611817 9f89704c a1d68d80
    grad:target grad:x y: a3f3dfc8 e4286580 fa2e7d3e
  kl_div/log-target:
    grad2:target grad2:x grad:target grad:x y: 1c94aa2f 859db698
    grad:target grad:x y: a20b477b a6cffbc1
    grad:target y: 1880b4f1
    grad:x y: 16989c91
  kl_div/mismatched:
    call: 6d639641
  kl_div/rare-class:
    grad:target grad:x y: 4a74ed62 56d9445b
  kl_div/second-order:
    grad2:target grad2:x grad:target grad:x y: 3f9180b4 abb8924c
  kl_div/sum:
    grad:target grad:x y: |
      011a8308
      05adf688
      172bc939 1a95a191 1f629aff 2071a4c8
      2b8e1a1a 38efa0f3 39615b82 3a1bdc1c 48812222 5082167b 5bd8a99c 62711dfe 69920b7a 74fb8d60
      78067447 84b812e3 894a2867 8d6f89ba 8df2f3ae 902afc52 909d0407 98f99959 a5a7088f a881d275 a8d4c8fc bcbca180
      bdc2450e c1b86ca6 c912d3cd db637622 e2711952 e36ebce2 e9c84580
    y: b8d13213
  l1_loss/broadcast:
    grad:target grad:x y: decb23bb f52cffff
  l1_loss/compiled:
    grad:target grad:x y: 43d1beab
  l1_loss/edge:
    grad2:target grad2:x grad:target grad:x y: 0e2ec8c4 2f028005 38dd5cd9 3f1c788a 4c98e04d 63a8bc4d
    grad:target grad:x y: |
      0d701b4b 0d823621 10a421a0
      17d47370
      186047d0
      187aa8d4 1f0c9a7a 251d29f5 2e51e79b 31cbdf78
      31fb187c 3661b3ab 382e3736 38812857 3a50c89d 3c0a2751 3d3eccf0
      430a48ca 43884321 4439f2c7 495dfdfd 51fab705 54395d63 61acdd82 658e8a75 699ff62c 701ddc95 7f12a42c 7fb6e39d 819b635b 827f68f3 82a160b3 83bc95e2 8cc04a7b 8ee98347 8f5f96f0
      9384de4c a1d78017 a4e981dc a75c88cf a7c0b261 a878ecae aa17dad4 adaf1581 b017111d b02548e2 b41443f4 b7270daf bc353a35 bc7b67a0
      be2846de d2bf39e3 d3714a5d d593423b d636062d dca57c4e e51fc3b2 e6c82109 e6eb89f0
      eb758c13 eb99cedc ecde621f ed337433 f00beda8
      fde2a10e
    grad:target y: cef742e3
    grad:x y: 8ed14a93
    y: 1486fd27
  l1_loss/equal:
    grad2:target grad2:x grad:target grad:x y: abac0859
  l1_loss/mean:
    grad:target grad:x y: |
      01dc38eb 13b9fa35 172bc02a 1d4ce1dd 2dc6f5f9 32f5a90b 364cec4d 3ac23d02 4250aeb6 42b05919 43019792 43d1beab 59007140
      5d33da9e 606b9559 66c99e65 6d8a75cb 70cf9731 7546e0ab 7fdbe031 8075c8d6 a15f6b30
      a2a4d579 b0c54f41 b2a58522 b3ff61cd b73ca995 ba1125b5 cb41ffe4 d5526c74 e102c35a fdaccb19 ff94cd43
    y: faa17ab6
  l1_loss/mismatched:
    call: 6d639641
  l1_loss/second-order:
    grad2:target grad2:x grad:target grad:x y: 3f9180b4 abb8924c
  mse_loss/broadcast:
    grad:target grad:x y: decb23bb f52cffff
  mse_loss/compiled:
    grad:target grad:x y: 43d1beab
  mse_loss/edge:
    grad2:target grad2:x grad:target grad:x y: 0e2ec8c4 2f028005 38dd5cd9 3f1c788a 4c98e04d 63a8bc4d
    grad:target grad:x y: |
      0d701b4b 0d823621 10a421a0
      17d47370
      186047d0
      187aa8d4 1f0c9a7a 251d29f5 2e51e79b 31cbdf78
      31fb187c 3661b3ab 382e3736 38812857 3a50c89d 3c0a2751 3d3eccf0
      430a48ca 43884321 4439f2c7 495dfdfd 51fab705 54395d63 61acdd82 658e8a75 699ff62c 701ddc95 7f12a42c 7fb6e39d 819b635b 827f68f3 82a160b3 83bc95e2 8cc04a7b 8ee98347 8f5f96f0
      9384de4c a1d78017 a4e981dc a75c88cf a7c0b261 a878ecae aa17dad4 adaf1581 b017111d b02548e2 b41443f4 b7270daf bc353a35 bc7b67a0
      be2846de d2bf39e3 d3714a5d d593423b d636062d dca57c4e e51fc3b2 e6c82109 e6eb89f0
      eb758c13 eb99cedc ecde621f ed337433 f00beda8
      fde2a10e
    grad:target y: cef742e3
    grad:x y: 8ed14a93
    y: 1486fd27
  mse_loss/equal:
    grad2:target grad2:x grad:target grad:x y: abac0859
  mse_loss/mean:
    grad:target grad:x y: |
      01dc38eb 13b9fa35 172bc02a 1d4ce1dd 2dc6f5f9 32f5a90b 364cec4d 3ac23d02 4250aeb6 42b05919 43019792 43d1beab 59007140
      5d33da9e 606b9559 66c99e65 6d8a75cb 70cf9731 7546e0ab 7fdbe031 8075c8d6 a15f6b30
      a2a4d579 b0c54f41 b2a58522 b3ff61cd b73ca995 ba1125b5 cb41ffe4 d5526c74 e102c35a fdaccb19 ff94cd43
    y: faa17ab6
  mse_loss/mismatched:
    call: 6d639641
  mse_loss/second-order:
    grad2:target grad2:x grad:target grad:x y: 3f9180b4 abb8924c
  nll_loss/all-ignored:
    grad:x y: 2f5be4ba 910ba3db 94caf1f6
  nll_loss/class-out-of-range:
    call: 884ba349 aa11a51d d42cf406 d7cca8b5
  nll_loss/compiled:
    grad:x y: 92ad59ed
  nll_loss/edge:
    grad2:x grad:x y: 5609ba27 5ad01226
    grad:x y: |
      088bb762 0bd9fbab 20ba7ee6 36404381 3707d206 3c0a9836 3f17496d 4f94a642 5d6e50f7 5da74dfe 7e781acb 7f44f3ee 85677976 87cfe3e8
      998a46e9 9fbc4a42 aae66c14 b29a9de7 b4981e92 b68f1d43 bbab834d bd6b7fad c031819d c8f7d853 d1871b1f d538bdee e35c2529 f9ad4255
  nll_loss/ignored:
    grad:x y: |
      051a511a 10d87ad3 1f78bb08
      35b92bc4 49c0059f 4a642a83 5579cc83 5c710c22 a3f2d0ed c0ff2dd6 c939921f d5bc4610
  nll_loss/ignored-nan:
    y: c3df70a2
  nll_loss/many-classes:
    grad:x y: dda396f2 f71f2800
  nll_loss/many-samples:
    y: c81e577e
  nll_loss/mean:
    call: 0f8a2bce
    grad:x y: |
      044d5214 13d2c318
      1653fc2b 177fdc2a 1ce1abd8
      209f4d5a 2f70c138
      4545b82c 50504dd0
      54260cbe 61bbfd46 6298f16e 6ed1fa3a 78b1878d 79f28081 7ee2487b 7f5c88c1 811b7931 85428f91 85ee35bd 9902994b 9d7ef91b a5ba28c8
      a5d253e2 a8fa63fb a91d3970
      aac00a6b b2723769 b27d6edf d14d6ce3 d6ab9aff f1c15ee7 f3590c2c f3be5315 ff554d1d
    y: 81bda794
  nll_loss/ranks:
    grad:x y: |
      149912eb 1f06856f 24c4189b 3480d80c 510cc1c7 5b55e7a0
      6a1ca250
      75a5ac63 82cc945e a748330f c719f57a e62580e2
  nll_loss/weights:
    grad2:x grad:x y: 36cded10 c15131d7 dc264e74
  smooth_l1_loss/edge:
    grad2:target grad2:x grad:target grad:x y: 2a86037b
    grad:target grad:x y: 0977d030 1fe7de8f 72ac037e 745e47cb 99da1f58 9c076c8c ea452f76 f044798a
    grad:target y: 110dced3
    grad:x y: 971ca7f0
  smooth_l1_loss/settings:
    grad:target grad:x y: 7cb66970 c5ae95c7 f9f266f3 fa0d7ab3
  smooth_l1_loss/special:
    grad:target grad:x y: c832558e
  smooth_l1_loss/types:
    grad:target grad:x y: 30e15394 9c674bb4 cb576efe
