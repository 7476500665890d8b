"""The auditor: a second opinion on a published board.

It reads only published files, needs only Python 3.9, and shares no code with the engine that it checks.
"""
