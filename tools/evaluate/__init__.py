"""Score the trained models and the rules on text that they have not seen."""
