"""A forked child confines itself here, with the limits, rules and filters of its supervisor.

The steps are those of judge/sandbox/supervisor/confinement.cpp, and the messages are described in
forked.hpp beside it.
"""

from __future__ import annotations

import _socket
import ctypes
import errno
import io
import os
import resource
import time
from struct import calcsize, iter_unpack, pack, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A child's own descriptors come first. These two follow them until it is confined.
LINE, RULESET, FIRST_FREE_DESCRIPTOR = 8, 9, 10
LONGEST_MESSAGE = 65536
ORDER = "7q"
RESOURCE_LIMIT = "3q"

# From the kernel's headers. They are the same on every architecture.
CLONE_NEWUSER = 0x10000000
MS_BIND, MS_REC, MS_SLAVE = 0x1000, 0x4000, 0x80000
PR_SET_NO_NEW_PRIVS = 38
CAPABILITY_VERSION_3 = 0x20080522
SYS_LANDLOCK_RESTRICT_SELF = 446
SECCOMP_SET_MODE_FILTER, SPEC_ALLOW, NEW_LISTENER = 1, 4, 8
BYTES_PER_INSTRUCTION = 8

libc = ctypes.CDLL(None, use_errno=True)
# Looking a function up is slow, so the server does it for all its children.
syscall, mount, unshare, capset = libc.syscall, libc.mount, libc.unshare, libc.capset


def call(function: Any, *arguments: int | bytes | None) -> int:
    result: int = function(*[ctypes.c_long(one) if type(one) is int else one for one in arguments])
    if result < 0:
        raise OSError(ctypes.get_errno(), function.__name__)
    return result


def as_socket(number: int) -> _socket.socket:
    return _socket.socket(_socket.AF_UNIX, _socket.SOCK_SEQPACKET, 0, number)


def receive(socket: _socket.socket) -> tuple[bytes, list[int]]:
    message, rights, _, _ = socket.recvmsg(LONGEST_MESSAGE, _socket.CMSG_SPACE(4 * RULESET))
    return message, memoryview(rights[0][2]).cast("i").tolist() if rights else []


def send(socket: _socket.socket, message: bytes, descriptors: list[int]) -> None:
    """Waits if too many of this user's descriptors are in flight, as `send` in protocol.cpp does.

    The supervisor bounds the wait.
    """
    rights = [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, pack("i", one)) for one in descriptors]
    while True:
        try:
            socket.sendmsg([message], rights)
            return
        except OSError as error:
            if error.errno != errno.ETOOMANYREFS:
                raise
            time.sleep(0.005)


def give_up_new_privileges() -> None:
    call(libc.prctl, PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)


