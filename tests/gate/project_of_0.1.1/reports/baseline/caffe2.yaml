# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 1
findings:
- id: a-constant-channel-does-not-normalise
  reason: A constant channel does not normalise to beta, whose digits are lost beside mean * gamma / sqrt(eps).
  version: 1.0.0
  cases:
    batch_norm/edge[float32,degenerate:all-1]: y imprecise 4.25e-07 5.21x
- id: an-empty-feature-map-counts-as
  reason: An empty feature map counts as a batch of variance zero, so the running variance decays.
  version: 1.0.0
  cases:
    batch_norm/edge[float32,degenerate:2-to-0]: running_var wrong 0.125 5.64e+04x
    batch_norm/edge[float32,degenerate:5-to-0]: running_var wrong 0.125 5.64e+04x
- id: an-input-with-no-channels-kills
  reason: An input with no channels kills the process with SIGFPE.
  version: 1.0.0
  cases:
    batch_norm/edge[float32,degenerate:3-to-0]: call crash
    batch_norm/inference[float32,degenerate:3-to-0]: call crash
- id: in-inference-spatialbngradient-applies-the-training
  reason: In inference, SpatialBNGradient applies the training formula and takes the running variance for the inverse standard deviation.
  version: 1.0.0
  cases:
    batch_norm/edge[float32,attributes:training=false]: grad:gamma wrong 0.00589 69.5x, grad:x wrong 1.12 3.5e+05x
    batch_norm/fix-gamma-already-one[float32,training=false]: grad:x wrong 2.27 1.13e+06x
    batch_norm/fix-gamma-ignores-value[float32,training=false,infinite]: grad:x wrong 9.46 5.79e+06x
    batch_norm/fix-gamma-ignores-value[float32,training=false,nan]: grad:x wrong 9.46 5.79e+06x
    batch_norm/fix-gamma-ignores-value[float32,training=false,zero]: grad:x wrong 9.46 5.79e+06x
    batch_norm/fix-gamma-without-beta[float32,training=false]: grad:x wrong 3.42 2.06e+06x
    batch_norm/fix-gamma-without-gamma[float32,training=false]: grad:x wrong 13.5 1.15e+07x
    batch_norm/fix-gamma[float32,training=false,x.shape=3x3x2x2x3,x.layout=channels_last]: grad:x wrong 2.22 1.14e+06x
    batch_norm/fix-gamma[float32,training=false,x.shape=3x3x2x2x3,x.layout=contiguous]: grad:x wrong 2.22 1.14e+06x
    batch_norm/fix-gamma[float32,training=false,x.shape=4x3x2x3,x.layout=channels_last]: grad:x wrong 6.7 5.85e+06x
    batch_norm/fix-gamma[float32,training=false,x.shape=4x3x2x3,x.layout=contiguous]: grad:x wrong 6.7 5.85e+06x
    batch_norm/fix-gamma[float32,training=false,x.shape=4x3x5,x.layout=channels_last]: grad:x wrong 1.92 9.33e+05x
    batch_norm/fix-gamma[float32,training=false,x.shape=4x3x5,x.layout=contiguous]: grad:x wrong 1.92 9.33e+05x
    batch_norm/fix-gamma[float32,training=false,x.shape=6x3,x.layout=channels_last]: grad:x wrong 3.21 2.09e+06x
    batch_norm/fix-gamma[float32,training=false,x.shape=6x3,x.layout=contiguous]: grad:x wrong 3.21 2.09e+06x
    batch_norm/inference[float32,degenerate:2-to-1]: grad:gamma wrong 1.99 4.15e+04x, grad:x wrong 1.01 6.56e+05x
    batch_norm/inference[float32,degenerate:3-to-1]: grad:gamma wrong 0.45 8.12e+03x, grad:x wrong 0.0379 2.47e+05x
    batch_norm/inference[float32,degenerate:4-to-1]: grad:gamma wrong 1.08 5.59e+04x, grad:x wrong 0.926 1.5e+06x
    batch_norm/inference[float32,degenerate:5-to-1]: grad:gamma wrong 2.52 1.44e+05x, grad:x wrong 1.23 8.37e+05x
    batch_norm/inference[float32,degenerate:all-1]: grad:gamma wrong 0.351 6.32e+04x, grad:x wrong 0.82 3.35e+06x
    batch_norm/inference[float32,derivatives:only-gamma]: grad:gamma wrong 1.97 3.13e+04x
    batch_norm/inference[float32,derivatives:only-x]: grad:x wrong 1.05 3.01e+05x
    batch_norm/inference[float32,derivatives:second]: grad:gamma wrong 1.97 4.12e+04x, grad:x wrong 1.05 3.01e+05x
    batch_norm/inference[float32,special:beta=0]: grad:gamma wrong 1.97 2.43e+04x, grad:x wrong 1.05 3.01e+05x
    batch_norm/inference[float32,special:beta=inf]: grad:gamma wrong 1.97 2.43e+04x, grad:x wrong 1.05 3.01e+05x
    batch_norm/inference[float32,special:beta=nan]: grad:gamma wrong 1.97 2.43e+04x, grad:x wrong 1.05 3.01e+05x
    batch_norm/inference[float32,special:gamma=0]: grad:gamma wrong 1.97 2.43e+04x, grad:x wrong 1.05 3.01e+05x
    batch_norm/inference[float32,special:gamma=inf]: grad:gamma wrong 1.97 2.43e+04x, grad:x wrong 1.05 3.01e+05x
    batch_norm/inference[float32,special:gamma=nan]: grad:gamma wrong 1.97 2.43e+04x, grad:x wrong 1.05 3.01e+05x
    batch_norm/inference[float32,special:x=-inf]: grad:gamma wrong 1.97 2.43e+04x, grad:x wrong inf 3.01e+05x 39 misplaced
    batch_norm/inference[float32,special:x=all-0]: grad:gamma wrong 0.229 1.74e+04x, grad:x wrong 1.03 2.76e+05x
    batch_norm/inference[float32,special:x=all-minus-0]: grad:gamma wrong 0.229 1.74e+04x, grad:x wrong 1.03 2.76e+05x
    batch_norm/inference[float32,special:x=inf]: grad:gamma wrong 1.97 2.43e+04x, grad:x wrong inf 3.01e+05x 39 misplaced
    batch_norm/inference[float32,special:x=nan-first]: grad:gamma wrong 1.97 2.43e+04x, grad:x wrong inf 2.71e+05x 39 misplaced
    batch_norm/inference[float32,special:x=nan-last]: grad:gamma wrong 0.704 1.4e+04x, grad:x wrong inf 3.01e+05x 39 misplaced
    batch_norm/inference[float32,special:x=nan]: grad:gamma wrong 1.97 2.43e+04x, grad:x wrong inf 3.01e+05x 39 misplaced
    batch_norm/inference[float32]: grad:gamma wrong 1.97 2.43e+04x, grad:x wrong 1.05 3.01e+05x
    batch_norm/nan-in-channel[float32,2d-first,x.layout=channels_last,training=false]: grad:gamma wrong 0.00108 108x, grad:x wrong inf 3.21e+05x 5 misplaced
    batch_norm/nan-in-channel[float32,2d-first,x.layout=contiguous,training=false]: grad:gamma wrong 0.00108 108x, grad:x wrong inf 3.21e+05x 5 misplaced
    batch_norm/nan-in-channel[float32,3d-last,x.layout=channels_last,training=false]: grad:gamma wrong 0.00139 88.4x, grad:x wrong inf 2.1e+05x 19 misplaced
    batch_norm/nan-in-channel[float32,3d-last,x.layout=contiguous,training=false]: grad:gamma wrong 0.00139 88.4x, grad:x wrong inf 2.1e+05x 19 misplaced
    batch_norm/nan-in-channel[float32,4d-middle,x.layout=channels_last,training=false]: grad:gamma wrong 0.00166 54.1x, grad:x wrong inf 3.83e+05x 23 misplaced
    batch_norm/nan-in-channel[float32,4d-middle,x.layout=contiguous,training=false]: grad:gamma wrong 0.00166 54.1x, grad:x wrong inf 3.83e+05x 23 misplaced
    batch_norm/nan-in-channel[float32,5d-middle,x.layout=channels_last,training=false]: grad:gamma wrong 0.000763 24.2x, grad:x wrong inf 1.19e+05x 35 misplaced
    batch_norm/nan-in-channel[float32,5d-middle,x.layout=contiguous,training=false]: grad:gamma wrong 0.000763 24.2x, grad:x wrong inf 1.19e+05x 35 misplaced
    batch_norm/nan-in-parameter[float32,beta,training=false]: grad:gamma wrong 0.00115 72.8x, grad:x wrong 1.33 1.32e+05x
    batch_norm/nan-in-parameter[float32,gamma,training=false]: grad:gamma wrong 0.00257 141x, grad:x wrong 1.64 4.17e+05x
    batch_norm/nan-in-parameter[float32,running_mean,training=false]: grad:gamma wrong 0.00257 141x, grad:x wrong 1.64 4.17e+05x
    batch_norm/nan-in-parameter[float32,running_var,training=false]: grad:gamma wrong 0.00257 141x, grad:x wrong 1.64 4.17e+05x
    batch_norm/offset[float32,training=false]: grad:gamma wrong 645 2.14e+05x, grad:x wrong 1.97e+04 1e+10x
    batch_norm/one-element-in-all[float32,training=false,x.shape=1x1]: grad:x wrong 5.26 1.56e+06x
    batch_norm/one-element-in-all[float32,training=false,x.shape=1x1x1x1]: grad:x wrong 5.26 1.56e+06x
    batch_norm/one-element[float32,training=false,x.shape=1x3,x.layout=channels_last]: grad:gamma wrong 2.73 4.99e+05x, grad:x wrong 22.5 2.4e+06x
    batch_norm/one-element[float32,training=false,x.shape=1x3,x.layout=contiguous]: grad:gamma wrong 2.73 4.99e+05x, grad:x wrong 22.5 2.4e+06x
    batch_norm/one-element[float32,training=false,x.shape=1x3x1,x.layout=channels_last]: grad:gamma wrong 2.73 4.99e+05x, grad:x wrong 22.5 2.4e+06x
    batch_norm/one-element[float32,training=false,x.shape=1x3x1,x.layout=contiguous]: grad:gamma wrong 2.73 4.99e+05x, grad:x wrong 22.5 2.4e+06x
    batch_norm/one-element[float32,training=false,x.shape=1x3x1x1,x.layout=channels_last]: grad:gamma wrong 2.73 4.99e+05x, grad:x wrong 22.5 2.4e+06x
    batch_norm/one-element[float32,training=false,x.shape=1x3x1x1,x.layout=contiguous]: grad:gamma wrong 2.73 4.99e+05x, grad:x wrong 22.5 2.4e+06x
    batch_norm/one-element[float32,training=false,x.shape=1x3x1x1x1,x.layout=channels_last]: grad:gamma wrong 2.73 4.99e+05x, grad:x wrong 22.5 2.4e+06x
    batch_norm/one-element[float32,training=false,x.shape=1x3x1x1x1,x.layout=contiguous]: grad:gamma wrong 2.73 4.99e+05x, grad:x wrong 22.5 2.4e+06x
    batch_norm/one-sample[float32,training=false,x.shape=1x3x1x5,x.layout=channels_last]: grad:gamma wrong 5.99 3.45e+05x, grad:x wrong 39.1 4.76e+06x
    batch_norm/one-sample[float32,training=false,x.shape=1x3x1x5,x.layout=contiguous]: grad:gamma wrong 5.99 3.45e+05x, grad:x wrong 39.1 4.76e+06x
    batch_norm/one-sample[float32,training=false,x.shape=1x3x1x5x1,x.layout=channels_last]: grad:gamma wrong 5.99 3.45e+05x, grad:x wrong 39.1 4.76e+06x
    batch_norm/one-sample[float32,training=false,x.shape=1x3x1x5x1,x.layout=contiguous]: grad:gamma wrong 5.99 3.45e+05x, grad:x wrong 39.1 4.76e+06x
    batch_norm/one-sample[float32,training=false,x.shape=1x3x5,x.layout=channels_last]: grad:gamma wrong 5.99 3.45e+05x, grad:x wrong 39.1 4.76e+06x
    batch_norm/one-sample[float32,training=false,x.shape=1x3x5,x.layout=contiguous]: grad:gamma wrong 5.99 3.45e+05x, grad:x wrong 39.1 4.76e+06x
    batch_norm/one-sample[float32,training=false,x.shape=1x3x5x1,x.layout=channels_last]: grad:gamma wrong 5.99 3.45e+05x, grad:x wrong 39.1 4.76e+06x
    batch_norm/one-sample[float32,training=false,x.shape=1x3x5x1,x.layout=contiguous]: grad:gamma wrong 5.99 3.45e+05x, grad:x wrong 39.1 4.76e+06x
    batch_norm/one-site[float32,training=false,x.shape=5x3x1,x.layout=channels_last]: grad:gamma wrong 5.91 3.36e+05x, grad:x wrong 44.2 6.68e+06x
    batch_norm/one-site[float32,training=false,x.shape=5x3x1,x.layout=contiguous]: grad:gamma wrong 5.91 3.36e+05x, grad:x wrong 44.2 6.68e+06x
    batch_norm/one-site[float32,training=false,x.shape=5x3x1x1,x.layout=channels_last]: grad:gamma wrong 5.91 3.36e+05x, grad:x wrong 44.2 6.68e+06x
    batch_norm/one-site[float32,training=false,x.shape=5x3x1x1,x.layout=contiguous]: grad:gamma wrong 5.91 3.36e+05x, grad:x wrong 44.2 6.68e+06x
    batch_norm/one-site[float32,training=false,x.shape=5x3x1x1x1,x.layout=channels_last]: grad:gamma wrong 5.91 3.36e+05x, grad:x wrong 44.2 6.68e+06x
    batch_norm/one-site[float32,training=false,x.shape=5x3x1x1x1,x.layout=contiguous]: grad:gamma wrong 5.91 3.36e+05x, grad:x wrong 44.2 6.68e+06x
    batch_norm/ordinary[float32,training=false,x.shape=3x3x2x2x3,x.layout=channels_last]: grad:gamma wrong 2.14 4.48e+04x, grad:x wrong 0.72 4.5e+05x
    batch_norm/ordinary[float32,training=false,x.shape=3x3x2x2x3,x.layout=contiguous]: grad:gamma wrong 2.14 4.48e+04x, grad:x wrong 0.72 4.5e+05x
    batch_norm/ordinary[float32,training=false,x.shape=4x3x2x3,x.layout=channels_last]: grad:gamma wrong 4.31 1.03e+05x, grad:x wrong 0.864 1.39e+06x
    batch_norm/ordinary[float32,training=false,x.shape=4x3x2x3,x.layout=contiguous]: grad:gamma wrong 4.31 1.03e+05x, grad:x wrong 0.864 1.39e+06x
    batch_norm/ordinary[float32,training=false,x.shape=4x3x5,x.layout=channels_last]: grad:gamma wrong 3.48 1.01e+05x, grad:x wrong 0.975 1.02e+06x
    batch_norm/ordinary[float32,training=false,x.shape=4x3x5,x.layout=contiguous]: grad:gamma wrong 3.48 1.01e+05x, grad:x wrong 0.975 1.02e+06x
    batch_norm/ordinary[float32,training=false,x.shape=6x3,x.layout=channels_last]: grad:gamma wrong 1.16 1.57e+05x, grad:x wrong 0.993 6.04e+05x
    batch_norm/ordinary[float32,training=false,x.shape=6x3,x.layout=contiguous]: grad:gamma wrong 1.16 1.57e+05x, grad:x wrong 0.993 6.04e+05x
    batch_norm/partial-gradients[float32,training=false,gamma,x.layout=channels_last]: grad:gamma wrong 5.14 9.71e+04x
    batch_norm/partial-gradients[float32,training=false,gamma,x.layout=contiguous]: grad:gamma wrong 5.14 9.71e+04x
    batch_norm/partial-gradients[float32,training=false,gamma-beta,x.layout=channels_last]: grad:gamma wrong 5.14 1.2e+05x
    batch_norm/partial-gradients[float32,training=false,gamma-beta,x.layout=contiguous]: grad:gamma wrong 5.14 1.2e+05x
    batch_norm/partial-gradients[float32,training=false,x,x.layout=channels_last]: grad:x wrong 3.42 2.87e+06x
    batch_norm/partial-gradients[float32,training=false,x,x.layout=contiguous]: grad:x wrong 3.42 2.87e+06x
    batch_norm/partial-gradients[float32,training=false,x-beta,x.layout=channels_last]: grad:x wrong 3.42 2.87e+06x
    batch_norm/partial-gradients[float32,training=false,x-beta,x.layout=contiguous]: grad:x wrong 3.42 2.87e+06x
    batch_norm/partial-gradients[float32,training=false,x-gamma,x.layout=channels_last]: grad:gamma wrong 5.14 9.71e+04x, grad:x wrong 3.42 2.87e+06x
    batch_norm/partial-gradients[float32,training=false,x-gamma,x.layout=contiguous]: grad:gamma wrong 5.14 9.71e+04x, grad:x wrong 3.42 2.87e+06x
    batch_norm/resnet50[stage1,x.layout=channels_last,training=false]: grad:gamma wrong 1.06e+03 8.65e+03x, grad:x wrong 2.74 1.71e+06x
    batch_norm/resnet50[stage1,x.layout=contiguous,training=false]: grad:gamma wrong 1.06e+03 8.65e+03x, grad:x wrong 2.74 1.71e+06x
    batch_norm/resnet50[stage2,x.layout=channels_last,training=false]: grad:gamma wrong 366 1.8e+04x, grad:x wrong 2.7 1.82e+06x
    batch_norm/resnet50[stage2,x.layout=contiguous,training=false]: grad:gamma wrong 366 1.8e+04x, grad:x wrong 2.7 1.82e+06x
    batch_norm/resnet50[stage3,x.layout=channels_last,training=false]: grad:gamma wrong 268 4.29e+04x, grad:x wrong 3.22 1.85e+06x
    batch_norm/resnet50[stage3,x.layout=contiguous,training=false]: grad:gamma wrong 268 4.29e+04x, grad:x wrong 3.22 1.85e+06x
    batch_norm/resnet50[stage4,x.layout=channels_last,training=false]: grad:gamma wrong 144 9.18e+04x, grad:x wrong 4.31 2.98e+06x
    batch_norm/resnet50[stage4,x.layout=contiguous,training=false]: grad:gamma wrong 144 9.18e+04x, grad:x wrong 4.31 2.98e+06x
    batch_norm/resnet50[stem,x.layout=channels_last,training=false]: grad:gamma wrong 1.59e+03 5.42e+03x, grad:x wrong 2.69 1.81e+06x
    batch_norm/resnet50[stem,x.layout=contiguous,training=false]: grad:gamma wrong 1.59e+03 5.42e+03x, grad:x wrong 2.69 1.81e+06x
    batch_norm/small-spread[float32,training=false,eps=0.001]: grad:gamma wrong 11.6 1.47e+05x, grad:x wrong 1.32 3.56e+06x
    batch_norm/small-spread[float32,training=false,eps=1e-5]: grad:gamma wrong 11.6 1.52e+05x, grad:x wrong 1.32 3.45e+06x
    batch_norm/without-parameters[float32,training=false,beta]: grad:gamma wrong 6.34 1.04e+05x, grad:x wrong 0.917 6e+05x
    batch_norm/without-parameters[float32,training=false,both]: grad:x wrong 1.27 4.34e+05x
    batch_norm/without-parameters[float32,training=false,gamma]: grad:x wrong 1.27 5.18e+05x
