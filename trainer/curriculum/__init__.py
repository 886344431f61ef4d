"""Reads `content/` into typed objects, and checks it."""
