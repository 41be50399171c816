# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: along-an-outer-axis-a-bfloat16
  reason: 'Along an outer axis a bfloat16 mean is summed in bfloat16, and stalls: 0.75 comes out as 0.04.'
  version: 2.13.0
  cases:
    mean/long-outer-axis[bfloat16] @f8708642: y wrong 0.707 29.9x (off=2 sum=5.01/-6.06/0.15)
    var/long-outer-axis[bfloat16] @f8708642: y wrong 0.0215 27.8x (off=2 sum=4.84/5.87/0.17)
- id: derivatives-that-run-through-a-factor
  reason: 'Derivatives that run through a factor of 0 come out as 0: cumprod''s first and second, and prod''s second.'
  version: 2.13.0
  cases:
    cumprod/all-axes[special:x=all-0] @d28dc550: grad:x wrong 0.93 4.33e+05x (off=1 sum=13.74/-11.23/0.02)
    cumprod/all-axes[special:x=all-minus-0] @d7458b3a: grad:x wrong 0.93 4.33e+05x (off=1 sum=13.74/-11.23/0.02)
    cumprod/edge[float32,special:x=all-0] @96490993: grad:x wrong 1.39 4.91e+05x (off=4 sum=54.26/-14.93/0.02)
    cumprod/edge[float32,special:x=all-minus-0] @3a8746ed: grad:x wrong 1.39 4.91e+05x (off=4 sum=54.26/-14.93/0.02)
    cumprod/edge[float32,structure:many-zeros] @ffd053ac: grad2:x wrong 2.68 4.64e+05x (off=11 sum=128.8/-21.31/0.02), grad:x wrong 1.3 4.74e+05x (off=4 sum=49.15/-19.61/0.02)
    cumprod/edge[float32,structure:one-zero] @a397e4d4: grad2:x wrong 0.0257 2.77e+05x (off=7 sum=48.47/-16.87/0.06), grad:x wrong 0.000925 1.46e+05x (off=1 sum=5.03/8.07/0.02)
    cumprod/edge[float64,special:x=all-0] @329addd2: grad:x wrong 1.39 2.63e+14x (off=4 sum=143.3/-39.56/0.02)
    cumprod/edge[float64,special:x=all-minus-0] @729e8a31: grad:x wrong 1.39 2.63e+14x (off=4 sum=143.3/-39.56/0.02)
    cumprod/edge[float64,structure:many-zeros] @64e09ffc: grad2:x wrong 2.68 2.36e+14x (off=11 sum=362.4/-58.56/0.02), grad:x wrong 1.3 2.54e+14x (off=4 sum=130.47/-52.5/0.02)
    cumprod/edge[float64,structure:one-zero] @77b643cc: grad2:x wrong 0.0257 1.24e+14x (off=7 sum=190.73/-44.74/0.02), grad:x wrong 0.000925 7.03e+13x (off=1 sum=23.45/37.63/0.02)
    cumprod/outer-axis[float32,special:x=all-0] @69e6708e: grad:x wrong 1.47 5.05e+05x (off=33 sum=406.68/19.06/0.02)
    cumprod/outer-axis[float32,special:x=all-minus-0] @87265104: grad:x wrong 1.47 5.05e+05x (off=33 sum=406.68/19.06/0.02)
    prod/edge[float32,structure:many-zeros] @ffd053ac: grad2:x wrong 0.283 3.2e+05x (off=4 sum=36.89/43.54/0.02)
    prod/edge[float32,structure:one-zero] @a397e4d4: grad2:x wrong 0.235 1.59e+05x (off=1 sum=10.11/-16.22/0.02)
    prod/edge[float64,structure:many-zeros] @64e09ffc: grad2:x wrong 0.283 1.46e+14x (off=4 sum=105.83/125.03/0.02)
    prod/edge[float64,structure:one-zero] @77b643cc: grad2:x wrong 0.235 7.97e+13x (off=1 sum=28.53/-45.78/0.02)
- id: the-powers-of-the-elements-are
  reason: 'The powers of the elements are formed without scaling, so they overflow or underflow: a finite norm and its gradient lose their digits or come out as 0, infinity or NaN.'
  version: 2.22.1
  cases:
    norm/all-axes[magnitudes:x=tiny] @700057c6: grad:x wrong inf 0.5x 33 misplaced (inf=33 at=46b3)
    norm/edge[bfloat16,magnitudes:x=tiny] @65a9d3fa: grad:x wrong inf 0.5x 28 misplaced (inf=28 at=3fc5)
    norm/edge[float32,magnitudes:x=tiny] @cb436878: grad:x wrong inf 0.5x 28 misplaced (inf=28 at=3fc5)
    norm/edge[float64,magnitudes:x=tiny] @2c412644: grad:x wrong inf 0.5x 28 misplaced (inf=28 at=3fc5)
    norm/jax-5816 @3044b32f: grad:x wrong inf 0.5x 2 misplaced (inf=2 at=f6be)
