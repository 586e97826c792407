"""Practice: exercises, challenges, and the printable worksheet."""
