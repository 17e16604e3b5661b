"""Imports libraries once, and forks a child for each run: see judge/sandbox/fork_server.hpp."""

from __future__ import annotations

import _socket
import gc
import os
import resource
import select
import sys
from struct import pack, unpack_from

from . import confinement, libraries

REQUESTS = 3
SIGKILL = 9
IDLE_MILLISECONDS = 30 * 60 * 1000
MADV_DONTFORK = 10


def delete_folder(folder: str) -> None:
    for parent, _, files in os.walk(folder, topdown=False):
        for name in files:
            os.unlink(os.path.join(parent, name))
        os.rmdir(parent)


def keep_shared_memory_from_children() -> None:
    """Through memory that a library has mapped as shared, children could talk to each other."""
    with open("/proc/self/maps") as mappings:
        for addresses, permissions, *_ in map(str.split, mappings):
            if permissions[1] == "w" and permissions[3] == "s":
                start, end = (int(address, 16) for address in addresses.split("-"))
                confinement.call(confinement.libc.madvise, start, end - start, MADV_DONTFORK)


def descriptors_of_libraries() -> list[int]:
    # The listing holds its own descriptor too, which is closed by the time it is examined.
    return [number for number in map(int, os.listdir("/proc/self/fd"))
            if number >= confinement.FIRST_FREE_DESCRIPTOR
            and os.path.lexists(f"/proc/self/fd/{number}")]


def resident_bytes() -> int:
    """getrusage would also count what the judge held when it started this process."""
    with open("/proc/self/statm") as figures:
        return int(figures.read().split()[1]) * resource.getpagesize()


def renew_inherited_state() -> None:
    """What a new interpreter would choose afresh. The `random` module sees to its own seed."""
    modules = sys.modules
    for name in ("numpy.random", "sympy.core.random"):
        if modules.get(name):
            modules[name].seed()
    if modules.get("torch"):
        modules["torch"].default_generator.seed()
    if modules.get("tempfile"):
        vars(modules["tempfile"])["tempdir"] = None


def reap(line: int, child: int) -> None:
    os.kill(child, SIGKILL)
    _, status, used = os.wait4(child, 0)
    answer(line, pack("qdq", status, used.ru_utime + used.ru_stime, 1024 * used.ru_maxrss))


def tell(line: int, message: bytes) -> None:
    try:
        os.write(line, message)
    except OSError:
        pass  # The supervisor has died.


def answer(line: int, message: bytes) -> None:
    tell(line, message)
    os.close(line)


def fork_on_request(requests: _socket.socket) -> tuple[int, list[int]]:
    """Returns only in a child: its line to its supervisor, and the other children's."""
    children: dict[int, int] = {}
    watched = select.poll()
    watched.register(REQUESTS, select.POLLIN)
    while (events := watched.poll(IDLE_MILLISECONDS)) or children:
        for line, _ in events:
            if line != REQUESTS:
                watched.unregister(line)
                reap(line, children.pop(line))
                continue
            request, lines = confinement.receive(requests)
            if not request:
                for line, child in children.items():
                    reap(line, child)
                os._exit(0)
            for line in lines:
                try:
                    child = os.fork()
                except OSError as error:
                    answer(line, pack("qq", 0, error.errno))
                    continue
                if child == 0:
                    return line, list(children)
                children[line] = child
                tell(line, pack("qq", child, 0))
                # What is sent on the line is for the child. Only its end concerns the server.
                watched.register(line, select.POLLRDHUP)
    os._exit(0)


def serve(names: str) -> list[str]:
    """Returns only in a child, once it is confined, with the arguments of its run."""
    # Each child has a use for these numbers, so no library may get them.
    for number in range(REQUESTS + 1, confinement.FIRST_FREE_DESCRIPTOR):
        os.dup2(0, number)
    requests = confinement.as_socket(REQUESTS)
    setup, _ = confinement.receive(requests)
    libraries.import_quietly(names)
    folder = os.getcwd()
    os.chdir("/")
    delete_folder(folder)
    keep_shared_memory_from_children()
    left_open = descriptors_of_libraries()
    seccomp = confinement.Seccomp(*unpack_from("q", setup))
    if allowlist := setup[8:]:
        confinement.give_up_new_privileges()
        seccomp.install(allowlist)
    # A collection in a child would copy every page that holds an object.
    gc.freeze()
    requests.send(pack("q", resident_bytes()))

    line, other_lines = fork_on_request(requests)
    requests.detach()
    arguments = confinement.obey_supervisor(line, left_open + other_lines, seccomp)
    renew_inherited_state()
    return arguments
