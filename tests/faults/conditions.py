"""Hardships to start a process under, as its `preexec_fn`."""

import ctypes
import os
import resource

MEGABYTE = 1_000_000


def capped(megabytes=2000):
    """A cap on memory and CPU time that anything quadratic would break."""
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
    resource.setrlimit(resource.RLIMIT_DATA, (megabytes * MEGABYTE, megabytes * MEGABYTE))


def with_little_memory():
    capped(megabytes=250)


def without_privileges():
    """Root ignores permissions unless it gives up CAP_DAC_OVERRIDE and CAP_DAC_READ_SEARCH."""
    drop_from_bounding_set = 24
    for capability in (1, 2) if os.geteuid() == 0 else ():
        ctypes.CDLL(None).prctl(drop_from_bounding_set, capability, 0, 0, 0)


def with_full_disk(room=100_000):
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
