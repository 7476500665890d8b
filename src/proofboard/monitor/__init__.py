"""LEADERBOARD.md: targets, tiers and regression alerts for an agent in production.

settings, leaderboard_md   what the team asks for
sessions, session_log      what the agent did
metrics, noise, alerts     the rules
standing, report           each agent's tier and findings, and those as JSON
"""
