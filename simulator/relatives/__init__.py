"""PLA's relatives, each of which changes one thing: its answer, its step, its inner product or its classes."""
