"""Tells players what has happened while no page was open."""
