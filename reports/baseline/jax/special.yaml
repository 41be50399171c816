# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: at-0-the-derivatives-of-i0
  reason: At 0 the derivatives of i0 are those of exp(x) alone, 1 in place of 0, as the slopes of abs(x) and of the scaled function disagree there.
  version: 0.10.2
  cases:
    i0/edge[special:x=-0] @5e2560cf: grad2:x wrong 1.85 1.13e+06x (off=33 sum=406.24/-39.96/0.02), grad:x wrong 1.49 7.93e+36x (off=33 sum=411.97/2.22/0.02)
    i0/edge[special:x=0] @032d1735: grad2:x wrong 1.85 1.13e+06x (off=33 sum=406.24/-39.96/0.02), grad:x wrong 1.49 7.93e+36x (off=33 sum=411.97/2.22/0.02)
- id: at-0-the-second-derivative-of
  reason: At 0 the second derivative of i1 is not 0, as it is made of abs(x) and the scaled function.
  version: 0.10.2
  cases:
    i1/edge[special:x=-0] @5e2560cf: grad2:x wrong 2.17 1.15e+37x (off=33 sum=414.93/-1.45/0.02)
    i1/edge[special:x=0] @032d1735: grad2:x wrong 2.17 1.15e+37x (off=33 sum=414.93/-1.45/0.02)
- id: betainc-and-its-gradient-take-the
  reason: 'betainc and its gradient take the exponential of a sum of logarithms that cancel, so they lose digits: a few on ordinary input, most for large a and b.'
  version: 0.10.2
  cases:
    betainc/edge @43d333d0: grad:x imprecise 1.9e-05 2.05x (off=3 sum=0.03/-0.02/5)
    betainc/edge[derivatives:second] @5afb8c9c: grad:x imprecise 1.9e-05 2.05x (off=3 sum=0.03/-0.02/5)
    betainc/edge[special:x=some-nan] @ca1eb350: grad:x imprecise 1.51e-05 1.85x (off=2 sum=0/0/4.02)
    betainc/edge[structure:halves] @ee1873de: grad:x imprecise 1.74e-05 1.28x (off=2 sum=0/0/2.02)
    betainc/ordinary[bfloat16] @437fe492: grad:x wrong 0.525 1.58x (off=1 sum=0/0/3.02)
    betainc/ordinary[float16] @69f025e3: grad:x imprecise 0.0418 1.67x (off=2 sum=0/0/2.02)
    betainc/ordinary[float32] @43d333d0: y imprecise 2.13e-06 1.46x (off=1 sum=0/0/2.02)
    betainc/ordinary[float64] @88a9ab6f: grad:x imprecise 1.42e-14 1.11x (off=2 sum=0/0/5.02)
    betainc/regions[float32,large-shapes] @e6418d39: y wrong 0.0289 164x (off=2 sum=6.12/3.15/0.9), grad:x wrong 54.8 281x (off=2 sum=8.26/-4.95/0.27)
    betainc/regions[float32,small-shapes] @4dc13bba: grad:x imprecise 23.9 1.45x (off=1 sum=0/0/1.02)
    betainc/regions[float64,large-shapes] @ed497f28: y imprecise 5.47e-11 134x (off=2 sum=6.9/2.13/0.37), grad:x imprecise 1.01e-07 278x (off=2 sum=11.19/-7.35/0.04)
- id: digamma-0-is-nan-where-the
  reason: digamma(0) is NaN, where the limit from the right is -inf.
  version: 0.10.2
  cases:
    digamma/edge[special:x=0] @032d1735: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: for-a-small-a-gammaincc-is
  reason: For a small a, gammaincc is computed with cancellation against 1, and loses digits.
  version: 0.10.2
  cases:
    gammaincc/regions[float32,small-shape] @e79cbd27: y imprecise 9.67e-07 6.22e+04x (off=2 sum=0/0/1.02)
    gammaincc/regions[float64,small-shape] @6cc4ff94: y imprecise 7.35e-16 2.24e+04x (off=2)
- id: for-a-small-b-the-result
  reason: For a small b the result is taken as the complement of a value near 1, which cancels.
  version: 0.10.2
  cases:
    betainc/regions[float32,small-shapes] @4dc13bba: y imprecise 2.05e-06 1.52e+04x (off=2 sum=0/0/2.02)
    betainc/regions[float64,small-shapes] @d4a6714a: y imprecise 3.07e-15 1.59e+04x (off=1 sum=0/0/2.02)
