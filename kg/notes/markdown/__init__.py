"""The Markdown that Bear, Obsidian, Foam and Logseq users write."""
