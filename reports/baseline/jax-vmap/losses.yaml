# What opconform knows of this framework and mode. `opconform accept` rewrites this file.
format: 2
capabilities:
  bce_with_logits:
    grad output: by=target by=x float32 rank=2
  cross_entropy:
    grad output: by=x float32+int64 rank=2
  huber_loss:
    grad output: by=target by=x float32 rank=2
  kl_div:
    grad output: by=target by=x float32 rank=2
  mse_loss:
    grad output: by=target by=x float32 rank=2
passed:
  bce_with_logits/compiled:
    eager grad:target grad:x y: 43d1beab
  cross_entropy/compiled:
    eager grad:x y: 92ad59ed
  huber_loss/compiled:
    eager grad:target grad:x y: 43d1beab
  kl_div/compiled:
    eager grad:target grad:x y: 43d1beab
  mse_loss/compiled:
    eager grad:target grad:x y: 43d1beab
