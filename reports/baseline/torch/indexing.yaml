# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: contributions-to-one-element-are-added
  reason: 'Contributions to one element are added in the half type itself, so the sum stalls: at 2048 in float16 and at 256 in bfloat16, where over 3,000 is due.'
  version: 2.13.0+cpu
  cases:
    embedding_bag/frequent[bfloat16] @778cde05: grad:weight wrong 1.35 14.1x (off=3 sum=5.32/-1.5/0.46)
    embedding_bag/frequent[float16] @641c5e2a: grad:weight wrong 0.475 55.4x (off=3 sum=7.36/-3.55/0.25)
    index/frequent[bfloat16] @34605169: grad:x wrong 4.24e+03 29.9x (off=1 sum=1.99/-3.6/0.09)
    index/frequent[float16] @1192b6d7: grad:x wrong 2.45e+03 138x (off=1 sum=3.12/-5.62/0.03)
    index_add/frequent[bfloat16] @3baf4087: y wrong 3.11e+03 29.3x (off=1 sum=1.98/-3.57/0.09)
    index_add/frequent[float16] @5fc6a9b2: y wrong 1.32e+03 99.2x (off=1 sum=2.87/-5.19/0.04)
    index_put/frequent[bfloat16] @f756b37c: y wrong 3.11e+03 29.3x (off=1 sum=1.98/-3.57/0.09)
    index_select/frequent[bfloat16] @34605169: grad:x wrong 4.24e+03 29.9x (off=1 sum=1.99/-3.6/0.09)
    index_select/frequent[float16] @1192b6d7: grad:x wrong 2.45e+03 138x (off=1 sum=3.12/-5.62/0.03)
- id: embedding_bag-s-maximum-skips-a-nan
  reason: embedding_bag's maximum skips a NaN unless it comes first in its bag.
  version: 2.13.0+cpu
  cases:
    embedding_bag/nan @6680509d: y wrong inf 0.5x 1 misplaced (odd=1 at=d193 sum=9.57/17.27/0.02)
- id: in-forward-mode-scatter_reduce-s-product
  reason: In forward mode scatter_reduce's product has a tangent of zero, and raises nothing.
  version: 2.13.0+cpu
  cases:
    scatter_reduce/values[prod-second] @978ae1f6: jvp wrong 4.92 2.99e+14x (off=20 sum=627.87/-180.34/0.02), jvp2 wrong 3.16 2.94e+14x (off=8 sum=262.86/0.14/0.02)
- id: with-alpha-at-float32-s-maximum
  reason: With alpha at float32's maximum, a term overflows although the sum of a repeated index's terms fits.
  version: 2.13.0+cpu
  cases:
    index_add/edge[attributes:alpha=max] @78544d86: y wrong inf 0.5x 1 misplaced (inf=1 at=0fb6)
- id: with-include_self-false-an-element-of
  reason: With include_self false, an element of x that equals the extreme still counts as a tie, so src gets only a part of the gradient.
  version: 2.13.0+cpu
  cases:
    scatter_reduce/values[amin-ties-excluded] @f9932f74: grad:src wrong 0.692 2.45e+05x (off=12 sum=131.55/-64.1/0.02)
