"""A `cmd:` player, as any language can be one: it reads a view on each line, and prints an action on each line."""

import json
import sys

from poker_strategy import decide

for line in sys.stdin:
    print(json.dumps(decide(json.loads(line))), flush=True)
