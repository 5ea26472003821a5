"""onnxruntime's CPU provider is the oracle."""

import numpy as np
from hypothesis import strategies as st

from tests.operators.cases import Case, arrays, case
from tests.operators.microsoft import by_onnxruntime

GATES = {"RNN": 1, "GRU": 3, "LSTM": 4}
UNUSUAL = {
    "RNN": {"activations": ["LeakyRelu"], "activation_alpha": [0.3]},
    "GRU": {
        "activations": ["HardSigmoid", "Softsign"],
        "activation_alpha": [0.3],
        "activation_beta": [0.4],
    },
    "LSTM": {
        "activations": ["Sigmoid", "ScaledTanh", "Relu"],
        "activation_alpha": [0.5],
        "activation_beta": [2.0],
    },
}


@case(*GATES)
def _(draw, operator):
    direction = draw(st.sampled_from(["forward", "reverse", "bidirectional"]))
    steps, batch = draw(st.sampled_from([3, 1, 5, 2, 19, 67])), draw(st.integers(1, 3))
    ways, width, depth = 1 + (direction == "bidirectional"), draw(st.sampled_from([4, 5])), 3
    rows, states = GATES[operator] * width, 1 + (operator == "LSTM")

    def small(*shape):
        return arrays(shape).map(lambda x: x / 6)

    lengths = arrays(batch, np.int32).map(lambda x: x % steps + 1)
    optional = [small(ways, 2 * rows), lengths, *[small(ways, batch, width)] * states]
    optional += [small(ways, 3 * width)] * (operator == "LSTM")
    inputs = [
        draw(arrays((steps, batch, depth))),
        draw(small(ways, rows, depth)),
        draw(small(ways, rows, width)),
    ]
    inputs += [draw(each | st.none()) for each in optional]
    attributes = {
        "direction": direction,
        "hidden_size": width,
        "clip": draw(st.sampled_from([None, 0.5])),
    }
    if draw(st.booleans()):
        attributes |= {name: values * ways for name, values in UNUSUAL[operator].items()}
    if flag := {"GRU": "linear_before_reset", "LSTM": "input_forget"}.get(operator):
        attributes[flag] = draw(st.integers(0, 1))
    expected = by_onnxruntime(operator, inputs, attributes, 1 + states).expected
    if draw(st.booleans()):  # onnxruntime lacks the other layout.
        for at in (0, *range(5, 5 + states)):
            inputs[at] = None if inputs[at] is None else inputs[at].swapaxes(0, 1)
        expected = [expected[0].transpose(2, 0, 1, 3), *(x.swapaxes(0, 1) for x in expected[1:])]
        attributes["layout"] = 1
    return Case(inputs, expected, attributes)
