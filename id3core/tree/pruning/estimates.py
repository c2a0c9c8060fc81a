"""C4.5's pessimistic estimate of a leaf's errors, with the approximations of Weka's J48."""

from functools import lru_cache
from math import sqrt
from statistics import NormalDist


@lru_cache(4096)
def estimated_errors(rows: float, errors: float, confidence: float) -> float:
    """N × U(E, N), where U is the upper confidence limit of the error rate of a leaf that errs on E of N.

    >>> round(estimated_errors(6, 0, 0.25) / 6, 3), round(estimated_errors(14, 5, 0.25), 2)
    (0.206, 6.76)
    """
    if errors < 1:  # The exact limit for no error, and a straight line from there to one error.
        flawless: float = rows * (1 - confidence ** (1 / rows))
        one_error = estimated_errors(rows, 1, confidence) - 1
        return errors + flawless + errors * (one_error - flawless)
    if errors + 0.5 >= rows:
        return max(rows, errors)
    z = -NormalDist().inv_cdf(confidence)
    rate = (errors + 0.5) / rows  # Wilson's score interval, corrected for continuity.
    spread = z * sqrt(rate * (1 - rate) / rows + (z / (2 * rows)) ** 2)
    return rows * (rate + z * z / (2 * rows) + spread) / (1 + z * z / rows)
