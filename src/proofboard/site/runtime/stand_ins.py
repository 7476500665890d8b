"""What takes the place of the parts of Pyodide that it loads as it starts, and that a page never uses.

The engine awaits nothing and installs nothing. The real modules would bring in some sixty others, such as
ssl, subprocess and logging. These give just the names that the pinned release asks for.
"""

from collections.abc import Mapping

STAND_INS: Mapping[str, bytes] = {
    "asyncio/__init__.py": b"",
    "pyodide/webloop.py": b"def _initialize_event_loop(): pass\n",
    "pyodide/_package_loader.py": (
        # Pyodide calls `__str__` on these two, which a plain str loses on its way to JavaScript.
        b"import site\n"
        b"from collections import UserString\n"
        b"SITE_PACKAGES, DSO_DIR = UserString(site.getsitepackages()[0]), UserString('/usr/lib')\n"
        b"def init_loaded_packages(): pass\n"
    ),
}
