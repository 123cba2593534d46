"""The page, its templates, and building them into a folder of files. There is no web framework here."""
