"""The dialogue parser that fine-tunes a BERT-family model. The manual is docs/transformer.md."""


class TransformerError(Exception):
    """A failure whose message is all that the user needs."""
