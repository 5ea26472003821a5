"""Each example gives the right result. That with Ray has a file of its own."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import mnnrt
from examples import draw_splats, write_a_kernel
from tests import references
from tests.processes import ROOT
from tests.support import onnxruntime_session
from tests.test_pretrained import download, resnet50

pytestmark = pytest.mark.native


def printed_by(name, *arguments):
    script = ROOT / "examples" / f"{name}.py"
    return subprocess.check_output([sys.executable, script, *arguments], text=True).splitlines()


@pytest.mark.online
def test_the_related_sentence_ranks_first():
    pytest.importorskip("tokenizers", minversion="1")  # transformers brings an older one.
    lines = printed_by("search_sentences", "baking bread")
    assert "Knead the dough" in lines[1]
    assert mnnrt.devices()[0].name in lines[-2]


@pytest.mark.online
def test_a_question_is_answered():
    pytest.importorskip("tokenizers", minversion="1")
    answer = printed_by("generate_text", "What is the capital of France?", "--tokens=12")
    assert answer == ["The capital of France is Paris. Paris is a city located"]  # As transformers.


@pytest.mark.online
def test_a_photo_gets_the_classes_that_onnxruntime_gives_it(tmp_path):
    from examples.classify_image import MODEL, pixels_of

    photo = tmp_path / "photo.png"
    Image.effect_mandelbrot((400, 300), (-2, -1.1, 1, 1.1), 50).save(photo)
    (logits,) = onnxruntime_session(resnet50()).run(None, {"pixels": pixels_of(photo)})[0]
    labels = json.loads(Path(download(MODEL, "config.json")).read_bytes())["id2label"]
    best = np.argsort(-logits)[:5]

    shares, names = zip(*(line.split("%  ") for line in printed_by("classify_image", photo)))

    assert list(names) == [labels[str(number)] for number in best]
    np.testing.assert_allclose(
        np.float64(shares), 100 * references.softmax(logits)[best], atol=0.06
    )


def test_the_kernel_counts_as_numpy_does(runtime):
    xs, ys = np.linspace(-2, 0.5, 70, dtype=np.float32), np.linspace(-1, 1, 33, dtype=np.float32)
    points = xs + 1j * ys[:, None]
    z, expected = np.zeros_like(points), 0
    for _ in range(write_a_kernel.STEPS):
        inside = np.abs(z) <= 2
        z, expected = np.where(inside, z * z + points, z), expected + inside
    # On the set's edge, one rounding changes the count.
    assert np.mean(write_a_kernel.escape_steps(runtime, xs, ys).numpy() == expected) > 0.99
    assert "@" * 50 in printed_by("write_a_kernel")[write_a_kernel.HEIGHT // 2]


def test_the_picture_is_that_of_numpys_order_and_not_of_the_reverse(tmp_path, monkeypatch):
    path = tmp_path / "splats.png"
    monkeypatch.setattr(sys, "argv", ["", "--splats=9000", "--frames=3", f"--output={path}"])
    draw_splats.main()
    picture = np.asarray(Image.open(path), float)

    splats, colours = draw_splats.knot_over_a_floor(9000)
    view_proj = draw_splats.camera(0.1)
    z, w = view_proj[2:, :3] @ splats[:, :3].T + view_proj[2:, 3:]
    far_first = np.array([i for i in np.argsort(-w) if 0 <= z[i] <= w[i]], np.uint32)
    gpu = mnnrt.devices()[0].adapter.request_device_sync()
    renderer = draw_splats.Renderer(gpu, splats, colours)

    def difference(order):
        count = gpu.create_buffer_with_data(data=np.uint32([order.size]), usage="COPY_SRC")
        renderer.draw(view_proj, count, gpu.create_buffer_with_data(data=order, usage="STORAGE"))
        return np.abs(renderer.picture() - picture).mean()

    assert 0 < far_first.size < 9000
    assert difference(far_first) < 0.01
    assert difference(far_first[::-1].copy()) > 3
