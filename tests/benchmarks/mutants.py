"""Programs that each differ from a right one by one mechanical change."""

import ast
import copy
from pathlib import Path

SOLUTIONS = sorted(Path(__file__).with_name("solutions").glob("*.py"))
MOST_LOOP_TURNS = 40_000

_OTHER_OPERATORS = {
    ast.Lt: [ast.LtE, ast.Eq],
    ast.LtE: [ast.Lt, ast.Eq, ast.NotEq],
    ast.Gt: [ast.GtE, ast.Eq],
    ast.GtE: [ast.Gt, ast.Eq],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq, ast.Lt],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
}
_PAIRS = [("r", "c"), ("dr", "dc"), ("tail_r", "tail_c"), ("ring_r", "ring_c"), ("head", "tail")]
_LOOK_ALIKE = dict([*_PAIRS, *(pair[::-1] for pair in _PAIRS), ("L", "D"), ("D", "L")])
# A number that is read or counted, as it would be in too small a variable or array.
_NARROWINGS = ["min({}, 99)", "min({}, 100)", "min({}, 9999)", "{} % 100", "{} % 128", "{} % 256"]
_NARROWINGS += ["min({}, 98)", "min({}, 50)", "{} % 1000", "{} % 10000", "{} % 8192"]


def _changed(node, **fields):
    twin = copy.copy(node)
    vars(twin).update(fields)
    return twin


def _replacements(node):
    match node:
        case ast.Constant(value=int(value)) if not isinstance(value, bool):
            others = {value - 1, value + 1} | ({value - 2, value // 10} if value >= 100 else set())
            yield from map(ast.Constant, sorted(others))
        case ast.Constant(value="L" | "D"):
            yield ast.Constant(_LOOK_ALIKE[node.value])
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op):
            yield from (_changed(node, op=other()) for other in _OTHER_OPERATORS.get(type(op), ()))
        case ast.Compare(ops=ops):
            for n, op in enumerate(ops):
                for other in _OTHER_OPERATORS.get(type(op), ()):
                    yield _changed(node, ops=[*ops[:n], other(), *ops[n + 1 :]])
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Name(id=name, ctx=ast.Load()) if name in _LOOK_ALIKE:
            yield _changed(node, id=_LOOK_ALIKE[name])
    match node:
        case ast.BoolOp(values=values):
            for n in range(len(values)):
                yield _changed(node, values=[*values[:n], *values[n + 1 :]] * 2)
        case ast.Assign() | ast.AugAssign() | ast.If() | ast.Expr(value=ast.Call()):
            yield ast.Pass()
        case ast.Set() | ast.Dict(keys=[_, *_]):
            yield ast.parse("set()" if isinstance(node, ast.Set) else "{}", mode="eval").body
        case (
            ast.Call(func=ast.Name(id="int"))
            | ast.Name(id="time" | "length" | "n" | "r" | "c", ctx=ast.Load())
        ):
            for form in _NARROWINGS:
                yield ast.parse(form.format(ast.unparse(node)), mode="eval").body


def mutants(source):
    """The text of each. Two statements in a row are also swapped."""
    tree, found = ast.parse(source), {}
    for parent in list(ast.walk(tree)):
        for field, value in ast.iter_fields(parent):
            children = value if isinstance(value, list) else [value]
            for n, child in enumerate(children):
                options = [
                    [*children[:n], other, *children[n + 1 :]] for other in _replacements(child)
                ]
                if isinstance(child, ast.stmt) and n:
                    options.append([*children[: n - 1], child, children[n - 1], *children[n + 1 :]])
                for option in options:
                    setattr(parent, field, option if isinstance(value, list) else option[0])
                    found[ast.unparse(tree)] = None
                setattr(parent, field, value)
    found.pop(ast.unparse(tree), None)
    return list(found)


def compiled(source):
    """With a count in every `while`, so that a mutant which never ends raises an error."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.While):
            node.body.insert(0, ast.parse("next(turns_left)").body[0])
    return compile(ast.fix_missing_locations(tree), "mutant", "exec")


def answer(code, text):
    """What it prints, or `None` if it crashes."""
    printed, lines = [], iter(text.splitlines())
    given = {"input": lambda: next(lines), "print": printed.append}
    try:
        exec(code, given | {"turns_left": iter(range(MOST_LOOP_TURNS))})
    except Exception:
        return None
    return printed


def first_failure(source, cases):
    """`cases` are inputs with their answers."""
    code = compiled(source)
    return next((text for text, right in cases if answer(code, text) != [right]), None)
