"""The guided experiment: a question to answer before each stage is revealed, and the stages' figures."""
