title: Data
close: Close the data panel
paste: Paste a table
paste_help: Paste cells from a spreadsheet, or a table from a book or a page. The first row names the columns.
open_pasted: Open this table
blank: Start from an empty table
export: Export CSV
tree:
  root: Root
  leaf: a leaf
  nodes: Nodes
  depth: Depth
  accuracy: Training accuracy
add_row: Add row
add_column: Add column
delete_rows: "Delete {count:row|# rows}"
delete_columns: "Delete {count:column|# columns}"
hint: Pick a cell, then type or paste.
spare_row: New row
new_column: "column {number}"
cell: "Row {row}, {column}: {text}"
header_cell: "Name of the column: {column}"
size: "{rows:# row|# rows} × {columns:# column|# columns}"
missing_cells: "{count:# missing cell|# missing cells}"
rows_left_out: "{count:# row|# rows} left out"
row_left_out: The tree does not learn from this row.
left_out: left out
only_numbers: "Only numbers, but read as categories: {names}."
make_numeric: Read as numeric
role:
  target: target
  categorical: categorical
  numeric: numeric
  binned: binned
  identifier: identifier
  unused: left out
column: The selected column
rename: Rename “{name}”
move_up: Move “{name}” up
class_order: Type over a class to rename it. The order sets the colours, and breaks a tie at the root.
value_order: Type over a value to rename it in every row. Two values with one name merge.
use:
  title: Role
  attribute: Attribute
  target: Target
  unused: Left out
kind:
  title: Kind
  categorical: Categorical
  numeric: Numeric
case:
  title: Letter case
  merged: Ignore it
  apart: Tell values apart
decimal:
  title: Decimals
  point: Point (1.5)
  comma: Comma (1,5)
missing:
  title: Missing
  branch: Own branch
  fill: Fill in
  drop: Leave row out
bins:
  title: Bins
  none: None
  width: Width
  frequency: Frequency
  entropy: Entropy
  cuts: Own
bins_help:
  none: Without bins, each node finds its own best threshold. That is an extension of Quinlan's ID3.
  target: Bin the numbers to predict a range, such as low, medium or high.
  width: Equally wide bins. Drag a cut to adjust it.
  frequency: About as many rows in each bin. Drag a cut to adjust it.
  entropy: Cuts where the gain is highest, for as long as a cut is worth its cost (the MDL rule).
  cuts: Drag a cut point, move it with the arrow keys, or type the list.
cuts: Cuts
cut: "Cut point {number}"
no_cuts: No cut
bin_count: "{count:# bin|# bins}"
fewer_bins: Fewer bins
more_bins: More bins
peak: "{rows:# row|# rows}"
lowest: "Lowest {value}"
median: "▲ Median {value}"
highest: "Highest {value}"
about: About this table
show_column: Show the column
stays_here: Your table is read in this browser and is sent nowhere.
refused:
  size: Nothing was changed. A table can have at most 200,000 rows, 1,000 columns and 5 million cells.
  last_column: A table needs at least one column.
  no_name: A column needs a name.
  taken: There is already a column called “{name}”. Choose another name.
  cut: “{text}” is not a number. Type cut points with commas between them, such as 2.5, 4.8.
