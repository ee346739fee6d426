"""Fits the menu to a page. Drawn afresh for each, it would be most of a large site's build."""

import re
from urllib.parse import urlsplit

# In the menu as it is drawn once, this starts each address under the site's root.
ROOT = "\0"
_FOLD = re.compile(r"<details[^>]*|</details")


def is_relative(address: str) -> bool:
    return not (urlsplit(address).scheme or address.startswith(("/", "#")))


def menu_for(menu: str, address: str) -> str:
    """Marks the page's own link, opens the sections round it, and makes each link relative."""
    if own := re.search(f'<a href="{ROOT}{re.escape(address)}"[^>]*', menu):
        around: list[int] = []
        for fold in _FOLD.finditer(menu, 0, own.start()):
            if fold[0] == "</details":
                around.pop()
            else:
                around.append(fold.end())
        marks = [*((end, " open") for end in around), (own.end(), ' aria-current="page"')]
        for end, mark in reversed(marks):
            menu = menu[:end] + mark + menu[end:]
    menu = menu.replace(f'{ROOT}{address}"', './"')
    folders = address.split("/")[:-1]
    for up in range(len(folders) + 1):
        shared = "".join(f"{folder}/" for folder in folders[: len(folders) - up])
        menu = menu.replace(ROOT + shared, "../" * up)
    return menu
