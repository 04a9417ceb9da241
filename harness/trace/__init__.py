"""What a solution did on one input."""
