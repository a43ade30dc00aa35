"""Makes the two files that a print-on-demand service takes, and checks them against its rules."""
