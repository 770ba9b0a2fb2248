"""Train the finder of names: `python -m tools.train.names`."""
