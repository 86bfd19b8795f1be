"""The parts of the site that run scripts: the finder, the calculators, the drills and the offline copy."""
