import pytest

from id3core.errors import InputError
from id3lab.page_labels import read_labels


def labels_from(folder, **texts):
    for language, text in texts.items():
        (folder / language / "labels").mkdir(parents=True)
        (folder / language / "labels/tree.yaml").write_text(text, encoding="utf-8")
    return read_labels(folder)


def test_keys_are_joined_with_dots_and_every_value_is_text(tmp_path):
    labels = labels_from(tmp_path, zh="ask:\n  no: 否\nspeed: 1.10", en="ask:\n  no: No\nspeed: 1.10")
    assert labels == {
        "zh": {"tree.ask.no": "否", "tree.speed": "1.10"},
        "en": {"tree.ask.no": "No", "tree.speed": "1.10"},
    }


def test_one_language_may_have_plurals_where_the_other_has_none(tmp_path):
    labels = labels_from(tmp_path, zh="size: 共 {rows} 行", en="size: '{rows:# row|# rows}'")
    assert labels["en"] == {"tree.size": "{rows:# row|# rows}"}


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ({"zh": "a: 甲", "en": "a: A\nb: B"}, r"zh.labels.tree\.yaml: The label “tree\.b” is missing"),
        ({"zh": "a: 甲\nb: 乙", "en": "a: A"}, r"en.labels.tree\.yaml: The label “tree\.b” is missing"),
        ({"zh": "a: 甲"}, r"en.labels.tree\.yaml: The label “tree\.a” is missing"),
        ({"zh": "a: 共 {n} 行", "en": "a: Rows"}, r"en.labels.tree\.yaml: .* lacks \{n\}"),
        ({"zh": "a: 行", "en": "a: In {n:# row|# rows}"}, r"zh.labels.tree\.yaml: .* lacks \{n\}"),
        ({"zh": "a: [甲]", "en": "a: A"}, "must be text"),
        ({"zh": "a: {n}", "en": "a: {n}"}, "must be text"),
        ({"zh": "a:", "en": "a: A"}, "must be text"),
    ],
)
def test_labels_that_differ_between_languages_or_are_not_text_are_refused(tmp_path, texts, message):
    with pytest.raises(InputError, match=message):
        labels_from(tmp_path, **texts)
