"""The core's trees behind scikit-learn's interface."""

from collections import deque
from numbers import Integral, Real
from typing import Any, Self, get_args

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import check_random_state, check_scalar
from sklearn.utils.validation import check_is_fitted, validate_data

from id3core.analysis.holdout import stratified_split, subset
from id3core.analysis.picture import picture
from id3core.analysis.rules import provisos, rule_text, rules
from id3core.analysis.trace import Json, trace
from id3core.errors import InputError
from id3core.estimator import encoding, pickling
from id3core.estimator.cells import Floats, as_table, columns_of
from id3core.estimator.importances import importances
from id3core.estimator.routing import Answers, answers
from id3core.estimator.samples import Samples
from id3core.locales import LANGUAGES
from id3core.table.labels import Labels
from id3core.table.table import Table
from id3core.tree.fitting import fit
from id3core.tree.model import Tree
from id3core.tree.options import Algorithm, Criterion, Options, Pruning

NOTEBOOK_NODES = 16
"""A notebook is shown this many nodes at most. The rest are folded away."""

_CHOICES = {
    "algorithm": get_args(Algorithm),
    "criterion": (None, *get_args(Criterion)),
    "pruning": (None, *get_args(Pruning)),
    "fractional": (False, True),
    "language": LANGUAGES,
}


