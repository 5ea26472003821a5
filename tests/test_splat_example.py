import sys

import numpy as np
import pytest
from PIL import Image

import mnnrt
from examples import draw_splats


@pytest.mark.native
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
