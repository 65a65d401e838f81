"""The names that MicroPython brings."""

# ruff: noqa: SIM905
import builtins

GLOBALS = frozenset(dir(builtins)) | {"const", "execfile", "micropython"}

# Of its types, and of the chip's classes that the firmware uses. MicroPython itself calls some of them on
# streams, block devices and file systems. A test compares them with MicroPython and the simulated chip.
ATTRIBUTES = frozenset(
    """
    active add append appendleft args atten blit center chdir clear close config copy count datetime decode
    deinit deleter difference difference_update digest discard duty duty_ns duty_u16 ellipse encode end
    endswith errno extend feed fileno fill fill_rect find flush format freq from_bytes fromhex fromkeys
    gap_advertise gap_disconnect gatts_indicate gatts_notify gatts_read gatts_register_services
    gatts_set_buffer gatts_write get getcwd getter getvalue group groups hex hline ilistdir index init insert
    intersection intersection_update ioctl ipoll irq isalpha isdigit isdisjoint islower isspace issubset
    issuperset isupper items join keys line lower lstrip match memory mkdir mkfs modify mount off on open
    partition pend_throw pixel poll poly pop popitem popleft read read_u16 read_uv readblocks readfrom
    readfrom_into readfrom_mem readfrom_mem_into readinto readline readlines rect register remove rename
    replace reverse rfind rindex rmdir rpartition rsplit rstrip scan scroll search seek send setdefault setter
    sort span split splitlines start startswith stat statvfs step stop strip sub symmetric_difference
    symmetric_difference_update tell text throw to_bytes toggle umount union unregister update upper value
    values vline write writeblocks writeto writeto_mem writevto
    """.split()
)

# Every port has these in its ROM, and compiled code gives them by number (static_qstr_list in MicroPython's
# py/makeqstrdata.py). Those that its compiler treats specially, such as `range` and `super`, are left out.
FREE_OF_COST = """
    abs all any append args bool builtins bytearray bytecode bytes callable chr classmethod clear close copy
    count dict dir divmod end endswith eval exec extend find format from_bytes get getattr globals hasattr
    hash id index insert int isalpha isdigit isinstance islower isspace issubclass isupper items iter join key
    keys len list little locals lower lstrip main map next object open ord pop popitem pow print read readinto
    readline remove replace repr reverse rfind rindex round rsplit rstrip send sep set setattr setdefault sort
    sorted split start startswith staticmethod step stop str strip sum throw to_bytes tuple type update upper
    value values write zip ArithmeticError AttributeError BaseException EOFError Ellipsis Exception
    GeneratorExit ImportError IndentationError IndexError KeyError KeyboardInterrupt LookupError MemoryError
    NameError NoneType NotImplementedError OSError OverflowError RuntimeError StopIteration SyntaxError
    SystemExit TypeError ValueError ZeroDivisionError
    """.split()
