"""`python -m id3lab`, for a machine whose PATH lacks the command."""

from id3lab.cli import main

if __name__ == "__main__":
    main()
