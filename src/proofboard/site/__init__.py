"""Pages, data files, the Pyodide runtime, publishing and serving."""
