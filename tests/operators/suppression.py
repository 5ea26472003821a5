import numpy as np
from hypothesis import strategies as st

from tests.operators.cases import case
from tests.operators.transformers import answered_by
from tests.support import onnxruntime_session


def detections(images, classes, count, seed=0, side=100):
    """Boxes of up to 30 on a side, as corners in any order, and scores that often tie."""
    generator = np.random.default_rng(seed)
    corners = side * generator.random((images, count, 2))
    boxes = np.dstack([corners, corners + generator.uniform(-30, 30, corners.shape)])
    return np.float32(boxes), np.float32(generator.random((images, classes, count)).round(3))


@case("NonMaxSuppression")
def _(draw, operator):
    shape = [draw(st.sampled_from(each)) for each in ([2, 1], [3, 1], [300, 1, 33])]
    boxes, scores = detections(*shape, seed=draw(st.integers(0, 2**16)))
    centred = draw(st.integers(0, 1))
    boxes[..., 2:] = boxes[..., 2:] / 3 if centred else boxes[..., 2:]
    inputs = [
        boxes,
        scores,
        np.int64([draw(st.sampled_from([2**63 - 1, 40, 3, 0]))]),
        np.float32([draw(st.sampled_from([0.3, 0.7, 0, 1]))]),
        draw(st.sampled_from([np.float32([0.4]), None, np.float32([1])])),
    ]
    return answered_by(onnxruntime_session, operator, inputs, {"center_point_box": centred})
