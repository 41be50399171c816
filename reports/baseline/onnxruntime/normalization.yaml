# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-constant-channel-does-not-normalise
  reason: A constant channel does not normalise to beta, whose digits are lost beside mean * gamma / sqrt(eps). A channel of 3.3e7 gives 0 for a beta of 1.47.
  version: 1.32.0
  cases:
    instance_norm/edge[float32,structure:large-constant] @dcde4b25: y wrong 2.28 2.02x (off=68 sum=0.01/-0.01/120.01)
- id: a-running-sum-adds-and-subtracts
  reason: A running sum adds and subtracts each square, so a NaN or a very large value spoils channels beyond its window.
  version: 1.32.0
  cases:
    local_response_norm/settings[nan] @c7ba55aa: y wrong inf 0.5x 4 misplaced (nan=4 at=855e)
    local_response_norm/settings[outlier] @826ac233: y wrong inf 5.65e+06x 23 misplaced (nan=11 inf=12 off=25 at=c17a sum=324.32/25.81/0.02)
- id: groupnormalization-s-variance-cancels-where-the
  reason: GroupNormalization's variance cancels where the mean is large, to 0 or below. For 10000 to 10003 in float32, y is -474 instead of -1.34, and NaN for other such data.
  version: 1.32.0
  cases:
    group_norm/edge[float32,structure:offset] @2b7932fd: y wrong inf 1.66e+03x 90 misplaced (nan=90 off=255 at=c17b sum=774.85/14.12/61.16)
    group_norm/edge[float64,structure:offset] @ce3bad3f: y wrong inf 4.73e+06x 225 misplaced (nan=225 off=135 at=2afb sum=1623.44/-12.08/0.03)
    group_norm/plain[structure:offset] @e578be3d: y wrong inf 1.31e+03x 240 misplaced (nan=240 off=115 at=9c6b sum=275.9/13.39/30.13)
