"""The escape-room benchmark: a model solves physical puzzles, and a judge grades it."""
