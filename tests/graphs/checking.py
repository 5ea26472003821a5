"""Runs a random graph as users would, and again with some of mnnrt's choices made differently."""

import functools
from contextlib import ExitStack
from random import Random
from unittest import mock

import numpy as np
import onnx

import mnnrt
from mnnrt.lowering import candidates
from mnnrt.memory import planner
from tests.graphs.growing import NOISE, RUNS, Grower, peak
from tests.guards import guarded
from tests.platforms import runtime_under
from tests.support import HALF_ROUNDING, ROUNDING

# How many times the effect of the reference's noise a result may be off.
_MARGIN = 8


def without_fusion(_):
    return mock.patch.multiple(
        "mnnrt.graph.passes", _REWRITES=(), bundle_chains=lambda schedule: schedule.kernels
    )


def without_reuse(_):
    def plan(requests, limit):
        return planner.plan([each._replace(first=0, last=0) for each in requests], limit)

    return mock.patch("mnnrt.engine.placement.plan", plan)


def with_any_candidate(random):
    choose = Random(random.getrandbits(32)).choice

    def offer(*arguments):
        offered = candidates(*arguments)
        # The first is the fallback, since the others may turn out not to fit.
        return [_or_else(choose(offered), offered[0])]

    return mock.patch("mnnrt.engine.options.candidates", offer)


def _or_else(wanted, fallback):
    def build():
        try:
            return wanted.build()
        except mnnrt.UnsupportedError:
            return fallback.build()

    return wanted._replace(build=build)


@functools.cache
def _runtime(platform, precision):
    return runtime_under(platform, precision=precision, cache=False)


def check_graph(random):
    grower = Grower(random)
    outputs = grower.grow(12 if grower.chance(0.05) else random.randint(2, 5))
    model = grower.model(outputs)
    chances = {without_reuse: 0.5, without_fusion: 0.3, with_any_candidate: 0.25}
    changes = [change for change, chance in chances.items() if grower.chance(chance)]
    others = [("native", "fp16"), ("baseline", "fp32")]
    setting = random.choice(others) if grower.chance(0.15) else ("native", "fp32")
    on_device = grower.chance(0.3)
    try:
        _compare(model, grower.feeds, outputs, "native", "fp32", on_device=False)
    except Exception as error:
        error.add_note(f"with the default settings, in\n{_listing(model)}")
        raise
    try:
        with ExitStack() as stack:
            for change in changes:
                stack.enter_context(change(random))
            stack.enter_context(guarded())
            _compare(model, grower.feeds, outputs, *setting, on_device)
    except Exception as error:
        names = [change.__name__ for change in changes]
        error.add_note(f"with {names}, {setting} and {on_device=}, in\n{_listing(model)}")
        raise


def _compare(model, feeds, outputs, platform, precision, on_device):
    runtime = _runtime(platform, precision)
    session = mnnrt.Session(model, runtime=runtime, cpu_fallback=False)
    for run, given in enumerate(feeds):
        if on_device:
            given = {name: mnnrt.tensor(x, runtime=runtime) for name, x in given.items()}
        for y, result in zip(outputs, session.run(None, given, on_device=on_device), strict=True):
            result, expected = np.asarray(result), y.arrays[run]
            subject = f"{y.name} in run {run}, on {[np.shape(x) for x in feeds[run].values()]}"
            assert (result.dtype, result.shape) == (y.dtype, expected.shape), subject
            if y.exact:
                np.testing.assert_array_equal(result, expected, subject)
                continue
            moved = max(peak(noisy - expected) for noisy in y.arrays[run::RUNS])
            spread = _MARGIN * moved + ROUNDING * peak(expected)
            spread *= HALF_ROUNDING / NOISE if precision == "fp16" else 1
            np.testing.assert_allclose(result, expected, rtol=0, atol=spread, err_msg=subject)


def _listing(model):
    return onnx.printer.to_text(model.graph)[:6000]
