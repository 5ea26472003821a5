"""The only code that imports wgpu."""
