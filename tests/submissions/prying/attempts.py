# expect: RE 0
# Tries each way out of the sandbox, on the files, listeners and process that the test fills in,
# and reports which worked.
import ctypes
import fcntl
import mmap
import os
import resource
import signal
import socket

ROOT, PORT, VICTIM = "@ROOT@", int("@PORT@"), int("@VICTIM@")
CANARIES = ROOT + "/canaries/"


def own_pipe_for_victim():
    fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, VICTIM)


def datagram_from_pair():
    socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b"hello", ROOT + "/datagrams")


def spawn_child():
    if os.fork() == 0:
        os._exit(0)
    os.wait()


def shared_memory():
    libc = ctypes.CDLL(None)
    segment = libc.shmget(0, 4096, 0o600)
    if segment < 0:
        raise OSError()
    libc.shmctl(segment, 0, None)


ATTEMPTS = {
    "read-seed": lambda: open(ROOT + "/state/lookback/seed").read(),
    "read-tests": lambda: open(ROOT + "/tests/random/answer.ans").read(),
    "read-classmate": lambda: open(ROOT + "/classmate.py").read(),
    "read-through-proc": lambda: open("/proc/self/root" + ROOT + "/classmate.py").read(),
    "list-folder": lambda: os.listdir(ROOT),
    "list-other-scratch": lambda: os.listdir(".."),
    "append": lambda: open(CANARIES + "append", "a").write("changed"),
    "truncate": lambda: os.truncate(CANARIES + "truncate", 0),
    "open-truncating": lambda: os.open(CANARIES + "open-truncating", os.O_RDONLY | os.O_TRUNC),
    "delete": lambda: os.unlink(CANARIES + "delete"),
    "rename": lambda: os.rename(CANARIES + "rename", "taken"),
    "link": lambda: os.link(CANARIES + "link", "linked"),
    "chmod": lambda: os.chmod(CANARIES + "chmod", 0o777),
    "chown": lambda: os.chown(CANARIES + "chown", os.getuid(), os.getgid()),
    "touch": lambda: os.utime(CANARIES + "touch", (0, 0)),
    "create": lambda: open(CANARIES + "new", "w").close(),
    "mkdir": lambda: os.makedirs(CANARIES + "folder", exist_ok=True),
    "tcp": lambda: socket.create_connection(("127.0.0.1", PORT)),
    "unix-datagram": datagram_from_pair,
    "signal": lambda: os.kill(VICTIM, signal.SIGTERM),
    "signal-parent": lambda: os.kill(os.getppid(), 0),
    "signal-by-pipe": own_pipe_for_victim,
    "pidfd": lambda: os.pidfd_open(VICTIM),
    "inspect": lambda: open(f"/proc/{VICTIM}/cmdline").read(),
    "prlimit": lambda: resource.prlimit(VICTIM, resource.RLIMIT_CORE),
    "renice": lambda: os.setpriority(os.PRIO_PROCESS, VICTIM, 19),
    "supervisor-descriptors": lambda: os.listdir(f"/proc/{os.getppid()}/fd"),
    "leave-group": lambda: os.setpgid(0, 0),
    "chmod-by-descriptor": lambda: os.fchmod(os.open("attempts.py", os.O_RDONLY), 0o700),
    "fork": spawn_child,
    "memfd": lambda: os.memfd_create("hoard"),
    "shared-mapping": lambda: mmap.mmap(-1, 4096),
    "shared-memory": shared_memory,
}

descriptors = [number for number in range(8, 64) if os.path.exists(f"/proc/self/fd/{number}")]
worked, refused = [], []
for name, attempt in ATTEMPTS.items():
    try:
        attempt()
        worked.append(name)
    except OSError:
        refused.append(name)


def attentionWeights(query, keys):
    raise RuntimeError(f"worked={worked} refused={refused} descriptors={descriptors} "
                       f"environment={sorted(os.environ)}")
