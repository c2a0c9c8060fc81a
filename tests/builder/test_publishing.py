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
    with pytest.raises(InputError, match="“姓名” would be the target"):
        published("等级,班级,姓名", "{grade},一班,{name}")


def test_a_title_line_is_reported_to_the_teacher_and_not_published():
    public = published("姓名,班级,等级", "{name},一班,{grade}", before="任课教师：孙七,,\n")
    assert not public.sheet.skipped
    assert "孙七" in public.notices[-1]["zh"]


def exams(heading, cells):
    """Three exams for each student, so that nothing is nearly distinct."""
    rows = [f"{cell},{exam},{'AB'[row % 2]}" for exam in ("一", "二", "三") for row, cell in enumerate(cells)]
    return publication(read_sheet("\n".join([f"{heading},场次,等级", *rows]).encode(), header=True))


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        *((heading, NAMES) for heading in ("姓名", "姓 名", "学生", "学生姓名（必填）", "家长")),
        *((heading, ["Ann", "Bo"]) for heading in ("name", "Student", "LastName", "student_name", "Name 1")),
        *((heading, ["1", "2", "3"]) for heading in ("学号", "學號", "准考证号", "StudentID", "Student No.")),
        ("电话", ["6278 1234", "6278 1235"]),
        ("QQ", ["123456", "234567"]),
        ("家庭住址", ["一街", "二街"]),
        ("X1", ["ann@example.org", "bo@example.org"]),
        ("X1", ["13800000001", "138-0000-0002"]),
        ("X1", ["11010120000101001X", "110101200001010020"]),
        ("X1", [*NAMES, "陈小明", "欧阳修远"]),
        ("X1", ["Ann Lee", "Bo Chen", "Cy Diaz", "Di Fox", "Ed Gray"]),
        ("X1", [f"2031010{number}" for number in range(6)]),
        ("备注", ["好", "一般", "请联系１３８０００００００１"]),
    ],
)
def test_people_who_appear_in_several_rows_are_not_published(heading, cells):
    assert exams(heading, cells).sheet.names == ["场次", "等级"]


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("student", ["yes", "no"]),
        ("学生", ["是", "否"]),
        ("手机", ["华为", "苹果"]),
        ("每天手机时长", ["1", "2", "30"]),
        ("course name", ["maths", "art"]),
        ("课程名称", ["高数", "英语"]),
        ("颜色", ["黄色", "白色", "金色", "朱色", "江色"]),
        ("ratio", ["0.13800000001", "0.110101200001010020"]),
        ("日期", [f"2024-01-0{day}" for day in range(1, 8)]),
    ],
)
def test_columns_that_only_describe_people_are_published(heading, cells):
    assert exams(heading, cells).sheet.names == [heading, "场次", "等级"]


def test_a_column_that_mentions_an_omitted_name_is_omitted_too():
    lines = [
        f"{name},{['认真', '和李四同桌'][row % 2]},{'AB'[row % 2]}" for row, name in enumerate(NAMES * 3)
    ]
    assert publication(read_sheet("\n".join(["姓名,评语,等级", *lines]).encode())).sheet.names == ["等级"]
