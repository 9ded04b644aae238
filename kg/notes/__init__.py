"""Files to notes: discovery, front matter, the Markdown dialect, dates and kinds."""
