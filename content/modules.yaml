# The modules in learning order.
- tree
