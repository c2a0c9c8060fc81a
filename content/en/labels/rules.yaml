leaves: "{count:# rule|# rules}"
fallbacks: "{count:# fallback|# fallbacks}"
hint: Press a rule to find its leaf, or a node to find its rules.
lit: "{count} under the selected node"
earlier: Earlier rules
later: Later rules
if: IF
and: AND
then: THEN
always: ALWAYS
figures: "{rows:# row|# rows} · support {support} · confidence {confidence}"
working: Reading the rules off the tree…
export: Save as
forms:
  txt: Text
  csv: CSV
  py: Python
