"""A search over `core` with no pruning at all, to check the solver against."""


def plainly_winnable(position, returns, limit=1500):
    """None if the position has too many followers to say."""
    seen, stack = set(), [position.piles]
    while stack:
        piles = stack.pop()
        if piles.is_won():
            return True
        # Foundation moves are listed first, so they are pushed last and tried first.
        for move in reversed(piles.moves(position.game)):
            if returns or not piles.is_home(move.card):
                following = piles.after(move)
                if (key := (frozenset(following.columns), following.reserve)) not in seen:
                    seen.add(key)
                    stack.append(following)
        if len(seen) > limit:
            return None
    return False
