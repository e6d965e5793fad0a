"""Search: Pagefind's index of the built site, and the glossary's word on which lesson teaches a term."""

import json
import re
import subprocess
from pathlib import Path

from pagefind.service import get_executable

from tools.course import Course
from tools.pages import LINK, Page, split_at_bars


def start_indexing(site: Path) -> subprocess.Popen[bytes]:
    skipped = "math, svg, .headerlink, .widget, .exercise-title"
    # With underscores kept, f1_score is one word.
    options = ["--site", str(site), "--exclude-selectors", skipped, "--include-characters", "_", "--silent"]
    return subprocess.Popen([str(get_executable()), *options])


def terms(course: Course, glossary: Page) -> str:
    """JSON: for each row of the glossary, its names, and the first lesson that it links to."""
    entries = []
    for line in glossary.lines:
        link = LINK.search(line.text)
        if not link or not line.text.startswith("|"):
            continue
        slug, _, section = link["target"].replace(".md", "").partition("#")
        if lesson := course.pages.get((glossary.language, slug)):  # the build reports a broken link
            _, *names, meaning, _ = split_at_bars(line.text)
            words = re.split(r"<[^>]+>|\*\*|[,()、，（）·：]", ",".join(names)) + re.findall(r"`(\w+)`", meaning)
            entries.append(
                {
                    "words": [word.strip() for word in words if word.strip()],
                    "url": f"{slug}/#{section}" if section else f"{slug}/",
                    "title": lesson.title,
                    "meaning": re.sub(r"[`*]|<br>.*", "", LINK.sub(r"\g<label>", meaning)),
                }
            )
    return json.dumps(entries, ensure_ascii=False)
