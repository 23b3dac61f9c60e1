"""Pretrained models, behind the protocol in `model.meaning`. The only user of ONNX Runtime.

A model is one module here, pinned by revision and digest, behind a method of the protocol in
`model/meaning.py`. The key of cached work covers the source, the cue words, the weights and the models'
digests (`pipeline/code_version.py`), so a change to any of them is never served from a cache.

Where the makers publish only weights, the graph ships here. `training/graphs.py` writes it, to multiply in
eight bits with each word scaled by itself; one scale for a whole text lets wrong drafts pass.
"""
