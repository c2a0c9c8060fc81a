"""What is read off a tree: its trace, its rules, and their exports."""
