import os

import pytest
from hypothesis import HealthCheck, settings

import mnnrt
from mnnrt.core.capabilities import Capabilities

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
pytest.register_assert_rewrite("tests.support")

# Nearly every example compiles a shader, which is slow and varies with the driver.
settings.register_profile(
    "quick", max_examples=12, derandomize=True, deadline=None, suppress_health_check=HealthCheck
)
settings.register_profile(
    "long", settings.get_profile("quick"), max_examples=200, derandomize=False
)
settings.load_profile("quick")


@pytest.fixture
def runtime():
    """A runtime of the test's own, to count on, to change or to close."""
    with mnnrt.Runtime.create() as runtime:
        yield runtime


@pytest.fixture
def baseline_runtime(runtime):
    """A runtime that plans for WebGPU's baseline limits."""
    runtime._device.capabilities = Capabilities(timestamps=True)
    return runtime
