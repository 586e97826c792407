"""Streamlit's page around the board: the menu of pages, the header, and the way to the engine."""
