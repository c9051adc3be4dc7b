"""The pages as HTML, from a viewer and a language. Nothing here knows of a server."""
