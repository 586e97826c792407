"""The words of a static site: its header, and what it says in place of words about the server."""

from lab.locale import _


def site_labels() -> dict[str, str]:
    return {
        "appName": _("Perceptron Lab"),
        "pages": _("Pages"),
        "theme": _("Theme"),
        "themeSystem": _("System"),
        "themeLight": _("Light"),
        "themeDark": _("Dark"),
        "about": _("Perceptron Lab shows how a linear classifier learns. It is free software under the MIT licence."),
        "gettingReady": _("Getting ready…"),
        "notLoaded": _("The app could not finish loading. Check your connection, or reload. Your work is safe."),
        "crashed": _("The app stopped, perhaps for lack of memory. Your work is safe. If it stops again, use Undo."),
        "readOnSite": _("Your file stays on this computer."),
        "localSite": _("This address works only on this computer. To share links, put the site on the web."),
        "noLiveClass": _(
            "This site has no live classes. For one, the teacher starts the app with the command perceptron-lab."
        ),
    }
