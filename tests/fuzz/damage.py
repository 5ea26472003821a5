"""What the targets with damaged files share."""

import numpy as np

import mnnrt

# Numbers at which counts, sizes and offsets tend to go wrong.
EDGES = [0, 1, -1, 2, 3, -2, 5, 64, 255, -128, 1000, 65536, 2**20, 2**31 - 1, -(2**31)]
_MAX_MADE_UP = 1 << 20


def damaged(data, random):
    """`data` with a few bits, bytes, words or stretches changed, or cut short."""
    data = bytearray(data)
    for _ in range(random.choice([1, 1, 1, 2, 3, 8])):
        at, other = (random.randrange(len(data)) for _ in range(2))
        length = random.choice([1, 2, 4, 16, 100])
        match random.choice(["bit"] * 4 + ["byte"] * 4 + ["word"] * 5 + ["copy", "splice", "cut"]):
            case "bit":
                data[at] ^= 1 << random.randrange(8)
            case "byte":
                data[at] = random.choice([0, 1, 2, 4, 127, 128, 255, random.randrange(256)])
            case "word":
                at -= at % 4
                data[at : at + 4] = random.choice(EDGES).to_bytes(4, "little", signed=True)
            case "copy":
                data[at : at + length] = data[other : other + length]
            case "splice":
                data[at + 1 : at + 1 + length] = data[other : other + random.randrange(length + 1)]
            case "cut":
                del data[at + 1 :]
    return bytes(data)


def outcome(source, feeds, runtime):
    """Open and run a model, and say how that ended. Any error but mnnrt's own is a failure."""
    stage = "opening"
    try:
        with mnnrt.Session(source, runtime=runtime) as session:
            stage = "running"
            session.run(None, {port.name: _fitted(feeds, port) for port in session.get_inputs()})
    except mnnrt.Error as error:
        assert "could not compile" not in str(error), error
        return f"{type(error).__name__} on {stage}"
    return "a result"


def _fitted(feeds, port):
    """The sound model's input, or else one of the shape that the damaged model asks for."""
    given = np.asarray(feeds.get(port.name, 1))
    if len(port.shape) != given.ndim and port.shape:
        given = np.ones([2] * len(port.shape[:8]), given.dtype)
    shape = [n if isinstance(n, int) else own for n, own in zip(port.shape, given.shape)]
    fits = port.shape and np.prod([max(n, 1) for n in shape], dtype=float) <= _MAX_MADE_UP
    return np.resize(given, shape) if fits and given.size else given
