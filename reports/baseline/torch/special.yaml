# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: at-its-poles-trigamma-is-large
  reason: At its poles trigamma is large but finite, since the sine of the rounded pi * x is not 0.
  version: 2.13.0+cpu
  cases:
    polygamma/edge[structure:minus-one] @3b90d4ec: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd sum=1570.21/1553.98/0.02)
    polygamma/edge[structure:minus-whole] @670190a9: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd sum=1548.5/1531.94/0.02)
- id: for-a-small-a-gammaincc-is
  reason: For a small a, gammaincc is computed with cancellation against 1, and loses digits.
  version: 2.13.0+cpu
  cases:
    gammaincc/regions[float32,small-shape] @e79cbd27: y imprecise 2.7e-08 1.72e+03x (off=2)
    gammaincc/regions[float64,small-shape] @6cc4ff94: y imprecise 1.11e-16 1.45e+03x (off=2)
- id: for-x-near-a-large-a
  reason: For x near a large a, the incomplete gamma functions lose digits.
  version: 2.13.0+cpu
  cases:
    gammainc/regions[float64,large-shape] @a7e96f4b: y imprecise 3.36e-10 4.19e+04x (off=5 sum=25.39/-25.21/1.21)
    gammaincc/regions[float64,large-shape] @a7e96f4b: y imprecise 3.36e-10 4.23e+04x (off=5 sum=25.36/25.12/1.21)
- id: i0-and-i1-multiply-by-exp
  reason: i0 and i1 multiply by exp(abs(x)), which overflows before they do; so do their gradients.
  version: 2.13.0+cpu
  cases:
    i0/edge[magnitudes:x=-exp-limit] @9fcaa2e1: y wrong inf 0.5x 16 misplaced (inf=16 at=69ea), grad:x wrong inf 0.5x 16 misplaced (inf=16 at=4b40)
    i0/edge[magnitudes:x=exp-limit] @f808d51e: y wrong inf 0.5x 16 misplaced (inf=16 at=69ea), grad:x wrong inf 0.5x 16 misplaced (inf=16 at=1f61)
    i1/edge[magnitudes:x=-exp-limit] @9fcaa2e1: y wrong inf 0.5x 16 misplaced (inf=16 at=3dcb), grad:x wrong inf 0.5x 16 misplaced (nan=16 at=93c8)
    i1/edge[magnitudes:x=exp-limit] @f808d51e: y wrong inf 0.5x 16 misplaced (inf=16 at=69ea), grad:x wrong inf 0.5x 16 misplaced (nan=16 at=93c8)
