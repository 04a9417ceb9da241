"""The workspace, the attempt history and the review schedule."""
