"""Where each node goes: deterministic, in near-linear time, with no overlaps."""
