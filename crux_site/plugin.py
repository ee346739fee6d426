"""The only module that touches MkDocs. It hands each stage to a plain function."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from jinja2 import Environment
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from crux_site.assets import PROJECT, load_assets
from crux_site.authoring import WATCHED, PythonWatch
from crux_site.content import finish_articles, read_sources
from crux_site.finish import finish_site
from crux_site.icons import icon
from crux_site.pages import GAMES
from crux_site.problems import BuildError

log = logging.getLogger("mkdocs.plugins.crux")


def build_site(site: Path, project: Path = PROJECT) -> None:
    """Build into `site`, which is emptied first."""
    try:
        build(load_config(str(project / "mkdocs.yml"), site_dir=str(site)))
    except MkDocsException as error:
        raise BuildError(str(error.__cause__ or error).strip()) from error


@contextmanager
def _reported() -> Iterator[None]:
    try:
        yield
    except BuildError as error:
        raise PluginError(str(error)) from error


class CruxPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    # Set only under `mkdocs serve`.
    watch: PythonWatch | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.watch = PythonWatch() if command == "serve" else None

    def on_serve(self, server: LiveReloadServer, /, **_: object) -> None:
        for folder in WATCHED:
            server.watch(str(folder))

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        menu = [page.file.src_uri for page in nav.pages]
        with _reported():
            if self.watch:
                self.watch.restart_if_changed(Path(config.site_dir))
            self.pages, self.markdown = read_sources(Path(config.docs_dir), menu)
            self.assets = load_assets()
        if not self.assets.bytecode:
            log.info(self.assets.SLOWER)

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: object) -> str:
        return self.markdown[page.file.src_uri]

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        pages = [file.page for file in files.documentation_pages() if file.page]
        rendered = {page.file.src_uri: page.content or "" for page in pages}
        with _reported():
            self.articles = finish_articles(self.pages, rendered)
        for page in pages:
            page.content = self.articles[page.file.src_uri]
        env.globals.update(
            assets=self.assets,
            sources=self.pages,
            games=GAMES,
            icon=icon,
            authoring=bool(self.watch),
        )

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        with _reported():
            finish_site(
                Path(config.site_dir),
                self.pages,
                self.articles,
                self.assets,
                authoring=bool(self.watch),
            )
