# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: scatterelements-with-max-or-min-loses
  reason: ScatterElements with max or min loses a NaN.
  version: 1.32.0
  cases:
    scatter_reduce/values[amax-nan] @43de62f7: y wrong inf 0.5x 1 misplaced (odd=1 at=c4dc sum=15.98/-8.76/0.02)
    scatter_reduce/values[amin-nan] @32f13ba3: y wrong inf 0.5x 1 misplaced (odd=1 at=97a1 sum=9.46/-8.75/0.02)
- id: where-turns-a-chosen-0-into
  reason: Where turns a chosen -0 into +0.
  version: 1.32.0
  cases:
    masked_fill/values[minus-zero] @94512227: y imprecise 0 1x (cause=zero_sign odd=7 at=fa29)
capabilities:
  gather:
    output: axis bfloat16+int64 bool+int64 by=x empty float16+int64 float32+int32 float32+int64 float64+int64 int64 layout=expanded layout=strided rank=1 rank=2 rank=3
  index:
    output: axis bfloat16+int64 bool+int64 by=x empty float16+int64 float32+int32 float32+int64 float64+int64 index1 index2 index3 int64 layout=expanded layout=strided rank=1 rank=2 rank=3 rank=4
  index_add:
    lacks: ee5906
    output: by=source by=x empty float32+int64 int64 layout=expanded layout=strided rank=2
  index_put:
    lacks: ee5906
    output: accumulate=True by=values by=x empty float16+int64 float32+int64 index1 int64 layout=expanded layout=strided rank=2 rank=3
  index_select:
    output: axis bfloat16+int64 bool+int64 by=x empty float16+int64 float32+int32 float32+int64 float64+int64 int64 layout=expanded layout=strided rank=1 rank=2 rank=3
  masked_fill:
    lacks: f529a1
    output: bool+float16 bool+float32 bool+float64 bool+int64 by=x empty forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 value
  masked_select:
    lacks: 8326f8
    output: bool bool+float16 bool+float32 bool+float64 bool+int64 by=x empty layout=expanded layout=strided rank=1 rank=2 rank=3
  scatter:
    output: axis bfloat16+int64 bool+int64 by=src by=x empty float16+int64 float32+int32 float32+int64 float64+int64 int64 layout=expanded layout=strided rank=2 rank=3
  scatter_add:
    lacks: d40ec5
    output: axis bool+int64 by=src by=x empty float32+int32 float32+int64 float64+int64 forward_mode=true int64 layout=expanded layout=strided rank=1 rank=2 rank=3
  scatter_reduce:
    lacks: d40ec5
    output: axis by=src by=x float32+int64 float64+int64 forward_mode=true int64 rank=2 reduce=amax reduce=amin reduce=prod reduce=sum
passed:
  gather/edge:
    call: 366a1bcd 41fc808e 550ab69c 7507f8ac aaa64def b9b55dad eb3b9a1d
    y: |
      251c5a94 4009d070
      41abca91 8a6f88f4 a871d5d7 c29b9f00
      e142c4f0
      e1d5db8a ed868e10
  gather/frequent:
    y: 1192b6d7 34605169
  gather/indices:
    y: 15ca4c3e 1a60f6b0 a317c7ba b70139a9 b92550ee f83caed5
  gather/out-of-range:
    call: 287f8a15 8921303c 998a47f4
  gather/types:
    y: 025b49c8 255ab25d 7664d5a2 aee117d0 d285e0b7
  index/edge:
    call: 05b3c871 835ae8f1 9d36633e bab4009e d29f7a7c
    y: 269abb13 67cf1566 7566a342 7a809050 b5dbd99e bafa1159 c39c41f9 ff80c60e
  index/frequent:
    y: 1192b6d7 34605169
  index/out-of-range:
    call: 52fc767f 6ebba2b4 a7c4474d
  index/subscripts:
    y: 294c41ab 3e600222 453459e7 599c3d3c bccd6d28 dcd132f2
  index/types:
    y: 3266e9a7 77526583 bb544492 c92c9805 f3594e4b
  index_add/edge:
    call: 00d84e2a 167e2619 b7823322
    y: |
      0aec41ce 97c65949 9c797e44 a16bc457 a5d25aaa a98fb12e c404fd5d cbddcde4 e073db64 f21e29d8
  index_add/large:
    y: c6b63267
  index_put/edge:
    y: 2173248b 52871808 a6744123 ad049c4e c099b28b e2721eb2
  index_put/large:
    y: de99a0fb
  index_put/none:
    y: a7351031
  index_put/out-of-range:
    call: 6cd35d3e 7d50c884 e9fbff01
  index_put/pairs:
    y: 90ef9b44
  index_put/repeated:
    y: 7bbb1b1e 7d533273 a8faa387
  index_select/edge:
    call: 2150e3ed 269a8e1e 729e41b1 76463abd a598d8b6
    y: |
      2a2c94b1 3ba2ee82 42feec43 5049c267 7200b6a5 7a0e731a 95c35644 a7b190ad c912dad7 d88922a9 e95bd0ef
  index_select/frequent:
    y: 1192b6d7 34605169
  index_select/indices:
    y: f47e583b
  index_select/out-of-range:
    call: 007f5387 2b39095f c491c2d4
  index_select/types:
    y: 07d4c1ef 74aaf77f be0d5b1c d5b72dee fdeb5945
  masked_fill/edge:
    y: 2c5b41f8 4f9d6fa1 6157fcc7 846267cf 9f79e7b0 af698e2c b102b15e baaec8d9
  masked_fill/masks:
    call: f60de61d
    y: 29a9c8c8 3642f6ca 85a7fc2d 9845e75c cd312def f1756f70
  masked_fill/types:
    y: b3eca66e c75c92e5 ca6f6e0a
  masked_fill/values:
    y: 166391e4 2914c8ff 6481a62f 8d50896b aa5cfc57
  masked_select/edge:
    y: |
      1f8fff8c 2cffa1ea 32e023bf 50e1b41d 55748f96 5a940374 8dc097b2 cceadea7 e06275f6
  masked_select/masks:
    y: 4d85f149 b0a8c220
  masked_select/types:
    y: 33c37f11 ccc37f30 e198e6aa ec4575b5
  scatter/edge:
    call: 20fb55e8 85453e49 e9c8c9b1
    y: |
      13ce5064 3c60433f 4bebeb51 4f8a26bf 781dcbbf 9e56eabd c275dfd5 d492c3e5 dbb0183c e3235b28
  scatter/indices:
    y: 0af19e6a 9fa99f15 af259ea2 cd45d8ea
  scatter/out-of-range:
    call: 0d35ba4c 58b0ed13 687731a4
  scatter/types:
    y: 386f2df8 854edc7b c2d4fe8c dd9d3b5d e94e16a9
  scatter_add/edge:
    call: 0f32ecc5 8211f722 df135f95 e4bcdc46
    y: 20a32262 48425d77 6491c3ca 6a30832e b0306fff e31b62a2 ecbae2b1 f15c7b3e
  scatter_add/frequent:
    y: 95173d53
  scatter_add/indices:
    y: 0af19e6a 9fa99f15 af259ea2 cd45d8ea
  scatter_add/out-of-range:
    call: 0d35ba4c 58b0ed13 687731a4
  scatter_add/types:
    y: 386f2df8 dd9d3b5d e94e16a9
  scatter_reduce/edge:
    y: 18953189 1a37d224 31688738 931abeed
  scatter_reduce/values:
    y: 0a1c992c 6864135f 978ae1f6 a95782ec e491ce18 ea82bcb6
