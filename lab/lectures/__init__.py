"""A teacher's lecture, and the live class that answers its questions. `docs/lectures.md` describes both."""
