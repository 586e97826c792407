"""The application, with no Streamlit in it. `engine.py` is the way in."""
