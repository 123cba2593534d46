"""The solver in a player's hands: hints, reviews and graded deals."""
