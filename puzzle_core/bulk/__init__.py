"""Searches that take a whole array of nodes in each step, on NumPy.

Nothing here is imported until a search needs it: the page fetches NumPy only then.
"""
