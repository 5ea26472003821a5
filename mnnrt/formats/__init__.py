"""Readers that turn a file into a `Model`. Nothing below them knows a file format."""
