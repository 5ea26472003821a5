"""Damaged MNN files: each operator, and each form of weights. One in ten is also run."""

import tempfile
from pathlib import Path
from random import Random

import mnnrt
from mnnrt.formats import read_model
from tests.fuzz.damage import damaged, outcome
from tests.mnn_support import WEIGHT_FORMS, Net, from_onnx
from tests.test_mnn_files import FEEDS, small
from tests.test_mnn_operators import CASES


def sound_files(folder):
    for case in CASES.values():
        case(net := Net())
        yield net.save(folder).read_bytes(), net.feeds
    inline = [options for options in WEIGHT_FORMS.values() if "--saveExternalData" not in options]
    for options in [*inline, ["--detectSparseSpeedUp"]]:
        yield from_onnx(small(4), folder, *options).read_bytes(), FEEDS


def prepare():
    with tempfile.TemporaryDirectory() as folder:
        files = list(sound_files(Path(folder)))
    runtime = mnnrt.Runtime.create(cache=False)

    def run(number):
        random = Random(number)
        data, feeds = random.choice(files)
        data = damaged(data, random)
        if number % 10 == 0:
            return outcome(data, feeds, runtime)
        try:
            read_model(data)
        except mnnrt.Error as error:
            return f"{type(error).__name__} on reading"
        return "read"

    return run
