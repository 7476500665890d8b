"""Raise each alert once, and see that every channel gets it."""

from proofboard.monitor.alerts.delivery import try_channels
from proofboard.monitor.alerts.raising import Listener, Outcome, exit_status, raise_and_deliver
from proofboard.monitor.alerts.watching import watch

__all__ = ["Listener", "Outcome", "exit_status", "raise_and_deliver", "try_channels", "watch"]
