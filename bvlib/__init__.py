"""Bias, variance or noise? Ask it of any scikit-learn estimator.

Names load on first use, so ``import bvlib`` itself costs almost nothing. The stub
beside this file lists them.
"""

import lazy_loader

__version__ = "0.2.1"

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
