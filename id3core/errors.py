"""The one error that a reader is meant to see."""

from id3core.locales import Text, say


class InputError(ValueError):
    """Bad input. The message names the place, what came, and the remedy, in every language."""

    def __init__(self, key: str, /, **fields: object) -> None:
        self.key = key
        self.text: Text = say(key, **fields)
        super().__init__(self.text["en"])

    def __reduce__(self) -> tuple[object, ...]:
        """It crosses between processes, as in a parallel search, without being worded again."""
        return type(self).__new__, (type(self), *self.args), self.__dict__
