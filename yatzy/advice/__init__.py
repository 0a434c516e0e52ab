"""What advice is about, without NumPy: the kinds of mistake, and how exact the figures are."""
