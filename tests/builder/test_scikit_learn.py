import json
from dataclasses import replace

import sklearn

from id3lab.config import STANDARD
from id3lab.datasets import gather_datasets
from id3lab.recordings import first_file, recordings
from id3lab.site import gather_site


def content(script):
    return json.loads(json.loads(script.decode().partition("JSON.parse(")[2].removesuffix("));\n")))


def own_table(folder, text):
    (folder / "marks.csv").write_text(text)
    return gather_datasets([folder / "marks.csv"])[-1]


def test_a_teachers_table_gets_scikit_learns_tree_in_a_file_of_its_own(tmp_path):
    rows = (f"pupil{n},{'ab'[n % 2]},{'ab'[n % 2]},{'xy'[n % 2]}\n" for n in range(20))
    dataset = own_table(tmp_path, "name,group,twin,result\n" + "".join(rows))
    files = recordings(dataset)
    name = f"rival-{dataset.id}.js"
    [(method, _, reply)] = content(files[name])
    assert content(files[first_file(dataset)])["later"][name] == [[method, {}]]
    assert (reply["version"], reply["rival"]["accuracy"]) == (sklearn.__version__, 1)
    assert b"pupil" not in files[name]
    assert all(recordings(dataset) == files for _ in range(4))  # Its four columns tie.


def test_a_table_too_small_to_split_is_built_without_it(tmp_path):
    dataset = own_table(tmp_path, "group,result\na,x\nb,y\n")
    assert list(filter(lambda name: name.startswith("rival"), recordings(dataset))) == []


def test_a_lab_without_the_code_engine_fits_nothing():
    tennis, recorded = gather_datasets()[:1], {}
    without = replace(STANDARD, card=STANDARD.card.model_copy(update={"modules": ["tree"]}))
    for config, wanted in ((without, False), (STANDARD, True)):
        site = gather_site(tennis, lambda _: None, config, recorded)
        assert any("rival-" in path for path in site) == wanted
