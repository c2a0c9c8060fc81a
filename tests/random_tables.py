"""Seeded random tables, options and samples."""

from dataclasses import dataclass
from random import Random

from id3core.tree.options import Options
from tests.tables import table_of


@dataclass
class Case:
    """Rows as dictionaries: text, numbers, `""` where missing, and the class under `y`."""

    rows: list[dict]
    numeric: list[str]
    options: Options

    @property
    def names(self):
        return list(self.rows[0])[:-1]

    @property
    def columns(self):
        return {name: [str(row[name]) for row in self.rows] for name in self.rows[0]}

    @property
    def table(self):
        return table_of(self.columns, self.numeric)

    def samples(self, random, count=40):
        """Cells of different rows together, some of them unseen, missing, absent or on a threshold."""
        for _ in range(count):
            sample = {}
            for name in self.names:
                value = random.choice(self.rows)[name]
                if name in self.numeric and value != "":
                    value = random.choice([float, str])(value + random.choice([0, 0, 0.25, -0.5, 99, -99]))
                if random.random() < 0.95:
                    sample[name] = random.choices([value, "", None, float("nan"), "new"], [16, 1, 1, 1, 1])[0]
            yield sample


def random_case(seed, sizes=(1, 2, 3, 5, 8, 13, 30, 90), kinds=None):
    random = Random(seed)
    size = random.choice(sizes)
    kinds = kinds or random.choice([["few"], ["number"], ["few", "many", "number", "copy"]])
    columns, numeric = {}, []
    for name in "abcde"[: random.randint(1, 5)]:
        kind = random.choice(kinds)
        if kind == "copy" and columns:
            original = random.choice(list(columns))
            columns[name] = columns[original]
            numeric += [name] * (original in numeric)
            continue
        values = random.choice({"many": [60, 400], "number": [1, 2, 4, 12, 500]}.get(kind, [1, 2, 3, 6]))
        gaps = random.choice([0, 0, 0.2, 0.7])
        draws = [random.randrange(values) for _ in range(size)]
        cells = [draw / 2 - 1 if kind == "number" else f"v{draw}" for draw in draws]
        columns[name] = ["" if random.random() < gaps else cell for cell in cells]
        numeric += [name] * (kind == "number")
    classes = "pqrst"[: random.choice([1, 2, 2, 2, 3, 4, 5])]
    columns["y"] = random.choices(classes, [random.random() + 0.1 for _ in classes], k=size)
    options = Options(
        random.choice([0, 0, 0, 0, 1e-6, 0.1, 1]),
        random.choice([None] * 6 + [0, 1, 3]),
        random.choice([2, 2, 2, 0, 5]),
    )
    return Case(
        [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)],
        numeric,
        options,
    )
