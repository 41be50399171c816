# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-keras-loss-converts-the-class
  reason: A Keras loss converts the class indices to its own dtype, so one made with dtype float16 or bfloat16 takes the loss of a neighbouring class above 2,048 or 256.
  version: 2.22.1
  cases:
    cross_entropy/many-classes[bfloat16] @f71f2800: grad:x wrong 0.41 1.21e+05x (off=4 sum=25.56/-16.83/0.31)
    cross_entropy/many-classes[float16] @dda396f2: y wrong 2.44 58.9x (off=1 sum=3.78/-3.09/0.05), grad:x wrong 0.41 791x (off=2 sum=10.69/0.49/0.04)
- id: a-keras-loss-with-dtype-float16
  reason: A Keras loss with dtype float16 holds the number of terms in float16, so a mean over more than 65,504 of them is 0 or NaN.
  version: 2.22.1
  cases:
    bce_with_logits/mean[float16,long:70000] @66c99e65: y wrong 0.764 215x (off=1 sum=5.23/-4.27/0.03)
    cross_entropy/many-samples[float16] @7b20eba9: y wrong inf 0.5x 1 misplaced (nan=1 at=dff7)
    huber_loss/mean[float16,long:70000] @66c99e65: y wrong 0.0752 95.1x (off=1 sum=4.32/-3.53/0.04)
    l1_loss/mean[float16,long:70000] @66c99e65: y wrong 0.317 180x (off=1 sum=5.03/-4.11/0.03)
    mse_loss/mean[float16,long:70000] @66c99e65: y wrong 0.15 138x (off=1 sum=4.73/-3.87/0.03)
- id: a-logit-of-inf-with-target
  reason: A logit of +inf with target 0 gives NaN, where the loss is infinite.
  version: 2.22.1
  cases:
    bce_with_logits/edge[bfloat16,special:x=inf] @1f018032: y wrong inf 0.5x 1 misplaced (nan=1 at=973f)
    bce_with_logits/edge[float16,special:x=inf] @9abd97ba: y wrong inf 0.5x 1 misplaced (nan=1 at=973f)
    bce_with_logits/edge[float32,special:x=all-inf] @f146205b: y wrong inf 0.5x 36 misplaced (nan=36 at=ab40)
    bce_with_logits/edge[float32,special:x=inf] @d052c641: y wrong inf 0.5x 1 misplaced (nan=1 at=973f)
    bce_with_logits/edge[float64,special:x=all-inf] @b2459eac: y wrong inf 0.5x 36 misplaced (nan=36 at=ab40)
    bce_with_logits/edge[float64,special:x=inf] @387ab672: y wrong inf 0.5x 1 misplaced (nan=1 at=973f)
- id: a-score-of-inf-for-one
  reason: A score of -inf for one class at one step makes the loss NaN, though other paths remain.
  version: 2.22.1
  cases:
    ctc_loss/paths[masked-class] @835437a8: y wrong inf 0.5x 1 misplaced (nan=1 at=dff7), grad:x wrong inf 0.5x 38 misplaced (nan=38 at=571a)
- id: each-side-is-normalised-before-it
  reason: Each side is normalised before it is broadcast along the axis, so the cosine is too large, and may exceed 1.
  version: 2.22.1
  cases:
    cosine_similarity/vectors[broadcast-along-axis] @db34a2a9: y wrong 0.612 3.59e+05x (off=3 sum=37.22/18.25/0.02), grad:a wrong 0.503 4.93e+05x (off=15 sum=158.06/-56.6/0.02)
- id: in-bfloat16-a-small-loss-is
  reason: In bfloat16 a small loss is lost whole. Logits [0, -8.5] with class 0 give 0 and not 2.0e-4, as if the sum of exponentials were rounded to bfloat16.
  version: 2.22.1
  cases:
    cross_entropy/edge[bfloat16,tails:x~10] @4cc4cd07: y negligible 0.125 1.91x (off=1 sum=0/0/1.02), grad:x wrong 0.00904 1.88x (off=1 sum=0/0/1.02)
