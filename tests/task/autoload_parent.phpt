--TEST--
Tasks share a class whose parent, interface or signature types are still loading
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

spl_autoload_register(function (string $class) {
    echo "loading $class\n";
    settle($class === 'Child' ? 0 : 3);
    eval(match ($class) {
        'Child' => 'class Child extends Base implements Face { function make(): Narrow {} }',
        'Base' => 'class Base { function make(): Wide {} }',
        'Face' => 'interface Face {}',
        'Wide' => 'class Wide {}',
        'Narrow' => 'class Narrow extends Wide {}',
    });
});
$names = GAsync::map(range(0, 15), fn (int $turns) => settle($turns) ?? get_class(new Child()));
attempt(fn () => array_count_values($names));
?>
--EXPECT--
loading Child
loading Base
loading Face
loading Narrow
loading Wide
{"Child":16}
