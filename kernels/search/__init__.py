"""Searches for a win, a short win, or any progress."""
