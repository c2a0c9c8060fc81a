import re
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.builder.built import boot

pytestmark = pytest.mark.usefixtures("small_lab")

WORKFLOW = Path(".github/workflows/pages.yml")
EXAMPLES = {
    "en": (
        "grades.csv",
        "remarks,class,score,attendance,passed\na,1,50,low,no\nb,2,90,high,yes",
        "welcome",
        "tree",
    ),
    "zh": ("成绩.csv", "评语,班级,平时分,出勤,是否及格\na,1,50,低,否\nb,2,90,高,是", "课前须知", "建树"),
}


def git(*arguments):
    return subprocess.run(["git", *arguments], capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_settings_build_as_they_stand_and_with_every_example_switched_on(id3lab, language):
    id3lab("init", "--lang", language)
    assert id3lab("build").exit_code == 0
    assert boot()["language"] == language and re.fullmatch("lab-[0-9a-f]{8}", boot()["lab"])
    table, rows, *lessons = EXAMPLES[language]
    settings = re.sub("(?m)^# |, iris", "", Path("lab.yaml").read_text(encoding="utf-8"))
    for name, text in {table: rows, "lab.yaml": settings, **{f"{each}.md": each for each in lessons}}.items():
        Path(name).write_text(text, encoding="utf-8")
    assert id3lab("build").exit_code == 0
    assert boot()["datasets"][0]["own"] and len(boot()["modules"]) == 2


def test_git_takes_only_the_site_and_the_workflow_stops_if_a_table_is_forced_in(id3lab):
    id3lab("init")
    id3lab("build", "--zip")
    Path("tables").mkdir()
    for name in ("成绩.xlsx", "tables/list.txt", "dist/list.csv"):
        Path(name).touch()
    git("init")
    git("add", ".")
    others = [name for name in git("ls-files").splitlines() if not name.startswith("dist/site/")]
    assert others == [WORKFLOW.as_posix(), ".gitignore"] and "dist/site/index.html" in git("ls-files")
    steps = yaml.safe_load(WORKFLOW.read_bytes())["jobs"]["publish"]["steps"]
    (check,) = (["bash", "-ec", step["run"]] for step in steps if "run" in step)
    assert subprocess.run(check).returncode == 0
    git("add", "--force", "成绩.xlsx")
    assert subprocess.run(check).returncode == 1


def test_nothing_is_overwritten_and_no_workflow_is_written_while_git_might_take_tables(id3lab, snapshot):
    Path("lab.yaml").write_text("title: mine")
    Path(".gitignore").write_text("*.tmp\n")
    before = snapshot(Path())
    rules = [line for line in id3lab("init").stderr.splitlines() if line.startswith(("/", "!"))]
    assert snapshot(Path()) == before
    Path(".gitignore").write_text("\n".join(["*.tmp", *rules]))
    id3lab("init")
    assert WORKFLOW.exists()
