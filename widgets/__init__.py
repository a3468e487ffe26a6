"""Panels: each draws a run at a cycle and emits the user's intents."""
