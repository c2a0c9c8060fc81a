"""Measuring a tree on rows that it did not learn from."""
