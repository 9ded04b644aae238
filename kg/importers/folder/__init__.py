"""Bring the destination folder up to date without touching what its owner wrote."""
