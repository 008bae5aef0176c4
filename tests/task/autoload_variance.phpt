--TEST--
Tasks that link different classes each load the types that their own signatures need
--EXTENSIONS--
gasync
--FILE--
<?php
use GaragLib\GAsync\GAsync;

require __DIR__ . '/helpers.inc';

spl_autoload_register(function (string $class) {
    [$kind, $family] = [substr($class, 0, -1), $class[-1]];
    settle(['Narrow' => 2, 'Wide' => 9][$kind] ?? 0);
    eval(match ($kind) {
        'Child' => "class $class extends Base$family { function a(): Narrow$family {} function b(): Wide$family {} }",
        'Base' => "class $class { function a(): object {} function b(): object {} }",
        default => "class $class {}",
    });
});
attempt(fn () => GAsync::map(['ChildA', 'ChildB', 'ChildC'], fn (string $class) => get_class(new $class())));
?>
--EXPECT--
["ChildA","ChildB","ChildC"]
