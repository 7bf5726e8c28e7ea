"""Documents to printed pages and files to share."""