- id: i0-and-i1-of-an-infinity
  reason: i0 and i1 of an infinity are NaN, where the limit is infinite.
  version: 2.13.0+cpu
  cases:
    i0/edge[special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    i0/edge[special:x=inf] @99fe0c0c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    i1/edge[special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    i1/edge[special:x=inf] @99fe0c0c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: in-float32-the-factorial-of-a
  reason: In float32 the factorial of a high order overflows, and times a power that underflows gives NaN.
  version: 2.13.0+cpu
  cases:
    polygamma/edge[attributes:n=100] @034549c9: y wrong inf 0.5x 23 misplaced (nan=23 at=47f7), grad:x wrong inf 0.5x 23 misplaced (nan=23 at=47f7)
- id: in-float64-trigamma-the-slope-of
  reason: 'In float64 trigamma, the slope of digamma, has only about nine digits: its asymptotic series is cut short.'
  version: 2.13.0+cpu
  cases:
    digamma/ordinary[float64] @a4f4c433: grad:x imprecise 1.53e-09 8.23e+04x (off=33 sum=266.07/49.04/0.05)
    digamma/tails @a4f4c433: grad:x imprecise 8.59e-10 1e+05x (off=33 sum=254.86/-49.61/0.06)
    digamma/tails[tails:grid-1..1] @87a7cc9a: grad:x imprecise 2.16e-09 1.19e+05x (off=252 sum=1990.19/37.25/4.67)
    digamma/tails[tails:grid-9..-1] @e4172b8d: grad:x imprecise 5.74e-05 3.61e+03x (off=164 sum=419.59/-5.7/64.93)
    digamma/tails[tails:grid1..9] @1ad661a5: grad:x imprecise 9.97e-10 1.12e+05x (off=257 sum=1970.17/-28.05/0.46)
    digamma/tails[tails:grid9..1e4] @1aadf309: grad:x imprecise 9.75e-13 1.47e+03x (off=47 sum=72.49/-3.63/12.7)
    digamma/tails[tails:x=10] @feed4dc1: grad:x imprecise 7.2e-13 1.41e+03x (off=33 sum=137.38/-25.6/0.58)
    digamma/tails[tails:x=17] @b052859d: grad:x imprecise 2.76e-14 81x (off=33 sum=29.71/-5.14/14.22)
    polygamma/orders[float64,n=1,large] @5229ed92: y imprecise 1.84e-14 77.4x (off=1 sum=1.06/0.87/0.41)
    polygamma/orders[float64,n=1,negative] @64225d5d: y imprecise 5.43e-10 5.94e+03x (off=4 sum=17.34/-18.15/0.91)
    polygamma/ordinary[float64,n=1] @2c4d1981: y imprecise 1.23e-09 1.26e+05x (off=33 sum=270.92/265.47/0.05)
- id: the-gradient-at-a-1-and
  reason: The gradient at a = 1 and x = 0 is NaN, as 0 * log(0).
  version: 2.13.0+cpu
  cases:
    gammainc/at-zero @5b7ebe7c: grad:x wrong inf 0.5x 1 misplaced (nan=1 at=dff7)
    gammaincc/at-zero @5b7ebe7c: grad:x wrong inf 0.5x 1 misplaced (nan=1 at=dff7)
- id: the-gradient-is-the-exponential-of
  reason: The gradient is the exponential of a sum of large terms that cancel, so for a large a it loses digits, in float32 all of them.
  version: 2.13.0+cpu
  cases:
    gammainc/regions[float32,large-shape] @243964b5: grad:x wrong 0.000106 206x (off=4 sum=4.41/-0.5/1.8)
    gammainc/regions[float64,large-shape] @a7e96f4b: grad:x imprecise 2.07e-13 215x (off=4 sum=4.07/-0.55/1.17)
    gammaincc/regions[float32,large-shape] @243964b5: grad:x wrong 6.91e-05 206x (off=4 sum=5.18/-1.68/1.58)
    gammaincc/regions[float64,large-shape] @a7e96f4b: grad:x imprecise 1.34e-13 215x (off=4 sum=4.4/-1.49/1.14)
- id: the-incomplete-gamma-functions-test-for
  reason: The incomplete gamma functions test for 0 and infinity first, so they give a number where the other argument is NaN or outside the domain.
  link: https://github.com/pytorch/pytorch/issues/132614
  version: 2.13.0+cpu
  cases:
    gammainc/edge[special:inf&nan] @d62146f8: y wrong inf 0.5x 17 misplaced (odd=17 at=a6cc)
    gammainc/edge[special:nan&0] @8b64a202: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd)
    gammainc/edge[special:nan&inf] @c21f14e4: y wrong inf 0.5x 17 misplaced (odd=17 at=a6cc sum=213.5/202.22/0.02)
    gammainc/torch-132614 @eac16550: y wrong inf 0.5x 2 misplaced (odd=2 at=45af)
    gammaincc/edge[special:inf&nan] @d62146f8: y wrong inf 0.5x 17 misplaced (odd=17 at=a6cc sum=213.5/202.22/0.02)
    gammaincc/edge[special:nan&0] @8b64a202: y wrong inf 0.5x 33 misplaced (odd=33 at=cdfd sum=414.44/410.15/0.02)
    gammaincc/edge[special:nan&inf] @c21f14e4: y wrong inf 0.5x 17 misplaced (odd=17 at=a6cc)
- id: the-second-derivative-of-i1-comes
  reason: The second derivative of i1 comes from i0 - i1 / x, and cancels near 0.
  version: 2.13.0+cpu
  cases:
    i1/tails[tails:grid-1..1] @87a7cc9a: grad2:x imprecise 1.83e-13 1.43e+05x (off=67 sum=8.19/5.67/26.58)
    i1/tails[tails:x~0.0001] @1d545b7e: grad2:x imprecise 3.45e-12 5.93e+06x (off=33 sum=177.3/-4.04/0.21)
    i1/tails[tails:x~1e-20] @4d6a14a9: grad2:x imprecise 2.04e-20 1.95e+14x (off=33)
- id: zeta-of-an-infinite-argument-is
  reason: zeta of an infinite argument is NaN, where it has a limit.
  version: 2.13.0+cpu
  cases:
    zeta/edge[special:inf&inf] @e1a5651e: y wrong inf 0.5x 9 misplaced (nan=9 at=7c1f)
    zeta/edge[special:q=inf] @91e34fff: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    zeta/edge[special:x=inf] @105cf578: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: zeta-tests-q-for-a-pole
  reason: zeta tests q for a pole first, so it gives an infinity where x is NaN.
  version: 2.13.0+cpu
  cases:
    zeta/edge[special:nan&0] @68260fa7: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc)
    zeta/edge[special:nan&inf] @1b967aaf: y wrong inf 0.5x 16 misplaced (inf=16 at=69ea)
marginal:
  gammainc/ordinary[bfloat16] @b2f9a8f7: grad:x pass 0.0102 0.709x
  gammaincc/ordinary[bfloat16] @b2f9a8f7: grad:x pass 0.00586 0.507x
capabilities:
  digamma:
    grad output: bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
  gammainc:
    grad: bfloat16 by=x float16 float32 float64 rank=1
    grad2: by=x float32 rank=1
    lacks: '690548'
    output: bfloat16 by=a by=x float16 float32 float64 rank=1
  gammaincc:
    grad: bfloat16 by=x float16 float32 float64 rank=1
    grad2: by=x float32 rank=1
    lacks: 76ce00
    output: bfloat16 by=a by=x float16 float32 float64 rank=1
  i0:
    grad output: bfloat16 by=x float16 float32 float64 forward_mode=true rank=0 rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
  i1:
    grad: by=x float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
    lacks: 427792 b7b874
    output: bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
  polygamma:
    grad output: bfloat16 by=x float16 float32 float64 n rank=1
    grad2: by=x float32 n rank=1
  zeta:
    grad: by=q float32 float64 rank=1
    lacks: 24506a db9c8f f1f7d6
    output: by=q by=x float32 float64 rank=1
