# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: betainc-and-its-gradient-take-the
  reason: betainc and its gradient take the exponential of a sum of logarithms that cancel, so they lose digits as a and b grow.
  version: 2.22.1
  cases:
    betainc/edge @43d333d0: grad:x imprecise 8.38e-06 1.03x (off=1 sum=0/0/2.02)
    betainc/edge[derivatives:second] @5afb8c9c: grad:x imprecise 8.38e-06 1.03x (off=1 sum=0/0/2.02)
    betainc/edge[special:x=some-nan] @ca1eb350: grad:x imprecise 8.38e-06 1.03x (off=1 sum=0/0/1.02)
    betainc/regions[float32,large-shapes] @e6418d39: y wrong 0.0515 292x (off=2 sum=7.33/-4.18/0.62), grad:x wrong 125 641x (off=2 sum=9.38/3.01/0.27)
    betainc/regions[float64,large-shapes] @ed497f28: y imprecise 1.15e-11 28.1x (off=2 sum=4.45/1.25/0.55), grad:x imprecise 5.34e-08 147x (off=2 sum=6.26/3.55/0.71)
- id: betainc-is-0-at-x-0
  reason: betainc is 0 at x = 0 even where a is NaN.
  version: 2.22.1
  cases:
    betainc/bad-shapes @269b1c33: y wrong inf 0.5x 1 misplaced (odd=1 at=ee42)
- id: for-a-negative-argument-the-float32
  reason: For a negative argument the float32 sum of zeta's terms, which polygamma and the slope of digamma use too, stops before it reaches the large ones.
  version: 2.22.1
  cases:
    digamma/edge[magnitudes:x=-exp-limit] @9fcaa2e1: grad:x wrong 35.6 1.39e+03x (off=33 sum=217.31/-5.97/0.07)
    polygamma/orders[float32,n=1,negative] @1f4344f3: y wrong 28.6 7.28e+04x (off=2 sum=14.39/-16.2/0.02), grad:x wrong 434 1.06e+05x (off=2 sum=14.42/-8.86/0.02)
    polygamma/orders[float32,n=4,negative] @e0a270e6: y wrong 1.11e+05 3.43e+05x (off=2 sum=15.27/10.5/0.02), grad:x wrong 3.18e+06 5.29e+05x (off=2 sum=15.59/17.78/0.02)
    zeta/regions[float32,negative-q] @67839c83: y wrong 47.3 3.44e+03x (off=1 sum=10.09/-5.53/0.02), grad:q wrong 216 1.58e+03x (off=1 sum=9.03/4.95/0.02)
- id: for-a-small-a-gammaincc-is
  reason: For a small a, gammaincc is computed with cancellation against 1, and loses digits.
  version: 2.22.1
  cases:
    gammaincc/regions[float32,small-shape] @e79cbd27: y imprecise 9.78e-08 4.7e+03x (off=2)
    gammaincc/regions[float64,small-shape] @6cc4ff94: y imprecise 8.22e-16 2.52e+04x (off=2)
- id: for-x-near-a-large-a
  reason: For x near a large a, the incomplete gamma functions lose digits.
  version: 2.22.1
  cases:
    gammainc/regions[float32,large-shape] @243964b5: y wrong 0.104 229x (off=3 sum=9.72/-3.68/0.16)
    gammainc/regions[float64,large-shape] @a7e96f4b: y wrong 0.00135 1.6e+09x (off=4 sum=16.91/-13.2/1.27)
    gammaincc/regions[float32,large-shape] @243964b5: y wrong 0.104 229x (off=3 sum=9.74/3.69/0.16)
    gammaincc/regions[float64,large-shape] @a7e96f4b: y wrong 0.00135 1.59e+09x (off=4 sum=16.94/13.18/1.27)
