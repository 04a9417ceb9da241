"""What judging a pasted problem needs, since nobody has proved its reference or its inputs."""
