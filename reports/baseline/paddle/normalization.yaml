# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: for-an-input-without-elements-gamma
  reason: For an input without elements, gamma's gradient is NaN instead of 0, the sum of no terms.
  version: 3.3.1
  cases:
    group_norm/edge[float32,degenerate:3-to-0] @2e7b4a5d: grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9)
    group_norm/edge[float32,degenerate:5-to-0] @f1fbe1e6: grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9)
- id: gamma-or-beta-gets-no-gradient
  reason: Gamma or beta gets no gradient when the other is absent or frozen, so it silently stays untrained.
  version: 3.3.1
  cases:
    batch_norm/edge[float32,derivatives:only-beta] @55f7eb29: grad:beta wrong 12.3 7.83e+04x (off=3 sum=30.22/11.72/0.02)
    batch_norm/edge[float32,derivatives:only-gamma] @3738d3ae: grad:gamma wrong 13 1.1e+05x (off=3 sum=31.5/30.49/0.02)
    batch_norm/inference[float32,derivatives:only-beta] @c05b769b: grad:beta wrong 6.32 1.32e+05x (off=3 sum=34.07/11.9/0.02)
    batch_norm/inference[float32,derivatives:only-gamma] @0741d2ec: grad:gamma wrong 5.32 1.25e+05x (off=3 sum=32.02/7.52/0.02)
    batch_norm/partial-gradients[float32,training=false,beta,x.layout=channels_last] @5508b696: grad:beta wrong 5.97 2.42e+05x (off=3 sum=35.51/2.49/0.02)
    batch_norm/partial-gradients[float32,training=false,beta,x.layout=contiguous] @7e5486e1: grad:beta wrong 5.97 2.42e+05x (off=3 sum=35.51/2.49/0.02)
    batch_norm/partial-gradients[float32,training=false,gamma,x.layout=channels_last] @3a3c3770: grad:gamma wrong 12.5 2.57e+05x (off=3 sum=35.52/14.38/0.02)
    batch_norm/partial-gradients[float32,training=false,gamma,x.layout=contiguous] @20357214: grad:gamma wrong 12.5 2.57e+05x (off=3 sum=35.52/14.38/0.02)
    batch_norm/partial-gradients[float32,training=false,x-beta,x.layout=channels_last] @b3dd0a76: grad:beta wrong 5.97 2.42e+05x (off=3 sum=35.51/2.49/0.02)
    batch_norm/partial-gradients[float32,training=false,x-beta,x.layout=contiguous] @310d20b6: grad:beta wrong 5.97 2.42e+05x (off=3 sum=35.51/2.49/0.02)
    batch_norm/partial-gradients[float32,training=false,x-gamma,x.layout=channels_last] @d55485fb: grad:gamma wrong 12.5 2.57e+05x (off=3 sum=35.52/14.38/0.02)
    batch_norm/partial-gradients[float32,training=false,x-gamma,x.layout=contiguous] @49d7b40c: grad:gamma wrong 12.5 2.57e+05x (off=3 sum=35.52/14.38/0.02)
    batch_norm/partial-gradients[float32,training=true,beta,x.layout=channels_last] @8b551dc5: grad:beta wrong 5.97 1.95e+05x (off=3 sum=36.47/3.48/0.02)
    batch_norm/partial-gradients[float32,training=true,beta,x.layout=contiguous] @5ef56ee6: grad:beta wrong 5.97 1.95e+05x (off=3 sum=36.47/3.48/0.02)
    batch_norm/partial-gradients[float32,training=true,gamma,x.layout=channels_last] @ebc74081: grad:gamma wrong 5.44 2e+05x (off=3 sum=35.54/33.01/0.02)
    batch_norm/partial-gradients[float32,training=true,gamma,x.layout=contiguous] @24b39098: grad:gamma wrong 5.44 2e+05x (off=3 sum=35.54/33.01/0.02)
    batch_norm/partial-gradients[float32,training=true,x-beta,x.layout=channels_last] @76cc20b1: grad:beta wrong 5.97 1.95e+05x (off=3 sum=36.47/3.48/0.02)
    batch_norm/partial-gradients[float32,training=true,x-beta,x.layout=contiguous] @de04f7d2: grad:beta wrong 5.97 1.95e+05x (off=3 sum=36.47/3.48/0.02)
    batch_norm/partial-gradients[float32,training=true,x-gamma,x.layout=channels_last] @a2dd7e61: grad:gamma wrong 5.44 2e+05x (off=3 sum=35.54/33.01/0.02)
    batch_norm/partial-gradients[float32,training=true,x-gamma,x.layout=contiguous] @2cb25e40: grad:gamma wrong 5.44 2e+05x (off=3 sum=35.54/33.01/0.02)
    batch_norm/partial-gradients[float64,training=false,beta,x.layout=channels_last] @9d9ab43f: grad:beta wrong 5.97 1.41e+14x (off=3 sum=99.92/8.9/0.02)
    batch_norm/partial-gradients[float64,training=false,beta,x.layout=contiguous] @c93db377: grad:beta wrong 5.97 1.41e+14x (off=3 sum=99.92/8.9/0.02)
    batch_norm/partial-gradients[float64,training=false,gamma,x.layout=channels_last] @f4bbd7c7: grad:gamma wrong 12.5 1.27e+14x (off=3 sum=100.11/37.43/0.02)
    batch_norm/partial-gradients[float64,training=false,gamma,x.layout=contiguous] @29d5bd85: grad:gamma wrong 12.5 1.27e+14x (off=3 sum=100.11/37.43/0.02)
    batch_norm/partial-gradients[float64,training=false,x-beta,x.layout=channels_last] @9118359b: grad:beta wrong 5.97 1.41e+14x (off=3 sum=99.92/8.9/0.02)
    batch_norm/partial-gradients[float64,training=false,x-beta,x.layout=contiguous] @2efebe4e: grad:beta wrong 5.97 1.41e+14x (off=3 sum=99.92/8.9/0.02)
    batch_norm/partial-gradients[float64,training=false,x-gamma,x.layout=channels_last] @8aee6998: grad:gamma wrong 12.5 1.27e+14x (off=3 sum=100.11/37.43/0.02)
    batch_norm/partial-gradients[float64,training=false,x-gamma,x.layout=contiguous] @889ab9fb: grad:gamma wrong 12.5 1.27e+14x (off=3 sum=100.11/37.43/0.02)
    batch_norm/partial-gradients[float64,training=true,beta,x.layout=channels_last] @ff3984b9: grad:beta wrong 5.97 1.18e+14x (off=3 sum=101.02/10.07/0.02)
    batch_norm/partial-gradients[float64,training=true,beta,x.layout=contiguous] @be8e6335: grad:beta wrong 5.97 1.18e+14x (off=3 sum=101.02/10.07/0.02)
    batch_norm/partial-gradients[float64,training=true,gamma,x.layout=channels_last] @5062ca3e: grad:gamma wrong 5.44 9.1e+13x (off=3 sum=99.88/92.94/0.02)
    batch_norm/partial-gradients[float64,training=true,gamma,x.layout=contiguous] @5370c2a3: grad:gamma wrong 5.44 9.1e+13x (off=3 sum=99.88/92.94/0.02)
    batch_norm/partial-gradients[float64,training=true,x-beta,x.layout=channels_last] @0f12ac6a: grad:beta wrong 5.97 1.18e+14x (off=3 sum=101.02/10.07/0.02)
    batch_norm/partial-gradients[float64,training=true,x-beta,x.layout=contiguous] @3afa3263: grad:beta wrong 5.97 1.18e+14x (off=3 sum=101.02/10.07/0.02)
    batch_norm/partial-gradients[float64,training=true,x-gamma,x.layout=channels_last] @6c0398ff: grad:gamma wrong 5.44 9.1e+13x (off=3 sum=99.88/92.94/0.02)
    batch_norm/partial-gradients[float64,training=true,x-gamma,x.layout=contiguous] @bde669f3: grad:gamma wrong 5.44 9.1e+13x (off=3 sum=99.88/92.94/0.02)
    batch_norm/without-parameters[float32,training=false,beta] @b150b471: grad:gamma wrong 11.7 1.93e+05x (off=3 sum=34.92/-5.31/0.02)
    batch_norm/without-parameters[float32,training=false,gamma] @09c28233: grad:beta wrong 12.3 1.96e+05x (off=3 sum=35.82/-12.9/0.02)
    batch_norm/without-parameters[float32,training=true,beta] @fab365e0: grad:gamma wrong 6.89 1.29e+05x (off=3 sum=34.66/-16.54/0.02)
    batch_norm/without-parameters[float32,training=true,gamma] @f424106a: grad:beta wrong 12.3 1.65e+05x (off=3 sum=35.61/-12.9/0.02)
    batch_norm/without-parameters[float64,training=false,beta] @9cdf3752: grad:gamma wrong 11.7 8.34e+13x (off=3 sum=99.25/-11.67/0.02)
    batch_norm/without-parameters[float64,training=false,gamma] @27c44530: grad:beta wrong 12.3 9.47e+13x (off=3 sum=100.08/-36.18/0.02)
    batch_norm/without-parameters[float64,training=true,beta] @d8ccb1c6: grad:gamma wrong 6.89 7.34e+13x (off=3 sum=99.25/-46.86/0.02)
    batch_norm/without-parameters[float64,training=true,gamma] @f4cc3f74: grad:beta wrong 12.3 8.75e+13x (off=3 sum=99.92/-36.13/0.02)
    instance_norm/one-parameter[beta] @82efc5e1: grad:beta wrong 22 1.7e+05x (off=6 sum=65.05/0.98/0.02)
    instance_norm/one-parameter[gamma] @245cd8ea: grad:gamma wrong 6.03 9.58e+04x (off=6 sum=51.48/3.86/0.73)
- id: in-inference-mode-the-second-derivative
  reason: In inference mode the second derivative raises an error that tells the caller to set use_global_stats, which is set already.
  version: 3.3.1
  cases:
    batch_norm/inference[float32,derivatives:second] @beacf215: grad2:beta raised (error=666209), grad2:gamma raised (error=666209), grad2:x raised (error=666209)
