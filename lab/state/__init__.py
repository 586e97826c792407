"""The values that a person's work is made of. None of them ever changes: an edit makes a new one."""
