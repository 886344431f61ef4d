"""The schedule, the daily queue, settings and statistics."""
