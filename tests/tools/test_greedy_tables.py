from tests.tables import CHECKOUT
from tools.greedy_tables import files


def test_the_generated_tables_are_what_the_generator_writes():
    bundled = {
        name: (CHECKOUT / "datasets" / name).read_text() for name in ("stair_light.csv", "late_parcels.csv")
    }
    assert files() == bundled
