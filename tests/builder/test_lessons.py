from xml.etree import ElementTree

import pytest

from id3core.errors import InputError
from id3lab.lessons import read_modules, render_lesson


def parsed(markdown):
    return ElementTree.fromstring(f"<main>{render_lesson(markdown)!s}</main>")


def test_a_formula_is_mathml_that_keeps_its_tex():
    span = parsed(r"比较$p < \frac{1}{2}$即可").find("p/span")
    assert span.attrib == {"class": "math", "data-tex": r"p < \frac{1}{2}"}
    assert "".join(span.itertext()) == "p<12"
    assert span.find("{*}math//{*}mfrac") is not None


def test_a_display_formula_is_a_block():
    block = parsed("$$\n\\sum_k p_k\n$$").find("div")
    assert block.attrib == {"class": "math", "data-tex": r"\sum_k p_k"}
    assert block.find("{*}math").get("display") == "block"


def test_aligned_lines_are_rows_without_stray_ampersands():
    block = parsed(r"$$\begin{aligned}a&=b\\&=c\end{aligned}$$")
    assert len(block.findall(".//{*}mtr")) == 2
    assert "".join(block.itertext()).strip() == "a=b=c"


@pytest.mark.parametrize("markdown", ["<b>x</b>", r"$\text{<b>x</b>}$", r'$\text{"><b>x</b>}$'])
def test_html_in_a_lesson_stays_text(markdown):
    lesson = parsed(markdown)
    assert lesson.find(".//{*}b") is None
    assert "<b>x</b>" in "".join(lesson.itertext())


def test_prices_are_not_formulas():
    assert render_lesson("From $5 to $10.") == "<p>From $5 to $10.</p>\n"


def test_tables_are_tables():
    assert [cell.text for cell in parsed("|a|b|\n|-|-|\n|1|2|").iter("td")] == ["1", "2"]


@pytest.mark.parametrize(("tex", "named"), [(r"\frac{a}{", "cannot be read"), (r"\fraq b", "fraq")])
def test_a_broken_formula_is_refused(tex, named):
    with pytest.raises(InputError, match=named):
        render_lesson(f"${tex}$")


def test_modules_come_in_the_listed_order_and_need_a_lesson_in_each_language(tmp_path):
    (tmp_path / "modules.yaml").write_text("[tree, code]")
    for language in ("zh", "en"):
        (tmp_path / language / "lessons").mkdir(parents=True)
        for name in ("tree", "code"):
            (tmp_path / language / "lessons" / f"{name}.md").write_text(f"# {language}", encoding="utf-8-sig")
    modules = read_modules(tmp_path)
    assert [module.id for module in modules] == ["tree", "code"]
    assert modules[0].lessons == {"zh": "<h1>zh</h1>\n", "en": "<h1>en</h1>\n"}
    (tmp_path / "en/lessons/code.md").unlink()
    with pytest.raises(InputError, match=r"code\.md: There is no such file"):
        read_modules(tmp_path)
