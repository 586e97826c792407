"""The lessons: each part's show, and its prose in `text/`."""
