# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: a-nan-is-refused-as-if
  reason: A NaN is refused as if it were negative.
  version: 3.3.1
  cases:
    gammainc/edge[special:0&nan] @0ed56d29: call raised (error=da0fbf)
    gammainc/edge[special:a=nan] @478d5f14: call raised (error=585e89)
    gammainc/edge[special:a=some-nan] @f87e21c6: call raised (error=585e89)
    gammainc/edge[special:nan&0] @8b64a202: call raised (error=585e89)
    gammainc/edge[special:nan&nan] @a32b6fcc: call raised (error=585e89)
    gammainc/edge[special:x=nan] @fe5a3f23: call raised (error=da0fbf)
    gammainc/torch-132614 @eac16550: call raised (error=585e89)
    gammaincc/edge[special:0&nan] @0ed56d29: call raised (error=da0fbf)
    gammaincc/edge[special:a=nan] @478d5f14: call raised (error=585e89)
    gammaincc/edge[special:a=some-nan] @f87e21c6: call raised (error=585e89)
    gammaincc/edge[special:nan&0] @8b64a202: call raised (error=585e89)
    gammaincc/edge[special:nan&nan] @a32b6fcc: call raised (error=585e89)
    gammaincc/edge[special:x=nan] @fe5a3f23: call raised (error=da0fbf)
- id: for-a-0-the-result-is
  reason: For a = 0 the result is that for x = 0, the opposite of the limit.
  version: 3.3.1
  cases:
    gammainc/edge[special:a=-0] @3654291e: y wrong 1 1.05e+06x (off=33 sum=414.44/-410.15/0.02)
    gammainc/edge[special:a=0] @e7f0c972: y wrong 1 1.05e+06x (off=33 sum=414.44/-410.15/0.02)
    gammaincc/edge[special:a=-0] @3654291e: y wrong 1 5.32e+36x (off=33 sum=414.44/410.15/0.02)
    gammaincc/edge[special:a=0] @e7f0c972: y wrong 1 5.32e+36x (off=33 sum=414.44/410.15/0.02)
- id: for-a-negative-argument-the-float32
  reason: For a negative argument the float32 sum of zeta's terms, which polygamma and the slope of digamma use too, stops before it reaches the large ones.
  version: 3.3.1
  cases:
    digamma/edge[magnitudes:x=-exp-limit] @9fcaa2e1: grad:x wrong 35.6 1.39e+03x (off=33 sum=217.31/-5.97/0.07)
- id: for-a-small-a-gammaincc-is
  reason: For a small a, gammaincc is computed with cancellation against 1, and loses digits.
  version: 3.3.1
  cases:
    gammaincc/regions[float32,small-shape] @e79cbd27: y imprecise 9.78e-08 4.7e+03x (off=2)
    gammaincc/regions[float64,small-shape] @6cc4ff94: y imprecise 9.33e-16 2.85e+04x (off=2)
- id: for-an-infinite-x-the-result
  reason: For an infinite x the result is NaN, where it has a limit.
  version: 3.3.1
  cases:
    gammainc/edge[special:x=inf] @43465dfe: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    gammaincc/edge[special:x=inf] @43465dfe: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: for-x-near-a-large-a
  reason: For x near a large a, the incomplete gamma functions lose digits.
  version: 3.3.1
  cases:
    gammainc/regions[float32,large-shape] @243964b5: y wrong 0.122 269x (off=4 sum=8.93/-3.07/1.27)
    gammainc/regions[float64,large-shape] @a7e96f4b: y imprecise 2.11e-11 25x (off=4 sum=6.31/-2.93/1.35)
    gammaincc/regions[float32,large-shape] @243964b5: y wrong 0.122 268x (off=4 sum=8.94/3.08/1.26)
    gammaincc/regions[float64,large-shape] @a7e96f4b: y imprecise 2.11e-11 24.9x (off=4 sum=6.33/2.92/1.35)
- id: gammainc-is-computed-as-1-gammaincc
  reason: gammainc is computed as 1 - gammaincc, which cancels in the left tail.
  version: 3.3.1
  cases:
    gammainc/regions[float32,tails] @59c5b3a9: y wrong 5.86e-25 7.68e+03x (off=2)
    gammainc/regions[float64,tails] @82a404af: y wrong 5.86e-25 3.35e+12x (off=2)
