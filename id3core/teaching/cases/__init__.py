"""A case study's text. Every figure and claim is worked out from the tree at hand."""
