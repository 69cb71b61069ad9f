"""Lacerda, the automatic opponent of the solo game (OM-20). He is part of the rules, and no bot."""
