"""Decision trees that show their working. Pure Python: the same files run in CPython and in a browser."""
