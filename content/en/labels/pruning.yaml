title: Pruning
method:
  none: No pruning
  pre: Pre-pruning
  reduced_error: Reduced-error
  error_based: Error-based
  cost_complexity: Cost-complexity
about:
  none: The tree as it grew.
  pre: Split only where validation rows gain by it.
  reduced_error: Grow it all, then cut where validation rows gain.
  error_based: "C4.5's: cut by a pessimistic guess at the errors."
  cost_complexity: "CART's: charge a price α for every leaf."
try: Try a method
watch: Watch the pruning
faded: What will go is faded. Play to see why.
before: As it grew
after: Pruned
validation_accuracy: Validation accuracy
working: The working
path:
  title: Leaves against α
  figure: How many leaves each α leaves. Click to choose α.
  now: "α = {alpha}: {leaves:# leaf|# leaves}"
  more: More leaves
  fewer: Fewer leaves
rows:
  title: "{held:# validation row|# validation rows}, {growing} to grow on"
  hint: Ticked rows are kept back from growing, and judge the cuts. Having chosen the cuts, they flatter the pruned tree.
  numbers: Row numbers, such as 4, 5, 8
  tick: Row {row} is a validation row
  draw: Draw at random
  refused: Give row numbers from 1 to {most}, such as 4, 5, 8, and leave at least one row on each side.
