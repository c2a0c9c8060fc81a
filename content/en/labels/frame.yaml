title: ID3 Decision Tree Lab
language: English
no_script: >-
  These are the lessons alone. The figures need JavaScript and the folder “assets” beside this page;
  if you are looking inside a zip file, extract it first.
modules: Modules
licences: Licences and credits
lesson: Lesson
to_lesson: Read the lesson
dataset: Table
dataset_entry: "{title} · {rows:# row|# rows}"
own_table: Open your table
data: Data
notes: "{notes:# note|# notes} on how the table was read"
pasted: Pasted table
blank: New table
blank_attribute: attribute {number}
blank_target: class
no_tree: No tree yet
to_data: Edit the table
stays_here: Your table is read in this browser and is sent nowhere.
drop: Drop the table here to grow its tree
undo: Undo
redo: Redo
theme: Light or dark
dismiss: Dismiss
cancel: Cancel
waiting: Python is starting. This will run as soon as it is ready.
working: Python is working…
failure: "The lab could not finish that ({detail}). Try again, or reload the page."
in_file: "{file}: {message}"
identifier_left_out: A column that only names the rows is left out, because ID3 would split on it and learn nothing.
identifier_used: A column that names the rows can give every row its own leaf, which says nothing about a new row.
use_column: Use “{name}”
python:
  starting: Python is starting…
  ready: Python is ready
  failed: Python could not start. The built-in tables can still be viewed.
  retry: Try again
