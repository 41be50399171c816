# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-backward-slice-that-starts-before
  reason: A backward slice that starts before the first element holds that element, as ONNX specifies. Python's and the Array API standard's is empty.
  version: 1.32.0
  cases:
    slice/bounds[backwards-from-before] @8bdf1082: y wrong (cause=shape dtype=float32 shape=2x1)
- id: range-adds-the-step-again-and
  reason: 'Range adds the step again and again in float32, so it drifts: after 78,583 steps of 0.1 it is at 7863.6.'
  version: 1.32.0
  cases:
    arange/ranges[far-start] @8425d751: y imprecise 0.0234 13.8x (off=900 sum=840.02/-842.23/460.59)
    arange/ranges[many-steps] @ba8f4756: y wrong 5.64 467x (off=99036 sum=372560.85/251433.51/6254.98)
capabilities:
  arange:
    lacks: a86ca5 f90e27
    output: dtype=float32 dtype=float64 dtype=int32 end none rank=0 start step
  broadcast_to:
    lacks: a8228a
    output: bool by=x float16 float32 float64 int64 int8 layout=expanded layout=strided rank=0 rank=2 rank=3 rank=7 shape
  cast:
    output: bfloat16 bool by=x dtype=bool dtype=float16 dtype=float32 dtype=float64 dtype=int16 dtype=int32 dtype=int64 dtype=int8 dtype=uint8 empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=0 rank=1 rank=3 rank=4 uint8
  concat:
    output: axis b bfloat16 bool by=a by=b by=c by=d by=e by=f by=g by=h c d e empty f float16 float32 float64 forward_mode=true g h int64 layout=expanded layout=strided rank=2 rank=3 same_as=a
  flatten:
    output: bfloat16 bool by=x empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=3 start_axis
  full_like:
    output: bool empty fill_value float16 float32 float64 int32 int64 int8 rank=0 rank=1 rank=3 uint8
  identity:
    output: bfloat16 bool by=x empty float16 float32 float64 int64 int8 rank=0 rank=1 rank=3
  one_hot:
    lacks: '680875'
    output: empty int64 num_classes rank=2
  permute:
    output: axes bfloat16 bool by=x empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=0 rank=3 rank=4 rank=7
  pixel_shuffle:
    lacks: c6093c
    output: by=x empty float16 float32 float64 layout=expanded layout=strided rank=4 uint8 upscale_factor
  pixel_unshuffle:
    lacks: f78e05
    output: by=x downscale_factor empty float16 float32 float64 layout=expanded layout=strided rank=4 uint8
  reshape:
    output: bfloat16 bool by=x empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=0 rank=2 rank=3 shape
  slice:
    output: axis bfloat16 bool by=x end float16 float32 float64 int64 int8 layout=expanded layout=strided rank=2 rank=3 start step
  split:
    output: axis bfloat16 bool by=x float16 float32 float64 int64 int8 layout=expanded layout=strided rank=3 sizes
  squeeze:
    output: axis bfloat16 bool by=x empty float16 float32 float64 int64 int8 rank=2 rank=3 rank=4
  tile:
    lacks: '414387'
    output: bool by=x empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=0 rank=2 rank=3 reps
  transpose:
    output: axis0 axis1 bfloat16 bool by=x empty float16 float32 float64 int64 int8 layout=expanded layout=strided rank=2 rank=3 rank=4
  tril:
    lacks: a0626a
    output: bool by=x diagonal empty float16 float32 float64 int64 layout=expanded layout=strided rank=2 rank=3
  triu:
    lacks: a0626a
    output: bool by=x diagonal empty float16 float32 float64 int64 layout=expanded layout=strided rank=2 rank=3
  unsqueeze:
    output: axis bfloat16 bool by=x empty float16 float32 float64 int64 int8 rank=0 rank=1 rank=2 rank=3
