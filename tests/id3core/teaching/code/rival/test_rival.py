import json
import random
import runpy
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import nbformat
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.tree import DecisionTreeClassifier

from id3core.api import learner, rival
from id3core.api.experiment import Experiment, Setup, Workbench
from id3core.api.wire import plain, table_to_json
from id3core.errors import InputError
from id3core.table.inference import infer
from id3core.table.labels import Labels
from id3core.table.reading import read_sheet
from id3core.teaching.code.rival import downloads
from id3core.teaching.code.rival.binary import by_cart, by_scikit_learn
from id3core.teaching.code.rival.comparison import verdict
from id3core.teaching.code.rival.ground import ground_for
from id3core.teaching.code.rival.one_hot import MOST_VALUES, indicators
from id3lab.datasets import gather_datasets
from id3lab.paths import CONTENT
from id3lab.scikit_learn import fit

STUMP = """
from collections import Counter

def build_tree(X, y, features):
    top = lambda labels: Counter(labels).most_common(1)[0][0]
    name = features[0]
    children = {row[name]: top(c for r, c in zip(X, y) if r[name] == row[name]) for row in X}
    return {"feature": name, "majority": top(y), "children": children}

def predict(tree, sample):
    return tree["children"].get(sample[tree["feature"]], tree["majority"])
"""
AWKWARD = ["'''", '"""', "\\", "$x", "{0}", "# %% data", "晴", "'); raise SystemExit #", "", "a\u2028b"]


def experiment_of(rows):
    text = "\n".join(",".join('"' + cell.replace('"', '""') + '"' for cell in row) for row in rows)
    sheet = read_sheet(text.encode(), header=True)
    return Experiment(Workbench(), sheet, Labels(), Setup(infer(sheet)))


def noise(seed, rows=80, names="abcd", values="pqrs", classes="xyz"):
    draw = random.Random(seed).choice
    return [[*names, "class"], *([*(draw(values) for _ in names), draw(classes)] for _ in range(rows))]


def ground_of(experiment):
    return ground_for(experiment.sheet, experiment.setup.settings)


def built(experiment):
    ground = ground_of(experiment)
    return rival.comparison(ground, by_scikit_learn(ground, fit(ground)), experiment.labels)


@pytest.fixture(scope="module")
def bundled():
    return {
        each.id: Experiment(Workbench(), each.sheet, each.labels, Setup(each.settings))
        for each in gather_datasets()
    }


def test_cart_splits_as_well_as_scikit_learn_at_every_node_and_alike_until_a_tie(bundled):
    alike = 0
    tables = [bundled[name] for name in ("play_tennis", "contact_lenses", "penguins")]
    for experiment in [*tables, *(experiment_of(noise(seed)) for seed in range(3))]:
        ground = ground_of(experiment)
        ours, theirs = by_cart(ground).tree, by_scikit_learn(ground, fit(ground)).tree
        cells = {each.name: list(each.codes) for each in ground.training.attributes}
        X = pd.get_dummies(pd.DataFrame(cells).astype(str)).to_numpy()
        y = np.array(list(ground.training.target.codes))
        for node, rows in ours.walk():
            here = rows.numbers()
            stump = DecisionTreeClassifier(criterion="entropy", max_depth=1).fit(X[here], y[here]).tree_
            assert bool(node.split) == (stump.node_count == 3)
            if node.split:
                after = stump.impurity[1:] @ stump.n_node_samples[1:] / len(here)
                assert node.gain == pytest.approx(stump.impurity[0] - after, abs=1e-9)
        pairs = [(ours.root, theirs.root)]
        for one, other in pairs:
            assert list(one.counts) == other.counts and one.gain == pytest.approx(other.gain, abs=1e-9)
            if one.split and one.split.attribute.name == other.split.attribute.name:
                pairs += [(one.children[bit], other.children[bit]) for bit in "01"]
        alike += len(pairs)
    assert alike > 50


def test_the_drawn_tree_gives_the_answers_that_scikit_learn_gave():
    experiment = experiment_of(noise(1, rows=300, values="pqr"))
    reply = built(experiment)
    nodes = reply["rival"]["tree"]["nodes"]
    child = {(node["parent"], node["branch"]): node for node in nodes}
    cells = {column.name: column.cells for column in experiment.sheet.columns}
    for row, answer in zip(reply["rows"], reply["rival"]["answers"], strict=True):
        node = nodes[0]
        while node["attribute"]:
            name, value = node["attribute"].split("\n")
            node = child[node["id"], str(int(cells[name][row] == value))]
        assert node["prediction"] == answer


def test_held_out_rows_shape_neither_the_bins_nor_the_columns():
    rows = [
        ["size", "kind", "class"],
        *([f"{n * 7 % 40}.5", "ab"[n % 2], "xy"[n % 3 > 0]] for n in range(40)),
    ]
    first = ground_of(experiment_of(rows))
    for row in first.held.sheet_rows:
        rows[row + 1][:2] = f"9{row}9.5", "new"
    second = ground_of(experiment_of(rows))
    columns = [[each.name for each in indicators(ground.training)] for ground in (first, second)]
    assert columns[0] == columns[1] and len(columns[0]) == 5


def test_a_column_of_names_gets_a_bounded_number_of_columns_and_the_reader_is_told():
    experiment = experiment_of([["town", "class"], *([f"t{n % 900}", "xy"[n % 7 > 3]] for n in range(3000))])
    assert len(indicators(ground_of(experiment).training)) == MOST_VALUES
    assert "For “town”, only the 100 most frequent" in built(experiment)["reasons"][1]["en"]


