"""Functions of Tensors. Each call is a small graph, through the same lowering as a model."""