- id: sums-of-x-or-of-its
  reason: Sums of x or of its squares overflow where x is above the root of the largest number, so the result is 0, beta or NaN although the normalised values are near 1.
  version: 1.32.0
  cases:
    batch_norm/edge[float32,magnitudes:x=huge] @896a861f: y wrong 3.5 4.08e+05x (off=120 sum=1251.07/31.96/0.05)
    batch_norm/edge[float32,magnitudes:x=max] @cbba33cb: y wrong inf 0.5x 120 misplaced (nan=120 at=225b), running_mean wrong inf 0.5x 3 misplaced (inf=3 at=7303)
    batch_norm/edge[float64,magnitudes:x=huge] @504d4491: y wrong 3.5 2.19e+14x (off=120 sum=3661.38/126.53/0.02)
    batch_norm/edge[float64,magnitudes:x=max] @a101f657: y wrong inf 0.5x 120 misplaced (nan=120 at=225b), running_mean wrong inf 0.5x 3 misplaced (inf=3 at=7303)
    group_norm/edge[float32,magnitudes:x=huge] @90c7ceda: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/edge[float32,magnitudes:x=max] @003a19aa: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/edge[float64,magnitudes:x=huge] @7f1e9554: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/edge[float64,magnitudes:x=max] @3e9c4435: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/plain[magnitudes:x=huge] @82292ec3: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/plain[magnitudes:x=max] @5efe7756: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    instance_norm/edge[float32,magnitudes:x=huge] @5935fb12: y wrong 5.33 7.04e+05x (off=360 sum=3774.08/84.37/0.06)
    instance_norm/edge[float32,magnitudes:x=max] @c5a09bac: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    layer_norm/edge[bfloat16,magnitudes:x=huge] @59c60c1a: y wrong 1.37 15.4x (off=25 sum=29.45/-6.55/9.57)
    layer_norm/edge[bfloat16,magnitudes:x=max] @198a1cbc: y wrong 2.32 11.5x (off=23 sum=13.58/-1/15.22)
    layer_norm/edge[float32,magnitudes:x=huge] @7fee815e: y wrong 1.37 4.92e+05x (off=28 sum=308.1/-66.02/0.02)
    layer_norm/edge[float32,magnitudes:x=max] @e13d61be: y wrong 2.34 1.08e+05x (off=28 sum=273.07/-117.78/0.02)
    layer_norm/edge[float64,magnitudes:x=huge] @7251ba71: y wrong 1.37 2.78e+14x (off=28 sum=868.93/-192.76/0.02)
    layer_norm/edge[float64,magnitudes:x=max] @2245b8a6: y wrong 2.34 5.79e+13x (off=28 sum=834.29/-379.92/0.02)
    layer_norm/plain[float32,magnitudes:x=huge] @24839f74: y wrong 2.11 5.84e+05x (off=28 sum=328.59/3.41/0.02)
    layer_norm/plain[float32,magnitudes:x=max] @43e100e4: y wrong 1.59 7.57e+04x (off=28 sum=270.04/-21.74/0.02)
    layer_norm/plain[float64,magnitudes:x=huge] @0f6af366: y wrong 2.11 3.15e+14x (off=28 sum=889.53/12.83/0.02)
    layer_norm/plain[float64,magnitudes:x=max] @0d331c0e: y wrong 1.59 4.1e+13x (off=28 sum=831.33/-64.21/0.02)
    rms_norm/edge[float32,magnitudes:x=huge] @8c40d0f6: y wrong 2.86 5.92e+05x (off=28 sum=327.12/-26.96/0.02)
    rms_norm/edge[float32,magnitudes:x=max] @1b0e0f3d: y wrong 2.08 4.78e+05x (off=28 sum=335.57/29.76/0.02)
    rms_norm/edge[float64,magnitudes:x=huge] @f0d8e5f2: y wrong 2.86 3.21e+14x (off=28 sum=887.96/-67.44/0.02)
    rms_norm/edge[float64,magnitudes:x=max] @5dc069ba: y wrong 2.08 2.55e+14x (off=28 sum=896.5/84.29/0.02)
- id: the-float32-sum-of-20-million
  reason: The float32 sum of 20 million squares is 3% too high, as adding them one by one gives.
  version: 1.32.0
  cases:
    l2_normalize/edge[float32,long:20000000] @74b3203a: y imprecise 4.18e-06 4.73x
- id: the-squares-of-large-finite-values
  reason: The squares of large finite values overflow, so the result is 0 or NaN.
  version: 1.32.0
  cases:
    local_response_norm/edge[magnitudes:x=huge] @3d90b43a: y wrong inf 5.57e+05x 120 misplaced (nan=120 off=48 at=1893)
    local_response_norm/edge[magnitudes:x=max] @e66e859e: y wrong inf 6.32e+05x 120 misplaced (nan=120 off=48 at=1893)
- id: the-sum-of-squares-overflows-or
  reason: The sum of squares overflows or underflows, so a large or a tiny vector loses digits or gives zeros, as [3e-25, 4e-25] does in float32.
  version: 1.32.0
  cases:
    l2_normalize/edge[float32,magnitudes:x=huge] @f306ac62: y wrong 0.657 4.64e+05x (off=28 sum=310.45/17.11/0.02)
    l2_normalize/edge[float32,magnitudes:x=max] @a4654947: y wrong 0.46 4.9e+05x (off=28 sum=320.59/-323.65/0.02)
    l2_normalize/edge[float32,magnitudes:x=tiny] @483dd133: y wrong 0.657 4.64e+05x (off=28 sum=310.45/17.11/0.02)
    l2_normalize/edge[float64,magnitudes:x=huge] @83a1e883: y wrong 0.657 2.51e+14x (off=28 sum=871.72/46.38/0.02)
    l2_normalize/edge[float64,magnitudes:x=max] @cf8fd12f: y wrong 0.46 2.67e+14x (off=28 sum=881.85/-889.92/0.02)
    l2_normalize/edge[float64,magnitudes:x=tiny] @a016341e: y wrong 1.03e-05 4.03e+09x (off=28 sum=541.64/-20.09/0.02)
