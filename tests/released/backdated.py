"""`warcourt` with its calendar moved by SHIFT_SECONDS, so that no test depends on today's date."""

import os
import runpy
import time

if __name__ == "__main__":
    real_time, shift = time.time, float(os.environ["SHIFT_SECONDS"])
    time.time = lambda: real_time() + shift
    runpy.run_module("warcourt.cli", run_name="__main__")
