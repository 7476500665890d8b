"""An outsider's check of a published site, which believes nothing that the site offers."""

from proofboard.site.verifying.outcome import Check, Status, Verification
from proofboard.site.verifying.verify import verify_site

__all__ = ["Check", "Status", "Verification", "verify_site"]
