"""What each card says. bundled.py finds one by its name."""
