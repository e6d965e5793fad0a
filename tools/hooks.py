"""The only module that knows MkDocs."""

import logging
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.pages import Page

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools import notebooks, pages
from tools.course import Course
from tools.errors import CourseError
from tools.extension import CourseExtension
from tools.files import write
from tools.render import Renderer
from tools.strings import LANGUAGES, site_strings

log = logging.getLogger("mkdocs.hooks.course")


@dataclass
class Build:
    serving: bool = False
    course: Course = field(default_factory=Course)
    site_url: str | None = None
    page: Page | None = None
    downloads: dict[str, dict[str, str]] = field(default_factory=dict)  # by page


build = Build()


def on_startup(command: str, **_: Any) -> None:
    build.serving = command == "serve"


def on_config(config: MkDocsConfig) -> None:
    """Called once for each language, English first, with the same config."""
    if not any(isinstance(extension, CourseExtension) for extension in config.markdown_extensions):
        config.markdown_extensions.append(CourseExtension(expand))  # type: ignore[arg-type]
        build.course = Course(Path(config.docs_dir).parent, live=build.serving)
        build.site_url = config.site_url


def on_page_markdown(markdown: str, page: Page, **_: Any) -> None:
    build.page = page


def expand(stash: Callable[[str], str]) -> list[str]:
    assert build.page
    source = source_of(build.page)
    try:
        renderer = Renderer(build.course, source, stash)
        lines = renderer.markdown()
        if notebooks.has_notebook(build.course, source):
            name = build.page.meta["notebook"] = f"{Path(source.slug).name}.ipynb"
            renderer.downloads[name] = notebooks.notebook(build.course, source, build.site_url)
    except CourseError as error:
        if not build.serving:
            raise PluginError(str(error)) from None
        log.error(error)  # raising would leave the browser waiting until the mistake is mended
        return [stash(f'<pre class="build-error" role="alert">{escape(str(error))}</pre>')]
    build.downloads[build.page.url] = renderer.downloads
    return lines


def source_of(page: Page) -> pages.Page:
    language, _, slug = page.file.src_uri.removesuffix(".md").partition("/")
    return build.course.pages[language, slug]


def on_env(env: Any, **_: Any) -> None:
    env.globals.update(translate=site_strings().translate, languages=LANGUAGES)


def on_post_page(output: str, page: Page, **_: Any) -> None:
    for name, text in build.downloads.pop(page.url, {}).items():
        write(Path(page.file.abs_dest_path).with_name(name), text)
