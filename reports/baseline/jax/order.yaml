# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-quantile-on-or-beside-an
  reason: A quantile on or beside an infinite element is NaN, as the interpolation takes inf - inf or 0 * inf.
  version: 0.10.2
  cases:
    quantile/values[beside-an-infinity] @62526770: y wrong inf 0.5x 1 misplaced (nan=1 at=c442)
- id: bincount-counts-a-negative-value-as
  reason: bincount counts a negative value as 0, as its documentation says, and raises nothing.
  version: 0.10.2
  cases:
    bincount/negative @1d4a64c1: y wrong (cause=accepted)
- id: the-median-adds-the-two-middle
  reason: The median adds the two middle elements before it halves them, which overflows, even where they are one element.
  version: 0.10.2
  cases:
    median/near-the-maximum @d9fa8638: y wrong inf 0.5x 1 misplaced (inf=1 at=d814)
capabilities:
  argsort:
    output: axis bfloat16 descending=True empty float16 float32 float64 int32 int64 rank=1 rank=2 stable=True
  bincount:
    grad: by=weights float16+int64 float32+int64 float64+int64 rank=1 weights
    output: by=weights empty float16+int64 float32+int64 float64+int64 int32 int64 minlength rank=1 weights
  cummax:
    grad: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=2
    grad2: by=x float64 rank=2
    jvp: axis by=x float32 forward_mode=true rank=2
    lacks: 2c4d94
    output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true int32 int64 rank=2
  cummin:
    grad: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=2
    grad2: by=x float64 rank=2
    jvp: axis by=x float32 forward_mode=true rank=2
    output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true int32 int64 rank=2
  median:
    grad output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true keepdims=True rank=1 rank=2
    grad2: axis by=x float64 rank=2
    jvp: axis by=x float32 forward_mode=true rank=2
  nonzero:
    output: bfloat16 bool empty float16 float32 float64 int32 int64 rank=0 rank=1 rank=2 rank=3
  quantile:
    grad output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true interpolation=higher interpolation=lower interpolation=midpoint interpolation=nearest keepdims=True q rank=1 rank=2
    grad2: axis by=x float64 q rank=2
    jvp: axis by=x float32 forward_mode=true q rank=2
  searchsorted:
    output: bfloat16 empty float16 float32 float64 int32 int64 rank=1 rank=2 right=True
  sort:
    grad: axis bfloat16 by=x descending=True empty float16 float32 float64 forward_mode=true rank=1 rank=2 stable=True
    grad2: by=x float64 rank=2
    jvp: axis by=x float32 forward_mode=true rank=2
    output: axis bfloat16 bool by=x descending=True empty float16 float32 float64 forward_mode=true int32 int64 rank=1 rank=2 stable=True
  topk:
    grad: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true k rank=2
    grad2: by=x float64 k rank=2
    jvp: by=x float32 forward_mode=true k rank=2
    output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true int32 int64 k rank=2
  unique:
    output: bfloat16 bool empty float16 float32 float64 int32 int64 rank=1 rank=2 return_counts=True return_inverse=True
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
      139c5a0f 1502d3f6 4085ac11 81f626ed 84e4d7b6 ad31f109 b1dc2322 c70cb693 df9329c3 e9fe732b
  bincount/counts:
    y: 20be6b2b 3e102165 3eccb539 403fa471 b6977239
  bincount/empty:
    y: 22f53411
  bincount/int32:
    y: e4e5e2e5
  bincount/special-weights:
    y: 24c8f11e
  bincount/too-few-weights:
    call: e6a73341
  bincount/weighted:
    grad:weights y: 255a924c 5891a77b d3eb911a
  cummax/edge:
    call: 700781cf f0b1137b
    grad:x y: |
      110d15d4 21cf1e32 2c5a1b88
      5d2d871c 7c0fe688
      8b124b80
      a97c7208
      cda2e1c3 f8bb0565
  cummax/jvp:
    grad:x jvp y: 4dfc74fb
  cummax/values:
    grad2:x grad:x y: a2ce9540
    grad:x y: 3c847fe8 76f30d29 d5bdac1d
    y: 4085ac11 84e4d7b6 b1dc2322 c70cb693 df9329c3 e9fe732b
  cummin/edge:
    call: 700781cf f0b1137b
    grad:x y: |
      110d15d4 21cf1e32 2c5a1b88
      5d2d871c 7c0fe688
      8b124b80
      a97c7208
      cda2e1c3 f8bb0565
  cummin/jvp:
    grad:x jvp y: 4dfc74fb
  cummin/values:
    grad2:x grad:x y: a2ce9540
    grad:x y: 3c847fe8 76f30d29 d5bdac1d
    y: 4085ac11 84e4d7b6 b1dc2322 c70cb693 df9329c3 e9fe732b
  median/all-axes:
    grad:x y: cda2e1c3 ed349471
  median/all-axes-nan:
    grad:x y: 3b516cbd
  median/all-axes-tied:
    grad:x y: 3c847fe8
  median/edge:
    call: 478bcffd 700781cf f0b1137b
    grad:x y: |
      05f40919 110d15d4 4f1aa953 725680fb 77df3e99 8b124b80
      8f344b1d 945eb270
      f8bb0565
  median/jvp:
    grad:x jvp y: 4dfc74fb
  median/near-the-maximum:
    grad:x: d9fa8638
  median/values:
    grad2:x grad:x y: ee7d19e6
    grad:x y: 51f257d9 77837f38 aede6f24
    y: 302d39f2 46ba7ad7 7b902920 e3797dc8
  nonzero/bool:
    y: fc54929a
  nonzero/dtypes:
    y: 5881ef33 6226c149 8bdb8055 984bf80d b1dc2322
  nonzero/edge:
    y: 0c145f7c 19aee5b4 1da750cd 35e8888b 4d9effe5 6cbfccbf 7c228136 c27f18c5
  nonzero/none:
    y: e8e57d5b
  nonzero/scalar:
    y: 098531bf 5c683008
  nonzero/specials:
    y: 84e4d7b6
  nonzero/tiny:
    y: 316087d4
  quantile/edge:
    call: 645f31da a0db45ea a29c7cb7
    grad:x y: |
      20163d2b 20abfa39 242496af 29dee768
      2cf99a4b 5b8e1ab9 866bc7aa 96594afa b196b38a c0ab34d5 c2870ce4 dd10ec94 e9f92345 fd3f57df
  quantile/jvp:
    grad:x jvp y: 40006dee
  quantile/steps:
    grad:x y: |
      1c2acd7e 3e9b9a33 4544034d 4dbd1857 4dd84aec 6595680c 8a2dbab4 967e4d1b 9bd00853 a17ab5e4 dfc9f1a0
  quantile/values:
    grad2:x grad:x y: 8db79ee8
    grad:x: '62526770'
    grad:x y: 313136c9 36a6c816 628d8236 6bc37813 e8f25f7e ff65bcf3
  searchsorted/rows:
    y: |
      042d6bd9 27ad51a9 320fa04d 6b7dc328
      6dffad28
      7e66de4b 8af3ffe9 e0e8b921 e881269e ede825ff f66fa800
      f7dbbabc
  searchsorted/values:
    y: |
      0be55805 13072353 5bca782a 65149708
      66e34932 6a365509 b0240eac b46925d3 bd8382e0
      cd987683 d118f18d e9af6035
  sort/bool:
    y: e4d21942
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
    grad:x jvp y: 4dfc74fb
  sort/stable:
    grad:x y: 16fdb74b 6c35200d 7083e860 912aeefc aac55ae4 f077f7c7
  sort/values:
    grad2:x grad:x y: a2ce9540
    grad:x y: 3c847fe8 76f30d29 d5bdac1d
    y: 4085ac11 84e4d7b6 b1dc2322 c70cb693 df9329c3 e9fe732b
  topk/edge:
    call: 5eb614f1 666cfccd a5233a30 ce5cf7fe e71d8ddb e94b4b61 fa563f99
    grad:x indices y: 1fa9465c 23c4ffbc 280056cb 5fbc3ae4 76a39399 d2888804 d7f1cfd6 dc6ba51f
  topk/jvp:
    grad:x indices jvp y: 3f1b6367
  topk/many:
    grad:x indices y: 09f00ac3 8577d132
  topk/values:
    grad2:x grad:x indices y: 61f883d1
    grad:x indices y: 1a41a8c4 5269dfda eeb511c8
    indices y: 3a4f81ea 42ff73cb 4b0f10e4 6f16279c 768f41f0 bd2a5ebd
  unique/bool:
    y: fc54929a
  unique/both-zeros:
    counts y: 74cd226f
  unique/dtypes:
    y: 5881ef33 6226c149 8bdb8055 984bf80d b1dc2322
  unique/edge:
    counts inverse y: |
      0e105995 216907b6 2750c315 4cb9149c 5ec859c6 6815cd91 6d55c3c8
      7922f34b 913c8e04 9adf5113 d58ff950
      d6ce4170
      e21ba0e7 e6d62c2d efd60804 fbddbce4
    counts y: 5c7e8508
    inverse y: c4d008e4
  unique/paddle-73692:
    counts y: a306a8b2
  unique/past-floats:
    y: c70cb693
