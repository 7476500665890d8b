"""Evidence to static files.

build               the steps of a build, in order
data, pages         the files for programs, and those for people
runtime             the Python that a site carries to the browser
gate                the auditor, which must pass a site before it is published or signed
manifest, publish   the digest of every file, and putting a new site in the place of the last
serve               a preview on this machine
trees               folders and zips of files
"""

from proofboard.site.build import Built, build_site, check_look, pass_gate
from proofboard.site.gate import audit_site, sign_manifest
from proofboard.site.manifest import LARGEST_MANIFEST, MANIFEST, SIGNATURE, Manifest, parse_manifest
from proofboard.site.publish import DEFAULT_OUT
from proofboard.site.serve import make_server
from proofboard.site.trees import listing, unpack
from proofboard.site.watching import WatchingServer

__all__ = [
    "DEFAULT_OUT",
    "LARGEST_MANIFEST",
    "MANIFEST",
    "SIGNATURE",
    "Built",
    "Manifest",
    "WatchingServer",
    "audit_site",
    "build_site",
    "check_look",
    "listing",
    "make_server",
    "parse_manifest",
    "pass_gate",
    "sign_manifest",
    "unpack",
]
