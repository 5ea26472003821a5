"""From a model and input shapes to replayed GPU commands."""
