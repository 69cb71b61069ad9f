"""The rules of Crash by Crash. Their ids are on its page in the manual."""
