"""Sizes that are only known at run time, and what a trace assumes about them.

A `Size` is an `int` or a `Symbolic` polynomial over the model's dynamic dimensions. `==` on sizes
is structural: true means "equal for every input". A decision that depends on the actual values
goes through `equal`, `less` or `pin`, which answer for the sizes being traced and record a guard.
A traced program is valid for exactly those sizes that pass all of its guards.
"""

from __future__ import annotations

import functools
import math
import operator
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, cast


def _remembered[Function: Callable[..., Any]](function: Function) -> Function:
    """A model's layers repeat the same few sums. Their results go when the trace does."""

    @functools.wraps(function)
    def remembering(a: Size, b: Size) -> Any:
        owner = a if isinstance(a, Symbolic) else b
        if not isinstance(owner, Symbolic):
            return function(a, b)
        results, key = owner.assumptions.results, (function, a, b, type(a), type(b))
        try:
            return results[key]
        except KeyError:
            return results.setdefault(key, function(a, b))

    return cast(Function, remembering)


class Assumptions:
    """The dynamic dimensions of one trace, and the guards recorded against them."""

    def __init__(self) -> None:
        self.hints: list[int] = []
        self.results: dict[object, Any] = {}
        # Kept in order, because an early guard may be what keeps a later divisor from being zero.
        self._guards: dict[tuple[Callable[[int, int], bool], Symbolic], bool] = {}

    def new_dimension(self, hint: int) -> Symbolic:
        """Return a size that is `hint` in this trace, and at least 1 in every run."""
        index = len(self.hints)
        self.hints.append(hint)
        return Symbolic({(_Factor(f"d{index}", operator.itemgetter(index)),): 1}, self)

    def decide(self, compare: Callable[[int, int], bool], difference: Symbolic) -> bool:
        """Compare `difference` with zero, and remember that the outcome was relied on."""
        return self._guards.setdefault((compare, difference), compare(hint(difference), 0))

    def hold_for(self, dimensions: Sequence[int]) -> bool:
        return all(
            compare(evaluate(difference, dimensions), 0) == outcome
            for (compare, difference), outcome in self._guards.items()
        )


@dataclass(frozen=True, order=True)
class _Factor:
    """A dynamic dimension, or a quotient that does not simplify."""

    text: str
    evaluate: Callable[[Sequence[int]], int] = field(compare=False)
    division: tuple[Size, Size] | None = field(default=None, compare=False)


# The coefficient of each sorted product of factors. The empty product is the constant term.
type _Terms = dict[tuple[_Factor, ...], int]


