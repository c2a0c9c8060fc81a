"""A sample gets one answer: from the tree, typed, in a file, by the rules and by exported Python."""

import csv
from dataclasses import replace
from io import StringIO
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from id3core.analysis.csv_export import rules_csv
from id3core.analysis.evaluation.new_rows import predict_sheet
from id3core.analysis.evaluation.reading import typed_sample
from id3core.analysis.python_code import python_lines
from id3core.analysis.rules import rules
from id3core.analysis.validation import fit_sheet
from id3core.table.formula_guard import guarded
from id3core.table.inference import adjusted, infer
from id3core.table.labels import Labels
from id3core.table.layout import cleaned_cell
from id3core.table.settings import Bins
from id3core.table.sheet import Sheet, TextColumn
from id3core.teaching.journey import journey
from id3core.tree.options import Options
from id3core.tree.predict import predict
from tests.tables import AWKWARD
from tests.variants import VARIANTS

TEXT = st.sampled_from(AWKWARD) | st.text(max_size=4)
NAMES = st.lists(TEXT.map(cleaned_cell).filter(bool), min_size=5, max_size=5, unique=True)
WORDS = ["Yes", "YES", "no", "No ", "n\u200bo", '="no"', "'=x", "''=x", "?", "", "A", "a"]
CODES = ["1", "1.0", "２", "2", "03", "NA", ""]
NUMBERS = [
    ["1", "2.5", "-3", "$7", "(4)", '="6"', "1,200", "", "n/a"],
    ["10%", "80%", "0.4", "0.9", "55 %", ""],
    ["0.1", "0.25", "0.5", "1", ""],
]


def sheet_from(columns):
    return Sheet([TextColumn(name, list(map(cleaned_cell, cells))) for name, cells in columns.items()])


def exported(tree, sheet, labels=None):
    module = {}
    exec("\n".join(python_lines(tree, sheet, "zh", labels)), module)
    return module["predict"]


def answers(tree, home, how, sample, labels=None):
    """By each way in but the rules."""
    labels = labels or Labels()
    one_row = sheet_from({name: [cell] for name, cell in sample.items()})
    return {
        predict(tree, typed_sample(sample, home, labels)).label,
        predict_sheet(one_row, tree, home, how, labels).answers[0],
        exported(tree, home, labels)(sample),
    }


@pytest.mark.parametrize("variant", VARIANTS)
@settings(max_examples=10, deadline=None, derandomize=True, phases=[Phase.generate])
@given(NAMES, st.lists(TEXT, min_size=3, max_size=3), st.integers(0, 10**6))
def test_every_way_in_gives_the_same_answer_and_one_rule_applies(variant, names, texts, seed):
    random = Random(seed)
    pools = [WORDS, CODES, random.choice(NUMBERS), texts, [f"c{text}" for text in texts]]
    columns = {
        name: [*pool[:1], *random.choices(pool, k=39)] for name, pool in zip(names, pools, strict=True)
    }
    home = sheet_from(columns)
    bins = random.choice([{}, {}, {names[2]: Bins("width")}, {names[2]: Bins("entropy")}])
    how = adjusted(infer(home), numeric=[names[2]], keep=names[:4], bins=bins)
    how = replace(how, missing=random.choice(["branch", "fill"]))
    tree = fit_sheet(home, how, VARIANTS[variant])
    found, function = rules(tree), exported(tree, home)
    strange = [["yES", "NO", "new"], ["2.0", "9", "Null"], ["0.4", "40%", "0", "99"], [*texts, "new"]]
    for _ in range(20):
        sample = {n: random.choice(pool + more) for n, pool, more in zip(names, pools, strange, strict=False)}
        if random.random() < 0.2:
            sample[random.choice(names[:4])] = ""
        answer = predict(tree, sample)
        # A file holds a value of the table, such as '=x, with the guard that a saved table gives it.
        row = {n: [guarded(c) if c in home.columns[names.index(n)].cells else c] for n, c in sample.items()}
        filed = predict_sheet(sheet_from(row), tree, home, how)
        assert (filed.answers, filed.endings) == ([answer.label], [answer.ending])
        typed = journey(tree, typed_sample(sample, home, Labels()), Labels())
        assert (typed["label"], typed["steps"][-1]["node"]) == (answer.label, answer.path[-1].id)
        applying = [(rule.label, rule.node) for rule in found if rule.applies_to(sample)]
        assert applying == ([] if answer.is_shared else [(answer.label, answer.path[-1])])
        assert function(sample) == tree.prediction(answer.path[-1])
        lacking = {name: cell or random.choice([None, float("nan")]) for name, cell in sample.items()}
        assert function(lacking) == tree.prediction(predict(tree, lacking).path[-1]) == function(sample)


@pytest.mark.parametrize(
    ("cells", "cell"),
    [
        (["No", "no", "Yes"], "YES"),
        (["No", "No", "Yes"], '="Yes"'),
        (["No", "No", "Yes"], "Y\u200bes "),
        (["a", "a", "=b"], "'=b"),
        (["10%", "20%", "50%"], "0.4"),
        (["1.5", "2.5", "-3.5"], "(4)"),
        (["0.1", "0.2", "0.05"], "4%"),
        (["10", "20", "50"], '="40"'),
    ],
)
def test_a_cell_is_read_as_its_column_would_have_read_it(cells, cell):
    home = sheet_from({"x": cells, "y": "ppq"})
    how = infer(home)
    assert answers(fit_sheet(home, how, Options()), home, how, {"x": cell}) == {"q"}


def test_a_translation_is_understood_every_way_in():
    home = sheet_from({"sky": ["wet", "wet", "dry"], "y": "ppq"})
    labels = Labels({"sky": {"zh": "天", "en": "sky"}}, {"sky": {"dry": {"zh": "晴", "en": "dry"}}})
    tree = fit_sheet(home, infer(home), Options())
    assert answers(tree, home, infer(home), {"sky": "晴"}, labels) == {"q"}
    assert exported(tree, home, labels)({"天": "晴"}) == "q"


def test_the_rules_as_csv_hold_no_formula():
    home = sheet_from({"=x": "aab", "y": ["=p", "=p", "q"]})
    text = rules_csv(fit_sheet(home, infer(home), Options()), Labels(), "en")
    assert list(csv.reader(StringIO(text)))[1:] == [
        ["1", "'=x = a", "'=p", "2", "0.6666666667", "1", "leaf"],
        ["2", "'=x = b", "q", "1", "0.3333333333", "1", "leaf"],
        ["3", "'=x ∉ {a, b}", "'=p", "0", "0", "", "fallback"],
    ]
