"""Questions about the graph: a node by name, its neighbours, related notes, paths and faults."""
