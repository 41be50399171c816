# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: an-empty-feature-map-counts-as
  reason: An empty feature map counts as a batch of variance zero, so the running variance decays.
  version: 1.0.0
  cases:
    batch_norm/edge[float32,degenerate:2-to-0] @b15f4760: running_var wrong 0.125 5.64e+04x (off=3 sum=32.88/-30.59/0.02)
    batch_norm/edge[float32,degenerate:5-to-0] @b7e5c181: running_var wrong 0.125 5.64e+04x (off=3 sum=32.88/-30.59/0.02)
- id: an-input-with-no-channels-kills
  reason: An input with no channels kills the process with SIGFPE.
  version: 1.0.0
  cases:
    batch_norm/edge[float32,degenerate:3-to-0] @def70f12: call crash
    batch_norm/inference[float32,degenerate:3-to-0] @cbfd7b52: call crash
- id: in-inference-spatialbngradient-applies-the-training
  reason: In inference, SpatialBNGradient applies the training formula and takes the running variance for the inverse standard deviation.
  version: 1.0.0
  cases:
    batch_norm/edge[float32,attributes:training=false] @ceac5b03: grad:gamma wrong 0.00589 69.5x (off=3 sum=6.48/-7.86/1.04), grad:x wrong 1.12 3.5e+05x (off=120 sum=1098.64/-299.87/0.04)
    batch_norm/fix-gamma-already-one[float32,training=false] @f46c12c2: grad:x wrong 2.27 1.13e+06x (off=48 sum=549.01/68.03/0.02)
    batch_norm/fix-gamma-ignores-value[float32,training=false,infinite] @3d2bb306: grad:x wrong 9.46 5.79e+06x (off=48 sum=565.66/266.81/0.02)
    batch_norm/fix-gamma-ignores-value[float32,training=false,nan] @0260f419: grad:x wrong 9.46 5.79e+06x (off=48 sum=565.66/266.81/0.02)
    batch_norm/fix-gamma-ignores-value[float32,training=false,zero] @3ca1283b: grad:x wrong 9.46 5.79e+06x (off=48 sum=565.66/266.81/0.02)
    batch_norm/fix-gamma-without-beta[float32,training=false] @369c15d3: grad:x wrong 3.42 2.06e+06x (off=48 sum=554.67/128.79/0.02)
    batch_norm/fix-gamma-without-gamma[float32,training=false] @ad974109: grad:x wrong 13.5 1.15e+07x (off=48 sum=563.73/198.52/0.02)
    batch_norm/fix-gamma[float32,training=false,x.shape=3x3x2x2x3,x.layout=channels_last] @5bfd42bd: grad:x wrong 2.22 1.14e+06x (off=108 sum=1242.16/-103.47/0.02)
    batch_norm/fix-gamma[float32,training=false,x.shape=3x3x2x2x3,x.layout=contiguous] @2b587303: grad:x wrong 2.22 1.14e+06x (off=108 sum=1242.16/-103.47/0.02)
    batch_norm/fix-gamma[float32,training=false,x.shape=4x3x2x3,x.layout=channels_last] @0190f285: grad:x wrong 6.7 5.85e+06x (off=72 sum=832.66/155.93/0.02)
    batch_norm/fix-gamma[float32,training=false,x.shape=4x3x2x3,x.layout=contiguous] @e439240f: grad:x wrong 6.7 5.85e+06x (off=72 sum=832.66/155.93/0.02)
    batch_norm/fix-gamma[float32,training=false,x.shape=4x3x5,x.layout=channels_last] @261c8849: grad:x wrong 1.92 9.33e+05x (off=60 sum=684.59/-84.59/0.02)
    batch_norm/fix-gamma[float32,training=false,x.shape=4x3x5,x.layout=contiguous] @07ab050c: grad:x wrong 1.92 9.33e+05x (off=60 sum=684.59/-84.59/0.02)
    batch_norm/fix-gamma[float32,training=false,x.shape=6x3,x.layout=channels_last] @96d6437d: grad:x wrong 3.21 2.09e+06x (off=18 sum=210.86/14.06/0.02)
    batch_norm/fix-gamma[float32,training=false,x.shape=6x3,x.layout=contiguous] @f70b8d5d: grad:x wrong 3.21 2.09e+06x (off=18 sum=210.86/14.06/0.02)
    batch_norm/inference[float32,degenerate:2-to-1] @861f4684: grad:gamma wrong 1.99 4.15e+04x (off=3 sum=30.19/-27.07/0.02), grad:x wrong 1.01 6.56e+05x (off=60 sum=572.73/-63.26/0.25)
    batch_norm/inference[float32,degenerate:3-to-1] @72173bf7: grad:gamma wrong 0.45 8.12e+03x (off=1 sum=9.29/-7.6/0.02), grad:x wrong 0.0379 2.47e+05x (off=40 sum=315.91/92.01/0.08)
    batch_norm/inference[float32,degenerate:4-to-1] @35235390: grad:gamma wrong 1.08 5.59e+04x (off=3 sum=30.87/9.77/0.02), grad:x wrong 0.926 1.5e+06x (off=30 sum=318.37/144.52/0.02)
    batch_norm/inference[float32,degenerate:5-to-1] @9a431520: grad:gamma wrong 2.52 1.44e+05x (off=3 sum=32.62/-29.18/0.02), grad:x wrong 1.23 8.37e+05x (off=24 sum=246.31/29.8/0.02)
    batch_norm/inference[float32,degenerate:all-1] @132c0a12: grad:gamma wrong 0.351 6.32e+04x (off=1 sum=11.58/-9.47/0.02), grad:x wrong 0.82 3.35e+06x (off=1 sum=13.73/11.23/0.02)
    batch_norm/inference[float32,derivatives:only-gamma] @0741d2ec: grad:gamma wrong 1.97 3.13e+04x (off=3 sum=26.62/5.17/0.03)
    batch_norm/inference[float32,derivatives:only-x] @f5758454: grad:x wrong 1.05 3.01e+05x (off=120 sum=1078.46/223.34/0.1)
    batch_norm/inference[float32,derivatives:second] @beacf215: grad:gamma wrong 1.97 4.12e+04x (off=3 sum=27.77/5.51/0.03), grad:x wrong 1.05 3.01e+05x (off=120 sum=1078.46/223.34/0.1)
    batch_norm/inference[float32,special:beta=0] @3be4291b: grad:gamma wrong 1.97 2.43e+04x (off=3 sum=26.56/5.97/0.03), grad:x wrong 1.05 3.01e+05x (off=120 sum=1078.46/223.34/0.1)
    batch_norm/inference[float32,special:beta=inf] @bd2f2660: grad:gamma wrong 1.97 2.43e+04x (off=3 sum=26.56/5.97/0.03), grad:x wrong 1.05 3.01e+05x (off=120 sum=1078.46/223.34/0.1)
    batch_norm/inference[float32,special:beta=nan] @bc031ced: grad:gamma wrong 1.97 2.43e+04x (off=2 sum=22.64/-1.11/0.02), grad:x wrong 1.05 3.01e+05x (off=80 sum=760.79/-91.69/0.08)
    batch_norm/inference[float32,special:gamma=0] @c3c3466a: grad:gamma wrong 1.97 2.43e+04x (off=3 sum=26.56/5.97/0.03), grad:x wrong 1.05 3.01e+05x (off=80 sum=760.79/-91.69/0.08)
    batch_norm/inference[float32,special:gamma=inf] @7ed55401: grad:gamma wrong 1.97 2.43e+04x (off=2 sum=22.64/-1.11/0.02), grad:x wrong 1.05 3.01e+05x (off=80 sum=760.79/-91.69/0.08)
    batch_norm/inference[float32,special:gamma=nan] @3059432c: grad:gamma wrong 1.97 2.43e+04x (off=2 sum=22.64/-1.11/0.02), grad:x wrong 1.05 3.01e+05x (off=80 sum=760.79/-91.69/0.08)
    batch_norm/inference[float32,special:x=-inf] @31643b87: grad:gamma wrong 1.97 2.43e+04x (off=2 sum=22.64/-1.11/0.02), grad:x wrong inf 3.01e+05x 39 misplaced (nan=16 inf=23 off=80 at=a386 sum=760.79/-91.69/0.08)
    batch_norm/inference[float32,special:x=all-0] @4733022b: grad:gamma wrong 0.229 1.74e+04x (off=3 sum=28.48/26.11/0.02), grad:x wrong 1.03 2.76e+05x (off=120 sum=1095.13/52/0.12)
    batch_norm/inference[float32,special:x=all-minus-0] @3c3bb59e: grad:gamma wrong 0.229 1.74e+04x (off=3 sum=28.48/26.11/0.02), grad:x wrong 1.03 2.76e+05x (off=120 sum=1095.13/52/0.12)
    batch_norm/inference[float32,special:x=inf] @5368adfc: grad:gamma wrong 1.97 2.43e+04x (off=2 sum=22.64/-1.11/0.02), grad:x wrong inf 3.01e+05x 39 misplaced (nan=16 inf=23 off=80 at=3dac sum=760.79/-91.69/0.08)
    batch_norm/inference[float32,special:x=nan-first] @37ef9139: grad:gamma wrong 1.97 2.43e+04x (off=2 sum=16.66/14.07/0.02), grad:x wrong inf 2.71e+05x 39 misplaced (nan=39 off=80 at=e2a4 sum=770.87/323.22/0.04)
    batch_norm/inference[float32,special:x=nan-last] @5270e9aa: grad:gamma wrong 0.704 1.4e+04x (off=2 sum=13.82/-1.01/0.02), grad:x wrong inf 3.01e+05x 39 misplaced (nan=39 off=80 at=b28c sum=625.25/215.16/0.1)
    batch_norm/inference[float32,special:x=nan] @636c9d72: grad:gamma wrong 1.97 2.43e+04x (off=2 sum=22.64/-1.11/0.02), grad:x wrong inf 3.01e+05x 39 misplaced (nan=39 off=80 at=01f8 sum=760.79/-91.69/0.08)
    batch_norm/inference[float32] @6a37693d: grad:gamma wrong 1.97 2.43e+04x (off=3 sum=26.56/5.97/0.03), grad:x wrong 1.05 3.01e+05x (off=120 sum=1078.46/223.34/0.1)
    batch_norm/nan-in-channel[float32,2d-first,x.layout=channels_last,training=false] @b828228d: grad:gamma wrong 0.00108 108x (off=2 sum=7.5/-0.83/0.1), grad:x wrong inf 3.21e+05x 5 misplaced (nan=5 off=12 at=a51d sum=130.96/-127.56/0.02)
    batch_norm/nan-in-channel[float32,2d-first,x.layout=contiguous,training=false] @db745cdd: grad:gamma wrong 0.00108 108x (off=2 sum=7.5/-0.83/0.1), grad:x wrong inf 3.21e+05x 5 misplaced (nan=5 off=12 at=a51d sum=130.96/-127.56/0.02)
    batch_norm/nan-in-channel[float32,3d-last,x.layout=channels_last,training=false] @2ca64f88: grad:gamma wrong 0.00139 88.4x (off=2 sum=2.89/-4.95/0.95), grad:x wrong inf 2.1e+05x 19 misplaced (nan=19 off=40 at=d05c sum=415.56/-382.39/0.02)
    batch_norm/nan-in-channel[float32,3d-last,x.layout=contiguous,training=false] @8cd86bea: grad:gamma wrong 0.00139 88.4x (off=2 sum=2.89/-4.95/0.96), grad:x wrong inf 2.1e+05x 19 misplaced (nan=19 off=40 at=d05c sum=415.56/-382.39/0.02)
    batch_norm/nan-in-channel[float32,4d-middle,x.layout=channels_last,training=false] @8b6cf5ba: grad:gamma wrong 0.00166 54.1x (off=2 sum=7.51/0.92/0.12), grad:x wrong inf 3.83e+05x 23 misplaced (nan=23 off=48 at=861e sum=507.11/-460.41/0.02)
    batch_norm/nan-in-channel[float32,4d-middle,x.layout=contiguous,training=false] @1a4f9c74: grad:gamma wrong 0.00166 54.1x (off=2 sum=7.51/0.92/0.12), grad:x wrong inf 3.83e+05x 23 misplaced (nan=23 off=48 at=861e sum=507.11/-460.41/0.02)
    batch_norm/nan-in-channel[float32,5d-middle,x.layout=channels_last,training=false] @14793882: grad:gamma wrong 0.000763 24.2x (off=2 sum=5.48/0.13/0.25), grad:x wrong inf 1.19e+05x 35 misplaced (nan=35 off=72 at=244d sum=695.29/-695.63/0.03)
    batch_norm/nan-in-channel[float32,5d-middle,x.layout=contiguous,training=false] @8f40563e: grad:gamma wrong 0.000763 24.2x (off=2 sum=5.48/0.13/0.25), grad:x wrong inf 1.19e+05x 35 misplaced (nan=35 off=72 at=244d sum=695.29/-695.63/0.03)
    batch_norm/nan-in-parameter[float32,beta,training=false] @6ab0afc7: grad:gamma wrong 0.00115 72.8x (off=2 sum=7.12/1.4/0.09), grad:x wrong 1.33 1.32e+05x (off=32 sum=302.94/-164.83/0.03)
    batch_norm/nan-in-parameter[float32,gamma,training=false] @fb36594b: grad:gamma wrong 0.00257 141x (off=2 sum=9.63/-6.56/0.06), grad:x wrong 1.64 4.17e+05x (off=32 sum=315.93/-14.29/0.02)
    batch_norm/nan-in-parameter[float32,running_mean,training=false] @dc2bc69f: grad:gamma wrong 0.00257 141x (off=2 sum=7.01/0.18/0.08), grad:x wrong 1.64 4.17e+05x (off=32 sum=313.61/-14.11/0.03)
    batch_norm/nan-in-parameter[float32,running_var,training=false] @e1259e7c: grad:gamma wrong 0.00257 141x (off=2 sum=9.63/-6.56/0.06), grad:x wrong 1.64 4.17e+05x (off=32 sum=315.93/-14.29/0.02)
    batch_norm/offset[float32,training=false] @ccd219dd: grad:gamma wrong 645 2.14e+05x (off=3 sum=33.49/-5.57/0.02), grad:x wrong 1.97e+04 1e+10x (off=96 sum=1807.69/839.5/0.02)
    batch_norm/one-element-in-all[float32,training=false,x.shape=1x1] @0b7d1e02: grad:x wrong 5.26 1.56e+06x (off=1 sum=15.17/-12.4/0.02)
    batch_norm/one-element-in-all[float32,training=false,x.shape=1x1x1x1] @aaaddcf1: grad:x wrong 5.26 1.56e+06x (off=1 sum=15.17/-12.4/0.02)
    batch_norm/one-element[float32,training=false,x.shape=1x3,x.layout=channels_last] @87176c7a: grad:gamma wrong 2.73 4.99e+05x (off=3 sum=29.7/4/0.04), grad:x wrong 22.5 2.4e+06x (off=3 sum=41.41/-16.44/0.02)
    batch_norm/one-element[float32,training=false,x.shape=1x3,x.layout=contiguous] @2737804a: grad:gamma wrong 2.73 4.99e+05x (off=3 sum=29.7/4/0.04), grad:x wrong 22.5 2.4e+06x (off=3 sum=41.41/-16.44/0.02)
    batch_norm/one-element[float32,training=false,x.shape=1x3x1,x.layout=channels_last] @325bd65b: grad:gamma wrong 2.73 4.99e+05x (off=3 sum=29.7/4/0.04), grad:x wrong 22.5 2.4e+06x (off=3 sum=41.41/-16.44/0.02)
    batch_norm/one-element[float32,training=false,x.shape=1x3x1,x.layout=contiguous] @366b69d6: grad:gamma wrong 2.73 4.99e+05x (off=3 sum=29.7/4/0.04), grad:x wrong 22.5 2.4e+06x (off=3 sum=41.41/-16.44/0.02)
    batch_norm/one-element[float32,training=false,x.shape=1x3x1x1,x.layout=channels_last] @7bf807a8: grad:gamma wrong 2.73 4.99e+05x (off=3 sum=29.7/4/0.04), grad:x wrong 22.5 2.4e+06x (off=3 sum=41.41/-16.44/0.02)
    batch_norm/one-element[float32,training=false,x.shape=1x3x1x1,x.layout=contiguous] @4a9d69b1: grad:gamma wrong 2.73 4.99e+05x (off=3 sum=29.7/4/0.04), grad:x wrong 22.5 2.4e+06x (off=3 sum=41.41/-16.44/0.02)
    batch_norm/one-element[float32,training=false,x.shape=1x3x1x1x1,x.layout=channels_last] @1a729ffc: grad:gamma wrong 2.73 4.99e+05x (off=3 sum=29.7/4/0.04), grad:x wrong 22.5 2.4e+06x (off=3 sum=41.41/-16.44/0.02)
    batch_norm/one-element[float32,training=false,x.shape=1x3x1x1x1,x.layout=contiguous] @60e37c58: grad:gamma wrong 2.73 4.99e+05x (off=3 sum=29.7/4/0.04), grad:x wrong 22.5 2.4e+06x (off=3 sum=41.41/-16.44/0.02)
    batch_norm/one-sample[float32,training=false,x.shape=1x3x1x5,x.layout=channels_last] @f06e1f3d: grad:gamma wrong 5.99 3.45e+05x (off=3 sum=28.62/-4.03/0.04), grad:x wrong 39.1 4.76e+06x (off=15 sum=181.37/83.23/0.02)
    batch_norm/one-sample[float32,training=false,x.shape=1x3x1x5,x.layout=contiguous] @d5997393: grad:gamma wrong 5.99 3.45e+05x (off=3 sum=28.62/-4.03/0.04), grad:x wrong 39.1 4.76e+06x (off=15 sum=181.37/83.23/0.02)
    batch_norm/one-sample[float32,training=false,x.shape=1x3x1x5x1,x.layout=channels_last] @d2339477: grad:gamma wrong 5.99 3.45e+05x (off=3 sum=28.62/-4.03/0.04), grad:x wrong 39.1 4.76e+06x (off=15 sum=181.37/83.23/0.02)
    batch_norm/one-sample[float32,training=false,x.shape=1x3x1x5x1,x.layout=contiguous] @936e91ad: grad:gamma wrong 5.99 3.45e+05x (off=3 sum=28.62/-4.03/0.04), grad:x wrong 39.1 4.76e+06x (off=15 sum=181.37/83.23/0.02)
    batch_norm/one-sample[float32,training=false,x.shape=1x3x5,x.layout=channels_last] @aa67919b: grad:gamma wrong 5.99 3.45e+05x (off=3 sum=28.62/-4.03/0.04), grad:x wrong 39.1 4.76e+06x (off=15 sum=181.37/83.23/0.02)
    batch_norm/one-sample[float32,training=false,x.shape=1x3x5,x.layout=contiguous] @0ed284f3: grad:gamma wrong 5.99 3.45e+05x (off=3 sum=28.62/-4.03/0.04), grad:x wrong 39.1 4.76e+06x (off=15 sum=181.37/83.23/0.02)
    batch_norm/one-sample[float32,training=false,x.shape=1x3x5x1,x.layout=channels_last] @d9ce93ad: grad:gamma wrong 5.99 3.45e+05x (off=3 sum=28.62/-4.03/0.04), grad:x wrong 39.1 4.76e+06x (off=15 sum=181.37/83.23/0.02)
    batch_norm/one-sample[float32,training=false,x.shape=1x3x5x1,x.layout=contiguous] @a7c2354e: grad:gamma wrong 5.99 3.45e+05x (off=3 sum=28.62/-4.03/0.04), grad:x wrong 39.1 4.76e+06x (off=15 sum=181.37/83.23/0.02)
    batch_norm/one-site[float32,training=false,x.shape=5x3x1,x.layout=channels_last] @9bc99057: grad:gamma wrong 5.91 3.36e+05x (off=3 sum=27.15/-19.27/0.03), grad:x wrong 44.2 6.68e+06x (off=15 sum=189.57/23.4/0.02)
    batch_norm/one-site[float32,training=false,x.shape=5x3x1,x.layout=contiguous] @37d65d78: grad:gamma wrong 5.91 3.36e+05x (off=3 sum=27.15/-19.27/0.03), grad:x wrong 44.2 6.68e+06x (off=15 sum=189.57/23.4/0.02)
    batch_norm/one-site[float32,training=false,x.shape=5x3x1x1,x.layout=channels_last] @50109962: grad:gamma wrong 5.91 3.36e+05x (off=3 sum=27.15/-19.27/0.03), grad:x wrong 44.2 6.68e+06x (off=15 sum=189.57/23.4/0.02)
    batch_norm/one-site[float32,training=false,x.shape=5x3x1x1,x.layout=contiguous] @e7f8f6c7: grad:gamma wrong 5.91 3.36e+05x (off=3 sum=27.15/-19.27/0.03), grad:x wrong 44.2 6.68e+06x (off=15 sum=189.57/23.4/0.02)
    batch_norm/one-site[float32,training=false,x.shape=5x3x1x1x1,x.layout=channels_last] @2b1b22d4: grad:gamma wrong 5.91 3.36e+05x (off=3 sum=27.15/-19.27/0.03), grad:x wrong 44.2 6.68e+06x (off=15 sum=189.57/23.4/0.02)
    batch_norm/one-site[float32,training=false,x.shape=5x3x1x1x1,x.layout=contiguous] @2b840362: grad:gamma wrong 5.91 3.36e+05x (off=3 sum=27.15/-19.27/0.03), grad:x wrong 44.2 6.68e+06x (off=15 sum=189.57/23.4/0.02)
    batch_norm/ordinary[float32,training=false,x.shape=3x3x2x2x3,x.layout=channels_last] @76e7674b: grad:gamma wrong 2.14 4.48e+04x (off=3 sum=30.67/27.41/0.02), grad:x wrong 0.72 4.5e+05x (off=108 sum=1143.15/29.38/0.02)
    batch_norm/ordinary[float32,training=false,x.shape=3x3x2x2x3,x.layout=contiguous] @358eefeb: grad:gamma wrong 2.14 4.48e+04x (off=3 sum=30.67/27.41/0.02), grad:x wrong 0.72 4.5e+05x (off=108 sum=1143.15/29.38/0.02)
    batch_norm/ordinary[float32,training=false,x.shape=4x3x2x3,x.layout=channels_last] @12b78773: grad:gamma wrong 4.31 1.03e+05x (off=3 sum=33.25/4.75/0.02), grad:x wrong 0.864 1.39e+06x (off=72 sum=783.28/-31.76/0.02)
    batch_norm/ordinary[float32,training=false,x.shape=4x3x2x3,x.layout=contiguous] @8c012c03: grad:gamma wrong 4.31 1.03e+05x (off=3 sum=33.25/4.75/0.02), grad:x wrong 0.864 1.39e+06x (off=72 sum=783.28/-31.76/0.02)
    batch_norm/ordinary[float32,training=false,x.shape=4x3x5,x.layout=channels_last] @4e652ecd: grad:gamma wrong 3.48 1.01e+05x (off=3 sum=33.88/-31.32/0.02), grad:x wrong 0.975 1.02e+06x (off=60 sum=654.21/-51.63/0.02)
    batch_norm/ordinary[float32,training=false,x.shape=4x3x5,x.layout=contiguous] @b536d981: grad:gamma wrong 3.48 1.01e+05x (off=3 sum=33.88/-31.32/0.02), grad:x wrong 0.975 1.02e+06x (off=60 sum=654.21/-51.63/0.02)
    batch_norm/ordinary[float32,training=false,x.shape=6x3,x.layout=channels_last] @2beb5691: grad:gamma wrong 1.16 1.57e+05x (off=3 sum=29.01/-2.26/0.02), grad:x wrong 0.993 6.04e+05x (off=18 sum=195.5/2.88/0.02)
    batch_norm/ordinary[float32,training=false,x.shape=6x3,x.layout=contiguous] @14f206c4: grad:gamma wrong 1.16 1.57e+05x (off=3 sum=29.01/-2.26/0.02), grad:x wrong 0.993 6.04e+05x (off=18 sum=195.5/2.88/0.02)
    batch_norm/partial-gradients[float32,training=false,gamma,x.layout=channels_last] @3a3c3770: grad:gamma wrong 5.14 9.71e+04x (off=3 sum=32.73/12.82/0.02)
    batch_norm/partial-gradients[float32,training=false,gamma,x.layout=contiguous] @20357214: grad:gamma wrong 5.14 9.71e+04x (off=3 sum=32.73/12.82/0.02)
    batch_norm/partial-gradients[float32,training=false,gamma-beta,x.layout=channels_last] @af09977f: grad:gamma wrong 5.14 1.2e+05x (off=3 sum=32.05/11.56/0.02)
    batch_norm/partial-gradients[float32,training=false,gamma-beta,x.layout=contiguous] @58a2b9bb: grad:gamma wrong 5.14 1.2e+05x (off=3 sum=32.05/11.56/0.02)
    batch_norm/partial-gradients[float32,training=false,x,x.layout=channels_last] @f311b62e: grad:x wrong 3.42 2.87e+06x (off=72 sum=859.58/428.26/0.02)
    batch_norm/partial-gradients[float32,training=false,x,x.layout=contiguous] @b6c8ac02: grad:x wrong 3.42 2.87e+06x (off=72 sum=859.58/428.26/0.02)
    batch_norm/partial-gradients[float32,training=false,x-beta,x.layout=channels_last] @b3dd0a76: grad:x wrong 3.42 2.87e+06x (off=72 sum=859.58/428.26/0.02)
    batch_norm/partial-gradients[float32,training=false,x-beta,x.layout=contiguous] @310d20b6: grad:x wrong 3.42 2.87e+06x (off=72 sum=859.58/428.26/0.02)
    batch_norm/partial-gradients[float32,training=false,x-gamma,x.layout=channels_last] @d55485fb: grad:gamma wrong 5.14 9.71e+04x (off=3 sum=32.73/12.82/0.02), grad:x wrong 3.42 2.87e+06x (off=72 sum=859.58/428.26/0.02)
    batch_norm/partial-gradients[float32,training=false,x-gamma,x.layout=contiguous] @49d7b40c: grad:gamma wrong 5.14 9.71e+04x (off=3 sum=32.73/12.82/0.02), grad:x wrong 3.42 2.87e+06x (off=72 sum=859.58/428.26/0.02)
    batch_norm/resnet50[stage1,x.layout=channels_last,training=false] @b6aa4c95: grad:gamma wrong 1.06e+03 8.65e+03x, grad:x wrong 2.74 1.71e+06x
    batch_norm/resnet50[stage1,x.layout=contiguous,training=false] @eeebe801: grad:gamma wrong 1.06e+03 8.65e+03x, grad:x wrong 2.74 1.71e+06x
    batch_norm/resnet50[stage2,x.layout=channels_last,training=false] @4c577c15: grad:gamma wrong 366 1.8e+04x, grad:x wrong 2.7 1.82e+06x
    batch_norm/resnet50[stage2,x.layout=contiguous,training=false] @d91ded2f: grad:gamma wrong 366 1.8e+04x, grad:x wrong 2.7 1.82e+06x
    batch_norm/resnet50[stage3,x.layout=channels_last,training=false] @6a2b5f4c: grad:gamma wrong 268 4.29e+04x, grad:x wrong 3.22 1.85e+06x
    batch_norm/resnet50[stage3,x.layout=contiguous,training=false] @78bbea1d: grad:gamma wrong 268 4.29e+04x, grad:x wrong 3.22 1.85e+06x
    batch_norm/resnet50[stage4,x.layout=channels_last,training=false] @5dbaa906: grad:gamma wrong 144 9.18e+04x, grad:x wrong 4.31 2.98e+06x
    batch_norm/resnet50[stage4,x.layout=contiguous,training=false] @1a5d39df: grad:gamma wrong 144 9.18e+04x, grad:x wrong 4.31 2.98e+06x
    batch_norm/resnet50[stem,x.layout=channels_last,training=false] @58ed0eae: grad:gamma wrong 1.59e+03 5.42e+03x, grad:x wrong 2.69 1.81e+06x
    batch_norm/resnet50[stem,x.layout=contiguous,training=false] @97d0779e: grad:gamma wrong 1.59e+03 5.42e+03x, grad:x wrong 2.69 1.81e+06x
    batch_norm/small-spread[float32,training=false,eps=0.001] @81d759a7: grad:gamma wrong 11.6 1.47e+05x (off=3 sum=33.41/-15.26/0.02), grad:x wrong 1.32 3.56e+06x (off=96 sum=971.41/247.71/0.03)
    batch_norm/small-spread[float32,training=false,eps=1e-5] @3e638ced: grad:gamma wrong 11.6 1.52e+05x (off=3 sum=33.45/-15.24/0.02), grad:x wrong 1.32 3.45e+06x (off=96 sum=972.38/247.83/0.03)
    batch_norm/without-parameters[float32,training=false,beta] @b150b471: grad:gamma wrong 6.34 1.04e+05x (off=3 sum=32.36/-5.66/0.02), grad:x wrong 0.917 6e+05x (off=72 sum=758.36/262.96/0.03)
    batch_norm/without-parameters[float32,training=false,both] @374d7159: grad:x wrong 1.27 4.34e+05x (off=72 sum=819.79/-203.37/0.02)
    batch_norm/without-parameters[float32,training=false,gamma] @09c28233: grad:x wrong 1.27 5.18e+05x (off=72 sum=818.93/-203.76/0.02)
