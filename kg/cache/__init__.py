"""What kg has already read and worked out, kept outside the vault and refreshed by every command."""
