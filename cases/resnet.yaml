op: batch_norm
tags: [resnet, slow]
inputs:
  x: {random: normal}
  gamma: {random: uniform, low: 0.5, high: 1.5}
  beta: {random: normal}
  running_mean: {random: normal, std: 0.1}
  running_var: {random: uniform, low: 0.5, high: 2}
cases:
  - id: resnet50
    description: The first batch norm of ResNet-50 and one of each stage, at a batch of 32.
    matrix:
      layer:
        stem:
          {inputs.x.shape: [32, 64, 112, 112], inputs.gamma.shape: [64], inputs.beta.shape: [64],
           inputs.running_mean.shape: [64], inputs.running_var.shape: [64]}
        stage1:
          {inputs.x.shape: [32, 64, 56, 56], inputs.gamma.shape: [64], inputs.beta.shape: [64],
           inputs.running_mean.shape: [64], inputs.running_var.shape: [64]}
        stage2:
          {inputs.x.shape: [32, 128, 28, 28], inputs.gamma.shape: [128], inputs.beta.shape: [128],
           inputs.running_mean.shape: [128], inputs.running_var.shape: [128]}
        stage3:
          {inputs.x.shape: [32, 256, 14, 14], inputs.gamma.shape: [256], inputs.beta.shape: [256],
           inputs.running_mean.shape: [256], inputs.running_var.shape: [256]}
        stage4:
          {inputs.x.shape: [32, 2048, 7, 7], inputs.gamma.shape: [2048], inputs.beta.shape: [2048],
           inputs.running_mean.shape: [2048], inputs.running_var.shape: [2048]}
      inputs.x.layout: [contiguous, channels_last]
      attrs.training: [true, false]