- id: our-elu-is-flat-below-0
  reason: Our elu is flat below 0, and its gradient is not.
  link: https://example.org/issues/7
  version: 1.0.0
  own_cases:
    ../../mine/cases.yaml:
      elu/flat: grad:x wrong 0.908 4.83e+36x
- id: over-20-million-float32-elements-the
  reason: Over 20 million float32 elements, the variance of a channel is off by 1%.
  version: 1.0.0
  cases:
    batch_norm/edge[float32,long:20000000]: running_var imprecise 2.86e-05 2.46x
- id: sums-of-x-or-of-its
  reason: Sums of x or of its squares overflow where x is above the root of the largest number, so the result is NaN although the normalised values are near 1.
  version: 1.0.0
  cases:
    batch_norm/edge[float32,magnitudes:x=huge]: y wrong inf 0.5x 120 misplaced, grad:gamma wrong inf 0.5x 3 misplaced, grad:x wrong inf 0.5x 120 misplaced, running_var wrong inf 0.5x 3 misplaced
    batch_norm/edge[float32,magnitudes:x=max]: y wrong inf 0.5x 120 misplaced, grad:gamma wrong inf 0.5x 3 misplaced, grad:x wrong inf 0.5x 120 misplaced, running_mean wrong inf 0.5x 3 misplaced, running_var wrong inf 0.5x 3 misplaced
