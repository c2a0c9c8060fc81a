import csv
from io import StringIO

import pytest
from typer.testing import CliRunner

from id3lab.cli import app
from tests.builder.test_tree_command import TENNIS

NEW = """note,windy,humidity,temperature,outlook,prediction
=1+1,false,HIGH,hot,Sunny,a
"x, y",true,high,hot,overcast,b
007,true,high,hot,foggy,c
"""


def run(*words):
    return CliRunner().invoke(app, ["predict", *map(str, words), "--lang", "en"])


@pytest.fixture
def new(tmp_path):
    path = tmp_path / "new.csv"
    path.write_text(NEW)
    return path


def test_the_new_rows_keep_their_columns_and_gain_two(new):
    result = run(TENNIS, new)
    assert list(csv.reader(StringIO(result.stdout))) == [
        ["note", "windy", "humidity", "temperature", "outlook", "prediction", "prediction'", "fallback"],
        ["'=1+1", "false", "HIGH", "hot", "Sunny", "a", "no", ""],
        ["x, y", "true", "high", "hot", "overcast", "b", "yes", ""],
        ["007", "true", "high", "hot", "foggy", "c", "yes", "unseen or missing value"],
    ]
    assert "true \\ predicted" not in result.stderr


def test_the_trees_flags_apply_and_scores_go_to_standard_error(tmp_path):
    out = tmp_path / "out.csv"
    result = run(TENNIS, TENNIS, "--max-depth", 1, "--out", out)
    assert result.stdout == ""
    assert "Right on 10 of the 14 rows" in result.stderr
    assert "true \\ predicted" in result.stderr
    assert out.read_bytes().startswith(b"\xef\xbb\xbf")
    assert len(out.read_text("utf-8").splitlines()) == 15


@pytest.mark.parametrize("name", ["new.csv", "link.csv", "absent/../new.csv"])
@pytest.mark.parametrize("is_training", [True, False])
def test_an_input_is_never_overwritten(new, name, is_training):
    (new.parent / "link.csv").symlink_to(new)
    result = run(*((new, TENNIS) if is_training else (TENNIS, new)), "--out", new.parent / name)
    assert result.exit_code == 2
    assert "one of the tables being read" in result.stderr
    assert new.read_text() == NEW


def test_a_lacking_column_is_named_with_its_file(new):
    new.write_text("outlook,windy\nsunny,true\n")
    result = run(TENNIS, new)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "new.csv" in result.stderr
    assert "“humidity”" in result.stderr
