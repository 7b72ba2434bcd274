"""The HTTP and WebSocket interface: routes, request schemas, errors and middleware."""
