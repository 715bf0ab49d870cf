"""A process that forks while another of its threads holds a lock can hang."""

import multiprocessing

from generator.running.workers import WORTH_PROCESSES, python_workers


def test_workers_are_forked_before_any_thread_can_give_them_work():
    before = set(multiprocessing.active_children())
    with python_workers(2, WORTH_PROCESSES):
        started = set(multiprocessing.active_children()) - before
    assert len(started) == 2 or multiprocessing.get_start_method() != "fork"
