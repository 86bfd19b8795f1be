"""Views as pages, cards, data files and terminal text."""
