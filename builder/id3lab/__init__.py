"""The `id3lab` command: it builds the lab and grows trees in a terminal."""
