"""Ways to study a learner: its bound, its cost, its losses, its weight space, and repeated experiments."""
