# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-nan-breaks-the-order-that
  reason: A NaN breaks the order that unique relies on, so values are lost, repeated or out of order.
  version: 1.32.0
  cases:
    unique/edge[special:x=nan-first] @216907b6: y wrong (cause=shape dtype=float32 shape=1), counts wrong (cause=shape dtype=int64 shape=1), inverse wrong 7 (off=26 sum=323.52/-329.25/0.02)
    unique/edge[special:x=nan-last] @e6d62c2d: y wrong (cause=shape dtype=float32 shape=7), counts wrong (cause=shape dtype=int64 shape=7), inverse wrong 7 (off=1 sum=10.04/-13.7/0.02)
    unique/edge[special:x=nan] @d58ff950: y wrong (cause=shape dtype=float32 shape=7), counts wrong (cause=shape dtype=int64 shape=7), inverse wrong 6 (off=1 sum=11.29/-18.12/0.02)
    unique/paddle-73692 @a306a8b2: y wrong (cause=shape dtype=float32 shape=2), counts wrong (cause=shape dtype=int64 shape=2)
- id: nonzero-gives-a-scalar-one-index
  reason: NonZero gives a scalar one index, where the ONNX specification says none.
  version: 1.32.0
  cases:
    nonzero/scalar[x=0] @5c683008: y wrong (cause=shape dtype=int64 shape=0x1)
    nonzero/scalar[x=2] @098531bf: y wrong (cause=shape dtype=int64 shape=1x1)
capabilities:
  nonzero:
    lacks: '134287'
    output: bool empty float16 float32 int32 int64 rank=0 rank=2 rank=3
  topk:
    lacks: 8326f8
    output: axis by=x empty float16 float32 float64 forward_mode=true int32 int64 k largest=False rank=2
  unique:
    lacks: 8326f8 b8e0af
    output: empty float16 float32 float64 int64 rank=1 rank=2 return_counts=True return_inverse=True
passed:
  nonzero/bool:
    y: fc54929a
  nonzero/dtypes:
    y: 5881ef33 984bf80d b1dc2322
  nonzero/edge:
    y: 0c145f7c 19aee5b4 1da750cd 35e8888b 4d9effe5 6cbfccbf 7c228136 c27f18c5
  nonzero/none:
    y: e8e57d5b
  nonzero/specials:
    y: 84e4d7b6
  topk/edge:
    call: 5eb614f1 666cfccd a5233a30 ce5cf7fe e71d8ddb e94b4b61 fa563f99
    indices y: |
      1fa9465c 23c4ffbc 280056cb 5fbc3ae4 76a39399 cfb8cca0
      d2888804 d7f1cfd6 dc6ba51f
  topk/jvp:
    indices y: 3f1b6367
  topk/many:
    indices y: 09f00ac3 8577d132
  topk/smallest:
    indices y: 3208859e 513b813b
  topk/values:
    indices y: |
      3a4f81ea 42ff73cb 4b0f10e4 5269dfda 61f883d1 6f16279c 768f41f0
      bd2a5ebd eeb511c8
  unique/both-zeros:
    counts y: 74cd226f
  unique/dtypes:
    y: 5881ef33 6226c149 984bf80d
  unique/edge:
    counts inverse y: |
      0e105995 2750c315 4cb9149c 5ec859c6 6815cd91 6d55c3c8
      7922f34b 913c8e04 9adf5113 e21ba0e7 efd60804 fbddbce4
    counts y: 5c7e8508
    inverse y: c4d008e4
  unique/past-floats:
    y: c70cb693
