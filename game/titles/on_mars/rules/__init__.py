"""The rules of On Mars. Every effect becomes a task in a queue, and each task is one small decision."""
