"""Backgammon match equities, take points and settlements."""
