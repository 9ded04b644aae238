"""Split a text file in which diary entries and course notes run together."""
