"""What blind play is worth, as a small network learned it."""
