"""The reference program, and what a learner hears when a program goes wrong."""

import ast
import random
import re

import pytest

from id3core.locales import LANGUAGES, say
from id3core.table.inference import infer
from id3core.table.sheet import Sheet, TextColumn
from id3core.teaching.code.program import run
from id3core.teaching.code.running import FILE, load
from id3core.teaching.code.stepping import step_through
from id3core.teaching.code.variables import variables
from id3core.tree.grow import grow
from id3lab import paths
from id3lab.datasets import gather_datasets

PROGRAMS = {each: (paths.CONTENT / "code" / each / "id3.py").read_text("utf-8") for each in LANGUAGES}
REFERENCE = PROGRAMS["en"]
GIVEN = {each.id: variables(each.sheet, each.settings) for each in gather_datasets()}
TENNIS = next(given for given in GIVEN.values() if len(given.y) == 14)


def given_by(columns):
    sheet = Sheet([TextColumn(name, list(cells)) for name, cells in columns.items()])
    return variables(sheet, infer(sheet))


def as_dicts(tree, node):
    if not node.split:
        return tree.prediction(node)
    children = {way or "?": as_dicts(tree, child) for way, child in node.children.items()}
    return {"feature": node.split.attribute.name, "majority": tree.prediction(node), "children": children}


def assert_grows_the_labs_tree(given):
    program, lab = load(REFERENCE, given.namespace()), grow(given.table)
    assert program["tree"] == as_dicts(lab, lab.root)


@pytest.mark.parametrize("name", GIVEN)
def test_the_reference_program_grows_the_labs_tree_on_every_bundled_table(name):
    assert_grows_the_labs_tree(GIVEN[name])


@pytest.mark.parametrize("seed", range(30))
def test_it_does_so_on_small_tables_full_of_ties_and_gaps(seed):
    draw = random.Random(seed).choices
    assert_grows_the_labs_tree(
        given_by({name: draw("pq?", k=12) for name in "abc"} | {"y": draw("uvw", k=12)})
    )


def test_the_two_languages_differ_only_in_comments():
    assert PROGRAMS["zh"] != REFERENCE
    assert ast.dump(ast.parse(PROGRAMS["zh"])) == ast.dump(ast.parse(REFERENCE))


def test_the_reference_prints_the_books_gains_and_answers_an_unseen_value(capsys):
    program = load(REFERENCE, TENNIS.namespace())
    assert re.findall(r"= (0\.\d+)", capsys.readouterr().out) == ["0.940", "0.247", "0.029", "0.152", "0.048"]
    assert program["choose_best_feature"](TENNIS.X, TENNIS.y) == TENNIS.features[0]
    assert program["predict"](program["tree"], {TENNIS.features[0]: "fog"}) == max(
        TENNIS.y, key=TENNIS.y.count
    )


def test_numbers_come_as_intervals_and_a_missing_cell_as_a_question_mark():
    given = given_by({"size": ["1.5", "2.5", "3.5", "4.5", "5.5", "6.5", ""], "y": "aabbaab"})
    assert [row["size"] for row in given.X] == ["≤ 3", "≤ 3", "(3, 5]", "(3, 5]", "> 5", "> 5", "?"]


def test_a_tree_is_scored_and_marked_by_the_learners_own_answers():
    rarer = min(TENNIS.y, key=TENNIS.y.count)
    outcome = run(f"tree = {rarer!r}", TENNIS)
    assert (outcome["tree"]["summary"]["correct"], outcome["flagged"]) == (5, [0])
    assert run(REFERENCE, TENNIS)["remark"] == say("running.tree_same", rows=14, nodes=8)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("pass", "variable tree"),
        ("tree = None", "This one is None"),
        ("tree = {'a': 1}", "keys"),
        ("tree = {'feature': [], 'children': {}}", "names in features"),
        ("tree = {'feature': features[0], 'children': {0: y[0]}}", "['0']"),
        (
            "tree = {'feature': features[0], 'children': {}}\ntree['children'][X[0][features[0]]] = tree",
            "itself",
        ),
    ],
)
def test_a_tree_of_another_shape_is_explained(code, words):
    outcome = run(code, TENNIS)
    assert outcome["tree"] is None
    assert words in outcome["remark"]["en"]


