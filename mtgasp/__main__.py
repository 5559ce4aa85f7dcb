"""`python -m mtgasp` is the `mtgasp` command."""

from mtgasp.cli import main

if __name__ == "__main__":
    main(prog_name="mtgasp")
