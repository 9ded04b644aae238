"""Concepts, found in concept notes, kg.yaml and the notes' own wording."""
