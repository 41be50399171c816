# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-nan-s-count-is-0
  reason: A NaN's count is 0.
  link: https://github.com/PaddlePaddle/Paddle/issues/73692
  version: 3.3.1
  cases:
    unique/edge[special:x=all-nan] @d6ce4170: counts wrong 1 (off=28 sum=348.37/-351.48/0.02)
    unique/edge[special:x=nan-first] @216907b6: counts wrong 1 (off=1 sum=18.02/-10.15/0.02)
    unique/edge[special:x=nan-last] @e6d62c2d: counts wrong 1 (off=1 sum=18.02/-10.15/0.02)
    unique/edge[special:x=nan] @d58ff950: counts wrong 1 (off=1 sum=18.02/-10.15/0.02)
    unique/paddle-73692 @a306a8b2: counts wrong 1 (off=1 sum=16.89/-9.27/0.02)
- id: a-quantile-on-or-beside-an
  reason: A quantile on or beside an infinite element is NaN, as the interpolation takes inf - inf or 0 * inf.
  version: 3.3.1
  cases:
    quantile/values[beside-an-infinity] @62526770: y wrong inf 0.5x 1 misplaced (nan=1 at=c442)
- id: any-infinite-value-even-inf-is
  reason: Any infinite value, even -inf, is put at the end of the sequence.
  version: 3.3.1
  cases:
    searchsorted/rows[right=false,infinities] @f7dbbabc: y wrong 5 (off=2 sum=24.63/28.91/0.02)
    searchsorted/rows[right=true,infinities] @e0e8b921: y wrong 4 (off=1 sum=15.5/12.67/0.02)
- id: bincount-gives-its-weights-no-gradient
  reason: bincount gives its weights no gradient, and does not say so.
  version: 3.3.1
  cases:
    bincount/weighted[float32] @5891a77b: grad:weights wrong 1.49 5.09e+05x (off=33 sum=408.15/56.18/0.02)
    bincount/weighted[float64] @255a924c: grad:weights wrong 1.49 2.73e+14x (off=33 sum=1075.85/150.23/0.02)
- id: the-interpolation-overflows-where-the-difference
  reason: The interpolation overflows where the difference of two neighbours does.
  version: 3.3.1
  cases:
    quantile/values[gap-overflows] @628d8236: y wrong inf 0.5x 1 misplaced (inf=1 at=d814)
- id: the-inverse-index-of-a-nan
  reason: The inverse index of a NaN is whatever the memory held.
  version: 3.3.1
  depends_on: chance
  cases:
    unique/edge[special:x=all-nan] @d6ce4170: inverse wrong
    unique/edge[special:x=nan-first] @216907b6: inverse wrong
    unique/edge[special:x=nan-last] @e6d62c2d: inverse wrong
    unique/edge[special:x=nan] @d58ff950: inverse wrong
- id: the-quantile-of-an-empty-axis
  reason: The quantile of an empty axis is whatever the memory held.
  version: 3.3.1
  depends_on: chance
  cases:
    quantile/edge[degenerate:7-to-0] @a29c7cb7: y wrong
- id: topk-of-an-empty-axis-returns
  reason: topk of an empty axis returns k values.
  version: 3.3.1
  cases:
    topk/edge[degenerate:7-to-0] @ce5cf7fe: y wrong (cause=accepted)
- id: unique-of-an-empty-matrix-is
  reason: unique of an empty matrix is a matrix, not a vector.
  version: 3.3.1
  cases:
    unique/edge[degenerate:4-to-0] @0e105995: y wrong (cause=shape dtype=float32 shape=0x7)
    unique/edge[degenerate:7-to-0] @e21ba0e7: y wrong (cause=shape dtype=float32 shape=4x0)
