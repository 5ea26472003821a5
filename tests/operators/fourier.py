import numpy as np
from hypothesis import strategies as st

from tests.operators.cases import Case, arrays, case, shapes
from tests.operators.transformers import answered_by
from tests.support import onnxruntime_session

# Short, composite, prime, and with a long prime factor.
lengths = st.sampled_from([16, 1024, 7, 521, 600, 2, 2 * 523, 1])


def as_complex(x):
    return x.astype(float) @ [1, 1j][: x.shape[-1]]


def in_parts(z):
    return np.float32(np.stack([z.real, z.imag], -1))


@case("DFT")
def _(draw, operator):
    inverse, onesided = draw(st.integers(0, 1)), draw(st.integers(0, 1))
    shape = list(draw(shapes(max_rank=2, empty=False)))
    axis = draw(st.integers(0, len(shape)))
    shape.insert(axis, draw(lengths) + inverse * onesided)
    x = draw(arrays((*shape, 1 + inverse if onesided else draw(st.integers(1, 2)))))
    length = draw(st.none() | lengths)
    signal = as_complex(x)
    if onesided and inverse:
        expected = np.float32(np.fft.irfft(signal, length, axis)[..., None])
    elif onesided:
        expected = in_parts(np.fft.rfft(signal.real, length, axis))
    else:
        expected = in_parts((np.fft.ifft if inverse else np.fft.fft)(signal, length, axis))
    axis -= x.ndim * draw(st.booleans())
    inputs, attributes = (
        [x, length and np.array(length)],
        {"inverse": inverse, "onesided": onesided},
    )
    if draw(st.booleans()):
        return Case(inputs, [expected], {**attributes, "axis": axis}, 17)
    return Case([*inputs, np.array(axis)], [expected], attributes)


@case("STFT")
def _(draw, operator):
    length, step, parts = draw(lengths), draw(st.integers(1, 9)), draw(st.integers(1, 2))
    onesided = draw(st.integers(0, 2 - parts))
    x = draw(arrays((draw(st.integers(1, 2)), length + draw(st.integers(0, 30)), parts)))
    window = draw(st.none() | arrays((length,)))
    frames = np.lib.stride_tricks.sliding_window_view(as_complex(x), length, 1)[:, ::step]
    spectra = np.fft.fft(frames * (1 if window is None else window))
    expected = in_parts(spectra[..., : length // 2 + 1] if onesided else spectra)
    given = np.array(length) if window is None or draw(st.booleans()) else None
    return Case([x, np.array(step), window, given], [expected], {"onesided": onesided})


@case("MelWeightMatrix")
def _(draw, operator):
    bands, length = draw(st.sampled_from([8, 80, 1])), draw(st.sampled_from([400, 16, 1024]))
    edges = draw(st.sampled_from([(0, 8000), (125, 7500), (20, 3900)]))
    inputs = [*map(np.array, (bands, length, 16000)), *(np.array(e, np.float32) for e in edges)]
    return answered_by(onnxruntime_session, operator, inputs, {})
