"""The Windows calls that Python does not offer. Import this on Windows only."""

import ctypes
import os
import sys
from ctypes import wintypes

assert sys.platform == "win32"

import msvcrt  # noqa: E402

_FILE_READ_ATTRIBUTES = 0x80
_SHARE_ALL = 0x7
_OPEN_EXISTING = 3
_FILE_BASIC_INFO = 0
_CHANGE_TIME = 3  # Its place among that structure's 64-bit fields.
_TICKS_BEFORE_1970 = 116_444_736_000_000_000
_NS_PER_TICK = 100
_VIRTUAL_TERMINAL_PROCESSING = 0x4

_kernel = ctypes.WinDLL("kernel32", use_last_error=True)
_kernel.CreateFileW.restype = wintypes.HANDLE


def status_with_change_time(path: str) -> os.stat_result:
    """Like `os.stat`, but `st_ctime_ns` is the time of the last change, not of creation."""
    handle = wintypes.HANDLE(
        _kernel.CreateFileW(path, _FILE_READ_ATTRIBUTES, _SHARE_ALL, None, _OPEN_EXISTING, 0, None)
    )
    if handle.value == wintypes.HANDLE(-1).value:
        return os.stat(path)  # It raises the usual error, or knows another way.
    descriptor = msvcrt.open_osfhandle(handle.value or 0, os.O_RDONLY)
    try:
        status, fields = os.fstat(descriptor), (ctypes.c_int64 * 5)()
        if not _kernel.GetFileInformationByHandleEx(handle, _FILE_BASIC_INFO, fields, ctypes.sizeof(fields)):
            return status
    finally:
        os.close(descriptor)
    changed = (fields[_CHANGE_TIME] - _TICKS_BEFORE_1970) * _NS_PER_TICK
    return os.stat_result(status, {"st_mtime_ns": status.st_mtime_ns, "st_ctime_ns": changed})


def enable_colour(descriptor: int) -> bool:
    """Ask a console to obey colour codes, which it otherwise prints. Return whether it will."""
    handle, mode = wintypes.HANDLE(msvcrt.get_osfhandle(descriptor)), wintypes.DWORD()
    return bool(
        _kernel.GetConsoleMode(handle, ctypes.byref(mode))
        and _kernel.SetConsoleMode(handle, mode.value | _VIRTUAL_TERMINAL_PROCESSING)
    )
