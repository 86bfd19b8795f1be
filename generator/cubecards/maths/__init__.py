"""Pure functions and frozen values: scores, tables, the cube, settlements, bear-offs."""
