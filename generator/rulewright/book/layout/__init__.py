"""What the other parts share: paper, a layout's input and result, and measures of text."""
