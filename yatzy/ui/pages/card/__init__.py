"""The pocket card, to read and to print."""
