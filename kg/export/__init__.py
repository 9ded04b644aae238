"""The graph of the selected notes as a page, JSON, GraphML or GEXF."""