capabilities:
  embedding_bag:
    grad output: bfloat16+int64 by=per_sample_weights by=weight float16+int64 float32+int64 float64+int64 include_last_offset=True layout=strided mode=max mode=sum offsets padding_idx per_sample_weights rank=2
  gather:
    grad: axis bfloat16+int64 by=x empty float16+int64 float32+int32 float32+int64 float64+int64 layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3
    grad2: axis by=x float32+int64 rank=2
    output: axis bfloat16+int64 bool+int64 by=x empty float16+int64 float32+int32 float32+int64 float64+int64 int64 layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3
  index:
    grad: axis bfloat16+int64 by=x empty float16+int64 float32+int32 float32+int64 float64+int64 index1 index2 index3 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3 rank=4
    grad2: by=x float32+int64 index1 rank=3
    output: axis bfloat16+int64 bool+int64 by=x empty float16+int64 float32+int32 float32+int64 float64+int64 index1 index2 index3 int64 layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3 rank=4
  index_add:
    grad: alpha axis bfloat16+int32 bfloat16+int64 by=source by=x empty float16+int32 float16+int64 float32+int64 float64+int32 layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2
    grad2: by=source by=x float32+int64 rank=2
    output: alpha axis bfloat16+int32 bfloat16+int64 by=source by=x empty float16+int32 float16+int64 float32+int64 float64+int32 int64 layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2
  index_put:
    grad: accumulate=True axis bfloat16+int64 by=values by=x empty float16+int64 float32+int32 float32+int64 index1 index2 index3 layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3 rank=4
    grad2: by=values by=x float32+int64 rank=2
    output: accumulate=True axis bfloat16+int64 by=values by=x empty float16+int64 float32+int32 float32+int64 index1 index2 index3 int64 layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3 rank=4
  index_select:
    grad: axis bfloat16+int64 by=x empty float16+int64 float32+int32 float32+int64 float64+int64 layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3
    grad2: axis by=x float32+int64 rank=2
    output: axis bfloat16+int64 bool+int64 by=x empty float16+int64 float32+int32 float32+int64 float64+int64 int64 layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3
  masked_fill:
    grad: bfloat16+bool bool+float16 bool+float32 bool+float64 by=x empty forward_mode=true layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 value
    grad2 jvp jvp2: bool+float32 by=x forward_mode=true rank=2 value
    lacks: 223df2
    output: bfloat16+bool bool bool+float16 bool+float32 bool+float64 bool+int64 by=x empty forward_mode=true into=x layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=0 rank=1 rank=2 rank=3 rank=4 value
  masked_select:
    grad: bfloat16+bool bool+float16 bool+float32 bool+float64 by=x empty layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3
    grad2: bool+float32 by=x rank=2
    output: bfloat16+bool bool bool+float16 bool+float32 bool+float64 bool+int64 by=x empty layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3
  scatter:
    grad: axis bfloat16+int64 by=src by=x empty float16+int64 float32+int32 float32+int64 float64+int64 layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3
    grad2: axis by=src by=x float32+int64 rank=2
    lacks: '822353'
    output: axis bfloat16+int64 bool+int64 by=src by=x empty float16+int64 float32+int32 float32+int64 float64+int64 int64 layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3
  scatter_add:
    grad: axis bfloat16+int64 by=src by=x empty float16+int64 float32+int32 float32+int64 float64+int64 forward_mode=true layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3
    grad2 jvp jvp2: axis by=src by=x float32+int64 forward_mode=true rank=2
    lacks: ae812f
    output: axis bfloat16+int64 bool+int64 by=src by=x empty float16+int64 float32+int32 float32+int64 float64+int64 forward_mode=true int64 layout=expanded layout=offset layout=strided layout=transposed rank=1 rank=2 rank=3
  scatter_reduce:
    grad: axis bfloat16+int64 by=src by=x float16+int64 float32+int64 float64+int64 forward_mode=true include_self=False rank=1 rank=2 reduce=amax reduce=amin reduce=mean reduce=prod reduce=sum
    grad2 jvp jvp2: axis by=src by=x float64+int64 forward_mode=true rank=2 reduce=prod
    output: axis bfloat16+int64 by=src by=x float16+int64 float32+int64 float64+int64 forward_mode=true include_self=False int32+int64 int64 rank=1 rank=2 reduce=amax reduce=amin reduce=mean reduce=prod reduce=sum