def test_each_binary_tree_is_labelled_as_what_it_is_and_explained_by_the_table(bundled):
    real, stand_in = built(bundled["play_tennis"]), rival.compare(bundled["play_tennis"])
    assert real["version"] in real["origin"]["zh"] and "when the lab was built" in real["origin"]["en"]
    assert stand_in["version"] is None and stand_in["title"]["en"] == "The lab’s CART"
    assert "from 4 attributes to 10 columns" in real["reasons"][0]["en"]
    assert (len(real["rows"]), real["baseline"]) == (5, 3 / 5)
    assert "Neither beats" in real["verdict"]["sentence"]["en"]


@pytest.mark.parametrize(("wrong", "words"), [(5, "mere chance"), (6, "seldom")])
def test_a_lead_is_called_clear_only_if_a_sign_test_agrees(wrong, words):
    ground = ground_of(experiment_of(noise(0, rows=200)))
    answers = {"lab": ground.truth, "rival": ["?"] * wrong + ground.truth[wrong:]}
    result = verdict(ground, answers, {"en": "it", "zh": "它"})
    assert words in result["sentence"]["en"] and result["disagreements"] == list(range(wrong))


def test_a_table_that_cannot_be_compared_says_why():
    with pytest.raises(InputError, match="too small"):
        rival.compare(experiment_of([["kind", "class"], ["a", "x"], ["b", "y"]]))
    experiment = experiment_of(noise(0))
    own = experiment.setup.settings
    unused = replace(own, columns=tuple(replace(each, use=False) for each in own.columns))
    with pytest.raises(InputError, match="No attribute"):
        ground_for(experiment.sheet, unused)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.text(st.characters(), max_size=2) | st.sampled_from([*AWKWARD, "'", "\r", "\n", "\0"])))
def test_any_text_survives_as_a_literal(parts):
    assert eval(downloads.literal("".join(parts)).encode()) == "".join(parts)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_script_and_the_notebook_repeat_the_labs_comparison(language, tmp_path, capsys):
    experiment = experiment_of(noise(2, 150, names=AWKWARD[:6], values=AWKWARD, classes=AWKWARD[:3]))
    code = f"from __future__ import annotations\nX_held = json = {AWKWARD!r}\n{STUMP}"
    reply = built(experiment)
    others = {key: reply[key]["answers"] for key in ("lab", "rival")}
    joined = rival.learner_job(code, experiment, others, reply["version"])
    entries = [joined["learner"], reply["lab"], reply["rival"]]

    path = tmp_path / "compare.py"
    path.write_text(rival.download(experiment, code, language, notebook=False), encoding="utf-8")
    from_script = runpy.run_path(str(path))
    text, from_notebook = rival.download(experiment, code, language, notebook=True), {}
    nbformat.validate(json.loads(text), version=4)
    for cell in nbformat.reads(text, as_version=4).cells:
        if cell.cell_type == "code":
            exec(cell.source, from_notebook)

    for ran in (from_script, from_notebook):
        assert ran["PROGRAM"] == code
        assert list(ran["answers"].values()) == [each["answers"] for each in entries]
        summaries = [each["tree"]["summary"] for each in entries]
        assert list(ran["sizes"].values()) == [(each["leaves"], each["depth"]) for each in summaries]
        assert len(ran["apart"]) == len(joined["verdict"]["disagreements"]) > 0
    assert f"{reply['rival']['hits']}/{len(reply['rows'])}" in capsys.readouterr().out


def test_the_script_needs_no_lab_and_outlives_a_broken_program_and_a_narrow_console(bundled, tmp_path):
    script = rival.download(bundled["penguins"], "def build_tree(:", "zh", notebook=False)
    (tmp_path / "compare.py").write_text(script, encoding="utf-8")
    for name in ("id3core", "id3lab", "pandas"):
        Path(tmp_path, f"{name}.py").write_text("raise ImportError")
    command = [sys.executable, "compare.py"]
    ran = subprocess.run(
        command, cwd=tmp_path, env={"PYTHONIOENCODING": "ascii"}, capture_output=True, text=True
    )
    reply = built(bundled["penguins"])
    assert ran.returncode == 0, ran.stderr
    assert "SyntaxError" in ran.stdout and f"{reply['rival']['hits']}/{len(reply['rows'])}" in ran.stdout


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_reference_program_answers_as_the_labs_id3_does(bundled, language):
    code = (CONTENT / "code" / language / "id3.py").read_text(encoding="utf-8")
    reply = built(bundled["penguins"])
    others = {key: reply[key]["answers"] for key in ("lab", "rival")}
    joined = rival.learner_job(code, bundled["penguins"], others, reply["version"])
    assert joined["learner"]["answers"] == reply["lab"]["answers"]
    assert joined["learner"]["tree"]["summary"] == reply["lab"]["tree"]["summary"]


def test_a_program_sees_only_training_rows_and_is_told_what_it_lacks(bundled):
    with pytest.raises(InputError, match="no function build_tree"):
        rival.learner_job("assert len(X) == len(y) == 9", bundled["play_tennis"], {}, None)


def test_a_program_that_fails_is_shown_its_own_line(bundled):
    tennis, code = bundled["play_tennis"], "predict = len\ndef build_tree(X, y, features):\n    return 1 / 0"
    request = {"kind": "rival", "code": code, "args": {"others": {}, "version": None}}
    request |= {"table": table_to_json(tennis.sheet, tennis.labels), "setup": plain(tennis.setup)}
    failure = json.loads(learner.answer(json.dumps(request)))["failure"]
    assert failure["line"] == 3 and "ZeroDivisionError" in failure["traceback"]
