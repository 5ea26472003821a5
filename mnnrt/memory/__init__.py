"""Where tensors live: the eager pool, the deferred planner, shared scratch and staging."""
