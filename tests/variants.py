"""Options for every algorithm, criterion and way of pruning."""

from id3core.tree.options import Options

VARIANTS = {
    "id3": Options(),
    "gain_ratio": Options(criterion="gain_ratio"),
    "gini": Options(criterion="gini"),
    "fractional": Options(fractional=True),
    "fractional_gini": Options(fractional=True, criterion="gini", pruning="reduced_error"),
    "pre": Options(pruning="pre"),
    "c45": Options(algorithm="c45"),
    "c45_unpruned": Options(algorithm="c45", pruning="none"),
    "cart": Options(algorithm="cart"),
    "cart_entropy": Options(algorithm="cart", criterion="gain", pruning="error_based"),
    "cart_pruned": Options(algorithm="cart", pruning="cost_complexity", alpha=0.02),
}
