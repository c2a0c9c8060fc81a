plan: Rows to score on
methods:
  holdout: Hold out some rows
  folds: Cross-validation
  test: A second table as test set
share: Share
folds: Folds
seed: Seed
redraw: Redraw
choose_test: Choose a test table
for_the_visit: The test table is kept for this visit only. It is not saved or put in a link, so choose it again after a reload.
working: Growing trees and scoring them…
cancelled: Stopped. Change a setting, or open this tab again, to start anew.
training_curve: ● Training accuracy
held_curve: ○ Held-out accuracy
test_curve: ○ Test accuracy
depth: Maximum depth
depth_unpruned: Depth, without pruning
test_rows: "Rows of the test table: {rows}"
held: Held-out accuracy
test: Test accuracy
adopt: Use
in_use: In use
baseline: The majority class gets {accuracy}.
as_they_come: Each algorithm has its own criterion, within your limits and without forced splits. C4.5 prunes; ID3 and CART do not. The trees drawn, their size and their training accuracy are from all rows.
