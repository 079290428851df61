"""One module a clip: its pictures, its tune and its captions."""
