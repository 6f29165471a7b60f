"""Goes from a folder to a consensus tree on request, as 'bitig consensus' does.

Needs: pip install bitig
"""

import json
import sys
import time
from pathlib import Path

from bitig.io import load_corpus
from bitig.methods.consensus import BootstrapConsensus

for line in sys.stdin:
    request = json.loads(line)
    start, cpu = time.perf_counter(), time.process_time()
    method = BootstrapConsensus(mfw_bands=request["sizes"], replicates=request["replicates"])
    tree = method.fit_transform(load_corpus(Path(request["corpus"]))).values["newick"]
    answer = {
        "seconds": time.perf_counter() - start,
        "cpuSeconds": time.process_time() - cpu,
        "cpuSecondsSinceLaunch": time.process_time(),
        "tree": tree,
    }
    print(json.dumps(answer), flush=True)
