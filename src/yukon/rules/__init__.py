"""The rules: cards, games, positions, moves, deals and board text. Standard library only."""
