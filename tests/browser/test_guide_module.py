"""The landing page, and the six stages of the guided experiment."""

from playwright.sync_api import expect

from tests.browser.lab import node, settled, upload

# The class is "pass" exactly when hours > 3, but for the two rows with a cold.
TABLE = "hours,health,result\n" + "".join(
    f"{hours},{health},{'pass' if hours > 3 and health == 'well' else 'fail'}\n"
    for hours, health in [*((n + 0.5, "well") for n in range(8)), (4.25, "cold"), (6.25, "cold")]
)


def answer(page, choice, outcome="right"):
    page.locator(f"[data-choice='{choice}']").click()
    expect(page.locator(".guide-question")).to_have_attribute("data-outcome", outcome)


def test_a_first_visit_shows_the_tree_and_leads_into_the_guide_without_python(open_lab):
    page = open_lab(route="", http=True)
    page.route("**/python-wasm*", lambda route: route.fulfill(body=""))
    page.reload()
    expect(page.locator("main [data-node]")).to_have_count(8)
    expect(page.locator("main")).to_contain_text("“outlook” wins")
    page.locator("main .primary").click()
    expect(page.locator("main h1")).to_have_text("Guided experiment")
    answer(page, "14", "wrong")
    expect(page.locator("[data-right=true]")).to_have_attribute("data-choice", "3")
    page.locator("[data-stage=predict]").click()
    answer(page, "class no")
    expect(page.locator("[data-prediction]")).to_have_text("no")
    expect(page.locator(".guide-question")).to_contain_text("outlook: sunny")
    expect(page.locator("[data-field=outlook] option:checked")).to_have_text("sunny")


def test_all_six_stages_work_on_an_uploaded_table_in_both_languages_and_outlast_a_reload(open_lab):
    page = upload(open_lab("guide", reduced_motion="reduce"), "exam.csv", TABLE)
    for lang, tally in [("en", "6 of 6 stages done · 5 right"), ("zh", "6")]:
        expect(page.locator("html")).to_have_attribute("lang", lang)
        expect(page.locator("[name=binned]")).to_have_value("hours")
        page.locator("[data-action=skip]").click()
        expect(page.locator(".guide-branches").first).to_contain_text("2")
        for choice, revealed in [
            ("1.000", ".guide-bars"),
            ("attribute hours", "[data-candidate=hours]"),
            ("afresh", ".player"),
            ("50.0%", "[data-rule]"),
            ("class pass", "[role=tab]"),
        ]:
            page.locator("[data-action=next]").click()
            answer(page, choice)
            expect(page.locator(f"main {revealed}").first).to_be_visible()
        page.reload()
        expect(settled(page).locator("[data-tally]")).to_contain_text(tally)
        expect(node(page, 0)).to_contain_text("hours")
        page.locator("[data-action=back]").click()
        expect(page.locator("main [data-rule]")).to_have_count(3)
        page.locator("[data-action=next]").click()
        page.locator("[data-action=restart]").click()
        page.locator(".bar .look button[lang]").click()

    answer(page, "2")
    page.locator(".guide-data").get_by_text("Frequency").click()
    expect(page.locator(".guide-question")).to_have_attribute("data-outcome", "open")
    answer(page, "3")
