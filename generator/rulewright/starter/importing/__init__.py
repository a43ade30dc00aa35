"""Makes a project's files from a folder of Markdown that was written for Jekyll, MkDocs or Obsidian."""

from rulewright.starter.importing.project import import_folder

__all__ = ["import_folder"]
