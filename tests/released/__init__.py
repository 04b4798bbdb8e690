"""Guards that fail when something released goes: routes, flags, settings, the manual's Python and stored games.

The modules say how to record a release. Do so only when releasing, with its tests passing, and never to silence one.
"""
