"""Metal, on macOS."""

from mnnrt.adapters.backend import Backend

METAL = Backend(
    "Metal",
    lambda: (
        "Metal comes with macOS, so there is nothing to install; a virtual machine needs "
        "its host's GPU passed through."
    ),
)
