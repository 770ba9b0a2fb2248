"""Parsers for annotated text: word/TAG, CoNLL-U, IOB2 and bracketed trees."""
