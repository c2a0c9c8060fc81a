import json
from pathlib import Path
from string import Formatter

import pytest

from id3core import locales
from id3core.locales import LANGUAGES, rounded, say

FOLDER = Path(locales.__file__).parent


def fields(language, topic):
    templates = json.loads((FOLDER / language / topic).read_bytes())
    assert all(template or key == "space" for key, template in templates.items())
    return {
        key: {name for _, name, _, _ in Formatter().parse(text) if name} for key, text in templates.items()
    }


@pytest.mark.parametrize("topic", sorted({path.name for path in FOLDER.glob("*/*.json")}))
def test_a_topic_has_the_same_keys_and_fields_in_both_languages(topic):
    first, second = (fields(language, topic) for language in LANGUAGES)
    assert first == second


def test_a_readers_text_is_not_read_as_a_template():
    assert say("common.quoted", text="{text} #|%")["en"] == "“{text} #|%”"


@pytest.mark.parametrize(("leaves", "words"), [(1, "1 leaf,"), (1200, "1,200 leaves,")])
def test_a_count_picks_the_singular_or_the_plural(leaves, words):
    assert words in say("growth.done", leaves=leaves, depth=0)["en"]


@pytest.mark.parametrize(
    ("figure", "shown"), [(0.3125, "0.313"), (-1e-17, "0.000"), (1, "1.000"), (0.3815, "0.382")]
)
def test_figures_round_half_up_and_never_to_minus_zero(figure, shown):
    assert rounded(figure) == shown