- id: i0-and-i1-multiply-by-exp
  reason: i0 and i1 multiply by exp(abs(x)), which overflows before they do; so do their gradients.
  version: 3.3.1
  cases:
    i0/edge[magnitudes:x=-exp-limit] @9fcaa2e1: y wrong inf 0.5x 16 misplaced (inf=16 at=69ea), grad:x wrong inf 0.5x 16 misplaced (inf=16 at=4b40)
    i0/edge[magnitudes:x=exp-limit] @f808d51e: y wrong inf 0.5x 16 misplaced (inf=16 at=69ea), grad:x wrong inf 0.5x 16 misplaced (inf=16 at=1f61)
    i1/edge[magnitudes:x=-exp-limit] @9fcaa2e1: y wrong inf 0.5x 16 misplaced (inf=16 at=3dcb), grad:x wrong inf 0.5x 16 misplaced (nan=16 at=93c8)
    i1/edge[magnitudes:x=exp-limit] @f808d51e: y wrong inf 0.5x 16 misplaced (inf=16 at=69ea), grad:x wrong inf 0.5x 16 misplaced (nan=16 at=93c8)
- id: i0-and-i1-of-an-infinity
  reason: i0 and i1 of an infinity are NaN, where the limit is infinite.
  version: 3.3.1
  cases:
    i0/edge[special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    i0/edge[special:x=inf] @99fe0c0c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    i1/edge[special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    i1/edge[special:x=inf] @99fe0c0c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: in-float32-the-factorial-of-a
  reason: In float32 the factorial of a high order overflows, and times a power that underflows gives NaN.
  version: 3.3.1
  cases:
    polygamma/edge[attributes:n=100] @034549c9: y wrong inf 0.5x 23 misplaced (nan=23 at=47f7), grad:x wrong inf 0.5x 23 misplaced (nan=23 at=47f7)
- id: polygamma-of-infinity-is-nan-where
  reason: polygamma of infinity is NaN, where the limit is 0.
  version: 3.3.1
  cases:
    polygamma/edge[special:x=inf] @59e850c1: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: the-float32-slope-of-digamma-is
  reason: The float32 slope of digamma is 0 for a huge x, as its first term, 1 / x^2, underflows.
  version: 3.3.1
  cases:
    digamma/edge[magnitudes:x=huge] @d761453c: grad:x imprecise 9.92e-26 5.35e+05x (off=22)
- id: the-gradient-s-power-of-x
  reason: The gradient's power of x overflows for a large a, and gives NaN.
  version: 3.3.1
  cases:
    gammainc/regions[float32,large-shape] @243964b5: grad:x wrong inf 0.5x 4 misplaced (nan=4 at=6058)
    gammainc/regions[float64,large-shape] @a7e96f4b: grad:x wrong inf 0.5x 4 misplaced (nan=4 at=6058)
    gammaincc/regions[float32,large-shape] @243964b5: grad:x wrong inf 0.5x 4 misplaced (nan=4 at=6058)
    gammaincc/regions[float64,large-shape] @a7e96f4b: grad:x wrong inf 0.5x 4 misplaced (nan=4 at=6058)
- id: the-incomplete-gamma-functions-give-a
  reason: The incomplete gamma functions give a no gradient, and do not say so.
  version: 3.3.1
  cases:
    gammainc/by-shape[float32] @9598ae0f: grad:a wrong 0.305 3.14e+05x (off=33 sum=298.12/29.37/0.04)
    gammainc/by-shape[float64] @6898cf9c: grad:a wrong 0.305 1.68e+14x (off=33 sum=964.55/139.2/0.02)
    gammaincc/by-shape[float32] @9598ae0f: grad:a wrong 0.309 5.42e+05x (off=33 sum=308.82/-11.28/0.03)
    gammaincc/by-shape[float64] @6898cf9c: grad:a wrong 0.309 2.15e+14x (off=33 sum=976.53/-48.47/0.02)
marginal:
  gammainc/edge @7f75bf5c: y pass 1.82e-07 0.76x
  gammainc/ordinary[float32] @c0d5ea18: y pass 1.15e-07 0.607x
  gammainc/ordinary[float64] @bf78a5e8: y pass 5e-16 0.562x
capabilities:
  digamma:
    grad output: by=x float32 float64 forward_mode=true rank=1
    lacks: 62b849 6fb7e2 c5c3cd
  gammainc:
    grad output: by=a by=x float32 float64 rank=1
    lacks: 9060bf 9f489b a70ac7
  gammaincc:
    grad output: by=a by=x float32 float64 rank=1
    lacks: 9060bf 9f489b a70ac7
  i0:
    grad output: by=x float32 float64 forward_mode=true rank=0 rank=1
    lacks: 8b544a 8feaf0 aeb8d1
  i1:
    grad output: by=x float32 float64 forward_mode=true rank=1
    lacks: 88da66 a98847 b5a7d9
  polygamma:
    grad output: by=x float32 float64 n rank=1
    lacks: 8353c0 bb119c f9fcf4
passed:
  digamma/edge:
    grad:x y: |
      032d1735 0501bf34 1e637eb9 5e2560cf 7d968e96 885ce366 893e52d8
      99fe0c0c a1f8a17a a47098d6 b0411059 b18faaf3 d18417ba d48855c3 d8835198
      de3dbf81 f808d51e
    y: 9fcaa2e1 d761453c
  digamma/jvp:
    grad:x y: a7ec2ca2
  digamma/ordinary:
    grad:x y: 893e52d8 a4f4c433
  digamma/tails:
    grad:x y: |
      1aadf309 1ad661a5 1caf7662 1d545b7e 4d6a14a9 8453a922 875fcceb 87a7cc9a 92769839 a45947a6 a4f4c433 a9160673 af7846dc b052859d b85fbfc0
      e4172b8d feed4dc1
  gammainc/at-zero:
    grad:x y: 5b7ebe7c
  gammainc/by-shape:
    grad:x: 6898cf9c 9598ae0f
  gammainc/edge:
    y: 25f0e4e2 7f75bf5c 8d5f866e a29a17e4 f61cc4ae
  gammainc/ordinary:
    grad:x y: bf78a5e8 c0d5ea18
  gammainc/regions:
    grad:x: 59c5b3a9 82a404af
    grad:x y: 6cc4ff94 e79cbd27
  gammainc/second:
    grad:x: 3db868a7
  gammaincc/at-zero:
    grad:x y: 5b7ebe7c
  gammaincc/by-shape:
    grad:x y: 6898cf9c 9598ae0f
  gammaincc/edge:
    y: 25f0e4e2 7f75bf5c 8d5f866e a29a17e4 f61cc4ae
  gammaincc/ordinary:
    grad:x y: bf78a5e8 c0d5ea18
  gammaincc/regions:
    grad:x: 6cc4ff94 e79cbd27
    grad:x y: 59c5b3a9 82a404af
  gammaincc/second:
    grad:x y: 3db868a7
  i0/edge:
    grad:x: 7d968e96 99fe0c0c
    grad:x y: |
      032d1735 43906630
      4d986261 5e2560cf 885ce366 a1f8a17a a47098d6 b0411059 d18417ba d761453c
  i0/jax-39797:
    grad:x y: f8bdc3a1
  i0/jvp:
    grad:x y: a7ec2ca2
  i0/ordinary:
    grad:x y: 3201fb00 4d986261
  i0/tails:
    grad:x y: |
      1aadf309 1ad661a5 1caf7662 1d545b7e 3201fb00
      4d6a14a9 8453a922 875fcceb 87a7cc9a 92769839 a45947a6 a9160673 af7846dc b052859d b85fbfc0
      e4172b8d feed4dc1
  i0/wide:
    grad:x y: 5f5f1f4a
  i1/edge:
    grad:x: 7d968e96 99fe0c0c
    grad:x y: |
      032d1735 43906630
      4d986261 5e2560cf 885ce366 a1f8a17a a47098d6 b0411059 d18417ba d761453c
  i1/jvp:
    grad:x y: a7ec2ca2
  i1/ordinary:
    grad:x y: 3201fb00 4d986261
  i1/tails:
    grad:x y: |
      1aadf309 1ad661a5 1caf7662 1d545b7e 3201fb00
      4d6a14a9 8453a922 875fcceb 87a7cc9a 92769839 a45947a6 a9160673 af7846dc b052859d b85fbfc0
      e4172b8d feed4dc1
  i1/wide:
    grad:x y: 5f5f1f4a
  polygamma/edge:
    call: 4c0f946c
    grad:x: 59e850c1
    grad:x y: |
      02235083 0e977629 15f24b17 1e3e422f 3b90d4ec 670190a9 7844fb95 8ab6dabc 9d327cbd c86abf09 cf788ce9 fe804776
  polygamma/orders:
    grad:x y: |
      04ea9d4b 1f4344f3 32848241 4702c3c7 5229ed92 64225d5d 6d4e7fbe ae553f0f c5a03e09 d2a5ef8e e019f502 e0a270e6
  polygamma/ordinary:
    grad:x y: 2bdffbd8 2c4d1981 32a5603a cf788ce9
