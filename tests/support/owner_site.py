"""A campaign's notes, as an owner would really have them."""

from crux_site.assets.tools import CHECKOUT

FRONT_PAGE = """# The Salt Coast

Read [our rules](<House Rules.md>) and [what was lost](gone.md).[^1] ~~Free~~ Dear, at ~5 SP.

![The coast](img/map.png)

## Menu

- [x] Stew
- [ ] Ale

=== "By sea"

    Three days.

=== "By land"

    A week.

??? tip "The secret"

    The innkeeper is a doppelganger.

## Größe {#größe}

!!! warning

    ```crux
    table: ship-types
    ```

```python
print("code", 1)  # too
```

[^1]: It sank.
"""
ADMONITIONS = "note abstract info tip success question warning failure danger bug example quote"
NOTES = {
    "index.md": FRONT_PAGE,
    "README.md": "# About these notes",
    "House Rules.md": "Crits explode.\n\n## Rule 1.2 {#rule-1.2}\n\nNo takebacks.",
    "règles.md": "# Les règles\n\nOn ne triche pas.\n\n# Deuxième partie\n\nJamais.",
    "spell-index.md": "---\n---\nFireball.",
    "boxes.md": "\n".join(f"!!! {kind}\n    Words.\n" for kind in ADMONITIONS.split()),
    "sessions/session-2.md": "---\ntitle: Session 2: The Docks\n---\nWe sailed.",
    "sessions/session-10.md": (
        "\ufeff---\r\ntitle: 1066\r\naliases: the big year\r\ntags: [war]\r\nid: 7\r\n"
        "hide: [toc]\r\nlayout: post\r\nsummary: >\r\n  Two\r\n  lines.\r\n---\r\nWe fought."
    ),
    "places/deep/errata-1.2.md": "---\naliases:\ntitle: 1.10\ndescription: Fixes.\n---\nNone.",
    ".trash/old.md": "Thrown away.",
    "._page.md": b"\x00\x05\x16\x07\xff",
    "img/map.png": (CHECKOUT / "overrides/theme/icons/icon-32.png").read_bytes(),
}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder
