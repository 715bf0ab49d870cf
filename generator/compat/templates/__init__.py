"""Template folders and catalogues of releases 1.0 and 1.1, upgraded in memory. `upgrade.upgraded` is the way in."""
