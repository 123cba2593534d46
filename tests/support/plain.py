"""Searches over the plain rules with no pruning at all, to check the engine against."""

from functools import partial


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
                following = piles.after(position.game, move)
                if (key := (frozenset(following.columns), following.reserve)) not in seen:
                    seen.add(key)
                    stack.append(following)
        if len(seen) > limit:
            return None
    return False


def plainly_stuck(position, mark, limit, barred=()):
    """Whether no sequence of moves makes progress. None if there are too many to say."""
    start = position.piles
    seen, stack = {frozenset(start.columns), *barred}, [start]
    while stack:
        piles = stack.pop()
        for following in map(partial(piles.after, position.game), piles.moves(position.game)):
            if following.locked() < start.locked() or sum(following.foundations) > mark:
                return False
            if (key := frozenset(following.columns)) not in seen:
                seen.add(key)
                stack.append(following)
        if len(seen) > limit:
            return None
    return True


def reachable(position, limit):
    """So many of the piles that moves can lead to, or all of them."""
    seen, stack = {position.piles}, [position.piles]
    while stack and len(seen) < limit:
        piles = stack.pop()
        fresh = [
            each
            for each in map(partial(piles.after, position.game), piles.moves(position.game))
            if each not in seen
        ]
        seen.update(fresh)
        stack += fresh
    return seen


def count_lines(game, piles, depth):
    """How many sequences of so many legal moves there are."""
    moves = piles.moves(game)
    return (
        len(moves)
        if depth == 1
        else sum(count_lines(game, piles.after(game, move), depth - 1) for move in moves)
    )
