"""Measures, candidate splits, growing and prediction."""
