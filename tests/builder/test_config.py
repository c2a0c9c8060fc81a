import re
import shutil
from pathlib import Path

import openpyxl
import pytest

from id3lab.config import read_config
from tests.builder.built import SITE, boot, everything, page, record

pytestmark = pytest.mark.usefixtures("small_lab")

INPUTS = Path(__file__).parents[1] / "data" / "inputs"
GRADES = "姓名,评语,2024,平时分,yes\n" + "".join(
    f"{['张三', '李四', '王五'][row % 3]},{['走神', '迟到'][row % 2]},{row % 2 + 1},{50 + 4 * row},"
    f"{'yes' if row > 2 else 'no'}\n"
    for row in range(12)
)
TABLE = "tables:\n  - file: 成绩.csv\n"


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


@pytest.fixture
def build(id3lab):
    def build(config, *arguments, status=0):
        write("成绩.csv", GRADES)
        write("lab.yaml", config)
        result = id3lab("build", *arguments)
        assert result.exit_code == status, result.stderr
        return result.stderr

    return build


def test_unquoted_names_and_values_set_a_tables_columns(build):
    build(
        f"""title: 2024
language: zh
first: 成绩.csv
{TABLE}    title: {{en: Marks}}
    target: yes
    missing: fill
    columns:
      2024: {{kind: categorical, use: no, values: [2, 1]}}
      平时分: {{bins: {{cuts: [80, 60]}}}}
      yes:
        label: {{zh: 及格, en: yes}}
        values:
          yes: {{zh: 是, en: yes}}
          no:
"""
    )
    own, tennis = boot()["datasets"]
    assert (own["title"], tennis["id"]) == ({"zh": "Marks", "en": "Marks"}, "play_tennis")
    assert (boot()["language"], boot()["labels"]["en"]["frame.title"]) == ("zh", "2024")
    settings = record(own)["setup"]["settings"]
    _, year, score, passed = settings["columns"]
    assert (settings["target"], settings["missing"]) == ("yes", "fill")
    assert (year["use"], year["order"], passed["order"]) == (False, ["2", "1"], ["yes", "no"])
    assert (score["bins"]["method"], score["bins"]["cuts"]) == ("cuts", [60, 80])
    assert record(own)["table"]["labels"]["values"]["yes"] == {"yes": {"zh": "是", "en": "yes"}}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("title", ["决策树", "三班的实验室", "成绩"])
def test_the_file_may_be_saved_in_any_of_notepads_encodings(encoding, title):
    Path("lab.yaml").write_text(f"format: 1\ntitle: {title}\ntables:\n", encoding=encoding, newline="\r\n")
    assert read_config().card.title.zh == title


def test_settings_that_notepad_named_txt_are_not_silently_ignored(id3lab):
    write("lab.yaml.txt", TABLE)
    assert "Rename the file to lab.yaml" in id3lab("build").stderr
    assert not SITE.exists()


@pytest.mark.parametrize(
    ("config", "line", "said"),
    [
        ("format: 1\ntitel: x", 2, "nearest is “title”"),
        ("format: 2", 1, "nearest is “1”"),
        ("language: zh-CN", 1, "nearest is “zh”"),
        ("title: {cn: x, en: y}", 1, "no key “cn”"),
        ("modules:\n  - tree\n  - trea", 3, "nearest is “tree”"),
        ("modules: tree", 1, "takes a list"),
        ("datasets: [tennis]", 1, "nearest is “play_tennis”"),
        ("datasets: []", 1, "no table"),
        (TABLE + "first: 成积.csv", 3, "nearest is “成绩.csv”"),
        (TABLE + "    target: yess", 3, "nearest is “yes”"),
        (TABLE + "    columns:\n      平时: {use: no}", 4, "nearest is “平时分”"),
        (TABLE + "    columns:\n      评语:\n        publsh: no", 5, "nearest is “publish”"),
        (TABLE + "    columns:\n      评语: {kind: numerical}", 4, "nearest is “numeric”"),
        (TABLE + "    columns:\n      yes:\n        values: [no, yse]", 5, "nearest is “yes”"),
        (TABLE + "    columns:\n      评语: {publish: no}\n      评语: {use: no}", 5, "given twice"),
        (TABLE + "    columns:\n      平时分: {bins: {method: cuts}}", 4, "at least one number"),
        ("lessons:\n  - {file: a.md, module: three}", 2, "nearest is “tree”"),
        ("lessons:\n  - file: a.md", 2, "either a “title”"),
        ("format: 1\ntitle：实验", 2, "full-width"),
        ("tables:\n\t- a.csv", 2, "no tab"),
    ],
)
def test_a_mistake_is_reported_with_its_line_and_the_nearest_name(build, config, line, said):
    last = build(config, status=2).splitlines()[-1]
    assert last.startswith(f"lab.yaml: line {line}: ") and said in last


def test_a_mistake_is_reported_in_the_teachers_language(build):
    assert "第 1 行：此处没有“titel”这个设置项，最接近的是“title”" in build(
        "titel: x", "--lang", "zh", status=2
    )


