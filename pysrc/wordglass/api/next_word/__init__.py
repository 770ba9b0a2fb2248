"""Operations on language models."""

OPERATIONS = {
    "suggest": "suggest.suggest",
    "suggest.working": "suggest.working",
    "perplexity": "chain.perplexity",
    "chain": "chain.forms",
    "chain.working": "chain.working",
    "guesses": "chain.guesses",
    "compare": "comparison.compare",
    "compare.working": "comparison.working",
    "generate": "generation.generate",
    "generate.working": "generation.working",
    "overfitting": "overfitting.curves",
    "overfitting.working": "overfitting.working",
}