passed:
  arange/invalid:
    call: 401305cf c59044b1 c7d5c089
  arange/ranges:
    y: |
      0193855c 0a4fff20
      14846c59 2a9ed4c0
      2b3784ed 49fa44bf 5302a267 975fbac3 abf367cb baf6d3a3
  arange/types:
    y: 1911c4a7 1d4454c2 21640e7f e00cfc93
  broadcast_to/edge:
    y: 571adc29 72ea65f2 897440b1 a10a8863
  broadcast_to/invalid:
    call: 119d42fa e4dc7bba
  broadcast_to/many-copies:
    y: 10a17dac
  broadcast_to/shapes:
    y: 66b61629 7b50cc8e b1be27e9 b68e3242
  broadcast_to/types:
    y: 12be32f4 74ecaa3a 88dd300c 912a37a2 cb9b61de e38178ed
  cast/beyond-float32:
    y: 278bac62 7140a02f
  cast/edge:
    y: 2ebbe19e 3cc4c25d 624c4665 ed1fbb5c f4134a93 f8ce7a82
  cast/floats:
    y: |
      27879a81 27f6cf86 2ab1cc50
      30833216 3678f5c9 3fa8d7e7 3fcd640a 657e29e3 8c7d10dc 8e01118d 8e9d9eb8
      961eecd7 af482f50
      b45e954c bc80f422 c10cc7c3 c3735637 d62da18d e31a85ff ece2f3ec
  cast/integers:
    y: 10de1abd 175cc711 2329bf3b 77e3305b 7cf5d68e 89b9b67b 95ab6b77 b1b2456d
  cast/rounding:
    y: be7aa1c4 dc1105c1
  cast/to-integers:
    y: aef39fff bb08f8d2 cb4881a8 da8cef59
  cast/widening:
    y: 2572dd2d 5441fada 6af6b9e6 ca7b3374 d1496dc3 e6d383f3
  concat/counts:
    y: 018c8ea4 29bb8417 96d5222c
  concat/edge:
    call: 005fbe95 d0be0cbe
    y: |
      07796f8a 0ba2c284 0fd62ee3 2f5db1c3 879374c9 8b374594 8f809816 9dbdf55b caf5e344 dbe1dd2b e68aa555 fdb1de99
  concat/invalid:
    call: 02a23569 2b1b7d21 3f37dab7 eb385f20
  concat/lengths:
    y: 8892647c acad25d2
  concat/types:
    y: 0a6baa06 3bcafed9 a271f696 d2715307 eff4eee9
  flatten/edge:
    y: 517de15a 93524195 f8707ac6
  flatten/shapes:
    y: 841a6339 df4568e0
  flatten/types:
    y: 0e51b375 2019bd88 5d0be98c 610e5ad4 7f6c15b1 e49741e1 e623fe06
  full_like/edge:
    y: 54e9dedd 6b2893bf a91b7f97 b264a7d1
  full_like/integers:
    y: 0847e366 272c0206 3fec757b 94725e66 ba48f68b ead84670
  full_like/types:
    y: 1f9669f2 34a42518 baf2eb70 c1dd891c
  full_like/values:
    y: 28863849 7bc6bccd d21d2f8c ffd988f4
  identity/edge:
    y: 7726df8e 8011b24c ac988347 e00f0374
  identity/types:
    y: 24be1b1e 5a83ac2b 62b8dcf9 c5ded571 e7356758 efd44432 fedbf22b
  one_hot/edge:
    call: 3176f745 a8b737e6
    y: 4b7363b6 85394b8d 9a54a696 bcd5d59d d2cbae1f d731c735 df20ac3a
  permute/edge:
    y: 17889ea0 1c475542 8f595d9a dae1b57b
  permute/invalid:
    call: 0f1328db 1d5764f5 5d991398 8d96fd21
  permute/shapes:
    y: 32ad3bf4 7b395d1b 91aa0135 9f626054 ec00d940
  permute/types:
    y: 03230727 2df8ae57 729e7d4b 7d8bb5d0 7f782ee2 81465028 d660b0f4
  pixel_shuffle/edge:
    y: 13b0a4cf 8d34b815 a6f4b1a1 e6dc5b96
  pixel_shuffle/factors:
    call: 623a9416 a33aef70
    y: ad6b5b96
  pixel_shuffle/negative-factor:
    call: 68c7dd0d
  pixel_shuffle/shapes:
    y: 37bcc971 f759c388 fe5ab332
  pixel_shuffle/types:
    y: 022fceaf 282a3551 e738695a
  pixel_unshuffle/edge:
    call: 3433350d 418cde0c 62504196
    y: 58374b90 61a1a333 716c0f79 a1e7598a b3e14612
  pixel_unshuffle/shapes:
    y: 14b91e4e 7f6feeb3 aae3f0bc
  pixel_unshuffle/types:
    y: c72d8a91 e0f600fc f2d486a1
  reshape/edge:
    y: 18714c97 7985d435 be0514ef cb8df336
  reshape/invalid:
    call: 318a812e 4afa3b2e 84a5aa70 bd57636e c0c3d966 cedf9b79
  reshape/shapes:
    y: 1f662b1c 27acd64a 4372cd1d 854a8dd5 fc491cef
  reshape/types:
    y: 08e3d79c 3af0d435 7fa770b7 9bfabe11 a122d4d0 a66e8350 c3ef6d5a
  slice/bounds:
    y: |
      10d10228
      3164f14c 3949f9ba 53d291d2 6160c169 61f2a478
      9160f882 9637f49c aa2eecb3 c97c4035 d15a83d9 e0fcc744 f78030ab
  slice/edge:
    y: 2cb0b7bc 797ac08d 7f19a4bf 8693415d
  slice/invalid:
    call: d8fff86d
  slice/types:
    y: 5078685a 70b07b65 7c7de9b3 9b8fd52b a820ef3c af1a81a7 e3dcaa5e
  split/edge:
    y y1 y2: 3c3e77c7 7ff7b708 c2167bbe e6de7f81
  split/invalid:
    call: 57f23b83 72418c55 83750a7e b32eafb0
  split/sizes:
    y: 76951e40
    y y1: 003f78cd dbceb751
    y y1 y2: '63295652'
    y y1 y2 y3 y4 y5 y6 y7: a7842ac8
  split/types:
    y y1: 12ebdd79 1a445469 25537aff 2b5bc63a b58d23e9 dee061e7 ec26f51e
  squeeze/edge:
    call: 92c32cce 9d1ef141
    y: 362e5ad9 38b4be20 9622e847 d7aca516 eb31c363
  squeeze/shapes:
    y: 4aad296d 7c0fe688 e0226fba
  squeeze/types:
    y: 24be1b1e 5a83ac2b 62b8dcf9 c5ded571 e7356758 efd44432 fedbf22b
  tile/edge:
    y: 06ff12a2 0a072a44 8869b083 d0b5c6be
  tile/invalid:
    call: 5a0c5076
  tile/many-copies:
    y: fe442c39
  tile/reps:
    y: 0abeb065 3bab213c 5358b91a a9ee6c83 c2aa3f4e
  tile/shapes:
    y: 0cfba1c9 0f66b49f 59ba747c
  tile/types:
    y: 55f65f6c 9fc5682a a2a880bc d71107aa dca68389 ee7dc95b
  transpose/edge:
    y: 19834cda 7a08cdcd a9a891fa edba0fe6
  transpose/shapes:
    y: 031a5a64 3aafeef3 63c6128f 9de1d75e
  transpose/types:
    y: 18ec0d93 5450797b 928c9465 98e4410e 998f693f b0f4b74c b1e94e89
  tril/edge:
    y: 7df357b6 7e0e4e6b 8a414682 8eabdcbf 91332642 d5415363 e00f0374
  tril/invalid:
    call: 2bd5144a
  tril/shapes:
    y: 08c65761 8011b24c 85a11041 c7c65523 db132c00
  tril/types:
    y: 24be1b1e 62b8dcf9 c5ded571 efd44432 fedbf22b
  triu/edge:
    y: 7df357b6 7e0e4e6b 8a414682 8eabdcbf 91332642 d5415363 e00f0374
  triu/invalid:
    call: 2bd5144a
  triu/shapes:
    y: 08c65761 8011b24c 85a11041 c7c65523 db132c00
  triu/torch-91403:
    call: e696c5ae
  triu/types:
    y: 24be1b1e 62b8dcf9 c5ded571 efd44432 fedbf22b
  unsqueeze/edge:
    y: 122aabb8 6d5ba699 9912c216 9a4f003f 9bb13d33 b8dd3fa1
  unsqueeze/invalid:
    call: d9358c9d e288f642
  unsqueeze/shapes:
    y: 131aa59e 3549844a
  unsqueeze/types:
    y: 30e38d93 51e1df22 75e10c26 aec6cd06 b7312292 bac5afdc f924a256
