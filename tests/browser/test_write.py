"""Writing ID3 a function at a time, in the real page."""

from playwright.sync_api import expect

from tests.browser.lab import upload
from tests.id3core.teaching.code.checking import answers


def write(page, code):
    page.locator(".cm-content").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(code)


def check(page, outcome):
    page.click("[data-action=run]")
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", outcome)


def test_a_mistake_is_diagnosed_then_mended_with_numpy_and_the_work_is_kept(open_lab):
    page = open_lab("code")
    page.click("[data-tab=write]")
    write(page, answers.PRELUDE + answers.NUMPY_ENTROPY.replace("log2", "log"))
    check(page, "failed")
    expect(page.locator("[data-mistake]")).to_contain_text(["Natural logarithm"])
    expect(page.locator(".counterexample tbody tr")).to_have_text(["yes", "no"])
    expect(page.locator("[data-expected]")).to_have_text("1.0")
    expect(page.locator("[data-received]")).to_have_text("0.693147")

    page.click("[data-action=hint]")
    write(page, answers.PRELUDE + answers.NUMPY_ENTROPY)
    check(page, "passed")
    expect(page.locator("[data-difference]")).to_contain_text("the same as the lab's")

    page.reload()
    page.click("[data-tab=write]")
    expect(page.locator(".cm-content")).to_contain_text("np.log2")
    expect(page.locator("[data-hint]")).to_have_count(1)
    expect(page.locator("[data-done]")).to_have_count(1)


def test_each_exercise_has_its_solution_and_a_tie_is_shown_as_a_tie(open_lab):
    page = open_lab("code", lang="zh")
    upload(page, "twins.csv", "a,b,c\np,p,y\np,p,y\nq,q,n\nq,q,n")
    page.click("[data-tab=write]")
    for stage in page.locator("[data-stage]").all():
        stage.click()
        expect(page.locator("[data-solution] pre")).to_contain_text(
            f"def {stage.get_attribute('data-stage')}("
        )
    page.click("[data-solution] summary")
    page.click("[data-action=use-solution]")
    check(page, "passed")

    page.click("[data-stage=build_tree]")
    write(page, answers.LAST_OF_TIES)
    check(page, "passed")
    expect(page.locator("[data-difference]")).to_contain_text("并列最大")
    expect(page.locator("[data-side] .card.flagged")).to_have_count(2)
