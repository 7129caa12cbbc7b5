"""Run a chapter's cells for a reader's inputs."""
