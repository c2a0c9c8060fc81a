title: Guided experiment
stages:
  data: Data and bins
  entropy: Base entropy
  gini: Base Gini
  gain: Best split
  grow: Growth
  rules: Rules
  predict: Prediction
tally: "{done} of {stages} stages done · {right} right"
back: Back
next: "Next: {stage}"
restart: Start over
skip: Skip and show
again: Ask again
right: Right
wrong: Wrong
outcome:
  open: Predict first
  right: Right
  wrong: Not quite
  skipped: The answer
data:
  branches: "{count} branches"
  bin: Column to bin
base:
  entropy: >-
    Each class is a bar as wide as its share p, and as tall as the surprise of drawing it, −log₂ p bits: the rarer, the
    taller. The entropy is the surprise of an average row.
  gini: >-
    Each class is a bar as wide as its share p, and as tall as the chance that a second row has another class, 1 − p. The
    Gini index is that chance for an average row.
  then: Every split in the next stage is judged by how far it lowers this figure.
gain:
  gain: A split is good if it leaves the rows in subsets of low entropy H. A large subset counts for more than a small one.
  gain_ratio: >-
    A split is good if it leaves the rows in subsets of low entropy H. The gain ratio then marks down a split that needs
    many small subsets to do so.
  gini: A split is good if it leaves the rows in subsets with a low Gini index. A large subset counts for more than a small one.
  nothing: The root holds these rows. Is there anything that a split could sort out?
  ranking: All attributes
  working: Working for “{name}”
grow:
  asked: The rows have gone down their branches. Now it is the turn of the node with the ring.
  root: All the rows start at the root.
  purity: Purity {purity}
  purity_means: rows that are in their node’s majority
  left: "Mean {symbol} left: {left}"
rules: Each path from the root to a leaf is one If-Then rule. The question is about the leaf with the ring.
predict: The tree is finished. To use it, start at the root and take the branch that fits the sample. Press a node to mark your way.
