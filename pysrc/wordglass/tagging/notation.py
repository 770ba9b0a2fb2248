"""Write a tagged sentence as text."""

from collections.abc import Iterator, Mapping

from wordglass.tagging.tagged import TaggedSentence


def as_slashes(sentence: TaggedSentence) -> str:
    return " ".join(f"{part.form}/{part.tag}" for token in sentence.tokens for part in token.parts)


def as_conllu(sentence: TaggedSentence, comments: Mapping[str, str | None]) -> str:
    """Each line ends in a line feed. A `text` among the comments is kept, and else one is made."""
    text = "".join(token.text + " " * token.space_after for token in sentence.tokens).rstrip()
    notes = {**comments, "text": comments.get("text") or text}
    heading = [
        f"# {key}" if value is None else f"# {key} = {value}" for key, value in notes.items()
    ]
    return "".join(f"{line}\n" for line in (*heading, *_lines(sentence)))


def _lines(sentence: TaggedSentence) -> Iterator[str]:
    def line(number: int | str, form: str, tag: str, misc: str) -> str:
        return "\t".join([str(number), form, "_", tag, *"_____", misc])

    for token in sentence.tokens:
        misc = "_" if token.space_after else "SpaceAfter=No"
        if len(token.parts) > 1:
            yield line(
                f"{token.parts[0].word + 1}-{token.parts[-1].word + 1}", token.text, "_", misc
            )
            misc = "_"
        for part in token.parts:
            yield line(part.word + 1, part.form, part.tag, misc)
