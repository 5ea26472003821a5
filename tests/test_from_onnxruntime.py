"""Code that was written for onnxruntime works once its session is mnnrt's."""

from dataclasses import asdict

import numpy as np
import pytest
from onnx import helper

import mnnrt
from tests.support import Graph, assert_close, normal, onnxruntime_session, relative_error

onnxruntime = pytest.importorskip("onnxruntime")

VOICE = "rhasspy/piper-voices", "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"


def described(ports):
    return [(port.name, port.type, port.shape) for port in ports]


def two_outputs():
    graph = Graph()
    x = graph.input("x", ["n", 4])
    return graph.model(graph.Relu(x), graph.Neg(x))


@pytest.mark.parametrize("filled", [False, True])
def test_metadata(filled):
    model = two_outputs()
    if filled:
        model.producer_name, model.domain, model.doc_string = "a tool", "org.example", "Süß"
        model.model_version, model.graph.doc_string = 7, "two outputs"
        helper.set_model_props(model, {"rate": "22050", "labels": "cat\ndog"})
    session, theirs = mnnrt.Session(model), onnxruntime_session(model).get_modelmeta()
    session.get_modelmeta().custom_metadata_map.clear()
    names = [name for name in dir(theirs) if not name.startswith("_")]
    assert asdict(session.get_modelmeta()) == {name: getattr(theirs, name) for name in names}


@pytest.mark.parametrize(
    "call",
    [
        lambda session, feeds: session.run([], feeds),
        lambda session, feeds: session.run(["Neg1:0", "Relu0:0"], feeds, None),
        lambda session, feeds: session.run(None, feeds, onnxruntime.RunOptions()),
        lambda session, feeds: session.run(
            output_names=["Neg1:0"], input_feed={"x": feeds["x"].tolist()}, run_options=None
        ),
    ],
)
def test_ways_to_call_run(call):
    model, feeds = two_outputs(), {"x": normal(3, 4)}
    ours, theirs = (call(s, feeds) for s in (mnnrt.Session(model), onnxruntime_session(model)))
    assert type(ours) is list
    for result, expected in zip(ours, theirs, strict=True):
        assert_close(result, expected)


@pytest.mark.online
def test_piper_speaks_the_same():
    piper = pytest.importorskip("piper_tts")
    from huggingface_hub import hf_hub_download

    path, config = hf_hub_download(*VOICE), hf_hub_download(VOICE[0], f"{VOICE[1]}.json")
    theirs = piper.PiperVoice.load(path, config)
    ours = piper.PiperVoice(session=mnnrt.Session(path, cpu_fallback=False), config=theirs.config)
    without_noise = piper.SynthesisConfig(noise_scale=0, noise_w_scale=0)

    spoken, expected = (
        [chunk.audio_float_array for chunk in voice.synthesize("Hello. It works.", without_noise)]
        for voice in (ours, theirs)
    )

    assert [len(audio) for audio in spoken] == [len(audio) for audio in expected]
    assert relative_error(np.concatenate(spoken), np.concatenate(expected)) < 1e-3
    assert described(ours.session.get_inputs()) == described(theirs.session.get_inputs())
