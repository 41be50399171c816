# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: an-index-beyond-32-bits-loses
  reason: An index beyond 32 bits loses its upper bits, and so lands on an element that is neither the clipped nor the wrapped one.
  version: 0.10.2
  cases:
    gather/out-of-range[past-int32] @8921303c: y wrong (cause=accepted)
    index_add/out-of-range[past-int32] @68564139: y wrong (cause=accepted)
    index_select/out-of-range[past-int32] @007f5387: y wrong (cause=accepted)
    scatter/out-of-range[past-int32] @0d35ba4c: y wrong (cause=accepted)
    scatter_add/out-of-range[past-int32] @0d35ba4c: y wrong (cause=accepted)
- id: contributions-to-one-element-are-added
  reason: 'Contributions to one element are added in the half type itself, so the sum stalls: at 2048 in float16 and at 256 in bfloat16, where over 3,000 is due.'
  version: 0.10.2
  cases:
    gather/frequent[bfloat16] @34605169: grad:x wrong 4.24e+03 29.9x (off=1 sum=1.99/-3.6/0.09)
    gather/frequent[float16] @1192b6d7: grad:x wrong 2.45e+03 138x (off=1 sum=3.12/-5.62/0.03)
    index/frequent[bfloat16] @34605169: grad:x wrong 4.24e+03 29.9x (off=1 sum=1.99/-3.6/0.09)
    index/frequent[float16] @1192b6d7: grad:x wrong 2.45e+03 138x (off=1 sum=3.12/-5.62/0.03)
    index_add/frequent[bfloat16] @3baf4087: y wrong 3.11e+03 29.3x (off=1 sum=1.98/-3.57/0.09)
    index_add/frequent[float16] @5fc6a9b2: y wrong 1.32e+03 99.2x (off=1 sum=2.87/-5.19/0.04)
    index_put/frequent[bfloat16] @f756b37c: y wrong 3.11e+03 29.3x (off=1 sum=1.98/-3.57/0.09)
    index_select/frequent[bfloat16] @34605169: grad:x wrong 4.24e+03 29.9x (off=1 sum=1.99/-3.6/0.09)
    index_select/frequent[float16] @1192b6d7: grad:x wrong 2.45e+03 138x (off=1 sum=3.12/-5.62/0.03)
    scatter_add/frequent[bfloat16] @fc83532f: y wrong 3.13e+03 29.3x (off=1 sum=1.98/-3.57/0.09)
    scatter_add/frequent[float16] @17421308: y wrong 1.33e+03 99.7x (off=1 sum=2.88/-5.19/0.04)
