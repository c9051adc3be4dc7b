"""The calls in a Python file or a template, and the texts that they pass, read without running them."""

import ast
from dataclasses import dataclass

from jinja2 import Environment, nodes


@dataclass
class Call:
    """Each argument is the list of texts that it may be, with `*` for what only a run can tell."""

    line: int
    function: str  # as written, such as `play.card`
    arguments: list[list[str]]
    values: dict[str, list[str]]
    spreads: bool  # with `**`, it may give any value


def joined(parts):
    texts = [""]
    for part in parts:
        texts = [start + end for start in texts for end in part]
    return texts


def python_texts(node, variables):
    def texts(inner):
        return python_texts(inner, variables)

    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.Name(name):
            return variables.get(name, ["*"])
        case ast.IfExp():
            return texts(node.body) + texts(node.orelse)
        case ast.JoinedStr():
            return joined(map(texts, node.values))
        case ast.FormattedValue():
            return texts(node.value)
        case ast.BinOp(op=ast.Add()):
            return joined(map(texts, (node.left, node.right)))
    return ["*"]


def python_call(node, variables):
    function = ast.unparse(node.func)
    given = {keyword.arg: keyword.value for keyword in node.keywords}
    match function, node.args:
        case "Note", [_, _, ast.Dict() as values]:
            names = (getattr(name, "value", None) for name in values.keys)
            given = dict(zip(names, values.values, strict=True))
        case "Note", [_, _, values]:
            given = {None: values}
    arguments = [python_texts(argument, variables) for argument in node.args]
    values = {name: python_texts(value, variables) for name, value in given.items() if name}
    return Call(node.lineno, function, arguments, values, spreads=None in given)


def python_calls(source):
    """A variable stands for what was last assigned to it, higher up in its function."""

    def walk(node, variables):
        for child in ast.iter_child_nodes(node):
            yield from walk(child, {} if isinstance(child, ast.FunctionDef) else variables)
        match node:
            case ast.Call():
                yield python_call(node, variables)
            case ast.Assign([ast.Name(name)], value):
                variables[name] = python_texts(value, variables)
            case ast.Name(name, ast.Store()):
                variables.pop(name, None)

    return walk(ast.parse(source), {})


def template_texts(node):
    match node:
        case nodes.Const(value=str(text)):
            return [text]
        case nodes.CondExpr():
            return template_texts(node.expr1) + template_texts(node.expr2)
        case nodes.Concat():
            return joined(map(template_texts, node.nodes))
    return ["*"]


def template_calls(source):
    for node in Environment().parse(source).find_all(nodes.Call):
        function = getattr(node.node, "attr", None) or getattr(node.node, "name", "")
        values = {keyword.key: template_texts(keyword.value) for keyword in node.kwargs}
        arguments = [template_texts(argument) for argument in node.args]
        yield Call(node.lineno, function, arguments, values, spreads=node.dyn_kwargs is not None)
