learner: Your program
lab: The lab’s ID3
short:
  learner: Yours
  lab: ID3
  rival: scikit-learn
  cart: CART
drawn: Draw
held: Held out
baseline: Majority baseline
waiting: Fitting the trees…
left_out: Your program is left out
truth: Class
disagreements: "They disagree on {rows:# held-out row|# held-out rows}"
no_disagreements: They agree on every held-out row
more_rows: "Show {rows} more"
why: Why the binary tree differs
take: Run it on your machine
take_about: Each file holds the data, the split and your program, and needs only scikit-learn.
script: Script (.py)
notebook: Notebook (.ipynb)
