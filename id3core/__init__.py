"""Decision trees that show their working. Pure Python: the same files run in CPython and in a browser."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from id3core.estimator.classifier import ID3Classifier as ID3Classifier
else:

    def __getattr__(name: str) -> type:
        """`ID3Classifier`, imported only when asked for, since it brings scikit-learn and pandas."""
        if name != "ID3Classifier":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from id3core.estimator.classifier import ID3Classifier

        return ID3Classifier
