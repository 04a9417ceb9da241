"""Runs workers, and turns what they answer into verdicts and advice."""
