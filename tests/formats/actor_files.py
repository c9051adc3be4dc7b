from anarchy_table.formats.sheet_import.actor_files import read_file


def read_actors(data, file_name=""):
    """Every actor, or the fault of the first that cannot be read."""
    reading = read_file(data, file_name)
    if reading.refused:
        raise reading.refused[0].problem
    return list(reading.found)
