title: Start
sentence: "From a table of {rows:# row|# rows}, {algorithm} grew this tree to predict “{target}”; here you can check every step, change it, or bring your own table."
begin: "Begin: {module}"
why_root: Why ask about “{name}” first?
why_here: Why ask about “{name}” here?
why_leaf: Why stop here?
scores: "{score}: how well each attribute sorts the classes"
rows: "{rows:# row|# rows}"
mark: "A mark stands for about {rows} rows."
