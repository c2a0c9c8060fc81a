"""scikit-learn's own tree for a table, fitted while the lab is built because the browser cannot."""

from id3core.teaching.code.rival.binary import Fitted
from id3core.teaching.code.rival.ground import PLAN, Ground
from id3core.teaching.code.rival.one_hot import kept_codes


def fit(ground: Ground) -> Fitted:
    """The entropy tree of the training rows, one-hot encoded, and its answers for the held-out rows."""
    # These take a second to import, which a lab without the code engine is spared.
    import numpy as np
    import sklearn
    from sklearn.preprocessing import OneHotEncoder
    from sklearn.tree import DecisionTreeClassifier

    training, held = (
        np.column_stack([np.fromiter(each.codes, np.int32) for each in table.attributes])
        for table in (ground.training, ground.held)
    )
    encoder = OneHotEncoder(categories=kept_codes(ground.training), handle_unknown="ignore")
    model = DecisionTreeClassifier(criterion="entropy", random_state=PLAN.seed)
    model.fit(encoder.fit_transform(training), list(ground.training.target.codes))
    tree = model.tree_
    counts = np.zeros((tree.node_count, len(ground.training.target.values)), int)
    counts[:, model.classes_] = np.rint(tree.value[:, 0] * tree.n_node_samples[:, None])
    return Fitted(
        version=sklearn.__version__,
        features=tree.feature.tolist(),
        children=np.column_stack([tree.children_left, tree.children_right]).tolist(),
        counts=counts.tolist(),
        answers=model.predict(encoder.transform(held)).tolist(),
    )
