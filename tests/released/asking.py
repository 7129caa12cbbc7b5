"""Put a released program's calls to whichever deckodds is installed."""

import inspect
from importlib import import_module

import matplotlib.pyplot as plt


def program_of(release):
    return import_module(f"released.program_{release}")


def answer(release, call):
    try:
        return repr(eval(call, vars(program_of(release))))
    except (ValueError, TypeError) as error:
        return type(error).__name__
    finally:
        plt.close("all")


def parameters(release, name):
    """Each parameter of a public call, with its kind and default."""
    given = inspect.signature(eval(name, vars(program_of(release)))).parameters.values()
    return [[p.name, p.kind.name, "" if p.default is p.empty else repr(p.default)] for p in given]
