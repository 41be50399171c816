# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-class-above-the-number-of
  reason: 'A class above the number of classes is not refused: Optax gives it the loss NaN.'
  version: 0.10.2
  cases:
    cross_entropy/class-out-of-range[above,reduction=mean] @d42cf406: y wrong (cause=accepted)
    cross_entropy/class-out-of-range[above,reduction=none] @d7cca8b5: y wrong (cause=accepted)
- id: a-score-of-inf-for-one
  reason: A score of -inf for one class at one step makes the loss NaN, though other paths remain.
  version: 0.10.2
  cases:
    ctc_loss/paths[masked-class] @835437a8: y wrong inf 0.5x 1 misplaced (nan=1 at=dff7), grad:x wrong inf 0.5x 38 misplaced (nan=38 at=571a)
- id: an-infinite-target-gives-inf-inf
  reason: An infinite target gives inf - inf = NaN, where the loss, which is linear in the target, is infinite.
  version: 0.10.2
  cases:
    bce_with_logits/edge[float32,special:target=inf] @83a0f60d: y wrong inf 0.5x 1 misplaced (nan=1 at=973f)
- id: each-side-is-normalised-before-it
  reason: Each side is normalised before it is broadcast along the axis, so the cosine is too large, and may exceed 1.
  version: 0.10.2
  cases:
    cosine_similarity/vectors[broadcast-along-axis] @db34a2a9: y wrong 0.612 3.59e+05x (off=3 sum=37.22/18.25/0.02), grad:a wrong 0.503 4.93e+05x (off=15 sum=158.06/-56.6/0.02)
- id: for-half-precision-scores-the-loss
  reason: For half-precision scores the loss comes back as float32, and so takes no half-precision upstream gradient.
  version: 0.10.2
  cases:
    ctc_loss/types[bfloat16] @8c67cc27: y wrong (cause=dtype dtype=float32 shape=3), grad:x raised (error=d4a571)
    ctc_loss/types[float16] @0c267e6c: y wrong (cause=dtype dtype=float32 shape=3), grad:x raised (error=65edba)
- id: in-bfloat16-the-gradient-of-a
  reason: In bfloat16 the gradient of a confident, right prediction is lost, as its probability rounds to 1. Logits [0, -8.5] give class 0 the gradient 0 and not -2.0e-4.
  version: 0.10.2
  cases:
    cross_entropy/edge[bfloat16,tails:x~10] @4cc4cd07: grad:x wrong 0.00658 1.88x (off=1 sum=0/0/1.02)
- id: inside-delta-optax-s-gradient-adds
  reason: 'Inside delta, Optax''s gradient adds delta and takes it away again, which rounds a small difference to delta''s precision: 0.004 gives 0.00403 in float32 for a delta of 1000.'
  version: 0.10.2
  cases:
    huber_loss/mean[float32,attributes:delta=1000] @4c3f5561: grad:target imprecise 1.89e-06 109x (off=34 sum=0/0/22.02), grad:x imprecise 1.89e-06 109x (off=34 sum=0/0/22.02)
    huber_loss/mean[float32,attributes:delta=max] @4ad36a1c: grad:target wrong 0.108 5.52e+05x (off=36 sum=310.8/-59.25/0.04), grad:x wrong 0.108 5.52e+05x (off=36 sum=310.8/59.25/0.04)
- id: optax-documents-epsilon-as-the-least
  reason: Optax documents epsilon as the least norm, but applies it to the squared norm, so two vectors of length 1e-5 have a cosine of 0.004 for 0.5.
  version: 0.10.2
  cases:
    cosine_similarity/edge[magnitudes:a=tiny] @24b1759e: y wrong 1.05e-18 1.82e+05x (off=3), grad:a wrong 1.1e+07 4.59e+05x (off=15 sum=175.77/50.94/0.02), grad:b wrong 9.58e-19 4.42e+05x (off=15)
    cosine_similarity/vectors[both-short] @296de2dc: y wrong 0.514 2.96e+05x (off=3 sum=35.45/-12.7/0.02), grad:a wrong 4.36e+04 3.18e+05x (off=15 sum=167.12/-8.46/0.02), grad:b wrong 5.79e+04 3.74e+05x (off=15 sum=168.02/-21.16/0.02)
    cosine_similarity/vectors[zero] @34b5b16c: grad:a wrong 8.96e+06 4.12e+05x (off=15 sum=173.64/-15.51/0.02)
