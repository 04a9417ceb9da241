"""What a run's variables and objects are. It is taken from what the run did, never from a name."""
