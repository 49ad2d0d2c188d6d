"""`python -m warcourt.cli` is the same as `warcourt`."""

from warcourt.cli.main import app

if __name__ == "__main__":
    app(prog_name="warcourt")
