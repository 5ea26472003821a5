"""How much a model may ask for. Each limit is far above real use; see docs/guarantees.md."""

from mnnrt.core.errors import UnsupportedError

# With each call of a function counted as its body.
MAX_NODES = 1_000_000
# Of functions, branches and loops inside each other.
MAX_NESTING = 32
MAX_RANK = 32
# Of a value that may never be stored, such as a broadcast or the scores of attention.
MAX_ELEMENTS = 1 << 40
# Of what one kernel counts through, since shaders count in 32 bits.
MAX_EXTENT = 1 << 31
# Of a loop, times those of the loops around it.
MAX_TRIPS = 1_000_000
# Of a loop that goes on until its data says otherwise.
MAX_OPEN_TRIPS = 100_000
# The tensors in a sequence, and other parts that an operator traces one by one.
MAX_PARTS = 10_000
# Of a table that the host works out from a few numbers, such as the factors of a Fourier transform.
MAX_TABLE = 1 << 24


def check_limit(count: int, limit: int, things: str) -> int:
    if count > limit:
        raise BeyondLimit(f"{count:,} {things} are more than the limit of {limit:,}")
    return count


class BeyondLimit(UnsupportedError):
    """The CPU must not try such work either."""