- id: optax-subtracts-the-class-s-logit
  reason: 'Optax subtracts the class''s logit from logsumexp, which cancels where the logits are large beside the loss: two logits of 3e7 give 0 in float32, and not log 2.'
  version: 0.10.2
  cases:
    cross_entropy/edge[float32,structure:large-constant] @bd28d82a: y wrong 0.0541 1.27e+04x (off=4 sum=36.32/36.07/0.02)
    cross_entropy/edge[float64,structure:large-constant] @3e206f74: y wrong 1.95 2.62e+14x (off=4 sum=135.47/-134.29/0.02)
- id: the-gradient-by-the-target-is
  reason: 'The gradient by the target is log_sigmoid(-x) - log_sigmoid(x), which cancels for logits near 0: at 1e-10 it is 0 in float32.'
  version: 0.10.2
  cases:
    bce_with_logits/edge[bfloat16,magnitudes:x=tiny] @799f4ee7: grad:target wrong 3.8e-25 15.9x (off=36)
    bce_with_logits/edge[float16,magnitudes:x=tiny] @a32f3c0e: grad:target wrong 0.000562 1.14x (off=1 sum=0/0/9.02)
    bce_with_logits/edge[float32,magnitudes:x=tiny] @956bd15b: grad:target wrong 3.79e-25 4.57e+05x (off=36)
    bce_with_logits/edge[float32,tails:x~0.0001] @59f6210e: grad:target wrong 8.02e-08 7.17e+03x (off=36)
    bce_with_logits/edge[float64,magnitudes:x=tiny] @b4a6f924: grad:target wrong 5.22e-160 2.98e+14x (off=36)
    bce_with_logits/edge[float64,tails:x~0.0001] @8ff8cb7a: grad:target imprecise 1.88e-16 1.23e+04x (off=36)
- id: the-loss-of-a-target-that
  reason: The loss of a target that no path spells is large but finite.
  version: 0.10.2
  cases:
    ctc_loss/paths[no-path] @527a9484: y wrong inf 0.5x 1 misplaced (odd=1 at=d193 sum=17.66/31.87/0.02)
- id: the-sum-of-squares-overflows-for
  reason: The sum of squares overflows for large finite vectors, though their norm fits.
  version: 0.10.2
  cases:
    cosine_similarity/edge[magnitudes:a=huge] @f8c9d596: y wrong 0.396 1.75e+05x (off=3 sum=32.1/1.26/0.02), grad:a wrong 2.81e-26 4.29e+05x (off=15), grad:b wrong 0.384 4.28e+05x (off=15 sum=150.59/-49.52/0.02)
