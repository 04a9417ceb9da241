"""Whether a solution is right. It runs workers, and turns what they answer into verdicts."""
