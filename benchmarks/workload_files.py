"""Writes the files of the workloads. Imports torch only to export one."""

import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.conversions import optimise
from benchmarks.files import File
from benchmarks.steppers import CpuStepper
from benchmarks.workloads import Workload


def write_onnx(workload: Workload, path: Path) -> None:
    from tests.exporting import export

    export(_recipe(workload), "torchscript", path)


def write_optimised_onnx(workload: Workload, path: Path) -> None:
    """Attention is exported as one node, and ONNX Runtime's optimizer fuses the rest."""
    from benchmarks.fusing import call_bert, call_llama
    from tests.exporting import export

    recipe = replace(_recipe(workload), call=call_bert if workload.is_encoder else call_llama)
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        exported = Path(scratch) / path.name
        export(recipe, "torchscript", exported, autograd_inlining=False)
        optimise(exported, path, workload.is_encoder, recipe.model.config)


def write_reference(source: tuple[Workload, File], path: Path) -> None:
    workload, model = source
    np.savez(path, *workload.run(CpuStepper(model.build())).outputs)


def _recipe(workload: Workload) -> Any:
    from benchmarks.networks import randomise_parameters
    from tests.exporting import RECIPES

    recipe = RECIPES[workload.name](pretrained=False, layers=workload.layers)
    randomise_parameters(recipe.model)
    return recipe
