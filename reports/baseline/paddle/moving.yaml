# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: arange-adds-the-step-again-and
  reason: 'arange adds the step again and again in float32, so it drifts: after 78,583 steps of 0.1 it is at 7863.6.'
  version: 3.3.1
  cases:
    arange/ranges[far-start] @8425d751: y imprecise 0.0234 13.8x (off=900 sum=840.02/-842.23/460.59)
    arange/ranges[many-steps] @ba8f4756: y wrong 5.64 467x (off=99036 sum=372560.85/251433.51/6254.98)
- id: arange-s-count-of-elements-overflows
  reason: arange's count of elements overflows the dtype although every element fits, so it raises or is too short.
  version: 3.3.1
  cases:
    arange/ranges[large-step] @49fa44bf: call raised (error=258921)
    arange/ranges[span-overflows] @5302a267: y wrong (cause=shape dtype=int32 shape=1)
- id: contributions-to-one-element-are-added
  reason: 'Contributions to one element are added in the half type itself, so the sum stalls: at 2048 in float16 and at 256 in bfloat16, where over 3,000 is due.'
  version: 3.3.1
  cases:
    repeat_interleave/many-copies[bfloat16] @eadefc92: grad:x wrong 4.24e+03 29.9x (off=3 sum=8.67/-8.07/0.22)
- id: flip-takes-an-axis-that-is
  reason: flip takes an axis that is named twice.
  version: 3.3.1
  cases:
    flip/invalid @e08c56d3: y wrong (cause=accepted)
- id: full_like-passes-its-value-through-float64
  reason: full_like passes its value through float64, which loses the digits beyond 2^53.
  version: 3.3.1
  cases:
    full_like/integers[int64-max] @0847e366: y wrong 1.84e+19 (off=33 sum=1105.17/-1093.75/0.02)
    full_like/integers[int64-past-floats] @272c0206: y wrong 1 (off=33)
- id: pixel_shuffle-with-a-factor-of-1
  reason: pixel_shuffle with a factor of -1 neither returns nor raises.
  version: 3.3.1
  cases:
    pixel_shuffle/negative-factor @68c7dd0d: call timeout
- id: repeat_interleave-does-not-broadcast-a-tensor
  reason: repeat_interleave does not broadcast a tensor of one count.
  version: 3.3.1
  cases:
    repeat_interleave/repeats[repeats=2] @e90aa354: call raised (error=318a92)
- id: repeat_interleave-refuses-0-repeats
  reason: repeat_interleave refuses 0 repeats.
  version: 3.3.1
  cases:
    repeat_interleave/edge[attributes:repeats=0] @130eb783: call raised (error=3a2195)
- id: tensor-unfold-takes-an-axis-below
  reason: Tensor.unfold takes an axis below -rank in some runs, and raises in others.
  version: 3.3.1
  depends_on: chance
  cases:
    sliding_window/edge[attributes:axis=-4] @f697c492: y wrong
- id: transpose-takes-a-permutation-that-is
  reason: transpose takes a permutation that is shorter than x's rank.
  version: 3.3.1
  cases:
    permute/invalid[axes=0x1] @1d5764f5: y wrong (cause=accepted)
- id: unfold-returns-a-result-for-a
  reason: unfold returns a result for a kernel that is larger than its input, if the stride is above 1.
  version: 3.3.1
  cases:
    unfold/edge[geometry:kernel-above-length-stride] @d45dea2e: y wrong (cause=accepted)
