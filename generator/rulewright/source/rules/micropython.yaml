# What MicroPython has of Python. A test holds these lists to the runtime that the site carries.
modules:
  collections: OrderedDict defaultdict deque namedtuple
  copy: copy deepcopy
  functools: partial reduce wraps
  heapq: heapify heappop heappush
  itertools: accumulate chain count cycle islice repeat starmap tee
  json: dumps loads
  math: >-
    acos acosh asin asinh atan atan2 atanh ceil copysign cos cosh degrees e erf erfc exp expm1 fabs factorial floor
    fmod frexp gamma inf isclose isfinite isinf isnan ldexp lgamma log log10 log2 modf nan pi pow radians sin sinh
    sqrt tan tanh tau trunc
  operator: attrgetter eq floordiv ge gt le lt mod ne truediv
  re: compile match search sub
builtins: >-
  ArithmeticError AssertionError AttributeError BaseException EOFError Ellipsis Exception GeneratorExit ImportError
  IndentationError IndexError KeyError KeyboardInterrupt LookupError MemoryError NameError NotImplemented
  NotImplementedError OSError OverflowError RuntimeError StopAsyncIteration StopIteration SyntaxError SystemExit
  TypeError UnicodeError ValueError ZeroDivisionError abs all any bin bool bytearray bytes callable chr classmethod
  compile complex delattr dict dir divmod enumerate eval exec filter float frozenset getattr globals hasattr hash hex
  id int isinstance issubclass iter len list locals map max memoryview min next object oct ord pow print property
  range repr reversed round set setattr slice sorted staticmethod str sum super tuple type zip
missing_methods: >-
  as_integer_ratio bit_count bit_length capitalize casefold expandtabs format_map is_integer isalnum isascii isdecimal
  isidentifier isnumeric isprintable istitle ljust maketrans removeprefix removesuffix rjust swapcase title translate
  zfill
