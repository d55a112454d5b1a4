"""The commands. Never shipped to the browser."""
