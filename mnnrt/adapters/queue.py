"""The device's queue, with short work held back so that many calls share a submission."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import wgpu

from mnnrt.adapters import native
from mnnrt.adapters.native import Command, Copy, Region

MAX_WRITE_BYTES = 1 << 14
_INBOX_BYTES = 4 * MAX_WRITE_BYTES
_MAX_COMMANDS = 128


class Queue(native.Queue):
    """Whatever is deferred goes out before anything that is submitted or waited for later."""

    def __init__(self, device: wgpu.GPUDevice, spin_seconds: float, patience: int) -> None:
        """`patience` is the work that may be held back."""
        super().__init__(device, spin_seconds, _INBOX_BYTES)
        self._patience = patience
        self._deferred: list[Command] = []
        self._work = 0
        # wgpu performs a write before all the commands of a submission, but its target may be in
        # use until the middle of them. So writes land in the inbox, and commands copy them on.
        self._written = bytearray()

    def defer(self, commands: Sequence[Command], work: int = 0) -> None:
        self._deferred += commands
        self._work += work
        if self._work > self._patience or len(self._deferred) >= _MAX_COMMANDS:
            self.flush()

    def write(self, target: Region, contents: bytes) -> None:
        """Defer a write of whole words, `MAX_WRITE_BYTES` at most."""
        if len(self._written) + len(contents) > _INBOX_BYTES:
            self.flush()
        source = Region(self._inbox, len(self._written), len(contents))
        self._written += contents
        self.defer([Copy(source, target)])

    def flush(self) -> None:
        if self._deferred:
            if self._written:
                self.fill_inbox(bytes(self._written))
            self.drain(self._deferred)
        self._written.clear()
        self._work = 0

    def submit(self, encoder: Any) -> None:
        self.flush()
        super().submit(encoder)

    def wait_until_idle(self) -> None:
        self.flush()
        super().wait_until_idle()
