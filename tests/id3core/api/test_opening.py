import json

import pytest

from id3core.api import answer
from tests.workbooks import ROWS, workbook

PRICES = b"sky,size,price\nsun,1.5,10.5\nrain,2.5,20.5\nsun,3.5,30.5\n"


def opened(data, **args):
    reply = json.loads(answer(json.dumps({"method": "open", "args": args}), data))
    return reply.get("result", reply)


def notes_on(table, setup):
    request = {"method": "table.notes", "table": "key", "setup": setup}
    return json.loads(answer(json.dumps(request), json.dumps(table).encode()))


def test_a_missing_header_is_a_choice_of_two():
    data = b"1.5,sun,no\n2.5,sun,no\n3.5,rain,yes\n"
    result = opened(data)
    assert "table" not in result and "looks like data" in result["message"]["en"]
    assert [opened(data, **choice["args"])["table"]["rows"] for choice in result["choices"]] == [3, 2]


def test_a_measurement_may_be_binned_or_give_way_to_another_target():
    binned, other = (
        opened(PRICES, **each["args"])["setup"]["settings"] for each in opened(PRICES)["choices"]
    )
    assert (binned["target"], binned["columns"][2]["bins"]["method"]) == ("price", "frequency")
    assert other["target"] == "sky"


def test_too_many_classes_of_text_are_not_offered_bins():
    data = "sky,who\n" + "".join(f"{'ab'[row % 2]},p{row}\n" for row in range(101))
    assert [choice["label"]["en"] for choice in opened(data.encode())["choices"]] == ["Predict “sky”"]


def test_other_sheets_are_choices_whether_or_not_the_first_can_be_read():
    result = opened(workbook(one=ROWS, two=ROWS[:3]))
    assert (result["sheet"], result["table"]["rows"]) == ("one", 3)
    assert "“two”" in result["message"]["zh"]
    data = workbook(one=[["a", "a"], ["x", "y"]], two=ROWS[:3])
    (choice,) = opened(data)["choices"]
    assert opened(data, **choice["args"])["sheet"] == "two"


def test_a_refusal_without_a_remedy_is_an_error():
    assert opened(b"")["key"] == "reading.empty"


def test_the_table_carries_what_its_notes_need():
    result = opened(b"Title\n\nmass;kind\n1,234;a\n2,345;b\n")
    found = notes_on(result["table"], result["setup"])["result"]
    assert [note["kind"] for note in found] == ["skipped_lines", "decimal"]


def test_optional_fields_of_a_table_may_be_absent():
    result = opened(workbook())
    table = {name: result["table"][name] for name in ("names", "columns", "rows")}
    assert notes_on(table, result["setup"]) == {"result": []}


@pytest.mark.parametrize(
    "damage",
    [
        {"rows": "3"},
        {"rows": 2},
        {"rows": 0},
        {"rows": -1},
        {"rows": 10**9},
        {"names": ["sky", "sky", "play"]},
        {"names": ["sky"]},
        {"columns": [1, 2, 3]},
        {"columns": None},
        {"labels": []},
        {"labels": {"columns": {"sky": {"en": "only"}}}},
        {"labels": {"values": {"sky": {"sun": "text"}}}},
        {"skipped": [None]},
        {"nominal": {"sky": 1}},
    ],
    ids=str,
)
def test_a_malformed_table_is_refused(damage):
    result = opened(workbook())
    assert notes_on(result["table"] | damage, result["setup"])["key"] in (
        "api.malformed",
        "reading.many_rows",
    )
