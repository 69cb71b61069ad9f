"""The board of the editor: laying pieces out on the mat."""
