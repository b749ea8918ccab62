"""Write bargaining agents for ctlab, and load its exports into pandas. The manual is docs/python.md."""

from ctlab.act import Act
from ctlab.agent import Agent
from ctlab.claims import Claim
from ctlab.export import Export, load_export
from ctlab.launch import run
from ctlab.talk import ChatLimits, Listing, Message
from ctlab.task import Issue, Option, PrivateError
from ctlab.turn import Ending, Move, Signal, Turn

__all__ = [
    "Act",
    "Agent",
    "ChatLimits",
    "Claim",
    "Ending",
    "Export",
    "Issue",
    "Listing",
    "Message",
    "Move",
    "Option",
    "PrivateError",
    "Signal",
    "Turn",
    "load_export",
    "run",
]
