"""Starts a command so that all it spawns ends with it, even if this process is killed outright."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from subprocess import DEVNULL, PIPE

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _CREATE_SUSPENDED = 0x4
    _KILL_ON_JOB_CLOSE = 0x2000
    _BASIC_ACCOUNTING, _EXTENDED_LIMITS = 1, 9
    _TICKS_A_SECOND = 10**7
    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateJobObjectW.restype = wintypes.HANDLE

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are set."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_sets", ctypes.c_size_t * 2),
            ("processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("classes", wintypes.DWORD * 2),
            ("io_counters", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    def _checked(result: int) -> int:
        if not result:
            raise ctypes.WinError(ctypes.get_last_error())
        return result

    class Contained:
        """A job object, which Windows empties when its last handle closes."""

        def __init__(self, command: Sequence[str]) -> None:
            self._job = wintypes.HANDLE(_checked(_kernel.CreateJobObjectW(None, None)))
            limits = _Limits(flags=_KILL_ON_JOB_CLOSE)
            described = (_EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits))
            # Suspended, so that it spawns nothing before it is in the job; and deaf to Ctrl-C.
            flags = _CREATE_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP
            try:
                _checked(_kernel.SetInformationJobObject(self._job, *described))
                self.process = subprocess.Popen(
                    command, bufsize=0, stdin=PIPE, stdout=PIPE, creationflags=flags
                )
                handle = wintypes.HANDLE(vars(self.process)["_handle"])
                try:
                    _checked(_kernel.AssignProcessToJobObject(self._job, handle))
                except OSError:
                    self.process.kill()
                    raise
            except BaseException:
                _kernel.CloseHandle(self._job)
                raise
            ctypes.WinDLL("ntdll").NtResumeProcess(handle)

        def end(self, grace: float) -> float:
            """Kill whatever is left after `grace` seconds. Returns the CPU seconds that it used."""
            try:
                with suppress(subprocess.TimeoutExpired):
                    self.process.wait(grace)
                # JOBOBJECT_BASIC_ACCOUNTING_INFORMATION opens with user and kernel time.
                account = (ctypes.c_int64 * 6)()
                asked = (_BASIC_ACCOUNTING, account, ctypes.sizeof(account), None)
                _checked(_kernel.QueryInformationJobObject(self._job, *asked))
            finally:
                _kernel.TerminateJobObject(self._job, 1)
                _kernel.CloseHandle(self._job)
            self.process.wait()
            return float(account[0] + account[1]) / _TICKS_A_SECOND

else:
    import resource

    def _seconds_of_ended_children() -> float:
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        return used.ru_utime + used.ru_stime

    class Contained:
        """A process group, led by a shell that kills it once our end of a pipe closes."""

        def __init__(self, command: Sequence[str]) -> None:
            self._guard = subprocess.Popen(
                ["/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"],
                stdin=PIPE,
                stdout=DEVNULL,
                stderr=DEVNULL,
                process_group=0,
            )
            try:
                self.process = subprocess.Popen(
                    command, bufsize=0, stdin=PIPE, stdout=PIPE, process_group=self._guard.pid
                )
            except BaseException:
                self._guard.communicate()
                raise

        def end(self, grace: float) -> float:
            """Kill whatever is left after `grace` seconds. Returns the CPU seconds that it used."""
            before = _seconds_of_ended_children()
            try:
                with suppress(subprocess.TimeoutExpired):
                    self.process.wait(grace)
            finally:
                # macOS refuses to signal a group in which all have ended.
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._guard.pid, signal.SIGKILL)
                # It may have left the group.
                self.process.kill()
                self.process.wait()
                seconds = _seconds_of_ended_children() - before
                self._guard.communicate()
            return seconds
