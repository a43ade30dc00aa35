"""What the sheet, the builder and the tracker share, since each edits one save."""
