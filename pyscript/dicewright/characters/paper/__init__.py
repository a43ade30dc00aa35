"""A character sheet on paper, for the PDFs and for the browser's Print command alike. Its style is style.css."""
