"""The only module that touches MkDocs. It hands each stage to a plain function."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.commands.build import build
from mkdocs.config import config_options as option
from mkdocs.config import load_config
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel, set_exclusions
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from pathspec import GitIgnoreSpec

from crux_rules.house_rules import BOOK
from crux_site.assets import PROJECT, load_assets
from crux_site.house_rules import load_house_rules
from crux_site.house_rules.page import FRONT_MATTER, HOUSE_PAGE, house_markdown
from crux_site.markdown.anchors import anchor_for
from crux_site.markdown.extension import CruxExtension, Rendering
from crux_site.notes.files import files_under, is_shadowed_readme
from crux_site.notes.menu import add_to_menu, add_to_top_of_menu
from crux_site.notes.vault import Entry, Vault
from crux_site.pages.front_matter import without_front_matter
from crux_site.pages.icons import icon
from crux_site.pages.menu import ROOT, is_relative, menu_for
from crux_site.pages.page import CAMPAIGN, GAMES, read_page
from crux_site.pages.postprocess import finish_articles
from crux_site.pages.sample_cards import sample_json
from crux_site.problems import BuildError, Problems
from crux_site.publish.finish import Site, finish_site, is_unused_theme_file
from crux_site.publish.watch import WATCHED, PythonWatch

log = logging.getLogger("mkdocs.plugins.crux")
# After other plugins, so that their pages and their changes to a page are kept.
_last = event_priority(-100)
_first = event_priority(100)


def build_site(site: Path, project: Path = PROJECT, **options: Path | None) -> None:
    """Build into `site`, which is emptied first. `options` are those of CruxConfig."""
    try:
        config = load_config(str(project / "mkdocs.yml"), site_dir=str(site))
        given = {name: str(path.resolve()) for name, path in options.items() if path}
        config.plugins["crux"].config.update(given)
        build(config)
    except MkDocsException as error:
        raise BuildError(str(error.__context__ or error).strip()) from error


@contextmanager
def _as_plugin_error() -> Iterator[None]:
    try:
        yield
    except BuildError as error:
        raise PluginError(str(error)) from error


class CruxConfig(Config):  # type: ignore[no-untyped-call]
    house_rules = option.Optional(option.File(exists=True))
    # A folder outside docs/, to publish under campaign/.
    pages = option.Optional(option.Dir(exists=True))


class CruxPlugin(BasePlugin[CruxConfig]):  # type: ignore[no-untyped-call]
    # Set only under `mkdocs serve`.
    watch: PythonWatch | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        if dirty:
            raise PluginError("Leave out --dirty: search and the offline copy need every page.")
        self.watch = PythonWatch() if command == "serve" else None

    def on_serve(self, server: LiveReloadServer, /, **_: object) -> None:
        for path in filter(None, [*WATCHED, self.config.house_rules, self.config.pages]):
            server.watch(str(path))

    @_last
    def on_config(self, config: MkDocsConfig) -> None:
        if not config.use_directory_urls:
            raise PluginError(
                "`use_directory_urls: false` cannot work here, because calculators, saved cards "
                "and the offline copy address pages as folders."
            )
        # Our own style sheet has the colours, light and dark.
        config.theme["palette"] = None
        extensions: list[Any] = config.markdown_extensions
        extensions.append(CruxExtension(lambda: self.rendering))
        config.mdx_configs.setdefault("toc", {}).setdefault("slugify", anchor_for)
        self.readmes = _exclude_readmes(config)

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        self.problems = Problems()
        self.vault = Vault(self.problems)
        self.renderings: dict[str, Rendering] = {}
        with _as_plugin_error():
            if self.watch:
                self.watch.restart_if_changed(Path(config.site_dir))
            file = self.config.house_rules
            self.house = load_house_rules(file) if file else BOOK
            self.assets = load_assets()
        if not self.assets.bytecode:
            log.info(self.assets.SLOWER)

    @_first
    def _hide_notes(self, files: Files, /, *, config: MkDocsConfig) -> None:
        """Before other plugins, so that none of them lists a hidden note."""
        # `mkdocs serve` shows what `draft_docs` names.
        excluded = [InclusionLevel.EXCLUDED, *([] if self.watch else [InclusionLevel.DRAFT])]
        for file in files:
            if file.src_dir not in config.theme.dirs and file.src_uri not in self.vault:
                is_excluded = file.inclusion in excluded
                if not self.vault.add(_entry(file, is_excluded=is_excluded)) and not is_excluded:
                    file.inclusion = InclusionLevel.EXCLUDED

    @_last
    def _add_pages(self, files: Files, /, *, config: MkDocsConfig) -> None:
        for file in list(files):
            if file.src_dir in config.theme.dirs and is_unused_theme_file(file.src_uri):
                files.remove(file)
        self.vault.forget(self.readmes)
        _add_files(files, config, Path(config.docs_dir), self.readmes)
        if self.config.pages:
            folder = Path(self.config.pages)
            _add_files(files, config, folder, list(files_under(folder)), f"{CAMPAIGN}/")
            self.vault.add_trash(folder)
        if self.house and HOUSE_PAGE not in files.src_uris:
            files.append(File.generated(config, HOUSE_PAGE, content=FRONT_MATTER))
        set_exclusions(files, config)
        self._hide_notes(files, config=config)
        if config.nav is not None:
            shown = files.documentation_pages(inclusion=InclusionLevel.is_in_nav)
            paths = [file.src_uri for file in shown]
            if self.house and HOUSE_PAGE in paths:
                add_to_top_of_menu(config.nav, HOUSE_PAGE)
            add_to_menu(config.nav, paths)

    on_files = CombinedEvent(_hide_notes, _add_pages)

    @_last
    def on_nav(self, nav: Navigation, /, **_: object) -> None:
        self.nav = nav
        # Until a page is read, its only title is one that `nav` gave it.
        self.labels = {page.file.src_uri: page.title or "" for page in nav.pages}

    def on_page_read_source(self, /, *, page: Page, **_: object) -> str | None:
        return self.vault.source(_entry(page.file)).text

    @_last
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: object) -> str:
        path, source = page.file.src_uri, self.vault.source(_entry(page.file))
        # Text from MkDocs wins, since another plugin may have set it.
        texts = {key: value for key, value in page.meta.items() if isinstance(value, str)}
        ours = read_page(path, page.url.removeprefix("./"), {**page.meta, **source.meta, **texts})
        ours = replace(ours, label=self.labels.get(path, ""))
        self.rendering = Rendering(ours, source.written, self.house, self.problems)
        self.renderings[path] = self.rendering
        if source.meta and not page.meta:
            # MkDocs leaves in front matter that it cannot read, such as a date with no such day.
            markdown = without_front_matter(markdown)
        # MkDocs would look for a Jinja template of this name. Other tools mean something else.
        page.meta.pop("template", None)
        return f"{markdown}\n\n{house_markdown(self.house)}" if path == HOUSE_PAGE else markdown

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        with _as_plugin_error():
            self.problems.raise_any()
        in_menu_order = [*(page.file for page in self.nav.pages), *files]
        built = {
            file.src_uri: file.page
            for file in in_menu_order
            if file.page and file.src_uri in self.renderings
        }
        pages = {path: self.renderings[path].page for path in built}
        if "index.md" in pages and pages["index.md"].layout == "home":
            pages["index.md"] = replace(pages["index.md"], title=config.site_name)
        rendered = {path: page.content or "" for path, page in built.items()}
        content = finish_articles(pages, rendered, self.vault.targets())
        settings = [*config.extra_css, *config.extra_javascript, config.theme.get("logo")]
        for path in self.vault.leave_out_files(content, map(str, settings)) & files.src_uris.keys():
            files.src_uris[path].inclusion = InclusionLevel.EXCLUDED
        for path, page in built.items():
            page.content = content.articles[path]
        left_out = {
            file.dest_uri for file in files if file.inclusion.value <= InclusionLevel.DRAFT.value
        }
        owners = {
            *self.vault.files,
            *(built[path].file.dest_uri for path in built if pages[path].is_note),
        }
        self.site = Site(
            Path(config.site_dir),
            config.site_name,
            content,
            self.assets,
            self.house,
            left_out,
            owners,
        )
        env.globals.update(
            assets=self.assets,
            house_file=self.site.house_file,
            sources=content.pages,
            contents=content.contents,
            games=GAMES,
            sample_cards=sample_json(self.house),
            icon=icon,
            authoring=bool(self.watch),
        )
        template = env.get_template("partials/menu.html")
        menu = template.render(nav=self.nav, root=ROOT, is_relative=is_relative)
        env.globals["menu_for"] = partial(menu_for, menu)

    @_last
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        with _as_plugin_error():
            finish_site(self.site, has_address=bool(config.site_url), authoring=bool(self.watch))


def _entry(file: File, *, is_excluded: bool = False) -> Entry:
    is_page = file.is_documentation_page()
    return Entry(file.src_uri, file.url, lambda: file.content_bytes, is_page, is_excluded)


def _exclude_readmes(config: MkDocsConfig) -> list[str]:
    """MkDocs would drop a README.md beside an index.md, with a warning. on_files adds it back."""
    docs = Path(config.docs_dir)
    excluded = config.exclude_docs or GitIgnoreSpec([])
    found = (path for path in files_under(docs) if is_shadowed_readme(docs / path))
    readmes = [path for path in found if not excluded.match_file(path)]
    config.exclude_docs = excluded + GitIgnoreSpec.from_lines(f"/{path}" for path in readmes)
    return readmes


def _add_files(
    files: Files, config: MkDocsConfig, folder: Path, paths: list[str], under: str = ""
) -> None:
    for path in paths:
        file = File.generated(config, under + path, abs_src_path=str(folder / path))
        if is_shadowed_readme(folder / path):
            file.name, file.inclusion = "README", InclusionLevel.INCLUDED
        files.append(file)