- id: where-the-windows-of-tensor-unfold
  reason: Where the windows of Tensor.unfold overlap, the gradient is that of one window, not their sum.
  version: 3.3.1
  cases:
    sliding_window/edge @a0891e2e: grad:x wrong 1.42 4.49e+05x (off=12 sum=142.29/-88.71/0.02)
    sliding_window/edge[attributes:axis=-1] @ef55ae3a: grad:x wrong 1.42 4.49e+05x (off=12 sum=142.29/-88.71/0.02)
    sliding_window/edge[attributes:step=1] @63a61d13: grad:x wrong 2.66 4.78e+05x (off=36 sum=411.53/-24.64/0.02)
    sliding_window/edge[derivatives:second] @ccb998b8: grad:x wrong 1.42 4.55e+05x (off=12 sum=143.56/-89.01/0.02)
    sliding_window/edge[layouts:upstream=expanded] @b0f9c46f: grad:x wrong 1.5 2.25e+05x (off=12 sum=139.45/-144.02/0.02)
    sliding_window/edge[layouts:upstream=strided] @b7b3520f: grad:x wrong 1.35 2.48e+05x (off=12 sum=139.49/-145.11/0.02)
    sliding_window/edge[layouts:x=channels_last] @01d89f1a: grad:x wrong 1.42 4.49e+05x (off=12 sum=142.29/-88.71/0.02)
    sliding_window/edge[layouts:x=expanded] @68d22d8e: grad:x wrong 1.42 4.49e+05x (off=12 sum=142.29/-88.71/0.02)
    sliding_window/edge[layouts:x=offset] @067d00a2: grad:x wrong 1.42 4.49e+05x (off=12 sum=142.29/-88.71/0.02)
    sliding_window/edge[layouts:x=strided] @4d1750c6: grad:x wrong 1.42 4.49e+05x (off=12 sum=142.29/-88.71/0.02)
    sliding_window/edge[layouts:x=transposed] @24500f05: grad:x wrong 1.42 4.49e+05x (off=12 sum=142.29/-88.71/0.02)
    sliding_window/types[bfloat16] @b28e8e04: grad:x wrong 1.48 22.2x (off=19 sum=29.28/-9.91/3.61)
    sliding_window/types[float16] @47032925: grad:x wrong 1.47 162x (off=19 sum=62.92/-23.57/0.49)
    sliding_window/types[float32] @c08885a3: grad:x wrong 1.47 5.09e+05x (off=19 sum=193.84/-75.94/0.02)
    sliding_window/types[float64] @4c8f51a4: grad:x wrong 1.47 2.73e+14x (off=19 sum=526.4/-209.09/0.02)