capabilities:
  argsort:
    output: axis bfloat16 descending=True empty float16 float32 float64 int32 int64 layout=strided rank=1 rank=2 stable=True
  bincount:
    grad: by=weights float32+int64 float64+int64 rank=1 weights
    lacks: 34ec87
    output: by=weights empty float32+int64 float64+int64 int32 int64 minlength rank=1 weights
  cummax:
    grad: axis by=x empty float32 float64 forward_mode=true layout=strided rank=2
    lacks: 215703 961228 d7da65 f0651b
    output: axis by=x empty float32 float64 forward_mode=true int32 int64 layout=strided rank=2
  cummin:
    grad: axis by=x empty float32 float64 forward_mode=true layout=strided rank=2
    lacks: 4599bb dae53c fd5a42
    output: axis by=x empty float32 float64 forward_mode=true int32 int64 layout=strided rank=2
  kthvalue:
    grad: axis by=x empty float32 float64 forward_mode=true k keepdims=True layout=strided rank=2
    lacks: 3e70b1 85f5e9 e715ab
    output: axis by=x empty float32 float64 forward_mode=true int32 int64 k keepdims=True layout=strided rank=2
  median:
    grad: axis by=x empty float32 float64 forward_mode=true keepdims=True layout=strided rank=1 rank=2
    lacks: 259b9b cfc1ee e87e90
    output: axis by=x empty float32 float64 forward_mode=true int32 int64 keepdims=True layout=strided rank=1 rank=2
  nonzero:
    lacks: b2c4d4
    output: bfloat16 bool empty float32 float64 int32 int64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3
  quantile:
    grad output: axis by=x empty float32 float64 forward_mode=true interpolation=higher interpolation=lower interpolation=midpoint interpolation=nearest keepdims=True q rank=1 rank=2
    lacks: 0cac13 456100 dca574
  searchsorted:
    lacks: 773773 9c7526
    output: empty float32 float64 int32 int64 rank=1 rank=2 right=True
  sort:
    grad: axis bfloat16 by=x descending=True empty float16 float32 float64 forward_mode=true layout=strided rank=1 rank=2 stable=True
    lacks: 4cb85c c2e4d3
    output: axis bfloat16 by=x descending=True empty float16 float32 float64 forward_mode=true int32 int64 layout=strided rank=1 rank=2 stable=True
  topk:
    grad: axis by=x empty float32 float64 forward_mode=true k largest=False layout=strided rank=2
    lacks: 8c0258 90a4b3 f0fc03
    output: axis by=x empty float16 float32 float64 forward_mode=true int32 int64 k largest=False layout=strided rank=2
  unique:
    lacks: 9eebbf b954c1 df23f2
    output: empty float32 float64 int32 int64 rank=1 rank=2 return_counts=True return_inverse=True
