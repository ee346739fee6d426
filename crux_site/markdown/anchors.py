"""A heading's anchor, in any script."""

import re
import unicodedata

from markdown.extensions.toc import slugify


def anchor_for(heading: str, separator: str = "-") -> str:
    """Latin letters lose their accents, so `Café` is `cafe`. Other letters stay as they are."""
    if all(each.isascii() for each in unicodedata.normalize("NFKD", heading) if each.isalnum()):
        return slugify(heading, separator)
    # Not \w, which would drop the vowel signs of scripts such as Devanagari.
    kept = (
        each
        for each in unicodedata.normalize("NFC", heading).lower()
        if unicodedata.category(each)[0] in "LMNZ" or each in "-_"
    )
    return re.sub(rf"[{separator}\s]+", separator, "".join(kept).strip())
