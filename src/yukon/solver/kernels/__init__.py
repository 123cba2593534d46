"""The compiled part of the solver. `docs/solver.md` explains it.

A card is its index in `core.cards.PACK`: four times its rank from 0, plus its suit. A set of cards
is a mask of those bits, in an int64.
"""
