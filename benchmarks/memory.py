"""The GPU memory in use as NVIDIA's driver counts it, which includes its own."""

import functools
import time


def used_bytes() -> int | None:
    """That of all processes, since a virtual machine may hide their shares. None without NVML."""
    try:
        import pynvml

        return sum(pynvml.nvmlDeviceGetMemoryInfo(card).used for card in _cards())
    except Exception:  # No binding, no driver, or a card that does not say.
        return None


def settled_bytes() -> int | None:
    """Waits for the driver to take back the memory of a process that has just ended."""
    used = used_bytes()
    for _ in range(0 if used is None else 40):
        time.sleep(0.05)
        before, used = used, used_bytes()
        if used == before:
            break
    return used


def bytes_since(before: int | None, device: str | None) -> int | None:
    now = used_bytes() if "NVIDIA" in (device or "NVIDIA") else None
    return None if before is None or now is None else now - before


@functools.cache
def _cards() -> list[object]:
    import pynvml

    pynvml.nvmlInit()
    return list(map(pynvml.nvmlDeviceGetHandleByIndex, range(pynvml.nvmlDeviceGetCount())))
