"""Runs a Python submission, as a function or as a program; start.py tells the order of events.

This package runs on Python 3.8 and later. It is imported for every submission, so it does without
the standard modules that are slow to import, such as `typing`, `re`, `ast` and `traceback`.
"""