marginal:
  bce_with_logits/edge[float16,special:x=-inf] @4ac20469: grad:target pass 0.000938 0.503x
  bce_with_logits/edge[float16,special:x=inf] @9abd97ba: grad:target pass 0.000938 0.503x
  bce_with_logits/edge[float16,special:x=nan] @b1c5cec5: grad:target pass 0.000938 0.503x
  bce_with_logits/edge[float16] @89e3a237: grad:target pass 0.000938 0.503x
  bce_with_logits/edge[float32,derivatives:only-target] @88d5dc47: grad:target pass 2.04e-07 0.91x
  bce_with_logits/edge[float32,derivatives:second] @01eaf9f0: grad:target pass 2.04e-07 0.91x
  bce_with_logits/edge[float32,special:target=0] @dbd56c0a: grad:target pass 2.04e-07 0.91x
  bce_with_logits/edge[float32,special:target=inf] @83a0f60d: grad:target pass 2.04e-07 0.91x
  bce_with_logits/edge[float32,special:target=nan] @ce197434: grad:target pass 2.04e-07 0.91x
  bce_with_logits/edge[float32,special:x=-inf] @9f06dc6c: grad:target pass 2.04e-07 0.91x
  bce_with_logits/edge[float32,special:x=inf] @d052c641: grad:target pass 2.04e-07 0.91x
  bce_with_logits/edge[float32,special:x=nan-first] @de063df9: grad:target pass 2.04e-07 0.91x
  bce_with_logits/edge[float32,special:x=nan] @93102ff0: grad:target pass 2.04e-07 0.91x
  bce_with_logits/edge[float32,structure:many-zeros] @776eefb9: grad:target pass 2.04e-07 0.91x
  bce_with_logits/edge[float32,structure:one-zero] @f3cb2abf: grad:target pass 2.04e-07 0.91x
  bce_with_logits/edge[float32] @6b67efe9: grad:target pass 2.04e-07 0.91x
  bce_with_logits/edge[float64,special:x=nan-last] @0874d99f: grad:target pass 4.44e-16 0.695x
  bce_with_logits/mean[float32,attributes:reduction=sum] @8075c8d6: grad:target pass 2.62e-07 0.519x
  bce_with_logits/mean[float32,lengths:4-to-17] @ba1125b5: grad:target pass 2.27e-09 0.591x
  bce_with_logits/mean[float32,lengths:9-to-64] @4250aeb6: grad:target pass 1.02e-09 0.953x
  huber_loss/edge[float32,tails:x~0.0001] @82a160b3: grad:target pass 4.17e-08 0.554x, grad:x pass 4.17e-08 0.554x
  huber_loss/edge[float64,magnitudes:x=tiny] @aa17dad4: grad:target pass 8.33e-17 0.52x, grad:x pass 8.33e-17 0.52x
  huber_loss/edge[float64,special:x=all-0] @7fb6e39d: grad:target pass 8.33e-17 0.52x, grad:x pass 8.33e-17 0.52x
  huber_loss/edge[float64,special:x=all-minus-0] @a75c88cf: grad:target pass 8.33e-17 0.52x, grad:x pass 8.33e-17 0.52x
capabilities:
  bce_with_logits:
    grad output: bfloat16 by=target by=x empty float16 float32 float64 rank=1 rank=2 reduction=none reduction=sum
    grad2: by=target by=x float32 float64 rank=1 rank=2 reduction=none reduction=sum
  cosine_similarity:
    grad output: axis bfloat16 by=a by=b empty eps float16 float32 float64 rank=2 rank=3
    grad2: by=a by=b eps float32 rank=2
  cross_entropy:
    grad output: bfloat16+int64 by=x empty float16+int64 float32 float32+int32 float32+int64 float64+int64 ignore_index label_smoothing rank=1 rank=2 rank=3 rank=4 reduction=none reduction=sum
    grad2: by=x float32 float32+int64 float64+int64 rank=2 reduction=none
  ctc_loss:
    grad: blank by=x float32+int32+int64 float32+int64 float64+int64 rank=3 reduction=none
    output: bfloat16+int64 blank by=x float16+int64 float32+int32+int64 float32+int64 float64+int64 rank=3 reduction=none
  huber_loss:
    grad output: bfloat16 by=target by=x delta empty float16 float32 float64 rank=1 rank=2 reduction=none reduction=sum
    grad2: by=target by=x delta float32 float64 rank=1 rank=2 reduction=none reduction=sum
  kl_div:
    grad output: bfloat16 by=target by=x empty float16 float32 float64 log_target=True rank=1 rank=2 reduction=batchmean reduction=none reduction=sum
    grad2: by=target by=x float32 float64 log_target=True rank=2 reduction=batchmean reduction=none reduction=sum
  mse_loss:
    grad output: bfloat16 by=target by=x empty float16 float32 float64 rank=1 rank=2 reduction=none reduction=sum
    grad2: by=target by=x float32 float64 rank=1 rank=2 reduction=none reduction=sum
