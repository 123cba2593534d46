"""Arguments that a position is lost or stuck, short of trying every move."""
