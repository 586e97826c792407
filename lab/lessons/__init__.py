"""The lessons. Each folder is one lesson whole: its plan in `__init__.py`, its states and views, and its words."""
