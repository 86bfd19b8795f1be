"""Table files and position IDs, read and written."""
