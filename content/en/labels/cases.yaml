title: "Four cases"
intro: "Each case takes one question from the table to a prediction, and ends with what the tree says and how far to trust it."
none: "None of this lab's tables has a case."
size: "{rows:# row|# rows}"
open: "Open"
resume: "Use my setup"
all: "All cases"
back: "Back"
next: "Next: {name}"
source: "Source"
notes: "What to notice"
by_hand: "By hand"
changed: "Changed"
reset: "Reset"
attribute: "Attribute"
bars: "A bar is a node, as wide as its rows."
held: "Held-out"
full: "Full"
pruned: "Pruned"
original: "Original"
yours: "Yours"
answer: "Answer"
rows: "Rows"
rule: "Leaf"
mix: "Actual classes"
answers: "The tree's answers"
predict: "Fill in a new sample, and watch which leaf it reaches."
invite: "Change the attributes, target, class labels or parameters. Your tree appears beside the original, and every step's text is worked out again."
leave_out: "What if “{name}” is left out?"
use: "Attributes"
target: "Target"
labels: "Class labels (the same name merges two)"
parameters: "Parameters"
pages:
  data: Data
  attributes: Attributes
  entropy: Entropy
  gain: Gain
  choice: Choice
  tree: Tree
  pruning: Full and pruned
  plane: Plane
  predict: Predict
  says: Findings
  trust: How far to trust it
  fairness: Sensitive columns
  change: Change
