"""Where tensors live: scratch slots, weights, staging and recycled buffers."""
