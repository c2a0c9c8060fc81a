title: Code engine
tabs:
  read: Read and run
  write: Write it yourself
  rival: Against scikit-learn
run: Run
stop: Stop
reset: Reset
earlier: Earlier
restore: Restore this version
editor: Python code. Press Escape, then Tab, to leave the editor.
output: What the program prints
output_cut: Only the first {most} characters of the output are shown.
starting: Starting Python…
running: Running…
stopped: Stopped. Your code is as you left it.
crashed: Python ended abruptly ({detail}). Your code is safe, and the next run starts afresh.
trace: Step through
replay: Replay
over: Step over
back_over: Back over
out: Step out
next_node: Next node
stack: Call stack
variables: Variables
program: the program
returns: returns
invitation: Run the program to draw its tree, or step through it and watch the tree grow line by line.
no_root: No node has been made yet.
failed: The program failed before it had a tree. The output says why.
