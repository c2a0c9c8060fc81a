title: Growing the tree
tabs:
  grow: Grow
  prune: Prune
  evaluate: Evaluate
  compare: Compare
watch: Watch it grow
hint: Watch it grow, or click any node to see why it was made.
pseudocode: "{algorithm} in pseudocode"
rows_here: "{rows:The one row|The # rows} here"
code:
  start: "{algorithm}(rows D):"
  pure: if D has one class, return a leaf
  limit: if at a limit, or nothing divides D, return a leaf
  gains:
    gain: compute Gain(D, A) for each attribute A
    gain_ratio: compute the gain and gain ratio of each A
    gini: compute the fall in Gini for each attribute A
    cart_gain: find each A's two-way split of highest gain
    cart_gini: find each A's two-way split of lowest Gini
  weak:
    gain: if every gain < the minimum, return a leaf
    gain_ratio: if the best one's gain < the minimum, return a leaf
    gini: if every fall < the minimum, return a leaf
    c45: if no split of 2 rows a side gains, return a leaf
  choose:
    gain: best ← the attribute with the highest gain
    gain_ratio: best ← the attribute with the highest ratio
    gini: best ← the attribute that lowers Gini most
    c45: best ← highest ratio among gains ≥ average
  split:
    id3: divide D into subsets by the values of best
    c45: divide D by best; share out rows that lack it
    cart: divide D in two; rows that lack best take a side
  recurse: "for each subset S: attach {algorithm}(S)"
  prune: then prune the tree; what is left is shown here
  collapse: then drop subtrees that mend no error
  pre_prune: keep a split only if the validation rows gain by it
ranking:
  attribute: Attribute
  subsets: Its subsets
  gain_is: gain {gain}
  excluded:
    few_rows: too few rows
    below_average: below average
    no_gain: no gain
  tie: tie
  chosen: chosen
  force: Force
  force_this: Force a split on {name}
  release: Release
  all: Show all {count} attributes
compare:
  yours: ✱ With your splits
  own: "{algorithm}'s own"
  nodes: Nodes
  leaves: Leaves
  depth: Depth
  accuracy: Training accuracy
  restore: Back to {algorithm}'s tree
