"""Start a board: a CSV's columns become tests, its rows models, and the importer records the values."""
