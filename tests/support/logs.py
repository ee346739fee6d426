"""Collects log messages in a fixture that outlives one test, where `caplog` cannot be used."""

import logging
from contextlib import contextmanager


@contextmanager
def logged_warnings():
    """Yields a list, which gains the text of every warning or error."""
    messages = []
    handler = logging.Handler(logging.WARNING)
    handler.emit = lambda record: messages.append(record.getMessage())
    logging.getLogger().addHandler(handler)
    try:
        yield messages
    finally:
        logging.getLogger().removeHandler(handler)
