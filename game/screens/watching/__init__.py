"""The screens for finished and unfinished matches: the library, the viewer, analysis and export."""
