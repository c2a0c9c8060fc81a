import json
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import sync_playwright

from id3core import api
from id3core.analysis.picture import picture
from id3core.analysis.picture.layout import GAP, Box, lay_out
from id3core.analysis.picture.text import Style, wrapped
from id3core.errors import InputError
from id3core.table.inference import infer
from id3core.table.labels import Labels
from id3core.table.preparing import prepare
from id3core.table.reading import read_sheet
from id3core.table.table import Categorical, Numeric, Table
from id3core.tree.grow import grow
from id3core.tree.options import Forced
from tools.browser import launch

SVG = "{http://www.w3.org/2000/svg}"
STYLE = Style(12, "black")
TENNIS = read_sheet((Path(__file__).parents[3] / "datasets" / "play_tennis.csv").read_bytes())
quick = settings(derandomize=True, deadline=None, max_examples=100)


def tennis(**how):
    return grow(prepare(TENNIS, infer(TENNIS)), **how)


def tree_of(*columns):
    """The tree of (name, cells) pairs; the last is the target."""
    typed = []
    for name, cells in columns:
        values = sorted(set(cells))
        typed.append(Categorical(name, values, bytes(map(values.index, cells))))
    return grow(Table(typed[:-1], typed[-1], range(len(columns[0][1]))))


def groups(drawn):
    """The legend's element, the edges, and each card's element."""
    legend, (edges, *cards) = ElementTree.fromstring(drawn.svg).findall(f"{SVG}g")
    return legend, edges, cards


def lines(element):
    return [text.text for text in element.iter(f"{SVG}text")]


def said(drawn):
    return [lines(card) for card in groups(drawn)[2]]


def overlapping(boxes):
    """The pairs of (left, top, right, bottom) that share some area."""
    return [
        (a, b)
        for a, b in combinations(boxes, 2)
        if min(a[2], b[2]) > max(a[0], b[0]) and min(a[3], b[3]) > max(a[1], b[1])
    ]


def test_the_tennis_picture_is_the_textbook_tree():
    drawn = picture(tennis())
    assert lines(groups(drawn)[0]) == ["play", "no", "yes"]
    assert sorted(said(drawn)) == [
        ["FALSE", "yes", "3 rows · H = 0.000"],
        ["TRUE", "no", "2 rows · H = 0.000"],
        ["high", "no", "3 rows · H = 0.000"],
        ["normal", "yes", "2 rows · H = 0.000"],
        ["outlook", "14 rows · H = 0.940"],
        ["overcast", "yes", "4 rows · H = 0.000"],
        ["rainy", "windy", "5 rows · H = 0.971"],
        ["sunny", "humidity", "5 rows · H = 0.971"],
    ]


def test_the_picture_speaks_the_language_asked_for():
    labels = Labels(
        {"outlook": {"zh": "天气", "en": "outlook"}, "play": {"zh": "打球", "en": "play"}},
        {"outlook": {"overcast": {"zh": "阴", "en": "overcast"}}, "play": {"yes": {"zh": "是", "en": "yes"}}},
    )
    drawn = picture(tennis(), labels, "zh")
    assert said(drawn)[0] == ["天气", "14 个样本 · H = 0.940"]
    assert ["阴", "是", "4 个样本 · H = 0.000"] in said(drawn)
    assert ElementTree.fromstring(drawn.svg).findtext(f"{SVG}title") == "预测“打球”的决策树"


def test_forty_rows_are_marks_and_forty_one_are_a_bar():
    [card] = groups(picture(tree_of(("y", "a" * 30 + "b" * 10))))[2]
    marks = {path.get("fill"): path.get("d").count("M") for path in card.iter(f"{SVG}path")}
    assert marks == {"#E69F00": 30, "#0072B2": 10}

    [card] = groups(picture(tree_of(("y", "a" * 30 + "b" * 11))))[2]
    _, first, second = (float(rect.get("width")) for rect in card.iter(f"{SVG}rect"))
    assert not card.findall(f"{SVG}path")
    assert first / second == pytest.approx(30 / 11, rel=0.001)


