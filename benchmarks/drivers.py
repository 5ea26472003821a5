"""The environment variables that set the shader caches of NVIDIA's and Mesa's drivers."""

from pathlib import Path

NO_SHADER_CACHE = {"__GL_SHADER_DISK_CACHE": "0", "MESA_SHADER_CACHE_DISABLE": "true"}


def shader_cache_in(folder: Path) -> dict[str, str]:
    return {
        "__GL_SHADER_DISK_CACHE": "1",
        "__GL_SHADER_DISK_CACHE_PATH": str(folder),
        "MESA_SHADER_CACHE_DISABLE": "false",
        "MESA_SHADER_CACHE_DIR": str(folder),
    }
