"""A GM's Obsidian vault. Whatever is meant to stay hidden has SECRET in its words or its name."""

import io
import wave

from crux_site.plugin import build_site
from tests.support.logs import logged_warnings
from tests.support.owner_site import NOTES, write
from tests.support.sharing import made_once

SECRET = "xyzzy"
PICTURE = NOTES["img/map.png"]


def silence(seconds):
    with io.BytesIO() as file:
        with wave.open(file, "wb") as sound:
            sound.setparams((1, 1, 8000, 0, "NONE", ""))
            sound.writeframes(b"\x80" * 8000 * seconds)
        return file.getvalue()


KARTH = """---
aliases: [The Salt Port]
tags: [harbourtown]
summary: A port on the [[Grey Sea|grey sea]]. %%xyzzy in a summary%%
portrait: "[[xyzzy-front.png]]"
truth: xyzzy in a property
template: town
---
The mayor %%xyzzy did it%% keeps the peace.<!-- xyzzy: the key is fake --> #smugglers

![[map.png|120]]

## Gate %%xyzzy in a heading%%

Two guards, who take 1D6 SP.[^toll] ^guards

%%
## Xyzzy cellar

![[xyzzy-cellar.png]] and ![[map.png]], and see[^plot]
%%

> [!warning] Curfew
> Shut at dusk. %%xyzzy in a callout%%

> [!faq]- Who has the key?
> The [[Mayor Brand|mayor]].

## Market

Stalls:
- Fish
  - Eels
\t- Crabs
- Rope

| Who | Where |
|---|---|
| [[Mayor Brand\\|The mayor]] | [[#Gate]] |
%%| xyzzy | in a row |%%
| Pike | [[Karth#Market|here]] |

Type `%%this%%` to hide something.

[^toll]: Or a bottle.
[^plot]: The xyzzy footnote.
"""
SESSION = """---
title: Night #3 at the inn
---
We reached [[karth]], or [[The Salt Port]], by [[Karth#Gate]], and fought by [[Mass Combat]].
[[Nowhere]] is next. We heard of [[Xyzzy Plot|a plot]], [a plan](../GM/Xyzzy%20Plot.md),
[a scheme](Xyzzy%20Plot.md#Xyzzy%20twist) and <a href="../../GM/Xyzzy Plot/">a ruse</a>.
[One](/GM/Xyzzy%20Plot.md) [two](Xyzzy%20Plot/) [three](obsidian://open?file=Xyzzy%20Plot).
Ask [[GM/Xyzzy lair/Old Tam#Xyzzy past]] about [[Karth#Xyzzy cellar]].

![[Karth#Gate]]

![[Xyzzy Plot]] ![[Xyzzy Plot#Xyzzy twist]] ![[xyzzy alias]] ![](Xyzzy%20Plot.md)
![[Karth#Xyzzy cellar]] ![[xyzzy board.canvas]]

![[bell.wav]]

![[ballad.wav]]
"""
HIDDEN_PICTURES = ("front", "cellar", "face", "pinned", "binned")
VAULT = {
    "Places/Karth.md": KARTH,
    "People/Mayor Brand.md": "Stout.\n\n![[Karth#^guards]]\n\n![[Mayor Brand]]",
    "Sessions/Night 3.md": SESSION,
    "Sessions/Night 4.md": (
        "\ufeffDate: 3 Frostmoon\r\nPlace: Karth\r\n\r\n%%\r\nxyzzy\r\n%%\r\n"
        "## Город\r\n\r\n[Туда](#город), ![a map](map.png)\r\n\r\n%% never closed\r\n\r\nxyzzy"
    ),
    "Odd keys.md": (
        "---\ntemplate: [a]\nhide: true\nicon: {a: b}\ndate: 2024-13-45\nlayout: home\n"
        "game: Chess\nsearch: 3\nstatus: xyzzy\npublish: true\n---\n## A\n## B\n## C"
    ),
    "GM/Xyzzy Plot.md": (
        "\ufeff---\r\npublish: false\r\naliases: [xyzzy alias]\r\n---\r\n## Xyzzy twist\r\n"
        "![[xyzzy-face.png]] ![](../Files/xyzzy%20letter.pdf) ![[map.png]] ![[GM/bell.wav]]"
    ),
    "GM/Xyzzy lair/Old Tam.md": "---\ndraft: true\n---\n## Xyzzy past",
    "GM/Xyzzy quoted.md": '---\npublish: "false"\ntitle: broken: yaml\n---\nxyzzy',
    "GM/bell.wav": "xyzzy",
    "GM/Xyzzy Plot.md.bak": "xyzzy",
    "xyzzy board.canvas": '{"nodes": [{"file": "Files/xyzzy-pinned.png"}]}',
    ".obsidian/workspace.json": '{"lastOpenFiles": ["GM/Xyzzy Plot.md"]}',
    ".trash/Old.md": "xyzzy ![[xyzzy-binned.png]]",
    **{f"Files/xyzzy-{name}.png": "xyzzy" for name in HIDDEN_PICTURES},
    "Files/xyzzy letter.pdf": "xyzzy",
    "_redirects": "/old /new",
    "Files/map.png": PICTURE,
    "Files/Tom's (unused) handout.txt": "For anyone.",
    "Files/bell.wav": silence(20),
    "Files/ballad.wav": silence(300),
}


def built_vault(tmp_path_factory):
    """One build for the whole run: a folder with `site/` and `warnings.txt` in it."""

    def build(folder):
        with logged_warnings() as warnings:
            build_site(folder / "site", pages=write(folder / "vault", VAULT))
        (folder / "warnings.txt").write_text("\n".join(warnings), "utf-8")

    return made_once(tmp_path_factory, "vault", build)
