"""The modules under C4.5 and CART."""

from playwright.sync_api import expect

from tests.browser.lab import choose_dataset, node, settled


def go(page, module):
    page.evaluate("module => { location.hash = '#/' + module }", module)
    return settled(page)


def test_every_module_speaks_the_chosen_algorithms_language(open_lab):
    page = settled(open_lab(reduced_motion="reduce"))
    main = page.locator("main")
    for algorithm, name, score, figure in [
        ("c45", "C4.5", "Gain ratio", "0.156"),
        ("cart", "CART", "Fall in Gini", "0.102"),
    ]:
        go(page, "tree").select_option("[name=algorithm]", algorithm)
        expect(page.locator(".pseudocode")).to_contain_text(f"{name}(rows D)")
        expect(page.locator(".ranking thead")).to_contain_text(score)
        expect(page.locator(".ranking .chosen .gain")).to_have_text(figure)

        go(page, "entropy").get_by_role("tab", name="Compare").click()
        expect(page.locator("[data-candidate=outlook] .gain")).to_have_text(f"{score} {figure}")
        expect(page.locator(".calculation")).to_contain_text(figure)

        go(page, "greedy").get_by_role("tab", name="The choice").click()
        expect(main.locator("[data-narration]")).to_contain_text(figure)
        page.get_by_role("tab", name="Smallest tree").click()
        expect(main.locator("[data-narration]")).to_contain_text(name)

        go(page, "plane")
        expect(page.locator(".gain-curve text").first).to_contain_text("Gini" if name == "CART" else "gain")

    go(page, "tree")
    expect(node(page, 0)).to_contain_text("Gini 0.459")
    node(page, 1).click()
    expect(page.locator(".inspector h2")).to_contain_text("∈ {")
    page.get_by_role("button", name="Force a split on temperature").click()
    expect(node(page, 1)).to_contain_text("temperature")

    choose_dataset(page, "penguins").select_option("[name=algorithm]", "c45")
    expect(page.locator(".pseudocode")).to_contain_text("C4.5")
    node(page, 1).click()
    expect(page.locator(".inspector")).to_contain_text("only partly here")
    expect(page.locator(".rows-table thead")).to_contain_text("Weight")
