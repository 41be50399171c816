# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-nan-does-not-reach-the
  reason: A NaN does not reach the other classes of its row, which get the probability 0; the float64 kernel gives NaN throughout.
  version: 2.22.1
  depends_on: cpu
  cases:
    softmax/edge[bfloat16,special:x=nan] @c32eb571: y wrong inf 0.5x 6 misplaced (odd=6 at=bde3)
    softmax/edge[float32,special:x=nan-first] @4e21f820: y wrong inf 0.5x 6 misplaced (odd=6 at=88de)
    softmax/edge[float32,special:x=nan-last] @ae52983a: y wrong inf 0.5x 6 misplaced (odd=6 at=c667)
    softmax/edge[float32,special:x=nan] @14436230: y wrong inf 0.5x 6 misplaced (odd=6 at=bde3)
    softmax/inner-axis[float32,special:x=nan-first] @2fd3c960: y wrong inf 0.5x 6 misplaced (odd=6 at=eb89)
    softmax/inner-axis[float32,special:x=nan-last] @20cf59bc: y wrong inf 0.5x 6 misplaced (odd=6 at=57d0)
    softmax/inner-axis[float32,special:x=nan] @0221ce25: y wrong inf 0.5x 6 misplaced (odd=6 at=5f8e)
- id: the-sum-of-the-exponentials-is
  reason: The sum of the exponentials is rounded to bfloat16 before its logarithm, so the log-probability of a dominant class is 0.
  version: 2.22.1
  cases:
    log_softmax/edge[bfloat16,tails:x~10] @e8d7a9ad: y negligible 0.0679 1.38x (off=1 sum=0/0/1.02)
- id: the-sum-of-the-upstream-gradient
  reason: The sum of the upstream gradient is held in float16. Over 70,000 terms of one sign it overflows, and the whole gradient is -inf.
  version: 2.22.1
  cases:
    log_softmax/edge[float16,long:70000-positive-upstream] @ede353fc: grad:x wrong inf 0.5x 70000 misplaced (inf=70000 at=f9ef)
- id: the-sum-of-the-upstream-gradient-2
  reason: The sum of the upstream gradient is rounded to bfloat16 before it is shared out. With terms of one sign the rest cancels, and that rounding shifts the whole gradient.
  version: 2.22.1
  cases:
    log_softmax/edge[bfloat16,long:600-positive-upstream] @d8a1478a: grad:x imprecise 0.0323 1.04x (cause=bias offset=+)
marginal:
  cumprod/edge[bfloat16,long:600-positive-upstream] @a737deb0: grad:x pass 0.0211 0.566x
  cumsum/tensorflow-115731 @e95997b7: grad:x pass 0.254 0.556x
  norm/order[ord=3,structure:large-constant] @7d73a177: grad:x pass 7.78e-07 0.724x
capabilities:
  log_softmax:
    grad: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=2 rank=3 rank=5
    grad2: axis by=x float32 float64 forward_mode=true rank=2 rank=3
    jvp jvp2: by=x float32 forward_mode=true rank=2
    output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=2 rank=3 rank=5
  softmax:
    grad: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true rank=2 rank=3 rank=5
    grad2: axis by=x float32 float64 forward_mode=true rank=2 rank=3
    jvp jvp2: by=x float32 forward_mode=true rank=2
    output: axis bfloat16 by=x empty float16 float32 float64 forward_mode=true layout=expanded layout=strided rank=2 rank=3 rank=5
