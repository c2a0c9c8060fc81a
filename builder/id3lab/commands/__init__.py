"""One file a command. Each imports its heavy modules when it runs, so that start-up stays quick."""
