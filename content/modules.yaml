# The modules in learning order.
- entropy
- greedy
- tree
- plane
- cases
- code
- guide
