"""What a host can call. Each takes the question, fills the answer, and returns its result."""
