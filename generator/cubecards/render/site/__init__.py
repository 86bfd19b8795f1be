"""The site: each module gives the jobs for one kind of page."""
