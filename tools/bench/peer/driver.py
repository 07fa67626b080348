"""Runs uiautomator2, with its default settings, on the phone named by the first argument.

Each line of input is [operation, arguments]. Each line of output is the result with the time
that the operation took inside this process, so that the pipe costs the peer nothing.
"""

import json
import sys
import time

import uiautomator2

device = uiautomator2.connect(sys.argv[1])

OPERATIONS = {
    "open": lambda package, activity=None: device.app_start(package, activity),
    "tap": device.click,
    "click": lambda selector: device(**selector).click(),
    "waitFor": lambda selector: device(**selector).must_wait(),
    "dump": device.dump_hierarchy,
    "setText": lambda selector, text: device(**selector).set_text(text),
    "getText": lambda selector: device(**selector).get_text(),
    "press": device.press,
    "screenshot": lambda: device.screenshot().size,
    "stop": device.stop_uiautomator,
}

print(json.dumps({"ms": 0}), flush=True)
for line in sys.stdin:
    operation, arguments = json.loads(line)
    start = time.perf_counter()
    try:
        reply = {"value": OPERATIONS[operation](*arguments)}
    except Exception as error:
        reply = {"error": repr(error)}
    reply["ms"] = (time.perf_counter() - start) * 1000
    print(json.dumps(reply), flush=True)
