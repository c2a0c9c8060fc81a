import pickle

from id3core.errors import InputError


def test_an_error_survives_pickling_in_both_languages():
    error = InputError("tree.bad_min_rows", got=-1)
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy), copy.key, copy.text) == (InputError, str(error), error.key, error.text)
