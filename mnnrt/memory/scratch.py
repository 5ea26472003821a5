"""The buffers that programs need only while they run, shared by all those of a runtime."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal
from weakref import WeakSet

from mnnrt.adapters.device import Buffer, Device, whole_words
from mnnrt.memory.staging import Staging

# A number is one of the planner's blocks.
type Role = int | Literal["sizes", "checks", "upload", "download"]


@dataclass(eq=False)
class Workspace:
    """One program's share. `bound` is whatever it has built on `buffers`, and goes when they do."""

    needs: dict[Role, int] = field(default_factory=dict)
    buffers: dict[Role, Any] = field(default_factory=dict)
    bound: Any = None


class Scratch:
    """Programs take turns and keep nothing here, so each role has one buffer, big enough for all.

    Only workspaces hold the buffers, so the memory goes when its last user does.
    """

    def __init__(self, device: Device) -> None:
        self._device = device
        self._workspaces: WeakSet[Workspace] = WeakSet()

    @property
    def nbytes(self) -> int:
        return sum(buffer.size for buffer in self._buffers().values())

    def provide(self, workspace: Workspace) -> None:
        """Give the workspace a buffer for each of its needs. Others may be moved to larger ones."""
        self._workspaces.add(workspace)
        current = self._buffers()
        workspace.buffers = {role: current[role] for role in workspace.needs if role in current}
        for role, nbytes in workspace.needs.items():
            if role in current and current[role].size >= nbytes:
                continue
            sharers = [workspace, *(each for each in self._workspaces if role in each.buffers)]
            # The old buffer goes first, so that the two never exist together.
            current.pop(role, None)
            self.withdraw([role])
            buffer = self._create(role, max(sharer.needs[role] for sharer in sharers))
            for sharer in sharers:
                sharer.buffers[role] = buffer

    def withdraw(self, roles: Iterable[Role] | None = None) -> None:
        """Drop these buffers, or all. Their users get new ones when they next run."""
        for role in list(self._buffers() if roles is None else roles):
            for workspace in self._workspaces:
                if role in workspace.buffers:
                    workspace.bound = None
                    del workspace.buffers[role]

    def trim(self) -> None:
        """Drop the buffers that have outlived the programs for which they grew."""
        self.withdraw(
            role
            for role, buffer in self._buffers().items()
            if all(whole_words(each.needs.get(role, 0)) < buffer.size for each in self._workspaces)
        )

    def _buffers(self) -> dict[Role, Buffer | Staging]:
        return {role: b for each in self._workspaces for role, b in each.buffers.items()}

    def _create(self, role: Role, nbytes: int) -> Buffer | Staging:
        if role in ("upload", "download"):
            return Staging(self._device, nbytes, uploads=role == "upload")
        return self._device.create_buffer(nbytes)
