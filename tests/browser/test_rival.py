"""The code engine's comparison with scikit-learn, from `file://`."""

import json
import runpy

import sklearn
from playwright.sync_api import expect

from tests.browser.lab import choose_dataset, noise, upload

NO_PYTHON = "window.Worker = class { postMessage() {} terminate() {} addEventListener() {} }"


def open_rival(open_lab, **options):
    page = open_lab("code", **options)
    page.click("[data-tab=rival]")
    return page


def write(page, program):
    page.click("[data-tab=read]")
    page.locator(".cm-content").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(program)
    page.click("[data-tab=rival]")


def downloaded(page, action, folder):
    with page.expect_download() as waiting:
        page.click(f"[data-action={action}]")
    path = folder / waiting.value.suggested_filename
    waiting.value.save_as(path)
    return path


def held_out(page):
    return page.locator("[data-tree] td:nth-last-child(2)").all_inner_texts()


def accuracies(ran):
    hits = (sum(map(str.__eq__, each, ran["y_held"])) for each in ran["answers"].values())
    return [f"{each / len(ran['y_held']):.1%}" for each in hits]


def test_scikit_learns_tree_needs_no_python(open_lab):
    page = open_rival(open_lab, lang="zh", init_script=NO_PYTHON)
    expect(page.locator("[data-origin]")).to_contain_text(f"scikit-learn {sklearn.__version__}")
    expect(page.locator("[data-side=rival] [data-node='0']")).to_contain_text("=")
    expect(page.locator("[data-reasons]")).to_contain_text("4 个属性共变成 10 列")


def test_three_trees_are_compared_and_the_downloads_repeat_the_figures(open_lab, tmp_path):
    page = open_rival(open_lab)
    choose_dataset(page, "penguins")
    expect(page.locator("[data-narration]")).to_contain_text("Of 103 held-out rows")
    expect(page.locator("[data-narration]")).to_contain_text("Your tree answers just as the lab’s")
    expect(page.locator("[data-side=learner]")).to_be_hidden()
    page.select_option("[name=pair]", "lab")
    expect(page.locator("[data-side=learner] [data-node='0']")).to_be_visible()
    expect(page.locator("[data-side=lab]")).to_be_hidden()

    ran = runpy.run_path(str(downloaded(page, "script", tmp_path)))
    assert accuracies(ran) == held_out(page) and len(ran["answers"]) == 3
    numbers = page.locator("[data-disagreements] td:first-child").all_inner_texts()
    assert numbers == [str(row[0]) for row, _ in ran["apart"]]
    ran = {}
    for cell in json.loads(downloaded(page, "notebook", tmp_path).read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            exec(cell["source"], ran)
    assert accuracies(ran) == held_out(page)

    page.select_option("[name=algorithm]", "c45")
    expect(page.locator("[data-origin]")).to_contain_text("computed when the lab was built")
    upload(page, "noise.csv", noise(60, 4))
    expect(page.locator("[data-origin]")).to_contain_text("the lab’s own CART")
    expect(page.locator("[data-tree=rival] th")).to_have_text("The lab’s CART")
    expect(page.locator("[data-tree=learner]")).to_be_visible()


def test_a_program_that_fails_or_never_ends_leaves_the_other_two_trees(open_lab):
    page = open_lab("code")
    write(page, "tree = 1")
    expect(page.locator("[data-output]")).to_contain_text("no function build_tree")
    write(page, "print('going')\nwhile True: pass")
    expect(page.locator("[data-output]")).to_contain_text("going")
    page.click("[data-action=stop]")
    expect(page.locator("[data-narration]")).to_contain_text("Your program is left out")
    expect(page.locator("[data-side] [data-node='0']")).to_have_count(2)