def test_one_row_among_thousands_still_shows_in_the_bar():
    [card] = groups(picture(tree_of(("y", "a" * 9999 + "b"))))[2]
    assert float(card.find(f"{SVG}rect[@fill='#0072B2']").get("width")) > 1


def test_forty_classes_have_forty_different_marks():
    legend = groups(picture(tree_of(("y", [f"c{n}" for n in range(40)]))))[0]
    looks = {(path.get("fill"), path.get("d").partition("m")[2]) for path in legend.iter(f"{SVG}path")}
    assert len(looks) == 40


def test_empty_branches_share_one_dashed_card_with_the_majority():
    drawn = picture(tree_of(("first", "pppqqqqqq"), ("second", "aabaaaacd"), ("y", "YYNNNNNNN")))
    _, edges, cards = groups(drawn)
    dashed = [card for card in cards if card.find(f"{SVG}rect[@stroke-dasharray]") is not None]
    assert list(map(lines, dashed)) == [["c, d", "Y", "no rows"]]
    assert len(edges.findall("*[@stroke-dasharray]")) == 1


def test_only_a_forced_split_is_marked():
    cards = said(picture(tennis(forced=[Forced((), "windy")])))
    assert [card for card in cards if "forced split" in card] == [
        ["windy", "14 rows · H = 0.940", "forced split"]
    ]


def test_ancestors_are_implied_and_each_undrawn_node_is_counted_once():
    tree = tennis()
    high = next(node for node in tree.nodes if node.branch == "high")
    assert said(picture(tree, nodes=[high.id])) == [
        ["outlook", "14 rows · H = 0.940", "4 nodes folded"],
        ["sunny", "humidity", "5 rows · H = 0.971", "1 node folded"],
        ["high", "no", "3 rows · H = 0.000"],
    ]
    assert said(picture(tree, nodes=[])) == [["outlook", "14 rows · H = 0.940", "7 nodes folded"]]


@pytest.mark.parametrize(
    ("args", "message"),
    [({"nodes": [8]}, "no node 8"), ({"nodes": [-1]}, "no node -1"), ({"language": "fr"}, "“fr”")],
)
def test_an_unknown_node_or_language_is_named(args, message):
    with pytest.raises(InputError, match=message):
        picture(tennis(), **args)


def test_a_tree_deeper_than_the_call_stack_is_drawn():
    rows = range(1501)
    target = Categorical("y", "ab", bytes(row % 2 for row in rows))
    tree = grow(Table([Numeric("x", list(map(float, rows)), tuple(rows))], target, rows))
    assert max(node.depth for node in tree.nodes) == 1500
    assert len(groups(picture(tree))[2]) == 3001


def test_the_page_gets_the_picture_on_request_and_the_build_records_none():
    recorded = api.record(TENNIS, infer(TENNIS), Labels())
    assert not [method for method, *_ in recorded["replies"] if method.startswith("picture.")]
    args = {"language": "zh", "nodes": [1]}
    request = {"method": "picture.tree", "table": "tennis", "setup": recorded["setup"], "args": args}
    reply = json.loads(api.answer(json.dumps(request), json.dumps(recorded["table"]).encode()))
    assert reply["result"] == vars(picture(tennis(), **args))


def test_markup_in_names_stays_text():
    drawn = picture(tree_of(("<b>&amp;", ["]]>", "<!--"]), ("</title>", ['"{x}"', "a\x00b"])))
    assert [card[:-1] for card in said(drawn)] == [["<b>&amp;"], ["<!--", "a�b"], ["]]>", '"{x}"']]


@quick
@given(
    st.text(st.characters(exclude_categories=()) | st.sampled_from("<&\x00\x0b\x1b\ud800\uffff"), max_size=60)
)
def test_the_xml_is_well_formed_whatever_the_names_hold(text):
    drawn = picture(tree_of((text, [text, text + "x"]), (text, [text, text + "y"])))
    assert len(ElementTree.fromstring(drawn.svg.encode()).findall(f".//{SVG}rect[@rx]")) == 3


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("mean petal width", ("mean", "petal", "width")),
        ("一二三四五六", ("一二三", "四五六")),
        ("一二三四，五", ("一二三", "四，五")),
        ("一二三（四）", ("一二三", "（四）")),
        ("WWWWWWW", ("WWWW", "WWW")),
    ],
)
def test_lines_break_at_spaces_between_chinese_characters_and_inside_overlong_words(text, expected):
    assert wrapped(text, STYLE, most=4).lines == expected


