"""From a text as it was laid out to lines and figures."""
