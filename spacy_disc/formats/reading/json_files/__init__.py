"""JSON files. What each app writes into them is read in `apps`."""
