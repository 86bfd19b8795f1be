"""The language of formula files: arithmetic on fractions, and nothing else."""
