"""What Python's own parsers say of a pattern, a template or a URL. Positions are code points."""

import re
import warnings
from re import _compiler, _constants as op, _parser
from urllib.parse import urlparse

FLAGS = {"i": re.I, "m": re.M, "s": re.S, "x": re.X, "a": re.A}
LINE_FEED = ord("\n")
WITHOUT_LINE_FEED = (op.CATEGORY_DIGIT, op.CATEGORY_WORD, op.CATEGORY_NOT_SPACE)


def read_pattern(source, letters):
    """The compiled pattern, or None, and a report. Goes round `re.compile`, whose cache swallows warnings."""
    flags = sum(flag.value for letter, flag in FLAGS.items() if letter in letters)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            tree = _parser.parse(source, flags)
            pattern = _compiler.compile(tree, flags)
        except (re.PatternError, ValueError, OverflowError, RecursionError) as error:
            return None, refusal(error)
    names = {number: name for name, number in pattern.groupindex.items()}
    return pattern, {
        "ok": True,
        "groupNames": [names.get(number + 1) for number in range(pattern.groups)],
        "staysOnLine": not takes_line_feed(tree),
        "warnings": [describe_warning(warning) for warning in caught],
    }


def read_template(pattern, template):
    try:
        return {"ok": True, "parts": _parser.parse_template(template, pattern)}
    except (re.PatternError, ValueError) as error:
        return refusal(error)
    except IndexError as error:
        # An unknown group name, which comes with no position.
        known = {"", *pattern.groupindex}
        references = re.finditer(r"\\g<([^>]*)>|\\.", template, re.S)
        name = next(each for each in references if each[1] and each[1] not in known and not each[1].isdecimal())
        return {"ok": False, "error": {"message": str(error), "position": name.start(1)}}


def read_url(text):
    try:
        url = urlparse(text)
    except ValueError as error:
        return {"ok": False, "error": str(error)}
    try:
        port = {"port": "" if url.port is None else str(url.port)}
    except ValueError as error:
        port = {"port": "", "portError": str(error)}
    return {
        "ok": True,
        "scheme": url.scheme,
        "host": url.hostname or "",
        **port,
        "path": url.path,
        "query": url.query,
        "fragment": url.fragment,
        "user": url.username or "",
        "own": {"netloc": url.netloc, "params": url.params},
    }


def refusal(error):
    message = error.msg if isinstance(error, re.PatternError) else str(error)
    return {"ok": False, "error": {"message": message, "position": getattr(error, "pos", None)}}


def describe_warning(warning):
    position = re.search(r"at position (\d+)", str(warning.message))
    return {
        "message": f"{warning.category.__name__}: {warning.message}",
        "position": position and int(position[1]),
    }


def takes_line_feed(tree):
    """Whether any part can take a line feed, in lookaround too. A part of an unknown kind is assumed to."""
    pending = [(tree, tree.state.flags)]
    while pending:
        parts, flags = pending.pop()
        for kind, value in parts:
            match kind:
                case op.AT | op.GROUPREF | op.FAILURE:
                    pass
                case op.SUBPATTERN:
                    _, added, removed, inner = value
                    pending.append((inner, (flags | added) & ~removed))
                case op.MAX_REPEAT | op.MIN_REPEAT | op.POSSESSIVE_REPEAT | op.ASSERT | op.ASSERT_NOT:
                    pending.append((value[-1], flags))
                case op.ATOMIC_GROUP:
                    pending.append((value, flags))
                case op.BRANCH:
                    pending.extend((branch, flags) for branch in value[1])
                case op.GROUPREF_EXISTS:
                    pending.extend((branch, flags) for branch in value[1:] if branch)
                case _ if has_line_feed(kind, value, flags):
                    return True
    return False


def has_line_feed(kind, value, flags):
    match kind:
        case op.LITERAL:
            return value == LINE_FEED
        case op.NOT_LITERAL:
            return value != LINE_FEED
        case op.ANY:
            return bool(flags & op.SRE_FLAG_DOTALL)
        case op.RANGE:
            return value[0] <= LINE_FEED <= value[1]
        case op.CATEGORY:
            return value not in WITHOUT_LINE_FEED
        case op.IN:
            negated = value[0][0] is op.NEGATE
            return negated != any(has_line_feed(*member, flags) for member in value[negated:])
    return True
