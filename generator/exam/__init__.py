"""The exam file, the roster, who gets which variant, the record and the build."""
