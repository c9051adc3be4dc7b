"""The browser edition: the same application, called from a web page's worker in place of a socket."""
