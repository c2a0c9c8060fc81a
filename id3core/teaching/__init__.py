"""Explanations of what the algorithm did, with the numbers put in."""
