names:
  entropy: Entropy
  information_gain: Gain
  choose_best_feature: Choose
  build_tree: Build
  predict: Predict
  gain_ratio: Ratio
  best_threshold: Threshold
tasks:
  entropy: Measure the entropy
  information_gain: Work out the information gain
  choose_best_feature: Choose the best feature
  build_tree: Build the tree
  predict: Classify a sample
  gain_ratio: Work out the gain ratio
  best_threshold: Find the best threshold
check: Check
invitation: Write the function, then press Check or Ctrl+Enter. If it fails, you will see the smallest table that shows why.
to_task: Read the task and hints
hint: Show hint {number} of {count}
solution: Solution
use_solution: Put it in the editor
smallest: Smallest failing table
call: Call
expected: Expected
received: Received
or: " or "
edited: The code has changed since this check.
next: "Next: {name}"
other_table: The experiment has changed. Check again to draw the trees.
yours: Your tree
with_yours: With your function
labs: The lab's tree
current: On the current table
