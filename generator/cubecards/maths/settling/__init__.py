"""What a game is worth and who pays it: last rolls, fracture points, chouettes, payments and prizes."""
