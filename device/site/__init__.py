"""The web site: the firmware in a browser, and the installer's page."""
