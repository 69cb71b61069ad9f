"""Window, scenes, input, widgets and sound. Knows no game. Internal.

Places and sizes are in points: the window is always at least 1280 x 720 of them, whatever its pixels.
"""
