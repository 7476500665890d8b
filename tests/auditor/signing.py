"""Real keys and signatures, from ssh-keygen."""

import shutil
import subprocess

import pytest

NAMESPACE = "proofboard-certificate"


class Key:
    def __init__(self, folder, kind="ed25519", bits=256):
        if not shutil.which("ssh-keygen"):
            pytest.skip("ssh-keygen is absent")
        self.path = folder / "key"
        command = ["ssh-keygen", "-q", "-t", kind, "-b", str(bits), "-N", "", "-C", "test", "-f", self.path]
        subprocess.run(command, check=True)
        self.public = self.path.with_suffix(".pub").read_text()

    def sign(self, message, *options, namespace=NAMESPACE):
        command = ["ssh-keygen", "-Y", "sign", "-f", self.path, "-n", namespace, *options]
        return subprocess.run(command, input=message, check=True, capture_output=True).stdout.decode()
