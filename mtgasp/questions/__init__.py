"""One module a question. Each returns the answer that `--json` prints."""
