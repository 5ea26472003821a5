"""Runs numbered cases in a process that may crash, hang or run out of memory."""

import importlib
import multiprocessing
import os
import resource
import traceback
import warnings

MAX_BYTES = 2 * 10**9
MAX_SECONDS = 10
# A random graph is no hostile file, and a software driver may compile it for a long time.
GRAPH_SECONDS = 300


def target(name):
    """Make what the cases start from, and return the function that runs one."""
    return importlib.import_module(f"tests.fuzz.{name}").prepare()


def work(name, pipe):
    warnings.simplefilter("ignore")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # MNN's converter prints from C++.
    run = target(name)
    if name != "graphs":
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_BYTES, MAX_BYTES))
    pipe.send(None)
    for number in iter(pipe.recv, None):
        try:
            pipe.send((True, run(number)))
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            pipe.send((False, f"{where.filename}:{where.lineno}: {repr(error)[:200]}"))


def supervise(name, numbers, report):
    """Keep a worker busy, and start another if it dies or overruns."""
    context = multiprocessing.get_context("spawn")
    seconds = GRAPH_SECONDS if name == "graphs" else MAX_SECONDS
    worker = None
    for number in numbers:
        if worker is None:
            pipe, theirs = context.Pipe()
            worker = context.Process(target=work, args=(name, theirs), daemon=True)
            worker.start()
            theirs.close()
            pipe.recv()
        pipe.send(number)
        try:
            if pipe.poll(seconds):
                report(number, *pipe.recv())
                continue
            report(number, False, f"it took over {seconds} s")
        except (EOFError, OSError):
            worker.join()
            report(number, False, f"the process died with the code {worker.exitcode}")
        worker.kill()
        worker = None
    if worker:
        pipe.send(None)
        worker.join()
