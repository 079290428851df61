"""Draws, scores and encodes the demo show. Every picture is a pure function of time."""
