"""The whole site as one HTML file, which works from a disk and in any frame."""

from pathlib import Path

from .export import packed

NAME = "offline.html"
_ALREADY_COMPRESSED = ".bin", ".whl"


def offline_page(site: Path) -> bytes:
    """index.html, with every file that it could fetch inside. See web/src/engine/download.js."""
    page = (site / "index.html").read_text(encoding="utf-8")
    start, end_tag, rest = page.replace("<html ", "<html data-packed ", 1).rpartition("</body>")
    blocks = [_block(path) for path in sorted(site.glob("assets/*")) if path.name in page]
    notices = (site / "notices.txt").read_text(encoding="utf-8")
    return "".join([start, f"<!--\n{notices}-->\n", *blocks, end_tag, rest]).encode()


def _block(path: Path) -> str:
    text = packed(path.read_bytes(), level=0 if path.suffix in _ALREADY_COMPRESSED else 6)
    return f'<script type="application/gzip" id="assets/{path.name}">{text}</script>\n'
