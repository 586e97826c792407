"""Results out: links, scene files, tables, the offline page and the animation."""
