"""The record that pruning leaves."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Decision:
    """What was done at a node of the unpruned tree."""

    node: int
