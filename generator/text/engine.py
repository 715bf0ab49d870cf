"""Jinja, set up for the built-in templates or for an instructor's."""

from collections.abc import Callable
from types import FunctionType, MethodType
from typing import Any

import jinja2
from jinja2.runtime import Context, Macro
from jinja2.sandbox import SandboxedEnvironment


class _DirectContext(Context):
    """Jinja inspects whatever it is about to call. The built-in templates call only macros and plain functions."""

    def call(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        if kwargs:
            kwargs.pop("_loop_vars", None)
        kind = type(function)
        if kind is Macro:
            return function(self.eval_ctx, *args, **kwargs)
        if kind is MethodType or kind is FunctionType:
            return function(*args, **kwargs)
        return super().call(function, *args, **kwargs)


class _Loader(jinja2.FunctionLoader):
    """Each template gets the gettext functions of its own folder."""

    def __init__(self, source: Callable[[str], str], functions: Callable[[str], dict[str, Any]]) -> None:
        super().__init__(lambda name: (source(name), name, None))
        self._functions = functions

    def load(self, environment: jinja2.Environment, name: str, globals: Any = None) -> jinja2.Template:
        return super().load(environment, name, environment.make_globals(self._functions(name)))


def environment_for(
    source: Callable[[str], str], functions: Callable[[str], dict[str, Any]], is_own: bool
) -> jinja2.Environment:
    """A record carries its instructor's templates, so those may come from someone else and run in a sandbox."""
    environment = (SandboxedEnvironment if is_own else jinja2.Environment)(
        loader=_Loader(source, functions),
        extensions=["jinja2.ext.i18n"],
        undefined=jinja2.StrictUndefined,
        autoescape=True,
        auto_reload=False,
        bytecode_cache=None if is_own else jinja2.FileSystemBytecodeCache(pattern="poda-3-%s.cache"),
    )
    environment.newstyle_gettext = True  # type: ignore[attr-defined]
    environment.policies["ext.i18n.trimmed"] = True
    if not is_own:
        environment.context_class = _DirectContext
    return environment
