import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.lab import choose_dataset, node, settled, upload

NO_PYTHON = "Object.defineProperty(HTMLIFrameElement.prototype, 'srcdoc', {set() {}})"
START, END = ["data", "attributes", "entropy", "gain", "choice", "tree"], ["predict", "says", "trust"]
WALKS = {
    "play_tennis": ([*START, *END], "0.247", {"en": "outlook", "zh": "天气"}),
    "telco_churn": ([*START, *END], "0.142", {"en": "contract", "zh": "合同期限"}),
    "south_german_credit": (
        [*START, "pruning", *END, "fairness"],
        "0.095",
        {"en": "checking", "zh": "支票账户"},
    ),
    "penguins": ([*START, "plane", *END], "206.5", {"en": "flipper", "zh": "鳍肢长"}),
}
CREDITS = dict(zip(WALKS, ["Quinlan", "IBM", "Hofmann", "Gorman"], strict=True))
FIGURES = {
    "data": "[data-row='0']",
    "attributes": "[data-attribute]",
    "entropy": ".katex",
    "gain": "[data-bar]",
    "choice": "[data-candidate]",
    "tree": "[data-node='0']",
    "pruning": "[data-tree=full]",
    "plane": "[data-region]",
    "predict": "[data-node='0']",
    "says": ".case-groups tbody tr",
    "trust": "[data-cell]",
    "fairness": ".case-groups tbody tr",
    "change": "[data-side=original]",
}


def open_case(page, dataset):
    page.locator(f"[data-case='{dataset}'] [data-action=open]").click()
    expect(page.locator(f"main[data-table='{dataset}'] [data-page=data]")).to_be_visible()


def turn_to(page, stage):
    page.locator(f"[data-stage={stage}]").click()
    return page.locator(f"[data-page={stage}] [data-narration]").first


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_each_case_is_walked_to_its_end_without_python(open_page, site, lang):
    page = open_page(f"{site.as_uri()}/", "index.html#/cases", NO_PYTHON, locale=lang)
    expect(page.locator("[data-case] .icicle")).to_have_count(4)
    for dataset, (pages, figure, root) in WALKS.items():
        open_case(page, dataset)
        for name in [*pages, "change"]:
            expect(page.locator(f"[data-page={name}] {FIGURES[name]}").first).to_be_visible()
            expect(page.locator("main [aria-busy=true]")).to_have_count(0)
            lead = page.locator(".case-walk > [data-narration]").inner_text()
            assert lead and any("一" <= each <= "鿿" for each in lead) == (lang == "zh")
            if name == "choice":
                assert figure in lead and root[lang] in lead
            expect(page.locator("[data-source]")).to_contain_text(CREDITS[dataset])
            page.locator("[data-action=next]").click()
    expect(page.locator("html")).to_have_attribute("data-python", "starting")


def test_a_case_is_the_experiment_and_is_saved_only_once_changed(open_lab, open_page, site):
    page = settled(open_lab("tree"))
    upload(page, "mine.csv", "a,y\np,x\nq,z\n")
    page.locator("nav a[href='#/cases']").click()
    expect(page.locator("[data-case]")).to_have_count(4)
    expect(page.locator("[name=dataset] option:checked")).to_contain_text("mine.csv")
    choices = page.locator("[name=dataset] option")
    listed = choices.count()

    open_case(page, "telco_churn")
    page.locator("nav a[href='#/tree']").click()
    page.wait_for_url("**/*#/tree?table=telco_churn&case=1")
    page.locator("nav a[href='#/cases']").click()
    expect(turn_to(page, "tree")).to_contain_text("9 leaves")
    page.wait_for_url("**/*#/cases?table=telco_churn&case=1")
    page.reload()
    expect(page.locator("[data-page=tree] [data-narration]")).to_contain_text("9 leaves")
    expect(choices).to_have_count(listed)
    friend = open_page(f"{site.as_uri()}/", f"index.html#{page.url.split('#')[1]}", NO_PYTHON, locale="en")
    expect(turn_to(friend, "tree")).to_contain_text("9 leaves")

    lead = turn_to(page, "change")
    page.locator("[name=use][value=contract]").uncheck()
    expect(lead).to_contain_text("the original asks “contract”")
    expect(page.locator("[data-side=yours] .flagged").first).to_be_visible()
    expect(choices).to_have_count(listed + 1)
    page.locator("[data-action=reset]").click()
    expect(choices).to_have_count(listed)

    page.locator("[name=class-label]").last.fill("<b>gone")
    page.keyboard.press("Enter")
    expect(page.locator("[data-notes]")).to_contain_text("“stayed”, “left” → “stayed”, “<b>gone”")
    page.locator(".case-controls input[name=max_depth]").fill("1")
    expect(page.locator("[data-notes]")).to_contain_text("3 → 1")
    expect(turn_to(page, "says")).not_to_contain_text("“left”")
    expect(page.locator("[data-notes]")).to_contain_text("No leaf answers “<b>gone”")

    lead = turn_to(page, "change")
    page.select_option("[name=case-target]", "partner")
    expect(lead).to_contain_text("cannot be compared")
    expect(page.locator(".case-question")).to_have_text("Can the other columns tell “partner”?")
    page.locator("[data-action=reset]").click()
    expect(page.locator(".case-question")).to_have_text("Which customers leave?")
    choose_dataset(page, "iris")
    expect(page.locator("[data-case]")).to_have_count(4)


def test_a_teachers_table_is_a_further_case(open_page, tmp_path):
    (tmp_path / "lab.yaml").write_text("modules: [cases]\ndatasets: [iris, penguins]\ntables: [marks.csv]\n")
    (tmp_path / "marks.csv").write_text("attends,result\n" + "often,pass\nseldom,fail\n" * 6)
    subprocess.run([sys.executable, "-m", "id3lab", "build"], cwd=tmp_path, check=True)
    phone = {"width": 390, "height": 800}
    page = open_page(
        f"{(tmp_path / 'dist/site').as_uri()}/", "index.html#/cases", NO_PYTHON, locale="en", viewport=phone
    )
    questions = ["Which species is this penguin?", "Can the other columns tell “result”?"]
    expect(page.locator("[data-case] h2")).to_have_text(questions)
    open_case(page, "own-marks")
    turn_to(page, "tree")
    expect(node(page, 0)).to_contain_text("attends")
    turn_to(page, "says")
    page.locator("[data-action=next]").click()
    expect(page.locator("[data-narration]")).to_contain_text(
        "On 12 rows held out from training, accuracy is 100.0%"
    )
    assert page.evaluate("document.documentElement.scrollWidth") == 390
