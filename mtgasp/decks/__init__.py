"""Decklists: reading them, and what a player should know about one."""