class ID3Classifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """A decision tree by ID3, C4.5 or CART, for columns of text, categories, booleans and numbers.

    The parameters are those of `id3core.tree.options.Options`, and three more. `validation_share` of
    each class, drawn by `random_state`, is kept back for the prunings "pre" and "reduced_error".
    `language` is that of `rules_` and of the picture.
    """

    def __init__(
        self,
        algorithm: Algorithm = "id3",
        *,
        criterion: Criterion | None = None,
        min_gain: float = 0.0,
        max_depth: int | None = None,
        min_rows: int = 2,
        fractional: bool = False,
        pruning: Pruning | None = None,
        confidence: float = 0.25,
        alpha: float = 0.0,
        validation_share: float = 0.3,
        random_state: int | np.random.RandomState | None = 0,
        language: str = "en",
    ) -> None:
        self.algorithm = algorithm
        self.criterion = criterion
        self.min_gain = min_gain
        self.max_depth = max_depth
        self.min_rows = min_rows
        self.fractional = fractional
        self.pruning = pruning
        self.confidence = confidence
        self.alpha = alpha
        self.validation_share = validation_share
        self.random_state = random_state
        self.language = language

    def fit(self, X: Any, y: Any) -> Self:
        """The estimator, with `tree_` grown and pruned on these rows."""
        try:
            self._fit(as_table(X), y, self._options())
        except InputError as error:
            raise ValueError(str(error)) from None  # A plain one can be sent back by a parallel worker.
        return self

    def _fit(self, data: Any, y: Any, options: Options) -> None:
        target, classes = encoding.target(y)
        if len(target.codes) != len(data):
            raise ValueError(f"X has {len(data)} rows, but y has {len(target.codes)}.")
        self.__dict__.pop("tree_", None)  # A fit that fails must not leave the old tree with new names.
        validate_data(self, data, skip_check_array=True)
        names = getattr(self, "feature_names_in_", [f"x{place}" for place in range(self.n_features_in_)])
        attributes, vocabularies = zip(*map(encoding.attribute, names, columns_of(data)), strict=True)
        table, validation = Table(attributes, target, range(len(data))), None
        if options.validates:
            growing, held = stratified_split(table, self.validation_share, self._seed())
            table, validation = subset(table, growing), subset(table, held) if held else None
        self.tree_: Tree = fit(table, options, validation=validation)
        self.classes_, self._vocabularies = classes, vocabularies

    def predict(self, X: Any) -> NDArray[Any]:
        """Each row's class."""
        labels = self._answers(X).labels
        return self.classes_[labels]

    def predict_proba(self, X: Any) -> Floats:
        """Each row's class shares. A tie is broken in the last digit, so that `argmax` is the prediction."""
        labels, shares = self._answers(X)
        tied = np.flatnonzero(shares.argmax(axis=1) != labels)
        shares[tied, labels[tied]] = np.nextafter(shares[tied].max(axis=1), 1)
        return shares

    @property
    def feature_importances_(self) -> Floats:
        """Each column's share of the impurity that the splits remove; all zero if they remove none."""
        return importances(self._tree())

    @property
    def rules_(self) -> list[str]:
        """An If-Then rule for each leaf, then those for samples that go where no row went, then provisos."""
        tree = self._tree()
        texts = [*(rule_text(tree, rule, Labels()) for rule in rules(tree)), *provisos(tree, Labels())]
        return [text[self.language] for text in texts]

    def trace(self) -> Json:
        """The tree and all its working, as `id3lab tree --format json` prints it."""
        return trace(self._tree())

    def to_svg(self, max_nodes: int | None = None) -> str:
        """The tree's picture: whole, or from the top down as far as `max_nodes` allows."""
        tree = self._tree()
        shown = None if max_nodes is None else _top(tree, max_nodes)
        return picture(tree, language=self.language, nodes=shown).svg

    def _repr_mimebundle_(self, **kwargs: object) -> dict[str, str]:
        if not self.__sklearn_is_fitted__():
            return dict(super()._repr_mimebundle_(**kwargs))
        return {"text/plain": repr(self), "image/svg+xml": self.to_svg(NOTEBOOK_NODES)}

    @property
    def _repr_html_(self) -> Any:
        if self.__sklearn_is_fitted__():
            raise AttributeError("A fitted tree has no HTML, which a notebook would prefer to its picture.")
        return super()._repr_html_

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "tree_")

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        return tags

    def __getstate__(self) -> dict[str, Any]:
        state = dict(super().__getstate__())
        return state | {"tree_": pickling.packed(self.tree_)} if "tree_" in state else state

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        if "tree_" in state:
            self.tree_ = pickling.unpacked(state["tree_"])

    def _tree(self) -> Tree:
        check_is_fitted(self)
        return self.tree_

    def _answers(self, X: Any) -> Answers:
        tree, data = self._tree(), as_table(X)
        validate_data(self, data, reset=False, skip_check_array=True)
        return answers(tree, Samples(tree.table.attributes, self._vocabularies, columns_of(data)))

    def _options(self) -> Options:
        for name, choices in _CHOICES.items():
            if getattr(self, name) not in choices:
                raise ValueError(f"{name} is {getattr(self, name)!r}. Choose from {choices}.")
        check_scalar(self.validation_share, "validation_share", Real)
        if not 0 < self.validation_share < 1:
            raise ValueError(f"validation_share is {self.validation_share}. Give a share between 0 and 1.")
        depth = self.max_depth
        return Options(
            algorithm=self.algorithm,
            criterion=self.criterion,
            min_gain=float(check_scalar(self.min_gain, "min_gain", Real)),
            max_depth=None if depth is None else int(check_scalar(depth, "max_depth", Integral)),
            min_rows=int(check_scalar(self.min_rows, "min_rows", Integral)),
            fractional=bool(self.fractional),
            pruning=self.pruning,
            confidence=float(check_scalar(self.confidence, "confidence", Real)),
            alpha=float(check_scalar(self.alpha, "alpha", Real)),
        )

    def _seed(self) -> int:
        if isinstance(self.random_state, int | np.integer):
            return int(self.random_state)
        return int(check_random_state(self.random_state).randint(2**31 - 1))


def _top(tree: Tree, most: int) -> list[int]:
    """The ids of at most so many nodes, level by level. Below the root, siblings are all shown or none."""
    waiting = deque([*tree.root.children.values()][: max(most - 1, 0)])
    shown = [tree.root.id, *(node.id for node in waiting)]
    while waiting:
        children = waiting.popleft().children.values()
        if len(shown) + len(children) <= most:
            shown += (child.id for child in children)
            waiting += children
    return shown
