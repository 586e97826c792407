"""The menus of the naive Bayes lesson: edit the messages, or give files."""

import streamlit as st

from lab.lessons.filters import shipped_messages
from lab.locale import _
from pages.frame.session import Visit, bound


def messages_menu(visit: Visit) -> None:
    with st.popover(_("Messages"), icon=":material/edit:"), st.container(width=560):
        binding = bound(
            "messages", visit.scene.settings.messages or shipped_messages(), lambda text: visit.set(messages=text)
        )
        visit.on_show.add("messages")
        st.text_area(_("One a line: a label, a comma, and the message"), height=340, **binding)
        st.caption(_("The lesson's messages were written for this project, and are model-labelled."))
        with st.container(horizontal=True):
            st.button(_("Count again"), type="primary")
            st.button(_("Restore the lesson's messages"), on_click=lambda: visit.set(messages=""))


def files_menu(visit: Visit) -> None:
    with st.popover(_("Files"), icon=":material/upload_file:"), st.container(width=460):
        labels = {
            "train": _("Training file: labelled messages, or a table"),
            "test": _("Test file, or else a quarter is held out"),
        }
        for name, label in labels.items():
            file = st.file_uploader(label, key=f"corpus-{name}")
            visit.choices[name] = file and file.getvalue()
