"""The computer player of Crash by Crash."""
