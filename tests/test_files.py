"""Model files as users have them, and the files that they take for models."""

import gzip
import io
import os
import pickle
import struct
import sys
import tarfile
import zipfile

import numpy as np
import onnx
import pytest

import mnnrt
from tests.support import assert_close, normal
from tests.workloads import W, computed, network

X = normal(2, 8)
POINTER = b"version https://git-lfs.github.com/spec/v1\noid sha256:" + b"0" * 64 + b"\nsize 1234\n"
PAGE = b"\n<!DOCTYPE html>\n<html><body>" + b"Sign in. " * 100 + b"</body></html>"


def check(source):
    assert_close(mnnrt.Session(source).run(None, {"x": X})[0], computed(X))


def save_in_two(path, location="weights"):
    onnx.save(network(), path, save_as_external_data=True, location=location, size_threshold=0)
    return path


@pytest.mark.parametrize("name", ["my modèle.onnx", "MODEL.ONNX", "model", "模型.bin", "a.mnn"])
def test_any_name_will_do(tmp_path, name):
    (folder := tmp_path / "Mes modèles").mkdir()
    path = save_in_two(folder / "saved.onnx", "poids é.data").rename(folder / name)
    for source in (path, str(path)):
        check(source)


def test_bytes_protos_and_the_home_folder(tmp_path, monkeypatch):
    data = network().SerializeToString()
    (tmp_path / "model.onnx").write_bytes(data)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    for source in (data, bytearray(data), memoryview(data), network(), "~/model.onnx"):
        check(source)


@pytest.mark.parametrize("folder", ["snapshots/main", "snapshots/main/onnx"])
def test_a_hub_cache(tmp_path, folder):
    """There every file is a link into a folder of blobs."""
    blobs, snapshot = tmp_path / "blobs", tmp_path / folder
    for each in (blobs, snapshot):
        each.mkdir(parents=True)
    save_in_two(blobs / "1.onnx").rename(blobs / "1")
    (blobs / "weights").rename(blobs / "2")
    for name, blob in [("model.onnx", "1"), ("weights", "2")]:
        (snapshot / name).symlink_to(os.path.relpath(blobs / blob, snapshot))
    check(snapshot / "model.onnx")


def test_a_link_to_a_model_finds_the_data_beside_the_model(tmp_path):
    (tmp_path / "v2").mkdir()
    (tmp_path / "latest.onnx").symlink_to(save_in_two(tmp_path / "v2" / "model.onnx"))
    check(tmp_path / "latest.onnx")


def archive(name):
    with zipfile.ZipFile(contents := io.BytesIO(), "w") as file:
        file.writestr(name, "")
    return contents.getvalue()


STRANGERS = {
    "a Git LFS pointer": POINTER,
    "an HTML page": PAGE,
    "a TFLite model": struct.pack("<I", 28) + b"TFL3" + bytes(range(100)),
    "a PyTorch file": archive("model/data.pkl"),
    "a PyTorch file;": pickle.dumps(0x1950A86A20F9469CFC6C, 2),
    "a ZIP archive": archive("model.onnx"),
    "a gzip archive": gzip.compress(b"model"),
    "a tar archive": tarfile.TarInfo("model.onnx").tobuf(),
    "a Python pickle": pickle.dumps([1]),
    "a safetensors file": struct.pack("<Q", 264) + b'{"weight":{}}',
    "a GGUF file": b"GGUF\x03\0\0\0",
    "text, which begins 'Entry not found'": b"Entry not found",
    "empty": b"",
    "all zeros": bytes(9999),
}


@pytest.mark.parametrize("name", ["model.onnx", "model.mnn", None])
@pytest.mark.parametrize("what", STRANGERS)
def test_a_message_says_what_a_file_is(tmp_path, what, name):
    source = STRANGERS[what]
    if name:
        (source := tmp_path / name).write_bytes(STRANGERS[what])
    with pytest.raises(mnnrt.ModelError, match=f"{name or 'the model'}.* it is {what}"):
        mnnrt.Session(source)


def test_a_file_that_torch_saved(tmp_path):
    torch = pytest.importorskip("torch")
    for modern in (True, False):
        torch.save({"w": torch.ones(3)}, tmp_path / "m.pt", _use_new_zipfile_serialization=modern)
        with pytest.raises(mnnrt.ModelError, match="a PyTorch file"):
            mnnrt.Session(tmp_path / "m.pt")


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(mnnrt.ModelError, match=r"cannot read .*model\.onnx.*No such file"):
        mnnrt.Session(tmp_path / "model.onnx")
    with pytest.raises(mnnrt.ModelError, match=f"cannot read .*{tmp_path.name}"):
        mnnrt.Session(tmp_path)


def test_a_download_that_broke_off_anywhere():
    data = network().SerializeToString()
    for length in range(1, len(data)):
        with pytest.raises(mnnrt.ModelError, match="cut short"):
            mnnrt.Session(data[:length])
    with pytest.raises(mnnrt.ModelError, match="it has 100 bytes of at least"):
        mnnrt.Session(data[:100])


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        (None, "second file, 'weights', which is not beside it"),
        (POINTER, "'weights' is a Git LFS pointer"),
        (PAGE, "'weights' is an HTML page"),
        (b"\1" * 100, "weights' is cut short: it has 100 bytes"),
    ],
    ids=["missing", "pointer", "page", "short"],
)
def test_external_data_that_is_not_there(tmp_path, contents, message):
    path = save_in_two(tmp_path / "model.onnx")
    (tmp_path / "weights").unlink()
    if contents:
        (tmp_path / "weights").write_bytes(contents)
    with pytest.raises(mnnrt.ModelError, match=message):
        mnnrt.Session(path)


@pytest.mark.skipif(sys.platform == "win32", reason="makes a named pipe")
@pytest.mark.parametrize(
    "location",
    ["../secret", "{outside}/secret", "link", "up/secret", "../model2/secret", "pipe", "loop", "."],
)
def test_external_data_is_a_plain_file_in_the_models_folder(tmp_path, location):
    folder = tmp_path / "model"
    for each in (tmp_path / "model2", folder):
        each.mkdir()
    for each in (tmp_path, tmp_path / "model2"):
        (each / "secret").write_bytes(np.float32(W).tobytes())
    for name, target in {"link": "../secret", "up": "..", "loop": "loop"}.items():
        (folder / name).symlink_to(target)
    os.mkfifo(folder / "pipe")
    model = network()
    weights = model.graph.initializer[0]
    onnx.external_data_helper.set_external_data(weights, location.format(outside=tmp_path))
    weights.ClearField("raw_data")
    (folder / "model.onnx").write_bytes(model.SerializeToString())
    with pytest.raises(mnnrt.ModelError, match=r"outside the model's folder|not beside it"):
        mnnrt.Session(folder / "model.onnx")
