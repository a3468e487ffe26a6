"""Data that ships with Renso."""

from pathlib import Path

ASSETS = Path(__file__).parent
