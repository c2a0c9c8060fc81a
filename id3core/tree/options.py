"""What the reader can change about how a tree grows."""

from dataclasses import dataclass
from math import isfinite

from id3core.errors import InputError
from id3core.tree.splits import Branch

Path = tuple[tuple[str, Branch], ...]
"""The way to a node: the attribute asked and the branch taken at each level. It outlives a refit."""


@dataclass(frozen=True)
class Options:
    """When to stop early. By default the tree grows until it can go no further."""

    min_gain: float = 0.0
    """Stop if the best gain is below this."""
    max_depth: int | None = None
    """Stop at this depth; the root's is 0."""
    min_rows: int = 2
    """Stop at a node with fewer rows than this."""

    def __post_init__(self) -> None:
        if not (isfinite(self.min_gain) and self.min_gain >= 0):
            raise InputError("tree.bad_min_gain", got=self.min_gain)
        if self.max_depth is not None and self.max_depth < 0:
            raise InputError("tree.bad_max_depth", got=self.max_depth)
        if self.min_rows < 0:
            raise InputError("tree.bad_min_rows", got=self.min_rows)


@dataclass(frozen=True)
class Forced:
    """A split that the reader chose, which overrides the gains and the limits.

    It lies dormant while the tree has no such node, the node is pure, or it would not divide the rows.
    """

    path: Path
    attribute: str
    threshold: float | None = None
    """For a number; the best one if not given."""
