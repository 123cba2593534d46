"""Every search and judgement, in the Python that Numba compiles. `docs/engine.md` explains it.

A card is its index in `core.cards.PACK`: four times its rank from 0, plus its suit. A set of cards
is a mask of those bits, in an int64. Kernels keep to integers, so that answers are the same everywhere.
"""
