"""Makes the PDFs that are asked for, on every core and with a cache."""
