import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from id3core.analysis.dot import dot_lines
from id3core.table.labels import Labels
from id3core.tree.grow import grow
from tests.tables import AWKWARD, table_named, table_of

pytestmark = pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")


def drawn(table):
    """The lines of text in Graphviz's picture."""
    source = "\n".join(dot_lines(grow(table), Labels(), "en")).encode()
    done = subprocess.run(["dot", "-Tsvg"], input=source, capture_output=True, check=True)
    return [text.text for text in ElementTree.fromstring(done.stdout).iterfind(".//{*}text")]


def test_graphviz_draws_questions_branches_and_answers():
    expected = {"outlook", "gain 0.247", "no: 5, yes: 9", "overcast", "yes", "yes: 4"}
    assert expected <= set(drawn(table_named("play_tennis")))


def test_names_values_and_classes_are_drawn_as_they_are():
    texts = drawn(table_of({'\\N"&lt;\\': AWKWARD, "y": AWKWARD[::-1]}))
    assert '\\N"&lt;\\' in texts
    for value in AWKWARD:
        assert texts.count(value.replace("\x1b", r"\x1b")) >= 2, value


def test_a_very_long_value_is_drawn_whole():
    assert "".join(drawn(table_of({"x": ["晴" * 9000, "b"], "y": "pq"}))).count("晴") == 9000


def test_an_empty_branch_is_drawn_dashed():
    tree = grow(table_of({"a": "pppqqqqqq", "b": "uuvuuvvww", "y": "nnyyyyyyy"}))
    assert '  n1 -> empty1 [label="w", style=dashed];' in dot_lines(tree, Labels(), "en")
