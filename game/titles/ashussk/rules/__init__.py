"""The rules of Ashussk. Their ids are on its page in the manual."""
