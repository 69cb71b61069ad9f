"""The computer player of Ashussk."""
