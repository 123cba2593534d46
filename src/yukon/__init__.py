"""Yukon solitaire and its sisters: the rules, a solver and a coach.

The names in `__init__.pyi` are the public library. Everything in the subpackages may change. They load on
first use, so that the command is ready for Ctrl-C before any of them is imported.
"""

import lazy_loader

__version__ = "1.2.0"

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
