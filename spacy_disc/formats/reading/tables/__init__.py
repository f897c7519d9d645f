"""Tables with a message in each row: CSV, TSV and xlsx, read and written back."""
