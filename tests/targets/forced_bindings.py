"""Runs in a worker: hand the framework the calls that the bindings decline, and skip all others.

A row of a table gets the attribute that it is said to lack as a keyword. Any other binding runs past its guards. An
operator that is said to be missing is looked up by its name.
"""

import ast
import inspect
import sys

from harness.worker.bindings import Unsupported

SERVED = "not declined"
declined = []


class WithoutGuards(ast.NodeTransformer):
    def visit_Raise(self, node):
        node.exc.func = ast.Attribute(ast.Name("declined", ast.Load()), "append", ast.Load())
        return ast.Expr(node.exc)


def recompiled(function, source):
    (definition,) = ast.parse(source).body
    definition.decorator_list = []
    module = ast.fix_missing_locations(ast.Module([WithoutGuards().visit(definition)], []))
    defined = {}
    exec(compile(module, function.__code__.co_filename, "exec"), function.__globals__, defined)
    return defined[definition.name]


def remove_guards():
    for name, module in list(sys.modules.items()):
        for function in list(vars(module).values()) if name.startswith("harness.worker.") else ():
            is_own = inspect.isfunction(function) and function.__module__ == name
            if is_own and "raise Unsupported" in inspect.getsource(function):
                module.declined = declined
                function.__code__ = recompiled(function, inspect.getsource(function)).__code__


def has_guard(function):
    """In its own code, or in that of a helper that it calls."""
    names = function.__code__.co_names
    used = [function.__globals__.get(name) for name in names]
    return "declined" in names or any(has_guard(one) for one in used if inspect.isfunction(one) and one is not function)


def with_keywords(function, names):
    row = function.source.rstrip().removesuffix(")")
    return recompiled(function, row + "".join(f", {name}={name}" for name in names) + ")")


def bind_namesakes(adapter, functions):
    """`functions` has what the framework offers, by name."""
    by_plain_name = {name.replace("_", "").lower(): function for name, function in functions.items()}
    for op in adapter.lacking:
        if found := by_plain_name.get(op.replace("_", "")):

            def call_on_tensors(found=found, **arguments):
                return found(*[one for one in arguments.values() if hasattr(one, "shape")])

            adapter.bind(op, op, when=lambda call: False)(call_on_tensors)


def members(*modules):
    return {name: member for module in modules for name, member in vars(module).items() if callable(member)}


def force(adapter, functions):
    remove_guards()
    bind_namesakes(adapter, functions)
    honest, convert = adapter.binding_for, adapter.tensor

    def tensor(data, requires_grad=False):
        native = convert(data, requires_grad)
        if data.storage != "dense" and adapter.read(native).storage == "dense":
            raise Unsupported("the adapter cannot build this storage")
        return native

    def forced(call):
        given = {tensor.storage for tensor in call.inputs.values() if tensor}
        if call.op not in adapter.bindings:
            raise Unsupported(SERVED)
        fitting = [one for one in adapter.bindings[call.op][::-1] if given <= one.storages]
        binding = next((one for one in fitting[::-1] if not one.when or one.when(call)), None)
        binding = binding or (fitting or adapter.bindings[call.op][-1:])[0]
        lacked = [name for name, value in binding.only.items() if call.attrs[name] != value]
        return binding._replace(function=with_keywords(binding.function, lacked)) if lacked else binding

    def binding_for(call):
        try:
            binding = honest(call)
        except Unsupported:
            return forced(call)
        if not has_guard(binding.function):
            raise Unsupported(SERVED)

        def only_if_declined(**arguments):
            declined.clear()
            results = binding.function(**arguments)
            if not declined:
                raise Unsupported(SERVED)
            return results

        return binding._replace(function=only_if_declined)

    adapter.binding_for, adapter.tensor = binding_for, tensor
