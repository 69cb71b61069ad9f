"""Flickbox. Its public interface is the `flickbox` command and its files; every Python name is internal."""

__version__ = "0.1.0"
