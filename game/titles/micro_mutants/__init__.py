"""Micro Mutants: a tiddlywinks war of mutant insects. docs/micro-mutants.md numbers its rules. Internal."""
