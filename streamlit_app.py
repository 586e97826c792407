"""The entry point: `streamlit run streamlit_app.py`."""

from pages.ui.frame.routing import route

route().run()
