"""Sockets, timers and stopping."""