@quick
@given(st.text("aW. 晴（），“é", max_size=300))
def test_wrapping_loses_nothing(text):
    block = wrapped(text, STYLE)
    assert "".join(block.lines).replace(" ", "") == text.replace(" ", "")
    assert block.width <= 31 * STYLE.size


@st.composite
def boxes(draw):
    sizes = st.integers(5, 200)
    return [
        Box(draw(st.integers(max(0, n - 12), n - 1)) if n else None, draw(sizes), draw(sizes), draw(sizes))
        for n in range(draw(st.integers(1, 60)))
    ]


@quick
@given(boxes())
def test_boxes_never_overlap_and_parents_stand_centred_above_their_children(boxes):
    layout = lay_out(boxes)
    placed = [
        (x - box.width / 2, level.cards - box.label_height, x + box.width / 2, level.cards + box.card_height)
        for box, x, level in zip(boxes, layout.centres, layout.levels, strict=True)
    ]
    assert not overlapping([(left, top, right + GAP - 0.01, bottom) for left, top, right, bottom in placed])
    lefts, tops, rights, bottoms = zip(*placed, strict=True)
    extent = min(lefts), min(tops), max(rights), max(bottoms)
    assert extent == pytest.approx((0, 0, layout.width, layout.height), abs=1e-6)
    for parent in {box.parent for box in boxes[1:]}:
        children = [n for n, box in enumerate(boxes) if box.parent == parent]
        centres = [layout.centres[n] for n in children]
        assert centres == sorted(centres)
        assert layout.centres[parent] == pytest.approx((centres[0] + centres[-1]) / 2)
        assert all(tops[n] > bottoms[parent] for n in children)


def test_a_leaf_tucks_in_above_its_siblings_wide_subtree():
    layout = lay_out([Box(parent, 50, 10, 10) for parent in (None, 0, 0, 2, 2, 2, 2, 2)])
    assert layout.centres[2] - layout.centres[1] == 50 + GAP
    assert layout.width == 5 * 50 + 4 * GAP


def measured_in_chromium(svg):
    """The (left, top, right, bottom) of each text, each card's frame, and the texts on each card."""
    edges = "e => { const r = e.getBoundingClientRect(); return [r.left, r.top + 2, r.right, r.bottom - 2] }"
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        page.set_content(f'<body style="margin: 0">{svg}')
        texts = page.eval_on_selector_all("text", f"all => all.map({edges})")
        frames = page.eval_on_selector_all("rect[rx]", f"all => all.map({edges})")
        inner = f"all => all.map(r => [...r.parentNode.querySelectorAll('rect ~ text')].map({edges}))"
        return texts, frames, page.eval_on_selector_all("rect[rx]", inner)


def test_in_a_browser_long_labels_neither_overlap_nor_leave_their_cards():
    names = ["W" * 90, "很长的名称，" * 20, "a long name " * 30, "Широкий ЩЖЮ " * 6, "😀" * 30, "!:;@%m" * 20]
    classes = [f"{names[n % 6]}{n}" for n in range(10)]
    first, second = [names[n // 2] for n in range(10)], [names[n % 3] for n in range(10)]
    drawn = picture(tree_of((names[1], first), (names[2], second), (names[0], classes)))
    with ThreadPoolExecutor() as apart:  # Another test's Playwright may hold this thread's event loop.
        texts, frames, contents = apart.submit(measured_in_chromium, drawn.svg).result()

    def within(inner, outer):
        return outer[0] <= inner[0] and outer[1] <= inner[1] and inner[2] <= outer[2] and inner[3] <= outer[3]

    assert len(frames) > 15
    assert not overlapping(texts)
    assert not overlapping(frames)
    assert all(within(box, (0, 0, drawn.width, drawn.height)) for box in texts + frames)
    assert all(within(text, frame) for frame, held in zip(frames, contents, strict=True) for text in held)
