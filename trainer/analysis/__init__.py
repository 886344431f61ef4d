"""What can be counted, looked up or estimated about a position."""
