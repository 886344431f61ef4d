"""The learner's database, its migrations, backups and export. The only SQL."""
