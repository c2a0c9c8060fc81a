"""Property tests are seeded, untimed, and leave no example database behind."""

from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

# Hypothesis draws constants from whichever of our modules happen to be imported, which differs between runs.
providers._get_local_constants = lambda: providers._local_constants

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
