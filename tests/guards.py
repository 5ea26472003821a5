"""A mode in which a kernel cannot touch the wrong memory, or read any too early, unseen.

Each dispatch runs on copies of its bindings. A copy has a guard region before it and another after
it, inside the binding, so that no driver hides an overrun. Guards hold NaN, and so does every
tensor, pooled or planned, until its first kernel writes it.
"""

from contextlib import ExitStack, contextmanager
from unittest import mock
from weakref import WeakKeyDictionary, WeakSet

import numpy as np

from mnnrt.adapters import native
from mnnrt.adapters.device import Device
from mnnrt.adapters.native import Copy, Dispatch, Region
from mnnrt.adapters.pipelines import PipelineCache
from mnnrt.adapters.workgroups import check_workgroup
from mnnrt.core.sizes import padded
from mnnrt.engine.binding import BoundProgram

# NaN as float32 and as float16, and far out of range as an index.
POISON = 0x7FC07FC0
GUARD_BYTES = 1024
# Copies of larger tensors would take too long.
_MAX_BYTES = 1 << 22


class _Cell:
    """Room for a binding of `nbytes`, between two guards."""

    def __init__(self, gpu, nbytes):
        self._gpu = gpu
        self.buffer = _poisoned(gpu, nbytes + 2 * GUARD_BYTES)
        self.inside = Region(self.buffer, GUARD_BYTES, nbytes)
        self.kernels = set()

    def is_intact(self):
        words = np.frombuffer(self._gpu.queue.read_buffer(self.buffer), np.uint32)
        return (np.r_[words[: GUARD_BYTES // 4], words[-GUARD_BYTES // 4 :]] == POISON).all()


def _poisoned(gpu, nbytes):
    words = np.full(nbytes // 4, POISON, np.uint32)
    return gpu.create_buffer_with_data(data=words, usage="STORAGE | COPY_SRC | COPY_DST")


class Guards:
    def __init__(self):
        self._replacements = WeakKeyDictionary()
        self._cells = WeakKeyDictionary()
        self._written = set()
        self._devices = WeakSet()

    def check(self):
        """Raise if a kernel has written to a guard since the last check."""
        for device in self._devices:
            device.queue.flush()
        written, self._written = self._written, set()
        culprits = {kernel for cell in written if not cell.is_intact() for kernel in cell.kernels}
        if culprits or sum(map(len, self._cells.values())) > 256:
            self._cells.clear()
        assert not culprits, f"one of these kernels wrote outside a tensor: {sorted(culprits)}"

    def bind(self, real, binding, index, overrides):
        """In place of `BoundProgram._bind`."""
        program, device = binding._program, binding._memory.device
        launch, seen = program.launches[index], []
        device.bind = lambda *given: seen.extend(given) or Device.bind(device, *given)
        try:
            group = real(binding, index, overrides)
        finally:
            del device.bind
        if launch.user:  # It may ask for the lengths of its arrays.
            return group
        pipeline, regions = seen
        limit = min(_MAX_BYTES, device.capabilities.binding_bytes - GUARD_BYTES)
        cells, before, after = {}, [], []
        for each, region in zip(launch.bindings, regions):
            copyable = region.buffer.usage & 4  # COPY_SRC
            if region in cells or region.nbytes > limit or not copyable:
                continue
            cell = cells[region] = self._cell(device, region.nbytes, len(cells))
            source = region
            if each.writes:
                cell.kernels.add(launch.kernel)
                after.append((cell, Copy(cell.inside, region)))
                if program.lifetimes.get(each.storage, (None,))[0] == index:
                    source = self._poison(device, region.nbytes)
            before.append(Copy(source, cell.inside))
        guarded = [
            cells[r].inside._replace(nbytes=r.nbytes + GUARD_BYTES) if r in cells else r
            for r in regions
        ]
        self._devices.add(device)
        self._replacements[group] = before, device.bind(pipeline, guarded), after
        return group

    def expand(self, commands):
        for command in commands:
            if isinstance(command, Dispatch) and command.bind_group in self._replacements:
                before, group, after = self._replacements[command.bind_group]
                self._written.update(cell for cell, _ in after)
                yield from (*before, command._replace(bind_group=group), *(c for _, c in after))
            else:
                yield command

    def _cell(self, device, nbytes, number):
        cells = self._cells.setdefault(device, {})
        if (nbytes, number) not in cells:
            cells[nbytes, number] = _Cell(device._gpu, nbytes)
        return cells[nbytes, number]

    def _poison(self, device, nbytes):
        room = padded(nbytes, 1 << 18)
        return self._cell(device, room, "never written").inside._replace(nbytes=nbytes)


@contextmanager
def guarded():
    """Applies to what is compiled inside the block."""
    guards, bind, encode = Guards(), BoundProgram._bind, native.Queue.encode
    with ExitStack() as patches:
        for owner, name, replacement in [
            (BoundProgram, "_bind", lambda *given: guards.bind(bind, *given)),
            (
                native.Queue,
                "encode",
                lambda queue, commands: encode(queue, guards.expand(commands)),
            ),
        ]:
            patches.enter_context(mock.patch.object(owner, name, replacement))
        yield guards
        guards.check()


def with_naga_checks():
    """Compile with index clamps and loop counters. A kernel in range gives the same result."""
    return mock.patch(
        "mnnrt.adapters.pipelines.create_unchecked_module",
        lambda device, source: device.create_shader_module(code=source),
    )


def with_workgroup_checks():
    """Hold mnnrt's own kernels to the device's workgroup memory, which wgpu does not."""
    stage = PipelineCache._stage

    def checked(cache, launch):
        if not launch.user and "var<workgroup>" in launch.source:
            check_workgroup(cache._device, launch.source, None, ())
        return stage(cache, launch)

    return mock.patch.object(PipelineCache, "_stage", checked)
