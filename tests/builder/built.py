"""Reading the site that a test has built in its working folder."""

import json
from pathlib import Path

SITE = Path("dist/site")


def page():
    return (SITE / "index.html").read_text(encoding="utf-8")


def boot():
    return json.JSONDecoder().raw_decode(page(), page().index('{"lab":'))[0]


def delivered(script):
    return json.loads(json.JSONDecoder().raw_decode(script, script.index("JSON.parse(") + 11)[0])


def record(dataset):
    return delivered((SITE / boot()["files"][dataset["file"]]).read_text())


def everything():
    """The text of the page, the credits and the data files, with no escapes."""
    data = [
        json.dumps(delivered(path.read_text()), ensure_ascii=False) for path in SITE.glob("assets/data-*")
    ]
    return "\n".join([page(), (SITE / "licences.txt").read_text(encoding="utf-8"), *data])
