import pytest

from id3core.errors import InputError
from id3core.table.reading import read_sheet
from id3lab.publishing import publication

NAMES = ["张三", "李四", "王五", "赵六"]


def published(header, row, before=""):
    lines = [row.format(name=name, grade="AB"[index % 2]) for index, name in enumerate(NAMES)]
    return publication(read_sheet((before + "\n".join([header, *lines])).encode()))


def test_names_are_omitted_even_as_the_only_attribute():
    assert published("姓名,等级", "{name},{grade}").sheet.names == ["等级"]


def test_names_in_the_last_column_are_not_published_as_classes():
    with pytest.raises(InputError, match="“姓名”, would be the target"):
        published("等级,班级,姓名", "{grade},一班,{name}")


def test_a_title_line_is_reported_to_the_teacher_and_not_published():
    public = published("姓名,班级,等级", "{name},一班,{grade}", before="任课教师：孙七,,\n")
    assert not public.sheet.skipped
    assert "孙七" in public.notices[-1]["zh"]