- id: in-training-with-one-element-per
  reason: In training with one element per channel, x is returned as it is and the statistics stay untouched, where the documented formula gives beta.
  version: 3.3.1
  cases:
    batch_norm/edge[float32,degenerate:all-1] @094e76df: y wrong 0.263 1.03e+04x (off=1 sum=9.55/-7.81/0.02), grad:beta wrong 0.776 3.88e+05x (off=1 sum=13.61/11.13/0.02), grad:x wrong 0.776 9.97e+03x (off=1 sum=9.52/-7.78/0.02), running_mean wrong 0.0284 2.63e+05x (off=1 sum=9.97/8.15/0.02), running_var wrong 0.125 5.96e+04x (off=1 sum=11.52/9.42/0.02)
    batch_norm/one-element-in-all[float32,training=true,x.shape=1x1] @62acd46b: y wrong 1.66 1.36e+04x (off=1 sum=9.87/8.07/0.02), grad:x wrong 1.4 1.3e+04x (off=1 sum=9.81/8.03/0.02), running_mean wrong 0.207 2.44e+05x (off=1 sum=12.19/-9.97/0.02), running_var wrong 0.125 5.96e+04x (off=1 sum=11.52/9.42/0.02)
    batch_norm/one-element-in-all[float32,training=true,x.shape=1x1x1x1] @e722161b: y wrong 1.66 1.36e+04x (off=1 sum=9.87/8.07/0.02), grad:x wrong 1.4 1.3e+04x (off=1 sum=9.81/8.03/0.02), running_mean wrong 0.207 2.44e+05x (off=1 sum=12.19/-9.97/0.02), running_var wrong 0.125 5.96e+04x (off=1 sum=11.52/9.42/0.02)
    batch_norm/one-element-in-all[float64,training=true,x.shape=1x1] @4689646b: y wrong 1.66 7.3e+12x (off=1 sum=32.34/26.44/0.02), grad:x wrong 1.4 6.97e+12x (off=1 sum=32.29/26.4/0.02), running_mean wrong 0.207 1.31e+14x (off=1 sum=34.66/-28.35/0.02), running_var wrong 0.125 3.2e+13x (off=1 sum=33.99/27.8/0.02)
    batch_norm/one-element-in-all[float64,training=true,x.shape=1x1x1x1] @2e7001c3: y wrong 1.66 7.3e+12x (off=1 sum=32.34/26.44/0.02), grad:x wrong 1.4 6.97e+12x (off=1 sum=32.29/26.4/0.02), running_mean wrong 0.207 1.31e+14x (off=1 sum=34.66/-28.35/0.02), running_var wrong 0.125 3.2e+13x (off=1 sum=33.99/27.8/0.02)
    batch_norm/one-element[float32,training=true,x.shape=1x3,x.layout=channels_last] @5d16b295: y wrong 2.3 2.15e+04x (off=3 sum=25.1/24.65/0.02), grad:beta wrong 1.35 4.83e+05x (off=3 sum=39.14/-14.7/0.02), grad:x wrong 1.35 6.75e+03x (off=3 sum=24.85/8.32/0.02), running_mean wrong 0.319 2.63e+05x (off=3 sum=34.55/-31.49/0.02), running_var wrong 0.25 5.96e+04x (off=3 sum=32.24/30.31/0.02)
    batch_norm/one-element[float32,training=true,x.shape=1x3,x.layout=contiguous] @7d8eaae6: y wrong 2.3 2.15e+04x (off=3 sum=25.1/24.65/0.02), grad:beta wrong 1.35 4.83e+05x (off=3 sum=39.14/-14.7/0.02), grad:x wrong 1.35 6.75e+03x (off=3 sum=24.85/8.32/0.02), running_mean wrong 0.319 2.63e+05x (off=3 sum=34.55/-31.49/0.02), running_var wrong 0.25 5.96e+04x (off=3 sum=32.24/30.31/0.02)
    batch_norm/one-element[float32,training=true,x.shape=1x3x1,x.layout=channels_last] @6414c540: y wrong 2.3 2.15e+04x (off=3 sum=25.1/24.65/0.02), grad:beta wrong 1.35 4.83e+05x (off=3 sum=39.14/-14.7/0.02), grad:x wrong 1.35 6.75e+03x (off=3 sum=24.85/8.32/0.02), running_mean wrong 0.319 2.63e+05x (off=3 sum=34.55/-31.49/0.02), running_var wrong 0.25 5.96e+04x (off=3 sum=32.24/30.31/0.02)
    batch_norm/one-element[float32,training=true,x.shape=1x3x1,x.layout=contiguous] @95c2b39c: y wrong 2.3 2.15e+04x (off=3 sum=25.1/24.65/0.02), grad:beta wrong 1.35 4.83e+05x (off=3 sum=39.14/-14.7/0.02), grad:x wrong 1.35 6.75e+03x (off=3 sum=24.85/8.32/0.02), running_mean wrong 0.319 2.63e+05x (off=3 sum=34.55/-31.49/0.02), running_var wrong 0.25 5.96e+04x (off=3 sum=32.24/30.31/0.02)
    batch_norm/one-element[float32,training=true,x.shape=1x3x1x1,x.layout=channels_last] @6f6e84c6: y wrong 2.3 2.15e+04x (off=3 sum=25.1/24.65/0.02), grad:beta wrong 1.35 4.83e+05x (off=3 sum=39.14/-14.7/0.02), grad:x wrong 1.35 6.75e+03x (off=3 sum=24.85/8.32/0.02), running_mean wrong 0.319 2.63e+05x (off=3 sum=34.55/-31.49/0.02), running_var wrong 0.25 5.96e+04x (off=3 sum=32.24/30.31/0.02)
    batch_norm/one-element[float32,training=true,x.shape=1x3x1x1,x.layout=contiguous] @47aaa3b0: y wrong 2.3 2.15e+04x (off=3 sum=25.1/24.65/0.02), grad:beta wrong 1.35 4.83e+05x (off=3 sum=39.14/-14.7/0.02), grad:x wrong 1.35 6.75e+03x (off=3 sum=24.85/8.32/0.02), running_mean wrong 0.319 2.63e+05x (off=3 sum=34.55/-31.49/0.02), running_var wrong 0.25 5.96e+04x (off=3 sum=32.24/30.31/0.02)
    batch_norm/one-element[float32,training=true,x.shape=1x3x1x1x1,x.layout=channels_last] @16d94b55: y wrong 2.3 2.15e+04x (off=3 sum=25.1/24.65/0.02), grad:beta wrong 1.35 4.83e+05x (off=3 sum=39.14/-14.7/0.02), grad:x wrong 1.35 6.75e+03x (off=3 sum=24.85/8.32/0.02), running_mean wrong 0.319 2.63e+05x (off=3 sum=34.55/-31.49/0.02), running_var wrong 0.25 5.96e+04x (off=3 sum=32.24/30.31/0.02)
    batch_norm/one-element[float32,training=true,x.shape=1x3x1x1x1,x.layout=contiguous] @56e3c4ad: y wrong 2.3 2.15e+04x (off=3 sum=25.1/24.65/0.02), grad:beta wrong 1.35 4.83e+05x (off=3 sum=39.14/-14.7/0.02), grad:x wrong 1.35 6.75e+03x (off=3 sum=24.85/8.32/0.02), running_mean wrong 0.319 2.63e+05x (off=3 sum=34.55/-31.49/0.02), running_var wrong 0.25 5.96e+04x (off=3 sum=32.24/30.31/0.02)
    batch_norm/one-element[float64,training=true,x.shape=1x3,x.layout=channels_last] @8991c32e: y wrong 2.3 1.15e+13x (off=3 sum=89.59/84.66/0.02), grad:beta wrong 1.35 2.59e+14x (off=3 sum=103.63/-37.95/0.02), grad:x wrong 1.35 3.63e+12x (off=3 sum=89.34/31.58/0.02), running_mean wrong 0.319 1.41e+14x (off=3 sum=99.04/-91.5/0.02), running_var wrong 0.25 3.2e+13x (off=3 sum=96.73/90.32/0.02)
    batch_norm/one-element[float64,training=true,x.shape=1x3,x.layout=contiguous] @b84ce043: y wrong 2.3 1.15e+13x (off=3 sum=89.59/84.66/0.02), grad:beta wrong 1.35 2.59e+14x (off=3 sum=103.63/-37.95/0.02), grad:x wrong 1.35 3.63e+12x (off=3 sum=89.34/31.58/0.02), running_mean wrong 0.319 1.41e+14x (off=3 sum=99.04/-91.5/0.02), running_var wrong 0.25 3.2e+13x (off=3 sum=96.73/90.32/0.02)
    batch_norm/one-element[float64,training=true,x.shape=1x3x1,x.layout=channels_last] @d083c828: y wrong 2.3 1.15e+13x (off=3 sum=89.59/84.66/0.02), grad:beta wrong 1.35 2.59e+14x (off=3 sum=103.63/-37.95/0.02), grad:x wrong 1.35 3.63e+12x (off=3 sum=89.34/31.58/0.02), running_mean wrong 0.319 1.41e+14x (off=3 sum=99.04/-91.5/0.02), running_var wrong 0.25 3.2e+13x (off=3 sum=96.73/90.32/0.02)
    batch_norm/one-element[float64,training=true,x.shape=1x3x1,x.layout=contiguous] @e8d88aab: y wrong 2.3 1.15e+13x (off=3 sum=89.59/84.66/0.02), grad:beta wrong 1.35 2.59e+14x (off=3 sum=103.63/-37.95/0.02), grad:x wrong 1.35 3.63e+12x (off=3 sum=89.34/31.58/0.02), running_mean wrong 0.319 1.41e+14x (off=3 sum=99.04/-91.5/0.02), running_var wrong 0.25 3.2e+13x (off=3 sum=96.73/90.32/0.02)
    batch_norm/one-element[float64,training=true,x.shape=1x3x1x1,x.layout=channels_last] @eb877c60: y wrong 2.3 1.15e+13x (off=3 sum=89.59/84.66/0.02), grad:beta wrong 1.35 2.59e+14x (off=3 sum=103.63/-37.95/0.02), grad:x wrong 1.35 3.63e+12x (off=3 sum=89.34/31.58/0.02), running_mean wrong 0.319 1.41e+14x (off=3 sum=99.04/-91.5/0.02), running_var wrong 0.25 3.2e+13x (off=3 sum=96.73/90.32/0.02)
    batch_norm/one-element[float64,training=true,x.shape=1x3x1x1,x.layout=contiguous] @d4eb3091: y wrong 2.3 1.15e+13x (off=3 sum=89.59/84.66/0.02), grad:beta wrong 1.35 2.59e+14x (off=3 sum=103.63/-37.95/0.02), grad:x wrong 1.35 3.63e+12x (off=3 sum=89.34/31.58/0.02), running_mean wrong 0.319 1.41e+14x (off=3 sum=99.04/-91.5/0.02), running_var wrong 0.25 3.2e+13x (off=3 sum=96.73/90.32/0.02)
    batch_norm/one-element[float64,training=true,x.shape=1x3x1x1x1,x.layout=channels_last] @914bfbe1: y wrong 2.3 1.15e+13x (off=3 sum=89.59/84.66/0.02), grad:beta wrong 1.35 2.59e+14x (off=3 sum=103.63/-37.95/0.02), grad:x wrong 1.35 3.63e+12x (off=3 sum=89.34/31.58/0.02), running_mean wrong 0.319 1.41e+14x (off=3 sum=99.04/-91.5/0.02), running_var wrong 0.25 3.2e+13x (off=3 sum=96.73/90.32/0.02)
    batch_norm/one-element[float64,training=true,x.shape=1x3x1x1x1,x.layout=contiguous] @ae49e300: y wrong 2.3 1.15e+13x (off=3 sum=89.59/84.66/0.02), grad:beta wrong 1.35 2.59e+14x (off=3 sum=103.63/-37.95/0.02), grad:x wrong 1.35 3.63e+12x (off=3 sum=89.34/31.58/0.02), running_mean wrong 0.319 1.41e+14x (off=3 sum=99.04/-91.5/0.02), running_var wrong 0.25 3.2e+13x (off=3 sum=96.73/90.32/0.02)
