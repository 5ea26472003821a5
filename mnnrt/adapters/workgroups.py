"""Checks a shader's workgroup against the device's limits.

wgpu checks neither workgroup memory nor a size that an `override` gives, and a driver may hang on
them. It does check a constant size, and a buffer's type against its layout. So it is shown an empty
shader that makes the same demands in those forms.
"""

import re

import wgpu

from mnnrt.core.errors import InputError
from mnnrt.core.launch import Constants
from mnnrt.core.wgsl import Declaration, declarations, used_by


def check_workgroup(
    device: wgpu.GPUDevice, source: str, entry_point: str | None, constants: Constants
) -> None:
    declared = declarations(source)
    entries = [
        each
        for each in declared.values()
        if re.search(r"@ ?compute\b", each.attributes) and entry_point in (None, each.name)
    ]
    try:
        (entry,) = entries
        code = _stand_in(entry, declared, dict(constants))
        module = device.create_shader_module(
            code=("enable f16;" if "shader-f16" in device.features else "") + code
        )
    except (ValueError, wgpu.GPUError):
        return  # An entry point or a constant is amiss, which compiling the shader will explain.

    room = device.limits["max-compute-workgroup-storage-size"]
    buffer = {"type": "storage", "min_binding_size": room}
    group = device.create_bind_group_layout(
        entries=[{"binding": 0, "visibility": wgpu.ShaderStage.COMPUTE, "buffer": buffer}]
    )
    layout = device.create_pipeline_layout(bind_group_layouts=[group])
    for name, fault in [
        ("mnnrt_size", "has too large a workgroup: {}"),
        ("mnnrt_memory", f"needs more than the device's {room} bytes of workgroup memory"),
    ]:
        try:
            stage = {"module": module, "entry_point": name}
            device.create_compute_pipeline(layout=layout, compute=stage)
        except wgpu.GPUError as error:
            raise InputError(f"the kernel {fault.format(error)}") from error


def _stand_in(entry: Declaration, declared: dict[str, Declaration], given: dict[str, float]) -> str:
    shared = [each for each in used_by(entry.rest, declared) if "workgroup" in each.space]
    # WebGPU rounds each variable up to 16 bytes.
    members = ", ".join(f"@align(16) {each.name}{each.rest.rstrip(';')}" for each in shared)
    memory = Declaration("", "struct", "", "mnnrt_Memory", f"{{ {members or 'nothing: u32'} }}")
    needed = [memory, *used_by(entry.attributes + memory.rest, declared)]
    return f"""
        {" ".join(_fixed(each, given) for each in needed)}
        @group(0) @binding(0) var<storage, read_write> mnnrt_buffer: mnnrt_Memory;
        {entry.attributes} fn mnnrt_size() {{}}
        @compute @workgroup_size(1) fn mnnrt_memory() {{ _ = &mnnrt_buffer; }}
    """


def _fixed(declaration: Declaration, given: dict[str, float]) -> str:
    """A constant or a type, with no override and nothing that a buffer cannot hold."""
    attributes, keyword, _, name, rest = declaration
    if keyword in ("alias", "struct"):
        return f"{keyword} {name}" + re.sub(r"\bbool\b", "u32", rest)
    if keyword not in ("const", "override"):
        return ""
    number = re.search(r"@ ?id ?\( ?(\d+)", attributes)
    value = given.get(number[1] if number else name)
    if value is None:
        return f"const {name}{rest}"
    kind, _, default = rest.strip(" :;").partition("=")
    literal = int(value) if float(value).is_integer() else value
    if kind:
        return f"const {name} = {kind}({literal});"
    # The default gives the type.
    if default.strip() in ("true", "false"):
        return f"const {name} = bool({literal});"
    return f"const {name} = select({default}, {literal}, true);"
