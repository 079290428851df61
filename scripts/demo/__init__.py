"""Draws and encodes the demo show, with its music. Every picture is a pure function of time."""