- id: keras-clips-x-to-between-1e
  reason: Keras clips x to between 1e-7 and 1 - 1e-7, so the loss stays between 1.2e-7 and 16.1, with no gradient beyond.
  version: 2.22.1
  cases:
    binary_cross_entropy/ends[mistaken] @f103686d: y wrong 84.1 8.81e+05x (off=2 sum=22.48/-27.32/0.02)
    binary_cross_entropy/ends[nearly-mistaken] @9a7e94c5: y wrong 29.9 3.01e+05x (off=2 sum=21.25/-26.03/0.02), grad:x wrong 1.02e+20 5.06e+05x (off=2 sum=22.81/4.69/0.02)
    binary_cross_entropy/ends[nearly-right] @3c1f6c5a: y wrong 1.19e-07 4.92e+08x (off=2), grad:x wrong 0.605 4.54e+05x (off=1 sum=13.39/10.95/0.02)
    binary_cross_entropy/ends[outside] @7a4ff70f: y wrong inf 0.5x 2 misplaced (odd=2 at=45af sum=28.28/34.2/0.02)
    binary_cross_entropy/ends[right] @4569f01c: y imprecise 1.19e-07 6.34e+29x (off=1)
- id: the-loss-of-a-target-that
  reason: The loss of a target that no path spells is large but finite.
  version: 2.22.1
  cases:
    ctc_loss/paths[no-path] @527a9484: y wrong inf 0.5x 1 misplaced (odd=1 at=d193 sum=14.02/25.29/0.02)
- id: the-mean-loss-of-an-empty
  reason: The mean loss of an empty batch is an empty vector instead of a scalar.
  version: 2.22.1
  cases:
    cross_entropy/mean[float32,degenerate:4-to-0] @61bbfd46: y wrong (cause=shape dtype=float32 shape=0)
- id: the-sum-of-squares-overflows-for
  reason: The sum of squares overflows for large finite vectors, though their norm fits.
  version: 2.22.1
  cases:
    cosine_similarity/edge[magnitudes:a=huge] @f8c9d596: y wrong 0.396 1.75e+05x (off=3 sum=32.1/1.26/0.02), grad:a wrong 2.81e-26 4.29e+05x (off=15), grad:b wrong 0.384 4.28e+05x (off=15 sum=150.59/-49.52/0.02)
- id: weighted_cross_entropy_with_logits-has-a-wrong-gradient-at
  reason: weighted_cross_entropy_with_logits has a wrong gradient at a logit of exactly 0, where the loss is smooth. With target 0 it is 1 and not 0.5.
  version: 2.22.1
  cases:
    bce_with_logits/zero-logit[order=1,pos_weight=2x2x2x2] @6bf22448: grad:x wrong 0.665 9.67e+05x (off=4 sum=49.21/-4.73/0.02)
    bce_with_logits/zero-logit[order=2,pos_weight=2x2x2x2] @6732d167: grad2:target wrong 0.399 1.63e+05x (off=4 sum=45.66/-4.28/0.02), grad2:x wrong 1.12 1.31e+05x (off=4 sum=43.68/17.92/0.02), grad:x wrong 0.665 9.67e+05x (off=4 sum=49.21/-4.73/0.02)
- id: with-dense-labels-float64-scores-meet
  reason: With dense labels, float64 scores meet a float32 tensor inside, which raises.
  version: 2.22.1
  cases:
    ctc_loss/types[float64] @c459dc98: call raised (error=8508e7)
capabilities:
  bce_with_logits:
    grad: bfloat16 by=target by=x empty float16 float32 float64 pos_weight rank=1 rank=2 reduction=none reduction=sum weight
    grad2: by=target by=x float32 float64 pos_weight rank=1 rank=2 reduction=none reduction=sum
    output: bfloat16 by=target by=x float16 float32 float64 pos_weight rank=1 rank=2 reduction=none reduction=sum weight
  binary_cross_entropy:
    grad: bfloat16 by=target by=x empty float16 float32 float64 rank=1 rank=2 reduction=none reduction=sum weight
    grad2: by=target by=x float32 rank=2
    output: bfloat16 by=target by=x float16 float32 float64 rank=1 rank=2 reduction=none reduction=sum weight
  cosine_similarity:
    grad output: axis bfloat16 by=a by=b empty eps float16 float32 float64 rank=2 rank=3
    grad2: by=a by=b eps float32 rank=2
  cross_entropy:
    grad: bfloat16+int64 by=x float16+int64 float32 float32+int32 float32+int64 float64+int64 ignore_index label_smoothing rank=1 rank=2 rank=3 rank=4 reduction=none reduction=sum
    grad2: by=x float32 float32+int64 float64+int64 rank=2 reduction=none
    output: bfloat16+int64 by=x empty float16+int64 float32 float32+int32 float32+int64 float64+int64 ignore_index label_smoothing rank=1 rank=2 rank=3 rank=4 reduction=none reduction=sum
  ctc_loss:
    grad output: bfloat16+int64 blank by=x float16+int64 float32+int32+int64 float32+int64 rank=3 reduction=none
  huber_loss:
    grad: bfloat16 by=target by=x delta empty float16 float32 float64 rank=1 rank=2 reduction=none reduction=sum
    grad2: by=target by=x delta float32 float64 rank=1 rank=2 reduction=none reduction=sum
    output: bfloat16 by=target by=x delta float16 float32 float64 rank=1 rank=2 reduction=none reduction=sum
  l1_loss:
    grad: bfloat16 by=target by=x empty float16 float32 float64 rank=1 rank=2 reduction=none reduction=sum
    grad2: by=target by=x float32 float64 rank=1 rank=2 reduction=none reduction=sum
    output: bfloat16 by=target by=x float16 float32 float64 rank=1 rank=2 reduction=none reduction=sum
  mse_loss:
    grad: bfloat16 by=target by=x empty float16 float32 float64 rank=1 rank=2 reduction=none reduction=sum
    grad2: by=target by=x float32 float64 rank=1 rank=2 reduction=none reduction=sum
    output: bfloat16 by=target by=x float16 float32 float64 rank=1 rank=2 reduction=none reduction=sum