- id: paddle-grad-of-a-gradient-raises
  reason: paddle.grad of a gradient raises an internal null-tensor error unless the upstream gradient is among the inputs asked for. backward() on the same graph works.
  version: 3.3.1
  cases:
    batch_norm/channels-last[second-order] @b5709333: grad2:beta raised (error=4052cb), grad2:gamma raised (error=4052cb), grad2:x raised (error=4052cb)
    batch_norm/edge[float32,derivatives:second] @68b0c96b: grad2:beta raised (error=4052cb), grad2:gamma raised (error=4052cb), grad2:x raised (error=4052cb)
    batch_norm/edge[float32,forward_mode:jvp] @e71ebc89: grad2:beta raised (error=4052cb), grad2:gamma raised (error=4052cb), grad2:x raised (error=4052cb)
    batch_norm/edge[float32,structure:many-zeros] @91d7b19f: grad2:beta raised (error=4052cb), grad2:gamma raised (error=4052cb), grad2:x raised (error=4052cb)
    batch_norm/edge[float32,structure:one-zero] @5d4449f8: grad2:beta raised (error=4052cb), grad2:gamma raised (error=4052cb), grad2:x raised (error=4052cb)
    batch_norm/edge[float64,derivatives:second] @eec71ef1: grad2:beta raised (error=4052cb), grad2:gamma raised (error=4052cb), grad2:x raised (error=4052cb)
    batch_norm/edge[float64,structure:many-zeros] @6aa08d47: grad2:beta raised (error=4052cb), grad2:gamma raised (error=4052cb), grad2:x raised (error=4052cb)
    batch_norm/edge[float64,structure:one-zero] @f51a1565: grad2:beta raised (error=4052cb), grad2:gamma raised (error=4052cb), grad2:x raised (error=4052cb)
- id: sums-of-x-or-of-its
  reason: Sums of x or of its squares overflow where x is above the root of the largest number, so the result is 0, beta or NaN although the normalised values are near 1.
  version: 3.3.1
  cases:
    batch_norm/edge[float32,magnitudes:x=huge] @896a861f: y wrong 3.5 4.08e+05x (off=120 sum=1251.07/31.96/0.05), grad:gamma wrong 13 1.13e+05x (off=3 sum=32.01/30.64/0.02), grad:x wrong 1.69e-25 3.93e+05x (off=120)
    batch_norm/edge[float32,magnitudes:x=max] @cbba33cb: y wrong inf 0.5x 120 misplaced (nan=120 at=225b), grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a), grad:x wrong inf 0.5x 120 misplaced (nan=120 at=225b), running_mean wrong inf 0.5x 3 misplaced (inf=3 at=7303)
    batch_norm/edge[float64,magnitudes:x=huge] @504d4491: y wrong 3.5 2.19e+14x (off=120 sum=3661.38/126.53/0.02), grad:gamma wrong 13 6.06e+13x (off=3 sum=96.49/90.63/0.02), grad:x wrong 2.32e-160 2.11e+14x (off=120)
    batch_norm/edge[float64,magnitudes:x=max] @a101f657: y wrong inf 0.5x 120 misplaced (nan=120 at=225b), grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a), grad:x wrong inf 0.5x 120 misplaced (nan=120 at=225b), running_mean wrong inf 0.5x 3 misplaced (inf=3 at=7303)
    group_norm/edge[float32,magnitudes:x=huge] @90c7ceda: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/edge[float32,magnitudes:x=max] @003a19aa: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/edge[float64,magnitudes:x=huge] @7f1e9554: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/edge[float64,magnitudes:x=max] @3e9c4435: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/plain[magnitudes:x=huge] @82292ec3: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    group_norm/plain[magnitudes:x=max] @5efe7756: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    instance_norm/edge[float32,magnitudes:x=huge] @5935fb12: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    instance_norm/edge[float32,magnitudes:x=max] @c5a09bac: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    instance_norm/edge[float64,magnitudes:x=huge] @e1bec779: y wrong 5.33 3.78e+14x (off=360 sum=11002.99/218.21/0.02), grad:gamma wrong 16.3 7.99e+13x (off=6 sum=185.55/-58.14/0.02), grad:x wrong 4.03e-160 2.63e+14x (off=360)
    instance_norm/edge[float64,magnitudes:x=max] @32e8efb2: y wrong inf 0.5x 360 misplaced (nan=360 at=ce9e), grad:gamma wrong inf 0.5x 6 misplaced (nan=6 at=e8a9), grad:x wrong inf 0.5x 360 misplaced (nan=360 at=ce9e)
    layer_norm/edge[float32,magnitudes:x=huge] @7fee815e: y wrong 1.37 4.92e+05x (off=28 sum=308.1/-66.02/0.02), grad:gamma wrong 3.8 3.45e+05x (off=7 sum=78.2/65.69/0.02), grad:x wrong 1.8e-25 4.78e+05x (off=28)
    layer_norm/edge[float32,magnitudes:x=max] @e13d61be: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/edge[float64,magnitudes:x=huge] @7251ba71: y wrong 1.37 2.78e+14x (off=28 sum=868.93/-192.76/0.02), grad:gamma wrong 3.8 1.69e+14x (off=7 sum=214.81/178.37/0.02), grad:x wrong 2.48e-160 2.61e+14x (off=28)
    layer_norm/edge[float64,magnitudes:x=max] @2245b8a6: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:gamma wrong inf 0.5x 7 misplaced (nan=7 at=02cc), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/plain[float32,magnitudes:x=huge] @24839f74: y wrong 2.11 5.84e+05x (off=28 sum=328.59/3.41/0.02), grad:x wrong 1.44e-25 5.14e+05x (off=28)
    layer_norm/plain[float32,magnitudes:x=max] @43e100e4: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
    layer_norm/plain[float64,magnitudes:x=huge] @0f6af366: y wrong 2.11 3.15e+14x (off=28 sum=889.53/12.83/0.02), grad:x wrong 1.99e-160 2.85e+14x (off=28)
    layer_norm/plain[float64,magnitudes:x=max] @0d331c0e: y wrong inf 0.5x 28 misplaced (nan=28 at=d597), grad:x wrong inf 0.5x 28 misplaced (nan=28 at=d597)
