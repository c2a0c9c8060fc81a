title: Growing the tree
tabs:
  grow: Grow
  prune: Prune
  evaluate: Evaluate
  compare: Compare
watch: Watch it grow
hint: Watch it grow, or click any node to see why it was made.
pseudocode: ID3 in pseudocode
rows_here: "{rows:The one row|The # rows} here"
code:
  start: "ID3(rows D):"
  pure: if D has one class, return a leaf
  limit: if at a limit, or nothing divides D, return a leaf
  gains: compute Gain(D, A) for each attribute A
  weak: if every gain < the minimum, return a leaf
  choose: best ← the attribute with the highest gain
  split: divide D into subsets by the values of best
  recurse: "for each subset S: attach ID3(S)"
ranking:
  attribute: Attribute
  subsets: Its subsets
  gain: Gain
  tie: tie
  chosen: chosen
  force: Force
  force_this: Force a split on {name}
  release: Release
  all: Show all {count} attributes
compare:
  yours: ✱ With your splits
  own: ID3's own
  nodes: Nodes
  leaves: Leaves
  depth: Depth
  accuracy: Training accuracy
  restore: Back to ID3's tree
