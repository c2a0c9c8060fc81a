"""What the reader can change about how a tree grows."""

from dataclasses import dataclass
from math import isfinite
from typing import Literal, get_args

from id3core.errors import InputError
from id3core.locales import joined, quoted
from id3core.tree.splits import Branch

Path = tuple[tuple[str, Branch], ...]
"""The way to a node: the attribute asked and the branch taken at each level. It outlives a refit."""


Algorithm = Literal["id3", "c45", "cart"]
Criterion = Literal["gain", "gain_ratio", "gini"]
Pruning = Literal["none", "pre", "reduced_error", "error_based", "cost_complexity"]


@dataclass(frozen=True)
class Options:
    """How a tree is grown and pruned. By default ID3 grows it until it can go no further."""

    min_gain: float = 0.0
    """Stop if the best gain is below this."""
    max_depth: int | None = None
    """Stop at this depth; the root's is 0."""
    min_rows: int = 2
    """Stop at a node with fewer rows than this."""
    algorithm: Algorithm = "id3"
    criterion: Criterion | None = None
    """What ranks the splits, if not the algorithm's own. C4.5 has no choice, and CART no gain ratio."""
    fractional: bool = False
    """For ID3: share out rows that lack a value by weight, as C4.5 always does."""
    pruning: Pruning | None = None
    """If not the algorithm's own: error-based for C4.5, and none for the others."""
    confidence: float = 0.25
    """For error-based pruning. Lower prunes more."""
    alpha: float = 0.0
    """For cost-complexity pruning: the price of a leaf."""

    @property
    def ranks_by(self) -> Criterion:
        """The criterion in effect."""
        own: dict[Algorithm, Criterion] = {"id3": "gain", "c45": "gain_ratio", "cart": "gini"}
        return self.criterion or own[self.algorithm]

    @property
    def prunes_by(self) -> Pruning:
        """The pruning in effect."""
        return self.pruning or ("error_based" if self.algorithm == "c45" else "none")

    @property
    def validates(self) -> bool:
        """Whether the pruning needs validation rows."""
        return self.pruning in ("pre", "reduced_error")

    @property
    def shares_missing(self) -> bool:
        """Whether rows that lack a value go down every branch by weight."""
        return self.algorithm == "c45" or (self.fractional and self.algorithm == "id3")

    def __post_init__(self) -> None:
        if not (isfinite(self.min_gain) and self.min_gain >= 0):
            raise InputError("tree.bad_min_gain", got=self.min_gain)
        if self.max_depth is not None and self.max_depth < 0:
            raise InputError("tree.bad_max_depth", got=self.max_depth)
        if self.min_rows < 0:
            raise InputError("tree.bad_min_rows", got=self.min_rows)
        if not 0 < self.confidence <= 0.5:
            raise InputError("tree.bad_confidence", got=self.confidence)
        if not (isfinite(self.alpha) and self.alpha >= 0):
            raise InputError("tree.bad_alpha", got=self.alpha)
        _check_choice("algorithm", self.algorithm, get_args(Algorithm))
        _check_choice("criterion", self.ranks_by, get_args(Criterion))
        _check_choice("pruning", self.prunes_by, get_args(Pruning))
        if self.algorithm == "c45" and self.ranks_by != "gain_ratio":
            raise InputError("tree.c45_criterion")
        if self.algorithm == "cart" and self.ranks_by == "gain_ratio":
            raise InputError("tree.cart_criterion")
        if self.algorithm == "cart" and self.fractional:
            raise InputError("tree.cart_fractional")


def _check_choice(option: str, got: str, choices: tuple[str, ...]) -> None:
    if got not in choices:
        raise InputError("tree.bad_choice", option=option, got=quoted(str(got)), choices=joined(choices))


@dataclass(frozen=True)
class Forced:
    """A split that the reader chose, which overrides the gains and the limits.

    It lies dormant while the tree has no such node, the node is pure, or it would not divide the rows.
    """

    path: Path
    attribute: str
    threshold: float | None = None
    """For a number; the best one if not given."""
