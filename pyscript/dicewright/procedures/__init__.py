"""Named rolls and their inputs."""