- id: i0-and-i1-multiply-by-exp
  reason: i0 and i1 multiply by exp(abs(x)), which overflows before they do; so do their gradients.
  version: 2.22.1
  cases:
    i0/edge[magnitudes:x=-exp-limit] @9fcaa2e1: y wrong inf 0.5x 16 misplaced (inf=16 at=69ea), grad:x wrong inf 0.5x 16 misplaced (inf=16 at=4b40)
    i0/edge[magnitudes:x=exp-limit] @f808d51e: y wrong inf 0.5x 16 misplaced (inf=16 at=69ea), grad:x wrong inf 0.5x 16 misplaced (inf=16 at=1f61)
    i1/edge[magnitudes:x=-exp-limit] @9fcaa2e1: y wrong inf 0.5x 16 misplaced (inf=16 at=3dcb), grad:x wrong inf 0.5x 16 misplaced (nan=16 at=93c8)
    i1/edge[magnitudes:x=exp-limit] @f808d51e: y wrong inf 0.5x 16 misplaced (inf=16 at=69ea), grad:x wrong inf 0.5x 16 misplaced (nan=16 at=93c8)
- id: i0-and-i1-of-an-infinity
  reason: i0 and i1 of an infinity are NaN, where the limit is infinite.
  version: 2.22.1
  cases:
    i0/edge[special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    i0/edge[special:x=inf] @99fe0c0c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    i1/edge[special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    i1/edge[special:x=inf] @99fe0c0c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: in-float32-the-factorial-of-a
  reason: In float32 the factorial of a high order overflows, and times a power that underflows gives NaN.
  version: 2.22.1
  cases:
    polygamma/edge[attributes:n=100] @034549c9: y wrong inf 0.5x 24 misplaced (nan=24 at=fcba), grad:x wrong inf 0.5x 24 misplaced (nan=24 at=fcba)
- id: the-float32-slope-of-digamma-is
  reason: The float32 slope of digamma is 0 for a huge x, as its first term, 1 / x^2, underflows.
  version: 2.22.1
  cases:
    digamma/edge[magnitudes:x=huge] @d761453c: grad:x imprecise 9.92e-26 5.35e+05x (off=22)
- id: the-gradient-is-the-exponential-of
  reason: The gradient is the exponential of a sum of large terms that cancel, so for a large a it loses digits, in float32 all of them.
  version: 2.22.1
  cases:
    gammainc/regions[float32,large-shape] @243964b5: grad:x wrong 0.000763 1.48e+03x (off=4 sum=7.05/6.31/1.62)
    gammainc/regions[float64,large-shape] @a7e96f4b: grad:x imprecise 2.07e-13 215x (off=4 sum=4.07/-0.55/1.17)
    gammaincc/regions[float32,large-shape] @243964b5: grad:x wrong 0.000496 1.48e+03x (off=4 sum=7.82/6.52/1.45)
    gammaincc/regions[float64,large-shape] @a7e96f4b: grad:x imprecise 1.34e-13 215x (off=4 sum=4.4/-1.49/1.14)
- id: the-incomplete-gamma-functions-test-for
  reason: The incomplete gamma functions test for 0 and infinity first, so they give a number where the other argument is NaN or outside the domain.
  version: 2.22.1
  cases:
    gammainc/edge[special:inf&0] @0728e4bb: y wrong inf 0.5x 16 misplaced (odd=16 at=fa44)
    gammainc/edge[special:nan&0] @8b64a202: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    gammainc/torch-132614 @eac16550: y wrong inf 0.5x 1 misplaced (odd=1 at=df69)
- id: the-second-derivative-of-i1-comes
  reason: The second derivative of i1 comes from i0 - i1 / x, and cancels near 0.
  version: 2.22.1
  cases:
    i1/tails[tails:grid-1..1] @87a7cc9a: grad2:x imprecise 2.4e-13 1.87e+05x (off=79 sum=11.23/7.44/46.07)
    i1/tails[tails:x~0.0001] @1d545b7e: grad2:x imprecise 5.46e-12 1.75e+07x (off=33 sum=181.03/12.83/0.23)
    i1/tails[tails:x~1e-20] @4d6a14a9: grad2:x wrong 1.64e+04 4.55e+38x (off=33 sum=240.91/12.32/0.02)
- id: zeta-gives-its-exponent-no-gradient
  reason: zeta gives its exponent no gradient, and does not say so.
  version: 2.22.1
  cases:
    zeta/by-exponent[float32] @d00f827d: grad:x wrong 2.97 2.48e+05x (off=33 sum=230.37/-44.8/1.93)
    zeta/by-exponent[float64] @93f10f61: grad:x wrong 2.97 1.14e+14x (off=33 sum=896.27/-251.29/0.02)
marginal:
  betainc/edge @43d333d0: y pass 1.07e-06 0.523x
  betainc/edge[derivatives:second] @5afb8c9c: y pass 1.07e-06 0.523x
  betainc/edge[special:x=some-nan] @ca1eb350: y pass 1.07e-06 0.523x
  betainc/ordinary[float64] @88a9ab6f: grad:x pass 1.24e-14 0.594x
  gammainc/by-shape[float64] @6898cf9c: grad:a pass 9.44e-16 0.616x
  gammainc/regions[float64,small-shape] @6cc4ff94: grad:x pass 3.03e-09 0.511x
capabilities:
  betainc:
    grad output: by=x float32 float64 rank=1
    grad2: by=x float32 rank=1
    lacks: 1d8fa4 37cf79
  digamma:
    grad: by=x float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
    lacks: 37cf79 be0401
    output: by=x float16 float32 float64 forward_mode=true rank=1
  gammainc:
    grad output: by=a by=x float32 float64 rank=1
    grad2: by=x float32 rank=1
    lacks: 283cda 9cd037
  gammaincc:
    grad output: by=a by=x float32 float64 rank=1
    grad2: by=x float32 rank=1
    lacks: c9de29 cc3c7a
  i0:
    grad output: by=x float16 float32 float64 forward_mode=true rank=0 rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
    lacks: '829092'
  i1:
    grad output: by=x float16 float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
    lacks: 5c2e5d
  polygamma:
    grad output: by=x float32 float64 n rank=1
    grad2: by=x float32 n rank=1
    lacks: 1d8fa4 37cf79
  zeta:
    grad output: by=q by=x float32 float64 rank=1
    lacks: 1d8fa4 37cf79
passed:
  betainc/at-the-ends:
    grad:x y: ee6b4fd0
  betainc/edge:
    grad2:x grad:x y: 4309e6a4 7b112b9f ca116220 cda77ded cf2d8608 de4b33eb ee1873de
    grad2:x y: 5afb8c9c
    grad:x y: 08231e01 a71e13a9 ea946250
    y: 43d333d0 ca1eb350
  betainc/ordinary:
    grad:x y: 43d333d0 88a9ab6f
  betainc/regions:
    grad:x y: 45e1cd9c 4dc13bba 8ad6633b d4a6714a
  digamma/edge:
    grad2:x grad:x y: 032d1735 0501bf34 1e637eb9 5e2560cf d48855c3 d8835198 de3dbf81
    grad:x y: |
      7d968e96 885ce366 893e52d8
      99fe0c0c a1f8a17a a47098d6 b0411059 b18faaf3 d18417ba f808d51e
    y: 9fcaa2e1 d761453c
  digamma/jvp:
    grad:x jvp y: a7ec2ca2
  digamma/ordinary:
    grad:x y: 893e52d8 a4f4c433
    y: 741fcce4
  digamma/tails:
    grad2:x grad:x y: |
      1aadf309 1ad661a5 1caf7662 1d545b7e 4d6a14a9 8453a922 875fcceb 87a7cc9a 92769839 a45947a6 a9160673 af7846dc b052859d b85fbfc0
      e4172b8d feed4dc1
    grad:x y: a4f4c433
  gammainc/at-zero:
    grad:x y: 5b7ebe7c
  gammainc/by-shape:
    grad:a grad:x y: 6898cf9c 9598ae0f
  gammainc/edge:
    y: |
      0ed56d29 25f0e4e2 3654291e 43465dfe 478d5f14 7f75bf5c 8d5f866e a29a17e4 a32b6fcc a5c1dc98
      b28232a3 c21f14e4 d5e2cedd d62146f8
      e7f0c972 f2263588
      f61cc4ae f87e21c6 fe5a3f23
  gammainc/negative:
    y: ba4ff415
  gammainc/ordinary:
    grad:x y: bf78a5e8 c0d5ea18
  gammainc/regions:
    grad:x y: 59c5b3a9 6cc4ff94 82a404af e79cbd27
  gammainc/second:
    grad2:x grad:x y: 3db868a7
  gammaincc/at-zero:
    grad:x y: 5b7ebe7c
  gammaincc/by-shape:
    grad:a grad:x y: 6898cf9c 9598ae0f
  gammaincc/edge:
    y: |
      0728e4bb 0ed56d29 25f0e4e2 3654291e 43465dfe 478d5f14 7f75bf5c 8b64a202 8d5f866e a29a17e4 a32b6fcc a5c1dc98
      b28232a3 c21f14e4 d5e2cedd d62146f8
      e7f0c972 f2263588
      f61cc4ae f87e21c6 fe5a3f23
  gammaincc/negative:
    y: ba4ff415
  gammaincc/ordinary:
    grad:x y: bf78a5e8 c0d5ea18
  gammaincc/regions:
    grad:x: 6cc4ff94 e79cbd27
    grad:x y: 59c5b3a9 82a404af
  gammaincc/second:
    grad2:x grad:x y: 3db868a7
  i0/edge:
    grad2:x grad:x y: 032d1735 5e2560cf
    grad:x: 7d968e96 99fe0c0c
    grad:x y: 43906630 4d986261 885ce366 a1f8a17a a47098d6 b0411059 d18417ba d761453c
  i0/jax-39797:
    grad:x y: f8bdc3a1
  i0/jvp:
    grad:x jvp y: a7ec2ca2
  i0/ordinary:
    grad:x y: 3201fb00 4d986261 775fa8a0
  i0/tails:
    grad2:x grad:x y: |
      1aadf309 1ad661a5 1caf7662 1d545b7e 4d6a14a9 8453a922 875fcceb 87a7cc9a 92769839 a45947a6 a9160673 af7846dc b052859d b85fbfc0
      e4172b8d feed4dc1
    grad:x y: 3201fb00
  i0/wide:
    grad2:x grad:x y: 5f5f1f4a
  i1/edge:
    grad2:x grad:x y: 032d1735 5e2560cf
    grad:x: 7d968e96 99fe0c0c
    grad:x y: 43906630 4d986261 885ce366 a1f8a17a a47098d6 b0411059 d18417ba d761453c
  i1/jvp:
    grad:x jvp y: a7ec2ca2
  i1/ordinary:
    grad:x y: 3201fb00 4d986261 775fa8a0
  i1/tails:
    grad2:x grad:x y: |
      1aadf309 1ad661a5 1caf7662 8453a922 875fcceb 92769839 a45947a6 a9160673 af7846dc b052859d b85fbfc0
      e4172b8d feed4dc1
    grad:x y: 1d545b7e 3201fb00 4d6a14a9 87a7cc9a
  i1/wide:
    grad:x y: 5f5f1f4a
  polygamma/edge:
    grad2:x grad:x y: 0e977629 15f24b17 3b90d4ec 670190a9 7844fb95 8ab6dabc fe804776
    grad:x y: 02235083 1e3e422f 59e850c1 9d327cbd c86abf09 cf788ce9
  polygamma/orders:
    grad:x y: |
      04ea9d4b 32848241 4702c3c7 5229ed92 64225d5d 6d4e7fbe ae553f0f c5a03e09 d2a5ef8e e019f502
  polygamma/ordinary:
    grad:x y: 2bdffbd8 2c4d1981 32a5603a cf788ce9
  zeta/by-exponent:
    grad:q y: 93f10f61 d00f827d
  zeta/edge:
    y: |
      105cf578
      1755cfdd 1b967aaf 5d52bcd0
      642a8066 68260fa7 6e3c1e75 7270eea6 7a1d1b8c 801f5123 853f6508
      8cf0b8b4 911b880f 91e34fff b7267024 b9b28299 c6f7d5f8
      d4a44f6a e1a5651e e1ce5249 f3c95e55
  zeta/ordinary:
    grad:q y: 8b301552 a8f9d917
  zeta/outside:
    y: 02668440
  zeta/regions:
    grad:q y: 06d41c7b a56b320e b10b620a b9f74f4a ef146dc8
