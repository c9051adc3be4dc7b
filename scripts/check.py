"""Try a release in real browsers. Further arguments go to pytest.

site      the browser edition in dist/site
app       the Linux program in dist, with no Python on its path
wine      the Windows program, which it builds under Wine
browsers  the server, from the invite to a roll, in Firefox and WebKit
old-tv    the TV's page in Chromium 77
"""

import subprocess
import sys

from environment import PYTHON, ROOT, prepare

CHECKS = {"site": "site", "app": "program", "wine": "wine", "browsers": "other_browsers", "old-tv": "old_tv"}

if not sys.argv[1:] or sys.argv[1] not in CHECKS:
    sys.exit(__doc__)
prepare("dev,checks")
file = f"scripts/checks/check_{CHECKS[sys.argv[1]]}.py"
sys.exit(subprocess.call([str(PYTHON), "-m", "pytest", "-q", "-s", file, *sys.argv[2:]], cwd=ROOT))
