"""The node tests of ONNX that are in scope and do not pass on the GPU alone, with the reasons."""

import re

# These raise UnsupportedError when they are loaded. With the CPU fallback, they run.
REFUSED = {
    "image_decoder_.*": "Decoding an image file is work for a CPU.",
    "tfidfvectorizer_.*": "It looks n-grams up in a dictionary, which is work for a CPU.",
    "dequantizepacked_.*": "GGUF's block formats have no decoder.",
    "det_.*": "There is no kernel for determinants.",
    "not_.d": "The models are in opset 1.",
    "(mish|selu|softplus|reduce_log_sum_exp|attention_local_window_gqa).*_expanded.*": (
        "The graphs compute in float64. The operators that they spell out do pass."
    ),
}
# These run, and give another result that is also right.
DIFFERENT = {
    "bernoulli.*|training_dropout(_default)?(_mask)?": (
        "They expect the very numbers of NumPy's generator. ONNX fixes only the distribution."
    ),
    "averagepool_3d_dilations_large_count_include_pad_is_1_ceil_mode_is_True": (
        "It counts what ceil mode reaches past the padding as padding. onnxruntime does not."
    ),
}


def is_among(patterns, name):
    return any(re.fullmatch(pattern, name.removeprefix("test_")) for pattern in patterns)