capabilities:
  gather:
    grad: axis bfloat16+int64 by=x empty float16+int64 float32+int32 float32+int64 float64+int64 rank=1 rank=2 rank=3
    grad2: axis by=x float32+int64 rank=2
    output: axis bfloat16+int64 bool+int64 by=x empty float16+int64 float32+int32 float32+int64 float64+int64 int64 layout=expanded layout=strided rank=1 rank=2 rank=3
  index:
    grad: axis bfloat16+int64 by=x empty float16+int64 float32+int32 float32+int64 float64+int64 index1 index2 index3 rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32+int64 index1 rank=3
    output: axis bfloat16+int64 bool+int64 by=x empty float16+int64 float32+int32 float32+int64 float64+int64 index1 index2 index3 int64 layout=expanded layout=strided rank=1 rank=2 rank=3 rank=4
  index_add:
    grad: axis bfloat16+int32 bfloat16+int64 by=source by=x empty float16+int32 float16+int64 float32+int64 float64+int32 rank=1 rank=2
    grad2: by=source by=x float32+int64 rank=2
    output: axis bfloat16+int32 bfloat16+int64 by=source by=x empty float16+int32 float16+int64 float32+int64 float64+int32 int64 layout=expanded layout=strided rank=1 rank=2
  index_put:
    grad: accumulate=True axis bfloat16+int64 by=values by=x empty float16+int64 float32+int32 float32+int64 index1 index2 index3 rank=1 rank=2 rank=3 rank=4
    grad2: by=values by=x float32+int64 rank=2
    output: accumulate=True axis bfloat16+int64 by=values by=x empty float16+int64 float32+int32 float32+int64 index1 index2 index3 int64 layout=expanded layout=strided rank=1 rank=2 rank=3 rank=4
  index_select:
    grad: axis bfloat16+int64 by=x empty float16+int64 float32+int32 float32+int64 float64+int64 rank=1 rank=2 rank=3
    grad2: axis by=x float32+int64 rank=2
    output: axis bfloat16+int64 bool+int64 by=x empty float16+int64 float32+int32 float32+int64 float64+int64 int64 layout=expanded layout=strided rank=1 rank=2 rank=3
  masked_fill:
    grad: bfloat16+bool bool+float16 bool+float32 bool+float64 by=x empty forward_mode=true rank=0 rank=1 rank=2 rank=3 value
    grad2 jvp jvp2: bool+float32 by=x forward_mode=true rank=2 value
    output: bfloat16+bool bool bool+float16 bool+float32 bool+float64 bool+int64 by=x empty forward_mode=true layout=expanded layout=strided rank=0 rank=1 rank=2 rank=3 rank=4 value
  masked_select:
    grad: bfloat16+bool bool+float16 bool+float32 bool+float64 by=x empty rank=1 rank=2 rank=3
    grad2: bool+float32 by=x rank=2
    output: bfloat16+bool bool bool+float16 bool+float32 bool+float64 bool+int64 by=x empty layout=expanded layout=strided rank=1 rank=2 rank=3
  scatter:
    grad: axis bfloat16+int64 by=src by=x empty float16+int64 float32+int32 float32+int64 float64+int64 rank=2 rank=3
    grad2: axis by=src by=x float32+int64 rank=2
    output: axis bfloat16+int64 bool+int64 by=src by=x empty float16+int64 float32+int32 float32+int64 float64+int64 int64 layout=expanded layout=strided rank=2 rank=3
  scatter_add:
    grad: axis bfloat16+int64 by=src by=x empty float16+int64 float32+int32 float32+int64 float64+int64 forward_mode=true rank=1 rank=2 rank=3
    grad2 jvp jvp2: axis by=src by=x float32+int64 forward_mode=true rank=2
    lacks: ff113c
    output: axis bfloat16+int64 by=src by=x empty float16+int64 float32+int32 float32+int64 float64+int64 forward_mode=true int64 layout=expanded layout=strided rank=1 rank=2 rank=3
  scatter_reduce:
    grad: axis bfloat16+int64 by=src by=x float32+int64 rank=2 reduce=amax reduce=amin reduce=sum
    lacks: 97267d
    output: axis bfloat16+int64 by=src by=x float32+int64 float64+int64 forward_mode=true int64 rank=2 reduce=amax reduce=amin reduce=prod reduce=sum
