"""Tampering with a built site, and asking its auditor."""

import hashlib
import json
import subprocess
import sys


def edit(site, name, change):
    """Edit a published file, and mend the manifest to match."""
    document = json.loads((site / name).read_bytes())
    change(document)
    content = json.dumps(document, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()
    (site / name).write_bytes(content)
    manifest = json.loads((site / "manifest.json").read_bytes())
    manifest["files"][name] = hashlib.sha256(content).hexdigest()
    (site / "manifest.json").write_text(json.dumps(manifest))


def audit(site):
    return subprocess.run([sys.executable, site / "audit.pyz", site], capture_output=True).returncode
