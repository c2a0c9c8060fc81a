"""From bytes to a typed table: reading, column kinds and their settings."""
