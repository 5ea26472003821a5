"""The exceptions that mnnrt raises."""

from mnnrt.core.text import printable


class Error(Exception):
    """Base of every exception that mnnrt raises."""

    def __str__(self) -> str:
        """Messages quote models, whose text must not be able to command a terminal."""
        return "\n".join(map(printable, super().__str__().split("\n")))


class ModelError(Error):
    """The model file is missing, unreadable or inconsistent."""


class InputError(Error):
    """An argument or a fed array does not fit the model."""


class UnsupportedError(Error):
    """The model is valid, but mnnrt or this device cannot run it."""


class DeviceError(Error):
    """There is no usable GPU, or the one in use has failed or been closed."""


def out_of_memory(error: MemoryError) -> UnsupportedError:
    return UnsupportedError(f"the model needs more memory than the host can give. {error}".strip())
