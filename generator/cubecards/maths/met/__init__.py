"""Match equity tables: published, from a formula, computed, and compared."""
