import subprocess
import sys

import pytest


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_a_signal_is_handled_after_a_model_was_freed_on_another_thread():
    script = """
import gc, signal, threading, numpy
from pcbcore import bundled
from pcbcore.runtimes.loading import load_runtime
gc.disable()
signal.signal(signal.SIGUSR1, lambda *_: print("handled"))
load_runtime(bundled.GRAPH)[0](numpy.zeros((1, 64, 64, 2), "uint8"))
collector = threading.Thread(target=gc.collect)
collector.start()
collector.join()
signal.raise_signal(signal.SIGUSR1)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "handled\n"
