"""Print the milliseconds that spaCy takes to find the names in a JSON list of texts."""

import json
import sys
import time

import spacy

if __name__ == "__main__":
    texts, pipeline = json.load(sys.stdin), spacy.load("en_core_web_sm", enable=["ner"])
    pipeline("This warms it up.")
    start = time.process_time()
    found = [document.ents for document in pipeline.pipe(texts)]
    print((time.process_time() - start) * 1000)
