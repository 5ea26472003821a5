"""Operators of the domain com.microsoft, which onnxruntime's optimisers write."""
