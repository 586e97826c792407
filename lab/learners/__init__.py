"""Shows: the layers and the words for each learner, put together for the board."""
