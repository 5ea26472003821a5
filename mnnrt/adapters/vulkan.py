"""Vulkan, on Linux and Windows."""

import shutil
import sys

from mnnrt.adapters.backend import Backend

_INSTALL_COMMANDS = {
    "apt-get": "sudo apt-get install mesa-vulkan-drivers libvulkan1",
    "dnf": "sudo dnf install mesa-vulkan-drivers vulkan-loader",
    "pacman": "sudo pacman -S vulkan-icd-loader vulkan-radeon vulkan-intel vulkan-swrast",
}


def _installation_advice() -> str:
    if sys.platform == "win32":
        return "Install the current graphics driver from your GPU's maker; it includes Vulkan."
    commands = [f"`{command}`" for tool, command in _INSTALL_COMMANDS.items() if shutil.which(tool)]
    how = commands[0] if commands else "your distribution's package manager"
    return (
        f"Install the Vulkan loader and Mesa's drivers with {how}. That covers AMD and Intel GPUs "
        "and machines with no GPU; an NVIDIA GPU also needs NVIDIA's own driver."
    )


VULKAN = Backend(
    "Vulkan",
    _installation_advice,
    features=frozenset({"shader-f16", "subgroup", "timestamp-query"}),
    simd_widths={"Radeon": 64, "Intel": 16},
)
