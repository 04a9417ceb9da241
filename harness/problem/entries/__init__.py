"""What a solution must offer. Each kind of entry knows its own stub and its own comparison."""
