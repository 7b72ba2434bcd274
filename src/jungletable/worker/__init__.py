"""Private: tables and study inside a browser's Web Worker, with no server.

`web/client/local/` runs this package under Pyodide, and keeps the entries in IndexedDB.
"""
