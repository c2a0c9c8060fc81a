matrix: Confusion matrix
corner: True ↓ Predicted →
cell: "{rows:# row|# rows} of “{truth}” predicted as “{answer}”"
baseline: "(majority baseline: {accuracy})"
precision: Precision
recall: Recall
f1: F1
macro: Macro average
accuracy: Accuracy
undefined: undefined
by_depth: Accuracy at each depth
depth: Depth