- id: for-an-exponent-below-1-where
  reason: For an exponent below 1, where the series diverges and NaN is due, zeta is infinite at some q.
  version: 0.10.2
  cases:
    zeta/edge[special:0&0] @853f6508: y wrong inf 0.5x 33 misplaced (inf=33 at=05cc)
    zeta/edge[special:0&inf] @e1ce5249: y wrong inf 0.5x 16 misplaced (inf=16 at=69ea)
- id: for-x-near-a-large-a
  reason: For x near a large a, the incomplete gamma functions lose digits.
  version: 0.10.2
  cases:
    gammainc/regions[float32,large-shape] @243964b5: y wrong 0.0613 135x (off=4 sum=8.24/1.76/0.83)
    gammainc/regions[float64,large-shape] @a7e96f4b: y imprecise 7.58e-11 150x (off=4 sum=8.4/2.07/1.25)
    gammaincc/regions[float32,large-shape] @243964b5: y wrong 0.0613 135x (off=4 sum=8.22/-1.84/0.86)
    gammaincc/regions[float64,large-shape] @a7e96f4b: y imprecise 7.58e-11 150x (off=4 sum=8.42/-2.06/1.25)
- id: i0-and-i1-multiply-by-exp
  reason: i0 and i1 multiply by exp(abs(x)), which overflows before they do; so do their gradients.
  version: 0.10.2
  cases:
    i0/edge[magnitudes:x=-exp-limit] @9fcaa2e1: y wrong inf 0.5x 16 misplaced (inf=16 at=69ea), grad:x wrong inf 0.5x 16 misplaced (nan=16 at=93c8)
    i0/edge[magnitudes:x=exp-limit] @f808d51e: y wrong inf 0.5x 16 misplaced (inf=16 at=69ea), grad:x wrong inf 0.5x 16 misplaced (nan=16 at=93c8)
    i1/edge[magnitudes:x=-exp-limit] @9fcaa2e1: y wrong inf 0.5x 16 misplaced (inf=16 at=3dcb), grad:x wrong inf 0.5x 16 misplaced (nan=16 at=93c8)
    i1/edge[magnitudes:x=exp-limit] @f808d51e: y wrong inf 0.5x 16 misplaced (inf=16 at=69ea), grad:x wrong inf 0.5x 16 misplaced (nan=16 at=93c8)
