"""Mixtures of classes, sampled finely enough for the page to drag through them without computing."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import cos, fsum, log2, sqrt, tau

from id3core.analysis.trace import Json
from id3core.locales import rounded
from id3core.teaching.formulas import abridged, equals, fraction, shown
from id3core.tree.measures import gini

Shares = Sequence[Fraction]
"""Each class's probability. They are exact, so that an even mixture is known to be even."""

JAR = 100
CURVE_STEPS = 100
TRIANGLE_STEPS = 30
GINI_LEVELS = (0.2, 0.4, 0.6)


def shares_of(weights: Sequence[float]) -> Shares:
    """The weights as parts of one; equal parts if they are all zero."""
    exact = [Fraction(weight).limit_denominator(10**9) for weight in weights]
    total = sum(exact)
    return [each / total if total else Fraction(1, len(exact)) for each in exact]


def single(counts: Sequence[float]) -> Json:
    """One mixture, with its counts written into its terms."""
    shares = shares_of(counts)
    reply = sampled([shares])
    reply["terms"] = [
        _term(share, fraction(count, sum(counts))) for share, count in zip(shares, counts, strict=True)
    ]
    reply["points"][0]["terms"] = list(range(len(counts)))
    return reply


def family(others: Sequence[float], dragged: int) -> Json:
    """The mixtures in which one class goes from none to all, and the others keep their proportions."""
    rest = shares_of(others)
    stops = {Fraction(step, CURVE_STEPS) for step in range(CURVE_STEPS + 1)} | {Fraction(1, len(rest) + 1)}

    def mixed(share: Fraction) -> Shares:
        scaled = [(1 - share) * each for each in rest]
        return [*scaled[:dragged], share, *scaled[dragged:]]

    return sampled(map(mixed, sorted(stops)))


def triangle() -> Json:
    """Three classes' mixtures on an even grid, and the rings on which the Gini index is level."""
    steps = TRIANGLE_STEPS
    grid = (shares_of([a, b, steps - a - b]) for a in range(steps + 1) for b in range(steps + 1 - a))
    rings = [{"gini": level, "shares": _gini_ring(level)} for level in GINI_LEVELS]
    return sampled(grid) | {"steps": steps, "rings": rings}


def sampled(mixtures: Iterable[Shares]) -> Json:
    """A point for each mixture. A term depends on its share alone, so points refer to a list of them."""
    places: dict[Fraction, int] = {}
    terms: list[Json] = []
    points = []
    for shares in mixtures:
        for share in shares:
            if places.setdefault(share, len(terms)) == len(terms):
                terms.append(_term(share, _decimal(share)))
        own = [places[share] for share in shares]
        points.append({"terms": own} | _point(shares, [terms[place]["bits"] for place in own]))
    return {"terms": terms, "points": points, "most": log2(len(points[0]["terms"]))}


def dots(shares: Shares) -> list[int]:
    """How many of the jar's dots each class gets, by largest remainder. No class that is there gets none.

    >>> dots(shares_of([1, 1, 1])), dots(shares_of([999, 1, 0]))
    ([34, 33, 33], [99, 1, 0])
    """
    due = [float(share) * JAR for share in shares]
    given = [max(1, int(each)) if each else 0 for each in due]
    while excess := sum(given) - JAR:
        step = 1 if excess < 0 else -1
        able = (index for index, count in enumerate(given) if count + step > 0 and due[index])
        given[max(able, key=lambda index: step * (due[index] - given[index]))] += step
    return given


def _point(shares: Shares, bits: Sequence[float]) -> Json:
    total = fsum(bits)
    addends = abridged([rounded(each) for each in bits], r"\cdots")
    return {
        "dots": dots(shares),
        "entropy": round(total, 9),
        "gini": round(gini([float(share) for share in shares]), 9),
        "kind": "pure" if 1 in shares else "even" if len(set(shares)) == 1 else "mixed",
        "tex": f"H = {' + '.join(addends)} {equals(sum(map(shown, bits), Fraction()), total)}",
    }


def _term(share: Fraction, written: str) -> Json:
    bits = share * log2(1 / share) if share else 0.0
    return {"share": float(share), "bits": bits, "tex": rf"-{written}\log_2 {written} = {rounded(bits)}"}


def _decimal(share: Fraction) -> str:
    return rounded(float(share), 2 if (100 * share).denominator == 1 else 3)


def _gini_ring(level: float, corners: int = 60) -> list[list[float]]:
    """Gini is 2/3 less the squared distance from the even mixture, so a ring may leave the triangle."""
    reach = sqrt((2 / 3 - level) * 2 / 3)
    return [
        [round(1 / 3 + reach * cos(tau * (corner / corners + label / 3)), 4) for label in range(3)]
        for corner in range(corners)
    ]