passed:
  digamma/edge:
    grad2:x grad:x y: 032d1735 0501bf34 1e637eb9 5e2560cf d48855c3 d8835198 de3dbf81
    grad:x y: |
      7d968e96 885ce366 893e52d8
      99fe0c0c 9fcaa2e1 a1f8a17a a47098d6 b0411059 b18faaf3 d18417ba d761453c f808d51e
  digamma/jvp:
    grad:x jvp y: a7ec2ca2
  digamma/ordinary:
    grad:x y: 741fcce4 893e52d8 c50f7651
    y: a4f4c433
  digamma/tails:
    grad2:x grad:x y: |
      1caf7662 1d545b7e 4d6a14a9 8453a922 875fcceb 92769839 a45947a6 a9160673 af7846dc b85fbfc0
    grad2:x y: 1aadf309 1ad661a5 87a7cc9a b052859d e4172b8d feed4dc1
    y: a4f4c433
  gammainc/at-zero:
    y: 5b7ebe7c
  gammainc/by-shape:
    y: 6898cf9c 9598ae0f
  gammainc/edge:
    y: |
      0728e4bb 0ed56d29 25f0e4e2 3654291e 43465dfe 478d5f14 7f75bf5c 8d5f866e a29a17e4 a32b6fcc a5c1dc98
      b28232a3 d5e2cedd e7f0c972 f2263588
      f61cc4ae f87e21c6 fe5a3f23
  gammainc/negative:
    y: ba4ff415
  gammainc/ordinary:
    grad:x y: b2f9a8f7 bf78a5e8 c0d5ea18 ccc01d84
  gammainc/regions:
    grad:x y: 59c5b3a9 6cc4ff94 82a404af e79cbd27
    y: 243964b5
  gammainc/second:
    grad2:x grad:x y: 3db868a7
  gammaincc/at-zero:
    y: 5b7ebe7c
  gammaincc/by-shape:
    y: 6898cf9c 9598ae0f
  gammaincc/edge:
    y: |
      0728e4bb 0ed56d29 25f0e4e2 3654291e 43465dfe 478d5f14 7f75bf5c 8d5f866e a29a17e4 a32b6fcc a5c1dc98
      b28232a3 d5e2cedd e7f0c972 f2263588
      f61cc4ae f87e21c6 fe5a3f23
  gammaincc/negative:
    y: ba4ff415
  gammaincc/ordinary:
    grad:x y: b2f9a8f7 bf78a5e8 c0d5ea18 ccc01d84
  gammaincc/regions:
    grad:x: 6cc4ff94 e79cbd27
    grad:x y: 59c5b3a9 82a404af
    y: 243964b5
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
    grad:x y: 0bf152d8 3201fb00 4d986261 775fa8a0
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
    grad:x y: 3201fb00 4d986261
    y: 0bf152d8 775fa8a0
  i1/tails:
    grad2:x grad:x y: |
      1aadf309 1ad661a5 1caf7662 8453a922 875fcceb 92769839 a45947a6 a9160673 af7846dc b052859d b85fbfc0
      e4172b8d feed4dc1
    grad:x y: 1d545b7e 3201fb00 4d6a14a9 87a7cc9a
  i1/wide:
    grad:x y: 5f5f1f4a
  polygamma/edge:
    call: 4c0f946c
    grad2:x grad:x: 3b90d4ec 670190a9
    grad2:x grad:x y: 0e977629 15f24b17 7844fb95 8ab6dabc fe804776
    grad:x y: 02235083 1e3e422f 59e850c1 9d327cbd c86abf09 cf788ce9
  polygamma/orders:
    grad:x: 5229ed92 64225d5d 6d4e7fbe
    grad:x y: |
      04ea9d4b 1f4344f3 32848241 4702c3c7 ae553f0f c5a03e09 d2a5ef8e e019f502 e0a270e6
  polygamma/ordinary:
    grad:x: 2c4d1981
    grad:x y: 11d07588 2bdffbd8 32a5603a 9dade516 a1bc66c9 ce51ab17 cf788ce9
  zeta/by-exponent:
    y: 93f10f61 d00f827d
  zeta/edge:
    y: |
      1755cfdd 5d52bcd0
      642a8066 6e3c1e75 7270eea6 7a1d1b8c 801f5123 853f6508
      8cf0b8b4 911b880f b7267024 b9b28299 c6f7d5f8
      d4a44f6a e1ce5249 f3c95e55
  zeta/ordinary:
    grad:q y: 8b301552 a8f9d917
  zeta/outside:
    y: 02668440
  zeta/regions:
    grad:q y: 06d41c7b 67839c83 a56b320e b10b620a b9f74f4a ef146dc8
