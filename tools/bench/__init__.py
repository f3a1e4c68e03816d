"""Measurements, printed as rows of a Markdown table. docs/performance.md holds the current ones."""

from collections.abc import Iterator

Rows = Iterator[tuple[str, str]]  # What was measured, and the figure.
