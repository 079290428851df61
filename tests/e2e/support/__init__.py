"""Helpers for the end-to-end tests. conftest.py provides them as fixtures."""
