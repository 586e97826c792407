"""The entry point: `streamlit run streamlit_app.py`."""

from pages.frame.routing import route

route().run()
