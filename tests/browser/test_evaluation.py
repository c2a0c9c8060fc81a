"""Evaluating and comparing trees, as a student would."""

from playwright.sync_api import expect

from id3core.analysis.evaluation.plan import Evaluation
from id3core.api import evaluation
from id3core.tree.options import Options
from tests.browser.lab import choose_dataset, settled, upload
from tests.id3core.api.test_evaluation import experiment


def open_tab(page, tab):
    page.click(f"[data-tab={tab}]")
    return settled(page)


def expect_matrix(page, matrix):
    expect(page.locator(".confusion td")).to_have_text([f"{rows:,}" for line in matrix for rows in line])


def give_test(page, content):
    page.set_input_files(
        "[name=test]", {"name": "new.csv", "mimeType": "text/csv", "buffer": content.encode()}
    )


def test_overfitting_is_seen_mended_and_kept_through_a_reload(open_lab):
    page = open_tab(choose_dataset(open_lab(), "south_german_credit"), "evaluate")
    full = evaluation.scores(experiment("south_german_credit"))
    expect(page.locator("[data-verdict=overfit]")).to_contain_text(full["sentence"]["en"])
    expect_matrix(page, full["tree"]["matrix"])
    expect(page.locator("tfoot [data-score=precision]")).to_contain_text("(undefined)")

    ticks = [page.locator(".depth-chart text").get_by_text(at, exact=True).bounding_box() for at in "24"]
    page.mouse.click(sum(tick["x"] + tick["width"] / 2 for tick in ticks) / 2, ticks[0]["y"] - 60)
    shallow = experiment("south_german_credit", options=Options(max_depth=3))
    expect_matrix(page, evaluation.scores(shallow)["tree"]["matrix"])
    expect(page.locator("[data-verdict=best]")).to_be_visible()

    page.click("[data-cell='1 0'] button")
    first = page.locator("[data-cell-rows] [data-row]").first
    expect(first).to_have_attribute("data-row", str(evaluation.cell(shallow, 1, 0)[0]))

    page.select_option("[name=method]", "folds")
    page.select_option("[name=folds]", "2")
    page.click("[data-action=redraw]")
    folded = experiment(
        "south_german_credit", options=Options(max_depth=3), evaluation=Evaluation("folds", 0.3, 2, 1)
    )
    matrix = evaluation.scores(folded)["tree"]["matrix"]
    expect_matrix(page, matrix)
    page.reload()
    expect_matrix(open_tab(settled(page), "evaluate"), matrix)


def test_a_test_table_in_chinese_is_scored_and_one_that_does_not_fit_is_explained(open_lab):
    page = open_tab(open_lab(lang="zh", viewport=(390, 800)), "evaluate")
    page.select_option("[name=method]", "test")
    expect(page.locator(".narration")).to_contain_text("请选择测试表")
    give_test(page, "天气,play\n晴,no\n雨,yes\n")
    expect(page.locator("main [role=alert]")).to_contain_text("缺少建树时用到的列")
    give_test(page, "play,windy,湿度,温度,天气\nyes,false,高,高,阴\nyes,false,高,高,晴\nno,true,高,低,雨\n")
    expect_matrix(page, [[1, 0], [1, 1]])
    page.click("[data-cell='1 0'] button")
    expect(page.locator("[data-cell-rows]")).to_contain_text("行号：2")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    open_tab(page, "compare")
    expect(page.locator("[data-tree=id3]")).to_contain_text("66.7%")

    upload(page, "tiny.csv", "sky,play\nsun,yes\nrain,no\n")
    expect(page.locator("main [role=alert]")).to_contain_text("没有样本可供测试")


def test_three_algorithms_stand_side_by_side_and_one_is_adopted(open_lab):
    page = open_tab(choose_dataset(open_lab(), "penguins"), "compare")
    entries = evaluation.compare(experiment("penguins"))["entries"]
    for entry in entries:
        algorithm = entry["options"]["algorithm"]
        expect(page.locator(f"[data-side={algorithm}] [data-node='0']")).to_be_visible()
        expect(page.locator(f"[data-tree={algorithm}]")).to_contain_text(f"{entry['held']:.1%}")
    page.click("[data-tree=c45] [data-action=adopt]")
    expect(page.locator("[data-action=adopt]")).to_have_text(["Use", "In use", "Use"])
    open_tab(page, "evaluate")
    expect(page.locator("[data-score=accuracy]")).to_contain_text(f"Accuracy {entries[1]['held']:.1%}")
    expect(page.get_by_text("Depth, without pruning")).to_be_visible()