passed:
  embedding_bag/edge:
    grad:weight y: |
      25e71ea0
      461d5e0a 542409cc 567e7524 5f51d63f 68049f12 7ce94abe 84f7f257 9d1d8358
      dd3dbca0
      f1716af5 f855d10d
  embedding_bag/frequent:
    y: 641c5e2a 778cde05
  embedding_bag/invalid:
    call: 061f6f93 2b5651d9 bfd770e9 c6d80ae8
  embedding_bag/nan:
    grad:weight: 6680509d
  embedding_bag/offsets:
    grad:weight y: |
      12f18190
      2f0c3be3 4911a807 5dc56f8c 5f25c910
      6dc956b5 7acb580b 8ce83aa6 93931f9a a335d236 a9908e68
      ca6b9b2d
  embedding_bag/weighted:
    grad:per_sample_weights grad:weight y: 0db24c9b fead9130
  gather/edge:
    call: 366a1bcd 41fc808e 550ab69c 7507f8ac aaa64def b9b55dad eb3b9a1d
    grad2:x grad:x y: e142c4f0
    grad:x y: |
      251c5a94 39670feb 4009d070
      41abca91 696e6248
      8a6f88f4 a871d5d7 c29b9f00
      c6b40529 d9753b72 e1d5db8a ed868e10
  gather/frequent:
    grad:x y: 1192b6d7 34605169
  gather/indices:
    grad:x y: 15ca4c3e 1a60f6b0 a317c7ba b70139a9 b92550ee dd097832 f83caed5
  gather/out-of-range:
    call: 287f8a15 72dde596 8921303c 998a47f4
  gather/types:
    grad:x y: 7664d5a2 aee117d0 d285e0b7
    y: 025b49c8 255ab25d
  index/edge:
    grad2:x grad:x y: b5dbd99e
    grad:x y: |
      269abb13 36ece3bf 67cf1566 7566a342 7a809050
      b166cd62 bafa1159 c39c41f9 c66efcd1 d37429b9 faab36ac ff80c60e
  index/frequent:
    y: 1192b6d7 34605169
  index/subscripts:
    grad:x y: |
      294c41ab 2de34abc 38359a0a 453459e7 599c3d3c bccd6d28
      dbde69cb dcd132f2 f2bd7fe1
    y: 3e600222
  index/types:
    grad:x y: 3266e9a7 77526583 c92c9805
    y: bb544492 f3594e4b
  index_add/edge:
    call: 167e2619 4e487799 93218452 b48a5b1c b7823322 bf50e37b
    grad2:source grad2:x grad:source grad:x y: 9c797e44
    grad:source grad:x: 78544d86
    grad:source grad:x y: |
      0ab87531 0aec41ce 0db2d866 282ba83b 2c1b672f 3971c67f 42ad8687 73b15e87 74e82c7c 97c65949 9d7b24e6 a16bc457 a5d25aaa a98fb12e c404fd5d f1d3840d f21e29d8
      f5ff93b6
    grad:source y: cbddcde4
    grad:x y: e073db64
  index_add/frequent:
    grad:source grad:x: 3baf4087 5fc6a9b2
  index_add/large:
    y: c6b63267
  index_add/out-of-range:
    call: 50293742 68564139 84752035 acd3015f
  index_add/types:
    grad:source grad:x y: 931c0e55 a30ba8db be33a87a
  index_put/apart:
    grad:values grad:x y: ff92290a
  index_put/broadcast:
    grad:values grad:x y: 0504d2b1 4c583559
  index_put/edge:
    grad2:values grad2:x grad:values grad:x y: e2721eb2
    grad:values grad:x y: |
      0d79671e 2173248b 372ff50a 4e1f98d8
      52871808
      6a08f9b9 a6744123 c4d43adb fe714b0c
    grad:values y: ad049c4e
    grad:x y: c099b28b
  index_put/frequent:
    grad:values grad:x: f756b37c
  index_put/invalid:
    call: fd533adb
  index_put/large:
    y: de99a0fb
  index_put/none:
    grad:values grad:x y: a7351031
  index_put/out-of-range:
    call: 6cd35d3e 7d50c884 e9fbff01
  index_put/pairs:
    grad:values grad:x y: 90ef9b44
  index_put/repeated:
    grad:values grad:x y: 7bbb1b1e 7d533273 a8faa387 f613a6de
  index_put/subscripts:
    grad:values grad:x y: |
      0d0f01d6 0f07d18a 0f64f1d6 2e15ccde 31889e05 564232e4 9ee510fd af39aff9 e2c89ab7
    y: cef80eae
  index_select/edge:
    call: 2150e3ed 269a8e1e 729e41b1 76463abd a598d8b6
    grad2:x grad:x y: c912dad7
    grad:x y: |
      2a2c94b1 3ba2ee82 42feec43 496c6585 5049c267 5382af50
      7200b6a5 7a0e731a 91d0ac1f 95c35644 98b6b416 a7b190ad d88922a9 e95bd0ef
  index_select/frequent:
    y: 1192b6d7 34605169
  index_select/indices:
    grad:x y: 1332c96c 3c3f34ea f47e583b
  index_select/out-of-range:
    call: 007f5387 2b39095f a8f93653 c491c2d4
  index_select/types:
    grad:x y: be0d5b1c d5b72dee fdeb5945
    y: 07d4c1ef 74aaf77f
  masked_fill/edge:
    grad2:x grad:x jvp jvp2 y: 9f79e7b0
    grad2:x grad:x y: 6157fcc7
    grad:x y: |
      1ad8bd32 1b3288ce 2c5b41f8
      4f9d6fa1 6f49691b 80255dc9 846267cf af698e2c b102b15e baaec8d9 c75eab5a
    y: 9b0dde99 a670e6c7
  masked_fill/masks:
    call: f60de61d
    grad:x y: 29a9c8c8 3642f6ca 85a7fc2d 9845e75c cd312def f1756f70
  masked_fill/types:
    grad:x y: 2d99d87a c75c92e5 ca6f6e0a
    y: 81b0bdf0 b3eca66e
  masked_fill/values:
    grad:x y: 6481a62f 8d50896b 94512227 aa5cfc57
    y: 2914c8ff
  masked_select/edge:
    grad2:x grad:x y: 1f8fff8c
    grad:x y: |
      01ee09a5 037f9021 2cffa1ea 32e023bf 50e1b41d 55748f96 5a940374 6697953c 8dc097b2 bcf48243 cceadea7 e06275f6
  masked_select/masks:
    call: 33ddf720
    grad:x y: 3daf36b5 4d85f149 ab686202 b0a8c220 ec0b6fc1 f9a3e677
  masked_select/types:
    grad:x y: 0688e8a3 33c37f11 ec4575b5
    y: ccc37f30 e198e6aa
  scatter/edge:
    call: 20fb55e8 85453e49 e9c8c9b1
    grad2:src grad2:x grad:src grad:x y: 4f8a26bf
    grad:src grad:x y: |
      13ce5064 357739f9 3c60433f 4bebeb51 781dcbbf 9827c028
      9e56eabd cd12c6c4 ce9f8e49 d492c3e5 dbb0183c ea65ff33 fd49eb26
    grad:src y: c275dfd5
    grad:x y: e3235b28
  scatter/indices:
    grad:src grad:x y: 0af19e6a 9fa99f15 af259ea2 cd45d8ea
    y: 0aadc15e
  scatter/out-of-range:
    call: 0d35ba4c 1ffd31e3 58b0ed13 687731a4
  scatter/types:
    grad:src grad:x y: 854edc7b c2d4fe8c e94e16a9
    y: 386f2df8 dd9d3b5d
  scatter_add/edge:
    call: 0f32ecc5 8211f722 df135f95 e4bcdc46
    grad2:src grad2:x grad:src grad:x jvp jvp2 y: f15c7b3e
    grad2:src grad2:x grad:src grad:x y: ecbae2b1
    grad:src grad:x y: |
      20a32262 3c992efe 3eea6d7b 64643195 6a30832e 839e7e0d b0306fff b0510a1c e29b4168
      e31b62a2
    grad:src y: 6491c3ca
    grad:x y: 48425d77
  scatter_add/frequent:
    grad:src grad:x y: 17421308 95173d53 fc83532f
  scatter_add/indices:
    grad:src grad:x y: 0af19e6a 9fa99f15 af259ea2 cd45d8ea
    y: 0aadc15e
  scatter_add/out-of-range:
    call: 0d35ba4c 1ffd31e3 58b0ed13 687731a4
  scatter_add/types:
    grad:src grad:x y: 854edc7b c2d4fe8c e94e16a9
    y: 386f2df8 dd9d3b5d
  scatter_reduce/edge:
    grad:src grad:x y: |
      03199eb3 18953189 1a37d224 31688738
      3b0cd7a0
      40f03518
      4ade6d02 931abeed b3bf0e5c bd6ee771
  scatter_reduce/frequent:
    grad:src grad:x y: 8884a084
  scatter_reduce/values:
    grad2:src grad:src grad:x y: 978ae1f6
    grad:src grad:x y: 32f13ba3 34808ef6 43de62f7 6864135f a95782ec c22c9723 d65c828b ea82bcb6
    grad:src y: 0a1c992c
    grad:x y: f9932f74
    y: 1956142f c6c61f4a e491ce18
