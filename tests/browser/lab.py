"""Things that a reader does, and things that a reader sees, shared by the browser tests."""

import random
from pathlib import Path

from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
INPUTS = ROOT / "tests" / "data" / "inputs"

expect.set_options(timeout=25_000)


def settled(page):
    """Waits until the module shows the experiment as it was last set."""
    expect(page.locator("main[aria-busy=false] h1")).to_be_attached()
    expect(page.locator("[data-activity]")).to_have_count(0)
    return page


def python_ready(page):
    expect(page.locator("html")).to_have_attribute("data-python", "ready")
    return page


def give(page, name, content):
    """Chooses a file, without waiting for the outcome."""
    data = content.encode() if isinstance(content, str) else content
    page.set_input_files(
        "input[type=file][name=table]", {"name": name, "mimeType": "text/csv", "buffer": data}
    )


def upload(page, name, content):
    """Chooses a file and waits until it is the experiment."""
    give(page, name, content)
    expect(page.locator("[name=dataset] option:checked")).to_contain_text(name)
    return settled(page)


def choose_dataset(page, dataset):
    page.select_option("[name=dataset]", dataset)
    expect(page.locator("[name=dataset]")).to_have_value(dataset)
    expect(page.locator(f"main[data-table='{dataset}']")).to_be_attached()
    return settled(page)


def set_option(page, name, value):
    page.locator("[data-menu=options] summary").click()
    page.locator(f"input[name={name}]").fill(str(value))
    page.keyboard.press("Escape")
    return settled(page)


def node(page, number):
    return page.locator(f"main [data-node='{number}']")


def titles(page):
    """The attribute or class on each drawn node, by id."""
    pairs = page.eval_on_selector_all(
        "main [data-node]", "nodes => nodes.map(n => [n.dataset.node, n.querySelector('.title').textContent])"
    )
    return {int(number): title for number, title in pairs}


def noise(rows, columns=10, values="abc", seed=1):
    """A CSV of random letters, whose tree is about as large as a tree can be."""
    draw = random.Random(seed).choice
    lines = [",".join([*(f"c{index}" for index in range(columns)), "y"])]
    lines += [",".join([*(draw(values) for _ in range(columns)), draw("pq")]) for _ in range(rows)]
    return "\n".join(lines)