- id: the-gradient-is-taken-as-y
  reason: The tail of elu cancels, as we told them.
  link: https://example.org/issues/8
  version: 1.0.0
  cases:
    elu/edge[float32,structure:minus-whole]: grad:x imprecise 3.75e-08 2.16x
    elu/edge[float32,tails:grid-9..-1]: grad:x imprecise 4.71e-08 16x
    elu/edge[float32,tails:x=-10]: grad:x imprecise 2.81e-08 32.6x
    elu/edge[float32,tails:x=-17]: grad:x imprecise 3.92e-08 3.56e+04x
    elu/edge[float32,tails:x=-45]: grad:x imprecise 4.27e-20 2.09e+04x
- id: the-negative-branch-is-exp-x
  reason: The negative branch is exp(x) - 1, which loses its digits near zero.
  version: 1.0.0
  cases:
    elu/edge[float32,magnitudes:x=tiny]: y imprecise 1.08e-25 4.18e+05x
    elu/edge[float32,tails:grid-1..1]: y imprecise 4.38e-08 11.5x
    elu/edge[float32,tails:x~0.0001]: y imprecise 2.44e-08 86.2x
    elu/edge[float32,tails:x~1e-20]: y imprecise 3e-20 5.06e+05x
- id: the-variance-cancels-where-the-mean
  reason: The variance cancels where the mean is large beside the spread, to 0 or below, so y is far off or NaN and the running variance can turn negative.
  version: 1.0.0
  cases:
    batch_norm/channels-last[offset]: y wrong inf 0.5x 120 misplaced, grad:gamma wrong inf 0.5x 3 misplaced, grad:x wrong inf 0.5x 120 misplaced, running_var wrong 3.28 6.46e+03x
    batch_norm/edge[float32,structure:offset]: y wrong inf 998x 40 misplaced, grad:gamma wrong inf 27.1x 1 misplaced, grad:x wrong inf 2.9e+04x 40 misplaced, running_var wrong 3.11 7.75e+03x
    batch_norm/offset[float32,training=true]: y wrong 0.00638 11.3x, grad:gamma wrong 0.00761 3.88x, grad:x wrong 0.00837 61.8x, running_var imprecise 0.000208 36.8x
    batch_norm/tensorflow-118701: y wrong 46.1 2.84e+03x, grad:gamma wrong 108 2.59e+03x, grad:x wrong 4.15e+04 3.35e+06x, running_var wrong 0.125 105x