def test_nothing_of_an_omitted_column_reaches_the_site_even_if_its_file_is_listed_again(build):
    columns = "    columns:\n      评语: {publish: no, label: 悄悄话, values: {走神: 发呆}}\n"
    columns += "      姓名: {values: [李四]}"
    said = build(TABLE.replace("\n", "\n  - .\n", 1) + columns, "--data", "成绩.csv")
    assert len(boot()["datasets"]) == 2 and "平时分" in everything()
    assert not re.search("张三|李四|王五|评语|走神|迟到|悄悄话|发呆", everything())
    assert "as identifiers: “姓名”" in said and "by “publish: no”: “评语”" in said


@pytest.mark.parametrize("other", ["成绩.csv", "'*.csv'"])
def test_a_column_withheld_for_a_folder_stays_out_when_another_entry_covers_the_file(build, other):
    build(f"tables:\n  - {other}\n  - file: .\n    columns: {{评语: {{publish: no}}}}")
    assert "平时分" in everything() and "走神" not in everything()


def test_an_identifier_is_published_only_when_that_is_said_outright(build):
    assert "is not published" in build(TABLE + "    columns: {姓名: {use: yes}}", status=2)
    assert "identify people" in build(TABLE + "    target: 姓名", status=2)
    assert "may identify people" in build(TABLE + "    columns: {姓名: {publish: yes}}")
    assert "张三" in everything()


@pytest.mark.parametrize("file", ["表", "表/*.csv", "表\\*.csv"])
def test_a_folder_or_pattern_is_read_from_beside_the_config_without_lock_files(id3lab, file):
    for name in ("一班.csv", "二班.csv"):
        write(f"课/表/{name}", GRADES)
    write("课/表/~$一班.csv", "\0")
    write("课/my.yaml", f"datasets: []\ntables:\n  - file: {file}\n    title: 期末")
    id3lab("build", "--config", "课/my.yaml")
    assert [each["title"]["zh"] for each in boot()["datasets"]] == ["期末 · 一班", "期末 · 二班"]


def test_a_workbook_alone_is_enough_for_a_zip(id3lab):
    shutil.copy(INPUTS / "title_and_offset.xlsx", "成绩.xlsx")
    assert id3lab("build", "--data", "成绩.xlsx", "--zip").exit_code == 0
    assert boot()["datasets"][1]["rows"] == 14 and Path("dist/id3-lab.zip").exists()


def test_a_chosen_worksheet_is_read_as_told_and_no_worksheets_name_is_published(build):
    workbook = openpyxl.Workbook()
    for name, number in (("孙七", "7"), ("周八", "1,500")):
        sheet = workbook.create_sheet(name)
        for row in (["a", number, "p"], ["b", "2,250", "q"]):
            sheet.append(row)
    workbook.save("w.xlsx")
    build("tables: [{file: w.xlsx, sheet: 周八, header: no, columns: {X2: {decimal: ','}}}]")
    own = record(boot()["datasets"][1])
    assert own["table"]["columns"][1] == "1,500\n2,250"
    assert own["setup"]["settings"]["columns"][1]["decimal"] == ","
    assert not re.search("孙七|周八", everything())


def test_the_ids_of_the_lab_and_its_tables_outlast_a_new_title_or_table(build):
    write("考勤.csv", GRADES)
    ids = []
    for config in (TABLE, "title: 新\ntables: [考勤.csv, {file: 成绩.csv, title: 新}]", "id: mine\n" + TABLE):
        build(config)
        ids.append((boot()["lab"], boot()["datasets"][-1]["id"]))
    assert ids[0] == ids[1] and ids[2] == ("mine", ids[0][1])


def test_lessons_become_pages_or_replace_a_modules_text_with_their_images(build):
    write("课文/须知.md", "<b>先读</b> $x^2$ ![图](<图 1.svg>)")
    write("课文/图 1.svg", "<svg/>")
    write("zh.md", "我的讲法")
    write("en.md", "My way")
    build(
        "modules: [tree]\nlessons:\n  - {file: 课文/须知.md, title: 须知, before: tree}\n"
        "  - {file: {zh: zh.md, en: en.md}, module: tree}"
    )
    (own,) = boot()["pages"]
    assert boot()["modules"] == [own, "tree"] and boot()["labels"]["en"][f"{own}.title"] == "须知"
    assert page().count("&lt;b&gt;先读") == 2
    assert '"tree/zh"><p>我的讲法' in page() and '"tree/en"><p>My way' in page()
    assert (SITE / re.search('<img src="(.+?)"', page())[1]).read_text() == "<svg/>"


@pytest.mark.parametrize(
    ("image", "said"),
    [
        ("https://example.org/a.png", "on the network"),
        ("//example.org/a.png", "on the network"),
        ("成绩.csv", "not a PNG"),
        ("absent.png", "no such file"),
    ],
)
def test_an_image_must_be_a_picture_on_this_computer(build, image, said):
    write("a.md", f"![]({image})")
    assert said in build("lessons: [{file: a.md, title: A}]", status=2)
