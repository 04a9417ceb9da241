"""Parts of screens: what several commands show, and what is too long to sit with its command."""
