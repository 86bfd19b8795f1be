"""What a reader sees, as data: titled grids of rounded, banded, annotated cells."""
