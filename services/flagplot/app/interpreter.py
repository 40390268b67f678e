"""How Python is set in each of Flagplot's processes."""

import gc
import sys

# The rules make many small objects and few cycles. Looking for cycles after every 700 takes a twentieth of their time.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
# A page gives up the interpreter for each query and call, and by default a busy orchestrator then keeps it for 5 ms.
_SWITCH_S = 0.0003


def tune() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    sys.setswitchinterval(_SWITCH_S)
