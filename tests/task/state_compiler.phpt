--TEST--
An error handler cannot wait while PHP is compiling, since the compiler's state is shared
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

set_error_handler(function () {
    attempt(settle(...));
});
attempt(fn () => GAsync::map(['a', 'b'], function (string $name) {
    eval("function $name(\$optional = 1, \$required) { return '$name'; }");
    GAsync::yield();
    return $name(1, 2);
}));
?>
--EXPECT--
LogicException: Cannot wait while PHP is compiling a file
LogicException: Cannot wait while PHP is compiling a file
["a","b"]
