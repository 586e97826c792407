"""Layers: pure functions from arrays to Plotly traces, and to what changes in them at each step."""