- id: the-backward-pass-raises-an-internal
  reason: The backward pass raises an internal error (X@GRAD can't be nullptr) when x needs no gradient.
  version: 3.3.1
  cases:
    instance_norm/edge[float32,derivatives:only-beta] @3ec895c4: grad:beta raised (error=0866e4)
    instance_norm/edge[float32,derivatives:only-gamma] @15f9a68f: grad:gamma raised (error=0866e4)
- id: the-backward-pass-recovers-the-normalised
  reason: The backward pass recovers the normalised values from y, as (y - beta) / gamma. A gamma of 0 gets a gradient of 0 and never moves, and digits are lost where beta dominates y.
  version: 3.3.1
  cases:
    group_norm/edge[float32,attributes:eps=max] @b002f4d0: grad:gamma wrong 7.63e-19 1.3e+05x (off=6)
    group_norm/edge[float32,magnitudes:x=tiny] @0d1ca74e: grad:gamma wrong 4.88e-23 1.3e+05x (off=6)
    group_norm/edge[float32,special:beta=inf] @3c851beb: grad:gamma wrong inf 0.5x 1 misplaced (nan=1 at=c442), grad:x wrong inf 0.5x 180 misplaced (nan=180 at=65a2)
    group_norm/edge[float32,special:gamma=0] @db6d2d1a: grad:gamma wrong 0.395 9.53e+03x (off=1 sum=11.47/-6.29/0.02), grad:x wrong 0.395 1.12e+05x (off=60 sum=567.27/-57.79/0.03)
    group_norm/edge[float32,tails:x~0.0001] @996c4999: grad:gamma imprecise 6.52e-06 32.9x (off=3 sum=0.6/0.49/0.6)
    group_norm/edge[float64,magnitudes:x=tiny] @d4175220: grad:gamma wrong 6.72e-158 7.01e+13x (off=6)
    group_norm/edge[float64,tails:x~0.0001] @04a54c00: grad:gamma imprecise 6.4e-16 3.09x (off=1)
- id: the-float32-sum-of-20-million
  reason: The float32 sum of 20 million squares is 3% too high, as adding them one by one gives.
  version: 3.3.1
  cases:
    l2_normalize/edge[float32,long:20000000] @74b3203a: y imprecise 4.18e-06 4.73x
- id: the-float64-gradient-multiplies-by-1
  reason: The float64 gradient multiplies by 1/n rounded to float32, which leaves seven digits.
  version: 3.3.1
  cases:
    local_response_norm/types[float64] @0dbc0153: grad:x wrong 1.92e-08 8.24e+06x (off=168 sum=2068.62/104.93/0.02)
- id: the-float64-kernel-holds-eps-in
  reason: The float64 kernel holds eps in float32, which costs up to half the digits where the variance is near eps.
  version: 3.3.1
  cases:
    batch_norm/momentum[float64,training=true,momentum=0.5] @d993fd47: y imprecise 1.94e-13 41.7x (off=67 sum=71.71/4.76/32.65), grad:gamma imprecise 9.41e-13 17.7x (off=3 sum=3.74/-2.96/1.34), grad:x imprecise 2.27e-13 42.7x (off=71 sum=119.37/6.75/21.74)
    batch_norm/momentum[float64,training=true,momentum=0.99] @74a05adb: y imprecise 1.94e-13 41.7x (off=67 sum=71.71/4.76/32.65), grad:gamma imprecise 9.41e-13 17.7x (off=3 sum=3.74/-2.96/1.34), grad:x imprecise 2.27e-13 42.7x (off=71 sum=119.37/6.75/21.74)
    batch_norm/momentum[float64,training=true,momentum=0] @7cf2f8aa: y imprecise 1.94e-13 41.7x (off=67 sum=71.71/4.76/32.65), grad:gamma imprecise 9.41e-13 17.7x (off=3 sum=3.74/-2.96/1.34), grad:x imprecise 2.27e-13 42.7x (off=71 sum=119.37/6.75/21.74)
    batch_norm/momentum[float64,training=true,momentum=1] @4c764781: y imprecise 1.94e-13 41.7x (off=67 sum=71.71/4.76/32.65), grad:gamma imprecise 9.41e-13 17.7x (off=3 sum=3.74/-2.96/1.34), grad:x imprecise 2.27e-13 42.7x (off=71 sum=119.37/6.75/21.74)
    batch_norm/offset[float64,training=false] @06224097: y imprecise 1.33e-11 44.8x (off=96 sum=203.25/76.59/13.07), grad:gamma imprecise 8.51e-11 8.1x (off=3 sum=2.58/0.72/1.74), grad:x imprecise 1.96e-13 53.7x (off=96 sum=180.86/-0.85/17.77)
    batch_norm/offset[float64,training=true] @817dab67: grad:x imprecise 1.02e-12 4.53x (off=44 sum=4.32/0.58/63.57)
    batch_norm/ordinary[float64,training=false,x.shape=3x3x2x2x3,x.layout=channels_last] @edfb1904: y imprecise 5.28e-13 31.8x (off=104 sum=181.01/-93.54/30.52), grad:gamma imprecise 1.05e-12 11.9x (off=3 sum=3.06/-0.89/1.72), grad:x imprecise 2.49e-13 39.5x (off=108 sum=240.3/7.83/12.83)
    batch_norm/ordinary[float64,training=false,x.shape=3x3x2x2x3,x.layout=contiguous] @9da3405a: y imprecise 5.28e-13 31.8x (off=104 sum=181.01/-93.54/30.52), grad:gamma imprecise 1.05e-12 12x (off=3 sum=3.07/-0.89/1.72), grad:x imprecise 2.49e-13 39.5x (off=108 sum=240.3/7.83/12.83)
    batch_norm/ordinary[float64,training=false,x.shape=4x3x2x3,x.layout=channels_last] @b74a45a3: y imprecise 4.39e-13 36.8x (off=69 sum=116.73/-50.06/19.92), grad:gamma imprecise 2.11e-12 17.1x (off=3 sum=5.78/1.86/0.56), grad:x imprecise 2.48e-13 45.8x (off=72 sum=158.63/20.04/8.84)
    batch_norm/ordinary[float64,training=false,x.shape=4x3x2x3,x.layout=contiguous] @cee4d2c2: y imprecise 4.39e-13 36.8x (off=69 sum=116.73/-50.06/19.92), grad:gamma imprecise 2.11e-12 17.2x (off=3 sum=5.78/1.85/0.56), grad:x imprecise 2.48e-13 45.8x (off=72 sum=158.63/20.04/8.84)
    batch_norm/ordinary[float64,training=false,x.shape=4x3x5,x.layout=channels_last] @bf8be9f5: y imprecise 5.51e-13 39.9x (off=58 sum=100.36/-41.42/18.04), grad:gamma imprecise 1.41e-12 18.7x (off=3 sum=6.3/2.83/0.46), grad:x imprecise 2.29e-13 39.9x (off=60 sum=134.23/1.48/7.16)
    batch_norm/ordinary[float64,training=false,x.shape=4x3x5,x.layout=contiguous] @bd41baff: y imprecise 5.51e-13 39.9x (off=58 sum=100.36/-41.42/18.04), grad:gamma imprecise 1.41e-12 18.7x (off=3 sum=6.29/2.83/0.46), grad:x imprecise 2.29e-13 39.9x (off=60 sum=134.23/1.48/7.16)
    batch_norm/ordinary[float64,training=false,x.shape=6x3,x.layout=channels_last] @14202236: y imprecise 2.51e-13 32.8x (off=16 sum=28.26/-13.28/5.16), grad:gamma imprecise 2.01e-13 17.6x (off=2 sum=3.44/-3.81/0.39), grad:x imprecise 2.3e-13 35.8x (off=18 sum=37.95/-3.13/2.29)
    batch_norm/ordinary[float64,training=false,x.shape=6x3,x.layout=contiguous] @725fa92c: y imprecise 2.51e-13 32.8x (off=16 sum=28.26/-13.28/5.16), grad:gamma imprecise 2.01e-13 17.6x (off=2 sum=3.44/-3.81/0.39), grad:x imprecise 2.3e-13 35.8x (off=18 sum=37.95/-3.13/2.29)
    batch_norm/ordinary[float64,training=true,x.shape=3x3x2x2x3,x.layout=channels_last] @e24104c7: y imprecise 3.22e-13 35.1x (off=104 sum=155.79/5.09/32.46), grad:gamma imprecise 5.22e-13 6.99x (off=3 sum=2.13/-0.05/1.66), grad:x imprecise 2e-13 30.1x (off=107 sum=187.21/9.23/21.97)
    batch_norm/ordinary[float64,training=true,x.shape=3x3x2x2x3,x.layout=contiguous] @1e542e3e: y imprecise 3.22e-13 35.1x (off=104 sum=155.83/5.01/32.46), grad:gamma imprecise 5.23e-13 7x (off=3 sum=2.14/-0.07/1.65), grad:x imprecise 2e-13 30.1x (off=107 sum=187.23/9.22/21.97)
    batch_norm/ordinary[float64,training=true,x.shape=4x3x2x3,x.layout=channels_last] @88358e66: y imprecise 3.05e-13 30.6x (off=70 sum=98.95/12.06/21.49), grad:gamma imprecise 1.18e-12 10.6x (off=3 sum=4.44/2.12/0.77), grad:x imprecise 2.88e-13 23.6x (off=69 sum=108.77/16.69/19.53)
    batch_norm/ordinary[float64,training=true,x.shape=4x3x2x3,x.layout=contiguous] @2fa7f6e8: y imprecise 3.04e-13 30.6x (off=70 sum=98.9/11.9/21.5), grad:gamma imprecise 1.17e-12 10.6x (off=3 sum=4.44/2.12/0.77), grad:x imprecise 2.88e-13 23.6x (off=69 sum=108.76/16.65/19.53)
    batch_norm/ordinary[float64,training=true,x.shape=4x3x5,x.layout=channels_last] @369e1eda: y imprecise 1.66e-13 34x (off=59 sum=97.53/11.75/14.93), grad:gamma imprecise 9.57e-13 12.7x (off=3 sum=4.69/0.93/0.75), grad:x imprecise 1.84e-13 40.2x (off=60 sum=111.62/4.92/13.29)
    batch_norm/ordinary[float64,training=true,x.shape=4x3x5,x.layout=contiguous] @bba4ed18: y imprecise 1.66e-13 33.9x (off=59 sum=97.53/11.74/14.92), grad:gamma imprecise 9.6e-13 12.8x (off=3 sum=4.69/0.92/0.74), grad:x imprecise 1.85e-13 40.2x (off=60 sum=111.64/4.92/13.28)
    batch_norm/ordinary[float64,training=true,x.shape=6x3,x.layout=channels_last] @a1b9eb94: y imprecise 5.2e-13 64.4x (off=18 sum=38.2/-0.75/2.95), grad:gamma imprecise 1.01e-12 37.3x (off=3 sum=5.73/-3.65/1.24), grad:x imprecise 1.26e-12 94.6x (off=18 sum=34.32/2.42/4.05)
    batch_norm/ordinary[float64,training=true,x.shape=6x3,x.layout=contiguous] @33151b97: y imprecise 5.2e-13 64.4x (off=18 sum=38.2/-0.75/2.95), grad:gamma imprecise 1.01e-12 37.3x (off=3 sum=5.73/-3.65/1.24), grad:x imprecise 1.26e-12 94.6x (off=18 sum=34.32/2.42/4.05)
    batch_norm/small-spread[float64,training=false,eps=0.001] @e3f9874b: y imprecise 8.28e-12 1.52e+03x (off=96 sum=474.48/118.51/3.32), grad:gamma imprecise 2.02e-10 1.63e+03x (off=3 sum=20.78/9.13/0.03), grad:x imprecise 1.84e-11 5.22e+03x (off=96 sum=524.52/107.1/4.09)
    batch_norm/small-spread[float64,training=false,eps=1e-5] @f5450079: y imprecise 4.42e-14 7.38x (off=64 sum=66.06/-16.09/22.83), grad:gamma imprecise 1.07e-12 8.48x (off=3 sum=3.84/-1.27/1.04), grad:x imprecise 9.79e-14 25.7x (off=96 sum=120.71/-31.56/9.95)
    batch_norm/small-spread[float64,training=true,eps=0.001] @7098683d: y imprecise 8.43e-09 2.03e+06x (off=96 sum=1025.85/-13.13/0.22), grad:gamma wrong 4.17e-08 1.72e+06x (off=3 sum=39.91/1.71/0.02), grad:x wrong 1.05e-06 4.93e+06x (off=96 sum=1318.37/158.61/0.02)
    batch_norm/small-spread[float64,training=true,eps=1e-5] @684bbfec: y imprecise 2.09e-09 2.16e+05x (off=96 sum=849.79/14.31/1.11), grad:gamma imprecise 1.04e-08 1.19e+05x (off=3 sum=30.94/-0.92/0.02), grad:x imprecise 2.56e-07 2.7e+05x (off=96 sum=1034.4/-41.71/0.02)
    batch_norm/without-parameters[float64,training=false,beta] @9cdf3752: y imprecise 4.76e-13 55.3x (off=72 sum=147.06/-45.12/15.52), grad:x imprecise 3.31e-13 56.8x (off=72 sum=158.02/-42.49/13.26)
    batch_norm/without-parameters[float64,training=false,both] @2e154b28: y imprecise 7.58e-13 67.7x (off=72 sum=197.61/-58.08/6.31), grad:x imprecise 4.07e-13 76.3x (off=72 sum=217.99/37.09/3.62)
    batch_norm/without-parameters[float64,training=false,gamma] @27c44530: y imprecise 7.57e-13 81.1x (off=72 sum=183.4/-68.03/8.37), grad:x imprecise 4.07e-13 62.6x (off=72 sum=216.37/37.28/3.7)
    batch_norm/without-parameters[float64,training=true,beta] @d8ccb1c6: y imprecise 1.76e-13 50.7x (off=72 sum=89.03/-9.3/29.19), grad:x imprecise 2.18e-13 60.4x (off=68 sum=104.73/-11.96/22.75)
    batch_norm/without-parameters[float64,training=true,both] @c60a5401: y imprecise 6.09e-13 45.5x (off=72 sum=134.23/3.19/16.31), grad:x imprecise 6.68e-13 49.8x (off=67 sum=138.82/12.82/16.61)
    batch_norm/without-parameters[float64,training=true,gamma] @f4cc3f74: y imprecise 6.09e-13 59.6x (off=70 sum=117.36/-0.35/21.3), grad:x imprecise 6.68e-13 66.2x (off=67 sum=139.7/7.12/18.85)
    instance_norm/default-eps[float64] @317f2782: y imprecise 9.42e-09 3.49e+06x (off=120 sum=1514.54/-66.07/0.02), grad:x imprecise 5.37e-06 2.9e+06x (off=120 sum=1555.79/-17.15/0.02)
    layer_norm/default-eps[float64] @317f2782: y imprecise 8.53e-09 2.65e+06x (off=120 sum=1537.93/-14.85/0.02), grad:x imprecise 5.2e-06 5.4e+06x (off=120 sum=1544.77/-20.72/0.02)
- id: the-float64-kernel-holds-momentum-in
  reason: The float64 kernel holds momentum in float32, so the running statistics have only 7 or 8 digits right.
  version: 3.3.1
  cases:
    batch_norm/momentum[float64,training=true,momentum=0.99] @74a05adb: running_mean imprecise 1.92e-08 3.25e+06x (off=3 sum=44.3/-4.14/0.02), running_var imprecise 1.24e-08 1.59e+06x (off=3 sum=42.35/39.32/0.02)
    batch_norm/offset[float64,training=true] @817dab67: running_mean wrong 2.37e-06 2.92e+07x (off=3 sum=52.09/48.02/0.02), running_var wrong 3.09e-08 3.06e+06x (off=3 sum=43.14/-16.99/0.02)
    batch_norm/ordinary[float64,training=true,x.shape=3x3x2x2x3,x.layout=channels_last] @e24104c7: running_mean wrong 1.63e-08 6.24e+06x (off=3 sum=46.26/-43.23/0.02), running_var imprecise 6.23e-09 1.88e+06x (off=3 sum=42.23/16.39/0.02)
    batch_norm/ordinary[float64,training=true,x.shape=3x3x2x2x3,x.layout=contiguous] @1e542e3e: running_mean wrong 1.63e-08 6.24e+06x (off=3 sum=46.26/-43.23/0.02), running_var imprecise 6.23e-09 1.88e+06x (off=3 sum=42.23/16.39/0.02)
    batch_norm/ordinary[float64,training=true,x.shape=4x3x2x3,x.layout=channels_last] @88358e66: running_mean wrong 1.37e-08 4.1e+06x (off=3 sum=45.83/-42.58/0.02), running_var imprecise 9.78e-09 2.7e+06x (off=3 sum=43.35/16.42/0.02)
    batch_norm/ordinary[float64,training=true,x.shape=4x3x2x3,x.layout=contiguous] @2fa7f6e8: running_mean wrong 1.37e-08 4.1e+06x (off=3 sum=45.83/-42.58/0.02), running_var imprecise 9.78e-09 2.7e+06x (off=3 sum=43.35/16.42/0.02)
    batch_norm/ordinary[float64,training=true,x.shape=4x3x5,x.layout=channels_last] @369e1eda: running_mean wrong 2.24e-08 4.94e+06x (off=3 sum=44.64/-39.51/0.02), running_var imprecise 1.4e-08 3.23e+06x (off=3 sum=42.74/11.88/0.02)
    batch_norm/ordinary[float64,training=true,x.shape=4x3x5,x.layout=contiguous] @bba4ed18: running_mean wrong 2.24e-08 4.94e+06x (off=3 sum=44.64/-39.51/0.02), running_var imprecise 1.4e-08 3.23e+06x (off=3 sum=42.74/11.88/0.02)
    batch_norm/ordinary[float64,training=true,x.shape=6x3,x.layout=channels_last] @a1b9eb94: running_mean wrong 2.32e-08 9.6e+06x (off=3 sum=45.4/-43/0.02), running_var wrong 2.47e-08 6.79e+06x (off=3 sum=46.24/-3.6/0.02)
    batch_norm/ordinary[float64,training=true,x.shape=6x3,x.layout=contiguous] @33151b97: running_mean wrong 2.32e-08 9.6e+06x (off=3 sum=45.4/-43/0.02), running_var wrong 2.47e-08 6.79e+06x (off=3 sum=46.24/-3.6/0.02)
    batch_norm/small-spread[float64,training=true,eps=0.001] @7098683d: running_mean wrong 3.75e-08 5.68e+06x (off=3 sum=46.85/-16.52/0.02), running_var wrong 4.21e-08 6.84e+06x (off=3 sum=47.98/-44.44/0.02)
    batch_norm/small-spread[float64,training=true,eps=1e-5] @684bbfec: running_mean wrong 3.75e-08 5.68e+06x (off=3 sum=46.85/-16.52/0.02), running_var wrong 4.21e-08 6.84e+06x (off=3 sum=47.98/-44.44/0.02)
    batch_norm/without-parameters[float64,training=true,beta] @d8ccb1c6: running_mean wrong 2.97e-08 5.73e+06x (off=3 sum=46.63/-21.92/0.02), running_var wrong 1.25e-08 3.76e+06x (off=3 sum=45.54/5.29/0.02)
    batch_norm/without-parameters[float64,training=true,both] @c60a5401: running_mean wrong 2.97e-08 5.73e+06x (off=3 sum=46.63/-21.92/0.02), running_var wrong 1.25e-08 4.65e+06x (off=3 sum=45.46/5.45/0.02)
    batch_norm/without-parameters[float64,training=true,gamma] @f4cc3f74: running_mean wrong 2.97e-08 5.73e+06x (off=3 sum=46.63/-21.92/0.02), running_var wrong 1.25e-08 3.76e+06x (off=3 sum=45.54/5.29/0.02)
- id: the-gradient-of-the-norm-divides
  reason: The gradient of the norm divides by norm + eps, though the forward pass uses max(norm, eps). normalize([3], epsilon=0.5) has the gradient 0.048 and not 0.
  version: 3.3.1
  cases:
    l2_normalize/default-eps[float64] @317f2782: grad:x imprecise 1.11e-07 5.34e+04x (off=120 sum=952.15/-73.15/0.12)
    l2_normalize/edge[float64,derivatives:second] @a2ce9540: grad:x imprecise 3.1e-13 120x (off=26 sum=53.32/7.04/6.05)
    l2_normalize/edge[float64,special:x=-inf] @436e67aa: grad:x imprecise 1.54e-13 80.2x (off=20 sum=31.91/10.41/5.64)
    l2_normalize/edge[float64,special:x=inf] @ba8ba951: grad:x imprecise 1.54e-13 80.2x (off=20 sum=31.91/10.41/5.64)
    l2_normalize/edge[float64,special:x=nan-first] @a356e2bf: grad:x imprecise 3.1e-13 100x (off=21 sum=51.22/6/2.72)
    l2_normalize/edge[float64,special:x=nan-last] @7b2d9793: grad:x imprecise 3.1e-13 100x (off=20 sum=38.1/-2.57/5.27)
    l2_normalize/edge[float64,special:x=nan] @54f13b50: grad:x imprecise 1.54e-13 80.2x (off=20 sum=31.91/10.41/5.64)
    l2_normalize/edge[float64,structure:constant] @fe4bb001: grad:x imprecise 7.15e-14 30.9x (off=28 sum=26.84/6.74/13.36)
    l2_normalize/edge[float64,structure:many-zeros] @6f4186ec: grad:x imprecise 1.35e-12 142x (off=14 sum=40.48/2.83/1.25)
    l2_normalize/edge[float64,structure:one-zero] @84ce932e: grad:x imprecise 4.26e-13 101x (off=25 sum=51.98/1.28/5.92)
    l2_normalize/edge[float64,structure:ties] @c60be837: grad:x imprecise 5.53e-14 42.8x (off=28 sum=23.8/1.77/14.99)
    l2_normalize/edge[float64,tails:x~0.0001] @a33945c4: grad:x imprecise 3.1e-05 7.44e+05x (off=28 sum=320.24/67.74/0.02)
    l2_normalize/edge[float64,tails:x~10] @29504499: grad:x imprecise 3.09e-15 6.69x (off=22 sum=0/0/5.02)
    l2_normalize/edge[float64,tails:x~45] @df77e843: grad:x imprecise 1.51e-16 1.8x (off=7)
    l2_normalize/edge[float64] @53c9c38e: grad:x imprecise 3.1e-13 100x (off=27 sum=53.58/6.36/6)
    l2_normalize/large-eps @d3c4a437: grad:x wrong 0.00225 4.02e+03x (off=2 sum=11.51/-2.91/0.02)
    weight_norm/types[float64,derivatives:second] @0bcec916: grad:v imprecise 1.08e-14 20x (off=45 sum=1.89/-0.07/26.49)
    weight_norm/types[float64] @ad4e3cd9: grad:v imprecise 1.08e-14 23.3x (off=41 sum=1.89/-0.07/26.49)
- id: the-norm-counts-as-1e-12
  reason: The norm counts as 1e-12 at least, so a tiny weight does not get the norm g.
  version: 3.3.1
  cases:
    weight_norm/edge[magnitudes:v=tiny] @850c86d1: y wrong 0.467 4.07e+05x (off=60 sum=552.3/-48.19/0.1), grad:g wrong 0.631 1.07e+05x (off=3 sum=34.41/16.44/0.02), grad:v wrong 3.75e+24 3.83e+05x (off=60 sum=701.62/-10.08/0.02)
- id: the-norm-overflows-to-infinity-for
  reason: The norm overflows to infinity for large finite x, so the result is 0 and not a unit vector.
  version: 3.3.1
  cases:
    l2_normalize/edge[float32,magnitudes:x=huge] @f306ac62: y wrong 0.657 4.64e+05x (off=28 sum=310.45/17.11/0.02), grad:x wrong 5.51e-26 4.6e+05x (off=28)
    l2_normalize/edge[float32,magnitudes:x=max] @a4654947: y wrong 0.46 4.9e+05x (off=28 sum=320.59/-323.65/0.02)
    l2_normalize/edge[float64,magnitudes:x=huge] @83a1e883: y wrong 0.657 2.51e+14x (off=28 sum=871.72/46.38/0.02), grad:x wrong 7.58e-161 2.36e+14x (off=28)
    l2_normalize/edge[float64,magnitudes:x=max] @cf8fd12f: y wrong 0.46 2.67e+14x (off=28 sum=881.85/-889.92/0.02)
- id: the-squares-of-large-finite-values
  reason: The squares of large finite values overflow, so the result is 0 or NaN.
  version: 3.3.1
  cases:
    local_response_norm/edge[magnitudes:x=huge] @3d90b43a: y wrong 2.1e-12 6.22e+05x (off=168), grad:x wrong 5.62e-37 2.99x (off=3)
    local_response_norm/edge[magnitudes:x=max] @e66e859e: y wrong 1.74e-19 6.97e+05x (off=168)
- id: the-sum-of-squares-overflows-for
  reason: The sum of squares overflows for large finite vectors, though their norm fits.
  version: 3.3.1
  cases:
    weight_norm/edge[magnitudes:v=huge] @1ca3abd3: y wrong 0.467 4.07e+05x (off=60 sum=552.3/-48.19/0.1), grad:g wrong 0.631 1.07e+05x (off=3 sum=34.41/16.44/0.02), grad:v wrong 2.2e-26 3.83e+05x (off=60)
- id: the-sum-of-squares-overflows-where
  reason: The sum of squares overflows where x is above the root of the largest number, so the result is 0 although the normalised values are near 1.
  version: 3.3.1
  cases:
    rms_norm/edge[float32,magnitudes:x=huge] @8c40d0f6: y wrong 2.86 5.92e+05x (off=28 sum=327.12/-26.96/0.02)
    rms_norm/edge[float32,magnitudes:x=max] @1b0e0f3d: y wrong 2.08 4.78e+05x (off=28 sum=335.57/29.76/0.02)
- id: the-variance-cancels-where-the-mean
  reason: The variance cancels where the mean is large. For 10000 to 10003 in float32 it comes out as 0, and y is -474 instead of -1.34.
  version: 3.3.1
  cases:
    group_norm/channels-last[float32,structure:offset] @b63eb9dc: y wrong 190 1.64e+03x (off=350 sum=1246.89/56.13/52.04), grad:gamma wrong 106 247x (off=6 sum=21.68/5.04/0.35), grad:x wrong 2.5e+04 4.42e+06x (off=357 sum=3036.01/56.86/18.68)
    group_norm/edge[float32,structure:offset] @2b7932fd: y wrong 114 1.08e+03x (off=344 sum=1033.65/87.12/78.18), grad:gamma wrong 297 745x (off=6 sum=26.42/11.45/0.17), grad:x wrong 2.63e+04 3.72e+06x (off=356 sum=2538.8/-174.23/24.46)
    group_norm/edge[float64,structure:offset] @ce3bad3f: y wrong 143 9.13e+06x (off=360 sum=4023.61/-131.31/0.05), grad:gamma wrong 269 6.51e+06x (off=6 sum=80.62/37.79/0.02), grad:x wrong 2.63e+04 2.75e+10x (off=360 sum=5353.43/-439.83/0.03)
    group_norm/plain[structure:offset] @e578be3d: y wrong 89.6 3.23e+03x (off=352 sum=1312.42/-34.44/53.03), grad:x wrong 3.18e+04 8.06e+06x (off=360 sum=3046.65/146.8/5)
- id: when-gamma-and-beta-are-frozen
  reason: When gamma and beta are frozen, the gradient of x is computed as if gamma were all ones.
  version: 3.3.1
  cases:
    layer_norm/edge[float32,derivatives:only-x] @0873c9c7: grad:x wrong 4.98 1.01e+06x (off=28 sum=321.08/72.41/0.02)
- id: with-an-infinite-gamma-some-results
  reason: With an infinite gamma some results are NaN instead of infinite, as the kernel computes x * a - mean * a with a = gamma / deviation.
  version: 3.3.1
  cases:
    batch_norm/edge[float32,special:gamma=inf] @c10322cf: y wrong inf 0.5x 19 misplaced (nan=19 at=eff2)
    batch_norm/inference[float32,special:gamma=inf] @7ed55401: y wrong inf 0.5x 16 misplaced (nan=16 at=5524)
- id: without-a-beta-a-gamma-with
  reason: Without a beta, a gamma with fewer elements than there are channels is accepted, and read past its end. With a beta it is refused.
  version: 3.3.1
  cases:
    batch_norm/wrong-gamma @12af73a1: y wrong (cause=accepted)
- id: without-a-weight-the-gradient-of
  reason: Without a weight the gradient of x is wrong in its first digit. With a weight of ones it is right.
  version: 3.3.1
  cases:
    group_norm/default-eps[float32] @2452c39e: grad:x wrong 123 5.18e+05x (off=120 sum=1139.31/605.96/0.05)
    group_norm/default-eps[float64] @61eb308c: grad:x wrong 123 2.47e+14x (off=120 sum=3546.49/1830.45/0.02)
    group_norm/one-group[float32] @9efa92ba: grad:x wrong 0.221 7.97e+04x (off=360 sum=3345.29/-1813.3/0.06)
    group_norm/one-parameter[beta] @20fec564: grad:x wrong 0.597 2.08e+05x (off=360 sum=3582.53/242.73/0.05)
    group_norm/plain @ce1450a6: grad:x wrong 0.511 2.07e+05x (off=360 sum=3264.94/1540.92/0.09)
    group_norm/plain[degenerate:3-to-1] @a49c81ae: grad:x wrong 0.774 4.07e+05x (off=120 sum=1219.82/-26.64/0.03)
    group_norm/plain[degenerate:4-to-1] @372a5d02: grad:x wrong 0.511 2.95e+05x (off=90 sum=883.39/221.03/0.03)
    group_norm/plain[degenerate:5-to-1] @5841ee20: grad:x wrong 1.33 5.83e+05x (off=72 sum=755.19/-274.49/0.02)
    group_norm/plain[derivatives:second] @8838b2ee: grad:x wrong 0.511 2.58e+05x (off=360 sum=3236.64/1510.75/0.1)
    group_norm/plain[magnitudes:x=tiny] @f6e98eb3: grad:x wrong 16.5 2.3e+05x (off=360 sum=3439.31/1641.65/0.06)
    group_norm/plain[special:x=-inf] @dd9005e7: grad:x wrong 0.511 2.07e+05x (off=330 sum=2984.2/1817.42/0.09)
    group_norm/plain[special:x=all-0] @d7267607: grad:x wrong 16.5 2.3e+05x (off=360 sum=3414.59/1624.33/0.06)
    group_norm/plain[special:x=all-minus-0] @ce81d857: grad:x wrong 16.5 2.3e+05x (off=360 sum=3414.59/1624.33/0.06)
    group_norm/plain[special:x=inf] @9666498c: grad:x wrong 0.511 2.07e+05x (off=330 sum=2984.2/1817.42/0.09)
    group_norm/plain[special:x=nan-first] @b7aca4fa: grad:x wrong 0.511 2.07e+05x (off=330 sum=2966.71/1250.95/0.09)
    group_norm/plain[special:x=nan-last] @9fb05b6f: grad:x wrong 0.511 2.07e+05x (off=330 sum=3035.65/1315.67/0.07)
    group_norm/plain[special:x=nan] @ed794d46: grad:x wrong 0.511 2.07e+05x (off=330 sum=2984.2/1817.42/0.09)
    group_norm/plain[structure:constant] @9fd48a56: grad:x wrong 16.5 2.3e+05x (off=360 sum=3414.59/1624.33/0.06)
    group_norm/plain[structure:many-zeros] @40bb0792: grad:x wrong 0.66 2.5e+05x (off=360 sum=3229.23/1506.42/0.1)
    group_norm/plain[structure:one-zero] @d7bb042e: grad:x wrong 0.511 2.58e+05x (off=360 sum=3238.28/1509.11/0.1)
    group_norm/plain[structure:ties] @c2014dea: grad:x wrong 1.04 8.38e+04x (off=360 sum=3131.77/1492.29/0.11)
marginal:
  batch_norm/offset[float64,training=true] @817dab67: y pass 8.16e-13 0.797x
  batch_norm/resnet50[stage1,x.layout=channels_last,training=false] @b6aa4c95: y pass 1.09e-06 0.509x
  batch_norm/resnet50[stage1,x.layout=contiguous,training=false] @eeebe801: y pass 1.09e-06 0.509x
  batch_norm/resnet50[stem,x.layout=channels_last,training=true] @d96cc4b1: y pass 0.000466 0.753x, grad:x pass 0.000151 0.799x, running_var pass 1.51e-05 0.681x
  group_norm/edge[float32,attributes:eps=1000] @2d2bd626: grad:gamma pass 1.81e-06 0.976x
capabilities:
  batch_norm:
    grad output: beta by=beta by=gamma by=x empty eps fix_gamma=True float32 float32+x.coo2+gamma.dense1+beta.dense1+unlike float32+x.coo3+gamma.dense1+beta.dense1+unlike float32+x.coo4+gamma.dense1+beta.dense1+unlike float32+x.coo5+gamma.dense1+beta.dense1+unlike float32+x.row_sparse2+gamma.dense1+beta.dense1+unlike float32+x.row_sparse3+gamma.dense1+beta.dense1+unlike float32+x.row_sparse4+gamma.dense1+beta.dense1+unlike float32+x.row_sparse5+gamma.dense1+beta.dense1+unlike float64 float64+x.coo2+gamma.dense1+beta.dense1+unlike float64+x.coo3+gamma.dense1+beta.dense1+unlike float64+x.coo4+gamma.dense1+beta.dense1+unlike float64+x.coo5+gamma.dense1+beta.dense1+unlike float64+x.row_sparse2+gamma.dense1+beta.dense1+unlike float64+x.row_sparse3+gamma.dense1+beta.dense1+unlike float64+x.row_sparse4+gamma.dense1+beta.dense1+unlike float64+x.row_sparse5+gamma.dense1+beta.dense1+unlike forward_mode=true gamma layout=channels_last layout=expanded layout=offset layout=strided layout=transposed momentum rank=2 rank=3 rank=4 rank=5 running_mean running_var training=False
    lacks: 095ef2 4c7b6f e0d89b eaa437
  group_norm:
    grad output: beta by=beta by=gamma by=x empty eps float32 float64 forward_mode=true gamma layout=channels_last layout=expanded layout=offset layout=strided layout=transposed num_groups rank=2 rank=3 rank=4 rank=5
    lacks: 0fa4f6 37ef7d 72cae0
  instance_norm:
    grad output: beta by=beta by=gamma by=x empty eps float32 float64 forward_mode=true gamma layout=channels_last layout=expanded layout=offset layout=strided layout=transposed rank=3 rank=4 rank=5
    grad2: beta by=beta by=gamma by=x eps float32 float64 forward_mode=true gamma rank=4
    lacks: 1c70b9 923e80
  l2_normalize:
    grad: axis by=x empty eps float32 float64 forward_mode=true layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 rank=4 rank=5
    lacks: 26a650 c0fc72 e7430c
    output: axis by=x empty eps float32 float64 forward_mode=true into=new into=x layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 rank=4 rank=5
  layer_norm:
    grad output: axis beta by=beta by=gamma by=x empty eps float32 float64 forward_mode=true gamma layout=expanded layout=offset layout=strided layout=transposed rank=2 rank=3 rank=4 rank=5
    lacks: 1d4aca 586f57 c1d86f
  local_response_norm:
    grad output: alpha beta by=x empty float32 float64 k layout=channels_last rank=3 rank=4 rank=5 size
    lacks: 456100 496177 53120b
  rms_norm:
    lacks: 0080ad 70f622 80db8e 8d181a ea4dea
    output: axis by=gamma by=x empty eps float32 forward_mode=true gamma layout=strided rank=2 rank=3 rank=4
  weight_norm:
    grad output: axis by=g by=v empty float32 float64 layout=strided rank=2 rank=3
    lacks: c0fc72 c7ed1d e7430c
passed:
  batch_norm/channels-last:
    grad:beta grad:gamma grad:x running_mean running_var saved y: d006b4ed
    grad:beta grad:gamma grad:x running_mean running_var y: b5709333
  batch_norm/compiled:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 3a5a586c
  batch_norm/edge:
    grad:beta grad:gamma grad:x running_mean running_var saved: 160554d2 a50ab563 c10322cf
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      04928ba0
      06be4e24 080acf8c 0b4bbd56 0c7e96cb 101f3dd2 106d775b 11175fde 122e444c 12e66f66 137ac363 16205d8d 1c4b00af 1deafb5a 1e26a052 1e5f7933 2256c566 2306df68
      2498d3b5 24d6988e 25015bb5 282d49d0
      28f826b9 36e9a23d 3b328b5b 3e46bca9 3fec43a2 4140050a 41842683 41faa153 4275c2cf 42ca332f 4c8a4033 562decdd 563a61a9 5be1e226 5e13cee6 64edb9f9 69ad0389 6c2d09cf 6de5fe1f 6ec318c7 74671604 7ef25602 7fd8b9a0
      8406dbc6 88a0ffbe 8c9f614e 90bd9c4a 9280af55 98a66d09 99550df5 9b4475bc 9b735833 9b98e857 9d170941 9f554454 a541f899 a5ce9628
      a67bda81 aab3b47e ae1d504b af8c9d32 bc824262 c167a7b7 c3407def c887b16e ca86f463 cabf7a7e cada76be caf01236 ceac5b03 d2c34875 d39187d7 d3de4e04 d4fe7e8f d9ce8753 dc2e290a de2fca8f de498e79 de54132f def70f12 ee4c585d f3226a06 f468958f fa820e86 fb4de8d6 fb83020f fd4f84f8
      ffc24690
    grad:beta grad:gamma grad:x running_mean running_var y: 5d4449f8 68b0c96b 6aa08d47 91d7b19f e71ebc89 eec71ef1 f51a1565
    grad:beta grad:gamma grad:x saved y: 44773dc5 b15f4760 b7e5c181
    grad:beta running_mean running_var saved: 504d4491 896a861f
    grad:beta running_var saved: a101f657 cbba33cb
    grad:gamma saved: 094e76df
    grad:x running_mean running_var saved y: 25fb456f
    running_mean running_var saved y: 3738d3ae 55f7eb29
    running_mean running_var y: a28fec69
  batch_norm/fix-gamma:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      0190f285 07ab050c 0d2e8354 174e9ce6 178d92c8
      1b19aca3 1c1db662 1c54f36b 1e3c2458
      261c8849 266b1d68
      29f5aded 2b587303 304411bb 3371c21d 378ae4a0
      45c6696f 5402bfa4 5bfd42bd 68f0ebed 6b686751 8708fd0b 96d6437d 9f6c7007 a11f70c1 a8b6c74b d0571680
      e439240f e951f151 ef74368b f70b8d5d fbda0f87
  batch_norm/fix-gamma-already-one:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 102f24c7 5e1e6696 8303f62e f46c12c2
  batch_norm/fix-gamma-ignores-value:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      0260f419 1398ab6d 1b077a72 1bc39943 220eb5c0
      3ca1283b 3d2bb306 626a3d20
      8685eec4 bf3e9a8f c6ff3826 f4b15a85
  batch_norm/fix-gamma-without-beta:
    grad:gamma grad:x running_mean running_var saved y: 07ab26ce 369c15d3 65ddb253 bf5e896c
  batch_norm/fix-gamma-without-gamma:
    grad:beta grad:x running_mean running_var saved y: 7fe83ffb 85dd2a06 ad974109 f70fdfb8
  batch_norm/inference:
    grad:beta grad:gamma grad:x running_mean running_var saved: 7ed55401
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      132c0a12 19ea47fa 3059432c 31643b87 35235390
      37ef9139 3be4291b 3c3bb59e 4733022b 5270e9aa 5368adfc 636c9d72 689408ce 6a37693d 72173bf7 810145c7 861f4684 959621e6 9a431520
      9dfb44f3 bc031ced bd2f2660
      c3c3466a cbfd7b52 fa971245
    grad:beta grad:gamma grad:x running_mean running_var y: beacf215
    grad:x running_mean running_var saved y: f5758454
    running_mean running_var saved y: 0741d2ec c05b769b
  batch_norm/momentum:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 3721ded6 74e9e5bb b9064e84 cf056a23
    grad:beta running_mean running_var saved: 4c764781 7cf2f8aa d993fd47
    grad:beta saved: 74a05adb
  batch_norm/mxnet-7346:
    grad:beta grad:gamma grad:x running_mean running_var saved y: '20736171'
  batch_norm/nan-in-channel:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      06ccf330
      14793882 1768f5f2 1a4f9c74 2ca64f88
      33fa055d 382c0004 3a91e7ba 4384ff59 4be316ba 5e066190
      620fdff9 64735dab 709dd1a3 70f41d9b 74df33b1 785c72b7 852c8929 8631a6d9 8b6cf5ba 8cd86bea 8f40563e 9ef9947c a1037399 a6585b54 b828228d bd6ab43e c6f77cb4 ccf0368f d178976a db745cdd eafdf5b4
  batch_norm/nan-in-parameter:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      26d65fba 32aea2d7 333891c2 3dad9f25 6ab0afc7 6d931a2d 7a7f33f2 acb21248
      b37456d1 c7dc6ac7 dbf7f179 dc2bc69f e1259e7c e3929470
      fb36594b fb36ee66
  batch_norm/no-gradients:
    running_mean running_var y: 020278c3 66a2af8f 8a79153a be3927df
  batch_norm/offset:
    grad:beta grad:gamma grad:x running_mean running_var saved y: ccd219dd de190a61
    grad:beta grad:gamma saved y: 817dab67
    grad:beta running_mean running_var saved: 06224097
  batch_norm/one-element:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      1a729ffc 2737804a 325bd65b 32b6af24 366b69d6 4752c6c1 4a9d69b1 545d669e 60e37c58
      647da6a1 7bf807a8
      838e3234 87176c7a a26a2217 b4e8f266 d2e96835
    grad:gamma saved: |
      16d94b55 47aaa3b0
      56e3c4ad 5d16b295 6414c540
      6f6e84c6 7d8eaae6 8991c32e 914bfbe1 95c2b39c ae49e300
      b84ce043 d083c828
      d4eb3091 e8d88aab eb877c60
  batch_norm/one-element-in-all:
    grad:x running_mean running_var saved y: 0b7d1e02 0b9dbeea 112244c9 aaaddcf1
    saved: 2e7001c3 4689646b 62acd46b e722161b
  batch_norm/one-sample:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      0226d13f 04e1e673 0ed284f3 29896d60
      32726dbb 37b75551 48750bb4 4ef4580b 52151472 5c7b2bcc 5f956ee1 64a199e2 7aaea40d 7f82e735 936e91ad 959a34fd 99be8293 9dba157b a24a40bf a7c2354e aa67919b b420b49d b9357bc9 c423d91f c7b64580
      cd64f196 d2339477 d5997393 d882aaf2 d9ce93ad f06e1f3d f490f1e9
  batch_norm/one-site:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      014a68ad 1165331a 1704f25f 2b1b22d4 2b840362 37d65d78
      4fd51604 50109962 53ecd22b 5d5708d0
      5df43526 92705a4a 9bc99057 a1b54aff c0702c0a c0ff6fd1 c9050f44 cde0ab09 d8faf2c5 dbf61c71 e7f8f6c7 f92905cb fa82d2e0
      fcae2137
  batch_norm/ordinary:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      015c6e86 12b78773 14f206c4 2beb5691 358eefeb 4012a69c 4e652ecd 5568b644 76e7674b 8c012c03 a2992713 ad0bff89 add43f8a b536d981 d4b3130f ea4bf632
    grad:beta running_mean running_var saved: 14202236 725fa92c 9da3405a b74a45a3 bd41baff bf8be9f5 cee4d2c2 edfb1904
    grad:beta saved: 1e542e3e 2fa7f6e8 33151b97 369e1eda 88358e66 a1b9eb94 bba4ed18 e24104c7
  batch_norm/partial-gradients:
    grad:beta grad:gamma running_mean running_var saved y: 1fa61ab9 3402514e 4f62491d 58a2b9bb 59ee5c84 672b4385 7840b92f af09977f
    grad:x running_mean running_var saved y: |
      0eb76fd5 0f12ac6a 285b5b7f 2cb25e40
      2efebe4e 310d20b6 3afa3263 49d7b40c 5aabeb0c 6c0398ff 76cc20b1 7a95dccb 889ab9fb 8aee6998
      9118359b a2dd7e61 b3dd0a76 b6c8ac02 bde669f3 c0a2c6c6 d55485fb d5a767de de04f7d2 f311b62e
    running_mean running_var saved y: |
      20357214 24b39098
      29d5bd85 3a3c3770
      5062ca3e 5370c2a3 5508b696 5ef56ee6 7e5486e1 8b551dc5 9d9ab43f be8e6335 c93db377 ebc74081 f4bbd7c7 ff3984b9
  batch_norm/resnet50:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      0dd3baad 0ed00c9a 1a5d39df 4bee6134 4c577c15 58ed0eae 5dbaa906 638ef353 6a2b5f4c 78bbea1d 97d0779e b6aa4c95 d44c5ef7 d91ded2f d96cc4b1 e244e889 e34e3d20
      ed0f991f eeebe801 f8f2905f
  batch_norm/small-spread:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 3e638ced 6026963f 68c63105 81d759a7
    grad:beta running_mean running_var saved: e3f9874b f5450079
    grad:beta saved: 684bbfec 7098683d
  batch_norm/sparse-empty-row:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      43b5b4c3 4b268bdd 624c7208
      85c5d943 9006d59b 9bdd348c df00d471 e3f60fe7 e40a2f41 f404d3f1 fc607824 fef4d05a
  batch_norm/sparse-fix-gamma:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 1fda34cd 356c2a2f 5ae2858c 808d6e8f 85029d24 897c1cc5 981e37f5 ed12c9e4
  batch_norm/sparse-x:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 000405da 0f0ea1fd 442e10af 7ff36be5 edcc165c ef88acdb efd89e18 f177a66a
  batch_norm/sparse-x-with-space:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      1bd87998
      221539e6 299b7180
      2c94cc46 2deb8e5b 3a55e3b2 3f3d4600
      474a5a60
      4b5afded 4c1454da 506530b6 56d9f15c 60865159 6492d4ab 691bb325 6afde3f0
      7511a146 7967587f 799bf515 79ffd5d0
      7f001f51 90ae77a5 94fc87f3 97c81cd2 9b476890
      9b7081ab 9d049a55 9f1b81a2 a14ab244 a269e81e a2a74dba a4e9fbf7 a6e6f6d2 aa88f873 abcde8e2 b1e4adf3 b467ba61 b9efb81d bf50d80e cff52e52 ded31ff2 e13fc74b e699b625 ea973569 eb532846 ec5e8d1a eeee00c1 f705d603
  batch_norm/tensorflow-118701:
    grad:beta grad:gamma grad:x running_mean running_var saved y: d5510aef
  batch_norm/torch-5410:
    grad:x running_mean running_var saved y: 4fcf967a
  batch_norm/without-parameters:
    grad:x running_mean running_var saved y: 09c28233 2cf74e95 374d7159 b150b471 f424106a fab365e0
    running_mean running_var saved: 27c44530 2e154b28 9cdf3752
    saved: c60a5401 d8ccb1c6 f4cc3f74
  group_norm/channels-last:
    grad:beta: b63eb9dc
    grad:beta grad:gamma grad:x y: 520b1377 70c5f06f 97a7bd45 c655a3ff c9be60bd dc613ea1
    grad:beta y: 2d5aad7e c3ea8b80
    grad:gamma y: a6118eff
    grad:x y: '14212623'
  group_norm/compiled:
    grad:beta grad:gamma grad:x y: '92465151'
  group_norm/default-eps:
    y: 2452c39e 61eb308c
  group_norm/edge:
    call: 2f522444 75b9322b 87cf4f6b 8aa1f737 dd066810
    grad:beta: 003a19aa 2b7932fd 3e9c4435 7f1e9554 90c7ceda ce3bad3f
    grad:beta grad:gamma grad:x y: |
      0083fdf8
      0148aa74 06a1800e 13ac8d97 153045f2 170bec9e 1a29fbf7 1cc48072 1ce93379 220d4205 236474f7 23d75e69 23db7d9a 256e698a 265aef2b 26b3c4fc 26e7b67a 2797b479 27d7b56c 2885deaf 2b3567cb 2d2bd626 3161e6a5 342c78f5 39de6610
      3b1c625d 3d61b32d 49ed853c 4eca5afb 4f7ef634 520b1377 5a122b2e 60f69743 63009541 633ca0d3 71119b39 72730435 76b82ff9 799b8a7a 7d00bd8c 82bc3420
      8823d03b 88d0ec49 8d50dfcb 90e05545 9acf94ae 9e9b46d0
      9ef7c2c8
      a2f66857 a3a22ae0
      a5162a26 a521988a a7dfbd57 b1d21732 beb0df56 bfed47b6 c5ef19ee c987c0f0
      cbf2c438
      d0b92513 d42492b5 d4d0fb23 d553f844 d79cf237 d9d91be3 db464e60
      dc19aceb e15f713d e215f3dd e4c0b449 e6c93e87 e7dd5650
      e919ae70
      e9433d40
      e9dc7ad3 ea136750
      fbfb8f1e fd810d6d fe90cfdd ff3c6f47
    grad:beta grad:x y: 04a54c00 0d1ca74e 2e7b4a5d 996c4999 b002f4d0 d4175220 f1fbe1e6
    grad:beta y: 3c851beb 72566fcc 7fb2e5e4 db6d2d1a
    grad:gamma y: b8581d6e
    grad:x y: 1fbb1a1e
  group_norm/one-group:
    y: 1986aebd 9efa92ba
  group_norm/one-parameter:
    grad:beta y: 20fec564
    grad:gamma grad:x y: c05a49d6
  group_norm/plain:
    call: b8b683aa eaf4297e
    grad:x y: 26cee907 473c876b 6505f567 ab91e47b b2e9da56 bed25620
    y: |
      372a5d02 40bb0792 5841ee20
      865ab7af 8838b2ee 9666498c 9fb05b6f 9fd48a56 a49c81ae b7aca4fa c2014dea ce1450a6 ce81d857 d7267607 d7bb042e dd9005e7 ed794d46 f6e98eb3
  group_norm/ranks:
    grad:beta grad:gamma grad:x y: 4b234046 6f88ca58 9afa2a79 a261e1fd b8fa9d09 d74ca2a7
  instance_norm/compiled:
    grad:beta grad:gamma grad:x y: 78310f23
  instance_norm/default-eps:
    grad:x y: 967c72bf
  instance_norm/edge:
    grad2:beta grad2:gamma grad2:x grad:beta grad:gamma grad:x y: 0544b832 0b665bf2 8a850046 c607d1ff cd737ed5 df48b57b fc48a458
    grad:beta: 32e8efb2 5935fb12 c5a09bac e1bec779
    grad:beta grad:gamma grad:x y: |
      00ee41fb 05d6fda0
      0bdf39b3 0d657444 10eb9260
      11bda6e6 17592672 1a18d55d 22f54bbd 2381deb3 23d562b4 2635eb00
      2673b9a5 270f3a12 29e9ba4c 2aa295d7 2ad75c54 2ec3aaa9 2fde43f5 35c5999a 3aeb5593 42dcc4ca 44b732d0
      5309a190
      5a1ec16b 5ae430c8
      5dbaafa9 5e1fa1da 5edeff14 627de248
      6704d2f9 6a1d6637 6ece959d 7390382c 73c8a12a 79311551 84582189 8536b468
      89be3300
      8d8f9b97 8edd1862 91fcb73b 92e8dc56 9b974f72 9e04e6f2 9e859ee4 9eb18fa2 9f8d6ded a0113a22 a6a849a2 a6c9db48
      a71293ac a980e13b adb01b66 aeef2bfa b4786ec5 b6206871 b6a13b4d ba45f9b2 bd5ee095 bf6a1dda c2008197 c55ec3cd c7e22883 cd7cd5af ce7e806e d35a9c03 d3e34bda d5607aea d6ce0292 dcde4b25 dd943424 df8e552d e1a918f8
      e2af8751 e32ff59c e6300eec e63e0236 ed0945c6 ef8b2f2d f3dea574 f48c5533 f69cfb2c f8d70a32 f905fe20
      f9703994 fab12ddd fdba2ee8
      ff96320d
    grad:x y: 102d66f0
    y: 15f9a68f 3ec895c4
  instance_norm/mxnet-18933:
    grad:beta grad:gamma grad:x y: 2c649afc
  instance_norm/one-parameter:
    grad:x y: 245cd8ea 82efc5e1
  instance_norm/ranks:
    grad:beta grad:gamma grad:x y: 6d673bef 8646b424 d4f9f251 ee88ba08
  instance_norm/wrong-gamma:
    call: e1aaedae
  l2_normalize/axes:
    grad:x y: 735c7394
  l2_normalize/compiled:
    grad:x y: cda2e1c3
  l2_normalize/default-eps:
    grad:x y: 967c72bf
    y: 317f2782
  l2_normalize/edge:
    call: 700781cf f0b1137b
    grad:x: a4654947 cf8fd12f
    grad:x y: |
      110d15d4 12595d73 14436230
      14acd3b2 15a83d80
      1fdb35e4 21cf1e32 26ef368b 2c5a1b88
      2d5aaf49 2d7c8c30
      31d7aac9 3248640c 39615f74 3e0f25ae 41959260
      483dd133 4945956d 49864773 49b5c135 4a289025 4e21f820
      5a288c21 5d2d871c 6437f44c 6473e17a 65beceb6 66c54666 720450a0
      72c55b78
      777ec543 78a80033 7c0fe688
      841edf63 8a55f841 8b124b80
      8b15028c 904ed9be 9a8e179b 9c6c4560
      a016341e a23eb9fa a2a56809 a5db6d66 a97c7208
      abab3da3 ae52983a afa0334d b53d1aad c1fa0b57 cd0ab9ba cda2e1c3 d208f4ea e12bd110
      e23c9ea8
      e3e57d9a e4b0e51a e6fc8d0b ea3b1cb1 ee161fc7 eef0fbe1 f22bd249 f247dbe3 f783e8c3 f8bb0565 f97793d6 fc385a51
    y: |
      29504499 436e67aa 53c9c38e 54f13b50
      6f4186ec 794f16ee 79535cba 7b2d9793 84ce932e a2ce9540
      a33945c4 a356e2bf ba8ba951 c60be837 df77e843 fe4bb001
  l2_normalize/large-eps:
    y: d3c4a437
  l2_normalize/zero-vector:
    y: 9ff3cd84 ba6dca76
  layer_norm/axes:
    grad:gamma grad:x y: 704179ac 88d48f75 92ed4e53
  layer_norm/compiled:
    grad:x y: cda2e1c3
  layer_norm/default-eps:
    grad:x y: 967c72bf
  layer_norm/edge:
    call: 6b1c019b 6c0f5c14 c3ce2464
    grad:beta: 2245b8a6 7251ba71 7fee815e e13d61be
    grad:beta grad:gamma grad:x y: |
      0187afce 01abcd08
      03faa245 0a0f4365 15f5e154 19e8055c 1c386b3d 2005d0f6 24df6f0d 26433999 2c594984 2ef49836 322a6408
      3354b6b0
      341f9db0
      34a3e458
      360d4ca9 38c6e079 3c58c11a 455f1775 470543cd 47ec90d5 48c94c5d 4cff412e 4d1b5873 59cf5d01 5c883092 63a6dd9f 65592caa 65e689b9 660df0de 687f2bb8
      69d5e2f2 6d3768b1 6dac9f37 6e99a8b1 6ede83de 7085325d 74a34746 7713ba4f 77655fad 77ac20fe 7ebcd04b 7f80e051 81a04d60
      8285d18b 850679b1 860cd8ee 8610346f 884ffe8f 8bd14749 8d112c23 8d4344a5 9018d197 9479ab35 97394a22 9a91392e 9b56722c a11312e7 a19ff1e8
      a31023d8
      a5d715fd a9e062df aa9a91ec ac30df81 b208a397 bb83f1c6 c67f1d6a c9464480
      c977957d cbcc6b86 ce1fe9f4 d93f156b d9dd47ad ddfe69a5 de371024 e2ca20fd e47d1e12 ec8e5242 f0d70e7a f42f895d f8c23da0
      f8ed6430
      fb08ef21 fc24f95b
    grad:beta y: d1458ac1
    grad:gamma y: fcece6eb
    y: 0873c9c7
  layer_norm/one-parameter:
    grad:beta grad:x y: 2638fe31
    grad:gamma grad:x y: f78c9149
  layer_norm/plain:
    grad:x y: |
      0cc8363a 13376b25 1c228c43 20156758
      221d1ce0
      2c3317fd 2d49fc85 2e2c2ade 44915b43 4c5d9e7a 4e088023 50d4819f 5415697c 67412b8f 68950e24 735ffdca 74ee5931 8462e4f0
      869604c8
      8ed4fc71 8fbcf21b 9e4c44f4 9efbb739 a2c3c91f a75fe7db ad3ae9dd be4438a2 d124ae7c da9fd3a5 dd21d646 e98becb5 f026b397 f771f672 f9dc7e9b fa4f85e8
      fb1a5587 fc62d93f ff24a484
  layer_norm/wrong-gamma:
    call: e1aaedae
  local_response_norm/edge:
    grad:x: e66e859e
    grad:x y: |
      0a8113ed 495b7686 8d991171 9537142a a1e5d0f8
      bd8a001d c3ccef30
      c8f7f483 de2f94c5
  local_response_norm/settings:
    grad:x y: |
      24af31de 37106b37 6c6ccebb 71613994 826ac233 89d3ffac 8e6163ed 99cb7c47 c7ba55aa d8d48d8a fe25acf2
  local_response_norm/types:
    y: 0dbc0153
  rms_norm/axes:
    y: 704179ac 88d48f75 92ed4e53
  rms_norm/compiled:
    y: a4ef95ce
  rms_norm/default-eps:
    y: 967c72bf
  rms_norm/edge:
    call: b9c8e565 dcedf209
    y: |
      05b04847 065a63b4 0ced26fa 2259b6f1 28c6db6c 4798a889 483378f0
      4a969f3b 4cfcd541 507dd818
      5457f0aa 557cc2c8
      5bfb1218
      6c65491d 732279ff 74f2258f 92c9c385 98c82436 a790c09c af1c07dc b9c59654 ba2e8c75 bc825f10
      bf0a0a0f bfb09da9 c397ff78
      c60f3bad c7d6bcd8
      cbae4df1 cbdc2687 d5bfa88e d7355c93 dcfc9a5a dee1f990
      dfbf36b5 e011ba9c e14d7a91 e2accd71 e9c0c307 f070c52a f2a3c764 f47f420f f93e7432 fb610cec fd0e9479
  rms_norm/wrong-gamma:
    call: e1aaedae
  rms_norm/zero-vector:
    y: 9ff3cd84
  weight_norm/axes:
    grad:g grad:v y: 13f6abed 608a6ea8 7290f9ea
  weight_norm/edge:
    call: f4807896
    grad:g grad:v y: |
      01d2d0ce 3ab60c38
      495a8b3e 4f3fce05 875615fe 94eebd11 c480388c cb7a4cc9 f639998c
    grad:g y: 053fff13
    grad:v y: c43eedd7
  weight_norm/torch-136709:
    call: a78e334a
  weight_norm/types:
    grad:g y: 0bcec916 ad4e3cd9
  weight_norm/whole:
    grad:g grad:v y: b74f5708
