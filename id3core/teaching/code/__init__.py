"""Running, stepping through and checking the code that a learner writes."""
