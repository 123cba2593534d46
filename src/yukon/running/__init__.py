"""Long work: on several cores, with a bar, and ended by Ctrl-C."""