class Seccomp:
    def __init__(self, call_number: int) -> None:
        self.call_number = call_number

    def install(self, instructions: bytes, flags: int = 0) -> int:
        address = ctypes.cast(ctypes.c_char_p(instructions), ctypes.c_void_p).value
        program = pack("HP", len(instructions) // BYTES_PER_INSTRUCTION, address)
        try:
            return call(syscall, self.call_number, SECCOMP_SET_MODE_FILTER, flags | SPEC_ALLOW,
                        program)
        except OSError:
            return call(syscall, self.call_number, SECCOMP_SET_MODE_FILTER, flags, program)


def write_setting(name: str, text: str) -> None:
    file = os.open(name, os.O_WRONLY)
    os.write(file, text.encode())
    os.close(file)


def hide_other_processes(flags: int) -> None:
    """Covers /proc, for this process alone, with a folder that holds only self and cpuinfo."""
    user, group = os.geteuid(), os.getegid()
    call(unshare, flags)
    # Names from here still lead into the real /proc once it is covered.
    os.chdir("/proc")
    if flags & CLONE_NEWUSER:
        write_setting("self/setgroups", "deny")
        write_setting("self/uid_map", f"{user} {user} 1")
        write_setting("self/gid_map", f"{group} {group} 1")
    # Without this, the mounts below would spread to the machine's own namespace.
    call(mount, None, b"/", None, MS_REC | MS_SLAVE, None)
    call(mount, b"tmpfs", b"/proc", b"tmpfs", 0, b"mode=755")
    os.mkdir("/proc/self")
    call(mount, b"self", b"/proc/self", None, MS_BIND, None)
    if os.access("cpuinfo", os.R_OK):
        os.close(os.open("/proc/cpuinfo", os.O_CREAT | os.O_WRONLY))
        call(mount, b"cpuinfo", b"/proc/cpuinfo", None, MS_BIND, None)


def drop_privileges(user: int, group: int) -> None:
    if user >= 0:
        os.setgroups([])
        os.setresgid(group, group, group)
        os.setresuid(user, user, user)
    call(capset, pack("Ii", CAPABILITY_VERSION_3, 0), bytes(calcsize("6I")))


def take_descriptors(line: int, descriptors: list[int], inherited: list[int]) -> None:
    for place, number in enumerate(descriptors):
        os.dup2(number, place if place < LINE else RULESET)
    os.dup2(line, LINE)
    # One by one, because os.closerange can do nothing, silently, where close_range is refused.
    for number in (line, *descriptors, *inherited):
        os.close(number)


def take_command(command: bytes) -> list[str]:
    """Sets the environment, goes to the scratch folder, and gives the arguments."""
    words = os.fsdecode(command).split("\0")[:-1]
    for name, _, value in (word[1:].partition("=") for word in words if word[0] == "e"):
        os.environ[name] = value
    os.chdir(os.environ["HOME"])
    return [word[1:] for word in words if word[0] == "a"][1:]


def confine(supervisor: _socket.socket, order: bytes, has_ruleset: bool,
            seccomp: Seccomp) -> list[str]:
    read = io.BytesIO(order).read
    (namespace_flags, user, group, own_pid_placeholder, limit_count, notifylist_bytes,
     denylist_bytes) = unpack(ORDER, read(calcsize(ORDER)))
    limits = read(limit_count * calcsize(RESOURCE_LIMIT))
    notifylist, denylist = read(notifylist_bytes), read(denylist_bytes)

    # The steps below bind one thread. The folder's links are its own two and one for each thread.
    if os.stat("/proc/self/task").st_nlink > 3:
        raise OSError(errno.EBUSY, "a library started a thread after the fork")
    os.setpgid(0, 0)
    os.umask(0o077)
    if namespace_flags:
        hide_other_processes(namespace_flags)
    arguments = take_command(read())
    listeners = []
    if denylist:
        drop_privileges(user, group)
        if has_ruleset or user < 0:
            call(syscall, SYS_LANDLOCK_RESTRICT_SELF, RULESET, 0)
        try:
            listeners.append(seccomp.install(notifylist, NEW_LISTENER))
        except OSError:
            pass  # A container has taken the one listener that a process can have.
    send(supervisor, pack("qq", os.getpid(), 0), listeners)
    # Only now, because a low limit on open files also limits the descriptors that can be sent.
    for kind, soft, hard in iter_unpack(RESOURCE_LIMIT, limits):
        resource.setrlimit(kind, (soft, hard))
    for number in (*listeners, RULESET):
        os.close(number)
    if denylist:
        seccomp.install(denylist.replace(pack("I", own_pid_placeholder), pack("I", os.getpid())))
    return arguments


def obey_supervisor(line: int, inherited: list[int], seccomp: Seccomp) -> list[str]:
    """Gives the arguments of the run. If any step fails, the process ends."""
    supervisor = as_socket(line)
    try:
        order, descriptors = receive(supervisor)
        take_descriptors(line, descriptors, inherited)
        supervisor.detach()
        supervisor = as_socket(LINE)
        arguments = confine(supervisor, order, len(descriptors) > LINE, seccomp)
    except BaseException as error:
        try:
            supervisor.send(pack("qq", 0, getattr(error, "errno", None) or errno.EINVAL))
        finally:
            os._exit(1)
    supervisor.close()
    return arguments
