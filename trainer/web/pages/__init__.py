"""One blueprint for each area, with its templates in the folder of the same name."""
