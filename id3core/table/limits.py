"""The largest table that the lab takes."""

MEGABYTES = 50
ROWS = 200_000
COLUMNS = 1_000
CELLS = 5_000_000
CLASSES = 100
