"""What builds, checks, trains and measures Wordglass. None of it is installed."""
