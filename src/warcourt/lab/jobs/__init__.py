"""Runs many tasks on this machine's cores or on a Ray cluster, each of them counted once."""

from warcourt.lab.jobs.pool import WorkerError
from warcourt.lab.jobs.workers import Workers

__all__ = ["WorkerError", "Workers"]
