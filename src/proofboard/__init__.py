"""Proofboard: a static leaderboard whose every figure the reader's own browser recomputes."""
