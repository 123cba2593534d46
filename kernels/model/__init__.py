"""Cards, rules, positions and moves, and the memory and budget of a question.

A set of cards is a mask of their bits, in an int64.
"""
