#!/usr/bin/python3
"""Usage: webkit_browser.py PROFILE. A WebKitGTK window for WebDriver to steer.

WebKit's own MiniBrowser forgets everything when it is steered, so it cannot be restarted.
This runs under the system's Python, which has the GTK bindings.
"""

import sys
from pathlib import Path

import gi

gi.require_version("WebKit2", "4.1")
from gi.repository import Gtk, WebKit2  # noqa: E402

profile = Path(sys.argv[1])
storage = WebKit2.WebsiteDataManager(
    base_data_directory=str(profile / "data"), base_cache_directory=str(profile / "cache")
)
context = WebKit2.WebContext(website_data_manager=storage)


def new_window(_session):
    view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
    window = Gtk.Window(default_width=390, default_height=844, child=view)
    window.show_all()
    view.connect("close", Gtk.main_quit)
    return view


def start_session(_context, session):
    about = WebKit2.ApplicationInfo()
    about.set_name("MiniBrowser")
    session.set_application_info(about)
    session.connect("create-web-view", new_window)


def save_download(download, suggested_name):
    download.set_destination((profile / "downloads" / suggested_name).as_uri())
    return True


context.set_automation_allowed(True)
context.connect("automation-started", start_session)
context.connect("download-started", lambda _, got: got.connect("decide-destination", save_download))
Gtk.main()
