import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from id3lab.cli import app
from tests.tables import find, staircase

TENNIS = find("play_tennis")
COMMAND = [sys.executable, "-m", "id3lab", "tree"]
FORMATS = ["text", "json", "rules", "python", "dot"]


def run(*arguments):
    return CliRunner().invoke(app, ["tree", "--lang", "en", *map(str, arguments)], catch_exceptions=False)


def traced(*arguments):
    return json.loads(run(*arguments, "--format", "json").stdout)


def write(folder, text):
    path = folder / "成绩 表.csv"
    path.write_text(text, encoding="utf-8")
    return path


def stairs(folder, rows):
    return write(folder, "x,y\n" + "\n".join(map(",".join, zip(*staircase(rows).values(), strict=True))))


def test_the_tree_is_plain_text_by_default():
    lines = run(TENNIS).stdout.splitlines()
    assert lines[:2] == [
        "play  [no: 5, yes: 9] split on “outlook”, gain 0.247",
        "├─ outlook = overcast → yes  [yes: 4] pure",
    ]
    assert lines[-1] == "8 nodes, 5 leaves, depth 2. Right on 14 of 14 training rows (100.0%)."


def test_it_speaks_chinese():
    assert "按“outlook”划分，信息增益 0.247" in run(TENNIS, "--lang", "zh").stdout


@pytest.mark.parametrize(
    ("flags", "nodes"),
    [("--algorithm id3", 8), ("--max-depth 1", 4), ("--min-rows 6", 4), ("--min-gain 0.25", 1)],
)
def test_the_limits_stop_the_tree(flags, nodes):
    assert len(traced(TENNIS, *flags.split())["nodes"]) == nodes


@pytest.mark.parametrize(
    ("flags", "criterion", "missing", "year"),
    [
        ("--algorithm c45", "gain_ratio", "shared", "numeric"),
        ("--algorithm cart --criterion gain", "gain", ">", "numeric"),
        ("--criterion gini --fractional", "gini", "shared", "categorical"),
    ],
)
def test_the_algorithm_decides_how_gaps_and_codes_are_read(flags, criterion, missing, year):
    whole = traced(find("penguins"), "--max-depth", 1, *flags.split())
    assert (whole["criterion"], whole["nodes"][0]["missing"]) == (criterion, missing)
    assert {"name": "year", "kind": year} in whole["attributes"]


def test_columns_can_be_chosen_and_given_a_kind(tmp_path):
    path = write(tmp_path, "id,y,code,mass,note\n1,p,1,0.5,u\n2,q,1,1.5,u\n3,p,2,2.5,v\n4,q,2,3.5,v\n")
    flags = "--target y --keep id --numeric code --categorical mass --categorical id --drop note"
    whole = traced(path, *flags.split())
    assert whole["target"] == "y"
    kinds = {attribute["name"]: attribute["kind"] for attribute in whole["attributes"]}
    assert kinds == {"id": "categorical", "code": "numeric", "mass": "categorical"}


def test_the_first_row_can_be_declared_data_or_names(tmp_path):
    path = write(tmp_path, "1.5,a\n2.5,a\n3.5,b\n")
    assert run(path).exit_code == 2
    assert (traced(path, "--no-header")["rows"], traced(path, "--header")["rows"]) == (3, 2)


def test_notes_go_to_standard_error():
    done = run(find("penguins"), "--format", "json")
    assert "“sex”" in done.stderr
    assert json.loads(done.stdout)["rows"] == 344


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["absent.csv"], ["absent.csv"]),
        ([TENNIS, "--target", "paly"], ["play_tennis.csv", "“play”"]),
        ([TENNIS, "--numeric", "outlook"], ["play_tennis.csv", "outlook"]),
        ([TENNIS, "--min-gain", "nan"], ["minimum gain"]),
        ([TENNIS, "--max-depth", "-1"], ["maximum depth"]),
        ([TENNIS, "--algorithm", "c50"], ["id3", "c45", "cart"]),
    ],
)
def test_bad_input_is_a_message_and_status_2(arguments, words):
    done = run(*arguments)
    assert (done.exit_code, done.stdout) == (2, "")
    assert all(word in done.stderr for word in words)


@pytest.mark.parametrize("form", FORMATS)
def test_a_cell_cannot_steer_the_terminal(form, tmp_path):
    output = run(write(tmp_path, "x,y\n[red]\x9b2J\u202e,p\nb,q\nb,q\n"), "--format", form).stdout
    assert "[red]" in output
    assert "\x9b" not in output


def test_the_python_runs_without_the_lab(tmp_path):
    code = run(find("iris"), "--format", "python").stdout + "print(predict({}))"
    (tmp_path / "tree.py").write_text(code, encoding="utf-8")
    done = subprocess.run([sys.executable, "-IS", tmp_path / "tree.py"], capture_output=True, text=True)
    assert done.stdout == "setosa\n", done.stderr


@pytest.mark.parametrize(
    ("form", "mark"),
    [("text", "] pure"), ("json", '"pure"'), ("rules", "support"), ("python", "1 of 1"), ("dot", "=rounded")],
)
def test_a_tree_deeper_than_the_recursion_limit_is_printed_whole(form, mark, tmp_path):
    assert run(stairs(tmp_path, 1010), "--format", form).stdout.count(mark) == 1010


@pytest.mark.parametrize("form", ["text", "json"])
def test_a_closed_pipe_ends_it_quietly(form, tmp_path):
    arguments = [*COMMAND, stairs(tmp_path, 400), "--format", form]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.read(10)
        process.stdout.close()
        assert process.stderr.read() == b""
