"""Runs a launch through wgpu's public calls alone, and so with naga's run-time checks."""

import functools

import numpy as np
import wgpu


@functools.cache
def find_adapter():
    """Lavapipe if it is installed, else a GPU."""
    adapters = wgpu.gpu.enumerate_adapters_sync()
    vulkan = [adapter for adapter in adapters if adapter.info["backend_type"] == "Vulkan"]
    if not vulkan:
        raise RuntimeError("no Vulkan driver was found; scripts/test installs one")
    return max(vulkan, key=is_software)


def is_software(adapter):
    return adapter.info["adapter_type"] == "CPU"


def create_pipeline(launch):
    """Returns the device too, which depends on the features that the source enables."""
    signs = {"shader-f16": "enable f16;", "subgroup": "@builtin(subgroup_id)"}
    device = _device(tuple(feature for feature, sign in signs.items() if sign in launch.source))
    kinds = ["storage" if binding.writes else "read-only-storage" for binding in launch.bindings]
    kinds += ["uniform"] if launch.sizes else []
    # An automatic layout would leave out the bindings that the shader never uses.
    layout = device.create_bind_group_layout(
        entries=[
            {"binding": index, "visibility": "COMPUTE", "buffer": {"type": kind}}
            for index, kind in enumerate(kinds)
        ]
    )
    return device, device.create_compute_pipeline(
        layout=device.create_pipeline_layout(bind_group_layouts=[layout]),
        compute={"module": device.create_shader_module(code=launch.source)},
    )


def run_wgsl(dispatch):
    """The contents of the written buffers afterwards."""
    device, pipeline = create_pipeline(dispatch.launch)
    buffers = [
        device.create_buffer_with_data(data=array, usage="STORAGE | UNIFORM | COPY_SRC")
        for array in dispatch.buffers
    ]
    group = device.create_bind_group(
        layout=pipeline.get_bind_group_layout(0),
        entries=[
            {"binding": binding, "resource": {"buffer": buffers[index]}}
            for binding, index in enumerate(dispatch.bound)
        ],
    )
    encoder = device.create_command_encoder()
    compute = encoder.begin_compute_pass()
    compute.set_pipeline(pipeline)
    compute.set_bind_group(0, group)
    compute.dispatch_workgroups(*dispatch.grid)
    compute.end()
    device.queue.submit([encoder.finish()])
    return [
        np.frombuffer(device.queue.read_buffer(buffers[index]), dispatch.buffers[index].dtype)
        for index in dispatch.written
    ]


@functools.cache
def _device(features):
    return find_adapter().request_device_sync(required_features=list(features))
