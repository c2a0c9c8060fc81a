"""Print the benchmarks as Markdown: all, `fit [TABLE]...`, `estimator [TABLE]...` or `page [SITE]`."""

import sys

from tests.benchmarks import estimator, fit, page

BENCHMARKS = {"fit": fit.main, "estimator": estimator.main, "page": page.main}

if len(sys.argv) > 1 and sys.argv[1] not in BENCHMARKS:
    sys.exit(__doc__)
for name in sys.argv[1:2] or BENCHMARKS:
    BENCHMARKS[name](sys.argv[2:])
    print()
