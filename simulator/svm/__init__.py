"""Support vector machines: the hard margin, the soft margin and kernels. Start with `hulls.py`."""
