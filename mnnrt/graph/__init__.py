"""Models as they are read, the primitive graphs that they trace to, and passes over those."""
