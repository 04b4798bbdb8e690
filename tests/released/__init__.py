"""Guards that fail when something released goes: the HTTP API, Python names, commands, settings and stored games.

Each module says how to record a release. Do so only when releasing, with its tests passing, and never to silence one.
"""
