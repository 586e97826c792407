"""The playground, and Compare, which shares its state."""
