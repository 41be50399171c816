# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: pos_weight-scales-the-wrong-term-a
  reason: 'pos_weight scales the wrong term: a logit of -1 with target 1 and pos_weight 2 gives 1.63, not 2.63.'
  version: 2.6.2
  cases:
    bce_with_logits/weights[both,reduction=mean] @853bab69: y wrong 0.0284 7.34e+03x (off=1 sum=9.18/-7.5/0.02), grad:x wrong 0.0108 9.2e+05x (off=36 sum=221.23/-127.16/0.16)
    bce_with_logits/weights[both,reduction=none] @e576c445: y wrong 0.599 1.41e+05x (off=15 sum=139.87/-81.11/0.02), grad:x wrong 0.38 7.73e+05x (off=36 sum=343.73/-0.53/0.02)
    bce_with_logits/weights[both,reduction=sum] @c96fde5e: y wrong 1.02 7.4e+03x (off=1 sum=9.19/-7.51/0.02), grad:x wrong 0.388 8.24e+05x (off=36 sum=348.84/-201.1/0.02)
    bce_with_logits/weights[pos_weight,reduction=mean] @7718b3ab: y wrong 0.0837 1.44e+04x (off=1 sum=9.93/-8.12/0.02), grad:x wrong 0.0185 6.96e+05x (off=36 sum=256.06/-154.31/0.07)
    bce_with_logits/weights[pos_weight,reduction=none] @92731696: y wrong 1.26 1.16e+05x (off=15 sum=148.69/-88.6/0.02), grad:x wrong 0.797 6.76e+05x (off=36 sum=375.72/2.91/0.02)
    bce_with_logits/weights[pos_weight,reduction=sum] @2d338ab8: y wrong 3.01 1.45e+04x (off=1 sum=9.94/-8.12/0.02), grad:x wrong 0.668 6.82e+05x (off=36 sum=380.29/-225.99/0.02)
    bce_with_logits/zero-logit[order=1,pos_weight=2x2x2x2] @6bf22448: grad:x wrong 0.562 3.87e+05x (off=2 sum=23.06/-7.97/0.02)
    bce_with_logits/zero-logit[order=2,pos_weight=2x2x2x2] @6732d167: grad:x wrong 0.562 3.87e+05x (off=2 sum=23.06/-7.97/0.02)
- id: the-forward-pass-takes-or-gives
  reason: The forward pass takes or gives a tensor without elements, and the backward pass then dies of SIGSEGV.
  version: 2.6.2
  cases:
    bce_with_logits/mean[float32,degenerate:4-to-0] @d5526c74: grad:target crash, grad:x crash
    bce_with_logits/mean[float32,degenerate:9-to-0] @e102c35a: grad:target crash, grad:x crash
    l1_loss/mean[float32,degenerate:4-to-0] @d5526c74: grad:target crash, grad:x crash
    l1_loss/mean[float32,degenerate:9-to-0] @e102c35a: grad:target crash, grad:x crash
- id: with-label_smoothing-ignore_index-is-silently-dropped
  reason: With label_smoothing, ignore_index is silently dropped, and the ignored samples add to the loss.
  version: 3.3.1
  cases:
    cross_entropy/smoothing[ignored,reduction=mean] @8a57f549: y wrong 0.129 3.13e+04x (off=1 sum=10.8/8.83/0.02), grad:x wrong 0.24 1.28e+36x (off=28 sum=230.33/-71.81/0.03)
