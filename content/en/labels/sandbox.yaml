parts:
  sample: One sample
  file: A whole file
  scores: Right and wrong
sample: Your sample
reset: Reset
hint: Change a value, leave one unknown, or try one that the tree has never seen.
unknown: (unknown)
other: Another value…
type_value: Type any value
unasked: "{count:# column|# columns} that the tree never asks for"
fallback: fallback
weighted: weighted vote
replay: Replay
choose_file: Choose a file to predict
download: Download with predictions
working: Predicting…
file_needs: "The file needs these columns, in any order: {columns}."
file_gives: You get it back as CSV with all its rows and columns, and two more that give the prediction and mark any fallback. If it has the column “{target}”, it is also scored. It never leaves this computer.
more_rows: "The download has {rows:# more row|# more rows}."
press_cell: Press a cell of the matrix to see its rows, and then a row to see its path.
path: Path
path_of: The path of row {row}
back: Back
scored_row: Row {row} is really “{truth}”. This is its path in the tree that it was scored by, which grew without it.
