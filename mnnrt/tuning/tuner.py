"""Finds the fastest candidate for each kernel of a program, and remembers it."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from tqdm import tqdm

from mnnrt.tuning.cache import TuningCache
from mnnrt.tuning.records import Key, Record

type Tuning = Literal["never", "fast", "normal", "wide", "heavy"]
# The choice for each kernel. One that is left out takes its first.
type Picks = Mapping[Key, object]


class Level(NamedTuple):
    """How many candidates to try for each kernel, and how long a whole program may take."""

    number: int
    candidates: int
    seconds: float


LEVELS: dict[Tuning, Level] = {
    "never": Level(0, 1, 0),
    "fast": Level(1, 4, 10),
    "normal": Level(2, 24, 50),
    "wide": Level(3, 64, 180),
    "heavy": Level(4, 256, 900),
}
# A rival has to win by more than the noise.
_MARGIN = 0.98
_MAX_RIVALS = 12
# A neighbour's winner that ranks lower here than this probably suited only its own sizes.
_PROMISING_RANKS = 12
# Of a level's time, for checking the winners.
_RESERVED_SHARE = 0.2


@dataclass(frozen=True)
class Question:
    """A kernel's choices, the likeliest first. `dynamic` sizes will differ from run to run."""

    key: Key
    choices: Sequence[object]
    dynamic: bool


class Bench(Protocol):
    """Runs a program with different picks. Kernels are timed in place, with the caches as there."""

    seconds_per_trial: float

    def time_kernels(self, trials: Sequence[Picks]) -> list[dict[Key, float]]:
        """For each trial, the seconds of each picked kernel; infinite if the choice cannot run."""

    def time_programs(self, trials: Sequence[Picks]) -> list[float]: ...

    def is_right(self, key: Key, choice: object) -> bool:
        """Whether the choice computes what the first one does."""


class Tuner:
    def __init__(self, level: Level, cache: TuningCache) -> None:
        self.level = level
        self.cache = cache

    def recall(self, questions: Sequence[Question]) -> tuple[dict[Key, object], list[Question]]:
        """The cached winners, and the questions that have none from a search at this level."""
        self.cache.refresh()
        picks, unanswered = {}, []
        for question in questions:
            choice, level = self._recall(question)
            picks[question.key] = choice
            if level < max(self.level.number, 1):
                unanswered.append(question)
        return picks, unanswered

    def search(self, questions: Sequence[Question], bench: Bench) -> dict[Key, object]:
        """Race the candidates in their ranked order, in heats, until they or the time run out."""
        reserve = max(_RESERVED_SHARE * self.level.seconds, 3 * bench.seconds_per_trial)
        deadline = time.monotonic() + self.level.seconds - reserve
        untuned = {question.key: question.choices[0] for question in questions}
        best, seconds = dict(untuned), dict.fromkeys(untuned, 0.0)
        count = min(self.level.candidates, max(len(question.choices) for question in questions))
        rank, cost = 1, 2 * bench.seconds_per_trial  # Of one rival, with its incumbent.
        with tqdm(desc="Tuning", total=count - 1, unit="round", leave=False, disable=None) as bar:
            while rank < count and (affordable := (deadline - time.monotonic()) // cost) >= 1:
                # Heats start small, because what compiling costs is not known until one has run.
                ranks = range(rank, min(rank + min(rank**2, _MAX_RIVALS, int(affordable)), count))
                start = time.monotonic()
                trials = [dict(best), *(_ranked(questions, rank, best) for rank in ranks)]
                times = bench.time_kernels(trials)
                for key in best:
                    fastest = min(range(len(trials)), key=lambda trial: times[trial][key])
                    winner = fastest if times[fastest][key] < _MARGIN * times[0][key] else 0
                    best[key], seconds[key] = trials[winner][key], times[winner][key]
                rank, cost = ranks.stop, max((time.monotonic() - start) / len(ranks), 1e-6)
                bar.update(len(ranks))
            best = _confirmed(best, untuned, bench)
        level = self.level.number
        self.cache.add(Record(key, repr(best[key]), level, seconds[key]) for key in best)
        return best

    def _recall(self, question: Question) -> tuple[object, int]:
        """A choice, and the level of the search that it can stand for."""
        records = self.cache.near(question.key)
        # Only what the lowering offers for these very sizes can be valid for them.
        ranks = {repr(c): rank for rank, c in enumerate(question.choices)} if records else {}
        usable = [record for record in records if record.choice in ranks]
        # A fixed size will be run again and again, so it deserves a search of its own.
        standing = [record for record in usable if question.dynamic or record.key == question.key]
        level = max((record.level for record in standing), default=0)
        promising = (
            ranks[record.choice]
            for record in usable
            if record.key == question.key or ranks[record.choice] < _PROMISING_RANKS
        )
        return question.choices[next(promising, 0)], level


def _ranked(questions: Sequence[Question], rank: int, otherwise: Picks) -> dict[Key, object]:
    return {
        q.key: q.choices[rank] if rank < len(q.choices) else otherwise[q.key] for q in questions
    }


def _confirmed(best: Picks, untuned: Picks, bench: Bench) -> dict[Key, object]:
    """The winners that are right, if together they really make the program faster."""
    right = {
        key: choice if choice == untuned[key] or bench.is_right(key, choice) else untuned[key]
        for key, choice in best.items()
    }
    if right != untuned:
        before, after = bench.time_programs([untuned, right])
        if after < before:
            return right
    return dict(untuned)
