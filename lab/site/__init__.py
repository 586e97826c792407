"""The whole app as static files. `web/src/hosts/site/` is the other end."""
