"""What the end-to-end tests are made from. conftest.py hands these out as fixtures."""
