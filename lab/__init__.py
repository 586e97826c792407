"""The application, with no Streamlit in it. `lab/engine/` is the way in."""
