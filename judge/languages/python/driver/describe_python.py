"""Prints where this interpreter and its modules are, for ../python_interpreter.cpp."""

import os
import site
import sys


def names_in(folders: "list[str]") -> "list[str]":
    entries = [entry for folder in folders if os.path.isdir(folder) for entry in os.listdir(folder)]
    return [name for name in {entry.partition(".")[0] for entry in entries} if name.isidentifier()]


if sys.version_info < (3, 8):
    sys.exit("too old for the driver")

sites = site.getsitepackages() + [site.getusersitepackages()] * bool(site.ENABLE_USER_SITE)
standard = os.path.dirname(os.__file__)
print("program", sys.executable)
print("user_base", site.getuserbase())
for folder in sites:
    print("site", folder)
for path in (f"{sys.prefix}/lib", f"{sys.prefix}/pyvenv.cfg", f"{sys.base_prefix}/lib", standard,
             f"{standard}/sitecustomize.py"):
    print("readable", path)
print("standard", *sys.builtin_module_names, *names_in([standard, f"{standard}/lib-dynload"]))
print("packages", *names_in(sites))
