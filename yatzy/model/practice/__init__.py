"""The models of practice and of retrying mistakes."""