passed:
  bce_with_logits/compiled:
    grad:target grad:x y: 43d1beab
  bce_with_logits/confident:
    grad:target grad:x y: 18c2995c 9c09092d
  bce_with_logits/edge:
    grad2:target grad2:x grad:target grad:x y: 01eaf9f0 3ef5aeeb 776eefb9 a301f9ba abfc5460 f3cb2abf
    grad:target grad:x: |
      1f018032 387ab672 4ac20469 6af147fa 8a2ca1ce 9abd97ba 9f06dc6c b2459eac beaf244a d052c641 f146205b f4c17ba1
    grad:target grad:x y: |
      0874d99f 0c14a66c 0ebcea1a 11e86746 1402bdcf 21fa4b4c 27793591 2e36e612 39ad2695 3aea4904 3d291464 3ec86ab0
      4027074a 5051452d 57537d16 59f6210e 64a4b59a 6b67efe9 78aca83d 799f4ee7 7b67df43 7e59ab0b 83a0f60d 876ba407 89cf7431 89e3a237 8eb74e3b 8ff8cb7a 93102ff0
      956bd15b 9ed55638
      9f105457 a19775fe a2d4fb41 a32f3c0e b1c5cec5 b4a6f924 c2fbbd3a c9e2e490
      ca4cb8be cdfef4db ce197434 d075fde8
      d18b394d da89b658
      dbd56c0a dd705bb0
      de063df9 e4f63c21 e54d3ce7 e6c5454a eb2d2db9 ed9882de
    grad:target y: 88d5dc47
    grad:x y: 37320ff3
    y: 1486fd27
  bce_with_logits/mean:
    grad:target grad:x: 66c99e65 d5526c74 e102c35a
    grad:target grad:x y: |
      01dc38eb 13b9fa35 1d4ce1dd 2dc6f5f9 32f5a90b 364cec4d 4250aeb6 42b05919 43d1beab 5d33da9e 606b9559 6d8a75cb 70cf9731 7546e0ab 7fdbe031 8075c8d6 a15f6b30
      a2a4d579 b0c54f41 b2a58522 b3ff61cd ba1125b5 cb41ffe4 ff94cd43
    y: faa17ab6
  bce_with_logits/mismatched:
    call: 6d639641
  bce_with_logits/second-order:
    grad2:target grad2:x grad:target grad:x y: 3f9180b4 abb8924c
  bce_with_logits/torch-195529:
    grad:target grad:x y: 3de3c1af
  bce_with_logits/weights:
    grad:target grad:x y: 39b46df1 80e29f78 87bdf9c3 92731696
  bce_with_logits/zero-logit:
    grad2:target grad2:x grad:target grad:x y: b3ce991c
    grad:target grad:x y: 4dee1be6
    grad:target y: 6732d167 6bf22448
  binary_cross_entropy/edge:
    grad2:target grad2:x grad:target grad:x y: ea6d092b
    grad:target grad:x: 38f6ba87 f07eba55
    grad:target grad:x y: 9458454b bc7903b2 f683405d ff7b98f3
    grad:target y: 8d38a32e
    grad:x y: c0d7c10d
  binary_cross_entropy/ends:
    grad:x: 4569f01c 7a4ff70f f103686d
  binary_cross_entropy/types:
    grad:target grad:x y: 6b486a2d d2b8a990 e1aa2d8b
  binary_cross_entropy/weighted:
    grad:target grad:x y: b0cfe789 d680a2ee f4330de8
  cosine_similarity/edge:
    grad2:a grad2:b grad:a grad:b y: fec85003
    grad:a grad:b y: 029cc1c0 0aab2233 24b1759e 90f50720 c8bc43e6 d81c4a8f e3142956
    grad:a y: 74eedc1b
    grad:b y: eed80da7
  cosine_similarity/types:
    grad:a grad:b y: 866310aa 9b876823 e057eb51
  cosine_similarity/vectors:
    grad:a grad:b y: 07aa2b05 1063f35f 296de2dc 2a8055fa 2c4d4ad0 34b5b16c a56e08ce
    grad:b: db34a2a9
  cross_entropy/all-ignored:
    grad:x: 910ba3db
    grad:x y: 2f5be4ba 94caf1f6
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
    grad:x y: 051a511a 10d87ad3 4a642a83 5c710c22 a3f2d0ed d5bc4610
  cross_entropy/ignored-nan:
    y: c3df70a2
  cross_entropy/int32-classes:
    grad:x y: 6091a7bb
  cross_entropy/many-classes:
    y: f71f2800
  cross_entropy/many-samples:
    y: c81e577e
  cross_entropy/masked-logits:
    grad:x: 3e6a5bba
    grad:x y: d2cad18f
  cross_entropy/mean:
    call: 0f8a2bce
    grad:x: 9902994b
    grad:x y: |
      044d5214 1653fc2b 177fdc2a 1ce1abd8
      209f4d5a 2f70c138
      4545b82c 54260cbe 6298f16e 6ed1fa3a 78b1878d 79f28081 7ee2487b 7f5c88c1 811b7931 85428f91 85ee35bd 9d7ef91b a5d253e2 a8fa63fb aac00a6b b2723769 b27d6edf d14d6ce3 d6ab9aff f1c15ee7 f3590c2c f3be5315 ff554d1d
    y: 81bda794
  cross_entropy/probabilities:
    grad2:x grad:x y: 3fe68e5d
    grad:x y: 1ef2865e 359ca7d4 56e1279c d1d35c60 de31aece
  cross_entropy/ranks:
    grad:x y: 1f06856f 24c4189b 5b55e7a0 82cc945e c719f57a e62580e2
  cross_entropy/smoothing:
    grad:x y: acc958e4 b2d3d435
  ctc_loss/paths:
    grad:x: 527a9484
    grad:x y: 12f01946 91328857 a4b252bc d867d4f4 f41e9ae8 fc0b9d9d
  ctc_loss/types:
    grad:x y: 0c267e6c 5a025a4e 8c67cc27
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
    grad:target grad:x: 66c99e65 d5526c74 e102c35a
    grad:target grad:x y: |
      01dc38eb 13b9fa35 1d4ce1dd 2dc6f5f9 32f5a90b 364cec4d 4250aeb6 42b05919 43d1beab 4ad36a1c 4c3f5561 5d33da9e 606b9559 6d8a75cb 70cf9731 7546e0ab 7fdbe031 8075c8d6 a15f6b30
      a2a4d579 b0c54f41 b2a58522 b3ff61cd ba1125b5 cb41ffe4 ff94cd43
    y: faa17ab6
  huber_loss/second-order:
    grad2:target grad2:x grad:target grad:x y: 3f9180b4 abb8924c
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
    grad:target grad:x: 66c99e65 d5526c74 e102c35a
    grad:target grad:x y: |
      01dc38eb 13b9fa35 1d4ce1dd 2dc6f5f9 32f5a90b 364cec4d 4250aeb6 42b05919 43d1beab 5d33da9e 606b9559 6d8a75cb 70cf9731 7546e0ab 7fdbe031 8075c8d6 a15f6b30
      a2a4d579 b0c54f41 b2a58522 b3ff61cd ba1125b5 cb41ffe4 ff94cd43
    y: faa17ab6
  l1_loss/second-order:
    grad2:target grad2:x grad:target grad:x y: 3f9180b4 abb8924c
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
    grad:target grad:x: 66c99e65 d5526c74 e102c35a
    grad:target grad:x y: |
      01dc38eb 13b9fa35 1d4ce1dd 2dc6f5f9 32f5a90b 364cec4d 4250aeb6 42b05919 43d1beab 5d33da9e 606b9559 6d8a75cb 70cf9731 7546e0ab 7fdbe031 8075c8d6 a15f6b30
      a2a4d579 b0c54f41 b2a58522 b3ff61cd ba1125b5 cb41ffe4 ff94cd43
    y: faa17ab6
  mse_loss/second-order:
    grad2:target grad2:x grad:target grad:x y: 3f9180b4 abb8924c
