title: Entropy and gain
by_hand: By hand
tabs:
  mix: Entropy
  chain: From entropy to gain
  compare: Compare
mix:
  own: These rows have an entropy of {bits} bits. Drag the point or a slider, and find the mixture whose next dot is hardest to guess.
  mixed: "Draw a dot blind: its class is {bits} bits uncertain, of at most {most} for {count} classes. The more even the mixture, the harder the guess."
  pure: The jar holds one class, so you know the next dot before you draw it. The entropy is 0.
  even: All {count} classes are equally likely, so no guess is better than another. The entropy is at its highest, log₂{count} = {most}.
  jar: A jar of 100 dots in the proportions of the mixture
  curve: Entropy against one class's share
  triangle: Every mixture of three classes, shaded by entropy
  bars: Each class's share
  bits: Entropy (bits)
  share_of: Share of “{name}”
  class: Class {number}
  table: whole table
  node: this node
  reset: Reset
  how_many: Number of classes
  classes: Try {count} classes
  own_classes: This table's {count} classes
  gini: Overlay Gini
  gini_is: Gini (dashed) = {gini}
chain:
  attribute: Attribute A
  axes: "Height: entropy in bits. Width: share of the rows. Point at a bar, row or term."
  gini_axes: "Height: Gini index. Width: share of the rows. Point at a bar, row or term."
  bar: "{name}: {part}/{rows} wide × {bits} tall"
  watch: Build it up
compare:
  hint:
    gain: The thicker the violet band, the higher the gain. Choose a card to see its calculation.
    gain_ratio: The violet band is the gain; the ratio marks down a split into many parts. Choose a card to see its calculation.
    gini: The thicker the violet band, the further Gini falls. Choose a card to see its calculation.
  pure: "Rows in pure subsets: {pure}/{rows}"