capabilities:
  arange:
    lacks: 65c1a5 bc80fe eb8f9c
    output: dtype=float32 dtype=float64 dtype=int32 end none rank=0 start step
  broadcast_to:
    grad: bfloat16 by=x float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=2 rank=3 rank=7 shape
    grad2: by=x float32 rank=3 shape
    output: bfloat16 bool by=x float16 float32 float64 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=2 rank=3 rank=7 shape
  cast:
    grad: bfloat16 by=x dtype=bfloat16 dtype=float16 dtype=float32 dtype=float64 empty float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4
    output: bfloat16 bool by=x dtype=bfloat16 dtype=bool dtype=float16 dtype=float32 dtype=float64 dtype=int16 dtype=int32 dtype=int64 dtype=int8 dtype=uint8 empty float16 float32 float64 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=3 rank=4 uint8
  concat:
    grad: axis b by=a by=b by=c by=d by=e by=f by=g by=h c d e empty f float16 float32 float64 forward_mode=true g h layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 same_as=a
    grad2: axis b by=a by=b by=c c float32 forward_mode=true rank=2
    lacks: ca1b11
    output: axis b bfloat16 bool by=a by=b by=c by=d by=e by=f by=g by=h c d e empty f float16 float32 float64 forward_mode=true g h int64 layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 same_as=a
  diagonal:
    grad: axis1 axis2 bfloat16 by=x float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed offset rank=2 rank=3
    lacks: a98213
    output: axis1 axis2 bfloat16 bool by=x float16 float32 float64 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed offset rank=2 rank=3
  flatten:
    grad: bfloat16 by=x empty end_axis float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=3 start_axis
    output: bfloat16 bool by=x empty end_axis float16 float32 float64 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=3 start_axis
  flip:
    grad: axis by=x empty float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3 rank=7
    grad2: axis by=x float32 rank=3
    lacks: 20646e 452dfb bf43e1
    output: axis bool by=x empty float32 float64 int64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3 rank=7
  full_like:
    output: bfloat16 bool empty fill_value float16 float32 float64 int32 int64 rank=0 rank=1 rank=3 uint8
  identity:
    grad: bfloat16 by=x empty float16 float32 float64 rank=0 rank=1 rank=3
    output: bfloat16 bool by=x empty float16 float32 float64 int64 int8 rank=0 rank=1 rank=3
  one_hot:
    output: empty int64 layout=expanded layout=offset layout=strided layout=transposed num_classes rank=0 rank=2
  permute:
    grad: axes bfloat16 by=x empty float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=3 rank=4 rank=7
    grad2: axes by=x float32 rank=3
    output: axes bfloat16 bool by=x empty float16 float32 float64 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=3 rank=4 rank=7
  pixel_shuffle:
    grad output: by=x empty float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=4 upscale_factor
    lacks: 33be23 7ee610 bdf01a eaff78
  pixel_unshuffle:
    grad output: by=x downscale_factor empty float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=4
    lacks: 2d9c72 69b471 b91f32 cd66d1
  repeat_interleave:
    grad: axis bfloat16 by=x empty float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3 repeats
    grad2: axis by=x float32 rank=3 repeats
    lacks: 7f8fde 900e38 d2897a
    output: axis bfloat16 by=x empty float32 float64 int64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3 repeats
  reshape:
    grad: bfloat16 by=x empty float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=2 rank=3 shape
    grad2: by=x float32 rank=3 shape
    output: bfloat16 bool by=x empty float16 float32 float64 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=2 rank=3 shape
  roll:
    grad: axis by=x empty float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 shifts
    lacks: 0efb60 6bb2f5 bb1c87 f4957a
    output: axis bool by=x empty float32 float64 int64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 shifts
  slice:
    grad: axis bfloat16 by=x end float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 start step
    lacks: cdc3d6
    output: axis bfloat16 bool by=x end float16 float32 float64 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 start step
  sliding_window:
    grad: axis bfloat16 by=x float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=3 size step
    lacks: 5407e8
    output: axis bfloat16 bool by=x float16 float32 float64 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=3 size step
  split:
    grad: axis bfloat16 by=x float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=3 sizes
    grad2: axis by=x float32 rank=3 sizes
    output: axis bfloat16 bool by=x float16 float32 float64 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=3 sizes
  squeeze:
    grad: axis bfloat16 by=x empty float16 float32 float64 rank=2 rank=3 rank=4
    output: axis bfloat16 bool by=x empty float16 float32 float64 int64 int8 rank=2 rank=3 rank=4
  stack:
    grad: axis b bfloat16 by=a by=b by=c by=d by=e by=f by=g by=h c d e empty f float16 float32 float64 forward_mode=true g h layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=2 rank=3 same_as=a
    grad2: axis b by=a by=b by=c c float32 forward_mode=true rank=2
    output: axis b bfloat16 bool by=a by=b by=c by=d by=e by=f by=g by=h c d e empty f float16 float32 float64 forward_mode=true g h int64 layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=2 rank=3 same_as=a
  tile:
    grad: by=x empty float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=2 rank=3 reps
    grad2: by=x float32 rank=3 reps
    lacks: 8b3afe ce0eb0
    output: bool by=x empty float16 float32 float64 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=2 rank=3 reps
  transpose:
    grad: axis0 axis1 bfloat16 by=x empty float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 rank=4
    grad2: axis1 by=x float32 rank=3
    output: axis0 axis1 bfloat16 bool by=x empty float16 float32 float64 int64 int8 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 rank=4
  tril:
    grad: by=x diagonal empty float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3
    lacks: 160ec0 4b07d1 89294f
    output: bool by=x diagonal empty float16 float32 float64 int64 into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3
  triu:
    grad: by=x diagonal empty float16 float32 float64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3
    lacks: 7da600 c37664 e2818f
    output: bool by=x diagonal empty float16 float32 float64 int64 into=new into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3
  unfold:
    grad output: by=x dilation empty float32 float64 kernel_size layout=channels_last layout=expanded layout=offset layout=strided layout=transposed padding rank=4 stride
    lacks: 42ec1d 655363 690560
  unsqueeze:
    grad: axis bfloat16 by=x empty float16 float32 float64 rank=0 rank=1 rank=2 rank=3
    output: axis bfloat16 bool by=x empty float16 float32 float64 int64 int8 rank=0 rank=1 rank=2 rank=3
