"""What must hold in every rule set. Each one's tests have a subclass of Contract."""

from tests.contract.machine import Machine
from tests.contract.secrecy import Secrecy


class Contract(Machine, Secrecy):
    pass
