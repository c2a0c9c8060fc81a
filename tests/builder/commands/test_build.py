import json
import re
import shutil
import webbrowser
from pathlib import Path

import pytest

from id3lab import paths
from tests.builder.built import SITE, boot, page, record

pytestmark = pytest.mark.usefixtures("small_lab")

CLASS_LIST = "学号,姓名,出勤,结果\n" + "".join(
    f"2031{row:04},学生{name},{'高低'[row % 2]},{['及格', '补考'][row % 2]}\n"
    for row, name in enumerate("甲乙丙丁戊己庚辛壬癸")
)


def class_list(name="成绩.csv", text=CLASS_LIST):
    Path(name).write_text(text, encoding="utf-8")
    return name


def test_a_build_writes_a_page_its_hashed_assets_and_the_licences(id3lab):
    result = id3lab("build")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "Growing tree 1 of 1: Play tennis, 14 rows" in result.stderr
    assert list(Path("dist").iterdir()) == [SITE]
    assert sorted(path.name for path in SITE.iterdir()) == [
        ".id3lab-site",
        ".nojekyll",
        "assets",
        "index.html",
        "licences.txt",
    ]
    urls = boot()["files"].values()
    assert set(urls) == {f"assets/{path.name}" for path in (SITE / "assets").iterdir()}
    assert all(re.fullmatch(r"assets/[\w-]+\.[0-9a-f]{16}\.(js|css)", url) for url in urls)
    licences = (SITE / "licences.txt").read_text(encoding="utf-8")
    assert (paths.TEMPLATES.parent / "LICENSE").read_text(encoding="utf-8").strip() in licences
    assert "The widget may be copied." in licences
    assert "Quinlan" in licences and "no licence is stated" in licences


def test_the_page_holds_the_lessons_and_lists_each_recorded_tree(id3lab):
    id3lab("build")
    (tennis,) = boot()["datasets"]
    assert (tennis["id"], tennis["rows"], tennis["own"]) == ("play_tennis", 14, False)
    assert '"title":{"zh":"打网球","en":"Play tennis"}' in page()
    assert "<math" in page()
    assert "0.24674981977" in json.dumps(record(tennis))


def test_only_a_changed_file_changes_its_name(id3lab):
    id3lab("build")
    before = boot()["files"]
    (paths.ASSETS / "files/app.js").write_text("void 1;")
    id3lab("build")
    assert [name for name, url in boot()["files"].items() if url != before[name]] == ["app.js"]


def test_identifier_columns_are_nowhere_in_the_site_and_the_build_says_so(id3lab):
    result = id3lab("build", "--data", class_list())
    _, own = boot()["datasets"]
    assert (own["title"]["zh"], own["rows"], own["own"]) == ("成绩", 10, True)
    published = json.dumps([record(own), own], ensure_ascii=False)
    assert "出勤" in published and "补考" in published
    assert not re.search("学号|姓名|学生|2031000", published)
    assert not re.search("学生甲|2031000", page())
    assert "every row of these columns: “出勤”, “结果”." in result.stderr
    assert "as identifiers: “学号”, “姓名”." in result.stderr


def test_a_table_left_out_of_the_next_build_leaves_the_site(id3lab, snapshot):
    id3lab("build", "--data", class_list())
    id3lab("build")
    id3lab("build", "--out", "fresh")
    assert snapshot(SITE) == snapshot(Path("fresh"))


def test_a_column_name_cannot_end_the_script_that_carries_it(id3lab):
    name = "</script><b>{{1+1}}"
    id3lab("build", "--data", class_list(text=CLASS_LIST.replace("结果", name)))
    assert name not in page()
    assert name in boot()["datasets"][1]["description"]["en"]


def test_a_table_that_cannot_be_fitted_leaves_the_last_site_and_zip(id3lab, snapshot):
    id3lab("build", "--zip")
    before = snapshot(Path("dist"))
    measurements = "x,y\n" + "".join(f"{'ab'[row % 2]},{row}.37\n" for row in range(30))
    result = id3lab("build", "--zip", "--data", class_list("bad.csv", measurements))
    assert result.exit_code == 2
    assert result.stderr.splitlines()[-1].startswith("bad.csv: ")
    assert "id3-lab.zip" in before and snapshot(Path("dist")) == before


@pytest.mark.parametrize(("out", "cause"), [(".", "did not make it"), ("成绩.csv", "needs a folder")])
def test_an_out_that_holds_the_teachers_files_is_refused_before_any_work(id3lab, snapshot, out, cause):
    result = id3lab("build", "--data", class_list(), "--out", out)
    (line,) = result.stderr.splitlines()
    assert result.exit_code == 2 and cause in line
    assert list(snapshot(Path())) == ["成绩.csv"]


def test_a_checkout_without_its_bundle_says_how_to_make_it(id3lab):
    shutil.rmtree(paths.ASSETS)
    result = id3lab("build")
    assert result.exit_code == 2 and "npm" in result.stderr


def test_open_shows_the_built_page(id3lab, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    result = id3lab("build", "--open", "--out", "我的 site")
    assert opened == [Path("我的 site/index.html").resolve().as_uri()]
    assert "No browser could be started" in result.stderr