passed:
  arange/invalid:
    call: 401305cf c59044b1 c7d5c089
  arange/ranges:
    y: 0193855c 0a4fff20 14846c59 2a9ed4c0 2b3784ed 975fbac3 abf367cb baf6d3a3
  arange/types:
    y: 1911c4a7 1d4454c2 21640e7f e00cfc93
  broadcast_to/edge:
    grad2:x grad:x y: a10a8863
    grad:x y: 33745465 3bb150b9 566603c8 571adc29 72ea65f2 77c38001 897440b1 981f3b82
  broadcast_to/invalid:
    call: 119d42fa 4b38f023 61705daa e4dc7bba
  broadcast_to/many-copies:
    grad:x y: 10a17dac b2061329
  broadcast_to/shapes:
    grad:x y: 66b61629 7b50cc8e b1be27e9 b68e3242
  broadcast_to/types:
    grad:x y: 3ef5696e 74ecaa3a 912a37a2 e38178ed
    y: 12be32f4 88dd300c cb9b61de
  cast/beyond-float32:
    grad:x y: 7140a02f
    y: 278bac62
  cast/edge:
    grad:x y: |
      16e3f7b0
      2ebbe19e 38f24459 3cc4c25d 624c4665 87a48490
      c3ed0262 ed1fbb5c f4134a93 f8ce7a82 f8ea2bc8
  cast/floats:
    grad:x y: |
      015e227c 0e114aea 27879a81 27f6cf86 2ab1cc50
      3678f5c9 3dc7ac93 3fa8d7e7 8c7d10dc 8e01118d 961eecd7 af482f50
      c10cc7c3 c3735637 d4b3fddd e31a85ff
    y: 30833216 3fcd640a 657e29e3 8e9d9eb8 b45e954c bc80f422 d62da18d ece2f3ec
  cast/integers:
    y: |
      10de1abd 175cc711 2329bf3b 77e3305b 790299a1 7cf5d68e 89b9b67b 95ab6b77 b1b2456d
  cast/rounding:
    grad:x y: aa12bcf3 be7aa1c4 d1006c33 dc1105c1
  cast/to-integers:
    y: aef39fff bb08f8d2 cb4881a8 da8cef59
  cast/widening:
    y: 2572dd2d 5441fada 6af6b9e6 ca7b3374 d1496dc3 e6d383f3
  concat/counts:
    grad:a grad:b grad:c grad:d grad:e grad:f grad:g grad:h y: 018c8ea4
    grad:a grad:b y: 96d5222c
    grad:a y: 29bb8417
  concat/edge:
    call: 005fbe95 d0be0cbe
    grad2:a grad2:b grad2:c grad:a grad:b grad:c y: 0fd62ee3 8f809816
    grad:a grad:b grad:c y: |
      0ba2c284 108b4b77 22a6b61e 3104698e 3a158009 558355ba 5c735d12 879374c9 8b374594 9dbdf55b b0d57fb6 e68aa555 eadab6f0
      fdb1de99
    grad:a grad:c y: caf5e344
    grad:a y: dbe1dd2b
    grad:b y: 07796f8a
    grad:c y: 2f5db1c3
  concat/invalid:
    call: 02a23569 2b1b7d21 3f37dab7 eb385f20
  concat/lengths:
    grad:a grad:b grad:c y: 8892647c acad25d2
  concat/types:
    grad:a grad:b y: 3bcafed9 d2715307
    y: 0a6baa06 a271f696 eff4eee9
  diagonal/edge:
    call: 14e67f70 3bde8d3b 85e79461 afd27577
    grad:x y: |
      13a4409a 167e5800
      16ca1fe7 23bd996c 2d70d7d3 2d77195c 64925c5f 68c04af5 7d82c6bf 9568b5da 9870e289 98e40ba5 d85764c8
      f5cd7995 f8fa970e
  diagonal/offsets:
    grad:x y: 36f2d3ee 3d39356e 59d11883 97f30f7b 9ebfa8a0
  diagonal/types:
    grad:x y: 1ea1a262 e1946acc f4c6ab48 faff8484
    y: 0e461f18 1a909edc b5dd86ce
  flatten/edge:
    call: 24d49739 814747f3 e41f7c77
    grad:x y: |
      27ee402c 2fe76239 4a066329 517de15a 8727ffcf 93524195 9769fc87 e00f0374 eff4e056 f36d969e f8707ac6
  flatten/shapes:
    grad:x y: 841a6339 ac988347 c3e205a3 df4568e0
  flatten/types:
    grad:x y: 0e51b375 2019bd88 5d0be98c 610e5ad4
    y: 7f6c15b1 e49741e1 e623fe06
  flip/edge:
    call: 83448e81 dedb8577
    grad2:x grad:x y: 7b75b2fa
    grad:x y: |
      085813c3 0a7e402c 25d4f832 432a6ded 66704b27 900f5604 9ce207ed b71f725f bc437c25 d78e3ca1 ddc3dd4c f15236a9 fcfd8952 fef2e526
  flip/shapes:
    grad:x y: 5f009bce dd9c1d8f e3fa80c1 f4478b26
  flip/types:
    grad:x y: 30e38d93 aec6cd06
    y: 51e1df22 75e10c26
  full_like/edge:
    y: 54e9dedd 6b2893bf a91b7f97 b264a7d1
  full_like/integers:
    y: 94725e66 ba48f68b ead84670
  full_like/types:
    y: 24520622 34a42518 baf2eb70 c1dd891c c229c666
  full_like/values:
    y: 28863849 7bc6bccd d21d2f8c ffd988f4
  identity/edge:
    grad:x y: 7726df8e 8011b24c ac988347 e00f0374
  identity/types:
    grad:x y: 24be1b1e 5a83ac2b efd44432 fedbf22b
    y: 62b8dcf9 c5ded571 e7356758
  one_hot/edge:
    call: a3c61c2c a8b737e6
    y: |
      1121c0e1 2f360df2 4b7363b6 66b599da 7308b328
      85394b8d 9a54a696 bcd5d59d d2cbae1f d731c735 df20ac3a
  one_hot/out-of-range:
    call: 394fb4ac 400ffbae 6003381f 9e5fbd7e
  one_hot/scalar:
    y: d373bb88
  permute/edge:
    grad2:x grad:x y: 17889ea0
    grad:x y: 01e9c63f 0ab32b18 1c475542 5ed22a97 8f595d9a 9f1e36df dae1b57b f76d41dc
  permute/invalid:
    call: 0f1328db 5d991398 8d96fd21
  permute/shapes:
    grad:x y: 32ad3bf4 7b395d1b 91aa0135 9f626054 ec00d940
  permute/types:
    grad:x y: 729e7d4b 7d8bb5d0 81465028 d660b0f4
    y: 03230727 2df8ae57 7f782ee2
  pixel_shuffle/edge:
    grad:x y: |
      13b0a4cf 31ec2eb5 4ca83368
      60e45107 8d34b815 a6f4b1a1 b27d1047 e6dc5b96 f3e7e9ed
  pixel_shuffle/factors:
    call: 623a9416 a33aef70
    grad:x y: ad6b5b96
  pixel_shuffle/shapes:
    grad:x y: 37bcc971 f759c388 fe5ab332
  pixel_shuffle/types:
    grad:x y: e738695a
  pixel_unshuffle/edge:
    call: 3433350d 418cde0c 62504196
    grad:x y: |
      31bf89be 58374b90
      61a1a333 716c0f79 7a901da0
      a1e7598a a4189532 abecac0d b3e14612 cab612b8
  pixel_unshuffle/shapes:
    grad:x y: 14b91e4e 7f6feeb3 aae3f0bc
  pixel_unshuffle/types:
    grad:x y: f2d486a1
  repeat_interleave/edge:
    call: 1b8cdabc 6420027d a90b71d2
    grad2:x grad:x y: 197d4b4f
    grad:x y: |
      0d9bdbb6 32009603 38b530f5 39b3fc7a 3f2f6a80
      47c3b446 5fdc16ac 8e5aa1da 8f0e612a 9124de70
      9255ed73 b3af5c9a d1f77561 e6b4039d faa3ea56
  repeat_interleave/flat:
    grad:x y: a3b6e089 d946e32a
  repeat_interleave/invalid:
    call: 60f98d40 d7e65785
  repeat_interleave/many-copies:
    y: eadefc92
  repeat_interleave/repeats:
    grad:x y: 15b0adbc 5a7ad961
  repeat_interleave/types:
    grad:x y: 5dcb30b5 c031deb4 ded79a57
    y: 6270ceb2
  reshape/edge:
    grad2:x grad:x y: be0514ef
    grad:x y: 18714c97 3d5476db 5db60d60 7985d435 cb8df336 df6fd6c2 f543b5a3 fe8eebb8
  reshape/invalid:
    call: 318a812e 4afa3b2e 84a5aa70 bd57636e c0c3d966
  reshape/shapes:
    grad:x y: 1f662b1c 27acd64a 4372cd1d 854a8dd5 fc491cef
  reshape/types:
    grad:x y: 3af0d435 9bfabe11 a122d4d0 a66e8350
    y: 08e3d79c 7fa770b7 c3ef6d5a
  roll/edge:
    call: 17b1ed8d 8bf2faa8
    grad:x y: |
      09a057be 1432e81d 1bd68c56 1e7c70c4 203a2649 2d16afd6 42c2815f 51bc2816 79791c14 7d21e598
      83604bf8
      8650301c 86a99f34 8736599b d2a78c9b e6ba67b5 ebf5968c f6300db1
  roll/shapes:
    grad:x y: 0ae299a5 7574830b 970f4be5 d161c7ec
  roll/types:
    grad:x y: ca6fa436 d1fd116f
    y: 14032d9b 685cdf01
  slice/bounds:
    grad:x y: |
      10d10228
      3164f14c 3949f9ba 53d291d2 6160c169 61f2a478
      8bdf1082 9160f882 9637f49c aa2eecb3 c97c4035 d15a83d9 e0fcc744 f78030ab
  slice/edge:
    grad:x y: |
      2cb0b7bc 3ffcf749 71f57698
      797ac08d 7bef4d47 7f19a4bf 8693415d d0a54b76 dd9b35e8
  slice/invalid:
    call: d8fff86d
  slice/types:
    grad:x y: 70b07b65 7c7de9b3 9b8fd52b e3dcaa5e
    y: 5078685a a820ef3c af1a81a7
  sliding_window/edge:
    call: 0df89ed9 25a33b96 25b1f75b 58c9b7f1 c6349aeb f697c492
    grad:x y: 1a3016f3 4c3f8a27 5ba06229 db3a361b ddd0f022 e9697d46 ff2a468b
    y: |
      01d89f1a 067d00a2 24500f05 4d1750c6 63a61d13 68d22d8e a0891e2e b0f9c46f b7b3520f ccb998b8
      ef55ae3a
  sliding_window/types:
    y: 01923392 47032925 482eabf1 4c8f51a4 89b56a27 b28e8e04 c08885a3
  split/edge:
    grad2:x grad:x y y1 y2: e6de7f81
    grad:x y y1 y2: 03e0a50f 3c3e77c7 3f78e73e 5003a383 5c5b5618 7ff7b708 c2167bbe f64b6abc
  split/invalid:
    call: 57f23b83 72418c55 83750a7e b32eafb0
  split/sizes:
    grad:x y: 76951e40
    grad:x y y1: 003f78cd dbceb751
    grad:x y y1 y2: '63295652'
    grad:x y y1 y2 y3 y4 y5 y6 y7: a7842ac8
  split/types:
    grad:x y y1: 12ebdd79 25537aff 2b5bc63a b58d23e9
    y y1: 1a445469 dee061e7 ec26f51e
  squeeze/edge:
    call: 92c32cce 9d1ef141
    grad:x y: 1d42d110 362e5ad9 38b4be20 9622e847 d7aca516 eb31c363 ffe22d24
  squeeze/shapes:
    grad:x y: 4aad296d 7c0fe688 e0226fba
  squeeze/types:
    grad:x y: 24be1b1e 5a83ac2b efd44432 fedbf22b
    y: 62b8dcf9 c5ded571 e7356758
  stack/counts:
    grad:a grad:b grad:c grad:d grad:e grad:f grad:g grad:h y: 018c8ea4
    grad:a grad:b y: 96d5222c
    grad:a y: 29bb8417
  stack/edge:
    grad2:a grad2:b grad2:c grad:a grad:b grad:c y: 0fd62ee3 8f809816
    grad:a grad:b grad:c y: |
      0ba2c284 108b4b77 163bad78
      22a6b61e 3104698e 3a158009 3bfea370
      558355ba 5c735d12 879374c9 9dbdf55b b0d57fb6 e68aa555 eadab6f0
      ef37f05e fdb1de99
    grad:a grad:c y: caf5e344
    grad:a y: dbe1dd2b
    grad:b y: 07796f8a
    grad:c y: 2f5db1c3
  stack/invalid:
    call: 02a23569 2b1b7d21 3f37dab7 eb385f20
  stack/scalars:
    grad:a grad:b y: a7ffa90d
  stack/types:
    grad:a grad:b y: 3bcafed9 a271f696 d2715307
    y: 0a6baa06 eff4eee9
  tile/edge:
    grad2:x grad:x y: 06ff12a2
    grad:x y: 0a072a44 1e9e594e 6a456f43 8869b083 8d6fe1a1 d0b5c6be e29114ea f0a058d4
  tile/invalid:
    call: 5a0c5076
  tile/many-copies:
    y: fe442c39
  tile/reps:
    grad:x y: 0abeb065 3bab213c 5358b91a a9ee6c83 c2aa3f4e
  tile/shapes:
    grad:x y: 0cfba1c9 0f66b49f 59ba747c
  tile/types:
    grad:x y: a2a880bc dca68389
    y: 55f65f6c 9fc5682a d71107aa ee7dc95b
  transpose/edge:
    grad2:x grad:x y: 19834cda
    grad:x y: 0cd72318 18acae5a 560394fa 6df40498 7a08cdcd a9a891fa edba0fe6 fbd31db6
  transpose/invalid:
    call: 1df1cabd 4a90a7aa
  transpose/shapes:
    grad:x y: 031a5a64 3aafeef3 63c6128f 9de1d75e
  transpose/types:
    grad:x y: 98e4410e 998f693f b0f4b74c b1e94e89
    y: 18ec0d93 5450797b 928c9465
  tril/edge:
    grad:x y: |
      2d2c77a9 3442e761 51537c3a 7df357b6 7e0e4e6b 8a414682 8eabdcbf 91332642 977a1df1 d5415363 e00f0374 f970ea1b
    y: 202ae46a b0e7eae5
  tril/invalid:
    call: 2bd5144a
  tril/shapes:
    grad:x y: 8011b24c 85a11041 c7c65523 db132c00
  tril/types:
    grad:x y: 24be1b1e efd44432 fedbf22b
    y: 62b8dcf9 c5ded571
  triu/edge:
    grad:x y: |
      2d2c77a9 3442e761 51537c3a 7df357b6 7e0e4e6b 8a414682 8eabdcbf 91332642 977a1df1 d5415363 e00f0374 f970ea1b
    y: 202ae46a b0e7eae5
  triu/invalid:
    call: 2bd5144a
  triu/shapes:
    grad:x y: 8011b24c 85a11041 c7c65523 db132c00
  triu/torch-91403:
    call: e696c5ae
  triu/types:
    grad:x y: 24be1b1e efd44432 fedbf22b
    y: 62b8dcf9 c5ded571
  unfold/edge:
    call: 055c2450 0c6833c4 429546b9 8e4af91e 9e9f6e82 c05b186b d6e85dff e323d6cf
    grad:x y: |
      0985eb84 0c5010b9 0e0c9b4c 23e984ba 2b7b61c6 311378c2 387d7658
      3f609e46 545650e6 69c2727e 6d118d6b 70bf061c 78332028
      8549012a 8ba634d5 90467fc4 a01f4860
      a5b69567 aa25d1dd ac0a89db b1bb852f b5c6ac27 b7c59e4e bb645980
      bef3d83e cde93a13 ea61ede2 f9d27a4d fd1ca622
  unfold/invalid:
    call: 073e9a17 84f8df9e ce8d76b2
  unfold/shapes:
    grad:x y: bacf6b11 f7efdb54
  unfold/types:
    grad:x y: 65c9296a e6b933f8
  unsqueeze/edge:
    grad:x y: 122aabb8 6d5ba699 9912c216 9a4f003f 9bb13d33 b8dd3fa1
  unsqueeze/invalid:
    call: d9358c9d e288f642
  unsqueeze/shapes:
    grad:x y: 131aa59e 3549844a
  unsqueeze/types:
    grad:x y: 30e38d93 aec6cd06 b7312292 f924a256
    y: 51e1df22 75e10c26 bac5afdc
