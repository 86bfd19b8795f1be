"""Views as plain text, and answers as JSON."""
