"""What the playground, the parts of lessons and the practice sets are built from."""
