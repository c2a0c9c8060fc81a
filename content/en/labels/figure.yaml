tree: "Decision tree with {nodes:# node|# nodes} and depth {depth}. Arrow keys move between nodes, and Enter folds one."
root: Root
missing: (missing)
or_missing: "{side} or missing"
comma: ", "
no_rows: no rows
other_values: "{count} other values"
more: "{count} more"
forced: You forced this split
fold: Fold
unfold: "Unfold {count:# node|# nodes}"
fold_all: Fold all
unfold_all: Unfold all
zoom_in: Zoom in
zoom_out: Zoom out
fit: Fit the whole tree
save: Save
save_svg: Save as SVG
save_json: Save the trace as JSON
save_png: Save as PNG
rows: Rows of the table
row_number: Row
weight: Weight
algorithms:
  id3: ID3
  c45: C4.5
  cart: CART
scores:
  gain: Gain
  gain_ratio: Gain ratio
  gini: Fall in Gini
step_down: "Step down by {name}:"
at_leaf: A leaf
branches: "{count} branches"
differs: not in the other tree
