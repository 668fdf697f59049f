/** Modules that a test run loads without the project asking for them: runners, checkers and the standard library. */
export const PYTHON_MODULES = words(`
  pytest _pytest py pluggy iniconfig packaging pygments exceptiongroup tomli coverage pytest_cov xdist hypothesis
  mock nose nose2 tox nox mypy ruff flake8 pylint black isort pyright pip setuptools uv poetry __future__
  abc argparse array ast asynchat asyncio asyncore base64 bdb binascii bisect bz2 calendar cgi cgitb cmath cmd code
  codecs codeop collections colorsys compileall concurrent configparser contextlib contextvars copy copyreg cprofile
  crypt csv ctypes curses dataclasses datetime dbm decimal difflib dis distutils doctest email encodings ensurepip
  enum fcntl filecmp fileinput fnmatch fractions ftplib functools genericpath getopt getpass gettext glob graphlib
  grp gzip hashlib heapq hmac html http imaplib imghdr imp importlib inspect io ipaddress json keyword linecache
  locale logging lzma mailbox math mimetypes mmap modulefinder multiprocessing netrc ntpath nturl2path numbers
  opcode operator optparse os pathlib pdb pickle pickletools pkgutil platform plistlib poplib posixpath pprint
  profile pstats pty py_compile pyclbr pydoc pyexpat queue quopri random re readline reprlib resource rlcompleter
  runpy sched secrets select selectors shelve shlex shutil signal site smtpd smtplib socket socketserver sqlite3
  sre_compile sre_constants sre_parse ssl stat statistics string stringprep struct subprocess symtable sysconfig
  syslog tabnanny tarfile telnetlib tempfile termios textwrap threading timeit tkinter token tokenize tomllib trace
  traceback tracemalloc tty types typing unicodedata unittest urllib uuid venv warnings wave weakref webbrowser
  wsgiref xml xmlrpc zipapp zipfile zipimport zlib zoneinfo
`);

export const RUBY_MODULES = words(`
  minitest rspec test-unit rake bundler rubocop simplecov benchmark bigdecimal csv date delegate digest erb etc
  fileutils forwardable json logger open3 openssl optparse ostruct pathname pp securerandom set shellwords singleton
  stringio tempfile time timeout tmpdir uri yaml
`);

function words(list: string): string[] {
  return list.trim().split(/\s+/);
}
