"""Folding and words, shared by links, concepts and search."""
