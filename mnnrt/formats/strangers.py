"""Recognises the files that people have when they think that they have a model."""

import re

# Enough for every signature below.
SIGNATURE_BYTES = 512

_DOWNLOAD_AGAIN = "download the file itself"
# What a download leaves in the place of any file.
_PLACEHOLDERS = {
    rb"version https://git-lfs": "a Git LFS pointer; fetch the file with `git lfs pull`",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html|head)": f"an HTML page; {_DOWNLOAD_AGAIN}",
}
_TO_ONNX = "convert it to ONNX"
_OTHER_FORMATS = {
    rb"....TFL3": f"a TFLite model; {_TO_ONNX} or MNN",
    rb"....ORTM": "a model in ONNX Runtime's own format; use the ONNX file that it was made from",
    rb"....ET\d\d": f"an ExecuTorch program; {_TO_ONNX}",
    rb"PK\x03\x04.*/(data\.pkl|data/|\.data/)|\x80\x02\x8a\x0a": (
        "a PyTorch file; export the model with `torch.onnx.export`"
    ),
    rb"PK\x03\x04": "a ZIP archive; unpack it",
    rb"\x1f\x8b\x08": "a gzip archive; unpack it",
    rb".{257}ustar": "a tar archive; unpack it",
    rb"\x80[\x02-\x05]": f"a Python pickle; {_TO_ONNX}",
    rb"\x89HDF": f"an HDF5 file, perhaps from Keras; {_TO_ONNX}",
    rb"\x93NUMPY": "a NumPy array",
    rb"GGUF": "a GGUF file; use an ONNX export of the model",
    rb'....\0\0\0\0\{"': "a safetensors file, which has weights but no graph",
    rb"\Z": f"empty; {_DOWNLOAD_AGAIN}",
    rb"\0+\Z": "all zeros at its start, as an unfinished download is",
}


def placeholder(start: bytes) -> str | None:
    """What a file that begins so is, if it only stands in for another."""
    return _match(_PLACEHOLDERS, start)


def stranger(start: bytes) -> str | None:
    """What a file that begins so is, if it is clearly no ONNX or MNN model."""
    if found := _match(_PLACEHOLDERS | _OTHER_FORMATS, start):
        return found
    if re.fullmatch(rb"[ -~\s]+", start):
        return f"text, which begins {start[:60].decode()!r}"
    return None


def _match(signatures: dict[bytes, str], start: bytes) -> str | None:
    found = (what for pattern, what in signatures.items() if re.match(pattern, start, re.DOTALL))
    return next(found, None)
