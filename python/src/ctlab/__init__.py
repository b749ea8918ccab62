"""Write bargaining agents for ctlab, and load its exports into pandas. The manual is docs/python.md."""

from ctlab.agent import Agent
from ctlab.export import Export, load_export
from ctlab.launch import run
from ctlab.turn import Act, Ending, Move, Option, Turn

__all__ = ["Act", "Agent", "Ending", "Export", "Move", "Option", "Turn", "load_export", "run"]