class Symbolic:
    """An integer polynomial with at least one dynamic term."""

    __slots__ = ("_hash", "_text", "assumptions", "terms")

    def __init__(self, terms: _Terms, assumptions: Assumptions) -> None:
        self.terms = terms
        self.assumptions = assumptions
        self._text = "+".join(
            "*".join([str(coefficient), *(factor.text for factor in factors)])
            for factors, coefficient in sorted(terms.items())
        )
        self._hash = hash((self._text, assumptions))

    def __repr__(self) -> str:
        return f"<{self._text}>"

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Symbolic)
            and self._text == other._text
            and self.assumptions is other.assumptions
        )

    def __hash__(self) -> int:
        return self._hash

    @_remembered
    def __add__(self, other: Size) -> Size:
        terms = dict(self.terms)
        for factors, coefficient in _terms(other).items():
            terms[factors] = terms.get(factors, 0) + coefficient
        return self._from_terms(terms)

    @_remembered
    def __mul__(self, other: Size) -> Size:
        if other == 1:
            return self
        terms: _Terms = {}
        for left, a in self.terms.items():
            for right, b in _terms(other).items():
                factors = tuple(sorted(left + right))
                terms[factors] = terms.get(factors, 0) + a * b
        return self._from_terms(terms)

    __radd__ = __add__
    __rmul__ = __mul__

    def __neg__(self) -> Size:
        return self * -1

    def __sub__(self, other: Size) -> Size:
        return self + -other

    def __rsub__(self, other: int) -> Size:
        return -self + other

    @_remembered
    def __floordiv__(self, divisor: Size) -> Size:
        if isinstance(divisor, Symbolic):
            quotient = divide_exactly(self, divisor)
            return self._opaque_quotient(self, divisor) if quotient is None else quotient
        # Whole multiples leave the quotient, so that equal sizes are spelled alike.
        whole = self._from_terms({f: c // divisor for f, c in self.terms.items()})
        rest = self - whole * divisor
        if isinstance(rest, int):
            return whole
        # So does a quotient of a quotient: five halvings of an image equal one division by 32.
        match [(factors, c) for factors, c in rest.terms.items() if factors]:
            case [((_Factor(division=(dividend, int(inner))),), 1)] if min(inner, divisor) > 0:
                return whole + (dividend + rest.terms.get((), 0) * inner) // (inner * divisor)
        return whole + self._opaque_quotient(rest, divisor)

    def __rfloordiv__(self, dividend: int) -> Size:
        return self._opaque_quotient(dividend, self)

    def __mod__(self, divisor: Size) -> Size:
        return self - self // divisor * divisor

    def __rmod__(self, dividend: int) -> Size:
        return dividend - dividend // self * self

    def _from_terms(self, terms: _Terms) -> Size:
        terms = {factors: coefficient for factors, coefficient in terms.items() if coefficient}
        return Symbolic(terms, self.assumptions) if any(terms) else terms.get((), 0)

    def _opaque_quotient(self, dividend: Size, divisor: Size) -> Size:
        factor = _Factor(
            f"({dividend}//{divisor})",
            lambda dimensions: evaluate(dividend, dimensions) // evaluate(divisor, dimensions),
            (dividend, divisor),
        )
        return self._from_terms({(factor,): 1})


type Size = int | Symbolic
type Shape = tuple[Size, ...]


def _terms(size: Size) -> _Terms:
    return size.terms if isinstance(size, Symbolic) else {(): size}


def evaluate(size: Size, dimensions: Sequence[int]) -> int:
    if not isinstance(size, Symbolic):
        return size
    total = 0
    for factors, term in size.terms.items():
        for factor in factors:
            term *= factor.evaluate(dimensions)
        total += term
    return total


def hint(size: Size) -> int:
    """The value in this trace. It records no guard, so only speed may depend on it."""
    return evaluate(size, size.assumptions.hints) if isinstance(size, Symbolic) else size


def equal(a: Size, b: Size) -> bool:
    return _decide(operator.eq, a - b)


def less(a: Size, b: Size) -> bool:
    return _decide(operator.lt, a - b)


def _decide(compare: Callable[[int, int], bool], difference: Size) -> bool:
    if isinstance(difference, Symbolic):
        return difference.assumptions.decide(compare, difference)
    return compare(difference, 0)


def pin(size: Size) -> int:
    """The value in this trace. Any other value will need a trace of its own."""
    equal(size, hint(size))
    return hint(size)


def smaller(a: Size, b: Size) -> Size:
    if hint(a) == hint(b) and isinstance(b, Symbolic):
        a, b = b, a  # On a tie the dynamic size stays right for more inputs.
    return b if less(b, a) else a


def larger(a: Size, b: Size) -> Size:
    return -smaller(-a, -b)


def product(sizes: Iterable[Size]) -> Size:
    return math.prod(sizes)


def ceil_divide(dividend: Size, divisor: Size) -> Size:
    return (dividend + divisor - 1) // divisor


def round_up(size: Size, multiple: int) -> Size:
    return ceil_divide(size, multiple) * multiple


def padded(number: int, multiple: int) -> int:
    return number + -number % multiple


def with_a_quarter_more(nbytes: int) -> int:
    """At most. Neighbouring sizes get the same."""
    return padded(nbytes, max((1 << nbytes.bit_length()) // 8, 1))


def is_static(*sizes: Size) -> bool:
    return not any(isinstance(size, Symbolic) for size in sizes)


def trace_of(*sizes: Size) -> Assumptions | None:
    """What the dynamic ones among `sizes` belong to, if there are any."""
    return next((size.assumptions for size in sizes if isinstance(size, Symbolic)), None)


def degree(size: Size) -> int:
    return max(map(len, _terms(size)))


def is_multiple(size: Size, divisor: Size) -> bool:
    """Whether `divisor` divides `size` for every input."""
    return divide_exactly(size, divisor) is not None


@_remembered
def divide_exactly(dividend: Size, divisor: Size) -> Size | None:
    """Polynomial long division; None if it leaves a remainder."""
    if divisor == 0:
        return None
    if isinstance(dividend, int) and isinstance(divisor, int):
        return None if dividend % divisor else dividend // divisor
    divisor_factors, divisor_coefficient = _leading_term(divisor)
    quotient: Size = 0
    while dividend != 0:
        factors, coefficient = _leading_term(dividend)
        if coefficient % divisor_coefficient or Counter(divisor_factors) - Counter(factors):
            return None
        term: Size = coefficient // divisor_coefficient
        if isinstance(dividend, Symbolic):
            remaining = tuple(sorted((Counter(factors) - Counter(divisor_factors)).elements()))
            term = dividend._from_terms({remaining: 1}) * term
        quotient += term
        dividend -= term * divisor
    return quotient


def _leading_term(size: Size) -> tuple[tuple[_Factor, ...], int]:
    return max(_terms(size).items(), key=lambda term: (len(term[0]), term[0]))
