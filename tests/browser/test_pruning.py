"""The algorithm and the pruning in the bar, and the Prune tab."""

from playwright.sync_api import expect

from tests.browser.lab import choose_dataset, node, settled, titles
from tests.browser.test_data_panel import pick


def told(page):
    settled(page)
    expect(page.locator(".pruning-story")).to_have_attribute("aria-busy", "false")
    return page.locator("[data-narration]")


def go_to(page, step):
    page.locator("input[name=step]").fill(str(step))
    return told(page)


def test_the_options_follow_the_algorithm_and_the_bar_stays_one_line(open_lab):
    page = open_lab(viewport=(1024, 768))

    def offered():
        return page.eval_on_selector_all("[data-menu=options] [name]", "all => all.map(each => each.name)")[
            :-3
        ]

    page.click("[data-menu=options] summary")
    page.select_option("[name=criterion]", "gain_ratio")
    page.check("[name=fractional]")
    page.select_option("[name=algorithm]", "cart")
    expect(page.locator("[name=criterion]")).to_have_value("gini")
    assert offered() == ["criterion"]
    page.select_option("[name=algorithm]", "c45")
    expect(page.locator("[name=pruning]")).to_have_value("error_based")
    assert offered() == ["confidence"]
    page.select_option("[name=pruning]", "pre")
    expect(page.locator("[name=share]")).to_be_visible()
    assert offered() == ["share", "seed"]
    expect(settled(page).get_by_role("alert")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") <= 1024


def test_a_reader_tries_the_methods_and_picks_alpha_and_validation_rows(open_lab):
    page = open_lab()
    page.click("[data-tab=prune]")
    expect(page.locator(".card.flagged")).to_have_count(2)

    page.click("[data-method=cost_complexity]")
    expect(page.locator(".card.going")).to_have_count(7)
    expect(go_to(page, 1)).to_contain_text("each extra leaf saves 0.2351")
    expect(page.locator("[data-arithmetic] .katex")).to_have_count(3)
    go_to(page, 2)
    assert titles(page) == {0: "yes"}
    page.locator(".alpha-path svg").click(position={"x": 60, "y": 60})
    expect(page.locator(".alpha-path output")).to_contain_text("5 leaves")

    page.click("[data-method=reduced_error]")
    numbers = page.locator("[name=validation_rows]")
    numbers.fill("2, 99")
    numbers.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("from 1 to 14")
    numbers.fill("1, 5")
    numbers.press("Enter")
    settled(page).get_by_label("Row 3 is a validation row").check()
    expect(page.locator(".validation-rows h2")).to_have_text("3 validation rows, 11 to grow on")

    page.click("[data-action=data]")
    pick(page, 0, 0)
    page.click("[data-action=delete_rows]")
    expect(numbers).to_have_value("2, 4")
    pick(page, 0, 0)
    page.click("[data-action=add_row]")
    expect(numbers).to_have_value("3, 5")


def test_a_branch_rises_and_the_playback_ends_on_the_pruned_tree(open_lab):
    page = choose_dataset(open_lab(), "south_german_credit")
    page.click("[data-tab=prune]")
    page.select_option("[name=algorithm]", "c45")
    expect(page.locator("[data-narration]")).to_contain_text("from 315 leaves to 72")

    expect(go_to(page, 65)).to_contain_text("that branch is raised")
    weighed = page.locator(".card.selected [data-node]").get_attribute("data-node")
    rising = page.locator(".card.flagged [data-node]").last.get_attribute("data-node")
    expect(node(page, weighed)).to_contain_text("credit history")
    depth = "card => new DOMMatrix(card.parentNode.style.transform).f"
    before = node(page, rising).evaluate(depth)
    go_to(page, 66)
    expect(node(page, weighed)).to_contain_text("amount")
    assert node(page, rising).evaluate(depth) < before

    go_to(page, page.get_attribute("input[name=step]", "max"))
    played = page.get_attribute("svg.tree", "aria-label")
    page.click("[data-tab=grow]")
    expect(page.locator(".pseudocode")).to_be_visible()
    expect(page.locator("svg.tree")).to_have_attribute("aria-label", played)
