"""The record that pruning leaves."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from id3core.tree.measures import Counts
from id3core.tree.splits import Split

if TYPE_CHECKING:
    from id3core.tree.model import Node

Method = Literal["collapse", "pre", "reduced_error", "error_based", "cost_complexity"]
Action = Literal["keep", "cut", "raise"]


@dataclass(frozen=True, slots=True)
class Decision:
    """A subtree weighed against the leaf that could replace it.

    The figures are the method's own: training errors for collapsing, estimated errors for error-based
    pruning, validation rows answered rightly for the two that use them, and cost for cost-complexity.
    """

    method: Method
    action: Action
    node: int
    """Its id in the unpruned tree. A node that takes over a raised subtree keeps its own id."""
    split: Split
    counts: Counts
    label: int
    """The class that the leaf would answer."""
    as_leaf: float
    as_subtree: float
    parts: Sequence[float] = ()
    """Error-based: `as_subtree`, branch by branch."""
    raised_parts: Sequence[float] = ()
    """Error-based: each leaf of the largest branch, given all the node's rows. Empty if it is a leaf."""
    raised: int | None = None
    """The id of that branch, if it rose."""
    regrown: "Sequence[Node]" = ()
    """The subtree just after it rose, parents first."""
    reached: float = 0
    """How many validation rows reach the node."""
    right_before: float = 0
    """How many of all the validation rows the tree got right before this decision."""
    leaves: int = 0
    """Cost-complexity: how many leaves the subtree has."""
