"""Contests: their places, their boards, their ranking and their close."""
