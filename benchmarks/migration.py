"""The memory that it takes to convert a long log, which is streamed: in the database, then in an export."""

import sys
import tempfile
import tracemalloc
from contextlib import closing
from pathlib import Path

from anarchy_table.formats.exports import export_file
from anarchy_table.formats.migrations.steps import Step
from anarchy_table.service.open_tables import Tables
from anarchy_table.storage.database import Database
from tests.pier import create_pier
from tests.storage import later

MOST_MB = 4

with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    with closing(Database(folder)) as database:
        tables = Tables(database)
        header = "".join(tables.export(create_pier(tables, "fr").row.id)).encode().splitlines()[0]
        tables.import_(later.long_export(header))
    later.install(setattr, Step(record=later.richer, entry=lambda entry: {**entry, "session": 2}))
    tracemalloc.start()
    Database(folder).close()
    for _ in export_file.read(later.long_export(header)):
        pass
    peak = tracemalloc.get_traced_memory()[1] / 1e6
print(f"A log of 12 MB is converted in {peak:.1f} MB; the target is {MOST_MB}")
sys.exit(peak > MOST_MB)
