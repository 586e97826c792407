"""The Streamlit page around a board: routing, the header and the widgets."""
