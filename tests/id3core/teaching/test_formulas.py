from id3core.analysis.candidates import working
from id3core.teaching.formulas import entropy_formula, gain_formula
from id3core.tree.grow import grow
from tests.tables import table_named


def test_the_gain_formula_has_each_subsets_share_and_entropy():
    tree = grow(table_named("play_tennis"))
    assert gain_formula(tree.options, tree.root.counts, working(tree, tree.root).chosen) == (
        r"\mathrm{Gain} = 0.940 -\tfrac{4}{14}{\times}0.000 -\tfrac{5}{14}{\times}0.971"
        r" -\tfrac{5}{14}{\times}0.971 = 0.247"
    )


def test_a_long_sum_is_cut_short_but_keeps_its_true_total():
    formula = entropy_formula([1] * 16)
    assert (formula.count(r"\log"), formula.count(r"\cdots"), formula[-7:]) == (5, 1, "= 4.000")
