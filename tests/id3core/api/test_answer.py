import json
import sys

import pytest

from id3core import api
from id3core.table.inference import infer
from id3core.table.labels import Labels
from tests.tables import find, sheet_named


def ask(method, attachment=None, progress=None, **request):
    return json.loads(api.answer(json.dumps({"method": method, **request}), attachment, progress))


@pytest.fixture
def tennis(request):
    """The table's key and setup, once the core holds it."""
    opened = ask("open", find("play_tennis").read_bytes())["result"]
    experiment = {"table": request.node.nodeid, "setup": opened["setup"]}
    assert ask("table.notes", **experiment) == {"need": "table"}
    assert ask("table.notes", json.dumps(opened["table"]).encode(), **experiment) == {"result": []}
    return experiment


def changed(experiment, **setup):
    return experiment | {"setup": experiment["setup"] | setup}


def test_the_outline_has_the_tree_and_its_steps(tennis):
    heard = []
    outline = ask("tree.outline", progress=heard.append, **tennis)["result"]
    assert [node["attribute"] for node in outline["nodes"] if node["attribute"]] == [
        "outlook",
        "windy",
        "humidity",
    ]
    assert (outline["steps"][0], outline["steps"][-1], outline["unforced"]) == (
        [0, "start"],
        [0, "done"],
        None,
    )
    assert heard[-1] == 1


def test_a_node_has_its_ranking_and_its_sentences(tennis):
    node = ask("tree.node", args={"node": 0}, **tennis)["result"]
    assert node["ranking"] == ["outlook", "humidity", "windy", "temperature"]
    assert "0.247" in node["sentences"][node["verdict"]]["zh"]


def test_options_change_the_tree(tennis):
    assert len(ask("tree.outline", **changed(tennis, options={"max_depth": 1}))["result"]["nodes"]) == 4


def test_a_forced_tree_comes_with_id3s_own_figures(tennis):
    forced = [{"path": [["outlook", "sunny"]], "attribute": "temperature"}]
    outline = ask("tree.outline", **changed(tennis, forced=forced))["result"]
    assert (outline["summary"]["nodes"], outline["unforced"]["nodes"]) == (11, 8)


def test_another_table_is_needed_before_it_is_answered_about(tennis):
    assert ask("tree.outline", **tennis | {"table": "other"}) == {"need": "table"}


def test_a_library_that_is_not_loaded_is_asked_for(monkeypatch):
    monkeypatch.setitem(sys.modules, "charset_normalizer", None)
    reply = ask("open", "天气,打球\n晴,否\n阴,是\n晴,是\n".encode("gb18030"))
    assert reply == {"need": "library", "name": "charset_normalizer"}


@pytest.mark.parametrize("node", [-1, 8])
def test_an_unknown_node_is_an_error_in_both_languages(tennis, node):
    reply = ask("tree.node", args={"node": node}, **tennis)
    assert reply["key"] == "api.no_such_node"
    assert all(str(node) in reply["error"][language] for language in ("zh", "en"))


def test_an_empty_file_is_an_error():
    assert set(ask("open", b"")) == {"error", "key"}


@pytest.mark.parametrize(
    "damage",
    [
        {"settings": None},
        {"settings": {"target": "play"}},
        {"settings": {"target": "play", "columns": []}},
        {"settings": {"target": "play", "columns": [{"name": name} for name in "abcde"]}},
        {"settings": {"target": "play", "columns": [{"name": "outlook", "kind": "other"}]}},
        {"options": []},
        {"options": {"min_gain": "0.1"}},
        {"options": {"min_gain": 10**400}},
        {"options": {"max_depth": 1.5}},
        {"options": {"min_rows": True}},
        {"forced": [{"path": [["outlook"]], "attribute": "windy"}]},
        {"forced": [{"path": [], "attribute": "windy", "threshold": float("nan")}]},
    ],
)
def test_a_malformed_setup_is_an_error(tennis, damage):
    assert ask("tree.outline", **changed(tennis, **damage))["key"] == "api.malformed"


def test_a_huge_minimum_gain_is_explained_like_any_other(tennis):
    reply = ask("tree.node", args={"node": 0}, **changed(tennis, options={"min_gain": 1e300}))
    assert reply["result"]["verdict"] == "weak"


def test_recorded_replies_are_those_given_live():
    sheet = sheet_named("penguins")
    record = json.loads(json.dumps(api.record(sheet, infer(sheet), Labels())))
    table = json.dumps(record["table"]).encode()
    assert len(record["replies"]) > 20
    for method, args, reply in record["replies"]:
        assert ask(method, table, table="penguins", setup=record["setup"], args=args) == {"result": reply}