passed:
  log_softmax/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x jvp jvp2 y: 65beceb6
    grad2:x grad:x y: 6f4186ec 84ce932e 9c6c4560 a2ce9540 a5db6d66 f247dbe3
    grad:x: e8d7a9ad
    grad:x y: |
      110d15d4 12595d73 14436230
      15a83d80
      19e616a5 21cf1e32 26ef368b 29504499 2bd182f1 2c5a1b88
      2d5aaf49 2d7c8c30
      31d7aac9 3248640c 39615f74 436e67aa 4373b3df 460a2cec 483dd133 49864773 49b5c135 4a09875a 4a289025 4c91404b 4e21f820
      53c9c38e 54f13b50
      5a288c21 5d2d871c 607a3f80
      6437f44c 6473e17a 66c54666 6d50f180
      720450a0
      76f30d29 777ec543 78a80033 7adf2266 7b2d9793 7c0fe688
      83a1e883 841edf63 8a55f841 8b124b80
      8b15028c 8d0af452 8e7db916 9a8e179b 9d91d790
      a016341e a23eb9fa a33945c4 a356e2bf a4654947 a97c7208
      abab3da3 ae52983a afa0334d b53d1aad ba8ba951 bcae1ef7 c1fa0b57 c32eb571 c3c78ad2 c60be837 c9c6b9b9 cbf9023e cc27c421 cd0ab9ba cda2e1c3 cf8fd12f d042295e d5bdac1d d953e814 df77e843 e12bd110
      e23c9ea8
      e3e57d9a e4b0e51a e6fc8d0b ea3b1cb1 ee161fc7 eef0fbe1 f19552a8
      f22bd249 f306ac62 f783e8c3 f8bb0565 f97793d6 fc385a51 fe4bb001
    y: 14acd3b2 904ed9be d8a1478a ede353fc
  log_softmax/far-from-zero:
    grad:x y: 103fae00 40cc575e 7accfae1 83d16db4 ab8b3759 e4ef6990 f8833882 f9980350
  log_softmax/inner-axis:
    grad2:x grad:x y: 190bb349 ea4b4d7a
    grad:x y: |
      0124fe8c 0221ce25 0b1575e5 10fc0574 1a8033f2 20cf59bc 2fd3c960
      314164c3 392955ba 39679295 4e071713 5d9dac54 7defaf8d 81895628
      885fc68f 89c8c4d3 89deb7ea 8acd7002 8ea28bfc 934224df 9ffc3313 b05ba61e b22033c8
      bd148287 c2b11e97 cb3adb8c d51f9bb5 e05a14e4 f15cca34 fa4ad080
    y: 64dbe552 ffac5b64
  log_softmax/ordinary:
    grad:x y: cda2e1c3
  log_softmax/paddle-69859:
    grad:x y: 3f0d2395
  softmax/edge:
    call: 700781cf f0b1137b
    grad2:x grad:x jvp jvp2 y: 65beceb6
    grad2:x grad:x y: 6f4186ec 84ce932e 9c6c4560 a2ce9540 a5db6d66 f247dbe3
    grad:x: 14436230 4e21f820 ae52983a c32eb571
    grad:x y: |
      110d15d4 12595d73 15a83d80
      19e616a5 21cf1e32 26ef368b 29504499 2bd182f1 2c5a1b88
      2d5aaf49 2d7c8c30
      31d7aac9 3248640c 39615f74 436e67aa 4373b3df 460a2cec 483dd133 49864773 49b5c135 4a09875a 4a289025 4c91404b 53c9c38e 54f13b50
      5a288c21 5d2d871c 607a3f80
      6437f44c 6473e17a 66c54666 6d50f180
      720450a0
      76f30d29 777ec543 78a80033 7adf2266 7b2d9793 7c0fe688
      83a1e883 841edf63 8a55f841 8b124b80
      8b15028c 8d0af452 8e7db916 9a8e179b 9d91d790
      a016341e a23eb9fa a33945c4 a356e2bf a4654947 a97c7208
      abab3da3 afa0334d b53d1aad ba8ba951 bcae1ef7 c1fa0b57 c3c78ad2 c60be837 c9c6b9b9 cbf9023e cc27c421 cd0ab9ba cda2e1c3 cf8fd12f d042295e d5bdac1d d8a1478a d953e814 df77e843 e12bd110
      e23c9ea8
      e3e57d9a e4b0e51a e6fc8d0b e8d7a9ad ea3b1cb1 ede353fc ee161fc7 eef0fbe1 f19552a8
      f22bd249 f306ac62 f783e8c3 f8bb0565 f97793d6 fc385a51 fe4bb001
    y: 14acd3b2 904ed9be
  softmax/far-from-zero:
    grad:x y: 103fae00 40cc575e 7accfae1 83d16db4 ab8b3759 e4ef6990 f8833882 f9980350
  softmax/inner-axis:
    grad2:x grad:x y: 190bb349 ea4b4d7a
    grad:x: 0221ce25 20cf59bc 2fd3c960
    grad:x y: |
      0124fe8c 0b1575e5 10fc0574 1a8033f2 314164c3 392955ba 39679295 4e071713 5d9dac54 7defaf8d 81895628
      885fc68f 89c8c4d3 89deb7ea 8acd7002 8ea28bfc 934224df 9ffc3313 b05ba61e b22033c8
      bd148287 c2b11e97 cb3adb8c d51f9bb5 e05a14e4 f15cca34 fa4ad080
    y: 64dbe552 ffac5b64
  softmax/ordinary:
    grad:x y: cda2e1c3
