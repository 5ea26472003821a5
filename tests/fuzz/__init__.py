"""Long random runs. A target is a function of a case's number, and raises if the case fails."""
