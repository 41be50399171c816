from harness.worker.adapters.mxnet import adapter

adapter.lacks("attention")