- id: with-an-alpha-of-zero-or
  reason: With an alpha of zero or less the gradient for a negative input is wrong, as if its branch were chosen by the sign of the output.
  version: 1.0.0
  cases:
    elu/edge[float32,attributes:alpha=-1]: grad:x wrong 2.62 3.36e+06x
    elu/nan-with-alpha[float32,alpha=0]: grad:x wrong 1.1 5.86e+36x
marginal:
  batch_norm/resnet50[stem,x.layout=channels_last,training=true]: y pass 0.000468 0.794x, grad:x pass 0.000149 0.842x, running_var pass 1.48e-05 0.719x
  elu/nan-in-tensor[float32,4d,x.layout=contiguous]: y pass 3.88e-08 0.649x
passed:
  batch_norm:
    call: |
      49460076 4e874886
    grad:beta grad:gamma grad:x running_mean running_var saved: |
      1ef36db0
      2d292008
      7f250766
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      0405fb99 04c7584e 05de6f02 076203d2 07c81f5d 099d5014 0eab2222 138c03e8
      147f1f91 156a6750
      15f810a4 163dcb70
      18806d21 18e2c63c 1915ab68
      19329bc4 1966c0f1 1982bac6 1a9704de 1c1ed67e 1c67ab77 1f3d10eb 1f411f00
      1f7841e8
      2746c2f1 2b49b5fd 2bb5b3d7 2c51f6d0
      2f37503c 2f9ed66e 3176be0b 322a0aa1 33a6b459 36feeaae 43c6f198
      43dd5b0e 49072e6d 4c940542 4cb19dfe 4dd689f7 51373749 52bad6db 5319f55f 53ee0a11 5ff537d0
      6477de39 65d2b56f 6a971641 6c7710d2 6cd0e7fa 6e85070b 6ed4f848
      706ba988
      712e3a31 7184a5cb 72d0cf2a 73cde3bb 74cad21e 75c7668a 75fcd912 7819a593 7af5088d 7fd64b3b 86679297 8b06227d 8b19cc71 8b49156d 8b925adb 8d4caf76 8ddb07d1 90c9db46 9165e8d2 95aa2d38
      983ed856 9889fb2b 98c04d6f 9da1a64e 9dca8962 9f40b2d7 a35a38bc a920fc47 abb6fe93 ad08f04e b0a2d34b b750f9ca b98d6dd8
      b9943bae bbae364d bcfba135 bf433918
      c17e1522 c1f93fa2 c711e9e4 ca363853 caafcd8b ceda9bed d1a9ccdb d2dc50bc d3980372 d6923592 da07f26f db1fb489 db62cd5d e0fa3cfd e4f2a38f e7bb1490
      ed8a9ca7 f3731ad0
      f3aa7fcb f5df34d4 f6a4abcf f8279777 fb1d4b5e fb505c13 fee12549 fef1ebce fef5f849
    grad:beta grad:gamma grad:x running_mean running_var y: |
      08f427b0
      8c89130e 8d8327ea e58222b7
    grad:beta grad:gamma grad:x saved y: |
      589292f4 7a684606 c3939dee
    grad:beta grad:gamma running_mean running_var saved y: |
      08a38d7e 08a490bd 0af19290
      11019f36 1d40afa4 38851baa 69fc9bac 780dca0f 835838e5 8aa1561d 9d069d0a b4731df3 c2fd1c78
      fd9f9e31
    grad:beta grad:x running_mean running_var saved y: |
      03efc2e4 1bef2dcc 2445afdc 334d6661
    grad:beta running_mean running_var saved: |
      7680a2db
    grad:beta running_mean running_var saved y: |
      037fefc2 0499934d 070e879f 0763ad09 07e2a4ef 0922767e 0d1afbbc 104177b5 117ec831 133b057d 16ded9b3 1882c9d2 1dd52dd4 234f5a92 25f4536d 2677df3f 28f97026 2b4fb40b 2bd188da 2c1cb099 2dac2aa7 32371209 33316175 35ddfa30
      3884ca43 38c18a25 3d328a23 431167db 465572a7 4a259368
      4aacaf20
      4c945776 510144a1 53023d5e 56ea8266 5caf63a0
      5e06866c 61395926 64760d04 65d0546d 66ca8555 6ebba7c9 6ee8dbf3 6fa67870
      78c8ddca 7a57fa99 8237ff66 833d92ac 86afa902 914927d3 9570d9c0
      958e049b 9c0f8885 9ea4a26f a16fdcfa a24898e9 a2c673e1 a34ff343 abe316a2 ada5bcad adbcc4b7 b2cf16d9 ba379afb bcbed658
      bef55c77 c19a2fc8
      c6804fb4 c6d30116 d2fefbfc d3a2eca4 d46ec201 d4eb5528
      d753c2d3 d9c1085c dcc1d203 dffecb4f e05be71e e1325f45 e3f02ccc ea00e187 ebfe70db ec28f9e7 ec29398c ede4a25d ee130078
      f5fd840e
    grad:beta running_mean running_var y: |
      bd2d4d24
    grad:beta running_mean saved: |
      0507dbb0
      10f44574 66bf9dc2 b86712db ea522032
    grad:beta saved: |
      202d4430
    grad:gamma grad:x running_mean running_var saved y: |
      2375c9c5 564a4ddd 89828862 c7c2f01e
    grad:gamma running_mean running_var saved y: |
      1b87026e 7fde8da6 8454f9e7 b8e50215
    grad:x running_mean running_var saved y: |
      35570a6e 38814dc1 4dbbd3a9 50f3574d 60290db2 65f547aa f036a957
    running_mean running_var saved y: |
      0819a152 15c2cda6 18c7f8b7 31ad8b88
      348006e5 4103be90
      45efc3c3 8e90da5c 98b219f7 a97c1acb aab634ce e34bcb4a
    running_mean running_var y: |
      4512c30e a72cd9f5
    running_mean y: |
      ffad34a4
  elu:
    grad:x: |
      3a189a40
      628f65fd d1de7420
      fec0b994
    grad:x y: |
      0072049d 03ff8542 0817b4fa 0f22cc2a 11e439d9 1c0a4943 27d412fb 29bffb88
      2a10cbaa 2e6c6982 309adec6 3a68bb7c 3d1ad892 436c3fa0
      45f7c051 47752428
      5af9cb07 5d7511b5 61498e71 61d3dd56 62129974 7ac67356 805e05de 85020cff 86a2a70a 93acfce3 970c639b 98f2fb21 a1e98938
      a3527e19 a85b84a3 abf9cb59 b5b7027e b82e8bad c00352f6 c12e332e c288408b c75db9e9 d70634c2 d8f0501b db571ce2 dc734788
      e2ae1fe4 e7485254 f0647549 f0abd90e f1f071ce f297eea6 fb7a03cc fca0e947
    y: |
      002da24d 171b49e5 2fb5846b 346f0efb 9753c54b b2c6005b c9e4f4ed e2f1b934
  relu:
    grad:x y: |
      0042f053 00d8b731 029b1bd0
      050dda29 0a372a36 107f9d48
      13bed96a 204774e7 225e4b1c 23fd4158
      2ce294c1 2e896416 34e4b86b 35182014 366d9b74 426d2416 47d75e9d 4b6bcf30
      4d92747e 54e78a31 55e50898
      61407021 63e3d4a2 69dc8e49 70349456 723725ce 82c6dd32 839c6b58
      94522e9a 94a30052 990005bc 9b032f55 9e1e9e47 a50c3745 a56b30fe b2025c7c b3600320
      b3c37662 bb89f0d1 bcb1ed60
      bd5704c1 c2304fca c29b6f9e c36b722b c7e865b8
      c969f01f cf937d52 d1e70f3e d352f40a dfd4bbb8
      e462366f e6566416 e981ae51 f23c6881 f63e1727