- id: over-20-million-float32-elements-the
  reason: Over 20 million float32 elements, the variance of a channel is off by 1%.
  version: 1.0.0
  cases:
    batch_norm/edge[float32,long:20000000] @a28fec69: running_var imprecise 2.86e-05 2.46x
- id: sums-of-x-or-of-its
  reason: Sums of x or of its squares overflow where x is above the root of the largest number, so the result is NaN although the normalised values are near 1.
  version: 1.0.0
  cases:
    batch_norm/edge[float32,magnitudes:x=huge] @896a861f: y wrong inf 0.5x 120 misplaced (nan=120 at=225b), grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a), grad:x wrong inf 0.5x 120 misplaced (nan=120 at=225b), running_var wrong inf 0.5x 3 misplaced (nan=3 at=693a)
    batch_norm/edge[float32,magnitudes:x=max] @cbba33cb: y wrong inf 0.5x 120 misplaced (nan=120 at=225b), grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a), grad:x wrong inf 0.5x 120 misplaced (nan=120 at=225b), running_mean wrong inf 0.5x 3 misplaced (inf=3 at=7303), running_var wrong inf 0.5x 3 misplaced (nan=3 at=693a)
- id: the-variance-cancels-where-the-mean
  reason: The variance cancels where the mean is large beside the spread, to 0 or below, so y is far off or NaN and the running variance can turn negative.
  version: 1.0.0
  cases:
    batch_norm/channels-last[offset] @d006b4ed: y wrong inf 0.5x 120 misplaced (nan=120 at=225b), grad:gamma wrong inf 0.5x 3 misplaced (nan=3 at=693a), grad:x wrong inf 0.5x 120 misplaced (nan=120 at=225b), running_var wrong 3.28 6.46e+03x (off=3 sum=24.67/-22.12/0.02)
    batch_norm/edge[float32,structure:offset] @88a0ffbe: y wrong inf 998x 40 misplaced (nan=40 off=78 at=6bf0 sum=232.73/3.96/18.65), grad:gamma wrong inf 27.1x 1 misplaced (nan=1 off=2 at=dff7 sum=5.27/1.21/0.19), grad:x wrong inf 2.9e+04x 40 misplaced (nan=40 off=80 at=6bf0 sum=522.37/10.78/1.05), running_var wrong 3.11 7.75e+03x (off=3 sum=20.47/-2.11/0.03)
    batch_norm/offset[float32,training=true] @de190a61: y wrong 0.00638 11.3x (off=57 sum=15.1/-1.19/67.03), grad:gamma wrong 0.00761 3.88x (off=2 sum=0.82/-1.06/2.32), grad:x wrong 0.00837 61.8x (off=92 sum=140.3/-1.35/31.07), running_var imprecise 0.000208 36.8x (off=3 sum=8.4/3.61/0.25)
    batch_norm/tensorflow-118701 @d5510aef: y wrong 46.1 2.84e+03x (off=4 sum=27.23/-1.78/0.03), grad:gamma wrong 108 2.59e+03x (off=1 sum=8.01/-6.55/0.02), grad:x wrong 4.15e+04 3.35e+06x (off=4 sum=56.49/-5.52/0.02), running_var wrong 0.125 105x (off=1 sum=4.43/-3.62/0.04)
