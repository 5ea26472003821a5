import os
from contextlib import nullcontext

import pytest
from hypothesis import HealthCheck, settings

import mnnrt
from tests.guards import guarded, with_naga_checks, with_workgroup_checks
from tests.platforms import PLATFORMS, runtime_under

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
pytest.register_assert_rewrite("tests.caches", "tests.support")

# Nearly every example compiles a shader, which is slow and varies with the driver.
settings.register_profile(
    "quick", max_examples=12, derandomize=True, deadline=None, suppress_health_check=HealthCheck
)
settings.register_profile(
    "long", settings.get_profile("quick"), max_examples=200, derandomize=False
)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption(
        "--platform", choices=PLATFORMS, default="native", help="whose limits and features to use"
    )
    parser.addoption(
        "--guarded", action="store_true", help="put NaN in new tensors, and guards round bindings"
    )
    parser.addoption("--checked", action="store_true", help="compile with naga's run-time checks")
    parser.addoption("--slow", action="store_true", help="also run the tests that are marked slow")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--slow"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.fixture(scope="session", autouse=True)
def isolation(request, tmp_path_factory):
    """Applies --platform, and keeps the user's tuning cache out of the tests."""
    backend = PLATFORMS[request.config.getoption("--platform")]
    cache = tmp_path_factory.mktemp("user") / "tuning.cache"
    with pytest.MonkeyPatch.context() as patch, with_workgroup_checks():
        patch.setattr("mnnrt.runtime.VULKAN", backend)
        patch.setattr("mnnrt.runtime.METAL", backend)
        patch.setattr("mnnrt.tuning.cache.default_path", lambda: cache)
        with with_naga_checks() if request.config.getoption("--checked") else nullcontext():
            yield


@pytest.fixture(autouse=True)
def guards(request):
    wanted = request.config.getoption("--guarded") or request.node.get_closest_marker("guarded")
    with guarded() if wanted else nullcontext():
        yield


@pytest.fixture
def runtime():
    """A runtime of the test's own, to count on, to change or to close."""
    with mnnrt.Runtime.create() as runtime:
        yield runtime


@pytest.fixture
def gpu():
    """A wgpu device of the test's own, as a caller would have."""
    return mnnrt.devices()[0].adapter.request_device_sync()


@pytest.fixture
def baseline_runtime():
    """A runtime with WebGPU's baseline limits and no optional feature."""
    with runtime_under("baseline") as runtime:
        yield runtime
