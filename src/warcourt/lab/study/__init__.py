"""Balance studies: one bot in every seat, and win rates by what each seat started with."""

from warcourt.lab.study.study import Study, run_study

__all__ = ["Study", "run_study"]
