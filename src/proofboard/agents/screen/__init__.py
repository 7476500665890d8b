"""Make trials: `screening` puts a plan's tasks to an agent, judges the replies and writes the log."""
