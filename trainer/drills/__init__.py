"""The decks: each deals questions and grades the answers."""
