"""One module for each app's export."""
