title: Options
reset: Back to the defaults
no_limit: no limit
needs_number: Type a number that is 0 or more, such as 0.05.
needs_whole_number: Type a whole number that is 0 or more.
min_gain:
  label: Minimum gain
  help: Stop where even the best gain is below this many bits.
max_depth:
  label: Maximum depth
  help: Stop after this many questions.
min_rows:
  label: Minimum rows
  help: Do not split a node that has fewer rows than this.
needs_confidence: Type a number above 0 and no more than 0.5.
needs_share: Type a number between 0 and 1, such as 0.3.
algorithm:
  label: Algorithm
  id3: ID3
  c45: C4.5
  cart: CART
criterion:
  label: Split by
  gain: Information gain
  gain_ratio: Gain ratio
  gini: Gini index
fractional: Share rows with a missing value among the branches
confidence:
  label: Confidence
  help: The lower it is, the more pessimistic the estimates, and the more is cut.
alpha:
  label: Alpha (α)
  help: The price of a leaf. The higher it is, the more is cut.
share:
  label: Validation share
  help: The share of each class that is kept back to prune by.
seed:
  label: Seed
  help: Another seed draws other validation rows.
