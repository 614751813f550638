"""Starcombat, a terminal combat tracker.

Every Python name in this package is internal. The command line and the file formats are the public interface.
"""
