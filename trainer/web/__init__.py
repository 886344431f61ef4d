"""The web app: reads the request, calls, renders."""
