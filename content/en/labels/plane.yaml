title: Partitioning the plane
tabs:
  cuts: Cuts
  points: Points
  overfitting: Overfitting
hints:
  cuts: Drag a cut, or press a gain curve.
  points: Press to add a point; drag one to move it.
  bands: Click a region, or press a gain bar to cut that way.
  overfitting: Hollow points are held out; ringed ones are got wrong.
  crowded: Hollow points are held out.
figure: "A scatter plot of {points:# point|# points} in {leaves:# region|# regions}"
watch: Watch it cut
across: Across
up: Up
depth: Depth
measures:
  gain: gain
  gini: fall in Gini
gain: "{measure} {gain}"
gain_at: "{measure} {gain} at {threshold}"
cut_along: Cut along {name}. Arrow keys move the cut, and Enter makes it.
new_points: New points are
add: Add one in the middle
row: Row
pick: Pick a point to change its class or its values.
not_shown: The tree does not learn from this row, so it has no point.
delete: Delete
generate: Generate
shapes:
  blobs: Blobs
  xor: XOR
  circles: Circles
  moons: Moons
  diagonal: Diagonal
noise: Noise
seed: Seed
training: ● Training points
held: ○ Held-out points
reshuffle: Hold out others
