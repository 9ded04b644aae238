"""Notes to knowledge: selection, resolved links, kinds, concepts and places."""
