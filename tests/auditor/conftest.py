import pytest

from tests.auditor.published import Published


@pytest.fixture
def site():
    return Published()