- id: with-an-infinite-gamma-some-results
  reason: With an infinite gamma some results are NaN instead of infinite, as the kernel computes x * a - mean * a with a = gamma / deviation.
  version: 1.0.0
  cases:
    batch_norm/edge[float32,special:gamma=inf] @c10322cf: y wrong inf 0.5x 19 misplaced (nan=19 at=eff2)
    batch_norm/inference[float32,special:gamma=inf] @7ed55401: y wrong inf 0.5x 16 misplaced (nan=16 at=5524)
marginal:
  batch_norm/resnet50[stem,x.layout=channels_last,training=true] @d96cc4b1: y pass 0.000468 0.794x, grad:x pass 0.000149 0.842x, running_var pass 1.48e-05 0.719x
capabilities:
  batch_norm:
    grad: beta by=beta by=gamma by=x empty eps fix_gamma=True float32 forward_mode=true gamma layout=channels_last momentum rank=2 rank=3 rank=4 rank=5 running_mean running_var training=False
    lacks: 23de63 6aa06f
    output: beta by=beta by=gamma by=x empty eps fix_gamma=True float32 forward_mode=true gamma layout=channels_last layout=expanded layout=strided momentum rank=2 rank=3 rank=4 rank=5 running_mean running_var training=False
passed:
  batch_norm/channels-last:
    grad:beta grad:gamma grad:x running_mean running_var y: b5709333
    grad:beta running_mean saved: d006b4ed
  batch_norm/compiled:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 3a5a586c
  batch_norm/edge:
    call: b2fb708c
    grad:beta grad:gamma grad:x running_mean running_var saved: a50ab563 c10322cf
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      06be4e24 080acf8c 094e76df 0b4bbd56 106d775b 11175fde 122e444c 12e66f66 137ac363 16205d8d 1c4b00af 1e26a052 1e5f7933 2256c566 2306df68
      25015bb5 282d49d0
      28f826b9 36e9a23d 3b328b5b 3fec43a2 4140050a 41faa153 4275c2cf 563a61a9 5be1e226 64edb9f9 6c2d09cf 6de5fe1f 74671604 7ef25602 8c9f614e 90bd9c4a 98a66d09 99550df5 9b4475bc 9b735833 9b98e857 9f554454 a5ce9628
      aab3b47e ae1d504b af8c9d32 c167a7b7 c3407def c887b16e cada76be d3de4e04 d4fe7e8f de54132f ee4c585d fa820e86 fb4de8d6 fd4f84f8
      ffc24690
    grad:beta grad:gamma grad:x running_mean running_var y: 5d4449f8 68b0c96b 91d7b19f e71ebc89
    grad:beta grad:gamma grad:x saved y: 44773dc5 b15f4760 b7e5c181
    grad:beta running_mean running_var saved y: 55f7eb29 ceac5b03
    grad:beta running_mean saved: 88a0ffbe 896a861f
    grad:beta saved: cbba33cb
    grad:gamma running_mean running_var saved y: 3738d3ae
    grad:x running_mean running_var saved y: 25fb456f
    running_mean running_var y: de2fca8f de498e79
    running_mean y: a28fec69
  batch_norm/fix-gamma:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 0d2e8354 1b19aca3 1c1db662 29f5aded 3371c21d 5402bfa4 6b686751 d0571680
    grad:beta grad:gamma running_mean running_var saved y: 0190f285 07ab050c 261c8849 2b587303 5bfd42bd 96d6437d e439240f f70b8d5d
  batch_norm/fix-gamma-already-one:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 5e1e6696
    grad:beta grad:gamma running_mean running_var saved y: f46c12c2
  batch_norm/fix-gamma-ignores-value:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 1398ab6d 626a3d20 bf3e9a8f
    grad:beta grad:gamma running_mean running_var saved y: 0260f419 3ca1283b 3d2bb306
  batch_norm/fix-gamma-without-beta:
    grad:gamma grad:x running_mean running_var saved y: 65ddb253
    grad:gamma running_mean running_var saved y: 369c15d3
  batch_norm/fix-gamma-without-gamma:
    grad:beta grad:x running_mean running_var saved y: f70fdfb8
    grad:beta running_mean running_var saved y: ad974109
  batch_norm/inference:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 19ea47fa 689408ce 810145c7 959621e6 9dfb44f3 fa971245
    grad:beta running_mean running_var saved: 7ed55401
    grad:beta running_mean running_var saved y: |
      132c0a12 3059432c 31643b87 35235390
      37ef9139 3be4291b 3c3bb59e 4733022b 5270e9aa 5368adfc 636c9d72 6a37693d 72173bf7 861f4684 9a431520
      bc031ced bd2f2660
      c05b769b c3c3466a
    grad:beta running_mean running_var y: beacf215
    running_mean running_var saved y: 0741d2ec f5758454
  batch_norm/momentum:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 3721ded6 74e9e5bb b9064e84 cf056a23
  batch_norm/mxnet-7346:
    grad:beta grad:gamma grad:x running_mean running_var saved y: '20736171'
  batch_norm/nan-in-channel:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 382c0004 3a91e7ba 4384ff59 5e066190 620fdff9 70f41d9b 785c72b7 8631a6d9
    grad:beta running_mean running_var saved y: 14793882 1a4f9c74 2ca64f88 8b6cf5ba 8cd86bea 8f40563e b828228d db745cdd
  batch_norm/nan-in-parameter:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 32aea2d7 333891c2 7a7f33f2 b37456d1
    grad:beta running_mean running_var saved y: 6ab0afc7 dc2bc69f e1259e7c fb36594b
  batch_norm/no-gradients:
    running_mean running_var y: 66a2af8f 8a79153a
  batch_norm/offset:
    grad:beta running_mean running_var saved y: ccd219dd
    grad:beta running_mean saved: de190a61
  batch_norm/one-element:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 16d94b55 47aaa3b0 56e3c4ad 5d16b295 6414c540 6f6e84c6 7d8eaae6 95c2b39c
    grad:beta running_mean running_var saved y: 1a729ffc 2737804a 325bd65b 366b69d6 4a9d69b1 60e37c58 7bf807a8 87176c7a
  batch_norm/one-element-in-all:
    grad:x running_mean running_var saved y: 62acd46b e722161b
    running_mean running_var saved y: 0b7d1e02 aaaddcf1
  batch_norm/one-sample:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 04e1e673 32726dbb 48750bb4 64a199e2 7f82e735 959a34fd b420b49d c423d91f
    grad:beta running_mean running_var saved y: 0ed284f3 936e91ad a7c2354e aa67919b d2339477 d5997393 d9ce93ad f06e1f3d
  batch_norm/one-site:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 014a68ad 1165331a 5df43526 c0702c0a cde0ab09 f92905cb
    grad:beta running_mean running_var saved y: 2b1b22d4 2b840362 37d65d78 50109962 9bc99057 e7f8f6c7
  batch_norm/ordinary:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 015c6e86 4012a69c 5568b644 a2992713 ad0bff89 add43f8a d4b3130f ea4bf632
    grad:beta running_mean running_var saved y: 12b78773 14f206c4 2beb5691 358eefeb 4e652ecd 76e7674b 8c012c03 b536d981
  batch_norm/partial-gradients:
    grad:beta grad:gamma running_mean running_var saved y: 3402514e 7840b92f
    grad:beta grad:x running_mean running_var saved y: 76cc20b1 de04f7d2
    grad:beta running_mean running_var saved y: 310d20b6 5508b696 58a2b9bb 5ef56ee6 7e5486e1 8b551dc5 af09977f b3dd0a76
    grad:gamma grad:x running_mean running_var saved y: 2cb25e40 a2dd7e61
    grad:gamma running_mean running_var saved y: 24b39098 ebc74081
    grad:x running_mean running_var saved y: 285b5b7f 5aabeb0c
    running_mean running_var saved y: 20357214 3a3c3770 49d7b40c b6c8ac02 d55485fb f311b62e
  batch_norm/resnet50:
    grad:beta grad:gamma grad:x running_mean running_var saved y: |
      0dd3baad 0ed00c9a 4bee6134 638ef353 d44c5ef7 d96cc4b1 e244e889 e34e3d20
      ed0f991f f8f2905f
    grad:beta running_mean running_var saved y: |
      1a5d39df 4c577c15 58ed0eae 5dbaa906 6a2b5f4c 78bbea1d 97d0779e b6aa4c95 d91ded2f eeebe801
  batch_norm/small-spread:
    grad:beta grad:gamma grad:x running_mean running_var saved y: 6026963f 68c63105
    grad:beta running_mean running_var saved y: 3e638ced 81d759a7
  batch_norm/tensorflow-118701:
    grad:beta running_mean saved: d5510aef
  batch_norm/torch-5410:
    grad:x running_mean running_var saved y: 4fcf967a
  batch_norm/without-parameters:
    grad:beta grad:x running_mean running_var saved y: f424106a
    grad:beta running_mean running_var saved y: 09c28233
    grad:gamma grad:x running_mean running_var saved y: fab365e0
    grad:x running_mean running_var saved y: 2cf74e95
    running_mean running_var saved y: 374d7159 b150b471
  batch_norm/wrong-gamma:
    call: 12af73a1