- id: with-an-infinite-gamma-some-results
  reason: With an infinite gamma some results are NaN instead of infinite, as the kernel computes x * a - mean * a with a = gamma / deviation.
  version: 1.32.0
  cases:
    batch_norm/edge[float32,special:gamma=inf] @c10322cf: y wrong inf 0.5x 19 misplaced (nan=19 at=eff2)
    batch_norm/inference[float32,special:gamma=inf] @7ed55401: y wrong inf 0.5x 16 misplaced (nan=16 at=5524)
    instance_norm/edge[float32,special:gamma=inf] @b6206871: y wrong inf 0.5x 36 misplaced (nan=36 at=aa85)
marginal:
  batch_norm/resnet50[stage1,x.layout=contiguous,training=false] @eeebe801: y pass 8.39e-07 0.509x
capabilities:
  batch_norm:
    lacks: f13310
    output: beta by=beta by=gamma by=x empty eps fix_gamma=True float16 float32 float64 forward_mode=true gamma layout=channels_last layout=expanded layout=strided momentum rank=2 rank=3 rank=4 rank=5 running_mean running_var training=False
  group_norm:
    lacks: c2410c
    output: beta by=beta by=gamma by=x eps float16 float32 float64 forward_mode=true gamma layout=channels_last layout=expanded layout=strided num_groups rank=2 rank=3 rank=4 rank=5
  instance_norm:
    lacks: 8326f8 c9cef5
    output: beta by=beta by=gamma by=x empty eps float16 float32 forward_mode=true gamma layout=expanded layout=strided rank=3 rank=4 rank=5
  l2_normalize:
    lacks: 8326f8
    output: axis by=x empty eps float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=2 rank=3 rank=4 rank=5
  layer_norm:
    output: axis beta bfloat16 by=beta by=gamma by=x empty eps float16 float32 float64 forward_mode=true gamma layout=expanded layout=strided rank=2 rank=3 rank=4 rank=5
  local_response_norm:
    lacks: 3ee742 6c9667 de7330
    output: alpha beta by=x empty float16 float32 k rank=4 size
  rms_norm:
    lacks: c2410c
    output: axis by=gamma by=x empty eps float16 float32 float64 forward_mode=true gamma layout=expanded layout=strided rank=2 rank=3 rank=4 rank=5
