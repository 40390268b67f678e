"""The critique as one page, made from the API's `Critique`. It needs no server or request."""
