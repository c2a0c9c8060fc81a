from random import Random

import numpy as np
import pytest
from sklearn import metrics

from id3core.analysis.evaluation.scores import score


@pytest.mark.filterwarnings("ignore:A single label")
@pytest.mark.parametrize("seed", range(40))
def test_the_scores_are_scikit_learns(seed):
    random = Random(seed)
    classes = list("abcde"[: random.randint(2, 5)])
    truths, answers = (random.choices(classes, k=1 + seed // 2) for _ in range(2))
    scores = score(classes, truths, answers)
    assert scores.matrix == metrics.confusion_matrix(truths, answers, labels=classes).tolist()
    assert scores.accuracy == pytest.approx(metrics.accuracy_score(truths, answers))
    theirs = {"precision": metrics.precision_score, "recall": metrics.recall_score, "f1": metrics.f1_score}
    for name, measure in theirs.items():
        each = measure(truths, answers, labels=classes, average=None, zero_division=np.nan)
        expected = [None if np.isnan(figure) else pytest.approx(figure) for figure in each]
        assert [getattr(figures, name) for figures in scores.by_class] == expected
        low, high = (measure(truths, answers, average="macro", zero_division=stand_in) for stand_in in (0, 1))
        assert getattr(scores.macro, name) == (pytest.approx(low) if low == high else None)
