"""Values as the cache stores them: pickled, behind a checksum."""

import pickle
import zlib
from typing import Any

_CHECKSUM_SIZE = 4


class DamagedCacheError(Exception):
    """The cache cannot be trusted, and must be rebuilt."""


def pack(value: object) -> bytes:
    data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return data + zlib.crc32(data).to_bytes(_CHECKSUM_SIZE)


def unpack(packed: bytes) -> Any:
    if not isinstance(packed, bytes) or not packed:
        raise DamagedCacheError
    data = memoryview(packed)[:-_CHECKSUM_SIZE]
    if zlib.crc32(data) != int.from_bytes(packed[-_CHECKSUM_SIZE:]):
        raise DamagedCacheError
    return pickle.loads(data)
