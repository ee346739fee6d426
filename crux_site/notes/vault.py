"""All that the site is built from, and which of it stays out."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from crux_site.notes.files import files_under
from crux_site.notes.left_out import is_raw_note, named_in, used_by
from crux_site.notes.names import Target
from crux_site.notes.source import Source, read_source
from crux_site.pages.page import read_page
from crux_site.pages.postprocess import Content
from crux_site.problems import Problems, counted, tell, warn


@dataclass(frozen=True)
class Entry:
    """A page or a file. `path` is under docs/, and `address` under the site's root."""

    path: str
    address: str
    read: Callable[[], bytes]
    is_page: bool
    # By mkdocs.yml, or by a name that starts with a dot.
    is_excluded: bool

    def text(self) -> str:
        return self.read().decode(errors="replace")


class Vault:
    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._entries: dict[str, Entry] = {}
        self._sources: dict[str, Source] = {}
        self._hidden: set[str] = set()
        self._trash: list[str] = []

    def __contains__(self, path: str) -> bool:
        return path in self._entries

    def add(self, entry: Entry) -> bool:
        """Says whether it may be published."""
        self._entries[entry.path] = entry
        if entry.is_excluded:
            return False
        if self.source(entry).is_hidden if entry.is_page else is_raw_note(entry.path):
            self._hidden.add(entry.path)
        return entry.path not in self._hidden

    def forget(self, paths: Iterable[str]) -> None:
        for path in paths:
            self._entries.pop(path, None)

    def add_trash(self, folder: Path) -> None:
        """Obsidian moves a deleted note there, and leaves its pictures where they were."""
        trash = folder / ".trash"
        notes = (trash / path for path in files_under(trash) if is_raw_note(path))
        self._trash += [note.read_text("utf-8", "replace") for note in notes]

    def source(self, entry: Entry) -> Source:
        if entry.path not in self._sources:
            source = self._sources[entry.path] = read_source(entry.text())
            if entry.is_excluded:
                return source
            if not source.is_hidden and entry.text().encode() != entry.read():
                self._problems.add(entry.path, "This is not UTF-8 text. Save it as UTF-8.")
            for warning in source.warnings:
                warn(entry.path, warning)
        return self._sources[entry.path]

    def _is_left_out(self, entry: Entry) -> bool:
        return entry.is_excluded or entry.path in self._hidden

    @property
    def files(self) -> list[str]:
        """The published files that are not pages."""
        entries = self._entries.values()
        return [each.path for each in entries if not (each.is_page or self._is_left_out(each))]

    def targets(self) -> Iterator[Target]:
        """What a link can name, besides the published pages."""
        for path, entry in self._entries.items():
            is_left_out = self._is_left_out(entry)
            if "/." in f"/{path}" or (entry.is_page and not is_left_out):
                continue
            page = read_page(path, "", self.source(entry).meta if entry.is_page else {})
            names = [page.title, *page.aliases]
            yield Target(path, entry.address, None, is_left_out, entry.is_excluded, names)

    def leave_out_files(self, content: Content, in_settings: Iterable[str]) -> set[str]:
        """The files that hidden text names and nothing published uses. Tells the owner how many."""
        unused = named_in(self._unpublished(), self.files).difference(in_settings)
        users = [(page.address, content.articles[path]) for path, page in content.pages.items()]
        others = (self._entries[path] for path in self.files if path not in unused)
        users += [(each.address, each.text()) for each in others if _can_use_files(each)]
        for address, text in users if unused else ():
            unused.difference_update(used_by(address, text))
        self._hidden |= unused
        if self._hidden:
            notes = sum(self._entries[path].is_page for path in self._hidden)
            files = len(self._hidden) - notes
            tell(f"Left out {counted(notes, 'note')} and {counted(files, 'file')}.")
        return unused

    def _unpublished(self) -> Iterator[str]:
        yield from self._trash
        for entry in self._entries.values():
            if not self._is_left_out(entry):
                yield self.source(entry).unpublished if entry.is_page else ""
            elif entry.is_page or is_raw_note(entry.path):
                yield entry.text()


def _can_use_files(entry: Entry) -> bool:
    return entry.path.endswith((".css", ".html"))
