"""Scripts that bundle, package and test the lab. None of them is installed."""
