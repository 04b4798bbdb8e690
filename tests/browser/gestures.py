"""What a person does on the page."""

import re
import subprocess
from base64 import b64decode

from playwright.sync_api import expect

from tests.support.tools import program

MARKUP = "<img src=x onerror=alert(1)>"
PHONE = (320, 568)
CLASSROOM = "classroom.test"
"""The browser finds it on loopback, but trusts it no more than any other plain http host."""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(page, name):
    button(page, name).click()


def go(page, name):
    page.get_by_role("link", name=name).first.click()


def status(page):
    return expect(page.locator("#status"))


def heading(page, name):
    return expect(page.get_by_role("heading", name=name, exact=True))


def retype(field, text):
    """In Firefox, `fill` adds to a number or a textarea instead of replacing it."""
    field.press("ControlOrMeta+a")
    field.page.keyboard.type(text)


def start(page, jeu, company, nom="Alice", **options):
    page.get_by_text(jeu, exact=True).click()
    page.get_by_text(company, exact=True).click()
    page.get_by_label("Your name").fill(nom)
    page.get_by_text("More options").click()
    for name, value in options.items():
        retype(page.locator(f"[name={name}]"), str(value))
    press(page, "Start the game")


def sit(page, nom):
    page.get_by_label("Your name").fill(nom)
    press(page, "Take a seat")


def play(page, digits):
    status(page).to_contain_text(re.compile("your turn", re.IGNORECASE))
    page.bring_to_front()
    page.keyboard.type(f"{digits}\n")


def tray(page):
    return expect(page.locator(".brouillon").get_by_role("img"))


def rows(page, title):
    return page.get_by_role("region", name=title).get_by_role("listitem")


def codes(client, path):
    """The seat and the round of each guess that the server has."""
    return [(each["siege"], each["tour"]) for each in client.evenements(path) if each["type"] == "nouveau_code"]


def token_of(page):
    return page.evaluate("localStorage['tapis.token']")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")


def qr_of(image):
    """What a camera reads. Not from a screenshot, for which Firefox is given a style that the page forbids."""
    drawn = image.evaluate("""async image => {
        await image.decode();
        const canvas = Object.assign(document.createElement("canvas"), { width: 400, height: 400 });
        canvas.getContext("2d").drawImage(image, 0, 0, 400, 400);
        return canvas.toDataURL().split(",")[1];
    }""")
    command = [program("zbarimg"), "--quiet", "--raw", "--nodbus", "-"]
    return subprocess.run(command, input=b64decode(drawn), capture_output=True, check=True).stdout.decode().strip()
