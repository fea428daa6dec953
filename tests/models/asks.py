from pydantic import BaseModel

from shared.models.asking import Ask

YES = '{"word": "yes"}'


class Word(BaseModel):
    word: str


def ask(**changes):
    usual = {
        "agent": "one",
        "purpose": "draft",
        "rules": "Say a word.",
        "pieces": (),
        "task": "Now.",
        "shape": Word,
        "context_tokens": 1000,
        "reply_tokens": 100,
    }
    return Ask(**usual | changes)
