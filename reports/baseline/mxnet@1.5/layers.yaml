# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
findings:
- id: batch_dot-refuses-operands-with-more-than
  reason: batch_dot refuses operands with more than one batch axis.
  version: 1.5.0
  cases:
    matmul/edge[float32,ranks:5-leading] @ebada455: call raised (error=c3b497)
- id: deconvolution-of-an-image-without-pixels
  reason: Deconvolution of an image without pixels kills the process with SIGFPE.
  version: 1.5.0
  cases:
    conv_transpose2d/edge[float32,degenerate:6-to-0] @b77e3794: call crash
    conv_transpose2d/edge[float32,degenerate:7-to-0] @5f36f6f0: call crash
- id: deconvolution-with-both-a-stride-and
  reason: Deconvolution with both a stride and a dilation puts its terms at the wrong positions.
  version: 1.5.0
  cases:
    conv_transpose2d/edge[float32,geometry:output-padding-dilation-stride-grouped] @1e3a57fa: y wrong 8 3.63e+06x (off=640 sum=6894.03/47.17/0.08)
    conv_transpose2d/edge[float32,geometry:output-padding-dilation-stride] @b00b6132: y wrong 7.8 2.78e+06x (off=320 sum=3464.67/83.59/0.04)
    conv_transpose2d/edge[float32,geometry:stride-dilation-padding-grouped] @08292770: y wrong 12.7 2.95e+06x (off=640 sum=7086.9/-191.79/0.05)
    conv_transpose2d/edge[float32,geometry:stride-dilation-padding] @3f9769d0: y wrong 11.7 2.09e+06x (off=320 sum=3535.46/189.19/0.06)
    conv_transpose2d/edge[float32,geometry:stride-dilation] @f28dc026: y wrong 9.91 6.52e+06x (off=640 sum=7061.79/67.82/0.09)
- id: fullyconnected-takes-csr-input-and-its
  reason: FullyConnected takes csr input, and its backward pass then aborts the process for want of a kernel.
  version: 1.5.0
  cases:
    linear/edge[float32,sparse:x=csr] @7b5b056b: grad:bias crash, grad:weight crash, grad:x crash
- id: pooling-takes-a-negative-kernel-size
  reason: Pooling takes a negative kernel size.
  version: 1.5.0
  cases:
    avg_pool2d/edge[float32,attributes:kernel_size=-1] @f99652b2: y wrong (cause=accepted)
    max_pool2d/edge[float32,attributes:kernel_size=-1] @f99652b2: y wrong (cause=accepted)
