"""A package that reports what the page sends it, and misbehaves on request."""
