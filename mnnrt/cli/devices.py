"""List the GPUs."""

import argparse

import mnnrt
from mnnrt.cli.reports import Report
from mnnrt.core.text import table
from mnnrt.runtime import native_backend


def configure(parser: argparse.ArgumentParser) -> None:
    """It has no arguments of its own."""


def execute(arguments: argparse.Namespace) -> Report:
    default, _ = native_backend().choose(None)
    facts, rows = [], []
    for index, device in enumerate(mnnrt.devices()):
        features = sorted(device.features)
        facts.append(
            {"index": index, "default": index == default, "features": features}
            | {name: getattr(device, name) for name in ("name", "backend", "kind", "driver")}
        )
        kind = "software, runs on the CPU" if device.kind == "software" else device.kind
        number = f"{index} (default)" if index == default else str(index)
        rows.append((number, device.name, kind, device.backend, " ".join(features), device.driver))
    return Report(table(("Device", "Name", "Kind", "API", "Features", "Driver"), rows), facts)
