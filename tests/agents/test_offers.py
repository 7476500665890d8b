import subprocess
import sys

from proofboard import agents


def test_every_name_on_offer_is_there_and_no_other():
    assert [name for name in (*agents.__all__, "Judge") if not hasattr(agents, name)] == ["Judge"]


def test_a_command_waits_for_no_library_until_it_needs_it():
    code = "import sys, proofboard.cli.screening, proofboard.cli.suites; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"proofboard.agents", "httpx", "defusedxml", "dateutil"} & set(loaded) == {"proofboard.agents"}
