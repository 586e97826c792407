"""The learners under More: PLA's relatives, and two that fit a loss."""
