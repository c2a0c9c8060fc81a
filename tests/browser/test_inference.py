"""The rules and the sandbox, as a student would use them."""

import csv
from io import StringIO

from playwright.sync_api import expect

from tests.browser.lab import choose_dataset, node, settled


def reveal(page, stage):
    page.click(f"[data-stage={stage}]")
    page.click("[data-action=skip]")
    return settled(page)


def downloaded(page, selector):
    with page.expect_download() as download:
        page.click(selector)
    return download.value.path().read_text("utf-8-sig")


def give_rows(page, text):
    page.set_input_files(
        "[name=new-rows]", {"name": "new.csv", "mimeType": "text/csv", "buffer": text.encode()}
    )


def test_rules_are_linked_to_the_tree_and_the_sandbox_answers_as_their_export_does(open_lab):
    page = reveal(settled(open_lab("guide", lang="zh")), "rules")
    expect(page.locator("[data-rule]")).to_have_count(5)
    page.locator("[data-node]", has_text="湿度").click()
    expect(page.locator("[data-rule][aria-pressed=true]")).to_have_count(2)
    page.click("[data-rule='1']")
    expect(node(page, 2)).to_have_attribute("aria-pressed", "true")
    assert downloaded(page, "[data-export=txt]").startswith("1. 如果")
    assert len(downloaded(page, "[data-export=csv]").splitlines()) == 1 + 5 + 3
    module = {}
    exec(downloaded(page, "[data-export=py]"), module)
    assert module["predict"]({"outlook": "Sunny", "humidity": "HIGH"}) == "no"

    reveal(page, "predict")
    expect(page.locator(".journey")).to_have_attribute("data-ending", "leaf")
    page.select_option("[data-field=outlook] select", "other")
    page.fill("[data-field=outlook] input", "雾")
    expect(page.locator(".journey-steps")).to_contain_text("“雾”，这个取值在训练时从未出现")
    page.fill("[data-field=outlook] input", "Sunny")
    page.select_option("[data-field=humidity] select", label="高")
    expect(page.locator("[data-prediction]")).to_have_text("否")
    expect(page.locator(".journey-steps li")).to_have_count(3)


def test_a_file_is_predicted_and_a_mistake_is_followed_to_its_leaf(open_lab):
    page = reveal(settled(open_lab("guide")), "predict")
    page.click("[data-tab=file]")
    give_rows(page, "outlook\nsunny\n")
    expect(page.locator(".whole-file [role=alert]")).to_contain_text("“humidity”")
    give_rows(page, "who,outlook,temperature,humidity,windy\n=A1,sunny,hot,high,true\nB,fog,hot,high,true\n")
    rows = list(csv.reader(StringIO(downloaded(page, "[data-action=download]"))))
    assert [(row[0], *row[-2:]) for row in rows] == [
        ("who", "prediction", "fallback"),
        ("'=A1", "no", ""),
        ("B", "yes", "unseen or missing value"),
    ]

    reveal(choose_dataset(page, "penguins"), "predict")
    page.click("[data-tab=scores]")
    cell = page.locator(".confusion td.wrong").first
    answer = int(cell.get_attribute("data-cell").split()[1])
    predicted, size = page.locator(".confusion thead th").nth(answer + 1).inner_text(), int(cell.inner_text())
    cell.locator("button").click()
    expect(page.locator("[data-path]")).to_have_count(size)
    page.locator("[data-path]").first.click()
    expect(page.locator("[data-prediction]")).to_have_text(predicted)
