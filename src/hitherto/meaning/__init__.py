"""Pretrained models, behind the protocol in `model.meaning`. The only user of ONNX Runtime."""
