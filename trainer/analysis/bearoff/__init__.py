"""Exact bear-off tables. numpy is imported only when one is first needed."""
