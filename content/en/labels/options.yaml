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