passed:
  gather/edge:
    grad2:x grad:x y: e142c4f0
    grad:x y: 251c5a94 8a6f88f4 a871d5d7 c29b9f00 e1d5db8a ed868e10
    y: 4009d070 41abca91
  gather/frequent:
    y: 1192b6d7 34605169
  gather/indices:
    grad:x y: 1a60f6b0 b70139a9 b92550ee
  gather/types:
    grad:x y: 7664d5a2 aee117d0 d285e0b7
    y: 025b49c8 255ab25d
  index/edge:
    call: 9d36633e d29f7a7c
    grad2:x grad:x y: b5dbd99e
    grad:x y: 269abb13 7a809050 bafa1159 c39c41f9 ff80c60e
    y: 67cf1566 7566a342
  index/frequent:
    y: 1192b6d7 34605169
  index/invalid:
    call: b75cc44e
  index/subscripts:
    grad:x y: |
      294c41ab 2de34abc 38359a0a 453459e7 599c3d3c bccd6d28
      dbde69cb dcd132f2 f2bd7fe1
    y: 3e600222
  index/types:
    grad:x y: 3266e9a7 77526583 c92c9805
    y: bb544492 f3594e4b
  index_add/edge:
    call: 93218452 bf50e37b
    grad2:source grad2:x grad:source grad:x y: 9c797e44
    grad:source grad:x y: 0aec41ce 282ba83b a16bc457 a5d25aaa c404fd5d f21e29d8
    grad:source y: cbddcde4
    grad:x y: e073db64
    y: 97c65949 a98fb12e
  index_add/frequent:
    grad:source grad:x: 3baf4087 5fc6a9b2
  index_add/large:
    y: c6b63267
  index_add/types:
    grad:source grad:x y: 931c0e55 a30ba8db be33a87a
  index_put/apart:
    grad:values grad:x y: ff92290a
  index_put/broadcast:
    grad:values grad:x y: 0504d2b1 4c583559
  index_put/edge:
    grad2:values grad2:x grad:values grad:x y: e2721eb2
    grad:values grad:x y: '52871808'
    grad:values y: ad049c4e
    grad:x y: c099b28b
    y: 2173248b a6744123
  index_put/frequent:
    grad:values grad:x: f756b37c
  index_put/invalid:
    call: fd533adb
  index_put/large:
    y: de99a0fb
  index_put/none:
    grad:values grad:x y: a7351031
  index_put/pairs:
    grad:values grad:x y: 90ef9b44
  index_put/repeated:
    grad:values grad:x y: 7bbb1b1e 7d533273 a8faa387 f613a6de
  index_put/subscripts:
    grad:values grad:x y: |
      0d0f01d6 0f07d18a 0f64f1d6 2e15ccde 31889e05 564232e4 9ee510fd af39aff9 e2c89ab7
    y: cef80eae
  index_select/edge:
    call: 2150e3ed 76463abd a598d8b6
    grad2:x grad:x y: c912dad7
    grad:x y: 3ba2ee82 42feec43 5049c267 7200b6a5 7a0e731a 95c35644 d88922a9 e95bd0ef
    y: 2a2c94b1 a7b190ad
  index_select/frequent:
    y: 1192b6d7 34605169
  index_select/indices:
    grad:x y: f47e583b
  index_select/types:
    grad:x y: be0d5b1c d5b72dee fdeb5945
    y: 07d4c1ef 74aaf77f
  masked_fill/edge:
    grad2:x grad:x jvp jvp2 y: 9f79e7b0
    grad2:x grad:x y: 6157fcc7
    grad:x y: 2c5b41f8 4f9d6fa1 846267cf af698e2c
    y: b102b15e baaec8d9
  masked_fill/masks:
    call: f60de61d
    grad:x y: 29a9c8c8 3642f6ca 85a7fc2d 9845e75c cd312def f1756f70
  masked_fill/types:
    grad:x y: 2d99d87a c75c92e5 ca6f6e0a
    y: 81b0bdf0 b3eca66e
  masked_fill/values:
    grad:x y: 166391e4 6481a62f 8d50896b 94512227 aa5cfc57
    y: 2914c8ff
  masked_select/edge:
    grad2:x grad:x y: 1f8fff8c
    grad:x y: 2cffa1ea 32e023bf 50e1b41d 55748f96 8dc097b2 cceadea7
    y: 5a940374 e06275f6
  masked_select/masks:
    grad:x y: 4d85f149 b0a8c220
  masked_select/types:
    grad:x y: 0688e8a3 33c37f11 ec4575b5
    y: ccc37f30 e198e6aa
  scatter/edge:
    grad2:src grad2:x grad:src grad:x y: 4f8a26bf
    grad:src grad:x y: 13ce5064 3c60433f 4bebeb51 d492c3e5 dbb0183c
    grad:src y: c275dfd5
    grad:x y: e3235b28
    y: 781dcbbf 9e56eabd
  scatter/indices:
    grad:src grad:x y: 0af19e6a 9fa99f15 af259ea2 cd45d8ea
  scatter/types:
    grad:src grad:x y: 854edc7b c2d4fe8c e94e16a9
    y: 386f2df8 dd9d3b5d
  scatter_add/edge:
    grad2:src grad2:x grad:src grad:x jvp jvp2 y: f15c7b3e
    grad2:src grad2:x grad:src grad:x y: ecbae2b1
    grad:src grad:x y: 20a32262 b0306fff
    grad:src y: 6491c3ca
    grad:x y: 48425d77
    y: 6a30832e e31b62a2
  scatter_add/frequent:
    grad:src grad:x: 17421308 fc83532f
    grad:src grad:x y: 95173d53
  scatter_add/indices:
    grad:src grad:x y: 0af19e6a 9fa99f15 af259ea2 cd45d8ea
  scatter_add/types:
    grad:src grad:x y: 854edc7b c2d4fe8c e94e16a9
    y: 386f2df8
  scatter_reduce/edge:
    grad:src grad:x y: 18953189 931abeed
    grad:src y: '31688738'
    y: 1a37d224
  scatter_reduce/values:
    grad:src grad:x y: 32f13ba3 43de62f7 d65c828b ea82bcb6
    grad:src y: 0a1c992c
    y: 6864135f 978ae1f6 a95782ec e491ce18
