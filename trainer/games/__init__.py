"""Games against the bot, match files, and turning their mistakes into cards."""
