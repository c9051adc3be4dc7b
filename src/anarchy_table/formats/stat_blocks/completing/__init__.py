"""What is settled once all the lines of a sheet are read."""
