"""Run some cases in one process: python -m tests.cases [FILE-OR-WORD ...] [-k PATTERN] [-v]"""

import argparse
import re
import time
from pathlib import Path

from tests.cases import FOLDER, faults, load
from tests.check.firing import recording

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("files", nargs="*", default=[""], help="case files, or parts of the paths of those in tests/cases")
parser.add_argument("-k", default="", help="only cases whose name matches this regular expression")
parser.add_argument("-v", action="store_true", help="print the time of each case, and tracebacks")
options = parser.parse_args()

known = sorted(FOLDER.rglob("*.yaml"))
paths = [
    p
    for f in options.files
    for p in ([Path(f)] if Path(f).is_file() else [k for k in known if f in str(k.relative_to(FOLDER))])
]
cases = [case for path in paths for case in load(path) if re.search(options.k, case["name"])]
failed = 0
for case in cases:
    start = time.process_time()
    try:
        with recording():
            found = faults(case)
    except Exception as fault:
        if options.v:
            raise
        found = [repr(fault)]
    failed += bool(found)
    if found or options.v:
        print(f"{case['name']} ({time.process_time() - start:.2f} s): {'; '.join(found)[:500] or 'right'}", flush=True)
print(f"{len(cases) - failed} of {len(cases)} right")
raise SystemExit(bool(failed))
