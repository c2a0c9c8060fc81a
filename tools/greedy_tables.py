"""The generated tables on which ID3 loses. `python -m tools.greedy_tables` writes them to `datasets/`."""

from itertools import product
from pathlib import Path
from random import Random

Rows = list[tuple[str, ...]]


def stair_light(seed: int = 3) -> Rows:
    """A lamp that is on when its two switches differ. It is more often on in the evening."""
    random = Random(seed)
    rows: Rows = [("lower_switch", "upper_switch", "time", "lamp")]
    for _, lower, upper in product(range(4), ("up", "down"), ("up", "down")):
        lit = lower != upper
        evening = random.random() < (0.75 if lit else 0.25)
        rows.append((lower, upper, "evening" if evening else "day", "on" if lit else "off"))
    return rows


def late_parcels(seed: int = 2) -> Rows:
    """Parcels that are late when they go far through snow. Each has a number of its own."""
    random = Random(seed)
    rows: Rows = [("parcel_id", "distance", "weather", "size", "arrival")]
    for number in range(1, 9):
        far, snow, large = (random.random() < chance for chance in (0.6, 0.6, 0.5))
        cells = ("far" if far else "near", "snow" if snow else "clear", "large" if large else "small")
        rows.append((f"P{number}", *cells, "late" if far and snow else "on time"))
    return rows


def files() -> dict[str, str]:
    """The text of each table, by file name."""
    return {
        f"{table.__name__}.csv": "".join(",".join(row) + "\n" for row in table())
        for table in (stair_light, late_parcels)
    }


if __name__ == "__main__":
    for name, text in files().items():
        (Path(__file__).parents[1] / "datasets" / name).write_bytes(text.encode())