passed:
  batch_norm/compiled:
    running_mean running_var y: 3a5a586c
  batch_norm/edge:
    running_mean running_var: 160554d2 504d4491 896a861f a50ab563 c10322cf
    running_mean running_var y: |
      04928ba0
      06be4e24 080acf8c 094e76df 0b4bbd56 0c7e96cb 106d775b 11175fde 122e444c 12e66f66 137ac363 16205d8d 1c4b00af 1deafb5a 1e26a052 1e5f7933 2256c566 2306df68
      2498d3b5 25015bb5 25fb456f 282d49d0
      28f826b9 36e9a23d 3738d3ae 3b328b5b 3d7f9184 3f12207b 3fec43a2 4140050a 41842683 41faa153 4275c2cf 42ca332f 44773dc5 46e97349 4c8a4033 55f7eb29 563a61a9 5be1e226 5d4449f8
      5e13cee6 64edb9f9 68b0c96b 6aa08d47 6c2d09cf 6de5fe1f 74671604 7ef25602 7fd8b9a0
      8406dbc6 88a0ffbe 8c9f614e 8cd1716f 8ff4f011 90bd9c4a 91d7b19f 9280af55 98a66d09 99550df5 9a800c87 9b4475bc 9b735833 9b98e857 9f554454 a09c797a a28fec69 a541f899 a5ce9628
      a67bda81 aab3b47e ae1d504b af8c9d32 b15f4760
      b2f9336f b7e5c181 b8610a60
      bc824262 bce54937 c167a7b7 c3407def c887b16e ca86f463 cada76be caf01236 ceac5b03 d2c34875 d39187d7 d3de4e04 d4fe7e8f d9ce8753 dc2e290a de2fca8f de498e79 de54132f def70f12 e480779c e71ebc89 ee4c585d eec71ef1 f01f970e f20117e2 f3226a06 f468958f f51a1565 fa820e86 fb4de8d6 fb83020f ffc24690
    running_var: a101f657 cbba33cb
  batch_norm/fix-gamma:
    running_mean running_var y: |
      07ab050c 174e9ce6 1b19aca3 1c1db662 1c54f36b 266b1d68
      297ea1f3 29f5aded 2b06dd0d 2b587303 2cf5d324 378ae4a0
      49e950e7 51bc351e 5402bfa4 6b686751 859420e9 8708fd0b 8d5f0161 96d6437d 9f6c7007 a11f70c1 bdc5b59d da4d630c e439240f e951f151 ec03e7bf ef74368b f70b8d5d fbda0f87
  batch_norm/fix-gamma-already-one:
    running_mean running_var y: 102f24c7 49ad62dc 5e1e6696 7ab15080 8303f62e f46c12c2
  batch_norm/fix-gamma-ignores-value:
    running_mean running_var y: |
      0260f419 1398ab6d 1b077a72 1bc39943 220eb5c0
      3ca1283b 3d2bb306 626a3d20
      8685eec4 bf3e9a8f c6ff3826 f4b15a85
  batch_norm/fix-gamma-without-beta:
    running_mean running_var y: 07ab26ce 369c15d3 65ddb253 b4085cfe bf5e896c cda86373
  batch_norm/fix-gamma-without-gamma:
    running_mean running_var y: 1d4f193d 3ce94788 7fe83ffb 85dd2a06 ad974109 f70fdfb8
  batch_norm/inference:
    running_mean running_var: 7ed55401
    running_mean running_var y: |
      00a8b644 0741d2ec 128cc294 132c0a12 19ea47fa 2ab865e7 3059432c 31643b87 35235390
      37ef9139 3be4291b 3c3bb59e 4733022b 5270e9aa 5368adfc 636c9d72 689408ce 6a37693d 72173bf7 7614b271 810145c7 861f4684 959621e6 9a431520
      9dfb44f3 bc031ced bd2f2660
      beacf215 c05b769b c3c3466a cbfd7b52 f391068b f5758454 fa971245
  batch_norm/momentum:
    running_mean running_var y: 3721ded6 4c764781 74a05adb 74e9e5bb 7cf2f8aa b9064e84 cf056a23 d993fd47
  batch_norm/mxnet-7346:
    running_mean running_var y: '20736171'
  batch_norm/nan-in-channel:
    running_mean running_var y: |
      1768f5f2 1a4f9c74 295c7991 338ade24 33fa055d 382c0004 4384ff59 4ba438e0
      4be316ba 58ba5558
      59ac59e3 5e066190
      6b25f116 709dd1a3 70f41d9b 74df33b1 852c8929 8631a6d9 8cd86bea 8f40563e 98326602 a1037399 a6585b54 a9ef5be4 b828228d bd6ab43e cb7024a7 ccf0368f db745cdd fe6c333c
  batch_norm/nan-in-parameter:
    running_mean running_var y: |
      26d65fba 31ea33b7 32aea2d7 333891c2 3dad9f25 4f5213c1 532b6ad2 6ab0afc7 6d931a2d 7a7f33f2 7a94aaa5 7dc1005a a26a19cf acb21248
      b37456d1 bf75a1d1 c7dc6ac7 d83bcf1e dbf7f179 dc2bc69f e1259e7c e3929470
      fb36594b fb36ee66
  batch_norm/no-gradients:
    running_mean running_var y: 020278c3 66a2af8f 8a79153a be3927df
  batch_norm/offset:
    running_mean running_var y: 06224097 817dab67 ccd219dd de190a61
  batch_norm/one-element:
    running_mean running_var y: |
      0810732a 2737804a 2c3f3745 32b6af24 358d1275 366b69d6 47aaa3b0
      4a9d69b1 56e3c4ad 5d16b295 60e37c58
      647da6a1 6a30c6cc 7d8eaae6 838e3234 87176c7a 8991c32e 8ce086ad 95c2b39c 9a74f8fe a26a2217 a97b6fcc ae49e300
      b0b59078
      b84ce043 bf9ea640
      d2e96835 d4eb3091 e8d88aab f4ecbadc
  batch_norm/one-element-in-all:
    running_mean running_var y: |
      0b7d1e02 0b9dbeea 112244c9 2e7001c3 2f82eb37 318b60fd 4689646b 62acd46b 7f208f3c aaaddcf1 d24028cd e722161b
  batch_norm/one-sample:
    running_mean running_var y: |
      02db934f 04e1e673 0aeb1d85 0ed284f3 1c227bb3 32726dbb 516ae968
      52151472 53ce08dc 5c7b2bcc 5f956ee1 7aaea40d 87924133 8bc32189 936e91ad 959a34fd 99be8293 a7c2354e b420b49d b9357bc9 cd64f196 cfee8616 d5997393 d882aaf2
  batch_norm/one-site:
    running_mean running_var y: |
      014a68ad 0b1f2472 1165331a 2b840362 37d65d78
      41ad55e9 53ecd22b 5d5708d0
      659ac3f5 7ec37d73 92705a4a a2e5a620
      c0702c0a c336f9a6 d8faf2c5 dbf61c71 e7f8f6c7 fcae2137
  batch_norm/ordinary:
    running_mean running_var y: |
      015c6e86 0852bcf1 0a6d16d4 14202236 14f206c4 1e542e3e 2beb5691 2fa7f6e8
      33151b97 358eefeb 47280e26 4929ce7c 5568b644 725fa92c 80c73078
      84f81a8f 8c012c03 9da3405a a1b9eb94 a2992713 add43f8a b536d981 baa9844a bba4ed18
      bd41baff cee4d2c2 cf99c599 ea3be3a2 ea4bf632 fbc411ab
  batch_norm/partial-gradients:
    running_mean running_var y: |
      20357214 24b39098
      29d5bd85 2cb25e40
      2efebe4e 310d20b6 3402514e 3afa3263 49d7b40c 5370c2a3 58a2b9bb 59ee5c84 5aabeb0c 5ef56ee6 672b4385 7a95dccb 7e5486e1 889ab9fb b6c8ac02 bde669f3 be8e6335 c0a2c6c6 c93db377 de04f7d2
  batch_norm/resnet50:
    running_mean running_var y: |
      0dd3baad 0ed00c9a 1a5d39df 4bee6134 78bbea1d 97d0779e d91ded2f e244e889 eeebe801 f8f2905f
  batch_norm/small-spread:
    running_mean running_var y: 3e638ced 6026963f 684bbfec 68c63105 7098683d 81d759a7 e3f9874b f5450079
  batch_norm/torch-5410:
    running_mean running_var y: 4fcf967a
  batch_norm/without-parameters:
    running_mean running_var y: |
      010fd64f 09c28233 27c44530
      2cf74e95 2e154b28
      374d7159 6def310e 9cdf3752 aae4e720
      b150b471 b98c54e6 c60a5401 d0ef800b d8ccb1c6 f1dfc1a0
      f424106a f4cc3f74 fab365e0
  batch_norm/wrong-gamma:
    call: 12af73a1
  group_norm/compiled:
    y: '92465151'
  group_norm/default-eps:
    y: 2452c39e 61eb308c c1e86b65
  group_norm/edge:
    call: 2f522444 75b9322b 87cf4f6b 8aa1f737 dd066810
    y: |
      0083fdf8
      0148aa74 04a54c00
      06a1800e 0d1ca74e 0e3043a1 0f4794b8
      13ac8d97 153045f2 170bec9e 1a29fbf7 1cc48072 1fbb1a1e 220d4205 236474f7 23d75e69 23db7d9a 256e698a 265aef2b 26b3c4fc 26e7b67a 2797b479 2885deaf 2d2bd626 2e735dba 3161e6a5 341e91f3 342c78f5 39de6610
      3b1c625d 3c851beb 3d61b32d 42bcc770
      49ed853c 4eca5afb 4f7ef634 51db5452 5a122b2e 60f69743 63009541 633ca0d3 71119b39 72566fcc 72730435 76b82ff9 799b8a7a 7ad4db9b 7d00bd8c 7fb2e5e4 82bc3420
      8823d03b 88d0ec49 8d50dfcb 90e05545 996c4999 9acf94ae 9e9b46d0
      9ef7c2c8
      a2f66857 a37000a6 a3a22ae0
      a5162a26 a521988a a7dfbd57 b002f4d0
      b8581d6e beb0df56 bfed47b6 c5ef19ee c987c0f0
      cbf2c438
      d2a1039f d4175220
      d42492b5 d4d0fb23 d553f844 d79cf237 d9d91be3 db464e60
      db6d2d1a dc19aceb e15f713d e215f3dd e4c0b449 e6c93e87 e919ae70
      e9433d40
      e9dc7ad3 ea136750
      f1b66366 fd810d6d fe90cfdd ff3c6f47 ffa64258
  group_norm/one-group:
    y: 1986aebd 1b31aad3 630d8960 9efa92ba a0b3dcc4
  group_norm/one-parameter:
    y: 20fec564 c05a49d6
  group_norm/plain:
    call: b8b683aa eaf4297e
    y: |
      372a5d02 40bb0792 5841ee20
      6505f567 865ab7af 8838b2ee 9666498c 9fb05b6f 9fd48a56 a49c81ae ab91e47b b7aca4fa bed25620
      c2014dea ce1450a6 ce81d857 d7267607 d7bb042e dd9005e7 ed794d46 f6e98eb3
  group_norm/ranks:
    y: 6f88ca58 a261e1fd b8fa9d09 d74ca2a7
  instance_norm/compiled:
    y: 78310f23
  instance_norm/default-eps:
    y: 7bc86fc1 967c72bf
  instance_norm/edge:
    y: |
      00ee41fb 0544b832 05d6fda0
      0b665bf2 0d657444 102d66f0
      10eb9260
      11bda6e6 15f9a68f 17592672 2381deb3 23d562b4 2673b9a5 270f3a12 2aa295d7 2ad75c54 2ec3aaa9 2fde43f5 35c5999a 3aeb5593 3ec895c4 44630488
      4bf17ca3 5309a190
      5a1ec16b 5e1fa1da 5edeff14 627de248
      6704d2f9 6740f313 6a1d6637 6ece959d 7390382c 79311551 84582189 86f49459 89be3300
      91fcb73b 92e8dc56 959c9302 9b974f72 9e04e6f2 9e859ee4 9eb18fa2 9f8d6ded a0113a22 a6c9db48
      a71293ac ac234804 adb01b66 aeef2bfa b4786ec5 b6a13b4d b7555487 ba45f9b2 bd5ee095 c2008197 c4d429eb c607d1ff d35a9c03 d3e34bda d5607aea d6ce0292 de1f69df df48b57b df8e552d e1a918f8
      e2af8751 e32ff59c e6300eec e783d713 ed0945c6 ed3b60ec ef8b2f2d f67c267b f69cfb2c f905fe20
      fab12ddd fdba2ee8
      feeeef15
  instance_norm/mxnet-18933:
    y: 2c649afc
  instance_norm/one-parameter:
    y: 245cd8ea 82efc5e1
  instance_norm/ranks:
    y: 8646b424 ee88ba08
  instance_norm/two-pixels:
    y: 800c2e7b
  instance_norm/wrong-gamma:
    call: e1aaedae
  l2_normalize/axes:
    y: 735c7394
  l2_normalize/compiled:
    y: cda2e1c3
  l2_normalize/default-eps:
    y: 317f2782 7bc86fc1 967c72bf
  l2_normalize/edge:
    call: 700781cf f0b1137b
    y: |
      110d15d4 12595d73 14436230
      14acd3b2 15a83d80
      21cf1e32 26ef368b 29504499 2bd182f1 2c5a1b88
      2d5aaf49 2d7c8c30
      31d7aac9 3248640c 39615f74 3e0f25ae 436e67aa 460a2cec 4945956d 49864773 49b5c135 4a289025 4c91404b 4e21f820
      53c9c38e 54f13b50
      5a288c21 5d2d871c 607a3f80
      6437f44c 6473e17a 65beceb6 66c54666 6d50f180
      6f4186ec 720450a0
      76f30d29 777ec543 78a80033 7b2d9793 7c0fe688
      841edf63 84ce932e 8a55f841 8b124b80
      8b15028c 8d0af452 8e7db916 904ed9be 9a8e179b 9c6c4560
      9d91d790
      a23eb9fa a2ce9540
      a33945c4 a356e2bf a5db6d66 a97c7208
      abab3da3 ae52983a afa0334d b53d1aad ba8ba951 bcae1ef7 c1fa0b57 c60be837 c9c6b9b9 cbf9023e cd0ab9ba cda2e1c3 d208f4ea df77e843 e12bd110
      e23c9ea8
      e3e57d9a e4b0e51a e6fc8d0b ea3b1cb1 ede353fc ee161fc7 eef0fbe1 f22bd249 f247dbe3 f783e8c3 f8bb0565 f97793d6 fc385a51 fe4bb001
  l2_normalize/large-eps:
    y: d3c4a437
  l2_normalize/zero-vector:
    y: 8ac93e06 9ff3cd84 ba6dca76
  layer_norm/axes:
    y: 704179ac 88d48f75 92ed4e53
  layer_norm/compiled:
    y: cda2e1c3
  layer_norm/default-eps:
    y: 317f2782 7bc86fc1 967c72bf ac7fd85d
  layer_norm/edge:
    call: 6b1c019b 6c0f5c14
    y: |
      0187afce 01abcd08
      03faa245 0873c9c7 0a0f4365 0cb6d0ba 15f5e154 19e8055c 1a672c95 1c386b3d 2005d0f6 23b5ad53 24df6f0d 26433999 28dba5f3 2c594984 2ef49836 322a6408
      3354b6b0
      34a3e458
      360d4ca9 37afbc8b 38c6e079 3c58c11a 3f320842 470543cd 4756e771 47ec90d5 48c94c5d 4cff412e 4d1b5873 50573f46 59cf5d01 5c883092 63a6dd9f 65592caa 65e689b9 660df0de 687f2bb8
      69d5e2f2 6dac9f37 6e99a8b1 6ede83de 7085325d 74a34746 74e7eb84 77655fad 77ac20fe 7ebcd04b 7f80e051 811b8bcf 81a04d60
      824ee67f 8285d18b 836142f0
      850679b1 860cd8ee 8610346f 884ffe8f 8bd14749 8d112c23 8d4344a5 9018d197 93edf98e 9479ab35 9561ca09 958f4571 97394a22 98b5fe7c 9a91392e 9b56722c a11312e7 a19ff1e8
      a31023d8
      a5d715fd a6a16899 a9e062df aa9a91ec ac30df81 b208a397 b6bd2a97 ba5c1b5b bb83f1c6 c22f28eb c67f1d6a c94244ac c9464480
      cbcc6b86 ce1fe9f4 d1458ac1 d93f156b d9dd47ad de371024 e2ca20fd e2ec0c20
      e47d1e12 ec8e5242 f06c0ba0
      f0d70e7a f42f895d f6648859 f682281e f8c23da0
      f8ed6430
      fc24f95b fcece6eb
  layer_norm/one-parameter:
    y: 2638fe31 f78c9149
  layer_norm/plain:
    y: |
      0cc8363a 13376b25 1c228c43 20156758
      221d1ce0
      2c3317fd 2d49fc85 2e2c2ade 44915b43 4c5d9e7a 4e088023 50d4819f 5415697c 67412b8f 68950e24 735ffdca 74ee5931 8462e4f0
      869604c8
      8ed4fc71 8fbcf21b 9e4c44f4 9efbb739 a2c3c91f a75fe7db ad3ae9dd be4438a2 d124ae7c da9fd3a5 dd21d646 e98becb5 f026b397 f771f672 f9dc7e9b fa4f85e8
      fb1a5587 fc62d93f ff24a484
  layer_norm/two-features:
    y: b694c52c c224f450
  layer_norm/wrong-gamma:
    call: e1aaedae
  local_response_norm/edge:
    y: |
      0a8113ed 2fc6af07 495b7686 4d6d45e6 5638b7a8
      8d991171 9537142a a1e5d0f8
      bd8a001d c3ccef30
      c8f7f483 de2f94c5
  local_response_norm/settings:
    y: 37106b37 6c6ccebb 89d3ffac 8e6163ed d8d48d8a
  local_response_norm/types:
    y: fc6833ff
  rms_norm/axes:
    y: 704179ac 88d48f75 92ed4e53
  rms_norm/compiled:
    y: a4ef95ce
  rms_norm/default-eps:
    y: 317f2782 7bc86fc1 967c72bf
  rms_norm/edge:
    call: b9c8e565 dcedf209
    y: |
      033c8344 04f9196a 05b04847 065a63b4 0980a8c1 0ce3bcf1 0ced26fa 1307c3e6 16032b9b 173ac82b 18d5c1a2 1f4c4f6d 2259b6f1 2405117f 26a4b069 28c6db6c 3003e3bb 34516061 3a0bf9c9 4126fb44 4798a889 483378f0
      4a969f3b 4cfcd541 507dd818
      5457f0aa 558eb234 568f3ba9 586f3c46 5bfb1218
      64b650f0
      6c65491d 71e42ef7 732279ff 74b49e3d 74f2258f 7908fee0
      7c42de23 82f0aa7a 86d5ee76 8c8d2ff2 92c9c385 94c07b71 97c95bbf 9ae8ed55 9d9fa617 a08e19dd a25e9e17 a62bd33a a790c09c a9f9feac ad0a70b7 af1c07dc b2fb5271 b39f01c9 b3a687aa b653993c b77d5c3b b9c59654 ba2e8c75 bbfbeacf bc825f10
      bf0a0a0f bf5b3317 bfb09da9 c057527a c397ff78
      c60f3bad cbae4df1 cbdc2687 d3cd5441 d5bfa88e d7355c93 dcc1d49a dcfc9a5a de051e6a de0a075c dee1f990
      dfbf36b5 e011ba9c e14d7a91 e2accd71 e7ef02b6 e866f82c e9c0c307 efb29b7e f070c52a f2a3c764 f47f420f f6dee064 f93e7432 fb610cec fd0e9479
  rms_norm/wrong-gamma:
    call: e1aaedae
  rms_norm/zero-vector:
    y: 8ac93e06 9ff3cd84 ba6dca76
