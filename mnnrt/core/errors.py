"""The exceptions that mnnrt raises."""


class Error(Exception):
    """Base of every exception that mnnrt raises."""


class ModelError(Error):
    """The model file is missing, unreadable or inconsistent."""


class InputError(Error):
    """An argument or a fed array does not fit the model."""


class UnsupportedError(Error):
    """The model is valid, but mnnrt or this device cannot run it."""


class DeviceError(Error):
    """There is no usable GPU, or the one in use has failed or been closed."""
