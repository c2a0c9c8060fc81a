import ast
import json
import re
import sys

import pytest

from id3core.locales import LANGUAGES
from id3core.table.labels import Labels
from id3core.teaching.code.checking.contracts import CONTRACTS
from id3core.teaching.code.checking.verdict import GROWERS, check
from id3core.teaching.code.variables import variables_of
from tests.id3core.teaching.code.checking import answers
from tests.id3core.teaching.code.checking.answers import BUILD, CHOICE, ENTROPY, edit
from tests.tables import CHECKOUT, table_named, table_of

CODE = CHECKOUT / "content" / "code"


def content(language, path):
    return (CODE / language / path).read_text(encoding="utf-8")


def verdict(exercise, code, table=None, language="en", prelude=answers.PRELUDE):
    given = variables_of(table or table_named("play_tennis"))
    reply = check(prelude + code, exercise, content(language, "id3.py"), given, Labels())
    return json.loads(json.dumps(reply, allow_nan=False))


def named(reply):
    return [mistake["name"] for mistake in reply["mistakes"]]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("exercise", CONTRACTS)
def test_the_solution_passes_and_the_starter_is_called_unwritten(exercise, language):
    _, starter, *hints = content(language, f"exercises/{exercise}.md").split("\n\n---\n\n")
    source = content(language, "id3.py") + content(language, "exercises/solutions.py")
    [solution] = [each for each in ast.parse(source).body if getattr(each, "name", "") == exercise]
    solved = verdict(exercise, ast.unparse(solution), language=language, prelude="")
    assert solved["passed"] and len(hints) == 3
    if exercise in GROWERS:
        assert solved["trees"]["marked"] == [[], []]
    begun = verdict(exercise, re.sub("```(python)?", "", starter), language=language, prelude="")
    assert named(begun) == ["unwritten"]


@pytest.mark.parametrize(
    ("exercise", "code"),
    [(name, code) for name, codes in answers.RIGHT.items() for code in codes],
    ids=lambda text: text[:19],
)
@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_a_right_answer_passes_however_it_is_written(exercise, code):
    reply = verdict(exercise, code)
    assert (reply["passed"], reply["mistakes"], reply["example"]) == (True, [], None)
    if exercise in GROWERS:
        assert reply["trees"]["yours"]["summary"] == reply["trees"]["labs"]["summary"]


@pytest.mark.parametrize(("exercise", "code", "mistakes"), answers.MISTAKEN, ids=lambda text: str(text)[:19])
@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_a_usual_mistake_is_named_in_both_languages_and_no_other_is(exercise, code, mistakes):
    reply = verdict(exercise, code)
    assert (reply["passed"], named(reply)) == (False, mistakes)
    for mistake in reply["mistakes"]:
        assert re.search("[一-鿿]", mistake["text"]["zh"]) and mistake["text"]["en"][0].isupper()


def test_every_mistake_that_has_advice_is_tried():
    keys = json.loads((CHECKOUT / "id3core/locales/en/checking.json").read_bytes())
    tried = {f"mistake.{name}" for *_, names in answers.MISTAKEN for name in [*names, "unwritten"]}
    assert {key for key in keys if key.startswith("mistake.")} == tried


@pytest.mark.parametrize(("exercise", "code"), answers.WRONG_IN_OTHER_WAYS, ids=lambda text: text[:19])
def test_another_fault_fails_without_being_given_a_name(exercise, code):
    reply = verdict(exercise, code)
    assert (reply["passed"], named(reply)) == (False, [])
    assert reply["example"]["rows"]


def test_the_smallest_table_is_shown_with_expected_and_received():
    example = verdict("entropy", edit(ENTROPY, "log2", "log"))["example"]
    assert (example["rows"], example["expected"], example["received"]) == (
        [["yes"], ["no"]],
        ["1.0"],
        "0.693147",
    )
    # Unequal subsets, one of them mixed, take three rows.
    example = verdict("information_gain", answers.MEAN_GAIN)["example"]
    assert (len(example["rows"]), len(example["columns"])) == (3, 2)
    assert (example["expected"], example["received"]) == (["0.251629"], "0.418296")


def test_an_error_is_shown_on_the_learners_own_line_and_the_recursion_limit_is_put_back():
    limit = sys.getrecursionlimit()
    example = verdict("entropy", "def entropy(y):\n    return 1 / 0", prelude="")["example"]
    assert (example["error"]["line"], len(example["rows"]), sys.getrecursionlimit()) == (2, 1, limit)
    assert "return 1 / 0" in example["error"]["traceback"]


def test_a_function_prints_only_for_the_table_that_is_shown(capsys):
    verdict("entropy", edit(ENTROPY, "log2", "log", "    return", "    print(y); return") + "print(len(X))")
    assert capsys.readouterr().out == "14\n['yes', 'no']\n"


def test_code_without_the_function_or_with_bad_syntax_is_told_so():
    assert "no function called entropy" in verdict("entropy", "entropy = 3")["summary"]["en"]
    assert verdict("entropy", "def entropy(y)", prelude="")["failure"]["line"] == 1


TWINS = {"a": "pq", "b": "pq", "c": "yn"}
XOR = {"a": "ppqq", "b": "pqpq", "c": "nyyn"}
CLASH = {"a": "pp", "c": "yn"}


@pytest.mark.parametrize(
    ("code", "columns", "words"),
    [
        (answers.LAST_OF_TIES, TWINS, "This is a tie: both gain 1.000"),
        (answers.STOPS_AT_ZERO, XOR, "Both are right"),
        (BUILD, CLASH, "does no harm"),
        ("def build_tree(X, y, features): return 'y'", CLASH, "equally many rows"),
        (
            "def build_tree(X, y, features): return 'y'",
            {"a": "ppp", "c": "ynn"},
            "most frequent class is “n”",
        ),
        ("def build_tree(X, y, features): return 'y'", TWINS, "would still gain 1.000"),
        (edit(BUILD, CHOICE, "features[-1]"), None, "(gain 0.048), but “outlook” gains more (0.247)"),
        (edit(BUILD, answers.PURE, ""), None, "Where outlook = overcast, every row"),
        (edit(BUILD, "for row in X}):", "for row in X} - {'rainy'}):"), None, "no branch for them"),
    ],
    ids=lambda text: str(text)[:19],
)
def test_the_first_difference_from_the_labs_tree_is_marked_and_explained(code, columns, words):
    trees = verdict("build_tree", code, columns and table_of(columns))["trees"]
    assert words in trees["remark"]["en"]
    assert len(trees["marked"][1]) == 1
