from crux_site.assets.emscripten import wanted_exports, without_unused_bindings


def bind(name):
    return f'var _{name}=Module["_{name}"]=wasmExports["{name}"];'


def test_only_symbols_that_something_mentions_are_bound():
    code = "function run(){_called();return Module._read}wasmExports.direct();"
    unused = bind("call") + 'var _Flag=Module["_Flag"]=3511e3;'
    used = bind("called") + bind("read") + bind("loaded")
    trimmed = without_unused_bindings(code + unused + used, "module._loaded")
    assert trimmed == code + used
    assert wanted_exports(trimmed) == ["__main_argc_argv", "called", "direct", "loaded", "read"]
