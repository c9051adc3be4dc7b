"""From the invite to a roll in Firefox and WebKit, on an origin that is not secure, as a phone's is not.

It needs Debian's firefox-esr, webkit2gtk-driver, xvfb, xauth, dbus-x11 and libnss-wrapper, and geckodriver.
"""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.conftest import browser, evening  # noqa: F401

os.environ["SE_OFFLINE"] = "true"


def installed(name):
    found = shutil.which(name)
    assert found, f"{name} is not on the PATH."
    return found


@contextmanager
def firefox(_):
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("network.dns.localDomains", "table.test")
    options.set_preference("network.proxy.type", 0)
    with webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit(scratch):
    (scratch / "hosts").write_text("127.0.0.1 table.test localhost\n")
    names = {"LD_PRELOAD": "libnss_wrapper.so", "NSS_WRAPPER_HOSTS": str(scratch / "hosts")}
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "-a", "dbus-run-session", installed("WebKitWebDriver"), f"--port={port}"]
    environment = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
    process = subprocess.Popen(
        command, env=environment | names, stderr=subprocess.DEVNULL, start_new_session=True
    )
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    try:
        for _ in range(100):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.2)
        with webdriver.Remote(f"http://127.0.0.1:{port}", options=options) as driver:
            yield driver
    finally:
        os.killpg(process.pid, signal.SIGTERM)


def until(driver, condition):
    return WebDriverWait(driver, 30, ignored_exceptions=[WebDriverException]).until(lambda _: condition())


def tap(driver, words, within=""):
    def tapped():
        buttons = driver.find_elements(By.XPATH, f"{within}//button[contains(., '{words}')]")
        for button in (button for button in buttons if button.is_displayed()):
            driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", button)
            button.click()
            return True
        return False

    until(driver, tapped)


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_from_the_invite_to_a_roll(evening, engine, tmp_path):  # noqa: F811
    with engine(tmp_path) as driver:
        driver.set_window_size(500, 900)
        driver.get(evening.invite())
        driver.add_cookie({"name": "lang", "value": "fr", "path": "/"})
        driver.refresh()
        assert driver.execute_script("return isSecureContext") is False
        tap(driver, "Rouille")
        evening.gm.tap("Accepter", "#inbox")
        way = until(driver, lambda: driver.execute_script("return document.body.dataset.connected"))
        tap(driver, "Pistolet lourd")
        time.sleep(0.5)  # a second tap on the same spot is ignored
        tap(driver, "Lancer", "//dialog//footer")
        evening.gm.sees("Pistolet lourd", "#feed")
        until(driver, lambda: driver.find_elements(By.CSS_SELECTOR, "#feed .dice"))
        print(f"{engine.__name__} {driver.capabilities['browserVersion']}: the roll came back by {way}")
