"""Checking the functions that a learner writes, against the core."""
