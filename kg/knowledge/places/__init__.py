"""Places, found in place notes, kg.yaml, front matter, tags and prose."""