- id: i0-and-i1-of-an-infinity
  reason: i0 and i1 of an infinity are NaN, where the limit is infinite.
  version: 0.10.2
  cases:
    i0/edge[special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    i0/edge[special:x=inf] @99fe0c0c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    i1/edge[special:x=-inf] @7d968e96: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    i1/edge[special:x=inf] @99fe0c0c: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: in-float32-the-factorial-of-a
  reason: In float32 the factorial of a high order overflows, and times a power that underflows gives NaN.
  version: 0.10.2
  cases:
    polygamma/edge[attributes:n=100] @034549c9: y wrong inf 0.5x 24 misplaced (nan=24 at=fcba), grad:x wrong inf 0.5x 24 misplaced (nan=24 at=fcba)
- id: polygamma-of-infinity-is-nan-where
  reason: polygamma of infinity is NaN, where the limit is 0.
  version: 0.10.2
  cases:
    polygamma/edge[special:x=inf] @59e850c1: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: the-derivatives-of-i0-and-i1
  reason: The derivatives of i0 and i1 come from the product of exp(abs(x)) and the scaled function, whose terms cancel near 0.
  link: https://github.com/jax-ml/jax/issues/39797
  version: 0.10.2
  cases:
    i0/edge[magnitudes:x=tiny] @885ce366: grad:x imprecise 8.08e-26 5.18e+05x (off=33)
    i0/jax-39797 @f8bdc3a1: grad:x imprecise 2.51e-201 1.98e+14x (off=1)
    i0/tails[tails:x=-709] @8453a922: grad2:x wrong inf 0.5x 3 misplaced (nan=3 at=57fb)
    i0/tails[tails:x=709] @af7846dc: grad2:x wrong inf 0.5x 3 misplaced (nan=3 at=57fb)
    i0/tails[tails:x~0.0001] @1d545b7e: grad:x imprecise 1.59e-16 654x (off=32)
    i0/tails[tails:x~1e-20] @4d6a14a9: grad:x imprecise 2.18e-20 2.67e+14x (off=33)
    i1/tails[tails:grid-1..1] @87a7cc9a: grad2:x imprecise 4.39e-14 3.42e+04x (off=70 sum=4.34/4.14/26.77)
    i1/tails[tails:x=-709] @8453a922: grad2:x wrong inf 0.5x 1 misplaced (nan=1 at=0855)
    i1/tails[tails:x=709] @af7846dc: grad2:x wrong inf 0.5x 1 misplaced (nan=1 at=0855)
    i1/tails[tails:x~0.0001] @1d545b7e: grad2:x imprecise 3.09e-12 6.92e+06x (off=33 sum=162.2/2.99/0.6)
    i1/tails[tails:x~1e-20] @4d6a14a9: grad2:x wrong 1.9 5.2e+34x (off=33 sum=1084.64/84.66/0.02)
- id: the-float32-slope-of-digamma-is
  reason: The float32 slope of digamma is 0 for a huge x, as its first term, 1 / x^2, underflows.
  version: 0.10.2
  cases:
    digamma/edge[magnitudes:x=huge] @d761453c: grad:x imprecise 9.92e-26 5.35e+05x (off=22)
- id: the-float64-second-derivative-of-digamma
  reason: The float64 second derivative of digamma is a few roundings too small throughout.
  version: 0.10.2
  cases:
    digamma/tails[tails:grid1..9] @1ad661a5: grad2:x imprecise 4e-15 1.17x (cause=bias factor=-)
    digamma/tails[tails:grid9..1e4] @1aadf309: grad2:x imprecise 2.08e-17 1.23x (cause=bias factor=-)
- id: the-gradient-at-a-1-and
  reason: The gradient at a = 1 and x = 0 is NaN, as 0 * log(0).
  version: 0.10.2
  cases:
    gammainc/at-zero @5b7ebe7c: grad:x wrong inf 0.5x 1 misplaced (nan=1 at=dff7)
    gammaincc/at-zero @5b7ebe7c: grad:x wrong inf 0.5x 1 misplaced (nan=1 at=dff7)
- id: the-gradient-at-x-0-for
  reason: The gradient at x = 0 for a = 1, or at x = 1 for b = 1, is NaN, as 0 * log(0).
  version: 0.10.2
  cases:
    betainc/at-the-ends @ee6b4fd0: grad:x wrong inf 0.5x 2 misplaced (nan=2 at=c1ef)
- id: the-gradient-is-the-exponential-of
  reason: The gradient is the exponential of a sum of large terms that cancel, so for a large a it loses digits, in float32 all of them.
  version: 0.10.2
  cases:
    gammainc/regions[float32,large-shape] @243964b5: grad:x wrong 0.000106 206x (off=5 sum=3.98/0.14/2)
    gammainc/regions[float64,large-shape] @a7e96f4b: grad:x imprecise 2.68e-13 710x (off=4 sum=6.75/-2.95/0.48)
    gammaincc/regions[float32,large-shape] @243964b5: grad:x wrong 6.91e-05 206x (off=5 sum=4.76/-0.56/2.72)
    gammaincc/regions[float64,large-shape] @a7e96f4b: grad:x imprecise 4.89e-13 710x (off=4 sum=7.53/-4.14/0.38)
- id: the-gradients-are-the-exponential-of
  reason: The gradients are the exponential of a sum with lgamma(a) in it, whose error puts a few elements just outside their bounds.
  version: 0.10.2
  cases:
    gammainc/by-shape[float64] @6898cf9c: grad:a imprecise 1.83e-15 1.02x (off=1 sum=0/0/1.02)
    gammaincc/by-shape[float32] @9598ae0f: grad:a imprecise 5.39e-07 1.25x (off=1)
    gammaincc/ordinary[float32] @c0d5ea18: grad:x imprecise 5.69e-07 1.09x (off=1)
    gammaincc/second @3db868a7: grad:x imprecise 4.42e-07 1.08x (off=1)
- id: zeta-of-an-infinite-argument-is
  reason: zeta of an infinite argument is NaN, where it has a limit.
  version: 0.10.2
  cases:
    zeta/edge[special:inf&inf] @e1a5651e: y wrong inf 0.5x 9 misplaced (nan=9 at=7c1f)
    zeta/edge[special:q=inf] @91e34fff: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
    zeta/edge[special:x=inf] @105cf578: y wrong inf 0.5x 33 misplaced (nan=33 at=aac5)
- id: zeta-which-polygamma-and-the-slope
  reason: Zeta, which polygamma and the slope of digamma are made of, applies its asymptotic series after a fixed number of terms, so it is far off once the argument is well below 0.
  version: 0.10.2
  cases:
    digamma/edge[magnitudes:x=-exp-limit] @9fcaa2e1: grad:x wrong 35.6 1.39e+03x (off=33 sum=217.31/-5.97/0.07)
    digamma/tails[tails:grid-9..-1] @e4172b8d: grad2:x wrong 9.35e+05 2.07e+14x (off=105 sum=1422.16/-244.31/14.75), grad:x wrong 3.12e+04 1.82e+14x (off=112 sum=1488.84/39.36/12.38)
    digamma/tails[tails:x=-1000] @92769839: grad2:x wrong 250 3.31e+10x (off=16 sum=378.93/-118.1/0.02), grad:x wrong 28.8 6.61e+10x (off=16 sum=390.1/107.81/0.02)
    digamma/tails[tails:x=-10] @b85fbfc0: grad2:x wrong 1.95e+22 2.79e+32x (off=16 sum=1191.9/371.46/0.02), grad:x wrong 1.42e+20 3.52e+31x (off=16 sum=1158.5/-320.18/0.02)
    digamma/tails[tails:x=-17] @1caf7662: grad2:x wrong 250 1.78e+12x (off=16 sum=443.03/-138.07/0.02), grad:x wrong 28.8 3.55e+12x (off=16 sum=454.13/125.51/0.02)
    digamma/tails[tails:x=-45] @a45947a6: grad2:x wrong 250 8.85e+11x (off=16 sum=431.85/-134.59/0.02), grad:x wrong 28.8 1.78e+12x (off=16 sum=443.04/122.44/0.02)
    digamma/tails[tails:x=-709] @8453a922: grad2:x wrong 250 5.53e+10x (off=16 sum=387.23/-120.68/0.02), grad:x wrong 28.8 1.11e+11x (off=16 sum=398.39/110.1/0.02)
    polygamma/orders[float32,n=1,negative] @1f4344f3: y wrong 28.6 2.39e+03x (off=1 sum=4.18/-4.05/0.02), grad:x wrong 178 1.36e+03x (off=1 sum=3.85/3.72/0.02)
    polygamma/orders[float32,n=4,negative] @e0a270e6: y wrong 7.49e+04 827x (off=1 sum=3.56/-3.44/0.02), grad:x wrong 1.35e+06 691x (off=1 sum=3.45/3.34/0.02)
    polygamma/orders[float64,n=1,negative] @64225d5d: y wrong 28.6 1.28e+12x (off=2 sum=32.49/-35.09/0.02), grad:x wrong 178 7.29e+11x (off=2 sum=32.01/-4.19/0.02)
    polygamma/orders[float64,n=4,negative] @32848241: y wrong 7.49e+04 4.44e+11x (off=2 sum=31.84/4.63/0.02), grad:x wrong 1.35e+06 3.71e+11x (off=2 sum=31.65/34.26/0.02)
    zeta/regions[float32,negative-q] @67839c83: y wrong 47.3 3.44e+03x (off=1 sum=10.09/-5.53/0.02), grad:q wrong 216 1.58e+03x (off=1 sum=9.03/4.95/0.02)
    zeta/regions[float64,negative-q] @a56b320e: y wrong 47.3 1.84e+12x (off=1 sum=37.3/-20.46/0.02), grad:q wrong 216 8.47e+11x (off=1 sum=36.25/19.88/0.02)
marginal:
  betainc/edge @43d333d0: y pass 2.62e-06 0.873x
  betainc/edge[derivatives:second] @5afb8c9c: y pass 2.62e-06 0.873x, grad2:x pass 7.13e-05 0.794x
  betainc/edge[special:x=some-nan] @ca1eb350: y pass 1.79e-06 0.873x
  betainc/edge[structure:halves] @ee1873de: y pass 1.61e-06 0.709x, grad2:x pass 5.58e-05 0.707x
  betainc/ordinary[float32] @43d333d0: grad:x pass 6.94e-06 0.968x
  betainc/regions[float64,small-shapes] @d4a6714a: grad:x pass 1.86e-08 0.61x
  gammainc/by-shape[float32] @9598ae0f: grad:a pass 3.4e-07 0.808x, grad:x pass 3.48e-07 0.702x
  gammainc/by-shape[float64] @6898cf9c: grad:x pass 5.27e-16 0.668x
  gammainc/edge @7f75bf5c: y pass 9.57e-07 0.565x
  gammainc/edge[special:a=some-nan] @f87e21c6: y pass 9.57e-07 0.565x
  gammainc/ordinary[bfloat16] @b2f9a8f7: grad:x pass 0.0102 0.709x
  gammainc/ordinary[float32] @c0d5ea18: y pass 8.38e-07 0.506x, grad:x pass 3.55e-07 0.737x
  gammainc/regions[float32,small-shape] @e79cbd27: y pass 9.67e-07 0.828x
  gammainc/second @3db868a7: grad2:x pass 1.92e-07 0.881x
  gammaincc/by-shape[float32] @9598ae0f: grad:x pass 5.83e-07 0.839x
  gammaincc/by-shape[float64] @6898cf9c: grad:a pass 9.99e-16 0.832x, grad:x pass 6.66e-16 0.867x
  gammaincc/ordinary[bfloat16] @b2f9a8f7: grad:x pass 0.00586 0.507x
  gammaincc/second @3db868a7: grad2:x pass 2.07e-07 0.875x
  i0/jvp @a7ec2ca2: grad:x pass 1.59e-07 0.7x
  i0/ordinary[float32] @4d986261: grad:x pass 7.68e-07 0.503x
  i0/ordinary[float64] @3201fb00: grad:x pass 1.78e-15 0.612x
  polygamma/edge[structure:halves] @15f24b17: grad2:x pass 0.000322 0.553x
capabilities:
  betainc:
    grad output: bfloat16 by=x float16 float32 float64 rank=1
    grad2: by=x float32 rank=1
  digamma:
    grad output: bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
  gammainc:
    grad output: bfloat16 by=a by=x float16 float32 float64 rank=1
    grad2: by=x float32 rank=1
  gammaincc:
    grad output: bfloat16 by=a by=x float16 float32 float64 rank=1
    grad2: by=x float32 rank=1
  i0:
    grad output: bfloat16 by=x float16 float32 float64 forward_mode=true rank=0 rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
  i1:
    grad output: bfloat16 by=x float16 float32 float64 forward_mode=true rank=1
    grad2: by=x float32 float64 rank=1
    jvp: by=x float32 forward_mode=true rank=1
  polygamma:
    grad output: bfloat16 by=x float16 float32 float64 n rank=1
    grad2: by=x float32 n rank=1
  zeta:
    grad output: bfloat16 by=q by=x float16 float32 float64 rank=1
passed:
  betainc/at-the-ends:
    y: ee6b4fd0
  betainc/bad-shapes:
    y: 269b1c33
  betainc/edge:
    grad2:x grad:x y: 4309e6a4 7b112b9f ca116220 cda77ded cf2d8608 de4b33eb
    grad2:x y: 5afb8c9c ee1873de
    grad:x y: 08231e01 a71e13a9 ea946250
    y: 43d333d0 ca1eb350
  betainc/ordinary:
    grad:x: 43d333d0
    y: 437fe492 69f025e3 88a9ab6f
  betainc/regions:
    grad:x: d4a6714a
    grad:x y: 45e1cd9c 8ad6633b
  digamma/edge:
    grad2:x grad:x: 032d1735
    grad2:x grad:x y: 0501bf34 1e637eb9 5e2560cf d48855c3 d8835198 de3dbf81
    grad:x y: |
      7d968e96 885ce366 893e52d8
      99fe0c0c a1f8a17a a47098d6 b0411059 b18faaf3 d18417ba f808d51e
    y: 9fcaa2e1 d761453c
  digamma/jvp:
    grad:x jvp y: a7ec2ca2
  digamma/ordinary:
    grad:x y: 741fcce4 893e52d8 a4f4c433 c50f7651
  digamma/tails:
    grad2:x grad:x y: 1d545b7e 4d6a14a9 875fcceb 87a7cc9a a9160673 af7846dc b052859d feed4dc1
    grad:x y: 1aadf309 1ad661a5 a4f4c433
    y: 1caf7662 8453a922 92769839 a45947a6 b85fbfc0 e4172b8d
  gammainc/at-zero:
    y: 5b7ebe7c
  gammainc/by-shape:
    grad:a grad:x y: 9598ae0f
    grad:x y: 6898cf9c
  gammainc/edge:
    y: |
      0728e4bb 0ed56d29 25f0e4e2 3654291e 43465dfe 478d5f14 7f75bf5c 8b64a202 8d5f866e a29a17e4 a32b6fcc a5c1dc98
      b28232a3 c21f14e4 d5e2cedd d62146f8
      e7f0c972 f2263588
      f61cc4ae f87e21c6 fe5a3f23
  gammainc/negative:
    y: ba4ff415
  gammainc/ordinary:
    grad:x y: b2f9a8f7 bf78a5e8 c0d5ea18 ccc01d84
  gammainc/regions:
    grad:x y: 59c5b3a9 6cc4ff94 82a404af e79cbd27
  gammainc/second:
    grad2:x grad:x y: 3db868a7
  gammainc/torch-132614:
    y: eac16550
  gammaincc/at-zero:
    y: 5b7ebe7c
  gammaincc/by-shape:
    grad:a grad:x y: 6898cf9c
    grad:x y: 9598ae0f
  gammaincc/edge:
    y: |
      0728e4bb 0ed56d29 25f0e4e2 3654291e 43465dfe 478d5f14 8b64a202 8d5f866e a29a17e4 a32b6fcc a5c1dc98
      b28232a3 c21f14e4 d5e2cedd d62146f8
      e7f0c972 f2263588
      f61cc4ae fe5a3f23
  gammaincc/negative:
    y: ba4ff415
  gammaincc/ordinary:
    grad:x y: b2f9a8f7 ccc01d84
    y: bf78a5e8 c0d5ea18
  gammaincc/regions:
    grad:x: 6cc4ff94 e79cbd27
    grad:x y: 59c5b3a9 82a404af
  gammaincc/second:
    grad2:x y: 3db868a7
  i0/edge:
    grad:x: 7d968e96 99fe0c0c
    grad:x y: 43906630 4d986261 a1f8a17a a47098d6 b0411059 d18417ba d761453c
    y: 032d1735 5e2560cf 885ce366
  i0/jax-39797:
    y: f8bdc3a1
  i0/jvp:
    grad:x jvp y: a7ec2ca2
  i0/ordinary:
    grad:x y: 3201fb00 4d986261 775fa8a0
    y: 0bf152d8
  i0/tails:
    grad2:x grad:x y: |
      1aadf309 1ad661a5 1caf7662 875fcceb 92769839 a45947a6 a9160673 b052859d b85fbfc0
      e4172b8d feed4dc1
    grad2:x y: 1d545b7e 4d6a14a9 87a7cc9a
    grad:x y: 3201fb00 8453a922 af7846dc
  i0/wide:
    grad2:x grad:x y: 5f5f1f4a
  i1/edge:
    grad:x: 7d968e96 99fe0c0c
    grad:x y: |
      032d1735 43906630
      4d986261 5e2560cf 885ce366 a1f8a17a a47098d6 b0411059 d18417ba d761453c
  i1/jvp:
    grad:x jvp y: a7ec2ca2
  i1/ordinary:
    grad:x y: 0bf152d8 3201fb00 4d986261 775fa8a0
  i1/tails:
    grad2:x grad:x y: |
      1aadf309 1ad661a5 1caf7662 875fcceb 92769839 a45947a6 a9160673 b052859d b85fbfc0
      e4172b8d feed4dc1
    grad:x y: 1d545b7e 3201fb00 4d6a14a9 8453a922 87a7cc9a af7846dc
  i1/wide:
    grad:x y: 5f5f1f4a
  polygamma/edge:
    grad2:x grad:x y: 0e977629 15f24b17 3b90d4ec 670190a9 7844fb95 8ab6dabc fe804776
    grad:x: 59e850c1
    grad:x y: 02235083 1e3e422f 9d327cbd c86abf09 cf788ce9
  polygamma/orders:
    grad:x y: 04ea9d4b 4702c3c7 5229ed92 6d4e7fbe ae553f0f c5a03e09 d2a5ef8e e019f502
  polygamma/ordinary:
    grad:x y: 11d07588 2bdffbd8 2c4d1981 32a5603a 9dade516 a1bc66c9 ce51ab17 cf788ce9
  zeta/by-exponent:
    grad:q grad:x y: 93f10f61 d00f827d
  zeta/edge:
    y: |
      1755cfdd 1b967aaf 5d52bcd0
      642a8066 68260fa7 6e3c1e75 7270eea6 7a1d1b8c 801f5123 8cf0b8b4 911b880f b7267024 b9b28299 c6f7d5f8
      d4a44f6a f3c95e55
  zeta/ordinary:
    grad:q y: 3c55e7c1 82608587 8b301552 a8f9d917
  zeta/outside:
    y: 02668440
  zeta/regions:
    grad:q y: 06d41c7b b10b620a b9f74f4a ef146dc8
