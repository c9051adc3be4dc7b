"""Exact odds and forecasts, computed from the rules."""
