"""Turn Bear backups, TextBundles and merged text into a folder of notes."""
