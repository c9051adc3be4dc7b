"""What a viewer gets: the table, a sheet, the roll panel."""
