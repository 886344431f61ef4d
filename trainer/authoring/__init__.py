"""Builds the generated part of `content/`. Not loaded while studying."""
