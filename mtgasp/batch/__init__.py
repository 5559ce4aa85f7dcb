"""Many questions in a row, answered by long-lived worker processes."""
