"""What build.py runs. None of it is installed with the package."""
