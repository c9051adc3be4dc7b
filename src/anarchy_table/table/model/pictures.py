"""What a picture is to a table: a random id. Its bytes are kept elsewhere."""

import re

PREFIX = "pic-"
# Nothing else looks like one, so stored text can be searched for the pictures that it cites.
PICTURE_ID = re.compile(rf"{PREFIX}[0-9a-f]{{32}}")
