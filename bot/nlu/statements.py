"""The statements of a message. In a chatty one, a single statement makes the move and the rest are asides."""

import re

BREAK = re.compile(r"(?<=[.!?;])\s+|\n|,\s+(?:so|but|as)\s+|,?\s+(?:because|since)\s+", re.IGNORECASE)
QUESTION = re.compile(r"(?:how|what|which|is|are|does|do|will|can|would|has|any)\b|.*\?$", re.IGNORECASE)


def statement_spans(text: str) -> list[range]:
    breaks = list(BREAK.finditer(text))
    starts, ends = [0, *(one.end() for one in breaks)], [*(one.start() for one in breaks), len(text)]
    return [range(start, end) for start, end in zip(starts, ends, strict=True) if start < end]


def question_spans(text: str) -> list[range]:
    return [span for span in statement_spans(text) if QUESTION.match(text, span.start, span.stop)]
