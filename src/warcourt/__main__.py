"""`python -m warcourt`, for where the `warcourt` program is not on the PATH."""

from warcourt.cli.main import app

if __name__ == "__main__":
    app(prog_name="warcourt")