passed:
  argsort/edge:
    call: 700781cf f0b1137b
    y: |
      16f7dc11 38fe831a 9439cfeb 9ad1f9b6 ac993f3e c863c384 d26b4978
      de1f308c e4076799 f3aab92e f54d9ff9
  argsort/stable:
    y: 1e63c3a6 4948b89b 84a7883e 9126ac10 b603da28 e9659d6e
  argsort/values:
    y: |
      139c5a0f 1502d3f6 4085ac11 81f626ed 84e4d7b6 ad31f109 b1dc2322 c70cb693 ddbe3089 df9329c3 e9fe732b
  bincount/counts:
    call: 5d8826d5
    y: 20be6b2b 3e102165 3eccb539 403fa471 b6977239
  bincount/empty:
    y: 22f53411
  bincount/int32:
    y: e4e5e2e5
  bincount/negative:
    call: 1d4a64c1
  bincount/special-weights:
    y: 24c8f11e
  bincount/too-few-weights:
    call: e6a73341
  bincount/weighted:
    y: 255a924c 5891a77b
  cummax/edge:
    call: 700781cf f0b1137b
    grad:x indices y: |
      110d15d4 21cf1e32 2c5a1b88
      5d2d871c 7c0fe688
      8b124b80
      a97c7208
      cda2e1c3 f8bb0565
  cummax/jvp:
    grad:x indices y: 4dfc74fb
  cummax/values:
    grad:x indices y: 3c847fe8 a2a56809 a2ce9540
    indices y: 4085ac11 84e4d7b6 b1dc2322 c70cb693 df9329c3 e9fe732b
  cummin/edge:
    call: 700781cf f0b1137b
    grad:x indices y: |
      110d15d4 21cf1e32 2c5a1b88
      5d2d871c 7c0fe688
      8b124b80
      a97c7208
      cda2e1c3 f8bb0565
  cummin/jvp:
    grad:x indices y: 4dfc74fb
  cummin/values:
    grad:x indices y: 3c847fe8 a2a56809 a2ce9540
    indices y: 4085ac11 84e4d7b6 b1dc2322 c70cb693 df9329c3 e9fe732b
  kthvalue/edge:
    call: 5eb614f1 666cfccd a34cfbec a5233a30 ce5cf7fe e71d8ddb e94b4b61 fa563f99
    grad:x indices y: 1fa9465c 23ed4d91 280056cb 5fbc3ae4 76a39399 d2888804 d7f1cfd6 dc6ba51f
  kthvalue/jvp:
    grad:x indices y: 3f1b6367
  kthvalue/values:
    grad:x indices y: 1513c09b 5269dfda 61f883d1
    indices y: 3a4f81ea 42ff73cb 4b0f10e4 6f16279c 768f41f0 bd2a5ebd
  median/all-axes:
    grad:x y: cda2e1c3 ed349471
  median/all-axes-nan:
    grad:x y: 3b516cbd
  median/all-axes-tied:
    grad:x y: 3c847fe8
  median/edge:
    call: 700781cf f0b1137b
    grad:x indices y: |
      05f40919 110d15d4 4f1aa953 725680fb 77df3e99 8b124b80
      8f344b1d 945eb270
      f8bb0565
  median/jvp:
    grad:x indices y: 4dfc74fb
  median/near-the-maximum:
    grad:x y: d9fa8638
  median/values:
    grad:x indices y: 51f257d9 e1d3e5c1 ee7d19e6
    indices y: 302d39f2 46ba7ad7 7b902920 a88fda4f c437decf e3797dc8
  nonzero/bool:
    y: fc54929a
  nonzero/dtypes:
    y: 6226c149 8bdb8055 984bf80d b1dc2322
  nonzero/edge:
    y: |
      0c145f7c 1141047c 19aee5b4 1da750cd 35e8888b 4d9effe5 6cbfccbf 7c228136 92d4b7b0
      bd7c84fe c27f18c5 f19738bd f6322b4b
  nonzero/none:
    y: e8e57d5b
  nonzero/specials:
    y: 84e4d7b6
  nonzero/tiny:
    y: 316087d4
  quantile/edge:
    call: 645f31da 6584dd50 7bba3061 a0db45ea ba51cfad
    grad:x y: |
      20163d2b 20abfa39 242496af 29dee768
      2cf99a4b 5b8e1ab9 866bc7aa 96594afa b196b38a c0ab34d5 c2870ce4 dd10ec94 e9f92345 fd3f57df
  quantile/jvp:
    grad:x y: 40006dee
  quantile/steps:
    grad:x y: |
      1c2acd7e 3e9b9a33 4544034d 4dbd1857 4dd84aec 6595680c 8a2dbab4 967e4d1b 9bd00853 a17ab5e4 dfc9f1a0
  quantile/values:
    grad:x: 62526770 628d8236
    grad:x y: 313136c9 36a6c816 6bc37813 8db79ee8
  searchsorted/rows:
    y: |
      042d6bd9 27ad51a9 2861c949 320fa04d 6b74fd27 6b7dc328
      6dffad28
      7e66de4b 8af3ffe9 e881269e ede825ff f66fa800
  searchsorted/values:
    y: 0be55805 13072353 5bca782a 65149708 66e34932 b46925d3 bd8382e0 cd987683
  sort/edge:
    call: 700781cf f0b1137b
    grad:x y: |
      110d15d4 204ea440
      21cf1e32 2c5a1b88
      5d2d871c 7c0fe688
      8b124b80
      a97c7208
      cda2e1c3 d04ab19c f8bb0565
  sort/jvp:
    grad:x y: 4dfc74fb
  sort/stable:
    grad:x y: 16fdb74b 6c35200d 7083e860 912aeefc aac55ae4 f077f7c7
  sort/values:
    grad:x y: 3c847fe8 76f30d29 a2a56809 a2ce9540 d5bdac1d
    y: 4085ac11 84e4d7b6 b1dc2322 c70cb693 df9329c3 e9fe732b
  topk/edge:
    call: 5eb614f1 666cfccd a5233a30 e71d8ddb e94b4b61 fa563f99
    grad:x indices y: 1fa9465c 280056cb 5fbc3ae4 76a39399 cfb8cca0 d2888804 d7f1cfd6 dc6ba51f
  topk/jvp:
    grad:x indices y: 3f1b6367
  topk/many:
    grad:x indices y: 09f00ac3 8577d132
  topk/smallest:
    grad:x indices y: 3208859e 513b813b
  topk/values:
    grad:x indices y: 1513c09b 5269dfda 61f883d1
    indices y: 3a4f81ea 42ff73cb 4b0f10e4 6f16279c 768f41f0 bd2a5ebd eeb511c8
  unique/both-zeros:
    counts y: 74cd226f
  unique/dtypes:
    y: 6226c149 984bf80d b1dc2322
  unique/edge:
    counts inverse: 0e105995 e21ba0e7
    counts inverse y: |
      2750c315 4cb9149c 5ec859c6 6815cd91 6d55c3c8
      7922f34b 913c8e04 9adf5113 efd60804 fbddbce4
    counts y: 5c7e8508
    inverse y: c4d008e4
    y: 216907b6 d58ff950 d6ce4170 e6d62c2d
  unique/paddle-73692:
    y: a306a8b2
  unique/past-floats:
    y: c70cb693
