"""The functions that follow `torch.nn.functional`, against NumPy."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mnnrt
from tests import references
from tests.support import HALF_ROUNDING, assert_close, dispatches, in_layout, normal

layouts = pytest.mark.parametrize("layout", ["NCHW", "NHWC", "NC4HW4"])


@pytest.mark.parametrize(
    ("name", "options", "reference"),
    [
        ("gelu", {}, lambda x: x * (1 + references.erf(x / 2**0.5)) / 2),
        ("elu", {"alpha": 2}, lambda x: np.where(x < 0, 2 * np.expm1(x), x)),
        ("leaky_relu", {"negative_slope": 0.3}, lambda x: np.maximum(x, 0.3 * x)),
        ("silu", {}, lambda x: x / (1 + np.exp(-x))),
        ("hardsigmoid", {}, lambda x: np.clip(x + 3, 0, 6) / 6),
        ("softmax", {"dim": 0}, lambda x: references.softmax(x, 0)),
        ("log_softmax", {}, lambda x: np.log(references.softmax(x))),
    ],
)
def test_activations(name, options, reference):
    x = 3 * normal(9, 33)
    assert_close(getattr(mnnrt, name)(x, **options).numpy(), reference(x.astype(float)))


def test_products():
    a, b, bias = normal(2, 1, 5, 9), normal(3, 9, 7), normal(7)
    assert_close((a @ mnnrt.tensor(b)).numpy(), a @ b)
    assert_close(mnnrt.matmul(b, bias).numpy(), b @ bias)
    assert_close(mnnrt.linear(a, b[0].T, bias).numpy(), a @ b[0] + bias)
    half = mnnrt.matmul(a.astype(np.float16), b.astype(np.float16))
    assert half.dtype == np.float16
    assert_close(
        half.numpy(), a.astype(np.float16) @ b.astype(np.float16).astype(float), HALF_ROUNDING
    )


def test_a_large_transposed_operand_is_copied_first(runtime):
    x, weight = (
        mnnrt.tensor(normal(*shape), runtime=runtime) for shape in [(256, 512), (1030, 512)]
    )
    assert_close(mnnrt.linear(x, weight).numpy(), x.numpy() @ weight.numpy().T.astype(float))
    assert dispatches(runtime, lambda: mnnrt.linear(x, weight)) >= 2


@given(
    rank=st.sampled_from([2, 1, 3]),
    layout=st.sampled_from(["NCHW", "NHWC", "NC4HW4"]),
    groups=st.sampled_from([1, 2, 8]),
    taps=st.integers(1, 3),
    stride=st.integers(1, 2),
    dilation=st.integers(1, 2),
    padding=st.sampled_from([1, 0, "same"]),
)
def test_convolution(rank, layout, groups, taps, stride, dilation, padding):
    x, bias = normal(2, 8, *(7, 6, 5)[:rank]), normal(16)
    weight = normal(16, 8 // groups, *[taps] * rank)
    window = {
        "kernel_shape": [taps] * rank,
        "strides": [stride] * rank,
        "dilations": [dilation] * rank,
    }
    window |= {"auto_pad": "SAME_UPPER"} if padding == "same" else {"pads": [padding] * 2 * rank}
    expected = references.convolve(x, weight, groups, **window) + bias.reshape(-1, *[1] * rank)

    images = mnnrt.tensor(in_layout(x, layout), layout)
    result = getattr(mnnrt, f"conv{rank}d")(images, weight, bias, stride, padding, dilation, groups)

    assert_close(result.to_layout("NCHW").numpy(), expected)


def test_an_image_with_no_batch():
    x, weight = normal(3, 6, 6), normal(4, 3, 2, 2)
    assert_close(mnnrt.conv2d(x, weight).numpy(), mnnrt.conv2d(x[None], weight).numpy()[0])


def test_norms_of_trailing_axes():
    x, weight, bias = normal(3, 5, 12) + 4, normal(5, 12), normal(5, 12, seed=1)
    standard = references.standardize(x, (1, 2))
    assert_close(mnnrt.layer_norm(x, (5, 12), weight, bias).numpy(), standard * weight + bias)
    assert_close(mnnrt.layer_norm(x, (5, 12), bias=bias).numpy(), standard + bias)
    root = np.sqrt(np.square(x).mean(-1, keepdims=True) + 0.5)
    assert_close(mnnrt.rms_norm(x, 12, weight[0], 0.5).numpy(), x / root * weight[0])


@layouts
def test_norms_of_channels(layout):
    x, (weight, bias, mean, variance) = normal(2, 6, 5, 3), np.abs(normal(4, 6, 1, 1))
    images = mnnrt.relu(mnnrt.tensor(in_layout(x, layout), layout)) + 1
    x = np.maximum(x, 0) + 1
    grouped = references.standardize(x.reshape(2, 3, -1), 2).reshape(x.shape)
    for result, expected in [
        (mnnrt.group_norm(images, 3, weight.ravel(), bias.ravel()), grouped * weight + bias),
        (
            mnnrt.batch_norm(images, mean.ravel(), variance.ravel(), weight.ravel()),
            (x - mean) / np.sqrt(variance + 1e-5) * weight,
        ),
    ]:
        assert_close(result.to_layout("NCHW").numpy(), expected)


@pytest.mark.parametrize("grouped", [False, True])
@pytest.mark.parametrize("masking", [None, "causal", "boolean", "added"])
def test_attention_is_fused(runtime, masking, grouped):
    shared = 2 if grouped else 4
    q, k, v = normal(2, 4, 9, 8), normal(2, shared, 11, 8), normal(2, shared, 11, 12)
    seen = {None: True, "causal": np.tri(9, 11, dtype=bool)}.get(masking, normal(4, 9, 11) > -0.5)
    if masking == "boolean":
        seen[1, 2] = False
    added = np.where(seen, normal(9, 11) * (masking == "added"), -np.inf).astype(np.float32)
    with np.errstate(invalid="ignore"):
        weights = references.softmax(q @ k.repeat(4 // shared, 1).mT / 8**0.5 + added)
    operands = [mnnrt.tensor(x, runtime=runtime) for x in (q, k, v)]

    def attend():
        mask = {"boolean": seen, "added": added}.get(masking)
        return mnnrt.scaled_dot_product_attention(
            *operands, mask, is_causal=masking == "causal", enable_gqa=grouped
        )

    assert_close(attend().numpy(), np.nan_to_num(weights) @ v.repeat(4 // shared, 1))
    assert dispatches(runtime, attend) == (2 if masking in ("boolean", "added") else 1)


def test_masked_attention_keeps_nan():
    q, k = normal(4, 8), normal(4, 8, seed=1)
    q[1, 0] = np.nan
    mask = np.array([False, True, True, True])
    result = mnnrt.scaled_dot_product_attention(q, k, k, mask, is_causal=True).numpy()
    assert not result[0].any() and np.isnan(result[1]).all() and np.isfinite(result[2:]).all()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda x: mnnrt.conv2d(x, x[:, :2]), "conv2d: cannot convolve"),
        (lambda x: mnnrt.conv1d(x, x), "conv1d: cannot convolve"),
        (lambda x: mnnrt.conv2d(x, x, x[0, 0, 0]), "conv2d: cannot reshape"),
        (lambda x: mnnrt.conv2d(x, x, groups=0), "groups cannot be zero"),
        (lambda x: mnnrt.conv2d(x, x, stride=0), "do not fit"),
        (lambda x: mnnrt.layer_norm(x, 4), r"\[5\] must be \[4\]"),
        (lambda x: mnnrt.layer_norm(x, 5, x[0, 0, 0, :1]), r"\[1\] must be \[5\]"),
        (lambda x: mnnrt.group_norm(x, 2), "do not make 2 groups"),
        (lambda x: mnnrt.batch_norm(x, x, x, training=True), "training"),
        (lambda x: mnnrt.gelu(x, "fast"), "approximate must be one of"),
        (lambda x: mnnrt.scaled_dot_product_attention(x, x, x, dropout_p=0.1), "no dropout"),
        (lambda x: mnnrt.scaled_dot_product_attention(x, x.mT, x), "cannot multiply"),
    ],
)
def test_bad_arguments(call, message):
    with pytest.raises(mnnrt.Error, match=message):
        call(normal(2, 3, 4, 5))
