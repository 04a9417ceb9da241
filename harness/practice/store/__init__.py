"""The one SQLite file that holds all stored state. There is no SQL outside this package."""
