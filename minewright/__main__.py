import sys

from minewright.cli import main

sys.exit(main())
