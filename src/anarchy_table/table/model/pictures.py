"""To a table, a picture is only a random id. Its bytes are stored elsewhere."""

import re

PREFIX = "pic-"
# Nothing else looks like one, so stored text can be searched for the pictures that it cites.
PICTURE_ID = re.compile(rf"{PREFIX}[0-9a-f]{{32}}")
