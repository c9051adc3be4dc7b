"""A child process that cannot outlive this program, even if the program is killed."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    EXTENDED_LIMIT_INFORMATION = 9
    LIMIT_KILL_ON_JOB_CLOSE = 0x2000
    PROCESS_SET_QUOTA_AND_TERMINATE = 0x0100 | 0x0001

    class _BasicLimits(ctypes.Structure):
        """JOBOBJECT_BASIC_LIMIT_INFORMATION"""

        _fields_ = (
            ("user_time_limits", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set_sizes", ctypes.c_size_t * 2),
            ("active_process_limit", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("priority_and_scheduling_classes", wintypes.DWORD * 2),
        )

    class _ExtendedLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION"""

        _fields_ = (
            ("basic", _BasicLimits),
            ("io_counters", ctypes.c_uint64 * 6),
            ("memory_limits_and_peaks", ctypes.c_size_t * 4),
        )

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE

    def _checked(result: int | None) -> int:
        if not result:
            raise ctypes.WinError(ctypes.get_last_error())
        return result

    @contextmanager
    def tied_to_this_program(pid: int) -> Iterator[None]:
        """Windows closes a dead program's handles, and closing the job's ends all that is in the job."""
        with ExitStack() as handles:
            job = wintypes.HANDLE(_checked(_kernel.CreateJobObjectW(None, None)))
            handles.callback(_kernel.CloseHandle, job)
            limits = _ExtendedLimits(_BasicLimits(flags=LIMIT_KILL_ON_JOB_CLOSE))
            _checked(
                _kernel.SetInformationJobObject(
                    job, EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
                )
            )
            child = wintypes.HANDLE(
                _checked(_kernel.OpenProcess(PROCESS_SET_QUOTA_AND_TERMINATE, False, pid))
            )
            handles.callback(_kernel.CloseHandle, child)
            _checked(_kernel.AssignProcessToJobObject(job, child))
            yield

else:

    @contextmanager
    def tied_to_this_program(pid: int) -> Iterator[None]:
        """This program's death closes the pipe that a shell waits on, and the shell then kills the child."""
        with ExitStack() as watching:
            shell = subprocess.Popen(
                ["/bin/sh", "-c", 'read line; kill -9 "$0"', str(pid)],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env={},
            )
            watching.enter_context(shell)
            watching.callback(shell.kill)
            yield