passed:
  bce_with_logits/compiled:
    grad:target grad:x y: 43d1beab
  bce_with_logits/confident:
    grad:target grad:x y: 18c2995c 9c09092d
  bce_with_logits/edge:
    grad2:target grad2:x grad:target grad:x y: 01eaf9f0 776eefb9 f3cb2abf
    grad2:target grad2:x grad:x y: 3ef5aeeb a301f9ba abfc5460
    grad:target grad:x: 4ac20469 6af147fa 83a0f60d 9f06dc6c b2459eac beaf244a f146205b
    grad:target grad:x y: |
      0874d99f 0c14a66c 11e86746 21fa4b4c 27793591 2e36e612 3aea4904 3d291464 3ec86ab0
      4027074a 5051452d 57537d16 64a4b59a 6b67efe9 78aca83d 7b67df43 7e59ab0b 876ba407 89cf7431 89e3a237 8eb74e3b 93102ff0
      9abd97ba 9ed55638
      9f105457 a19775fe a2d4fb41 b1c5cec5 c2fbbd3a c9e2e490
      ca4cb8be cdfef4db ce197434 d052c641 d075fde8
      d18b394d da89b658
      dbd56c0a de063df9 e4f63c21 e54d3ce7 e6c5454a eb2d2db9
    grad:target y: 88d5dc47
    grad:x: 8a2ca1ce f4c17ba1
    grad:x y: |
      0ebcea1a 1402bdcf 1f018032 37320ff3 387ab672 39ad2695 59f6210e 799f4ee7 8ff8cb7a 956bd15b a32f3c0e b4a6f924 dd705bb0
      ed9882de
    y: 1486fd27
  bce_with_logits/mean:
    grad:target grad:x y: |
      01dc38eb 2dc6f5f9 32f5a90b 364cec4d 4250aeb6 42b05919 43d1beab 5d33da9e 66c99e65 70cf9731 7fdbe031 8075c8d6 a2a4d579 b2a58522 ba1125b5 d5526c74 e102c35a ff94cd43
    grad:x y: |
      13b9fa35 1d4ce1dd 606b9559 6d8a75cb 7546e0ab a15f6b30
      b0c54f41 b3ff61cd cb41ffe4
  bce_with_logits/mismatched:
    call: 6d639641
  bce_with_logits/second-order:
    grad2:target grad2:x grad:target grad:x y: 3f9180b4 abb8924c
  bce_with_logits/torch-195529:
    grad:target grad:x y: 3de3c1af
  bce_with_logits/zero-logit:
    grad2:target grad2:x grad:target grad:x y: b3ce991c
    grad:target grad:x y: 4dee1be6
  cosine_similarity/edge:
    grad2:a grad2:b grad:a grad:b y: fec85003
    grad:a grad:b y: 029cc1c0 0aab2233 90f50720 c8bc43e6 d81c4a8f e3142956
    grad:a y: 74eedc1b
    grad:b y: eed80da7
  cosine_similarity/types:
    grad:a grad:b y: 866310aa 9b876823 e057eb51
  cosine_similarity/vectors:
    grad:a grad:b y: 07aa2b05 1063f35f 2a8055fa 2c4d4ad0 a56e08ce
    grad:b: db34a2a9
    grad:b y: 34b5b16c
  cross_entropy/compiled:
    grad:x y: 92ad59ed
  cross_entropy/edge:
    grad2:x grad:x y: 3152066a 5609ba27 59eeab3b 5ad01226 68a30f4f 9ca7e364
    grad:x: 3e206f74 bd28d82a
    grad:x y: |
      047dbda4 088bb762 08fb3084 0bd9fbab 1a2bf19f 1bee837e 1f593dc3 20ba7ee6 266f5e6f 2dec5045 36404381 36f14237 3707d206 3c0a9836 3ddca8ac 3e9b4b0c 3f17496d 3f80cb21 465b52a2 4a45c68c 4f94a642 5a86a369 5d6e50f7 5da74dfe 6c9bd523 6f5666ad 7a11f2d4 7e781acb 7f44f3ee 85677976 87c61ef4 87cfe3e8
      8d6e9f0a 9110c579 998a46e9 9fbc4a42 a9095727 aae66c14 b0857f75 b29a9de7 b42ca8cb b4981e92 b68f1d43 b8cf0ac7 bb78e478
      bbab834d bd6b7fad c031819d c06e983a c8f7d853 cb8aaacd ce936e48
      d0be6de0
      d1871b1f d42a64f8
      d538bdee d66e98f9 d8f63769 d97552d8
      e35c2529 f18905c0
      f2a9c31d f9ad4255
  cross_entropy/int32-classes:
    grad:x y: 6091a7bb
  cross_entropy/many-classes:
    grad:x y: dda396f2 f71f2800
  cross_entropy/many-samples:
    y: 7b20eba9 c81e577e
  cross_entropy/masked-logits:
    grad:x: 3e6a5bba
    grad:x y: d2cad18f
  cross_entropy/mean:
    grad:x y: |
      044d5214 1653fc2b 177fdc2a 1ce1abd8
      209f4d5a 2f70c138
      4545b82c 54260cbe 61bbfd46 6298f16e 6ed1fa3a 78b1878d 79f28081 7ee2487b 7f5c88c1 811b7931 85428f91 85ee35bd 9d7ef91b a5d253e2 a8fa63fb aac00a6b b2723769 b27d6edf d14d6ce3 d6ab9aff f1c15ee7 f3590c2c f3be5315 ff554d1d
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
      430a48ca 43884321 4439f2c7 495dfdfd 51fab705 54395d63 658e8a75 699ff62c 701ddc95 7f12a42c 7fb6e39d 819b635b 82a160b3 83bc95e2 8ee98347 8f5f96f0
      9384de4c a1d78017 a4e981dc a75c88cf a7c0b261 a878ecae aa17dad4 adaf1581 b017111d b02548e2 b41443f4 b7270daf bc353a35 bc7b67a0
      be2846de d3714a5d d593423b d636062d dca57c4e e51fc3b2 e6c82109 e6eb89f0
      eb758c13 eb99cedc ecde621f ed337433 f00beda8
      fde2a10e
    grad:target y: cef742e3
    grad:x y: 8ed14a93
    y: 1486fd27 61acdd82 827f68f3 8cc04a7b d2bf39e3
  huber_loss/equal:
    grad2:target grad2:x grad:target grad:x y: abac0859
  huber_loss/mean:
    grad:target grad:x y: |
      01dc38eb 13b9fa35 1d4ce1dd 2dc6f5f9 32f5a90b 364cec4d 4250aeb6 42b05919 43d1beab 5d33da9e 606b9559 66c99e65 6d8a75cb 70cf9731 7546e0ab 7fdbe031 8075c8d6 a15f6b30
      a2a4d579 b0c54f41 b2a58522 b3ff61cd ba1125b5 cb41ffe4 d5526c74 e102c35a ff94cd43
    y: 4ad36a1c 4c3f5561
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
    y: 1486fd27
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
      1a95a191 1f629aff 2071a4c8
      2b8e1a1a 38efa0f3 39615b82 3a1bdc1c 5082167b 62711dfe 69920b7a 74fb8d60
      78067447 894a2867 8d6f89ba 8df2f3ae 902afc52 909d0407 98f99959 a5a7088f a881d275 a8d4c8fc bcbca180
      bdc2450e c1b86ca6 c912d3cd db637622 e36ebce2 e9c84580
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
      01dc38eb 13b9fa35 1d4ce1dd 2dc6f5f9 32f5a90b 364cec4d 4250aeb6 42b05919 43d1beab 5d33da9e 606b9559 66c99e65 6d8a75cb 70cf9731 7546e0ab 7fdbe031 8075c8d6 a15f6b30
      a2a4d579 b0c54f41 b2a58522 b3ff61cd ba1125b5 cb41ffe4 d5526c74 e102c35a ff94cd43
  mse_loss/second-order:
    grad2:target grad2:x grad:target grad:x y: 3f9180b4 abb8924c
