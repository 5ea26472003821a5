"""Work in which the input shapes keep changing: sentences of many lengths, and greedy decoding."""

import time
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol

import numpy as np

from benchmarks.models import BERT_VOCABULARY

type Feeds = dict[str, Any]


class Stepper(Protocol):
    """An open model. `step` returns its first output in NumPy, and leaves the rest where it is."""

    session: Any
    note: str

    def step(self, feeds: Feeds, resident: Feeds) -> tuple[np.ndarray, list[Any]]: ...


@dataclass(frozen=True)
class Pass:
    outputs: list[np.ndarray]
    seconds: list[float]  # Of each run.


class Workload(ABC):
    name: ClassVar[str]  # Of its recipe in `tests/exporting.py`.
    is_encoder: ClassVar[bool]
    headings: ClassVar[tuple[str, ...]]

    layers: int
    count: int

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def run(self, model: Stepper) -> Pass:
        """Does the whole work once."""

    @abstractmethod
    def cells(self, first_run: float, first: float, second: float) -> list[str]:
        """Spells the seconds of the first run and of two passes, under `headings`."""

    def agree(self, outputs: list[np.ndarray], references: list[np.ndarray]) -> bool:
        """Checks what a small error does not settle."""
        return True


@dataclass(frozen=True)
class Sentences(Workload):
    name = "minilm"
    is_encoder = True
    headings = ("First run, ms", "First pass, s", "Second pass, s")

    layers: int = 6
    count: int = 200

    @property
    def title(self) -> str:
        return f"MiniLM with {self.layers} layers, on {self.count} sentences of 4 to 128 tokens"

    def run(self, model: Stepper) -> Pass:
        generator = np.random.default_rng(0)
        sentences = [
            {
                "input_ids": generator.integers(BERT_VOCABULARY, size=(1, length), dtype=np.int64),
                "attention_mask": np.ones((1, length), np.int64),
                "token_type_ids": np.zeros((1, length), np.int64),
            }
            for length in generator.integers(4, 128, self.count, endpoint=True)
        ]
        outputs, marks = [], [time.perf_counter()]
        for feeds in sentences:
            outputs.append(model.session.run(None, feeds)[0])
            marks.append(time.perf_counter())
        return Pass(outputs, np.diff(marks).tolist())

    def cells(self, first_run: float, first: float, second: float) -> list[str]:
        return [f"{1e3 * first_run:.0f}", f"{first:.3f}", f"{second:.3f}"]


@dataclass(frozen=True)
class Decoding(Workload):
    name = "smollm"
    is_encoder = False
    headings = ("First token, ms", "First generation, tokens/s", "Second generation, tokens/s")

    layers: int = 30
    count: int = 128
    prompt: int = 32

    @property
    def title(self) -> str:
        return f"SmolLM2 with {self.layers} layers, {self.count} tokens after {self.prompt}"

    def run(self, model: Stepper) -> Pass:
        past = [each for each in model.session.get_inputs() if each.name.startswith("past")]
        _, heads, _, width = past[0].shape
        feeds = {each.name: np.zeros((1, heads, 0, width), np.float32) for each in past}
        tokens = np.random.default_rng(0).integers(1000, size=(1, self.prompt), dtype=np.int64)
        cache: Feeds = {}
        outputs, marks = [], [time.perf_counter()]
        for total in range(self.prompt, self.prompt + self.count):
            feeds |= {
                "input_ids": tokens,
                "attention_mask": np.ones((1, total), np.int64),
                "position_ids": np.arange(total - tokens.size, total, dtype=np.int64)[None],
            }
            logits, present = model.step(feeds, cache)
            feeds, cache = {}, {each.name: part for each, part in zip(past, present, strict=True)}
            tokens = logits[:, -1:].argmax(-1)
            outputs.append(logits)
            marks.append(time.perf_counter())
        return Pass(outputs, np.diff(marks).tolist())

    def cells(self, first_run: float, first: float, second: float) -> list[str]:
        return [f"{1e3 * first_run:.0f}", *(f"{self.count / x:.1f}" for x in (first, second))]

    def agree(self, outputs: list[np.ndarray], references: list[np.ndarray]) -> bool:
        return all(x[0, -1].argmax() == y[0, -1].argmax() for x, y in zip(outputs, references))
