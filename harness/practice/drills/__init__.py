"""What drills are made of: bugs, blanks and wrong solutions, and which kata comes next."""
