"""Makes virtual environments. It runs before anything is installed, so it uses the standard library only."""

import os
import shutil
import subprocess
import sys
from pathlib import Path


def prepare(folder: Path, install: list[str], stamp: str) -> Path:
    """The environment's Python. `install` goes to pip, unless the last install had the same stamp."""
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    installed = folder / "installed.txt"
    if python.exists() and installed.exists() and installed.read_text(encoding="utf-8") == stamp:
        return python
    print(f"Installing into {folder.name}. The first time takes a few minutes.", flush=True)
    if uv := shutil.which("uv"):
        create = [uv, "venv", "--quiet", "--allow-existing", "--python", sys.executable]
        pip = [uv, "pip", "install", "--quiet", "--compile-bytecode", "--python", str(python)]
    else:
        create = [sys.executable, "-m", "venv"]
        pip = [str(python), "-m", "pip", "install", "--quiet"]
    if subprocess.call([*create, str(folder)]):
        sys.exit(f"Could not make {folder}. On Debian or Ubuntu, install python3-venv first.")
    if subprocess.call([*pip, *install]):
        sys.exit("The install failed: see the message above. Run the same command to try again.")
    installed.write_text(stamp, encoding="utf-8")
    return python
