import csv
import re

import pytest

from id3core.errors import InputError
from id3lab import paths
from id3lab.datasets import gather_datasets

NAMES = sorted(path.stem for path in paths.DATASETS.glob("*.csv"))


@pytest.fixture(scope="module")
def bundle():
    return {dataset.id: dataset for dataset in gather_datasets()}


def cells_by_column(name):
    with (paths.DATASETS / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return {column[0]: set(column[1:]) - {""} for column in zip(*csv.reader(file), strict=True)}


def edit_card(old, new):
    card = paths.DATASETS / "play_tennis.yaml"
    card.write_text(card.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def test_tennis_is_listed_first_then_tables_from_small_to_large_then_the_generated_ones(bundle):
    sizes = [len(dataset.sheet) for dataset in bundle.values()][:-2]
    assert list(bundle)[-2:] == ["stair_light", "late_parcels"]
    assert sorted(bundle) == NAMES
    assert next(iter(bundle)) == "play_tennis"
    assert sizes == sorted(sizes)


@pytest.mark.parametrize("name", NAMES)
def test_labels_cover_exactly_the_columns_and_categories_of_the_csv(bundle, name):
    cells, dataset = cells_by_column(name), bundle[name]
    assert list(dataset.labels.columns) == list(cells)
    for column in dataset.settings.columns:
        expected = cells[column.name] if column.kind == "categorical" else set()
        assert set(dataset.labels.values[column.name]) == set(column.order) == expected
        assert column.use and column.identifier == (column.name == "parcel_id")


@pytest.mark.parametrize("name", NAMES)
def test_labels_are_distinct_short_and_in_both_languages(bundle, name):
    labels = bundle[name].labels
    assert all(re.search("[一-鿿]", label["zh"]) for label in labels.columns.values())
    for group in (labels.columns, *labels.values.values()):
        for language, longest in (("zh", 16), ("en", 30)):
            texts = [label[language] for label in group.values()]
            assert len(set(texts)) == len(texts)
            assert all(0 < len(text) <= longest for text in texts)


def test_classes_keep_the_default_order_so_an_upload_breaks_ties_the_same_way(bundle):
    for dataset in bundle.values():
        (target,) = (column for column in dataset.settings.columns if column.name == dataset.settings.target)
        assert list(target.order) == sorted(target.order)


@pytest.mark.parametrize("name", NAMES)
def test_a_bundled_card_gives_every_text_in_both_languages(name):
    card = (paths.DATASETS / f"{name}.yaml").read_text(encoding="utf-8")
    assert len(re.findall(r"\bzh: ", card)) == len(re.findall(r"\ben: ", card)) > 4


def test_a_windy_day_has_strong_wind(bundle):
    labels = bundle["play_tennis"].labels
    assert labels.column("windy") == {"zh": "风", "en": "wind"}
    assert labels.value("windy", "TRUE") == {"zh": "强", "en": "strong"}


def test_unquoted_no_and_true_stay_text(small_lab):
    edit_card('"', "")
    (tennis,) = gather_datasets()
    assert tennis.labels.value("play", "no") == {"zh": "否", "en": "no"}
    assert tennis.settings.columns[3].order == ("FALSE", "TRUE")


def test_a_card_overrules_what_is_inferred(small_lab):
    edit_card("  humidity:\n", "  humidity:\n    use: false\n")
    (tennis,) = gather_datasets()
    assert [column.name for column in tennis.settings.columns if not column.use] == ["humidity"]


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("  humidity:", "  humid:", "“humid”"),
        ("  sunny:", "  suny:", "“suny”"),
        ("position: 1", "position: 1\ntitel: x", "titel"),
        ("position: 1", "position: [", "not valid YAML"),
        ("target: play", "target: played", "played"),
    ],
)
def test_a_mistake_in_a_card_is_named_with_its_file(small_lab, old, new, named):
    edit_card(old, new)
    with pytest.raises(InputError, match=rf"play_tennis\.yaml: .*{named}"):
        gather_datasets()


def test_a_teachers_tables_follow_the_bundle_with_safe_distinct_ids_and_titles(small_lab):
    names = [
        "成绩.csv",
        "二班/成绩.csv",
        "考勤.csv",
        "play_tennis.csv",
        "A b#%.csv",
        "a-B.txt",
        "table 2.csv",
    ]
    (small_lab / "二班").mkdir()
    for name in names:
        (small_lab / name).write_text("x,y\na,p\nb,q\n")
    datasets = gather_datasets(small_lab / name for name in names)
    assert [dataset.own for dataset in datasets] == [False] + [True] * 7
    assert len({dataset.id for dataset in datasets}) == 8
    assert all(re.fullmatch("[a-z0-9_-]+", dataset.id) for dataset in datasets)
    assert [dataset.title["zh"] for dataset in datasets[1:4]] == ["成绩", "成绩 (2)", "考勤"]
