"""Functions of Tensors. Each call runs at once, through the same lowering as a model."""
