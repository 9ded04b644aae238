"""The interactive page: one HTML file that holds the graph, its layout and its scripts."""