@pytest.mark.parametrize("job", [run, step_through])
@pytest.mark.parametrize(
    ("code", "line", "hint"),
    [
        ("x = 1\nif x\n    pass", 2, "syntax"),
        ("if 1:\npass", 2, "indentation"),
        ("print（1）", 1, "wide_punctuation"),
        ("\ninput('name? ')", 2, "input"),
        ("import sys\nsys.exit('bye')", 2, "exit"),
        ("def f():\n    return f()\nf()", 2, "recursion"),
        ("raise MemoryError", 1, "memory"),
    ],
)
def test_a_common_failure_gets_its_line_and_advice(job, code, line, hint):
    failure = job(code, TENNIS)["failure"]
    assert (failure["line"], failure["hint"]) == (line, say(f"running.{hint}"))
    assert len(failure["traceback"].splitlines()) < 25


def test_a_plain_exit_is_no_failure():
    assert run("import sys\nsys.exit()\n1 / 0", TENNIS)["failure"] is None


def test_a_traceback_holds_the_learners_own_lines_only():
    text = run("import json\ndef read():\n    json.loads('{')\nread()", TENNIS)["failure"]["traceback"]
    assert text.count("File ") == text.count(FILE) == 2
    assert "json.loads('{')" in text


def test_a_recording_follows_lines_variables_returns_and_output():
    code = "def double(n):\n    m = sum([n\n        for _ in 'ab'])\n    return m\nprint('𝑥')\nz = double(4)"
    recording = step_through(code, TENNIS)["recording"]
    steps, texts = recording["steps"], recording["texts"]
    assert [(step["line"], step["call"], step["printed"]) for step in steps] == [
        (1, 0, 0),
        (5, 0, 0),
        (6, 0, 3),
        (2, 1, 3),
        (4, 1, 3),
        (4, 1, 3),
        (None, 0, 3),
    ]
    assert {name: texts[value] for name, value in steps[4]["variables"]} == {"n": "4", "m": "8"}
    assert texts[steps[5]["returns"]] == "8"
    assert recording["calls"][1] == {"name": "double", "caller": 0}


def test_each_node_appears_in_the_call_that_holds_its_rows():
    outcome = step_through(REFERENCE, TENNIS)
    recording = outcome["recording"]
    assert recording["note"] is None
    for node, moments in zip(outcome["tree"]["nodes"], recording["moments"], strict=True):
        assert moments == sorted(moments)
        labels = recording["texts"][dict(recording["steps"][moments[0]]["variables"])["y"]]
        assert {label: labels.count(repr(label)) for label in node["counts"]} == node["counts"]
        returned = recording["texts"][recording["steps"][moments[-1]]["returns"]]
        assert repr(node["attribute"] or node["prediction"]) in returned


def test_a_long_run_is_cut_short_says_so_and_still_gives_its_tree():
    given = next(each for each in GIVEN.values() if len(each.y) == 1000)
    outcome = step_through(REFERENCE, given)
    recording = outcome["recording"]
    assert len(recording["steps"]) <= 6001
    assert max(map(len, recording["texts"])) < 130
    assert "only the lines of build_tree" in recording["note"]["en"]
    assert outcome["tree"] == run(REFERENCE, given)["tree"]
    assert max(map(max, recording["moments"])) < len(recording["steps"])


def test_recording_runs_none_of_the_learners_code_and_survives_a_cycle(capsys):
    code = (
        "class A:\n    def __repr__(self): print('run')\na = A()\nb = []\nb.append(b)\nc = 10 ** 9999\npass"
    )
    assert step_through(code, TENNIS)["failure"] is None
    assert capsys.readouterr().out == ""
