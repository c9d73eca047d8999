"""What a command installs the first time that it is needed."""

from minewright.system.node import packages, packages_installed
from minewright.system.terminal import Terminal


def install_packages() -> None:
    if not packages_installed():
        with Terminal(stderr=True).waiting("Installing the game's npm packages (once, about 500 MB)"):
            packages()
