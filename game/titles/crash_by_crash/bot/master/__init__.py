"""The master: a fitted judgement, and a search that reckons with every card that the other side may hold."""
