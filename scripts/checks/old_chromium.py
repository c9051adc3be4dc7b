"""Chromium 77, as Qt 5.14 has it, at the address given. It answers each JSON line of its input with one."""

import json
import sys

from PyQt5.QtCore import QSocketNotifier, QUrl
from PyQt5.QtWebEngineWidgets import QWebEngineProfile, QWebEngineView
from PyQt5.QtWidgets import QApplication


def answer(value):
    print(json.dumps(value), flush=True)


def obey():
    match json.loads(sys.stdin.readline() or "null"):
        case {"script": script}:
            view.page().runJavaScript(script, answer)
        case {"picture": path}:
            answer(view.grab().save(path))
        case _:
            application.quit()


application = QApplication(["old-chromium"])
QWebEngineProfile.defaultProfile().setHttpAcceptLanguage("fr")
view = QWebEngineView()
view.resize(1280, 720)
view.load(QUrl(sys.argv[1]))
view.show()
listener = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read)
listener.activated.connect(obey)
application.exec()
