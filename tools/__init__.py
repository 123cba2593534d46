"""What makes the committed files, and opens the engine to tests. None of it is installed."""
